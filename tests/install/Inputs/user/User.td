include "mlir/IR/OpBase.td"
include "mlir/IR/PatternBase.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def User_Dialect : Dialect { let name = "user"; }

def User_FlipOp : Op<User_Dialect, "flip", [Pure]> {
  let arguments = (ins I32:$input);
  let results = (outs I32);
  let assemblyFormat = "$input attr-dict";
}

def : Pat<(User_FlipOp (User_FlipOp $x)), (replaceWithValue $x)>;
