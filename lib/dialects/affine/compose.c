/* Putting the ops that compute a map's operands into the map. */
#include "dialects/affine/affine.h"

/* A composition that takes this many more steps than it has operands is given up, so that a cycle
 * ends. A long chain is still composed, from its head down, as each of its ops is simplified. */
enum { MAX_EXTRA_STEPS = 256 };

typedef struct Composition {
  CnAttr *map;
  CnMapInputs inputs; /* nullptr where an operand has been replaced. */
} Composition;

static void free_composition(Composition *composition) {
  cn_map_inputs_free(&composition->inputs);
}

static unsigned input_count(const Composition *composition) {
  return composition->inputs.dims.size + composition->inputs.symbols.size;
}

static CnValue **input_slot(const Composition *composition, unsigned position) {
  const CnMapInputs *inputs = &composition->inputs;
  return position < inputs->dims.size ? &inputs->dims.data[position]
                                      : &inputs->symbols.data[position - inputs->dims.size];
}

static CnAffineExpr *input_expr(const Composition *composition, unsigned position) {
  return cn_affine_input(composition->map, position, composition->inputs.dims.size);
}

static CnAttr *replace(const Composition *composition, CnAffineExprs from, CnAffineExprs to) {
  return cn_affine_map_replace(composition->map, from, to, composition->inputs.dims.size,
                               composition->inputs.symbols.size);
}

/* affine.apply */

/* Whether `expr` neither multiplies two dimensions nor divides by one. */
static bool is_affine(const CnAffineExpr *expr) {
  if (!cn_affine_is_binary(expr) || cn_affine_is_symbolic(expr))
    return true;
  const CnAffineExpr *lhs = cn_affine_lhs(expr), *rhs = cn_affine_rhs(expr);
  CnAffineKind kind = cn_affine_kind(expr);
  return (kind == CN_AFFINE_ADD || cn_affine_is_symbolic(rhs) ||
          (kind == CN_AFFINE_MUL && cn_affine_is_symbolic(lhs))) &&
         is_affine(lhs) && is_affine(rhs);
}

static bool is_acceptable(const CnAttr *map) {
  if (!cn_affine_is_modest(map))
    return false;
  CnAffineExprs results = cn_affine_map_results(map);
  CN_FOR_EACH_ITEM (result, results)
    if (!is_affine(*result))
      return false;
  return true;
}

static bool absorb_apply(Composition *composition, unsigned position, const CnOp *apply) {
  CnMapInputs *inputs = &composition->inputs;
  CnValue *value = *input_slot(composition, position);
  CnAffineExpr *from = input_expr(composition, position);
  uint32_t dim_count = inputs->dims.size, symbol_count = inputs->symbols.size;
  CN_LOCAL_VEC(CnValueVec, operands);
  cn_append_values(&operands, cn_op_operands(apply));
  CnAttr *inner = cn_affine_canonicalize_map(cn_affine_apply_map(apply), &operands);
  *input_slot(composition, position) = nullptr;
  inner = cn_map_inputs_add(inputs, cn_applied_map(inner, &operands));
  CnAttr *map = replace(composition, CN_AFFINE_EXPRS(from), cn_affine_map_results(inner));
  if (is_acceptable(map)) {
    composition->map = map;
    return true;
  }
  inputs->dims.size = dim_count;
  inputs->symbols.size = symbol_count;
  *input_slot(composition, position) = value;
  return false;
}

/* affine.delinearize_index */

/* The terms that add up to the operand of a delinearization, and the sums that have them all. */
typedef struct Relinearization {
  CnAffineExprVec terms;
  CnAffineExpr *total;
  CnAffineExprVec sums, replacements;
} Relinearization;

static void free_relinearization(Relinearization *search) {
  cn_vec_free(&search->terms);
  cn_vec_free(&search->sums);
  cn_vec_free(&search->replacements);
}

/* Finds each result of `delinearize` among the inputs, and multiplies it by its stride. */
static bool find_terms(const Composition *composition, const CnOp *delinearize,
                       CnAffineExprVec *terms) {
  cn_vec_resize(terms, cn_op_result_count(delinearize));
  for (unsigned i = 0; i < input_count(composition); i++) {
    CnValue *input = *input_slot(composition, i);
    if (cn_value_defining_op(input) == delinearize)
      terms->data[cn_value_index(input)] = input_expr(composition, i);
  }
  CnI64s basis = cn_affine_delinearize_index_static_basis(delinearize);
  int64_t stride = 1;
  for (uint32_t i = terms->size; i-- > 0;) {
    if (!terms->data[i])
      return false;
    terms->data[i] = cn_affine_mul_int(terms->data[i], stride);
    if (i > 0 && !cn_checked_mul(stride, basis.data[--basis.size], &stride))
      return false;
  }
  return true;
}

static bool remove_term(CnAffineExprVec *terms, const CnAffineExpr *term) {
  for (uint32_t i = 0; i < terms->size; i++)
    if (terms->data[i] == term) {
      cn_vec_erase(terms, i, 1);
      return true;
    }
  return false;
}

