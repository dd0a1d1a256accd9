// RUN: test-opt %s -allow-unregistered-dialect -split-input-file -verify-diagnostics --test-patterns | FileCheck %s

// CHECK-LABEL: module @named attributes {my.version = 2 : i64} {
// CHECK-NEXT:    %0 = "test.make"() : () -> i32
// CHECK-NEXT:    %1 = unrealized_conversion_cast %0 : i32 to i8
// CHECK-NEXT:    %2 = unrealized_conversion_cast %1 : i8 to i16
// CHECK-NEXT:    "test.use"(%0, %0, %2)
module @named attributes {my.version = 2} {
  %0 = "test.make"() : () -> i32
  %same = unrealized_conversion_cast %0 : i32 to i32
  %pair:2 = unrealized_conversion_cast %0 : i32 to i16, i16
  %back = unrealized_conversion_cast %pair#0, %pair#1 : i16, i16 to i32
  %byte = unrealized_conversion_cast %0 : i32 to i8
  %other = unrealized_conversion_cast %byte : i8 to i16
  "test.use"(%same, %back, %other) : (i32, i32, i16) -> ()
}

// -----

// expected-error @below {{dialect-prefixed names, found: 'version'}}
module attributes {version = 2} {}

// -----

// expected-error @below {{at least one result}}
"builtin.unrealized_conversion_cast"() : () -> ()
