// The poly dialect: polynomials with wrapping 32-bit coefficients, their rules and their passes.

include "mlir/Dialect/Complex/IR/ComplexOps.td"
include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/PatternBase.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/InterpretInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"
include "mlir/Pass/PassBase.td"

def Poly_Dialect : Dialect {
  let name = "poly";
  let summary = "Polynomials in one variable";
  let dependentDialects = ["arith"];
  let hasConstantMaterializer = 1;
  let cHooks = [CHook<"initialize", "cn_allow_inlining_ops">];
}

def Polynomial : TypeDef<Poly_Dialect, "Polynomial",
                         [DeclareTypeInterfaceMethods<RepresentedInterface>]> {
  let summary = "a polynomial";
  let description = [{
    `size` wrapping 32-bit coefficients, lowest degree first. Products are modulo `x^size - 1`.
  }];
  let mnemonic = "poly";
  let parameters = (ins "int64_t":$size);
  let assemblyFormat = "`<` $size `>`";
  let genVerifyDecl = 1;
}

def Polynomials : AnyTypeOf<[Polynomial, RankedTensorOf<[Polynomial]>],
                            "a polynomial or a ranked tensor of them">;

// Narrower ones are extended with their sign, and wider ones wrap.
def Coefficients : RankedTensorOf<[I8, I16, I32, I64], [HasAnyRankOfPred<[1]>, HasStaticShapePred],
                                  "static 1-D tensor">;

// A trait of our own: each operand that is an integer is an i32.
def Has32BitArguments : NativeOpTrait<"Has32BitArguments"> {
  let hasVerifier = 1;
}

// Ops

class Poly_Op<string mnemonic, list<Trait> traits = []>
    : Op<Poly_Dialect, mnemonic, traits # [Pure]> {
  let hasFolder = 1;
}

class Poly_BinaryOp<string mnemonic, string text>
    : Poly_Op<mnemonic, [Elementwise, SameOperandsAndResultType]> {
  let summary = text;
  let arguments = (ins Polynomials:$lhs, Polynomials:$rhs);
  let results = (outs Polynomials:$output);
  let assemblyFormat = "$lhs `,` $rhs attr-dict `:` qualified(type($output))";
}

def Poly_AddOp : Poly_BinaryOp<"add", "The sum of two polynomials">;
def Poly_SubOp : Poly_BinaryOp<"sub", "The difference of two polynomials">;
def Poly_MulOp : Poly_BinaryOp<"mul", "The cyclic product of two polynomials">;

def Poly_ConstantOp : Poly_Op<"constant", [ConstantLike]> {
  let summary = "A polynomial from its first coefficients; the rest are zero";
  let arguments = (ins AnyIntElementsAttr:$coefficients);
  let results = (outs Polynomial:$output);
  let assemblyFormat = "$coefficients attr-dict `:` qualified(type($output))";
  let hasVerifier = 1;
}

def Poly_FromTensorOp : Poly_Op<"from_tensor"> {
  let summary = "A polynomial from a tensor of its first coefficients; the rest are zero";
  let arguments = (ins Coefficients:$input);
  let results = (outs Polynomial:$output);
  let assemblyFormat = "$input attr-dict `:` type($input) `->` qualified(type($output))";
  let hasVerifier = 1;
}

def Poly_ToTensorOp : Poly_Op<"to_tensor"> {
  let summary = "All the coefficients of a polynomial";
  let arguments = (ins Polynomial:$input);
  let results = (outs 1DTensorOf<[I32]>:$output);
  let assemblyFormat = "$input attr-dict `:` qualified(type($input)) `->` type($output)";
  let hasVerifier = 1;
}

def Poly_EvalOp : Poly_Op<"eval", [AllTypesMatch<["point", "output"]>, Has32BitArguments,
                                   DeclareOpInterfaceMethods<InterpretOpInterface>]> {
  let summary = "The value of a polynomial at a point";
  let description = [{
    At an integer the value wraps. At a complex point the coefficients count as signed.
  }];
  let arguments = (ins Polynomial:$input, AnyTypeOf<[AnyInteger, Complex<F64>]>:$point);
  let results = (outs AnyTypeOf<[AnyInteger, Complex<F64>]>:$output);
  let assemblyFormat = [{
    $input `,` $point attr-dict `:` `(` qualified(type($input)) `,` type($point) `)` `->` type($output)
  }];
}

// Rules, which run under --canonicalize

def HasOneUse : Constraint<CPred<"$_self.hasOneUse()">, "has one use">;

// x * x - y * y -> (x + y) * (x - y). It saves a product only if both squares go away.
def DifferenceOfSquares : Pattern<
    (Poly_SubOp (Poly_MulOp:$xx $x, $x), (Poly_MulOp:$yy $y, $y)),
    [(Poly_AddOp:$sum $x, $y), (Poly_SubOp:$difference $x, $y), (Poly_MulOp $sum, $difference)],
    [(HasOneUse:$xx), (HasOneUse:$yy)]>;

// f(conj z) -> conj f(z), since the coefficients are real.
def LiftConjThroughEval : Pat<(Poly_EvalOp $f, (ConjOp $z, $fastmath)),
                              (ConjOp (Poly_EvalOp $f, $z), $fastmath)>;

// Passes

def FactorSquares : Pass<"factor-squares"> {
  let summary = "Apply only DifferenceOfSquares, as a pattern in C";
  let hasPrepare = 1;
}

def PolyToStandard : Pass<"poly-to-standard", "builtin.module"> {
  let summary = "Turn polynomials into tensors of their coefficients";
  let dependentDialects = ["arith", "complex", "scf", "tensor"];
}

def PolyToLlvm : Pass<"poly-to-llvm", "builtin.module"> {
  let summary = "Lower polynomials, and all else, to the llvm dialect";
  let isPipeline = 1;
}
