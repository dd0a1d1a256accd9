// The part of CommonTypeConstraints.td about vectors. A vector's length is its number of elements.

defvar _vector = "::llvm::cast<::mlir::VectorType>($_self)";
defvar _vectorRank = _vector # ".getRank()";
defvar _vectorLength = _vector # ".getNumElements()";
defvar _vectorHasDims = CPred<_vectorRank # " > 0">;

// Kinds of vector

def IsVectorOfAnyRankTypePred : _Isa<"::mlir::VectorType">;
def IsFixedVectorOfAnyRankTypePred : _Isa<"::mlir::FixedVectorType">;
def IsVectorTypeWithAnyDimScalablePred : _Isa<"::mlir::ScalableVectorType">;
def IsVectorOfNonZeroRankTypePred : And<[IsVectorOfAnyRankTypePred, _vectorHasDims]>;
def IsFixedVectorOfNonZeroRankTypePred : And<[IsFixedVectorOfAnyRankTypePred, _vectorHasDims]>;
def IsVectorTypeWithAllDimsScalablePred
    : And<[IsVectorOfNonZeroRankTypePred, CPred<_vector # ".allDimsScalable()">]>;
def IsVectorTypeWithOnlyTrailingDimScalablePred
    : And<[IsVectorOfAnyRankTypePred, _vectorHasDims, CPred<_vector # ".getScalableDims().back()">,
           CPred<!strconcat("!llvm::is_contained(", _vector,
                            ".getScalableDims().drop_back(), true)")>]>;

// By element type

class _VectorOf<list<Type> elements, Pred kind, string descr>
    : ShapedContainerType<elements, kind, descr, "::mlir::VectorType">;

class VectorOfAnyRankOf<list<Type> allowedTypes>
    : _VectorOf<allowedTypes, IsVectorOfAnyRankTypePred, "vector">;
class VectorOfNonZeroRankOf<list<Type> allowedTypes>
    : _VectorOf<allowedTypes, IsVectorOfNonZeroRankTypePred, "vector (rank 1 or more)">;
class FixedVectorOfAnyRank<list<Type> allowedTypes>
    : _VectorOf<allowedTypes, IsFixedVectorOfAnyRankTypePred, "fixed vector">;
class FixedVectorOfNonZeroRankOf<list<Type> allowedTypes>
    : _VectorOf<allowedTypes, IsFixedVectorOfNonZeroRankTypePred, "fixed vector (rank 1 or more)">;
class ScalableVectorOfAnyRank<list<Type> allowedTypes>
    : _VectorOf<allowedTypes, IsVectorTypeWithAnyDimScalablePred, "scalable vector">;
class VectorWithTrailingDimScalableOf<list<Type> allowedTypes>
    : _VectorOf<allowedTypes, IsVectorTypeWithOnlyTrailingDimScalablePred,
                "vector (scalable in the last dimension alone)">;

def AnyVectorOfAnyRank : VectorOfAnyRankOf<[AnyType]>;
def AnyVectorOfNonZeroRank : VectorOfNonZeroRankOf<[AnyType]>;
def AnyFixedVectorOfAnyRank : FixedVectorOfAnyRank<[AnyType]>;
def AnyFixedVectorOfNonZeroRank : FixedVectorOfNonZeroRankOf<[AnyType]>;
def AnyScalableVectorOfAnyRank : ScalableVectorOfAnyRank<[AnyType]>;

// By shape. These summaries are made to follow another one.

class IsVectorOfRankPred<list<int> allowedRanks>
    : And<[IsVectorOfNonZeroRankTypePred, _OneOf<_vectorRank, allowedRanks>]>;
class IsFixedVectorOfRankPred<list<int> allowedRanks>
    : And<[IsFixedVectorOfAnyRankTypePred, _OneOf<_vectorRank, allowedRanks>]>;
class IsScalableVectorOfRankPred<list<int> allowedRanks>
    : And<[IsVectorTypeWithAnyDimScalablePred, _OneOf<_vectorRank, allowedRanks>]>;
class IsVectorOfLengthPred<list<int> allowedLengths>
    : And<[IsVectorOfNonZeroRankTypePred, _OneOf<_vectorLength, allowedLengths>]>;
class IsFixedVectorOfLengthPred<list<int> allowedLengths>
    : And<[IsFixedVectorOfAnyRankTypePred, _OneOf<_vectorLength, allowedLengths>]>;
class IsScalableVectorOfLengthPred<list<int> allowedLengths>
    : And<[IsVectorTypeWithAnyDimScalablePred, _OneOf<_vectorLength, allowedLengths>]>;
class IsVectorOfMinLengthPred<int minLength>
    : And<[IsVectorOfNonZeroRankTypePred, CPred<_vectorLength # " >= " # minLength>]>;
class IsVectorOfMaxLengthPred<int maxLength>
    : And<[IsVectorOfNonZeroRankTypePred, CPred<_vectorLength # " <= " # maxLength>]>;
class IsVectorOfShape<list<int> shape>
    : CPred<_vector # ".getShape() == ::llvm::ArrayRef<int64_t>({" #
            !interleave(shape, ", ") # "})">;

class _VectorWith<Pred pred, string measure, list<int> values>
    : Type<pred, " with " # measure # " " # !interleave(values, " or "), "::mlir::VectorType">;

class VectorOfRank<list<int> allowedRanks>
    : _VectorWith<IsVectorOfRankPred<allowedRanks>, "rank", allowedRanks>;
class FixedVectorOfRank<list<int> allowedRanks>
    : _VectorWith<IsFixedVectorOfRankPred<allowedRanks>, "rank", allowedRanks>;
class ScalableVectorOfRank<list<int> allowedRanks>
    : _VectorWith<IsScalableVectorOfRankPred<allowedRanks>, "rank", allowedRanks>;
class VectorOfLength<list<int> allowedLengths>
    : _VectorWith<IsVectorOfLengthPred<allowedLengths>, "length", allowedLengths>;
class FixedVectorOfLength<list<int> allowedLengths>
    : _VectorWith<IsFixedVectorOfLengthPred<allowedLengths>, "length", allowedLengths>;
class ScalableVectorOfLength<list<int> allowedLengths>
    : _VectorWith<IsScalableVectorOfLengthPred<allowedLengths>, "length", allowedLengths>;
class VectorOfMinLength<int minLength>
    : _VectorWith<IsVectorOfMinLengthPred<minLength>, "length at least", [minLength]>;
class VectorOfMaxLength<int maxLength>
    : _VectorWith<IsVectorOfMaxLengthPred<maxLength>, "length at most", [maxLength]>;

// By both

class _VectorAllOf<list<Type> parts>
    : AllOfType<parts, !interleave(!foreach(part, parts, part.summary), ""), "::mlir::VectorType">;

class VectorOfRankAndType<list<int> allowedRanks, list<Type> allowedTypes>
    : _VectorAllOf<[VectorOfNonZeroRankOf<allowedTypes>, VectorOfRank<allowedRanks>]>;
class FixedVectorOfRankAndType<list<int> allowedRanks, list<Type> allowedTypes>
    : _VectorAllOf<[FixedVectorOfAnyRank<allowedTypes>, VectorOfRank<allowedRanks>]>;
class VectorOfLengthAndType<list<int> allowedLengths, list<Type> allowedTypes>
    : _VectorAllOf<[VectorOfNonZeroRankOf<allowedTypes>, VectorOfLength<allowedLengths>]>;
class FixedVectorOfLengthAndType<list<int> allowedLengths, list<Type> allowedTypes>
    : _VectorAllOf<[FixedVectorOfAnyRank<allowedTypes>, FixedVectorOfLength<allowedLengths>]>;
class ScalableVectorOfLengthAndType<list<int> allowedLengths, list<Type> allowedTypes>
    : _VectorAllOf<[ScalableVectorOfAnyRank<allowedTypes>, ScalableVectorOfLength<allowedLengths>]>;
class VectorOfMinMaxLengthAndType<int minLength, int maxLength, list<Type> allowedTypes>
    : _VectorAllOf<[VectorOfNonZeroRankOf<allowedTypes>, VectorOfMinLength<minLength>,
                    VectorOfMaxLength<maxLength>]>;
class ScalableVectorOfRankAndLengthAndType<list<int> allowedRanks, list<int> allowedLengths,
                                           list<Type> allowedTypes>
    : _VectorAllOf<[ScalableVectorOfAnyRank<allowedTypes>, ScalableVectorOfRank<allowedRanks>,
                    ScalableVectorOfLength<allowedLengths>]>;
class VectorWithTrailingDimScalableOfSizeAndType<list<int> allowedTrailingSizes,
                                                 list<Type> allowedTypes>
    : _VectorAllOf<[VectorWithTrailingDimScalableOf<allowedTypes>,
                    ShapedTypeWithNthDimOfSize<-1, allowedTrailingSizes>]>;

class FixedVectorOfShapeAndType<list<int> shape, Type elType>
    : _VectorOf<[elType], And<[IsFixedVectorOfAnyRankTypePred, IsVectorOfShape<shape>]>,
                !interleave(shape, "x") # " vector">,
      BuildableType<"::mlir::VectorType::get({" # !interleave(shape, ", ") # "}, " #
                    elType.builderCall # ")">;
