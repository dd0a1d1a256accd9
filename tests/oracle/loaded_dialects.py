#!/usr/bin/env python3
"""Loads each of MLIR's installed dialect files, and measures how much of them works without C.

A file counts if llvm-tblgen accepts it. Fails if Cairn refuses one. For the shares, the ops of a
dialect are counted once, in the file that has most of them.
"""

import argparse
import re
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

SHARE = re.compile(r"^(\d+) of (\d+) (ops .*) \(\d+%\)$", re.MULTILINE)
DIALECT = re.compile(r"^Without C, in the dialect '(.*)':$", re.MULTILINE)


@dataclass
class Outcome:
    path: Path
    is_valid: bool = True
    error: str = ""
    dialect: str = ""
    ops: int = 0
    counts: dict[str, int] = field(default_factory=dict)


def run(*command: str | Path) -> subprocess.CompletedProcess[str]:
    return subprocess.run(command, input="", capture_output=True, text=True, check=False)


def examine(path: Path, include: Path, tools: Path) -> Outcome:
    search = (f"-I{include}", f"-I{path.parent}")
    loading = run(tools / "cairn-opt", *search, f"--load-dialect={path}")
    if loading.returncode:
        is_valid = not run("llvm-tblgen-22", "--null-backend", *search, path).returncode
        return Outcome(path, is_valid, loading.stderr or f"status {loading.returncode}")
    report = run(tools / "cairn-tblgen", *search, "--coverage", path).stdout
    outcome = Outcome(path, dialect="".join(DIALECT.findall(report)))
    for count, total, what in SHARE.findall(report):
        outcome.ops = int(total)
        outcome.counts[what] = int(count)
    return outcome


def print_shares(outcomes: list[Outcome], verbose: bool) -> None:
    fullest = {o.dialect: o for o in sorted(outcomes, key=lambda o: o.ops) if o.ops}
    ops = sum(outcome.ops for outcome in fullest.values())
    counts: Counter[str] = Counter()
    for dialect, outcome in sorted(fullest.items()):
        counts.update(outcome.counts)
        if verbose:
            print(f"{dialect:16}", *(f"{n:4}" for n in (outcome.ops, *outcome.counts.values())))
    print(f"{len(fullest)} dialects have {ops} ops")
    for what, count in counts.items():
        print(f"{count} {what} ({count / ops:.1%})")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bin", type=Path, default=Path("build/bin"), help="Cairn's tools")
    parser.add_argument("--include", type=Path, default=Path("/usr/lib/llvm-22/include"))
    parser.add_argument("--verbose", action="store_true", help="give the counts of each dialect")
    arguments = parser.parse_args()

    paths = sorted((arguments.include / "mlir" / "Dialect").rglob("*.td"))
    with ThreadPoolExecutor(2) as pool:
        examined = pool.map(lambda path: examine(path, arguments.include, arguments.bin), paths)
        outcomes = [outcome for outcome in examined if outcome.is_valid]
    refused = [outcome for outcome in outcomes if outcome.error]
    for outcome in refused:
        print(f"{outcome.path}: {outcome.error.splitlines()[0]}")
    print(f"{len(outcomes) - len(refused)} of {len(outcomes)} files load")
    print_shares(outcomes, arguments.verbose)
    return 1 if refused or not outcomes else 0


if __name__ == "__main__":
    sys.exit(main())
