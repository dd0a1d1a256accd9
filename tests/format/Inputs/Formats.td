// One op, type or attribute for each feature of the format language.

include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/BuiltinAttributeInterfaces.td"
include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpBase.td"
include "mlir/Interfaces/FunctionInterfaces.td"
include "mlir/Interfaces/InferTypeOpInterface.td"

def F : Dialect { let name = "f"; }

def Color : I32EnumAttr<"Color", "", [I32EnumAttrCase<"red", 0>,
                                      I32EnumAttrCase<"blue", 1, "sky blue">]>;
def Bits : I32BitEnumAttr<"Bits", "", [I32BitEnumAttrCaseNone<"none">,
                                       I32BitEnumAttrCaseBit<"x", 0>,
                                       I32BitEnumAttrCaseBit<"y", 1>]>;
def Flags : I32BitEnumAttr<"Flags", "", [I32BitEnumAttrCaseNone<"none">,
                                         I32BitEnumAttrCaseBit<"a", 0>,
                                         I32BitEnumAttrCaseBit<"b", 1>]> {
  let separator = ", ";
  let genSpecializedAttr = 0;
}
def FlagsAttr : EnumAttr<F, Flags, "flags"> { let assemblyFormat = "`<` $value `>`"; }

class F_Type<string name, string word, dag declared, string format> : TypeDef<F, name> {
  let mnemonic = word;
  let parameters = declared;
  let assemblyFormat = format;
}

def Box : F_Type<"Box", "box", (ins "Type":$element, OptionalParameter<"Attribute">:$space),
                 "`<` $element (`,` $space^)? `>`">;
def Triple : F_Type<"Triple", "triple",
                    (ins "int8_t":$a, OptionalParameter<"Type">:$b,
                         DefaultValuedParameter<"unsigned", "3">:$c), "`<` params `>`">;
def Record : F_Type<"Record", "record",
                    (ins StringRefParameter<>:$name, DefaultValuedParameter<"bool", "false">:$packed,
                         OptionalParameter<"BoxType">:$box), "`<` struct(params) `>`">;
def Grid : F_Type<"Grid", "grid",
                  (ins ArrayRefParameter<"int64_t">:$shape, ArrayRefParameter<"Type">:$cells),
                  "`<` custom<DimensionList>($shape) `,` `[` $cells `]` `>`">;

def Tag : AttrDef<F, "Tag"> {
  let mnemonic = "tag";
  let parameters = (ins "Attribute":$value, AttributeSelfTypeParameter<"">:$type);
  let assemblyFormat = "`<` custom<Starred>($value) `>`";
}
def Tags : ArrayOfAttr<F, "Tags", "tags", "TagAttr">;

class F_Op<string name, dag ins_, dag outs_, string format, list<Trait> traits = []>
    : Op<F, name, traits> {
  let arguments = ins_;
  let results = outs_;
  let assemblyFormat = format;
}

def F_SourceOp : F_Op<"source", (ins), (outs Variadic<AnyType>:$all),
                      "attr-dict `:` type(results)">;
def F_SpacingOp : F_Op<"spacing", (ins), (outs),
                       "`(` `a` `,` `<` `b` `>` `)` `->` `[` `]` `` `c` ` ` `(` `)` attr-dict">;
def F_EnumsOp : F_Op<"enums", (ins Color:$color, Bits:$bits,
                                   DefaultValuedAttr<FlagsAttr, "Flags::none">:$flags), (outs),
                     "$color $bits (`flags` `` $flags^)? attr-dict">;
def F_AttrsOp : F_Op<"attrs", (ins SymbolNameAttr:$name, I32Attr:$count, AnyAttr:$any,
                                   DenseI64ArrayAttr:$sizes, OptionalAttr<StrAttr>:$note,
                                   DefaultValuedAttr<I64Attr, "1">:$step), (outs),
                     "$name $count `,` $any $sizes ($note^)? attr-dict-with-keyword">;
def F_GroupsOp : F_Op<"groups", (ins UnitAttr:$fast, UnitAttr:$off, Optional<AnyType>:$a,
                                     Variadic<Index>:$b), (outs),
                      [{ (`fast` $fast^)? (`on`) : (`off` $off^)? ($a^ `:` type($a))?
                         (`[` $b^ `]`) : (`empty`)? attr-dict }], [AttrSizedOperandSegments]>;
