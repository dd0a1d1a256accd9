// From tensors to buffers.

include "mlir/Pass/PassBase.td"

defvar layouts = "infer-layout-map|identity-layout-map|fully-dynamic-layout-map";

let cPrefix = "cn" in {
  def OneShotBufferize : Pass<"one-shot-bufferize", "builtin.module"> {
    let summary = "Put tensors in buffers, writing in place wherever that is safe";
    let dependentDialects = ["bufferization::BufferizationDialect", "linalg::LinalgDialect",
                             "memref::MemRefDialect", "scf::SCFDialect"];
    let options = [
      Option<"boundaries", "bufferize-function-boundaries", "bool", "false",
             "Also change the signatures of functions, and their calls">,
      Option<"boundaryLayout", "function-boundary-type-conversion", layouts, "infer-layout-map",
             "The layout of arguments and results; only results can be inferred">,
      Option<"allowUnknownOps", "allow-unknown-ops", "bool", "false",
             "Leave the ops that cannot be bufferized on tensors">,
      Option<"unknownLayout", "unknown-type-conversion", layouts, "fully-dynamic-layout-map",
             "The layout assumed for a tensor that stays one">,
      Option<"allowLoopAllocs", "allow-return-allocs-from-loops", "bool", "true",
             "Let a loop pass on another buffer than it was given">,
      Option<"copyBeforeWrite", "copy-before-write", "bool", "false",
             "Give every write a new buffer">,
      Option<"analysisOnly", "test-analysis-only", "bool", "false",
             "Only mark each operand with whether it needs no copy">,
      Option<"alignment", "buffer-alignment", "uint64_t", "64",
             "Of new buffers, in bytes; 0 for that of their elements">,
    ];
  }

  def EliminateEmptyTensors : Pass<"eliminate-empty-tensors"> {
    let summary = "Compute a tensor where it is inserted, or in a spare input, not in a tensor.empty";
  }

  def EmptyTensorToAllocTensor : Pass<"empty-tensor-to-alloc-tensor"> {
    let summary = "Replace each tensor.empty with a bufferization.alloc_tensor";
    let dependentDialects = ["bufferization::BufferizationDialect"];
  }

  def DropEquivalentBufferResults : Pass<"drop-equivalent-buffer-results", "builtin.module"> {
    let summary = "Drop the memref results of private functions that are always an argument";
    let dependentDialects = ["memref::MemRefDialect"];
  }
}
