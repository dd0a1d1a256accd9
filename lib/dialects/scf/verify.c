/* What the ops need beyond their declarations. The library checks the values that pass along the
 * edges between regions. */
#include <cairn/dialects/scf_utils.h>

#include <inttypes.h>
#include <stdlib.h>

/* Conditionals */

bool cn_scf_if_verify(CnOp *op) {
  return !cn_op_result_count(op) || !cn_region_is_empty(cn_scf_if_else_region(op)) ||
         cn_op_error(op, "has results, so it needs an else block");
}

static int compare_cases(const void *a, const void *b) {
  int64_t first = *(const int64_t *)a, second = *(const int64_t *)b;
  return (first > second) - (first < second);
}

bool cn_scf_index_switch_verify(CnOp *op) {
  CnI64s cases = cn_scf_index_switch_cases(op);
  if (cases.size != cn_scf_index_switch_case_regions_count(op))
    return cn_op_error(op, "has %zu case values, but %u case regions", cases.size,
                       cn_scf_index_switch_case_regions_count(op));
  CN_LOCAL_VEC(CnI64Vec, sorted);
  cn_vec_append(&sorted, cases.data, cases.size);
  qsort(sorted.data, sorted.size, sizeof *sorted.data, compare_cases);
  for (uint32_t i = 1; i < sorted.size; i++)
    if (sorted.data[i] == sorted.data[i - 1])
      return cn_op_error(op, "has the case %" PRId64 " twice", sorted.data[i]);
  for (unsigned i = 0; i < cn_op_region_count(op); i++) {
    if (!cn_scf_is_yield(cn_scf_terminator(cn_op_region(op, i))))
      return cn_op_error(op, "needs each region to end in 'scf.yield'");
    if (cn_region_arguments(cn_op_region(op, i)).size)
      return cn_op_error(op, "needs regions with no arguments");
  }
  return true;
}

bool cn_scf_execute_region_verify(CnOp *op) {
  if (!cn_op_body(op))
    return cn_op_error(op, "needs at least one block");
  return !cn_block_argument_count(cn_op_body(op)) ||
         cn_op_error(op, "needs a region with no arguments");
}

/* Loops */

static bool check_results(CnOp *op, CnValues inits) {
  if (inits.size != cn_op_result_count(op))
    return cn_op_error(op, "has %u results, but %u initial values", cn_op_result_count(op),
                       inits.size);
  CN_FOR_EACH_VALUE (init, inits)
    if (cn_value_type(init) != cn_value_type(cn_op_result(op, init_index)))
      return cn_op_error(op, "result #%u has type '%s', but its initial value has '%s'", init_index,
                         cn_type_text(cn_value_type(cn_op_result(op, init_index))),
                         cn_type_text(cn_value_type(init)));
  return true;
}

/* The body takes `rank` counters of the type `counter`, and then `carried`. */
static bool check_arguments(CnOp *op, size_t rank, CnType *counter, CnTypes carried) {
  CnTypes arguments = cn_block_argument_types(cn_op_body(op));
  if (arguments.size != rank + carried.size)
    return cn_op_error(op, "needs a body with %zu arguments, but it has %u", rank + carried.size,
                       arguments.size);
  CN_FOR_EACH_TYPE (type, arguments) {
    CnType *wanted = type_index < rank ? counter : cn_type_at(carried, type_index - rank);
    if (type != wanted)
      return cn_op_error(op, "needs argument #%u of its body to have type '%s', but it has '%s'",
                         type_index, cn_type_text(wanted), cn_type_text(type));
  }
  return true;
}

bool cn_scf_for_verify(CnOp *op) {
  return check_results(op, cn_scf_for_init_args(op)) &&
         check_arguments(op, 1, cn_value_type(cn_scf_for_step(op)), cn_op_result_types(op));
}

bool cn_scf_while_verify(CnOp *op) {
  if (!cn_scf_is_condition(cn_scf_terminator(cn_scf_while_before(op))))
    return cn_op_error(op, "needs its first region to end in 'scf.condition'");
  return cn_scf_is_yield(cn_scf_terminator(cn_scf_while_after(op))) ||
         cn_op_error(op, "needs its second region to end in 'scf.yield'");
}

static bool check_reduced(CnOp *op) {
  CnOp *reduce = cn_scf_terminator(cn_scf_parallel_region(op));
  if (!cn_scf_is_reduce(reduce))
    return cn_op_error(op, "needs its body to end in 'scf.reduce'");
  if (cn_op_operand_count(reduce) != cn_op_result_count(op))
    return cn_op_error(op, "has %u results, but reduces %u values", cn_op_result_count(op),
                       cn_op_operand_count(reduce));
  return cn_types_equal(cn_op_operand_types(reduce), cn_op_result_types(op)) ||
         cn_op_error(reduce, "needs operands with the types of the loop's results");
}

