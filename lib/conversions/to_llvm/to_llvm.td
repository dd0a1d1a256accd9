// Passes that lower to the llvm dialect.

include "mlir/Pass/PassBase.td"

defvar IndexWidth = [Option<"indexWidth", "index-bitwidth", "unsigned", "0",
                            "Bits in an index; 0 for 64">];

class ToLLVM<string name, string what, list<Option> flags = IndexWidth, string anchor = "">
    : Pass<name, anchor> {
  let summary = "Lower " # what # " to the llvm dialect";
  let cPrefix = "cn";
  let hasPrepare = 1;
  let options = flags;
}

def ArithToLLVM : ToLLVM<"convert-arith-to-llvm", "arith ops">;
def CfToLLVM : ToLLVM<"convert-cf-to-llvm", "branches and assertions", IndexWidth, "ModuleOp">;
def IndexToLLVM : ToLLVM<"convert-index-to-llvm", "index ops">;
def UbToLLVM : ToLLVM<"convert-ub-to-llvm", "ub ops">;

def ComplexToLLVM : ToLLVM<"convert-complex-to-llvm", "complex values and their arithmetic", [
  Option<"range", "complex-range", "basic|improved|none", "improved",
         "Divide by Smith's method if improved, else by the formula that overflows sooner">]>;

def MathToLLVM : ToLLVM<"convert-math-to-llvm", "the math ops that LLVM has intrinsics for", [
  Option<"approximateLog1p", "approximate-log1p", "bool", "true",
         "Lower log1p by way of log; otherwise leave it">]>;

def FuncToLLVM : ToLLVM<"convert-func-to-llvm", "functions, calls and returns", IndexWidth # [
  Option<"barePointers", "use-bare-ptr-memref-call-conv", "bool", "false",
         "Pass each memref, which must be static, as one pointer">], "ModuleOp">;

def MemrefToLLVM : ToLLVM<"finalize-memref-to-llvm", "memref ops", IndexWidth # [
  Option<"alignedAlloc", "use-aligned-alloc", "bool", "false",
         "Allocate with aligned_alloc instead of malloc">,
  Option<"genericFunctions", "use-generic-functions", "bool", "false",
         "Call _mlir_memref_to_llvm_alloc, _aligned_alloc and _free instead of the C library">],
  "ModuleOp">;

class IgnoredFlag<string name, string flag> : Option<name, flag, "bool", "false", "Has no effect">;

def VectorToLLVM : ToLLVM<"convert-vector-to-llvm", "vector ops", [
  IgnoredFlag<"reassociate", "reassociate-fp-reductions">,
  IgnoredFlag<"narrowIndices", "force-32bit-vector-indices">]> {
  let dependentDialects = ["arith::ArithDialect", "memref::MemRefDialect"];
}

def AllToLLVM : ToLLVM<"convert-to-llvm", "arith, cf, complex, func, index, math, memref, ub and vector", [
  ListOption<"dialects", "filter-dialects", "std::string", "Lower only these dialects">,
  Option<"full", "full", "bool", "false", "Fail, and say why, if an op stays outside llvm">]>;

let cPrefix = "cn" in {
  def ExpandMathForLLVM : Pass<"expand-math-for-llvm", "ModuleOp"> {
    let summary = "Write the math ops that lack an exact intrinsic as loops and calls of the C library";
    let dependentDialects = ["arith::ArithDialect", "func::FuncDialect", "LLVM::LLVMDialect",
                             "scf::SCFDialect"];
  }

  def LowerToLLVM : Pass<"lower-to-llvm", "ModuleOp"> {
    let summary = "Lower all built-in dialects to the llvm dialect, as cairn-run does";
    let isPipeline = 1;
  }
}
