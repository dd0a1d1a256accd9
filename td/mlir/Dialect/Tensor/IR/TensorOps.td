// The ops of the tensor dialect.

#ifndef TENSOR_OPS
#define TENSOR_OPS

include "mlir/Dialect/Tensor/IR/TensorBase.td"
include "mlir/IR/OpAsmInterface.td"
include "mlir/Interfaces/CastInterfaces.td"
include "mlir/Interfaces/ControlFlowInterfaces.td"
include "mlir/Interfaces/DestinationStyleOpInterface.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/ParallelCombiningOpInterface.td"
include "mlir/Interfaces/ShapedOpInterfaces.td"
include "mlir/Interfaces/SideEffectInterfaces.td"
include "mlir/Interfaces/ViewLikeInterface.td"

class Tensor_Op<string mnemonic, list<Trait> traits = []> : Op<Tensor_Dialect, mnemonic, traits>;

// An op whose result prints with a name, such as %cast.
class Tensor_NamedOp<string mnemonic, list<Trait> traits>
    : Tensor_Op<mnemonic, traits # [CHook<"asm", "cn_tensor_asm">]>;

class Tensor_IsElementOf<string element, string tensor>
    : TypesMatchWith<"'" # element # "' has the element type of '" # tensor # "'", tensor, element,
                     "::llvm::cast<TensorType>($_self).getElementType()">;

defvar Tensor_UpdatesDest = [
  CHook<"destination_style", "cn_tensor_destination_style">,
  TypesMatchWith<"the result has the type of 'dest'", "dest", "result", "$_self">,
];

// Making tensors

defvar Tensor_TakesSizes = CHook<"verify", "cn_tensor_verify_dynamic_sizes">;
defvar Tensor_AbsorbsConstantSizes = CHook<"canonicalize", "cn_tensor_make_sizes_static">;
defvar Tensor_ComputesElements = [
  SingleBlockImplicitTerminator<"mlir::tensor::YieldOp">,
  CHook<"verify_regions", "cn_tensor_verify_element_region">,
];

def Tensor_EmptyOp : Tensor_Op<"empty", [Pure, Tensor_TakesSizes, Tensor_AbsorbsConstantSizes]> {
  let summary = "A tensor with a shape but unspecified contents";
  let arguments = (ins Variadic<Index>:$dynamicSizes);
  let results = (outs AnyRankedTensor:$result);
  let assemblyFormat = "`(` $dynamicSizes `)` attr-dict `:` type($result)";
}

def Tensor_FromElementsOp : Tensor_NamedOp<"from_elements", [
    Pure,
    TypesMatchWith<"there is an operand for each element of the result", "result", "elements",
                   "SmallVector<Type, 2>(::llvm::cast<RankedTensorType>($_self).getNumElements(), "
                   "::llvm::cast<RankedTensorType>($_self).getElementType())">]> {
  let summary = "A tensor of the operands, in row-major order";
  let arguments = (ins Variadic<AnyType>:$elements);
  let results = (outs AnyStaticShapeTensor:$result);
  let assemblyFormat = "$elements attr-dict `:` type($result)";
  let hasFolder = 1;
}

def Tensor_SplatOp
    : Tensor_NamedOp<"splat", [Pure, Tensor_TakesSizes, Tensor_IsElementOf<"input", "aggregate">]> {
  let summary = "A tensor with one value everywhere";
  let arguments = (ins AnyType:$input, Variadic<Index>:$dynamicSizes);
  let results = (outs AnyRankedTensor:$aggregate);
  let assemblyFormat = "$input (`[` $dynamicSizes^ `]`)? attr-dict `:` type($aggregate)";
  let hasFolder = 1;
}

def Tensor_GenerateOp : Tensor_NamedOp<"generate", Tensor_ComputesElements # [
    RecursiveMemoryEffects, Tensor_TakesSizes, Tensor_AbsorbsConstantSizes]> {
  let summary = "A tensor whose elements a region computes from their indices";
  let arguments = (ins Variadic<Index>:$dynamicExtents);
  let results = (outs AnyRankedTensor:$result);
  let regions = (region SizedRegion<1>:$body);
  let assemblyFormat = "$dynamicExtents $body attr-dict `:` type($result)";
}

def Tensor_ConcatOp : Tensor_NamedOp<"concat", [Pure]> {
  let summary = "Joins tensors along one dimension";
  let arguments = (ins I64Attr:$dim, Variadic<AnyRankedTensor>:$inputs);
  let results = (outs AnyRankedTensor:$result);
  let assemblyFormat =
      "`dim` `(` $dim `)` $inputs attr-dict `:` functional-type(operands, results)";
  let hasVerifier = 1;
  let hasFolder = 1;
  let hasCanonicalizer = 1;
}

