// The attributes of debug information. An entry that holds itself has a `recId`, and within it
// stands a stub with the same `recId` and `isRecSelf`.

#ifndef LLVMIR_DEBUG_ATTRDEFS
#define LLVMIR_DEBUG_ATTRDEFS

include "mlir/Dialect/LLVMIR/LLVMAttrDefs.td"
include "mlir/Dialect/LLVMIR/LLVMDwarfEnums.td"

def LLVM_DIExpressionElemAttr : LLVM_Attr<"DIExpressionElem", "di_expression_elem"> {
  let summary = "One step of an expression";
  let parameters = (ins "DwarfOperation":$opcode, OptionalArrayRefParameter<"uint64_t">:$arguments);
  let hasCustomAssemblyFormat = 1;
}

def LLVM_DIExpressionAttr : LLVM_Attr<"DIExpression", "di_expression"> {
  let summary = "How a debugger computes a value or an address";
  let parameters = (ins OptionalArrayRefParameter<"DIExpressionElemAttr">:$operations);
  let assemblyFormat = "`<` (`[` $operations^ `]`) : (``)? `>`";
  let constBuilderCall = "::mlir::LLVM::DIExpressionAttr::get($_builder.getContext(), $0)";
}

def LLVM_DIFileAttr : LLVM_Attr<"DIFile", "di_file"> {
  let summary = "A source file";
  let parameters = (ins "StringAttr":$name, "StringAttr":$directory);
  let assemblyFormat = "`<` $name `in` $directory `>`";
  let genMnemonicAlias = 1;
}

def LLVM_DINullTypeAttr : LLVM_Attr<"DINullType", "di_null_type"> {
  let summary = "No type, as for `void` or for variadic parameters";
  let genMnemonicAlias = 1;
}

def LLVM_DIAnnotationAttr : LLVM_StructAttr<"DIAnnotation",
    "di_annotation", "A note that the source puts on an entry", (ins
    "StringAttr":$name, "StringAttr":$value)>;

def LLVM_DIBasicTypeAttr : LLVM_MetadataAttr<"DIBasicType",
    "di_basic_type", "A number or another type with no parts", (ins
    OptionalParameter<"DwarfTag">:$tag, "StringAttr":$name,
    OptionalParameter<"uint64_t">:$sizeInBits, OptionalParameter<"DwarfEncoding">:$encoding)>;

def LLVM_DICommonBlockAttr : LLVM_MetadataAttr<"DICommonBlock",
    "di_common_block", "A common block of Fortran", (ins
    "DIScopeAttr":$scope, OptionalParameter<"DIGlobalVariableAttr">:$decl, "StringAttr":$name,
    OptionalParameter<"DIFileAttr">:$file, OptionalParameter<"unsigned">:$line)>;

def LLVM_DICompileUnitAttr : LLVM_MetadataAttr<"DICompileUnit",
    "di_compile_unit", "A source file and how it was compiled", (ins
    "DistinctAttr":$id, "DwarfLanguage":$sourceLanguage, "DIFileAttr":$file,
    OptionalParameter<"StringAttr">:$producer, "bool":$isOptimized, "DIEmissionKind":$emissionKind,
    OptionalParameter<"DINameTableKind">:$nameTableKind,
    OptionalParameter<"StringAttr">:$splitDebugFilename)>;

def LLVM_DICompositeTypeAttr : LLVM_MetadataAttr<"DICompositeType",
    "di_composite_type", "A struct, a union, an array or an enum", (ins
    OptionalParameter<"DistinctAttr">:$recId, OptionalParameter<"bool">:$isRecSelf,
    OptionalParameter<"DwarfTag">:$tag, OptionalParameter<"StringAttr">:$name,
    OptionalParameter<"DIFileAttr">:$file, OptionalParameter<"unsigned">:$line,
    OptionalParameter<"DIScopeAttr">:$scope, OptionalParameter<"DITypeAttr">:$baseType,
    OptionalParameter<"DIFlags">:$flags, OptionalParameter<"uint64_t">:$sizeInBits,
    OptionalParameter<"uint64_t">:$alignInBits, OptionalParameter<"DIExpressionAttr">:$dataLocation,
    OptionalParameter<"DIExpressionAttr">:$rank, OptionalParameter<"DIExpressionAttr">:$allocated,
    OptionalParameter<"DIExpressionAttr">:$associated,
    OptionalArrayRefParameter<"DINodeAttr">:$elements)>;

