// The ops of the vector dialect.

#ifndef MLIR_DIALECT_VECTOR_IR_VECTOR_OPS
#define MLIR_DIALECT_VECTOR_IR_VECTOR_OPS

include "mlir/Dialect/Arith/IR/ArithBase.td"
include "mlir/Dialect/Vector/IR/VectorAttributes.td"
include "mlir/IR/BuiltinAttributes.td"
include "mlir/IR/OpAsmInterface.td"
include "mlir/Interfaces/AlignmentAttrInterface.td"
include "mlir/Interfaces/ControlFlowInterfaces.td"
include "mlir/Interfaces/DestinationStyleOpInterface.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"
include "mlir/Interfaces/ViewLikeInterface.td"

class Vector_KeepsElementType<int operand>
    : PredOpTrait<"operand #" # operand # " and the result have the same element type",
                  TCresVTEtIsSameAsOpBase<0, operand>>;

// A pure op whose result has the element type of its first operand.
class Vector_PureOp<string mnemonic, list<Trait> traits = []>
    : Vector_Op<mnemonic, [Pure, Vector_KeepsElementType<0>] # traits>;

defvar Vector_Mask = VectorOfNonZeroRankOf<[I1]>;
defvar Vector_Alignment = OptionalAttr<IntValidAlignment<I64Attr>>;
defvar Vector_KindOrAdd = DefaultValuedAttr<Vector_CombiningKindAttr, "CombiningKind::ADD">;

// Arithmetic

def Vector_ContractionOp : Vector_Op<"contract", [Pure, AllElementTypesMatch<["lhs", "rhs"]>,
                                                  Vector_KeepsElementType<2>]> {
  let summary = "Accumulates products of the elements of two vectors";
  let description = [{
    The three `indexing_maps` take a point of the loops in `iterator_types` to an element of `lhs`,
    of `rhs` and of `acc`. At each point, `kind` joins the product into the accumulator.
  }];
  let arguments = (ins AnyVectorOfNonZeroRank:$lhs, AnyVectorOfNonZeroRank:$rhs, AnyType:$acc,
                       ArrayAttr:$indexing_maps, Vector_IteratorTypeArrayAttr:$iterator_types,
                       Vector_KindOrAdd:$kind);
  let results = (outs AnyType);
  let hasCustomAssemblyFormat = 1;
  let hasVerifier = 1;
}

def Vector_ReductionOp : Vector_PureOp<"reduction", [
    OptionalTypesMatchWith<"'acc' has the type of the result", "dest", "acc", "$_self">]> {
  let summary = "Joins the elements of a row, and any accumulator, into a scalar";
  let arguments = (ins Vector_CombiningKindAttr:$kind, AnyVectorOfAnyRank:$vector,
                       Optional<AnyType>:$acc,
                       DefaultValuedAttr<Arith_FastMathAttr,
                                         "::mlir::arith::FastMathFlags::none">:$fastmath);
  let results = (outs AnyType:$dest);
  let assemblyFormat = [{
    $kind `,` $vector (`,` $acc^)? (`fastmath` `` $fastmath^)? attr-dict `:` type($vector)
    `into` type($dest)
  }];
  let hasVerifier = 1;
  let hasCanonicalizer = 1;
}

def Vector_MultiDimReductionOp : Vector_PureOp<"multi_reduction", [AllTypesMatch<["dest", "acc"]>]> {
  let summary = "Joins the elements along some dimensions into an accumulator";
  let arguments = (ins Vector_CombiningKindAttr:$kind, AnyVectorOfNonZeroRank:$source, AnyType:$acc,
                       DenseI64ArrayAttr:$reduction_dims);
  let results = (outs AnyType:$dest);
  let assemblyFormat = [{
    $kind `,` $source `,` $acc attr-dict $reduction_dims `:` type($source) `to` type($dest)
  }];
  let hasVerifier = 1;
  let hasCanonicalizer = 1;
}

def Vector_ScanOp : Vector_Op<"scan", [Pure, AllTypesMatch<["source", "dest"]>,
                                       AllTypesMatch<["initial_value", "accumulated_value"]>]> {
  let summary = "The running reduction along one dimension, and its last value";
  let arguments = (ins Vector_CombiningKindAttr:$kind, AnyVectorOfNonZeroRank:$source,
                       AnyVectorOfAnyRank:$initial_value, I64Attr:$reduction_dim,
                       BoolAttr:$inclusive);
  let results = (outs AnyVectorOfNonZeroRank:$dest, AnyVectorOfAnyRank:$accumulated_value);
  let assemblyFormat = [{
    $kind `,` $source `,` $initial_value attr-dict `:` type($source) `,` type($initial_value)
  }];
  let hasVerifier = 1;
}

