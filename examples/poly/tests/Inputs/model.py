"""Writes a module of random poly programs, and what running it must print."""

import argparse
import random
from pathlib import Path


def signed(value, width=32):
    return (value + 2 ** (width - 1)) % 2**width - 2 ** (width - 1)


def add(a, b):
    return [signed(x + y) for x, y in zip(a, b, strict=True)]


def sub(a, b):
    return [signed(x - y) for x, y in zip(a, b, strict=True)]


def mul(a, b):
    return [signed(sum(x * b[k - i] for i, x in enumerate(a))) for k in range(len(a))]


class Program:
    """The lines of a function with one argument, and the coefficients of each polynomial in it."""

    def __init__(self, rng):
        self.rng = rng
        self.size = rng.choice([1, 2, 3, 5, 8, 17])
        self.type = f"!poly.poly<{self.size}>"
        self.lines, self.output, self.values = [], [], {}
        self.literal, self.tensor, coefficients = self.random_tensor()
        self.define(f"poly.from_tensor %input : {self.tensor} -> {self.type}", coefficients)

    def random_tensor(self):
        width, count = self.rng.choice([8, 16, 32, 64]), self.rng.randint(1, self.size)
        numbers = [signed(self.rng.getrandbits(width), width) for _ in range(count)]
        padded = [signed(number) for number in numbers] + [0] * (self.size - count)
        return f"dense<{numbers}>", f"tensor<{count}xi{width}>", padded

    def emit(self, text):
        name = f"%v{len(self.lines)}"
        self.lines.append(f"{name} = {text}")
        return name

    def define(self, text, coefficients):
        name = self.emit(text)
        self.values[name] = coefficients
        return name

    def pick(self):
        return self.rng.choice(list(self.values))

    def apply(self, op, a, b):
        result = op(self.values[a], self.values[b])
        return self.define(f"poly.{op.__name__} {a}, {b} : {self.type}", result)

    def constant(self):
        literal, tensor, coefficients = self.random_tensor()
        self.define(f"poly.constant {literal} : {tensor} : {self.type}", coefficients)

    def binary(self):
        self.apply(self.rng.choice([add, sub, mul]), self.pick(), self.pick())

    def squares(self):
        xx, yy = (self.apply(mul, x, x) for x in (self.pick(), self.pick()))
        self.apply(sub, xx, yy)
        del self.values[xx], self.values[yy]

    def loop(self):
        op, start, other = self.rng.choice([add, sub, mul]), self.pick(), self.pick()
        trips, result = self.rng.randint(0, 3), self.values[start]
        for _ in range(trips):
            result = op(result, self.values[other])
        low, high, step = (self.emit(f"arith.constant {n} : index") for n in (0, trips, 1))
        head = f"scf.for %i = {low} to {high} step {step} iter_args(%p = {start}) -> {self.type}"
        body = f"%q = poly.{op.__name__} %p, {other} : {self.type} scf.yield %q : {self.type}"
        self.define(f"{head} {{ {body} }}", result)

    def elementwise(self):
        op, index = self.rng.choice([add, sub, mul]), self.rng.randint(0, 1)
        tensor = f"tensor<2x{self.type}>"
        lhs, rhs = ([self.pick(), self.pick()] for _ in range(2))
        a, b = (self.emit(f"tensor.from_elements {x}, {y} : {tensor}") for x, y in (lhs, rhs))
        results = self.emit(f"poly.{op.__name__} {a}, {b} : {tensor}")
        position = self.emit(f"arith.constant {index} : index")
        result = op(self.values[lhs[index]], self.values[rhs[index]])
        self.define(f"tensor.extract {results}[{position}] : {tensor}", result)

    def show(self, name):
        x = signed(self.rng.getrandbits(32)) | 1
        point = self.emit(f"arith.constant {x} : i32")
        value = self.emit(f"poly.eval {name}, {point} : ({self.type}, i32) -> i32")
        self.lines.append(f"vector.print {value} : i32")
        self.output.append(signed(sum(c * x**i for i, c in enumerate(self.values[name]))))

    def grow(self):
        steps = [self.constant, self.binary, self.binary, self.squares, self.loop, self.elementwise]
        for _ in range(8):
            self.rng.choice(steps)()
        for name in self.values:
            self.show(name)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, required=True)
    parser.add_argument("--programs", type=int, required=True)
    parser.add_argument("module", type=Path)
    parser.add_argument("expected", type=Path)
    options = parser.parse_args()
    rng = random.Random(options.seed)
    functions, calls, output = [], [], []
    for i in range(options.programs):
        program = Program(rng)
        program.grow()
        functions += [f"func.func @f{i}(%input: {program.tensor}) {{", *program.lines, "return }"]
        calls.append(f"%t{i} = arith.constant {program.literal} : {program.tensor}")
        calls.append(f"call @f{i}(%t{i}) : ({program.tensor}) -> ()")
        output += program.output
    options.module.write_text("\n".join([*functions, "func.func @main() {", *calls, "return }\n"]))
    options.expected.write_text("".join(f"{value}\n" for value in output))


if __name__ == "__main__":
    main()
