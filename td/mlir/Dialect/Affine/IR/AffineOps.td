// The affine dialect.

#ifndef AFFINE_OPS
#define AFFINE_OPS

include "mlir/Dialect/Affine/IR/AffineMemoryOpInterfaces.td"
include "mlir/Dialect/Arith/IR/ArithBase.td"
include "mlir/Interfaces/ControlFlowInterfaces.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/LoopLikeInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def Affine_Dialect : Dialect {
  let name = "affine";
  let summary = "Loops, conditions and subscripts that are affine functions";
  let description = [{
    A map takes dimensions and symbols, all of type `index`. A *symbol* keeps its value throughout
    the nearest op with the `AffineScope` trait: it is defined directly in that op or above it, or
    is a constant, the size of such a buffer, or a pure op on symbols. A *dimension* is a symbol,
    the induction variable of an affine loop, or `affine.apply`, `affine.linearize_index` or
    `affine.delinearize_index` of dimensions.
  }];
  let cppNamespace = "::mlir::affine";
  let cPrefix = "cn_affine";
  let hasConstantMaterializer = 1;
  let dependentDialects = ["arith::ArithDialect", "ub::UBDialect"];
  let cHooks = [CHook<"initialize", "cn_affine_initialize">];
}

class Affine_Op<string mnemonic, list<Trait> traits = []> : Op<Affine_Dialect, mnemonic, traits>;

def ImplicitAffineTerminator : SingleBlockImplicitTerminator<"AffineYieldOp">;

// Arithmetic

def AffineApplyOp : Affine_Op<"apply", [Pure,
    CHook<"parse", "cn_affine_parse_application">,
    CHook<"print", "cn_affine_print_application">,
    CHook<"canonicalize", "cn_affine_simplify_op">]> {
  let summary = "The value of a map with one result";
  let arguments = (ins AffineMapAttr:$map, Variadic<Index>:$mapOperands);
  let results = (outs Index);
  let hasCustomAssemblyFormat = 1;
  let hasFolder = 1;
  let hasVerifier = 1;
}

class AffineMinMaxOpBase<string mnemonic, list<Trait> traits = []>
    : Affine_Op<mnemonic, traits # [
        CHook<"parse", "cn_affine_parse_application">,
        CHook<"print", "cn_affine_print_application">,
        CHook<"verify", "cn_affine_verify_extremum">,
        CHook<"fold", "cn_affine_fold_extremum">,
        CHook<"patterns", "cn_affine_extremum_patterns">]> {
  let arguments = (ins AffineMapAttr:$map, Variadic<Index>:$operands);
  let results = (outs Index);
  let hasCustomAssemblyFormat = 1;
}

def AffineMinOp : AffineMinMaxOpBase<"min", [Pure]> {
  let summary = "The least result of a map";
}

def AffineMaxOp : AffineMinMaxOpBase<"max", [Pure]> {
  let summary = "The greatest result of a map";
}

def AffineDelinearizeIndexOp : Affine_Op<"delinearize_index", [Pure]> {
  let summary = "The digits of an index in a mixed radix";
  let description = [{
    The basis has a positive size per result, outermost first. The first takes no part in the
    arithmetic: it is a promise that the first result is below it, and may be left out.
  }];
  let arguments = (ins Index:$linear_index, Variadic<Index>:$dynamic_basis,
                       DenseI64ArrayAttr:$static_basis);
  let results = (outs Variadic<Index>:$multi_index);
  let assemblyFormat = [{
    $linear_index `into`
    custom<DynamicIndexList>($dynamic_basis, $static_basis, "{}",
                             "::mlir::AsmParser::Delimiter::Paren")
    attr-dict `:` type($multi_index)
  }];
  let hasCanonicalizer = 1;
  let hasFolder = 1;
  let hasVerifier = 1;
}

def AffineLinearizeIndexOp : Affine_Op<"linearize_index", [Pure, AttrSizedOperandSegments]> {
  let summary = "The index that has the given digits in a mixed radix";
  let description = [{
    The basis is as in `affine.delinearize_index`. `disjoint` promises that each digit is below its
    size and not negative.
  }];
  let arguments = (ins Variadic<Index>:$multi_index, Variadic<Index>:$dynamic_basis,
                       DenseI64ArrayAttr:$static_basis, UnitProp:$disjoint);
  let results = (outs Index:$linear_index);
  let assemblyFormat = [{
    (`disjoint` $disjoint^)? ` ` `[` $multi_index `]` `by`
    custom<DynamicIndexList>($dynamic_basis, $static_basis, "{}",
                             "::mlir::AsmParser::Delimiter::Paren")
    attr-dict `:` type($linear_index)
  }];
  let hasCanonicalizer = 1;
  let hasFolder = 1;
  let hasVerifier = 1;
}

