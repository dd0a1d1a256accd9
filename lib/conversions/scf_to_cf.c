/* Structured control flow to branches.
 *
 * Inner ops may have been lowered first, so a region can have many blocks. Control still enters at
 * the first and leaves from the last, and each pattern keeps it so for the region around it. */
#include <cairn/clone.h>
#include <cairn/conversion.h>
#include <cairn/dialects/arith_utils.h>
#include <cairn/dialects/cf.h>
#include <cairn/dialects/scf_utils.h>
#include <cairn/elements.h>
#include <cairn/fold.h>
#include <cairn/lowerings.h>
#include <cairn/passes/lowering.h>

static CnOp *exit_of(const CnRegion *region) {
  return cn_block_last_op(cn_region_last_block(region));
}

/* Moves what follows `op` to a new block, and returns that. */
static CnBlock *split_after(CnRewriter *rewriter, CnOp *op) {
  return cn_split_block(rewriter, cn_op_block(op), cn_op_next(op));
}

/* Moves the blocks of `region` before `next`, and returns the first. */
static CnBlock *inline_before(CnRewriter *rewriter, CnRegion *region, CnBlock *next) {
  CnBlock *entry = cn_region_entry(region);
  cn_inline_region(rewriter, region, cn_block_region(next), next);
  return entry;
}

static CnOp *replace_with_branch(CnRewriter rewriter, CnOp *terminator, CnValues operands,
                                 CnBlock *target) {
  cn_insert_before(&rewriter, terminator);
  CnOp *branch = cn_cf_build_br(&rewriter, operands, target);
  cn_erase_op(&rewriter, terminator);
  return branch;
}

/* Inlines a region that yields to `join`, and returns where it starts. */
static CnBlock *inline_arm(CnRewriter *rewriter, CnRegion *region, CnBlock *join) {
  if (cn_region_is_empty(region))
    return join;
  CnOp *yield = exit_of(region);
  replace_with_branch(*rewriter, yield, cn_op_operands(yield), join);
  return inline_before(rewriter, region, join);
}

static void replace_with_arguments(CnRewriter *rewriter, CnOp *op, CnBlock *join) {
  CN_FOR_EACH_TYPE (type, cn_op_result_types(op))
    cn_block_add_argument(join, type, cn_op_loc(op));
  cn_replace_op(rewriter, op, cn_block_arguments(join));
}

/* Conditionals */

static bool lower_if(CnOp *op, CnRewriter *rewriter) {
  CN_LOCAL_VEC(CnMixedVec, no_results);
  cn_op_fold(op, nullptr, &no_results); /* Swaps the arms of a negated condition. */
  CnBlock *join = split_after(rewriter, op);
  if (cn_op_result_count(op)) {
    CnBuilder builder = *rewriter;
    CnBlock *rest = join;
    join = cn_build_block(&builder, cn_block_region(rest), rest, CN_NO_TYPES);
    cn_cf_build_br(&builder, CN_NO_VALUES, rest);
  }
  CnBlock *then_block = inline_arm(rewriter, cn_scf_if_then_region(op), join);
  CnBlock *else_block = inline_arm(rewriter, cn_scf_if_else_region(op), join);
  cn_cf_build_cond_br(rewriter, cn_scf_if_condition(op), CN_NO_VALUES, CN_NO_VALUES, then_block,
                      else_block);
  replace_with_arguments(rewriter, op, join);
  return true;
}

/* All 64 bits are compared, or else 2^32 would match the case 0. */
static void build_switch(CnBuilder *builder, const CnOp *op, CnBlocks targets, CnBlock *fallback) {
  CnI64s cases = cn_scf_index_switch_cases(op);
  CnType *i64 = cn_int_type(builder->context, 64);
  CN_LOCAL_VEC(CnIndexVec, zeros);
  cn_vec_resize(&zeros, cases.size);
  CnAttr *segments = cn_dense_array_attr(cn_int_type(builder->context, 32), zeros.data, zeros.size);
  CnValue *flag = cn_arith_index_cast(builder, i64, cn_scf_index_switch_arg(op));
  CnOp *branch =
      cn_cf_build_switch(builder, flag, CN_NO_VALUES, CN_NO_VALUES, segments, fallback, targets);
  if (!cases.size)
    return;
  CnType *type = cn_vector_type(CN_I64S((int64_t)cases.size), i64, nullptr);
  cn_cf_switch_set_case_values(
      branch, cn_dense_from_bytes(type, cases.data, cases.size * sizeof *cases.data));
}

