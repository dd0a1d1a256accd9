// Other ways to write the same thing.
// RUN: format-opt %s | FileCheck %s

// CHECK: !f.record<name = "a", packed = true>, !f.triple<1>, !f.box<i1>, i32
%r, %t, %b, %i = f.source : !f.record<packed = true, name = "a">, !f.triple<1, 3>, !f.box<i1>, i32
// CHECK: f.enums red x{{$}}
f.enums "red" "x" flags #f.flags<none>
// CHECK: f.clauses nowait if({{.*}}) level 2
f.clauses level 2 if(%i) nowait
// CHECK: f.box {{.*}} [<*1 : i64>] : <i1> -> !f.box<i8>
%o = f.box %b [#f.tag<*1>] : !f.box<i1> -> !f.box<i8>
