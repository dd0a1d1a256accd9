#!/usr/bin/env python3
"""Runs fuzz targets on seeds that are cut from the project's tests. Other options go to libFuzzer.

Each target's corpus grows in BUILD/fuzz/TARGET/corpus, and a finding is written beside it.
"""

import argparse
import hashlib
import re
import subprocess
import sys
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LONGEST_INPUT = 12_000
CHECK_LINE = re.compile(r"^\s*(//|#)\s*(RUN|REQUIRES|[A-Z][A-Z0-9-]*):.*\n", re.MULTILINE)


def test_files() -> Iterator[Path]:
    for folder in ("tests", "examples"):
        for path in sorted((ROOT / folder).rglob("*")):
            if path.suffix in (".mlir", ".td", ".toy", ".test"):
                yield path


def parts(path: Path, suffix: str) -> Iterator[str]:
    """The texts with this suffix in a test: the file itself, or those that split-file makes."""
    whole, *named = re.split(r"^(?://|#)--- (.*)\n", path.read_text(errors="replace"), flags=re.M)
    for name, text in zip(named[::2], named[1::2], strict=True) if named else [(path.name, whole)]:
        if name.endswith(suffix):
            yield CHECK_LINE.sub("", text)


def pieces(suffix: str) -> Iterator[str]:
    for path in test_files():
        for text in parts(path, suffix):
            yield from text.split("// -----")


def programs() -> Iterator[str]:
    """Each piece, and each function of it alone, since small inputs mutate better."""
    for piece in pieces(".mlir"):
        yield piece
        yield from re.findall(r"^(?:func|llvm)\.func .*\{\n(?:[ ^].*\n|\n)*\}\n", piece, re.M)


def pipelines() -> Iterator[str]:
    for path in test_files():
        text = path.read_text(errors="replace")
        yield from re.findall(r"""--pass-pipeline=["']([^"'\n]*)""", text)
        for name, options in re.findall(r""" --([a-z-]+)(?:=["']?([^"'\n]*=[^"'\n]*))?""", text):
            yield f"{name}{{{options}}}" if options else name


def dialects() -> Iterator[str]:
    """Each dialect, with each program that uses it."""
    users = [program for program in programs() if len(program) < 1500]
    for definitions in pieces(".td"):
        if name := re.search(r'Dialect \{\s*let name = "(\w+)"', definitions):
            use = re.compile(rf"\b{name[1]}\.\w")
            own = [program for program in users if use.search(program)]
            for first in range(0, min(len(own), 60) + 1, 3):
                yield "\n// -----\n".join([definitions, *own[first : first + 3]])


def bytecode(build: Path) -> Iterator[bytes]:
    """The programs that are valid: half in the newest version, and the rest in the older ones."""
    marker = "@@next@@"
    texts = list(programs())
    command = [str(build / "bin" / "cairn-opt"), "--allow-unregistered-dialect", "--emit-bytecode"]
    command += [f"--split-input-file={marker}", f"--output-split-marker={marker}"]
    for turn in range(12):
        version = f"--emit-bytecode-version={min(turn, 6)}"
        batch = marker.join(texts[turn::12]).encode()
        written = subprocess.run([*command, version], input=batch, capture_output=True).stdout
        yield from written.split(f"{marker}\n".encode())


SEEDS: dict[str, Callable[[Path], Iterable[bytes]]] = {
    "text": lambda build: map(str.encode, programs()),
    "bytecode": bytecode,
    "pipeline": lambda build: map(str.encode, pipelines()),
    "tablegen": lambda build: map(str.encode, pieces(".td")),
    "dialect": lambda build: map(str.encode, dialects()),
    "toy": lambda build: map(str.encode, pieces(".toy")),
}


def fuzz(build: Path, target: str, options: list[str]) -> bool:
    folder = build / "fuzz" / target
    corpus = folder / "corpus"
    corpus.mkdir(parents=True, exist_ok=True)
    for seed in SEEDS[target](build):
        if len(seed) <= LONGEST_INPUT:
            (corpus / hashlib.sha1(seed).hexdigest()).write_bytes(seed)
    command = [build / "bin" / f"{target}_fuzz", f"-max_len={LONGEST_INPUT}", "-timeout=120"]
    command += ["-entropic_scale_per_exec_time=1", "-print_final_stats=1", *options, corpus]
    print("== fuzzing", target, flush=True)
    return subprocess.run(command, cwd=folder, stdin=subprocess.DEVNULL).returncode == 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("build", type=Path, help="a build folder with CAIRN_FUZZ on")
    parser.add_argument("--target", action="append", choices=SEEDS, help="by default all")
    arguments, options = parser.parse_known_args()
    results = [fuzz(arguments.build.resolve(), name, options) for name in arguments.target or SEEDS]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
