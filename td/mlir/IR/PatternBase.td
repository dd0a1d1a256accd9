// Declarative rewrite rules.

#ifndef PATTERNBASE_TD
#define PATTERNBASE_TD

include "mlir/IR/OpBase.td"

// Directives for source patterns
def either;   // (either $a, $b) matches two operands in both orders.
def variadic; // (variadic $a, $b) matches the members of one variadic operand.

// Directives for result patterns
def location;         // (location $a, "name") is the location of the new op.
def replaceWithValue; // (replaceWithValue $a) is a value that exists already.
def returnType;       // (returnType $a) gives the result types of the new op.

// (addBenefit 2) is added to a rule's benefit, which starts as the number of ops that it matches.
def addBenefit;

// Where `source` matches and all `preds` hold, builds `results`, whose last values replace those of
// the root, and then `supplemental_results`, which replace nothing.
class Pattern<dag source, list<dag> results, list<dag> preds = [],
              list<dag> supplemental_results = [], dag benefitAdded = (addBenefit 0)> {
  dag sourcePattern = source;
  list<dag> constraints = preds;
  list<dag> resultPatterns = results;
  list<dag> supplementalPatterns = supplemental_results;
  dag benefitDelta = benefitAdded;

  // Cairn only. A rule with no group is a canonical form; C asks for the others by this name.
  string cGroup = "";
}

class Pat<dag pattern, dag result, list<dag> preds = [], list<dag> supplemental_results = [],
          dag benefitAdded = (addBenefit 0)>
    : Pattern<pattern, [result], preds, supplemental_results, benefitAdded>;

// An expression of the arguments `$0`, `$1`, ... that yields `returns` values.
class NativeCodeCall<string expr, int returns = 1> {
  string expression = expr;
  int numReturns = returns;
}

class NativeCodeCallVoid<string expr> : NativeCodeCall<expr, 0>;

// Matches any constant op and binds its value.
def ConstantLikeMatcher : NativeCodeCall<
    "::mlir::success(::mlir::matchPattern($_self->getResult(0), ::mlir::m_Constant(&$0)))">;

def HasNoUseOf : Constraint<CPred<"$_self.use_empty()">, "is unused">;

#endif
