// Records for the builtin types, to use as constraints and parameters. The types are in lib/ir.

#ifndef BUILTIN_TYPES
#define BUILTIN_TYPES

include "mlir/IR/BuiltinDialect.td"
include "mlir/IR/BuiltinTypeInterfaces.td"

// The type is a container whose values never change.
def ValueSemantics : NativeTypeTrait<"ValueSemantics"> { let cppNamespace = "::mlir"; }

class Builtin_Type<string name, string typeMnemonic, list<Trait> traits = [],
                   string baseCppClass = "::mlir::Type">
    : TypeDef<Builtin_Dialect, name, traits, baseCppClass> {
  let summary = typeMnemonic;
  let typeName = "builtin." # typeMnemonic;
}

// Scalars

def Builtin_None : Builtin_Type<"None", "none">;
def Builtin_Index : Builtin_Type<"Index", "index", [VectorElementTypeInterface]>;

def Builtin_Integer : Builtin_Type<"Integer", "integer", [VectorElementTypeInterface]> {
  let parameters = (ins "unsigned":$width, "SignednessSemantics":$signedness);
}

def Builtin_Complex : Builtin_Type<"Complex", "complex"> {
  let parameters = (ins "Type":$elementType);
}

def Builtin_Opaque : Builtin_Type<"Opaque", "opaque"> {
  let parameters = (ins "StringAttr":$dialectNamespace, StringRefParameter<>:$typeData);
}

class Builtin_FloatType<string name, string mnemonic, list<string> declaredInterfaceMethods = []>
    : Builtin_Type<name, mnemonic,
                   [DeclareTypeInterfaceMethods<FloatTypeInterface, declaredInterfaceMethods>]>;
class Builtin_CachedFloatType<string name, string mnemonic,
                              list<string> declaredInterfaceMethods = []>
    : Builtin_FloatType<name, mnemonic, declaredInterfaceMethods>;

def Builtin_BFloat16 : Builtin_FloatType<"BFloat16", "bf16">;
def Builtin_FloatTF32 : Builtin_FloatType<"FloatTF32", "tf32">;

// Builtin_Float4E2M1FN to Builtin_Float128.
foreach format = _smallFloatFormats # ["16", "32", "64", "80", "128"] in
  def "Builtin_Float" # format : Builtin_FloatType<"Float" # format, "f" # format>;

// Lists of types

class Builtin_FunctionLike<string Name, string typeMnemonic> : Builtin_Type<Name, typeMnemonic> {
  let parameters = (ins "ArrayRef<Type>":$inputs, "ArrayRef<Type>":$results);
}

def Builtin_Function : Builtin_FunctionLike<"Function", "function">;
def Builtin_Graph : Builtin_FunctionLike<"Graph", "graph">;

def Builtin_Tuple : Builtin_Type<"Tuple", "tuple"> {
  let parameters = (ins "ArrayRef<Type>":$types);
}

// Shaped types

def Builtin_VectorTypeElementType : AnyTypeOf<[VectorElementTypeInterface]>;

def Builtin_Vector : Builtin_Type<"Vector", "vector", [ShapedTypeInterface, ValueSemantics]> {
  let parameters = (ins ArrayRefParameter<"int64_t">:$shape,
                        Builtin_VectorTypeElementType:$elementType,
                        ArrayRefParameter<"bool">:$scalableDims);
}

def Builtin_RankedTensor
    : Builtin_Type<"RankedTensor", "tensor", [ShapedTypeInterface, ValueSemantics], "TensorType"> {
  let parameters = (ins ArrayRefParameter<"int64_t">:$shape, "Type":$elementType,
                        "Attribute":$encoding);
}

def Builtin_UnrankedTensor : Builtin_Type<"UnrankedTensor", "unranked_tensor",
                                          [ShapedTypeInterface, ValueSemantics], "TensorType"> {
  let parameters = (ins "Type":$elementType);
}

def Builtin_MemRef : Builtin_Type<"MemRef", "memref", [PtrLikeTypeInterface, ShapedTypeInterface],
                                  "BaseMemRefType"> {
  let parameters = (ins ArrayRefParameter<"int64_t">:$shape, "Type":$elementType,
                        "MemRefLayoutAttrInterface":$layout, "Attribute":$memorySpace);
}

def Builtin_UnrankedMemRef
    : Builtin_Type<"UnrankedMemRef", "unranked_memref", [PtrLikeTypeInterface, ShapedTypeInterface],
                   "BaseMemRefType"> {
  let parameters = (ins "Type":$elementType, "Attribute":$memorySpace);
}

#endif
