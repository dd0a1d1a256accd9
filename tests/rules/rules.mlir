// RUN: cairn-opt %s --load-dialect=%S/Inputs/Rules.td --strict-dialects --canonicalize --split-input-file \
// RUN:   --verify-diagnostics --mlir-print-debuginfo --mlir-print-local-scope | FileCheck %s

// CHECK-LABEL: @operand_constraint
// CHECK-COUNT-2: "r.neg"
// CHECK-NEXT: return %arg0, %1
func.func @operand_constraint(%i: i32, %f: f32) -> (i32, f32) {
  %0 = "r.neg"(%i) : (i32) -> i32
  %1 = "r.neg"(%0) : (i32) -> i32
  %2 = "r.neg"(%f) : (f32) -> f32
  %3 = "r.neg"(%2) : (f32) -> f32
  return %1, %3 : i32, f32
}

// CHECK-LABEL: @either_side
// CHECK-NEXT: "r.sub"(%arg0, %arg1) {{.*}} loc(fused["add", "neg"])
// CHECK-NEXT: "r.sub"(%arg1, %arg0)
func.func @either_side(%a: i8, %b: i8) -> (i8, i8) {
  %0 = "r.neg"(%b) : (i8) -> i8 loc("neg")
  %1 = "r.add"(%a, %0) : (i8, i8) -> i8 loc("add")
  %2 = "r.neg"(%a) : (i8) -> i8
  %3 = "r.add"(%2, %b) : (i8, i8) -> i8
  return %1, %3 : i8, i8
}

// CHECK-LABEL: @rule_constraint
// CHECK: "r.add"
func.func @rule_constraint(%a: i8, %b: i8) -> (i8, i8) {
  %0 = "r.neg"(%b) : (i8) -> i8
  %1 = "r.add"(%a, %0) : (i8, i8) -> i8
  return %0, %1 : i8, i8
}

// CHECK-LABEL: @benefit_and_native
// CHECK-NEXT: "r.scale"(%arg0) <{factor = 14 : i64}>
// CHECK-NEXT: return
func.func @benefit_and_native(%x: i8) -> i8 {
  %0 = "r.add"(%x, %x) : (i8, i8) -> i8
  %1 = "r.scale"(%0) {factor = 7} : (i8) -> i8
  return %1 : i8
}

// CHECK-LABEL: @variadic
// CHECK-NEXT: "r.add"(%arg0, %arg1) {{.*}} loc("pair")
// CHECK-NEXT: "r.sum"(%arg0)
func.func @variadic(%a: i8, %b: i8) -> (i8, i8) {
  %0 = "r.sum"(%a, %b) : (i8, i8) -> i8
  %1 = "r.sum"(%a) : (i8) -> i8
  return %0, %1 : i8, i8
}

// CHECK-LABEL: @constant
// CHECK-NEXT: return %arg0
func.func @constant(%x: i64) -> i64 {
  %0 = "r.constant"() {value = 0} : () -> i64
  %1 = "r.sub"(%x, %0) : (i64, i64) -> i64
  return %1 : i64
}

// CHECK-LABEL: @several_results
// CHECK-NEXT: %[[NEGATED:.*]] = "r.neg"(%arg0) : (i8) -> f32
// CHECK-NEXT: %high, %low = "r.halves"(%[[NEGATED]]) : (f32) -> (i8, i8)
// CHECK-NEXT: return %low, %high
func.func @several_results(%x: i8) -> (i8, i8) {
  %0:2 = "r.split"(%x) : (i8) -> (i8, i8)
  return %0#0, %0#1 : i8, i8
}

// -----

func.func @rules_that_undo_each_other(%x: i8) -> i8 {
  // expected-error @+1 {{rewriting does not end: these rules keep applying: 'Ping', 'Pong'}}
  %0 = "r.ping"(%x) : (i8) -> i8
  return %0 : i8
}
