module {
  %0:3 = f.source : i32, index, tensor<2xf32>
  %1:5 = f.source : !f.box<i1>, !f.box<i1, 3 : i32>, !f.triple<-1>, !f.triple<1, f32, 4>, !f.triple<1, 4>
  %2:3 = f.source : !f.record<name = "a">, !f.record<name = "b", packed = true, box = <i8>>, !f.grid<2x?, [i1, f32]>
  %3 = f.source {tag = #f.tag<*unit> : i8} : !f.grid<[], []>
  f.spacing(a, <b>) -> []c ()
  f.enums red x
  f.enums "sky blue" "x|y" flags<a, b>
  f.enums red "none"
  f.attrs @a 1, 2 : i8 [1, 2]
  f.attrs @"b c" -1, "text" [] "note" attributes {extra, step = 2 : i64}
  f.groups on empty
  f.groups fast off %0#0 : i32[%0#1, %0#1]
  f.clauses
  f.clauses nowait if(%0#0) level 2
  %4:2 = f.call(%0#0, %0#1) : (i32, index) -> (i1, i8)
  f.lists (%0#0, %0#1), (), (%0#0) : (i32, index), (), (i32)
  %5 = f.add %0#0, %0#0 : i32
  %6 = f.pick %0#2 : tensor<2xf32>
  %7 = f.constant 1.000000e+00 : f32
  %8 = f.add %6, %7 {note} : f32
  %9 = f.box %1#0 [<*1 : i8>, <*"a">] : <i1> -> !f.box<i8>
  f.properties -5 flag [1, 2] as "x" <{other = 3 : i32}> {extra}
  f.slice [1, %0#1] (%0#0 : i32, 4)
  f.custom %5 : i32 (%5, %5) *unit
  f.custom %5 : i32 ()
  f.scope first {
  } then {
    f.yield {kept}
  }, {
  }
  f.function private @declared(i32 {f.a}, f32) -> (i1 {f.b})
  f.function @defined(%arg0: i32) -> (() -> ()) attributes {extra} {
    f.jump[^bb1, ^bb2] else ^bb2
  ^bb1:  // pred: ^bb0
    f.jump[] else ^bb2
  ^bb2:  // 3 preds: ^bb0, ^bb0, ^bb1
    f.yield
  }
}

