// The passes that free buffers.

include "mlir/Pass/PassBase.td"

defvar DynamicOwnership =
    Option<"dynamicOwnership", "private-function-dynamic-ownership", "bool", "false",
           "Has no effect, since signatures never change">;

defvar DeallocationDialects = ["arith::ArithDialect", "memref::MemRefDialect", "scf::SCFDialect"];

let cPrefix = "cn" in {
  def OwnershipBasedBufferDeallocation : Pass<"ownership-based-buffer-deallocation"> {
    let summary = "Free each heap buffer after its last use, unless the program does so itself";
    let dependentDialects = DeallocationDialects # ["bufferization::BufferizationDialect",
                                                    "cf::ControlFlowDialect"];
    let options = [
      DynamicOwnership,
      Option<"wholeProgram", "whole-program", "bool", "false",
             "All callers are in view, so a function may return an argument without a copy">,
    ];
  }

  def MarkManualDeallocation : Pass<"mark-manual-deallocation", "builtin.module"> {
    let summary = "Leave the buffers that are allocated so far for the program to free";
    let dependentDialects = ["bufferization::BufferizationDialect"];
  }

  def LowerDeallocations : Pass<"bufferization-lower-deallocations"> {
    let summary = "Lower bufferization.dealloc to comparisons and memref.dealloc";
    let dependentDialects = DeallocationDialects;
  }

  def BufferizationToMemref : Pass<"convert-bufferization-to-memref"> {
    let summary = "Lower bufferization.clone and bufferization.dealloc to memref ops";
    let dependentDialects = DeallocationDialects;
  }

  def BufferDeallocationPipeline : Pass<"buffer-deallocation-pipeline"> {
    let summary = "Free each heap buffer exactly once, with memref.dealloc";
    let options = [DynamicOwnership];
    let isPipeline = 1;
  }
}
