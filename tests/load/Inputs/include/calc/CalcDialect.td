#ifndef CALC_DIALECT
#define CALC_DIALECT
include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/OpBase.td"

def Calc_Dialect : Dialect {
  let name = "calc";
  let cppNamespace = "::calc";
  let useDefaultTypePrinterParser = 1;
}

def Calc_Fixed : TypeDef<Calc_Dialect, "Fixed",
                         [PredTypeTrait<"the scale fits the width", CPred<"$scale <= $width">>]> {
  let mnemonic = "fixed";
  let parameters = (ins "unsigned":$width, "unsigned":$scale);
  let assemblyFormat = "`<` $width `,` $scale `>`";
}
#endif
