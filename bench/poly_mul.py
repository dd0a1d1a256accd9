#!/usr/bin/env python3
"""Times poly.mul beside a double loop with a remainder per term, both through LLVM at -O3.

The program reports its own time, which leaves out compiling, and both must give the same product.
"""

import argparse
import subprocess
from pathlib import Path

PRODUCTS = 10

POLY = """
  %p = poly.from_tensor %a : !t -> !poly.poly<SIZE>
  %q = poly.from_tensor %b : !t -> !poly.poly<SIZE>
  %r = poly.mul %p, %q : !poly.poly<SIZE>
  %product = poly.to_tensor %r : !poly.poly<SIZE> -> !t
"""

DOUBLE_LOOP = """
  %0 = arith.constant 0 : index
  %1 = arith.constant 1 : index
  %size = arith.constant SIZE : index
  %zeros = arith.constant dense<0> : !t
  %product = scf.for %i = %0 to %size step %1 iter_args(%outer = %zeros) -> !t {
    %row = scf.for %j = %0 to %size step %1 iter_args(%inner = %outer) -> !t {
      %degree = arith.addi %i, %j : index
      %k = arith.remui %degree, %size : index
      %x = tensor.extract %a[%i] : !t
      %y = tensor.extract %b[%j] : !t
      %term = arith.muli %x, %y : i32
      %old = tensor.extract %inner[%k] : !t
      %new = arith.addi %old, %term : i32
      %next = tensor.insert %new into %inner[%k] : !t
      scf.yield %next : !t
    }
    scf.yield %row : !t
  }
"""

PROGRAM = """
!t = tensor<SIZExi32>
func.func private @rtclock() -> f64
func.func @multiply(%a: !t, %b: !t) -> !t {
  BODY
  return %product : !t
}
func.func @main() {
  %0 = arith.constant 0 : index
  %1 = arith.constant 1 : index
  %count = arith.constant PRODUCTS : index
  %factor = arith.constant dense<FACTOR> : !t
  %start = call @rtclock() : () -> f64
  %power = scf.for %i = %0 to %count step %1 iter_args(%a = %factor) -> !t {
    %next = func.call @multiply(%a, %factor) : (!t, !t) -> !t
    scf.yield %next : !t
  }
  %end = call @rtclock() : () -> f64
  %seconds = arith.subf %end, %start : f64
  %coefficient = tensor.extract %power[%1] : !t
  vector.print %seconds : f64
  vector.print %coefficient : i32
  return
}
"""


def measure(tools: Path, body: str, size: int) -> tuple[float, str]:
    """The fewest microseconds for one product, and a coefficient of the last."""
    # An odd sum keeps the powers from falling to zero modulo 2^32.
    factor = [i * i % 251 for i in range(size)]
    factor[0] += 1 - sum(factor) % 2
    text = PROGRAM.replace("BODY", body)
    for name, value in {"SIZE": size, "PRODUCTS": PRODUCTS, "FACTOR": factor}.items():
        text = text.replace(name, str(value))
    lowered = subprocess.check_output([tools / "poly-opt", "--poly-to-llvm"], input=text, text=True)
    runs = [
        subprocess.check_output([tools / "cairn-run", "-O3"], input=lowered, text=True).split()
        for _ in range(15)
    ]
    return min(float(run[0]) for run in runs) / PRODUCTS * 1e6, runs[0][1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bin", type=Path, default=Path("build/bin"), help="the tools' folder")
    tools = parser.parse_args().bin
    for size in (1000, 1024):
        ours, answer = measure(tools, POLY, size)
        theirs, expected = measure(tools, DOUBLE_LOOP, size)
        if answer != expected:
            raise SystemExit(f"N = {size}: expected the coefficient {expected}, found {answer}")
        print(
            f"N = {size}: {ours:.0f} us against {theirs:.0f} us, {theirs / ours:.1f} times faster"
        )


if __name__ == "__main__":
    main()
