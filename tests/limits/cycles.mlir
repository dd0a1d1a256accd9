// In a graph region and in unreachable code, following definitions may lead in a circle.
// RUN: cairn-opt %s --canonicalize --affine-scalrep | FileCheck %s

// CHECK: bufferization.clone
%a = memref.subview %b[1] [%n] [1] : memref<?xf32, strided<[1], offset: ?>> to memref<?xf32, strided<[1], offset: ?>>
%b = memref.reinterpret_cast %a to offset: [%n], sizes: [%n], strides: [1] : memref<?xf32, strided<[1], offset: ?>> to memref<?xf32, strided<[1], offset: ?>>
%c = bufferization.clone %a : memref<?xf32, strided<[1], offset: ?>> to memref<?xf32, strided<[1], offset: ?>>
%n = memref.load %index[] : memref<index>
%index = memref.alloc() : memref<index>
memref.copy %c, %b : memref<?xf32, strided<[1], offset: ?>> to memref<?xf32, strided<[1], offset: ?>>
