include "calc/CalcDialect.td"
include "mlir/IR/PatternBase.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def Number : AnyTypeOf<[I32, Calc_Fixed]>;

class Calc_Op<string name, list<Trait> traits = []>
    : Op<Calc_Dialect, name, traits # [Pure, SameOperandsAndResultType]> {
  let results = (outs Number:$result);
  let assemblyFormat = "operands attr-dict `:` type($result)";
}
class Calc_Unary<string name> : Calc_Op<name> { let arguments = (ins Number:$input); }
class Calc_Binary<string name> : Calc_Op<name> { let arguments = (ins Number:$lhs, Number:$rhs); }

def NegOp : Calc_Unary<"neg">;
def AbsOp : Calc_Unary<"abs">;
def SquareOp : Calc_Unary<"square">;
def AddOp : Calc_Binary<"add">;
def SubOp : Calc_Binary<"sub">;
def MulOp : Calc_Binary<"mul">;
def DivOp : Calc_Binary<"div">;

def : Pat<(AddOp $a, (NegOp $b)), (SubOp $a, $b)>;
def : Pat<(MulOp $a, $a), (SquareOp $a)>;
