// The enums of the llvm dialect.

#ifndef LLVMIR_ENUMS
#define LLVMIR_ENUMS

include "mlir/IR/EnumAttr.td"

// Stored as integers.
let cppNamespace = "::mlir::LLVM", cPrefix = "cn_llvm" in {
  def AsmATTOrIntel : I64EnumAttr<"AsmDialect", "an assembly dialect", [
      I64EnumAttrCase<"AD_ATT", 0, "att">, I64EnumAttrCase<"AD_Intel", 1, "intel">]>;

  def AtomicBinOp : I64EnumAttr<"AtomicBinOp", "an atomic operation", [
      I64EnumAttrCase<"xchg", 0>, I64EnumAttrCase<"add", 1>, I64EnumAttrCase<"sub", 2>,
      I64EnumAttrCase<"_and", 3>, I64EnumAttrCase<"nand", 4>, I64EnumAttrCase<"_or", 5>,
      I64EnumAttrCase<"_xor", 6>, I64EnumAttrCase<"max", 7>, I64EnumAttrCase<"min", 8>,
      I64EnumAttrCase<"umax", 9>, I64EnumAttrCase<"umin", 10>, I64EnumAttrCase<"fadd", 11>,
      I64EnumAttrCase<"fsub", 12>, I64EnumAttrCase<"fmax", 13>, I64EnumAttrCase<"fmin", 14>,
      I64EnumAttrCase<"uinc_wrap", 15>, I64EnumAttrCase<"udec_wrap", 16>,
      I64EnumAttrCase<"usub_cond", 17>, I64EnumAttrCase<"usub_sat", 18>,
      I64EnumAttrCase<"fmaximum", 19>, I64EnumAttrCase<"fminimum", 20>]>;

  def AtomicOrdering : I64EnumAttr<"AtomicOrdering", "a memory ordering", [
      I64EnumAttrCase<"not_atomic", 0>, I64EnumAttrCase<"unordered", 1>,
      I64EnumAttrCase<"monotonic", 2>, I64EnumAttrCase<"acquire", 4>,
      I64EnumAttrCase<"release", 5>, I64EnumAttrCase<"acq_rel", 6>, I64EnumAttrCase<"seq_cst", 7>]>;

  def Comdat : I64EnumAttr<"Comdat", "a comdat selection", [
      I64EnumAttrCase<"Any", 0, "any">, I64EnumAttrCase<"ExactMatch", 1, "exactmatch">,
      I64EnumAttrCase<"Largest", 2, "largest">,
      I64EnumAttrCase<"NoDeduplicate", 3, "nodeduplicate">,
      I64EnumAttrCase<"SameSize", 4, "samesize">]>;

  def FCmpPredicate : I64EnumAttr<"FCmpPredicate", "a comparison of floats", [
      I64EnumAttrCase<"_false", 0>, I64EnumAttrCase<"oeq", 1>, I64EnumAttrCase<"ogt", 2>,
      I64EnumAttrCase<"oge", 3>, I64EnumAttrCase<"olt", 4>, I64EnumAttrCase<"ole", 5>,
      I64EnumAttrCase<"one", 6>, I64EnumAttrCase<"ord", 7>, I64EnumAttrCase<"ueq", 8>,
      I64EnumAttrCase<"ugt", 9>, I64EnumAttrCase<"uge", 10>, I64EnumAttrCase<"ult", 11>,
      I64EnumAttrCase<"ule", 12>, I64EnumAttrCase<"une", 13>, I64EnumAttrCase<"uno", 14>,
      I64EnumAttrCase<"_true", 15>]>;

  def ICmpPredicate : I64EnumAttr<"ICmpPredicate", "a comparison of integers", [
      I64EnumAttrCase<"eq", 0>, I64EnumAttrCase<"ne", 1>, I64EnumAttrCase<"slt", 2>,
      I64EnumAttrCase<"sle", 3>, I64EnumAttrCase<"sgt", 4>, I64EnumAttrCase<"sge", 5>,
      I64EnumAttrCase<"ult", 6>, I64EnumAttrCase<"ule", 7>, I64EnumAttrCase<"ugt", 8>,
      I64EnumAttrCase<"uge", 9>]>;

  def UnnamedAddr : I64EnumAttr<"UnnamedAddr", "whether an address matters", [
      I64EnumAttrCase<"None", 0, "">, I64EnumAttrCase<"Local", 1, "local_unnamed_addr">,
      I64EnumAttrCase<"Global", 2, "unnamed_addr">]>;

  def Visibility : I64EnumAttr<"Visibility", "a visibility", [
      I64EnumAttrCase<"Default", 0, "">, I64EnumAttrCase<"Hidden", 1, "hidden">,
      I64EnumAttrCase<"Protected", 2, "protected">]>;
}