def Tensor_PadOp
    : Tensor_NamedOp<"pad", Tensor_ComputesElements # [AttrSizedOperandSegments, Pure]> {
  let summary = "Adds elements, which a region computes, before and after each dimension";
  let description = "With `nofold` the op stays even where it adds nothing.";
  let arguments = (ins AnyRankedTensor:$source, Variadic<Index>:$low, Variadic<Index>:$high,
                       DenseI64ArrayAttr:$static_low, DenseI64ArrayAttr:$static_high,
                       UnitAttr:$nofold);
  let results = (outs AnyRankedTensor:$result);
  let regions = (region SizedRegion<1>:$region);
  let assemblyFormat = [{
    $source (`nofold` $nofold^)?
    `low` `` custom<DynamicIndexList>($low, $static_low)
    `high` `` custom<DynamicIndexList>($high, $static_high)
    $region attr-dict `:` type($source) `to` type($result)
  }];
  let hasVerifier = 1;
  let hasFolder = 1;
  let hasCanonicalizer = 1;
}

def Tensor_YieldOp : Tensor_Op<"yield", [
    Pure, ReturnLike, Terminator,
    ParentOneOf<["::mlir::tensor::GenerateOp", "::mlir::tensor::PadOp"]>]> {
  let summary = "The element that a region computes";
  let arguments = (ins AnyType:$value);
  let assemblyFormat = "$value attr-dict `:` type($value)";
}

// Types and shapes

def Tensor_CastOp : Tensor_NamedOp<"cast", [Pure, DeclareOpInterfaceMethods<CastOpInterface>]> {
  let summary = "The same tensor, under a type that says more or less about its shape";
  let arguments = (ins AnyTensor:$source);
  let results = (outs AnyTensor:$dest);
  let assemblyFormat = "$source attr-dict `:` type($source) `to` type($dest)";
  let hasCanonicalizer = 1;
}

def Tensor_BitcastOp : Tensor_Op<"bitcast", [Pure, DeclareOpInterfaceMethods<CastOpInterface>]> {
  let summary = "The same bits, as elements of another type of equal width";
  defvar numbers = TensorOf<[AnySignlessInteger, AnyUnsignedInteger, AnySignedInteger, AnyFloat]>;
  let arguments = (ins numbers:$source);
  let results = (outs numbers:$dest);
  let assemblyFormat = "$source attr-dict `:` type($source) `to` type($dest)";
  let hasCanonicalizer = 1;
}

def Tensor_DimOp : Tensor_NamedOp<"dim", [
    NoMemoryEffect, DeclareOpInterfaceMethods<ConditionallySpeculatable>, ShapedDimOpInterface]> {
  let summary = "The size of one dimension";
  let description = "The behaviour is undefined if the tensor has no such dimension.";
  let arguments = (ins AnyNon0RankedOrUnrankedTensor:$source, Index:$index);
  let results = (outs Index:$result);
  let assemblyFormat = "attr-dict $source `,` $index `:` type($source)";
  let hasFolder = 1;
  let hasCanonicalizer = 1;
}

def Tensor_RankOp : Tensor_NamedOp<"rank", [Pure]> {
  let summary = "The number of dimensions";
  let arguments = (ins AnyTensor:$tensor);
  let results = (outs Index);
  let assemblyFormat = "$tensor attr-dict `:` type($tensor)";
  let hasFolder = 1;
}

def Tensor_ReshapeOp : Tensor_NamedOp<"reshape", [Pure]> {
  let summary = "The same elements, in the shape that another tensor lists";
  let arguments = (ins AnyTensor:$source, TensorRankOf<[AnySignlessInteger, Index], [1]>:$shape);
  let results = (outs AnyTensor:$result);
  let assemblyFormat = "$source `(` $shape `)` attr-dict `:` functional-type(operands, results)";
  let hasVerifier = 1;
  let hasFolder = 1;
}

class Tensor_ReassociativeReshapeOp<string mnemonic, list<Trait> traits = []>
    : Tensor_NamedOp<mnemonic, traits # [Pure, CHook<"fold", "cn_tensor_regroup_fold">]> {
  let results = (outs AnyTensor:$result);
  let hasVerifier = 1;
  let hasCanonicalizer = 1;
}

def Tensor_ExpandShapeOp : Tensor_ReassociativeReshapeOp<"expand_shape"> {
  let summary = "Splits each dimension into a group of consecutive ones";
  let arguments = (ins AnyTensor:$src, IndexListArrayAttr:$reassociation,
                       Variadic<Index>:$output_shape, DenseI64ArrayAttr:$static_output_shape);
  let assemblyFormat = [{
    $src $reassociation `output_shape` custom<DynamicIndexList>($output_shape, $static_output_shape)
    attr-dict `:` type($src) `into` type($result)
  }];
}

def Tensor_CollapseShapeOp : Tensor_ReassociativeReshapeOp<"collapse_shape"> {
  let summary = "Merges each group of consecutive dimensions into one";
  let arguments = (ins AnyTensor:$src, IndexListArrayAttr:$reassociation);
  let assemblyFormat = "$src $reassociation attr-dict `:` type($src) `into` type($result)";
}

// Elements

def Tensor_ExtractOp : Tensor_NamedOp<"extract", [Pure, Tensor_IsElementOf<"result", "tensor">]> {
  let summary = "One element";
  let arguments = (ins AnyRankedTensor:$tensor, Variadic<Index>:$indices);
  let results = (outs AnyType:$result);
  let assemblyFormat = "$tensor `[` $indices `]` attr-dict `:` type($tensor)";
  let hasVerifier = 1;
  let hasFolder = 1;
  let hasCanonicalizer = 1;
}

