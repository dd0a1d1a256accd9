#!/usr/bin/env python3
"""Runs folders of ONNX test cases, each with a model.onnx and test_data_set_N/{input,output}_K.pb.

A case with several inputs runs twice: with all but the first bound, and with as many as possible
encrypted. It may be refused, but a wrong answer always fails.
"""

import argparse
import subprocess
import sys
from collections import Counter
from pathlib import Path

from onnx_files import FLOAT, Tensor, input_names


def flag_sets(model, data):
    names = input_names(model)
    files = [data / f"input_{i}.pb" for i in range(len(names))]
    needs_constants = any(word in model.parent.name for word in ("div", "pow", "batchnorm"))
    floats = [Tensor.load(file).type == FLOAT and not needs_constants for file in files]
    return dict.fromkeys(
        tuple(
            f"--input={file}" if i == 0 or (eager and floats[i]) else f"--bind={name}={file}"
            for i, (name, file) in enumerate(zip(names, files, strict=True))
        )
        for eager in (False, True)
    )


def judge(command, data, encrypted):
    expected = [v for file in sorted(data.glob("output_*.pb")) for v in Tensor.load(file).values]
    run = subprocess.run(command, capture_output=True, text=True)
    if run.returncode == 1 and "error: " in run.stderr:
        return "refused", run.stderr.splitlines()[-1]
    found = [float(line) for line in run.stdout.split()]
    if run.returncode or len(found) != len(expected):
        return "wrong", f"status {run.returncode} and {len(found)} values"
    largest = max(map(abs, expected))
    for a, b in zip(found, expected, strict=True):
        if not abs(a - b) <= (1e-3 * largest if encrypted else 1e-3 * abs(b) + 1e-5):
            return "wrong", f"expected {b}, found {a}"
    return "right", ""


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--tool", default="build/bin/cairn-fhe")
    parser.add_argument("--need", type=float, default=100, help="the percentage to get right")
    parser.add_argument("--encrypted", action="store_true")
    args = parser.parse_args()
    flags = [] if args.encrypted else ["--simulate"]
    cases = Counter()
    for model in sorted(path for folder in args.folders for path in folder.rglob("model.onnx")):
        verdicts = dict(
            judge([args.tool, "run", model, *flags, *inputs], data, args.encrypted)
            for data in sorted(model.parent.glob("test_data_set_*"))
            for inputs in flag_sets(model, data)
        )
        verdict = next(word for word in ("wrong", "refused", "right") if word in verdicts)
        cases[verdict] += 1
        if verdict != "right":
            print(f"{verdict}: {model.parent.name}: {verdicts[verdict]}")
    print(f"fhe: {cases['right']} right, {cases['refused']} refused, {cases['wrong']} wrong")
    return bool(cases["wrong"]) or 100 * cases["right"] < args.need * max(cases.total(), 1)


if __name__ == "__main__":
    sys.exit(main())
