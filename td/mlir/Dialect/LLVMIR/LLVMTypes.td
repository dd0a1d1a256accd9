// The types of the llvm dialect. Integers, floats and one-dimensional vectors are the builtin ones.

#ifndef LLVMTYPES_TD
#define LLVMTYPES_TD

include "mlir/Dialect/LLVMIR/LLVMDialect.td"
include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/BuiltinTypeInterfaces.td"

class LLVMType<string typeName, string typeMnemonic, string text, list<Trait> traits = []>
    : TypeDef<LLVM_Dialect, typeName, traits> {
  let mnemonic = typeMnemonic;
  let summary = text;
}

def LLVMVoidType : LLVMType<"LLVMVoid", "void", "The result of a function that has none">;
def LLVMTokenType : LLVMType<"LLVMToken", "token", "A value that only its producer understands">;
def LLVMLabelType : LLVMType<"LLVMLabel", "label", "A place in code">;
def LLVMMetadataType : LLVMType<"LLVMMetadata", "metadata", "Metadata as an operand">;
def LLVMX86AMXType : LLVMType<"LLVMX86AMX", "x86_amx", "An x86 matrix tile">;
def LLVMPPCFP128Type : LLVMType<"LLVMPPCFP128", "ppc_fp128", "PowerPC's pair of doubles">;

let hasCustomAssemblyFormat = 1 in {
  def LLVMPointerType : LLVMType<"LLVMPointer", "ptr", "A pointer", [VectorElementTypeInterface]> {
    let parameters = (ins "unsigned":$addressSpace);
  }

  def LLVMArrayType : LLVMType<"LLVMArray", "array", "A fixed number of elements"> {
    let parameters = (ins "Type":$elementType, "uint64_t":$numElements);
    let genVerifyDecl = 1;
  }

  def LLVMFunctionType : LLVMType<"LLVMFunction", "func", "The type of a function"> {
    let description = "`signature` is a builtin function type with one result, or none for void.";
    let parameters = (ins "Type":$signature, "bool":$varArg);
    let genVerifyDecl = 1;
  }

  def LLVMStructType : LLVMType<"LLVMStruct", "struct", "Fields in order, with or without a name"> {
    let description = "`body` is a builtin tuple of the fields, and absent in an opaque struct.";
    let parameters = (ins OptionalParameter<"StringAttr">:$name, OptionalParameter<"Type">:$body,
                          "bool":$packed);
    let genVerifyDecl = 1;
  }
}

#endif
