#!/usr/bin/env python3
"""Sends each program of the syntax suites through bytecode, from mlir-opt to Cairn and back.

A program is unchanged if the reader prints, in generic form and with locations, just what the
writer prints from the text. Programs go in batches, and one that changes is tried again alone.
"""

import argparse
import json
import lzma
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

SUITES = ("syntax-core", "syntax-llvm", "syntax-structured", "locations")
PRINT = ("--mlir-print-op-generic", "--mlir-print-debuginfo")
MARKER = "@@next-program@@"
MAGIC = b"ML\xefR"
BATCH = 500


@dataclass(frozen=True)
class Tool:
    path: str
    splits_bytecode: bool

    def run(self, source: bytes, *flags: str) -> subprocess.CompletedProcess[bytes]:
        command = [self.path, "--allow-unregistered-dialect", "--mlir-disable-threading", *flags]
        return subprocess.run(command, input=source, capture_output=True)

    def map(self, sources: list[bytes], *flags: str) -> list[bytes]:
        """The output for each source, which is empty if it was refused."""
        is_text = not any(source.startswith(MAGIC) for source in sources)
        if len(sources) > 1 and (is_text or self.splits_bytecode):
            split = (f"--split-input-file={MARKER}", f"--output-split-marker={MARKER}")
            output = self.run(MARKER.encode().join(sources), *flags, *split).stdout
            pieces = output.split(f"{MARKER}\n".encode())
            if len(pieces) == len(sources):
                return pieces
        return [self.run(source, *flags).stdout for source in sources]


def programs(cases: Path) -> dict[str, bytes]:
    """One text of each program."""
    found: dict[str, bytes] = {}
    for suite in SUITES:
        for line in lzma.decompress((cases / f"{suite}.jsonl.xz").read_bytes()).splitlines():
            case = json.loads(line)
            found.setdefault(
                case["name"].removesuffix(":parse").removesuffix(":print"), case["input"].encode()
            )
    return found


def unchanged(writer: Tool, reader: Tool, texts: list[bytes], emit: list[str]) -> Iterator[bool]:
    printed = reader.map(writer.map(texts, *emit), *PRINT)
    for text, before, after in zip(texts, writer.map(texts, *PRINT), printed, strict=True):
        if before and before == after:
            yield True
        else:
            yield len(texts) > 1 and next(unchanged(writer, reader, [text], emit))


def changed(writer: Tool, reader: Tool, named: dict[str, bytes], emit: list[str]) -> Iterator[str]:
    names = list(named)
    for first in range(0, len(names), BATCH):
        batch = names[first : first + BATCH]
        results = unchanged(writer, reader, [named[name] for name in batch], emit)
        yield from (name for name, same in zip(batch, results, strict=True) if not same)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", type=Path, help="the folder of the conformance suites")
    parser.add_argument("--bin", type=Path, default=Path("build/bin"))
    parser.add_argument("--peer", default="mlir-opt-22")
    parser.add_argument("--version", type=int, default=6, help="of the bytecode")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take one program in N")
    parser.add_argument("--need", type=float, default=0, help="fail below this percentage")
    options = parser.parse_args()

    named = dict(list(programs(options.cases).items())[:: options.every])
    cairn, peer = Tool(str(options.bin / "cairn-opt"), False), Tool(options.peer, True)
    emit = ["--emit-bytecode", f"--emit-bytecode-version={options.version}"]
    passed = True
    for direction, writer, reader in (("read", peer, cairn), ("written", cairn, peer)):
        failures = list(changed(writer, reader, named, emit))
        for name in failures:
            print(f"changed when {direction}: {name}")
        same = len(named) - len(failures)
        print(f"bytecode {direction}: {same} of {len(named)} unchanged ({same / len(named):.2%})")
        passed &= 100 * same / len(named) >= options.need
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
