#!/usr/bin/env python3
"""Counts the ops that `cairn-run --interpret` runs in a second, and checks what it prints.

Each kernel repeats a body whose scalar ops are counted here; loops and terminators count for
nothing. The time is the processor's, for the whole process.
"""

import argparse
import resource
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

FLOOR = 20e6
LOOP = """
func.func private @mix(%a: i64, %b: i64) -> i64 {{
  %sum = arith.addi %a, %b : i64
  %mixed = arith.xori %sum, %a : i64
  return %mixed : i64
}}
func.func @main() -> {type} {{
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c63 = arith.constant 63 : index
  %count = arith.constant {count} : index
  %k = arith.constant {constant} : {type}
  %memory = memref.alloca() : memref<64x64x{type}>
  linalg.fill ins(%k : {type}) outs(%memory : memref<64x64x{type}>)
  %last = scf.for %i = %c0 to %count step %c1 iter_args(%x = %k) -> {type} {{
    {body}
    scf.yield %next : {type}
  }}
  return %last : {type}
}}
"""


@dataclass(frozen=True)
class Kernel:
    name: str
    type: str
    constant: str
    ops: int
    body: str


KERNELS = [
    Kernel(
        "integers",
        "i64",
        "13",
        7,
        """%n = arith.index_cast %i : index to i64
        %a = arith.muli %x, %k : i64
        %b = arith.addi %a, %n : i64
        %c = arith.shrui %b, %k : i64
        %d = arith.xori %b, %c : i64
        %less = arith.cmpi slt, %d, %x : i64
        %next = arith.select %less, %d, %b : i64""",
    ),
    Kernel(
        "floats",
        "f32",
        "0.75",
        5,
        """%a = arith.mulf %x, %x : f32
        %b = arith.addf %a, %k : f32
        %c = math.sqrt %b : f32
        %d = arith.divf %x, %c : f32
        %next = arith.subf %k, %d : f32""",
    ),
    Kernel(
        "memory",
        "i32",
        "3",
        6,
        """%column = arith.andi %i, %c63 : index
        %row = arith.remui %i, %c63 : index
        %a = memref.load %memory[%row, %column] : memref<64x64xi32>
        %b = arith.muli %a, %k : i32
        %next = arith.addi %b, %x : i32
        memref.store %next, %memory[%column, %row] : memref<64x64xi32>""",
    ),
    Kernel(
        "calls",
        "i64",
        "5",
        5,
        """%odd = arith.index_cast %i : index to i1
        %next = scf.if %odd -> i64 {
          %a = func.call @mix(%x, %k) : (i64, i64) -> i64
          scf.yield %a : i64
        } else {
          %b = func.call @mix(%k, %x) : (i64, i64) -> i64
          scf.yield %b : i64
        }""",
    ),
]


def run(command: list[str], program: str) -> tuple[float, str]:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    output = subprocess.run(command, input=program, capture_output=True, text=True, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, output.stdout


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bin", type=Path, default=Path("build/bin"), help="folder of the tools")
    parser.add_argument("--iterations", type=int, default=5_000_000)
    parser.add_argument("--runs", type=int, default=3, help="the fastest counts")
    options = parser.parse_args()
    tool, passed = str(options.bin / "cairn-run"), True
    for kernel in KERNELS:
        program = LOOP.format(count=options.iterations, **vars(kernel))
        seconds, answer = min(run([tool, "--interpret"], program) for _ in range(options.runs))
        rate = kernel.ops * options.iterations / seconds
        agrees = answer == run([tool], program)[1]
        verdict = "" if agrees else "  OUTPUT DIFFERS"
        print(f"{kernel.name:12}{rate / 1e6:7.1f} million ops a second{verdict}", flush=True)
        passed &= agrees and rate >= FLOOR
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
