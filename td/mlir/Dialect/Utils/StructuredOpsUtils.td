// What the ops of several dialects say about their loops.

#ifndef STRUCTURED_OPS_UTILS
#define STRUCTURED_OPS_UTILS

include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpBase.td"

def IteratorType : I32EnumAttr<"IteratorType", "the kind of a loop",
    [I32EnumAttrCase<"parallel", 0>, I32EnumAttrCase<"reduction", 1>]> {
  let genSpecializedAttr = 0;
  let cppNamespace = "::mlir::utils";
  let cPrefix = "cn";
}

#endif
