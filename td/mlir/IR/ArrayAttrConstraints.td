// The part of CommonAttrConstraints.td about arrays, dense arrays and elements.

// Arrays of attributes

defvar _array = "::llvm::cast<::mlir::ArrayAttr>($_self)";

def ArrayAttr : ArrayAttrBase<_Isa<"::mlir::ArrayAttr">, "array">;

class TypedArrayAttrBase<Attr element, string summary>
    : ArrayAttrBase<And<[ArrayAttr.predicate,
                         Concat<!strconcat("::llvm::all_of(", _array,
                                           ", [&](::mlir::Attribute attr) { return attr && ("),
                                _On<"attr", element.predicate>, "); })">]>, summary> {
  Attr elementAttr = element;
}

class _ArrayOf<Attr element, string builderStem = "">
    : TypedArrayAttrBase<element, "array of " # element.summary # "s"> {
  let constBuilderCall = "$_builder.get" # builderStem # "ArrayAttr($0)";
}

def AffineMapArrayAttr : _ArrayOf<AffineMapAttr, "AffineMap">;
def BoolArrayAttr : _ArrayOf<BoolAttr, "Bool">;
def F32ArrayAttr : _ArrayOf<F32Attr, "F32">;
def F64ArrayAttr : _ArrayOf<F64Attr, "F64">;
def I32ArrayAttr : _ArrayOf<I32Attr, "I32">;
def I64ArrayAttr : _ArrayOf<I64Attr, "I64">;
def LocationArrayAttr : _ArrayOf<LocationAttr>;
def StrArrayAttr : _ArrayOf<StrAttr, "Str">;
def TypeArrayAttr : _ArrayOf<TypeAttr, "Type">;
def DictArrayAttr : TypedArrayAttrBase<DictionaryAttr, "array of dictionaries">;
def IndexListArrayAttr : TypedArrayAttrBase<I64ArrayAttr, "array of arrays of i64 constants">;

let constBuilderCall = ? in {
  def SymbolRefArrayAttr : _ArrayOf<SymbolRefAttr>;
  def FlatSymbolRefArrayAttr : _ArrayOf<FlatSymbolRefAttr>;
}

def I64SmallVectorArrayAttr : _ArrayOf<I64Attr, "I64"> {
  let returnType = "::llvm::SmallVector<int64_t, 8>";
  let convertFromStorage = "::mlir::extractFromIntegerArrayAttr<int64_t>($_self)";
}

// Elements

class ElementsAttrBase<Pred condition, string summary>
    : Attr<condition, summary>, _Stored<"ElementsAttr">;

class _Elements<string kind, Pred condition, string summary>
    : ElementsAttrBase<condition, summary> {
  let storageType = "::mlir::" # kind;
  let returnType = "::mlir::" # kind;
}

def ElementsAttr : ElementsAttrBase<_Isa<"::mlir::ElementsAttr">, "elements">;
def StringElementsAttr
    : _Elements<"DenseElementsAttr", _Isa<"::mlir::DenseStringElementsAttr">, "dense strings">;

// Builds elements of the given shape and type from the values in `$0`.
class _BuildElements<string kind, list<int> dims, string elementBuilder> {
  string constBuilderCall =
      "::llvm::cast<::mlir::" # kind # ">(::mlir::DenseElementsAttr::get(" #
      "::mlir::RankedTensorType::get({" # !interleave(dims, ", ") # "}, " # elementBuilder #
      "), ::llvm::ArrayRef($0)))";
}

defvar _intElementsType = "::llvm::cast<::mlir::DenseIntElementsAttr>($_self).getType()";

class IntElementsAttrBase<Pred condition, string summary>
    : _Elements<"DenseIntElementsAttr", And<[_Isa<"::mlir::DenseIntElementsAttr">, condition]>,
                summary>;

class _IntElements<string test, string summary>
    : IntElementsAttrBase<CPred<_intElementsType # ".getElementType()." # test>, summary>;

class IntElementsAttrOf<int width>
    : _IntElements<"isInteger(" # width # ")", "dense integer elements of width " # width>;

