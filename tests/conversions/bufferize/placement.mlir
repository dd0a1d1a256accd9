// Where copies are made. No function has an allocation or a copy but those that are listed.
// RUN: cairn-opt %s --one-shot-bufferize=bufferize-function-boundaries \
// RUN:   | FileCheck %s --implicit-check-not=memref.alloc --implicit-check-not=memref.copy

!t = tensor<8xf32>
!half = tensor<4xf32>

// CHECK-LABEL: @last_use(%arg0: memref<8xf32, strided<[?], offset: ?>>
// CHECK: memref.store %arg1, %arg0
// CHECK: return %arg0
func.func @last_use(%t: !t, %x: f32, %i: index) -> !t {
  %r = tensor.insert %x into %t[%i] : !t
  return %r : !t
}

// CHECK-LABEL: @read_after_update
// CHECK: %[[NEW:.*]] = memref.alloc() {alignment = 64 : i64}
// CHECK: memref.copy %arg0, %[[NEW]]
// CHECK: memref.store %arg1, %[[NEW]]
// CHECK: memref.load %arg0
func.func @read_after_update(%t: !t, %x: f32, %i: index) -> (!t, f32) {
  %r = tensor.insert %x into %t[%i] : !t
  %old = tensor.extract %t[%i] : !t
  return %r, %old : !t, f32
}

// CHECK-LABEL: @overwritten_is_not_copied
// CHECK: %[[NEW:.*]] = memref.alloc
// CHECK: linalg.fill {{.*}} outs(%[[NEW]]
func.func @overwritten_is_not_copied(%t: !t {bufferization.writable = false}, %x: f32) -> !t {
  %r = linalg.fill ins(%x : f32) outs(%t : !t) -> !t
  return %r : !t
}

// CHECK-LABEL: @element_wise
// CHECK: linalg.add ins(%arg0, %arg0 {{.*}} outs(%arg0
func.func @element_wise(%t: !t) -> !t {
  %r = linalg.add ins(%t, %t : !t, !t) outs(%t : !t) -> !t
  return %r : !t
}

// CHECK-LABEL: @transpose_onto_itself
// CHECK: %[[NEW:.*]] = memref.alloc
// CHECK: linalg.transpose ins(%arg0 {{.*}} outs(%[[NEW]]
func.func @transpose_onto_itself(%t: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %r = linalg.transpose ins(%t : tensor<2x2xf32>) outs(%t : tensor<2x2xf32>) permutation = [1, 0]
  return %r : tensor<2x2xf32>
}

// CHECK-LABEL: @the_slice_is_copied_not_the_whole
// CHECK: %[[VIEW:.*]] = memref.subview %arg0
// CHECK: %[[NEW:.*]] = memref.alloc() {{.*}} memref<4xf32>
// CHECK: memref.copy %[[VIEW]], %[[NEW]]
// CHECK: memref.store %arg1, %arg0
// CHECK: memref.load %[[NEW]]
func.func @the_slice_is_copied_not_the_whole(%t: !t, %x: f32, %i: index) -> (!t, f32) {
  %part = tensor.extract_slice %t[0] [4] [1] : !t to !half
  %r = tensor.insert %x into %t[%i] : !t
  %old = tensor.extract %part[%i] : !half
  return %r, %old : !t, f32
}

// CHECK-LABEL: @nested_tiles
// CHECK: scf.for
// CHECK: %[[OUTER:.*]] = memref.subview %arg0
// CHECK: scf.for
// CHECK: %[[INNER:.*]] = memref.subview %[[OUTER]]
// CHECK: linalg.fill {{.*}} outs(%[[INNER]]
// CHECK: return %arg0
func.func @nested_tiles(%t: !t, %x: f32, %a: index, %b: index) -> !t {
  %r = scf.for %i = %a to %b step %b iter_args(%whole = %t) -> !t {
    %tile = tensor.extract_slice %whole[%i] [4] [1] : !t to !half
    %done = scf.for %j = %a to %b step %b iter_args(%part = %tile) -> !half {
      %pair = tensor.extract_slice %part[%j] [2] [1] : !half to tensor<2xf32>
      %filled = linalg.fill ins(%x : f32) outs(%pair : tensor<2xf32>) -> tensor<2xf32>
      %next = tensor.insert_slice %filled into %part[%j] [2] [1] : tensor<2xf32> into !half
      scf.yield %next : !half
    }
    %next = tensor.insert_slice %done into %whole[%i] [4] [1] : !half into !t
    scf.yield %next : !t
  }
  return %r : !t
}

