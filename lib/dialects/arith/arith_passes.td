// The passes of the arith dialect.

include "mlir/Pass/PassBase.td"

let cPrefix = "cn" in
def ArithExpand : Pass<"arith-expand"> {
  let summary = "Write rounding divisions, extremes and scaling casts with simpler arith ops";
  let options = [
    Option<"includeBf16", "include-bf16", "bool", "false", "Also casts between bf16 and f32">,
    Option<"includeF8E8M0", "include-f8e8m0", "bool", "false", "Also casts to and from f8E8M0FNU">,
    Option<"includeF4E2M1", "include-f4e2m1", "bool", "false", "Also casts to and from f4E2M1FN">,
  ];
}
