// RUN: cairn-opt %s --convert-index-to-llvm --convert-math-to-llvm --convert-complex-to-llvm \
// RUN:   | FileCheck %s
// RUN: cairn-opt %s --convert-math-to-llvm=approximate-log1p=false \
// RUN:   --convert-complex-to-llvm=complex-range=basic | FileCheck %s --check-prefix=OTHER

// CHECK-LABEL: @index
// CHECK: llvm.mlir.constant(64 : i64)
// CHECK: llvm.sdiv
// CHECK: llvm.mlir.constant(-1 : i64)
// CHECK: llvm.select
// CHECK: llvm.icmp "uge"
func.func @index(%a: index) -> i1 {
  %width = index.sizeof
  %quotient = index.floordivs %a, %width
  %test = index.cmp uge(%quotient, %a)
  return %test : i1
}

// CHECK-LABEL: @math
// CHECK: llvm.intr.sqrt(%arg0) {fastmathFlags = #llvm.fastmath<ninf>}
// CHECK: "llvm.intr.ctlz"(%arg1) <{is_zero_poison = false}>
// CHECK: "llvm.intr.is.fpclass"(%arg0) <{bit = 516 : i32}>
// CHECK: math.erf
func.func @math(%x: f32, %n: i32) {
  %0 = math.sqrt %x fastmath<ninf> : f32
  %1 = math.ctlz %n : i32
  %2 = math.isinf %x : f32
  %3 = math.erf %x : f32
  return
}

// CHECK-LABEL: @log1p
// CHECK: %[[ROUGH:.*]] = llvm.intr.log({{.*}}afn
// CHECK: llvm.intr.log
// CHECK: llvm.fdiv %arg0
// CHECK: return %[[ROUGH]]
// OTHER-LABEL: @log1p
// OTHER: math.log1p
func.func @log1p(%x: f64) -> (f64, f64) {
  %rough = math.log1p %x fastmath<afn> : f64
  %corrected = math.log1p %x : f64
  return %rough, %corrected : f64, f64
}

// CHECK-LABEL: @divide
// CHECK: llvm.fcmp "olt"
// CHECK-COUNT-4: llvm.fdiv
// OTHER-LABEL: @divide
// OTHER-NOT: llvm.fcmp
// OTHER-COUNT-2: llvm.fdiv
func.func @divide(%x: complex<f32>, %y: complex<f32>) -> complex<f32> {
  %quotient = complex.div %x, %y : complex<f32>
  return %quotient : complex<f32>
}
