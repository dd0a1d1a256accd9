"""Configures lit. CMakeLists.txt passes the folder of toyc and one for temporary files."""

import os
import shutil
from pathlib import Path

import lit.formats

file_check = shutil.which("FileCheck-22") or lit_config.fatal("the tests need llvm-22-tools")

config.name = "toy"
config.test_format = lit.formats.ShTest()
config.suffixes = [".mlir", ".test", ".toy"]
config.excludes = ["Inputs"]
config.test_source_root = str(Path(__file__).parent)
config.test_exec_root = lit_config.params["output"]
config.environment["PATH"] = os.pathsep.join(
    [lit_config.params["tools"], str(Path(file_check).resolve().parent), os.environ["PATH"]]
)
