// The attributes of the llvm dialect.

#ifndef LLVMIR_ATTRDEFS
#define LLVMIR_ATTRDEFS

include "mlir/Dialect/LLVMIR/LLVMDialect.td"
include "mlir/Dialect/LLVMIR/LLVMEnums.td"
include "mlir/IR/AttrTypeBase.td"

class LLVM_Attr<string name, string attrMnemonic, list<Trait> traits = []>
    : AttrDef<LLVM_Dialect, name, traits> {
  let mnemonic = attrMnemonic;
}

let assemblyFormat = "`<` $value `>`" in {
  def CConvAttr : EnumAttr<LLVM_Dialect, CConvEnum, "cconv">;
  def FramePointerKindAttr : EnumAttr<LLVM_Dialect, FramePointerKindEnum, "framePointerKind">;
  def LinkageAttr : EnumAttr<LLVM_Dialect, LinkageEnum, "linkage">;
  def LLVM_FastmathFlagsAttr : EnumAttr<LLVM_Dialect, FastmathFlags, "fastmath">;
  def LLVM_IntegerOverflowFlagsAttr : EnumAttr<LLVM_Dialect, IntegerOverflowFlags, "overflow">;
  def TailCallKindAttr : EnumAttr<LLVM_Dialect, TailCallKindEnum, "tailcallkind">;
  def UWTableKindAttr : EnumAttr<LLVM_Dialect, UWTableKindEnum, "uwtableKind">;
}

def LLVM_UndefAttr : LLVM_Attr<"Undef", "undef"> { let summary = "An unspecified value"; }
def LLVM_PoisonAttr : LLVM_Attr<"Poison", "poison"> { let summary = "Poison"; }
def LLVM_ZeroAttr : LLVM_Attr<"Zero", "zero"> { let summary = "All bits zero"; }

def LLVM_TargetFeaturesAttr : LLVM_Attr<"TargetFeatures", "target_features"> {
  let summary = "Features of the processor to switch on or off";
  let parameters = (ins OptionalArrayRefParameter<"StringAttr">:$features);
  let assemblyFormat = "`<` `[` (`]`) : ($features^ `]`)? `>`";
}

def ModuleFlagAttr : LLVM_Attr<"ModuleFlag", "mlir.module_flag"> {
  let summary = "A setting of the whole module";
  let parameters = (ins "ModFlagBehavior":$behavior, StrAttr:$key,
                        AnyAttrOf<[APIntAttr, StrAttr]>:$value);
  let assemblyFormat = "`<` $behavior `,` $key `,` $value `>`";
}

def LLVM_TBAARootAttr : LLVM_Attr<"TBAARoot", "tbaa_root"> {
  let summary = "The root of a tree of types, for alias analysis";
  let parameters = (ins OptionalParameter<"StringAttr">:$id);
  let assemblyFormat = "(`<` struct(params)^ `>`)?";
  let genMnemonicAlias = 1;
}

def LLVM_TBAAMemberAttr : LLVM_Attr<"TBAAMember", "tbaa_member"> {
  let summary = "A field of a type, for alias analysis";
  let parameters = (ins "Attribute":$typeDesc, "int64_t":$offset);
  let assemblyFormat = "`<` params `>`";
}

class LLVM_StructAttr<string name, string attrMnemonic, string text, dag fields>
    : LLVM_Attr<name, attrMnemonic> {
  let summary = text;
  let parameters = fields;
  let assemblyFormat = "`<` struct(params) `>`";
}

class LLVM_MetadataAttr<string name, string attrMnemonic, string text, dag fields>
    : LLVM_StructAttr<name, attrMnemonic, text, fields> {
  let genMnemonicAlias = 1;
}

def LLVM_AccessGroupAttr : LLVM_MetadataAttr<"AccessGroup", "access_group",
    "A group of memory accesses", (ins
    "DistinctAttr":$id)>;

def LLVM_AliasScopeDomainAttr : LLVM_MetadataAttr<"AliasScopeDomain", "alias_scope_domain",
    "A family of alias scopes", (ins
    "Attribute":$id, OptionalParameter<"StringAttr">:$description)>;

def LLVM_AliasScopeAttr : LLVM_MetadataAttr<"AliasScope", "alias_scope",
    "A set of accesses that others may be known not to alias", (ins
    "Attribute":$id, "AliasScopeDomainAttr":$domain, OptionalParameter<"StringAttr">:$description)>;

def LLVM_DereferenceableAttr : LLVM_StructAttr<"Dereferenceable", "dereferenceable",
    "How many bytes a pointer can reach", (ins
    "uint64_t":$bytes, DefaultValuedParameter<"bool", "false">:$mayBeNull)>;

def LLVM_MemoryEffectsAttr : LLVM_StructAttr<"MemoryEffects", "memory_effects",
    "What a function does to each kind of memory", (ins
    EnumParameter<ModRefInfoEnum>:$other, EnumParameter<ModRefInfoEnum>:$argMem,
    EnumParameter<ModRefInfoEnum>:$inaccessibleMem, EnumParameter<ModRefInfoEnum>:$errnoMem,
    EnumParameter<ModRefInfoEnum>:$targetMem0, EnumParameter<ModRefInfoEnum>:$targetMem1)>;

def LLVM_TBAATypeDescriptorAttr : LLVM_MetadataAttr<"TBAATypeDescriptor", "tbaa_type_desc",
    "A type, for alias analysis", (ins
    StringRefParameter<>:$id, ArrayRefParameter<"TBAAMemberAttr">:$members)> {
  let assemblyFormat = "`<` `id` `=` $id `,` `members` `=` `{` $members `}` `>`";
}

