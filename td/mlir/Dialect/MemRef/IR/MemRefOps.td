// The ops of the memref dialect.

#ifndef MEMREF_OPS
#define MEMREF_OPS

include "mlir/Dialect/Arith/IR/ArithBase.td"
include "mlir/Dialect/MemRef/IR/MemRefBase.td"
include "mlir/IR/OpAsmInterface.td"
include "mlir/IR/SymbolInterfaces.td"
include "mlir/Interfaces/AlignmentAttrInterface.td"
include "mlir/Interfaces/CastInterfaces.td"
include "mlir/Interfaces/ControlFlowInterfaces.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/ShapedOpInterfaces.td"
include "mlir/Interfaces/SideEffectInterfaces.td"
include "mlir/Interfaces/ViewLikeInterface.td"

def MemRefTypeAttr : TypeAttrBase<"::mlir::MemRefType", "memref type attribute">;

class MemRef_Op<string mnemonic, list<Trait> traits = []> : Op<MemRef_Dialect, mnemonic, traits>;

class MemRef_HasElementType<string name> : TypesMatchWith<
    "'" # name # "' has the element type of 'memref'", "memref", name,
    "::llvm::cast<MemRefType>($_self).getElementType()">;

defvar MemRef_Alignment = OptionalAttr<IntValidAlignment<I64Attr>>;
defvar MemRef_Named = DeclareOpInterfaceMethods<OpAsmOpInterface>;
defvar MemRef_View = [Pure, ViewLikeOpInterface, MemRef_Named];
defvar MemRef_SeesThroughCasts = CHook<"fold", "cn_memref_fold_operand_casts">;

// Allocation

class AllocLikeOp<string mnemonic, Resource resource, list<Trait> traits = []>
    : MemRef_Op<mnemonic, traits # [AttrSizedOperandSegments, AlignmentAttrOpInterface,
                                    CHook<"patterns", "cn_memref_allocation_patterns">]> {
  let arguments = (ins Variadic<Index>:$dynamicSizes, Variadic<Index>:$symbolOperands,
                       MemRef_Alignment:$alignment);
  let results = (outs Res<AnyMemRef, "", [MemAlloc<resource, 0, FullEffect>]>:$memref);
  let assemblyFormat = [{
    `(` $dynamicSizes `)` (`` `[` $symbolOperands^ `]`)? attr-dict `:` type($memref)
  }];
  let hasVerifier = 1;
}

def MemRef_AllocOp : AllocLikeOp<"alloc", DefaultResource, [MemRef_Named]> {
  let summary = "A new buffer on the heap";
}

def MemRef_AllocaOp : AllocLikeOp<"alloca", AutomaticAllocationScopeResource, [MemRef_Named]> {
  let summary = "A new buffer that lasts until the enclosing allocation scope ends";
}

def MemRef_ReallocOp : MemRef_Op<"realloc", [AlignmentAttrOpInterface]> {
  let summary = "Frees a buffer and gives one of another size that starts with its elements";
  let arguments = (ins Arg<MemRefRankOf<[AnyType], [1]>, "", [MemFreeAt<0, FullEffect>]>:$source,
                       Optional<Index>:$dynamicResultSize, MemRef_Alignment:$alignment);
  let results =
      (outs Res<MemRefRankOf<[AnyType], [1]>, "", [MemAlloc<DefaultResource, 1, FullEffect>]>);
  let assemblyFormat = [{
    $source (`(` $dynamicResultSize^ `)`)? attr-dict `:` type($source) `to` type(results)
  }];
  let hasCanonicalizer = 1;
  let hasVerifier = 1;
}

def MemRef_DeallocOp : MemRef_Op<"dealloc", [MemRefsNormalizable, MemRef_SeesThroughCasts]> {
  let summary = "Frees a buffer on the heap";
  let arguments = (ins Arg<AnyRankedOrUnrankedMemRef, "", [MemFreeAt<0, FullEffect>]>:$memref);
  let assemblyFormat = "$memref attr-dict `:` type($memref)";
}

