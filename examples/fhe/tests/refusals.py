# RUN: rm -rf %t && mkdir %t && cd %t && python3 %s
"""Each model, file and command line that is refused says why, and where."""

import subprocess
from pathlib import Path

from onnx_files import INT64, Tensor, integers, message, node, save_model, value_info


def refused(expected, arguments="run m.onnx --simulate --input x.pb"):
    run = subprocess.run(["cairn-fhe", *arguments.split()], capture_output=True, text=True)
    assert run.returncode == 1 and expected in run.stderr and not run.stdout, (expected, run)


def model(*nodes, shape=(2,), **constants):
    save_model("m.onnx", list(nodes), {"x": shape}, **constants)


def refused_node(expected, operator, inputs, shape=(2,), c=None, **attributes):
    constants = {"c": c} if c else {}
    model(node(operator, inputs, "y", "n", **attributes), shape=shape, **constants)
    refused("m.onnx: node 'n': error: ")
    refused(expected)


Tensor([2], [1, 2]).save("x.pb")

# What CKKS cannot compute
refused_node("Relu is not supported", "Relu", "x")
refused_node("needs a constant divisor", "Div", "x x")
refused_node("not finite", "Div", "x c", c=Tensor([], [0]))
refused_node("needs a constant exponent", "Pow", "x x")
refused_node("whole exponent from 0 to 64, found 0.5", "Pow", "x c", c=Tensor([], [0.5]))
refused_node("whole exponent from 0 to 64, found -1", "Pow", "x c", c=integers(-1))
refused_node("found integers in 'c'", "Add", "x c", c=integers(1))
refused_node("'x' must be a constant", "Reshape", "x x")
refused_node("training mode", "BatchNormalization", "x x x x x", training_mode=1)
refused_node("training mode", "BatchNormalization", "x x x x x", is_test=0)

# Nodes that are wrong
refused_node("cannot both crop and pad", "Pad", "x c", c=integers(-1, 1), mode="wrap")
refused_node("'z' is used, but nothing before defines it", "Neg", "z")
refused_node("too few inputs", "Add", "x")
refused_node("too many inputs", "Neg", "x x")
refused_node("the attribute 'axis' is not supported", "Add", "x x", axis=1)
refused_node("the attribute 'axis' has the wrong type", "Flatten", "x", axis=[1])
refused_node("do not fit together", "Add", "x c", c=Tensor([3], [1, 2, 3]))
model(node("Relu", "x", "y\x1b"))
refused("the node that makes 'y?': error: Relu")
model(node("Neg", "x", "y") + message((7, "com.example")))
refused("Neg of the domain 'com.example' is not supported")
model(node("Neg", "x", "x"))
refused("'x' is defined twice")

# Limits
model(
    *[
        node("Mul", f"{a} {a}", b, b)
        for a, b in zip("xabcdefghijklmnopqrstuv", "abcdefghijklmnopqrstuvy", strict=True)
    ]
)
refused("the model is too deep", "compile m.onnx")
refused("m.onnx: node '", "compile m.onnx")
model(node("Pow", "x c", "y"), c=integers(64))
refused("a smaller --input-bound or --output-val", "compile m.onnx --input-bound 1e4")
model(node("MatMul", "x x", "y", "n"), shape=(300, 300))
refused("node 'n': error: 'onnx.MatMul' op is too large", "compile m.onnx")
model(node("Neg", "x", "y"), shape=(1, "width"))
refused("input 'x': error: expected 1 to 16777216 elements")

# Files
model(node("Add", "x c", "y"), c=Tensor([2], [1]))
refused("initializer 'c': error: expected 8 bytes of data for the tensor's shape, found 4")
model(node("Neg", "x", "y"))
whole = Path("m.onnx").read_bytes()
Path("cut.onnx").write_bytes(whole[:20])
refused("cut.onnx: error: expected an ONNX model, found a damaged file", "compile cut.onnx")
Path("empty.onnx").touch()
refused("empty.onnx: error: expected an ONNX model, found no graph", "compile empty.onnx")
refused("absent.onnx: error: No such file", "compile absent.onnx")
graph = b""
for _ in range(10000):
    graph = message((1, message((5, message((6, graph))))))
Path("nested.onnx").write_bytes(message((7, graph)))
refused("found a damaged file", "compile nested.onnx")
Path("i.onnx").write_bytes(message((7, message((11, value_info("x", [1], INT64)), (12, b"")))))
refused("only FLOAT and DOUBLE can be encrypted, found INT64", "compile i.onnx")

# Inputs and flags
Tensor([3], [1, 2, 3]).save("long.pb")
Tensor([2], [1, float("nan")]).save("nan.pb")
refused("long.pb: error: expected 'tensor<2xf64>', found", "run m.onnx --input long.pb")
refused("nan.pb: error: expected finite numbers, found nan at index 1", "run m.onnx --input nan.pb")
refused('one --input for each of the 1 inputs ["x"], found 0', "run m.onnx")
refused("input 'x': error: the model declares 'tensor<2xf64>'", "run m.onnx --bind x=long.pb")
refused("with the name of an input, found 'z=x.pb'", "run m.onnx --bind z=x.pb")
refused("expected a waterline from 10 to 100, found 5", "compile m.onnx --waterline 5")
refused("expected a number above 0 for --input-bound", "compile m.onnx --input-bound big")
refused("expected MODEL --keys DIR", "keygen m.onnx")
refused("expected a command, found 'rnu'", "rnu m.onnx")
