"""Checks random vector programs against a model of their lanes, as written and after each pass."""

import itertools
import math
import random
import sys
from dataclasses import dataclass

from pipelines import ToolError, main, tool

PROGRAMS_PER_ROUND = 10
STEPS = 30
MAX_LANES = 48
STORAGE = ["memref", "tensor"]
PIPELINES = [[], ["--canonicalize", "--cse"], ["--sccp", "--canonicalize=top-down=false"]]
KINDS = {"add": int.__add__, "mul": int.__mul__, "xor": int.__xor__, "maxsi": max, "minsi": min}


def places(shape):
    return list(itertools.product(*map(range, shape)))


def shaped(kind, shape, element="i32"):
    return f"{kind}<{''.join(f'{size}x' for size in shape)}{element}>"


def nested(shape, lanes, spell, prefix=()):
    if len(prefix) == len(shape):
        return str(lanes[prefix])
    sizes = range(shape[len(prefix)])
    return spell(", ".join(nested(shape, lanes, spell, (*prefix, i)) for i in sizes))


@dataclass
class Value:
    """A vector, a tensor or a memref; or a scalar, if it is a vector with no dimension."""

    name: str
    shape: tuple
    lanes: dict
    kind: str = "vector"
    element: str = "i32"

    @property
    def type(self):
        return shaped(self.kind, self.shape, self.element) if self.shape else self.element

    def literal(self):
        text = nested(self.shape, self.lanes, "[{}]".format)
        return f"{f'dense<{text}>' if self.shape else text} : {self.type}"


