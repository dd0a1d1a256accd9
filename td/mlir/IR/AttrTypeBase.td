// The records that define a dialect's own types and attributes.

#ifndef ATTRTYPEBASE_TD
#define ATTRTYPEBASE_TD

include "mlir/IR/CommonAttrConstraints.td"
include "mlir/IR/Traits.td"

// Parameters. A plain string in `parameters` stands for an AttrOrTypeParameter of that type.

class AttrOrTypeParameter<string type, string desc, string accessorType = ""> {
  string summary = desc;
  string syntax = ?;
  string cppType = type;
  string cppAccessorType = !if(!empty(accessorType), type, accessorType);
  string cppStorageType = cppType;
  string convertFromStorage = "$_self";
  // A parameter with a default may be left out of the text.
  string defaultValue = "";
  string parser = ?;
  string printer = ?;
  code comparator = ?;
  // Cairn copies every parameter into the context and has no use for this.
  code allocator = ?;
}

class AttrParameter<string type, string desc, string accessorType = "">
    : AttrOrTypeParameter<type, desc, accessorType>;
class TypeParameter<string type, string desc, string accessorType = "">
    : AttrOrTypeParameter<type, desc, accessorType>;
class SelfAllocationParameter<string type, string desc> : AttrOrTypeParameter<type, desc>;
class ArrayRefOfSelfAllocationParameter<string arrayOf, string desc>
    : AttrOrTypeParameter<"::llvm::ArrayRef<" # arrayOf # ">", desc>;

class DefaultValuedParameter<string type, string value, string desc = "">
    : AttrOrTypeParameter<type, desc> {
  let defaultValue = value;
}

class OptionalParameter<string type, string desc = ""> : AttrOrTypeParameter<type, desc> {
  let defaultValue = cppStorageType # "()";
}

class APIntParameter<string desc> : AttrOrTypeParameter<"::llvm::APInt", desc> {
  let comparator = "$_lhs.getBitWidth() == $_rhs.getBitWidth() && $_lhs == $_rhs";
}

class APFloatParameter<string desc> : AttrOrTypeParameter<"::llvm::APFloat", desc> {
  let comparator = "$_lhs.bitwiseIsEqual($_rhs)";
}

class StringRefParameter<string desc = "", string value = "">
    : AttrOrTypeParameter<"::llvm::StringRef", desc> {
  let cppStorageType = "std::string";
  let defaultValue = value;
  let printer = "$_printer.printString($_self);";
}

class ArrayRefParameter<string arrayOf, string desc = "">
    : AttrOrTypeParameter<"::llvm::ArrayRef<" # arrayOf # ">", desc> {
  let cppStorageType = "::llvm::SmallVector<" # arrayOf # ">";
}

class OptionalArrayRefParameter<string arrayOf, string desc = "">
    : OptionalParameter<"::llvm::ArrayRef<" # arrayOf # ">", desc> {
  let cppStorageType = "::llvm::SmallVector<" # arrayOf # ">";
  let comparator = cppType # "($_lhs) == " # cppType # "($_rhs)";
}

// The type that follows the attribute after a colon.
class AttributeSelfTypeParameter<string desc, string derivedType = "::mlir::Type",
                                 string typeBuilder = "">
    : AttrOrTypeParameter<derivedType, desc> {
  let defaultValue = !cond(!not(!empty(typeBuilder)) : typeBuilder,
                           !eq(derivedType, "::mlir::Type") : "::mlir::NoneType::get($_ctxt)",
                           true : "");
}

// Builders

class AttrOrTypeBuilder<dag parameters, code bodyCode = "", string returnTypeStr = ""> {
  dag dagParams = parameters;
  code body = bodyCode;
  string returnType = returnTypeStr;
  bit hasInferredContextParam = 0;
}

class AttrBuilder<dag parameters, code bodyCode = "", string returnType = "">
    : AttrOrTypeBuilder<parameters, bodyCode, returnType>;
class TypeBuilder<dag parameters, code bodyCode = "", string returnType = "">
    : AttrOrTypeBuilder<parameters, bodyCode, returnType>;

let hasInferredContextParam = 1 in
  class AttrOrTypeBuilderWithInferredContext<dag parameters, code bodyCode = "",
                                             string returnType = "">
      : TypeBuilder<parameters, bodyCode, returnType>;
class AttrBuilderWithInferredContext<dag parameters, code bodyCode = "", string returnType = "">
    : AttrOrTypeBuilderWithInferredContext<parameters, bodyCode, returnType>;
