"""Writes a chain of functions in which @fN adds N to what the one below it returns."""

import sys

depth = int(sys.argv[1])
print("func.func private @f0() -> i32 { %0 = arith.constant 0 : i32 return %0 : i32 }")
for level in range(1, depth + 1):
    print(f"""func.func private @f{level}() -> i32 {{
  %below = call @f{level - 1}() : () -> i32
  %level = arith.constant {level} : i32
  %sum = arith.addi %below, %level : i32
  return %sum : i32
}}""")
print(f"""func.func private @forever() {{
  call @forever() : () -> ()
  return
}}
func.func @main() -> (i32, i32) {{
  %half = call @f{depth // 2}() : () -> i32
  %all = call @f{depth}() : () -> i32
  call @forever() : () -> ()
  return %all, %half : i32, i32
}}""")
