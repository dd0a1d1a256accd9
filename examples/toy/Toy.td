// The toy dialect: tensors of f64 whose shapes may not be known yet, structs, and functions.

include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/PatternBase.td"
include "mlir/IR/SymbolInterfaces.td"
include "mlir/Interfaces/CallInterfaces.td"
include "mlir/Interfaces/CastInterfaces.td"
include "mlir/Interfaces/ControlFlowInterfaces.td"
include "mlir/Interfaces/FunctionInterfaces.td"
include "mlir/Interfaces/SideEffectInterfaces.td"
include "mlir/Pass/PassBase.td"

def ToyDialect : Dialect {
  let name = "toy";
  let summary = "The Toy language, close to its source";
  let hasConstantMaterializer = 1;
  let cHooks = [CHook<"initialize", "toy_initialize">];
}

// Types

def ToyStruct : TypeDef<ToyDialect, "Struct"> {
  let summary = "a toy struct";
  let mnemonic = "struct";
  let parameters = (ins ArrayRefParameter<"::mlir::Type">:$members);
  let assemblyFormat = "`<` $members `>`";
  let genVerifyDecl = 1;
}

def ShapedTensor : StaticShapeTensorOf<[F64]>;
def ToyTensor : AnyTypeOf<[ShapedTensor, UnrankedTensorOf<[F64]>]>;
def ToyValue : AnyTypeOf<[ToyTensor, ToyStruct]>;

// Interfaces

def ShapeInferenceOpInterface : OpInterface<"ShapeInferenceOpInterface"> {
  let description = "An op whose result takes its shape from the operands.";
  let methods = [InterfaceMethod<"Gives the unranked result its shape, now that the operands have "
                                 "theirs. Leaves it alone if that is not enough.",
                                 "void", "inferShapes">];
}

defvar InfersShapes = DeclareOpInterfaceMethods<ShapeInferenceOpInterface>;

// For ops whose result has the shape of their first operand. They share one table of methods.
defvar KeepsShape = CHook<"shape_inference", "toy_keep_shape">;

class ToyOp<string mnemonic, list<Trait> traits = []> : Op<ToyDialect, mnemonic, traits>;

// Tensors

def ConstantOp : ToyOp<"constant", [Pure, ConstantLike, AllTypesMatch<["value", "result"]>]> {
  let summary = "A literal";
  let arguments = (ins F64ElementsAttr:$value);
  let results = (outs ShapedTensor:$result);
  let assemblyFormat = "attr-dict $value";
  let hasVerifier = 1;
}

class BinaryOp<string mnemonic, string what>
    : ToyOp<mnemonic, [Pure, KeepsShape, CHook<"verify", "toy_verify_same_shapes">]> {
  let summary = "The element-wise " # what # " of two tensors of one shape";
  let arguments = (ins ToyTensor:$lhs, ToyTensor:$rhs);
  let results = (outs ToyTensor:$result);
  let assemblyFormat = [{
    $lhs `,` $rhs attr-dict `:` custom<BinaryTypes>(type($lhs), type($rhs), type($result))
  }];
}

def AddOp : BinaryOp<"add", "sum">;
def SubOp : BinaryOp<"sub", "difference">;
def MulOp : BinaryOp<"mul", "product">;

class UnaryOp<string mnemonic, list<Trait> traits> : ToyOp<mnemonic, traits # [Pure]> {
  let arguments = (ins ToyTensor:$input);
  let results = (outs ToyTensor:$result);
  let assemblyFormat = "`(` $input `:` type($input) `)` attr-dict `to` type($result)";
}

def TransposeOp : UnaryOp<"transpose", [InfersShapes]> {
  let summary = "A tensor with its dimensions in reverse order";
  let hasVerifier = 1;
  let hasCanonicalizer = 1;
}

def ReshapeOp : UnaryOp<"reshape", []> {
  let summary = "The same elements in another shape, or a scalar in every place";
  let results = (outs ShapedTensor:$result);
  let hasVerifier = 1;
}

def CastOp : UnaryOp<"cast", [CastOpInterface, KeepsShape,
                              CHook<"verify", "toy_verify_same_shapes">]> {
  let summary = "The same tensor, with its shape hidden or revealed";
  let assemblyFormat = "$input attr-dict `:` type($input) `to` type($result)";
}

