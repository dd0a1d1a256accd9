// Constraints and base classes for the ops of the llvm dialect and of dialects like it.

#ifndef LLVMIR_OP_BASE
#define LLVMIR_OP_BASE

include "mlir/Dialect/LLVMIR/LLVMDebugAttrDefs.td"
include "mlir/Dialect/LLVMIR/LLVMTypes.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def LLVM_Type : Type<CPred<"cn_llvm_is_compatible($_self)">, "a type that LLVM has">;

class LLVM_TypeOfClass<string cppClass, string text>
    : Type<CPred<"::llvm::isa<::mlir::LLVM::" # cppClass # ">($_self)">, text>;

def LLVM_AnyPointer : LLVM_TypeOfClass<"LLVMPointerType", "a pointer">;
def LLVM_AnyStruct : LLVM_TypeOfClass<"LLVMStructType", "a struct">;
def LLVM_AnyArray : LLVM_TypeOfClass<"LLVMArrayType", "an array">;
def LLVM_FunctionType : LLVM_TypeOfClass<"LLVMFunctionType", "an LLVM function type">;
def LLVM_TokenType : LLVM_TypeOfClass<"LLVMTokenType", "a token">;
def LLVM_AnyAggregate : AnyTypeOf<[LLVM_AnyStruct, LLVM_AnyArray]>;
def LLVM_AnyFloat : ConfinedType<AnyFloat, [LLVM_Type.predicate], "a float that LLVM has">;
def LLVM_AnyVector : ConfinedType<AnyVectorOfAnyRank, [LLVM_Type.predicate], "a vector that LLVM has">;
def LLVM_AnyNonAggregate
    : ConfinedType<LLVM_Type, [Neg<LLVM_AnyAggregate.predicate>], "an LLVM type but no aggregate">;
def LLVM_PrimitiveType : Type<CPred<"cn_llvm_has_values($_self)">, "a type that LLVM has values of">;
def LLVM_LoadableType : Type<CPred<"cn_llvm_is_sized($_self)">, "an LLVM type that has a size">;

class LLVM_VectorOf<Type element>
    : ConfinedType<VectorOfAnyRankOf<[element]>, [LLVM_Type.predicate],
                   "a one-dimensional vector of " # element.summary>;

class LLVM_ScalarOrVectorOf<Type element> : AnyTypeOf<[element, LLVM_VectorOf<element>]>;

def LLVM_Integers : LLVM_ScalarOrVectorOf<AnySignlessInteger>;
def LLVM_Floats : LLVM_ScalarOrVectorOf<LLVM_AnyFloat>;
def LLVM_Pointers : LLVM_ScalarOrVectorOf<LLVM_AnyPointer>;
def LLVM_Booleans : LLVM_ScalarOrVectorOf<I1>;

defvar LLVM_FastmathArgument = (ins
    DefaultValuedAttr<LLVM_FastmathFlagsAttr, "::mlir::LLVM::FastmathFlags::none">:$fastmathFlags);

defvar LLVM_AliasArguments = (ins
    OptionalAttr<TypedArrayAttrBase<LLVM_AccessGroupAttr, "access groups">>:$access_groups,
    OptionalAttr<TypedArrayAttrBase<LLVM_AliasScopeAttr, "alias scopes">>:$alias_scopes,
    OptionalAttr<TypedArrayAttrBase<LLVM_AliasScopeAttr, "alias scopes">>:$noalias_scopes,
    OptionalAttr<TypedArrayAttrBase<LLVM_TBAATagAttr, "type tags">>:$tbaa);

defvar LLVM_ParameterArguments = (ins OptionalAttr<DictArrayAttr>:$arg_attrs,
                                      OptionalAttr<DictArrayAttr>:$res_attrs);

defvar LLVM_BundleArguments = (ins
    VariadicOfVariadic<LLVM_Type, "op_bundle_sizes">:$op_bundle_operands,
    DenseI32ArrayAttr:$op_bundle_sizes, OptionalAttr<ArrayAttr>:$op_bundle_tags);

// Unless it says otherwise, an op means what LLVM's instruction or intrinsic of its name does.
class LLVM_Op<string mnemonic, list<Trait> traits = []> : Op<LLVM_Dialect, mnemonic, traits> {
  let summary = "LLVM's " # !subst("intr.", "llvm.", mnemonic);
}

#endif
