// The ops of the bufferization dialect.

#ifndef BUFFERIZATION_OPS
#define BUFFERIZATION_OPS

include "mlir/Dialect/Bufferization/IR/BufferizationBase.td"
include "mlir/Interfaces/DestinationStyleOpInterface.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

class Bufferization_Op<string mnemonic, list<Trait> traits = []>
    : Op<Bufferization_Dialect, mnemonic, traits>;

// Tensors

def Bufferization_AllocTensorOp : Bufferization_Op<"alloc_tensor", [AttrSizedOperandSegments]> {
  let summary = "A tensor that gets a buffer of its own";
  let description = "Its contents are those of `copy`, or else unspecified.";
  let arguments = (ins Variadic<Index>:$dynamic_sizes, Optional<AnyTensor>:$copy,
                       Optional<Index>:$size_hint, OptionalAttr<AnyAttr>:$memory_space);
  let results = (outs AnyTensor:$result);
  let hasCustomAssemblyFormat = 1;
  let hasVerifier = 1;
  let hasCanonicalizer = 1;
}

def Bufferization_DeallocTensorOp : Bufferization_Op<"dealloc_tensor"> {
  let summary = "Frees the buffer of a tensor";
  let arguments = (ins AnyTensor:$tensor);
  let assemblyFormat = "$tensor attr-dict `:` type($tensor)";
}

def Bufferization_MaterializeInDestinationOp : Bufferization_Op<"materialize_in_destination", [
    AllElementTypesMatch<["source", "dest"]>,
    DeclareOpInterfaceMethods<DestinationStyleOpInterface>,
    DeclareOpInterfaceMethods<MemoryEffectsOpInterface, ["getEffects"]>]> {
  let summary = "Puts the elements of a tensor into a memref, or into the buffer of another tensor";
  let arguments = (ins AnyTensor:$source, AnyShaped:$dest, UnitAttr:$restrict, UnitAttr:$writable);
  let results = (outs Optional<AnyTensor>:$result);
  let assemblyFormat = [{
    $source `in` (`restrict` $restrict^)? (`writable` $writable^)? $dest attr-dict `:`
    functional-type(operands, results)
  }];
  let hasVerifier = 1;
}

// The border

class Bufferization_BorderOp<string mnemonic, list<Trait> traits = []>
    : Bufferization_Op<mnemonic, traits # [CHook<"verify", "cn_bufferization_verify_border">]> {
  let hasFolder = 1;
}

def Bufferization_ToTensorOp : Bufferization_BorderOp<"to_tensor"> {
  let summary = "The contents of a buffer as a tensor";
  let description = [{
    `restrict` promises that no other tensor is made of the same memory and that nothing else
    changes it while the tensor is in use. `writable` lets bufferization write to it.
  }];
  let arguments = (ins Arg<AnyRankedOrUnrankedMemRef, "", [MemReadAt<0, FullEffect>]>:$buffer,
                       UnitAttr:$restrict, UnitAttr:$writable);
  let results = (outs AnyTensor:$result);
  let assemblyFormat = [{
    $buffer (`restrict` $restrict^)? (`writable` $writable^)? attr-dict `:` type($buffer)
    `to` type($result)
  }];
}

def Bufferization_ToBufferOp : Bufferization_BorderOp<"to_buffer", [Pure]> {
  let summary = "A buffer that holds a tensor";
  let description = "`read_only` promises that nothing writes to the buffer.";
  let arguments = (ins AnyTensor:$tensor, UnitAttr:$read_only);
  let results = (outs AnyRankedOrUnrankedMemRef:$buffer);
  let assemblyFormat =
      "$tensor (`read_only` $read_only^)? attr-dict `:` type($tensor) `to` type($buffer)";
  let hasCanonicalizer = 1;
}

// Buffers

def Bufferization_CloneOp : Bufferization_Op<"clone"> {
  let summary = "A new buffer with the contents of another";
  let description = "Neither may be written afterwards, so that one can stand for the other.";
  let arguments = (ins Arg<AnyRankedOrUnrankedMemRef, "", [MemRead<DefaultResource>]>:$input);
  let results = (outs Res<AnyRankedOrUnrankedMemRef, "",
                          [MemWrite<DefaultResource>, MemAlloc<DefaultResource>]>:$output);
  let assemblyFormat = "$input attr-dict `:` type($input) `to` type($output)";
  let hasFolder = 1;
  let hasCanonicalizer = 1;
}

def Bufferization_DeallocOp : Bufferization_Op<"dealloc", [
    AttrSizedOperandSegments, DeclareOpInterfaceMethods<InferTypeOpInterface>]> {
  let summary = "Frees, once each, the buffers whose condition holds and that are not retained";
  let description = [{
    There is a result for each retained memref: whether it shares its buffer with one of `memrefs`
    whose condition holds.
  }];
  let arguments = (ins Variadic<AnyRankedOrUnrankedMemRef>:$memrefs, Variadic<I1>:$conditions,
                       Variadic<AnyRankedOrUnrankedMemRef>:$retained);
  let results = (outs Variadic<I1>:$updatedConditions);
  let assemblyFormat = [{
    (` ``(` $memrefs^ `:` type($memrefs) `)` `if` ` ` `(` $conditions `)`)?
    (`retain` ` ` `(` $retained^ `:` type($retained) `)`)? attr-dict
  }];
  let hasVerifier = 1;
  let hasCanonicalizer = 1;
}

#endif
