// The linalg ops that are a nest of loops, a map from its counters to each operand's indices, and a
// body on scalars.

#ifndef LINALG_STRUCTURED_OPS
#define LINALG_STRUCTURED_OPS

include "mlir/Dialect/Linalg/IR/LinalgBase.td"
include "mlir/Dialect/Linalg/IR/LinalgInterfaces.td"
include "mlir/IR/OpAsmInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

// The second declared operand is the destination, and is written in place if it is a memref.
defvar Linalg_WritesDestination = [
  CHook<"destination_style", "cn_linalg_destination_style">,
  CHook<"memory_effects", "cn_linalg_memory_effects">,
  CHook<"speculation", "cn_linalg_speculation">,
];

class LinalgStructuredBase_Op<string mnemonic, list<Trait> traits>
    : Op<Linalg_Dialect, mnemonic, Linalg_WritesDestination # traits # [
        SingleBlockImplicitTerminator<"YieldOp">, RecursiveMemoryEffects, LinalgStructuredInterface,
        CHook<"verify_regions", "cn_linalg_verify_structure">]> {
  let regions = (region AnyRegion:$region);
}

defvar Linalg_FoldsBufferCasts = CHook<"fold", "cn_linalg_fold_buffer_casts">;
defvar Linalg_NamesValues = CHook<"asm", "cn_linalg_asm">;

def GenericOp : LinalgStructuredBase_Op<"generic", [
    AttrSizedOperandSegments, Linalg_FoldsBufferCasts, Linalg_NamesValues,
    CHook<"linalg_op", "cn_linalg_generic_structure">]> {
  let summary = "Any loops, maps and body";
  let arguments = (ins Variadic<AnyType>:$inputs, Variadic<AnyShaped>:$outputs,
                       AffineMapArrayAttr:$indexing_maps, IteratorTypeArrayAttr:$iterator_types,
                       OptionalAttr<StrAttr>:$doc, OptionalAttr<StrAttr>:$library_call);
  let results = (outs Variadic<AnyRankedTensor>:$result_tensors);
  let hasCustomAssemblyFormat = 1;
  let hasCanonicalizer = 1;
}

// Ops whose loops follow from the ranks of their operands

def TensorOrMemref : AnyTypeOf<[AnyMemRef, AnyRankedTensor]>;

class Linalg_RankedOp<string mnemonic, list<Trait> traits = []>
    : LinalgStructuredBase_Op<mnemonic, traits # [
        Linalg_NamesValues, CHook<"linalg_op", "cn_linalg_ranked_structure">]> {
  let results = (outs Variadic<AnyTensor>:$result);
  let regions = (region SizedRegion<1>:$region);
  let hasCustomAssemblyFormat = 1;
  let hasVerifier = 1;
}

def MapOp : Linalg_RankedOp<"map"> {
  let summary = "Apply the body to the elements at each position";
  let arguments = (ins Variadic<TensorOrMemref>:$inputs, TensorOrMemref:$init);
}

def ReduceOp : Linalg_RankedOp<"reduce", [SameVariadicOperandSize]> {
  let summary = "Combine the elements along some dimensions";
  let arguments = (ins Variadic<TensorOrMemref>:$inputs, Variadic<TensorOrMemref>:$inits,
                       DenseI64ArrayAttr:$dimensions);
}

def TransposeOp : Linalg_RankedOp<"transpose"> {
  let summary = "Copy with dimension `permutation[i]` as dimension i";
  let arguments = (ins TensorOrMemref:$input, TensorOrMemref:$init, DenseI64ArrayAttr:$permutation);
  let hasFolder = 1;
  let hasCanonicalizer = 1;
}

def BroadcastOp : Linalg_RankedOp<"broadcast"> {
  let summary = "Repeat along new dimensions";
  let arguments = (ins TensorOrMemref:$input, TensorOrMemref:$init, DenseI64ArrayAttr:$dimensions);
  let hasCanonicalizer = 1;
}

// Named ops. The loops, maps and body of each are a row of a table in the dialect's C.

class Linalg_NamedOp<string mnemonic, string what, dag attrs = (ins)>
    : LinalgStructuredBase_Op<mnemonic, [
        AttrSizedOperandSegments, Linalg_FoldsBufferCasts,
        CHook<"linalg_op", "cn_linalg_named_structure">, CHook<"verify", "cn_linalg_verify_named">,
        CHook<"parse", "cn_linalg_parse_named">, CHook<"print", "cn_linalg_print_named">]> {
  let summary = what;
  let arguments = !con((ins Variadic<AnyType>:$inputs, Variadic<AnyShaped>:$outputs), attrs);
  let results = (outs Variadic<AnyRankedTensor>:$result_tensors);
  let hasCustomAssemblyFormat = 1;
}

defvar Linalg_Cast = (ins OptionalAttr<TypeFnAttr>:$cast);
defvar Linalg_Maps = (ins OptionalAttr<AffineMapArrayAttr>:$indexing_maps);

def ElementwiseOp : Linalg_NamedOp<"elementwise", "A scalar function of operands under any maps",
                                   !con((ins ElementwiseKindAttr:$kind), Linalg_Maps)>;
def ContractOp : Linalg_NamedOp<"contract", "Sums of products of two operands under any maps",
                                !con((ins AffineMapArrayAttr:$indexing_maps), Linalg_Cast)>;

class Linalg_MatmulOp<string mnemonic, string what>
    : Linalg_NamedOp<mnemonic, what, !con(Linalg_Maps, Linalg_Cast)>;

def MatmulOp : Linalg_MatmulOp<"matmul", "Add a product of matrices">;
def BatchMatmulOp : Linalg_MatmulOp<"batch_matmul", "Add a product of matrices, per batch">;
def BatchReduceMatmulOp : Linalg_MatmulOp<"batch_reduce_matmul", "Add the products of all batches">;

include "mlir/Dialect/Linalg/IR/LinalgNamedStructuredOps.yamlgen.td"

#endif
