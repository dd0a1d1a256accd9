/* The `custom` directives that the library has itself. */
#include "text/format/directives.h"

#include <cairn/elements.h>
#include <cairn/syntax.h>

/* The arguments of an index list that follow its values and integers. */
typedef struct IndexListForm {
  CnAttr **scalable;
  void *types;
  CnDelimiter delimiter;
} IndexListForm;

static CnDelimiter delimiter_named(CnStr cpp, CnDelimiter otherwise) {
  static const struct {
    const char *name;
    CnDelimiter delimiter;
  } names[] = {{"::None", CN_LIST_BARE},
               {"::Paren", CN_LIST_PAREN},
               {"::Square", CN_LIST_SQUARE},
               {"::LessGreater", CN_LIST_ANGLE},
               {"::Braces", CN_LIST_BRACE}};
  for (size_t i = 0; i < CN_COUNT_OF(names); i++)
    if (cn_str_ends_with(cn_str_trim(cpp), names[i].name))
      return names[i].delimiter;
  return otherwise;
}

static IndexListForm index_list_form(const CnFormatNode *node, void *const *arguments) {
  IndexListForm form = {.delimiter = CN_LIST_SQUARE};
  for (unsigned i = 2; i + 1 < node->size; i++) {
    if (node[i + 1].kind == CN_FORMAT_ATTRIBUTE)
      form.scalable = arguments[i];
    else if (node[i + 1].kind == CN_FORMAT_TYPE)
      form.types = arguments[i];
    else
      form.delimiter = delimiter_named(cn_str(*(const char **)arguments[i]), form.delimiter);
  }
  return form;
}

/* `[]` | dimensions */
static bool parse_dimension_list(CnParser *p, CnAttr **attr) {
  CN_LOCAL_VEC(CnI64Vec, sizes);
  if (cn_accept_token(p, CN_TOKEN_LEFT_SQUARE)) {
    if (!cn_parse_token(p, CN_TOKEN_RIGHT_SQUARE))
      return false;
  } else if (!cn_parse_dimensions(p, true, false, &sizes) || !sizes.size) {
    return cn_parse_expected(p, "sizes such as '2x?', or '[]'");
  }
  *attr = cn_i64_array_attr(cn_parser_context(p), cn_i64s_of(&sizes));
  return true;
}

bool cn_parse_built_in_directive(CnParser *p, const CnFormatNode *node, void *const *arguments) {
  if (node->index == CN_DIRECTIVE_DIMENSION_LIST)
    return parse_dimension_list(p, arguments[0]);
  if (node->index == CN_DIRECTIVE_VISIBILITY) {
    *(CnAttr **)arguments[0] = cn_accept_visibility(p);
    return true;
  }
  if (node->index == CN_DIRECTIVE_OPTIONAL_INDEX_LIST && !cn_at_token(p, CN_TOKEN_LEFT_SQUARE))
    return true;
  IndexListForm form = index_list_form(node, arguments);
  return cn_parse_index_list(p, form.delimiter, arguments[0], arguments[1], form.scalable,
                             form.types);
}

static void print_dimension_list(CnPrinter *p, const CnAttr *attr) {
  CnI64s sizes = cn_i64_array_values(attr);
  if (sizes.size)
    cn_print_dimensions(p, sizes);
  else
    cn_print_text(p, "[]");
}

static void print_index_list(CnPrinter *p, const CnFormatNode *node, void *const *arguments) {
  const CnAttr *statics = *(CnAttr **)arguments[1];
  if (node->index == CN_DIRECTIVE_OPTIONAL_INDEX_LIST && !cn_i64_array_values(statics).size)
    return;
  IndexListForm form = index_list_form(node, arguments);
  cn_print_index_list(p, form.delimiter, *(CnValues *)arguments[0], statics,
                      form.scalable ? *form.scalable : NULL, form.types != NULL);
}

void cn_print_built_in_directive(CnPrinter *p, const CnFormatNode *node, void *const *arguments) {
  if (node->index == CN_DIRECTIVE_DIMENSION_LIST) {
    print_dimension_list(p, *(CnAttr **)arguments[0]);
  } else if (node->index == CN_DIRECTIVE_VISIBILITY) {
    const CnAttr *visibility = *(CnAttr **)arguments[0];
    cn_print_str(p, visibility ? cn_string_attr_value(visibility) : cn_str("public"));
  } else {
    print_index_list(p, node, arguments);
  }
}
