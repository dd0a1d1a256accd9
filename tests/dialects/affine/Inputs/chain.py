"""Prints a loop with COUNT ops, each STEP applied to the one before, and a load from the last."""

import sys

count, step = int(sys.argv[1]), sys.argv[2]
print("func.func @chain(%v0: index, %m: memref<?xf32>) { affine.for %i = 0 to 4 {")
for i in range(count):
    print(f"%v{i + 1} = {step.format(f'%v{i}')}")
print(f"%item = affine.load %m[%v{count}] : memref<?xf32>")
print("affine.store %item, %m[%i] : memref<?xf32> } return }")
