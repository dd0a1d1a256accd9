"""functions.py COUNT: prints that many functions of 100 ops, of which a third fold away."""

import sys

for function in range(int(sys.argv[1])):
    print(f"func.func @f{function}(%v0: i32) -> i32 {{\n%zero = arith.constant 0 : i32")
    for i in range(97):
        other = "%v0" if i % 3 else "%zero"
        print(f"%v{i + 1} = arith.{'muli' if i % 3 else 'addi'} %v{i}, {other} : i32")
    print("return %v97 : i32\n}")