class Program:
    """A function whose arguments hide values from the passes, and what it must print."""

    def __init__(self, seed, storage):
        self.rng = random.Random(seed)
        self.name = f"@program{seed}"
        self.storage = storage
        self.lines, self.arguments, self.vectors, self.printed = [], [], [], []
        self.count = itertools.count()
        self.base = self.last_transfer = None
        steps = [getattr(self, name) for name in dir(self) if name.startswith("step_")]
        for _ in range(STEPS):
            self.rng.choice(steps)()
        for value in self.rng.sample(self.vectors, min(8, len(self.vectors))):
            self.lines.append(f"vector.print {value.name} : {value.type}")
            self.printed.append(nested(value.shape, value.lanes, "( {} )".format))

    def value(self, shape, lane, **fields):
        lanes = {at: (lane(at) + 2**31) % 2**32 - 2**31 for at in places(shape)}
        return Value(f"%v{next(self.count)}", tuple(shape), lanes, **fields)

    def define(self, shape, lane, text, **fields):
        """Adds an op, where `$` in `text` is the type of its result."""
        value = self.value(shape, lane, **fields)
        self.lines.append(f"{value.name} = {text.replace('$', value.type)}")
        if value.kind == "vector" and value.element == "i32":
            self.vectors.append(value)
        return value

    def given(self, shape, lane, **fields):
        value = self.value(shape, lane, **fields)
        if self.rng.random() < 0.5 and value.kind == "vector":
            self.arguments.append(value)
        else:
            self.lines.append(f"{value.name} = arith.constant {value.literal()}")
        return value

    def index(self, number):
        return self.given((), lambda _: number, element="index").name

    def shape(self, rank=None):
        return tuple(
            self.rng.choice([1, 1, 2, 3, 4]) for _ in range(rank or self.rng.randint(1, 3))
        )

    def of_shape(self, shape):
        fitting = [value for value in self.vectors if value.shape == tuple(shape)]
        if fitting and self.rng.random() < 0.7:
            return self.rng.choice(fitting)
        spread = self.rng.choice([0, 9, 9])
        return self.given(shape, lambda _: self.rng.randint(-spread, spread))

    def recent(self):
        """A vector of rank 1 or more, most often one that was just made."""
        if self.rng.random() < 0.15:
            return self.mask(self.shape())
        fitting = [value for value in self.vectors if 0 < len(value.shape) <= 4]
        fitting = [value for value in fitting if len(value.lanes) <= MAX_LANES][-3:]
        if fitting and self.rng.random() < 0.85:
            return self.rng.choice([*fitting, fitting[-1]])
        return self.of_shape(self.shape())

    def mask(self, shape):
        whole = self.rng.random() < 0.25
        bounds = [size if whole else self.rng.randint(1, size) for size in shape]
        if self.rng.random() < 0.5:
            text = f"vector.constant_mask {bounds} : $"
        else:
            bounds = [bound + self.rng.choice([0, 0, 0, 1, -2]) for bound in bounds]
            text = f"vector.create_mask {', '.join(map(self.index, bounds))} : $"
        return self.define(shape, lambda at: all(map(int.__lt__, at, bounds)), text, element="i1")

    def moved(self, source, shape, place, text):
        """Adds an op that takes each lane from the `place` in `source`, which may be a mask."""
        lanes = {at: source.lanes[tuple(place(at))] for at in places(shape)}
        return self.numbers(self.define(shape, lanes.get, text, element=source.element))

    def numbers(self, value):
        if value.element == "i32":
            return value
        return self.define(
            value.shape, value.lanes.get, f"arith.extui {value.name} : {value.type} to $"
        )

    def position(self, shape):
        at = tuple(self.rng.randrange(size) for size in shape[: self.rng.randint(1, len(shape))])
        return at, ", ".join(self.index(i) if self.rng.random() < 0.15 else str(i) for i in at)

    def step_extract(self):
        v = self.recent()
        at, text = self.position(v.shape)
        text = f"vector.extract {v.name}[{text}] : $ from {v.type}"
        self.moved(v, v.shape[len(at) :], lambda rest: at + rest, text)

    def step_insert(self):
        v = self.numbers(self.recent())
        for _ in range(self.rng.choice([1, 1, 4])):
            v = self.insert(v)

    def insert(self, v):
        at, text = self.position(v.shape)
        part = self.of_shape(v.shape[len(at) :])
        return self.define(
            v.shape,
            lambda p: part.lanes[p[len(at) :]] if p[: len(at)] == at else v.lanes[p],
            f"vector.insert {part.name}, {v.name}[{text}] : {part.type} into $",
        )

    def step_extract_slice(self):
        v = self.recent()
        cut = v.shape[: self.rng.randint(1, len(v.shape))]
        sizes = [self.rng.choice([size, self.rng.randint(1, size)]) for size in cut]
        offsets = [
            self.rng.randint(0, whole - size) for whole, size in zip(cut, sizes, strict=True)
        ]
        box = f"{{offsets = {offsets}, sizes = {sizes}, strides = {[1] * len(cut)}}}"
        self.moved(
            v,
            (*sizes, *v.shape[len(cut) :]),
            lambda at: map(sum, itertools.zip_longest(at, offsets, fillvalue=0)),
            f"vector.extract_strided_slice {v.name} {box} : {v.type} to $",
        )

    def step_insert_slice(self):
        v = self.numbers(self.recent())
        added = self.rng.randrange(len(v.shape))
        sizes = [self.rng.choice([size, self.rng.randint(1, size)]) for size in v.shape[added:]]
        offsets = [
            self.rng.randint(0, a - b) for a, b in zip(v.shape, [1] * added + sizes, strict=True)
        ]
        part = self.of_shape(sizes)
        new = {
            tuple(map(sum, zip((0,) * added + at, offsets, strict=True))): x
            for at, x in part.lanes.items()
        }
        box = f"{{offsets = {offsets}, strides = {[1] * len(sizes)}}}"
        text = f"vector.insert_strided_slice {part.name}, {v.name} {box} : {part.type} into $"
        self.define(v.shape, (v.lanes | new).get, text)

    def step_broadcast(self):
        v = self.rng.choice([self.recent(), self.of_shape(())])
        added = self.shape(self.rng.randint(1, 2))[len(v.shape) > 0 :]
        shape = [self.rng.randint(1, 2) if size == 1 else size for size in v.shape]
        self.moved(
            v,
            (*added, *shape),
            lambda at: map(int.__mod__, at[len(added) :], v.shape),
            f"vector.broadcast {v.name} : {v.type} to $",
        )

    def step_transpose(self):
        v = self.recent()
        order = self.rng.sample(range(len(v.shape)), len(v.shape))
        self.moved(
            v,
            [v.shape[dim] for dim in order],
            lambda at: [at[order.index(dim)] for dim in range(len(order))],
            f"vector.transpose {v.name}, {order} : {v.type} to $",
        )

    def step_shape_cast(self):
        v = self.recent()
        shape, left = [], len(v.lanes)
        for _ in range(self.rng.randint(0, 3)):
            shape.append(self.rng.choice([n for n in range(1, left + 1) if left % n == 0]))
            left //= shape[-1]
        shape.append(left)
        origins = dict(zip(places(shape), places(v.shape), strict=True))
        self.moved(v, shape, origins.get, f"vector.shape_cast {v.name} : {v.type} to $")

    def step_shuffle(self):
        a = self.numbers(self.recent())
        b = self.of_shape((self.rng.choice([a.shape[0], 2]), *a.shape[1:]))
        rows = [(v, i) for v in (a, b) for i in range(v.shape[0])]
        by_turns = [
            i + half * a.shape[0] for i in range(min(a.shape[0], b.shape[0])) for half in (0, 1)
        ]
        at_random = self.rng.choices(range(len(rows)), k=self.rng.randint(1, 4))
        picks = self.rng.choice([at_random, at_random, by_turns, [*range(a.shape[0], len(rows))]])
        self.define(
            (len(picks), *a.shape[1:]),
            lambda at: rows[picks[at[0]]][0].lanes[rows[picks[at[0]]][1], *at[1:]],
            f"vector.shuffle {a.name}, {b.name} {picks} : {a.type}, {b.type}",
        )

    def step_elements(self):
        v = self.numbers(self.recent())
        if self.rng.random() < 0.5:
            name = f"%v{next(self.count)}"
            self.lines.append(f"{name}:{len(v.lanes)} = vector.to_elements {v.name} : {v.type}")
            lanes = [Value(f"{name}#{i}", (), {(): x}) for i, x in enumerate(v.lanes.values())]
        else:
            text = "vector.extract {}{} : i32 from {}".format
            lanes = [
                self.moved(v, (), lambda _, at=at: at, text(v.name, [*at], v.type))
                for at in v.lanes
            ]
        shape = v.shape[self.rng.randrange(len(v.shape)) :]
        first = self.rng.randint(0, len(lanes) - math.prod(shape))
        chosen = dict(zip(places(shape), lanes[first:], strict=False))
        names = ", ".join(lane.name for lane in chosen.values())
        self.define(shape, lambda at: chosen[at].lanes[()], f"vector.from_elements {names} : $")

    def reduce(self, acc, kind, space, terms, text):
        """Adds an op, masked or not, that joins `terms(at)`, a place and a number, into `acc`."""
        mask = self.mask(space) if self.rng.random() < 0.5 else None
        totals = dict(acc.lanes)
        for at in places(space):
            place, term = terms(at)
            if not mask or mask.lanes[at]:
                totals[place] = (KINDS[kind](totals[place], term) + 2**31) % 2**32 - 2**31
        if mask:
            text = f"vector.mask {mask.name} {{ {text} }} : {mask.type} -> $"
        return self.define(acc.shape, totals.get, text)

    def step_reduce(self):
        v = self.numbers(self.recent())
        kind = self.rng.choice(list(KINDS))
        dims = [dim for dim in range(len(v.shape)) if self.rng.random() < 0.5]
        kept = [dim for dim in range(len(v.shape)) if dim not in dims]
        acc = self.of_shape([v.shape[dim] for dim in kept])
        text = f"vector.multi_reduction <{kind}>, {v.name}, {acc.name} {dims} : {v.type} to $"
        if dims == [0] and not kept:
            text = f"vector.reduction <{kind}>, {v.name}, {acc.name} : {v.type} into $"
        self.reduce(acc, kind, v.shape, lambda at: (tuple(at[d] for d in kept), v.lanes[at]), text)

    def step_contract(self):
        space = self.shape(3)
        loops = [self.rng.sample(dims, len(dims)) for dims in ([0, 2], [1, 2], [0, 1])]
        a, b, acc = (self.of_shape([space[dim] for dim in dims]) for dims in loops)
        maps = ", ".join(f"affine_map<(d0, d1, d2) -> (d{i}, d{j})>" for i, j in loops)
        traits = (
            f'{{indexing_maps = [{maps}], iterator_types = ["parallel", "parallel", "reduction"]}}'
        )
        text = (
            f"vector.contract {traits} {a.name}, {b.name}, {acc.name} : {a.type}, {b.type} into $"
        )

        def terms(at):
            left, right, place = ((at[i], at[j]) for i, j in loops)
            return place, a.lanes[left] * b.lanes[right]

        total, more = self.reduce(acc, "add", space, terms, text), self.of_shape(acc.shape)
        text = f"arith.addi {total.name}, {more.name} : $"
        self.define(acc.shape, lambda at: total.lanes[at] + more.lanes[at], text)

    def new_base(self):
        shape = self.shape(self.rng.randint(2, 3))
        if self.storage == "tensor":
            return self.given(shape, lambda _: self.rng.randint(10, 99), kind="tensor")
        base = self.define(
            shape, lambda _: self.rng.randint(10, 99), "memref.alloca() : $", kind="memref"
        )
        whole, zeros = self.given(shape, base.lanes.get), ", ".join(self.index(0) for _ in shape)
        self.lines.append(
            f"vector.store {whole.name}, {base.name}[{zeros}] : {base.type}, {whole.type}"
        )
        return base

    def transfer(self):
        """Where a transfer starts, and the size along each dimension that it runs along."""
        self.base = self.base or self.new_base()
        if not self.last_transfer or self.rng.random() < 0.5:
            rank = len(self.base.shape)
            sizes = dict(zip(self.rng.sample(range(rank), rank), self.shape(2), strict=False))
            start = [self.rng.choice([0, self.rng.randrange(size)]) for size in self.base.shape]
            self.last_transfer = start, ", ".join(map(self.index, start)), sizes
        start, indices, sizes = self.last_transfer
        dims = self.rng.choice([[*sizes], [*sizes], sorted(sizes)])
        return start, f"{self.base.name}[{indices}]", [(dim, sizes[dim]) for dim in dims]

    def describe_transfer(self, start, axes):
        """The shape, the mask, the attributes, and the element of the base for each live lane."""
        in_order = sorted(range(len(axes)), key=lambda i: axes[i][0])
        in_order = [i for i in in_order if axes[i][0] >= 0]
        mask = self.mask([axes[i][1] for i in in_order]) if self.rng.random() < 0.3 else None
        shape, live = [size for _, size in axes], {}
        for at in places(shape):
            steps = {dim: i for (dim, _), i in zip(axes, at, strict=True)}
            element = tuple(first + steps.get(dim, 0) for dim, first in enumerate(start))
            if element in self.base.lanes and (
                not mask or mask.lanes[tuple(at[i] for i in in_order)]
            ):
                live[at] = element
        inputs = ", ".join(f"d{dim}" for dim in range(len(start)))
        results = ", ".join(f"d{dim}" if dim >= 0 else "0" for dim, _ in axes)
        return shape, mask, f"{{permutation_map = affine_map<({inputs}) -> ({results})>}}", live

    def step_read(self):
        start, place, axes = self.transfer()
        if self.rng.random() < 0.3:
            axes.insert(self.rng.randint(0, 2), (-1, 2))
        shape, mask, attrs, live = self.describe_transfer(start, axes)
        padding = self.of_shape(())
        head, tail = (
            f"vector.transfer_read {place}, {padding.name}",
            f"{attrs} : {self.base.type}, $",
        )
        text = f"{head}, {mask.name} {tail}" if mask else f"{head} {tail}"
        if mask and self.rng.random() < 0.5:
            text = f"vector.mask {mask.name} {{ {head} {tail} }} : {mask.type} -> $"
        self.define(shape, lambda at: self.base.lanes.get(live.get(at), padding.lanes[()]), text)

    def step_write(self):
        start, place, axes = self.transfer()
        shape, mask, attrs, live = self.describe_transfer(start, axes)
        v, base = self.of_shape(shape), self.base
        head, tail = f"vector.transfer_write {v.name}, {place}", f"{attrs} : {v.type}, {base.type}"
        text = f"{head}, {mask.name} {tail}" if mask else f"{head} {tail}"
        if mask and self.rng.random() < 0.5:
            text = f"vector.mask {mask.name} {{ {head} {tail} }} : {mask.type}"
            text += " -> $" * (base.kind == "tensor")
        lanes = base.lanes | {element: v.lanes[at] for at, element in live.items()}
        if base.kind == "tensor":
            self.base = self.define(base.shape, lanes.get, text, kind="tensor")
        else:
            base.lanes = lanes
            self.lines.append(text)

    def text(self):
        arguments = ", ".join(f"{value.name}: {value.type}" for value in self.arguments)
        return "\n  ".join([f"func.func {self.name}({arguments}) {{", *self.lines, "return\n}\n"])

    def call(self):
        names = {f"%{self.name[1:]}_{i}": value for i, value in enumerate(self.arguments)}
        lines = [f"{name} = arith.constant {value.literal()}" for name, value in names.items()]
        types = ", ".join(value.type for value in self.arguments)
        return [*lines, f"call {self.name}({', '.join(names)}) : ({types}) -> ()"]