bool cn_scf_parallel_verify(CnOp *op) {
  CnValues steps = cn_scf_parallel_step(op);
  if (!steps.size || cn_scf_parallel_lower_bound(op).size != steps.size ||
      cn_scf_parallel_upper_bound(op).size != steps.size)
    return cn_op_error(op, "needs at least one dimension, each with two bounds and a step");
  CN_FOR_EACH_VALUE (step, steps) {
    int64_t value;
    if (cn_match_constant_i64(step, &value) && value <= 0)
      return cn_op_error(op, "needs positive steps, but has %" PRId64, value);
  }
  return check_arguments(op, steps.size, cn_index_type(cn_op_context(op)), CN_NO_TYPES) &&
         check_results(op, cn_scf_parallel_init_vals(op)) && check_reduced(op);
}

bool cn_scf_reduce_verify_regions(CnOp *op) {
  if (cn_op_region_count(op) != cn_op_operand_count(op))
    return cn_op_error(op, "has %u operands, but %u regions", cn_op_operand_count(op),
                       cn_op_region_count(op));
  CN_FOR_EACH_TYPE (type, cn_op_operand_types(op)) {
    CnRegion *region = cn_op_region(op, type_index);
    if (!cn_types_equal(cn_values_types(cn_region_arguments(region)), CN_TYPES(type, type)))
      return cn_op_error(op, "needs region #%u to take two arguments of type '%s'", type_index,
                         cn_type_text(type));
    if (!cn_scf_is_reduce_return(cn_scf_terminator(region)))
      return cn_op_error(op, "needs region #%u to end in 'scf.reduce.return'", type_index);
  }
  return true;
}

bool cn_scf_reduce_return_verify(CnOp *op) {
  CnTypes arguments = cn_block_argument_types(cn_op_block(op));
  CnType *type = cn_value_type(cn_scf_reduce_return_result(op));
  return !arguments.size || type == cn_type_at(arguments, 0) ||
         cn_op_error(op, "gives '%s', but combines values of type '%s'", cn_type_text(type),
                     cn_type_text(cn_type_at(arguments, 0)));
}

static bool check_mixed_bounds(CnOp *op, const char *noun, CnI64s statics, CnValues dynamics) {
  size_t rank = cn_scf_forall_static_lower_bound(op).size, marked = 0;
  if (statics.size != rank)
    return cn_op_error(op, "has %zu dimensions, but %zu %s", rank, statics.size, noun);
  CN_FOR_EACH_ITEM (bound, statics)
    marked += *bound == CN_DYNAMIC;
  return marked == dynamics.size ||
         cn_op_error(op, "needs %zu values for its %s, but has %u", marked, noun, dynamics.size);
}

static bool check_mapping(CnOp *op, size_t rank) {
  static const CnInterface masking = {"DeviceMaskingAttrInterface", 0, &masking};
  CnAttr *mapping = cn_scf_forall_mapping(op);
  CnAttrs entries = mapping ? cn_array_attr_elements(mapping) : (CnAttrs){};
  size_t masks = 0;
  CN_FOR_EACH_ITEM (entry, entries)
    masks += cn_attr_interface(*entry, &masking) != nullptr;
  return !entries.size || (masks <= 1 && entries.size - masks == rank) ||
         cn_op_error(op, "needs a mapping for each of its %zu dimensions, and one mask at most",
                     rank);
}

bool cn_scf_forall_verify(CnOp *op) {
  CnI64s lowers = cn_scf_forall_static_lower_bound(op);
  return check_results(op, cn_scf_forall_outputs(op)) &&
         check_arguments(op, lowers.size, cn_index_type(cn_op_context(op)),
                         cn_op_result_types(op)) &&
         check_mapping(op, lowers.size) &&
         check_mixed_bounds(op, "lower bounds", lowers, cn_scf_forall_dynamic_lower_bound(op)) &&
         check_mixed_bounds(op, "upper bounds", cn_scf_forall_static_upper_bound(op),
                            cn_scf_forall_dynamic_upper_bound(op)) &&
         check_mixed_bounds(op, "steps", cn_scf_forall_static_step(op),
                            cn_scf_forall_dynamic_step(op));
}

/* A combining op has its source first and its destination second. */
bool cn_scf_forall_in_parallel_verify(CnOp *op) {
  static const CnInterface combining = {"ParallelCombiningOpInterface", 0, &combining};
  CnValues shared = cn_scf_forall_shared(cn_op_parent(op));
  CN_FOR_EACH_OP (inner, cn_op_body(op)) {
    if (!cn_op_interface(inner, &combining) || cn_op_operand_count(inner) < 2)
      return cn_op_error(op, "may hold only ops that combine results, but has '%s'",
                         cn_op_name(inner).data);
    if (cn_values_find(shared, cn_op_operand(inner, 1)) < 0)
      return cn_op_error(inner, "may write only to a shared tensor of the loop");
  }
  return true;
}
