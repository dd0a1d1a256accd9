# RUN: rm -rf %t && mkdir %t && cd %t && python3 %s
"""Seeded random networks give the same results in the simulation as in plain Python."""

import random
import subprocess
from itertools import product
from math import prod

from onnx_files import Tensor, integers, node, save_model

rng = random.Random(1)


def noise(*shape):
    return Tensor(shape, [rng.randint(-64, 64) / 64 for _ in range(prod(shape))])


def tabulate(shape, element):
    return Tensor(shape, [element(*index) for index in product(*map(range, shape))])


def pixel(x, channel, row, column):
    _, _, height, width = x.shape
    inside = 0 <= row < height and 0 <= column < width
    return x.values[(channel * height + row) * width + column] if inside else 0


class Network:
    """Each layer adds its nodes, and computes `self.x` from the layer before."""

    def __init__(self, x):
        self.input, self.x, self.name, self.nodes, self.constants = x, x, "x", [], {}

    def add(self, operator, *constants, other="", **attributes):
        inputs = [self.name, *other.split()]
        for constant in constants:
            inputs.append(f"c{len(self.constants)}")
            self.constants[inputs[-1]] = constant
        self.name = f"v{len(self.nodes)}"
        self.nodes.append(node(operator, " ".join(inputs), self.name, **attributes))

    def conv(self):
        x, stride, pad, count = self.x, rng.randint(1, 2), rng.randint(1, 2), rng.randint(2, 3)
        w, b = noise(count, x.shape[1], 3, 3), noise(count)
        self.add("Conv", w, b, strides=[stride] * 2, pads=[pad] * 4)
        taps = list(product(range(x.shape[1]), range(3), range(3)))

        def element(_, m, i, j):
            window = (pixel(x, c, i * stride + u - pad, j * stride + v - pad) for c, u, v in taps)
            weights = w.values[m * len(taps) : (m + 1) * len(taps)]
            return b.values[m] + sum(p * q for p, q in zip(window, weights, strict=True))

        self.x = tabulate(
            (1, count, *[(n + 2 * pad - 3) // stride + 1 for n in x.shape[2:]]), element
        )

    def pool(self):
        x, size = self.x, min(rng.randint(2, 3), *self.x.shape[2:])
        self.add("AveragePool", kernel_shape=[size] * 2, strides=[size] * 2)
        taps = list(product(range(size), repeat=2))
        self.x = tabulate(
            (*x.shape[:2], *[n // size for n in x.shape[2:]]),
            lambda _, c, i, j: (
                sum(pixel(x, c, i * size + u, j * size + v) for u, v in taps) / size**2
            ),
        )

    def pad(self):
        x = self.x
        self.add("Pad", integers(0, 0, 1, 0, 0, 0, 0, 2))
        shape = (*x.shape[:2], x.shape[2] + 1, x.shape[3] + 2)
        self.x = tabulate(shape, lambda _, c, i, j: pixel(x, c, i - 1, j))

    def transpose(self):
        x = self.x
        self.add("Transpose", perm=[0, 1, 3, 2])
        self.x = tabulate((*x.shape[:2], *x.shape[:1:-1]), lambda _, c, i, j: pixel(x, c, j, i))

    def activation(self):
        before, power = self.name, rng.randint(2, 3)
        self.add("Pow", integers(power))
        self.add("Div", Tensor([], [16]))
        self.add("Sub", other=before)
        self.x = Tensor(self.x.shape, [v**power / 16 - v for v in self.x.values])

    def dense(self):
        values, w = self.x.values, noise(len(self.x.values), 3)
        self.add("Flatten")
        self.add("MatMul", w)
        self.x = tabulate(
            (1, 3), lambda _, j: sum(v * w.values[3 * i + j] for i, v in enumerate(values))
        )

    def check(self, *flags):
        save_model("m.onnx", self.nodes, {"x": self.input.shape}, [self.name], **self.constants)
        self.input.save("x.pb")
        command = ["cairn-fhe", "run", "m.onnx", "--input", "x.pb", "--simulate", *flags]
        found = map(float, subprocess.check_output(command).split())
        bound = 1e-7 * max(map(abs, self.x.values))
        assert all(abs(a - b) <= bound for a, b in zip(found, self.x.values, strict=True))


for _ in range(30):
    net = Network(noise(1, rng.randint(1, 3), rng.randint(3, 9), rng.randint(3, 9)))
    for layer in rng.sample(
        [net.conv, net.conv, net.pool, net.pad, net.transpose, net.activation], 4
    ):
        layer()
    if rng.random() < 0.5:
        net.dense()
    net.check(*rng.choice([[], [], ["--lazy"], ["--plain"]]))

# Tensors that take several ciphertexts
net = Network(noise(1, 1, 130, 128))
net.conv()
net.activation()
net.check()
net.pool()
net.dense()
net.check()
