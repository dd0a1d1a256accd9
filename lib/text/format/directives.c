/* The `custom` directives that the library has itself. */
#include "text/format/directives.h"

#include <cairn/elements.h>
#include <cairn/op.h>
#include <cairn/shaped.h>
#include <cairn/syntax.h>
#include <cairn/value.h>

#define ARGUMENT(Type, call, index) (*(Type *)(call)->arguments[index])

/* Index lists */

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

static bool parse_index_list(CnParser *p, const CnDirectiveCall *call) {
  if (call->node->index == CN_DIRECTIVE_OPTIONAL_INDEX_LIST &&
      !cn_at_token(p, CN_TOKEN_LEFT_SQUARE))
    return true;
  IndexListForm form = index_list_form(call->node, call->arguments);
  return cn_parse_index_list(p, form.delimiter, call->arguments[0], call->arguments[1],
                             form.scalable, form.types);
}

static void print_index_list(CnPrinter *p, const CnDirectiveCall *call) {
  const CnAttr *statics = ARGUMENT(CnAttr *, call, 1);
  if (call->node->index == CN_DIRECTIVE_OPTIONAL_INDEX_LIST && !cn_i64_array_values(statics).size)
    return;
  IndexListForm form = index_list_form(call->node, call->arguments);
  cn_print_index_list(p, form.delimiter, ARGUMENT(CnValues, call, 0), statics,
                      form.scalable ? *form.scalable : nullptr, form.types != nullptr);
}

static bool suits_index_list(const CnDirectiveCall *call) {
  const CnAttr *statics = ARGUMENT(CnAttr *, call, 1);
  if (!statics)
    return call->node->index == CN_DIRECTIVE_OPTIONAL_INDEX_LIST &&
           !ARGUMENT(CnValues, call, 0).size;
  if (!cn_is_int_array(statics, 64))
    return false;
  IndexListForm form = index_list_form(call->node, call->arguments);
  const CnAttr *scalable = form.scalable ? *form.scalable : nullptr;
  size_t count =
      scalable && cn_is_int_array(scalable, 1) ? cn_dense_array_size(scalable) : SIZE_MAX;
  return cn_count_dynamic(cn_i64_array_values(statics)) == ARGUMENT(CnValues, call, 0).size &&
         (!scalable || !count || count == cn_dense_array_size(statics));
}

/* Dimensions */

/* `[]` | dimensions */
static bool parse_dimension_list(CnParser *p, const CnDirectiveCall *call) {
  CN_LOCAL_VEC(CnI64Vec, sizes);
  if (cn_accept_token(p, CN_TOKEN_LEFT_SQUARE)) {
    if (!cn_parse_token(p, CN_TOKEN_RIGHT_SQUARE))
      return false;
  } else if (!cn_parse_dimensions(p, true, false, &sizes) || !sizes.size) {
    return cn_parse_expected(p, "sizes such as '2x?', or '[]'");
  }
  ARGUMENT(CnAttr *, call, 0) = cn_i64_array_attr(cn_parser_context(p), cn_i64s_of(&sizes));
  return true;
}

static void print_dimension_list(CnPrinter *p, const CnDirectiveCall *call) {
  CnI64s sizes = cn_i64_array_values(ARGUMENT(CnAttr *, call, 0));
  if (sizes.size)
    cn_print_dimensions(p, sizes);
  else
    cn_print_text(p, "[]");
}

static bool suits_dimension_list(const CnDirectiveCall *call) {
  return cn_is_int_array(ARGUMENT(CnAttr *, call, 0), 64);
}

/* `16x16x4`, as three i32 attributes. */
static bool parse_separate_dimensions(CnParser *p, const CnDirectiveCall *call) {
  CN_LOCAL_VEC(CnI64Vec, sizes);
  const char *position = cn_parser_position(p);
  bool fits = cn_parse_dimensions(p, false, false, &sizes) && sizes.size == 3;
  for (unsigned i = 0; fits && i < 3; i++) {
    fits = sizes.data[i] <= INT32_MAX;
    ARGUMENT(CnAttr *, call, i) = cn_int_attr(cn_int_type(cn_parser_context(p), 32), sizes.data[i]);
  }
  return fits || cn_parse_error_at(p, position, "expected three 32-bit sizes, such as '16x16x4'");
}

static void print_separate_dimensions(CnPrinter *p, const CnDirectiveCall *call) {
  for (unsigned i = 0; i < 3; i++)
    cn_printf(p, i ? "x%l" : "%l", cn_int_attr_value(ARGUMENT(CnAttr *, call, i)));
}

