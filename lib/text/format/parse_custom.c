/* Calls the parse function of a `custom` directive, and files what it has read. */
#include "text/format/directives.h"
#include "text/format/reader.h"

/* What the function gets the address of; "ods/format/custom.c" names the same types. */
typedef struct Argument {
  union {
    CnParsedOperand operand;
    CnParsedOperands operands;
    CnType *type;
    CnTypes types;
    CnRegion *region;
    CnBlocks blocks;
    CnOpState *state;
    const char *text;
  };
  CnRawVec list; /* Of operands, types or blocks. It starts out in `storage`. */
  CnParsedOperand storage[4];
} Argument;

typedef CN_VEC(Argument) ArgumentVec;
typedef CN_VEC(void *) AddressVec;

static bool is_list(const CnFormatNode *node) {
  return node->arity >= CN_ARITY_VARIADIC;
}

static void load_operands(const CnFormatReader *r, const CnFormatNode *node, Argument *argument) {
  CnParsedOperands operands = cn_group_operands(r, &r->groups[node->index]);
  if (is_list(node))
    argument->operands = operands;
  else if (operands.size)
    argument->operand = operands.data[0];
}

static void load_types(const CnFormatReader *r, const CnFormatNode *node, Argument *argument) {
  CnTypes types = cn_group_types(r, &r->groups[node->index]);
  if (is_list(node))
    argument->types = types;
  else if (types.size)
    argument->type = cn_type_at(types, 0);
}

static void *prepare_successors(CnFormatReader *r, const CnFormatNode *node, Argument *argument) {
  CnBlockVec *blocks = &r->state->successors;
  if (!is_list(node))
    return &blocks->data[node->index];
  if (!(node->flags & CN_FORMAT_REF))
    return &argument->list;
  argument->blocks = (CnBlocks){blocks->data + node->index, blocks->size - node->index};
  return argument;
}

/* Returns the address to pass. */
static void *prepare(CnFormatReader *r, const CnFormatNode *node, Argument *argument) {
  bool is_filled_list = is_list(node) && !(node->flags & CN_FORMAT_REF);
  argument->list =
      (CnRawVec){argument->storage, 0, CN_COUNT_OF(argument->storage) | CN_VEC_BORROWED};
  switch (node->kind) {
  case CN_FORMAT_ATTRIBUTE:
    return &r->attrs[node->index];
  case CN_FORMAT_OPERAND:
    load_operands(r, node, argument);
    return is_filled_list ? (void *)&argument->list : argument;
  case CN_FORMAT_TYPE:
    load_types(r, node, argument);
    return is_filled_list ? (void *)&argument->list : argument;
  case CN_FORMAT_SUCCESSOR:
    return prepare_successors(r, node, argument);
  case CN_FORMAT_STRING:
    argument->text = cn_image_str(r->format->image, node->text).data;
    return argument;
  default:
    if (node->kind == CN_FORMAT_REGION && !is_list(node))
      argument->region = r->state->regions.data[node->index];
    else
      argument->state = r->state;
    return argument;
  }
}

static void keep_operands(CnFormatReader *r, const CnFormatNode *node, const Argument *argument) {
  uint32_t first = r->operands->size;
  if (is_list(node))
    cn_vec_append(r->operands, (CnParsedOperand *)argument->list.data, argument->list.size);
  else if (argument->operand.name.size)
    cn_vec_push(r->operands, argument->operand);
  cn_claim_operands(r, node, first);
}

static void keep_types(CnFormatReader *r, const CnFormatNode *node, const Argument *argument) {
  uint32_t first = r->types->size;
  if (is_list(node))
    cn_vec_append(r->types, (CnType **)argument->list.data, argument->list.size);
  else if (argument->type)
    cn_vec_push(r->types, argument->type);
  cn_claim_types(r, node, first);
}

static void keep(CnFormatReader *r, const CnFormatNode *node, const Argument *argument) {
  if (node->flags & CN_FORMAT_REF)
    return;
  if (node->kind == CN_FORMAT_OPERAND) {
    keep_operands(r, node, argument);
  } else if (node->kind == CN_FORMAT_TYPE) {
    keep_types(r, node, argument);
  } else if (node->kind == CN_FORMAT_SUCCESSOR && is_list(node)) {
    CnBlockVec *blocks = &r->state->successors;
    cn_vec_resize(blocks, node->index);
    cn_vec_append(blocks, (CnBlock **)argument->list.data, argument->list.size);
  }
}

/* Makes the places of the successors first, so that their addresses hold. */
static void reserve_successors(CnFormatReader *r, const CnFormatNode *node) {
  CN_FOR_EACH_CHILD (child, node)
    if (child->kind == CN_FORMAT_SUCCESSOR) {
      uint32_t count = child->index + !is_list(child);
      cn_vec_resize(&r->state->successors, CN_MAX(r->state->successors.size, count));
    }
}

static bool call(CnFormatReader *r, const CnFormatNode *node, void *const *addresses) {
  if (node->index != CN_DIRECTIVE_NATIVE)
    return cn_parse_built_in_directive(r->p, &(CnDirectiveCall){r->format, node, addresses});
  CnNative thunk = cn_dialect_native(r->format->dialect, node->parse);
  return ((CnDirectiveParser *)thunk.function)(r->p, addresses);
}

bool cn_read_custom(CnFormatReader *r, const CnFormatNode *node) {
  CN_LOCAL_VEC(ArgumentVec, arguments);
  CN_LOCAL_VEC(AddressVec, addresses);
  cn_vec_resize(&arguments, node->size - 1U);
  reserve_successors(r, node);
  for (uint32_t i = 0; i < arguments.size; i++)
    cn_vec_push(&addresses, prepare(r, &node[i + 1], &arguments.data[i]));
  bool parsed = call(r, node, addresses.data);
  for (uint32_t i = 0; i < arguments.size; i++) {
    keep(r, &node[i + 1], &arguments.data[i]);
    cn_raw_vec_free(&arguments.data[i].list);
  }
  return parsed;
}
