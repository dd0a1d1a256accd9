/* What is done to a whole module before its functions are bufferized, each on any thread. */
#include "conversions/bufferize/program.h"
#include "dialects/linalg/linalg.h"
#include "dialects/tensor/tensor.h"

#include <cairn/call.h>
#include <cairn/dialects/func.h>
#include <cairn/dialects/memref.h>
#include <cairn/dialects/scf_utils.h>
#include <cairn/symbol.h>
#include <cairn/walk.h>

typedef struct Survey {
  CnOpVec constants; /* Of tensors. */
  CnOpVec awkward;   /* Ops that are first written in another way. */
  CnOp *unfit;       /* Has a tensor that no buffer can hold. */
  CnOp *address;     /* Of a function on tensors. */
  bool has_tensors;
} Survey;

static void free_survey(Survey *survey) {
  cn_vec_free(&survey->constants);
  cn_vec_free(&survey->awkward);
}

static bool note_tensors(Survey *survey, CnOp *op, CnTypes types) {
  bool found = false;
  CN_FOR_EACH_TYPE (type, types) {
    if (!cn_is_tensor(type))
      continue;
    found = survey->has_tensors = true;
    if (!survey->unfit && !cn_is_valid_element(CN_TYPE_MEMREF, cn_element_type(type)))
      survey->unfit = op;
  }
  return found;
}

static bool note_signature(Survey *survey, CnOp *op, CnType *signature) {
  bool takes_tensors = note_tensors(survey, op, cn_function_type_inputs(signature));
  return note_tensors(survey, op, cn_function_type_results(signature)) || takes_tensors;
}

static bool is_awkward(const Module *module, CnOp *op) {
  constexpr CnTraits elementwise =
      CN_TRAIT_ELEMENTWISE | CN_TRAIT_SCALARIZABLE | CN_TRAIT_TENSORIZABLE;
  if (cn_op_has_trait(op, elementwise))
    return !module->options->allow_unknown_ops && !cn_bufferize_model(op);
  return cn_linalg_is_pack(op) || cn_linalg_is_unpack(op) || cn_scf_is_forall(op);
}

static void survey_op(Survey *survey, Module *module, CnOp *op) {
  CnType *signature = cn_bufferize_is_function(op) ? cn_callable_signature(op) : nullptr;
  if (signature) {
    cn_vec_push(&module->functions, op);
    note_signature(survey, op, signature);
  }
  for (unsigned i = 0; i < cn_op_region_count(op); i++)
    note_tensors(survey, op, cn_values_types(cn_region_arguments(cn_op_region(op, i))));
  if (cn_func_is_constant(op) && cn_is_function_type(cn_op_type(op)) &&
      note_signature(survey, op, cn_op_type(op)))
    survey->address = op;
  if (!note_tensors(survey, op, cn_op_result_types(op)) || module->options->analysis_only)
    return;
  if (cn_arith_is_constant(op))
    cn_vec_push(&survey->constants, op);
  else if (is_awkward(module, op))
    cn_vec_push(&survey->awkward, op);
}

/* Constants */

/* As in `__constant_2x3xf32`. */
static CnAttr *name_global(const CnOp *table, CnType *type) {
  CN_LOCAL_BUFFER(stem);
  cn_buffer_text(&stem, "__constant_");
  CN_FOR_EACH_ITEM (size, cn_type_shape(type))
    cn_buffer_format(&stem, "%lldx", (long long)*size);
  CnType *element = cn_element_type(type);
  bool is_word = cn_is_integer_or_float(element) || cn_is_index(element);
  cn_buffer_text(&stem, is_word ? cn_type_text(element) : "elements");
  return cn_unused_symbol_name(table, cn_buffer_view(&stem));
}

