// The ops of the arith dialect.

#ifndef ARITH_OPS
#define ARITH_OPS

include "mlir/Dialect/Arith/IR/ArithBase.td"
include "mlir/Dialect/Arith/IR/ArithOpsInterfaces.td"
include "mlir/IR/BuiltinAttributeInterfaces.td"
include "mlir/IR/OpAsmInterface.td"
include "mlir/Interfaces/CastInterfaces.td"
include "mlir/Interfaces/EvaluateInterface.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

defvar Arith_DefaultOverflow =
    DefaultValuedAttr<Arith_IntegerOverflowAttr, "::mlir::arith::IntegerOverflowFlags::none">;

class Arith_Op<string mnemonic, list<Trait> traits = []>
    : Op<Arith_Dialect, mnemonic, traits # [NoMemoryEffect] # ElementwiseMappable.traits>;

def Arith_ConstantOp : Op<Arith_Dialect, "constant", [
    ConstantLike, Pure, AllTypesMatch<["value", "result"]>,
    DeclareOpInterfaceMethods<OpAsmOpInterface>]> {
  let summary = "An integer, a float, or a vector or tensor of them";
  let arguments = (ins TypedAttrInterface:$value);
  let results = (outs AnyType:$result);
  let assemblyFormat = "attr-dict $value";
  let hasVerifier = 1;
}

// Integers

class Arith_IntOp<string mnemonic, string text, list<Trait> traits>
    : Arith_Op<mnemonic, traits # [SameOperandsAndResultType,
                                   CHook<"evaluate", "cn_arith_integer_evaluate">]> {
  let summary = text;
  let results = (outs SignlessIntegerOrIndexLike:$result);
}

class Arith_IntBinaryOp<string mnemonic, string text, list<Trait> traits>
    : Arith_IntOp<mnemonic, text, traits> {
  let arguments = (ins SignlessIntegerOrIndexLike:$lhs, SignlessIntegerOrIndexLike:$rhs);
  let assemblyFormat = "$lhs `,` $rhs attr-dict `:` type($result)";
}

class Arith_IntBinaryOpWithOverflowFlags<string mnemonic, string text, list<Trait> traits>
    : Arith_IntOp<mnemonic, text, traits # [Pure, ArithIntegerOverflowFlagsInterface]> {
  let arguments = (ins SignlessIntegerOrIndexLike:$lhs, SignlessIntegerOrIndexLike:$rhs,
                       Arith_DefaultOverflow:$overflowFlags);
  let assemblyFormat = "$lhs `,` $rhs (`overflow` `` $overflowFlags^)? attr-dict `:` type($result)";
}

class Arith_IntBinaryOpWithExactFlag<string mnemonic, string text, list<Trait> traits>
    : Arith_IntOp<mnemonic, text, traits> {
  let arguments = (ins SignlessIntegerOrIndexLike:$lhs, SignlessIntegerOrIndexLike:$rhs,
                       UnitAttr:$isExact);
  let assemblyFormat = "$lhs `,` $rhs (`exact` $isExact^)? attr-dict `:` type($result)";
}

defvar Arith_MayTrap = CHook<"speculation", "cn_arith_division_speculation">;
defvar Arith_Quotient = [Arith_MayTrap, CHook<"fold", "cn_arith_fold_quotient">];
defvar Arith_Remainder = [Arith_MayTrap, CHook<"fold", "cn_arith_fold_remainder">];
defvar Arith_Shift = [Pure, CHook<"fold", "cn_arith_fold_shift">];
defvar Arith_Extreme = [Pure, Commutative, CHook<"fold", "cn_arith_fold_extreme">];

let hasFolder = 1, hasCanonicalizer = 1 in {
  def Arith_AddIOp : Arith_IntBinaryOpWithOverflowFlags<"addi", "Sum", [Commutative]>;
  def Arith_SubIOp : Arith_IntBinaryOpWithOverflowFlags<"subi", "Difference", []>;
  def Arith_MulIOp : Arith_IntBinaryOpWithOverflowFlags<"muli", "Product",
      [Commutative, DeclareOpInterfaceMethods<OpAsmOpInterface>]>;
}

let hasFolder = 1 in {
  def Arith_AndIOp : Arith_IntBinaryOp<"andi", "Bitwise and", [Pure, Commutative, Idempotent]>;
  def Arith_OrIOp : Arith_IntBinaryOp<"ori", "Bitwise or", [Pure, Commutative, Idempotent]>;
  def Arith_XOrIOp : Arith_IntBinaryOp<"xori", "Bitwise exclusive or", [Pure, Commutative]>;
}

