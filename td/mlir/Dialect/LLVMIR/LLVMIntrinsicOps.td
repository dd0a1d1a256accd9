// LLVM's intrinsics. `llvm.intr.NAME` is a call of `llvm.NAME`.

#ifndef LLVM_INTRINSIC_OPS
#define LLVM_INTRINSIC_OPS

include "mlir/Dialect/LLVMIR/LLVMOps.td"

defvar LLVM_CallFormat = "`(` operands `)` attr-dict `:` functional-type(operands, results)";

class LLVM_Intrinsic<string name, list<Trait> traits, dag inputs, dag outputs = (outs LLVM_Type:$res),
                     string format = "">
    : LLVM_Op<"intr." # name, traits> {
  let arguments = inputs;
  let results = outputs;
  let assemblyFormat = !if(!empty(format), ?, format);
}

class LLVM_UniformIntrinsic<string name, dag inputs>
    : LLVM_Intrinsic<name, [Pure, SameOperandsAndResultType], inputs, (outs LLVM_Type:$res),
                     LLVM_CallFormat>;

class LLVM_PureIntrinsic<string name, dag inputs, string format = "">
    : LLVM_Intrinsic<name, [Pure], inputs, (outs LLVM_Type:$res), format>;

class LLVM_VoidIntrinsic<string name, dag inputs, string format = "">
    : LLVM_Intrinsic<name, [], inputs, (outs), format>;

// Floats

class LLVM_UnaryFloat<string name>
    : LLVM_UniformIntrinsic<name, !con((ins LLVM_Floats:$in), LLVM_FastmathArgument)>;
class LLVM_BinaryFloat<string name>
    : LLVM_UniformIntrinsic<name, !con((ins LLVM_Floats:$a, LLVM_Floats:$b), LLVM_FastmathArgument)>;
class LLVM_TernaryFloat<string name>
    : LLVM_UniformIntrinsic<name, !con((ins LLVM_Floats:$a, LLVM_Floats:$b, LLVM_Floats:$c),
                                       LLVM_FastmathArgument)>;
class LLVM_Scaling<string name>
    : LLVM_PureIntrinsic<name, !con((ins LLVM_Floats:$val, AnySignlessInteger:$power),
                                    LLVM_FastmathArgument), LLVM_CallFormat>;
class LLVM_Splitting<string name>
    : LLVM_PureIntrinsic<name, !con((ins LLVM_Floats:$val), LLVM_FastmathArgument), LLVM_CallFormat>;
class LLVM_Rounding<string name> : LLVM_PureIntrinsic<name, (ins LLVM_Floats:$val), LLVM_CallFormat>;

def LLVM_ACosOp : LLVM_UnaryFloat<"acos">;
def LLVM_ASinOp : LLVM_UnaryFloat<"asin">;
def LLVM_ATanOp : LLVM_UnaryFloat<"atan">;
def LLVM_CosOp : LLVM_UnaryFloat<"cos">;
def LLVM_CoshOp : LLVM_UnaryFloat<"cosh">;
def LLVM_Exp10Op : LLVM_UnaryFloat<"exp10">;
def LLVM_Exp2Op : LLVM_UnaryFloat<"exp2">;
def LLVM_ExpOp : LLVM_UnaryFloat<"exp">;
def LLVM_FAbsOp : LLVM_UnaryFloat<"fabs">;
def LLVM_FCeilOp : LLVM_UnaryFloat<"ceil">;
def LLVM_FFloorOp : LLVM_UnaryFloat<"floor">;
def LLVM_FTruncOp : LLVM_UnaryFloat<"trunc">;
def LLVM_Log10Op : LLVM_UnaryFloat<"log10">;
def LLVM_Log2Op : LLVM_UnaryFloat<"log2">;
def LLVM_LogOp : LLVM_UnaryFloat<"log">;
def LLVM_NearbyintOp : LLVM_UnaryFloat<"nearbyint">;
def LLVM_RintOp : LLVM_UnaryFloat<"rint">;
def LLVM_RoundEvenOp : LLVM_UnaryFloat<"roundeven">;
def LLVM_RoundOp : LLVM_UnaryFloat<"round">;
def LLVM_SinOp : LLVM_UnaryFloat<"sin">;
def LLVM_SinhOp : LLVM_UnaryFloat<"sinh">;
def LLVM_SqrtOp : LLVM_UnaryFloat<"sqrt">;
def LLVM_TanOp : LLVM_UnaryFloat<"tan">;
def LLVM_TanhOp : LLVM_UnaryFloat<"tanh">;
def LLVM_ATan2Op : LLVM_BinaryFloat<"atan2">;
def LLVM_CopySignOp : LLVM_BinaryFloat<"copysign">;
def LLVM_MaxNumOp : LLVM_BinaryFloat<"maxnum">;
def LLVM_MaximumOp : LLVM_BinaryFloat<"maximum">;
def LLVM_MinNumOp : LLVM_BinaryFloat<"minnum">;
def LLVM_MinimumOp : LLVM_BinaryFloat<"minimum">;
def LLVM_PowOp : LLVM_BinaryFloat<"pow">;
def LLVM_FMAOp : LLVM_TernaryFloat<"fma">;
def LLVM_FMulAddOp : LLVM_TernaryFloat<"fmuladd">;
def LLVM_LoadExpOp : LLVM_Scaling<"ldexp">;
def LLVM_PowIOp : LLVM_Scaling<"powi">;
def LLVM_FractionExpOp : LLVM_Splitting<"frexp">;
def LLVM_SincosOp : LLVM_Splitting<"sincos">;
def LLVM_LlrintOp : LLVM_Rounding<"llrint">;
def LLVM_LrintOp : LLVM_Rounding<"lrint">;
def LLVM_LroundOp : LLVM_Rounding<"lround">;
def LLVM_LlroundOp : LLVM_Rounding<"llround">;
def LLVM_IsFPClass : LLVM_PureIntrinsic<"is.fpclass", (ins LLVM_Floats:$in, I32Attr:$bit)>;

