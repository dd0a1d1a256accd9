// Enums and bit enums, and their use as attributes, parameters and properties.

#ifndef ENUMATTR_TD
#define ENUMATTR_TD

include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/Properties.td"

// Cases

// `sym` is the case's name in code and `strVal` its spelling in text.
class EnumCase<string sym, int intVal, string strVal, int widthVal> {
  string symbol = sym;
  string str = strVal;
  int value = intVal;
  int width = widthVal;
}

// The "AttrCase" classes are also constraints that match the case as an integer attribute.
class IntEnumAttrCaseBase<I intType, string sym, string strVal, int intVal>
    : EnumCase<sym, intVal, strVal, intType.bitwidth>, SignlessIntegerAttrBase<intType, strVal> {
  let predicate =
      CPred<_integer # ".getValue().eq(::llvm::APInt(" # intType.bitwidth # ", " # intVal # "))">;
}

class I32EnumCase<string sym, int val, string str = sym> : EnumCase<sym, val, str, 32>;
class I64EnumCase<string sym, int val, string str = sym> : EnumCase<sym, val, str, 64>;
class I32EnumAttrCase<string sym, int val, string str = sym>
    : IntEnumAttrCaseBase<I32, sym, str, val>;
class I64EnumAttrCase<string sym, int val, string str = sym>
    : IntEnumAttrCaseBase<I64, sym, str, val>;

// Cases of bit enums: a mask, no bit, one bit, or the union of other cases

class BitEnumCaseBase<string sym, int val, string str, int width> : EnumCase<sym, val, str, width>;
class BitEnumAttrCaseBase<I intType, string sym, int val, string str = sym>
    : BitEnumCaseBase<sym, val, str, intType.bitwidth>, SignlessIntegerAttrBase<intType, str>;

class _BitFits<int pos, int width> {
  assert !and(!le(0, pos), !lt(pos, width)), "expected a bit below " # width # ", found " # pos;
}

class _Union<list<BitEnumCaseBase> cases> {
  int mask = !foldl(0, cases, sum, case, !or(sum, case.value));
}

class BitEnumCaseNone<string sym, string str, int width> : BitEnumCaseBase<sym, 0, str, width>;
class BitEnumCaseBit<string sym, int pos, string str, int width>
    : BitEnumCaseBase<sym, !shl(1, pos), str, width>, _BitFits<pos, width>;
class BitEnumCaseGroup<string sym, list<BitEnumCaseBase> cases, string str = sym>
    : BitEnumCaseBase<sym, _Union<cases>.mask, str, !head(cases).width>;
class BitEnumAttrCaseBit<I intType, string sym, int pos, string str = sym>
    : BitEnumAttrCaseBase<intType, sym, !shl(1, pos), str>, _BitFits<pos, intType.bitwidth>;
class BitEnumAttrCaseGroup<I intType, string sym, list<BitEnumCaseBase> cases, string str = sym>
    : BitEnumAttrCaseBase<intType, sym, _Union<cases>.mask, str>;

// Enums

class EnumInfo<string name, string summaryValue, list<EnumCase> cases, int width> {
  string className = name;
  string cppNamespace = "";
  string cppType = cppNamespace # "::" # className;
  // The prefix of generated C names; derived from the namespace when empty.
  string cPrefix = "";
  string summary = summaryValue;
  string description = "";
  list<EnumCase> enumerants = cases;
  int bitwidth = width;
  string underlyingType = "uint" # width # "_t";

  // The names by which C++ expressions convert the enum.
  string maxEnumValFnName = "getMaxEnumValFor" # name;
  string stringToSymbolFnName = "symbolize" # name;
  string symbolToStringFnName = "stringify" # name;
  string symbolToStringFnRetType = "::llvm::StringRef";
  string underlyingToSymbolFnName = "symbolize" # name;
}

class _EnumSummary<string summary, list<EnumCase> cases>
    : StrFunc<!if(!empty(summary), "one of " # !interleave(!foreach(c, cases, c.str), ", "),
                  summary)>;

class IntEnum<string name, string summary, list<EnumCase> cases, int width>
    : EnumInfo<name, _EnumSummary<summary, cases>.result, cases, width>;
class I32Enum<string name, string summary, list<EnumCase> cases>
    : IntEnum<name, summary, cases, 32>;
class I64Enum<string name, string summary, list<EnumCase> cases>
    : IntEnum<name, summary, cases, 64>;

