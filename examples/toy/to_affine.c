/* toy-to-affine: a partial conversion from tensors to loops over buffers. toy.print stays. */
#include "Toy.td.h"
#include "loops.h"

#include <cairn/conversion.h>
#include <cairn/dialects/affine.h>
#include <cairn/dialects/arith_utils.h>
#include <cairn/dialects/func.h>
#include <cairn/dialects/memref.h>
#include <cairn/ir.h>

/* A constant with more elements than this is a global, and not a store for each. */
enum { MAX_STORED_ELEMENTS = 16 };

/* Buffers */

static CnType *buffer_type(const CnType *tensor) {
  return cn_memref_type(cn_type_shape(tensor), cn_element_type(tensor), nullptr, nullptr);
}

static CnType *lower_type(CnTypeConverter *converter, CnType *type) {
  return cn_is_ranked_tensor(type) ? buffer_type(type) : nullptr;
}

/* A buffer for the result of `op`. A function is one block, so it can live from start to end. */
static CnValue *allocate(const CnRewriter *rewriter, const CnOp *op) {
  CnBuilder builder = *rewriter;
  cn_insert_at_start(&builder, cn_op_block(op));
  CnValue *buffer =
      cn_memref_alloc(&builder, buffer_type(cn_op_type(op)), CN_NO_VALUES, CN_NO_VALUES);
  cn_insert_before(&builder, cn_block_terminator(cn_op_block(op)));
  cn_memref_build_dealloc(&builder, buffer);
  return buffer;
}

/* Ops that become a nest of loops */

/* Builds the element at `indices` of the result of `op`. The adaptor has the operands' buffers. */
typedef CnValue *Element(CnBuilder *builder, const CnOp *op, const CnOp *adaptor, CnValues indices);

static bool replace_with_loops(CnOp *op, const CnOp *adaptor, CnRewriter *rewriter,
                               Element *element) {
  CnValue *buffer = allocate(rewriter, op);
  CnI64s shape = cn_type_shape(cn_op_type(op));
  CnBuilder body = *rewriter;
  CN_LOCAL_VEC(CnValueVec, indices);
  CN_FOR_EACH_ITEM (size, shape)
    cn_vec_push(&indices, toy_enter_loop(&body, *size));
  CnValue *value = element(&body, op, adaptor, cn_values_of(&indices));
  cn_affine_build_store(&body, value, buffer, cn_values_of(&indices),
                        cn_identity_map(body.context, indices.size));
  cn_replace_op_with_value(rewriter, op, buffer);
  return true;
}

static CnValue *binary_element(CnBuilder *builder, const CnOp *op, const CnOp *adaptor,
                               CnValues indices) {
  CnValue *lhs = toy_load(builder, cn_op_operand(adaptor, 0), indices, nullptr);
  CnValue *rhs = toy_load(builder, cn_op_operand(adaptor, 1), indices, nullptr);
  if (toy_is_add(op))
    return cn_arith_addf(builder, lhs, rhs);
  return toy_is_sub(op) ? cn_arith_subf(builder, lhs, rhs) : cn_arith_mulf(builder, lhs, rhs);
}

static bool lower_binary(CnOp *op, const CnOp *adaptor, CnRewriter *rewriter) {
  return replace_with_loops(op, adaptor, rewriter, binary_element);
}

static CnValue *transposed_element(CnBuilder *builder, const CnOp *op, const CnOp *adaptor,
                                   CnValues indices) {
  CN_LOCAL_VEC(CnValueVec, reversed);
  for (size_t i = indices.size; i-- > 0;)
    cn_vec_push(&reversed, cn_value_at(indices, i));
  return toy_load(builder, toy_transpose_input(adaptor), cn_values_of(&reversed), nullptr);
}

static bool lower_transpose(CnOp *op, const CnOp *adaptor, CnRewriter *rewriter) {
  return replace_with_loops(op, adaptor, rewriter, transposed_element);
}

/* Takes indices in the shape `from` to those of the same row-major position in `to`. */
static CnAttr *reindexing_map(CnContext *context, CnI64s from, CnI64s to) {
  CnAffineExpr *position = cn_affine_constant(context, 0);
  for (unsigned i = 0; i < from.size; i++)
    position = cn_affine_add(cn_affine_mul_int(position, from.data[i]), cn_affine_dim(context, i));
  CN_LOCAL_ARENA(arena);
  CnAffineExpr **indices = CN_NEW_ARRAY(&arena, CnAffineExpr *, to.size);
  for (size_t i = to.size; i-- > 0;) {
    indices[i] = i ? cn_affine_mod_int(position, to.data[i]) : position;
    position = cn_affine_floor_div_int(position, to.data[i]);
  }
  return cn_affine_map(context, from.size, 0, (CnAffineExprs){indices, to.size});
}

/* A scalar has no indices, so its one element goes everywhere. */
static CnValue *reshaped_element(CnBuilder *builder, const CnOp *op, const CnOp *adaptor,
                                 CnValues indices) {
  CnValue *input = toy_reshape_input(adaptor);
  CnAttr *map = reindexing_map(builder->context, cn_type_shape(cn_op_type(op)),
                               cn_type_shape(cn_value_type(input)));
  return toy_load(builder, input, indices, map);
}