static bool suits_separate_dimensions(const CnDirectiveCall *call) {
  for (unsigned i = 0; i < 3; i++) {
    const CnAttr *size = ARGUMENT(CnAttr *, call, i);
    if (!cn_is_attr(size, CN_ATTR_INTEGER) || cn_int_attr_value(size) < 0)
      return false;
  }
  return true;
}

/* Visibility */

static bool parse_visibility(CnParser *p, const CnDirectiveCall *call) {
  ARGUMENT(CnAttr *, call, 0) = cn_accept_visibility(p);
  return true;
}

static void print_visibility(CnPrinter *p, const CnDirectiveCall *call) {
  const CnAttr *visibility = ARGUMENT(CnAttr *, call, 0);
  cn_print_str(p, visibility ? cn_string_attr_value(visibility) : cn_str("public"));
}

static bool suits_visibility(const CnDirectiveCall *call) {
  const CnAttr *visibility = ARGUMENT(CnAttr *, call, 0);
  return !visibility || cn_is_attr(visibility, CN_ATTR_STRING);
}

/* Asynchronous ops: `async`? (`[` operands `]`)? */

static bool parse_async_dependencies(CnParser *p, const CnDirectiveCall *call) {
  if (cn_accept_keyword(p, "async"))
    ARGUMENT(CnType *, call, 0) = call->format->spellings[call->node->spelling].type;
  return cn_parse_operands(p, CN_LIST_OPTIONAL_SQUARE, call->arguments[1]);
}

static void print_async_dependencies(CnPrinter *p, const CnDirectiveCall *call) {
  bool has_token = ARGUMENT(CnType *, call, 0);
  CnValues dependencies = ARGUMENT(CnValues, call, 1);
  cn_print_text(p, has_token ? "async" : "");
  if (dependencies.size)
    cn_printf(p, has_token ? " [%V]" : "[%V]", dependencies);
}

static bool suits_async_dependencies(const CnDirectiveCall *call) {
  const CnType *token = call->format->spellings[call->node->spelling].type;
  CN_FOR_EACH_VALUE (dependency, ARGUMENT(CnValues, call, 1))
    if (cn_value_type(dependency) != token)
      return false;
  return !ARGUMENT(CnType *, call, 0) || ARGUMENT(CnType *, call, 0) == token;
}

/* Signatures of one input: type | `(` type `)` `->` result-types */

static bool has_result_list(const CnDirectiveCall *call) {
  return call->node[2].arity >= CN_ARITY_VARIADIC;
}

static bool parse_semi_function_type(CnParser *p, const CnDirectiveCall *call) {
  bool needs_result = call->node->size > 3 && !strcmp(ARGUMENT(const char *, call, 2), "false");
  if (!needs_result && !cn_at_token(p, CN_TOKEN_LEFT_PAREN))
    return cn_parse_type(p, call->arguments[0]);
  return cn_parse_token(p, CN_TOKEN_LEFT_PAREN) && cn_parse_type(p, call->arguments[0]) &&
         cn_parse_token(p, CN_TOKEN_RIGHT_PAREN) && cn_parse_token(p, CN_TOKEN_ARROW) &&
         (has_result_list(call) ? cn_parse_result_types(p, call->arguments[1])
                                : cn_parse_type(p, call->arguments[1]));
}

static void print_semi_function_type(CnPrinter *p, const CnDirectiveCall *call) {
  CnType *input = ARGUMENT(CnType *, call, 0);
  if (has_result_list(call) && ARGUMENT(CnTypes, call, 1).size)
    cn_print_signature(p, CN_TYPES(input), ARGUMENT(CnTypes, call, 1));
  else if (!has_result_list(call) && ARGUMENT(CnType *, call, 1))
    cn_printf(p, "(%t) -> %t", input, ARGUMENT(CnType *, call, 1));
  else
    cn_print_type(p, input);
}

static bool suits_semi_function_type(const CnDirectiveCall *call) {
  return ARGUMENT(CnType *, call, 0);
}

/* Named operands: (`{` string `=` operand, ... `}`)? */

