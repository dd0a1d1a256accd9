// The ops of the llvm dialect, but for the intrinsics.

#ifndef LLVMIR_OPS
#define LLVMIR_OPS

include "mlir/Dialect/LLVMIR/LLVMOpBase.td"
include "mlir/IR/SymbolInterfaces.td"
include "mlir/Interfaces/CallInterfaces.td"
include "mlir/Interfaces/ControlFlowInterfaces.td"
include "mlir/Interfaces/FunctionInterfaces.td"

// Arithmetic

class LLVM_BinaryOp<string mnemonic, Type type, list<Trait> traits, dag flags = (ins),
                    string before = "", string after = "">
    : LLVM_Op<mnemonic, traits # [NoMemoryEffect, SameOperandsAndResultType]> {
  let arguments = !con((ins type:$lhs, type:$rhs), flags);
  let results = (outs type:$res);
  let assemblyFormat = before # " $lhs `,` $rhs " # after # " attr-dict `:` type($res)";
}

defvar LLVM_OverflowArgument = (ins LLVM_IntegerOverflowFlagsProp:$overflowFlags);
defvar LLVM_OverflowFormat = "(`overflow` `` `<` $overflowFlags^ `>`)?";

class LLVM_WrappingOp<string mnemonic, list<Trait> traits = []>
    : LLVM_BinaryOp<mnemonic, LLVM_Integers, traits # [Pure], LLVM_OverflowArgument, "",
                    LLVM_OverflowFormat>;

class LLVM_ExactOp<string mnemonic, list<Trait> traits = []>
    : LLVM_BinaryOp<mnemonic, LLVM_Integers, traits, (ins UnitAttr:$isExact), "(`exact` $isExact^)?">;

class LLVM_FloatOp<string mnemonic> : LLVM_BinaryOp<mnemonic, LLVM_Floats, [Pure], LLVM_FastmathArgument>;

def LLVM_AddOp : LLVM_WrappingOp<"add", [Commutative]>;
def LLVM_SubOp : LLVM_WrappingOp<"sub">;
def LLVM_MulOp : LLVM_WrappingOp<"mul", [Commutative]>;
def LLVM_ShlOp : LLVM_WrappingOp<"shl", [CHook<"fold", "cn_llvm_fold_bits">]>;
def LLVM_UDivOp : LLVM_ExactOp<"udiv">;
def LLVM_SDivOp : LLVM_ExactOp<"sdiv">;
def LLVM_LShrOp : LLVM_ExactOp<"lshr", [Pure]>;
def LLVM_AShrOp : LLVM_ExactOp<"ashr", [Pure]>;
def LLVM_URemOp : LLVM_BinaryOp<"urem", LLVM_Integers, []>;
def LLVM_SRemOp : LLVM_BinaryOp<"srem", LLVM_Integers, []>;
def LLVM_AndOp : LLVM_BinaryOp<"and", LLVM_Integers, [Pure]>;
def LLVM_XOrOp : LLVM_BinaryOp<"xor", LLVM_Integers, [Pure]>;
def LLVM_OrOp : LLVM_BinaryOp<"or", LLVM_Integers, [Pure, CHook<"fold", "cn_llvm_fold_bits">],
                              (ins UnitAttr:$isDisjoint), "(`disjoint` $isDisjoint^)?">;

def LLVM_FAddOp : LLVM_FloatOp<"fadd">;
def LLVM_FSubOp : LLVM_FloatOp<"fsub">;
def LLVM_FMulOp : LLVM_FloatOp<"fmul">;
def LLVM_FDivOp : LLVM_FloatOp<"fdiv">;
def LLVM_FRemOp : LLVM_FloatOp<"frem">;

def LLVM_FNegOp : LLVM_Op<"fneg", [Pure, SameOperandsAndResultType]> {
  let arguments = !con((ins LLVM_Floats:$operand), LLVM_FastmathArgument);
  let results = (outs LLVM_Floats:$res);
  let assemblyFormat = "$operand attr-dict `:` type($res)";
}

class LLVM_CompareOp<string mnemonic, string directive>
    : LLVM_Op<mnemonic, [Pure, SameTypeOperands,
                         TypesMatchWith<"the result is i1 in the shape of the operands", "lhs", "res",
                                        "getI1SameShape($_self)">]> {
  let results = (outs LLVM_Booleans:$res);
  let assemblyFormat = "custom<" # directive # ">($predicate) $lhs `,` $rhs attr-dict `:` type($lhs)";
}

