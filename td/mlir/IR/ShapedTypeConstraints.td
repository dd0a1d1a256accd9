// The part of CommonTypeConstraints.td about tensors, memrefs and shaped types in general.

// Right of a `#`, TableGen takes a global's name for text, so such joins use !strconcat.
defvar _shaped = "::llvm::cast<::mlir::ShapedType>($_self)";

// `expression` equals one of `values`.
class _OneOf<string expression, list<int> values>
    : Or<!foreach(value, values, CPred<expression # " == " # value>)>;

def IsShapedTypePred : _Isa<"::mlir::ShapedType">;
def IsTensorTypePred : _Isa<"::mlir::TensorType">;
def IsRankedTensorTypePred : _Isa<"::mlir::RankedTensorType">;
def IsUnrankedTensorTypePred : _Isa<"::mlir::UnrankedTensorType">;
def IsBaseMemRefTypePred : _Isa<"::mlir::BaseMemRefType">;
def IsMemRefTypePred : _Isa<"::mlir::MemRefType">;
def IsUnrankedMemRefTypePred : _Isa<"::mlir::UnrankedMemRefType">;
def IsTensorOrMemRefTypePred : Or<[IsTensorTypePred, IsMemRefTypePred]>;

// These take for granted that the type is shaped, or a memref.
def HasRankPred : CPred<_shaped # ".hasRank()">;
def HasStaticShapePred : CPred<_shaped # ".hasStaticShape()">;
def HasStridesPred : CPred<"::llvm::cast<::mlir::MemRefType>($_self).isStrided()">;

class HasAnyRankOfPred<list<int> ranks> : And<[HasRankPred, _OneOf<_shaped # ".getRank()", ranks>]>;
class HasRankGreaterOrEqualPred<int rank>
    : And<[HasRankPred, CPred<_shaped # ".getRank() >= " # rank>]>;

// The least rank that has dimension `value`. Negative dimensions count from the end.
class NormalizeIndex<int value> { int ret = !if(!ge(value, 0), !add(value, 1), !sub(0, value)); }

class IsNthDimSizeIsOneOfPred<int n, list<int> allowedSizes>
    : And<[CPred<_shaped # ".getRank() >= " # NormalizeIndex<n>.ret>,
           CPred<"::llvm::is_contained(::llvm::ArrayRef<int64_t>({" #
                 !interleave(allowedSizes, ", ") # !strconcat("}), ", _shaped, ".getDimSize(") #
                 !if(!lt(n, 0), _shaped # ".getRank() + ", "") # n # "))">]>;

class ShapedTypeWithNthDimOfSize<int n, list<int> allowedSizes>
    : Type<IsNthDimSizeIsOneOfPred<n, allowedSizes>,
           " whose dimension " # n # " is " # !interleave(allowedSizes, " or "),
           "::mlir::ShapedType">;

class ShapedContainerType<list<Type> allowedTypes, Pred containerPred, string descr,
                          string cppType = "::mlir::Type">
    : Type<And<[containerPred,
                Concat<"[](::mlir::Type elementType) { return ",
                       _On<"elementType", Or<!foreach(t, allowedTypes, t.predicate)>>,
                       !strconcat("; }(", _shaped, ".getElementType())")>]>,
           descr # " of " # !interleave(!foreach(t, allowedTypes, t.summary), " or "), cppType>;

def AnyShaped
    : ShapedContainerType<[AnyType], IsShapedTypePred, "shaped type", "::mlir::ShapedType">;

class TensorOrMemRef<list<Type> allowedTypes>
    : ShapedContainerType<allowedTypes, IsTensorOrMemRefTypePred, "tensor or memref",
                          "::mlir::ShapedType">;

class _ShapedOf<string cppClass, Pred kind, list<Type> elements, list<Pred> preds, string summary>
    : ShapedContainerType<elements, And<!listconcat([kind], preds)>, summary, cppClass>;

// Tensors

class TensorOf<list<Type> allowedTypes, list<Pred> preds = [], string summary = "tensor">
    : _ShapedOf<"::mlir::TensorType", IsTensorTypePred, allowedTypes, preds, summary>;
class RankedTensorOf<list<Type> allowedTypes, list<Pred> preds = [],
                     string summary = "ranked tensor">
    : _ShapedOf<"::mlir::RankedTensorType", IsRankedTensorTypePred, allowedTypes, preds, summary>;
class UnrankedTensorOf<list<Type> allowedTypes, list<Pred> preds = [],
                       string summary = "unranked tensor">
    : _ShapedOf<"::mlir::UnrankedTensorType", IsUnrankedTensorTypePred, allowedTypes, preds,
                summary>;

class Non0RankedTensorOf<list<Type> allowedTypes>
    : TensorOf<allowedTypes, [HasRankGreaterOrEqualPred<1>], "tensor (rank 1 or more)">;
class StaticShapeTensorOf<list<Type> allowedTypes>
    : RankedTensorOf<allowedTypes, [HasStaticShapePred], "static tensor">;
class TensorRankOf<list<Type> allowedTypes, list<int> ranks>
    : RankedTensorOf<allowedTypes, [HasAnyRankOfPred<ranks>],
                     "rank " # !interleave(ranks, " or ") # " tensor">;

class 0DTensorOf<list<Type> allowedTypes> : TensorRankOf<allowedTypes, [0]>;
class 1DTensorOf<list<Type> allowedTypes> : TensorRankOf<allowedTypes, [1]>;
class 2DTensorOf<list<Type> allowedTypes> : TensorRankOf<allowedTypes, [2]>;
class 3DTensorOf<list<Type> allowedTypes> : TensorRankOf<allowedTypes, [3]>;
class 4DTensorOf<list<Type> allowedTypes> : TensorRankOf<allowedTypes, [4]>;

def AnyTensor : TensorOf<[AnyType]>;
def AnyRankedTensor : RankedTensorOf<[AnyType]>;
def AnyUnrankedTensor : UnrankedTensorOf<[AnyType]>;
def AnyNon0RankedTensor : Non0RankedTensorOf<[AnyType]>;
def AnyStaticShapeTensor : StaticShapeTensorOf<[AnyType]>;
def AnyNon0RankedOrUnrankedTensor
    : AnyTypeOf<[AnyUnrankedTensor, AnyNon0RankedTensor], "tensor that is not of rank 0",
                "::mlir::TensorType">;

// Memrefs

class MemRefOf<list<Type> allowedTypes>
    : ShapedContainerType<allowedTypes, IsMemRefTypePred, "memref", "::mlir::MemRefType">;
class UnrankedMemRefOf<list<Type> allowedTypes>
    : ShapedContainerType<allowedTypes, IsUnrankedMemRefTypePred, "unranked memref",
                          "::mlir::UnrankedMemRefType">;
class RankedOrUnrankedMemRefOf<list<Type> allowedTypes, list<Pred> preds = [],
                               string summary = "memref (ranked or not)">
    : _ShapedOf<"::mlir::BaseMemRefType", IsBaseMemRefTypePred, allowedTypes, preds, summary>;

class _MemRefWith<list<Type> elements, Pred pred, string phrase>
    : ConfinedType<MemRefOf<elements>, [pred], MemRefOf<elements>.summary # " with " # phrase>;

class Non0RankedMemRefOf<list<Type> allowedTypes>
    : _MemRefWith<allowedTypes, HasRankGreaterOrEqualPred<1>, "rank 1 or more">;
class StaticShapeMemRefOf<list<Type> allowedTypes>
    : _MemRefWith<allowedTypes, HasStaticShapePred, "a static shape">;
class StridedMemRefOf<list<Type> allowedTypes>
    : _MemRefWith<allowedTypes, HasStridesPred, "a strided layout">;
class MemRefRankOf<list<Type> allowedTypes, list<int> ranks>
    : _MemRefWith<allowedTypes, HasAnyRankOfPred<ranks>, "rank " # !interleave(ranks, " or ")>;

// Despite its name this leaves the layout free, as MLIR does.
class StridedMemRefRankOf<list<Type> allowedTypes, list<int> ranks>
    : MemRefRankOf<allowedTypes, ranks>;

def AnyMemRef : MemRefOf<[AnyType]>;
def AnyUnrankedMemRef : UnrankedMemRefOf<[AnyType]>;
def AnyRankedOrUnrankedMemRef : RankedOrUnrankedMemRefOf<[AnyType]>;
def AnyNon0RankedMemRef : Non0RankedMemRefOf<[AnyType]>;
def AnyNon0RankedOrUnrankedMemRef : AnyTypeOf<[AnyUnrankedMemRef, AnyNon0RankedMemRef]>;
def AnyStaticShapeMemRef : StaticShapeMemRefOf<[AnyType]>;
def AnyStridedMemRef : StridedMemRefOf<[AnyType]>;

class AnyStridedMemRefOfRank<int rank>
    : AllOfType<[AnyStridedMemRef, MemRefRankOf<[AnyType], [rank]>],
                AnyStridedMemRef.summary # " and rank " # rank>;

// I1Tensor to F64Tensor and I1MemRef to F64MemRef.
foreach element = ["I1", "I8", "I16", "I32", "I64", "BF16", "F16", "F32", "F64"] in {
  def element # "Tensor" : TensorOf<[!cast<Type>(element)]>;
  def element # "MemRef" : MemRefOf<[!cast<Type>(element)]>;
}
def IndexTensor : TensorOf<[Index]>;