def MemRef_AllocaScopeOp : MemRef_Op<"alloca_scope", [
    AutomaticAllocationScope, DeclareOpInterfaceMethods<RegionBranchOpInterface>,
    SingleBlockImplicitTerminator<"AllocaScopeReturnOp">, RecursiveMemoryEffects,
    NoRegionArguments]> {
  let summary = "Runs its body, then frees what `memref.alloca` made there";
  let results = (outs Variadic<AnyType>:$results);
  let regions = (region SizedRegion<1>:$bodyRegion);
  let hasCustomAssemblyFormat = 1;
  let hasCanonicalizer = 1;
}

def MemRef_AllocaScopeReturnOp : MemRef_Op<"alloca_scope.return",
    [HasParent<"AllocaScopeOp">, Pure, ReturnLike, Terminator]> {
  let summary = "Gives the results of `memref.alloca_scope`";
  let arguments = (ins Variadic<AnyType>:$results);
  let assemblyFormat = "attr-dict ($results^ `:` type($results))?";
}

// Globals

def MemRef_GlobalOp : MemRef_Op<"global", [Symbol, AlignmentAttrOpInterface]> {
  let summary = "A named buffer that lasts as long as the program";
  let description = [{
    The initial value is elements, or unit for `uninitialized`. With none, the buffer is defined
    elsewhere.
  }];
  let arguments = (ins SymbolNameAttr:$sym_name, OptionalAttr<StrAttr>:$sym_visibility,
                       MemRefTypeAttr:$type, OptionalAttr<AnyAttr>:$initial_value,
                       UnitAttr:$constant, MemRef_Alignment:$alignment);
  let assemblyFormat = [{
    ($sym_visibility^)? (`constant` $constant^)? $sym_name `:`
    custom<TypeAndInitialValue>($type, $initial_value) attr-dict
  }];
  let hasVerifier = 1;
}

def MemRef_GetGlobalOp
    : MemRef_Op<"get_global", [Pure, DeclareOpInterfaceMethods<SymbolUserOpInterface>]> {
  let summary = "The buffer of a `memref.global`";
  let arguments = (ins FlatSymbolRefAttr:$name);
  let results = (outs AnyStaticShapeMemRef:$result);
  let assemblyFormat = "$name `:` type($result) attr-dict";
}

// Access

def LoadOp : MemRef_Op<"load", [MemRef_HasElementType<"result">, MemRefsNormalizable,
                                AlignmentAttrOpInterface, MemRef_SeesThroughCasts]> {
  let summary = "Reads an element";
  let arguments = (ins Arg<AnyMemRef, "", [MemRead]>:$memref, Variadic<Index>:$indices,
                       DefaultValuedOptionalAttr<BoolAttr, "false">:$nontemporal,
                       MemRef_Alignment:$alignment);
  let results = (outs AnyType:$result);
  let assemblyFormat = "$memref `[` $indices `]` attr-dict `:` type($memref)";
  let hasVerifier = 1;
}

def MemRef_StoreOp : MemRef_Op<"store",
    [MemRef_HasElementType<"value">, MemRefsNormalizable, AlignmentAttrOpInterface]> {
  let summary = "Writes an element";
  let arguments = (ins AnyType:$value, Arg<AnyMemRef, "", [MemWrite]>:$memref,
                       Variadic<Index>:$indices,
                       DefaultValuedOptionalAttr<BoolAttr, "false">:$nontemporal,
                       MemRef_Alignment:$alignment);
  let assemblyFormat = "$value `,` $memref `[` $indices `]` attr-dict `:` type($memref)";
  let hasFolder = 1;
  let hasVerifier = 1;
}

def CopyOp : MemRef_Op<"copy", [SameOperandsElementType, SameOperandsShape]> {
  let summary = "Copies every element to a buffer of the same shape and any layout";
  let arguments = (ins Arg<AnyRankedOrUnrankedMemRef, "", [MemReadAt<0, FullEffect>]>:$source,
                       Arg<AnyRankedOrUnrankedMemRef, "", [MemWriteAt<0, FullEffect>]>:$target);
  let assemblyFormat = "$source `,` $target attr-dict `:` type($source) `to` type($target)";
  let hasCanonicalizer = 1;
  let hasFolder = 1;
}

