// Traits and predicates that relate an op's operands, results and attributes.

#ifndef CAIRN_OP_RELATIONS_TD
#define CAIRN_OP_RELATIONS_TD

include "mlir/IR/CommonTypeConstraints.td"
include "mlir/IR/OpTraits.td"

// Measures of a named value

class _ShapedQuery<string name, string method>
    : StrFunc<"::llvm::cast<::mlir::ShapedType>($" # name # ".getType())." # method # "()">;

class Rank<string name> : _ShapedQuery<name, "getRank">;
class Shape<string name> : _ShapedQuery<name, "getShape">;
class ElementCount<string name> : _ShapedQuery<name, "getNumElements">;
class ElementType<string name> : StrFunc<"getElementTypeOrSelf($" # name # ")">;

// Several values agree. `operator` is an expression of `$_self`.

class AllMatchPred<list<string> values>
    : CPred<!if(!lt(!size(values), 2), "true",
                !interleave(!foreach(i, !range(1, !size(values)),
                                     "(" # values[!sub(i, 1)] # ") == (" # values[i] # ")"),
                            " && "))>;
class AllMatch<list<string> values, string summary> : PredOpTrait<summary, AllMatchPred<values>>;

class AllMatchSameOperatorPred<list<string> names, string operator>
    : AllMatchPred<!foreach(name, names, !subst("$_self", "$" # name, operator))>;
class AllMatchSameOperatorTrait<list<string> names, string operator, string summary>
    : PredOpTrait<!interleave(names, ", ") # " agree in " # summary,
                  AllMatchSameOperatorPred<names, operator>> {
  list<string> values = names;
}

class AllTypesMatch<list<string> names>
    : AllMatchSameOperatorTrait<names, "$_self.getType()", "type">;
class AllTypeIDsMatch<list<string> names>
    : AllMatchSameOperatorTrait<names, "$_self.getType().getTypeID()", "kind of type">;
class AllElementTypesMatch<list<string> names>
    : AllMatchSameOperatorTrait<names, ElementType<"_self">.result, "element type">;
class AllElementCountsMatch<list<string> names>
    : AllMatchSameOperatorTrait<names, ElementCount<"_self">.result, "number of elements">;
class AllRanksMatch<list<string> names>
    : AllMatchSameOperatorTrait<names, Rank<"_self">.result, "rank">;
class AllShapesMatch<list<string> names>
    : AllMatchSameOperatorTrait<names, Shape<"_self">.result, "shape">;

// One of several values passes a test

class AnyPred<list<string> values>
    : CPred<!if(!empty(values), "false", "(" # !interleave(values, ") || (") # ")")>;
class AnyMatchOperatorPred<list<string> names, string operator>
    : AnyPred<!foreach(name, names, !subst("$_self", "$" # name, operator))>;
class AnyMatchOperatorTrait<list<string> names, string operator, string summary>
    : PredOpTrait<"one of " # !interleave(names, ", ") # " has " # summary,
                  AnyMatchOperatorPred<names, operator>> {
  list<string> values = names;
}

// One type follows from another, so that an assembly format may leave it out

// The type of `rhsArg` is `transform`, in which `$_self` is the type of `lhsArg`.
class TypesMatchWith<string summary, string lhsArg, string rhsArg, string transform,
                     string comparator = "std::equal_to<>()">
    : PredOpTrait<summary,
                  CPred<comparator # "(" #
                        !subst("$_self", "$" # lhsArg # ".getType()", transform) #
                        ", $" # rhsArg # ".getType())">> {
  string lhs = lhsArg;
  string rhs = rhsArg;
  string transformer = transform;
}

// Also holds when either value is absent.
class OptionalTypesMatchWith<string summary, string lhsArg, string rhsArg, string transform,
                             string comparator = "std::equal_to<>()">
    : TypesMatchWith<summary, lhsArg, rhsArg, transform,
                     "!get" # snakeCaseToCamelCase<lhsArg>.ret # "() || !get" #
                     snakeCaseToCamelCase<rhsArg>.ret # "() || " # comparator>;

class RangedTypesMatchWith<string summary, string lhsArg, string rhsArg, string transform>
    : TypesMatchWith<summary, lhsArg, rhsArg, transform, "llvm::equal">;

class ShapedTypeMatchesElementCountAndTypes<string shapedArg, string elementsArg>
    : PredOpTrait<elementsArg # " has one value for each element of " # shapedArg # ", of its type",
                  And<[CPred<ElementCount<shapedArg>.result # " == static_cast<int64_t>($" #
                             elementsArg # ".getTypes().size())">,
                       CPred<"::llvm::all_of($" # elementsArg # ".getTypes(), " #
                             "[&](::mlir::Type t) { return t == " #
                             ElementType<shapedArg>.result # "; })">]>> {
  string shaped = shapedArg;
  string elements = elementsArg;
}

// Named values meet type constraints

class TypeIsPred<string name, Type type> : _On<"$" # name # ".getType()", type.predicate>;
class TypeIs<string name, Type type>
    : PredOpTrait<"the type of " # name # " is " # type.summary, TypeIsPred<name, type>>;

class ElementTypeIsPred<string name, Type type>
    : And<[_On<"$" # name # ".getType()", IsShapedTypePred>,
           _On<ElementType<name>.result, type.predicate>]>;
class ElementTypeIs<string name, Type type>
    : PredOpTrait<"the element type of " # name # " is " # type.summary,
                  ElementTypeIsPred<name, type>>;

class _TypesAre<list<string> names, list<Type> types>
    : And<!foreach(i, !range(names), TypeIsPred<names[i], types[i]>)> {
  assert !eq(!size(names), !size(types)),
         "expected one type for each of " # !interleave(names, ", ");
}

class InputMatchesTypes<list<string> inputArgs, list<Type> allowedTypes>
    : PredOpTrait<!interleave(inputArgs, ", ") # " have the required types",
                  _TypesAre<inputArgs, allowedTypes>> {
  list<string> inputArgList = inputArgs;
  list<Type> allowedTypeList = allowedTypes;
}

class InputAddressIsCombinationOf<list<string> inputArgs, list<list<Type>> allowedCombinations,
                                  string description = "">
    : PredOpTrait<!if(!empty(description),
                      !interleave(inputArgs, ", ") # " have types that go together", description),
                  Or<!foreach(types, allowedCombinations, _TypesAre<inputArgs, types>)>> {
  assert !not(!empty(allowedCombinations)), "expected at least one combination of types";
  list<string> inputArgList = inputArgs;
  list<list<Type>> allowedCombinationList = allowedCombinations;
}

// Operands and results by position. In these names, "op" is an operand and "Et" an element type.

class _HasValue<string kind, int i> : CPred<"$_op.getNum" # kind # "s() > " # i>;
class _IsShapedValue<string kind, int i>
    : _On<"$_op.get" # kind # "(" # i # ").getType()", IsShapedTypePred>;

class TCopVTEtIs<int idx, Type type>
    : And<[_HasValue<"Operand", idx>, _IsShapedValue<"Operand", idx>,
           _On<"getElementTypeOrSelf($_op.getOperand(" # idx # "))", type.predicate>]>;

class TCopVTEtIsSameAs<int i, int j>
    : And<[_HasValue<"Operand", !if(!gt(i, j), i, j)>, _IsShapedValue<"Operand", i>,
           _IsShapedValue<"Operand", j>,
           CPred<"::mlir::getElementTypeOrSelf($_op.getOperand(" # i # ")) == " #
                 "::mlir::getElementTypeOrSelf($_op.getOperand(" # j # "))">]>;

class TCopVTEtAreSameAt<list<int> indices>
    : AllMatchPred<!foreach(i, indices, "getElementTypeOrSelf($_op.getOperand(" # i # "))")>;

// Below, `i` is a result and `j` an operand.
class TCOpResIsShapedTypePred<int i, int j>
    : And<[_HasValue<"Result", i>, _HasValue<"Operand", j>, _IsShapedValue<"Result", i>,
           _IsShapedValue<"Operand", j>]>;

class TCresIsSameAsOpBase<int i, int j>
    : CPred<"$_op.getResult(" # i # ").getType() == $_op.getOperand(" # j # ").getType()">;

class TCresVTEtIsSameAsOpBase<int i, int j>
    : CPred<"getElementTypeOrSelf($_op.getResult(" # i # ")) == " #
            "getElementTypeOrSelf($_op.getOperand(" # j # "))">;

class TCresVTEtIsSameAsOp<int i, int j>
    : And<[TCOpResIsShapedTypePred<i, j>, TCresVTEtIsSameAsOpBase<i, j>]>;

class TCOpIsBroadcastableToRes<int opId, int resId>
    : And<[TCOpResIsShapedTypePred<resId, opId>,
           CPred<"::mlir::OpTrait::util::getBroadcastedType($_op.getOperand(" # opId #
                 ").getType(), $_op.getResult(" # resId # ").getType())">]>;

#endif
