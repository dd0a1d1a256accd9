// The canonical forms of arith that need no arithmetic on constants.

#ifndef ARITH_PATTERNS
#define ARITH_PATTERNS

include "mlir/Dialect/Arith/IR/ArithOps.td"
include "mlir/IR/PatternBase.td"

def AllOnes : Constraint<CPred<"cn_arith_is_all_ones($0)">, "is a constant of all ones">;
def SameType : Constraint<CPred<"$0.getType() == $1.getType()">, "have one type">;
def NoOverflow : ConstantEnumCase<Arith_IntegerOverflowAttr, "none">;

// x + y * -1 -> x - y
def AddIMulNegativeOne : Pat<(Arith_AddIOp (either $x, (Arith_MulIOp $y, $factor, $_)), $_),
                             (Arith_SubIOp $x, $y, NoOverflow), [(AllOnes $factor)]>;

// not (a < b) -> a >= b
def XOrINotCmpI : Pat<
    (Arith_XOrIOp (Arith_CmpIOp $predicate, $a, $b), (ConstantLikeMatcher ConstBoolAttrTrue)),
    (Arith_CmpIOp (NativeCodeCall<"cn_arith_invert_predicate($0)"> $predicate), $a, $b)>;

def IsEquality : AttrConstraint<CPred<[{
  $_self.getValue() == ::mlir::arith::CmpIPredicate::eq ||
  $_self.getValue() == ::mlir::arith::CmpIPredicate::ne
}]>, "eq or ne">;

def Narrower : Constraint<CPred<"cn_arith_is_narrower($0, $1)">, "has narrower elements">;

// What commutes with an extension is done on the narrow values.
multiclass Arith_ExtensionRules<Op extend> {
  foreach op = [Arith_AndIOp, Arith_OrIOp, Arith_XOrIOp] in
    def Of # !substr(op.opName, 0, !sub(!size(op.opName), 1))
        : Pat<(op (extend $x), (extend $y)), (extend (op $x, $y)), [(SameType $x, $y)]>;

  def CmpI : Pat<(Arith_CmpIOp IsEquality:$predicate, (extend $x), (extend $y)),
                 (Arith_CmpIOp $predicate, $x, $y), [(SameType $x, $y)]>;

  def TruncI : Pat<(Arith_TruncIOp:$result (extend $x), $_), (extend $x), [(Narrower $x, $result)]>;
}

defm ExtSI : Arith_ExtensionRules<Arith_ExtSIOp>;
defm ExtUI : Arith_ExtensionRules<Arith_ExtUIOp>;

def ExtSIOfExtUI : Pat<(Arith_ExtSIOp (Arith_ExtUIOp $x)), (Arith_ExtUIOp $x)>;

def NotNarrower : Constraint<Neg<Narrower.predicate>, "has elements at least as wide">;

multiclass Arith_IndexCastRules<Op cast, Op extend> {
  def OfExtension : Pat<(cast (extend $x)), (cast $x)>;

  // There and back, unless the type in between loses bits.
  def OfIndexCast : Pat<(cast:$result (cast:$middle $x)), (replaceWithValue $x),
                        [(SameType $result, $x), (NotNarrower $middle, $x)]>;
}

defm IndexCast : Arith_IndexCastRules<Arith_IndexCastOp, Arith_ExtSIOp>;
defm IndexCastUI : Arith_IndexCastRules<Arith_IndexCastUIOp, Arith_ExtUIOp>;

def BitcastOfBitcast : Pat<(Arith_BitcastOp (Arith_BitcastOp $x)), (Arith_BitcastOp $x)>;

// The bits that the shift brings in are cut off again.
def TruncIShrSIToShrUI : Pat<
    (Arith_TruncIOp:$result (Arith_ShRSIOp $x, $amount, $exact), NoOverflow),
    (Arith_TruncIOp (Arith_ShRUIOp $x, $amount, $exact), NoOverflow),
    [(Constraint<CPred<"cn_arith_is_width_difference($0, $1, $2)">, "the shift is what is cut">
         $amount, $x, $result)]>;

// Rounding twice is rounding once if the first is exact.
foreach convert = [Arith_SIToFPOp, Arith_UIToFPOp] in
  def TruncFOf # convert.opName
      : Pat<(Arith_TruncFOp (convert:$wide $x), IsNullAttr, $_), (convert $x),
            [(Constraint<CPred<"cn_arith_converts_exactly($0, $1)">, "the conversion is exact">
                 $x, $wide)]>;

// -x * -y -> x * y
foreach op = [Arith_MulFOp, Arith_DivFOp] in
  def NegatedOperandsOf # op.opName
      : Pat<(op (Arith_NegFOp $x, $_), (Arith_NegFOp $y, $_), $flags), (op $x, $y, $flags)>;

def SelectNotCond : Pat<(SelectOp (Arith_XOrIOp $condition, $ones), $a, $b),
                        (SelectOp $condition, $b, $a), [(AllOnes $ones)]>;

def RedundantSelectTrue : Pat<(SelectOp $condition, (SelectOp $condition, $a, $_), $b),
                              (SelectOp $condition, $a, $b)>;

def RedundantSelectFalse : Pat<(SelectOp $condition, $a, (SelectOp $condition, $_, $b)),
                               (SelectOp $condition, $a, $b)>;

#endif
