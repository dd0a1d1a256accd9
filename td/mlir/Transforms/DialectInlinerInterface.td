// A dialect's say in inlining.

#ifndef MLIR_INTERFACES_DIALECTINLINERINTERFACE
#define MLIR_INTERFACES_DIALECTINLINERINTERFACE

include "mlir/IR/Interfaces.td"

def DialectInlinerInterface : DialectInterface<"DialectInlinerInterface"> {
  let cppNamespace = "::mlir";
  let description = "The dialect decides what may be inlined and mends the result.";
  let methods = [
    _Derived<"bool", "isLegalToInline",
        (ins "::mlir::Operation *":$call, "::mlir::Operation *":$callable, "bool":$wouldBeCloned)>,
    _Derived<"bool", "isLegalToInline",
        (ins "::mlir::Region *":$dest, "::mlir::Region *":$src, "bool":$wouldBeCloned,
             "::mlir::IRMapping &":$valueMapping)>,
    _Derived<"bool", "isLegalToInline",
        (ins "::mlir::Operation *":$op, "::mlir::Region *":$dest, "bool":$wouldBeCloned,
             "::mlir::IRMapping &":$valueMapping)>,
    _Derived<"bool", "shouldAnalyzeRecursively", (ins "::mlir::Operation *":$op)>,
    _Derived<"void", "handleTerminator",
        (ins "::mlir::Operation *":$op, "::mlir::Block *":$newDest)>,
    _Derived<"void", "handleTerminator",
        (ins "::mlir::Operation *":$op, "::mlir::ValueRange":$valuesToReplace)>,
    _Derived<"::mlir::Operation *", "materializeCallConversion",
        (ins "::mlir::OpBuilder &":$builder, "::mlir::Value":$input, "::mlir::Type":$resultType,
             "::mlir::Location":$conversionLoc)>,
    _Derived<"::mlir::Value", "handleArgument",
        (ins "::mlir::OpBuilder &":$builder, "::mlir::Operation *":$call,
             "::mlir::Operation *":$callable, "::mlir::Value":$argument,
             "::mlir::DictionaryAttr":$argumentAttrs)>,
    _Derived<"::mlir::Value", "handleResult",
        (ins "::mlir::OpBuilder &":$builder, "::mlir::Operation *":$call,
             "::mlir::Operation *":$callable, "::mlir::Value":$result,
             "::mlir::DictionaryAttr":$resultAttrs)>,
    _Required<"void", "processInlinedCallBlocks",
        (ins "::mlir::Operation *":$call,
             "::mlir::iterator_range<::mlir::Region::iterator>":$inlinedBlocks)>,
    _Derived<"bool", "allowSingleBlockOptimization",
        (ins "::mlir::iterator_range<::mlir::Region::iterator>":$inlinedBlocks)>,
  ];
}

#endif
