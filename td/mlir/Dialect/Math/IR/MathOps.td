// The ops of the math dialect.

#ifndef MATH_OPS
#define MATH_OPS

include "mlir/Dialect/Arith/IR/ArithBase.td"
include "mlir/Dialect/Arith/IR/ArithOpsInterfaces.td"
include "mlir/Dialect/Math/IR/MathBase.td"
include "mlir/Interfaces/EvaluateInterface.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

class Math_Op<string mnemonic, string text, list<Trait> traits>
    : Op<Math_Dialect, mnemonic, traits # [Pure] # ElementwiseMappable.traits> {
  let summary = text;
}

// Integers

class Math_IntegerOp<string mnemonic, string text>
    : Math_Op<mnemonic, text,
              [SameOperandsAndResultType, CHook<"evaluate", "cn_math_integer_evaluate">]> {
  let results = (outs SignlessIntegerOrIndexLike:$result);
}

class Math_IntegerUnaryOp<string mnemonic, string text> : Math_IntegerOp<mnemonic, text> {
  let arguments = (ins SignlessIntegerOrIndexLike:$operand);
  let assemblyFormat = "$operand attr-dict `:` type($result)";
}

def Math_AbsIOp : Math_IntegerUnaryOp<"absi", "Magnitude of an integer">;
def Math_CountLeadingZerosOp : Math_IntegerUnaryOp<"ctlz", "Zeros above the highest set bit">;
def Math_CountTrailingZerosOp : Math_IntegerUnaryOp<"cttz", "Zeros below the lowest set bit">;
def Math_CtPopOp : Math_IntegerUnaryOp<"ctpop", "Number of set bits">;

def Math_IPowIOp : Math_IntegerOp<"ipowi", "Signed power, rounded toward zero"> {
  let arguments = (ins SignlessIntegerOrIndexLike:$lhs, SignlessIntegerOrIndexLike:$rhs);
  let assemblyFormat = "$lhs `,` $rhs attr-dict `:` type($result)";
}

// Floats

class Math_FloatOp<string mnemonic, string text, list<Trait> traits, string evaluation>
    : Math_Op<mnemonic, text, traits # [ArithFastMathInterface,
                                        CHook<"evaluate", "cn_math_" # evaluation # "_evaluate">]> {
  let results = (outs FloatLike:$result);
}

class Math_FloatUnaryOp<string mnemonic, string text, string evaluation = "library">
    : Math_FloatOp<mnemonic, text, [SameOperandsAndResultType], evaluation> {
  let arguments = (ins FloatLike:$operand, Arith_DefaultFastMath:$fastmath);
  let assemblyFormat = "$operand (`fastmath` `` $fastmath^)? attr-dict `:` type($result)";
}

class Math_FloatBinaryOp<string mnemonic, string text, string evaluation = "library">
    : Math_FloatOp<mnemonic, text, [SameOperandsAndResultType], evaluation> {
  let arguments = (ins FloatLike:$lhs, FloatLike:$rhs, Arith_DefaultFastMath:$fastmath);
  let assemblyFormat = "$lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($result)";
}

def Math_AbsFOp : Math_FloatUnaryOp<"absf", "Magnitude of a float", "ieee">;
def Math_CopySignOp
    : Math_FloatBinaryOp<"copysign", "The left magnitude with the right sign", "ieee">;
def Math_CeilOp : Math_FloatUnaryOp<"ceil", "Rounds upward", "ieee">;
def Math_FloorOp : Math_FloatUnaryOp<"floor", "Rounds downward", "ieee">;
def Math_TruncOp : Math_FloatUnaryOp<"trunc", "Rounds toward zero", "ieee">;
def Math_RoundOp : Math_FloatUnaryOp<"round", "Rounds to nearest, ties away from zero", "ieee">;
def Math_RoundEvenOp : Math_FloatUnaryOp<"roundeven", "Rounds to nearest, ties to even", "ieee">;

def Math_SqrtOp : Math_FloatUnaryOp<"sqrt", "Square root", "ieee">;
def Math_RsqrtOp : Math_FloatUnaryOp<"rsqrt", "Reciprocal of the square root", "ieee">;
def Math_CbrtOp : Math_FloatUnaryOp<"cbrt", "Cube root">;
def Math_PowFOp : Math_FloatBinaryOp<"powf", "Power">;