def MemRef_PrefetchOp : MemRef_Op<"prefetch", [MemRef_SeesThroughCasts]> {
  let summary = "Asks for an element to be brought into a cache";
  let arguments = (ins Arg<AnyMemRef, "", [MemWrite]>:$memref, Variadic<Index>:$indices,
                       BoolAttr:$isWrite,
                       ConfinedAttr<I32Attr, [IntMinValue<0>, IntMaxValue<3>]>:$localityHint,
                       BoolAttr:$isDataCache);
  let hasCustomAssemblyFormat = 1;
  let hasVerifier = 1;
}

defvar MemRef_AtomicElements = [AnySignlessInteger, AnyFloat];

def AtomicRMWOp : MemRef_Op<"atomic_rmw",
    [AllTypesMatch<["value", "result"]>, MemRef_HasElementType<"value">, MemRef_SeesThroughCasts]> {
  let summary = "Combines an element with a value in one atomic step";
  let arguments = (ins AtomicRMWKindAttr:$kind, AnyTypeOf<MemRef_AtomicElements>:$value,
                       Arg<MemRefOf<MemRef_AtomicElements>, "", [MemRead, MemWrite]>:$memref,
                       Variadic<Index>:$indices);
  let results = (outs AnyTypeOf<MemRef_AtomicElements>:$result);
  let assemblyFormat = [{
    $kind $value `,` $memref `[` $indices `]` attr-dict
    `:` `(` type($value) `,` type($memref) `)` `->` type($result)
  }];
  let hasVerifier = 1;
}

def GenericAtomicRMWOp : MemRef_Op<"generic_atomic_rmw",
    [SingleBlockImplicitTerminator<"AtomicYieldOp">, MemRef_HasElementType<"result">]> {
  let summary = "Replaces an element with what the body makes of it, in one atomic step";
  let arguments = (ins Arg<MemRefOf<MemRef_AtomicElements>, "", [MemRead, MemWrite]>:$memref,
                       Variadic<Index>:$indices);
  let results = (outs AnyTypeOf<MemRef_AtomicElements>:$result);
  let regions = (region AnyRegion:$atomic_body);
  let hasRegionVerifier = 1;
  let hasCustomAssemblyFormat = 1;
  let hasVerifier = 1;
}

def AtomicYieldOp
    : MemRef_Op<"atomic_yield", [HasParent<"GenericAtomicRMWOp">, Pure, Terminator, ReturnLike]> {
  let summary = "Gives the new element of `memref.generic_atomic_rmw`";
  let arguments = (ins AnyType:$result);
  let assemblyFormat = "$result attr-dict `:` type($result)";
  let hasVerifier = 1;
}

def MemRef_DmaStartOp : MemRef_Op<"dma_start", [MemRef_SeesThroughCasts]> {
  let summary = "Starts a transfer that runs beside the program";
  let description = [{
    The operands are the source and its indices, the target and its indices, the number of elements,
    the tag and its indices, and optionally a stride and the number of elements per stride.
  }];
  let arguments = (ins Variadic<AnyType>:$operands);
  let hasCustomAssemblyFormat = 1;
  let hasVerifier = 1;
}

def MemRef_DmaWaitOp : MemRef_Op<"dma_wait", [MemRef_SeesThroughCasts]> {
  let summary = "Waits until the transfer with a tag has ended";
  let arguments = (ins AnyMemRef:$tagMemRef, Variadic<Index>:$tagIndices, Index:$numElements);
  let assemblyFormat = [{
    $tagMemRef `[` $tagIndices `]` `,` $numElements attr-dict `:` type($tagMemRef)
  }];
  let hasVerifier = 1;
}

// What is known of a buffer

def MemRef_DimOp : MemRef_Op<"dim", [
    MemRef_Named, MemRefsNormalizable, NoMemoryEffect, ShapedDimOpInterface,
    DeclareOpInterfaceMethods<ConditionallySpeculatable>]> {
  let summary = "The size of a dimension";
  let arguments = (ins AnyNon0RankedOrUnrankedMemRef:$source, Index:$index);
  let results = (outs Index:$result);
  let assemblyFormat = "attr-dict $source `,` $index `:` type($source)";
  let hasCanonicalizer = 1;
  let hasFolder = 1;
}

