/* Loads, stores, copies, prefetches and atomic updates. */
#include "dialects/common/prefetch.h"
#include "dialects/memref/memref.h"

/* Checks the indices that follow the memref at `operand`, up to the last operand. */
static bool verify_access(CnOp *op, unsigned operand) {
  return cn_verify_indices(op, cn_op_operand(op, operand),
                           cn_values_drop(cn_op_operands(op), operand + 1));
}

bool cn_memref_load_verify(CnOp *op) {
  return verify_access(op, 0);
}

bool cn_memref_store_verify(CnOp *op) {
  return verify_access(op, 1);
}

bool cn_memref_store_fold(CnOp *op, CnFold *fold) {
  return cn_memref_fold_casts(op, cn_memref_store_value(op));
}

bool cn_memref_copy_fold(CnOp *op, CnFold *fold) {
  bool changed = false;
  for (unsigned i = 0; i < 2; i++) {
    CnValue *source = cn_memref_more_static_source(cn_op_operand(op, i));
    if (source &&
        cn_type_shapes_compatible(cn_value_type(source), cn_value_type(cn_op_operand(op, 1 - i)))) {
      cn_op_set_operand(op, i, source);
      changed = true;
    }
  }
  return changed;
}

static bool is_empty(const CnValue *memref) {
  CnType *type = cn_value_type(memref);
  return cn_is_ranked(type) && cn_i64s_contain(cn_type_shape(type), 0);
}

/* copy(x, x), or a copy of no elements -> nothing */
static bool erase_idle_copy(CnOp *op, CnRewriter *rewriter) {
  CnValue *source = cn_memref_copy_source(op), *target = cn_memref_copy_target(op);
  if (source != target && !is_empty(source) && !is_empty(target))
    return false;
  cn_erase_op(rewriter, op);
  return true;
}

const CnPattern cn_memref_copy_patterns[] = {CN_PATTERN(erase_idle_copy), CN_END_PATTERNS};

/* `:` type, which resolves `memref` and its indices. */
static bool parse_access_type(CnParser *parser, CnOpState *state, CnParsedOperand memref,
                              const CnParsedOperandVec *indices, CnType **type) {
  return cn_parse_colon_type(parser, type) &&
         cn_resolve_operand(parser, memref, *type, &state->operands) &&
         cn_resolve_operands_as(parser, (CnParsedOperands){indices->data, indices->size},
                                cn_index_type(cn_parser_context(parser)), &state->operands);
}

/* memref `[` indices `]` hints attr-dict `:` type */
bool cn_memref_prefetch_parse(CnParser *parser, CnOpState *state) {
  CN_LOCAL_VEC(CnParsedOperandVec, indices);
  CnParsedOperand memref;
  CnType *type;
  return cn_parse_operand(parser, &memref) && cn_parse_operands(parser, CN_LIST_SQUARE, &indices) &&
         cn_parse_prefetch_hints(parser, state) && cn_parse_attr_dict(parser, state) &&
         parse_access_type(parser, state, memref, &indices, &type);
}

void cn_memref_prefetch_print(CnPrinter *printer, CnOp *op) {
  cn_printf(printer, " %v[%V]", cn_memref_prefetch_memref(op), cn_memref_prefetch_indices(op));
  cn_print_prefetch_hints(printer, op);
  cn_print_attr_dict(printer, op, CN_ELIDE_ALL_SLOTS);
  cn_printf(printer, " : %t", cn_memref_source_type(op));
}

bool cn_memref_prefetch_verify(CnOp *op) {
  return verify_access(op, 0);
}

static bool combines_floats(CnArithAtomicRmwKind kind) {
  switch (kind) {
  case CN_ARITH_ATOMIC_RMW_KIND_ADDF:
  case CN_ARITH_ATOMIC_RMW_KIND_MULF:
  case CN_ARITH_ATOMIC_RMW_KIND_MAXIMUMF:
  case CN_ARITH_ATOMIC_RMW_KIND_MINIMUMF:
  case CN_ARITH_ATOMIC_RMW_KIND_MAXNUMF:
  case CN_ARITH_ATOMIC_RMW_KIND_MINNUMF:
    return true;
  default:
    return false;
  }
}

bool cn_memref_atomic_rmw_verify(CnOp *op) {
  CnArithAtomicRmwKind kind = cn_memref_atomic_rmw_kind(op);
  CnType *type = cn_op_type(op);
  if (kind != CN_ARITH_ATOMIC_RMW_KIND_ASSIGN && combines_floats(kind) != cn_is_float(type))
    return cn_op_error(op, "expected %s for this kind of update, but found '%s'",
                       combines_floats(kind) ? "a float" : "an integer", cn_type_text(type));
  return verify_access(op, 1);
}

/* memref `[` indices `]` `:` type region attr-dict */
bool cn_memref_generic_atomic_rmw_parse(CnParser *parser, CnOpState *state) {
  CN_LOCAL_VEC(CnParsedOperandVec, indices);
  CnParsedOperand memref;
  CnType *type;
  if (!cn_parse_operand(parser, &memref) || !cn_parse_operands(parser, CN_LIST_SQUARE, &indices) ||
      !parse_access_type(parser, state, memref, &indices, &type))
    return false;
  cn_vec_push(&state->result_types, cn_element_type(type));
  return cn_parse_region(parser, cn_state_add_region(state), CN_NO_ARGUMENTS) &&
         cn_parse_attr_dict(parser, state);
}

void cn_memref_generic_atomic_rmw_print(CnPrinter *printer, CnOp *op) {
  cn_printf(printer, " %v[%V] : %t ", cn_memref_generic_atomic_rmw_memref(op),
            cn_memref_generic_atomic_rmw_indices(op), cn_memref_source_type(op));
  cn_print_region(printer, cn_op_region(op, 0), CN_REGION_WHOLE);
  cn_print_attr_dict(printer, op, CN_ELIDE_NONE);
}

bool cn_memref_generic_atomic_rmw_verify(CnOp *op) {
  CnTypes arguments = cn_values_types(cn_region_arguments(cn_op_region(op, 0)));
  return (cn_types_equal(arguments, cn_op_result_types(op)) ||
          cn_op_error(op, "needs a body with one argument, of the type '%s'",
                      cn_type_text(cn_op_type(op)))) &&
         verify_access(op, 0);
}

/* The body may run many times, until no other thread gets in between. */
bool cn_memref_generic_atomic_rmw_verify_regions(CnOp *op) {
  CN_FOR_EACH_OP (inner, cn_op_body(op))
    if (cn_op_effect_summary(inner))
      return cn_op_error(inner, "has side effects, which the body of an atomic update may not");
  return true;
}

bool cn_memref_atomic_yield_verify(CnOp *op) {
  CnType *expected = cn_op_type(cn_op_parent(op)), *found = cn_memref_source_type(op);
  return found == expected || cn_op_error(op, "expected to yield '%s', but found '%s'",
                                          cn_type_text(expected), cn_type_text(found));
}
