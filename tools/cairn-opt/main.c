/* cairn-opt: the driver with the built-in dialects and passes. */
#include <cairn/dialects.h>
#include <cairn/opt.h>

int main(int argc, char **argv) {
  CnOptTool tool = {"cairn-opt", "Reads MLIR, runs passes on it and prints the result.",
                    cn_register_builtin_dialects, cn_register_builtin_passes};
  return cn_opt_main(&tool, argc, argv);
}
