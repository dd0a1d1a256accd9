#!/usr/bin/env python3
"""Draws the speed-ups in a table that compare.py printed: `compare.py | chart.py > chart.svg`."""

import re
import sys
from html import escape

ROW = re.compile(r"^(\S+)(?: +[\d.]+){3} +([\d.]+)x", re.MULTILINE)
LABELS, BARS, MARGIN, PITCH = 190, 440, 50, 22


def draw_row(index: int, name: str, speedup: float, scale: float) -> str:
    top, length = 34 + index * PITCH, speedup * scale
    return (
        f'<text x="{LABELS - 8}" y="{top + 12}" text-anchor="end">{escape(name)}</text>'
        f'<rect x="{LABELS}" y="{top}" width="{length:.1f}" height="16" fill="#2f6f8f"/>'
        f'<rect x="{LABELS}" y="{top}" width="{scale:.1f}" height="16" fill="#d98e32"/>'
        f'<text x="{LABELS + length + 6:.1f}" y="{top + 12}">{speedup:.1f}</text>'
    )


def main() -> None:
    rows = [(name, float(speedup)) for name, speedup in ROW.findall(sys.stdin.read())]
    if not rows:
        sys.exit("standard input holds no table")
    scale = BARS / max(speedup for _, speedup in rows)
    size = f'width="{LABELS + BARS + MARGIN}" height="{42 + len(rows) * PITCH}"'
    print(
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="13">'
    )
    print('<rect width="100%" height="100%" fill="white"/>')
    print(f'<text x="{LABELS}" y="20" font-weight="bold">Speed, with MLIR 22 (orange) as 1</text>')
    for index, (name, speedup) in enumerate(rows):
        print(draw_row(index, name, speedup, scale))
    print("</svg>")


if __name__ == "__main__":
    main()