def PrintOp : ToyOp<"print"> {
  let summary = "Writes a tensor, or the buffer that it became, to standard output";
  let arguments = (ins AnyTypeOf<[ToyTensor, StaticShapeMemRefOf<[F64]>]>:$input);
  let assemblyFormat = "$input attr-dict `:` type($input)";
}

// Structs

def StructConstantOp : ToyOp<"struct_constant", [Pure, ConstantLike]> {
  let summary = "A struct literal: an array with a tensor or an array for each member";
  let arguments = (ins ArrayAttr:$value);
  let results = (outs ToyStruct:$result);
  let assemblyFormat = "$value attr-dict `:` qualified(type($result))";
  let hasVerifier = 1;
}

def StructAccessOp : ToyOp<"struct_access", [Pure, InfersShapes]> {
  let summary = "One member of a struct";
  let arguments = (ins ToyStruct:$input, I64Attr:$index);
  let results = (outs ToyValue:$result);
  let assemblyFormat = [{
    $input `[` $index `]` attr-dict `:` qualified(type($input)) `->` type($result)
  }];
  let hasVerifier = 1;
  let hasFolder = 1;
}

// Functions

def FuncOp : ToyOp<"func", [FunctionOpInterface, IsolatedFromAbove]> {
  let summary = "A function, which is generic in the shapes of its unranked arguments";
  let arguments = (ins SymbolNameAttr:$sym_name, TypeAttrOf<FunctionType>:$function_type,
                       OptionalAttr<StrAttr>:$sym_visibility,
                       OptionalAttr<DictArrayAttr>:$arg_attrs,
                       OptionalAttr<DictArrayAttr>:$res_attrs);
  let regions = (region SizedRegion<1>:$body);
  let hasCustomAssemblyFormat = 1;
}

def ReturnOp : ToyOp<"return", [Pure, HasParent<"FuncOp">, ReturnLike, Terminator]> {
  let summary = "Leaves the function, with its result if it has one";
  let arguments = (ins Optional<ToyValue>:$input);
  let assemblyFormat = "($input^ `:` type($input))? attr-dict";
  let hasVerifier = 1;
}

def GenericCallOp : ToyOp<"generic_call", [CallOpInterface,
                                           DeclareOpInterfaceMethods<SymbolUserOpInterface>]> {
  let summary = "Calls a function with arguments of any shapes";
  let arguments = (ins FlatSymbolRefAttr:$callee, Variadic<ToyValue>:$inputs);
  let results = (outs Variadic<ToyValue>:$outputs);
  let assemblyFormat = "$callee `(` $inputs `)` attr-dict `:` functional-type($inputs, $outputs)";
}

// Rules, which run under canonicalize. The C that they call is in rewrites.c.

def SameType : Constraint<CPred<"$0.getType() == $1.getType()">, "have one type">;
def CanSkipReshape : Constraint<CPred<"toy_can_skip_reshape($0)">, "only rearranges elements">;
def Reshaped : NativeCodeCall<"toy_reshaped($0, $1)">;

def ReshapeToSameShape : Pat<(ReshapeOp:$result $x), (replaceWithValue $x),
                             [(SameType $result, $x)]>;

def ReshapeOfReshape : Pat<(ReshapeOp (ReshapeOp:$inner $x)), (ReshapeOp $x),
                           [(CanSkipReshape $inner)]>;

def ReshapeOfConstant : Pat<(ReshapeOp:$result (ConstantOp $value)),
                            (ConstantOp (Reshaped $value, $result))>;

// Passes

def InferShapes : Pass<"toy-infer-shapes", "toy.func"> {
  let summary = "Give every tensor its shape, once all calls are inlined";
}

def ToyToAffine : Pass<"toy-to-affine", "builtin.module"> {
  let summary = "Turn tensors into buffers and all ops but toy.print into affine loops";
  let dependentDialects = ["affine", "arith", "func", "memref"];
}

def ShortenLifetimes : Pass<"toy-shorten-lifetimes", "func.func"> {
  let summary = "Keep each buffer only from its first use to its last";
}

def LowerPrint : Pass<"toy-lower-print", "builtin.module"> {
  let summary = "Turn toy.print into loops that call printf";
  let dependentDialects = ["affine", "llvm"];
}
