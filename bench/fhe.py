#!/usr/bin/env python3
"""Times cairn-fhe's encrypted evaluation beside its own plain diagonal method with no merging.

Each model is a folder with model.onnx and test_data_set_0/input_0.pb. Times are processor seconds;
evaluation includes loading the keys but not setting up SEAL. A row only counts when the decrypted
results are those of the simulation.
"""

import argparse
import re
import resource
import subprocess
from pathlib import Path

ROW = "{:20} {:9} {:>6} {:>6} {:>9} {:>15} {:>8} {:>8} {:>9}"
HEADINGS = "model method ring primes rotations multiplications compile evaluate error"


def call(*command: str | Path) -> tuple[str, str]:
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode:
        raise SystemExit(done.stderr)
    return done.stdout, done.stderr


def figure(pattern: str, log: str) -> str:
    found = re.search(pattern, log)
    if not found:
        raise SystemExit(f"expected '{pattern}' in:\n{log}")
    return found[1]


def child_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def relative_error(found: str, exact: str) -> float:
    pairs = [(float(a), float(b)) for a, b in zip(found.split(), exact.split(), strict=True)]
    return max(abs(a - b) for a, b in pairs) / max(abs(b) for _, b in pairs)


def measure(tool: Path, folder: Path, method: str, *flags: str) -> float:
    """Prints a row and returns the seconds of evaluation."""
    model = [str(folder / "model.onnx"), *flags]
    start = child_seconds()
    call(tool, "compile", *model, "-o", "/dev/null")
    compiling = child_seconds() - start
    run = [str(tool), "run", *model, "--input", str(folder / "test_data_set_0/input_0.pb")]
    results, log = call(*run)
    error = relative_error(results, call(*run, "--simulate")[0])
    if error > 1e-3:
        raise SystemExit(f"{folder.name}, {method}: the results are off by {error:.1e}")
    patterns = r"ring: (\d+)", r"(\d+) primes", r"rotations: (\d+)", r"multiplications: (\d+)"
    counts = [figure(pattern, log) for pattern in patterns]
    seconds = figure(r"evaluated: (\S+)", log)
    print(ROW.format(folder.name, method, *counts, f"{compiling:.2f}", seconds, f"{error:.1e}"))
    return float(seconds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("models", nargs="+", type=Path)
    parser.add_argument("--bin", type=Path, default=Path("build/bin"))
    parser.add_argument("--no-plain", action="store_true", help="leave out the slow method")
    args = parser.parse_args()
    tool = args.bin / "cairn-fhe"
    print(ROW.format(*HEADINGS.split()))
    for folder in args.models:
        seconds = measure(tool, folder, "default")
        if not args.no_plain:
            ratio = measure(tool, folder, "plain", "--plain") / seconds
            print(f"{folder.name:20} the default is {ratio:.1f} times as fast", flush=True)


if __name__ == "__main__":
    main()