static CnOp *build_global(const Module *module, CnBuilder *builder, CnOp *table, CnOp *constant) {
  CnType *type = cn_op_type(constant);
  builder->loc = cn_op_loc(constant);
  cn_insert_at_start(builder, cn_op_body(table));
  CnOp *global = cn_memref_build_global(builder, cn_string_attr_value(name_global(table, type)),
                                        cn_bufferize_type(type, false, nullptr));
  cn_symbol_set_visibility(global, CN_PRIVATE);
  cn_memref_global_set_constant(global, true);
  cn_memref_global_set_initial_value(global, cn_arith_constant_value(constant));
  if (module->options->alignment)
    cn_memref_global_set_alignment(global, (int64_t)module->options->alignment);
  return global;
}

static bool make_globals(Module *module, CnBuilder *builder, const CnOpVec *constants) {
  CN_LOCAL_MAP(by_value);
  CN_FOR_EACH_ITEM (constant, *constants) {
    CnOp *table = cn_nearest_symbol_table(*constant);
    if (!table)
      return cn_op_error(*constant, "cannot be bufferized within an unregistered op");
    CnMapEntry *known = cn_map_entry(&by_value, cn_arith_constant_value(*constant));
    if (!known->value || cn_op_parent(known->value) != table)
      known->value = build_global(module, builder, table, *constant);
    cn_map_put(&module->globals, *constant, known->value);
  }
  return true;
}

/* Awkward ops */

static bool is_contribution(const CnUse *use) {
  return cn_tensor_is_parallel_insert_slice(cn_use_owner(use)) && cn_use_index(use) == 1;
}

/* Other threads may have written to any part of `shared` but the one that this thread replaces, so
 * all other reads go to `init`. */
static void read_others_parts_from_init(CnRewriter *rewriter, CnValue *shared, CnValue *init) {
  CnUse *contribution = cn_value_first_use(shared);
  while (contribution && !is_contribution(contribution))
    contribution = cn_use_next(contribution);
  CN_FOR_EACH_USE_SAFE (use, shared) {
    CnOp *user = cn_use_owner(use);
    bool is_own_part =
        contribution && cn_tensor_is_extract_slice(user) &&
        cn_slices_equal(cn_tensor_slice(user), cn_tensor_slice(cn_use_owner(contribution)));
    if (!is_own_part && !is_contribution(use))
      cn_set_operand(rewriter, user, cn_use_index(use), init);
  }
}

static void rewrite_awkward(CnRewriter *rewriter, CnOp *op) {
  rewriter->loc = cn_op_loc(op);
  cn_insert_before(rewriter, op);
  if (cn_scf_is_forall(op)) {
    CN_FOR_EACH_VALUE (shared, cn_scf_forall_shared(op))
      read_others_parts_from_init(rewriter, shared,
                                  cn_value_at(cn_scf_forall_outputs(op), shared_index));
  } else if (cn_linalg_is_pack(op) || cn_linalg_is_unpack(op)) {
    cn_linalg_gather_elements(op, rewriter);
  } else {
    cn_linalg_apply_to_elements(op, rewriter);
  }
}

bool cn_bufferize_prepare(Module *module, CnRewriter *rewriter, CnOp *root) {
  CN_CLEANUP(free_survey) Survey survey = {};
  CN_WALK_PRE (op, root)
    survey_op(&survey, module, op);
  module->has_tensors = survey.has_tensors;
  if (!survey.has_tensors)
    return true;
  if (survey.unfit)
    return cn_op_error(survey.unfit, "has a tensor whose elements a memref cannot hold");
  if (survey.address && module->options->boundaries)
    return cn_op_error(survey.address,
                       "cannot be bufferized, since it takes the address of a function on tensors");
  /* Inner ops go first, since what they read from an init may be shared by an outer loop. */
  while (survey.awkward.size)
    rewrite_awkward(rewriter, cn_vec_pop(&survey.awkward));
  if (module->options->boundaries)
    CN_FOR_EACH_ITEM (function, module->functions)
      cn_bufferize_declare(module, *function);
  return make_globals(module, rewriter, &survey.constants);
}
