#!/usr/bin/env python3
"""Checks that the prelude defines a list of names, each in the file where MLIR defines it.

The list is tab-separated, with a header row and the columns `name`, `kind` (`class` or `def`) and
`file` (a path below mlir/). Prints the names that are missing and fails if there are any.
"""

import argparse
import csv
import json
import subprocess
import sys
from functools import cache
from pathlib import Path

PRELUDE = Path(__file__).resolve().parents[2] / "td"


@cache
def names_in(file: str, tblgen: str) -> dict[str, set[str]]:
    """Returns, by kind, the names that including `file` brings into scope."""
    path = PRELUDE / "mlir" / file
    if not path.exists():
        return {"class": set(), "def": set()}
    command = [tblgen, "--dump-json", "-I", str(PRELUDE), str(path)]
    records = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
    return {"class": set(records["!instanceof"]), "def": set(records)}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", type=Path, help="the .tsv file")
    parser.add_argument("--tblgen", default="llvm-tblgen-22", help="the tool that reads .td files")
    parser.add_argument(
        "--skip", action="append", default=[], metavar="PREFIX", help="ignore files that start so"
    )
    arguments = parser.parse_args()

    with arguments.names.open(newline="", encoding="utf-8-sig") as table:
        rows = list(csv.DictReader(table, delimiter="\t"))
    wanted = [row for row in rows if not row["file"].startswith(tuple(arguments.skip))]
    missing = [
        row
        for row in wanted
        if row["name"] not in names_in(row["file"], arguments.tblgen)[row["kind"]]
    ]
    for row in missing:
        print(f"{row['file']}: missing {row['kind']} {row['name']}")
    print(f"{len(wanted) - len(missing)} of {len(wanted)} names found")
    return 1 if missing else 0


if __name__ == "__main__":
    sys.exit(main())
