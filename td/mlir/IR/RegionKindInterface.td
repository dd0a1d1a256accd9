// Regions that are graphs, in which a use need not follow its definition.

#ifndef MLIR_IR_REGIONKINDINTERFACE
#define MLIR_IR_REGIONKINDINTERFACE

include "mlir/IR/OpBase.td"

def RegionKindInterface : OpInterface<"RegionKindInterface"> {
  let cppNamespace = "::mlir";
  let description = "The op says which of its regions are graphs.";
  let methods = [
    _StaticRequired<"::mlir::RegionKind", "getRegionKind", (ins "unsigned":$index)>,
    _StaticDerived<"bool", "hasSSADominance", (ins "unsigned":$index)>,
  ];
}

def HasOnlyGraphRegion : NativeOpTrait<"HasOnlyGraphRegion">;
def GraphRegionNoTerminator
    : TraitList<[NoTerminator, SingleBlock, RegionKindInterface, HasOnlyGraphRegion]>;

#endif
