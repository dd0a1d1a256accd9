"""Writes the small, damaged file of bytecode that the argument names."""

import sys


def number(*values):
    return b"".join(
        (value << 1 | 1).to_bytes(1) if value < 128 else b"\0" + value.to_bytes(8, "little")
        for value in values
    )


def section(kind, data):
    return bytes([kind]) + number(len(data)) + data


def op(parts=0, rest=b""):
    return number(0) + bytes([parts]) + number(0) + rest


def block(*ops):
    return number(len(ops) << 1) + b"".join(ops)


def holder(values, *ops):
    """An op with one block."""
    return op(16, number(1 << 1, 1, values) + block(*ops))


def file(ops=(), attrs=(), types=(), string=b"s", version=6):
    """Attribute 0 is the unknown location, type 0 is i1, and op 0 is `x.x`. An entry that is a str
    is text."""
    strings = [b"builtin\0", b"x\0", string + b"\0"]
    tables = [[number(15), *attrs], [number(0, 1 << 2), *types]]
    sizes, entries = number(*map(len, tables)), b""
    for table in tables:
        sizes += number(0, len(table))
        for entry in table:
            data = entry.encode() + b"\0" if isinstance(entry, str) else entry
            sizes += number(len(data) << 1 | isinstance(entry, bytes))
            entries += data
    sections = [
        number(len(strings), *map(len, reversed(strings))) + b"".join(strings),
        number(2, 0 << 1, 1 << 1, 1, 1, 1, 1 << 1),
        entries,
        sizes,
        block(*ops),
    ]
    header = b"ML\xefR" + number(version) + b"test\0"
    return header + b"".join(section(kind, data) for kind, data in enumerate(sections))


def nested(depth):
    return op(16, number(1 << 1, 1, 0, 1 << 1)) * depth + op()


RESULT = number(1, 0)
FILES = {
    "intact": lambda: file([holder(1, op(2 | 4, RESULT + number(1, 0)))]),
    "future": lambda: file(version=7),
    "truncated": lambda: file([op()])[:-2],
    "no-ops": lambda: file()[:-3],
    "value": lambda: file([holder(0, op(4, number(1, 0)))]),
    "undefined": lambda: file([holder(2, op(2 | 4, RESULT + number(1, 1)))]),
    "successor": lambda: file([holder(0, op(8, number(1, 1)))]),
    "count": lambda: file([op(2, number(1 << 40))]),
    "claim": lambda: file([holder(1 << 30)]),
    "order": lambda: file([holder(1, op(2 | 4 | 32, RESULT + number(2, 0, 0, 2 << 1, 1, 1)))]),
    "regions": lambda: file([nested(1002)]),
    "cycle": lambda: file(attrs=[number(0, 1, 1)]),
    "position-cycle": lambda: file(attrs=[number(11, 1, 1, 1), number(0, 1, 1)]),
    "doubling": lambda: file(attrs=[number(0, 2, i, i) for i in range(60)]),
    "strings": lambda: file(attrs=[number(2, 2)] * 1000, string=b"s" * 100_000),
    "wide": lambda: file(attrs=[number(8, 1, 0)] * 40, types=[number(0, 16_000_000 << 2)]),
    "kind": lambda: file(attrs=[number(9, 0, 0)]),
    "elements": lambda: file(attrs=[number(18, 1, 3) + b"abc"], types=[number(13, 1, 100 << 1, 0)]),
    "text": lambda: file(types=["tensor<"]),
}

sys.stdout.buffer.write(FILES[sys.argv[1]]())
