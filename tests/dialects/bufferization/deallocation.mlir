// RUN: cairn-opt %s --allow-unregistered-dialect --buffer-deallocation-pipeline | FileCheck %s \
// RUN:   --implicit-check-not=dealloc --implicit-check-not=clone --implicit-check-not=pointer_as

!buffer = memref<4xf32>
func.func private @use(!buffer)
func.func private @make() -> !buffer

// CHECK-LABEL: @after_last_use
// CHECK:      %[[A:.*]] = memref.alloc
// CHECK-NEXT: %[[VIEW:.*]] = memref.subview
// CHECK-NEXT: %[[B:.*]] = call @make
// CHECK-NEXT: call @use
// CHECK-NEXT: memref.dealloc %[[B]]
// CHECK-NEXT: "test.use"(%[[VIEW]])
// CHECK-NEXT: memref.dealloc %[[A]]
// CHECK-NEXT: call @use
func.func @after_last_use(%argument: !buffer) {
  %a = memref.alloc() : !buffer
  %view = memref.subview %a[0] [2] [1] : !buffer to memref<2xf32, strided<[1]>>
  %b = call @make() : () -> !buffer
  call @use(%b) : (!buffer) -> ()
  "test.use"(%view) : (memref<2xf32, strided<[1]>>) -> ()
  call @use(%argument) : (!buffer) -> ()
  return
}

// CHECK-LABEL: @results_are_owned
// CHECK:      %[[A:.*]] = memref.alloc
// CHECK-NEXT: %[[SECOND:.*]] = bufferization.clone %[[A]]
// CHECK-NEXT: %[[THIRD:.*]] = bufferization.clone %arg0
// CHECK-NEXT: return %[[A]], %[[SECOND]], %[[THIRD]]
func.func @results_are_owned(%argument: !buffer) -> (!buffer, !buffer, !buffer) {
  %a = memref.alloc() : !buffer
  return %a, %a, %argument : !buffer, !buffer, !buffer
}

// CHECK-LABEL: @branch_takes_over
// CHECK:      %[[OLD:.*]] = memref.alloc
// CHECK-NEXT: scf.if %arg0 -> (memref<4xf32>) {
// CHECK-NEXT:   memref.dealloc %[[OLD]]
// CHECK:      else
// CHECK-NEXT:   scf.yield %[[OLD]] :
func.func @branch_takes_over(%condition: i1) -> !buffer {
  %old = memref.alloc() : !buffer
  %result = scf.if %condition -> !buffer {
    %new = memref.alloc() : !buffer
    scf.yield %new : !buffer
  } else {
    scf.yield %old : !buffer
  }
  return %result : !buffer
}

// CHECK-LABEL: @loop_needs_no_flag
// CHECK:      %[[LAST:.*]] = scf.for {{.*}} iter_args(%[[OLD:[a-z0-9]*]] = %alloc) -> (memref<4xf32>)
// CHECK:        memref.copy
// CHECK-NEXT:   memref.dealloc %[[OLD]]
// CHECK:      memref.dealloc %[[LAST]]
func.func @loop_needs_no_flag(%n: index) {
  %first = memref.alloc() : !buffer
  %last = scf.for %i = %n to %n step %n iter_args(%old = %first) -> !buffer {
    %new = memref.alloc() : !buffer
    memref.copy %old, %new : !buffer to !buffer
    scf.yield %new : !buffer
  }
  return
}

// CHECK-LABEL: @loop_starts_borrowed
// CHECK:      %[[LAST:.*]]:2 = scf.for {{.*}}(%[[OLD:.*]] = %arg1, %[[OWNS:.*]] = %false)
// CHECK-NEXT:   scf.if %[[OWNS]]
// CHECK-NEXT:     memref.dealloc %[[OLD]]
// CHECK:        scf.yield %{{.*}}, %true
// CHECK:      scf.if %[[LAST]]#1
// CHECK-NEXT:   memref.dealloc %[[LAST]]#0
func.func @loop_starts_borrowed(%n: index, %first: !buffer) {
  %last = scf.for %i = %n to %n step %n iter_args(%old = %first) -> !buffer {
    %new = memref.alloc() : !buffer
    scf.yield %new : !buffer
  }
  return
}

// CHECK-LABEL: @select_keeps_both
// CHECK:      call @use
// CHECK-NEXT: memref.dealloc
// CHECK-NEXT: memref.dealloc
func.func @select_keeps_both(%condition: i1) {
  %a = memref.alloc() : !buffer
  %b = memref.alloc() : !buffer
  %either = arith.select %condition, %a, %b : !buffer
  call @use(%either) : (!buffer) -> ()
  return
}

// CHECK-LABEL: @each_way
// CHECK:      ^bb1:
// CHECK-NEXT:   call @use
// CHECK-NEXT:   memref.dealloc
// CHECK:      ^bb2:
// CHECK-NEXT:   memref.dealloc
func.func @each_way(%condition: i1) {
  %a = memref.alloc() : !buffer
  cf.cond_br %condition, ^used, ^unused
^used:
  call @use(%a) : (!buffer) -> ()
  return
^unused:
  return
}

// CHECK-LABEL: @consume
// CHECK: memref.dealloc
func.func @consume(%buffer: !buffer) {
  memref.dealloc %buffer : !buffer
  return
}

// CHECK-LABEL: @left_to_the_program
// CHECK: memref.dealloc
// CHECK: manual_deallocation
// CHECK: pointer_as
func.func @left_to_the_program(%list: memref<!buffer>) -> index {
  %freed = memref.alloc() : !buffer
  memref.dealloc %freed : !buffer
  %consumed = memref.alloc() : !buffer
  call @consume(%consumed) : (!buffer) -> ()
  %function = constant @consume : (!buffer) -> ()
  %consumed_indirectly = memref.alloc() : !buffer
  call_indirect %function(%consumed_indirectly) : (!buffer) -> ()
  %marked = memref.alloc() {bufferization.manual_deallocation} : !buffer
  %stored = memref.alloc() : !buffer
  memref.store %stored, %list[] : memref<!buffer>
  %pointed_at = memref.alloc() : !buffer
  %address = memref.extract_aligned_pointer_as_index %pointed_at : !buffer -> index
  return %address : index
}

// CHECK-LABEL: @realloc_freed_by_hand
// CHECK:      memref.copy
// CHECK-NEXT: memref.dealloc %alloc :
// CHECK:      memref.dealloc %1
func.func @realloc_freed_by_hand() {
  %small = memref.alloc() : !buffer
  %large = memref.realloc %small : !buffer to memref<8xf32>
  memref.dealloc %large : memref<8xf32>
  return
}

// CHECK-LABEL: @realloc
// CHECK:      memref.copy
// CHECK-NEXT: memref.dealloc %alloc :
// CHECK:      memref.dealloc %1
func.func @realloc() {
  %small = memref.alloc() : !buffer
  %large = memref.realloc %small : !buffer to memref<8xf32>
  return
}
