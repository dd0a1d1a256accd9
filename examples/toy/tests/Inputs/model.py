"""Runs seeded random Toy programs with and without -opt, and compares them with a plain model."""

import itertools
import math
import operator
import random
import subprocess
import sys
from typing import NamedTuple

OPERATORS = {"+": operator.add, "-": operator.sub, "*": operator.mul}
SHAPES = [(), (1,), (6,), (2, 3), (3, 2), (1, 6), (2, 2), (24,), (4, 6), (2, 3, 4), (4, 1, 3, 2)]
PRELUDE = """
struct Pair { var left; var right; }
struct Box { Pair pair; var extra; }
def pair_of(Box box) { return box.pair; }
def show(x) { print(x); }
"""


class Tensor(NamedTuple):
    text: str
    shape: tuple
    values: list


def nested(shape, values):
    if not shape:
        return str(values[0])
    step = len(values) // shape[0]
    rows = (nested(shape[1:], values[i : i + step]) for i in range(0, len(values), step))
    return f"[{', '.join(rows)}]"


def printed(shape, values):
    if len(shape) <= 1:
        return "".join(f"{value:f} " for value in values)
    step = len(values) // shape[0]
    return "".join(
        printed(shape[1:], values[i : i + step]) + "\n" for i in range(0, len(values), step)
    )


def transposed(tensor):
    element = dict(zip(itertools.product(*map(range, tensor.shape)), tensor.values, strict=True))
    shape = tensor.shape[::-1]
    values = [element[index[::-1]] for index in itertools.product(*map(range, shape))]
    return Tensor(f"transpose({tensor.text})", shape, values)


class Program:
    """Grows a program and what it must print, side by side."""

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.statements, self.functions, self.variables = [], [], []
        self.output = ""
        for _ in range(8):
            tensor = self.declare("var {}", self.expression(self.random.choice(SHAPES), 3))
            self.statements.append(f"{self.random.choice(['print', 'show'])}({tensor.text});")
            self.output += printed(tensor.shape, tensor.values)

    def text(self):
        return "\n".join([PRELUDE, "def main() {", *self.statements, "}", *self.functions])

    def declare(self, form, tensor):
        name = f"v{len(self.statements)}"
        self.statements.append(f"{form.format(name)} = {tensor.text};")
        self.variables.append(tensor._replace(text=name))
        return self.variables[-1]

    def expression(self, shape, depth):
        forms = [self.binary, self.binary, self.transpose, self.reshape, self.call, self.member]
        return self.random.choice(forms)(shape, depth - 1) if depth else self.leaf(shape)

    def literal(self, shape):
        most = self.random.choice([1, 20, 20])
        values = [self.random.randint(1, most) / 4 for _ in range(math.prod(shape))]
        return Tensor(nested(shape, values), shape, values)

    def leaf(self, shape):
        known = [v for v in self.variables if v.shape == shape and max(map(abs, v.values)) < 1e6]
        return self.random.choice([*known[-2:], self.literal(shape)])

    def binary(self, shape, depth):
        mark = self.random.choice(list(OPERATORS))
        lhs, rhs = self.expression(shape, depth), self.expression(shape, depth)
        values = list(map(OPERATORS[mark], lhs.values, rhs.values))
        return Tensor(f"({lhs.text} {mark} {rhs.text})", shape, values)

    def transpose(self, shape, depth):
        return transposed(self.expression(shape[::-1], depth))

    def reshape(self, shape, depth):
        if not shape:
            return self.leaf(shape)
        count = math.prod(shape)
        sources = [other for other in SHAPES if not other or math.prod(other) == count]
        source = self.expression(self.random.choice(sources), depth)
        values = source.values if source.shape else source.values * count
        form = f"var {{}}<{', '.join(map(str, shape))}>"
        return self.declare(form, Tensor(source.text, shape, values))

    def call(self, shape, depth):
        a, b = self.expression(shape, depth), self.expression(shape[::-1], depth)
        name, mark = f"f{len(self.functions)}", self.random.choice(list(OPERATORS))
        self.functions.append(f"def {name}(a, b) {{ return a {mark} transpose(b) * a; }}")
        pairs = zip(a.values, transposed(b).values, strict=True)
        values = [x * y * x if mark == "*" else OPERATORS[mark](x, y * x) for x, y in pairs]
        return Tensor(f"{name}({a.text}, {b.text})", shape, values)

    def member(self, shape, _depth):
        wanted, other = self.literal(shape), self.literal(self.random.choice(SHAPES))
        box = f"{{{{{other.text}, {wanted.text}}}, {other.text}}}"
        return wanted._replace(text=f"pair_of({box}).right")


def main():
    for seed in range(int(sys.argv[1])):
        program = Program(seed)
        for flags in ([], ["-opt"]):
            command = ["toyc", "-emit=jit", *flags]
            found = subprocess.check_output(command, input=program.text(), text=True)
            if found != program.output:
                sys.exit(f"seed {seed} {flags}:\n{program.text()}\n{program.output}\n--\n{found}")


if __name__ == "__main__":
    main()
