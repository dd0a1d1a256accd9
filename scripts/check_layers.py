#!/usr/bin/env python3
"""Checks that each folder of lib/ includes only its own headers and those of earlier layers.

Also that public headers and examples include no private header, and that only lib/llvm sees LLVM.
"""

import argparse
import re
import sys
from collections.abc import Iterator
from pathlib import Path

# The folders of lib/, lowest first, each with its headers in include/cairn.
LAYERS = {
    "support": "base buffer flags float integer limits map memory output source str traits vec",
    "tablegen": "",
    "ods": "",
    "ir": (
        "affine_expr affine_map attr block builder call clone context control_flow data diagnostic "
        "destination_style dialect dominance effects elements equivalence evaluate fold generated "
        "handles interface ir location mixed op op_head op_interfaces range region shaped "
        "subelements symbol type value verify walk word"
    ),
    "load": "load",
    "text": "parse parser print printer syntax",
    "bytecode": "bytecode",
    "rewrite": "conversion greedy pattern rewriter type_converter",
    "pass": "pass pipeline",
    "transforms": "call_graph dataflow inliner passes",
    "interpret": "behaviour datum interpret",
    "dialects": "dialects lowerings",
    "conversions": "bufferize to_llvm",
    "llvm": "jit llvm_ir",
    "opt": "build_id opt plugin",
}
RANKS = {layer: rank for rank, layer in enumerate(LAYERS)}
HEADER_LAYERS = {name: layer for layer, names in LAYERS.items() for name in names.split()}
INCLUDE = re.compile(r'\s*#\s*include\s*["<]([^">]+)[">]')


def layer_of(header: Path) -> str | None:
    """The layer of a file, named as an #include names it. A public folder counts as one header."""
    first, *rest = header.parts
    if first == "cairn":
        return HEADER_LAYERS.get(rest[0].removesuffix(".h"))
    return first if rest and first in RANKS else None


def objection(header: Path, layer: str | None, public_only: bool) -> str | None:
    """Why a file of `layer`, or outside the library if that is None, may not include `header`."""
    used = layer_of(header)
    if ".." in header.parts:
        return "include a header by its path from include/ or lib/"
    if header.parts[0] == "llvm-c" and layer not in ("llvm", None):
        return "only lib/llvm may use LLVM"
    if header.parts[0] == "cairn" and not used:
        return f"{header} is in no layer"
    if used and public_only and header.parts[0] != "cairn":
        return f"{header} is private"
    if used and layer and RANKS[used] > RANKS[layer]:
        return f"{layer} may not use {header}, which belongs to {used}"
    return None


def check_file(path: Path, layer: str | None, public_only: bool) -> Iterator[str]:
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        found = INCLUDE.match(line)
        if found and (reason := objection(Path(found[1]), layer, public_only)):
            yield f"{path}:{number}: error: {reason}"


def c_files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.suffix in (".c", ".h", ".inc"))


def check_project(root: Path) -> Iterator[str]:
    for folder in ("include", "lib"):
        for path in c_files(root / folder):
            if layer := layer_of(path.relative_to(root / folder)):
                yield from check_file(path, layer, public_only=folder == "include")
            else:
                yield f"{path}: error: in no layer; add it to LAYERS in scripts/check_layers.py"
    for path in c_files(root / "examples"):
        yield from check_file(path, None, public_only=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("root", nargs="?", type=Path, default=Path(__file__).parent.parent)
    errors = list(check_project(parser.parse_args().root))
    for error in errors:
        print(error, file=sys.stderr)
    return 1 if errors else 0


if __name__ == "__main__":
    sys.exit(main())
