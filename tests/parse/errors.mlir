// RUN: cairn-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

// expected-error @+1 {{the value '%x' is used, but not defined}}
"t.a"(%x) : (i1) -> ()

// -----

// expected-error @+1 {{has 1 result, but 2 are named}}
%a:2 = "t.a"() : () -> i1

// -----

// expected-note @+1 {{it got that type here}}
%a = "t.a"() : () -> i1
// expected-error @+1 {{'%a' is used as 'i2', but has type 'i1'}}
"t.b"(%a) : (i2) -> ()

// -----

// expected-note @+1 {{first defined here}}
%a = "t.a"() : () -> i1
// expected-error @+1 {{the value '%a' is defined twice}}
%a = "t.a"() : () -> i1

// -----

%a = "t.a"() : () -> i1
// expected-error @+1 {{'%a' has no result #1}}
"t.b"(%a#1) : (i1) -> ()

// -----

// expected-error @+1 {{the block '^gone' is not defined}}
"t.a"() ({ "t.br"()[^gone] : () -> () }) : () -> ()

// -----

// expected-error @+1 {{the block '^b' is defined twice}}
"t.a"() ({ ^b: ^b: }) : () -> ()

// -----

// expected-error @+1 {{expected ':', but found '"t.b"'}}
"t.a"() // A missing token is blamed on the line before.

"t.b"() : () -> ()

// -----

// expected-error @+1 {{unknown op 'modul'; did you mean 'builtin.module'?}}
modul {}

// -----

// expected-error @+1 {{has no property 'sym_nam'; did you mean 'sym_name'?}}
"builtin.module"() <{sym_nam = "a"}> ({}) : () -> ()

// -----

// expected-error @+1 {{did you mean 'tensor'?}}
!t = tesnor<4xf32>

// -----

!shape = i1
// expected-error @+1 {{did you mean '!shape'?}}
!t = !shap

// -----

// expected-error @+1 {{the alias '#never' is not defined}}
"t.a"() : () -> () loc(#never)

// -----

// expected-error @+1 {{dimension of size 0}}
!t = vector<0xf32>

// -----

// expected-error @+1 {{has rank 2, but its layout is for rank 1}}
!t = memref<2x2xf32, strided<[1]>>

// -----

// expected-error @+1 {{more bits than the limit}}
!t = i16777216

// -----

// expected-error @+1 {{has no matching ')'}}
!t = !t.x<(>

// -----

// expected-error @+1 {{256 is out of range for i8}}
#a = 256 : i8

// -----

// expected-error @+1 {{128 is out of range for si8}}
#a = 128 : si8

// -----

// expected-error @+1 {{needs a decimal point}}
#a = 1 : f32

// -----

// expected-error @+1 {{already has an entry 'x'}}
#a = {x, x}

// -----

// expected-error @+1 {{to close the string}}
#a = "open

// -----

// expected-error @+1 {{differ in their sizes or depths}}
#a = dense<[[1], [2, 3]]> : tensor<2x1xi8>

// -----

// expected-error @+1 {{differ in their sizes or depths}}
#a = dense<[1, [2]]> : tensor<2x1xi8>

// -----

// expected-error @+1 {{has shape 2, but its type is 'tensor<3xi8>'}}
#a = dense<[1, 2]> : tensor<3xi8>

// -----

// expected-error @+1 {{pairs of hexadecimal digits}}
#a = dense<"0x0g"> : tensor<1xi8>

// -----

// expected-error @+1 {{does not fit in 63 bits}}
#a = dense<7> : tensor<4294967296x4294967296xi8>

// -----

// expected-error @+1 {{both factors depend on a dimension}}
#a = affine_map<(i, j) -> (i * j)>

// -----

// expected-error @+1 {{this id was used before}}
#a = [distinct[0]<1>, distinct[0]<2>]
