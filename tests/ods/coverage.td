// RUN: cairn-tblgen --coverage %s | FileCheck %s

include "mlir/IR/OpBase.td"

def D : Dialect { let name = "d"; }

// CHECK: coverage.td:[[@LINE+3]]:{{.*}} A: needs the C function d_a_fold
// CHECK: A: the constraint on 'x' is left out; supply it in d_a_verify
// CHECK: A: the trait that names the unknown op 'other::ForOp' is left out
def A : Op<D, "a", [HasParent<"other::ForOp">]> {
  let arguments = (ins Type<CPred<"[] { for (;;) {} }()">>:$x, I32:$y);
  let hasFolder = 1;
}
// CHECK-NOT: left out
