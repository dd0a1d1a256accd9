// A dialect with one of everything that the generator knows.
include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpBase.td"
include "mlir/Interfaces/ControlFlowInterfaces.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"
include "mlir/Pass/PassBase.td"

def Demo_Dialect : Dialect {
  let name = "demo";
  let cppNamespace = "::demo";
  let cHooks = [CHook<"initialize", "demo_start">];
}

def Demo_Quick : I32BitEnumCaseBit<"quick", 0>;
def Demo_Dirty : I32BitEnumCaseBit<"dirty", 1>;

let cppNamespace = "::demo" in {
  def Demo_Order : I64EnumAttr<"CmpIOrder", "", [I64EnumAttrCase<"Less", 0, "lt">,
                                                 I64EnumAttrCase<"Greater", 1, "gt">]>;

  def Demo_Flags : I32BitEnum<"Flags", "", [I32BitEnumCaseNone<"none">, Demo_Quick, Demo_Dirty,
                                            I32BitEnumCaseBit<"loud", 31>,
                                            BitEnumCaseGroup<"both", [Demo_Quick, Demo_Dirty]>]> {
    let separator = ", ";
    let printBitEnumPrimaryGroups = 1;
  }

  def Demo_Cost : OpInterface<"CostOpInterface"> {
    let methods = [InterfaceMethod<"", "int64_t", "getCost", (ins "::mlir::Type":$class)>,
                   InterfaceMethod<"", "void", "collect",
                                   (ins "::llvm::SmallVectorImpl<::mlir::Value> &":$values)>];
  }

  def Demo_Tiled : NativeOpTrait<"Tiled"> { let hasVerifier = 1; }
}

def Demo_FlagsAttr : EnumAttr<Demo_Dialect, Demo_Flags, "flags"> {
  let assemblyFormat = "`<` $value `>`";
}

def Demo_Record : TypeDef<Demo_Dialect, "Record"> {
  let mnemonic = "record";
  let parameters = (ins StringRefParameter<>:$name, "unsigned":$bits,
                        ArrayRefParameter<"::mlir::Type">:$fields);
}

class Demo_Op<string name, list<Trait> traits = []> : Op<Demo_Dialect, name, traits>;

def Demo_SourceOp : Demo_Op<"source", [Pure]> {
  let results = (outs AnyType);
}

def Demo_AddOp : Demo_Op<"add", [Pure, Commutative, SameOperandsAndResultType, Demo_Tiled,
                                 DeclareOpInterfaceMethods<Demo_Cost>]> {
  let arguments = (ins AnyType:$lhs, AnyType:$rhs,
                       DefaultValuedAttr<Demo_FlagsAttr, "::demo::Flags::none">:$flags);
  let results = (outs AnyType:$result);
}

def Demo_CompareOp : Demo_Op<"compare", [CHook<"verify", "demo_always_valid">]> {
  let arguments = (ins Demo_Order:$order, AnyType:$lhs, AnyType:$rhs, UnitAttr:$exact,
                       OptionalAttr<StrAttr>:$note, DefaultValuedOptionalAttr<I32Attr, "7">:$retries);
  let results = (outs I1:$result);
}

def Demo_StoreOp : Demo_Op<"store", [AttrSizedOperandSegments,
                                     CHook<"verify", "demo_always_valid">]> {
  let arguments = (ins Arg<AnyType, "", [MemWrite]>:$target, Optional<AnyType>:$mask,
                       Variadic<AnyType>:$values, DenseI64ArrayAttr:$strides, I64Prop:$weight);
}

def Demo_SwitchOp : Demo_Op<"switch", [SingleBlockImplicitTerminator<"YieldOp">]> {
  let regions = (region AnyRegion:$default, VariadicRegion<AnyRegion>:$cases);
}

def Demo_YieldOp : Demo_Op<"yield", [Terminator, ReturnLike, HasParent<"::demo::SwitchOp">]>;

def Demo_Tidy : Pass<"demo-tidy", "demo::SwitchOp"> {
  let options = [Option<"maxSteps", "max-steps", "int64_t", "10", "How far to go">,
                 Option<"order", "order", "::demo::CmpIOrder", "CmpIOrder::Greater", "">,
                 ListOption<"names", "names", "std::string", "">];
  let statistics = [Statistic<"numErased", "erased", "Ops erased">];
  let dependentDialects = ["::demo::DemoDialect", "::mlir::cf::ControlFlowDialect"];
}