def LLVM_DIDerivedTypeAttr : LLVM_MetadataAttr<"DIDerivedType",
    "di_derived_type", "A pointer, a member, or another form of one type", (ins
    OptionalParameter<"DwarfTag">:$tag, OptionalParameter<"StringAttr">:$name,
    OptionalParameter<"DITypeAttr">:$baseType, OptionalParameter<"uint64_t">:$sizeInBits,
    OptionalParameter<"unsigned">:$alignInBits, OptionalParameter<"uint64_t">:$offsetInBits,
    OptionalParameter<"std::optional<unsigned>">:$dwarfAddressSpace,
    OptionalParameter<"DINodeAttr">:$extraData)>;

def LLVM_DIGenericSubrangeAttr : LLVM_StructAttr<"DIGenericSubrange",
    "di_generic_subrange", "The bounds of each dimension of an array of unknown rank", (ins
    OptionalParameter<"Attribute">:$count, "Attribute":$lowerBound,
    OptionalParameter<"Attribute">:$upperBound, "Attribute":$stride)>;

def LLVM_DIGlobalVariableAttr : LLVM_MetadataAttr<"DIGlobalVariable",
    "di_global_variable", "A global of the source", (ins
    OptionalParameter<"DIScopeAttr">:$scope, OptionalParameter<"StringAttr">:$name,
    OptionalParameter<"StringAttr">:$linkageName, "DIFileAttr":$file, "unsigned":$line,
    "DITypeAttr":$type, OptionalParameter<"bool">:$isLocalToUnit,
    OptionalParameter<"bool">:$isDefined, OptionalParameter<"unsigned">:$alignInBits)>;

def LLVM_DIGlobalVariableExpressionAttr : LLVM_MetadataAttr<"DIGlobalVariableExpression",
    "di_global_variable_expression", "A global of the source, and where it is stored", (ins
    "DIGlobalVariableAttr":$var, OptionalParameter<"DIExpressionAttr">:$expr)>;

def LLVM_DIImportedEntityAttr : LLVM_MetadataAttr<"DIImportedEntity",
    "di_imported_entity", "A name that a scope takes from another", (ins
    OptionalParameter<"DwarfTag">:$tag, "DIScopeAttr":$scope, "DINodeAttr":$entity,
    OptionalParameter<"DIFileAttr">:$file, OptionalParameter<"unsigned">:$line,
    OptionalParameter<"StringAttr">:$name, OptionalArrayRefParameter<"DINodeAttr">:$elements)>;

def LLVM_DILabelAttr : LLVM_MetadataAttr<"DILabel",
    "di_label", "A label of the source", (ins
    "DIScopeAttr":$scope, OptionalParameter<"StringAttr">:$name,
    OptionalParameter<"DIFileAttr">:$file, OptionalParameter<"unsigned">:$line)>;

def LLVM_DILexicalBlockAttr : LLVM_MetadataAttr<"DILexicalBlock",
    "di_lexical_block", "A block of the source", (ins
    "DIScopeAttr":$scope, OptionalParameter<"DIFileAttr">:$file,
    OptionalParameter<"unsigned">:$line, OptionalParameter<"unsigned">:$column)>;

def LLVM_DILexicalBlockFileAttr : LLVM_MetadataAttr<"DILexicalBlockFile",
    "di_lexical_block_file", "A part of a block that has its own file or number", (ins
    "DIScopeAttr":$scope, OptionalParameter<"DIFileAttr">:$file, "unsigned":$discriminator)>;