// Integers

class LLVM_UnaryInteger<string name> : LLVM_UniformIntrinsic<name, (ins LLVM_Integers:$in)>;
class LLVM_BinaryInteger<string name>
    : LLVM_UniformIntrinsic<name, (ins LLVM_Integers:$a, LLVM_Integers:$b)>;
class LLVM_FunnelShift<string name>
    : LLVM_UniformIntrinsic<name, (ins LLVM_Integers:$a, LLVM_Integers:$b, LLVM_Integers:$c)>;
class LLVM_WithOverflow<string name>
    : LLVM_Intrinsic<name, [Pure, SameOperandsElementType], (ins LLVM_Integers:$a, LLVM_Integers:$b)>;
class LLVM_Ordering<string name>
    : LLVM_Intrinsic<name, [Pure, SameTypeOperands], (ins LLVM_Integers:$a, LLVM_Integers:$b),
                     (outs LLVM_Integers:$res), LLVM_CallFormat>;
class LLVM_CountZeros<string name>
    : LLVM_Intrinsic<name, [Pure, SameOperandsAndResultType],
                     (ins LLVM_Integers:$in, I1Attr:$is_zero_poison)>;

def LLVM_BitReverseOp : LLVM_UnaryInteger<"bitreverse">;
def LLVM_ByteSwapOp : LLVM_UnaryInteger<"bswap">;
def LLVM_CtPopOp : LLVM_UnaryInteger<"ctpop">;
def LLVM_SMaxOp : LLVM_BinaryInteger<"smax">;
def LLVM_SMinOp : LLVM_BinaryInteger<"smin">;
def LLVM_UMaxOp : LLVM_BinaryInteger<"umax">;
def LLVM_UMinOp : LLVM_BinaryInteger<"umin">;
def LLVM_SAddSat : LLVM_BinaryInteger<"sadd.sat">;
def LLVM_SSHLSat : LLVM_BinaryInteger<"sshl.sat">;
def LLVM_SSubSat : LLVM_BinaryInteger<"ssub.sat">;
def LLVM_UAddSat : LLVM_BinaryInteger<"uadd.sat">;
def LLVM_USHLSat : LLVM_BinaryInteger<"ushl.sat">;
def LLVM_USubSat : LLVM_BinaryInteger<"usub.sat">;
def LLVM_FshlOp : LLVM_FunnelShift<"fshl">;
def LLVM_FshrOp : LLVM_FunnelShift<"fshr">;
def LLVM_SAddWithOverflowOp : LLVM_WithOverflow<"sadd.with.overflow">;
def LLVM_SMulWithOverflowOp : LLVM_WithOverflow<"smul.with.overflow">;
def LLVM_SSubWithOverflowOp : LLVM_WithOverflow<"ssub.with.overflow">;
def LLVM_UAddWithOverflowOp : LLVM_WithOverflow<"uadd.with.overflow">;
def LLVM_UMulWithOverflowOp : LLVM_WithOverflow<"umul.with.overflow">;
def LLVM_USubWithOverflowOp : LLVM_WithOverflow<"usub.with.overflow">;
def LLVM_SCmpOp : LLVM_Ordering<"scmp">;
def LLVM_UCmpOp : LLVM_Ordering<"ucmp">;
def LLVM_CountLeadingZerosOp : LLVM_CountZeros<"ctlz">;
def LLVM_CountTrailingZerosOp : LLVM_CountZeros<"cttz">;
def LLVM_AbsOp : LLVM_Intrinsic<"abs", [Pure, SameOperandsAndResultType],
                                (ins LLVM_Integers:$in, I1Attr:$is_int_min_poison)>;

