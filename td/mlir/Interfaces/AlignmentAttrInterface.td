// Alignment of memory accesses.

#ifndef MLIR_INTERFACES_ALIGNMENTATTRINTERFACE_TD
#define MLIR_INTERFACES_ALIGNMENTATTRINTERFACE_TD

include "mlir/IR/OpBase.td"

def AlignmentAttrOpInterface : OpInterface<"AlignmentAttrOpInterface"> {
  let cppNamespace = "::mlir";
  let description = "The op may have an `alignment` attribute, in bytes.";
  let methods = [_Derived<"::llvm::MaybeAlign", "getMaybeAlign">];
}

#endif
