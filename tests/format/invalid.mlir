// RUN: format-opt %s --split-input-file --verify-diagnostics

// expected-error @+1 {{expected one of [red, sky blue], but found 'green'}}
f.enums green x

// -----
// expected-error @+1 {{the clause 'nowait' appears twice}}
f.clauses nowait level 1 nowait

// -----
%0 = f.source : i32
// expected-error @+1 {{expected 2 operands, but found 1}}
%1 = f.add %0 : i32

// -----
%0 = f.source : i32
// expected-error @+1 {{cannot derive the type of 'element'}}
%1 = f.pick %0 : i32

// -----
// expected-error @+1 {{cannot derive the type of 'result'}}
%0 = f.constant [1]

// -----
// expected-error @+1 {{expected the parameter 'name'}}
%0 = f.source : !f.record<packed = true>

// -----
// expected-error @+1 {{the parameter 'name' appears twice}}
%0 = f.source : !f.record<name = "a", name = "b">

// -----
// expected-error @+1 {{expected a value or an integer}}
f.slice [x] ()

// -----
// expected-error @+1 {{either all arguments of a function have names, or none has}}
f.function @f(%a: i32, i32)

// -----
// expected-error @+1 {{'sym_name' is part of a function's syntax}}
f.function @f() attributes {sym_name = "g"}

// -----
// expected-error @+1 {{expected ops in the body}}
f.function @f() {}