def LLVM_ICmpOp : LLVM_CompareOp<"icmp", "IntegerPredicate"> {
  let arguments = (ins ICmpPredicate:$predicate, AnyTypeOf<[LLVM_Integers, LLVM_Pointers]>:$lhs,
                       AnyTypeOf<[LLVM_Integers, LLVM_Pointers]>:$rhs);
  let hasFolder = 1;
}

def LLVM_FCmpOp : LLVM_CompareOp<"fcmp", "FloatPredicate"> {
  let arguments = !con((ins FCmpPredicate:$predicate, LLVM_Floats:$lhs, LLVM_Floats:$rhs),
                       LLVM_FastmathArgument);
}

def LLVM_SelectOp : LLVM_Op<"select", [Pure, AllTypesMatch<["trueValue", "falseValue", "res"]>]> {
  let arguments = !con((ins LLVM_Booleans:$condition, LLVM_Type:$trueValue, LLVM_Type:$falseValue),
                       LLVM_FastmathArgument);
  let results = (outs LLVM_Type:$res);
  let assemblyFormat = "operands attr-dict `:` type($condition) `,` type($res)";
}

def LLVM_FreezeOp : LLVM_Op<"freeze", [Pure, SameOperandsAndResultType]> {
  let arguments = (ins LLVM_Type:$val);
  let results = (outs LLVM_Type:$res);
  let assemblyFormat = "$val attr-dict `:` type($val)";
}

// Casts

class LLVM_CastOp<string mnemonic, Type from, Type to, list<Trait> traits = [], dag flags = (ins),
                  string before = "", string after = "">
    : LLVM_Op<mnemonic, traits # [Pure]> {
  let arguments = !con((ins from:$arg), flags);
  let results = (outs to:$res);
  let assemblyFormat = before # " $arg " # after # " attr-dict `:` type($arg) `to` type($res)";
}

defvar LLVM_Extends = CHook<"verify", "cn_llvm_verify_extension">;
defvar LLVM_Reinterprets = CHook<"fold", "cn_llvm_fold_reinterpretation">;
defvar LLVM_Dereferenceable = (ins OptionalAttr<LLVM_DereferenceableAttr>:$dereferenceable);
defvar LLVM_DereferenceableFormat = "(`dereferenceable` `` $dereferenceable^)?";

class LLVM_UnsignedCastOp<string mnemonic, Type to, list<Trait> traits = []>
    : LLVM_CastOp<mnemonic, LLVM_Integers, to, traits, (ins UnitAttr:$nonNeg), "(`nneg` $nonNeg^)?">;

def LLVM_SExtOp : LLVM_CastOp<"sext", LLVM_Integers, LLVM_Integers, [LLVM_Extends]>;
def LLVM_ZExtOp : LLVM_UnsignedCastOp<"zext", LLVM_Integers, [LLVM_Extends]> { let hasFolder = 1; }
def LLVM_TruncOp : LLVM_CastOp<"trunc", LLVM_Integers, LLVM_Integers, [], LLVM_OverflowArgument, "",
                               LLVM_OverflowFormat>;
def LLVM_SIToFPOp : LLVM_CastOp<"sitofp", LLVM_Integers, LLVM_Floats>;
def LLVM_UIToFPOp : LLVM_UnsignedCastOp<"uitofp", LLVM_Floats>;
def LLVM_FPToSIOp : LLVM_CastOp<"fptosi", LLVM_Floats, LLVM_Integers>;
def LLVM_FPToUIOp : LLVM_CastOp<"fptoui", LLVM_Floats, LLVM_Integers>;
def LLVM_FPExtOp : LLVM_CastOp<"fpext", LLVM_Floats, LLVM_Floats>;
def LLVM_FPTruncOp : LLVM_CastOp<"fptrunc", LLVM_Floats, LLVM_Floats>;
def LLVM_PtrToIntOp : LLVM_CastOp<"ptrtoint", LLVM_Pointers, LLVM_Integers>;
def LLVM_IntToPtrOp : LLVM_CastOp<"inttoptr", LLVM_Integers, LLVM_Pointers, [], LLVM_Dereferenceable,
                                  "", LLVM_DereferenceableFormat>;
def LLVM_AddrSpaceCastOp
    : LLVM_CastOp<"addrspacecast", LLVM_Pointers, LLVM_Pointers, [LLVM_Reinterprets]>;
