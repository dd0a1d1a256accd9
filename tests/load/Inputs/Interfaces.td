include "mlir/IR/OpBase.td"
include "mlir/IR/SymbolInterfaces.td"
include "mlir/Interfaces/CallInterfaces.td"
include "mlir/Interfaces/CastInterfaces.td"
include "mlir/Interfaces/ControlFlowInterfaces.td"
include "mlir/Interfaces/FunctionInterfaces.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/LoopLikeInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"
include "mlir/Interfaces/ViewLikeInterface.td"

def D : Dialect { let name = "d"; }

class Loose<string name, list<Trait> traits> : Op<D, name, traits> {
  let arguments = (ins Variadic<AnyType>:$inputs);
  let results = (outs Variadic<AnyType>:$outputs);
  let regions = (region VariadicRegion<AnyRegion>:$bodies);
  let successors = (successor VariadicSuccessor<AnySuccessor>:$targets);
  let hasVerifier = 1;
}
class Methods<OpInterface interface> : DeclareOpInterfaceMethods<interface>;

def FuncOp : Op<D, "func", [FunctionOpInterface, IsolatedFromAbove]> {
  let arguments = (ins SymbolNameAttr:$sym_name, TypeAttrOf<FunctionType>:$function_type,
                       OptionalAttr<StrAttr>:$sym_visibility);
  let regions = (region AnyRegion:$body);
  let hasCustomAssemblyFormat = 1;
  let hasVerifier = 1;
}
def CallOp : Op<D, "call", [Methods<CallOpInterface>, Methods<SymbolUserOpInterface>]> {
  let arguments = (ins FlatSymbolRefAttr:$callee, Variadic<AnyType>:$inputs);
  let results = (outs Variadic<AnyType>:$outputs);
}
def ReturnOp : Op<D, "return", [Terminator, ReturnLike, Pure]> {
  let arguments = (ins Variadic<AnyType>:$inputs);
}
def ConstOp : Op<D, "const", [ConstantLike, Pure]> {
  let arguments = (ins AnyAttr:$value);
  let results = (outs AnyType:$result);
}

def OddFuncOp : Loose<"odd_func", [FunctionOpInterface]> { let hasCustomAssemblyFormat = 1; }
def OddCallOp : Loose<"odd_call", [Methods<CallOpInterface>]>;
def OddConstOp : Loose<"odd_const", [ConstantLike, Pure]>;
def BranchOp : Loose<"branch", [Terminator, Pure, Methods<BranchOpInterface>]>;
def RegionOp : Loose<"region", [Methods<RegionBranchOpInterface>, RecursiveMemoryEffects]>;
def LoopOp : Loose<"loop", [Methods<LoopLikeOpInterface>]>;
def YieldOp : Loose<"yield", [Terminator, Pure, Methods<RegionBranchTerminatorOpInterface>]>;
def ViewOp : Loose<"view", [Pure, Methods<ViewLikeOpInterface>]>;
def CastOp : Loose<"cast", [Pure, Methods<CastOpInterface>]>;
def InferOp : Loose<"infer", [Methods<InferTypeOpInterface>]>;
