// The scf dialect: loops and conditionals that keep their structure as regions.

#ifndef MLIR_DIALECT_SCF_SCFOPS
#define MLIR_DIALECT_SCF_SCFOPS

include "mlir/Dialect/SCF/IR/DeviceMappingInterface.td"
include "mlir/IR/RegionKindInterface.td"
include "mlir/Interfaces/ControlFlowInterfaces.td"
include "mlir/Interfaces/DestinationStyleOpInterface.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/LoopLikeInterface.td"
include "mlir/Interfaces/ParallelCombiningOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"
include "mlir/Interfaces/ViewLikeInterface.td"

def SCF_Dialect : Dialect {
  let name = "scf";
  let summary = "Structured control flow";
  let cppNamespace = "::mlir::scf";
  let cPrefix = "cn_scf";
  let dependentDialects = ["arith::ArithDialect"];
  let hasCanonicalizer = 1;
  let cHooks = [CHook<"initialize", "cn_scf_initialize">];
}

class SCF_Op<string mnemonic, list<Trait> traits = []> : Op<SCF_Dialect, mnemonic, traits>;

// Conditionals

def IfOp : SCF_Op<"if", [
    DeclareOpInterfaceMethods<RegionBranchOpInterface>, NoRegionArguments, RecursiveMemoryEffects,
    RecursivelySpeculatable, SingleBlockImplicitTerminator<"scf::YieldOp">]> {
  let summary = "Runs one of two regions; with no results, the second may be empty";
  let arguments = (ins I1:$condition);
  let results = (outs Variadic<AnyType>:$results);
  let regions = (region SizedRegion<1>:$thenRegion, MaxSizedRegion<1>:$elseRegion);
  let hasCustomAssemblyFormat = 1;
  let hasVerifier = 1;
  let hasCanonicalizer = 1;
  let hasFolder = 1;
}

def IndexSwitchOp : SCF_Op<"index_switch", [
    DeclareOpInterfaceMethods<RegionBranchOpInterface>, RecursiveMemoryEffects,
    SingleBlockImplicitTerminator<"scf::YieldOp">]> {
  let summary = "Runs the region whose case equals the operand, or else the default";
  let arguments = (ins Index:$arg, DenseI64ArrayAttr:$cases);
  let results = (outs Variadic<AnyType>:$results);
  let regions = (region SizedRegion<1>:$defaultRegion, VariadicRegion<SizedRegion<1>>:$caseRegions);
  let assemblyFormat = [{
    $arg attr-dict (`->` type($results)^)? custom<SwitchCases>($cases, $caseRegions) `\n`
    `` `default` $defaultRegion
  }];
  let hasVerifier = 1;
  let hasCanonicalizer = 1;
}

def ExecuteRegionOp : SCF_Op<"execute_region", [
    DeclareOpInterfaceMethods<RegionBranchOpInterface>, RecursiveMemoryEffects]> {
  let summary = "Runs a region once, which allows many blocks where there may be only one";
  let arguments = (ins UnitAttr:$no_inline);
  let results = (outs Variadic<AnyType>);
  let regions = (region AnyRegion:$region);
  let hasCustomAssemblyFormat = 1;
  let hasVerifier = 1;
  let hasCanonicalizer = 1;
}

// Loops

class SCF_LoopOp<string mnemonic, list<Trait> traits>
    : SCF_Op<mnemonic, traits # [DeclareOpInterfaceMethods<LoopLikeOpInterface>,
                                 DeclareOpInterfaceMethods<RegionBranchOpInterface>,
                                 RecursiveMemoryEffects]> {
  let results = (outs Variadic<AnyType>:$results);
  let hasCustomAssemblyFormat = 1;
  let hasVerifier = 1;
  let hasCanonicalizer = 1;
}

def ForOp : SCF_LoopOp<"for", [
    AllTypesMatch<["lowerBound", "upperBound", "step"]>, AutomaticAllocationScope,
    DeclareOpInterfaceMethods<ConditionallySpeculatable>, RecursivelySpeculatableImplTrait,
    SingleBlockImplicitTerminator<"scf::YieldOp">]> {
  let summary = "Counts from a lower bound up to an upper one, which is left out";
  let description = [{
    The body takes the counter and then the carried values. These start as `initArgs`, go on as
    what the body yields, and end as the results. The step must be positive.
  }];
  let arguments = (ins AnySignlessIntegerOrIndex:$lowerBound, AnySignlessIntegerOrIndex:$upperBound,
                       AnySignlessIntegerOrIndex:$step, Variadic<AnyType>:$initArgs,
                       UnitAttr:$unsignedCmp);
  let regions = (region SizedRegion<1>:$region);
}

