// RUN: cairn-run %s | FileCheck %s --match-full-lines --strict-whitespace
// RUN: cairn-run --interpret %s | FileCheck %s --match-full-lines --strict-whitespace
// RUN: cairn-run -O3 %s | FileCheck %s --match-full-lines --strict-whitespace

func.func private @printMemrefF32(memref<*xf32>)
func.func private @printMemrefI32(memref<*xi32>) attributes {llvm.emit_c_interface}
func.func private @verifyMemRefF32(memref<*xf32>, memref<*xf32>) -> i64 attributes {llvm.emit_c_interface}

memref.global constant @cube : memref<2x2x3xf32> =
    dense<[[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]], [[7.0, 8.0, 9.0], [0.5, 1.0e7, -0.0]]]>

func.func @numbers() {
  // CHECK:1
  %true = arith.constant true
  vector.print %true : i1
  // CHECK-NEXT:-3, 253
  %byte = arith.constant -3 : i8
  %unsigned = builtin.unrealized_conversion_cast %byte : i8 to ui8
  vector.print %byte : i8 punctuation <comma>
  vector.print %unsigned : ui8
  // CHECK-NEXT:( ( 0.333252, -inf ), ( 5.96046e-08, 65504 ) )
  %halves = arith.constant dense<[[0.3333, 0xFC00], [6.0e-8, 65504.0]]> : vector<2x2xf16>
  vector.print %halves : vector<2x2xf16>
  // CHECK-NEXT:100% "text" ( 1.5 )
  vector.print str "100% \"text\" "
  %lone = arith.constant dense<1.5> : vector<bf16>
  vector.print %lone : vector<bf16>
  return
}

func.func @memrefs() {
  // CHECK-NEXT:Unranked Memref base@ = 0x{{[0-9a-f]+}} rank = 3 offset = 0 sizes = [2, 2, 3] strides = [6, 3, 1] data ={{ }}
  // CHECK-NEXT:{{\[\[\[}}1,    2,    3],{{ }}
  // CHECK-NEXT:  [4,    5,    6]],{{ }}
  // CHECK-NEXT: {{\[\[}}7,    8,    9],{{ }}
  // CHECK-NEXT:  [0.5,    1e+07,    -0]]]
  %cube = memref.get_global @cube : memref<2x2x3xf32>
  %any_cube = memref.cast %cube : memref<2x2x3xf32> to memref<*xf32>
  call @printMemrefF32(%any_cube) : (memref<*xf32>) -> ()

  // A strided copy.
  // CHECK-NEXT:{{.*}} sizes = [2, 2] strides = [2, 1] data ={{ }}
  // CHECK-NEXT:{{\[\[}}5,   6],{{ }}
  // CHECK-NEXT: [1e+07,   -0]]
  %part = memref.subview %cube[0, 1, 1] [2, 1, 2] [1, 1, 1]
      : memref<2x2x3xf32> to memref<2x2xf32, strided<[6, 1], offset: 4>>
  %copy = memref.alloca() : memref<2x2xf32>
  memref.copy %part, %copy : memref<2x2xf32, strided<[6, 1], offset: 4>> to memref<2x2xf32>
  %any_copy = memref.cast %copy : memref<2x2xf32> to memref<*xf32>
  call @printMemrefF32(%any_copy) : (memref<*xf32>) -> ()

  // CHECK-NEXT:0, -1
  %same = call @verifyMemRefF32(%any_copy, %any_copy) : (memref<*xf32>, memref<*xf32>) -> i64
  %other = call @verifyMemRefF32(%any_copy, %any_cube) : (memref<*xf32>, memref<*xf32>) -> i64
  vector.print %same : i64 punctuation <comma>
  vector.print %other : i64

  // CHECK-NEXT:{{.*}} sizes = [0] strides = [1] data ={{ }}
  // CHECK-NEXT:[]
  %empty = memref.alloca() : memref<0xi32>
  %any_empty = memref.cast %empty : memref<0xi32> to memref<*xi32>
  call @printMemrefI32(%any_empty) : (memref<*xi32>) -> ()
  return
}

func.func @main() {
  call @numbers() : () -> ()
  call @memrefs() : () -> ()
  return
}
