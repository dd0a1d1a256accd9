include "mlir/IR/OpBase.td"
include "mlir/IR/PatternBase.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def R_Dialect : Dialect {
  let name = "r";
  let cppNamespace = "::r";
}

class R_Op<string mnemonic, dag inputs, dag outputs = (outs AnyType:$result)>
    : Op<R_Dialect, mnemonic, [Pure]> {
  let arguments = inputs;
  let results = outputs;
}

def ConstantOp : Op<R_Dialect, "constant", [Pure, ConstantLike]> {
  let arguments = (ins AnyAttr:$value);
  let results = (outs AnyType:$result);
}
def NegOp : R_Op<"neg", (ins AnyType:$x)>;
def AddOp : R_Op<"add", (ins AnyType:$a, AnyType:$b)>;
def SubOp : R_Op<"sub", (ins AnyType:$a, AnyType:$b)>;
def ScaleOp : R_Op<"scale", (ins AnyType:$x, I64Attr:$factor)>;
def SumOp : R_Op<"sum", (ins Variadic<AnyType>:$terms)>;
def SplitOp : R_Op<"split", (ins AnyType:$x), (outs AnyType:$low, AnyType:$high)>;
def HalvesOp : R_Op<"halves", (ins AnyType:$x), (outs AnyType:$high, AnyType:$low)>;
def PingOp : R_Op<"ping", (ins AnyType:$x)>;
def PongOp : R_Op<"pong", (ins AnyType:$x)>;

def HasOneUse : Constraint<CPred<"$0.hasOneUse()">, "has one use">;

def DoubleNegation : Pat<(NegOp (NegOp I32:$x)), (replaceWithValue $x)>;
def AddNegated : Pat<(AddOp (either $a, (NegOp:$negated $b))), (SubOp $a, $b), [(HasOneUse $negated)]>;
def Twice : Pat<(AddOp $x, $x), (ScaleOp $x, ConstantAttr<I64Attr, "2">), [], [], (addBenefit 5)>;
def AddToSum : Pat<(AddOp $x, $x), (SumOp (variadic $x, $x, $x))>;
def MergeScales : Pat<
    (ScaleOp (ScaleOp $x, $a), $b),
    (ScaleOp $x, (NativeCodeCall<"$_builder.getI64IntegerAttr($0.getInt() * $1.getInt())"> $a, $b))>;
def SumOfTwo : Pat<(SumOp (variadic $a, $b)), (AddOp $a, $b, (location "pair"))>;
def SubtractZero : Pat<(SubOp $x, (ConstantLikeMatcher ConstantAttr<I64Attr, "0">)), (replaceWithValue $x)>;
def SwapHalves : Pattern<
    (SplitOp $x),
    [(HalvesOp:$both (NegOp $x, (returnType "$_builder.getF32Type()")), (returnType $x, $x)),
     (replaceWithValue $both__1), (replaceWithValue $both__0)]>;

def Ping : Pat<(PingOp $x), (PongOp $x)>;
def Pong : Pat<(PongOp $x), (PingOp $x)>;