def Vector_OuterProductOp : Vector_PureOp<"outerproduct", [Vector_KeepsElementType<1>]> {
  let summary = "Multiplies each element of a row by a row or a scalar, and joins any accumulator";
  let arguments = (ins AnyVectorOfNonZeroRank:$lhs, AnyType:$rhs,
                       Optional<AnyVectorOfNonZeroRank>:$acc, Vector_KindOrAdd:$kind);
  let results = (outs AnyVectorOfNonZeroRank);
  let hasCustomAssemblyFormat = 1;
  let hasVerifier = 1;
}

def Vector_FMAOp : Vector_Op<"fma", [Pure, AllTypesMatch<["lhs", "rhs", "acc", "result"]>] #
                                    ElementwiseMappable.traits> {
  let summary = "Computes `lhs * rhs + acc`, rounding once";
  let arguments = (ins VectorOfAnyRankOf<[AnyFloat]>:$lhs, VectorOfAnyRankOf<[AnyFloat]>:$rhs,
                       VectorOfAnyRankOf<[AnyFloat]>:$acc);
  let results = (outs VectorOfAnyRankOf<[AnyFloat]>:$result);
  let assemblyFormat = "$lhs `,` $rhs `,` $acc attr-dict `:` type($lhs)";
}

def Vector_StepOp : Vector_Op<"step", [Pure]> {
  let summary = "The row 0, 1, 2 and so on";
  let results = (outs VectorOfRankAndType<[1], [Index]>:$result);
  let assemblyFormat = "attr-dict `:` type($result)";
}

def VectorScaleOp : Vector_Op<"vscale", [Pure, CHook<"asm", "cn_vector_vscale_asm">]> {
  let summary = "The factor by which the machine multiplies scalable sizes";
  let results = (outs Index:$res);
  let assemblyFormat = "attr-dict";
}

// Taking vectors apart and putting them together

def Vector_ExtractOp : Vector_PureOp<"extract", [InferTypeOpAdaptorWithIsCompatible]> {
  let summary = "The element or the smaller vector at a position; an index of -1 gives poison";
  let arguments = (ins AnyVectorOfAnyRank:$source, Variadic<Index>:$dynamic_position,
                       DenseI64ArrayAttr:$static_position);
  let results = (outs AnyType:$result);
  let assemblyFormat = [{
    $source `` custom<DynamicIndexList>($dynamic_position, $static_position) attr-dict `:`
    type($result) `from` type($source)
  }];
  let hasVerifier = 1;
  let hasFolder = 1;
  let hasCanonicalizer = 1;
}

def Vector_InsertOp : Vector_PureOp<"insert", [AllTypesMatch<["dest", "result"]>]> {
  let summary = "Replaces the element or the smaller vector at a position";
  let arguments = (ins AnyType:$valueToStore, AnyVectorOfAnyRank:$dest,
                       Variadic<Index>:$dynamic_position, DenseI64ArrayAttr:$static_position);
  let results = (outs AnyVectorOfAnyRank:$result);
  let assemblyFormat = [{
    $valueToStore `,` $dest custom<DynamicIndexList>($dynamic_position, $static_position) attr-dict
    `:` type($valueToStore) `into` type($dest)
  }];
  let hasVerifier = 1;
  let hasFolder = 1;
  let hasCanonicalizer = 1;
}

def Vector_ToElementsOp : Vector_Op<"to_elements", [Pure, InferTypeOpAdaptor]> {
  let summary = "All the elements of a vector, row by row";
  let arguments = (ins AnyVectorOfAnyRank:$source);
  let results = (outs Variadic<AnyType>:$elements);
  let assemblyFormat = "$source attr-dict `:` type($source)";
  let hasFolder = 1;
  let hasCanonicalizer = 1;
}

def Vector_FromElementsOp : Vector_Op<"from_elements", [
    Pure, ShapedTypeMatchesElementCountAndTypes<"dest", "elements">]> {
  let summary = "A vector of the given elements, row by row";
  let arguments = (ins Variadic<AnyType>:$elements);
  let results = (outs AnyFixedVectorOfAnyRank:$dest);
  let assemblyFormat = "$elements attr-dict `:` type($dest)";
  let hasFolder = 1;
  let hasCanonicalizer = 1;
}

