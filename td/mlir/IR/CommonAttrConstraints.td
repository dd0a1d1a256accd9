// Constraints on the attributes of ops.

#ifndef COMMON_ATTR_CONSTRAINTS_TD
#define COMMON_ATTR_CONSTRAINTS_TD

include "mlir/IR/CommonTypeConstraints.td"

class Attr<Pred condition, string summary = ""> : AttrConstraint<condition, summary> {
  string description = "";
  string cppNamespace = "";
  // The class of the attribute, the value that its accessor returns, and the ways between them.
  code storageType = ?;
  code returnType = ?;
  code convertFromStorage = "$_self.getValue()";
  string constBuilderCall = ?;
  // The attribute's own type, which assembly formats leave out when it is buildable.
  Type valueType = ?;
  string defaultValue = ?;
  bit isOptional = 0;
  // The constraint that this one wraps, if any.
  Attr baseAttr = ?;
}

class DialectAttr<Dialect d, Pred condition, string summary = ""> : Attr<condition, summary> {
  Dialect dialect = d;
  let cppNamespace = d.cppNamespace;
}

// Wrappers

class _WrappedAttr<Attr attr, Pred condition = attr.predicate, string summary = attr.summary>
    : Attr<condition, summary> {
  let storageType = attr.storageType;
  let returnType = attr.returnType;
  let convertFromStorage = attr.convertFromStorage;
  let constBuilderCall = attr.constBuilderCall;
  let valueType = attr.valueType;
  let baseAttr = attr;
}

class OptionalAttr<Attr attr> : _WrappedAttr<attr> {
  let returnType = "::std::optional<" # attr.returnType # ">";
  let convertFromStorage =
      "$_self ? " # returnType # "(" # attr.convertFromStorage # ") : (::std::nullopt)";
  let constBuilderCall = ?;
  let isOptional = 1;
}

// The default is stored in an op that is made without the attribute.
class DefaultValuedAttr<Attr attr, string val> : _WrappedAttr<attr> { let defaultValue = val; }

// The attribute may stay absent, and then reads as the default.
class DefaultValuedOptionalAttr<Attr attr, string val> : _WrappedAttr<attr> {
  let defaultValue = val;
  let isOptional = 1;
}

class DefaultValuedStrAttr<Attr attr, string val> : DefaultValuedAttr<attr, "\"" # val # "\"">;
class DefaultValuedOptionalStrAttr<Attr attr, string val>
    : DefaultValuedOptionalAttr<attr, "\"" # val # "\"">;

class ConfinedAttr<Attr attr, list<AttrConstraint> constraints>
    : _WrappedAttr<attr, And<!listconcat([attr.predicate], !foreach(c, constraints, c.predicate))>,
                   !foldl(attr.summary, constraints, text, c, text # " " # c.summary)> {
  let defaultValue = attr.defaultValue;
  let isOptional = attr.isOptional;
  list<AttrConstraint> attrConstraints = constraints;
}

class AnyAttrOf<list<Attr> allowedAttrs, string summary = "", string cppType = "::mlir::Attribute",
                string fromStorage = "$_self">
    : Attr<Or<!foreach(a, allowedAttrs, a.predicate)>,
           !if(!empty(summary), !interleave(!foreach(a, allowedAttrs, a.summary), " or "),
               summary)> {
  let returnType = cppType;
  let convertFromStorage = fromStorage;
  list<Attr> allowedAttributes = allowedAttrs;
}

// Computed from the op by `b`, never stored.
class DerivedAttr<code ret, code b, code convert = ""> : Attr<CPred<"true">, "computed attribute"> {
  let returnType = ret;
  let convertFromStorage = convert;
  code body = b;
}

class DerivedTypeAttr<code body>
    : DerivedAttr<"::mlir::Type", body, "::mlir::TypeAttr::get($_self)">;

// Attributes of one class

