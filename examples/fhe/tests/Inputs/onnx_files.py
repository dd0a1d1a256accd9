"""Just enough of protobuf to write ONNX models and read tensors, with onnx.proto's numbers."""

import struct
from dataclasses import dataclass
from math import prod
from pathlib import Path

FLOAT, INT64 = 1, 7


def varint(number):
    number %= 1 << 64
    return bytes([number]) if number < 128 else bytes([number & 127 | 128]) + varint(number >> 7)


def message(*fields):
    """From pairs of a field's number and its value, or a list of them."""
    out = b""
    for number, values in fields:
        for value in values if isinstance(values, list) else [values]:
            if isinstance(value, int):
                out += varint(number << 3) + varint(value)
            elif isinstance(value, float):
                out += varint(number << 3 | 5) + struct.pack("<f", value)
            else:
                data = value.encode() if isinstance(value, str) else value
                out += varint(number << 3 | 2) + varint(len(data)) + data
    return out


def read_varint(data, at):
    number = shift = 0
    while True:
        number |= (data[at] & 127) << shift
        at, shift = at + 1, shift + 7
        if data[at - 1] < 128:
            return number, at


def field(data, wanted):
    """The values of a field, in a message that has only integers and strings."""
    values, at = [], 0
    while at < len(data):
        tag, at = read_varint(data, at)
        value, at = read_varint(data, at)
        if tag & 7 == 2:
            value, at = data[at : at + value], at + value
        if tag >> 3 == wanted:
            values.append(value)
    return values


@dataclass
class Tensor:
    shape: list
    values: list
    type: int = FLOAT

    def encode(self, name=""):
        raw = struct.pack(f"<{len(self.values)}{'q' if self.type == INT64 else 'f'}", *self.values)
        return message((1, list(self.shape)), (2, self.type), (8, name), (9, raw))

    def save(self, path):
        Path(path).write_bytes(self.encode())

    @staticmethod
    def load(path):
        data = Path(path).read_bytes()
        shape, [kind], raw = field(data, 1), field(data, 2), b"".join(field(data, 9))
        values = struct.unpack(f"<{prod(shape)}{'q' if kind == INT64 else 'f'}", raw)
        return Tensor(shape, list(values), kind)


def integers(*values):
    return Tensor([len(values)], list(values), INT64)


def attribute(name, value):
    if isinstance(value, Tensor):
        return message((1, name), (20, 4), (5, value.encode()))
    kind, number = {float: (1, 2), int: (2, 3), str: (3, 4), list: (7, 8)}[type(value)]
    return message((1, name), (20, kind), (number, value))


def node(operator, inputs, output, name="", **attributes):
    """`inputs` are names with spaces between them."""
    attributes = [attribute(*item) for item in attributes.items()]
    return message((1, inputs.split(" ")), (2, output), (3, name), (4, operator), (5, attributes))


def value_info(name, shape, kind=FLOAT):
    dims = [message((2 if isinstance(size, str) else 1, size)) for size in shape]
    return message((1, name), (2, message((1, message((1, kind), (2, message((1, dims))))))))


def save_model(path, nodes, inputs, outputs=("y",), **initializers):
    """`inputs` maps names to shapes."""
    graph = message(
        (1, nodes),
        (5, [tensor.encode(name) for name, tensor in initializers.items()]),
        (11, [value_info(*item) for item in inputs.items()]),
        (12, [message((1, name)) for name in outputs]),
    )
    Path(path).write_bytes(message((1, 8), (7, graph), (8, message((2, 19)))))


def input_names(path):
    """Of the inputs that have no initializer."""
    [graph] = field(Path(path).read_bytes(), 7)
    defaults = [field(tensor, 8)[0] for tensor in field(graph, 5)]
    names = [field(info, 1)[0] for info in field(graph, 11)]
    return [name.decode() for name in names if name not in defaults]