static bool lower_reshape(CnOp *op, const CnOp *adaptor, CnRewriter *rewriter) {
  return replace_with_loops(op, adaptor, rewriter, reshaped_element);
}

/* Constants */

static CnValue *splat_element(CnBuilder *builder, const CnOp *op, const CnOp *adaptor,
                              CnValues indices) {
  return cn_arith_constant_of(builder, cn_splat_value(toy_constant_value(op)));
}

static CnValue *store_elements(CnRewriter *rewriter, const CnOp *op) {
  CnValue *buffer = allocate(rewriter, op);
  CnAttr *elements = toy_constant_value(op);
  int64_t count = cn_type_element_count(cn_op_type(op));
  CnAttr *map = reindexing_map(rewriter->context, CN_I64S(count), cn_type_shape(cn_op_type(op)));
  for (int64_t i = 0; i < count; i++) {
    CnValue *value = cn_arith_constant_of(rewriter, cn_dense_element(elements, i));
    cn_affine_build_store(rewriter, value, buffer, CN_NO_VALUES,
                          cn_affine_map_compose(map, cn_constant_map(rewriter->context, i)));
  }
  return buffer;
}

static CnValue *define_global(CnRewriter *rewriter, const CnOp *op) {
  CnOp *function = cn_op_parent(op);
  CnAttr *name = cn_unused_symbol_name(cn_op_parent(function), cn_str("literal"));
  CnType *type = buffer_type(cn_op_type(op));
  CnBuilder outside = *rewriter;
  cn_insert_before(&outside, function);
  CnOp *global = cn_memref_build_global(&outside, cn_string_attr_value(name), type);
  cn_symbol_set_visibility(global, CN_PRIVATE);
  cn_memref_global_set_constant(global, true);
  cn_memref_global_set_initial_value(global, toy_constant_value(op));
  return cn_memref_get_global(rewriter, type, cn_flat_symbol_ref_attr(name));
}

/* The first op in the block of `op` that needs its result, or else the terminator. */
static CnOp *first_user(const CnOp *op) {
  CnOp *first = cn_block_terminator(cn_op_block(op));
  CN_FOR_EACH_USE (use, cn_op_value(op)) {
    CnOp *user = cn_block_ancestor_of(cn_op_block(op), cn_use_owner(use));
    if (user && cn_op_is_before(user, first))
      first = user;
  }
  return first;
}

/* Canonical IR has its constants at the start, but their buffers need not be filled so soon. */
static bool lower_constant(CnOp *op, const CnOp *adaptor, CnRewriter *rewriter) {
  cn_insert_before(rewriter, first_user(op));
  CnAttr *elements = toy_constant_value(op);
  bool is_large = cn_elements_count(elements) > MAX_STORED_ELEMENTS;
  if (is_large && cn_is_splat(elements))
    return replace_with_loops(op, adaptor, rewriter, splat_element);
  cn_replace_op_with_value(rewriter, op, (is_large ? define_global : store_elements)(rewriter, op));
  return true;
}

/* Functions */

static bool lower_func(CnOp *op, CnRewriter *rewriter) {
  CnType *signature = toy_func_function_type(op);
  if (cn_function_type_inputs(signature).size || cn_function_type_results(signature).size) {
    cn_op_error(op, "is an entry point, so it may take and return nothing");
    return cn_fail_conversion(rewriter);
  }
  CnOp *function = cn_func_build_func(rewriter, toy_func_sym_name(op), signature);
  cn_inline_region(rewriter, toy_func_body(op), cn_func_func_body(function), nullptr);
  cn_erase_op(rewriter, op);
  return true;
}

static bool lower_return(CnOp *op, CnRewriter *rewriter) {
  cn_replace_op_with_op(rewriter, op, cn_func_build_return(rewriter, CN_NO_VALUES));
  return true;
}

/* The pass */

static const CnPattern patterns[] = {
    CN_CONVERSION(lower_constant, .root = TOY_CONSTANT),
    CN_CONVERSION(lower_binary, .root = TOY_ADD),
    CN_CONVERSION(lower_binary, .root = TOY_SUB),
    CN_CONVERSION(lower_binary, .root = TOY_MUL),
    CN_CONVERSION(lower_transpose, .root = TOY_TRANSPOSE),
    CN_CONVERSION(lower_reshape, .root = TOY_RESHAPE),
    CN_PATTERN(lower_func, .root = TOY_FUNC),
    CN_PATTERN(lower_return, .root = TOY_RETURN),
    CN_RETYPE(.root = TOY_PRINT),
    CN_END_PATTERNS,
};

bool toy_to_affine_run(CnPass *pass, CnOp *module) {
  CnContext *context = cn_pass_context(pass);
  CnTypeConverter *converter = cn_type_converter_for(context, lower_type);
  CN_LOCAL_CONVERSION(conversion, context, converter);
  cn_pattern_set_add_all(conversion.patterns, patterns);
  cn_target_set_default(conversion.target, CN_LEGAL);
  cn_target_set_dialect(conversion.target, &toy_dialect, CN_ILLEGAL);
  cn_target_set_op(conversion.target, TOY_PRINT, CN_LEGAL_IF(cn_op_types_are_legal, converter));
  return cn_convert(module, &conversion);
}