def Vector_ExtractStridedSliceOp : Vector_PureOp<"extract_strided_slice"> {
  let summary = "A box of a vector, cut in its first dimensions; the strides must be 1";
  let arguments = (ins AnyVectorOfNonZeroRank:$source, I64ArrayAttr:$offsets, I64ArrayAttr:$sizes,
                       I64ArrayAttr:$strides);
  let results = (outs AnyVectorOfNonZeroRank);
  let assemblyFormat = "$source attr-dict `:` type($source) `to` type(results)";
  let hasVerifier = 1;
  let hasFolder = 1;
  let hasCanonicalizer = 1;
}

def Vector_InsertStridedSliceOp
    : Vector_PureOp<"insert_strided_slice", [AllTypesMatch<["dest", "result"]>]> {
  let summary = "Replaces a box in the last dimensions of a vector; the strides must be 1";
  let arguments = (ins AnyVectorOfNonZeroRank:$valueToStore, AnyVectorOfNonZeroRank:$dest,
                       I64ArrayAttr:$offsets, I64ArrayAttr:$strides);
  let results = (outs AnyVectorOfNonZeroRank:$result);
  let assemblyFormat = [{
    $valueToStore `,` $dest attr-dict `:` type($valueToStore) `into` type($dest)
  }];
  let hasVerifier = 1;
  let hasFolder = 1;
  let hasCanonicalizer = 1;
}

def Vector_ScalableExtractOp : Vector_PureOp<"scalable.extract"> {
  let summary = "A part of a scalable row, from a multiple of the part's length";
  let arguments = (ins ScalableVectorOfRank<[1]>:$source, I64Attr:$pos);
  let results = (outs VectorOfRank<[1]>:$result);
  let assemblyFormat = "$source `[` $pos `]` attr-dict `:` type($result) `from` type($source)";
  let hasVerifier = 1;
}

def Vector_ScalableInsertOp : Vector_PureOp<"scalable.insert", [AllTypesMatch<["dest", "result"]>]> {
  let summary = "Replaces a part of a scalable row, from a multiple of the part's length";
  let arguments = (ins VectorOfRank<[1]>:$valueToStore, ScalableVectorOfRank<[1]>:$dest,
                       I64Attr:$pos);
  let results = (outs ScalableVectorOfRank<[1]>:$result);
  let assemblyFormat = [{
    $valueToStore `,` $dest `[` $pos `]` attr-dict `:` type($valueToStore) `into` type($dest)
  }];
  let hasVerifier = 1;
}

// Rearranging

def Vector_BroadcastOp : Vector_PureOp<"broadcast"> {
  let summary = "Repeats a scalar or a vector along new first dimensions and those of size 1";
  let arguments = (ins AnyType:$source);
  let results = (outs AnyVectorOfAnyRank:$vector);
  let assemblyFormat = "$source attr-dict `:` type($source) `to` type($vector)";
  let hasVerifier = 1;
  let hasFolder = 1;
  let hasCanonicalizer = 1;
}

def Vector_ShuffleOp : Vector_PureOp<"shuffle", [Vector_KeepsElementType<1>, InferTypeOpAdaptor]> {
  let summary = "Picks along the first dimension of two vectors laid end to end; -1 gives poison";
  let arguments = (ins AnyFixedVectorOfAnyRank:$v1, AnyFixedVectorOfAnyRank:$v2,
                       DenseI64ArrayAttr:$mask);
  let results = (outs AnyVectorOfNonZeroRank:$vector);
  let assemblyFormat = "operands $mask attr-dict `:` type(operands)";
  let hasVerifier = 1;
  let hasFolder = 1;
  let hasCanonicalizer = 1;
}

def Vector_InterleaveOp
    : Vector_Op<"interleave", [Pure, AllTypesMatch<["lhs", "rhs"]>, InferTypeOpAdaptor]> {
  let summary = "Takes elements from two vectors by turns, along the last dimension";
  let arguments = (ins AnyVectorOfAnyRank:$lhs, AnyVectorOfAnyRank:$rhs);
  let results = (outs AnyVectorOfNonZeroRank:$result);
  let assemblyFormat = "$lhs `,` $rhs attr-dict `:` type($lhs) `->` type($result)";
}