def LLVM_BitcastOp
    : LLVM_CastOp<"bitcast", LLVM_AnyNonAggregate, LLVM_AnyNonAggregate, [LLVM_Reinterprets]> {
  let hasVerifier = 1;
}

// Vectors and aggregates

class LLVM_ElementOf<string vector, string element>
    : TypesMatchWith<"$" # element # " has the vector's element type", vector, element,
                     "getElementTypeOrSelf($_self)">;

def LLVM_ExtractElementOp : LLVM_Op<"extractelement", [Pure, LLVM_ElementOf<"vector", "res">]> {
  let arguments = (ins LLVM_AnyVector:$vector, AnySignlessInteger:$position);
  let results = (outs LLVM_Type:$res);
  let assemblyFormat = "$vector `[` $position `:` type($position) `]` attr-dict `:` type($vector)";
}

def LLVM_InsertElementOp : LLVM_Op<"insertelement", [Pure, LLVM_ElementOf<"vector", "value">,
                                                     AllTypesMatch<["vector", "res"]>]> {
  let arguments = (ins LLVM_AnyVector:$vector, LLVM_PrimitiveType:$value, AnySignlessInteger:$position);
  let results = (outs LLVM_AnyVector:$res);
  let assemblyFormat = [{
    $value `,` $vector `[` $position `:` type($position) `]` attr-dict `:` type($vector)
  }];
}

def LLVM_ShuffleVectorOp : LLVM_Op<"shufflevector", [
    Pure, AllTypesMatch<["v1", "v2"]>, DeclareOpInterfaceMethods<InferTypeOpInterface>]> {
  let arguments = (ins LLVM_AnyVector:$v1, LLVM_AnyVector:$v2, DenseI32ArrayAttr:$mask);
  let results = (outs LLVM_AnyVector:$res);
  let assemblyFormat = [{
    $v1 `,` $v2 $mask attr-dict `:` type($v1) custom<ShuffleType>(ref(type($v1)), type($res), ref($mask))
  }];
  let hasVerifier = 1;
}

def LLVM_ExtractValueOp
    : LLVM_Op<"extractvalue", [Pure, DeclareOpInterfaceMethods<InferTypeOpInterface>]> {
  let arguments = (ins LLVM_AnyAggregate:$container, DenseI64ArrayAttr:$position);
  let results = (outs LLVM_Type:$res);
  let assemblyFormat = [{
    $container `` $position attr-dict `:` type($container)
    custom<FieldType>(type($res), ref(type($container)), ref($position))
  }];
  let hasFolder = 1;
}

def LLVM_InsertValueOp : LLVM_Op<"insertvalue", [Pure, AllTypesMatch<["container", "res"]>]> {
  let arguments = (ins LLVM_AnyAggregate:$container, LLVM_PrimitiveType:$value,
                       DenseI64ArrayAttr:$position);
  let results = (outs LLVM_AnyAggregate:$res);
  let assemblyFormat = [{
    $value `,` $container `` $position attr-dict `:` type($container)
    custom<FieldType>(type($value), ref(type($container)), ref($position))
  }];
  let hasVerifier = 1;
}

// Memory

def LLVM_AllocaOp : LLVM_Op<"alloca"> {
  let arguments = (ins AnySignlessInteger:$arraySize, OptionalAttr<I64Attr>:$alignment,
                       TypeAttr:$elem_type, UnitAttr:$inalloca);
  let results = (outs Res<LLVM_AnyPointer, "", [MemAlloc<AutomaticAllocationScopeResource>]>:$res);
  let assemblyFormat = [{
    (`inalloca` $inalloca^)? $arraySize `x` $elem_type attr-dict `:` functional-type($arraySize, $res)
  }];
}

def LLVM_GEPOp : LLVM_Op<"getelementptr", [Pure]> {
  let description = "Each entry of `rawConstantIndices` that is INT32_MIN stands for an operand.";
  let arguments = (ins LLVM_Pointers:$base, Variadic<LLVM_Integers>:$dynamicIndices,
                       DenseI32ArrayAttr:$rawConstantIndices, TypeAttr:$elem_type,
                       GEPNoWrapFlagsProp:$noWrapFlags);
  let results = (outs LLVM_Pointers:$res);
  let assemblyFormat = [{
    ($noWrapFlags^)? $base `[` custom<Indices>($dynamicIndices, $rawConstantIndices) `]` attr-dict
    `:` functional-type(operands, results) `,` $elem_type
  }];
  let hasVerifier = 1;
  let hasFolder = 1;
}

