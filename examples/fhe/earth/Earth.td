// The earth dialect, after the Hecate compiler's: arithmetic on vectors of slots, whose types carry
// a scale in bits and a level that counts the primes used up. Both are 0 until scales are managed.

include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/PatternBase.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"
include "mlir/Pass/PassBase.td"

def EarthDialect : Dialect {
  let name = "earth";
  let summary = "Encrypted arithmetic with scales and levels";
}

// Types

class ScaledType<string name, string word, string what> : TypeDef<EarthDialect, name> {
  let summary = what;
  let mnemonic = word;
  let parameters = (ins "int64_t":$scale, "int64_t":$level);
  let assemblyFormat = "`<` $scale `*` $level `>`";
  let genVerifyDecl = 1;
}

def CipherType : ScaledType<"Cipher", "ci", "ciphertext">;
def PlainType : ScaledType<"Plain", "pl", "plaintext">;

def Ciphers : StaticShapeTensorOf<[CipherType]>;
def Plains : StaticShapeTensorOf<[PlainType]>;
def Scaled : StaticShapeTensorOf<[CipherType, PlainType]>;

// Ops. The verifier holds each result to the type that dialect.c infers for it.

def ConstantOp : Op<EarthDialect, "constant", [Pure]> {
  let summary = "Values that repeat across the slots, or their index in a file; and their RMS";
  let arguments = (ins AnyAttrOf<[F64ElementsAttr, I64Attr]>:$value, F64Attr:$rms_var);
  let results = (outs Plains:$result);
}

class EarthOp<string mnemonic, string what, dag inputs>
    : Op<EarthDialect, mnemonic,
         [Pure, InferTypeOpInterface, CHook<"infer_type", "earth_type_inference">]> {
  let summary = what;
  let arguments = inputs;
  let results = (outs Scaled:$result);
}

def NegateOp : EarthOp<"negate", "The negative", (ins Ciphers:$value)>;
def RotateOp : EarthOp<"rotate", "The slots moved to the left, in a circle",
                       (ins Ciphers:$value, DenseI64ArrayAttr:$offset)>;
def AddOp : EarthOp<"add", "The sum, at one scale and level", (ins Scaled:$lhs, Scaled:$rhs)>;
def MulOp : EarthOp<"mul", "The product, whose scale is the sum", (ins Scaled:$lhs, Scaled:$rhs)>;
def RescaleOp : EarthOp<"rescale", "Uses up a prime to take 60 bits off the scale",
                        (ins Ciphers:$value)>;
def ModswitchOp : EarthOp<"modswitch", "Drops primes and keeps the scale",
                          (ins Scaled:$value, I64Attr:$downFactor)>;
def UpscaleOp : EarthOp<"upscale", "Adds bits to the scale", (ins Scaled:$value, I64Attr:$upFactor)>;

// Canonical forms. The C that they call is in dialect.c.

def SameType : Constraint<CPred<"$0.getType() == $1.getType()">, "have one type">;
def OneUse : Constraint<CPred<"$0.hasOneUse()">, "has one use">;
def IsZero : Constraint<CPred<"earth_is_all_zeros($0)">, "is 0 in every slot">;
def IsOne : Constraint<CPred<"earth_is_all_ones($0)">, "is 1 in every slot">;
def IsMinusOne : Constraint<CPred<"earth_is_all_minus_ones($0)">, "is -1 in every slot">;
def FillsPrime : Constraint<CPred<"$0.getInt() >= 60">, "is as large as a prime">;
def Sum : NativeCodeCall<"earth_sum($0, $1)">;
def LessPrime : NativeCodeCall<"earth_less_prime($0)">;

def AddZero : Pat<(AddOp (either $x, $c)), (replaceWithValue $x), [(IsZero $c)]>;
def MulByOne : Pat<(MulOp:$result (either $x, $c)), (replaceWithValue $x),
                   [(IsOne $c), (SameType $result, $x)]>;
def MulByMinusOne : Pat<(MulOp:$result (either $x, $c)), (NegateOp $x),
                        [(IsMinusOne $c), (SameType $result, $x)]>;

multiclass Adjustment<Op op> {
  def ByZero : Pat<(op:$result $x, $_), (replaceWithValue $x), [(SameType $result, $x)]>;
  def Twice : Pat<(op (op $x, $first), $second), (op $x, (Sum $first, $second))>;
  def OfConstant : Pat<(op (ConstantOp $value, $rms), $_), (ConstantOp $value, $rms)>;
}

defm Upscale : Adjustment<UpscaleOp>;
defm Modswitch : Adjustment<ModswitchOp>;

def RescaleOfUpscale : Pat<(RescaleOp (UpscaleOp $x, $bits)),
                           (ModswitchOp (UpscaleOp $x, (LessPrime $bits)), ConstantAttr<I64Attr, "1">),
                           [(FillsPrime $bits)]>;

// So a sum of many products is rescaled once.
def AddRescales : Pat<(AddOp (RescaleOp:$a $x), (RescaleOp:$b $y)), (RescaleOp (AddOp $x, $y)),
                      [(OneUse $a), (OneUse $b)]>;

// Passes

class Rescaling<string flag> : Pass<flag, "func.func"> {
  let options = [
    Option<"waterline", "waterline", "int64_t", "40", "The least scale, in bits">,
    Option<"inputBound", "input-bound", "double", "1",
           "Leave room for the results of all inputs up to this magnitude">,
    Option<"outputVal", "output-val", "int64_t", "0",
           "If not 0, leave this many bits for the results instead">,
  ];
}

def WaterlineRescaling : Rescaling<"waterline-rescaling"> {
  let summary = "Assign scales and levels, rescaling whenever the scale stays above the waterline";
}

def ProactiveRescaling : Rescaling<"proactive-rescaling"> {
  let summary = "The same, but bring operands down to the waterline where that saves bits";
}

def EarlyModswitch : Pass<"early-modswitch", "func.func"> {
  let summary = "Drop primes as early as possible, so that ops work on fewer";
}
