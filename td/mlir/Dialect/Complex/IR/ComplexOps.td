// The ops of the complex dialect.

#ifndef COMPLEX_OPS
#define COMPLEX_OPS

include "mlir/Dialect/Arith/IR/ArithBase.td"
include "mlir/Dialect/Arith/IR/ArithOpsInterfaces.td"
include "mlir/Dialect/Complex/IR/ComplexAttributes.td"
include "mlir/IR/OpAsmInterface.td"
include "mlir/Interfaces/EvaluateInterface.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

class Complex_Op<string mnemonic, string text, list<Trait> traits>
    : Op<Complex_Dialect, mnemonic, traits # [Pure]> {
  let summary = text;
}

class Complex_HasPartType<string part>
    : TypesMatchWith<"'" # part # "' has the element type of the complex number", "complex", part,
                     "::llvm::cast<ComplexType>($_self).getElementType()">;

// An op is computed either by IEEE operations on its parts, or by the C library.
defvar Complex_ByParts = CHook<"evaluate", "cn_complex_parts_evaluate">;
defvar Complex_ByLibrary = CHook<"evaluate", "cn_complex_library_evaluate">;

// Making numbers and taking them apart

def ConstantOp : Complex_Op<"constant", "A complex number from its two parts", [
    ConstantLike, DeclareOpInterfaceMethods<OpAsmOpInterface>]> {
  let arguments = (ins ArrayAttr:$value);
  let results = (outs AnyComplex:$complex);
  let assemblyFormat = "$value attr-dict `:` type($complex)";
  let hasVerifier = 1;
}

def CreateOp : Complex_Op<"create", "A complex number from two floats", [
    Complex_ByParts, AllTypesMatch<["real", "imaginary"]>, Complex_HasPartType<"real">,
    Complex_HasPartType<"imaginary">]> {
  let arguments = (ins AnyFloat:$real, AnyFloat:$imaginary);
  let results = (outs Complex<AnyFloat>:$complex);
  let assemblyFormat = "$real `,` $imaginary attr-dict `:` type($complex)";
  let hasFolder = 1;
}

def BitcastOp : Complex_Op<"bitcast", "The bits of a complex number as a scalar, or the reverse", [
    DeclareOpInterfaceMethods<EvaluateOpInterface>]> {
  let arguments = (ins AnyType:$operand);
  let results = (outs AnyType:$result);
  let assemblyFormat = "$operand attr-dict `:` type($operand) `to` type($result)";
  let hasVerifier = 1;
  let hasFolder = 1;
}

class ComplexUnaryOp<string mnemonic, string text, list<Trait> traits>
    : Complex_Op<mnemonic, text, traits # [Elementwise, ArithFastMathInterface]> {
  let arguments = (ins Complex<AnyFloat>:$complex, Arith_DefaultFastMath:$fastmath);
  let assemblyFormat = "$complex (`fastmath` `` $fastmath^)? attr-dict `:` type($complex)";
}

class Complex_PartOp<string mnemonic, string part>
    : ComplexUnaryOp<mnemonic, "The " # part # " part", [
          Complex_ByParts, Complex_HasPartType<part>, CHook<"fold", "cn_complex_fold_part">,
          CHook<"canonicalize", "cn_complex_negate_part">]> {
  let results = !dag(outs, [AnyFloat], [part]);
}

def ReOp : Complex_PartOp<"re", "real">;
def ImOp : Complex_PartOp<"im", "imaginary">;

let results = (outs AnyFloat:$result) in {
  def AbsOp : ComplexUnaryOp<"abs", "Magnitude", [Complex_ByLibrary, Complex_HasPartType<"result">]>;
  def AngleOp : ComplexUnaryOp<"angle", "Phase", [Complex_ByLibrary, Complex_HasPartType<"result">]>;
}

// Functions

