// RUN: cairn-opt --allow-unregistered-dialect --symbol-dce %s | FileCheck %s --implicit-check-not=dead
// RUN: cairn-opt --allow-unregistered-dialect --symbol-privatize=exclude=main,library %s | FileCheck %s --check-prefix=PRIVATE

// CHECK: func.func @main
// PRIVATE: func.func @main
func.func @main() attributes {uses = [{deep = @library::@reached}]} {
  "other.region"() ({
    "other.use"() {symbol = @behind_unknown_op} : () -> ()
  }) : () -> ()
  return
}

// CHECK: func.func @exported
// PRIVATE: func.func private @exported
func.func @exported() { return }

// CHECK: func.func private @behind_unknown_op
func.func private @behind_unknown_op()

func.func private @dead_even() {
  call @dead_odd() : () -> ()
  return
}
func.func private @dead_odd() {
  call @dead_even() : () -> ()
  return
}

// CHECK: module @library
// CHECK: func.func nested @reached
// CHECK: func.func private @helper
// PRIVATE: module @library {
// PRIVATE-NEXT: func.func nested @reached
module @library {
  func.func nested @reached() {
    call @helper() : () -> ()
    return
  }
  func.func private @helper()
  func.func nested @dead_nested()
}

module @dead_library attributes {sym_visibility = "private"} {
  func.func @dead_public() { return }
}
