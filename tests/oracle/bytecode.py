#!/usr/bin/env python3
"""Sends each program of the syntax suites through bytecode, from mlir-opt to Cairn and back.

A program is unchanged if the reader prints, in generic form and with locations, just what the
writer prints from the text. Programs go in batches, since mlir-opt is slow to start.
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
BATCH = 250

Programs = dict[str, bytes]


@dataclass(frozen=True)
class Tool:
    path: str

    def run(self, source: bytes, *flags: str) -> subprocess.CompletedProcess[bytes]:
        command = [self.path, "--allow-unregistered-dialect", "--mlir-disable-threading", *flags]
        return subprocess.run(command, input=source, capture_output=True)

    def map(self, sources: list[bytes], *flags: str) -> list[bytes]:
        """The output for each source, which is empty if it was refused."""
        is_text = not any(source.startswith(MAGIC) for source in sources)
        if len(sources) > 1 and is_text:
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


def survives(writer: Tool, reader: Tool, text: bytes, emit: list[str]) -> bool:
    before = writer.run(text, *PRINT).stdout
    return bool(before) and before == reader.run(writer.run(text, *emit).stdout, *PRINT).stdout


def changed_when_read(cairn: Tool, peer: Tool, batch: Programs, emit: list[str]) -> Iterator[str]:
    texts = list(batch.values())
    printed = cairn.map(peer.map(texts, *emit), *PRINT)
    for name, before, after in zip(batch, peer.map(texts, *PRINT), printed, strict=True):
        if not (before and before == after) and not survives(peer, cairn, batch[name], emit):
            yield name


def suspects(cairn: Tool, peer: Tool, modules: Programs, emit: list[str]) -> Iterator[str]:
    """Tries the modules as one file, and then by halves."""
    items = list(modules.items())
    if len(items) <= 1:
        yield from modules
    elif not survives(cairn, peer, b"".join(modules.values()), emit):
        for half in (items[: len(items) // 2], items[len(items) // 2 :]):
            yield from suspects(cairn, peer, dict(half), emit)


def changed_when_written(
    cairn: Tool, peer: Tool, batch: Programs, emit: list[str]
) -> Iterator[str]:
    """mlir-opt cannot split bytecode, so programs with no resources share a file as modules."""
    texts = cairn.map(list(batch.values()), *PRINT, "--mlir-print-local-scope")
    modules = {
        name: b"module {%s}" % text
        for name, text in zip(batch, texts, strict=True)
        if text and b"{-#" not in batch[name]
    }
    for name in [*sorted(batch.keys() - modules.keys()), *suspects(cairn, peer, modules, emit)]:
        if not survives(cairn, peer, batch[name], emit):
            yield name


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", type=Path, help="the folder of the conformance suites")
    parser.add_argument("--bin", type=Path, default=Path("build/bin"))
    parser.add_argument("--peer", default="mlir-opt-22")
    parser.add_argument("--version", type=int, default=6, help="of the bytecode")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take one program in N")
    parser.add_argument("--need", type=float, default=0, help="fail below this percentage")
    options = parser.parse_args()

    named = list(programs(options.cases).items())[:: options.every]
    batches = [dict(named[first : first + BATCH]) for first in range(0, len(named), BATCH)]
    cairn, peer = Tool(str(options.bin / "cairn-opt")), Tool(options.peer)
    emit = ["--emit-bytecode", f"--emit-bytecode-version={options.version}"]
    passed = True
    for direction, changed in (("written", changed_when_written), ("read", changed_when_read)):
        failures = [name for batch in batches for name in changed(cairn, peer, batch, emit)]
        for name in failures:
            print(f"changed when {direction}: {name}")
        same = len(named) - len(failures)
        print(f"bytecode {direction}: {same} of {len(named)} unchanged ({same / len(named):.2%})")
        passed &= 100 * same / len(named) >= options.need
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
