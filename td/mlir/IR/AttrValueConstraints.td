// The part of CommonAttrConstraints.td about values, for ConfinedAttr and for rewrite rules.

def IsNullAttr : AttrConstraint<CPred<"!$_self">, "absent">;

class AllAttrOf<list<AttrConstraint> constraints>
    : AttrConstraint<And<!foreach(c, constraints, c.predicate)>,
                     !interleave(!foreach(c, constraints, c.summary), " and ")>;

// Constants. A rule can both match and build one.

class ConstantAttr<Attr attribute, string val>
    : AttrConstraint<CPred<"$_self == " # !subst("$0", val, attribute.constBuilderCall)>,
                     "equal to " # val> {
  Attr attr = attribute;
  string value = val;
}

class ConstantStrAttr<Attr attribute, string val> : ConstantAttr<attribute, "\"" # val # "\"">;
class ConstF32Attr<string val> : ConstantAttr<F32Attr, val>;

def ConstBoolAttrFalse : ConstantAttr<BoolAttr, "false">;
def ConstBoolAttrTrue : ConstantAttr<BoolAttr, "true">;
def ConstUnitAttr : ConstantAttr<UnitAttr, "true">;

// Integers

class _IntCompare<string relation, int n>
    : AttrConstraint<CPred<_integer # ".getInt() " # relation # " " # n>, relation # " " # n>;

class IntMinValue<int n> : _IntCompare<">=", n>;
class IntMaxValue<int n> : _IntCompare<"<=", n>;
class IntNEQValue<int n> : _IntCompare<"!=", n>;

class IntIsOneOf<list<int> values>
    : AttrConstraint<CPred<"::llvm::is_contained({" # !interleave(values, ", ") # "}, " #
                           !strconcat(_integer, ".getInt())")>,
                     "equal to " # !interleave(values, " or ")>;

def IntNonNegative
    : AttrConstraint<CPred<!strconcat("!", _integer, ".getValue().isNegative()")>, ">= 0">;
def IntPositive : AttrConstraint<CPred<_integer # ".getValue().isStrictlyPositive()">, "> 0">;
def IntPowerOf2
    : AttrConstraint<CPred<_integer # ".getValue().isPowerOf2()">, "equal to a power of two">;
def IntPositivePowerOf2 : AllAttrOf<[IntPositive, IntPowerOf2]>;

class IntValidAlignment<Attr attr> : ConfinedAttr<attr, [IntPositivePowerOf2]>;

// Lengths

class _Length<string kind, string relation, int n>
    : AttrConstraint<CPred<"::llvm::cast<::mlir::" # kind # ">($_self).size() " #
                           relation # " " # n>,
                     "with length " # relation # " " # n>;

class ArrayCount<int n> : _Length<"ArrayAttr", "==", n>;
class ArrayMinCount<int n> : _Length<"ArrayAttr", ">=", n>;
class ArrayMaxCount<int n> : _Length<"ArrayAttr", "<=", n>;
class DenseArrayCount<int n> : _Length<"DenseArrayAttr", "==", n>;
class DenseArrayMinCt<int n> : _Length<"DenseArrayAttr", ">=", n>;
class DenseArrayMaxCt<int n> : _Length<"DenseArrayAttr", "<=", n>;

// One element of an array of integers

class _NthElement<int index, list<string> bounds>
    : AttrConstraint<
          And<!listconcat([CPred<_array # ".size() > " # index>],
                          !foreach(bound, bounds,
                                   CPred<!strconcat("::llvm::cast<::mlir::IntegerAttr>(", _array) #
                                         "[" # index # "]).getInt() " # bound>))>,
          "with element " # index # " " # !interleave(bounds, " and ")>;

class IntArrayNthElemEq<int index, int value> : _NthElement<index, ["== " # value]>;
class IntArrayNthElemMinValue<int index, int min> : _NthElement<index, [">= " # min]>;
class IntArrayNthElemMaxValue<int index, int max> : _NthElement<index, ["<= " # max]>;
class IntArrayNthElemInRange<int index, int min, int max>
    : _NthElement<index, [">= " # min, "<= " # max]>;

// All elements of a dense array

class _EveryElement<DenseArrayAttrBase arrayType, string bound>
    : AttrConstraint<CPred<"::llvm::all_of(::llvm::cast<" # arrayType # ">($_self).asArrayRef(), " #
                           "[&](auto v) { return v " # bound # "; })">,
                     "with every element " # bound>;

class DenseArrayNonNegative<DenseArrayAttrBase arrayType> : _EveryElement<arrayType, ">= 0">;
class DenseArrayStrictlyPositive<DenseArrayAttrBase arrayType> : _EveryElement<arrayType, "> 0">;

class DenseArraySorted<DenseArrayAttrBase arrayType>
    : AttrConstraint<CPred<"llvm::is_sorted(::llvm::cast<" # arrayType # ">($_self).asArrayRef())">,
                     "that is sorted">;

class DenseArrayStrictlySorted<DenseArrayAttrBase arrayType>
    : AttrConstraint<And<[DenseArraySorted<arrayType>.predicate,
                          CPred<"[](" # arrayType.returnType # " a) { return std::adjacent_find(" #
                                "std::begin(a), std::end(a)) == std::end(a); }(::llvm::cast<" #
                                arrayType # ">($_self).asArrayRef())">]>,
                     "that is sorted and has no repeats">;
