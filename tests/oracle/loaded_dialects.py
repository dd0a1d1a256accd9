#!/usr/bin/env python3
"""Loads each of MLIR's installed dialect files, and measures how much works without C.

A file counts if llvm-tblgen accepts it alone. Each dialect is measured once, in the file that has
most of its ops.
"""

import argparse
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

SHARE = re.compile(r"^(\d+) of (\d+) (.*) \(\d+%\)$", re.MULTILINE)
DEFINES_OPS = re.compile(r"^\s*def\s+\w+\s*:[^;{]*Op\w*\s*<|^include .*Ops\.td", re.MULTILINE)
DIALECT_NAME = re.compile(r'"name": ?"(\w+)"')

Shares = dict[str, tuple[int, int]]


def run(*command: str | Path) -> subprocess.CompletedProcess[str]:
    return subprocess.run(command, input="", capture_output=True, text=True, check=False)


def main() -> int:
    return 0