defvar LLVM_AccessArguments = (ins
    OptionalAttr<I64Attr>:$alignment, UnitAttr:$volatile_, UnitAttr:$nontemporal,
    UnitAttr:$invariantGroup,
    DefaultValuedAttr<AtomicOrdering, "::mlir::LLVM::AtomicOrdering::not_atomic">:$ordering,
    OptionalAttr<StrAttr>:$syncscope);
defvar LLVM_ScopeFormat = "(`syncscope` `(` $syncscope^ `)`)?";
defvar LLVM_AtomicFormat = !strconcat("(`atomic` ", LLVM_ScopeFormat, " $ordering^)?");

class LLVM_AccessOp<string mnemonic>
    : LLVM_Op<mnemonic, [CHook<"verify", "cn_llvm_verify_access">,
                         CHook<"memory_effects", "cn_llvm_access_effects">]>;

def LLVM_LoadOp : LLVM_AccessOp<"load"> {
  let arguments = !con((ins LLVM_AnyPointer:$addr), LLVM_AccessArguments, (ins UnitAttr:$invariant),
                       LLVM_Dereferenceable, LLVM_AliasArguments);
  let results = (outs LLVM_LoadableType:$res);
  let assemblyFormat = !strconcat(
      "(`volatile` $volatile_^)? $addr ", LLVM_AtomicFormat,
      " (`invariant` $invariant^)? (`invariant_group` $invariantGroup^)? ", LLVM_DereferenceableFormat,
      " attr-dict `:` qualified(type($addr)) `->` type($res)");
}

def LLVM_StoreOp : LLVM_AccessOp<"store"> {
  let arguments = !con((ins LLVM_LoadableType:$value, LLVM_AnyPointer:$addr), LLVM_AccessArguments,
                       LLVM_AliasArguments);
  let assemblyFormat = !strconcat(
      "(`volatile` $volatile_^)? $value `,` $addr ", LLVM_AtomicFormat,
      " (`invariant_group` $invariantGroup^)? attr-dict `:` type($value) `,` qualified(type($addr))");
}

defvar LLVM_AtomicArguments = !con((ins OptionalAttr<StrAttr>:$syncscope,
                                        OptionalAttr<I64Attr>:$alignment, UnitAttr:$volatile_),
                                   LLVM_AliasArguments);

def LLVM_AtomicRMWOp : LLVM_Op<"atomicrmw", [AllTypesMatch<["val", "res"]>]> {
  let arguments = !con((ins AtomicBinOp:$bin_op, LLVM_AnyPointer:$ptr, LLVM_Type:$val,
                            AtomicOrdering:$ordering), LLVM_AtomicArguments);
  let results = (outs LLVM_Type:$res);
  let assemblyFormat = !strconcat("(`volatile` $volatile_^)? $bin_op $ptr `,` $val ", LLVM_ScopeFormat,
                                  " $ordering attr-dict `:` qualified(type($ptr)) `,` type($val)");
  let hasVerifier = 1;
}

def LLVM_AtomicCmpXchgOp : LLVM_Op<"cmpxchg", [
    AllTypesMatch<["cmp", "val"]>,
    TypesMatchWith<"the result is the value and a flag", "val", "res", "cn_llvm_with_flag($_self)">]> {
  let arguments = !con((ins LLVM_AnyPointer:$ptr, LLVM_Type:$cmp, LLVM_Type:$val,
                            AtomicOrdering:$success_ordering, AtomicOrdering:$failure_ordering,
                            UnitAttr:$weak), LLVM_AtomicArguments);
  let results = (outs LLVM_AnyStruct:$res);
  let assemblyFormat = !strconcat(
      "(`weak` $weak^)? (`volatile` $volatile_^)? $ptr `,` $cmp `,` $val ", LLVM_ScopeFormat,
      " $success_ordering $failure_ordering attr-dict `:` qualified(type($ptr)) `,` type($val)");
  let hasVerifier = 1;
}

def LLVM_FenceOp : LLVM_Op<"fence"> {
  let arguments = (ins AtomicOrdering:$ordering, OptionalAttr<StrAttr>:$syncscope);
  let assemblyFormat = !strconcat(LLVM_ScopeFormat, " $ordering attr-dict");
  let hasVerifier = 1;
}

