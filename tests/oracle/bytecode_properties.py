#!/usr/bin/env python3
"""Checks that each built-in op has the attributes and properties that MLIR gives it.

Bytecode lists them by position, so one that is missing, or optional on one side only, would make
every op of that name unreadable. Prints each difference, and how many ops were compared.
"""

import argparse
import json
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
DIALECT_FILE = re.compile(r"cairn_add_builtin_dialect\((\S+\.td)")
OP_NAME = re.compile(r"^class (\w+) : public ::mlir::Op<.*?StringLiteral\(\"(.*?)\"\)", re.M | re.S)
READER = re.compile(r"^::llvm::LogicalResult (\w+)::readProperties\(.*?^}", re.M | re.S)
FIELD = re.compile(
    r"read(Optional)?Attribute\(prop\.(\w+)\)|^    auto &propStorage = prop\.(\w+)", re.M
)

Fields = set[str]
Records = dict[str, Any]


def upstream_ops(folder: Path) -> Iterator[tuple[str, Fields]]:
    """From the generated C++: `name` for an attribute, `name?` if optional, `name!` if native."""
    for source in folder.glob("*Ops.cpp.inc"):
        header = source.with_name(source.name.replace(".cpp.", ".h.")).read_text()
        readers = {found[1]: found[0] for found in READER.finditer(source.read_text())}
        for cpp_name, name in OP_NAME.findall(header):
            found = FIELD.findall(readers.get(cpp_name, ""))
            yield (
                name,
                {
                    f"{native}!" if native else attr + "?" * bool(optional)
                    for optional, attr, native in found
                },
            )


def own_fields(op: Records, records: Records) -> Iterator[str]:
    for value, name in op["arguments"]["args"]:
        record = records[value["def"]]
        if "OpVariable" in record["!superclasses"]:
            record = records[record["constraint"]["def"]]
        if "Property" in record["!superclasses"]:
            yield f"{name}!"
        elif "Attr" in record["!superclasses"]:
            yield name + "?" * bool(record["isOptional"] or record["defaultValue"])
    traits = {trait["def"] for trait in op["traits"]}
    for kind in ("Operand", "Result"):
        if f"AttrSized{kind}Segments" in traits:
            yield f"{kind.lower()}SegmentSizes!"


def own_ops(file: str) -> Iterator[tuple[str, Fields]]:
    command = ["cairn-tblgen", "--dump-json", str(ROOT / "td" / "mlir" / file)]
    records = json.loads(subprocess.check_output(command))
    for op in map(records.get, records["!instanceof"]["Op"]):
        dialect = records[op["opDialect"]["def"]]["name"]
        yield f"{dialect}.{op['opName']}", set(own_fields(op, records))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--include", type=Path, default=Path("/usr/lib/llvm-22/include/mlir"))
    include = parser.parse_args().include
    compared = differing = 0
    for listing in sorted(ROOT.glob("lib/dialects/*/CMakeLists.txt")):
        for file in DIALECT_FILE.findall(listing.read_text()):
            theirs = dict(upstream_ops((include / file).parent))
            for name, fields in own_ops(file):
                compared += name in theirs
                if name in theirs and fields != theirs[name]:
                    differing += 1
                    lacking, extra = sorted(theirs[name] - fields), sorted(fields - theirs[name])
                    print(f"{name}: lacks {lacking}, adds {extra}")
    print(f"{differing} of {compared} ops differ")
    return int(bool(differing) or not compared)


if __name__ == "__main__":
    sys.exit(main())