def F_ClausesOp : F_Op<"clauses", (ins UnitAttr:$nowait, Optional<I32>:$if,
                                       OptionalAttr<I64Attr>:$level), (outs),
                       "oilist(`nowait` $nowait | `if` `(` $if `)` | `level` $level) attr-dict">;
def F_CallOp : F_Op<"call", (ins AnyType:$first, Variadic<AnyType>:$rest),
                    (outs Variadic<AnyType>:$all),
                    "`(` operands `)` attr-dict `:` functional-type(operands, results)">;
def F_ListsOp : F_Op<"lists", (ins VariadicOfVariadic<AnyType, "sizes">:$lists,
                                   DenseI32ArrayAttr:$sizes), (outs),
                     "$lists `:` type($lists) attr-dict">;
def F_AddOp : F_Op<"add", (ins AnyType:$lhs, AnyType:$rhs), (outs AnyType:$sum),
                   "operands attr-dict `:` type($sum)", [SameOperandsAndResultType]>;
def F_PickOp : F_Op<"pick", (ins AnyShaped:$from), (outs AnyType:$element),
                    "$from attr-dict `:` type($from)",
                    [TypesMatchWith<"element", "from", "element",
                                    "::llvm::cast<::mlir::ShapedType>($_self).getElementType()">]>;
def F_ConstantOp : F_Op<"constant", (ins TypedAttrInterface:$value), (outs AnyType:$result),
                        "attr-dict $value", [AllTypesMatch<["value", "result"]>]>;
def F_BoxOp : F_Op<"box", (ins Box:$in, Tags:$tags), (outs Box:$out),
                   "$in $tags attr-dict `:` type($in) `->` qualified(type($out))">;
def F_PropertiesOp : F_Op<"properties",
                          (ins I64Prop:$number, UnitProp:$flag, IntArrayProp<I32Prop>:$list,
                               OptionalProp<StringProp>:$label,
                               DefaultValuedProp<I32Prop, "2">:$other), (outs),
                          "$number (`flag` $flag^)? $list (`as` $label^)? prop-dict attr-dict">;
def F_SliceOp : F_Op<"slice", (ins Variadic<Index>:$a, DenseI64ArrayAttr:$static_a,
                                   Variadic<AnyType>:$b, DenseI64ArrayAttr:$static_b), (outs),
                     [{ custom<DynamicIndexList>($a, $static_a)
                        custom<DynamicIndexList>($b, $static_b, type($b),
                                                 "::mlir::AsmParser::Delimiter::Paren") attr-dict }],
                     [AttrSizedOperandSegments]>;
def F_CustomOp : F_Op<"custom", (ins AnyType:$key, Variadic<AnyType>:$values,
                                     OptionalAttr<AnyAttr>:$star), (outs),
                      [{ $key `:` type($key) custom<Alike>(ref(type($key)), $values, type($values))
                         (custom<Starred>($star)^)? attr-dict }]>;

def F_YieldOp : F_Op<"yield", (ins), (outs), "attr-dict", [Terminator]>;
def F_ScopeOp : F_Op<"scope", (ins), (outs), "(`first` $first^)? `then` $others attr-dict",
                     [SingleBlockImplicitTerminator<"YieldOp">]> {
  let regions = (region AnyRegion:$first, VariadicRegion<AnyRegion>:$others);
}
def F_JumpOp : F_Op<"jump", (ins), (outs), "`[` $others `]` `else` $default attr-dict",
                    [Terminator]> {
  let successors = (successor AnySuccessor:$default, VariadicSuccessor<AnySuccessor>:$others);
}

def F_FunctionOp : Op<F, "function", [FunctionOpInterface, IsolatedFromAbove]> {
  let arguments = (ins SymbolNameAttr:$sym_name, TypeAttrOf<FunctionType>:$function_type,
                       OptionalAttr<StrAttr>:$sym_visibility,
                       OptionalAttr<DictArrayAttr>:$arg_attrs,
                       OptionalAttr<DictArrayAttr>:$res_attrs);
  let regions = (region AnyRegion:$body);
  let hasCustomAssemblyFormat = 1;
}
