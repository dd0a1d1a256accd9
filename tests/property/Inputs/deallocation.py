"""Checks that random memref programs print the same once their buffers are freed, and that Valgrind
then finds no leak, no second free and no use after a free.

A buffer is written only when it is made, so the copies that a function returns change nothing.
"""

import argparse
import random
import sys
from pathlib import Path

from pipelines import ToolError, tool

PROGRAMS_PER_ROUND = 12
BUFFER = "memref<?xi32, strided<[?], offset: ?>>"
WHOLE = "memref<4xi32>"
VALGRIND = ["valgrind", "-q", "--leak-check=full", "--errors-for-leak-kinds=definite,indirect"]
PRELUDE = f"""
memref.global "private" @global : {WHOLE} = dense<7>
memref.global "private" @state : memref<i32> = dense<1>
func.func private @draw() -> index {{
  %state = memref.get_global @state : memref<i32>
  %old = memref.load %state[] : memref<i32>
  %factor = arith.constant 1103515245 : i32
  %shift = arith.constant 30 : i32
  %product = arith.muli %old, %factor : i32
  %new = arith.addi %product, %shift : i32
  memref.store %new, %state[] : memref<i32>
  %top = arith.shrui %new, %shift : i32
  %drawn = arith.index_cast %top : i32 to index
  return %drawn : index
}}
func.func private @consume(%buffer: {WHOLE}) {{
  memref.dealloc %buffer : {WHOLE}
  return
}}
"""


def types(count):
    return ", ".join([BUFFER] * count)


def typed(values):
    return f"{', '.join(values)} : {types(len(values))}" if values else ""


