"""Does in the working folder what a page of the manual tells its reader to do.

A listing whose fence names a file is added to the end of that file or, if it is a diff, applied to
it. In a console listing, each command must succeed and print the lines that follow it; "..."
stands for any lines, and an error among them means that the command must fail.
"""

import re
import subprocess
import sys
from pathlib import Path


def apply_diff(path, diff):
    lines = diff.splitlines(keepends=True)
    old = "".join(line[1:] for line in lines if line[0] != "+")
    new = "".join(line[1:] for line in lines if line[0] != "-")
    text = path.read_text()
    if text.count(old) != 1:
        sys.exit(f"expected {path} to have these lines once:\n{old}")
    path.write_text(text.replace(old, new))


def run(command, expected):
    done = subprocess.run(
        command, shell=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    )
    pattern = re.escape(expected.strip()).replace(re.escape("..."), ".*")
    printed = re.sub(r" +$", "", done.stdout.strip(), flags=re.M)
    fits = re.fullmatch(pattern, printed, re.DOTALL)
    if not fits or (done.returncode != 0) != ("error:" in expected):
        sys.exit(f"$ {command}\nexpected:\n{expected}\nstatus {done.returncode}:\n{done.stdout}")
    print("ran", command)


page = Path(sys.argv[1]).read_text()
for language, name, text in re.findall(r"^```(\w+) ?(\S*)\n(.*?)^```$", page, re.M | re.S):
    if language == "console":
        for step in re.split(r"^\$ ", text, flags=re.M)[1:]:
            run(*step.split("\n", 1))
    elif language == "diff":
        apply_diff(Path(name), text)
    elif name:
        with Path(name).open("a") as file:
            file.write(text)
