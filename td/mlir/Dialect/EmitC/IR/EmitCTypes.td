// The types of C programs. The dialect is not built in: it is loaded with a file that includes this.

#ifndef MLIR_DIALECT_EMITC_IR_EMITCTYPES
#define MLIR_DIALECT_EMITC_IR_EMITCTYPES

include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/OpBase.td"

def EmitC_Dialect : Dialect {
  let name = "emitc";
  let cppNamespace = "::mlir::emitc";
}

class EmitC_Type<string name, string typeMnemonic, list<Trait> traits = []>
    : TypeDef<EmitC_Dialect, name, traits> {
  let mnemonic = typeMnemonic;
}

def EmitC_PointerType : EmitC_Type<"Pointer", "ptr"> {
  let summary = "C pointer";
  let parameters = (ins "::mlir::Type":$pointee);
  let assemblyFormat = "`<` $pointee `>`";
}

def EmitC_LValueType : EmitC_Type<"LValue", "lvalue"> {
  let summary = "assignable C value";
  let parameters = (ins "::mlir::Type":$valueType);
  let assemblyFormat = "`<` $valueType `>`";
}

def EmitC_OpaqueType : EmitC_Type<"Opaque", "opaque"> {
  let summary = "C type given by its spelling";
  let parameters = (ins StringRefParameter<"the spelling">:$value);
  let assemblyFormat = "`<` $value `>`";
}

def EmitC_SizeT : EmitC_Type<"SizeT", "size_t">;
def EmitC_SignedSizeT : EmitC_Type<"SignedSizeT", "ssize_t">;
def EmitC_PtrDiffT : EmitC_Type<"PtrDiffT", "ptrdiff_t">;

#endif
