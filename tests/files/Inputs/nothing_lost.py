"""nothing_lost.py INPUT COMMAND...: checks where the command writes with -o, and how it fails."""

import os
import resource
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

source, command = Path(sys.argv[1]).resolve(), sys.argv[2:]
folder = tempfile.TemporaryDirectory()
os.chdir(folder.name)
shutil.copy(source, "in")
old = Path("old")


def run(output, **options):
    return subprocess.run([*command, "in", "-o", output], stderr=subprocess.PIPE, **options)


def limit_files():
    resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))


def assert_untouched():
    assert old.read_text() == "old" and sorted(Path().iterdir()) == [Path("in"), old]


expected = run("-", stdout=subprocess.PIPE, check=True).stdout
old.write_text("old")

# A disk that fills up.
result = run("old", preexec_fn=limit_files)
assert result.returncode == 1 and b"File too large" in result.stderr, result
assert_untouched()
result = run("/dev/full")
assert result.returncode == 1 and b"No space left" in result.stderr, result

# A pipe whose reader has gone.
reader, writer = os.pipe()
os.close(reader)
assert run("-", stdout=writer).returncode == 1

# A kill. A write larger than the pipe ends only once the tool is reading.
tool = subprocess.Popen([*command, "-", "-o", "old"], stdin=subprocess.PIPE)
tool.stdin.write(b"\n" * 200_000)
tool.kill()
assert tool.wait() < 0
assert_untouched()

# A symbolic link stays one, and its target keeps its permissions.
old.chmod(0o700)
Path("link").symlink_to("old")
run("link", check=True)
assert Path("link").is_symlink() and old.read_bytes() == expected
assert old.stat().st_mode & 0o777 == 0o700

# A named pipe is written through.
os.mkfifo("pipe")
with subprocess.Popen([*command, "in", "-o", "pipe"]) as tool:
    assert Path("pipe").read_bytes() == expected
assert tool.returncode == 0 and Path("pipe").is_fifo()

# The input itself.
run("in", check=True)
assert Path("in").read_bytes() == expected
