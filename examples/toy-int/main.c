/* toy-opt: cairn-opt with the toy dialect and its passes. */
#include "ToyInt.td.h"

#include <cairn/dialects.h>
#include <cairn/opt.h>
#include <cairn/plugin.h>

CN_PLUGIN(.dialects = {&toy_dialect}, .passes = {toy_int_passes});

int main(int argc, char **argv) {
  CnOptTool tool = {"toy-opt", "Runs passes on the toy dialect.", cn_register_builtin_dialects,
                    cn_register_builtin_passes, &cn_plugin};
  return cn_opt_main(&tool, argc, argv);
}
