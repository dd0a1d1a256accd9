// The ops of the index dialect.

#ifndef INDEX_OPS
#define INDEX_OPS

include "mlir/Dialect/Index/IR/IndexEnums.td"
include "mlir/IR/OpAsmInterface.td"
include "mlir/Interfaces/CastInterfaces.td"
include "mlir/Interfaces/EvaluateInterface.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

class IndexOp<string mnemonic, string text, list<Trait> traits>
    : Op<IndexDialect, mnemonic, traits> {
  let summary = text;
}

class IndexBinaryOp<string mnemonic, string text, list<Trait> traits>
    : IndexOp<mnemonic, text, traits # [CHook<"evaluate", "cn_index_binary_evaluate">]> {
  let arguments = (ins Index:$lhs, Index:$rhs);
  let results = (outs Index:$result);
  let assemblyFormat = "$lhs `,` $rhs attr-dict";
}

defvar Index_Associative = [Pure, Commutative, CHook<"canonicalize", "cn_index_merge_constants">];
defvar Index_IgnoresZero = [CHook<"fold", "cn_index_fold_zero">];

def Index_AddOp : IndexBinaryOp<"add", "Sum", Index_Associative # Index_IgnoresZero>;
def Index_SubOp : IndexBinaryOp<"sub", "Difference", [Pure] # Index_IgnoresZero>;
let hasFolder = 1 in def Index_MulOp : IndexBinaryOp<"mul", "Product", Index_Associative>;

def Index_DivSOp : IndexBinaryOp<"divs", "Signed quotient, toward zero", [NoMemoryEffect]>;
def Index_DivUOp : IndexBinaryOp<"divu", "Unsigned quotient", [NoMemoryEffect]>;
def Index_CeilDivSOp : IndexBinaryOp<"ceildivs", "Signed quotient, upward", [NoMemoryEffect]>;
def Index_CeilDivUOp : IndexBinaryOp<"ceildivu", "Unsigned quotient, upward", [NoMemoryEffect]>;
def Index_FloorDivSOp : IndexBinaryOp<"floordivs", "Signed quotient, downward", [NoMemoryEffect]>;
def Index_RemSOp : IndexBinaryOp<"rems", "Remainder with the dividend's sign", [NoMemoryEffect]>;
def Index_RemUOp : IndexBinaryOp<"remu", "Unsigned remainder", [NoMemoryEffect]>;

def Index_MaxSOp : IndexBinaryOp<"maxs", "Signed maximum", Index_Associative>;
def Index_MaxUOp : IndexBinaryOp<"maxu", "Unsigned maximum", Index_Associative>;
def Index_MinSOp : IndexBinaryOp<"mins", "Signed minimum", Index_Associative>;
def Index_MinUOp : IndexBinaryOp<"minu", "Unsigned minimum", Index_Associative>;

def Index_ShlOp : IndexBinaryOp<"shl", "Shift left", [Pure]>;
def Index_ShrSOp : IndexBinaryOp<"shrs", "Arithmetic shift right", [Pure]>;
def Index_ShrUOp : IndexBinaryOp<"shru", "Logical shift right", [Pure]>;

def Index_AndOp : IndexBinaryOp<"and", "Bitwise and", Index_Associative>;
def Index_OrOp : IndexBinaryOp<"or", "Bitwise or", Index_Associative>;
def Index_XOrOp : IndexBinaryOp<"xor", "Bitwise exclusive or", Index_Associative>;

class IndexCastOp<string mnemonic, string text>
    : IndexOp<mnemonic, text, [Pure, CHook<"cast", "cn_index_cast">,
                               CHook<"evaluate", "cn_index_cast_evaluate">]> {
  let arguments = (ins AnyTypeOf<[AnyInteger, Index]>:$input);
  let results = (outs AnyTypeOf<[AnyInteger, Index]>:$output);
  let assemblyFormat = "$input attr-dict `:` type($input) `to` type($output)";
}

def Index_CastSOp : IndexCastOp<"casts", "Between an index and an integer, extending the sign">;
def Index_CastUOp : IndexCastOp<"castu", "Between an index and an integer, extending with zeros">;

def Index_CmpOp
    : IndexOp<"cmp", "Compares indexes", [Pure, DeclareOpInterfaceMethods<EvaluateOpInterface>]> {
  let arguments = (ins IndexCmpPredicateAttr:$pred, Index:$lhs, Index:$rhs);
  let results = (outs I1:$result);
  let assemblyFormat = "`` $pred `(` $lhs `,` $rhs `)` attr-dict";
  let hasFolder = 1;
  let hasCanonicalizeMethod = 1;
}

def Index_SizeOfOp : IndexOp<"sizeof", "The bits in an index on the target", [
    Pure, DeclareOpInterfaceMethods<EvaluateOpInterface>]> {
  let results = (outs Index:$result);
  let assemblyFormat = "attr-dict";
}

class IndexConstantOp<string mnemonic, string text, Attr attr, Type type>
    : IndexOp<mnemonic, text, [ConstantLike, Pure, CHook<"asm", "cn_index_constant_asm">]> {
  let arguments = (ins attr:$value);
  let results = (outs type:$result);
  let assemblyFormat = "attr-dict $value";
}

def Index_ConstantOp : IndexConstantOp<"constant", "An index", IndexAttr, Index>;
def Index_BoolConstantOp : IndexConstantOp<"bool.constant", "True or false", BoolAttr, I1>;

#endif
