// The ops of the vector dialect.

#ifndef MLIR_DIALECT_VECTOR_IR_VECTOR_OPS
#define MLIR_DIALECT_VECTOR_IR_VECTOR_OPS

include "mlir/Dialect/Vector/IR/VectorAttributes.td"
include "mlir/IR/BuiltinAttributes.td"
include "mlir/Interfaces/AlignmentAttrInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

class Vector_AccessOp<string mnemonic, dag accessed>
    : Vector_Op<mnemonic, [AlignmentAttrOpInterface, CHook<"fold", "cn_vector_fold_access">]> {
  let description = [{
    The vector covers the last dimensions of the memref, from the indices on, and the very last must
    be contiguous. If the memref holds vectors, it is one of those.
  }];
  let arguments = !con(accessed, (ins Variadic<Index>:$indices,
                                      DefaultValuedOptionalAttr<BoolAttr, "false">:$nontemporal,
                                      OptionalAttr<IntValidAlignment<I64Attr>>:$alignment));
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
