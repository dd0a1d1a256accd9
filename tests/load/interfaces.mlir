// Ops whose verifiers and methods are missing go through every general pass, however odd they are.
// DEFINE: %{opt} = cairn-opt --load-dialect=%S/Inputs/Interfaces.td --split-input-file
// RUN: %{opt} --verify-diagnostics --canonicalize=region-simplify=aggressive --cse --sccp --inline --symbol-dce %s | %{opt} | FileCheck %s

// CHECK-LABEL: d.func @plain(%arg0: i32 {d.a}) -> i32 {
d.func @plain(%a: i32 {d.a}) -> i32 {
  "d.return"(%a) : (i32) -> ()
}

// CHECK-LABEL: d.func @returns_too_little
d.func @returns_too_little(%a: i32) -> i32 {
  "d.return"() : () -> ()
}

// CHECK: "d.odd_func"() {arg_attrs = 1 : i64, function_type = 2 : i64, sym_name = "odd"}
"d.odd_func"() {sym_name = "odd", arg_attrs = 1, function_type = 2} : () -> ()

func.func @returns_one() -> i32 {
  %0 = arith.constant 1 : i32
  return %0 : i32
}

// CHECK-LABEL: @calls
// CHECK-COUNT-6: "d.call"
// CHECK-COUNT-2: "d.odd_call"
func.func @calls(%a: f32, %b: i32) -> (i32, f32, i32) {
  "d.call"() <{callee = @plain}> : () -> ()
  %0:2 = "d.call"(%a, %a) <{callee = @plain}> : (f32, f32) -> (i32, i32)
  %1 = "d.call"() <{callee = @returns_one}> : () -> f32
  %2 = "d.call"(%b) <{callee = @returns_too_little}> : (i32) -> i32
  "d.call"() <{callee = @odd}> : () -> ()
  "d.call"() <{callee = @absent}> : () -> ()
  "d.odd_call"() : () -> ()
  "d.odd_call"() {callee = @returns_one} : () -> ()
  return %0#1, %1, %2 : i32, f32, i32
}

// CHECK-LABEL: @branches
// CHECK: "d.branch"()[^bb1, ^bb1]
// CHECK-NEXT: ^bb1(%{{.*}}: i32, %[[USED:.*]]: f32):
// CHECK-NEXT: return %[[USED]]
func.func @branches() -> f32 {
  "d.branch"()[^next, ^next] : () -> ()
^next(%unused: i32, %used: f32):
  return %used : f32
}

// CHECK-LABEL: @regions
// CHECK: "d.region"
// CHECK: "d.loop"() ({
// CHECK-NEXT: arith.muli
func.func @regions(%a: i32) -> (i32, i32) {
  %0 = "d.region"() ({
  ^entry(%b: f32):
    "d.yield"(%b, %b) : (f32, f32) -> ()
  }, {}) : () -> i32
  "d.loop"() : () -> ()
  %1 = "d.loop"() ({
    %2 = arith.muli %a, %a : i32
    "d.return"(%2, %2) : (i32, i32) -> ()
  }) : () -> i32
  return %0, %1 : i32, i32
}

// CHECK-LABEL: @values
// CHECK-DAG: arith.constant 6 : i32
// CHECK-DAG: "d.view"()
// CHECK-DAG: "d.cast"()
// CHECK-COUNT-3: arith.addi
func.func @values() -> (i32, i32, i32, i32, memref<f32>, i32) {
  %three = "d.const"() <{value = 3 : i32}> : () -> i32
  %wide = "d.const"() <{value = 3 : i64}> : () -> i32
  %word = "d.const"() <{value = [1]}> : () -> i32
  %odd = "d.odd_const"() : () -> i32
  %view = "d.view"() : () -> memref<f32>
  %cast = "d.cast"() : () -> i32
  "d.infer"() : () -> ()
  %0 = arith.addi %three, %three : i32
  %1 = arith.addi %wide, %wide : i32
  %2 = arith.addi %word, %word : i32
  %3 = arith.addi %odd, %odd : i32
  return %0, %1, %2, %3, %view, %cast : i32, i32, i32, i32, memref<f32>, i32
}

// -----

// expected-error @below {{takes 1 arguments, but its entry block has 0}}
"d.func"() <{sym_name = "f", function_type = (i32) -> ()}> ({
  "d.return"() : () -> ()
}) : () -> ()

// -----

// expected-error @below {{'res_attrs' to be an array}}
"d.func"() <{sym_name = "f", sym_visibility = "private", function_type = () -> i32}> ({}) {res_attrs = []} : () -> ()
