#!/usr/bin/env python3
"""Compares the text of floats with MLIR's.

Covers every value of the formats up to 16 bits and seeded samples of the rest. Given an encoding,
cairn-opt must print what mlir-opt does; given what mlir-opt printed, it must print that again.
"""

import argparse
import random
import re
import subprocess
import sys
from pathlib import Path

NARROW_WIDTHS = {
    "f4E2M1FN": 4,
    "f6E2M3FN": 6,
    "f6E3M2FN": 6,
    "f8E3M4": 8,
    "f8E4M3": 8,
    "f8E4M3B11FNUZ": 8,
    "f8E4M3FN": 8,
    "f8E4M3FNUZ": 8,
    "f8E5M2": 8,
    "f8E5M2FNUZ": 8,
    "f8E8M0FNU": 8,
    "bf16": 16,
    "f16": 16,
}

# The bits of the exponent and of the fraction.
WIDE_FIELDS = {"tf32": (8, 10), "f32": (8, 23), "f64": (11, 52), "f80": (15, 63), "f128": (15, 112)}


def sample(name: str, rng: random.Random) -> int:
    """An encoding, most often near 1, and often with a short or an extreme fraction."""
    exponent_bits, fraction_bits = WIDE_FIELDS[name]
    top = (1 << exponent_bits) - 1
    exponents = [
        top // 2 + rng.randint(-70, 70),
        rng.randint(0, top),
        rng.choice([0, 1, top - 1, top]),
    ]
    exponent = rng.choices(exponents, weights=[30, 2, 1])[0]
    fraction = rng.getrandbits(fraction_bits)
    short = fraction & -(1 << rng.randint(0, fraction_bits))
    fraction = rng.choice([fraction, fraction, short, rng.choice([0, 1, (1 << fraction_bits) - 1])])
    upper = rng.getrandbits(1) << exponent_bits | exponent
    if name == "f80":
        upper = upper << 1 | (exponent != 0)
    return upper << fraction_bits | fraction


def reprint(tool: str, literals: list[str]) -> list[str]:
    """What `tool` prints for each of the float attributes."""
    module = f"module attributes {{test.floats = [{', '.join(literals)}]}} {{}}\n"
    output = subprocess.check_output([tool], input=module, text=True)
    return re.split(r"[][]", output)[1].split(", ")


def count_differences(name: str, encodings: list[int], tool: str, oracle: str) -> int:
    """Checks one format and shows the first few differences."""
    literals = [f"0x{bits:X} : {name}" for bits in encodings]
    expected = reprint(oracle, literals)
    differences = [
        f"  {given}: expected {wanted}, found {found}"
        for inputs in (literals, expected)
        for given, wanted, found in zip(inputs, expected, reprint(tool, inputs), strict=True)
        if found != wanted
    ]
    print(
        f"{name}: {len(literals)} values, {len(differences)} differences",
        *differences[:5],
        sep="\n",
    )
    return len(differences)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tool", default=str(Path(__file__).parents[2] / "build/bin/cairn-opt"))
    parser.add_argument("--oracle", default="mlir-opt-22")
    parser.add_argument("--samples", type=int, default=5000, help="values of each wide format")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()

    rng = random.Random(options.seed)
    cases = {name: list(range(1 << width)) for name, width in NARROW_WIDTHS.items()}
    cases |= {name: [sample(name, rng) for _ in range(options.samples)] for name in WIDE_FIELDS}
    total = sum(count_differences(*case, options.tool, options.oracle) for case in cases.items())
    return 1 if total else 0


if __name__ == "__main__":
    sys.exit(main())