def Arith_DivUIOp : Arith_IntBinaryOpWithExactFlag<"divui", "Unsigned quotient", Arith_Quotient>;
def Arith_DivSIOp
    : Arith_IntBinaryOpWithExactFlag<"divsi", "Signed quotient, toward zero", Arith_Quotient>;
def Arith_CeilDivUIOp : Arith_IntBinaryOp<"ceildivui", "Unsigned quotient, upward", Arith_Quotient>;
def Arith_CeilDivSIOp : Arith_IntBinaryOp<"ceildivsi", "Signed quotient, upward", Arith_Quotient>;
def Arith_FloorDivSIOp
    : Arith_IntBinaryOp<"floordivsi", "Signed quotient, downward", Arith_Quotient>;
def Arith_RemUIOp : Arith_IntBinaryOp<"remui", "Unsigned remainder", Arith_Remainder>;
def Arith_RemSIOp : Arith_IntBinaryOp<"remsi", "Remainder with the dividend's sign", Arith_Remainder>;

def Arith_ShLIOp : Arith_IntBinaryOpWithOverflowFlags<"shli", "Shift left", Arith_Shift>;
def Arith_ShRUIOp : Arith_IntBinaryOpWithExactFlag<"shrui", "Logical shift right", Arith_Shift>;
def Arith_ShRSIOp : Arith_IntBinaryOpWithExactFlag<"shrsi", "Arithmetic shift right", Arith_Shift>;

def Arith_MaxSIOp : Arith_IntBinaryOp<"maxsi", "Signed maximum", Arith_Extreme>;
def Arith_MaxUIOp : Arith_IntBinaryOp<"maxui", "Unsigned maximum", Arith_Extreme>;
def Arith_MinSIOp : Arith_IntBinaryOp<"minsi", "Signed minimum", Arith_Extreme>;
def Arith_MinUIOp : Arith_IntBinaryOp<"minui", "Unsigned minimum", Arith_Extreme>;

class Arith_ExtendedOp<string mnemonic, string text, list<Trait> traits>
    : Arith_Op<mnemonic, traits # [Pure, Commutative, CHook<"fold", "cn_arith_fold_extended">,
                                   CHook<"patterns", "cn_arith_extended_patterns">,
                                   CHook<"evaluate", "cn_arith_extended_evaluate">]> {
  let summary = text;
  let arguments = (ins SignlessIntegerOrIndexLike:$lhs, SignlessIntegerOrIndexLike:$rhs);
}

def Arith_AddUIExtendedOp : Arith_ExtendedOp<"addui_extended", "Unsigned sum and its carry", [
    AllTypesMatch<["lhs", "rhs", "sum"]>]> {
  let results = (outs SignlessIntegerOrIndexLike:$sum, BoolLike:$overflow);
  let assemblyFormat = "$lhs `,` $rhs attr-dict `:` type($sum) `,` type($overflow)";
}

class Arith_MulExtendedOp<string mnemonic, string text>
    : Arith_ExtendedOp<mnemonic, text, [AllTypesMatch<["lhs", "rhs", "low", "high"]>]> {
  let results = (outs SignlessIntegerOrIndexLike:$low, SignlessIntegerOrIndexLike:$high);
  let assemblyFormat = "$lhs `,` $rhs attr-dict `:` type($lhs)";
}

def Arith_MulSIExtendedOp : Arith_MulExtendedOp<"mulsi_extended", "Both halves of a signed product">;
def Arith_MulUIExtendedOp
    : Arith_MulExtendedOp<"mului_extended", "Both halves of an unsigned product">;

// Floats

class Arith_FloatOp<string mnemonic, string text, list<Trait> traits>
    : Arith_Op<mnemonic, traits # [Pure, SameOperandsAndResultType, ArithFastMathInterface,
                                   CHook<"evaluate", "cn_arith_float_evaluate">]> {
  let summary = text;
  let results = (outs FloatLike:$result);
}

def Arith_NegFOp : Arith_FloatOp<"negf", "The operand with its sign flipped", [Involution]> {
  let arguments = (ins FloatLike:$operand, Arith_DefaultFastMath:$fastmath);
  let assemblyFormat = "$operand (`fastmath` `` $fastmath^)? attr-dict `:` type($result)";
}

class Arith_FloatBinaryOp<string mnemonic, string text, list<Trait> traits = []>
    : Arith_FloatOp<mnemonic, text, traits # [CHook<"fold", "cn_arith_fold_float">]> {
  let arguments = (ins FloatLike:$lhs, FloatLike:$rhs, Arith_DefaultFastMath:$fastmath);
  let assemblyFormat = "$lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($result)";
}

