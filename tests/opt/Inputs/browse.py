"""browse.py PAGE: opens each row of the page in Chromium, and prints what a reader then sees."""

import html
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

# The page allows no script of its own, so this one reaches into a frame.
HARNESS = """<!doctype html><meta charset=utf-8><pre></pre><script>
function look(page) {
  const rows = [...page.querySelectorAll("details")];
  const lines = [`title: ${page.title}`, `open: ${rows.map(row => +row.open).join("")}`];
  rows.filter(row => !row.open).forEach(row => row.querySelector("summary").click());
  const kinds = new Set([...page.querySelectorAll("*")].map(element => element.localName));
  const colour = kind => getComputedStyle(page.querySelector(kind) ?? page.body).backgroundColor;
  lines.push(`elements: ${[...kinds].sort().join(" ")}`,
             `coloured: ${new Set(["ins", "del", "body"].map(colour)).size === 3}`,
             `fits: ${page.documentElement.scrollWidth <= page.documentElement.clientWidth}`,
             page.body.innerText);
  document.querySelector("pre").textContent = lines.join("\\n");
}
</script><iframe src="PAGE" width=1000 height=800 onload="look(this.contentDocument)"></iframe>"""
FLAGS = """--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking
--disable-component-update --disable-sync --allow-file-access-from-files --dump-dom""".split()  # noqa: SIM905

with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
    harness = Path(folder, "harness.html")
    harness.write_text(HARNESS.replace("PAGE", Path(sys.argv[1]).resolve().as_uri()))
    as_root = ["--no-sandbox"] if os.geteuid() == 0 else []
    command = ["chromium", *FLAGS, *as_root, f"--user-data-dir={folder}/profile", harness.as_uri()]
    # Chromium keeps a socket in TMPDIR, whose path must be short.
    environment = {**os.environ, "TMPDIR": "/tmp"}
    dom = subprocess.run(command, stdout=subprocess.PIPE, check=True, env=environment, timeout=300)
print(html.unescape(re.search(r"<pre>(.*?)</pre>", dom.stdout.decode(), re.DOTALL)[1]))
