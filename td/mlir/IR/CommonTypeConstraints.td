// Constraints on the types of operands and results.

#ifndef COMMON_TYPE_CONSTRAINTS_TD
#define COMMON_TYPE_CONSTRAINTS_TD

include "mlir/IR/Constraints.td"
include "mlir/IR/DialectBase.td"

class Type<Pred condition, string descr = "", string cppType = "::mlir::Type">
    : TypeConstraint<condition, descr, cppType> {
  string description = "";
  // Set when just one type fits, so that assembly formats may leave it out.
  string builderCall = "";
}

class DialectType<Dialect d, Pred condition, string descr = "", string cppType = "::mlir::Type">
    : Type<condition, descr, cppType> {
  Dialect dialect = d;
}

class BuildableType<code builder> { code builderCall = builder; }

class SameBuildabilityAs<Type type, code builder> {
  code builderCall = !if(!empty(type.builderCall), "", builder);
}

// Groups of operands or results

class Optional<Type type> : TypeConstraint<type.predicate, type.summary, type.cppType> {
  Type baseType = type;
}

class Variadic<Type type>
    : TypeConstraint<type.predicate, "any number of " # type.summary, type.cppType> {
  Type baseType = type;
  int minSize = 0;
}

// A list of lists, whose lengths are in the named dense i32 array attribute.
class VariadicOfVariadic<Type type, string variadicSegmentAttrName> : Variadic<type> {
  string segmentAttrName = variadicSegmentAttrName;
}

// Combinators

class TypeAlias<Type t, string summary = t.summary> : Type<t.predicate, summary, t.cppType> {
  let description = t.description;
  let builderCall = t.builderCall;
}

class AnyTypeOf<list<Type> allowedTypeList, string summary = "", string cppType = "::mlir::Type">
    : Type<Or<!foreach(t, allowedTypeList, t.predicate)>,
           !if(!empty(summary), !interleave(!foreach(t, allowedTypeList, t.summary), " or "),
               summary), cppType> {
  list<Type> allowedTypes = allowedTypeList;
}

class AllOfType<list<Type> allowedTypeList, string summary = "", string cppType = "::mlir::Type">
    : Type<And<!foreach(t, allowedTypeList, t.predicate)>,
           !if(!empty(summary), !interleave(!foreach(t, allowedTypeList, t.summary), " and "),
               summary), cppType> {
  list<Type> allowedTypes = allowedTypeList;
}

class ConfinedType<Type type, list<Pred> predicates, string summary = "",
                   string cppType = type.cppType>
    : Type<And<!listconcat([type.predicate], predicates)>, summary, cppType> {
  Type baseType = type;
  list<Pred> predicateList = predicates;
}

// Whole families

class _AnyOfClass<string cppClass, string descr> : Type<_Isa<cppClass>, descr, cppClass>;

def AnyType : Type<CPred<"true">, "any type">;
def AnyComplex : _AnyOfClass<"::mlir::ComplexType", "complex">;
def AnyFloat : _AnyOfClass<"::mlir::FloatType", "float">;
def AnyInteger : _AnyOfClass<"::mlir::IntegerType", "integer">;
def AnyTuple : _AnyOfClass<"::mlir::TupleType", "tuple">;
def FunctionType : _AnyOfClass<"::mlir::FunctionType", "function type">;
def GraphType : _AnyOfClass<"::mlir::GraphType", "graph type">;
def AnySignedInteger : Type<CPred<"$_self.isSignedInteger()">, "signed integer">;
def AnyUnsignedInteger : Type<CPred<"$_self.isUnsignedInteger()">, "unsigned integer">;
def AnySignlessInteger
    : Type<CPred<"$_self.isSignlessInteger()">, "signless integer", "::mlir::IntegerType">;
def AnySignlessIntegerOrIndex
    : Type<CPred<"$_self.isSignlessIntOrIndex()">, "signless integer or index">;

// Integers

class AnyI<int width>
    : Type<CPred<"$_self.isInteger(" # width # ")">, "integer of width " # width> {
  int bitwidth = width;
}

class _Integer<string prefix, string signedness, int width, string builderFlag>
    : Type<CPred<"$_self.is" # signedness # "Integer(" # width # ")">, prefix # width,
           "::mlir::IntegerType">,
      BuildableType<"$_builder.getIntegerType(" # width # builderFlag # ")"> {
  int bitwidth = width;
}

class I<int width> : _Integer<"i", "Signless", width, "">;
class SI<int width> : _Integer<"si", "Signed", width, ", true">;
class UI<int width> : _Integer<"ui", "Unsigned", width, ", false">;

// AnyI1 to AnyI64, I1 to I64, SI1 to SI64 and UI1 to UI64.
foreach width = [1, 8, 16, 32, 64] in {
  def "AnyI" # width : AnyI<width>;
  def "I" # width : I<width>;
  def "SI" # width : SI<width>;
  def "UI" # width : UI<width>;
}
def I128 : I<128>;

class AnyIntOfWidths<list<int> widths>
    : AnyTypeOf<!foreach(w, widths, AnyI<w>), "integer of width " # !interleave(widths, " or "),
                "::mlir::IntegerType">;
class SignlessIntOfWidths<list<int> widths> : AnyTypeOf<!foreach(w, widths, I<w>)>;
class SignedIntOfWidths<list<int> widths> : AnyTypeOf<!foreach(w, widths, SI<w>)>;
class UnsignedIntOfWidths<list<int> widths> : AnyTypeOf<!foreach(w, widths, UI<w>)>;

