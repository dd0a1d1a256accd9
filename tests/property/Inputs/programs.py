"""Writes random programs that end, and print what they compute."""

import random

from buffers import ROW, Buffer, Buffers
from scalars import FLOATS, INTEGERS

MAX_DEPTH = 3
SEPARATOR = 424242424242

PRELUDE = f"""
func.func private @printI64(i64)
func.func private @printNewline()
func.func private @show(%value: i64) {{
  func.call @printI64(%value) : (i64) -> ()
  func.call @printNewline() : () -> ()
  return
}}
memref.global "private" @shared : {ROW} = dense<5>
memref.global "private" constant @fives : {ROW} = dense<5>
""" + "".join(
    f'memref.global "private" @cell_{type} : memref<{type}> = uninitialized\n'
    for type in dict.fromkeys(INTEGERS + FLOATS)
)


def listed(items):
    return ", ".join(items)


def typed(names, types):
    """`%a, %b : i8, f32`"""
    return f"{listed(names)} : {listed(types)}" if names else ""


def declared(arguments):
    """`%a: i8, %b: f32`"""
    return listed(f"{name}: {type}" for name, type in arguments)


def assigned(arguments, inits):
    """`%a = %x, %b = %y`"""
    return listed(f"{name} = {init}" for (name, _), init in zip(arguments, inits, strict=True))


