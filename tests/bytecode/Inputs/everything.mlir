// Each kind of type, attribute, location and resource, and each part of an op.

"x.types"() {
  scalars = [i0, i1, si7, ui64, i4096, index, none, bf16, f16, f32, f64, f80, f128, tf32, f8E5M2],
  containers = [complex<f32>, tuple<>, tuple<i1, tuple<f32>>, () -> (), (i1, f32) -> (index, i8)],
  vectors = [vector<f32>, vector<2x3xi8>, vector<2x[4]xf16>],
  tensors = [tensor<f32>, tensor<?x0x3xi1>, tensor<*xf32>, tensor<4xf32, "encoding">],
  memrefs = [memref<f32>, memref<?x4xf32, 3>, memref<4xf32, strided<[?], offset: 2>, "space">,
             memref<4x4xi8, affine_map<(i, j) -> (j, i)>>, memref<*xf32>, memref<*xf32, 1>],
  dialects = [!llvm.ptr<1>, !llvm.struct<(i32, f32)>, !x.type<"text">]
} : () -> ()

"x.attributes"() {
  unit,
  integers = [true, 0 : i0, -1 : i8, 255 : ui8, -1 : i9, -2147483648 : i32, -1, 9223372036854775807,
              7 : index, 0 : i65, -1 : i128, 18446744073709551616 : i200],
  floats = [1.5 : bf16, -0.0 : f16, 0x7FC00001 : f32, 0.1, 2.5 : f80, 0.375 : f128, 1.0 : tf32,
            2.0 : f8E4M3FN, 1.5 : f4E2M1FN],
  strings = ["", "a\00b\FF", "typed" : i32],
  nested = {inner = {deep = [[], {}]}},
  symbols = [@a, @a::@b::@"c d"],
  arrays = [array<i1: true, false>, array<i8>, array<i64: -1, 2>, array<f32: 1.5>],
  dense = [dense<true> : tensor<9xi1>, dense<[true, false, true]> : vector<3xi1>,
           dense<[1, -2]> : tensor<2xi7>, dense<1.5> : tensor<2x2xf16>, dense<> : tensor<0xi32>,
           dense<[(1.0, 2.0), (3.0, 4.0)]> : tensor<2xcomplex<f32>>, dense<[3, 4]> : tensor<2xindex>,
           dense<["a", "b"]> : tensor<2x!x.string>, dense<"same"> : tensor<3x!x.string>],
  sparse = [sparse<[[0, 1], [1, 0]], [5, 6]> : tensor<2x2xi32>, sparse<> : tensor<4xf32>],
  resources = [dense_resource<weights> : tensor<2xi32>, dense_resource<missing> : tensor<2xf32>,
               dense_resource<wide> : tensor<1xi8>],
  distinct = [distinct[0]<>, distinct[1]<>, distinct[0]<>, distinct[2]<42>],
  affine = [affine_map<(i)[n] -> (i floordiv 2 + n)>, affine_set<(i) : (i >= 0)>],
  dialects = [#arith.fastmath<nnan>, #x.attribute<1> : i32],
  location = loc("as":1:2)
} : () -> ()

"x.locations"() ({
^entry(%unknown: i1 loc(unknown), %named: i1 loc("name"), %placed: i1 loc("f.c":3:4)):
  "x.op"() : () -> () loc("f.c":3:4)
  "x.op"() : () -> () loc("f.c":3:4 to :9)
  "x.op"() : () -> () loc("f.c":3:4 to 5:6)
  "x.op"() : () -> () loc("f.c":4000000000:4000000000)
  "x.op"() : () -> () loc("name"("g.c":1:1))
  "x.op"() : () -> () loc(callsite("callee" at callsite("f.c":3:4 at unknown)))
  "x.op"() : () -> () loc(fused["f.c":3:4, "g.c":1:1])
  "x.op"() : () -> () loc(fused<"why">["f.c":3:4])
}) : () -> ()

"x.graph"() ({
  %a = "x.op"(%b#1, %a, %b#1) : (f32, i32, f32) -> i32
  "x.regions"() ({ "x.op"(%b#0, %b#1) : (i1, f32) -> () }, {}, { ^empty: }) : () -> ()
  %b:2 = "x.op"(%a) : (i32) -> (i1, f32)
}) : () -> ()

func.func private @declared(i32 {x.note}) -> f32

func.func @branches(%c: i1, %n: index, %m: memref<?xf32>) -> index {
  cf.br ^defines
^uses(%k: index):
  %sum = arith.addi %late, %k overflow<nsw> : index
  cf.cond_br %c, ^uses(%sum : index), ^exit
^defines:
  %late = scf.for %i = %n to %n step %n iter_args(%x = %n) -> index {
    %view = memref.subview %m[%i] [4] [1] : memref<?xf32> to memref<4xf32, strided<[1], offset: ?>>
    %next = arith.muli %x, %n {x.extra = 1} : index
    scf.yield %next : index
  }
  cf.br ^uses(%late : index)
^exit:
  return %late : index
}

module @inner {
  llvm.mlir.global internal constant @g(1 : i32) : i32
}

{-#
  dialect_resources: {builtin: {weights: "0x040000000100000002000000", wide: "0x1000000007"}},
  external_resources: {tool: {flag: true, text: "words", blob: "0x08000000CAFE"}}
#-}
