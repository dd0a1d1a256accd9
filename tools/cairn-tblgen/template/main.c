/* sample-opt: cairn-opt with the plugin linked in. */
#include <cairn/dialects.h>
#include <cairn/opt.h>
#include <cairn/plugin.h>

int main(int argc, char **argv) {
  CnOptTool tool = {"sample-opt", "Runs passes on the sample dialect.",
                    cn_register_builtin_dialects, cn_register_builtin_passes, &cn_plugin};
  return cn_opt_main(&tool, argc, argv);
}