def Index : _AnyOfClass<"::mlir::IndexType", "index">, BuildableType<"$_builder.getIndexType()">;

// Floats

class F<int width>
    : Type<CPred<"$_self.isF" # width # "()">, "f" # width, "::mlir::FloatType">,
      BuildableType<"$_builder.getF" # width # "Type()"> {
  int bitwidth = width;
}

class FloatOfWidths<list<int> widths> : AnyTypeOf<!foreach(w, widths, F<w>)>;

// F16 to F128.
foreach width = [16, 32, 64, 80, 128] in
  def "F" # width : F<width>;

class _FloatFormat<string stem, string spelling>
    : Type<_Isa<"::mlir::" # stem # "Type">, spelling>,
      BuildableType<"$_builder.getType<" # stem # "Type>()">;

def BF16 : _FloatFormat<"BFloat16", "bf16">;
def TF32 : _FloatFormat<"FloatTF32", "tf32">;

defvar _smallFloatFormats = ["4E2M1FN", "6E2M3FN", "6E3M2FN", "8E3M4", "8E4M3", "8E4M3B11FNUZ",
                             "8E4M3FN", "8E4M3FNUZ", "8E5M2", "8E5M2FNUZ", "8E8M0FNU"];

// F4E2M1FN to F8E8M0FNU.
foreach format = _smallFloatFormats in
  def "F" # format : _FloatFormat<"Float" # format, "f" # format>;

// Other scalars

def NoneType : _AnyOfClass<"::mlir::NoneType", "none">,
               BuildableType<"$_builder.getType<::mlir::NoneType>()">;

class Complex<Type elType>
    : ConfinedType<AnyComplex,
                   [_On<"::llvm::cast<::mlir::ComplexType>($_self).getElementType()",
                        elType.predicate>], "complex of " # elType.summary>,
      SameBuildabilityAs<elType, "::mlir::ComplexType::get(" # elType.builderCall # ")"> {
  Type elementType = elType;
}

class OpaqueType<string dialect, string name, string summary>
    : Type<CPred<"isOpaqueTypeWithName($_self, \"" # dialect # "\", \"" # name # "\")">, summary,
           "::mlir::OpaqueType">,
      BuildableType<"::mlir::OpaqueType::get($_builder.getStringAttr(\"" # dialect # "\"), \"" #
                    name # "\")">;

// Containers

// `elementTypeCall` gives the one element type of a container that passes `containerPred`.
class ContainerType<Type etype, Pred containerPred, code elementTypeCall, string descr,
                    string cppType = "::mlir::Type">
    : Type<And<[containerPred, _On<elementTypeCall, etype.predicate>]>,
           descr # " of " # etype.summary, cppType>;

// `elementTypesCall` gives a range of element types, which need not be equal.
class MixedContainerType<Type etype, Pred containerPred, code elementTypesCall, string descr>
    : Type<And<[containerPred,
                Concat<"::llvm::all_of(" # elementTypesCall #
                       ", [](::mlir::Type t) { return t && (",
                       _On<"t", etype.predicate>, "); })">]>, descr # " of " # etype.summary> {
  Type elementType = etype;
  code getElementTypesCall = elementTypesCall;
}

def IsTupleTypePred : _Isa<"::mlir::TupleType">;

class TupleOf<list<Type> allowedTypes>
    : MixedContainerType<AnyTypeOf<allowedTypes>, IsTupleTypePred,
                         "::llvm::cast<::mlir::TupleType>($_self).getTypes()", "tuple">;
class NestedTupleOf<list<Type> allowedTypes>
    : MixedContainerType<AnyTypeOf<allowedTypes>, IsTupleTypePred,
                         "getFlattenedTypes(::llvm::cast<::mlir::TupleType>($_self))",
                         "tree of tuples">;

include "mlir/IR/ShapedTypeConstraints.td"
include "mlir/IR/VectorTypeConstraints.td"

// A scalar, or a vector or tensor of such scalars

def HasValueSemanticsPred : CPred<"$_self.hasTrait<::mlir::ValueSemantics>()">;

class ValueSemanticsContainerOf<list<Type> allowedTypes>
    : ShapedContainerType<allowedTypes, HasValueSemanticsPred, "vector or tensor">;

class TypeOrValueSemanticsContainer<Type allowedType, string name>
    : Type<Or<[allowedType.predicate, ValueSemanticsContainerOf<[allowedType]>.predicate]>, name>;

class _Like<Type scalar>
    : TypeOrValueSemanticsContainer<scalar, scalar.summary # " (alone or in a vector or tensor)">;

def BoolLike : _Like<I1>;
def FloatLike : _Like<AnyFloat>;
def SignlessIntegerLike : _Like<AnySignlessInteger>;
def SignlessIntegerOrIndexLike : _Like<AnySignlessIntegerOrIndex>;
def SignlessIntegerOrFloatLike
    : TypeConstraint<Or<[SignlessIntegerLike.predicate, FloatLike.predicate]>,
                     "signless integer or float (alone or in a vector or tensor)">;
def SignlessIntegerOrIndexOrFloatLike
    : TypeConstraint<Or<[SignlessIntegerOrIndexLike.predicate, FloatLike.predicate]>,
                     "signless integer, index or float (alone or in a vector or tensor)">;

#endif