def LLVM_VaArgOp : LLVM_Op<"va_arg"> {
  let arguments = (ins LLVM_AnyPointer:$arg);
  let results = (outs LLVM_Type:$res);
  let assemblyFormat = "$arg attr-dict `:` functional-type($arg, $res)";
}

// Control flow

class LLVM_BranchingOp<string mnemonic, list<Trait> traits = []>
    : LLVM_Op<mnemonic, traits # [DeclareOpInterfaceMethods<BranchOpInterface>, Terminator]>;

def LLVM_BrOp : LLVM_BranchingOp<"br", [Pure]> {
  let arguments = (ins Variadic<LLVM_Type>:$destOperands,
                       OptionalAttr<LoopAnnotationAttr>:$loop_annotation);
  let successors = (successor AnySuccessor:$dest);
  let assemblyFormat = "$dest (`(` $destOperands^ `:` type($destOperands) `)`)? attr-dict";
}

def LLVM_CondBrOp : LLVM_BranchingOp<"cond_br", [AttrSizedOperandSegments, Pure]> {
  let arguments = (ins I1:$condition, Variadic<LLVM_Type>:$trueDestOperands,
                       Variadic<LLVM_Type>:$falseDestOperands,
                       OptionalAttr<DenseI32ArrayAttr>:$branch_weights,
                       OptionalAttr<LoopAnnotationAttr>:$loop_annotation);
  let successors = (successor AnySuccessor:$trueDest, AnySuccessor:$falseDest);
  let assemblyFormat = [{
    $condition (`weights` `(` $branch_weights^ `)`)? `,`
    $trueDest (`(` $trueDestOperands^ `:` type($trueDestOperands) `)`)? `,`
    $falseDest (`(` $falseDestOperands^ `:` type($falseDestOperands) `)`)? attr-dict
  }];
}

def LLVM_SwitchOp : LLVM_BranchingOp<"switch", [AttrSizedOperandSegments, Pure]> {
  let arguments = (ins AnySignlessInteger:$value, Variadic<AnyType>:$defaultOperands,
                       VariadicOfVariadic<AnyType, "case_operand_segments">:$caseOperands,
                       OptionalAttr<AnyIntElementsAttr>:$case_values,
                       DenseI32ArrayAttr:$case_operand_segments,
                       OptionalAttr<DenseI32ArrayAttr>:$branch_weights);
  let successors = (successor AnySuccessor:$defaultDestination,
                              VariadicSuccessor<AnySuccessor>:$caseDestinations);
  let hasCustomAssemblyFormat = 1;
  let hasVerifier = 1;
}

def LLVM_ReturnOp : LLVM_Op<"return", [Pure, ReturnLike, Terminator]> {
  let arguments = (ins Optional<LLVM_Type>:$arg);
  let assemblyFormat = "attr-dict ($arg^ `:` type($arg))?";
  let hasVerifier = 1;
}

def LLVM_UnreachableOp : LLVM_Op<"unreachable", [Terminator]> { let assemblyFormat = "attr-dict"; }

def LLVM_ResumeOp : LLVM_Op<"resume", [Terminator]> {
  let arguments = (ins LLVM_Type:$value);
  let assemblyFormat = "$value attr-dict `:` type($value)";
}

def LLVM_LandingpadOp : LLVM_Op<"landingpad"> {
  let description = "An operand of array type is a filter; any other is caught.";
  let arguments = (ins UnitAttr:$cleanup, Variadic<LLVM_Type>:$clauses);
  let results = (outs LLVM_Type:$res);
  let hasCustomAssemblyFormat = 1;
  let hasVerifier = 1;
}

// Calls

defvar LLVM_CConvArgument = (ins DefaultValuedAttr<CConvAttr, "::mlir::LLVM::CConv::C">:$CConv);
defvar LLVM_DefaultTailCall = DefaultValuedAttr<TailCallKindAttr, "::mlir::LLVM::TailCallKind::None">;
defvar LLVM_CalleeArguments = (ins OptionalAttr<TypeAttrOf<LLVM_FunctionType>>:$var_callee_type,
                                   OptionalAttr<FlatSymbolRefAttr>:$callee,
                                   Variadic<LLVM_Type>:$callee_operands);

class LLVM_CallingOp<string mnemonic, list<Trait> traits = []>
    : LLVM_Op<mnemonic, traits # [AttrSizedOperandSegments, CHook<"call", "cn_llvm_call_methods">,
                                  CHook<"symbol_user", "cn_llvm_callee_user">,
                                  CHook<"verify", "cn_llvm_verify_call">,
                                  CHook<"parse", "cn_llvm_parse_call">,
                                  CHook<"print", "cn_llvm_print_call">]> {
  let results = (outs Optional<LLVM_Type>:$result);
}

