"""Random tensor programs that are full of aliasing hazards, each with what it must print.

Every op is written together with a step that gives its meaning on tuples, which never change.
"""

import random
from dataclasses import dataclass, field

from deallocation import dominates

SIZES = [8, 8, 4, 4, 2]
MODULUS = 1 << 16
GENERIC = 'linalg.generic {{indexing_maps = [{}], iterator_types = ["parallel"]}}'


def tensor(size):
    return f"tensor<{size}xi16>"


def tensors(sizes):
    return ", ".join(tensor(size) for size in sizes)


def put(whole, part, offset, stride=1):
    elements = list(whole)
    elements[offset : offset + len(part) * stride : stride] = part
    return tuple(elements)


@dataclass
class Value:
    name: str
    size: int = 0

    def __str__(self):
        return self.name


def typed(values):
    return f"{', '.join(map(str, values))} : {tensors(value.size for value in values)}"


@dataclass
class Block:
    """The values in scope, and the steps that take a dictionary of values by name."""

    tensors: list = field(default_factory=list)
    empties: list = field(default_factory=list)
    counters: list = field(default_factory=list)
    depth: int = 0
    steps: list = field(default_factory=list)

    def inner(self, arguments=(), counters=()):
        scope = [*self.tensors, *arguments], [*self.empties], [*self.counters, *counters]
        return Block(*scope, self.depth + 1)

    def run(self, env, arguments=(), values=(), results=()):
        env.update(zip(map(str, arguments), values, strict=True))
        for step in self.steps:
            step(env)
        return [env[result.name] for result in results]