// Stored as the class `kind` and read as a `value`; without one, the accessor returns it as it is.
class _Stored<string kind, string value = ""> {
  code storageType = "::mlir::" # kind;
  code returnType = !if(!empty(value), "::mlir::" # kind, value);
  code convertFromStorage = !if(!empty(value), "$_self", "$_self.getValue()");
}

class _AttrOfClass<string kind, string summary, string value = "">
    : Attr<_Isa<"::mlir::" # kind>, summary>, _Stored<kind, value>;

def AnyAttr : Attr<CPred<"true">, "any attribute">, _Stored<"Attribute"> {
  let constBuilderCall = "$0";
}

def APIntAttr : _AttrOfClass<"IntegerAttr", "integer", "::mlir::APInt">;

def BoolAttr : _AttrOfClass<"BoolAttr", "boolean", "bool"> {
  let constBuilderCall = "$_builder.getBoolAttr($0)";
  let valueType = I1;
}

def AffineMapAttr : _AttrOfClass<"AffineMapAttr", "affine map", "::mlir::AffineMap"> {
  let constBuilderCall = "::mlir::AffineMapAttr::get($0)";
  let valueType = Index;
}

def LocationAttr : _AttrOfClass<"LocationAttr", "location", "::mlir::Location"> {
  let constBuilderCall = "(::mlir::LocationAttr)$0";
  let convertFromStorage = "::mlir::Location($_self)";
}

let valueType = NoneType in {
  def UnitAttr : _AttrOfClass<"UnitAttr", "unit", "bool"> {
    let constBuilderCall = "(($0) ? $_builder.getUnitAttr() : nullptr)";
    let convertFromStorage = "$_self != nullptr";
    let defaultValue = "false";
    let isOptional = 1;
  }

  let constBuilderCall = "::mlir::IntegerSetAttr::get($0)" in
    def IntegerSetAttr : _AttrOfClass<"IntegerSetAttr", "integer set", "::mlir::IntegerSet">;

  let constBuilderCall = "::mlir::SymbolRefAttr::get($_builder.getContext(), $0)" in {
    def SymbolRefAttr : _AttrOfClass<"SymbolRefAttr", "symbol reference">;
    def FlatSymbolRefAttr
        : _AttrOfClass<"FlatSymbolRefAttr", "unnested symbol reference", "::llvm::StringRef">;
  }

  let constBuilderCall = "$_builder.getStringAttr($0)" in
    class StringBasedAttr<Pred condition, string descr>
        : Attr<condition, descr>, _Stored<"StringAttr", "::llvm::StringRef">;

  let constBuilderCall = "$_builder.getDictionaryAttr($0)" in
    class DictionaryAttrBase<Pred condition, string summary>
        : Attr<condition, summary>, _Stored<"DictionaryAttr">;

  let constBuilderCall = "$_builder.getArrayAttr($0)" in
    class ArrayAttrBase<Pred condition, string summary>
        : Attr<condition, summary>, _Stored<"ArrayAttr">;
}

def DictionaryAttr : DictionaryAttrBase<_Isa<"::mlir::DictionaryAttr">, "dictionary">;

// Strings

def StrAttrPred : _Isa<"::mlir::StringAttr">;
def StrAttr : StringBasedAttr<StrAttrPred, "string">;
def SymbolNameAttr : StringBasedAttr<StrAttrPred, "string">;

class TypedStrAttr<Type ty>
    : StringBasedAttr<And<[StrAttrPred, _On<"::mlir::cast<StringAttr>($_self).getType()",
                                            ty.predicate>]>, "string of type " # ty.summary> {
  let valueType = ty;
}

// Types

defvar _heldType = "::llvm::cast<::mlir::TypeAttr>($_self).getValue()";

class TypeAttrBase<string retType, string summary, Pred typePred = CPred<"true">>
    : Attr<And<[_Isa<"::mlir::TypeAttr">, _On<_heldType, _Isa<retType>>,
                _On<_heldType, typePred>]>, summary>, _Stored<"TypeAttr", retType> {
  let convertFromStorage = "::llvm::cast<" # retType # ">($_self.getValue())";
  let valueType = NoneType;
}

let constBuilderCall = "::mlir::TypeAttr::get($0)" in {
  def TypeAttr : TypeAttrBase<"::mlir::Type", "type">;
  class TypeAttrOf<Type ty> : TypeAttrBase<ty.cppType, "type (" # ty.summary # ")", ty.predicate>;
}

