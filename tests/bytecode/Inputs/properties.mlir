// What needs version 5 or later.

"x.op"() <{a = 1, b = "two"}> : () -> ()
"x.op"() <[1, 2]> : () -> ()

func.func @native(%i: index, %n: i32, %p: !llvm.ptr) {
  %0 = affine.linearize_index disjoint [%i, %i] by (2, 3) : index
  %1 = llvm.add %n, %n overflow<nsw, nuw> : i32
  %2 = llvm.getelementptr inbounds %p[%n] : (!llvm.ptr, i32) -> !llvm.ptr, f32
  return
}

llvm.func @loop() {
  llvm.br ^loop
^loop:
  llvm.br ^loop {loop_annotation = #llvm.loop_annotation<
      unroll = <count = 2 : i32>, mustProgress = true,
      parallelAccesses = #llvm.access_group<id = distinct[0]<>>>}
}