def LLVM_CallOp : LLVM_CallingOp<"call"> {
  let description = "With no `callee`, the first operand is the function.";
  let arguments = !con(
      LLVM_CalleeArguments, LLVM_FastmathArgument, LLVM_CConvArgument,
      (ins LLVM_DefaultTailCall:$TailCallKind, OptionalAttr<LLVM_MemoryEffectsAttr>:$memory_effects,
           UnitAttr:$convergent, UnitAttr:$no_unwind, UnitAttr:$will_return, UnitAttr:$no_inline,
           UnitAttr:$always_inline, UnitAttr:$inline_hint),
      LLVM_BundleArguments, LLVM_ParameterArguments, LLVM_AliasArguments);
}

def LLVM_InvokeOp
    : LLVM_CallingOp<"invoke", [DeclareOpInterfaceMethods<BranchOpInterface>, Terminator]> {
  let arguments = !con(
      LLVM_CalleeArguments, LLVM_ParameterArguments,
      (ins Variadic<LLVM_Type>:$normalDestOperands, Variadic<LLVM_Type>:$unwindDestOperands,
           OptionalAttr<DenseI32ArrayAttr>:$branch_weights),
      LLVM_CConvArgument, LLVM_BundleArguments);
  let successors = (successor AnySuccessor:$normalDest, AnySuccessor:$unwindDest);
}

def LLVM_CallIntrinsicOp : LLVM_Op<"call_intrinsic", [
    AttrSizedOperandSegments, CHook<"verify", "cn_llvm_verify_call">,
    CHook<"parse", "cn_llvm_parse_call">, CHook<"print", "cn_llvm_print_call">]> {
  let summary = "Calls an intrinsic by name";
  let arguments = !con((ins StrAttr:$intrin, Variadic<LLVM_Type>:$args), LLVM_FastmathArgument,
                       LLVM_BundleArguments, LLVM_ParameterArguments);
  let results = (outs Optional<LLVM_Type>:$results);
}

def LLVM_InlineAsmOp : LLVM_Op<"inline_asm", [DeclareOpInterfaceMethods<MemoryEffectsOpInterface>]> {
  let summary = "Calls a piece of assembly";
  let arguments = (ins Variadic<LLVM_Type>:$operands, StrAttr:$asm_string, StrAttr:$constraints,
                       UnitAttr:$has_side_effects, UnitAttr:$is_align_stack,
                       LLVM_DefaultTailCall:$tail_call_kind, OptionalAttr<AsmATTOrIntel>:$asm_dialect,
                       OptionalAttr<ArrayAttr>:$operand_attrs);
  let results = (outs Optional<LLVM_Type>:$res);
  let assemblyFormat = [{
    (`has_side_effects` $has_side_effects^)? (`is_align_stack` $is_align_stack^)?
    (`tail_call_kind` `=` $tail_call_kind^)? (`asm_dialect` `=` $asm_dialect^)?
    (`operand_attrs` `=` $operand_attrs^)? attr-dict $asm_string `,` $constraints operands `:`
    functional-type(operands, results)
  }];
}

// Constants

def LLVM_ConstantOp : LLVM_Op<"mlir.constant", [ConstantLike, Pure]> {
  let summary = "A number, a string, or a vector or an aggregate of constants";
  let arguments = (ins AnyAttr:$value);
  let results = (outs LLVM_Type:$res);
  let assemblyFormat = "`(` $value `)` attr-dict `:` type($res)";
  let hasVerifier = 1;
}

class LLVM_FillerOp<string mnemonic, string text>
    : LLVM_Op<mnemonic, [ConstantLike, Pure, CHook<"fold", "cn_llvm_fold_filler">]> {
  let summary = text;
  let results = (outs LLVM_Type:$res);
  let assemblyFormat = "attr-dict `:` type($res)";
}

def LLVM_UndefOp : LLVM_FillerOp<"mlir.undef", "An unspecified value">;
def LLVM_PoisonOp : LLVM_FillerOp<"mlir.poison", "Poison">;
def LLVM_ZeroOp : LLVM_FillerOp<"mlir.zero", "Zero, a null pointer, or an aggregate of them">;

