"""Checks that the interpreter prints what MLIR's compiled code does for random programs, and that
--check-passes raises no alarm on random pipelines."""

import random
import sys

import pipelines
import programs


def fault(ir, passes, keep):
    try:
        if pipelines.tool(["cairn-run", "--interpret"], ir) != pipelines.run(ir):
            return "the output differs"
        check = ["--check-passes", "--check-steps=100000", f"--check-reproducer={keep}/pass.mlir"]
        pipelines.tool(["cairn-opt", *check, *passes], ir)
    except pipelines.ToolError as error:
        return str(error)
    return None


def check_round(number, keep):
    rng = random.Random(number)
    ir = programs.module(range(4 * number, 4 * number + 4))
    passes = [flag for _ in range(4) for flag in pipelines.random_pass(rng)]
    keep.mkdir(parents=True, exist_ok=True)
    if found := fault(ir, passes, keep):
        path = keep / f"program-{number}.mlir"
        path.write_text(ir)
        print(f"{path} {passes}: {found}", flush=True)
    return not found


if __name__ == "__main__":
    sys.exit(pipelines.main(__doc__, check_round))
