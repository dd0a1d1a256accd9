/* Shape inference: each op's side of the interface, and a pass that knows only the interface. */
#include "shapes.h"

#include "Toy.td.h"

#include <cairn/ir.h>

/* The ops */

static void keep_shape(CnOp *op) {
  cn_value_set_type(cn_op_value(op), cn_value_type(cn_op_operand(op, 0)));
}

CnType *toy_transposed_type(const CnType *type) {
  CN_LOCAL_VEC(CnI64Vec, shape);
  for (unsigned i = cn_type_rank(type); i-- > 0;)
    cn_vec_push(&shape, cn_type_dim(type, i));
  return cn_with_shape(type, cn_i64s_of(&shape));
}

static void infer_transpose(CnOp *op) {
  cn_value_set_type(cn_op_value(op), toy_transposed_type(cn_value_type(toy_transpose_input(op))));
}

/* The literal that `value` is or is a part of, or nullptr. */
static CnAttr *literal_of(const CnValue *value) {
  CnOp *op = cn_value_defining_op(value);
  if (!toy_is_struct_access(op))
    return cn_value_constant(value);
  CnAttr *whole = literal_of(toy_struct_access_input(op));
  return whole ? cn_array_attr_elements(whole).data[toy_struct_access_index(op)] : nullptr;
}

/* Only literals make structs, so after inlining each member can be traced to one. */
static void infer_struct_access(CnOp *op) {
  CnAttr *literal = literal_of(cn_op_value(op));
  if (literal)
    cn_value_set_type(cn_op_value(op), cn_attr_type(literal));
}

const ToyShapeInferenceMethods toy_keep_shape = {keep_shape};
const ToyShapeInferenceMethods toy_transpose_shape_inference = {infer_transpose};
const ToyShapeInferenceMethods toy_struct_access_shape_inference = {infer_struct_access};

/* The pass */

static bool has_unranked(CnTypes types) {
  CN_FOR_EACH_TYPE (type, types)
    if (cn_type_kind(type) == CN_TYPE_UNRANKED_TENSOR)
      return true;
  return false;
}

static bool is_ready(const CnOp *op) {
  return toy_implements_shape_inference(op) && has_unranked(cn_op_result_types(op)) &&
         !has_unranked(cn_op_operand_types(op));
}

static bool check_finished(const CnBlock *body) {
  CN_FOR_EACH_OP (op, body)
    if (toy_is_generic_call(op))
      return cn_op_error(op, "was not inlined: it is recursive, or the program grows too large");
  CN_FOR_EACH_OP (op, body)
    if (has_unranked(cn_op_result_types(op)))
      return cn_op_error(op, "has a shape that cannot be inferred");
  return true;
}

/* An op joins the worklist once at the start and once for each operand that gains a shape. */
bool toy_infer_shapes_run(CnPass *pass, CnOp *function) {
  CN_LOCAL_VEC(CnOpVec, worklist);
  CN_FOR_EACH_OP (op, cn_op_body(function))
    cn_vec_push(&worklist, op);
  while (worklist.size) {
    CnOp *op = cn_vec_pop(&worklist);
    if (!is_ready(op))
      continue;
    toy_shape_inference_infer_shapes(op);
    CN_FOR_EACH_USE (use, cn_op_value(op))
      cn_vec_push(&worklist, cn_use_owner(use));
  }
  return check_finished(cn_op_body(function));
}
