// Interfaces that choose names and aliases in printed IR.

#ifndef MLIR_IR_OPASMINTERFACE_TD
#define MLIR_IR_OPASMINTERFACE_TD

include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/OpBase.td"

def OpAsmOpInterface : OpInterface<"OpAsmOpInterface"> {
  let cppNamespace = "::mlir";
  let description = "The op names its results and blocks, or sets the default dialect inside it.";
  let methods = [
    _Defaulted<"void", "getAsmResultNames", (ins "::mlir::OpAsmSetValueNameFn":$setNameFn)>,
    _Defaulted<"void", "getAsmBlockArgumentNames",
        (ins "::mlir::Region&":$region, "::mlir::OpAsmSetValueNameFn":$setNameFn)>,
    _Defaulted<"void", "getAsmBlockNames", (ins "::mlir::OpAsmSetBlockNameFn":$setNameFn)>,
    _StaticDefaulted<"::llvm::StringRef", "getDefaultDialect">,
  ];
}

def OpAsmTypeInterface : TypeInterface<"OpAsmTypeInterface"> {
  let cppNamespace = "::mlir";
  let description = "The type suggests an alias for itself or a name for its values.";
  let methods = [
    _Defaulted<"void", "getAsmName", (ins "::mlir::OpAsmSetNameFn":$setNameFn)>,
    _Defaulted<"::mlir::OpAsmAliasResult", "getAlias", (ins "::llvm::raw_ostream&":$os)>,
  ];
}

def OpAsmAttrInterface : AttrInterface<"OpAsmAttrInterface"> {
  let cppNamespace = "::mlir";
  let description = "The attribute suggests an alias for itself.";
  let methods = [
    _Defaulted<"::mlir::OpAsmAliasResult", "getAlias", (ins "::llvm::raw_ostream&":$os)>,
  ];
}

// A parameter that refers to an entry of the file's resource section.
class ResourceHandleParameter<string handleType, string desc = "">
    : AttrOrTypeParameter<handleType, desc> {
  let parser = "$_parser.parseResourceHandle<" # handleType # ">()";
  let printer = "$_printer.printResourceHandle($_self)";
}

#endif