def Arith_AddFOp : Arith_FloatBinaryOp<"addf", "Sum", [Commutative]>;
def Arith_SubFOp : Arith_FloatBinaryOp<"subf", "Difference">;
def Arith_MulFOp : Arith_FloatBinaryOp<"mulf", "Product", [Commutative]>;
def Arith_DivFOp : Arith_FloatBinaryOp<"divf", "Quotient">;
def Arith_RemFOp : Arith_FloatBinaryOp<"remf", "Remainder with the dividend's sign">;
def Arith_MaximumFOp : Arith_FloatBinaryOp<"maximumf", "Maximum; a NaN wins", [Commutative]>;
def Arith_MinimumFOp : Arith_FloatBinaryOp<"minimumf", "Minimum; a NaN wins", [Commutative]>;
def Arith_MaxNumFOp : Arith_FloatBinaryOp<"maxnumf", "Maximum; a NaN loses", [Commutative]>;
def Arith_MinNumFOp : Arith_FloatBinaryOp<"minnumf", "Minimum; a NaN loses", [Commutative]>;

// Casts

def SignlessFixedWidthIntegerLike : TypeConstraint<Or<[
    AnySignlessInteger.predicate, VectorOfAnyRankOf<[AnySignlessInteger]>.predicate,
    TensorOf<[AnySignlessInteger]>.predicate]>,
    "a signless integer, or a vector or tensor of them">;

def IndexCastTypeConstraint : TypeConstraint<Or<[
    SignlessIntegerOrIndexLike.predicate, MemRefOf<[AnySignlessInteger, Index]>.predicate]>,
    "a signless integer or an index, or a vector, tensor or memref of them">;

def BitcastTypeConstraint : TypeConstraint<Or<[
    SignlessIntegerOrFloatLike.predicate, MemRefOf<[AnySignlessInteger, AnyFloat]>.predicate]>,
    "a signless integer or a float, or a vector, tensor or memref of them">;

class Arith_AnyCastOp<string mnemonic, string text, TypeConstraint to, list<Trait> traits>
    : Arith_Op<mnemonic, traits # [Pure, CastOpInterface, CHook<"verify", "cn_arith_verify_cast">]> {
  let summary = text;
  let results = (outs to:$out);
}

class Arith_CastOp<string mnemonic, string text, TypeConstraint from, TypeConstraint to,
                   list<Trait> traits = []>
    : Arith_AnyCastOp<mnemonic, text, to, traits # [
          SameOperandsAndResultShape, CHook<"evaluate", "cn_arith_cast_evaluate">]> {
  let arguments = (ins from:$in);
  let assemblyFormat = "$in attr-dict `:` type($in) `to` type($out)";
}

class Arith_IToICastOp<string mnemonic, string text, list<Trait> traits = []>
    : Arith_CastOp<mnemonic, text, SignlessFixedWidthIntegerLike, SignlessFixedWidthIntegerLike,
                   traits>;

def Arith_ExtUIOp
    : Arith_IToICastOp<"extui", "Widens with zeros", [CHook<"fold", "cn_arith_fold_extension">]>;
def Arith_ExtSIOp
    : Arith_IToICastOp<"extsi", "Widens with the sign", [CHook<"fold", "cn_arith_fold_extension">]>;

def Arith_TruncIOp
    : Arith_IToICastOp<"trunci", "Keeps the low bits", [ArithIntegerOverflowFlagsInterface]> {
  let arguments = (ins SignlessFixedWidthIntegerLike:$in, Arith_DefaultOverflow:$overflowFlags);
  let assemblyFormat = "$in (`overflow` `` $overflowFlags^)? attr-dict `:` type($in) `to` type($out)";
  let hasFolder = 1;
}

def Arith_ExtFOp
    : Arith_CastOp<"extf", "Widens a float", FloatLike, FloatLike, [ArithFastMathInterface]> {
  let arguments = (ins FloatLike:$in, OptionalAttr<Arith_FastMathAttr>:$fastmath);
  let assemblyFormat = "$in (`fastmath` `` $fastmath^)? attr-dict `:` type($in) `to` type($out)";
  let hasFolder = 1;
}

def Arith_TruncFOp : Arith_CastOp<"truncf", "Rounds to a narrower float", FloatLike, FloatLike,
                                  [ArithRoundingModeInterface, ArithFastMathInterface]> {
  let arguments = (ins FloatLike:$in, OptionalAttr<Arith_RoundingModeAttr>:$roundingmode,
                       OptionalAttr<Arith_FastMathAttr>:$fastmath);
  let assemblyFormat = [{
    $in ($roundingmode^)? (`fastmath` `` $fastmath^)? attr-dict `:` type($in) `to` type($out)
  }];
  let hasFolder = 1;
}

