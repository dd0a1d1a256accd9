// RUN: cairn-translate --mlir-to-llvmir %s --split-input-file --verify-diagnostics -o /dev/null

// expected-error@+1 {{lower it to the llvm dialect first}}
func.func private @high()

// -----

llvm.func @mixed(%a: i32) {
  // expected-error@+1 {{lower it to the llvm dialect first}}
  %0 = arith.addi %a, %a : i32
  llvm.return
}

// -----

llvm.func @foreign_branch(%a: i32) {
  // expected-error@+1 {{lower it to the llvm dialect first}}
  cf.br ^next(%a : i32)
^next(%b: i32):
  llvm.return
}

// -----

// expected-error@+1 {{has no form in LLVM IR at this place}}
%0 = llvm.mlir.zero : i32

// -----

// expected-error@+1 {{uses the type 'i0', which LLVM does not have}}
llvm.func @empty(i0)

// -----

// expected-error@+1 {{empty or holds a NUL}}
llvm.func @"a\00b"()

// -----

// expected-error@+1 {{cannot make a '!llvm.array<3 x i8>'}}
llvm.mlir.global @short(dense<[1, 2]> : tensor<2xi8>) : !llvm.array<3 x i8>

// -----

// expected-error@+1 {{the resource 'lost', whose contents are not in the file}}
llvm.mlir.global @weights(dense_resource<lost> : tensor<2xi8>) : !llvm.array<2 x i8>

// -----

// expected-error@+1 {{has a splat of more than}}
llvm.mlir.global @huge(dense<1> : tensor<1000000000000xi8>) : !llvm.array<1000000000000 x i8>

// -----

llvm.mlir.global @huge() : !llvm.array<1000000000000 x i8> {
  %0 = llvm.mlir.zero : !llvm.array<1000000000000 x i8>
  %1 = llvm.mlir.constant(1 : i8) : i8
  // expected-error@+1 {{makes a constant of more than}}
  %2 = llvm.insertvalue %1, %0[0] : !llvm.array<1000000000000 x i8>
  llvm.return %2 : !llvm.array<1000000000000 x i8>
}

// -----

llvm.mlir.global @square() : i64 {
  %0 = llvm.mlir.addressof @square : !llvm.ptr
  %1 = llvm.ptrtoint %0 : !llvm.ptr to i64
  // expected-error@+1 {{LLVM has no such constant}}
  %2 = llvm.mul %1, %1 : i64
  llvm.return %2 : i64
}

// -----

llvm.func @widens(%a: i8) {
  // expected-error@+1 {{cannot cast 'i8' to 'i32'}}
  %0 = llvm.trunc %a : i8 to i32
  llvm.return
}

// -----

// expected-error@+1 {{cannot pass LLVM's attribute 'cold' through with the value 'very'}}
llvm.func @valued() attributes {passthrough = [["cold", "very"]]}
