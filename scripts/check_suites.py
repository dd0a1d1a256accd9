#!/usr/bin/env python3
"""Runs public test programs through `cairn-run --interpret` and `cairn-opt --check-passes`.

The cases are compressed lines of JSON, each with a name, a command, an input and what is expected.
"""

import argparse
import json
import lzma
import math
import re
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

PASS_SUITES = ["canonicalize-core", "canonicalize-structured", "cse", "sccp", "inline"]
TALLY = re.compile(r"(\d+) (checked|with stand-ins|unchanged|not checked)")
REASON = re.compile(r"^  +(\d+) (.*?)(?: \(.*\))?$", re.MULTILINE)


@dataclass
class Case:
    name: str
    command: list[str]
    compare: str
    input: str
    expect: str


def run_suite(
    options: argparse.Namespace, suite: str, *flags: str
) -> Iterator[tuple[Case, subprocess.CompletedProcess[str]]]:
    def run(case: Case) -> subprocess.CompletedProcess[str]:
        command = [options.bin / case.command[0], *case.command[1:], *flags]
        return subprocess.run(
            command, input=case.input, capture_output=True, text=True, errors="replace", check=False
        )

    with lzma.open(options.cases / f"{suite}.jsonl.xz", "rt") as lines:
        cases = [Case(**json.loads(line)) for line in lines]
    with ThreadPoolExecutor(options.jobs) as pool:
        yield from zip(cases, pool.map(run, cases), strict=True)


def is_near(output: str, expected: str) -> bool:
    """Whether two lists of numbers differ only in rounding, and in how they are not finite."""
    try:
        pairs = list(zip(map(float, output.split()), map(float, expected.split()), strict=True))
    except ValueError:
        return False
    return all(
        math.isclose(a, b, rel_tol=1e-5, abs_tol=1e-6) or not (math.isfinite(a) or math.isfinite(b))
        for a, b in pairs
    )


def check_interpreter(options: argparse.Namespace) -> bool:
    """Whether nine in ten of the programs in its dialects run to the end, and none goes wrong."""
    counts: Counter[str] = Counter()
    for case, run in run_suite(options, "run", "--interpret", "--max-steps=200000000"):
        output = re.sub(r"base@ = 0x[0-9a-f]+", "base@ = 0x", run.stdout)
        if run.returncode == 0 and output == case.expect:
            verdict = "right"
        elif run.returncode == 0 and "complex." in case.input and is_near(output, case.expect):
            verdict = "with other digits from complex functions"
        elif run.returncode != 1 or not case.expect.startswith(output):
            verdict = "wrong"
        elif "past the budget" in run.stderr:
            verdict = "over budget"
        else:
            verdict = "of other dialects" if "error: 'llvm." in run.stderr else "stopped"
        counts[verdict] += 1
        if verdict == "wrong" or (verdict != "right" and options.verbose):
            print(f"  {verdict}: {case.name}: {run.stderr.partition(chr(10))[0]}")
    print("run --interpret:", ", ".join(f"{count} {what}" for what, count in counts.items()))
    return not counts["wrong"] and counts["right"] >= max(1, 9 * counts["stopped"])


def check_passes(options: argparse.Namespace, suite: str) -> bool:
    """Whether some functions are checked and there is no alarm."""
    counts: Counter[str] = Counter()
    reasons: Counter[str] = Counter()
    for case, run in run_suite(options, suite, "--check-passes", "--check-reproducer=/dev/null"):
        if run.returncode not in (0, 1) or "changed the behaviour" in run.stderr:
            counts["alarms"] += 1
            print(f"  alarm: {case.name}: status {run.returncode}")
            print(run.stderr if options.verbose else "", end="")
        for count, what in TALLY.findall(run.stderr):
            counts[what] += int(count)
        for count, reason in REASON.findall(run.stderr.partition("check-passes:")[2]):
            reasons[reason] += int(count)
    kinds = ["checked", "with stand-ins", "unchanged", "not checked", "alarms"]
    print(f"{suite} --check-passes:", ", ".join(f"{counts[kind]} {kind}" for kind in kinds))
    for reason, total in reasons.most_common(25 if options.verbose else 0):
        print(f"  {total:5} {reason}")
    return counts["checked"] > 0 and not counts["alarms"]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", type=Path, help="the folder of the suites")
    parser.add_argument("suites", nargs="*", default=["run", *PASS_SUITES])
    parser.add_argument("--bin", type=Path, default=Path("build/bin"))
    parser.add_argument("-j", "--jobs", type=int, default=2)
    parser.add_argument("-v", "--verbose", action="store_true", help="say what was not run and why")
    options = parser.parse_args()
    passed = [
        check_interpreter(options) if suite == "run" else check_passes(options, suite)
        for suite in options.suites
    ]
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
