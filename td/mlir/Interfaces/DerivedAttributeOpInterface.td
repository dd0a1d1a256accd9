// Attributes that are computed on request.

#ifndef MLIR_DERIVEDATTRIBUTEOPINTERFACE
#define MLIR_DERIVEDATTRIBUTEOPINTERFACE

include "mlir/IR/OpBase.td"

def DerivedAttributeOpInterface : OpInterface<"DerivedAttributeOpInterface"> {
  let cppNamespace = "::mlir";
  let description = "The op can list its computed attributes.";
  let methods = [
    _StaticRequired<"bool", "isDerivedAttribute", (ins "::mlir::StringRef":$name)>,
    _Required<"::mlir::DictionaryAttr", "materializeDerivedAttributes">,
  ];
}

#endif
