// RUN: cairn-opt %s --split-input-file --verify-diagnostics --lower-affine | FileCheck %s
// RUN: cairn-opt %s --split-input-file --verify-diagnostics --lower-affine --inline | FileCheck %s --check-prefix=VALUE

// CHECK-LABEL: func @band(
//       CHECK:   %[[END:.*]] = arith.minsi %arg1, %c30
//       CHECK:   scf.for %[[I:.*]] = %c0 to %[[END]] step %c3
//       CHECK:     %[[AT:.*]] = arith.addi %[[I]], %c-6
//       CHECK:     %[[TEST:.*]] = arith.cmpi sge, %[[AT]]
//       CHECK:     scf.if %[[TEST]]
//       CHECK:       %[[ROW:.*]] = vector.load %arg0[%[[I]]]
//       CHECK:       vector.store %[[ROW]], %arg0[%c0
func.func @band(%m: memref<32xf32>, %n: index) {
  affine.for %i = 0 to min affine_map<()[s0] -> (s0, 30)>()[%n] step 3 {
    affine.if affine_set<(d0) : (d0 - 6 >= 0)>(%i) {
      %row = affine.vector_load %m[%i] : memref<32xf32>, vector<2xf32>
      affine.vector_store %row, %m[0] : memref<32xf32>, vector<2xf32>
    }
  }
  return
}

// CHECK-LABEL: func @common_bits(
//       CHECK:   %[[START:.*]] = arith.constant -1 : i8
//       CHECK:   scf.parallel {{.*}} init (%[[START]])
//       CHECK:     scf.reduce
//       CHECK:       arith.andi
func.func @common_bits(%m: memref<9xi8>) -> i8 {
  %r = affine.parallel (%i) = (0) to (9) reduce ("andi") -> i8 {
    %item = affine.load %m[%i] : memref<9xi8>
    affine.yield %item : i8
  }
  return %r : i8
}

func.func private @divide(%x: index, %n: index) -> (index, index, index, index, index, index, index) {
  %a = affine.apply affine_map<(d0) -> (d0 floordiv 4)>(%x)
  %b = affine.apply affine_map<(d0) -> (d0 ceildiv 4)>(%x)
  %c = affine.apply affine_map<(d0) -> (d0 mod 4)>(%x)
  %d:3 = affine.delinearize_index %x into (%n, 2) : index, index, index
  %e = affine.linearize_index [%d#2, %d#1, %d#0] by (%n, 10) : index
  return %a, %b, %c, %d#0, %d#1, %d#2, %e : index, index, index, index, index, index, index
}

// VALUE-LABEL: func @negative(
//       VALUE:   return %c-4, %c-3, %c3, %c-2, %c3, %c1, %c78 :
func.func @negative() -> (index, index, index, index, index, index, index) {
  %x = arith.constant -13 : index
  %n = arith.constant 5 : index
  %r:7 = call @divide(%x, %n) : (index, index) -> (index, index, index, index, index, index, index)
  return %r#0, %r#1, %r#2, %r#3, %r#4, %r#5, %r#6 : index, index, index, index, index, index, index
}

// -----

func.func @bad_divisor(%x: index) -> index {
  // expected-error @+2 {{is not legal}}
  // expected-note @+1 {{divides by a constant that is not positive}}
  %r = affine.apply affine_map<(d0) -> (d0 mod -2)>(%x)
  return %r : index
}