class TypeBuilderWithInferredContext<dag parameters, code bodyCode = "", string returnType = "">
    : AttrOrTypeBuilderWithInferredContext<parameters, bodyCode, returnType>;

// Traits

class NativeAttrTrait<string name, code extraAttrDeclaration = "", code extraAttrDefinition = "">
    : NativeTrait<name, "Attribute", extraAttrDeclaration, extraAttrDefinition>;
class NativeTypeTrait<string name, code extraTypeDeclaration = "", code extraTypeDefinition = "">
    : NativeTrait<name, "Type", extraTypeDeclaration, extraTypeDefinition>;
class ParamNativeAttrTrait<string prop, string params>
    : ParamNativeTrait<prop, params, "Attribute">;
class ParamNativeTypeTrait<string prop, string params> : ParamNativeTrait<prop, params, "Type">;
class GenInternalAttrTrait<string prop> : GenInternalTrait<prop, "Attribute">;
class GenInternalTypeTrait<string prop> : GenInternalTrait<prop, "Type">;
class PredAttrTrait<string descr, Pred pred> : PredTrait<descr, pred>;
class PredTypeTrait<string descr, Pred pred> : PredTrait<descr, pred>;

def MutableType : NativeTypeTrait<"IsMutable">;

// Definitions

class AttrOrTypeDef<string valueType, string name, list<Trait> defTraits, string baseCppClass> {
  string description = "";
  string cppClassName = name # valueType;
  dag parameters = (ins);
  list<Trait> traits = defTraits;
  // Whether a hook verifies the parameters.
  bit genVerifyDecl = 0;

  // The text is the dialect's name, a dot, the mnemonic and then the format.
  string mnemonic = ?;
  string assemblyFormat = ?;
  bit hasCustomAssemblyFormat = 0;
  // Whether the printer makes an alias, named after the mnemonic.
  bit genMnemonicAlias = 0;

  // These only shape C++ classes.
  list<AttrOrTypeBuilder> builders = ?;
  bit skipDefaultBuilders = 0;
  bit genAccessors = 1;
  bit genStorageClass = 1;
  bit hasStorageCustomConstructor = 0;
  string cppBaseClassName = baseCppClass;
  string storageClass = name # valueType # "Storage";
  string storageNamespace = "detail";
  code extraClassDeclaration = "";
  code extraClassDefinition = "";
}

class TypeDef<Dialect dialect, string name, list<Trait> traits = [],
              string baseCppClass = "::mlir::Type">
    : DialectType<dialect, ?>, AttrOrTypeDef<"Type", name, traits, baseCppClass> {
  string typeName = dialect.name # "." # mnemonic;
  let cppType = dialect.cppNamespace # "::" # cppClassName;
  let predicate = _Isa<cppType>;
  let builderCall = !if(!empty(parameters), "$_builder.getType<" # cppType # ">()", "");
}

class AttrDef<Dialect dialect, string name, list<Trait> traits = [],
              string baseCppClass = "::mlir::Attribute">
    : DialectAttr<dialect, ?>, AttrOrTypeDef<"Attr", name, traits, baseCppClass> {
  string attrName = dialect.name # "." # mnemonic;
  string cppType = dialect.cppNamespace # "::" # cppClassName;
  let predicate = _Isa<cppType>;
  let storageType = dialect.cppNamespace # "::" # cppClassName;
  let returnType = dialect.cppNamespace # "::" # cppClassName;
  let convertFromStorage = "::llvm::cast<" # cppType # ">($_self)";
}

class LocationAttrDef<Dialect dialect, string name, list<Trait> traits = []>
    : AttrDef<dialect, name, traits # [NativeAttrTrait<"IsLocation">], "::mlir::LocationAttr">;

// An attribute that holds a list of `eltName`, written in square brackets.
class ArrayOfAttr<Dialect dialect, string name, string attrMnemonic, string eltName,
                  list<Trait> traits = []> : AttrDef<dialect, name, traits> {
  let mnemonic = attrMnemonic;
  let parameters = (ins OptionalArrayRefParameter<eltName>:$value);
  let assemblyFormat = "`[` (`]`) : ($value^ `]`)?";
  let returnType = "::llvm::ArrayRef<" # eltName # ">";
  let convertFromStorage = "$_self.getValue()";
  let constBuilderCall = "$_builder.getAttr<" # name # "Attr>($0)";
}

#endif