class Writer:
    """Each statement takes the buffers in scope and returns those that it adds."""

    def __init__(self, seed):
        self.rng = random.Random(seed)
        self.seed = seed
        self.lines = []
        self.serial = 0
        self.functions = []

    def emit(self, line):
        self.lines.append(line)

    def names(self, count):
        self.serial += count
        return [f"%v{self.serial - i}" for i in range(count)]

    def value(self, text):
        return self.values(1, text)[0]

    def values(self, count, text):
        names = self.names(count)
        self.emit(f"{', '.join(names)} = {text}" if count else text)
        return names

    def pick(self, scope, count):
        return [self.rng.choice(scope[-self.rng.choice([2, 4, 99]) :]) for _ in range(count)]

    def draw(self):
        return self.value("func.call @draw() : () -> index")

    def condition(self):
        return self.value(f"arith.cmpi ult, {self.draw()}, %c2 : index")

    def erase_layout(self, whole):
        return self.value(f"memref.cast {whole} : {WHOLE} to {BUFFER}")

    def filled(self, op="alloc"):
        whole = self.value(f"memref.{op}() : {WHOLE}")
        number = self.value(f"arith.constant {self.serial} : i32")
        self.emit(f"linalg.fill ins({number} : i32) outs({whole} : {WHOLE})")
        return whole

    def alloc(self, scope, depth):
        return [self.erase_layout(self.filled())]

    def constant(self, scope, depth):
        return [self.erase_layout(self.value(f"memref.get_global @global : {WHOLE}"))]

    def view(self, scope, depth):
        source = self.pick(scope, 1)[0]
        return [self.value(f"memref.subview {source}[%c0] [%c2] [%c1] : {BUFFER} to {BUFFER}")]

    def read(self, scope, depth):
        item = self.value(f"memref.load {self.pick(scope, 1)[0]}[%c1] : {BUFFER}")
        self.emit(f"vector.print {item} : i32")
        return []

    def by_hand(self, scope, depth):
        whole = self.filled()
        self.body([*scope, self.erase_layout(whole)], depth - 1)
        free = [
            f"memref.dealloc {whole} : {WHOLE}",
            f"func.call @consume({whole}) : ({WHOLE}) -> ()",
        ]
        self.emit(self.rng.choice(free))
        return []

    def select(self, scope, depth):
        a, b = self.pick(scope, 2)
        return [self.value(f"arith.select {self.condition()}, {a}, {b} : {BUFFER}")]

    def call(self, scope, depth):
        if not self.functions:
            return []
        name, inputs, outputs = self.rng.choice(self.functions)
        arguments = ", ".join(self.pick(scope, inputs))
        signature = f"({types(inputs)}) -> ({types(outputs)})"
        return self.values(outputs, f"func.call {name}({arguments}) : {signature}")

    def end(self, terminator, scope, depth, count):
        self.emit(f"{terminator} {typed(self.pick(self.body(scope, depth - 1), count))}")

    def conditional(self, scope, depth):
        count = self.rng.randrange(4)
        results = self.values(count, f"scf.if {self.condition()} -> ({types(count)}) {{")
        self.end("scf.yield", scope, depth, count)
        if count or self.rng.random() < 0.5:
            self.emit("} else {")
            self.end("scf.yield", scope, depth, count)
        self.emit("}")
        return results

    def switch(self, scope, depth):
        count = self.rng.randrange(1, 3)
        results = self.values(count, f"scf.index_switch {self.draw()} -> {types(count)}")
        for label in ["case 0", "case 2", "default"]:
            self.emit(f"{label} {{")
            self.end("scf.yield", scope, depth, count)
            self.emit("}")
        return results

    def carry(self, scope):
        carried = self.names(self.rng.randrange(1, 4))
        return carried, ", ".join(f"{name} = {self.pick(scope, 1)[0]}" for name in carried)

    def counted_loop(self, scope, depth):
        carried, inits = self.carry(scope)
        count = len(carried)
        dialect = self.rng.choice(["scf", "scf", "affine"])
        bounds = f"%c0 to {self.draw()} step %c1"
        if dialect == "affine":
            bounds = f"0 to {self.rng.randrange(3)}"
        head = f"{dialect}.for {self.names(1)[0]} = {bounds} iter_args({inits})"
        results = self.values(count, f"{head} -> ({types(count)}) {{")
        self.end(f"{dialect}.yield", scope + carried, depth, count)
        self.emit("}")
        return results

    def while_loop(self, scope, depth):
        carried, inits = self.carry(scope)
        passed = self.names(self.rng.randrange(1, 4))
        signature = f"({types(len(carried))}) -> ({types(len(passed))})"
        results = self.values(len(passed), f"scf.while ({inits}) : {signature} {{")
        self.end(f"scf.condition({self.condition()})", scope + carried, depth, len(passed))
        self.emit(f"}} do {{\n^bb0({', '.join(f'{name}: {BUFFER}' for name in passed)}):")
        self.end("scf.yield", scope + passed, depth, len(carried))
        self.emit("}")
        return results

    def region(self, scope, depth):
        count = self.rng.randrange(1, 3)
        results = self.values(count, f"scf.execute_region -> ({types(count)}) {{")
        self.graph("scf.yield", scope, depth - 1, count)
        self.emit("}")
        return results

    def body(self, scope, depth):
        kinds = [self.alloc] * 4 + [self.read] * 4 + [self.select] * 2 + [self.view, self.constant]
        if depth > 0:
            kinds += [self.conditional, self.conditional, self.counted_loop, self.counted_loop]
            kinds += [self.while_loop, self.switch, self.region, self.call, self.by_hand]
        for _ in range(self.rng.randrange(6)):
            scope = scope + self.rng.choice(kinds)(scope, depth)
        return scope

    def graph(self, terminator, scope, depth, count):
        """Blocks that branch at random, loops with several entries and dead blocks included."""
        size = self.rng.choice([1, 1, 3, 5])
        edges = [
            [
                self.rng.randrange(i + 1, size),
                *self.rng.choices(range(1, size), k=self.rng.randrange(2)),
            ]
            for i in range(size - 1)
        ] + [[]]
        arguments = [[]] + [self.names(self.rng.randrange(3)) for _ in range(size - 1)]
        defined = []
        for block in range(size):
            if block:
                self.emit(f"^b{block}({', '.join(f'{a}: {BUFFER}' for a in arguments[block])}):")
            above = [v for i in range(block) if dominates(edges, i, block) for v in defined[i]]
            here = self.body(scope + above + arguments[block], depth)
            defined.append(here[len(scope + above) :])
            jumps = [self.jump(to, self.pick(here, len(arguments[to]))) for to in edges[block]]
            if len(jumps) == 2:
                self.emit(f"cf.cond_br {self.condition()}, {', '.join(jumps)}")
            else:
                self.emit(
                    f"cf.br {jumps[0]}"
                    if jumps
                    else f"{terminator} {typed(self.pick(here, count))}"
                )

    def jump(self, block, values):
        return f"^b{block}({typed(values)})" if values else f"^b{block}"

    def open_function(self, name, parameters, outputs):
        listed = ", ".join(f"{parameter}: {BUFFER}" for parameter in parameters)
        self.emit(f"func.func {name}({listed}) -> ({types(outputs)}) {{")
        for number in range(3):
            self.emit(f"%c{number} = arith.constant {number} : index")

    def program(self):
        for index in range(3):
            name, parameters = f"@f{self.seed}_{index}", self.names(self.rng.randrange(1, 3))
            outputs = self.rng.randrange(3)
            self.open_function(name, parameters, outputs)
            self.graph("return", parameters, 2, outputs)
            self.emit("}")
            self.functions.append((name, len(parameters), outputs))
        self.open_function(f"@program{self.seed}", [], 0)
        scope = [self.erase_layout(self.filled("alloca")), *self.alloc([], 0)]
        for _ in range(8):
            scope += self.call(scope, 0)
            self.read(scope, 0)
        self.emit("return\n}\n")
        return "\n".join(self.lines)