def Vector_DeinterleaveOp : Vector_Op<"deinterleave", [Pure, AllTypesMatch<["res1", "res2"]>]> {
  let summary = "The elements at even and at odd places of the last dimension";
  let arguments = (ins AnyVectorOfNonZeroRank:$source);
  let results = (outs AnyVectorOfNonZeroRank:$res1, AnyVectorOfNonZeroRank:$res2);
  let assemblyFormat = "$source attr-dict `:` type($source) `->` type($res1)";
  let hasVerifier = 1;
}

def Vector_TransposeOp : Vector_PureOp<"transpose"> {
  let summary = "Reorders dimensions: the result's dimension `i` is the source's `permutation[i]`";
  let arguments = (ins AnyVectorOfAnyRank:$vector, DenseI64ArrayAttr:$permutation);
  let results = (outs AnyVectorOfAnyRank:$result);
  let assemblyFormat = "$vector `,` $permutation attr-dict `:` type($vector) `to` type($result)";
  let hasVerifier = 1;
  let hasFolder = 1;
  let hasCanonicalizer = 1;
}

def Vector_ShapeCastOp : Vector_PureOp<"shape_cast"> {
  let summary = "The same elements, row by row, in another shape";
  let arguments = (ins AnyVectorOfAnyRank:$source);
  let results = (outs AnyVectorOfAnyRank:$result);
  let assemblyFormat = "$source attr-dict `:` type($source) `to` type($result)";
  let hasVerifier = 1;
  let hasFolder = 1;
  let hasCanonicalizer = 1;
}

def Vector_BitCastOp : Vector_Op<"bitcast", [Pure, AllRanksMatch<["source", "result"]>]> {
  let summary = "The bits of each row as elements of another type";
  let arguments = (ins AnyVectorOfAnyRank:$source);
  let results = (outs AnyVectorOfAnyRank:$result);
  let assemblyFormat = "$source attr-dict `:` type($source) `to` type($result)";
  let hasVerifier = 1;
  let hasFolder = 1;
}

// Masks

def Vector_ConstantMaskOp : Vector_Op<"constant_mask", [Pure]> {
  let summary = "A mask that is set where every index is below a constant bound";
  let arguments = (ins DenseI64ArrayAttr:$mask_dim_sizes);
  let results = (outs VectorOfAnyRankOf<[I1]>);
  let assemblyFormat = "$mask_dim_sizes attr-dict `:` type(results)";
  let hasVerifier = 1;
  let hasFolder = 1;
}

def Vector_CreateMaskOp : Vector_Op<"create_mask", [Pure]> {
  let summary = "A mask that is set where every index is below its bound";
  let arguments = (ins Variadic<Index>:$operands);
  let results = (outs VectorOfAnyRankOf<[I1]>);
  let assemblyFormat = "$operands attr-dict `:` type(results)";
  let hasVerifier = 1;
  let hasCanonicalizer = 1;
}

def Vector_MaskOp : Vector_Op<"mask", [SingleBlockImplicitTerminator<"vector::YieldOp">,
                                       RecursiveMemoryEffects, NoRegionArguments,
                                       NativeOpTrait<"QualifiesBody">]> {
  let summary = "Runs one op on the lanes where a mask is set; the others take any `passthru`";
  let arguments = (ins Vector_Mask:$mask, Optional<AnyType>:$passthru);
  let results = (outs Variadic<AnyType>:$results);
  let regions = (region SizedRegion<1>:$maskRegion);
  let hasCustomAssemblyFormat = 1;
  let hasRegionVerifier = 1;
  let hasFolder = 1;
  let hasCanonicalizer = 1;
}

def Vector_YieldOp : Vector_Op<"yield", [Pure, ReturnLike, Terminator]> {
  let summary = "Gives the results of a `vector.mask`";
  let arguments = (ins Variadic<AnyType>:$operands);
  let assemblyFormat = "attr-dict ($operands^ `:` type($operands))?";
}

// Memory

class Vector_TransferOp<string mnemonic, list<Trait> traits = []> : Vector_Op<mnemonic, traits # [
    AttrSizedOperandSegments, MemoryEffectsOpInterface, ConditionallySpeculatable,
    CHook<"memory_effects", "cn_vector_transfer_effects">,
    CHook<"speculation", "cn_vector_transfer_speculation">,
    CHook<"verify", "cn_vector_verify_transfer">]> {
  let description = [{
    `permutation_map` gives the dimension of `base` along which each dimension of the vector runs,
    from the indices on; in a read, 0 repeats an element instead. Elements that lie outside `base`
    or whose `mask` is clear are skipped. `in_bounds` promises that a dimension stays inside. The
    mask's dimensions are in the order of `base`.
  }];
  let hasCustomAssemblyFormat = 1;
}

