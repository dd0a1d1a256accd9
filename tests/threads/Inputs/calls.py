"""Prints layers of functions, each of which calls two of the layer below: WIDTH DEPTH."""

import sys

width, depth = map(int, sys.argv[1:])
for layer in range(depth):
    for i in range(width):
        visibility = "" if layer == depth - 1 else "private"
        print(f"func.func {visibility} @f{layer}_{i}(%x: i32) -> i32 {{")
        if layer:
            print(f"%a = call @f{layer - 1}_{i}(%x) : (i32) -> i32")
            print(f"%b = call @f{layer - 1}_{i // 2}(%a) : (i32) -> i32")
        else:
            print("%b = arith.muli %x, %x : i32")
        print("return %b : i32\n}")