def dominates(edges, block, other):
    """Whether `other` is reachable, but only through `block`."""

    def reached(without):
        seen, pending = set(), [0]
        while pending:
            at = pending.pop()
            if at != without and at not in seen:
                seen.add(at)
                pending += edges[at]
        return other in seen

    return reached(None) and not reached(block)


def module(seeds):
    calls = "".join(f"  call @program{seed}() : () -> ()\n" for seed in seeds)
    programs = "".join(Writer(seed).program() for seed in seeds)
    return f"{PRELUDE}{programs}func.func @main() {{\n{calls}  return\n}}\n"


def check_round(number, keep):
    ir = module(range(number * PROGRAMS_PER_ROUND, (number + 1) * PROGRAMS_PER_ROUND))
    whole_program = "--ownership-based-buffer-deallocation=whole-program"
    passes = [whole_program if number % 2 else "--buffer-deallocation-pipeline"]
    expected = tool(["cairn-run"], ir)
    assert expected.count("\n") >= 8 * PROGRAMS_PER_ROUND
    executable = keep / "program"
    try:
        freed = tool(["cairn-opt", *passes, "--convert-bufferization-to-memref"], ir)
        tool(["cairn-run", "--emit=exe", "-o", executable], freed)
        if tool([*VALGRIND, "--error-exitcode=1", executable], "") == expected:
            return True
        fault = "the output differs"
    except ToolError as error:
        fault = str(error)
    path = keep / f"round-{number}.mlir"
    path.write_text(ir)
    print(f"{path} {passes}: {fault}", flush=True)
    return False


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first", type=int, default=0, help="the seed of the first round")
    parser.add_argument("--rounds", type=int, default=100)
    parser.add_argument("--keep", type=Path, required=True, help="a folder for failing programs")
    options = parser.parse_args()
    options.keep.mkdir(parents=True, exist_ok=True)
    rounds = range(options.first, options.first + options.rounds)
    failed = sum(not check_round(number, options.keep) for number in rounds)
    print(f"{failed} of {len(rounds)} rounds failed")
    return failed > 0


if __name__ == "__main__":
    sys.exit(main())