def MemRef_RankOp : MemRef_Op<"rank", [Pure]> {
  let summary = "The number of dimensions";
  let arguments = (ins AnyRankedOrUnrankedMemRef:$memref);
  let results = (outs Index);
  let assemblyFormat = "$memref attr-dict `:` type($memref)";
  let hasFolder = 1;
}

def MemRef_ExtractAlignedPointerAsIndexOp
    : MemRef_Op<"extract_aligned_pointer_as_index", [Pure, MemRef_Named]> {
  let summary = "The address that the offset counts from";
  let arguments = (ins AnyRankedOrUnrankedMemRef:$source);
  let results = (outs Index:$aligned_pointer);
  let assemblyFormat = "$source `:` type($source) `->` type(results) attr-dict";
}

def MemRef_ExtractStridedMetadataOp : MemRef_Op<"extract_strided_metadata",
    MemRef_View # [SameVariadicResultSize, DeclareOpInterfaceMethods<InferTypeOpInterface>]> {
  let summary = "The base buffer, offset, sizes and strides";
  let arguments = (ins AnyStridedMemRef:$source);
  let results = (outs AnyStridedMemRefOfRank<0>:$base_buffer, Index:$offset,
                      Variadic<Index>:$sizes, Variadic<Index>:$strides);
  let assemblyFormat = "$source `:` type($source) `->` type(results) attr-dict";
  let hasFolder = 1;
  let hasCanonicalizer = 1;
}

def AssumeAlignmentOp : MemRef_Op<"assume_alignment", MemRef_View # [SameOperandsAndResultType]> {
  let summary = "The same buffer, promised to be aligned to a number of bytes";
  let arguments = (ins AnyMemRef:$memref, ConfinedAttr<I32Attr, [IntPositive]>:$alignment);
  let results = (outs AnyMemRef:$result);
  let assemblyFormat = "$memref `,` $alignment attr-dict `:` type($memref)";
  let hasFolder = 1;
  let hasVerifier = 1;
}

def DistinctObjectsOp : MemRef_Op<"distinct_objects",
    [Pure, DistinctObjectsTrait, DeclareOpInterfaceMethods<InferTypeOpInterface>]> {
  let summary = "The same buffers, promised not to alias each other";
  let arguments = (ins Variadic<AnyMemRef>:$operands);
  let results = (outs Variadic<AnyMemRef>:$results);
  let assemblyFormat = "$operands attr-dict `:` type($operands)";
  let hasVerifier = 1;
}

// Views

class MemRef_CastLikeOp<string mnemonic, list<Trait> traits = []>
    : MemRef_Op<mnemonic, traits # MemRef_View # [MemRefsNormalizable, SameOperandsAndResultShape,
                                                  DeclareOpInterfaceMethods<CastOpInterface>]> {
  let arguments = (ins AnyRankedOrUnrankedMemRef:$source);
  let results = (outs AnyRankedOrUnrankedMemRef:$dest);
  let assemblyFormat = "$source attr-dict `:` type($source) `to` type($dest)";
  let hasFolder = 1;
}

def MemRef_CastOp : MemRef_CastLikeOp<"cast"> {
  let summary = "The same buffer, under a type that says more or less about it";
}

def MemRef_MemorySpaceCastOp
    : MemRef_CastLikeOp<"memory_space_cast", [SameOperandsAndResultElementType]> {
  let summary = "The same buffer, addressed in another memory space";
}

class MemRef_OpWithOffsetSizesAndStrides<string mnemonic, list<Trait> traits = []>
    : MemRef_Op<mnemonic, traits # MemRef_View # [AttrSizedOperandSegments,
                                                  OffsetSizeAndStrideOpInterface]> {
  dag sliceArguments = (ins Variadic<Index>:$offsets, Variadic<Index>:$sizes,
                            Variadic<Index>:$strides, DenseI64ArrayAttr:$static_offsets,
                            DenseI64ArrayAttr:$static_sizes, DenseI64ArrayAttr:$static_strides);
  let hasCanonicalizer = 1;
  let hasFolder = 1;
  let hasVerifier = 1;
}