def LLVM_NoneTokenOp : LLVM_Op<"mlir.none", [Pure]> {
  let summary = "The empty token";
  let results = (outs LLVM_TokenType:$res);
  let assemblyFormat = "attr-dict `:` qualified(type($res))";
}

def LLVM_AddressOfOp : LLVM_Op<"mlir.addressof", [ConstantLike, Pure,
                                                  DeclareOpInterfaceMethods<SymbolUserOpInterface>]> {
  let summary = "The address of a global or of a function";
  let arguments = (ins FlatSymbolRefAttr:$global_name);
  let results = (outs LLVM_AnyPointer:$res);
  let assemblyFormat = "$global_name attr-dict `:` qualified(type($res))";
}

// Globals and functions

defvar LLVM_DefaultVisibility = DefaultValuedAttr<Visibility, "::mlir::LLVM::Visibility::Default">;

def LLVM_GlobalOp : LLVM_Op<"mlir.global", [IsolatedFromAbove, Symbol,
                                            SingleBlockImplicitTerminator<"ReturnOp">]> {
  let summary = "A global, whose first value is an attribute or what its region returns";
  let arguments = (ins TypeAttr:$global_type, UnitAttr:$constant, StrAttr:$sym_name,
                       LinkageAttr:$linkage, UnitAttr:$dso_local, UnitAttr:$thread_local_,
                       UnitAttr:$externally_initialized, OptionalAttr<AnyAttr>:$value,
                       OptionalAttr<I64Attr>:$alignment,
                       DefaultValuedAttr<ConfinedAttr<I32Attr, [IntNonNegative]>, "0">:$addr_space,
                       OptionalAttr<UnnamedAddr>:$unnamed_addr, OptionalAttr<StrAttr>:$section,
                       OptionalAttr<SymbolRefAttr>:$comdat, OptionalAttr<ArrayAttr>:$dbg_exprs,
                       LLVM_DefaultVisibility:$visibility_,
                       OptionalAttr<ArrayAttr>:$target_specific_attrs);
  let regions = (region AnyRegion:$initializer);
  let hasCustomAssemblyFormat = 1;
  let hasVerifier = 1;
  let hasRegionVerifier = 1;
}

def LLVM_AliasOp : LLVM_Op<"mlir.alias", [IsolatedFromAbove, Symbol,
                                          SingleBlockImplicitTerminator<"ReturnOp">]> {
  let summary = "Another name for the address that its region returns";
  let arguments = (ins TypeAttr:$alias_type, StrAttr:$sym_name, LinkageAttr:$linkage,
                       UnitAttr:$dso_local, UnitAttr:$thread_local_,
                       OptionalAttr<UnnamedAddr>:$unnamed_addr, LLVM_DefaultVisibility:$visibility_);
  let regions = (region SizedRegion<1>:$initializer);
  let hasCustomAssemblyFormat = 1;
  let hasVerifier = 1;
  let hasRegionVerifier = 1;
}

class LLVM_StructorsOp<string kind, string text>
    : LLVM_Op<"mlir.global_" # kind, [CHook<"symbol_user", "cn_llvm_structors_user">]> {
  let summary = text;
  let arguments = !con(!dag(ins, [FlatSymbolRefArrayAttr], [kind]),
                       (ins I32ArrayAttr:$priorities, ArrayAttr:$data));
  let assemblyFormat = "`" # kind # "` `=` $" # kind #
                       " `,` `priorities` `=` $priorities `,` `data` `=` $data attr-dict";
}

def LLVM_GlobalCtorsOp : LLVM_StructorsOp<"ctors", "Functions to call when the program starts">;
def LLVM_GlobalDtorsOp : LLVM_StructorsOp<"dtors", "Functions to call when the program ends">;

def LLVM_ModuleFlagsOp : LLVM_Op<"module_flags"> {
  let summary = "Settings of the whole module";
  let arguments = (ins TypedArrayAttrBase<ModuleFlagAttr, "module flags">:$flags);
  let assemblyFormat = "$flags attr-dict";
}

def LLVM_ComdatOp : LLVM_Op<"comdat", [NoTerminator, NoRegionArguments, SymbolTable, Symbol]> {
  let summary = "A table of comdats";
  let arguments = (ins SymbolNameAttr:$sym_name);
  let regions = (region SizedRegion<1>:$body);
  let assemblyFormat = "$sym_name $body attr-dict";
}

