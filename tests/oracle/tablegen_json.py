#!/usr/bin/env python3
"""Compares `cairn-tblgen --dump-json` with llvm-tblgen's on each .td that the latter accepts."""

import argparse
import json
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path


def dump(tool: str, file: Path, include: Path) -> subprocess.CompletedProcess[bytes]:
    command = [tool, "--dump-json", "-I", str(include), str(file)]
    return subprocess.run(command, capture_output=True, check=False)


def oracle_dump(file: Path, options: argparse.Namespace) -> bytes:
    """The oracle's JSON, or nothing if it refuses the file."""
    cached: Path | None = options.cache and options.cache / "_".join(file.resolve().parts[1:])
    if cached and cached.exists():
        return cached.read_bytes()
    result = dump(options.oracle, file, options.include)
    text = b"" if result.returncode else result.stdout
    if cached:
        cached.parent.mkdir(parents=True, exist_ok=True)
        cached.write_bytes(text)
    return text


def differences(expected: object, found: object, path: str) -> Iterator[str]:
    if isinstance(expected, dict) and isinstance(found, dict):
        # "!instanceof" only repeats what the defs say, so it comes last.
        for key in sorted(expected | found, key=lambda key: (key[:1] == "!", len(key), key)):
            yield from differences(expected.get(key, ...), found.get(key, ...), f"{path}.{key}")
    elif expected != found:
        yield f"{path}: expected {expected!r:.200}, found {found!r:.200}"


def disagreement(file: Path, expected: bytes, options: argparse.Namespace) -> str | None:
    result = dump(options.tool, file, options.include)
    if result.returncode:
        return f"exit status {result.returncode}: {result.stderr.decode(errors='replace'):.600}"
    if result.stdout == expected:
        return None
    return next(differences(json.loads(expected), json.loads(result.stdout), ""), None)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="*", type=Path, help="files or folders; default: MLIR's")
    parser.add_argument("--tool", default="cairn-tblgen")
    parser.add_argument("--oracle", default="llvm-tblgen-22")
    parser.add_argument("--include", type=Path, default=Path("/usr/lib/llvm-22/include"))
    parser.add_argument("--cache", type=Path, help="a folder that keeps the oracle's output")
    options = parser.parse_args()

    compared = failed = 0
    for path in options.paths or [options.include / "mlir"]:
        for file in sorted(path.rglob("*.td")) if path.is_dir() else [path]:
            if expected := oracle_dump(file, options):
                compared += 1
                if problem := disagreement(file, expected, options):
                    failed += 1
                    print(f"{file}: {problem}")
    print(f"{compared - failed} of {compared} files agree")
    return 1 if failed or not compared else 0


if __name__ == "__main__":
    sys.exit(main())