// Control flow

def AffineForOp : Affine_Op<"for", [
    AttrSizedOperandSegments, AutomaticAllocationScope, ImplicitAffineTerminator,
    RecursiveMemoryEffects, DeclareOpInterfaceMethods<ConditionallySpeculatable>,
    DeclareOpInterfaceMethods<LoopLikeOpInterface>,
    DeclareOpInterfaceMethods<RegionBranchOpInterface>]> {
  let summary = "A loop with affine bounds and a constant step";
  let description = [{
    Runs from the greatest result of the lower bound to before the least of the upper bound. Each
    iteration yields the next one's `iter_args`, and the last yields the results.

    ```mlir
    %sum = affine.for %i = 0 to min affine_map<()[s0] -> (s0, 64)>()[%n] step 2
        iter_args(%partial = %zero) -> (f32) {
      %item = affine.load %items[%i] : memref<64xf32>
      %next = arith.addf %partial, %item : f32
      affine.yield %next : f32
    }
    ```
  }];
  let arguments = (ins Variadic<Index>:$lowerBoundOperands, Variadic<Index>:$upperBoundOperands,
                       Variadic<AnyType>:$inits, AffineMapAttr:$lowerBoundMap,
                       AffineMapAttr:$upperBoundMap, IndexAttr:$step);
  let results = (outs Variadic<AnyType>:$results);
  let regions = (region SizedRegion<1>:$region);
  let hasCustomAssemblyFormat = 1;
  let hasFolder = 1;
  let hasRegionVerifier = 1;
}

def AffineParallelOp : Affine_Op<"parallel", [
    AutomaticAllocationScope, ImplicitAffineTerminator, RecursivelySpeculatable,
    RecursiveMemoryEffects, DeclareOpInterfaceMethods<LoopLikeOpInterface>, MemRefsNormalizable]> {
  let summary = "A loop nest whose iterations may run in any order";
  let description = [{
    Each result reduces what the iterations yield in its place. The groups say how many results of
    a bounds map belong to each dimension. The operands are those of the lower map, then the upper.

    ```mlir
    %sum = affine.parallel (%i, %j) = (0, 0) to (min(symbol(%n), 8), 8) reduce ("addf") -> (f32) {
      %item = affine.load %items[%i, %j] : memref<8x8xf32>
      affine.yield %item : f32
    }
    ```
  }];
  let arguments = (ins TypedArrayAttrBase<AtomicRMWKindAttr, "array of reductions">:$reductions,
                       AffineMapAttr:$lowerBoundsMap, I32ElementsAttr:$lowerBoundsGroups,
                       AffineMapAttr:$upperBoundsMap, I32ElementsAttr:$upperBoundsGroups,
                       I64SmallVectorArrayAttr:$steps, Variadic<Index>:$mapOperands);
  let results = (outs Variadic<AnyType>:$results);
  let regions = (region SizedRegion<1>:$region);
  let hasCustomAssemblyFormat = 1;
  let hasFolder = 1;
  let hasVerifier = 1;
}

def AffineIfOp : Affine_Op<"if", [
    ImplicitAffineTerminator, RecursivelySpeculatable, RecursiveMemoryEffects, NoRegionArguments,
    DeclareOpInterfaceMethods<RegionBranchOpInterface>]> {
  let summary = "Runs one region or the other, by whether its operands lie in an integer set";
  let arguments = (ins Variadic<AnyType>, IntegerSetAttr:$condition);
  let results = (outs Variadic<AnyType>:$results);
  let regions = (region SizedRegion<1>:$thenRegion, AnyRegion:$elseRegion);
  let hasCanonicalizer = 1;
  let hasCustomAssemblyFormat = 1;
  let hasFolder = 1;
  let hasVerifier = 1;
}

def AffineYieldOp : Affine_Op<"yield", [
    Pure, Terminator, ReturnLike, MemRefsNormalizable,
    ParentOneOf<["AffineForOp", "AffineIfOp", "AffineParallelOp"]>]> {
  let summary = "Ends a region of an affine loop or condition";
  let arguments = (ins Variadic<AnyType>:$operands);
  let assemblyFormat = "attr-dict ($operands^ `:` type($operands))?";
  let hasVerifier = 1;
}

