"""Configures lit. CMakeLists.txt passes the folder of cairn-fhe and one for temporary files."""

import os
import shutil
from pathlib import Path

import lit.formats

file_check = shutil.which("FileCheck-22") or lit_config.fatal("the tests need llvm-22-tools")

config.name = "fhe"
config.test_format = lit.formats.ShTest()
config.suffixes = [".mlir", ".test", ".py"]
config.excludes = ["Inputs", "lit.cfg.py"]
config.test_source_root = str(Path(__file__).parent)
config.test_exec_root = lit_config.params["output"]
config.environment["PATH"] = os.pathsep.join(
    [lit_config.params["tools"], str(Path(file_check).resolve().parent), os.environ["PATH"]]
)
config.environment["PYTHONPATH"] = str(Path(__file__).parent / "Inputs")

# By default a sanitizer exits with status 1, which would pass for a refusal.
for sanitizer in ("ASAN", "UBSAN"):
    config.environment[f"{sanitizer}_OPTIONS"] = "halt_on_error=1:abort_on_error=1"

if (Path(__file__).parent.parent / "runtime/node_modules/node-seal").exists():
    config.available_features.add("node-seal")