static bool lower_index_switch(CnOp *op, CnRewriter *rewriter) {
  CnBlock *join = split_after(rewriter, op);
  CN_LOCAL_VEC(CnBlockVec, targets);
  for (unsigned i = 0; i < cn_scf_index_switch_case_regions_count(op); i++)
    cn_vec_push(&targets, inline_arm(rewriter, cn_scf_index_switch_case_regions(op, i), join));
  CnBlock *fallback = inline_arm(rewriter, cn_scf_index_switch_default_region(op), join);
  build_switch(rewriter, op, CN_SPAN(CnBlocks, targets), fallback);
  replace_with_arguments(rewriter, op, join);
  return true;
}

static bool lower_execute_region(CnOp *op, CnRewriter *rewriter) {
  CnRegion *region = cn_scf_execute_region_region(op);
  CnBlock *join = split_after(rewriter, op);
  CN_FOR_EACH_BLOCK (block, region) {
    CnOp *last = cn_block_last_op(block);
    if (cn_scf_is_yield(last))
      replace_with_branch(*rewriter, last, cn_op_operands(last), join);
  }
  cn_cf_build_br(rewriter, CN_NO_VALUES, inline_before(rewriter, region, join));
  replace_with_arguments(rewriter, op, join);
  return true;
}

/* Sequential loops */

static bool is_llvm_attr(const CnAttr *attr) {
  const CnDataDef *def = cn_attr_def(attr);
  return def && cn_str_is(cn_dialect_name(cn_data_def_dialect(def)), "llvm");
}

/* LLVM looks for a loop's annotations on the branch that closes it. */
static void copy_annotations(const CnOp *loop, CnOp *back_edge) {
  CnNamedAttrs attrs = cn_dictionary_entries(cn_op_discardable(loop));
  CN_LOCAL_VEC(CnNamedAttrVec, annotations);
  CN_FOR_EACH_ITEM (attr, attrs)
    if (is_llvm_attr(attr->value))
      cn_vec_push(&annotations, *attr);
  cn_op_set_named_attrs(back_edge, CN_SPAN(CnNamedAttrs, annotations));
}

/* Gives the arguments of `body` to a new block before it. */
static CnBlock *make_header(CnRewriter rewriter, CnBlock *body) {
  CnBlock *header = cn_build_block(&rewriter, cn_block_region(body), body, CN_NO_TYPES);
  CN_FOR_EACH_VALUE (argument, cn_block_arguments(body))
    cn_replace_uses(&rewriter, argument,
                    cn_block_add_argument(header, cn_value_type(argument), cn_value_loc(argument)));
  for (unsigned i = cn_block_argument_count(body); i-- > 0;)
    cn_block_erase_argument(body, i);
  return header;
}

static CnOp *branch_to_header(CnBuilder *builder, CnBlock *header, CnValue *counter,
                              CnValues carried) {
  CN_LOCAL_VEC(CnValueVec, operands);
  cn_vec_push(&operands, counter);
  cn_append_values(&operands, carried);
  return cn_cf_build_br(builder, cn_values_of(&operands), header);
}

/*   br header(lower, inits)
 * header(i, carried):  cond_br i < upper, body, rest
 * body:                ...  br header(i + step, yielded) */
