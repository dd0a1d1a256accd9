#!/usr/bin/env python3
"""Times cairn-translate and cairn-run beside MLIR 22's tools, in turn.

`translate` and `start` rows time whole processes. `code` rows take the time that the program itself
reports, which leaves out compiling. A row only counts when both sides agree: LLVM must accept the
translation, and a program must print the same.
"""

import argparse
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import programs

BENCH = Path(__file__).resolve().parent
PEER_LOWERING = (
    "mlir-opt-22 --expand-strided-metadata --lower-affine --convert-scf-to-cf "
    "--convert-vector-to-llvm --convert-to-llvm --reconcile-unrealized-casts"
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


def translate(tool: str, source: Path) -> Outcome:
    """The answer is the number of functions defined, once LLVM has accepted the text."""
    output = source.with_suffix(".ll")
    seconds = pipe([tool, "--mlir-to-llvmir", str(source), "-o", str(output)]).seconds
    pipe(["llvm-as-22", str(output), "-o", "/dev/null"])
    return Outcome(seconds, str(output.read_text().count("\ndefine ")))


def peer_run(source: Path, *flags: str) -> list[list[str]]:
    return [[*PEER_LOWERING.split(), str(source)], ["mlir-runner-22", *flags]]


def translate_rows(options: argparse.Namespace, folder: Path) -> Iterator[Row]:
    for name, count, runs in (("small", 1, 25), ("large", int(1000 * options.scale), options.runs)):
        if not f"translate-{name}".startswith(tuple(options.rows)):
            continue
        source = folder / f"{name}.mlir"
        text = programs.functions(options.seed, count).encode()
        source.write_bytes(subprocess.check_output(PEER_LOWERING.split(), input=text))
        yield Row(
            f"translate-{name}",
            partial(translate, str(options.bin / "cairn-translate"), source),
            partial(translate, "mlir-translate-22", source),
            runs,
        )


def run_rows(options: argparse.Namespace) -> Iterator[Row]:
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
    add("rows", nargs="*", default=[""], help="prefixes of rows: translate, start, code")
    add("--bin", type=Path, default=Path("build/bin"), help="folder of Cairn's tools")
    add("--seed", type=int, default=1)
    add("--scale", type=float, default=1, help="size of the large translation, as a multiple")
    add("--runs", type=int, default=5)
    options = parser.parse_args()
    if not (options.bin / "cairn-run").exists():
        parser.error(f"{options.bin / 'cairn-run'} is not built")
    return options


def main() -> int:
    options = read_options()
    with tempfile.TemporaryDirectory() as folder:
        rows = [*translate_rows(options, Path(folder)), *run_rows(options)]
        rows = [row for row in rows if row.name.startswith(tuple(options.rows))]
        if not rows:
            sys.exit("no row to run")
        print(f"{'':24}{'cairn s':>9}{'mlir s':>9}{'speed-up':>9}")
        verdicts = [report(row) for row in rows]
    return int(not all(verdicts))


if __name__ == "__main__":
    sys.exit(main())
