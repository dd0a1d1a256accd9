/* An opt tool with one dialect of its own. */
#include "User.td.h"

#include <cairn/dialects.h>
#include <cairn/dialects/arith.h>
#include <cairn/opt.h>
#include <cairn/plugin.h>

CN_PLUGIN(.dialects = {&user_dialect});

int main(int argc, char **argv) {
  CnOptTool tool = {"user-opt", "Tests a way to use Cairn.", cn_register_builtin_dialects,
                    cn_register_builtin_passes, &cn_plugin};
  return cn_opt_main(&tool, argc, argv);
}
