include "mlir/Dialect/Arith/IR/ArithOps.td"
include "mlir/IR/PatternBase.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"
include "mlir/Pass/PassBase.td"

def SampleDialect : Dialect {
  let name = "sample";
  let summary = "A dialect to start from";
}

class Sample_UnaryOp<string mnemonic>
    : Op<SampleDialect, mnemonic, [Pure, SameOperandsAndResultType]> {
  let arguments = (ins AnySignlessInteger:$input);
  let results = (outs AnySignlessInteger:$result);
  let assemblyFormat = "$input attr-dict `:` type($result)";
}

def Sample_NegateOp : Sample_UnaryOp<"negate"> {
  let summary = "Changes the sign of an integer";
}

def Sample_SquareOp : Sample_UnaryOp<"square"> {
  let summary = "Multiplies an integer by itself";
}

// Rules run under --canonicalize.
def DoubleNegation : Pat<(Sample_NegateOp (Sample_NegateOp $x)), (replaceWithValue $x)>;

def ExpandSquares : Pass<"expand-squares"> {
  let summary = "Write squares as multiplications";
  let dependentDialects = ["arith"];
  let hasPrepare = 1;
}
