// RUN: toy-opt %s --split-input-file --verify-diagnostics
// RUN: not toy-opt %s --split-input-file

// expected-error @below {{expected a width from 1 to 16777215, found 4294967304}}
toy.func private @wide(!toy.int<4294967304>)

// -----

// expected-error @below {{found 0}}
toy.func private @empty(!toy.int<0>)

// -----

toy.func @undefined_callee() {
  // expected-error @below {{refers to @nowhere, which is not defined}}
  toy.call @nowhere() : () -> ()
  toy.ret
}

// -----

toy.func @wrong_call(%a: !toy.int<8>) {
  // expected-error @below {{has 0 operands, but}}
  toy.call @wrong_call() : () -> ()
  toy.ret
}

// -----

toy.func @wrong_return(%a: !toy.int<8>) -> !toy.int<32> {
  // expected-error @below {{but @wrong_return needs}}
  toy.ret %a : !toy.int<8>
}

// -----

// expected-error @below {{needs a signless integer}}
%0 = toy.const 7 : index

// -----

// expected-error @below {{'toy.const' op}}
%0 = "toy.const"() <{value = 7 : i8}> : () -> !toy.int<32>

// -----

// expected-error @below {{needs at least one input}}
%0 = "toy.add"() : () -> !toy.int<32>