def LLVM_DILocalVariableAttr : LLVM_MetadataAttr<"DILocalVariable",
    "di_local_variable", "A variable or a parameter of the source", (ins
    "DIScopeAttr":$scope, OptionalParameter<"StringAttr">:$name,
    OptionalParameter<"DIFileAttr">:$file, OptionalParameter<"unsigned">:$line,
    OptionalParameter<"unsigned">:$arg, OptionalParameter<"unsigned">:$alignInBits,
    OptionalParameter<"DITypeAttr">:$type, OptionalParameter<"DIFlags">:$flags)>;

def LLVM_DIModuleAttr : LLVM_MetadataAttr<"DIModule",
    "di_module", "A module of the source", (ins
    OptionalParameter<"DIFileAttr">:$file, OptionalParameter<"DIScopeAttr">:$scope,
    OptionalParameter<"StringAttr">:$name, OptionalParameter<"StringAttr">:$configMacros,
    OptionalParameter<"StringAttr">:$includePath, OptionalParameter<"StringAttr">:$apinotes,
    OptionalParameter<"unsigned">:$line, OptionalParameter<"bool">:$isDecl)>;

def LLVM_DINamespaceAttr : LLVM_MetadataAttr<"DINamespace",
    "di_namespace", "A namespace of the source", (ins
    OptionalParameter<"StringAttr">:$name, OptionalParameter<"DIScopeAttr">:$scope,
    "bool":$exportSymbols)>;

def LLVM_DIStringTypeAttr : LLVM_MetadataAttr<"DIStringType",
    "di_string_type", "A string type of Fortran", (ins
    OptionalParameter<"DwarfTag">:$tag, "StringAttr":$name,
    OptionalParameter<"uint64_t">:$sizeInBits, OptionalParameter<"unsigned">:$alignInBits,
    OptionalParameter<"DIVariableAttr">:$stringLength,
    OptionalParameter<"DIExpressionAttr">:$stringLengthExp,
    OptionalParameter<"DIExpressionAttr">:$stringLocationExp,
    OptionalParameter<"DwarfEncoding">:$encoding)>;

def LLVM_DISubprogramAttr : LLVM_MetadataAttr<"DISubprogram",
    "di_subprogram", "A function of the source", (ins
    OptionalParameter<"DistinctAttr">:$recId, OptionalParameter<"bool">:$isRecSelf,
    OptionalParameter<"DistinctAttr">:$id, OptionalParameter<"DICompileUnitAttr">:$compileUnit,
    OptionalParameter<"DIScopeAttr">:$scope, OptionalParameter<"StringAttr">:$name,
    OptionalParameter<"StringAttr">:$linkageName, OptionalParameter<"DIFileAttr">:$file,
    OptionalParameter<"unsigned">:$line, OptionalParameter<"unsigned">:$scopeLine,
    OptionalParameter<"DISubprogramFlags">:$subprogramFlags,
    OptionalParameter<"DISubroutineTypeAttr">:$type,
    OptionalArrayRefParameter<"DINodeAttr">:$retainedNodes,
    OptionalArrayRefParameter<"DINodeAttr">:$annotations)>;

def LLVM_DISubrangeAttr : LLVM_StructAttr<"DISubrange",
    "di_subrange", "The bounds of one dimension of an array", (ins
    OptionalParameter<"Attribute">:$count, OptionalParameter<"Attribute">:$lowerBound,
    OptionalParameter<"Attribute">:$upperBound, OptionalParameter<"Attribute">:$stride)>;

def LLVM_DISubroutineTypeAttr : LLVM_MetadataAttr<"DISubroutineType",
    "di_subroutine_type", "The result and then the parameters of a function", (ins
    OptionalParameter<"DwarfConvention">:$callingConvention,
    OptionalArrayRefParameter<"DITypeAttr">:$types)>;

#endif