// Stored within an attribute of the dialect, or as a property.
let cppNamespace = "::mlir::LLVM", cPrefix = "cn_llvm", genSpecializedAttr = 0 in {
  def CConvEnum : I64EnumAttr<"CConv", "a calling convention", [
      I64EnumAttrCase<"C", 0, "ccc">, I64EnumAttrCase<"Fast", 8, "fastcc">,
      I64EnumAttrCase<"Cold", 9, "coldcc">, I64EnumAttrCase<"GHC", 10, "cc_10">,
      I64EnumAttrCase<"HiPE", 11, "cc_11">, I64EnumAttrCase<"AnyReg", 13, "anyregcc">,
      I64EnumAttrCase<"PreserveMost", 14, "preserve_mostcc">,
      I64EnumAttrCase<"PreserveAll", 15, "preserve_allcc">,
      I64EnumAttrCase<"Swift", 16, "swiftcc">,
      I64EnumAttrCase<"CXX_FAST_TLS", 17, "cxx_fast_tlscc">,
      I64EnumAttrCase<"Tail", 18, "tailcc">,
      I64EnumAttrCase<"CFGuard_Check", 19, "cfguard_checkcc">,
      I64EnumAttrCase<"SwiftTail", 20, "swifttailcc">,
      I64EnumAttrCase<"X86_StdCall", 64, "x86_stdcallcc">,
      I64EnumAttrCase<"X86_FastCall", 65, "x86_fastcallcc">,
      I64EnumAttrCase<"ARM_APCS", 66, "arm_apcscc">,
      I64EnumAttrCase<"ARM_AAPCS", 67, "arm_aapcscc">,
      I64EnumAttrCase<"ARM_AAPCS_VFP", 68, "arm_aapcs_vfpcc">,
      I64EnumAttrCase<"MSP430_INTR", 69, "msp430_intrcc">,
      I64EnumAttrCase<"X86_ThisCall", 70, "x86_thiscallcc">,
      I64EnumAttrCase<"PTX_Kernel", 71, "ptx_kernelcc">,
      I64EnumAttrCase<"PTX_Device", 72, "ptx_devicecc">,
      I64EnumAttrCase<"SPIR_FUNC", 75, "spir_funccc">,
      I64EnumAttrCase<"SPIR_KERNEL", 76, "spir_kernelcc">,
      I64EnumAttrCase<"Intel_OCL_BI", 77, "intel_ocl_bicc">,
      I64EnumAttrCase<"X86_64_SysV", 78, "x86_64_sysvcc">,
      I64EnumAttrCase<"Win64", 79, "win64cc">,
      I64EnumAttrCase<"X86_VectorCall", 80, "x86_vectorcallcc">,
      I64EnumAttrCase<"DUMMY_HHVM", 81, "hhvmcc">,
      I64EnumAttrCase<"DUMMY_HHVM_C", 82, "hhvm_ccc">,
      I64EnumAttrCase<"X86_INTR", 83, "x86_intrcc">,
      I64EnumAttrCase<"AVR_INTR", 84, "avr_intrcc">,
      I64EnumAttrCase<"AVR_BUILTIN", 86, "avr_builtincc">,
      I64EnumAttrCase<"AMDGPU_VS", 87, "amdgpu_vscc">,
      I64EnumAttrCase<"AMDGPU_GS", 88, "amdgpu_gscc">,
      I64EnumAttrCase<"AMDGPU_CS", 90, "amdgpu_cscc">,
      I64EnumAttrCase<"AMDGPU_KERNEL", 91, "amdgpu_kernelcc">,
      I64EnumAttrCase<"X86_RegCall", 92, "x86_regcallcc">,
      I64EnumAttrCase<"AMDGPU_HS", 93, "amdgpu_hscc">,
      I64EnumAttrCase<"MSP430_BUILTIN", 94, "msp430_builtincc">,
      I64EnumAttrCase<"AMDGPU_LS", 95, "amdgpu_lscc">,
      I64EnumAttrCase<"AMDGPU_ES", 96, "amdgpu_escc">,
      I64EnumAttrCase<"AArch64_VectorCall", 97, "aarch64_vectorcallcc">,
      I64EnumAttrCase<"AArch64_SVE_VectorCall", 98, "aarch64_sve_vectorcallcc">,
      I64EnumAttrCase<"WASM_EmscriptenInvoke", 99, "wasm_emscripten_invokecc">,
      I64EnumAttrCase<"AMDGPU_Gfx", 100, "amdgpu_gfxcc">,
      I64EnumAttrCase<"M68k_INTR", 101, "m68k_intrcc">]>;

  def FramePointerKindEnum : I64EnumAttr<"FramePointerKind", "a frame pointer policy", [
      I64EnumAttrCase<"None", 0, "none">, I64EnumAttrCase<"NonLeaf", 1, "non-leaf">,
      I64EnumAttrCase<"All", 2, "all">, I64EnumAttrCase<"Reserved", 3, "reserved">,
      I64EnumAttrCase<"NonLeafNoReserve", 4, "non-leaf-no-reserve">]>;

  def LinkageEnum : I64EnumAttr<"Linkage", "a linkage", [
      I64EnumAttrCase<"External", 0, "external">,
      I64EnumAttrCase<"AvailableExternally", 1, "available_externally">,
      I64EnumAttrCase<"Linkonce", 2, "linkonce">,
      I64EnumAttrCase<"LinkonceODR", 3, "linkonce_odr">, I64EnumAttrCase<"Weak", 4, "weak">,
      I64EnumAttrCase<"WeakODR", 5, "weak_odr">, I64EnumAttrCase<"Appending", 6, "appending">,
      I64EnumAttrCase<"Internal", 7, "internal">, I64EnumAttrCase<"Private", 8, "private">,
      I64EnumAttrCase<"ExternWeak", 9, "extern_weak">, I64EnumAttrCase<"Common", 10, "common">]>;

  def ModFlagBehavior : I64EnumAttr<"ModFlagBehavior", "how the linker merges a flag", [
      I64EnumAttrCase<"Error", 1, "error">, I64EnumAttrCase<"Warning", 2, "warning">,
      I64EnumAttrCase<"Require", 3, "require">, I64EnumAttrCase<"Override", 4, "override">,
      I64EnumAttrCase<"Append", 5, "append">, I64EnumAttrCase<"AppendUnique", 6, "append_unique">,
      I64EnumAttrCase<"Max", 7, "max">, I64EnumAttrCase<"Min", 8, "min">]>;

  def ModRefInfoEnum : I64EnumAttr<"ModRefInfo", "a way to touch memory", [
      I64EnumAttrCase<"NoModRef", 0, "none">, I64EnumAttrCase<"Ref", 1, "read">,
      I64EnumAttrCase<"Mod", 2, "write">, I64EnumAttrCase<"ModRef", 3, "readwrite">]>;

  def TailCallKindEnum : I64EnumAttr<"TailCallKind", "a kind of tail call", [
      I64EnumAttrCase<"None", 0, "none">, I64EnumAttrCase<"NoTail", 3, "notail">,
      I64EnumAttrCase<"MustTail", 2, "musttail">, I64EnumAttrCase<"Tail", 1, "tail">]>;

  def UWTableKindEnum : I64EnumAttr<"UWTableKind", "a kind of unwind table", [
      I64EnumAttrCase<"None", 0, "none">, I64EnumAttrCase<"Sync", 1, "sync">,
      I64EnumAttrCase<"Async", 2, "async">]>;

  defvar fastFlags = [
      I32BitEnumAttrCaseBit<"nnan", 0>, I32BitEnumAttrCaseBit<"ninf", 1>,
      I32BitEnumAttrCaseBit<"nsz", 2>, I32BitEnumAttrCaseBit<"arcp", 3>,
      I32BitEnumAttrCaseBit<"contract", 4>, I32BitEnumAttrCaseBit<"afn", 5>,
      I32BitEnumAttrCaseBit<"reassoc", 6>];

  def FastmathFlags : I32BitEnumAttr<"FastmathFlags", "fast-math flags",
      [I32BitEnumAttrCaseNone<"none">] # fastFlags # [I32BitEnumAttrCaseGroup<"fast", fastFlags>]> {
    let separator = ", ";
    let printBitEnumPrimaryGroups = 1;
  }
}

