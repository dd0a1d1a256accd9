"""Configures lit. `--param build=DIR` names a build folder other than `build`."""

import os
import re
import shutil
from pathlib import Path

import lit.formats

tests = Path(__file__).resolve().parent
build = Path(lit_config.params.get("build", tests.parent / "build")).resolve()
file_check = shutil.which("FileCheck-22") or lit_config.fatal("the tests need llvm-22-tools")
llvm_tools = Path(file_check).resolve().parent

config.name = "Cairn"
config.test_format = lit.formats.ShTest()
config.suffixes = [".mlir", ".td", ".test", ".toy"]
config.excludes = ["Inputs"]
config.test_source_root = str(tests)
config.test_exec_root = str(build / "tests")

config.substitutions += [("%{root}", str(tests.parent)), ("%{build}", str(build))]
config.environment["PATH"] = os.pathsep.join(
    [str(build / "bin"), str(llvm_tools), os.environ["PATH"]]
)

# Tests that build a user's project do so with the compiler, and so the sanitizers, of this build.
cache = (build / "CMakeCache.txt").read_text()
config.environment["CC"] = re.search(r"^CMAKE_C_COMPILER:\w+=(.*)", cache, re.MULTILINE)[1]
config.environment["CFLAGS"] = "-Wall -Werror"

# By default a sanitizer exits with status 1, which `not` would take for the expected error.
for sanitizer in ("ASAN", "UBSAN", "TSAN"):
    config.environment[f"{sanitizer}_OPTIONS"] = "halt_on_error=1:abort_on_error=1"

if re.search(r"^CAIRN_SANITIZE:\w+=.", cache, re.MULTILINE):
    config.available_features.add("sanitizer")
if "packaging" in lit_config.params:
    config.available_features.add("packaging")
if shutil.which("chromium"):
    config.available_features.add("chromium")
if shutil.which("mlir-opt-22"):
    config.available_features.add("mlir-22")
if shutil.which("llvm-as-19"):
    config.available_features.add("llvm-19")
if (build / "lib/libcairn_jit.so").exists():
    config.available_features.add("jit")
    # Valgrind checks what cairn-run compiles, and cannot run beside a sanitizer.
    if "sanitizer" not in config.available_features:
        config.available_features.add("valgrind")
