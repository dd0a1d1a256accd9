"""as_saved.py SAMPLE COMMAND...: runs COMMAND on SAMPLE as editors save it; {} is the file.

Each readable form must print what the sample does, and each other form must name its cause.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

sample, command = Path(sys.argv[1]), sys.argv[2:]
text = sample.read_text(encoding="utf-8")
comment = "#" if sample.suffix == ".toy" else "//"

READABLE = {
    "CRLF": text.replace("\n", "\r\n"),
    "CR": text.replace("\n", "\r"),
    "byte-order mark": "\ufeff" + text,
    "tabs": text.replace("\n  ", "\n\t"),
    "no final newline": text.rstrip(),
    "comment at the very end": f"{text}{comment} end",
    "non-ASCII comment": f"{comment} \u201ccaf\u00e9\u201d \u4e2d\u6587 \U0001f600\n{text}",
}
REFUSED = [
    *((text.encode(name), name[:6]) for name in ("UTF-16", "UTF-16LE", "UTF-16BE")),
    *((text.encode(name), name[:6]) for name in ("UTF-32", "UTF-32LE", "UTF-32BE")),
    ((text + "\u201cpasted\u201d\n").encode(), "curly quote"),
    ((text + "\u00a0\n").encode(), "non-breaking space"),
]


def run(contents):
    with tempfile.TemporaryDirectory(prefix="with spaces \u00e9 ") as folder:
        path = Path(folder, sample.name)
        path.write_bytes(contents)
        return subprocess.run([a.replace("{}", str(path)) for a in command], capture_output=True)


clean = run(text.encode())
assert clean.returncode == 0 and clean.stdout, clean
for form, contents in READABLE.items():
    result = run(contents.encode())
    assert (result.returncode, result.stdout) == (0, clean.stdout), (form, result)
for contents, cause in REFUSED:
    result = run(contents)
    assert result.returncode == 1 and cause.encode() in result.stderr.split(b"\n")[0], (
        cause,
        result,
    )