class Writer:
    def __init__(self, seed):
        self.seed = seed
        self.rng = random.Random(seed)
        self.lines = []
        self.count = 0
        self.functions = []
        self.printed = []
        self.picked = set()

    def emit(self, line):
        self.lines.append(line)

    def fresh(self, size=0):
        self.count += 1
        return Value(f"%v{self.count}", size)

    def op(self, block, text, operands, meaning, size=0):
        result = self.fresh(size)
        self.emit(f"{result} = {text}")
        block.steps.append(
            lambda env: env.update({result.name: meaning(*(env[v.name] for v in operands))})
        )
        return result

    def open(self, sizes, text):
        results = [self.fresh(size) for size in sizes]
        self.emit(f"{', '.join(map(str, results))} = {text}")
        return results

    def close(self, block, results, meaning):
        block.steps.append(
            lambda env: env.update(zip(map(str, results), meaning(env), strict=True))
        )
        block.tensors += results

    # Operands

    def pick(self, block, size=None):
        """Mostly a recent tensor, so that both last uses and stale ones are common."""
        size = size or self.rng.choice(block.tensors[-3:] or [Value("", 8)]).size
        known = [value for value in block.tensors if value.size == size]
        if not known:
            self.new(block, size)
            known = block.tensors[-1:]
        value = self.rng.choice(known[-self.rng.choice([1, 1, 2, 3, 100]) :])
        self.picked.add(value.name)
        return value

    def destination(self, block, size):
        """A tensor whose elements do not matter."""
        known = [value for value in block.empties if value.size == size]
        if self.rng.random() < 0.5 and any(value.size == size for value in block.tensors):
            return self.pick(block, size)
        if known and self.rng.random() < 0.7:
            return self.rng.choice(known)
        empty = self.op(block, f"tensor.empty() : {tensor(size)}", [], lambda: None, size)
        block.empties.append(empty)
        return empty

    def sizes(self):
        return [self.rng.choice(SIZES) for _ in range(self.rng.randint(1, 3))]

    def constant(self, block, number, kind="index"):
        return self.op(block, f"arith.constant {number} : {kind}", [], lambda: number)

    def index(self, block, bound):
        if not block.counters or self.rng.random() < 0.5:
            return self.constant(block, self.rng.randrange(bound))
        operands = self.rng.choice(block.counters), self.constant(block, bound)
        text = "arith.remui {}, {} : index".format(*operands)
        return self.op(block, text, operands, lambda a, b: a % b)

    def element(self, block):
        source = self.pick(block)
        at = self.index(block, source.size)
        text = f"tensor.extract {source}[{at}] : {tensor(source.size)}"
        return self.op(block, text, [source, at], lambda t, i: t[i])

    def scalar(self, block):
        if block.tensors and self.rng.random() < 0.3:
            return self.element(block)
        return self.constant(block, self.rng.randrange(1000), "i16")

    def condition(self, block):
        operands = self.index(block, 2), self.constant(block, 0)
        text = "arith.cmpi eq, {}, {} : index".format(*operands)
        return self.op(block, text, operands, lambda a, b: a == b)

    # Ops with no control flow

    def new(self, block, size=None):
        size = size or self.rng.choice(SIZES)
        numbers = tuple(self.rng.randrange(1000) for _ in range(size))
        kind = self.rng.randrange(3)
        if kind == 0:
            text = f"arith.constant dense<{list(numbers)}> : {tensor(size)}"
        elif kind == 1:
            names = ", ".join(self.constant(block, number, "i16").name for number in numbers)
            text = f"tensor.from_elements {names} : {tensor(size)}"
        else:
            return self.fill(block, size)
        block.tensors.append(self.op(block, text, [], lambda: numbers, size))
        return None

    def fill(self, block, size=None):
        size = size or self.rng.choice(SIZES)
        scalar, init, kind = self.scalar(block), self.destination(block, size), tensor(size)
        text = f"linalg.fill ins({scalar} : i16) outs({init} : {kind}) -> {kind}"
        block.tensors.append(self.op(block, text, [scalar], lambda x: (x,) * size, size))

    def show(self, block, source=None):
        source = source or self.pick(block)
        self.emit(f"func.call @show{source.size}({source}) : ({tensor(source.size)}) -> ()")
        block.steps.append(lambda env: self.printed.append(digest(env[source.name])))

    def insert(self, block):
        dest = self.pick(block)
        scalar, at = self.scalar(block), self.index(block, dest.size)
        text = f"tensor.insert {scalar} into {dest}[{at}] : {tensor(dest.size)}"
        operands = dest, scalar, at
        block.tensors.append(
            self.op(block, text, operands, lambda t, x, i: put(t, [x], i), dest.size)
        )

    def add(self, block):
        left = self.pick(block)
        right, kind = self.pick(block, left.size), tensor(left.size)
        text = f"arith.addi {left}, {right} : {kind}"
        if self.rng.random() < 0.7:
            init = self.destination(block, left.size)
            text = f"linalg.add ins({typed([left, right])}) outs({init} : {kind}) -> {kind}"
        block.tensors.append(self.op(block, text, [left, right], add, left.size))

    def accumulate(self, block):
        """Adds a tensor, perhaps reversed, and an element that the body reads for itself."""
        init = self.pick(block)
        if self.rng.random() < 0.5:
            self.extract_slice(block, init, (self.constant(block, 0), init.size, 1))
        source, other, size = self.pick(block, init.size), self.pick(block), init.size
        at, step = self.index(block, other.size), self.rng.choice([1, -1])
        maps = f"affine_map<(i) -> ({'i' if step == 1 else f'{size - 1} - i'})>, #same"
        x, y, z, sum_, total = (self.fresh() for _ in range(5))
        text = f"""{GENERIC.format(maps)} ins({typed([source])}) outs({typed([init])}) {{
          ^bb0({x}: i16, {y}: i16):
          {z} = tensor.extract {other}[{at}] : {tensor(other.size)}
          {sum_} = arith.addi {x}, {y} : i16
          {total} = arith.addi {sum_}, {z} : i16
          linalg.yield {total} : i16
        }} -> {tensor(size)}"""

        def meaning(a, b, c, i):
            return add(add(a[::step], b), (c[i],) * size)

        block.tensors.append(self.op(block, text, [source, init, other, at], meaning, size))

    def window(self, block, whole):
        size = self.rng.choice([size for size in SIZES if size <= whole.size])
        stride = self.rng.choice([1, 1, 2]) if size < whole.size else 1
        return self.index(block, whole.size - (size - 1) * stride), size, stride

    def extract_slice(self, block, whole=None, window=None):
        whole = whole or self.pick(block)
        offset, size, stride = window or self.window(block, whole)
        text = f"tensor.extract_slice {whole}[{offset}] [{size}] [{stride}]"
        text += f" : {tensor(whole.size)} to {tensor(size)}"
        block.tensors.append(
            self.op(block, text, [whole, offset], lambda t, i: t[i::stride][:size], size)
        )

    def insert_slice(self, block, whole=None, window=None):
        whole = whole or self.pick(block)
        offset, size, stride = window or self.window(block, whole)
        part = self.pick(block, size)
        text = f"tensor.insert_slice {part} into {whole}[{offset}] [{size}] [{stride}]"
        text += f" : {tensor(size)} into {tensor(whole.size)}"
        operands = whole, part, offset
        block.tensors.append(
            self.op(block, text, operands, lambda t, p, i: put(t, p, i, stride), whole.size)
        )

    def tile(self, block):
        whole = self.pick(block)
        window = self.window(block, whole)
        self.extract_slice(block, whole, window)
        block.depth += 1
        self.statements(block)
        block.depth -= 1
        self.insert_slice(block, whole, window)

    def shift(self, block):
        """Moves a slice within its own tensor."""
        whole = self.pick(block)
        offset, size, stride = self.window(block, whole)
        self.extract_slice(block, whole, (offset, size, stride))
        self.insert_slice(block, whole, (self.index(block, whole.size - size + 1), size, 1))

    def reshape(self, block):
        """Writes an element through a view of another type."""
        source = self.pick(block)
        size, scalar, at = source.size, self.scalar(block), self.index(block, 2)
        flat, view, written = tensor(size), self.fresh(), self.fresh()
        if self.rng.random() < 0.5:
            kind, indices, step = "tensor<?xi16>", at, 1
            self.emit(f"{view} = tensor.cast {source} : {flat} to {kind}")
            text = f"tensor.cast {written} : {kind} to {flat}"
        else:
            kind, indices, step = f"tensor<2x{size // 2}xi16>", f"{at}, %zero", size // 2
            shape = f"[[0, 1]] output_shape [2, {step}]"
            self.emit(f"{view} = tensor.expand_shape {source} {shape} : {flat} into {kind}")
            text = f"tensor.collapse_shape {written} [[0, 1]] : {kind} into {flat}"
        self.emit(f"{written} = tensor.insert {scalar} into {view}[{indices}] : {kind}")
        operands = source, scalar, at
        block.tensors.append(
            self.op(block, text, operands, lambda t, x, i: put(t, [x], i * step), size)
        )

    def concat(self, block):
        size = self.rng.choice([2, 4])
        parts = self.pick(block, size), self.pick(block, size)
        text = "tensor.concat dim(0) {}, {}".format(*parts)
        text += f" : ({tensors([size, size])}) -> {tensor(2 * size)}"
        block.tensors.append(self.op(block, text, parts, lambda a, b: a + b, 2 * size))

    def transfer(self, block):
        source, dest, vector = self.pick(block), self.pick(block), self.fresh()
        at, padding = self.index(block, dest.size - 1), self.constant(block, 0, "i16")
        self.emit(
            f"{vector} = vector.transfer_read {source}[%zero], {padding}"
            f" : {tensor(source.size)}, vector<2xi16>"
        )
        text = f"vector.transfer_write {vector}, {dest}[{at}] : vector<2xi16>, {tensor(dest.size)}"
        operands = dest, source, at
        block.tensors.append(
            self.op(block, text, operands, lambda t, s, i: put(t, s[:2], i), dest.size)
        )

    def select(self, block):
        first = self.pick(block)
        operands = self.condition(block), first, self.pick(block, first.size)
        text = "arith.select {}, {}, {} : ".format(*operands) + tensor(first.size)
        block.tensors.append(
            self.op(block, text, operands, lambda c, a, b: a if c else b, first.size)
        )

    # Control flow

    def body(self, block, sizes, terminator, arguments=(), counters=()):
        """Returns a function from the values in scope and the arguments to what is passed on."""
        inner = block.inner(arguments, counters)
        self.statements(inner)
        results = [self.pick(inner, size) for size in sizes]
        self.emit(terminator.format(typed(results)))
        return lambda env, *values: inner.run(env, [*counters, *arguments], values, results)

    def conditional(self, block):
        sizes, condition = self.sizes(), self.condition(block)
        results = self.open(sizes, f"scf.if {condition} -> ({tensors(sizes)}) {{")
        then = self.body(block, sizes, "scf.yield {}\n}} else {{")
        otherwise = self.body(block, sizes, "scf.yield {}\n}}")
        self.close(block, results, lambda env: (then if env[condition.name] else otherwise)(env))

    def carry(self, block):
        sizes = self.sizes()
        inits, carried = [self.pick(block, size) for size in sizes], list(map(self.fresh, sizes))
        return sizes, inits, carried, ", ".join(map("{} = {}".format, carried, inits))

    def counted_loop(self, block):
        sizes, inits, carried, bindings = self.carry(block)
        counter, trips = self.fresh(), self.index(block, 4)
        head = f"scf.for {counter} = %zero to {trips} step %one iter_args({bindings})"
        results = self.open(sizes, f"{head} -> ({tensors(sizes)}) {{")
        body = self.body(block, sizes, "scf.yield {}\n}}", carried, [counter])

        def meaning(env):
            values = [env[init.name] for init in inits]
            for number in range(env[trips.name]):
                values = body(env, number, *values)
            return values

        self.close(block, results, meaning)

    def while_loop(self, block):
        sizes, inits, carried, bindings = self.carry(block)
        outputs, trips = self.sizes(), self.index(block, 3)
        passed = list(map(self.fresh, outputs))
        counter, goes_on, following, kept, last = (self.fresh() for _ in range(5))
        results = list(map(self.fresh, outputs))
        self.emit(f"""{last}, {", ".join(map(str, results))} =
          scf.while ({counter} = %zero, {bindings})
            : (index, {tensors(sizes)}) -> (index, {tensors(outputs)}) {{
          {goes_on} = arith.cmpi ult, {counter}, {trips} : index
          {following} = arith.addi {counter}, %one : index""")
        before = self.body(block, outputs, "{}", carried, [counter])
        self.lead_with(f"scf.condition({goes_on})", following)
        self.emit(f"}} do {{\n^bb0({kept}: index, {declared(passed)}):")
        after = self.body(block, sizes, "{}", passed)
        self.lead_with("scf.yield", kept)
        self.emit("}")

        def meaning(env):
            values = before(env, 0, *(env[init.name] for init in inits))
            for number in range(env[trips.name]):
                values = before(env, number + 1, *after(env, *values))
            return values

        self.close(block, results, meaning)

    def lead_with(self, name, index):
        """Makes the last line, a list of tensors, the operands of `name` after `index`."""
        self.lines[-1] = f"{name} {index}, " + self.lines[-1].replace(" : ", " : index, ")

    def parallel_loop(self, block):
        init = self.pick(block, self.rng.choice([4, 8]))
        size, kind = init.size // 2, tensor(init.size)
        thread, offset = self.fresh(), self.fresh()
        shared, part = self.fresh(init.size), self.fresh(size)
        head = f"scf.forall ({thread}) in (2) shared_outs({shared} = {init}) -> ({kind}) {{"
        results, window = self.open([init.size], head), f"{shared}[{offset}] [{size}] [1]"
        self.emit(f"{offset} = affine.apply affine_map<(i) -> (i * {size})>({thread})")
        self.emit(f"{part} = tensor.extract_slice {window} : {kind} to {tensor(size)}")
        body = self.body(block, [size], "{}", [shared, part], [thread])
        source = self.lines.pop().split()[0]
        self.emit(f"scf.forall.in_parallel {{\ntensor.parallel_insert_slice {source} into {window}")
        self.emit(f" : {tensor(size)} into {kind}\n}}\n}}")

        def meaning(env):
            whole = env[init.name]
            return [body(env, 0, whole, whole[:size])[0] + body(env, 1, whole, whole[size:])[0]]

        self.close(block, results, meaning)

    def graph(self, block, outputs, terminator):
        """Blocks with edges at random. The first edge of each is taken only while fuel lasts."""
        count = self.rng.randint(2, 4)
        edges = [
            (self.rng.randint(1, count - 1), self.rng.randint(at + 1, count - 1))
            for at in range(count - 1)
        ]
        parameters = [[], *([self.fresh(size) for size in self.sizes()] for _ in edges)]
        fuels = [self.index(block, 4), *(self.fresh() for _ in edges)]
        label, blocks, exits = self.fresh().name.replace("%", "^"), [], []
        for at in range(count):
            if at:
                self.emit(f"{label}_{at}({fuels[at]}: index, {declared(parameters[at])}):")
            outer = [block, *(blocks[d] for d in range(at) if dominates([*edges, ()], d, at))][-1]
            blocks.append(outer.inner(parameters[at], [fuels[at]]))
            blocks[at].depth = block.depth + 1
            self.statements(blocks[at])
            if at < count - 1:
                targets = [(f"{label}_{to}", parameters[to]) for to in edges[at]]
                exits.append(self.branch(blocks[at], fuels[at], targets))
        results = [self.pick(blocks[-1], size) for size in outputs]
        self.emit(f"{terminator} {typed(results)}\n}}")

        def meaning(env):
            at, values = 0, [env[fuels[0].name]]
            while at < count - 1:
                blocks[at].run(env, [fuels[at], *parameters[at]], values)
                fuel = env[fuels[at].name]
                values = [max(fuel - 1, 0), *(env[v.name] for v in exits[at][not fuel])]
                at = edges[at][not fuel]
            return blocks[at].run(env, [fuels[at], *parameters[at]], values, results)

        return meaning

    def branch(self, block, fuel, targets):
        passed = [[self.pick(block, value.size) for value in values] for _, values in targets]
        lasts, less = self.fresh(), self.fresh()
        self.emit(f"{lasts} = arith.cmpi ne, {fuel}, %zero : index")
        self.emit(f"{less} = arith.subi {fuel}, %one : index")
        first, second = (typed(values).replace(" : ", " : index, ") for values in passed)
        (taken, _), (other, _) = targets
        self.emit(f"cf.cond_br {lasts}, {taken}({less}, {first}), {other}(%zero, {second})")
        return passed

    def region(self, block):
        sizes = self.sizes()
        results = self.open(sizes, f"scf.execute_region -> ({tensors(sizes)}) {{")
        self.close(block, results, self.graph(block, sizes, "scf.yield"))

    def call(self, block, function=None, level=None):
        if not function and not self.functions:
            return
        name, inputs, outputs, meaning = function or self.rng.choice(self.functions)
        operands = [level or self.index(block, 2), *(self.pick(block, size) for size in inputs)]
        signature = f"(index, {tensors(inputs)}) -> ({tensors(outputs)})"
        results = self.open(
            outputs, f"func.call {name}({', '.join(map(str, operands))}) : {signature}"
        )
        self.close(block, results, lambda env: meaning(*(env[value.name] for value in operands)))

    def recurse(self, block, function, level):
        """Calls `function` again unless `level` is zero."""
        outputs, inner = function[2], block.inner()
        goes_on = self.op(block, f"arith.cmpi ne, {level}, %zero : index", [level], bool)
        results = self.open(outputs, f"scf.if {goes_on} -> ({tensors(outputs)}) {{")
        self.call(inner, function, self.constant(inner, 0))
        returned = inner.tensors[-len(outputs) :]
        self.emit(f"scf.yield {typed(returned)}\n}} else {{")
        otherwise = self.body(block, outputs, "scf.yield {}\n}}")
        self.close(
            block,
            results,
            lambda env: inner.run(env, results=returned) if env[goes_on.name] else otherwise(env),
        )

    def statements(self, block, most=3):
        choices = [self.insert, self.show, self.extract_slice] * 3
        choices += [self.fill, self.add, self.accumulate, self.insert_slice, self.shift] * 2
        choices += [
            self.new,
            self.reshape,
            self.concat,
            self.transfer,
            self.select,
        ]
        if block.depth < 3:
            choices += [self.tile, self.conditional, self.counted_loop] * 2
            choices += [self.while_loop, self.parallel_loop, self.region]
        if block.depth < 2:
            choices += [self.call] * 3
        first = len(block.tensors)
        for _ in range(self.rng.randint(most // 3, most)):
            self.rng.choice(choices)(block)
        for value in block.tensors[first:]:
            if value.name not in self.picked and self.rng.random() < 0.8:
                self.show(block, value)

    def begin(self, head):
        self.emit(f"func.func {head} {{")
        self.emit("%zero = arith.constant 0 : index\n%one = arith.constant 1 : index")

    def function(self):
        name, outputs = f"@f{self.seed}_{len(self.functions)}", self.sizes()
        level, parameters = self.fresh(), list(map(self.fresh, self.sizes()))
        self.begin(f"{name}({level}: index, {declared(parameters)}) -> ({tensors(outputs)})")
        block = Block([*parameters], [], [level], depth=1)

        def meaning(*values):
            env = {}
            block.run(env, [level, *parameters], values)
            return rest(env)

        function = name, [value.size for value in parameters], outputs, meaning
        if self.rng.random() < 0.2:
            self.recurse(block, function, level)
        if self.rng.random() < 0.3:
            rest = self.graph(block, outputs, "return")
        else:
            rest = self.body(block, outputs, "return {}\n}}")
        self.functions.append(function)

    def program(self):
        for _ in range(2):
            self.function()
        self.begin(f"@program{self.seed}()")
        block = Block()
        self.statements(block, 12)
        for _ in range(3):
            self.show(block)
        self.emit("return\n}\n")
        block.run({})
        return "\n".join(self.lines), self.printed


def add(left, right):
    return tuple((a + b) % MODULUS for a, b in zip(left, right, strict=True))


def declared(values):
    return ", ".join(f"{value}: {tensor(value.size)}" for value in values)


def digest(elements):
    return sum(element * 31**place for place, element in enumerate(reversed(elements)))


SHOW = """func.func @show{size}(%t: tensor<{size}xi16>) {{
  %zero = arith.constant 0 : i64
  %base = arith.constant 31 : i64
  %digest = affine.for %i = 0 to {size} iter_args(%sum = %zero) -> i64 {{
    %element = tensor.extract %t[%i] : tensor<{size}xi16>
    %wide = arith.extui %element : i16 to i64
    %shifted = arith.muli %sum, %base : i64
    %next = arith.addi %shifted, %wide : i64
    affine.yield %next : i64
  }}
  vector.print %digest : i64
  return
}}
"""


def module(seeds):
    """A module that runs a program for each seed, and what it prints."""
    programs = [Writer(seed).program() for seed in seeds]
    parts = ["#same = affine_map<(i) -> (i)>\n", *(SHOW.format(size=size) for size in (2, 4, 8))]
    parts += [text for text, _ in programs]
    calls = "".join(f"  call @program{seed}() : () -> ()\n" for seed in seeds)
    parts.append(f"func.func @main() {{\n{calls}  return\n}}\n")
    return "".join(parts), "".join(f"{number}\n" for _, printed in programs for number in printed)
