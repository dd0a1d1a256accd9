// The ub dialect: poison, and code that is never reached.

#ifndef MLIR_DIALECT_UB_IR_UBOPS_TD
#define MLIR_DIALECT_UB_IR_UBOPS_TD

include "mlir/Dialect/UB/IR/UBOpsInterfaces.td"
include "mlir/IR/AttrTypeBase.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def UB_Dialect : Dialect {
  let name = "ub";
  let summary = "Undefined behaviour";
  let cppNamespace = "::mlir::ub";
  let cPrefix = "cn_ub";
  let hasConstantMaterializer = 1;
  let cHooks = [CHook<"initialize", "cn_ub_initialize">];
}

class UB_Attr<string name, string attrMnemonic, list<Trait> traits = []>
    : AttrDef<UB_Dialect, name, traits> {
  let mnemonic = attrMnemonic;
}

class UB_Op<string mnemonic, list<Trait> traits = []> : Op<UB_Dialect, mnemonic, traits>;

def PoisonAttr : UB_Attr<"Poison", "poison", [PoisonAttrInterface]> {
  let summary = "A value that is poison throughout";
}

def PoisonOp : UB_Op<"poison", [ConstantLike, Pure]> {
  let summary = "A poison value of any type";
  let arguments = (ins DefaultValuedAttr<PoisonAttrInterface, "{}">:$value);
  let results = (outs AnyType:$result);
  let assemblyFormat = "attr-dict (`<` $value^ `>`)? `:` type($result)";
}

def UnreachableOp : UB_Op<"unreachable", [Terminator]> {
  let summary = "Ends a block that no run may reach";
  let assemblyFormat = "attr-dict";
}

#endif