def Tensor_InsertOp
    : Tensor_NamedOp<"insert", Tensor_UpdatesDest # [Pure, Tensor_IsElementOf<"scalar", "dest">]> {
  let summary = "A copy of a tensor with one element replaced";
  let arguments = (ins AnyType:$scalar, AnyRankedTensor:$dest, Variadic<Index>:$indices);
  let results = (outs AnyRankedTensor:$result);
  let assemblyFormat = "$scalar `into` $dest `[` $indices `]` attr-dict `:` type($dest)";
  let hasVerifier = 1;
  let hasFolder = 1;
}

def Tensor_GatherOp : Tensor_NamedOp<"gather", [Pure]> {
  let summary = "The elements or slices at a tensor of coordinates";
  let description = [{
    The last dimension of `indices` holds a coordinate for each of `gather_dims`. The result has the
    other dimensions of `indices`, then those of `source` with the gathered ones of size 1 or left
    out. `unique` promises that no coordinates repeat.
  }];
  let arguments = (ins AnyRankedTensor:$source,
                       RankedTensorOf<[AnySignlessIntegerOrIndex]>:$indices,
                       DenseI64ArrayAttr:$gather_dims, UnitAttr:$unique);
  let results = (outs AnyRankedTensor:$result);
  let assemblyFormat = [{
    $source `[` $indices `]` `gather_dims` `(` $gather_dims `)` (`unique` $unique^)?
    attr-dict `:` functional-type(operands, results)
  }];
  let hasVerifier = 1;
  let hasFolder = 1;
}

def Tensor_ScatterOp : Tensor_NamedOp<"scatter", [Pure]> {
  let summary = "A copy of a tensor with the elements or slices at some coordinates replaced";
  let description = "The inverse of `tensor.gather`. The coordinates must be `unique`.";
  let arguments = (ins AnyRankedTensor:$source, AnyRankedTensor:$dest,
                       RankedTensorOf<[AnySignlessIntegerOrIndex]>:$indices,
                       DenseI64ArrayAttr:$scatter_dims, UnitAttr:$unique);
  let results = (outs AnyRankedTensor:$result);
  let assemblyFormat = [{
    $source `into` $dest `[` $indices `]` `scatter_dims` `(` $scatter_dims `)` (`unique` $unique^)?
    attr-dict `:` functional-type(operands, results)
  }];
  let hasVerifier = 1;
}

// Slices. The type of a slice may leave out dimensions of size 1.

defvar Tensor_PureSlice =
    [Pure, CHook<"asm", "cn_tensor_asm">, CHook<"verify", "cn_tensor_verify_slice">];

class Tensor_OpWithOffsetSizesAndStrides<string mnemonic, list<Trait> traits = []>
    : Tensor_Op<mnemonic, traits # [AttrSizedOperandSegments, OffsetSizeAndStrideOpInterface]> {
  dag sliceArguments = (ins Variadic<Index>:$offsets, Variadic<Index>:$sizes,
                            Variadic<Index>:$strides, DenseI64ArrayAttr:$static_offsets,
                            DenseI64ArrayAttr:$static_sizes, DenseI64ArrayAttr:$static_strides);
  string sliceFormat = [{
    `` custom<DynamicIndexList>($offsets, $static_offsets)
    custom<DynamicIndexList>($sizes, $static_sizes)
    custom<DynamicIndexList>($strides, $static_strides) attr-dict `:` type($source)
  }];
  let hasCanonicalizer = 1;
}

def Tensor_ExtractSliceOp
    : Tensor_OpWithOffsetSizesAndStrides<"extract_slice", Tensor_PureSlice> {
  let summary = "A strided part of a tensor";
  let arguments = !con((ins AnyRankedTensor:$source), sliceArguments);
  let results = (outs AnyRankedTensor:$result);
  let assemblyFormat = "$source" # sliceFormat # "`to` type($result)";
  let hasFolder = 1;
}

class Tensor_InsertionOp<string mnemonic, list<Trait> traits>
    : Tensor_OpWithOffsetSizesAndStrides<mnemonic, traits> {
  let arguments = !con((ins AnyRankedTensor:$source, AnyRankedTensor:$dest), sliceArguments);
  let assemblyFormat = "$source `into` $dest" # sliceFormat # "`into` type($dest)";
}

def Tensor_InsertSliceOp
    : Tensor_InsertionOp<"insert_slice", Tensor_UpdatesDest # Tensor_PureSlice> {
  let summary = "A copy of a tensor with a strided part replaced";
  let results = (outs AnyRankedTensor:$result);
  let hasFolder = 1;
}

def Tensor_ParallelInsertSliceOp
    : Tensor_InsertionOp<"parallel_insert_slice", [ParallelCombiningOpInterface]> {
  let summary = "The part of a shared tensor that one parallel iteration writes";
  let hasVerifier = 1;
}

#endif
