#!/usr/bin/env python3
"""Times `toyc -emit=jit` on programs of three sizes, each ten times the one before."""

import argparse
import math
import resource
import subprocess
from collections.abc import Callable
from pathlib import Path

SMALL = "var v0<2, 2> = [1, 2, 3, 4];"


def side_by_side(count: int) -> str:
    """main calls each function on the result of the one before."""
    functions = (f"def f{i}(x) {{ return transpose(x) + x - x; }}" for i in range(count))
    calls = (f"var v{i + 1} = f{i}(v{i});" for i in range(count))
    return "\n".join([*functions, "def main() {", SMALL, *calls, f"print(v{count}); }}"])


def nested(count: int) -> str:
    """Each function calls the next."""
    functions = (f"def f{i}(x) {{ return f{i + 1}(transpose(x) + x - x); }}" for i in range(count))
    last = f"def f{count}(x) {{ return x; }}"
    return "\n".join([*functions, last, f"def main() {{ {SMALL} print(f0(v0)); }}"])


def literal(count: int) -> str:
    """A square literal of about that many elements."""
    side = round(math.sqrt(count))
    rows = (str([(row * column) % 97 for column in range(side)]) for row in range(side))
    return f"def main() {{ var a = [{', '.join(rows)}]; print(a * transpose(a)); }}"


PROGRAMS: list[tuple[str, Callable[[int], str], int]] = [
    ("functions side by side", side_by_side, 2000),
    ("nested functions", nested, 2000),
    ("elements of a literal", literal, 1000 * 1000),
]


def processor_time() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def measure(command: list[str], program: str) -> float:
    start = processor_time()
    subprocess.run(command, input=program, text=True, stdout=subprocess.DEVNULL, check=True)
    return processor_time() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bin", type=Path, default=Path("build/bin"), help="the tools' folder")
    parser.add_argument("--opt", action="store_true", help="pass -opt to toyc")
    options = parser.parse_args()
    command = [str(options.bin / "toyc"), "-emit=jit", *(["-opt"] if options.opt else [])]
    for name, write, usual in PROGRAMS:
        before = 0.0
        for count in (usual // 10, usual, usual * 10):
            seconds = measure(command, write(count))
            growth = f"{seconds / before:6.1f} times as long" if before else ""
            print(f"{count:>10,} {name:<24}{seconds:8.2f} s{growth}", flush=True)
            before = seconds


if __name__ == "__main__":
    main()
