/* What a predicate on an op depends on. The op is its one input, so all else that it can reach is
 * reached through that. */
#include "ir/expr.h"
#include "ods/expr_node.h"

static const CnExprNode *argument_of(const CnImage *image, const CnExprNode *node, uint32_t index) {
  return cn_image_at(image, node->arguments[index]);
}

static bool is_the_op(const CnImage *image, const CnExprNode *node) {
  return node->code == CN_EXPR_INPUT ||
         (node->code == CN_EXPR_SAME_OP && is_the_op(image, argument_of(image, node, 0)));
}

static bool others_see_only_signature(const CnImage *image, const CnExprNode *node) {
  for (uint32_t i = 1; i < node->argument_count; i++)
    if (cn_expr_sees_ir(image, node->arguments[i]))
      return false;
  return true;
}

/* Whether `node` picks operands or results of the op by their position. */
static bool picks_own_values(const CnImage *image, const CnExprNode *node) {
  switch (node->code) {
  case CN_EXPR_OPERAND:
  case CN_EXPR_OPERANDS:
  case CN_EXPR_OPERAND_GROUP:
  case CN_EXPR_RESULT:
  case CN_EXPR_RESULTS:
  case CN_EXPR_RESULT_GROUP:
  case CN_EXPR_OP_TO_VALUE:
    return is_the_op(image, argument_of(image, node, 0)) && others_see_only_signature(image, node);
  case CN_EXPR_AT:
  case CN_EXPR_FRONT:
  case CN_EXPR_FRONT_OR_NULL:
    return picks_own_values(image, argument_of(image, node, 0)) &&
           others_see_only_signature(image, node);
  default:
    return false;
  }
}

static bool reads_signature(const CnImage *image, const CnExprNode *node) {
  switch (node->code) {
  case CN_EXPR_VALUE_TYPE:
  case CN_EXPR_VALUE_TYPES:
  case CN_EXPR_ELEMENT_OF_VALUE:
  case CN_EXPR_IS_PRESENT:
  case CN_EXPR_IS_EMPTY:
  case CN_EXPR_SIZE:
    return picks_own_values(image, argument_of(image, node, 0));
  case CN_EXPR_OPERAND_COUNT:
  case CN_EXPR_OPERAND_TYPES_OF:
  case CN_EXPR_RESULT_COUNT:
  case CN_EXPR_RESULT_TYPES_OF:
  case CN_EXPR_SLOT:
    return is_the_op(image, argument_of(image, node, 0)) && others_see_only_signature(image, node);
  default:
    return false;
  }
}

bool cn_expr_sees_ir(const CnImage *image, CnImageExpr expr) {
  const CnExprNode *node = expr ? cn_image_at(image, expr) : nullptr;
  if (!node || reads_signature(image, node))
    return false;
  for (uint32_t i = 0; i < node->argument_count; i++)
    if (cn_expr_sees_ir(image, node->arguments[i]))
      return true;
  return node->code == CN_EXPR_INPUT;
}
