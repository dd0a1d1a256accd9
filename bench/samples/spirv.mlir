func.func @sample(%a: i32, %b: i32, %x: f32) -> f32 {
  %0 = spirv.IAdd %a, %b : i32
  %1 = spirv.IMul %0, %a : i32
  %2 = spirv.BitwiseXor %1, %b : i32
  %3 = spirv.SLessThan %2, %0 : i32
  %4 = spirv.Select %3, %1, %2 : i1, i32
  %5 = spirv.ShiftLeftLogical %4, %b : i32, i32
  %6 = spirv.FMul %x, %x : f32
  %7 = spirv.FAdd %6, %x : f32
  return %7 : f32
}
