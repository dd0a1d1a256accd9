#!/usr/bin/env python3
"""Times what compare.py leaves out beside MLIR 22: the other passes and lowerings, split input,
loaded dialects and TableGen. Each time is that of the whole process, with reading and printing."""

import argparse
import statistics
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

import programs
from compare import COLUMNS, Cost, measure, print_row

SAMPLES = Path(__file__).parent / "samples"
COPIES = 4000
INCLUDE = subprocess.check_output(["llvm-config-22", "--includedir"], text=True).strip()
SPIRV = f"{INCLUDE}/mlir/Dialect/SPIRV/IR/SPIRVOps.td"
LLVM_OPS = f"{INCLUDE}/mlir/Dialect/LLVMIR/LLVMOps.td"


@dataclass(frozen=True)
class Row:
    source: str  # A sample, "functions", "pieces" or the path of a file.
    flags: str
    peer_flags: str | None = None
    tool: str = "cairn-opt"
    peer: str = "mlir-opt-22"


def on_functions(name: str) -> str:
    return f"--pass-pipeline=builtin.module(func.func({name}))"


def plain(source: str, *names: str) -> dict[str, Row]:
    return {name: Row(source, f"--{name}") for name in names}


def nested(source: str, *names: str) -> dict[str, Row]:
    return {name: Row(source, on_functions(name)) for name in names}


ROWS = {
    **plain("functions", "symbol-dce", "symbol-privatize", "strip-debuginfo", "convert-scf-to-cf"),
    **nested("functions", "cse", "loop-invariant-code-motion", "control-flow-sink"),
    **nested("affine", "affine-loop-fusion", "affine-scalrep", "affine-loop-unroll"),
    **plain("affine", "lower-affine"),
    **plain("numeric", "arith-expand", "convert-complex-to-standard", "convert-math-to-libm"),
    **plain("numeric", *(f"convert-{name}-to-llvm" for name in ("complex", "math", "index", "ub"))),
    **plain("views", "expand-strided-metadata", "buffer-deallocation-pipeline"),
    **plain("tensors", "convert-elementwise-to-linalg", "convert-tensor-to-linalg"),
    **plain("tensors", "linalg-generalize-named-ops"),
    "linalg-fuse-elementwise-ops": Row(
        "tensors", "--convert-elementwise-to-linalg --linalg-fuse-elementwise-ops"
    ),
    **plain("vectors", "convert-vector-to-scf", "convert-vector-to-llvm"),
    "split-input-file": Row("pieces", "--split-input-file --canonicalize"),
    "loaded-dialect": Row("spirv", f"-I {INCLUDE} --load-dialect={SPIRV}", ""),
    "tblgen-json": Row(
        LLVM_OPS, f"-I {INCLUDE} --dump-json", None, "cairn-tblgen", "llvm-tblgen-22"
    ),
    "tblgen-docs": Row(
        SPIRV,
        f"-I {INCLUDE} --gen-docs",
        f"-I {INCLUDE} --gen-dialect-doc",
        "cairn-tblgen",
        "mlir-tblgen-22",
    ),
}


def make_input(name: str, scale: float) -> str:
    if name == "functions":
        return programs.functions(2, int(1000 * scale))
    if name == "pieces":
        return "// -----\n".join(programs.functions(seed, 1) for seed in range(int(500 * scale)))
    sample = (SAMPLES / f"{name}.mlir").read_text()
    return "".join(sample.replace("@sample", f"@f{i}") for i in range(int(COPIES * scale)))


def time_row(row: Row, source: Path, folder: Path, options: argparse.Namespace) -> list[Cost]:
    """Cairn's cost, and the peer's at its best."""
    files = [str(source), "-o", str(folder / "output")]
    peer = [row.peer, *(row.flags if row.peer_flags is None else row.peer_flags).split(), *files]
    commands = [[str(options.bin / row.tool), *row.flags.split(), *files], peer]
    if row.peer == "mlir-opt-22":
        commands.append([*peer, "--mlir-disable-threading"])
    rounds = [[measure(c, folder / "report") for c in commands] for _ in range(options.runs)]
    cairn, *peers = (Cost.typical(costs) for costs in zip(*rounds, strict=True))
    return [cairn, min(peers, key=lambda cost: cost.seconds)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", default=[""], help=f"prefixes of: {', '.join(ROWS)}")
    parser.add_argument("--bin", type=Path, default=Path("build/bin"), help="folder of the tools")
    parser.add_argument("--scale", type=float, default=1, help="input size, as a multiple")
    parser.add_argument("--runs", type=int, default=3)
    options = parser.parse_args()
    speedups = {}
    print(" " * 30 + "".join(f"{title:>9}" for title in COLUMNS))
    with tempfile.TemporaryDirectory() as folder:
        for name in (name for name in ROWS if name.startswith(tuple(options.rows))):
            source = Path(folder, ROWS[name].source)
            if not source.exists():
                source.write_text(make_input(source.name, options.scale))
            cairn, peer = time_row(ROWS[name], source, Path(folder), options)
            print_row(f"{name:30}", source, cairn, peer)
            speedups[name] = peer.seconds / cairn.seconds
    worst = min(speedups, key=speedups.__getitem__)
    mean = statistics.geometric_mean(speedups.values())
    print(f"geometric mean {mean:.1f}x, worst {worst} {speedups[worst]:.1f}x")


if __name__ == "__main__":
    main()