// Memory

class LLVM_Transfer<string name, dag inputs>
    : LLVM_VoidIntrinsic<name, !con((ins Arg<LLVM_AnyPointer, "", [MemWrite]>:$dst), inputs,
                                    (ins I1Attr:$isVolatile), LLVM_AliasArguments,
                                    LLVM_ParameterArguments)>;
class LLVM_OnPointer<string name>
    : LLVM_VoidIntrinsic<name, (ins LLVM_AnyPointer:$ptr), "$ptr attr-dict `:` qualified(type($ptr))">;

defvar LLVM_Source = (ins Arg<LLVM_AnyPointer, "", [MemRead]>:$src);

def LLVM_MemcpyOp : LLVM_Transfer<"memcpy", !con(LLVM_Source, (ins AnySignlessInteger:$len))>;
def LLVM_MemmoveOp : LLVM_Transfer<"memmove", !con(LLVM_Source, (ins AnySignlessInteger:$len))>;
def LLVM_MemcpyInlineOp : LLVM_Transfer<"memcpy.inline", !con(LLVM_Source, (ins APIntAttr:$len))>;
def LLVM_MemsetOp : LLVM_Transfer<"memset", (ins I8:$val, AnySignlessInteger:$len)>;
def LLVM_MemsetInlineOp : LLVM_Transfer<"memset.inline", (ins I8:$val, APIntAttr:$len)>;
def LLVM_LifetimeStartOp : LLVM_OnPointer<"lifetime.start">;
def LLVM_LifetimeEndOp : LLVM_OnPointer<"lifetime.end">;
def LLVM_StackRestoreOp : LLVM_OnPointer<"stackrestore">;
def LLVM_VaStartOp : LLVM_OnPointer<"vastart">;
def LLVM_VaEndOp : LLVM_OnPointer<"vaend">;
def LLVM_VaCopyOp : LLVM_VoidIntrinsic<"vacopy",
    (ins LLVM_AnyPointer:$dest_list, LLVM_AnyPointer:$src_list),
    "$src_list `to` $dest_list attr-dict `:` type(operands)">;
def LLVM_StackSaveOp : LLVM_Intrinsic<"stacksave", [], (ins), (outs LLVM_Type:$res),
                                      "attr-dict `:` qualified(type($res))">;
def LLVM_Prefetch : LLVM_VoidIntrinsic<"prefetch",
    (ins LLVM_AnyPointer:$addr, I32Attr:$rw, I32Attr:$hint, I32Attr:$cache)>;
def LLVM_ThreadlocalAddressOp : LLVM_PureIntrinsic<"threadlocal.address", (ins LLVM_AnyPointer:$global)>;
def LLVM_PtrMaskOp : LLVM_PureIntrinsic<"ptrmask", (ins LLVM_Pointers:$ptr, LLVM_Integers:$mask),
    "$ptr `,` $mask attr-dict `:` functional-type(operands, results)">;

// Vectors

class LLVM_IntegerReduction<string kind>
    : LLVM_Intrinsic<"vector.reduce." # kind, [Pure, SameOperandsAndResultElementType],
                     (ins LLVM_VectorOf<AnySignlessInteger>:$in)>;
class LLVM_FloatReduction<string kind>
    : LLVM_Intrinsic<"vector.reduce." # kind, [Pure, SameOperandsAndResultElementType],
                     !con((ins LLVM_VectorOf<AnyFloat>:$in), LLVM_FastmathArgument),
                     (outs LLVM_Type:$res), LLVM_CallFormat>;
