// The linalg ops that move a tensor into tiles and back.

#ifndef LINALG_RELAYOUT_OPS
#define LINALG_RELAYOUT_OPS

include "mlir/Dialect/Linalg/IR/LinalgStructuredOps.td"

class Linalg_RelayoutOp<string mnemonic, dag operands, string format, list<Trait> traits = []>
    : Op<Linalg_Dialect, mnemonic, traits # [
        NoMemoryEffect, Linalg_NamesValues,
        CHook<"destination_style", "cn_linalg_destination_style">,
        CHook<"speculation", "cn_linalg_relayout_speculation">,
        CHook<"verify", "cn_linalg_verify_relayout">, CHook<"fold", "cn_linalg_fold_relayout">,
        TypesMatchWith<"the result has the type of 'dest'", "dest", "result", "$_self">]> {
  let arguments = !con((ins AnyRankedTensor:$source, AnyRankedTensor:$dest), operands,
                       (ins DefaultValuedOptionalAttr<DenseI64ArrayAttr, "{}">:$outer_dims_perm,
                            DenseI64ArrayAttr:$inner_dims_pos, Variadic<Index>:$inner_tiles,
                            DenseI64ArrayAttr:$static_inner_tiles));
  let results = (outs AnyRankedTensor:$result);
  let assemblyFormat = "$source " # format # [{
    (`outer_dims_perm` `=` $outer_dims_perm^)? `inner_dims_pos` `=` $inner_dims_pos
    `inner_tiles` `=` custom<DynamicIndexList>($inner_tiles, $static_inner_tiles)
    `into` $dest attr-dict `:` type($source) `->` type($dest)
  }];
  let hasCanonicalizer = 1;
}

def Linalg_PackOp : Linalg_RelayoutOp<"pack", (ins Optional<AnyType>:$padding_value),
    "(`padding_value` `(` $padding_value^ `:` type($padding_value) `)`)?",
    [AttrSizedOperandSegments]> {
  let summary = "Cut dimensions into tiles, which become the last dimensions";
}

def Linalg_UnPackOp : Linalg_RelayoutOp<"unpack", (ins), ""> {
  let summary = "The inverse of pack, which drops any padding";
}

#endif