class Complex_FunctionOp<string mnemonic, string text, list<Trait> traits = [Complex_ByLibrary]>
    : ComplexUnaryOp<mnemonic, text, traits # [SameOperandsAndResultType]> {
  let results = (outs Complex<AnyFloat>:$result);
}

def NegOp : Complex_FunctionOp<"neg", "Negation", [Complex_ByParts, Involution]>;
def ConjOp : Complex_FunctionOp<"conj", "Conjugate", [Complex_ByParts, Involution]>;
def SignOp : Complex_FunctionOp<"sign", "The number divided by its magnitude, or zero">;
def SqrtOp : Complex_FunctionOp<"sqrt", "Square root">;
def RsqrtOp : Complex_FunctionOp<"rsqrt", "Reciprocal of the square root">;
let hasFolder = 1 in def ExpOp : Complex_FunctionOp<"exp", "Power of e">;
def Expm1Op : Complex_FunctionOp<"expm1", "Power of e, less one">;
let hasFolder = 1 in def LogOp : Complex_FunctionOp<"log", "Natural logarithm">;
def Log1pOp : Complex_FunctionOp<"log1p", "Natural logarithm of one more than the operand">;
def SinOp : Complex_FunctionOp<"sin", "Sine">;
def CosOp : Complex_FunctionOp<"cos", "Cosine">;
def TanOp : Complex_FunctionOp<"tan", "Tangent">;
def TanhOp : Complex_FunctionOp<"tanh", "Hyperbolic tangent">;

// Arithmetic

class ComplexArithmeticOp<string mnemonic, string text, list<Trait> traits>
    : Complex_Op<mnemonic, text,
                 traits # [SameOperandsAndResultType, Elementwise, ArithFastMathInterface]> {
  let arguments = (ins Complex<AnyFloat>:$lhs, Complex<AnyFloat>:$rhs,
                       Arith_DefaultFastMath:$fastmath);
  let results = (outs Complex<AnyFloat>:$result);
  let assemblyFormat = "$lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($result)";
}

defvar Complex_IgnoresOne = CHook<"fold", "cn_complex_fold_one">;

let hasFolder = 1 in {
  def AddOp : ComplexArithmeticOp<"add", "Sum", [Complex_ByParts]>;
  def SubOp : ComplexArithmeticOp<"sub", "Difference", [Complex_ByParts]>;
}
def MulOp : ComplexArithmeticOp<"mul", "Product", [Complex_ByParts, Complex_IgnoresOne]>;
def DivOp : ComplexArithmeticOp<"div", "Quotient", [Complex_ByLibrary, Complex_IgnoresOne]>;
def PowOp : ComplexArithmeticOp<"pow", "Power", [Complex_ByLibrary]>;
def Atan2Op : ComplexArithmeticOp<"atan2", "Inverse tangent of lhs / rhs", [Complex_ByLibrary]>;

def PowiOp : Complex_Op<"powi", "Power with a signed integer exponent", [
    Complex_ByLibrary, Elementwise, ArithFastMathInterface, AllTypesMatch<["lhs", "result"]>]> {
  let arguments = (ins Complex<AnyFloat>:$lhs, AnySignlessInteger:$rhs,
                       OptionalAttr<Arith_FastMathAttr>:$fastmath);
  let results = (outs Complex<AnyFloat>:$result);
  let assemblyFormat = [{
    $lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($result) `,` type($rhs)
  }];
}

class Complex_CompareOp<string mnemonic, string text>
    : Complex_Op<mnemonic, text, [Complex_ByParts, Elementwise, AllTypesMatch<["lhs", "rhs"]>]> {
  let arguments = (ins Complex<AnyFloat>:$lhs, Complex<AnyFloat>:$rhs);
  let results = (outs I1:$result);
  let assemblyFormat = "$lhs `,` $rhs attr-dict `:` type($lhs)";
}

def EqualOp : Complex_CompareOp<"eq", "Whether both parts are equal">;
def NotEqualOp : Complex_CompareOp<"neq", "Whether a part differs or is a NaN">;

#endif