static bool parse_named_operands(CnParser *p, const CnDirectiveCall *call) {
  CN_LOCAL_VEC(CnAttrVec, names);
  CN_PARSE_LIST (p, CN_LIST_OPTIONAL_BRACE) {
    CnStr name;
    CnParsedOperand operand;
    if (!cn_parse_string(p, &name) || !cn_parse_token(p, CN_TOKEN_EQUAL) ||
        !cn_parse_operand(p, &operand))
      return false;
    cn_vec_push(&names, cn_string_attr(cn_parser_context(p), name));
    cn_vec_push(&ARGUMENT(CnParsedOperandVec, call, 0), operand);
  }
  ARGUMENT(CnAttr *, call, 1) = cn_array_attr(cn_parser_context(p), CN_SPAN(CnAttrs, names));
  return cn_parser_ok(p);
}

static void print_named_operands(CnPrinter *p, const CnDirectiveCall *call) {
  CnAttrs names = cn_array_attr_elements(ARGUMENT(CnAttr *, call, 1));
  for (uint32_t i = 0; i < names.size; i++)
    cn_printf(p, i ? ", %a = %v" : " {%a = %v", names.data[i],
              cn_value_at(ARGUMENT(CnValues, call, 0), i));
  cn_print_text(p, names.size ? "}" : "");
}

static bool suits_named_operands(const CnDirectiveCall *call) {
  const CnAttr *names = ARGUMENT(CnAttr *, call, 1);
  return cn_is_attr(names, CN_ATTR_ARRAY) &&
         cn_array_attr_elements(names).size == ARGUMENT(CnValues, call, 0).size;
}

/* Cases: (`case` integer region)* */

static bool parse_switch_cases(CnParser *p, const CnDirectiveCall *call) {
  CN_LOCAL_VEC(CnI64Vec, values);
  while (cn_accept_keyword(p, "case")) {
    int64_t value;
    if (!cn_parse_i64(p, &value) ||
        !cn_parse_region(p, cn_state_add_region(ARGUMENT(CnOpState *, call, 1)), CN_NO_ARGUMENTS))
      return false;
    cn_vec_push(&values, value);
  }
  ARGUMENT(CnAttr *, call, 0) = cn_i64_array_attr(cn_parser_context(p), cn_i64s_of(&values));
  return true;
}

static void print_switch_cases(CnPrinter *p, const CnDirectiveCall *call) {
  CnI64s values = cn_i64_array_values(ARGUMENT(CnAttr *, call, 0));
  for (unsigned i = 0; i < values.size; i++) {
    cn_printf(p, "\ncase %l ", values.data[i]);
    cn_print_region(p, cn_op_region(call->op, ARGUMENT(unsigned, call, 1) + i), CN_REGION_WHOLE);
  }
}

static bool suits_switch_cases(const CnDirectiveCall *call) {
  const CnAttr *values = ARGUMENT(CnAttr *, call, 0);
  return cn_is_int_array(values, 64) &&
         ARGUMENT(unsigned, call, 1) + cn_dense_array_size(values) == cn_op_region_count(call->op);
}

/* All of them */

static const struct {
  bool (*parse)(CnParser *p, const CnDirectiveCall *call);
  void (*print)(CnPrinter *p, const CnDirectiveCall *call);
  bool (*suits)(const CnDirectiveCall *call);
} directives[] = {
#define DIRECTIVE(name) {parse_##name, print_##name, suits_##name}
    [CN_DIRECTIVE_INDEX_LIST] = DIRECTIVE(index_list),
    [CN_DIRECTIVE_OPTIONAL_INDEX_LIST] = DIRECTIVE(index_list),
    [CN_DIRECTIVE_DIMENSION_LIST] = DIRECTIVE(dimension_list),
    [CN_DIRECTIVE_VISIBILITY] = DIRECTIVE(visibility),
    [CN_DIRECTIVE_ASYNC_DEPENDENCIES] = DIRECTIVE(async_dependencies),
    [CN_DIRECTIVE_SEMI_FUNCTION_TYPE] = DIRECTIVE(semi_function_type),
    [CN_DIRECTIVE_NAMED_OPERANDS] = DIRECTIVE(named_operands),
    [CN_DIRECTIVE_SWITCH_CASES] = DIRECTIVE(switch_cases),
    [CN_DIRECTIVE_SEPARATE_DIMENSIONS] = DIRECTIVE(separate_dimensions),
#undef DIRECTIVE
};

bool cn_parse_built_in_directive(CnParser *p, const CnDirectiveCall *call) {
  return directives[call->node->index].parse(p, call);
}

void cn_print_built_in_directive(CnPrinter *p, const CnDirectiveCall *call) {
  directives[call->node->index].print(p, call);
}

bool cn_built_in_directive_suits(const CnDirectiveCall *call) {
  return directives[call->node->index].suits(call);
}