def module(programs):
    calls = [line for program in programs for line in program.call()]
    main = "\n  ".join(["func.func @main() {", *calls, "return\n}\n"])
    return "".join(program.text() for program in programs) + main


def fault(programs, passes):
    """What goes wrong when the programs are run after `passes`, or None."""
    try:
        printed = tool(["cairn-run", "-O0"], tool(["cairn-opt", *passes], module(programs)))
    except ToolError as error:
        return str(error)
    expected = [line for program in programs for line in program.printed]
    pairs = itertools.zip_longest(printed.splitlines(), expected)
    return next((f"prints {a}, not {b}" for a, b in pairs if a != b), None)


def check_round(number, keep):
    seeds = range(number * PROGRAMS_PER_ROUND, (number + 1) * PROGRAMS_PER_ROUND)
    programs = [Program(seed, STORAGE[seed % len(STORAGE)]) for seed in seeds]
    passes = next((passes for passes in PIPELINES if fault(programs, passes)), None)
    if passes is None:
        return True
    group = next(([program] for program in programs if fault([program], passes)), programs)
    path = keep / f"{group[0].name[1:]}.mlir"
    keep.mkdir(parents=True, exist_ok=True)
    path.write_text(module(group))
    print(f"{path} {passes}: {fault(group, passes)}", flush=True)
    return False


if __name__ == "__main__":
    sys.exit(main(__doc__, check_round))
