// The cf dialect: branches between blocks.

#ifndef MLIR_DIALECTS_CONTROLFLOW_IR_CONTROLFLOWOPS_TD
#define MLIR_DIALECTS_CONTROLFLOW_IR_CONTROLFLOWOPS_TD

include "mlir/IR/OpBase.td"
include "mlir/Interfaces/ControlFlowInterfaces.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def ControlFlow_Dialect : Dialect {
  let name = "cf";
  let summary = "Branches between blocks";
  let cppNamespace = "::mlir::cf";
  let cPrefix = "cn_cf";
  let cHooks = [CHook<"initialize", "cn_cf_initialize">];
}

class CF_Op<string mnemonic, list<Trait> traits = []> : Op<ControlFlow_Dialect, mnemonic, traits>;

class CF_BranchingOp<string mnemonic, list<Trait> traits = []>
    : CF_Op<mnemonic, traits # [DeclareOpInterfaceMethods<BranchOpInterface>, Pure, Terminator]> {
  let hasCanonicalizer = 1;
}

def AssertOp : CF_Op<"assert", [MemoryEffects<[MemWrite]>]> {
  let summary = "Ends the program with a message unless the condition holds";
  let arguments = (ins I1:$arg, StrAttr:$msg);
  let assemblyFormat = "$arg `,` $msg attr-dict";
  let hasCanonicalizeMethod = 1;
}

def BranchOp : CF_BranchingOp<"br"> {
  let summary = "Goes to a block";
  let arguments = (ins Variadic<AnyType>:$destOperands);
  let successors = (successor AnySuccessor:$dest);
  let assemblyFormat = "$dest (`(` $destOperands^ `:` type($destOperands) `)`)? attr-dict";
}

def CondBranchOp : CF_BranchingOp<"cond_br", [AttrSizedOperandSegments]> {
  let summary = "Goes to one of two blocks";
  let arguments = (ins I1:$condition, Variadic<AnyType>:$trueDestOperands,
                       Variadic<AnyType>:$falseDestOperands,
                       OptionalAttr<DenseI32ArrayAttr>:$branch_weights);
  let successors = (successor AnySuccessor:$trueDest, AnySuccessor:$falseDest);
  let assemblyFormat = [{
    $condition (`weights` `(` $branch_weights^ `)`)? `,`
    $trueDest (`(` $trueDestOperands^ `:` type($trueDestOperands) `)`)? `,`
    $falseDest (`(` $falseDestOperands^ `:` type($falseDestOperands) `)`)? attr-dict
  }];
  let hasVerifier = 1;
}

def SwitchOp : CF_BranchingOp<"switch", [AttrSizedOperandSegments]> {
  let summary = "Goes to the block of the case that equals an integer, or to the default";
  let arguments = (ins AnyInteger:$flag, Variadic<AnyType>:$defaultOperands,
                       VariadicOfVariadic<AnyType, "case_operand_segments">:$caseOperands,
                       OptionalAttr<AnyIntElementsAttr>:$case_values,
                       DenseI32ArrayAttr:$case_operand_segments);
  let successors = (successor AnySuccessor:$defaultDestination,
                              VariadicSuccessor<AnySuccessor>:$caseDestinations);
  let hasCustomAssemblyFormat = 1;
  let hasVerifier = 1;
}

#endif
