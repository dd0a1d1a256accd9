"""Writes random arithmetic that has no undefined behaviour and whose results are all specified."""

from contextlib import contextmanager

INTEGERS = ["i1", "i7", "i8", "i16", "i32", "i33", "i64", "i64", "index"]
FLOATS = ["f32", "f64"]
FLOAT_EDGES = {
    "f32": ["0x7F800000", "0xFF800000", "0x7FC00000", "0x00000001", "0x7F7FFFFF", "16777216.0"],
    "f64": [
        "0x7FF0000000000000",
        "0xFFF0000000000000",
        "0x7FF8000000000000",
        "4.9e-324",
        "1.0e308",
    ],
}
ORDINARY_FLOATS = ["0.0", "-0.0", "1.0", "-1.0", "2.0", "0.1", "0.5", "-2.5", "127.0", "1.0e20"]
TOTAL = ["addi", "subi", "muli", "andi", "ori", "xori", "maxsi", "maxui", "minsi", "minui"]
DIVISIONS = ["divsi", "divui", "remsi", "remui", "ceildivsi", "ceildivui", "floordivsi"]
INTEGER_ORDERS = ["eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge"]
FLOAT_ORDERS = [a + b for a in "ou" for b in ("eq", "ne", "lt", "le", "gt", "ge")] + ["ord", "uno"]


def width(type):
    return 64 if type == "index" else int(type[1:])


