#!/usr/bin/env python3
"""Checks that the cost of each pass grows no faster than its input, on the programs of shapes.py.

Each job runs at a size and at ten times that size. It falls short if it crashes, or if the larger
takes over 25 times the processor time of the smaller and is not quick anyway.
"""

import argparse
import math
import os
import re
import resource
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from shapes import SHAPES

WORST_RATIO = 25
QUICK_SECONDS = 0.25
CAP_SECONDS = 20
PRINT, TRANSLATE = "--mlir-print-debuginfo", "--mlir-to-llvmir"
VARIANTS = ["--canonicalize=region-simplify=aggressive", "--canonicalize=top-down=false"]


@dataclass(frozen=True)
class Outcome:
    status: int
    seconds: float


def run(command: list[str | Path], cap: int) -> Outcome:
    def limit() -> None:
        resource.setrlimit(resource.RLIMIT_CPU, (cap, cap))
        resource.setrlimit(resource.RLIMIT_AS, (8 << 30, 8 << 30))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))

    quiet = subprocess.DEVNULL
    child = subprocess.Popen(command, stdout=quiet, stderr=quiet, preexec_fn=limit)
    _, status, usage = os.wait4(child.pid, 0)
    return Outcome(os.waitstatus_to_exitcode(status), usage.ru_utime + usage.ru_stime)


def all_jobs(tools: Path) -> list[str]:
    listing = subprocess.check_output([tools / "cairn-opt", "--list-passes"], text=True)
    return [PRINT, *re.findall(r"^ *(--[\w-]+)", listing, re.MULTILINE), *VARIANTS, TRANSLATE]


def measure(job: str, source: Path, tools: Path, cap: int) -> Outcome:
    opt = tools / "cairn-opt"
    if job != TRANSLATE:
        return run([opt, job, source], cap)
    lowered = source.with_suffix(".llvm")
    if run([opt, "--lower-to-llvm", source, "-o", lowered], CAP_SECONDS).status:
        return Outcome(1, 0)
    return run([tools / "cairn-translate", job, lowered], cap)


def check(name: str, jobs: list[str], folder: Path, options: argparse.Namespace) -> int:
    """Prints the jobs that fall short on one shape, or else the slowest, and counts the former."""
    sources = [folder / f"{name}-{size}.mlir" for size in (options.size, options.size * 10)]
    for source, scale in zip(sources, (1, 10), strict=True):
        source.write_text(SHAPES[name](options.size * scale))
    short, rows = 0, []
    for job in jobs:
        small = measure(job, sources[0], options.bin, CAP_SECONDS)
        allowed = max(WORST_RATIO * small.seconds, QUICK_SECONDS)
        large = measure(job, sources[1], options.bin, min(math.ceil(allowed), CAP_SECONDS))
        row = f"{name:26}{job:44}{small.seconds:7.3f} s{large.seconds:7.3f} s"
        rows.append((large.seconds, row))
        # A pass may refuse a shape, but every shape must be valid.
        failed = not {small.status, large.status} <= ({0} if job == PRINT else {0, 1})
        if failed or large.seconds > allowed:
            print(f"{row}  SHORT, exit {small.status} and {large.status}", flush=True)
            short += 1
            if job == PRINT:
                break
    if not short:
        print(max(rows)[1], flush=True)
    return short


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("shapes", nargs="*", default=SHAPES, help=f"by default all: {', '.join(SHAPES)}")
    add("--bin", type=Path, default=Path("build/bin"), help="folder of Cairn's tools")
    add("--jobs", default="", metavar="REGEX", help="only the passes whose flag matches")
    add("--size", type=int, default=2000, help="the smaller size")
    add("--keep", type=Path, metavar="DIR", help="write the programs here")
    options = parser.parse_args()
    if unknown := set(options.shapes) - set(SHAPES):
        parser.error(f"no such shape: {', '.join(unknown)}")
    jobs = [job for job in all_jobs(options.bin) if re.search(options.jobs, job)]
    if not jobs:
        parser.error(f"no job matches {options.jobs}")
    with tempfile.TemporaryDirectory() as scratch:
        folder = options.keep or Path(scratch)
        folder.mkdir(parents=True, exist_ok=True)
        short = sum(check(name, jobs, folder, options) for name in options.shapes)
    print(f"{short} of {len(jobs) * len(options.shapes)} fall short")
    return int(bool(short))


if __name__ == "__main__":
    sys.exit(main())
