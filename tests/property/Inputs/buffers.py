"""Writes random buffers, aliases of them, and affine loops whose accesses stay in bounds."""

from contextlib import contextmanager
from typing import NamedTuple

from scalars import Scalars

ROW = "memref<16xi64>"
GRID = "memref<4x4xi64>"


class Buffer(NamedTuple):
    name: str
    type: str
    shape: tuple


class Index(NamedTuple):
    """An affine expression, or a value, and the least and the greatest that it can be."""

    text: str
    low: int
    high: int
    surely_exists: bool = False


class Buffers(Scalars):
    def __init__(self, rng):
        super().__init__(rng)
        self.buffers = []
        self.dims = []
        self.symbols = []
        self.elements = []

    @contextmanager
    def scope(self, values=()):
        outer = self.buffers, self.dims, self.elements
        self.buffers, self.dims, self.elements = map(list, outer)
        with super().scope(values):
            yield
        self.buffers, self.dims, self.elements = outer

    def add_symbol(self, value):
        name = self.binary("remsi", value, self.literal(5, "index"), "index")
        self.symbols.append(Index(name, -4, 4))

    # Buffers

    def each_element(self, buffer, body):
        indices = [self.name() for _ in buffer.shape]
        for index, size in zip(indices, buffer.shape, strict=True):
            self.emit(f"affine.for {index} = 0 to {size} {{")
        with self.scope():
            body(indices, f"{buffer.name}[{', '.join(indices)}] : {buffer.type}")
        self.emit("}" * len(indices))

    def allocate(self):
        type, shape = self.rng.choice([(ROW, (16,)), (GRID, (4, 4))])
        op = self.rng.choice(["alloc", "alloca"])
        buffer = Buffer(self.define(f"memref.{op}() : {type}"), type, shape)

        def fill(indices, element):
            value = self.literal(self.rng.randrange(100), "i64")
            for index in indices:
                scaled = self.binary("muli", value, self.literal(7, "i64"), "i64")
                value = self.binary("addi", scaled, self.convert(index, "index", "i64"), "i64")
            self.emit(f"affine.store {value}, {element}")

        self.each_element(buffer, fill)
        self.buffers.append(buffer)

    def row(self):
        """A value of the type ROW."""
        name, type, _ = self.rng.choice([b for b in self.buffers if b.type in (ROW, GRID)])
        if type == GRID:
            return self.define(f"memref.collapse_shape {name} [[0, 1]] : {GRID} into {ROW}")
        return name

    def alias(self):
        row, offset, stride = self.row(), self.rng.randrange(1, 5), self.rng.randrange(3)
        window = f"memref<6xi64, strided<[{stride or 1}], offset: {offset}>>"
        overlapping = f"memref<4x4xi64, strided<[{stride}, 1]>>"
        sizes = f"offset: [0], sizes: [4, 4], strides: [{stride}, 1]"
        choices = [
            (f"memref.subview {row}[{offset}] [6] [{stride or 1}] : {ROW} to", window, (6,)),
            (f"memref.cast {row} : {ROW} to", "memref<?xi64>", (16,)),
            (f"memref.expand_shape {row} [[0, 1]] output_shape [4, 4] : {ROW} into", GRID, (4, 4)),
            (f"memref.reinterpret_cast {row} to {sizes} : {ROW} to", overlapping, (4, 4)),
            (f"arith.select {self.condition()}, {row}, {self.row()} :", ROW, (16,)),
            ("memref.get_global @shared :", ROW, (16,)),
        ]
        text, type, shape = self.rng.choice(choices)
        self.buffers.append(Buffer(self.define(f"{text} {type}"), type, shape))

    def show_buffer(self, buffer):
        def show(_, element):
            self.show(self.define(f"affine.load {element}"), "i64")

        self.each_element(buffer, show)

    # Affine expressions, over dimensions d0... and symbols s0...

    def term(self):
        inputs = [index._replace(text=f"d{i}") for i, index in enumerate(self.dims)] * 3
        inputs += [index._replace(text=f"s{i}") for i, index in enumerate(self.symbols)]
        text, low, high, _ = self.rng.choice(inputs)
        factor = self.rng.choice([1, 1, 1, 1, 1, -1, 2, 4])
        return Index(f"{text} * {factor}", *sorted((low * factor, high * factor)))

    def expression(self, depth=0):
        lhs, kind, by = self.term(), self.rng.randrange(12), self.rng.choice([2, 3, 4])
        if kind < 6 or depth > 2:
            return lhs
        text, low, high, _ = self.expression(depth + 1)
        return [
            Index(f"{lhs.text} + {text}", lhs.low + low, lhs.high + high),
            Index(f"{lhs.text} - ({text})", lhs.low - high, lhs.high - low),
            Index(f"{text} + {by - 3}", low + by - 3, high + by - 3),
            Index(f"({text}) mod {by}", 0, by - 1),
            Index(f"({text}) floordiv {by}", low // by, high // by),
            Index(f"({text}) ceildiv {by}", -(-low // by), -(-high // by)),
        ][kind - 6]

    def applied(self, results, kind="map"):
        def inputs(letter, indices):
            return ", ".join(f"{letter}{i}" for i in range(len(indices)))

        head = f"({inputs('d', self.dims)})[{inputs('s', self.symbols)}]"
        dims, symbols = (", ".join(i.text for i in group) for group in (self.dims, self.symbols))
        arrow = "->" if kind == "map" else ":"
        return f"affine_{kind}<{head} {arrow} ({', '.join(results)})>({dims})[{symbols}]"

    def subscript(self, size):
        if self.rng.random() < (0.1 if self.dims else 0.7):
            return str(self.rng.randrange(3))
        text, low, high, _ = self.expression()
        if high - low >= size:
            text = f"({text}) mod {size}"
        else:
            text = f"{text} + {self.rng.randrange(min(size - (high - low), 2)) - low}"
        return self.define(f"affine.apply {self.applied([text])}")

    def element(self):
        if self.elements and self.rng.random() < 0.4:
            return self.rng.choice(self.elements[-4:])
        name, type, shape = self.rng.choice(self.buffers[-self.rng.choice([2, 3, 9]) :])
        plain = [dim.text for dim in self.dims if dim.low >= 0 and dim.high < shape[0]]
        if len(plain) >= len(shape) and self.rng.random() < 0.5:
            indices = self.rng.sample(plain, len(shape))
        else:
            indices = [self.subscript(size) for size in shape]
        self.elements.append(f"{name}[{', '.join(indices)}] : {type}")
        return self.elements[-1]

    # Statements

    def load(self):
        return self.define(f"affine.load {self.element()}", "i64")

    def store(self):
        self.emit(f"affine.store {self.pick('i64')}, {self.element()}")

    def update(self):
        scaled = self.binary("muli", self.load(), self.literal(3, "i64"), "i64")
        total = self.binary("addi", scaled, self.pick("i64"), "i64")
        self.emit(f"affine.store {total}, {self.element()}")

    def plain_access(self):
        name, type, shape = self.rng.choice(self.buffers)
        element = f"{name}[{', '.join(self.small(size) for size in shape)}] : {type}"
        if self.rng.random() < 0.5:
            self.define(f"memref.load {element}", "i64")
        else:
            self.emit(f"memref.store {self.pick('i64')}, {element}")

    def index_arithmetic(self):
        op = self.rng.choice(["apply", "min", "max"])
        results = [self.expression() for _ in range(1 if op == "apply" else 3)]
        name = self.define(f"affine.{op} {self.applied([r.text for r in results])}", "index")
        if op == "apply":
            self.dims.append(results[0]._replace(text=name))
        self.convert(name, "index", "i64")

    def bounds(self, usual):
        """Within a loop that may never run there is only one, as MLIR would fold away all."""
        surely_runs = all(dim.surely_exists for dim in self.dims)
        count = self.rng.choice([1, 2]) if surely_runs else 1
        constant = Index(str(usual), usual, usual)
        return [self.rng.choice([self.expression(), constant]) for _ in range(count)]

    def affine_range(self):
        """The text of a loop's bounds and step, and the limits of its induction variable."""
        step = self.rng.choice([1, 1, 1, 1, 2, 3])
        if self.rng.random() < 0.7:
            low, high = self.rng.choice([(0, 4)] * 5 + [(1, 4), (0, 3), (0, 11), (2, 3), (-2, 3)])
            return Index(f"{low} to {high} step {step}", low, high - 1, surely_exists=True)
        lower, upper = self.bounds(0), self.bounds(4)
        low, high = max(bound.low for bound in lower), min(bound.high for bound in upper) - 1
        if high - low > 16:
            return self.affine_range()
        lower, upper = (self.applied([bound.text for bound in bounds]) for bounds in (lower, upper))
        return Index(f"max {lower} to min {upper} step {step}", low, max(low, high))

    def nest(self, ranges, body):
        if not ranges:
            body()
            return
        index = self.name()
        self.emit(f"affine.for {index} = {ranges[0].text} {{")
        with self.scope([(index, "index")]):
            self.dims.append(ranges[0]._replace(text=index))
            self.nest(ranges[1:], body)
        self.emit("}")

    # Stencils: nests of two loops from 1 to 2 that are nearly alike, so that small differences in
    # their subscripts decide whether they can be fused.

    def stencil_element(self, buffers):
        name, type, shape = self.rng.choice(buffers)
        i, j = self.rng.sample([dim.text for dim in self.dims[-2:]], 2)
        plain = [f"{i} + {j}", i, f"{i} * {shape[0] // 4} + {j}"] if len(shape) == 1 else [i, j]
        indices = self.rng.sample(plain, len(shape))
        shifted = [index + self.rng.choice(["", "", "", " + 1", " - 1"]) for index in indices]
        return f"{name}[{', '.join(shifted)}] : {type}"

    def stencils(self):
        buffers = [self.rng.choice(self.buffers) for _ in range(3)]

        def body():
            value = self.define(f"affine.load {self.stencil_element(buffers)}")
            scaled = self.binary("muli", value, self.literal(3, "i64"), "i64")
            self.emit(f"affine.store {scaled}, {self.stencil_element(buffers)}")

        for _ in range(self.rng.randrange(2, 5)):
            self.nest([Index("1 to 3", 1, 2)] * 2, body)
        for buffer in dict.fromkeys(buffers):
            self.show_buffer(buffer)
