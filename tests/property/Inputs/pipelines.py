"""Checks that random programs print the same before and after random pipelines.

MLIR folds as it lowers, so now and then the wrong output is the one from before the pipeline.
"""

import argparse
import random
import shutil
import subprocess
import sys
from pathlib import Path

import programs

PROGRAMS_PER_ROUND = 8
PIPELINES_PER_ROUND = 3
LOWERING = ["--expand-strided-metadata", "--lower-affine", "--convert-scf-to-cf"]
LOWERING += ["--arith-expand", "--convert-to-llvm", "--reconcile-unrealized-casts"]


class ToolError(Exception):
    pass


def tool(command, text):
    try:
        done = subprocess.run(command, input=text, capture_output=True, text=True, timeout=60)
    except subprocess.TimeoutExpired:
        raise ToolError(f"{command[0]} does not end") from None
    if done.returncode:
        raise ToolError(f"{command[0]} exits with {done.returncode}: {done.stderr[:600]}")
    return done.stdout


def run(ir):
    """What the @main of `ir` prints."""
    runner = Path(shutil.which("mlir-runner-22")).resolve()
    library = runner.parent.parent / "lib" / "libmlir_c_runner_utils.so"
    command = [str(runner), "--entry-point-result=void", f"--shared-libs={library}"]
    return tool(command, tool(["mlir-opt-22", *LOWERING], ir))


def random_pass(rng):
    def flag():
        return rng.choice(["true", "false"])

    regions = rng.choice(["disabled", "normal", "aggressive"])
    canonicalize = f"top-down={flag()} region-simplify={regions}"
    canonicalize += rng.choice(["", "", " max-iterations=1", " max-num-rewrites=20"])
    unroll = f"unroll-factor={rng.choice([-1, 1, 2, 3, 4])} unroll-up-to-factor={flag()}"
    unroll += f" cleanup-unroll={flag()} unroll-full-threshold={rng.choice([0, 0, 3])}"
    return rng.choice(
        [
            ["--canonicalize"],
            [f"--canonicalize={canonicalize}"],
            ["--cse"],
            ["--inline"],
            ["--inline=default-pipeline="],
            ["--sccp"],
            ["--symbol-dce"],
            ["--symbol-privatize=exclude=main"],
            ["--loop-invariant-code-motion"],
            ["--control-flow-sink"],
            ["--arith-expand"],
            rng.choice([["--lower-affine"], ["--lower-affine", "--convert-scf-to-cf"]]),
            [f"--affine-loop-unroll={unroll}"],
            ["--affine-scalrep"],
            [f"--affine-loop-fusion=mode={rng.choice(['greedy', 'producer', 'sibling'])}"],
            ["--affine-loop-fusion", "--affine-scalrep"],
        ]
    )


def fault(ir, expected, passes):
    """What goes wrong when `ir` is run after `passes`, or None."""
    try:
        # MLIR cannot read its own syntax for a cf.switch that passes `%0#1` to its default.
        printed = run(tool(["cairn-opt", "--mlir-print-op-generic", *passes], ir))
    except ToolError as error:
        return str(error)
    return None if printed == expected else "the output differs"


def kind(message):
    return message and message.split(":")[0]


def report(seeds, passes, keep):
    """Narrows a fault down to one program, if one shows it alone, and to the passes it needs."""
    for group in [*([seed] for seed in seeds), seeds]:
        ir = programs.module(group)
        expected = run(ir)
        if fault(ir, expected, passes):
            break
    for index in reversed(range(len(passes))):
        fewer = passes[:index] + passes[index + 1 :]
        if kind(fault(ir, expected, fewer)) == kind(fault(ir, expected, passes)):
            passes = fewer
    path = keep / f"program-{group[0]}.mlir"
    keep.mkdir(parents=True, exist_ok=True)
    path.write_text(ir)
    print(f"{path} {passes}: {fault(ir, expected, passes)}", flush=True)


def check_round(number, keep):
    rng = random.Random(number)
    seeds = range(number * PROGRAMS_PER_ROUND, (number + 1) * PROGRAMS_PER_ROUND)
    ir = programs.module(seeds)
    expected = run(ir)
    assert expected.count(f"{programs.SEPARATOR}\n") >= len(seeds)
    for _ in range(PIPELINES_PER_ROUND):
        passes = [flag for _ in range(rng.randrange(2, 9)) for flag in random_pass(rng)]
        passes += rng.choice([[], [], LOWERING, [*LOWERING, "--canonicalize", "--cse"]])
        if fault(ir, expected, passes):
            report(seeds, passes, keep)
            return False
    return True


def main(description, check):
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--first", type=int, default=0, help="the seed of the first round")
    parser.add_argument("--rounds", type=int, default=100)
    parser.add_argument("--keep", type=Path, required=True, help="a folder for failing programs")
    options = parser.parse_args()
    rounds = range(options.first, options.first + options.rounds)
    failed = sum(not check(number, options.keep) for number in rounds)
    print(f"{failed} of {len(rounds)} rounds failed")
    return failed > 0


if __name__ == "__main__":
    sys.exit(main(__doc__, check_round))