def WhileOp : SCF_LoopOp<"while", [SingleBlock]> {
  let summary = "Alternates between two regions until the first says to stop";
  let description = [{
    `before` takes `inits` at first, and later what `after` yields. It ends in `scf.condition`,
    whose values go to `after` if the condition holds, and otherwise become the results.
  }];
  let arguments = (ins Variadic<AnyType>:$inits);
  let regions = (region SizedRegion<1>:$before, SizedRegion<1>:$after);
}

def ParallelOp : SCF_LoopOp<"parallel", [
    AttrSizedOperandSegments, AutomaticAllocationScope, HasParallelRegion,
    SingleBlockImplicitTerminator<"scf::ReduceOp">]> {
  let summary = "Runs its body for each point of a grid, in any order, and reduces to the results";
  let arguments = (ins Variadic<Index>:$lowerBound, Variadic<Index>:$upperBound,
                       Variadic<Index>:$step, Variadic<AnyType>:$initVals);
  let regions = (region SizedRegion<1>:$region);
}

def ForallOp : SCF_LoopOp<"forall", [
    AttrSizedOperandSegments, AutomaticAllocationScope,
    DeclareOpInterfaceMethods<DestinationStyleOpInterface>, HasParallelRegion,
    SingleBlockImplicitTerminator<"scf::InParallelOp">]> {
  let summary = "Runs a thread for each point of a grid; they write parts of shared tensors";
  let arguments = (ins Variadic<Index>:$dynamicLowerBound, Variadic<Index>:$dynamicUpperBound,
                       Variadic<Index>:$dynamicStep, DenseI64ArrayAttr:$staticLowerBound,
                       DenseI64ArrayAttr:$staticUpperBound, DenseI64ArrayAttr:$staticStep,
                       Variadic<AnyRankedTensor>:$outputs,
                       OptionalAttr<DeviceMappingArrayAttr>:$mapping);
  let regions = (region SizedRegion<1>:$region);
}

// Terminators

def YieldOp : SCF_Op<"yield", [
    ParentOneOf<["ExecuteRegionOp", "ForOp", "IfOp", "IndexSwitchOp", "WhileOp"]>, Pure, ReturnLike,
    Terminator]> {
  let summary = "Hands values to the op around it";
  let arguments = (ins Variadic<AnyType>:$results);
  let assemblyFormat = "attr-dict ($results^ `:` type($results))?";
}

def ConditionOp : SCF_Op<"condition", [
    DeclareOpInterfaceMethods<RegionBranchTerminatorOpInterface>, HasParent<"WhileOp">, Pure,
    Terminator]> {
  let summary = "Says whether an `scf.while` goes on, and with which values";
  let arguments = (ins I1:$condition, Variadic<AnyType>:$args);
  let assemblyFormat = "`(` $condition `)` attr-dict ($args^ `:` type($args))?";
}

def ReduceOp : SCF_Op<"reduce", [
    DeclareOpInterfaceMethods<RegionBranchTerminatorOpInterface>, HasParent<"ParallelOp">,
    RecursiveMemoryEffects, Terminator]> {
  let summary = "Combines each operand into a result of an `scf.parallel`, by a region of its own";
  let arguments = (ins Variadic<AnyType>:$operands);
  let regions = (region VariadicRegion<SizedRegion<1>>:$reductions);
  let assemblyFormat = "(`(` $operands^ `:` type($operands) `)`)? $reductions attr-dict";
  let hasRegionVerifier = 1;
}

def ReduceReturnOp : SCF_Op<"reduce.return", [HasParent<"ReduceOp">, Pure, Terminator]> {
  let summary = "Gives the combination of two values";
  let arguments = (ins AnyType:$result);
  let assemblyFormat = "$result attr-dict `:` type($result)";
  let hasVerifier = 1;
}

def InParallelOp : SCF_Op<"forall.in_parallel", [
    HasParent<"ForallOp">, InParallelOpInterface, Pure, Terminator]
    # GraphRegionNoTerminator.traits> {
  let summary = "Holds the ops by which a thread of an `scf.forall` writes to the shared tensors";
  let regions = (region SizedRegion<1>:$region);
  let hasCustomAssemblyFormat = 1;
  let hasVerifier = 1;
}

#endif