def Arith_ScalingExtFOp : Arith_AnyCastOp<"scaling_extf", "Widens a float and multiplies by a scale",
                                          FloatLike, [ArithFastMathInterface]> {
  let arguments = (ins FloatLike:$in, FloatLike:$scale, OptionalAttr<Arith_FastMathAttr>:$fastmath);
  let assemblyFormat = [{
    $in `,` $scale (`fastmath` `` $fastmath^)? attr-dict `:` type($in) `,` type($scale) `to` type($out)
  }];
}

def Arith_ScalingTruncFOp
    : Arith_AnyCastOp<"scaling_truncf", "Divides by a scale and rounds to a narrower float",
                      FloatLike, [ArithRoundingModeInterface, ArithFastMathInterface]> {
  let arguments = (ins FloatLike:$in, FloatLike:$scale,
                       OptionalAttr<Arith_RoundingModeAttr>:$roundingmode,
                       OptionalAttr<Arith_FastMathAttr>:$fastmath);
  let assemblyFormat = [{
    $in `,` $scale ($roundingmode^)? (`fastmath` `` $fastmath^)? attr-dict `:`
    type($in) `,` type($scale) `to` type($out)
  }];
}

def Arith_UIToFPOp : Arith_CastOp<"uitofp", "The float nearest to an unsigned integer",
                                  SignlessFixedWidthIntegerLike, FloatLike>;
def Arith_SIToFPOp : Arith_CastOp<"sitofp", "The float nearest to a signed integer",
                                  SignlessFixedWidthIntegerLike, FloatLike>;
def Arith_FPToUIOp : Arith_CastOp<"fptoui", "Rounds toward zero to an unsigned integer", FloatLike,
                                  SignlessFixedWidthIntegerLike>;
def Arith_FPToSIOp : Arith_CastOp<"fptosi", "Rounds toward zero to a signed integer", FloatLike,
                                  SignlessFixedWidthIntegerLike>;

def Arith_IndexCastOp : Arith_CastOp<"index_cast", "To or from index, widening with the sign",
                                     IndexCastTypeConstraint, IndexCastTypeConstraint>;
def Arith_IndexCastUIOp : Arith_CastOp<"index_castui", "To or from index, widening with zeros",
                                       IndexCastTypeConstraint, IndexCastTypeConstraint>;
def Arith_BitcastOp : Arith_CastOp<"bitcast", "The same bits as another type",
                                   BitcastTypeConstraint, BitcastTypeConstraint>;

// Comparing and choosing

class Arith_CompareOp<string mnemonic, list<Trait> traits = []>
    : Arith_Op<mnemonic, traits # [
          Pure, SameTypeOperands, DeclareOpInterfaceMethods<EvaluateOpInterface>,
          TypesMatchWith<"the result is i1 in the shape of the operands", "lhs", "result",
                         "::getI1SameShape($_self)">]> {
  let results = (outs BoolLike:$result);
  let hasFolder = 1;
}

def Arith_CmpIOp : Arith_CompareOp<"cmpi"> {
  let summary = "Compares integers";
  let arguments = (ins Arith_CmpIPredicateAttr:$predicate, SignlessIntegerOrIndexLike:$lhs,
                       SignlessIntegerOrIndexLike:$rhs);
  let assemblyFormat = "$predicate `,` $lhs `,` $rhs attr-dict `:` type($lhs)";
}

def Arith_CmpFOp : Arith_CompareOp<"cmpf", [ArithFastMathInterface]> {
  let summary = "Compares floats; with a NaN, a predicate holds if it is unordered";
  let arguments = (ins Arith_CmpFPredicateAttr:$predicate, FloatLike:$lhs, FloatLike:$rhs,
                       Arith_DefaultFastMath:$fastmath);
  let assemblyFormat = [{
    $predicate `,` $lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($lhs)
  }];
  let hasCanonicalizer = 1;
}

def SelectOp : Arith_Op<"select", [Pure, AllTypesMatch<["true_value", "false_value", "result"]>,
                                   DeclareOpInterfaceMethods<EvaluateOpInterface>]> {
  let summary = "One of two values, chosen as a whole or element by element";
  let arguments = (ins BoolLike:$condition, AnyType:$true_value, AnyType:$false_value);
  let results = (outs AnyType:$result);
  let hasCustomAssemblyFormat = 1;
  let hasVerifier = 1;
  let hasFolder = 1;
  let hasCanonicalizer = 1;
}

#endif
