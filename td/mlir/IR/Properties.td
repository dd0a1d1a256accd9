// Properties: data of an op that is declared as a plain value rather than an attribute.

#ifndef PROPERTIES
#define PROPERTIES

include "mlir/IR/Constraints.td"

class Property<string storageTypeParam = "", string desc = "",
               string interfaceTypeParam = storageTypeParam>
    : PropConstraint<TruePred, desc, interfaceTypeParam> {
  string description = "";
  // Cairn picks the representation and the syntax from this.
  code storageType = storageTypeParam;
  string defaultValue = "";
  string storageTypeValueOverride = "";
  // The property that this one wraps, if any.
  Property baseProperty = ?;

  // C++ for a property of the user's own. The prelude's properties need none.
  code convertFromStorage = "$_storage";
  code assignToStorage = "$_storage = $_value";
  code convertToAttribute = "";
  code convertFromAttribute = "";
  code hashProperty = "";
  code parser = "";
  code optionalParser = "";
  code printer = "";
  code readFromMlirBytecode = "";
  code writeToMlirBytecode = "";
}

defvar readMlirBytecodeUsingConvertFromAttribute = "";
defvar writeMlirBytecodeWithConvertToAttribute = "";

// Values

class IntProp<string storageTypeParam, string desc = "">
    : Property<storageTypeParam, !if(!empty(desc), storageTypeParam, desc)>;
class _cls_BoolProp : IntProp<"bool", "boolean">;
class _cls_StringProp : Property<"std::string", "string", "::llvm::StringRef">;
class _cls_UnitProp : Property<"bool", "unit"> { let defaultValue = "false"; }

def I32Prop : IntProp<"int32_t">;
def I64Prop : IntProp<"int64_t">;
def BoolProp : _cls_BoolProp;
def StringProp : _cls_StringProp;
def UnitProp : _cls_UnitProp;

// Wrappers

class _WrappedProp<Property p> : Property<p.storageType, p.summary, p.interfaceType> {
  let baseProperty = p;
  let predicate = p.predicate;
  let description = p.description;
  let defaultValue = p.defaultValue;
  let storageTypeValueOverride = p.storageTypeValueOverride;
  let convertFromStorage = p.convertFromStorage;
  let assignToStorage = p.assignToStorage;
  let convertToAttribute = p.convertToAttribute;
  let convertFromAttribute = p.convertFromAttribute;
  let hashProperty = p.hashProperty;
  let parser = p.parser;
  let optionalParser = p.optionalParser;
  let printer = p.printer;
  let readFromMlirBytecode = p.readFromMlirBytecode;
  let writeToMlirBytecode = p.writeToMlirBytecode;
}

class DefaultValuedProp<Property p, string default = "", string storageDefault = "">
    : _WrappedProp<p> {
  let defaultValue = default;
  let storageTypeValueOverride = storageDefault;
}

class ConfinedProp<Property p, Pred pred, string newSummary = ""> : _WrappedProp<p> {
  let summary = !if(!empty(newSummary), p.summary, newSummary);
  let predicate = !if(!eq(p.predicate, TruePred), pred, And<[p.predicate, pred]>);
}

class ConstantProp<Property prop, string val>
    : ConfinedProp<prop, CPred<"$_self == " # val>, prop.summary # " equal to " # val> {
  string value = val;
}

// Containers

class ArrayProp<Property elem = Property<>, string newSummary = "">
    : Property<"::llvm::SmallVector<" # elem.storageType # ">",
               !if(!empty(newSummary), "array of " # elem.summary, newSummary),
               "::llvm::ArrayRef<" # elem.storageType # ">"> {
  Property elementProperty = elem;
  let predicate = !if(!eq(elem.predicate, TruePred), TruePred,
                      Concat<"::llvm::all_of($_self, [](" # elem.interfaceType #
                             " item) { return (",
                             _On<"item", elem.predicate>, "); })">);
}

// Its attribute form is a dense array.
class IntArrayProp<Property elem, string newSummary = ""> : ArrayProp<elem, newSummary>;

// Written `none` or `some<value>`; with `canDelegateParsing`, bare where that is unambiguous.
class OptionalProp<Property p, bit canDelegateParsing = 1>
    : Property<"std::optional<" # p.storageType # ">", "optional " # p.summary,
               "std::optional<" # p.interfaceType # ">"> {
  Property elementProperty = p;
  bit mayDelegateParsing = canDelegateParsing;
  let defaultValue = "std::nullopt";
  let predicate = !if(!eq(p.predicate, TruePred), TruePred,
                      Or<[CPred<"!$_self.has_value()">, _On<"(*($_self))", p.predicate>]>);
}

// Older spellings

def I32Property : IntProp<"int32_t">, Deprecated<"use I32Prop">;
def I64Property : IntProp<"int64_t">, Deprecated<"use I64Prop">;
def BoolProperty : _cls_BoolProp, Deprecated<"use BoolProp">;
def StringProperty : _cls_StringProp, Deprecated<"use StringProp">;
def UnitProperty : _cls_UnitProp, Deprecated<"use UnitProp">;

class IntProperty<string storageTypeParam, string desc = "">
    : IntProp<storageTypeParam, desc>, Deprecated<"use IntProp">;
class DefaultValuedProperty<Property p, string default = "", string storageDefault = "">
    : DefaultValuedProp<p, default, storageDefault>, Deprecated<"use DefaultValuedProp">;
class ConfinedProperty<Property p, Pred pred, string newSummary = "">
    : ConfinedProp<p, pred, newSummary>, Deprecated<"use ConfinedProp">;
class ArrayProperty<Property elem = Property<>, string newSummary = "">
    : ArrayProp<elem, newSummary>, Deprecated<"use ArrayProp">;
class IntArrayProperty<Property elem, string newSummary = "">
    : IntArrayProp<elem, newSummary>, Deprecated<"use IntArrayProp">;
class OptionalProperty<Property p, bit canDelegateParsing = 1>
    : OptionalProp<p, canDelegateParsing>, Deprecated<"use OptionalProp">;

#endif