let cppNamespace = "::mlir::LLVM", cPrefix = "cn_llvm", printBitEnumPrimaryGroups = 1 in {
  def IntegerOverflowFlags : I32BitEnum<"IntegerOverflowFlags", "overflow flags", [
      I32BitEnumCaseNone<"none">, I32BitEnumCaseBit<"nsw", 0>, I32BitEnumCaseBit<"nuw", 1>]> {
    let separator = ", ";
  }

  defvar inboundsParts = [I32BitEnumCaseBit<"inboundsFlag", 0, "inbounds_flag">,
                          I32BitEnumCaseBit<"nusw", 1>];

  def GEPNoWrapFlags : I32BitEnum<"GEPNoWrapFlags", "what an address computation promises",
      [I32BitEnumCaseNone<"none">] # inboundsParts #
      [I32BitEnumCaseBit<"nuw", 2>, BitEnumCaseGroup<"inbounds", inboundsParts>]>;
}

def LLVM_IntegerOverflowFlagsProp : EnumProp<IntegerOverflowFlags> {
  let defaultValue = "::mlir::LLVM::IntegerOverflowFlags::none";
}

def GEPNoWrapFlagsProp : EnumProp<GEPNoWrapFlags> {
  let defaultValue = "::mlir::LLVM::GEPNoWrapFlags::none";
}

#endif