class Scalars:
    """The text of one function, and the values that are in scope at its end."""

    def __init__(self, rng):
        self.rng = rng
        self.lines = []
        self.values = []
        self.names = 0
        self.types = [*rng.sample(INTEGERS, 2), "i64", "i1", rng.choice(FLOATS)]

    def name(self):
        self.names += 1
        return f"%v{self.names}"

    def emit(self, text):
        self.lines.append(text)

    def define(self, text, type=None):
        """Emits an op with one result. With a type, later ops may pick that."""
        name = self.name()
        self.emit(f"{name} = {text}")
        return self.offer(name, type) if type else name

    def offer(self, name, type):
        self.values.append((name, type))
        return name

    @contextmanager
    def scope(self, values=()):
        outer = self.values
        self.values = [*outer, *values]
        yield
        self.values = outer

    def any_type(self):
        return self.rng.choice(self.types)

    def integer_type(self):
        return self.rng.choice([type for type in self.types if type not in FLOATS])

    def literal(self, value, type):
        if type == "i1":
            return self.define(f"arith.constant {'true' if value & 1 else 'false'}")
        if type not in FLOATS:
            half = 1 << (width(type) - 1)
            value = (value + half) % (2 * half) - half
        return self.define(f"arith.constant {value} : {type}")

    def edge(self, type):
        if type in FLOATS:
            return self.rng.choice(FLOAT_EDGES[type] + ORDINARY_FLOATS)
        top = 1 << (width(type) - 1)
        noise = self.rng.getrandbits(64)
        return self.rng.choice([0, 0, 1, 1, -1, -1, 2, 3, 8, top, top - 1, top + 1, 1 << 32, noise])

    def hide(self, value, type):
        """The same value, by way of memory that no pass sees through."""
        cell = self.define(f"memref.get_global @cell_{type} : memref<{type}>")
        self.emit(f"memref.store {value}, {cell}[] : memref<{type}>")
        return self.define(f"memref.load {cell}[] : memref<{type}>", type)

    def pick(self, type):
        """Recent values are the likeliest, so that chains form for patterns to match."""
        known = [name for name, other in self.values if other == type]
        if not known or self.rng.random() < 0.25:
            return self.literal(self.edge(type), type)
        return self.rng.choice(known[-self.rng.choice([1, 2, 4, len(known)]) :])

    def binary(self, op, lhs, rhs, type):
        return self.define(f"arith.{op} {lhs}, {rhs} : {type}", type)

    def compare(self, order, lhs, rhs, type):
        op = "cmpf" if type in FLOATS else "cmpi"
        return self.define(f"arith.{op} {order}, {lhs}, {rhs} : {type}", "i1")

    def select(self, condition, lhs, rhs, type):
        return self.define(f"arith.select {condition}, {lhs}, {rhs} : {type}", type)

    def cast(self, op, value, source, target):
        return self.define(f"arith.{op} {value} : {source} to {target}", target)

    def convert(self, value, source, target):
        if source == target:
            return value
        if source in FLOATS and target in FLOATS:
            return self.cast("extf" if source == "f32" else "truncf", value, source, target)
        if source in FLOATS:
            return self.convert(self.float_bits(value, source), f"i{width(source)}", target)
        if target in FLOATS:
            if source == "index":
                value, source = self.convert(value, source, "i64"), "i64"
            return self.cast(self.rng.choice(["sitofp", "uitofp"]), value, source, target)
        if "index" in (source, target):
            ops = ["index_cast", "index_castui"]
        else:
            ops = ["trunci"] if width(target) < width(source) else ["extsi", "extui"]
        return self.cast(self.rng.choice(ops), value, source, target)

    def float_bits(self, value, type):
        """Which NaN an op gives is not specified, so all of them become one number."""
        is_nan = self.compare("uno", value, value, type)
        number = self.select(is_nan, self.literal("12345.0", type), value, type)
        return self.cast("bitcast", number, type, f"i{width(type)}")

    def show(self, value, type):
        with self.scope():
            self.emit(f"func.call @show({self.convert(value, type, 'i64')}) : (i64) -> ()")

    def small(self, limit, type="index"):
        """A value from 0 to below `limit`."""
        if self.rng.random() < 0.4:
            return self.literal(self.rng.randrange(limit), type)
        return self.binary("remui", self.pick(type), self.literal(limit, type), type)

    def condition(self):
        return self.pick("i1") if self.rng.random() < 0.5 else self.comparison()

    # Each of these emits one random computation.

    def arithmetic(self):
        type = self.integer_type()
        op = self.rng.choice(TOTAL + TOTAL[:3] * 2)
        self.binary(op, self.pick(type), self.pick(type), type)

    def is_safe_divisor(self, divisor, type):
        above = self.binary("addi", divisor, self.literal(1, type), type)
        return self.compare("ugt", above, self.literal(1, type), type)

    def division(self):
        type = self.rng.choice([type for type in self.types if type not in ("i1", *FLOATS)])
        op, dividend, divisor = self.rng.choice(DIVISIONS), self.pick(type), self.pick(type)
        safe = self.is_safe_divisor(divisor, type)
        if self.rng.random() < 0.6:
            other = self.literal(self.rng.choice([1, 2, 3, -2, 8]), type)
            divisor = self.rng.choice([other, self.select(safe, divisor, other, type)])
            self.binary(op, dividend, divisor, type)
            return
        self.define(f"scf.if {safe} -> {type} {{", type)
        quotient = self.define(f"arith.{op} {dividend}, {divisor} : {type}")
        self.emit(f"scf.yield {quotient} : {type}\n}} else {{\nscf.yield {dividend} : {type}\n}}")

    def shift(self):
        type = self.integer_type()
        op = self.rng.choice(["shli", "shrsi", "shrui"])
        self.binary(op, self.pick(type), self.small(width(type), type), type)

    def extended(self):
        type = self.rng.choice([type for type in self.types if type not in ("index", *FLOATS)])
        op = self.rng.choice(["addui", "mulsi", "mului"])
        lhs, rhs = self.pick(type), self.pick(type)
        low = self.offer(self.name(), type)
        high = self.offer(self.name(), "i1" if op == "addui" else type)
        carry = ", i1" if op == "addui" else ""
        self.emit(f"{low}, {high} = arith.{op}_extended {lhs}, {rhs} : {type}{carry}")

    def counting(self):
        type = self.rng.choice([type for type in self.types if type not in ("index", *FLOATS)])
        op = self.rng.choice(["ctlz", "cttz", "ctpop", "absi"])
        self.define(f"math.{op} {self.pick(type)} : {type}", type)

    def indexing(self):
        op = self.rng.choice(["add", "sub", "mul", "and", "or", "xor", "maxs", "minu"])
        self.define(f"index.{op} {self.pick('index')}, {self.pick('index')}", "index")
        order = self.rng.choice(INTEGER_ORDERS)
        self.define(f"index.cmp {order}({self.pick('index')}, {self.pick('index')})", "i1")

    def floating(self):
        type = self.types[-1]
        lhs, rhs = self.pick(type), self.pick(type)
        unary = ["arith.negf", "arith.negf", "math.absf", "math.floor", "math.ceil", "math.sqrt"]
        if self.rng.random() < 0.3:
            self.define(f"{self.rng.choice(unary)} {lhs} : {type}", type)
        else:
            ops = ["addf", "subf", "mulf", "divf", "remf", "maximumf", "minimumf"]
            self.binary(self.rng.choice(ops), lhs, rhs, type)

    def comparison(self):
        type = self.any_type()
        order = self.rng.choice(FLOAT_ORDERS if type in FLOATS else INTEGER_ORDERS)
        return self.compare(order, self.pick(type), self.pick(type), type)

    def selection(self):
        type = self.any_type()
        self.select(self.condition(), self.pick(type), self.pick(type), type)

    def conversion(self):
        source, target = self.any_type(), self.any_type()
        between = self.rng.choice([target, self.rng.choice(INTEGERS + FLOATS)])
        self.convert(self.convert(self.pick(source), source, between), between, target)

    def computation(self):
        common = [self.arithmetic, self.floating, self.comparison, self.selection, self.conversion]
        rare = [self.arithmetic, self.division, self.shift, self.extended, self.counting]
        self.rng.choice([*common, *common, *rare, self.indexing])()