class SignlessIntElementsAttr<int width>
    : _IntElements<"isSignlessInteger(" # width # ")", "dense i" # width # " elements">,
      _BuildElements<"DenseIntElementsAttr", [], I<width>.builderCall>;

class RankedSignlessIntElementsAttr<int width, list<int> dims> : SignlessIntElementsAttr<width> {
  let summary = "dense " # !interleave(dims, "x") # "xi" # width # " elements";
  let predicate = And<[SignlessIntElementsAttr<width>.predicate,
                       CPred<_intElementsType # ".getShape() == ::mlir::ArrayRef<int64_t>({" #
                             !interleave(dims, ", ") # "})">]>;
  let constBuilderCall =
      _BuildElements<"DenseIntElementsAttr", dims, I<width>.builderCall>.constBuilderCall;
}

class RankedI32ElementsAttr<list<int> dims> : RankedSignlessIntElementsAttr<32, dims>;
class RankedI64ElementsAttr<list<int> dims> : RankedSignlessIntElementsAttr<64, dims>;

def AnyIntElementsAttr : IntElementsAttrBase<CPred<"true">, "dense integer elements">;
def IndexElementsAttr : _IntElements<"isIndex()", "dense index elements">;
def AnyI32ElementsAttr : IntElementsAttrOf<32>;
def AnyI64ElementsAttr : IntElementsAttrOf<64>;
def I32ElementsAttr : SignlessIntElementsAttr<32>;
def I64ElementsAttr : SignlessIntElementsAttr<64>;

defvar _elementsType = "::llvm::cast<::mlir::DenseElementsAttr>($_self).getType()";

class FloatElementsAttr<int width>
    : _Elements<"DenseElementsAttr",
                And<[_Isa<"::mlir::DenseFPElementsAttr">,
                     CPred<_elementsType # ".getElementType().isF" # width # "()">]>,
                "dense f" # width # " elements">,
      _BuildElements<"DenseElementsAttr", [], F<width>.builderCall>;

class RankedFloatElementsAttr<int width, list<int> dims>
    : _Elements<"DenseFPElementsAttr",
                And<[FloatElementsAttr<width>.predicate,
                     CPred<_elementsType # ".getShape() == ::mlir::ArrayRef<int64_t>({" #
                           !interleave(dims, ", ") # "})">]>,
                "dense " # !interleave(dims, "x") # "xf" # width # " elements">,
      _BuildElements<"DenseFPElementsAttr", dims, F<width>.builderCall>;

class RankedF32ElementsAttr<list<int> dims> : RankedFloatElementsAttr<32, dims>;
class RankedF64ElementsAttr<list<int> dims> : RankedFloatElementsAttr<64, dims>;

def F64ElementsAttr : FloatElementsAttr<64>;

// Dense arrays

class DenseArrayAttrBase<string denseAttrName, string cppType, string summaryName>
    : ElementsAttrBase<_Isa<"::mlir::" # denseAttrName>, "array<" # summaryName # ">"> {
  let storageType = "::mlir::" # denseAttrName;
  let returnType = "::llvm::ArrayRef<" # cppType # ">";
  let constBuilderCall = "$_builder.get" # denseAttrName # "($0)";
}

def DenseBoolArrayAttr : DenseArrayAttrBase<"DenseBoolArrayAttr", "bool", "i1">;
def DenseI8ArrayAttr : DenseArrayAttrBase<"DenseI8ArrayAttr", "int8_t", "i8">;
def DenseI16ArrayAttr : DenseArrayAttrBase<"DenseI16ArrayAttr", "int16_t", "i16">;
def DenseI32ArrayAttr : DenseArrayAttrBase<"DenseI32ArrayAttr", "int32_t", "i32">;
def DenseI64ArrayAttr : DenseArrayAttrBase<"DenseI64ArrayAttr", "int64_t", "i64">;
def DenseF32ArrayAttr : DenseArrayAttrBase<"DenseF32ArrayAttr", "float", "f32">;
def DenseF64ArrayAttr : DenseArrayAttrBase<"DenseF64ArrayAttr", "double", "f64">;
