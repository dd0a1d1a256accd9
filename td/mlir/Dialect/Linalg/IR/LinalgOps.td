// The ops of the linalg dialect.

#ifndef LINALG_OPS
#define LINALG_OPS

include "mlir/Dialect/Linalg/IR/LinalgRelayoutOps.td"
include "mlir/Dialect/Linalg/IR/LinalgStructuredOps.td"
include "mlir/Interfaces/ControlFlowInterfaces.td"

class Linalg_Op<string mnemonic, list<Trait> traits = []> : Op<Linalg_Dialect, mnemonic, traits>;

def Linalg_YieldOp : Linalg_Op<"yield", [Pure, ReturnLike, Terminator]> {
  let summary = "The next element of each output of a structured op";
  let arguments = (ins Variadic<AnyType>:$values);
  let hasCustomAssemblyFormat = 1;
  let hasVerifier = 1;
}

def Linalg_IndexOp : Linalg_Op<"index", [Pure]> {
  let summary = "The counter of one loop of a structured op";
  let arguments = (ins ConfinedAttr<I64Attr, [IntMinValue<0>]>:$dim);
  let results = (outs Index:$result);
  let assemblyFormat = "$dim attr-dict `:` type($result)";
  let hasVerifier = 1;
  let hasFolder = 1;
}

def Linalg_SoftmaxOp : Linalg_Op<"softmax", Linalg_WritesDestination # [Linalg_FoldsBufferCasts]> {
  let summary = "Exponentials, scaled to add up to 1 along a dimension";
  let arguments = (ins AnyShaped:$input, AnyShaped:$output, I64Attr:$dimension);
  let results = (outs Variadic<AnyRankedTensor>:$result);
  let assemblyFormat = [{
    attr-dict `dimension` `(` $dimension `)` `ins` `(` $input `:` type($input) `)`
    `outs` `(` $output `:` type($output) `)` (`->` type($result)^)?
  }];
  let hasVerifier = 1;
}

class Linalg_WinogradOp<string stage, string input, int inputRank, int outputRank>
    : Linalg_Op<"winograd_" # stage # "_transform",
                Linalg_WritesDestination # [CHook<"verify", "cn_linalg_verify_winograd">]> {
  let summary = "The transform of the " # stage # " in a Winograd convolution";
  let arguments = !con(!dag(ins, [TensorRankOf<[AnyType], [inputRank]>], [input]),
                       (ins TensorRankOf<[AnyType], [outputRank]>:$output, WinogradConv2DFmr:$fmr));
  let results = (outs TensorRankOf<[AnyType], [outputRank]>:$result);
  let assemblyFormat = "attr-dict `fmr` `(` $fmr `)` `ins` `(` $" # input # " `:` type($" # input #
                       ") `)` `outs` `(` $output `:` type($output) `)` `->` type($result)";
}

def Linalg_WinogradFilterTransformOp : Linalg_WinogradOp<"filter", "filter", 4, 4>;
def Linalg_WinogradInputTransformOp : Linalg_WinogradOp<"input", "input", 4, 6>;
def Linalg_WinogradOutputTransformOp : Linalg_WinogradOp<"output", "value", 6, 4>;

#endif
