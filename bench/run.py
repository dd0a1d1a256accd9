#!/usr/bin/env python3
"""Times cairn-run beside `mlir-opt-22 | mlir-runner-22`, in turn.

`start` rows time whole processes. `code` rows take the time that the program itself reports, which
leaves out compiling. A row only counts when both sides print the same.
"""

import argparse
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

BENCH = Path(__file__).resolve().parent
PEER_LOWERING = (
    "--expand-strided-metadata --lower-affine --convert-scf-to-cf "
    "--convert-vector-to-llvm --convert-to-llvm --reconcile-unrealized-casts"
)
# Only programs on tensors pay for these.
PEER_BUFFERIZING = (
    "--convert-elementwise-to-linalg --one-shot-bufferize=bufferize-function-boundaries "
    "--convert-linalg-to-loops"
)
PEER_RUNTIME = "--shared-libs=/usr/lib/llvm-22/lib/libmlir_c_runner_utils.so"


@dataclass(frozen=True)
class Outcome:
    seconds: float
    answer: str


@dataclass(frozen=True)
class Row:
    name: str
    ours: Callable[[], Outcome]
    theirs: Callable[[], Outcome]
    runs: int


def pipe(*commands: list[str]) -> Outcome:
    """Runs the commands at once, each reading what the one before it writes."""
    start = time.perf_counter()
    processes: list[subprocess.Popen[str]] = []
    for command in commands:
        source = processes[-1].stdout if processes else subprocess.DEVNULL
        processes.append(subprocess.Popen(command, stdin=source, stdout=subprocess.PIPE, text=True))
    output = processes[-1].communicate()[0]
    for process in processes:
        if process.wait():
            raise subprocess.CalledProcessError(process.returncode, process.args)
    return Outcome(time.perf_counter() - start, output)


def self_timed(*commands: list[str]) -> Outcome:
    """A kernel prints its seconds on the first line."""
    seconds, answer = pipe(*commands).answer.split("\n", 1)
    return Outcome(float(seconds), answer)


def peer_run(source: Path, *flags: str) -> list[list[str]]:
    passes = f"{PEER_BUFFERIZING if 'tensor<' in source.read_text() else ''} {PEER_LOWERING}"
    return [["mlir-opt-22", *passes.split(), str(source)], ["mlir-runner-22", *flags]]


def all_rows(options: argparse.Namespace) -> Iterator[Row]:
    tool, small = str(options.bin / "cairn-run"), BENCH.parent / "examples/first.mlir"
    for level in ("-O0", "-O3"):
        yield Row(
            f"start{level}",
            partial(pipe, [tool, level, str(small)]),
            partial(pipe, *peer_run(small, level, "--entry-point-result=i32")),
            25,
        )
    for kernel in sorted((BENCH / "kernels").glob("*.mlir")):
        for level in ("-O0", "-O1", "-O2", "-O3"):
            peer = peer_run(kernel, level, "--entry-point-result=void", PEER_RUNTIME)
            yield Row(
                f"code-{kernel.stem}{level}",
                partial(self_timed, [tool, level, str(kernel)]),
                partial(self_timed, *peer),
                options.runs,
            )


def report(row: Row) -> bool:
    """Prints the row and returns whether both sides agree."""
    rounds = [(row.ours(), row.theirs()) for _ in range(row.runs)]
    ours, theirs = (
        statistics.median(outcome.seconds for outcome in side) for side in zip(*rounds, strict=True)
    )
    agrees = all(first.answer == second.answer for first, second in rounds)
    verdict = "" if agrees else "  OUTPUT DIFFERS"
    print(f"{row.name:24}{ours:9.4f}{theirs:9.4f}{theirs / ours:8.2f}x{verdict}", flush=True)
    return agrees


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    add = parser.add_argument
    add("rows", nargs="*", default=[""], help="prefixes of rows: start, code")
    add("--bin", type=Path, default=Path("build/bin"), help="folder of Cairn's tools")
    add("--runs", type=int, default=5)
    options = parser.parse_args()
    if not (options.bin / "cairn-run").exists():
        parser.error(f"{options.bin / 'cairn-run'} is not built")
    return options


def main() -> int:
    options = read_options()
    rows = [row for row in all_rows(options) if row.name.startswith(tuple(options.rows))]
    if not rows:
        sys.exit("no row to run")
    print(f"{'':24}{'cairn s':>9}{'mlir s':>9}{'speed-up':>9}")
    verdicts = [report(row) for row in rows]
    return int(not all(verdicts))


if __name__ == "__main__":
    sys.exit(main())
