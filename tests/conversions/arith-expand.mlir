// The inliner folds each expansion on the caller's constants.
// RUN: cairn-opt %s --arith-expand='include-bf16 include-f8e8m0 include-f4e2m1' -o %t
// RUN: not grep -E 'ceildiv|floordiv|maximumf|minimumf|maxnumf|extf|truncf' %t
// RUN: cairn-opt %t --inline | FileCheck %s

!i = vector<5xi8>
func.func private @divide(%a: !i, %b: !i) -> (!i, !i, !i) {
  %0 = arith.ceildivsi %a, %b : !i
  %1 = arith.floordivsi %a, %b : !i
  %2 = arith.ceildivui %a, %b : !i
  return %0, %1, %2 : !i, !i, !i
}

// CHECK-LABEL: func @divisions(
//   CHECK-DAG:   dense<[4, -3, 4, 0, -42]>
//   CHECK-DAG:   dense<[3, -4, 3, 0, -43]>
//   CHECK-DAG:   dense<[4, 125, 1, 0, 43]>
func.func @divisions() -> (!i, !i, !i) {
  %a = arith.constant dense<[7, -7, -7, 0, -128]> : !i
  %b = arith.constant dense<[2, 2, -2, 5, 3]> : !i
  %r:3 = call @divide(%a, %b) : (!i, !i) -> (!i, !i, !i)
  return %r#0, %r#1, %r#2 : !i, !i, !i
}

!f = vector<4xf32>
func.func private @pick(%a: !f, %b: !f) -> (!f, !f, !f) {
  %0 = arith.maximumf %a, %b : !f
  %1 = arith.minimumf %a, %b : !f
  %2 = arith.maxnumf %a, %b : !f
  return %0, %1, %2 : !f, !f, !f
}

// CHECK-LABEL: func @extremes(
//   CHECK-DAG:   dense<[0.000000e+00, 0.000000e+00, 0x7FC00000, 2.000000e+00]>
//   CHECK-DAG:   dense<[-0.000000e+00, -0.000000e+00, 0x7FC00000, 1.000000e+00]>
//   CHECK-DAG:   e+00, 3.000000e+00, 2.000000e+00]>
func.func @extremes() -> (!f, !f, !f) {
  %a = arith.constant dense<[0.0, -0.0, 0x7FC00000, 1.0]> : !f
  %b = arith.constant dense<[-0.0, 0.0, 3.0, 2.0]> : !f
  %r:3 = call @pick(%a, %b) : (!f, !f) -> (!f, !f, !f)
  return %r#0, %r#1, %r#2 : !f, !f, !f
}

func.func private @round_trip(%a: !f, %b: !f, %c: !f) -> (!f, !f, !f) {
  %0 = arith.truncf %a : !f to vector<4xbf16>
  %1 = arith.extf %0 : vector<4xbf16> to !f
  %2 = arith.truncf %b : !f to vector<4xf4E2M1FN>
  %3 = arith.extf %2 : vector<4xf4E2M1FN> to !f
  %4 = arith.truncf %c : !f to vector<4xf8E8M0FNU>
  %5 = arith.extf %4 : vector<4xf8E8M0FNU> to !f
  return %1, %3, %5 : !f, !f, !f
}

// CHECK-LABEL: func @small_floats(
//   CHECK-DAG:   dense<[2.560000e+02, 2.600000e+02, -2.580000e+02, 0x7FC00000]>
//   CHECK-DAG:   dense<[0.000000e+00, -5.000000e-01, 4.000000e+00, 6.000000e+00]>
//   CHECK-DAG:   dense<[4.000000e+00, 2.500000e-01, 5.877{{.*}}-39, 0xFFFFFFFF]>
func.func @small_floats() -> (!f, !f, !f) {
  %a = arith.constant dense<[257.0, 259.0, -257.5, 0x7F800001]> : !f
  %b = arith.constant dense<[0.25, -0.7, 3.5, 100.0]> : !f
  %c = arith.constant dense<[5.0, 0.25, 0x00400000, 0x7FC00000]> : !f
  %r:3 = call @round_trip(%a, %b, %c) : (!f, !f, !f) -> (!f, !f, !f)
  return %r#0, %r#1, %r#2 : !f, !f, !f
}