static void find_sums(Relinearization *search, CnAffineExpr *expr) {
  if (!cn_affine_is_binary(expr))
    return;
  if (cn_affine_kind(expr) != CN_AFFINE_ADD) {
    find_sums(search, cn_affine_lhs(expr));
    find_sums(search, cn_affine_rhs(expr));
    return;
  }
  CN_LOCAL_VEC(CnAffineExprVec, missing);
  CN_LOCAL_VEC(CnAffineExprVec, others);
  cn_vec_append(&missing, search->terms.data, search->terms.size);
  for (CnAffineExpr *rest = expr; rest;) {
    bool is_sum = cn_affine_kind(rest) == CN_AFFINE_ADD;
    CnAffineExpr *term = is_sum ? cn_affine_rhs(rest) : rest;
    rest = is_sum ? cn_affine_lhs(rest) : nullptr;
    if (!remove_term(&missing, term)) {
      cn_vec_push(&others, term);
      find_sums(search, term);
    }
  }
  if (missing.size)
    return;
  CnAffineExpr *replacement = search->total;
  while (others.size)
    replacement = cn_affine_add(replacement, cn_vec_pop(&others));
  cn_vec_push(&search->sums, expr);
  cn_vec_push(&search->replacements, replacement);
}

static void drop_unused_results(Composition *composition, const CnOp *op) {
  CN_LOCAL_VEC(CnBoolVec, used);
  cn_vec_resize(&used, input_count(composition));
  cn_affine_map_mark_used(composition->map, used.data);
  for (unsigned i = 0; i < used.size; i++)
    if (!used.data[i] && cn_value_defining_op(*input_slot(composition, i)) == op)
      *input_slot(composition, i) = nullptr;
}

/* a * 8 + b -> x, where a, b = delinearize_index x into (4, 8) */
static bool absorb_delinearize(Composition *composition, const CnOp *delinearize) {
  CN_CLEANUP(free_relinearization) Relinearization search = {};
  if (cn_affine_delinearize_index_dynamic_basis(delinearize).size ||
      !find_terms(composition, delinearize, &search.terms))
    return false;
  bool is_dim = true;
  CN_FOR_EACH_ITEM (term, search.terms)
    is_dim &= !cn_affine_is_symbolic(*term);
  CnValueVec *inputs = is_dim ? &composition->inputs.dims : &composition->inputs.symbols;
  search.total =
      (is_dim ? cn_affine_dim : cn_affine_symbol)(cn_op_context(delinearize), inputs->size);
  CnAffineExprs results = cn_affine_map_results(composition->map);
  CN_FOR_EACH_ITEM (result, results)
    find_sums(&search, *result);
  if (search.sums.size == 0)
    return false;
  cn_vec_push(inputs, cn_affine_delinearize_index_linear_index(delinearize));
  composition->map = replace(composition, CN_SPAN(CnAffineExprs, search.sums),
                             CN_SPAN(CnAffineExprs, search.replacements));
  drop_unused_results(composition, delinearize);
  return true;
}

/* The whole */

/* The op that may be absorbed for the sake of `value`, or nullptr. */
static CnOp *candidate(const CnValue *value) {
  CnOp *op = cn_value_defining_op(value);
  bool is_last_digit =
      cn_affine_is_delinearize_index(op) && cn_value_index(value) + 1 == cn_op_result_count(op);
  return is_last_digit || cn_affine_is_apply(op) ? op : nullptr;
}

static bool absorb_first(Composition *composition) {
  for (unsigned i = 0; i < input_count(composition); i++) {
    CnOp *op = candidate(*input_slot(composition, i));
    if (op && (cn_affine_is_apply(op) ? absorb_apply(composition, i, op)
                                      : absorb_delinearize(composition, op)))
      return true;
  }
  return false;
}

static CnAttr *absorb_all(CnAttr *map, CnValueVec *operands) {
  CN_CLEANUP(free_composition) Composition composition = {map};
  cn_map_inputs_add(&composition.inputs, cn_applied_map(map, operands));
  for (size_t steps = 0; absorb_first(&composition); steps++)
    if (steps > (size_t)operands->size + MAX_EXTRA_STEPS)
      return map;
  CN_LOCAL_VEC(CnBoolVec, replaced);
  operands->size = 0;
  for (unsigned i = 0; i < input_count(&composition); i++) {
    CnValue *input = *input_slot(&composition, i);
    cn_vec_push(&replaced, !input);
    if (input)
      cn_vec_push(operands, input);
  }
  return cn_affine_map_drop_inputs(composition.map, replaced.data);
}

static bool has_candidate(const CnValueVec *operands) {
  CN_FOR_EACH_ITEM (operand, *operands)
    if (candidate(*operand))
      return true;
  return false;
}

static bool has_arithmetic(const CnAttr *map) {
  CnAffineExprs results = cn_affine_map_results(map);
  CN_FOR_EACH_ITEM (result, results)
    if (cn_affine_is_binary(*result))
      return true;
  return false;
}

CnAttr *cn_affine_compose_map(CnAttr *map, CnValueVec *operands) {
  if (has_candidate(operands))
    map = absorb_all(map, operands);
  map = cn_affine_canonicalize_map(map, operands);
  CnAttr *simplified = has_arithmetic(map) ? cn_affine_map_simplify(map) : map;
  return cn_affine_is_modest(simplified) ? simplified : map;
}