// Numbers

class TypedAttrBase<Type attrValType, string attrKind, Pred condition, string descr>
    : Attr<condition, descr> {
  let storageType = "::mlir::" # attrKind;
  let constBuilderCall = "$_builder.get" # attrKind # "(" # attrValType.builderCall # ", $0)";
  let valueType = attrValType;
}

defvar _integer = "::llvm::cast<::mlir::IntegerAttr>($_self)";
defvar _isIntegerAttr = _Isa<"::mlir::IntegerAttr">;

let returnType = "::llvm::APInt" in {
  def IndexAttr
      : TypedAttrBase<Index, "IntegerAttr",
                      And<[_isIntegerAttr, _On<_integer # ".getType()", Index.predicate>]>,
                      "index constant">;

  class _IntegerAttr<Type type, string signedness, int width, string descr>
      : TypedAttrBase<type, "IntegerAttr",
                      And<[_isIntegerAttr, CPred<_integer # ".getType().is" # signedness #
                                                 "Integer(" # width # ")">]>, descr>;
}

let constBuilderCall = ? in
  class AnyIntegerAttrBase<AnyI attrValType, string descr>
      : _IntegerAttr<attrValType, "", attrValType.bitwidth, descr>;
class SignlessIntegerAttrBase<I attrValType, string descr>
    : _IntegerAttr<attrValType, "Signless", attrValType.bitwidth, descr>;
class SignedIntegerAttrBase<SI attrValType, string descr>
    : _IntegerAttr<attrValType, "Signed", attrValType.bitwidth, descr>;
class UnsignedIntegerAttrBase<UI attrValType, string descr>
    : _IntegerAttr<attrValType, "Unsigned", attrValType.bitwidth, descr>;

class _Extended<string cType, string extension> {
  code returnType = cType;
  code convertFromStorage = "$_self.getValue().get" # extension # "ExtValue()";
}

class TypedSignlessIntegerAttrBase<I attrValType, string retType, string descr>
    : SignlessIntegerAttrBase<attrValType, descr>, _Extended<retType, "Z">;
class TypedSignedIntegerAttrBase<SI attrValType, string retType, string descr>
    : SignedIntegerAttrBase<attrValType, descr>, _Extended<retType, "S">;
class TypedUnsignedIntegerAttrBase<UI attrValType, string retType, string descr>
    : UnsignedIntegerAttrBase<attrValType, descr>, _Extended<retType, "Z">;

// AnyI1Attr to AnyI64Attr, I1Attr to I64Attr, SI1Attr to SI64Attr and UI1Attr to UI64Attr.
foreach width = [1, 8, 16, 32, 64] in {
  defvar signed = !if(!eq(width, 1), "bool", "int" # width # "_t");
  defvar unsigned = !if(!eq(width, 1), "bool", "u" # signed);
  defvar summary = "i" # width # " constant";
  def "AnyI" # width # "Attr"
      : AnyIntegerAttrBase<!cast<AnyI>("AnyI" # width), "integer constant of width " # width>;
  def "I" # width # "Attr" : TypedSignlessIntegerAttrBase<!cast<I>("I" # width), unsigned, summary>;
  def "SI" # width # "Attr"
      : TypedSignedIntegerAttrBase<!cast<SI>("SI" # width), signed, "s" # summary>;
  def "UI" # width # "Attr"
      : TypedUnsignedIntegerAttrBase<!cast<UI>("UI" # width), unsigned, "u" # summary>;
}

class FloatAttrBase<F attrValType, string descr>
    : TypedAttrBase<attrValType, "FloatAttr",
                    And<[_Isa<"::mlir::FloatAttr">,
                         CPred<"::llvm::cast<::mlir::FloatAttr>($_self).getType().isF" #
                               attrValType.bitwidth # "()">]>, descr> {
  let returnType = "::llvm::APFloat";
}

def F32Attr : FloatAttrBase<F32, "f32 constant">;
def F64Attr : FloatAttrBase<F64, "f64 constant">;

include "mlir/IR/ArrayAttrConstraints.td"
include "mlir/IR/AttrValueConstraints.td"

#endif
