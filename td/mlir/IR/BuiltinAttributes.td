// Records for the builtin attributes, to use as constraints and parameters. They live in lib/ir.

#ifndef BUILTIN_ATTRIBUTES
#define BUILTIN_ATTRIBUTES

include "mlir/IR/BuiltinAttributeInterfaces.td"
include "mlir/IR/BuiltinDialect.td"
include "mlir/IR/OpAsmInterface.td"

class Builtin_Attr<string name, string attrMnemonic, list<Trait> traits = [],
                   string baseCppClass = "::mlir::Attribute">
    : AttrDef<Builtin_Dialect, name, traits, baseCppClass> {
  let summary = !subst("_", " ", attrMnemonic) # " attribute";
  let attrName = "builtin." # attrMnemonic;
}

defvar _selfType = AttributeSelfTypeParameter<"">;
defvar _shapedSelfType = AttributeSelfTypeParameter<"", "ShapedType">;

// Single values

def Builtin_UnitAttr : Builtin_Attr<"Unit", "unit">;

def Builtin_IntegerAttr : Builtin_Attr<"Integer", "integer", [TypedAttrInterface]> {
  let parameters = (ins _selfType:$type, APIntParameter<"">:$value);
}

def Builtin_FloatAttr : Builtin_Attr<"Float", "float", [TypedAttrInterface]> {
  let parameters = (ins _selfType:$type, APFloatParameter<"">:$value);
}

def Builtin_StringAttr : Builtin_Attr<"String", "string", [TypedAttrInterface]> {
  let parameters = (ins StringRefParameter<>:$value, _selfType:$type);
}

def Builtin_TypeAttr : Builtin_Attr<"Type", "type"> { let parameters = (ins "Type":$value); }

def Builtin_SymbolRefAttr : Builtin_Attr<"SymbolRef", "symbol_ref"> {
  let parameters = (ins "StringAttr":$rootReference,
                        ArrayRefParameter<"FlatSymbolRefAttr">:$nestedReferences);
}

def Builtin_OpaqueAttr : Builtin_Attr<"Opaque", "opaque", [TypedAttrInterface]> {
  let parameters = (ins "StringAttr":$dialectNamespace, StringRefParameter<>:$attrData,
                        _selfType:$type);
}

// Maps, sets and layouts

def Builtin_AffineMapAttr
    : Builtin_Attr<"AffineMap", "affine_map", [MemRefLayoutAttrInterface, OpAsmAttrInterface]> {
  let parameters = (ins "AffineMap":$value);
}

def Builtin_IntegerSetAttr : Builtin_Attr<"IntegerSet", "integer_set", [OpAsmAttrInterface]> {
  let parameters = (ins "IntegerSet":$value);
}

def StridedLayoutAttr
    : Builtin_Attr<"StridedLayout", "strided_layout", [MemRefLayoutAttrInterface]> {
  let parameters = (ins "int64_t":$offset, ArrayRefParameter<"int64_t">:$strides);
}

// Collections

def Builtin_ArrayAttr : Builtin_Attr<"Array", "array"> {
  let parameters = (ins ArrayRefParameter<"Attribute">:$value);
}

def Builtin_DictionaryAttr : Builtin_Attr<"Dictionary", "dictionary"> {
  let parameters = (ins ArrayRefParameter<"NamedAttribute">:$value);
}

def Builtin_DenseArrayRawDataParameter : ArrayRefParameter<"char">;

def Builtin_DenseArray : Builtin_Attr<"DenseArray", "dense_array", [BlobAttrInterface]> {
  let parameters = (ins "Type":$elementType, "int64_t":$size,
                        Builtin_DenseArrayRawDataParameter:$rawData);
}

def Builtin_DenseIntOrFPElementsAttr
    : Builtin_Attr<"DenseIntOrFPElements", "dense_int_or_fp_elements", [ElementsAttrInterface],
                   "DenseElementsAttr"> {
  let parameters = (ins _shapedSelfType:$type, "ArrayRef<char>":$rawData);
}

def Builtin_DenseStringElementsAttr : Builtin_Attr<"DenseStringElements", "dense_string_elements",
                                                   [ElementsAttrInterface], "DenseElementsAttr"> {
  let parameters = (ins _shapedSelfType:$type, "ArrayRef<StringRef>":$value);
}

def Builtin_DenseResourceElementsAttr
    : Builtin_Attr<"DenseResourceElements", "dense_resource_elements",
                   [ElementsAttrInterface, BlobAttrInterface]> {
  let parameters = (ins _shapedSelfType:$type,
                        ResourceHandleParameter<"DenseResourceElementsHandle">:$rawHandle);
}

def Builtin_SparseElementsAttr
    : Builtin_Attr<"SparseElements", "sparse_elements", [ElementsAttrInterface]> {
  let parameters = (ins _shapedSelfType:$type, "DenseIntElementsAttr":$indices,
                        "DenseElementsAttr":$values);
}

#endif