class BitEnumBase<list<BitEnumCaseBase> cases> {
  int validBits = _Union<cases>.mask;
  // Stands between the cases in text: a bar or a comma, with any spaces.
  string separator = "|";
  assert !ne(!subst("|", "", !subst(",", "", separator)), separator),
         "expected '|' or ',' in the separator, found '" # separator # "'";
  // Whether a group is printed in place of its members.
  bit printBitEnumPrimaryGroups = 0;
  bit printBitEnumQuoted = 0;
}

class BitEnum<string name, string summary, list<BitEnumCaseBase> cases, int width>
    : EnumInfo<name, summary, cases, width>, BitEnumBase<cases> {
  let symbolToStringFnRetType = "std::string";
}

// Enums that are stored as integer attributes

class EnumAttrInfo<string name, list<EnumCase> cases, SignlessIntegerAttrBase baseClass>
    : EnumInfo<name, baseClass.summary, cases, !cast<I>(baseClass.valueType).bitwidth>,
      Attr<?, baseClass.summary> {
  Attr baseAttrClass = baseClass;
  // Whether expressions see the attribute as a class of its own that yields the enum.
  bit genSpecializedAttr = 1;
  string specializedAttrClassName = name # "Attr";
  string parameterParser = ?;
  string parameterPrinter = ?;

  defvar specialized = cppNamespace # "::" # specializedAttrClassName;
  let predicate = !if(genSpecializedAttr, _Isa<specialized>, baseAttrClass.predicate);
  let storageType = !if(genSpecializedAttr, specialized, baseAttrClass.storageType);
  let returnType =
      !if(genSpecializedAttr, cppNamespace # "::" # className, baseAttrClass.returnType);
  let constBuilderCall = !if(genSpecializedAttr, specialized # "::get($_builder.getContext(), $0)",
                             baseAttrClass.constBuilderCall);
  let valueType = baseAttrClass.valueType;
}

class _KeywordEnumAttr<string name, list<EnumCase> cases, SignlessIntegerAttrBase baseClass>
    : EnumAttrInfo<name, cases, baseClass> {
  let parameterParser = "::mlir::FieldParser<" # cppType # ">::parse($_parser)";
  let parameterPrinter = "$_printer << " # symbolToStringFnName # "($_self)";
}

class IntEnumAttrBase<I intType, list<IntEnumAttrCaseBase> cases, string summary>
    : SignlessIntegerAttrBase<intType, summary> {
  let predicate = And<[SignlessIntegerAttrBase<intType, "">.predicate,
                       Or<!foreach(case, cases, case.predicate)>]>;
}

class IntEnumAttr<I intType, string name, string summary, list<IntEnumAttrCaseBase> cases>
    : _KeywordEnumAttr<name, cases,
                       IntEnumAttrBase<intType, cases, _EnumSummary<summary, cases>.result>>;
class I32EnumAttr<string name, string summary, list<I32EnumAttrCase> cases>
    : IntEnumAttr<I32, name, summary, cases>;
class I64EnumAttr<string name, string summary, list<I64EnumAttrCase> cases>
    : IntEnumAttr<I64, name, summary, cases>;

class BitEnumAttrBase<I intType, list<BitEnumCaseBase> cases, string summary>
    : SignlessIntegerAttrBase<intType, summary> {
  let predicate = And<[SignlessIntegerAttrBase<intType, "">.predicate,
                       CPred<!strconcat("!(", _integer, ".getValue().getZExtValue() & (~(") #
                             !interleave(!foreach(case, cases, case.value # "u"), "|") # ")))">]>;
}

class BitEnumAttr<I intType, string name, string summary, list<BitEnumCaseBase> cases>
    : _KeywordEnumAttr<name, cases, BitEnumAttrBase<intType, cases, summary>>, BitEnumBase<cases> {
  let symbolToStringFnRetType = "std::string";
  let printBitEnumQuoted = 1;
}

class DefaultValuedEnumAttr<EnumAttrInfo attr, EnumCase case>
    : DefaultValuedAttr<attr, attr.cppType # "::" # case.symbol>;

// Enums as parameters and as attributes of a dialect

class EnumParameter<EnumInfo enumInfo>
    : AttrParameter<enumInfo.cppNamespace # "::" # enumInfo.className, enumInfo.className> {
  let parser =
      !if(!isa<EnumAttrInfo>(enumInfo), !cast<EnumAttrInfo>(enumInfo).parameterParser, ?);
  let printer =
      !if(!isa<EnumAttrInfo>(enumInfo), !cast<EnumAttrInfo>(enumInfo).parameterPrinter, ?);
}

class EnumAttr<Dialect dialect, EnumInfo enumInfo, string name = "", list<Trait> traits = []>
    : AttrDef<dialect, enumInfo.className, traits> {
  EnumInfo enum = enumInfo;
  let summary = enumInfo.summary;
  let description = enumInfo.description;
  let mnemonic = name;
  let parameters = (ins EnumParameter<enumInfo>:$value);
  let assemblyFormat = "$value";
  let cppNamespace = enumInfo.cppNamespace;
  let returnType = enumInfo.cppNamespace # "::" # enumInfo.className;
  let convertFromStorage = "$_self.getValue()";
  let constBuilderCall = cppNamespace # "::" # cppClassName # "::get($_builder.getContext(), $0)";
}

// Enums as properties

class EnumProp<EnumInfo enumInfo> : Property<enumInfo.cppType, enumInfo.summary> {
  EnumInfo enum = enumInfo;
  let description = enum.description;
  let predicate =
      !if(!isa<BitEnumBase>(enum),
          CPred<"(static_cast<" # enum.underlyingType # ">($_self) & ~" #
                !cast<BitEnumBase>(enum).validBits # ") == 0">,
          Or<!foreach(c, enum.enumerants, CPred<"$_self == " # enum.cppType # "::" # c.symbol>)>);
}

// The generic syntax also accepts `attributeForm`, and prints it on request.
class EnumPropWithAttrForm<EnumInfo enumInfo, Attr attributeForm> : EnumProp<enumInfo> {
  Attr attrForm = attributeForm;
  bit storeInCustomAttribute = 0;
}

// Written `name<case>`.
class NamedEnumProp<EnumInfo enumInfo, string name> : EnumProp<enumInfo> { string mnemonic = name; }
class NamedEnumPropWithAttrForm<EnumInfo enumInfo, string name, Attr attributeForm>
    : EnumPropWithAttrForm<enumInfo, attributeForm> {
  string mnemonic = name;
}

// Constants for rewrite rules. `case` is a spelling or, for a bit enum, several joined by bars.

class _CaseExpression<EnumInfo enum, string case> {
  defvar end = !if(!isa<BitEnumBase>(enum), !find(case # "|", "|"), !size(case));
  defvar first = !substr(case, 0, end);
  defvar symbols = !foreach(c, !filter(c, enum.enumerants, !eq(c.str, first)), c.symbol);
  assert !not(!empty(symbols)), "expected a case of " # enum.className # ", found '" # first # "'";
  string result = enum.cppType # "::" # !head(!listconcat(symbols, [""])) #
                  !if(!eq(end, !size(case)), "",
                      "|" # _CaseExpression<enum, !substr(case, !add(end, 1))>.result);
}

class ConstantEnumCaseBase<Attr attribute, EnumInfo enumInfo, string case>
    : ConstantAttr<attribute, _CaseExpression<enumInfo, case>.result>;

class ConstantEnumCase<Attr attribute, string case>
    : ConstantEnumCaseBase<attribute,
                           !if(!isa<EnumAttr>(attribute), !cast<EnumAttr>(attribute).enum,
                               !cast<EnumInfo>(attribute)), case>;

// Bit enums of 8 bits

class I8BitEnum<string name, string summary, list<BitEnumCaseBase> cases>
    : BitEnum<name, summary, cases, 8>;
class I8BitEnumCase<string sym, int val, string str = sym> : BitEnumCaseBase<sym, val, str, 8>;
class I8BitEnumCaseNone<string sym, string str = sym> : BitEnumCaseNone<sym, str, 8>;
class I8BitEnumCaseBit<string sym, int pos, string str = sym> : BitEnumCaseBit<sym, pos, str, 8>;
class I8BitEnumAttr<string name, string summary, list<BitEnumCaseBase> cases>
    : BitEnumAttr<I8, name, summary, cases>;
class I8BitEnumAttrCase<string sym, int val, string str = sym>
    : BitEnumAttrCaseBase<I8, sym, val, str>;
class I8BitEnumAttrCaseNone<string sym, string str = sym> : I8BitEnumAttrCase<sym, 0, str>;
class I8BitEnumAttrCaseBit<string sym, int pos, string str = sym>
    : BitEnumAttrCaseBit<I8, sym, pos, str>;
class I8BitEnumAttrCaseGroup<string sym, list<BitEnumAttrCaseBase> cases, string str = sym>
    : BitEnumAttrCaseGroup<I8, sym, cases, str>;

// Bit enums of 16 bits

class I16BitEnum<string name, string summary, list<BitEnumCaseBase> cases>
    : BitEnum<name, summary, cases, 16>;
class I16BitEnumCase<string sym, int val, string str = sym> : BitEnumCaseBase<sym, val, str, 16>;
class I16BitEnumCaseNone<string sym, string str = sym> : BitEnumCaseNone<sym, str, 16>;
class I16BitEnumCaseBit<string sym, int pos, string str = sym> : BitEnumCaseBit<sym, pos, str, 16>;
class I16BitEnumAttr<string name, string summary, list<BitEnumCaseBase> cases>
    : BitEnumAttr<I16, name, summary, cases>;
class I16BitEnumAttrCase<string sym, int val, string str = sym>
    : BitEnumAttrCaseBase<I16, sym, val, str>;
class I16BitEnumAttrCaseNone<string sym, string str = sym> : I16BitEnumAttrCase<sym, 0, str>;
class I16BitEnumAttrCaseBit<string sym, int pos, string str = sym>
    : BitEnumAttrCaseBit<I16, sym, pos, str>;
class I16BitEnumAttrCaseGroup<string sym, list<BitEnumAttrCaseBase> cases, string str = sym>
    : BitEnumAttrCaseGroup<I16, sym, cases, str>;

// Bit enums of 32 bits

class I32BitEnum<string name, string summary, list<BitEnumCaseBase> cases>
    : BitEnum<name, summary, cases, 32>;
class I32BitEnumCase<string sym, int val, string str = sym> : BitEnumCaseBase<sym, val, str, 32>;
class I32BitEnumCaseNone<string sym, string str = sym> : BitEnumCaseNone<sym, str, 32>;
class I32BitEnumCaseBit<string sym, int pos, string str = sym> : BitEnumCaseBit<sym, pos, str, 32>;
class I32BitEnumAttr<string name, string summary, list<BitEnumCaseBase> cases>
    : BitEnumAttr<I32, name, summary, cases>;
class I32BitEnumAttrCase<string sym, int val, string str = sym>
    : BitEnumAttrCaseBase<I32, sym, val, str>;
class I32BitEnumAttrCaseNone<string sym, string str = sym> : I32BitEnumAttrCase<sym, 0, str>;
class I32BitEnumAttrCaseBit<string sym, int pos, string str = sym>
    : BitEnumAttrCaseBit<I32, sym, pos, str>;
class I32BitEnumAttrCaseGroup<string sym, list<BitEnumAttrCaseBase> cases, string str = sym>
    : BitEnumAttrCaseGroup<I32, sym, cases, str>;

// Bit enums of 64 bits

class I64BitEnum<string name, string summary, list<BitEnumCaseBase> cases>
    : BitEnum<name, summary, cases, 64>;
class I64BitEnumCase<string sym, int val, string str = sym> : BitEnumCaseBase<sym, val, str, 64>;
class I64BitEnumCaseNone<string sym, string str = sym> : BitEnumCaseNone<sym, str, 64>;
class I64BitEnumCaseBit<string sym, int pos, string str = sym> : BitEnumCaseBit<sym, pos, str, 64>;
class I64BitEnumAttr<string name, string summary, list<BitEnumCaseBase> cases>
    : BitEnumAttr<I64, name, summary, cases>;
class I64BitEnumAttrCase<string sym, int val, string str = sym>
    : BitEnumAttrCaseBase<I64, sym, val, str>;
class I64BitEnumAttrCaseNone<string sym, string str = sym> : I64BitEnumAttrCase<sym, 0, str>;
class I64BitEnumAttrCaseBit<string sym, int pos, string str = sym>
    : BitEnumAttrCaseBit<I64, sym, pos, str>;
class I64BitEnumAttrCaseGroup<string sym, list<BitEnumAttrCaseBase> cases, string str = sym>
    : BitEnumAttrCaseGroup<I64, sym, cases, str>;

#endif
