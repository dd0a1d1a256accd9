// REQUIRES: valgrind
// RUN: cairn-opt %s --convert-bufferization-to-memref | cairn-run --emit=exe -o %t
// RUN: valgrind -q --leak-check=full --error-exitcode=1 %t | FileCheck %s --match-full-lines

!buffer = memref<4xi32>
!odd = memref<2xi32, strided<[2], offset: 1>>
memref.global @numbers : !buffer = dense<[1, 2, 3, 4]>

func.func @few() {
  %true = arith.constant true
  %false = arith.constant false
  %a = memref.alloc() : !buffer
  %b = memref.alloc() : !buffer
  %c = memref.alloc() : !buffer
  %kept:2 = bufferization.dealloc (%a, %a, %b, %c : !buffer, !buffer, !buffer, !buffer)
      if (%true, %true, %true, %false) retain (%b, %c : !buffer, !buffer)
  // CHECK: 1
  // CHECK-NEXT: 0
  vector.print %kept#0 : i1
  vector.print %kept#1 : i1
  bufferization.dealloc (%b : !buffer) if (%true)
  bufferization.dealloc (%c : !buffer) if (%true)
  return
}

func.func @many() {
  %true = arith.constant true
  %false = arith.constant false
  %a = memref.alloc() : !buffer
  %b = memref.alloc() : !buffer
  %c = memref.alloc() : !buffer
  %d = memref.alloc() : !buffer
  %kept = bufferization.dealloc (%a, %b, %a, %b, %a, %b, %a, %b, %c, %d :
      !buffer, !buffer, !buffer, !buffer, !buffer, !buffer, !buffer, !buffer, !buffer, !buffer)
      if (%false, %true, %true, %true, %true, %true, %true, %true, %true, %true)
      retain (%d : !buffer)
  // CHECK-NEXT: 1
  vector.print %kept : i1
  memref.dealloc %d : !buffer
  return
}

func.func @clones() {
  %c1 = arith.constant 1 : index
  %numbers = memref.get_global @numbers : !buffer
  %odd = memref.subview %numbers[1] [2] [2] : !buffer to !odd
  %strided = bufferization.clone %odd : !odd to !odd
  %four = memref.load %strided[%c1] : !odd
  // CHECK-NEXT: 4
  vector.print %four : i32
  %any = memref.cast %numbers : !buffer to memref<*xi32>
  %unranked = bufferization.clone %any : memref<*xi32> to memref<*xi32>
  %ranked = memref.cast %unranked : memref<*xi32> to !buffer
  %two = memref.load %ranked[%c1] : !buffer
  // CHECK-NEXT: 2
  vector.print %two : i32
  memref.dealloc %strided : !odd
  memref.dealloc %unranked : memref<*xi32>
  return
}

func.func @main() {
  call @few() : () -> ()
  call @many() : () -> ()
  call @clones() : () -> ()
  return
}