static bool lower_for(CnOp *op, CnRewriter *rewriter) {
  CnOp *yield = exit_of(cn_scf_for_region(op));
  CnBlock *rest = split_after(rewriter, op);
  CnBlock *body = inline_before(rewriter, cn_scf_for_region(op), rest);
  CnBlock *header = make_header(*rewriter, body);
  CnValue *counter = cn_block_argument(header, 0);
  branch_to_header(rewriter, header, cn_scf_for_lower_bound(op), cn_scf_for_init_args(op));

  cn_insert_at_end(rewriter, header);
  CnArithCmpiPredicate less =
      cn_scf_for_unsigned_cmp(op) ? CN_ARITH_CMPI_PREDICATE_ULT : CN_ARITH_CMPI_PREDICATE_SLT;
  CnValue *goes_on = cn_arith_cmpi(rewriter, less, counter, cn_scf_for_upper_bound(op));
  cn_cf_build_cond_br(rewriter, goes_on, CN_NO_VALUES, CN_NO_VALUES, body, rest);

  cn_insert_before(rewriter, yield);
  CnValue *next = cn_arith_addi(rewriter, counter, cn_scf_for_step(op));
  copy_annotations(op, branch_to_header(rewriter, header, next, cn_op_operands(yield)));
  cn_erase_op(rewriter, yield);
  cn_replace_op(rewriter, op, cn_values_drop(cn_block_arguments(header), 1));
  return true;
}

static bool only_forwards(const CnBlock *block) {
  CnOp *first = cn_block_first_op(block);
  return cn_scf_is_yield(first) &&
         cn_values_equal(cn_op_operands(first), cn_block_arguments(block));
}

/* If `after` only forwards its arguments, the condition branches straight back to `before`. */
static bool lower_while(CnOp *op, CnRewriter *rewriter) {
  CnRegion *after = cn_scf_while_after(op);
  CnOp *condition = exit_of(cn_scf_while_before(op));
  bool is_do_while = only_forwards(cn_region_entry(after));
  CnBlock *rest = split_after(rewriter, op);
  CnBlock *header = inline_before(rewriter, cn_scf_while_before(op), rest);
  CnBlock *body = header;
  CnOp *back_edge = nullptr;
  cn_cf_build_br(rewriter, cn_scf_while_inits(op), header);
  if (!is_do_while) {
    CnOp *yield = exit_of(after);
    rewriter->loc = cn_op_loc(yield);
    back_edge = replace_with_branch(*rewriter, yield, cn_op_operands(yield), header);
    body = inline_before(rewriter, after, rest);
  }
  cn_insert_before(rewriter, condition);
  rewriter->loc = cn_op_loc(condition);
  CnOp *test = cn_cf_build_cond_br(rewriter, cn_scf_condition_condition(condition),
                                   cn_scf_condition_args(condition), CN_NO_VALUES, body, rest);
  copy_annotations(op, is_do_while ? test : back_edge);
  cn_replace_op(rewriter, op, cn_scf_condition_args(condition));
  cn_erase_op(rewriter, condition);
  return true;
}

/* Parallel loops, which become sequential ones */

/* Runs `region` on `arguments` just before `next`, adding no branch. Its terminator comes along,
 * and is returned for the caller to erase. */
static CnOp *splice_before(CnRewriter *rewriter, CnRegion *region, CnValues arguments, CnOp *next) {
  CnOp *terminator = exit_of(region);
  CnBlock *block = cn_op_block(next);
  CnBlock *entry = cn_region_entry(region);
  if (cn_region_has_one_block(region)) {
    cn_inline_block(rewriter, entry, block, next, arguments);
    return terminator;
  }
  CnBlock *rest = cn_split_block(rewriter, block, next);
  inline_before(rewriter, region, rest);
  cn_inline_block(rewriter, entry, block, nullptr, arguments);
  cn_inline_block(rewriter, rest, cn_op_block(terminator), nullptr, CN_NO_VALUES);
  return terminator;
}

/* Builds a loop per range, each yielding what the one within it gives, and appends the counters.
 * Returns the yield of the innermost, which so far passes its carried values on. */
static CnOp *build_nest(CnBuilder builder, CnValues bounds, CnValues inits, CnValueVec *counters) {
  uint32_t rank = bounds.size / 3;
  CnOp *yield = nullptr;
  for (uint32_t i = 0; i < rank; i++) {
    CnOp *loop =
        cn_scf_build_counted_loop(&builder, cn_value_at(bounds, i), cn_value_at(bounds, rank + i),
                                  cn_value_at(bounds, (2 * rank) + i), inits);
    if (yield)
      cn_op_set_operands(yield, cn_op_results(loop));
    cn_vec_push(counters, cn_scf_for_counter(loop));
    inits = cn_scf_for_carried(loop);
    builder = cn_scf_builder_in(&builder, cn_scf_for_region(loop));
    yield = builder.before = inits.size ? cn_scf_build_yield(&builder, inits) : builder.before;
  }
  return yield;
}

