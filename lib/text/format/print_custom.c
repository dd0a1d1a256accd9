/* Calls the print function of a `custom` directive. */
#include "ir/layout.h"
#include "text/format/directives.h"
#include "text/format/format.h"
#include "text/format/writer.h"

#include <cairn/op.h>

/* What the function gets the address of; "ods/format/custom.c" names the same types. */
typedef union Argument {
  CnValue *value;
  CnValues values;
  CnType *type;
  CnTypes types;
  CnAttr *attr;
  CnRegion *region;
  unsigned first_region;
  CnBlock *block;
  CnBlocks blocks;
  CnElided elided;
  const char *text;
} Argument;

typedef CN_VEC(Argument) ArgumentVec;
typedef CN_VEC(void *) AddressVec;

static Argument values_argument(const CnFormatWriter *w, const CnFormatNode *node) {
  CnValues values = cn_node_values(w, node);
  if (node->arity >= CN_ARITY_VARIADIC)
    return node->kind == CN_FORMAT_OPERAND ? (Argument){.values = values}
                                           : (Argument){.types = cn_values_types(values)};
  CnValue *value = values.size ? cn_value_at(values, 0) : nullptr;
  return node->kind == CN_FORMAT_OPERAND
             ? (Argument){.value = value}
             : (Argument){.type = value ? cn_value_type(value) : nullptr};
}

/* A span needs the blocks side by side, which they are not in the op. */
static Argument successors_argument(const CnFormatWriter *w, const CnFormatNode *node,
                                    CnBlockVec *blocks) {
  if (node->arity == CN_ARITY_ONE)
    return (Argument){.block = cn_op_successor(w->op, node->index)};
  for (unsigned i = blocks->size; i < cn_op_successor_count(w->op); i++)
    cn_vec_push(blocks, cn_op_successor(w->op, i));
  return (Argument){.blocks = {blocks->data + node->index, blocks->size - node->index}};
}

static Argument argument_of(const CnFormatWriter *w, const CnFormatNode *node, CnBlockVec *blocks,
                            CnNameVec *names) {
  switch (node->kind) {
  case CN_FORMAT_OPERAND:
  case CN_FORMAT_TYPE:
    return values_argument(w, node);
  case CN_FORMAT_ATTRIBUTE:
    return (Argument){.attr = w->attrs[node->index]};
  case CN_FORMAT_REGION:
    return node->arity == CN_ARITY_ONE ? (Argument){.region = cn_op_region(w->op, node->index)}
                                       : (Argument){.first_region = node->index};
  case CN_FORMAT_SUCCESSOR:
    return successors_argument(w, node, blocks);
  case CN_FORMAT_STRING:
    return (Argument){.text = cn_image_str(w->format->image, node->text).data};
  default:
    names->size = 0;
    return (Argument){.elided = cn_node_elided(w, node, names)};
  }
}

static bool print_directive(CnPrinter *p, const CnDirectiveCall *call) {
  if (call->node->index != CN_DIRECTIVE_NATIVE) {
    cn_print_built_in_directive(p, call);
    return true;
  }
  CnNative thunk = cn_dialect_native(call->format->dialect, call->node->print);
  ((CnDirectivePrinter *)thunk.function)(p, call->op, call->arguments);
  return true;
}

/* Prints the directive or, with no printer, says whether it could. */
static bool call_directive(const CnFormatWriter *w, const CnFormatNode *node) {
  CN_LOCAL_VEC(ArgumentVec, arguments);
  CN_LOCAL_VEC(AddressVec, addresses);
  CN_LOCAL_VEC(CnBlockVec, blocks);
  CN_LOCAL_VEC(CnNameVec, names);
  CN_FOR_EACH_CHILD (child, node)
    cn_vec_push(&arguments, argument_of(w, child, &blocks, &names));
  CN_FOR_EACH_ITEM (argument, arguments)
    cn_vec_push(&addresses, argument);
  CnDirectiveCall call = {w->format, node, addresses.data, w->op};
  return w->p ? print_directive(w->p, &call) : cn_built_in_directive_suits(&call);
}

void cn_write_custom(const CnFormatWriter *w, const CnFormatNode *node) {
  call_directive(w, node);
}

bool cn_format_can_print_op(CnOp *op) {
  const CnBoundFormat *format = cn_bind_op_format(op->def);
  if (CN_LIKELY(!format->has_unchecked_directives) || !format->has_syntax)
    return format->has_syntax;
  CnFormatWriter probe = {nullptr, format, op->slots, op};
  for (const CnFormatNode *node = format->nodes; node < cn_format_after(format->nodes); node++)
    if (node->kind == CN_FORMAT_CUSTOM && !call_directive(&probe, node))
      return false;
  return true;
}
