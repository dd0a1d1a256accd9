/* Loads, stores and affine.prefetch. */
#include "dialects/affine/affine.h"
#include "dialects/common/prefetch.h"

#include <cairn/dialects/memref_utils.h>

static bool is_store(const CnOp *op) {
  return cn_affine_is_store(op) || cn_affine_is_vector_store(op);
}

static bool is_vector_access(const CnOp *op) {
  return cn_affine_is_vector_load(op) || cn_affine_is_vector_store(op);
}

static CnAffineAccess access_of(const CnOp *op) {
  bool stores = is_store(op);
  return (CnAffineAccess){cn_op_operand(op, stores), cn_affine_applied_map(op),
                          stores ? cn_op_operand(op, 0) : nullptr};
}

bool cn_affine_match_access(const CnOp *op, CnAffineAccess *access) {
  if (!cn_affine_is_load(op) && !cn_affine_is_store(op) && !is_vector_access(op))
    return false;
  *access = access_of(op);
  return true;
}

static CnType *accessed_type(const CnOp *op) {
  return is_store(op) ? cn_value_type(cn_op_operand(op, 0)) : cn_op_type(op);
}

static bool verify_subscripts(const CnOp *op, CnAffineAccess access, CnAffineRole symbol_role) {
  unsigned rank = cn_type_rank(cn_value_type(access.memref));
  unsigned count = cn_affine_map_result_count(access.subscripts.map);
  if (count != rank)
    return cn_op_error(op, "has %u subscripts for a memref of rank %u", count, rank);
  return cn_affine_verify_operands(op, access.subscripts, symbol_role);
}

bool cn_affine_fold_casts(CnOp *op, CnFold *fold) {
  (void)fold;
  return cn_memref_fold_casts(op, is_store(op) ? cn_op_operand(op, 0) : nullptr);
}

/* Loads and stores */

static bool is_parsing(CnParser *parser, const CnOpState *state, const CnOpClass *op_class) {
  return state->def == cn_class_def(cn_parser_context(parser), op_class);
}

/* `%value, %memref[subscripts] attr-dict : memref-type, vector-type`, where only a store has the
 * first part and only a vector access the last. */
bool cn_affine_parse_access(CnParser *parser, CnOpState *state) {
  bool stores_vector = is_parsing(parser, state, CN_AFFINE_VECTOR_STORE);
  bool stores = stores_vector || is_parsing(parser, state, CN_AFFINE_STORE);
  CnParsedOperand value = {};
  if (stores && !(cn_parse_operand(parser, &value) && cn_parse_token(parser, CN_TOKEN_COMMA)))
    return false;
  CN_LOCAL_PARSED_ACCESS(access);
  CnType *memref;
  if (!cn_affine_parse_subscripted(parser, &access) || !cn_parse_attr_dict(parser, state) ||
      !cn_parse_token(parser, CN_TOKEN_COLON) || !cn_affine_parse_memref_type(parser, &memref))
    return false;
  CnType *type = cn_element_type(memref);
  if ((stores_vector || is_parsing(parser, state, CN_AFFINE_VECTOR_LOAD)) &&
      !(cn_parse_token(parser, CN_TOKEN_COMMA) && cn_parse_type(parser, &type)))
    return false;
  state->slots[CN_AFFINE_LOAD_MAP_SLOT] = access.map;
  if (!stores)
    cn_vec_push(&state->result_types, type);
  return (!stores || cn_resolve_operand(parser, value, type, &state->operands)) &&
         cn_affine_resolve_access(parser, state, &access, memref);
}

void cn_affine_print_access(CnPrinter *printer, CnOp *op) {
  CnAffineAccess access = access_of(op);
  if (access.stored)
    cn_printf(printer, " %v,", access.stored);
  cn_affine_print_subscripted(printer, access);
  cn_print_attr_dict(printer, op, CN_ELIDE_ALL_SLOTS);
  cn_printf(printer, " : %t", cn_value_type(access.memref));
  if (is_vector_access(op))
    cn_printf(printer, ", %t", accessed_type(op));
}

bool cn_affine_verify_access(CnOp *op) {
  CnAffineAccess access = access_of(op);
  CnType *expected = cn_element_type(cn_value_type(access.memref));
  CnType *found = is_vector_access(op) ? cn_element_type(accessed_type(op)) : accessed_type(op);
  if (found != expected)
    return cn_op_error(op, "accesses '%s' in a memref of '%s'", cn_type_text(found),
                       cn_type_text(expected));
  return verify_subscripts(op, access, CN_AFFINE_ROLE_SYMBOL);
}

/* The element of `elements` at constant subscripts, or nullptr if they are not, or are out of
 * range.
 */
static CnAttr *element_at(const CnAttr *elements, const CnAttr *subscripts) {
  CnI64s shape = cn_type_shape(cn_attr_type(elements));
  int64_t position = 0;
  for (unsigned i = 0; i < shape.size; i++) {
    int64_t index;
    if (!cn_affine_match_constant(cn_affine_map_result(subscripts, i), &index) || index < 0 ||
        index >= shape.data[i])
      return nullptr;
    position = (position * shape.data[i]) + index;
  }
  return cn_dense_element(elements, (size_t)position);
}

bool cn_affine_load_fold(CnOp *op, CnFold *fold) {
  if (cn_affine_fold_casts(op, fold))
    return true;
  CnAttr *elements = cn_memref_constant_global_value(cn_affine_load_memref(op));
  if (!cn_is_dense(elements) || cn_elements_count(elements) == 0)
    return false;
  return cn_fold_to_attr(fold, cn_is_splat(elements)
                                   ? cn_splat_value(elements)
                                   : element_at(elements, cn_affine_load_map(op)));
}

/* affine.prefetch */

/* `%memref[subscripts], read, locality<3>, data attr-dict : memref-type` */
bool cn_affine_prefetch_parse(CnParser *parser, CnOpState *state) {
  CN_LOCAL_PARSED_ACCESS(access);
  CnType *type;
  if (!cn_affine_parse_subscripted(parser, &access))
    return false;
  state->slots[CN_AFFINE_PREFETCH_MAP_SLOT] = access.map;
  return cn_parse_prefetch_hints(parser, state) && cn_parse_attr_dict(parser, state) &&
         cn_parse_token(parser, CN_TOKEN_COLON) && cn_affine_parse_memref_type(parser, &type) &&
         cn_affine_resolve_access(parser, state, &access, type);
}

void cn_affine_prefetch_print(CnPrinter *printer, CnOp *op) {
  cn_affine_print_subscripted(printer, access_of(op));
  cn_print_prefetch_hints(printer, op);
  cn_print_attr_dict(printer, op, CN_ELIDE_ALL_SLOTS);
  cn_printf(printer, " : %t", cn_value_type(cn_affine_prefetch_memref(op)));
}

bool cn_affine_prefetch_verify(CnOp *op) {
  return verify_subscripts(op, access_of(op), CN_AFFINE_ROLE_DIM);
}
