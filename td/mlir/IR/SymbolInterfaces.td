// Symbols, their users and the ops that scope them.

#ifndef MLIR_IR_SYMBOLINTERFACES
#define MLIR_IR_SYMBOLINTERFACES

include "mlir/IR/OpBase.td"

def Symbol : OpInterface<"SymbolOpInterface"> {
  let cppNamespace = "::mlir";
  let description = "The op defines the name in its `sym_name` attribute.";
  let methods = [
    _Defaulted<"::mlir::StringAttr", "getNameAttr">,
    _Defaulted<"void", "setName", (ins "::mlir::StringAttr":$name)>,
    _Defaulted<"mlir::SymbolTable::Visibility", "getVisibility">,
    _Defaulted<"bool", "isNested">,
    _Defaulted<"bool", "isPrivate">,
    _Defaulted<"bool", "isPublic">,
    _Defaulted<"void", "setVisibility", (ins "mlir::SymbolTable::Visibility":$vis)>,
    _Defaulted<"void", "setNested">,
    _Defaulted<"void", "setPrivate">,
    _Defaulted<"void", "setPublic">,
    _Defaulted<"::std::optional<::mlir::SymbolTable::UseRange>", "getSymbolUses",
        (ins "::mlir::Operation *":$from)>,
    _Defaulted<"bool", "symbolKnownUseEmpty", (ins "::mlir::Operation *":$from)>,
    _Defaulted<"::llvm::LogicalResult", "replaceAllSymbolUses",
        (ins "::mlir::StringAttr":$newSymbol, "::mlir::Operation *":$from)>,
    _Defaulted<"bool", "isOptionalSymbol">,
    _Defaulted<"bool", "canDiscardOnUseEmpty">,
    _Defaulted<"bool", "isDeclaration">,
  ];
}

def SymbolUserOpInterface : OpInterface<"SymbolUserOpInterface"> {
  let cppNamespace = "::mlir";
  let description = "The op checks the symbols that it refers to.";
  let methods = [
    _Required<"::llvm::LogicalResult", "verifySymbolUses",
        (ins "::mlir::SymbolTableCollection &":$symbolTable)>,
  ];
}

def SymbolUserAttrInterface : AttrInterface<"SymbolUserAttrInterface"> {
  let cppNamespace = "::mlir";
  let description = "The attribute checks the symbols that it refers to.";
  let methods = [
    _Required<"::llvm::LogicalResult", "verifySymbolUses",
        (ins "::mlir::Operation *":$op, "::mlir::SymbolTableCollection &":$symbolTable)>,
  ];
}

// The symbols directly inside the op have distinct names and are looked up there.
def SymbolTable : NativeOpTrait<"SymbolTable">;

#endif