static bool lower_parallel(CnOp *op, CnRewriter *rewriter) {
  CnValues inits = cn_scf_parallel_init_vals(op);
  CnValues bounds = cn_values_slice(cn_op_operands(op), 0, cn_op_operand_count(op) - inits.size);
  CN_LOCAL_VEC(CnValueVec, counters);
  CnOp *yield = build_nest(*rewriter, bounds, inits, &counters);
  CnOp *reduce =
      splice_before(rewriter, cn_scf_parallel_region(op), cn_values_of(&counters), yield);
  for (uint32_t i = 0; i < inits.size; i++) {
    CnValues pair = CN_VALUES(cn_op_operand(yield, i), cn_op_operand(reduce, i));
    CnOp *end = splice_before(rewriter, cn_scf_reduce_reductions(reduce, i), pair, reduce);
    cn_set_operand(rewriter, yield, i, cn_scf_reduce_return_result(end));
    cn_erase_op(rewriter, end);
  }
  cn_erase_op(rewriter, reduce);
  cn_replace_op_with_op(rewriter, op, cn_op_previous(op));
  return true;
}

static bool lower_forall(CnOp *op, CnRewriter *rewriter) {
  if (cn_op_result_count(op))
    return cn_decline(rewriter, "it writes to tensors, which must be bufferized first");
  CnContext *context = rewriter->context;
  CN_LOCAL_VEC(CnMixedVec, mixed);
  cn_mixed_join(context, cn_scf_forall_static_lower_bound(op),
                cn_scf_forall_dynamic_lower_bound(op), &mixed);
  cn_mixed_join(context, cn_scf_forall_static_upper_bound(op),
                cn_scf_forall_dynamic_upper_bound(op), &mixed);
  cn_mixed_join(context, cn_scf_forall_static_step(op), cn_scf_forall_dynamic_step(op), &mixed);
  CN_LOCAL_VEC(CnValueVec, bounds);
  cn_arith_materialize_list(rewriter, CN_SPAN(CnMixedList, mixed), &bounds);
  CN_LOCAL_VEC(CnValueVec, counters);
  CnOp *yield = build_nest(*rewriter, cn_values_of(&bounds), CN_NO_VALUES, &counters);
  cn_erase_op(rewriter, splice_before(rewriter, cn_scf_forall_region(op), cn_values_of(&counters),
                                      yield ? yield : op));
  cn_erase_op(rewriter, op);
  return true;
}

static const CnPattern patterns[] = {
    CN_PATTERN(lower_if, .root = CN_SCF_IF),
    CN_PATTERN(lower_index_switch, .root = CN_SCF_INDEX_SWITCH),
    CN_PATTERN(lower_execute_region, .root = CN_SCF_EXECUTE_REGION),
    CN_PATTERN(lower_for, .root = CN_SCF_FOR),
    CN_PATTERN(lower_while, .root = CN_SCF_WHILE),
    CN_PATTERN(lower_parallel, .root = CN_SCF_PARALLEL),
    CN_PATTERN(lower_forall, .root = CN_SCF_FORALL),
    CN_END_PATTERNS,
};

void cn_add_scf_to_cf_patterns(CnPatternSet *set) {
  cn_pattern_set_add_all(set, patterns);
}

bool cn_convert_scf_to_cf_run(CnPass *pass, CnOp *op) {
  CN_LOCAL_CONVERSION(conversion, cn_pass_context(pass), nullptr);
  cn_target_set_default(conversion.target, CN_LEGAL);
  cn_conversion_eliminate(&conversion, patterns);
  conversion.listener = cn_pass_rewriter(pass)->listener;
  conversion.backwards = conversion.split_isolated = conversion.no_folding = true;
  return cn_convert(op, &conversion);
}