def Vector_TransferReadOp : Vector_TransferOp<"transfer_read"> {
  let summary = "Reads a box of a memref or a tensor, with `padding` for what is skipped";
  let arguments = (ins AnyShaped:$base, Variadic<Index>:$indices, AffineMapAttr:$permutation_map,
                       AnyType:$padding, Optional<Vector_Mask>:$mask, BoolArrayAttr:$in_bounds);
  let results = (outs AnyVectorOfAnyRank:$vector);
  let hasFolder = 1;
  let hasCanonicalizer = 1;
}

def Vector_TransferWriteOp : Vector_TransferOp<"transfer_write", [
    DestinationStyleOpInterface, CHook<"destination_style", "cn_vector_destination_style">]> {
  let summary = "Writes a box of a memref or a tensor";
  let arguments = (ins AnyVectorOfAnyRank:$valueToStore, AnyShaped:$base, Variadic<Index>:$indices,
                       AffineMapAttr:$permutation_map, Optional<Vector_Mask>:$mask,
                       BoolArrayAttr:$in_bounds);
  let results = (outs Optional<AnyRankedTensor>:$result);
  let hasFolder = 1;
  let hasCanonicalizer = 1;
}

class Vector_MaskedReadOp<string mnemonic, Type mask, list<Trait> traits = []>
    : Vector_Op<mnemonic, traits # [AlignmentAttrOpInterface,
                                    CHook<"verify", "cn_vector_verify_masked">]> {
  let arguments = (ins Arg<AnyMemRef, "", [MemRead]>:$base, Variadic<Index>:$indices, mask:$mask,
                       AnyVectorOfNonZeroRank:$pass_thru, Vector_Alignment:$alignment);
  let results = (outs AnyVectorOfNonZeroRank:$result);
  let assemblyFormat = [{
    $base `[` $indices `]` `,` $mask `,` $pass_thru attr-dict `:` type($base) `,` type($mask) `,`
    type($pass_thru) `into` type($result)
  }];
}

class Vector_MaskedWriteOp<string mnemonic, Type mask, list<Trait> traits = []>
    : Vector_Op<mnemonic, traits # [AlignmentAttrOpInterface,
                                    CHook<"verify", "cn_vector_verify_masked">]> {
  let arguments = (ins Arg<AnyMemRef, "", [MemWrite]>:$base, Variadic<Index>:$indices, mask:$mask,
                       AnyVectorOfNonZeroRank:$valueToStore, Vector_Alignment:$alignment);
  let assemblyFormat = [{
    $base `[` $indices `]` `,` $mask `,` $valueToStore attr-dict `:` type($base) `,` type($mask) `,`
    type($valueToStore)
  }];
}

def Vector_MaskedLoadOp
    : Vector_MaskedReadOp<"maskedload", Vector_Mask, [CHook<"fold", "cn_vector_fold_access">]> {
  let summary = "Reads neighbouring elements where a mask is set, and takes `pass_thru` elsewhere";
  let hasCanonicalizer = 1;
}

def Vector_MaskedStoreOp
    : Vector_MaskedWriteOp<"maskedstore", Vector_Mask, [CHook<"fold", "cn_vector_fold_access">]> {
  let summary = "Writes neighbouring elements where a mask is set";
  let hasCanonicalizer = 1;
}

def Vector_ExpandLoadOp : Vector_MaskedReadOp<"expandload", FixedVectorOfNonZeroRankOf<[I1]>> {
  let summary = "Reads the next element for each set lane, and takes `pass_thru` elsewhere";
  let hasCanonicalizer = 1;
}

def Vector_CompressStoreOp
    : Vector_MaskedWriteOp<"compressstore", FixedVectorOfNonZeroRankOf<[I1]>> {
  let summary = "Writes the set lanes next to each other";
  let hasCanonicalizer = 1;
}