def LLVM_TBAATagAttr : LLVM_MetadataAttr<"TBAATag", "tbaa_tag",
    "An access to a field, for alias analysis", (ins
    "TBAATypeDescriptorAttr":$base_type, "TBAATypeDescriptorAttr":$access_type,
    "int64_t":$offset, DefaultValuedParameter<"bool", "false">:$constant)>;

def LLVM_VScaleRangeAttr : LLVM_StructAttr<"VScaleRange", "vscale_range",
    "The bounds of the vector scale", (ins
    "IntegerAttr":$minRange, "IntegerAttr":$maxRange)>;

def LLVM_VecTypeHintAttr : LLVM_StructAttr<"VecTypeHint", "vec_type_hint",
    "The type that a kernel should be vectorized for", (ins
    "TypeAttr":$hint, DefaultValuedParameter<"bool", "false">:$is_signed)>;

def LoopDistributeAttr : LLVM_MetadataAttr<"LoopDistribute", "loop_distribute",
    "Hints for splitting a loop", (ins
    OptionalParameter<"BoolAttr">:$disable,
    OptionalParameter<"LoopAnnotationAttr">:$followupCoincident,
    OptionalParameter<"LoopAnnotationAttr">:$followupSequential,
    OptionalParameter<"LoopAnnotationAttr">:$followupFallback,
    OptionalParameter<"LoopAnnotationAttr">:$followupAll)>;

def LoopInterleaveAttr : LLVM_MetadataAttr<"LoopInterleave", "loop_interleave",
    "Hints for interleaving a loop", (ins
    "IntegerAttr":$count)>;

def LoopLICMAttr : LLVM_MetadataAttr<"LoopLICM", "loop_licm",
    "Hints for hoisting out of a loop", (ins
    OptionalParameter<"BoolAttr">:$disable, OptionalParameter<"BoolAttr">:$versioningDisable)>;

def LoopPeeledAttr : LLVM_MetadataAttr<"LoopPeeled", "loop_peeled",
    "How often a loop was peeled", (ins
    OptionalParameter<"IntegerAttr">:$count)>;

def LoopPipelineAttr : LLVM_MetadataAttr<"LoopPipeline", "loop_pipeline",
    "Hints for pipelining a loop", (ins
    OptionalParameter<"BoolAttr">:$disable, OptionalParameter<"IntegerAttr">:$initiationinterval)>;

def LoopUnrollAndJamAttr : LLVM_MetadataAttr<"LoopUnrollAndJam", "loop_unroll_and_jam",
    "Hints for unrolling an outer loop", (ins
    OptionalParameter<"BoolAttr">:$disable, OptionalParameter<"IntegerAttr">:$count,
    OptionalParameter<"LoopAnnotationAttr">:$followupOuter,
    OptionalParameter<"LoopAnnotationAttr">:$followupInner,
    OptionalParameter<"LoopAnnotationAttr">:$followupRemainderOuter,
    OptionalParameter<"LoopAnnotationAttr">:$followupRemainderInner,
    OptionalParameter<"LoopAnnotationAttr">:$followupAll)>;

def LoopUnrollAttr : LLVM_MetadataAttr<"LoopUnroll", "loop_unroll",
    "Hints for unrolling a loop", (ins
    OptionalParameter<"BoolAttr">:$disable, OptionalParameter<"IntegerAttr">:$count,
    OptionalParameter<"BoolAttr">:$runtimeDisable, OptionalParameter<"BoolAttr">:$full,
    OptionalParameter<"LoopAnnotationAttr">:$followupUnrolled,
    OptionalParameter<"LoopAnnotationAttr">:$followupRemainder,
    OptionalParameter<"LoopAnnotationAttr">:$followupAll)>;

def LoopUnswitchAttr : LLVM_MetadataAttr<"LoopUnswitch", "loop_unswitch",
    "Hints for unswitching a loop", (ins
    OptionalParameter<"BoolAttr">:$partialDisable)>;

def LoopVectorizeAttr : LLVM_MetadataAttr<"LoopVectorize", "loop_vectorize",
    "Hints for vectorizing a loop", (ins
    OptionalParameter<"BoolAttr">:$disable, OptionalParameter<"BoolAttr">:$predicateEnable,
    OptionalParameter<"BoolAttr">:$scalableEnable, OptionalParameter<"IntegerAttr">:$width,
    OptionalParameter<"LoopAnnotationAttr">:$followupVectorized,
    OptionalParameter<"LoopAnnotationAttr">:$followupEpilogue,
    OptionalParameter<"LoopAnnotationAttr">:$followupAll)>;

def LoopAnnotationAttr : LLVM_MetadataAttr<"LoopAnnotation", "loop_annotation",
    "All hints for one loop", (ins
    OptionalParameter<"BoolAttr">:$disableNonforced,
    OptionalParameter<"LoopVectorizeAttr">:$vectorize,
    OptionalParameter<"LoopInterleaveAttr">:$interleave,
    OptionalParameter<"LoopUnrollAttr">:$unroll,
    OptionalParameter<"LoopUnrollAndJamAttr">:$unrollAndJam,
    OptionalParameter<"LoopLICMAttr">:$licm, OptionalParameter<"LoopDistributeAttr">:$distribute,
    OptionalParameter<"LoopPipelineAttr">:$pipeline, OptionalParameter<"LoopPeeledAttr">:$peeled,
    OptionalParameter<"LoopUnswitchAttr">:$unswitch, OptionalParameter<"BoolAttr">:$mustProgress,
    OptionalParameter<"BoolAttr">:$isVectorized, OptionalParameter<"Attribute">:$startLoc,
    OptionalParameter<"Attribute">:$endLoc,
    OptionalArrayRefParameter<"AccessGroupAttr">:$parallelAccesses)>;

#endif