def SubViewOp : MemRef_OpWithOffsetSizesAndStrides<"subview"> {
  let summary = "A view of a part, which may leave out dimensions of size 1";
  let arguments = !con((ins AnyMemRef:$source), sliceArguments);
  let results = (outs AnyMemRef:$result);
  let assemblyFormat = [{
    $source `` custom<DynamicIndexList>($offsets, $static_offsets)
    custom<DynamicIndexList>($sizes, $static_sizes)
    custom<DynamicIndexList>($strides, $static_strides)
    attr-dict `:` type($source) `to` type($result)
  }];
}

def MemRef_ReinterpretCastOp
    : MemRef_OpWithOffsetSizesAndStrides<"reinterpret_cast", [MemRefsNormalizable]> {
  let summary = "A view of the base buffer with a new offset, sizes and strides";
  let arguments = !con((ins AnyRankedOrUnrankedMemRef:$source), sliceArguments);
  let results = (outs AnyStridedMemRef:$result);
  let assemblyFormat = [{
    $source `to` `offset` `` `:` custom<DynamicIndexList>($offsets, $static_offsets)
    `` `,` `sizes` `` `:` custom<DynamicIndexList>($sizes, $static_sizes)
    `` `,` `strides` `` `:` custom<DynamicIndexList>($strides, $static_strides)
    attr-dict `:` type($source) `to` type($result)
  }];
}

def MemRef_ViewOp : MemRef_Op<"view", MemRef_View> {
  let summary = "A view of bytes as a contiguous buffer of any element type";
  let arguments = (ins MemRefRankOf<[I8], [1]>:$source, Index:$byte_shift, Variadic<Index>:$sizes);
  let results = (outs AnyMemRef);
  let assemblyFormat = [{
    $source `[` $byte_shift `]` `` `[` $sizes `]` attr-dict `:` type($source) `to` type(results)
  }];
  let hasCanonicalizer = 1;
  let hasFolder = 1;
  let hasVerifier = 1;
}

def MemRef_TransposeOp : MemRef_Op<"transpose", MemRef_View> {
  let summary = "A view with the dimensions in another order";
  let arguments = (ins AnyStridedMemRef:$in, AffineMapAttr:$permutation);
  let results = (outs AnyStridedMemRef);
  let hasCustomAssemblyFormat = 1;
  let hasFolder = 1;
  let hasVerifier = 1;
}

def MemRef_ReshapeOp : MemRef_Op<"reshape", MemRef_View> {
  let summary = "A view of a contiguous buffer with the shape that another buffer holds";
  let arguments = (ins AnyRankedOrUnrankedMemRef:$source,
                       Arg<MemRefRankOf<[AnySignlessInteger, Index], [1]>, "", [MemRead]>:$shape);
  let results = (outs AnyRankedOrUnrankedMemRef:$result);
  let assemblyFormat = "$source `(` $shape `)` attr-dict `:` functional-type(operands, results)";
  let hasVerifier = 1;
}

class MemRef_ReassociativeReshapeOp<string mnemonic, list<Trait> traits = []>
    : MemRef_Op<mnemonic, traits # MemRef_View> {
  let results = (outs AnyStridedMemRef:$result);
  let hasCanonicalizer = 1;
  let hasFolder = 1;
  let hasVerifier = 1;
}

def MemRef_ExpandShapeOp : MemRef_ReassociativeReshapeOp<"expand_shape"> {
  let summary = "A view that splits each dimension into a group";
  let arguments = (ins AnyStridedMemRef:$src, IndexListArrayAttr:$reassociation,
                       Variadic<Index>:$output_shape, DenseI64ArrayAttr:$static_output_shape);
  let assemblyFormat = [{
    $src $reassociation `output_shape` custom<DynamicIndexList>($output_shape, $static_output_shape)
    attr-dict `:` type($src) `into` type($result)
  }];
}

def MemRef_CollapseShapeOp : MemRef_ReassociativeReshapeOp<"collapse_shape"> {
  let summary = "A view that joins each group of contiguous dimensions into one";
  let arguments = (ins AnyStridedMemRef:$src, IndexListArrayAttr:$reassociation);
  let assemblyFormat = "$src $reassociation attr-dict `:` type($src) `into` type($result)";
}

#endif
