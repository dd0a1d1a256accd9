# RUN: rm -rf %t && mkdir %t && cd %t && python3 %s
"""What the attributes of operators mean, on values that were worked out by hand."""

import subprocess

from onnx_files import Tensor, integers, node, save_model


def check(expected, operator, x, *others, encrypted=1, **attributes):
    """The first `encrypted` operands are inputs, and the rest initializers."""
    operands = [(f"v{i}", tensor) for i, tensor in enumerate([x, *others])]
    inputs = {name: tensor.shape for name, tensor in operands[:encrypted]}
    only = node(operator, " ".join(name for name, _ in operands), "y", **attributes)
    save_model("m.onnx", [only], inputs, **dict(operands[encrypted:]))
    for name, tensor in operands[:encrypted]:
        tensor.save(name)
    flags = [f"--input={name}" for name in inputs]
    found = subprocess.check_output(["cairn-fhe", "run", "m.onnx", "--simulate", *flags]).split()
    assert [round(float(value), 4) for value in found] == expected, (operator, attributes, found)


def vector(*values):
    return Tensor([len(values)], values)


row, line = vector(1, 2, 3), Tensor([1, 1, 4], [1, 2, 3, 4])
matrix = Tensor([2, 3], [1, 2, 3, 4, 5, 6])

check([9, 1, 2, 3, 9, 9], "Pad", row, integers(1, 2), Tensor([], [9]))
check([2, 3, 3], "Pad", row, integers(-1, 1), mode="edge")
check([3, 2, 1, 2, 3, 2], "Pad", row, integers(2, 1), mode="reflect")
check([2, 3, 1, 2, 3, 1], "Pad", row, integers(2, 1), mode="wrap")

pool = {"kernel_shape": [3], "strides": [2]}
check([1.5, 3], "AveragePool", line, **pool, pads=[1, 0])
check(
    [1, 3, 4],
    "AveragePool",
    Tensor([1, 1, 5], [1, 2, 3, 4, 8]),
    **pool,
    pads=[1, 1],
    count_include_pad=1,
)
check([2, 3.5], "AveragePool", line, **pool, ceil_mode=1, count_include_pad=1)
check([2, 3.5], "AveragePool", line, **pool, auto_pad="SAME_UPPER")
check([1.5, 3], "AveragePool", line, **pool, auto_pad="SAME_LOWER")
check([2.5], "GlobalAveragePool", line)

channels = Tensor([1, 2, 3], matrix.values)
check([31, 2], "Conv", channels, Tensor([2, 1, 2], [1, 10, -1, 1]), group=2, dilations=[2])
check(
    [0.5, 1.5, 2.5, -3, -2, -1],
    "BatchNormalization",
    channels,
    vector(2, 1),
    vector(0.5, -2),
    vector(1, 5),
    vector(4, 1),
    epsilon=0.0,
)

for encrypted in (0, 1, 2):
    check([14, 32], "MatMul", matrix, row, encrypted=encrypted)
    check([0, 0, 0, -3, -3, -3], "Sub", row, matrix, encrypted=encrypted)
    check(
        [17, 23, 29],
        "Gemm",
        matrix,
        Tensor([1, 2], [1, 2]),
        vector(2),
        encrypted=encrypted,
        transA=1,
        transB=1,
        alpha=2.0,
        beta=-0.5,
    )
check([1, 2, 27], "Pow", row, vector(0, 1, 3))
check([2, 5], "ReduceMean", matrix, integers(-1), keepdims=0)
check([1, 2, 3], "ReduceSum", row, noop_with_empty_axes=1)
check([1, 2, 3], "Identity", row)
