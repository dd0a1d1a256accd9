// RUN: not cairn-tblgen %s 2>&1 | FileCheck %s

include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/OpBase.td"

def D : Dialect { let name = "d"; }

class Bad<string name, string format> : Op<D, name> {
  let arguments = (ins AnyType:$input, I32Attr:$count);
  let assemblyFormat = format;
}

// CHECK-DAG: errors.td:[[@LINE+1]]:{{.*}} the op has no $inpt (did you mean $input?), at '$inpt attr-dict'
def A : Bad<"a", "$inpt attr-dict">;
// CHECK-DAG: of B: 'attr-dict' is missing
def B : Bad<"b", "$input type($input)">;
// CHECK-DAG: of C: the operand $input is missing
def C : Bad<"c", "attr-dict">;
// CHECK-DAG: of E: the type of $input is missing
def E : Bad<"e", "$input attr-dict">;
// CHECK-DAG: of F: $input appears twice
def F : Bad<"f", "$input operands">;
// CHECK-DAG: of G: an optional group needs an anchor
def G : Bad<"g", "(`x` $count)?">;
// CHECK-DAG: of H: the anchor of an optional group must be something that can be absent
def H : Bad<"h", "(`x` $count^)?">;
// CHECK-DAG: of J: $count must come before its 'ref'
def J : Bad<"j", "custom<X>(ref($count))">;
// CHECK-DAG: of K: expected a keyword or one piece of punctuation in a literal, at '`a b`'
def K : Bad<"k", "`a b`">;

// CHECK-DAG: of T: the parameter $b is missing
def T : TypeDef<D, "T"> {
  let mnemonic = "t";
  let parameters = (ins "int":$a, "int":$b);
  let assemblyFormat = "`<` $a `>`";
}
