// The toy dialect: an integer type, arithmetic on it, functions, and two passes.

include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/SymbolInterfaces.td"
include "mlir/Interfaces/CallInterfaces.td"
include "mlir/Interfaces/ControlFlowInterfaces.td"
include "mlir/Interfaces/FunctionInterfaces.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"
include "mlir/Pass/PassBase.td"

def ToyDialect : Dialect {
  let name = "toy";
  let summary = "Wrapping integers and functions";
}

def ToyInteger : TypeDef<ToyDialect, "ToyInteger"> {
  let summary = "a toy integer";
  let mnemonic = "int";
  let parameters = (ins "int64_t":$width);
  let assemblyFormat = "`<` $width `>`";
  let genVerifyDecl = 1;
}

class ToyOp<string mnemonic, list<Trait> traits> : Op<ToyDialect, mnemonic, traits>;

// Arithmetic

def ConstOp : ToyOp<"const", [Pure, DeclareOpInterfaceMethods<InferTypeOpInterface>]> {
  let summary = "An integer, as wide as its attribute";
  let arguments = (ins APIntAttr:$value);
  let results = (outs ToyInteger:$result);
  let assemblyFormat = "$value attr-dict";
}

def AddOp : ToyOp<"add", [Pure, SameOperandsAndResultType]> {
  let summary = "The sum of one or more integers";
  let arguments = (ins Variadic<ToyInteger>:$inputs);
  let results = (outs ToyInteger:$result);
  let assemblyFormat = "$inputs attr-dict `:` type($result)";
  let hasVerifier = 1;
}

def SubOp : ToyOp<"sub", [Pure, SameOperandsAndResultType]> {
  let summary = "The difference of two integers";
  let arguments = (ins ToyInteger:$lhs, ToyInteger:$rhs);
  let results = (outs ToyInteger:$result);
  let assemblyFormat = "$lhs `,` $rhs attr-dict `:` type($result)";
}

// Functions. Their interfaces let a conversion change their types, and give toy.func its syntax.

def FuncOp : ToyOp<"func", [FunctionOpInterface, IsolatedFromAbove]> {
  let summary = "A function, or with no body the declaration of one";
  let arguments = (ins SymbolNameAttr:$sym_name, TypeAttrOf<FunctionType>:$function_type,
                       OptionalAttr<StrAttr>:$sym_visibility,
                       OptionalAttr<DictArrayAttr>:$arg_attrs,
                       OptionalAttr<DictArrayAttr>:$res_attrs);
  let regions = (region AnyRegion:$body);
  let hasCustomAssemblyFormat = 1;
}

def RetOp : ToyOp<"ret", [Pure, HasParent<"FuncOp">, ReturnLike, Terminator]> {
  let summary = "Leaves the function with its results";
  let arguments = (ins Variadic<AnyType>:$values);
  let assemblyFormat = "attr-dict ($values^ `:` type($values))?";
  let hasVerifier = 1;
}

def CallOp : ToyOp<"call", [CallOpInterface, DeclareOpInterfaceMethods<SymbolUserOpInterface>]> {
  let summary = "Calls a function";
  let arguments = (ins FlatSymbolRefAttr:$callee, Variadic<AnyType>:$inputs);
  let results = (outs Variadic<AnyType>:$outputs);
  let assemblyFormat = "$callee `(` $inputs `)` attr-dict `:` functional-type($inputs, $outputs)";
}

// Passes

def ConvertToyToArith : Pass<"convert-toy-to-arith", "builtin.module"> {
  let summary = "Turn toy integers and their arithmetic into builtin integers and arith";
  let constructor = "toy::createConvertToyToArithPass()";
  let options = [Option<"name", "name", "std::string", "", "Convert only this function">];
  let dependentDialects = ["arith"];
}

def ToyDce : Pass<"toy-dce", "toy.func"> {
  let summary = "Remove what no return and no effect needs";
  let constructor = "toy::createDCEPass()";
  let hasPrepare = 1;
}
