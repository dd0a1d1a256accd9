"""Writes net.onnx, a small network with a convolution, and x.pb into the folder that is named."""

import os
import sys
from pathlib import Path

from onnx_files import Tensor, integers, node, save_model

Path(sys.argv[1]).mkdir(exist_ok=True)
os.chdir(sys.argv[1])
save_model(
    "net.onnx",
    [
        node("Conv", "x w b", "c", "conv"),
        node("Mul", "c c", "s", "square"),
        node("Reshape", "s shape", "f"),
        node("Gemm", "f m", "y", "dense", transB=1),
    ],
    {"x": ["batch", 1, 3, 3]},
    w=Tensor([1, 1, 2, 2], [1, 2, -1, 0.5]),
    b=Tensor([1], [0.25]),
    shape=integers(0, -1),
    m=Tensor([2, 4], [1, 2, 3, 4, -1, 0, 1, -2]),
)
# The convolution gives 0.6, 0.85, 1.35 and 1.6, and the network 17.5125 and -3.6575.
Tensor([1, 1, 3, 3], [i / 10 for i in range(1, 10)]).save("x.pb")
Tensor([1, 1, 3, 3], [1e9] * 9).save("huge.pb")