// CHECK-LABEL: @parallel_tiles
// CHECK: scf.forall (%{{.*}}) in (2) {
// CHECK: %[[TILE:.*]] = memref.subview %arg0
// CHECK: linalg.fill {{.*}} outs(%[[TILE]]
func.func @parallel_tiles(%t: !t, %x: f32) -> !t {
  %r = scf.forall (%i) in (2) shared_outs(%shared = %t) -> !t {
    %tile = tensor.extract_slice %shared[%i] [4] [2] : !t to !half
    %filled = linalg.fill ins(%x : f32) outs(%tile : !half) -> !half
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %filled into %shared[%i] [4] [2] : !half into !t
    }
  }
  return %r : !t
}

// CHECK-LABEL: @scratch_is_reused
// CHECK: memref.alloc
// CHECK: scf.for
func.func @scratch_is_reused(%x: f32, %a: index, %b: index) -> f32 {
  %scratch = tensor.empty() : !t
  %r = scf.for %i = %a to %b step %b iter_args(%last = %x) -> f32 {
    %filled = linalg.fill ins(%last : f32) outs(%scratch : !t) -> !t
    %next = tensor.extract %filled[%i] : !t
    scf.yield %next : f32
  }
  return %r : f32
}

// CHECK-LABEL: @branches_exclude_each_other
func.func @branches_exclude_each_other(%t: !t, %x: f32, %i: index, %c: i1) -> f32 {
  %r = scf.if %c -> !t {
    scf.yield %t : !t
  } else {
    %written = tensor.insert %x into %t[%i] : !t
    scf.yield %written : !t
  }
  %element = tensor.extract %r[%i] : !t
  return %element : f32
}

// CHECK-LABEL: @blocks
// CHECK: return %arg0
// CHECK: memref.store %arg1, %arg0
func.func @blocks(%t: !t, %x: f32, %i: index, %c: i1) -> !t {
  cf.br ^loop(%t : !t)
^exit(%r: !t):
  return %r : !t
^loop(%carried: !t):
  %written = tensor.insert %x into %carried[%i] : !t
  cf.cond_br %c, ^loop(%written : !t), ^exit(%written : !t)
^unreachable:
  %cycle = tensor.insert %x into %cycle[%i] : !t
  cf.br ^exit(%cycle : !t)
}

// CHECK-LABEL: @swap
func.func @swap(%t: !t, %u: !t, %a: index, %b: index) -> (!t, !t) {
  %r:2 = scf.for %i = %a to %b step %b iter_args(%old = %t, %spare = %u) -> (!t, !t) {
    %new = linalg.add ins(%old, %old : !t, !t) outs(%spare : !t) -> !t
    scf.yield %new, %old : !t, !t
  }
  return %r#0, %r#1 : !t, !t
}

// CHECK-LABEL: @weights
func.func @weights() -> !t {
  %constant = arith.constant dense<1.0> : !t
  return %constant : !t
}

// Only the read-only result of @weights needs a copy.
// CHECK-LABEL: @calls
// CHECK: call @last_use(%arg0
// CHECK: call @element_wise(%arg0
// CHECK: call @weights
// CHECK: memref.alloc
// CHECK: memref.copy
// CHECK: call @element_wise
func.func @calls(%t: !t, %x: f32, %i: index) -> (!t, !t) {
  %first = call @last_use(%t, %x, %i) : (!t, f32, index) -> !t
  %second = call @element_wise(%first) : (!t) -> !t
  %constant = call @weights() : () -> !t
  %third = call @element_wise(%constant) : (!t) -> !t
  return %second, %third : !t, !t
}

func.func private @reads(!t {bufferization.access = "read"})
func.func private @may_write(!t)

// CHECK-LABEL: @declarations
// CHECK: call @reads(%arg0)
// CHECK: memref.alloc
// CHECK: memref.copy
// CHECK: call @may_write
func.func @declarations(%t: !t) -> !t {
  call @reads(%t) : (!t) -> ()
  call @may_write(%t) : (!t) -> ()
  return %t : !t
}

// CHECK-LABEL: @masked_write
// CHECK: memref.alloc
// CHECK: memref.copy
// CHECK: vector.mask %arg3 { vector.transfer_write {{.*}} memref<8xf32> } : vector<4xi1>{{$}}
func.func @masked_write(%t: !t, %v: vector<4xf32>, %i: index, %m: vector<4xi1>) -> (!t, !t) {
  %r = vector.mask %m { vector.transfer_write %v, %t[%i] : vector<4xf32>, !t } : vector<4xi1> -> !t
  return %r, %t : !t, !t
}
