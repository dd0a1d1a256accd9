// The tensor ops that the property test does not build.
// RUN: cairn-run %s | FileCheck %s
// RUN: cairn-run --interpret %s | FileCheck %s
// RUN: cairn-opt %s --one-shot-bufferize=bufferize-function-boundaries \
// RUN:   --buffer-deallocation-pipeline | cairn-run | FileCheck %s

!any = tensor<*xi32>
!grid = tensor<?x?xi32>

func.func private @printMemrefI32(!any)

// The declaration may write, so the first call gets a copy of a tensor of unknown rank.
func.func @show_twice(%t: !any) {
  call @printMemrefI32(%t) : (!any) -> ()
  call @printMemrefI32(%t) : (!any) -> ()
  return
}

func.func @show(%t: !grid) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %rows = tensor.dim %t, %c0 : !grid
  %columns = tensor.dim %t, %c1 : !grid
  scf.for %i = %c0 to %rows step %c1 {
    scf.for %j = %c0 to %columns step %c1 {
      %element = tensor.extract %t[%i, %j] : !grid
      vector.print %element : i32 punctuation <comma>
    }
    vector.print punctuation <close>
  }
  vector.print punctuation <newline>
  return
}

func.func @main() {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %nine = arith.constant 9 : i32

  %grid = tensor.generate %c2, %c3 {
  ^bb0(%i: index, %j: index):
    %row = arith.muli %i, %c3 : index
    %place = arith.addi %row, %j : index
    %element = arith.index_cast %place : index to i32
    tensor.yield %element : i32
  } : !grid
  // CHECK: 0, 1, 2, )3, 4, 5, )
  call @show(%grid) : (!grid) -> ()

  %padded = tensor.pad %grid low[0, %c1] high[1, 0] {
  ^bb0(%i: index, %j: index):
    %element = arith.index_cast %j : index to i32
    tensor.yield %element : i32
  } : !grid to !grid
  // CHECK: 0, 0, 1, 2, )0, 3, 4, 5, )0, 1, 2, 3, )
  call @show(%padded) : (!grid) -> ()

  %nines = tensor.splat %nine[%c2, %c1] : !grid
  %joined = tensor.concat dim(1) %nines, %grid, %nines : (!grid, !grid, !grid) -> !grid
  // CHECK: 9, 0, 1, 2, 9, )9, 3, 4, 5, 9, )
  call @show(%joined) : (!grid) -> ()

  %corner = tensor.extract_slice %grid[0, 1] [2, 2] [1, 1] : !grid to tensor<2x2xi32>
  %flat = tensor.collapse_shape %corner [[0, 1]] : tensor<2x2xi32> into tensor<4xi32>
  %shape = arith.constant dense<[1, 4]> : tensor<2xindex>
  %row = tensor.reshape %flat(%shape) : (tensor<4xi32>, tensor<2xindex>) -> !grid
  // CHECK: 1, 2, 4, 5, )
  call @show(%row) : (!grid) -> ()

  %rows = arith.constant dense<[[1], [0]]> : tensor<2x1xi8>
  %swapped = tensor.gather %grid[%rows] gather_dims([0]) : (!grid, tensor<2x1xi8>) -> tensor<2x?xi32>
  %gathered = tensor.cast %swapped : tensor<2x?xi32> to !grid
  // CHECK: 3, 4, 5, )0, 1, 2, )
  call @show(%gathered) : (!grid) -> ()

  %places = arith.constant dense<[[0, 2], [1, 0]]> : tensor<2x2xindex>
  %pair = arith.constant dense<[7, 8]> : tensor<2xi32>
  %scattered = tensor.scatter %pair into %grid[%places] scatter_dims([0, 1]) unique
      : (tensor<2xi32>, !grid, tensor<2x2xindex>) -> !grid
  // CHECK: 0, 1, 7, )8, 4, 5, )
  call @show(%scattered) : (!grid) -> ()

  %floats = arith.constant dense<[[1.0]]> : tensor<1x1xf32>
  %unsigned = tensor.bitcast %floats : tensor<1x1xf32> to tensor<1x1xui32>
  %bits = tensor.bitcast %unsigned : tensor<1x1xui32> to !grid
  // CHECK: 1065353216, )
  call @show(%bits) : (!grid) -> ()

  %line = arith.constant dense<[1, 2, 3]> : tensor<3xi32>
  %room = tensor.empty() : tensor<2x2xi32>
  %packed = linalg.pack %line padding_value(%nine : i32) inner_dims_pos = [0] inner_tiles = [2]
      into %room : tensor<3xi32> -> tensor<2x2xi32>
  %tiles = tensor.cast %packed : tensor<2x2xi32> to !grid
  // CHECK: 1, 2, )3, 9, )
  call @show(%tiles) : (!grid) -> ()

  // A tensor keeps its elements when the buffer that it was made of changes.
  %buffer = memref.alloca(%c2, %c3) : memref<?x?xi32>
  bufferization.materialize_in_destination %grid in writable %buffer : (!grid, memref<?x?xi32>) -> ()
  %snapshot = bufferization.to_tensor %buffer : memref<?x?xi32> to !grid
  memref.store %nine, %buffer[%c1, %c1] : memref<?x?xi32>
  %own = bufferization.to_buffer %snapshot : !grid to memref<?x?xi32>
  memref.store %nine, %own[%c1, %c2] : memref<?x?xi32>
  // CHECK: 0, 1, 2, )3, 4, 5, )
  call @show(%snapshot) : (!grid) -> ()

  %unranked = tensor.cast %grid : !grid to !any
  // CHECK-COUNT-2: [3, 4, 5]]
  call @show_twice(%unranked) : (!any) -> ()
  return
}
