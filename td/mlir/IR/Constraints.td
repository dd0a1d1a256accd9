// Predicates, and the constraints that pair one with a phrase for diagnostics.

#ifndef CONSTRAINTS
#define CONSTRAINTS

include "mlir/IR/Utils.td"

class Pred;

// A condition in C++ syntax, which Cairn compiles to an expression tree. `$_self` is the subject.
class CPred<code pred> : Pred { code predExpr = "(" # pred # ")"; }

class _Isa<string cppClass> : CPred<"::llvm::isa<" # cppClass # ">($_self)">;

class PredCombinerKind;
def PredCombinerAnd : PredCombinerKind;
def PredCombinerConcat : PredCombinerKind;
def PredCombinerNot : PredCombinerKind;
def PredCombinerOr : PredCombinerKind;
def PredCombinerSubstLeaves : PredCombinerKind;

class CombinedPred<PredCombinerKind k, list<Pred> c> : Pred {
  PredCombinerKind kind = k;
  list<Pred> children = c;
}

class And<list<Pred> children> : CombinedPred<PredCombinerAnd, children>;
class Or<list<Pred> children> : CombinedPred<PredCombinerOr, children>;
class Neg<Pred child> : CombinedPred<PredCombinerNot, [child]>;

// `child`, with the text `pat` replaced by `repl` in each CPred below it.
class SubstLeaves<string pat, string repl, Pred child>
    : CombinedPred<PredCombinerSubstLeaves, [child]> {
  string pattern = pat;
  string replacement = repl;
}

// The text of `child` between `pre` and `suf`.
class Concat<string pre, Pred child, string suf> : CombinedPred<PredCombinerConcat, [child]> {
  string prefix = pre;
  string suffix = suf;
}

// `child`, asked of `subject` instead of `$_self`.
class _On<string subject, Pred child> : SubstLeaves<"$_self", subject, child>;

defvar TruePred = And<[]>;
defvar False = Or<[]>;

class Constraint<Pred pred, string desc = ""> {
  Pred predicate = pred;
  string summary = desc;
}

class RegionConstraint<Pred predicate, string summary = ""> : Constraint<predicate, summary>;
class SuccessorConstraint<Pred predicate, string summary = ""> : Constraint<predicate, summary>;

class PropConstraint<Pred predicate, string summary = "", string interfaceTypeParam = "">
    : Constraint<predicate, summary> {
  code interfaceType = interfaceTypeParam;
}

class AttrTypeConstraint<Pred pred, string summary = "", string cppFunctionNameParam = "">
    : Constraint<pred, summary> {
  string cppFunctionName = cppFunctionNameParam;
}

class AttrConstraint<Pred predicate, string summary = "", string cppFunctionNameParam = "">
    : AttrTypeConstraint<predicate, summary, cppFunctionNameParam>;

class TypeConstraint<Pred predicate, string summary = "", string cppTypeParam = "::mlir::Type",
                     string cppFunctionNameParam = "">
    : AttrTypeConstraint<predicate, summary, cppFunctionNameParam> {
  string cppType = cppTypeParam;
}

#endif