class LLVM_OrderedReduction<string kind>
    : LLVM_Intrinsic<"vector.reduce." # kind, [Pure, SameOperandsAndResultElementType],
                     !con((ins AnyFloat:$start_value, LLVM_VectorOf<AnyFloat>:$input),
                          LLVM_FastmathArgument)>;

foreach kind = ["add", "and", "mul", "or", "smax", "smin", "umax", "umin", "xor"] in
  def LLVM_vector_reduce_ # kind : LLVM_IntegerReduction<kind>;
foreach kind = ["fmax", "fmaximum", "fmin", "fminimum"] in
  def LLVM_vector_reduce_ # kind : LLVM_FloatReduction<kind>;
foreach kind = ["fadd", "fmul"] in
  def LLVM_vector_reduce_ # kind : LLVM_OrderedReduction<kind>;

defvar LLVM_Mask = LLVM_VectorOf<I1>;
defvar LLVM_VectorResult = (outs LLVM_AnyVector:$res);
defvar LLVM_BareFormat = "operands attr-dict `:` functional-type(operands, results)";

def LLVM_MaskedLoadOp : LLVM_Intrinsic<"masked.load", [],
    (ins LLVM_AnyPointer:$data, LLVM_Mask:$mask, Optional<LLVM_AnyVector>:$pass_thru,
         I32Attr:$alignment, UnitAttr:$nontemporal), LLVM_VectorResult, LLVM_BareFormat>;
def LLVM_MaskedStoreOp : LLVM_VoidIntrinsic<"masked.store",
    (ins LLVM_AnyVector:$value, LLVM_AnyPointer:$data, LLVM_Mask:$mask, I32Attr:$alignment), [{
  $value `,` $data `,` $mask attr-dict `:` type($value) `,` type($mask) `into` qualified(type($data))
}]>;
def LLVM_masked_gather : LLVM_Intrinsic<"masked.gather", [],
    (ins LLVM_VectorOf<LLVM_AnyPointer>:$ptrs, LLVM_Mask:$mask, Variadic<LLVM_AnyVector>:$pass_thru,
         I32Attr:$alignment), LLVM_VectorResult, LLVM_BareFormat>;
def LLVM_masked_scatter : LLVM_VoidIntrinsic<"masked.scatter",
    (ins LLVM_AnyVector:$value, LLVM_VectorOf<LLVM_AnyPointer>:$ptrs, LLVM_Mask:$mask,
         I32Attr:$alignment),
    "$value `,` $ptrs `,` $mask attr-dict `:` type($value) `,` type($mask) `into` type($ptrs)">;
def LLVM_masked_expandload : LLVM_Intrinsic<"masked.expandload", [],
    !con((ins LLVM_AnyPointer:$ptr, LLVM_Mask:$mask, LLVM_AnyVector:$passthru), LLVM_ParameterArguments)>;
def LLVM_masked_compressstore : LLVM_VoidIntrinsic<"masked.compressstore",
    !con((ins LLVM_AnyVector:$value, LLVM_AnyPointer:$ptr, LLVM_Mask:$mask), LLVM_ParameterArguments)>;
def LLVM_GetActiveLaneMaskOp : LLVM_PureIntrinsic<"get.active.lane.mask",
    (ins AnySignlessInteger:$base, AnySignlessInteger:$n),
    "$base `,` $n attr-dict `:` type($base) `,` type($n) `to` type($res)">;

def LLVM_vscale : LLVM_PureIntrinsic<"vscale", (ins)>;
def LLVM_StepVectorOp : LLVM_PureIntrinsic<"stepvector", (ins), "attr-dict `:` type($res)">;
def LLVM_vector_interleave2
    : LLVM_PureIntrinsic<"vector.interleave2", (ins LLVM_AnyVector:$vec1, LLVM_AnyVector:$vec2)>;
def LLVM_vector_deinterleave2 : LLVM_PureIntrinsic<"vector.deinterleave2", (ins LLVM_AnyVector:$vec)>;

// Predicated vectors: each of these works on the lanes below `evl` where its mask is set.

defvar LLVM_Predicate = (ins LLVM_Mask:$mask, I32:$evl);

class LLVM_Predicated<string name, dag inputs>
    : LLVM_PureIntrinsic<"vp." # name, !con(inputs, LLVM_Predicate)>;
class LLVM_PredicatedBinary<string name, Type element>
    : LLVM_Predicated<name, (ins LLVM_VectorOf<element>:$lhs, LLVM_VectorOf<element>:$rhs)>;
