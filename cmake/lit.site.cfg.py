"""Configures lit for cairn_add_lit_tests. Temporary files go beside a copy of this file."""

import os
import shutil
from pathlib import Path

import lit.formats

params = lit_config.params
file_check = shutil.which("FileCheck-22") or lit_config.fatal("the tests need llvm-22-tools")
llvm_tools = Path(file_check).resolve().parent

config.name = Path(__file__).parent.name
config.test_format = lit.formats.ShTest()
config.suffixes = [".mlir", ".test", ".toy"]
config.excludes = ["Inputs"]
config.test_source_root = params["tests"]
config.test_exec_root = str(Path(__file__).parent)
config.substitutions.append(("%{cc}", params.get("cc", "cc")))
config.environment["PATH"] = os.pathsep.join([params["path"], str(llvm_tools), os.environ["PATH"]])

# By default a sanitizer exits with status 1, which `not` would take for the expected error.
for sanitizer in ("ASAN", "UBSAN", "TSAN"):
    config.environment[f"{sanitizer}_OPTIONS"] = "halt_on_error=1:abort_on_error=1"

if params.get("jit") == "1":
    config.available_features.add("jit")