def LLVM_ComdatSelectorOp : LLVM_Op<"comdat_selector", [Symbol, HasParent<"ComdatOp">]> {
  let summary = "A comdat, and how the linker picks among its copies";
  let arguments = (ins SymbolNameAttr:$sym_name, Comdat:$comdat);
  let assemblyFormat = "$sym_name $comdat attr-dict";
}

def LLVM_LLVMFuncOp : LLVM_Op<"func", [AffineScope, AutomaticAllocationScope, IsolatedFromAbove,
                                       FunctionOpInterface, CHook<"function", "cn_llvm_function_methods">,
                                       CHook<"callable", "cn_llvm_callable_methods">,
                                       CHook<"parse", "cn_llvm_func_parse">,
                                       CHook<"print", "cn_llvm_func_print">]> {
  let summary = "A function, or with no body the declaration of one";
  let arguments = !con(LLVM_CConvArgument, (ins
      StrAttr:$sym_name, OptionalAttr<StrAttr>:$sym_visibility,
      TypeAttrOf<LLVM_FunctionType>:$function_type,
      DefaultValuedAttr<LinkageAttr, "::mlir::LLVM::Linkage::External">:$linkage,
      LLVM_DefaultVisibility:$visibility_, UnitAttr:$dso_local,
      OptionalAttr<SymbolRefAttr>:$comdat, OptionalAttr<UnitAttr>:$convergent,
      OptionalAttr<FlatSymbolRefAttr>:$personality, OptionalAttr<StrAttr>:$garbageCollector,
      OptionalAttr<ArrayAttr>:$passthrough, OptionalAttr<DictArrayAttr>:$arg_attrs,
      OptionalAttr<DictArrayAttr>:$res_attrs, OptionalAttr<I64Attr>:$function_entry_count,
      OptionalAttr<LLVM_MemoryEffectsAttr>:$memory_effects,
      OptionalAttr<UnitAttr>:$arm_streaming, OptionalAttr<UnitAttr>:$arm_locally_streaming,
      OptionalAttr<UnitAttr>:$arm_streaming_compatible, OptionalAttr<UnitAttr>:$arm_new_za,
      OptionalAttr<UnitAttr>:$arm_in_za, OptionalAttr<UnitAttr>:$arm_out_za,
      OptionalAttr<UnitAttr>:$arm_inout_za, OptionalAttr<UnitAttr>:$arm_preserves_za,
      OptionalAttr<StrAttr>:$section, OptionalAttr<UnnamedAddr>:$unnamed_addr,
      OptionalAttr<I64Attr>:$alignment, OptionalAttr<LLVM_VScaleRangeAttr>:$vscale_range,
      OptionalAttr<FramePointerKindAttr>:$frame_pointer, OptionalAttr<StrAttr>:$target_cpu,
      OptionalAttr<StrAttr>:$tune_cpu, OptionalAttr<StrAttr>:$reciprocal_estimates,
      OptionalAttr<StrAttr>:$prefer_vector_width,
      OptionalAttr<LLVM_TargetFeaturesAttr>:$target_features,
      OptionalAttr<BoolAttr>:$no_infs_fp_math, OptionalAttr<BoolAttr>:$no_nans_fp_math,
      OptionalAttr<BoolAttr>:$no_signed_zeros_fp_math, OptionalAttr<StrAttr>:$denormal_fp_math,
      OptionalAttr<StrAttr>:$denormal_fp_math_f32, OptionalAttr<StrAttr>:$fp_contract,
      OptionalAttr<StrAttr>:$instrument_function_entry,
      OptionalAttr<StrAttr>:$instrument_function_exit, OptionalAttr<UnitAttr>:$no_inline,
      OptionalAttr<UnitAttr>:$always_inline, OptionalAttr<UnitAttr>:$inline_hint,
      OptionalAttr<UnitAttr>:$no_unwind, OptionalAttr<UnitAttr>:$will_return,
      OptionalAttr<UnitAttr>:$optimize_none, OptionalAttr<LLVM_VecTypeHintAttr>:$vec_type_hint,
      OptionalAttr<DenseI32ArrayAttr>:$work_group_size_hint,
      OptionalAttr<DenseI32ArrayAttr>:$reqd_work_group_size,
      OptionalAttr<I32Attr>:$intel_reqd_sub_group_size,
      OptionalAttr<UWTableKindAttr>:$uwtable_kind));
  let regions = (region AnyRegion:$body);
  let hasVerifier = 1;
}

#endif