// Memory

class _AffineAccessOp<string mnemonic, list<Trait> traits>
    : Affine_Op<mnemonic, traits # [
        AffineMapAccessInterface, MemRefsNormalizable,
        CHook<"parse", "cn_affine_parse_access">,
        CHook<"print", "cn_affine_print_access">,
        CHook<"verify", "cn_affine_verify_access">,
        CHook<"canonicalize", "cn_affine_simplify_op">]> {
  let hasCustomAssemblyFormat = 1;
}

class AffineLoadOpBase<string mnemonic, list<Trait> traits = []>
    : _AffineAccessOp<mnemonic, traits # [AffineReadOpInterface]> {
  let arguments = (ins Arg<AnyMemRef, "the source", [MemRead]>:$memref, Variadic<Index>:$indices,
                       AffineMapAttr:$map);
}

class AffineStoreOpBase<string mnemonic, list<Trait> traits = [], Type value = AnyType>
    : _AffineAccessOp<mnemonic, traits # [AffineWriteOpInterface]> {
  let arguments = (ins value:$value, Arg<AnyMemRef, "the destination", [MemWrite]>:$memref,
                       Variadic<Index>:$indices, AffineMapAttr:$map);
}

def AffineLoadOp : AffineLoadOpBase<"load"> {
  let summary = "Reads an element at affine subscripts";
  let results = (outs AnyType:$result);
  let hasFolder = 1;
}

def AffineStoreOp : AffineStoreOpBase<"store", [CHook<"fold", "cn_affine_fold_casts">]> {
  let summary = "Writes an element at affine subscripts";
}

def AffineVectorLoadOp : AffineLoadOpBase<"vector_load"> {
  let summary = "Reads the block of elements that starts at affine subscripts";
  let results = (outs AnyVectorOfNonZeroRank:$result);
}

def AffineVectorStoreOp : AffineStoreOpBase<"vector_store", [], AnyVectorOfNonZeroRank> {
  let summary = "Writes the block of elements that starts at affine subscripts";
}

def AffinePrefetchOp : Affine_Op<"prefetch", [
    AffineMapAccessInterface, MemRefsNormalizable, CHook<"fold", "cn_affine_fold_casts">,
    CHook<"canonicalize", "cn_affine_simplify_op">]> {
  let summary = "Hints that an element will soon be needed";
  let description = "The locality runs from 0, used once, to 3, worth keeping in the cache.";
  let arguments = (ins AnyMemRef:$memref, Variadic<Index>:$indices, BoolAttr:$isWrite,
                       ConfinedAttr<I32Attr, [IntMinValue<0>, IntMaxValue<3>]>:$localityHint,
                       BoolAttr:$isDataCache, AffineMapAttr:$map);
  let hasCustomAssemblyFormat = 1;
  let hasVerifier = 1;
}

// As in MLIR, the maps are in the attribute dictionary and are not properties.
class _AffineDmaOp<string mnemonic, list<Trait> traits = []>
    : Affine_Op<mnemonic, traits # [
        AffineMapAccessInterface, MemRefsNormalizable,
        CHook<"parse", "cn_affine_parse_dma">,
        CHook<"print", "cn_affine_print_dma">,
        CHook<"verify", "cn_affine_verify_dma">,
        CHook<"fold", "cn_affine_fold_casts">]> {
  let arguments = (ins Variadic<AnyType>:$operands);
  let hasCustomAssemblyFormat = 1;
}

def AffineDmaStartOp
    : _AffineDmaOp<"dma_start", [DeclareOpInterfaceMethods<MemoryEffectsOpInterface>]> {
  let summary = "Starts to copy elements from one memref to another";
  let description = [{
    Takes a source, a destination and a tag, each a memref followed by the operands of `src_map`,
    `dst_map` or `tag_map`; the number of elements; and perhaps a stride and the elements per stride.

    ```mlir
    affine.dma_start %far[%i], %near[0], %tag[0], %count
        : memref<256xf32>, memref<32xf32, 1>, memref<1xi32>
    ```
  }];
}

def AffineDmaWaitOp : _AffineDmaOp<"dma_wait"> {
  let summary = "Waits for the copy with the given tag and number of elements";
}

#endif