def Vector_GatherOp : Vector_Op<"gather", [AlignmentAttrOpInterface]> {
  let summary = "Reads each set lane at its own distance from the offsets";
  let arguments = (ins Arg<TensorOrMemRef<[AnyType]>, "", [MemRead]>:$base, Variadic<Index>:$offsets,
                       VectorOfNonZeroRankOf<[AnyInteger, Index]>:$indices, Vector_Mask:$mask,
                       AnyVectorOfNonZeroRank:$pass_thru, Vector_Alignment:$alignment);
  let results = (outs AnyVectorOfNonZeroRank:$result);
  let assemblyFormat = [{
    $base `[` $offsets `]` `[` $indices `]` `,` $mask `,` $pass_thru attr-dict `:` type($base) `,`
    type($indices) `,` type($mask) `,` type($pass_thru) `into` type($result)
  }];
  let hasVerifier = 1;
  let hasCanonicalizer = 1;
}

def Vector_ScatterOp : Vector_Op<"scatter", [AlignmentAttrOpInterface]> {
  let summary = "Writes each set lane at its own distance from the offsets";
  let arguments = (ins Arg<TensorOrMemRef<[AnyType]>, "", [MemWrite]>:$base,
                       Variadic<Index>:$offsets,
                       VectorOfNonZeroRankOf<[AnyInteger, Index]>:$indices, Vector_Mask:$mask,
                       AnyVectorOfNonZeroRank:$valueToStore, Vector_Alignment:$alignment);
  let results = (outs Optional<AnyRankedTensor>:$result);
  let assemblyFormat = [{
    $base `[` $offsets `]` `[` $indices `]` `,` $mask `,` $valueToStore attr-dict `:` type($base) `,`
    type($indices) `,` type($mask) `,` type($valueToStore) (`->` type($result)^)?
  }];
  let hasVerifier = 1;
  let hasCanonicalizer = 1;
}

def Vector_TypeCastOp : Vector_Op<"type_cast", [Pure, ViewLikeOpInterface,
                                                CHook<"view_like", "cn_vector_type_cast_view">]> {
  let summary = "Views the last dimensions of a memref as those of its vector elements";
  let arguments = (ins StaticShapeMemRefOf<[AnyType]>:$memref);
  let results = (outs AnyMemRef:$result);
  let assemblyFormat = "$memref attr-dict `:` type($memref) `to` type($result)";
  let hasVerifier = 1;
}

class Vector_AccessOp<string mnemonic, dag accessed>
    : Vector_Op<mnemonic, [AlignmentAttrOpInterface, CHook<"fold", "cn_vector_fold_access">]> {
  let description = [{
    The vector covers the last dimensions of the memref, from the indices on, and the very last must
    be contiguous. If the memref holds vectors, it is one of those.
  }];
  let arguments = !con(accessed, (ins Variadic<Index>:$indices,
                                      DefaultValuedOptionalAttr<BoolAttr, "false">:$nontemporal,
                                      Vector_Alignment:$alignment));
  let hasVerifier = 1;
}

def Vector_LoadOp : Vector_AccessOp<"load", (ins Arg<AnyMemRef, "", [MemRead]>:$base)> {
  let summary = "Reads neighbouring elements as a vector";
  let results = (outs AnyVectorOfAnyRank:$result);
  let assemblyFormat = "$base `[` $indices `]` attr-dict `:` type($base) `,` type($result)";
}

def Vector_StoreOp : Vector_AccessOp<"store", (ins AnyVectorOfAnyRank:$valueToStore,
                                                   Arg<AnyMemRef, "", [MemWrite]>:$base)> {
  let summary = "Writes a vector to neighbouring elements";
  let assemblyFormat = [{
    $valueToStore `,` $base `[` $indices `]` attr-dict `:` type($base) `,` type($valueToStore)
  }];
}

// Output

def Vector_PrintOp : Vector_Op<"print", [MemoryEffects<[MemWrite]>]> {
  let summary = "Writes a number or a vector and then punctuation, or a string, to standard output";
  let arguments = (ins Optional<AnyTypeOf<[AnyVectorOfAnyRank, AnyInteger, Index, AnyFloat]>>:$source,
                       DefaultValuedAttr<Vector_PrintPunctuation,
                                         "::mlir::vector::PrintPunctuation::NewLine">:$punctuation,
                       OptionalAttr<Builtin_StringAttr>:$stringLiteral);
  let assemblyFormat = [{
    ($source^ `:` type($source))? oilist(`str` $stringLiteral | `punctuation` $punctuation) attr-dict
  }];
  let hasVerifier = 1;
}

#endif
