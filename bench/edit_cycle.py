#!/usr/bin/env python3
"""Times a user's edit: add an op with a fold in C to a new project, build its plugin and run it."""

import argparse
import statistics
import subprocess
import tempfile
import time
from pathlib import Path


def run(folder: Path, *command: str | Path) -> None:
    subprocess.run(command, cwd=folder, check=True, capture_output=True)


def add_op(project: Path, name: str) -> None:
    with (project / "DemoOps.td").open("a") as file:
        file.write(f'def {name} : Demo_UnaryOp<"{name}"> {{ let hasFolder = 1; }}\n')
    with (project / "dialect.c").open("a") as file:
        file.write(f"bool demo_{name}_fold(CnOp *op, CnFold *fold) {{ return false; }}\n")
    (project / "input.mlir").write_text(f"func.func @f(%x: i8) {{ demo.{name} %x : i8 return }}")


def time_edit(tools: Path, project: Path, name: str) -> float:
    add_op(project, name)
    start = time.perf_counter()
    run(project, "cmake", "--build", "build", "--target", "demo_plugin")
    run(project, tools / "cairn-opt", "--load-dialect-plugin=build/libdemo_plugin.so", "input.mlir")
    return time.perf_counter() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bin", type=Path, default=Path("build/bin"), help="Cairn's tools")
    tools = parser.parse_args().bin.resolve()
    with tempfile.TemporaryDirectory() as folder:
        project = Path(folder) / "demo"
        run(project.parent, tools / "cairn-tblgen", "--new", project.name)
        settings = ["-DCMAKE_BUILD_TYPE=Release", f"-DCMAKE_PREFIX_PATH={tools.parent}"]
        run(project, "cmake", "-B", "build", "-G", "Ninja", *settings)
        run(project, "cmake", "--build", "build")
        seconds = [time_edit(tools, project, f"op{i}") for i in range(9)]
    print(f"median {statistics.median(seconds):.2f} s, longest {max(seconds):.2f} s")


if __name__ == "__main__":
    main()