def Math_ExpOp : Math_FloatUnaryOp<"exp", "Power of e">;
def Math_Exp2Op : Math_FloatUnaryOp<"exp2", "Power of two">;
def Math_ExpM1Op : Math_FloatUnaryOp<"expm1", "Power of e, less one">;
def Math_LogOp : Math_FloatUnaryOp<"log", "Natural logarithm">;
def Math_Log2Op : Math_FloatUnaryOp<"log2", "Logarithm to base two">;
def Math_Log10Op : Math_FloatUnaryOp<"log10", "Logarithm to base ten">;
def Math_Log1pOp : Math_FloatUnaryOp<"log1p", "Natural logarithm of one more than the operand">;
def Math_ErfOp : Math_FloatUnaryOp<"erf", "Error function">;
def Math_ErfcOp : Math_FloatUnaryOp<"erfc", "One less the error function">;

def Math_SinOp : Math_FloatUnaryOp<"sin", "Sine">;
def Math_CosOp : Math_FloatUnaryOp<"cos", "Cosine">;
def Math_TanOp : Math_FloatUnaryOp<"tan", "Tangent">;
def Math_AsinOp : Math_FloatUnaryOp<"asin", "Inverse sine">;
def Math_AcosOp : Math_FloatUnaryOp<"acos", "Inverse cosine">;
def Math_AtanOp : Math_FloatUnaryOp<"atan", "Inverse tangent">;
def Math_Atan2Op : Math_FloatBinaryOp<"atan2", "Angle of the point (rhs, lhs)">;
def Math_SinhOp : Math_FloatUnaryOp<"sinh", "Hyperbolic sine">;
def Math_CoshOp : Math_FloatUnaryOp<"cosh", "Hyperbolic cosine">;
def Math_TanhOp : Math_FloatUnaryOp<"tanh", "Hyperbolic tangent">;
def Math_AsinhOp : Math_FloatUnaryOp<"asinh", "Inverse hyperbolic sine">;
def Math_AcoshOp : Math_FloatUnaryOp<"acosh", "Inverse hyperbolic cosine">;
def Math_AtanhOp : Math_FloatUnaryOp<"atanh", "Inverse hyperbolic tangent">;

def Math_SincosOp : Math_FloatOp<"sincos", "Sine and cosine", [
    SameOperandsAndResultShape, AllTypesMatch<["operand", "sin", "cos"]>], "sincos"> {
  let arguments = (ins FloatLike:$operand, Arith_DefaultFastMath:$fastmath);
  let results = (outs FloatLike:$sin, FloatLike:$cos);
  let assemblyFormat = "$operand (`fastmath` `` $fastmath^)? attr-dict `:` type($operand)";
}

def Math_FPowIOp : Math_FloatOp<"fpowi", "Power with a signed integer exponent", [
    SameOperandsAndResultShape, AllTypesMatch<["lhs", "result"]>], "ieee"> {
  let arguments = (ins FloatLike:$lhs, SignlessIntegerOrIndexLike:$rhs,
                       Arith_DefaultFastMath:$fastmath);
  let assemblyFormat = [{
    $lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($lhs) `,` type($rhs)
  }];
}

def Math_FmaOp : Math_FloatOp<"fma", "a * b + c, rounded once", [SameOperandsAndResultType],
                              "ieee"> {
  let arguments = (ins FloatLike:$a, FloatLike:$b, FloatLike:$c, Arith_DefaultFastMath:$fastmath);
  let assemblyFormat = "$a `,` $b `,` $c (`fastmath` `` $fastmath^)? attr-dict `:` type($result)";
}

def Math_ClampFOp : Math_FloatOp<"clampf", "The nearest value within a range",
                                 [SameOperandsAndResultType], "ieee"> {
  let arguments = (ins FloatLike:$value, FloatLike:$min, FloatLike:$max,
                       Arith_DefaultFastMath:$fastmath);
  let assemblyFormat = [{
    $value `to` ` ` `[` $min `,` $max `]` (`fastmath` `` $fastmath^)? attr-dict `:` type($result)
  }];
}

class Math_FloatClassificationOp<string mnemonic, string text>
    : Math_FloatOp<mnemonic, text, [
          TypesMatchWith<"the result is i1 in the shape of the operand", "operand", "result",
                         "::getI1SameShape($_self)">], "class"> {
  let arguments = (ins FloatLike:$operand, Arith_DefaultFastMath:$fastmath);
  let results = (outs BoolLike:$result);
  let assemblyFormat = "$operand attr-dict `:` type($operand)";
}

def Math_IsFiniteOp : Math_FloatClassificationOp<"isfinite", "Tests for a finite number">;
def Math_IsInfOp : Math_FloatClassificationOp<"isinf", "Tests for an infinity">;
def Math_IsNaNOp : Math_FloatClassificationOp<"isnan", "Tests for a NaN">;
def Math_IsNormalOp : Math_FloatClassificationOp<"isnormal", "Tests for a normal number">;

#endif
