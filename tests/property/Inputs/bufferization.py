"""Checks that random tensor programs print what their values say, and free all their memory."""

import argparse
import sys
from pathlib import Path

import tensors
from deallocation import VALGRIND
from pipelines import ToolError, tool

PROGRAMS_PER_ROUND = 10
BOUNDARIES = "--one-shot-bufferize=bufferize-function-boundaries"
PASSES = [
    [BOUNDARIES],
    [f"{BOUNDARIES} function-boundary-type-conversion=identity-layout-map"],
    ["--cse", "--canonicalize", BOUNDARIES],
    ["--eliminate-empty-tensors", BOUNDARIES],
    ["--symbol-privatize=exclude=main", BOUNDARIES, "--drop-equivalent-buffer-results"],
    [f"{BOUNDARIES} function-boundary-type-conversion=fully-dynamic-layout-map"],
    ["--one-shot-bufferize"],
    [f"{BOUNDARIES} copy-before-write"],
]


def run_after(passes, ir, keep):
    """Bufferization alone frees nothing, which a sanitized cairn-run would report."""
    return tool(
        ["env", "LSAN_OPTIONS=detect_leaks=0", "cairn-run"], tool(["cairn-opt", *passes], ir)
    )


def run_checked(passes, ir, keep):
    tool(["cairn-run", "--emit=exe", "-o", keep / "program"], ir)
    return tool([*VALGRIND, "--error-exitcode=1", keep / "program"], "")


def fault(run, passes, seeds, keep):
    ir, expected = tensors.module(seeds)
    assert expected.count("\n") >= 3 * len(seeds)
    try:
        return None if run(passes, ir, keep) == expected else "the output differs"
    except ToolError as error:
        return str(error)


def check(run, passes, seeds, keep):
    """Keeps the first program that shows a fault alone, or else all of them."""
    if not fault(run, passes, seeds, keep):
        return True
    group = next(([seed] for seed in seeds if fault(run, passes, [seed], keep)), seeds)
    path = keep / f"program-{group[0]}.mlir"
    path.write_text(tensors.module(group)[0])
    print(f"{path} {passes}: {fault(run, passes, group, keep)}", flush=True)
    return False


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first", type=int, default=0, help="the seed of the first round")
    parser.add_argument("--rounds", type=int, default=100)
    parser.add_argument("--leaks", action="store_true", help="compile, and run under valgrind")
    parser.add_argument("--keep", type=Path, required=True, help="a folder for failing programs")
    options = parser.parse_args()
    options.keep.mkdir(parents=True, exist_ok=True)
    failed = 0
    for number in range(options.first, options.first + options.rounds):
        seeds = range(number * PROGRAMS_PER_ROUND, (number + 1) * PROGRAMS_PER_ROUND)
        run, passes = (
            (run_checked, []) if options.leaks else (run_after, PASSES[number % len(PASSES)])
        )
        failed += not check(run, passes, seeds, options.keep)
    print(f"{failed} of {options.rounds} rounds failed")
    return failed > 0


if __name__ == "__main__":
    sys.exit(main())