class LLVM_PredicatedReduction<string name, Type element>
    : LLVM_Predicated<"reduce." # name, (ins element:$start_value, LLVM_VectorOf<element>:$val)>;
class LLVM_PredicatedCast<string name, Type element>
    : LLVM_Predicated<name, (ins LLVM_VectorOf<element>:$src)>;

foreach name = ["add", "and", "ashr", "lshr", "mul", "or", "sdiv", "shl", "smax", "smin", "srem",
                "sub", "udiv", "umax", "umin", "urem", "xor"] in
  def LLVM_vp_ # name : LLVM_PredicatedBinary<name, AnySignlessInteger>;
foreach name = ["fadd", "fdiv", "fmul", "frem", "fsub"] in
  def LLVM_vp_ # name : LLVM_PredicatedBinary<name, AnyFloat>;
def LLVM_vp_fneg : LLVM_Predicated<"fneg", (ins LLVM_VectorOf<AnyFloat>:$op)>;
foreach name = ["fma", "fmuladd"] in
  def LLVM_vp_ # name : LLVM_Predicated<name, (ins LLVM_VectorOf<AnyFloat>:$op1,
      LLVM_VectorOf<AnyFloat>:$op2, LLVM_VectorOf<AnyFloat>:$op3)>;
foreach name = ["add", "and", "mul", "or", "smax", "smin", "umax", "umin", "xor"] in
  def LLVM_vp_reduce_ # name : LLVM_PredicatedReduction<name, AnySignlessInteger>;
foreach name = ["fadd", "fmax", "fmin", "fmul"] in
  def LLVM_vp_reduce_ # name : LLVM_PredicatedReduction<name, AnyFloat>;
foreach name = ["inttoptr", "sext", "sitofp", "trunc", "uitofp", "zext"] in
  def LLVM_vp_ # name : LLVM_PredicatedCast<name, AnySignlessInteger>;
foreach name = ["fpext", "fptosi", "fptoui", "fptrunc"] in
  def LLVM_vp_ # name : LLVM_PredicatedCast<name, AnyFloat>;
def LLVM_vp_ptrtoint : LLVM_PredicatedCast<"ptrtoint", LLVM_AnyPointer>;
foreach name = ["merge", "select"] in
  def LLVM_vp_ # name : LLVM_PureIntrinsic<"vp." # name,
      (ins LLVM_Mask:$cond, LLVM_AnyVector:$true_val, LLVM_AnyVector:$false_val, I32:$evl)>;

def LLVM_vp_load : LLVM_Intrinsic<"vp.load", [], !con((ins LLVM_AnyPointer:$ptr), LLVM_Predicate)>;
def LLVM_vp_store : LLVM_VoidIntrinsic<"vp.store",
    !con((ins LLVM_AnyVector:$val, LLVM_AnyPointer:$ptr), LLVM_Predicate)>;
def LLVM_vp_strided_load : LLVM_Intrinsic<"experimental.vp.strided.load", [],
    !con((ins LLVM_AnyPointer:$ptr, AnySignlessInteger:$stride), LLVM_Predicate)>;
def LLVM_vp_strided_store : LLVM_VoidIntrinsic<"experimental.vp.strided.store",
    !con((ins LLVM_AnyVector:$val, LLVM_AnyPointer:$ptr, AnySignlessInteger:$stride),
         LLVM_Predicate)>;

class LLVM_PartOf<string part, string whole> : PredOpTrait<
    "a part is scalable only if the whole is",
    CPred<"!$" # part # ".getType().isScalable() || $" # whole # ".getType().isScalable()">>;

def LLVM_vector_extract : LLVM_Intrinsic<"vector.extract", [Pure, LLVM_PartOf<"res", "srcvec">],
    (ins LLVM_AnyVector:$srcvec, I64Attr:$pos), LLVM_VectorResult,
    "$srcvec `[` $pos `]` attr-dict `:` type($res) `from` type($srcvec)">;
def LLVM_vector_insert : LLVM_Intrinsic<"vector.insert",
    [Pure, AllTypesMatch<["dstvec", "res"]>, LLVM_PartOf<"srcvec", "res">],
    (ins LLVM_AnyVector:$dstvec, LLVM_AnyVector:$srcvec, I64Attr:$pos), LLVM_VectorResult,
    "$srcvec `,` $dstvec `[` $pos `]` attr-dict `:` type($srcvec) `into` type($res)">;

