// Twenty rules that are wrong, for --check-passes to catch.

include "Poly.td"
include "mlir/Dialect/Arith/IR/ArithOps.td"

def NoFlags : ConstantEnumCase<Arith_IntegerOverflowAttr, "none">;

// The difference of squares, matched on subtractions: (x - x) - y becomes (x + x) * (x - x).
def SquaresOfDifferences :
  Pat<(Poly_SubOp (Poly_SubOp $x, $x), $y), (Poly_MulOp (Poly_AddOp $x, $x), (Poly_SubOp $x, $x))>;

// The difference of squares with its second factor turned round.
def SquaresTurned : Pat<(Poly_SubOp (Poly_MulOp $x, $x), (Poly_MulOp $y, $y)),
    (Poly_MulOp (Poly_AddOp $x, $y), (Poly_SubOp $y, $x)), [], [], (addBenefit 9)>;

// It forgets the middle term.
def SquareOfSum :
  Pat<(Poly_MulOp (Poly_AddOp $x, $y), (Poly_AddOp $x, $y)), (Poly_AddOp (Poly_MulOp $x, $x), (Poly_MulOp $y, $y))>;

// The last sign is wrong.
def AssociateDifference :
  Pat<(Poly_SubOp $x, (Poly_SubOp $y, $z)), (Poly_SubOp (Poly_SubOp $x, $y), $z)>;

// It keeps the term that cancels.
def CancelWrongTerm : Pat<(Poly_SubOp (Poly_AddOp $x, $y), $y), (replaceWithValue $y)>;

// Only one term gets the factor.
def HalfDistribute :
  Pat<(Poly_MulOp (Poly_SubOp $x, $y), (Poly_ConstantOp:$k $_)), (Poly_SubOp (Poly_MulOp $x, $k), $y)>;

// Products are cyclic, so this holds only at roots of unity.
def EvalProduct : Pat<(Poly_EvalOp (Poly_MulOp $f, $g), I32:$x),
    (Arith_MulIOp (Poly_EvalOp $f, $x), (Poly_EvalOp $g, $x), NoFlags)>;

// It holds for odd polynomials only.
def LiftNeg : Pat<(Poly_EvalOp $f, (NegOp $z, $flags)), (NegOp (Poly_EvalOp $f, $z), $flags)>;

// The product may wrap.
def CancelDivision : Pat<(Arith_DivUIOp (Arith_MulIOp $x, $y, $_), $y, $_), (replaceWithValue $x)>;

// The top bits are lost.
def ShiftBack : Pat<(Arith_ShRUIOp (Arith_ShLIOp $x, $y, $_), $y, $_), (replaceWithValue $x)>;

// There may be carries.
def AddAsOr : Pat<(Arith_AddIOp (Arith_AndIOp:$a $x, $y), $z, $_), (Arith_OrIOp $a, $z)>;

// The difference may wrap.
def CompareDifference :
  Pat<(Arith_CmpIOp $predicate, (Arith_SubIOp $x, $z, $_), (Arith_SubIOp $y, $z, $_)),
      (Arith_CmpIOp $predicate, $x, $y)>;

// The operands may be negative.
def RemainderUnsigned : Pat<(Arith_RemSIOp $x, $y), (Arith_RemUIOp $x, $y)>;

// It makes poison.
def PromiseNoWrap :
  Pat<(Arith_MulIOp I8:$x, $y, NoFlags), (Arith_MulIOp $x, $y, ConstantEnumCase<Arith_IntegerOverflowAttr, "nsw">)>;

// Large integers are rounded.
def ThroughFloat : Pat<(Arith_FPToSIOp (Arith_SIToFPOp $x)), (replaceWithValue $x)>;

// The least integer is its own negation.
def NegatedExtreme :
  Pat<(Arith_MaxSIOp (Arith_SubIOp (Arith_ConstantOp:$zero $_), $x, $_), (Arith_SubIOp $zero, $y, $_)),
      (Arith_SubIOp $zero, (Arith_MinSIOp $x, $y), NoFlags)>;

// It rounds differently.
def Reassociate :
  Pat<(Arith_AddFOp (Arith_AddFOp $x, $y, $flags), $z, $_), (Arith_AddFOp $x, (Arith_AddFOp $y, $z, $flags), $flags)>;

// The sum of -0 and 0 is 0.
def AddZero : Pat<(Arith_AddFOp $x, (Arith_ConstantOp $_), $_), (replaceWithValue $x)>;

// One gives the NaN and the other the number.
def IgnoreNaN : Pat<(Arith_MinimumFOp $x, $y, $flags), (Arith_MinNumFOp $x, $y, $flags)>;

// A zero changes its sign.
def NegateDifference :
  Pat<(Arith_NegFOp (Arith_SubFOp $x, $y, $flags), $_), (Arith_SubFOp $y, $x, $flags)>;
