"""Compares arith's integer folds with plain arithmetic, at widths 1 to 200 and at edge values."""

import operator
import random
import re
import subprocess
import sys


def signed(value, width):
    return value - (value >> (width - 1) << width)


def truncated(a, b):
    return abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1)


UNSIGNED = {
    "addi": operator.add,
    "subi": operator.sub,
    "muli": operator.mul,
    "andi": operator.and_,
    "ori": operator.or_,
    "xori": operator.xor,
    "maxui": max,
    "minui": min,
    "divui": operator.floordiv,
    "ceildivui": lambda a, b: -(-a // b),
    "remui": operator.mod,
    "shli": operator.lshift,
    "shrui": operator.rshift,
}
SIGNED = {
    "maxsi": max,
    "minsi": min,
    "divsi": truncated,
    "floordivsi": operator.floordiv,
    "ceildivsi": lambda a, b: -(-a // b),
    "remsi": lambda a, b: a - b * truncated(a, b),
    "shrsi": operator.rshift,
}
ORDERS = {"lt": operator.lt, "le": operator.le, "gt": operator.gt, "ge": operator.ge}


def pick(rng, width):
    top = 1 << (width - 1)
    edges = [0, 1, 2, -1, -2, top, top - 1, top + 1, width - 1, width]
    return rng.choice([*edges, *(rng.getrandbits(width) for _ in range(5))]) % (1 << width)


def binary(name, a, b, width):
    """The result, or None where the op is undefined and must stay."""
    if name.startswith("sh") and b >= width:
        return None
    if name in SIGNED:
        a, b = signed(a, width), b if name == "shrsi" else signed(b, width)
    if ("div" in name or "rem" in name) and b == 0:
        return None
    if "div" in name and (a, b) == (-(1 << (width - 1)), -1):
        return "either"
    return {**UNSIGNED, **SIGNED}[name](a, b)


def cases(rng, width):
    """Yields the operands, the op, the width of its result and that result."""
    for name in [*UNSIGNED, *SIGNED]:
        a, b = pick(rng, width), pick(rng, width)
        yield a, b, f"%r = arith.{name} %a, %b : i{width}", width, binary(name, a, b, width)
    for kind, read in [("u", lambda v: v), ("s", lambda v: signed(v, width))]:
        a, b, wider = pick(rng, width), pick(rng, width), width + rng.randrange(1, 70)
        for name, holds in ORDERS.items():
            op = f"%r = arith.cmpi {kind}{name}, %a, %b : i{width}"
            yield a, b, op, 1, holds(read(a), read(b))
        op = f"%low, %r = arith.mul{kind}i_extended %a, %b : i{width}"
        yield a, b, op, width, read(a) * read(b) >> width
        yield a, b, f"%r = arith.ext{kind}i %a : i{width} to i{wider}", wider, read(a)
    if width > 1:
        narrower = rng.randrange(1, width)
        yield a, b, f"%r = arith.trunci %a : i{width} to i{narrower}", narrower, a


def folded_value(function):
    found = re.search(r"\{\n +(%\S+) = arith.constant (\S+).*\n +return \1 ", function)
    return found and int({"true": "1", "false": "0"}.get(found[2], found[2]))


def main():
    rng = random.Random(int(sys.argv[1]))
    programs, answers = [], []
    for width in [*range(1, 201)] * 3:
        for a, b, op, bits, answer in cases(rng, width):
            programs.append(
                f"func.func @f{len(programs)}() -> i{bits} {{ %a = arith.constant {a} : i{width} "
                f"%b = arith.constant {b} : i{width} {op} return %r : i{bits} }}"
            )
            answers.append((bits, answer))
    text = subprocess.check_output(
        ["cairn-opt", "--canonicalize"], input="\n".join(programs), text=True
    )
    functions = text.split("func.func")[1:]
    for program, function, (bits, answer) in zip(programs, functions, answers, strict=True):
        value = folded_value(function)
        if answer is None:
            assert value is None, f"{program}\nmust not fold, but gave {value}"
        elif answer != "either":
            assert value is not None and (value - answer) % (1 << bits) == 0, (
                f"{program}\n{function}"
            )


main()
