/* The pipeline, and the summary of what it made. */
#include "compile.h"

#include "Ckks.td.h"
#include "onnx/import.h"
#include "onnx/proto.h"

#include <cairn/dialects.h>
#include <cairn/dialects/func.h>
#include <cairn/parse.h>
#include <cairn/pipeline.h>

#include <errno.h>

/* Reading */

static CnOp *parse_module(CnContext *context, const CompileOptions *options) {
  CnLoc loc = named_loc(context, cn_str(options->path));
  CnSource *source = options->bindings.size ? nullptr : cn_source_open(options->path);
  if (!source) {
    cn_error(context, loc, "%s",
             options->bindings.size ? "--bind needs an ONNX model" : strerror(errno));
    return nullptr;
  }
  cn_context_adopt_source(context, source);
  return cn_parse_source(context, source, (CnParseOptions){});
}

CnOp *read_function(CnContext *context, const CompileOptions *options) {
  CnOp *module = cn_str_ends_with(cn_str(options->path), ".mlir")
                     ? parse_module(context, options)
                     : import_model(context, options->path, &options->bindings);
  if (!module || !cn_verify(module))
    return nullptr;
  CnOp *function = cn_symbol_lookup_in(module, cn_string_attr(context, cn_str("main")));
  if (cn_func_is_func(function) && cn_op_body(function))
    return function;
  cn_error(context, named_loc(context, cn_str(options->path)), "expected a func.func @main");
  return nullptr;
}

/* Passes */

Stage stage_of(const CnOp *function) {
  CnTypes arguments = cn_block_argument_types(cn_op_body(function));
  if (arguments.size && ckks_is_poly_type(cn_element_type(cn_type_at(arguments, 0))))
    return STAGE_CKKS;
  if (cn_op_attr(function, "init_level"))
    return STAGE_SCALED;
  return cn_op_attr(function, "slots") ? STAGE_EARTH : STAGE_ONNX;
}

static CnStr passes_of(Stage stage, const CompileOptions *options, CnArena *arena) {
  if (stage == STAGE_EARTH)
    return cn_str_format(arena, "func.func(convert-onnx-to-earth{plain=%d},canonicalize,cse)",
                         options->plain);
  if (stage == STAGE_SCALED)
    return cn_str_format(arena,
                         "func.func(%s-rescaling{waterline=%" PRId64
                         " input-bound=%.17g output-val=%" PRId64
                         "},cse,canonicalize,early-modswitch,canonicalize,cse)",
                         options->lazy ? "waterline" : "proactive", options->waterline,
                         options->input_bound, options->output_val);
  return cn_str("convert-earth-to-ckks");
}

bool compile(CnOp *function, const CompileOptions *options, Stage last) {
  CN_LOCAL_ARENA(arena);
  CnOp *module = cn_op_parent(function);
  CnPassRegistry *registry = cn_pass_registry_create();
  cn_register_builtin_passes(registry);
  cn_plugin_register_passes(&cn_plugin, registry);
  CnPipeline *pipeline = cn_pipeline_create(cn_op_context(module), registry, cn_op_name(module));
  bool succeeded = true;
  for (Stage stage = stage_of(function) + 1; succeeded && stage <= last; stage++)
    succeeded = cn_pipeline_add_text(pipeline, passes_of(stage, options, &arena));
  succeeded = succeeded && cn_pipeline_run(pipeline, module, (CnRunOptions){});
  cn_pipeline_destroy(pipeline);
  cn_pass_registry_destroy(registry);
  return succeeded;
}

/* The summary */

/* The most multiplications on any path. */
static uint32_t depth_of(const Program *program) {
  CN_LOCAL_VEC(CnIndexVec, depths);
  cn_vec_resize(&depths, program->size);
  uint32_t deepest = 0;
  for (size_t i = 0; i < program->size; i++) {
    const Step *step = &program->data[i];
    depths.data[i] =
        CN_MAX(depths.data[step->lhs], depths.data[step->rhs]) + (step->opcode == MULTIPLY);
    deepest = CN_MAX(deepest, depths.data[i]);
  }
  return deepest;
}

void summarize(const Model *model, CnBuffer *out) {
  const Parameters *parameters = &model->parameters;
  size_t counts[UPSCALE + 1] = {}, by_constants = 0;
  CN_FOR_EACH_ITEM (step, model->program) {
    counts[step->opcode]++;
    by_constants += step->opcode == MULTIPLY && model->program.data[step->rhs].opcode == CONSTANT;
  }
  cn_buffer_format(out, "depth: %u\n", depth_of(&model->program));
  cn_buffer_format(out, "ring: %" PRId64 ", with a period of %u slots\n", parameters->degree,
                   model->program.slots);
  cn_buffer_format(
      out, "modulus: %" PRId64 " bits in %" PRId64 " primes, with %" PRId64 " bits for results\n",
      modulus_bits(parameters, parameters->levels) + parameters->special_bits,
      parameters->levels + 1, parameters->output_val);
  cn_buffer_format(out, "rotations: %zu, with %zu keys\n", counts[ROTATE],
                   parameters->rotations.size);
  cn_buffer_format(out, "multiplications: %zu, of which %zu by constants\n", counts[MULTIPLY],
                   by_constants);
  cn_buffer_format(out, "additions: %zu\nrescales: %zu\n", counts[ADD], counts[RESCALE]);
}
