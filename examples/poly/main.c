/* poly-opt: cairn-opt with the poly dialect, its pass and its pipeline. */
#include "Poly.td.h"

#include <cairn/dialects.h>
#include <cairn/opt.h>
#include <cairn/pipeline.h>
#include <cairn/plugin.h>

/* The last step moves tensors into buffers, and frees each after its last use. */
bool poly_to_llvm_expand(CnPipeline *pipeline, const void *options) {
  return cn_pipeline_add_text(pipeline, cn_str("poly-to-standard,canonicalize,cse,lower-to-llvm"));
}

CN_PLUGIN(.dialects = {&poly_dialect}, .passes = {poly_passes});

int main(int argc, char **argv) {
  CnOptTool tool = {"poly-opt", "Optimises and lowers polynomials.", cn_register_builtin_dialects,
                    cn_register_builtin_passes, &cn_plugin};
  return cn_opt_main(&tool, argc, argv);
}