defvar LLVM_MatrixShape = (ins I32Attr:$rows, I32Attr:$columns);
defvar LLVM_Strided = !con((ins LLVM_AnyPointer:$data, AnySignlessInteger:$stride, I1Attr:$isVolatile),
                           LLVM_MatrixShape);

def LLVM_MatrixColumnMajorLoadOp
    : LLVM_Intrinsic<"matrix.column.major.load", [], LLVM_Strided, LLVM_VectorResult, [{
  $data `,` `<` `stride` `=` $stride `>` attr-dict `:` type($res) `from` qualified(type($data))
  `stride` type($stride)
}]>;
def LLVM_MatrixColumnMajorStoreOp : LLVM_VoidIntrinsic<"matrix.column.major.store",
    !con((ins LLVM_AnyVector:$matrix), LLVM_Strided), [{
  $matrix `,` $data `,` `<` `stride` `=` $stride `>` attr-dict `:` type($matrix) `to`
  qualified(type($data)) `stride` type($stride)
}]>;
def LLVM_MatrixMultiplyOp : LLVM_Intrinsic<"matrix.multiply", [Pure],
    (ins LLVM_AnyVector:$lhs, LLVM_AnyVector:$rhs, I32Attr:$lhs_rows, I32Attr:$lhs_columns,
         I32Attr:$rhs_columns), LLVM_VectorResult,
    "$lhs `,` $rhs attr-dict `:` `(` type($lhs) `,` type($rhs) `)` `->` type($res)">;
def LLVM_MatrixTransposeOp : LLVM_Intrinsic<"matrix.transpose", [Pure],
    !con((ins LLVM_AnyVector:$matrix), LLVM_MatrixShape), LLVM_VectorResult,
    "$matrix attr-dict `:` type($matrix) `into` type($res)">;

// Debug information

class LLVM_DebugIntrinsic<string name, Type type, string operand>
    : LLVM_VoidIntrinsic<"dbg." # name,
        !con(!dag(ins, [type], [operand]), (ins LLVM_DILocalVariableAttr:$varInfo,
             DefaultValuedAttr<LLVM_DIExpressionAttr, "{}">:$locationExpr)),
        "qualified($varInfo) (qualified($locationExpr)^)? `=` $" # operand #
        " `:` qualified(type($" # operand # ")) attr-dict">;

def LLVM_DbgDeclareOp : LLVM_DebugIntrinsic<"declare", LLVM_AnyPointer, "addr">;
def LLVM_DbgValueOp : LLVM_DebugIntrinsic<"value", LLVM_Type, "value">;
def LLVM_DbgLabelOp : LLVM_VoidIntrinsic<"dbg.label", (ins LLVM_DILabelAttr:$label), "$label attr-dict">;

// Hints, traps and exceptions

def LLVM_AssumeOp : LLVM_Intrinsic<"assume", [CHook<"parse", "cn_llvm_parse_assume">,
                                              CHook<"print", "cn_llvm_print_assume">],
                                   !con((ins I1:$cond), LLVM_BundleArguments), (outs)>;
def LLVM_ExpectOp : LLVM_Intrinsic<"expect", [Pure, SameOperandsAndResultType],
    (ins AnySignlessInteger:$val, AnySignlessInteger:$expected), (outs LLVM_Type:$res),
    "$val `,` $expected attr-dict `:` type($val)">;
def LLVM_NoAliasScopeDeclOp : LLVM_VoidIntrinsic<"experimental.noalias.scope.decl",
    (ins LLVM_AliasScopeAttr:$scope), "$scope attr-dict">;
def LLVM_IsConstantOp : LLVM_Intrinsic<"is.constant", [Pure], (ins LLVM_Type:$val), (outs I1:$res)>;
def LLVM_Trap : LLVM_VoidIntrinsic<"trap", (ins), "attr-dict">;
def LLVM_DebugTrap : LLVM_VoidIntrinsic<"debugtrap", (ins), "attr-dict">;
def LLVM_EhTypeidForOp : LLVM_Intrinsic<"eh.typeid.for", [], (ins LLVM_AnyPointer:$type_info),
                                        (outs LLVM_Type:$res), LLVM_BareFormat>;
def LLVM_CoroSizeOp : LLVM_PureIntrinsic<"coro.size", (ins), "attr-dict `:` type($res)">;
def LLVM_CoroAlignOp : LLVM_PureIntrinsic<"coro.align", (ins), "attr-dict `:` type($res)">;

#endif
