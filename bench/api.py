#!/usr/bin/env python3
"""Times loops on Cairn's C API beside the same loops on MLIR's C++ API, in turn.

The programs are in bench/api, and each links its shared library. Times are the medians of processor
time on one thread. A row only counts when both sides arrive at the same IR or answer.
"""

import argparse
import statistics
import subprocess
import sys
from pathlib import Path

from run import Outcome

OPS_PER_FUNCTION = 99


def measure(program: Path, functions: int) -> dict[str, Outcome]:
    lines = subprocess.check_output([program, str(functions)], text=True).splitlines()
    return {
        name: Outcome(float(seconds), answer) for name, seconds, answer in map(str.split, lines)
    }


def report(options: argparse.Namespace, ops: int) -> bool:
    """Prints the table for a module of about `ops` ops and returns whether both sides agree."""
    programs = (options.bin / "api-with-cairn", options.bin / "api-with-mlir")
    functions = max(1, ops // OPS_PER_FUNCTION)
    rounds = [[measure(program, functions) for program in programs] for _ in range(options.runs)]
    print(f"\n{f'{ops:,} ops':16}{'cairn ms':>10}{'mlir ms':>10}{'speed-up':>10}")
    all_agree = True
    for name in rounds[0][0]:
        ours, theirs = (
            1e3 * statistics.median(loops[name].seconds for loops in side)
            for side in zip(*rounds, strict=True)
        )
        agrees = all(first[name].answer == second[name].answer for first, second in rounds)
        verdict = "" if agrees else "  RESULT DIFFERS"
        print(f"{name:16}{ours:10.3f}{theirs:10.3f}{theirs / ours:9.2f}x{verdict}", flush=True)
        all_agree &= agrees
    return all_agree


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("ops", nargs="*", type=int, default=[10_000, 500_000], help="sizes of the module")
    add("--bin", type=Path, default=Path("build/bin"), help="folder of the two programs")
    add("--runs", type=int, default=5)
    options = parser.parse_args()
    verdicts = [report(options, ops) for ops in options.ops]
    return int(not all(verdicts))


if __name__ == "__main__":
    sys.exit(main())
