/* Nodes, conversions and calls through the table of known names. */
#include "ods/expr/terms.h"

typedef struct Row {
  CnExprCode code;
  const char *names; /* With a space at each end. */
  const char *signature;
} Row;

static const Row rows[] = {
#define CN_EXPR_NAME(code, names, signature, guard, result)                                        \
  {CN_EXPR_##code, " " names " ", signature},
#include "ods/expr_names.inc"
#undef CN_EXPR_NAME
};

static CnTerm add_node(CnImageWriter *writer, CnExprNode *node, CnSort sort, CnTerms arguments) {
  CN_LOCAL_BUFFER(bytes);
  CnTerm term = {.sort = sort, .calls_c = node->code == CN_EXPR_NATIVE};
  node->argument_count = (uint32_t)arguments.size;
  cn_buffer_str(&bytes, cn_str_of((const char *)node, sizeof *node));
  CN_FOR_EACH_ITEM (argument, arguments) {
    if (!argument->node)
      return CN_NO_TERM;
    term.calls_c |= argument->calls_c;
    cn_buffer_str(&bytes, cn_str_of((const char *)&argument->node, sizeof argument->node));
  }
  term.node = cn_image_add(writer, bytes.data, bytes.size);
  return term;
}

CnTerm cn_term_node(CnImageWriter *writer, CnExprCode code, CnSort sort, int64_t number,
                    CnTerms arguments) {
  return add_node(writer, &(CnExprNode){(uint16_t)code, .number = number}, sort, arguments);
}

CnTerm cn_term_constant(CnImageWriter *writer, CnSort sort, int64_t bits) {
  return cn_term_node(writer, CN_EXPR_CONSTANT, sort, bits, (CnTerms){});
}

CnTerm cn_term_int(CnImageWriter *writer, int64_t value) {
  return cn_term_constant(writer, CN_SORT_INT, value);
}

CnTerm cn_term_string(CnImageWriter *writer, CnStr text) {
  CnExprNode node = {CN_EXPR_STRING, .text = cn_image_add_str(writer, text)};
  return add_node(writer, &node, CN_SORT_STRING, (CnTerms){});
}

CnTerm cn_term_context(CnImageWriter *writer) {
  return cn_term_node(writer, CN_EXPR_CONTEXT, CN_SORT_CONTEXT, 0, (CnTerms){});
}

CnTerm cn_term_input(CnImageWriter *writer, unsigned index, CnSort sort) {
  return cn_term_node(writer, CN_EXPR_INPUT, sort, index, (CnTerms){});
}

static CnTerm add_converted(CnImageWriter *writer, CnExprCode code, CnSort sort, CnTerms arguments,
                            CnSort each) {
  CN_LOCAL_VEC(CnTermVec, converted);
  CN_FOR_EACH_ITEM (argument, arguments)
    cn_vec_push(&converted, cn_term_convert(writer, *argument, each));
  return cn_term_node(writer, code, sort, 0, (CnTerms){converted.data, converted.size});
}

CnTerm cn_term_list(CnImageWriter *writer, CnTerms elements) {
  CnSort sort = CN_SORT_NULL;
  for (size_t i = 0; i < elements.size && sort == CN_SORT_NULL; i++)
    sort = elements.data[i].sort;
  return sort & CN_SORT_LIST
             ? CN_NO_TERM
             : add_converted(writer, CN_EXPR_LIST, sort | CN_SORT_LIST, elements, sort);
}

CnTerm cn_term_logic(CnImageWriter *writer, CnExprCode code, CnTerms arguments) {
  return add_converted(writer, code, CN_SORT_BOOL, arguments, CN_SORT_BOOL);
}

CnTerm cn_term_choose(CnImageWriter *writer, CnTerm condition, CnTerm yes, CnTerm no) {
  CnTerm model = yes.sort == CN_SORT_NULL ? no : yes;
  CnTerm choice = cn_term_node(writer, CN_EXPR_CHOOSE, model.sort, 0,
                               CN_TERMS(cn_term_convert(writer, condition, CN_SORT_BOOL),
                                        cn_term_convert(writer, yes, model.sort),
                                        cn_term_convert(writer, no, model.sort)));
  if (choice.node && (yes.sort == CN_SORT_NULL || no.sort == CN_SORT_NULL)) {
    choice.record = model.record;
    choice.class_name = model.class_name;
  }
  return choice;
}

static bool is_pointer(CnSort sort) {
  return sort && !(sort & CN_SORT_LIST) && strchr("0NFMTAVORBUC", (int)sort);
}

/* One entry of a signature. */
typedef struct Slot {
  unsigned sort; /* A CnSort, '*' or 'p', and perhaps CN_SORT_LIST. */
  bool nullable;
} Slot;

static Slot read_slot(const char **signature) {
  Slot slot = {0, **signature == '?'};
  *signature += slot.nullable;
  if (**signature == '[') {
    slot.sort = CN_SORT_LIST;
    ++*signature;
  }
  slot.sort |= (unsigned char)*(*signature)++;
  return slot;
}

/* The sort that `slot` asks of `argument`. The first `*` fixes `*any`. */
static CnSort wanted_sort(Slot slot, CnTerm argument, CnSort *any) {
  unsigned list = slot.sort & CN_SORT_LIST;
  if (slot.sort == 'p')
    return is_pointer(argument.sort) ? argument.sort : CN_SORT_VOID;
  if ((slot.sort & ~list) != '*')
    return slot.sort;
  if (*any == CN_SORT_ANY || *any == CN_SORT_NULL)
    *any = argument.sort & ~(unsigned)CN_SORT_LIST;
  return *any | list;
}

static CnTerm call_row(CnImageWriter *writer, const Row *row, CnTerms arguments, bool converts) {
  const char *signature = row->signature;
  Slot result = read_slot(&signature);
  signature++;
  CnTerm fitted[CN_EXPR_MAX_ARGUMENTS];
  CnExprNode node = {(uint16_t)row->code};
  CnSort any = CN_SORT_ANY;
  size_t count = 0;
  for (; *signature && count < arguments.size; count++) {
    Slot slot = read_slot(&signature);
    CnTerm argument = arguments.data[count];
    if (converts && (slot.sort & CN_SORT_LIST))
      argument = cn_term_range(writer, argument).node ? cn_term_range(writer, argument) : argument;
    CnSort wanted = wanted_sort(slot, argument, &any);
    bool is_generic_list = slot.sort == ('*' | CN_SORT_LIST);
    if (argument.sort != wanted &&
        (!converts || (is_generic_list && !(argument.sort & CN_SORT_LIST))))
      return CN_NO_TERM;
    fitted[count] = cn_term_convert(writer, argument, wanted);
    if (!slot.nullable && is_pointer(wanted) && wanted != CN_SORT_NULL)
      node.non_null |= 1U << count;
  }
  if (*signature || count != arguments.size)
    return CN_NO_TERM;
  return add_node(writer, &node, wanted_sort(result, CN_NO_TERM, &any), (CnTerms){fitted, count});
}

static bool has_name(const Row *row, CnStr name) {
  for (const char *at = row->names; at[1]; at = strchr(at + 1, ' '))
    if (at[1] == name.data[0] && strncmp(at + 1, name.data, name.size) == 0 &&
        at[name.size + 1] == ' ')
      return true;
  return false;
}

static const Row *next_row(const Row *row, CnStr name) {
  while (row < rows + CN_COUNT_OF(rows) && !(name.size && has_name(row, name)))
    row++;
  return row < rows + CN_COUNT_OF(rows) ? row : nullptr;
}

bool cn_is_known_name(CnStr name) {
  return next_row(rows, name);
}

CnTerm cn_term_call(CnImageWriter *writer, CnStr name, CnTerms arguments) {
  CnTerm call = CN_NO_TERM;
  const Row *first = next_row(rows, name);
  for (int converts = 0; converts <= 1; converts++)
    for (const Row *row = first; row; row = next_row(row + 1, name))
      if ((call = call_row(writer, row, arguments, converts)).node)
        return call;
  return call;
}

CnTerm cn_term_builtin_method(CnImageWriter *writer, CnStr name, CnTerms arguments) {
  CN_LOCAL_BUFFER(key);
  CnStr class_name = arguments.data[0].class_name;
  cn_buffer_str(&key, class_name);
  cn_buffer_char(&key, '.');
  cn_buffer_str(&key, name);
  CnTerm call =
      class_name.size ? cn_term_call(writer, cn_buffer_view(&key), arguments) : CN_NO_TERM;
  return call.node
             ? call
             : cn_term_call(writer, cn_str_slice(cn_buffer_view(&key), class_name.size, SIZE_MAX),
                            arguments);
}

CnTerm cn_term_range(CnImageWriter *writer, CnTerm term) {
  if (term.sort & CN_SORT_LIST)
    return term;
  bool is_iterable =
      term.sort == CN_SORT_REGION || (term.sort == CN_SORT_ATTR && term.class_name.size);
  return is_iterable ? cn_term_builtin_method(writer, cn_str("%range"), CN_TERMS(term))
                     : CN_NO_TERM;
}

/* Whether the bits of a value of the sort `from` already serve as one of `to`. */
static bool is_representable(CnSort from, CnSort to) {
  if (from == (CN_SORT_NULL | CN_SORT_LIST))
    return (to & CN_SORT_LIST) || to == CN_SORT_STRING;
  if (from == (CN_SORT_BOOL | CN_SORT_LIST))
    return to == (CN_SORT_INT | CN_SORT_LIST);
  return from == CN_SORT_NULL && (is_pointer(to) || (to & CN_SORT_LIST));
}

CnTerm cn_term_convert(CnImageWriter *writer, CnTerm term, CnSort sort) {
  if (!term.node || sort == CN_SORT_ANY || term.sort == sort)
    return term;
  if (is_representable(term.sort, sort))
    return (CnTerm){term.node, sort, .calls_c = term.calls_c};
  if (term.sort == (CN_SORT_NULL | CN_SORT_LIST) && sort == CN_SORT_INT)
    return cn_term_int(writer, 0);
  if (term.sort == CN_SORT_BUILDER && sort == CN_SORT_CONTEXT)
    return cn_term_context(writer);
  if (sort == (term.sort | CN_SORT_LIST))
    return cn_term_list(writer, CN_TERMS(term));
  if ((sort & CN_SORT_LIST) || sort == CN_SORT_STRING) {
    CnTerm range = cn_term_range(writer, term);
    return range.sort == sort ? range : CN_NO_TERM;
  }
  CnStr name = cn_str("%convert");
  for (const Row *row = next_row(rows, name); row; row = next_row(row + 1, name)) {
    CnTerm converted = (CnSort)row->signature[0] == sort
                           ? call_row(writer, row, CN_TERMS(term), false)
                           : CN_NO_TERM;
    if (converted.node)
      return converted;
  }
  return CN_NO_TERM;
}