class Function(Buffers):
    def __init__(self, rng, callees):
        super().__init__(rng)
        self.callees = callees
        self.depth = 0
        self.favourites = rng.choice(
            [
                [],
                [self.computation],
                [self.load, self.load, self.store, self.update, self.affine_loop],
                [self.update, self.neighbouring_nests],
            ]
        )

    def some_types(self, least=0):
        return [self.any_type() for _ in range(self.rng.randrange(least, 4))]

    def fresh(self, types):
        return [(self.name(), type) for type in types]

    def picks(self, types):
        return [self.pick(type) for type in types]

    def begin(self, text, types):
        """Starts an op whose results the caller offers once its regions are written."""
        results = self.fresh(types)
        self.emit(f"{listed(name for name, _ in results)} = {text}" if types else text)
        return results

    def end(self, results):
        self.emit("}")
        self.values += results

    def region(self, terminator, types, arguments=(), branches=False):
        with self.scope(arguments):
            self.statements(self.rng.choice([0, 1, 2, 4]), branches)
            self.emit(f"{terminator} {typed(self.picks(types), types)}")

    # Structured control flow

    def conditional(self):
        types = self.some_types()
        if self.rng.random() < 0.75:
            dialect, condition = "scf", self.condition()
        else:
            tests = [f"{self.expression().text} {self.rng.choice(['>= 1', '>= 0', '== 0'])}"]
            dialect, condition = "affine", self.applied(tests, "set")
        for _ in range(self.rng.choice([1, 1, 2])):
            results = self.begin(f"{dialect}.if {condition} -> ({listed(types)}) {{", types)
            self.region(f"{dialect}.yield", types)
            if types or self.rng.random() < 0.5:
                self.emit("} else {")
                self.region(f"{dialect}.yield", types)
            self.end(results)

    def index_switch(self):
        types = self.some_types()
        arrow = f"-> {listed(types)}" if types else ""
        results = self.begin(f"scf.index_switch {self.small(4)} {arrow}", types)
        for case in self.rng.sample(range(4), self.rng.randrange(3)):
            self.emit(f"case {case} {{")
            self.region("scf.yield", types)
            self.emit("}")
        self.emit("default {")
        self.region("scf.yield", types)
        self.end(results)

    def execute_region(self):
        types = self.some_types()
        results = self.begin(f"scf.execute_region -> ({listed(types)}) {{", types)
        self.region("scf.yield", types, branches=True)
        self.end(results)

    def carrying_loop(self, dialect, index, header, suffix=""):
        types = self.some_types()
        carried = self.fresh(types)
        if types:
            header += f" iter_args({assigned(carried, self.picks(types))}) -> ({listed(types)})"
        results = self.begin(f"{dialect}.for {header}{suffix} {{", types)
        with self.scope():
            if dialect == "affine":
                self.dims.append(index)
                index = (index.text, "index")
            self.region(f"{dialect}.yield", types, [index, *carried])
        self.end(results)

    def counted_loop(self):
        type, index = self.rng.choice(["index", "index", "i8", "i32"]), self.name()
        base = self.literal(self.rng.choice([0, 0, -3, 120]), type)
        lower, upper = (self.binary("addi", base, self.small(n, type), type) for n in (3, 5))
        step = self.literal(self.rng.randrange(1, 4), type)
        header = f"{index} = {lower} to {upper} step {step}"
        self.carrying_loop("scf", (index, type), header, f" : {type}")

    def affine_loop(self):
        bounds, index = self.affine_range(), self.name()
        self.carrying_loop("affine", bounds._replace(text=index), f"{index} = {bounds.text}")

    def may_go_on(self, counter):
        below = self.compare("slt", counter, self.literal(self.rng.randrange(4), "i32"), "i32")
        return self.rng.choice([below, self.binary("andi", below, self.condition(), "i1")])

    def while_loop(self):
        types, passed = ["i32", *self.some_types()], ["i32", *self.some_types()]
        before, after = self.fresh(types), self.fresh(passed)
        inits = assigned(before, [self.literal(0, "i32"), *self.picks(types[1:])])
        header = f"scf.while ({inits}) : ({listed(types)}) -> ({listed(passed)}) {{"
        results = self.begin(header, passed)
        with self.scope(before):
            condition = self.may_go_on(before[0][0])
            self.statements(self.rng.randrange(3))
            values = [before[0][0], *self.picks(passed[1:])]
            self.emit(f"scf.condition({condition}) {typed(values, passed)}")
        self.emit(f"}} do {{\n^body({declared(after)}):")
        with self.scope(after):
            self.statements(self.rng.randrange(3))
            counter = self.binary("addi", after[0][0], self.literal(1, "i32"), "i32")
            self.emit(f"scf.yield {typed([counter, *self.picks(types[1:])], types)}")
        self.end(results)

    def neighbouring_nests(self):
        """Nests with the same bounds, in which fusion finds both chances and hazards."""
        ranges = [self.affine_range() for _ in range(self.rng.choice([1, 1, 2]))]
        accesses = [self.update] * 4 + [self.load, self.store, self.index_arithmetic]

        def body():
            for _ in range(self.rng.choice([1, 1, 2])):
                self.rng.choice(accesses)()
            if self.rng.random() < 0.1:
                self.statements(1)

        for _ in range(self.rng.randrange(2, 5)):
            if self.rng.random() < 0.2:
                self.rng.choice([*accesses, self.plain_access])()
            self.nest(ranges, body)

    # Branches

    def label(self):
        return "^" + self.name()[1:]

    def edge_to(self, label, types, first=()):
        values = [*first, *self.picks(types[len(first) :])]
        return f"{label}({typed(values, types)})" if types else label

    def block(self, label, types):
        arguments = self.fresh(types)
        self.emit(f"{label}({declared(arguments)}):" if types else f"{label}:")
        self.values += arguments
        return arguments

    def fork(self):
        """Arms that may be alike, so that they can be merged, and that meet again."""
        join, types, passed = self.label(), self.some_types(), self.some_types()
        arms = [self.label() for _ in range(self.rng.randrange(1, 4))]
        targets = [(arm, passed) for arm in arms] + [(join, types)]
        edges = [self.edge_to(*self.rng.choice(targets)) for _ in range(4)]
        if self.rng.random() < 0.7:
            self.emit(f"cf.cond_br {self.condition()}, {edges[0]}, {edges[1]}")
        else:
            cases = listed(
                f"{case}: {edge}" for case, edge in zip(["default", 0, 1, 3], edges, strict=True)
            )
            self.emit(f"cf.switch {self.small(4, 'i32')} : i32, [{cases}]")
        seed, rng = self.rng.random(), self.rng
        for arm in arms:
            with self.scope():
                self.block(arm, passed)
                self.offer(self.literal(rng.randrange(9), "i64"), "i64")
                self.rng = rng.choice([rng, random.Random(seed)])
                self.statements(self.rng.randrange(3), branches=True)
                self.emit(f"cf.br {self.edge_to(join, types)}")
                self.rng = rng
        self.block(join, types)

    def cycle(self):
        head, exit, types = self.label(), self.label(), ["i32", *self.some_types()]
        self.emit(f"cf.br {self.edge_to(head, types, [self.literal(0, 'i32')])}")
        counter = self.block(head, types)[0][0]
        self.statements(self.rng.randrange(4), branches=True)
        again = self.edge_to(
            head, types, [self.binary("addi", counter, self.literal(1, "i32"), "i32")]
        )
        self.emit(f"cf.cond_br {self.may_go_on(counter)}, {again}, {exit}")
        self.block(exit, [])

    # Statements and functions

    def call(self):
        if self.callees:
            name, inputs, outputs = self.rng.choice(self.callees)
            operands = [self.row() if type == ROW else self.pick(type) for type in inputs]
            signature = f"({listed(inputs)}) -> ({listed(outputs)})"
            results = self.begin(f"func.call {name}({listed(operands)}) : {signature}", outputs)
            self.values += results

    def show_recent(self):
        self.show(*self.rng.choice(self.values[-4:]))

    def statements(self, count, branches=False):
        choices = [self.computation] * 12 + [self.show_recent] * 3 + [self.load, self.store] * 2
        choices += [self.update, self.plain_access, self.index_arithmetic, self.alias]
        if self.depth < MAX_DEPTH:
            choices += [self.conditional] * 3 + [self.counted_loop, self.while_loop]
            choices += [self.affine_loop, self.index_switch, self.execute_region]
            choices += [self.fork, self.fork, self.cycle] * branches
        if self.depth < 2:
            choices += [self.neighbouring_nests, self.call] * (3 - 2 * self.depth)
        if self.depth < 2 and self.favourites:
            choices += self.favourites * (120 // len(self.favourites))
        self.depth += 1
        for _ in range(count):
            self.rng.choice(choices)()
        self.depth -= 1

    def body(self, size, outputs):
        self.add_symbol(self.pick("index"))
        for _ in range(self.rng.randrange(not self.buffers, 4)):
            self.allocate()
        for _ in range(self.rng.randrange(3)):
            self.alias()
            self.stencils()
        self.statements(size, branches=True)
        for value in self.rng.sample(self.values, min(size, len(self.values))):
            self.show(*value)
        for buffer in self.buffers:
            if self.rng.random() < 0.7:
                self.show_buffer(buffer)
        self.emit(f"return {typed(self.picks(outputs), outputs)}\n}}")

    def helper(self, name):
        """Writes a function whose two buffers may be the same, and returns its signature."""
        inputs, outputs = [ROW, ROW, "index", *self.some_types()], self.some_types()
        arguments = self.fresh(inputs)
        visibility = self.rng.choice(["", "private", "private"])
        self.emit(f"func.func {visibility} {name}({declared(arguments)}) -> ({listed(outputs)}) {{")
        self.buffers += [Buffer(row, ROW, (16,)) for row, _ in arguments[:2]]
        self.values += arguments[2:]
        self.body(self.rng.choice([1, 4, 8]), outputs)
        return name, inputs, outputs

    def entry(self, name):
        self.emit(f"func.func {name}() {{")
        for type in [*self.types, "index"]:
            self.hide(self.literal(self.edge(type), type), type)
        self.body(self.rng.choice([6, 16]), [])


def case(seed):
    """The functions of one program, which starts at @case_SEED."""
    rng, callees, lines = random.Random(seed), [], []
    for number in range(rng.randrange(3)):
        function = Function(rng, [*callees])
        callees.append(function.helper(f"@helper_{seed}_{number}"))
        lines += function.lines
    function = Function(rng, callees)
    function.entry(f"@case_{seed}")
    return "\n".join([*lines, *function.lines, ""])


def module(seeds):
    """A @main that runs the program of each seed, and prints SEPARATOR after it."""
    calls = "".join(
        f"memref.copy %fives, %shared : {ROW} to {ROW}\n"
        f"func.call @case_{seed}() : () -> ()\n"
        "func.call @show(%separator) : (i64) -> ()\n"
        for seed in seeds
    )
    return f"""{PRELUDE}{"".join(map(case, seeds))}
func.func @main() {{
%separator = arith.constant {SEPARATOR} : i64
%fives = memref.get_global @fives : {ROW}
%shared = memref.get_global @shared : {ROW}
{calls}return
}}
"""
