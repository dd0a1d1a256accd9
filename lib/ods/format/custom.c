/* Binds `custom<Name>(...)` to the library's directives, or declares the C that implements it.
 *
 * The interpreter calls a thunk with the address of each argument; the thunk calls the author's
 * function, whose parameters have their own types. */
#include "ods/expr.h"
#include "ods/format/compiler.h"

#include <ctype.h>

/* How one kind of argument is passed. The letter names it in signatures, where a `ref` is marked
 * with an `r` before it. */
typedef struct Passing {
  char letter;
  const char *parsed; /* The type that a parse function fills in, or gets for a `ref`. */
  const char *printed;
  bool is_handle;       /* A parse function gets `parsed` itself, not its address. */
  const char *referred; /* For a `ref`, where that differs from `parsed`. */
} Passing;

static const Passing passings[] = {
    {'o', "CnParsedOperand ", "CnValue *"},
    {'O', "CnParsedOperandVec ", "CnValues ", false, "CnParsedOperands "},
    {'t', "CnType *", "CnType *"},
    {'T', "CnTypeVec ", "CnTypes ", false, "CnTypes "},
    {'a', "CnAttr *", "CnAttr *"},
    {'g', "CnRegion *", "CnRegion *", true},
    {'G', "CnOpState *", "unsigned ", true},
    {'b', "CnBlock *", "CnBlock *"},
    {'B', "CnBlockVec ", "CnBlocks ", false, "CnBlocks "},
    {'d', "CnOpState *", "CnElided ", true},
    {'s', "const char *", "const char *", true},
};

static char letter_of(const CnFormatNode *argument) {
  static const char letters[] = {[CN_FORMAT_OPERAND] = 'o',   [CN_FORMAT_TYPE] = 't',
                                 [CN_FORMAT_ATTRIBUTE] = 'a', [CN_FORMAT_REGION] = 'g',
                                 [CN_FORMAT_SUCCESSOR] = 'b', [CN_FORMAT_ATTR_DICT] = 'd',
                                 [CN_FORMAT_PROP_DICT] = 'd', [CN_FORMAT_STRING] = 's'};
  char letter = letters[argument->kind];
  return (char)(argument->arity >= CN_ARITY_VARIADIC ? toupper(letter) : letter);
}

static const Passing *passing_of(const CnFormatNode *argument) {
  const Passing *passing = passings;
  while (passing->letter != letter_of(argument))
    passing++;
  return passing;
}

static void append_signature(const CnFormatNode *node, CnBuffer *signature) {
  CN_FOR_EACH_CHILD (argument, node) {
    if (argument->flags & CN_FORMAT_REF)
      cn_buffer_char(signature, 'r');
    cn_buffer_char(signature, letter_of(argument));
  }
}

/* Each list of operands in a VariadicOfVariadic is followed by the attribute with the sizes. */
static void add_segment_arguments(CnFormatCompiler *c, uint32_t node) {
  for (uint32_t i = node + 1; i < c->nodes.size; i++) {
    CnFormatNode argument = c->nodes.data[i];
    if (argument.kind != CN_FORMAT_OPERAND || argument.arity != CN_ARITY_VARIADIC_OF_VARIADIC)
      continue;
    CnFormatNode sizes = {CN_FORMAT_ATTRIBUTE, argument.flags | CN_FORMAT_IMPLIED, .size = 1,
                          .index = argument.segments_slot};
    cn_vec_insert(&c->nodes, i + 1, &sizes, 1);
  }
}

/* The library's directives */

static CnFormatDirective built_in(CnStr name, CnStr signature) {
  static const struct {
    const char *name, *signatures;
    CnFormatDirective directive;
  } directives[] = {
      {"DynamicIndexList", "Oa Oaa OaT OaaT Oas Oass OaTs Oaas Oaass OaaTs Oasss",
       CN_DIRECTIVE_INDEX_LIST},
      {"OptionalDynamicIndexList", "Oa", CN_DIRECTIVE_OPTIONAL_INDEX_LIST},
      {"DimensionList", "a", CN_DIRECTIVE_DIMENSION_LIST},
      {"SymbolVisibility", "a", CN_DIRECTIVE_VISIBILITY},
      {"AsyncDependencies", "tO", CN_DIRECTIVE_ASYNC_DEPENDENCIES},
      {"SemiFunctionType", "tt tts tT", CN_DIRECTIVE_SEMI_FUNCTION_TYPE},
      {"OperationOpAttributes", "Oa", CN_DIRECTIVE_NAMED_OPERANDS},
      {"CreateOperationOpAttributes", "Oa", CN_DIRECTIVE_NAMED_OPERANDS},
      {"SwitchCases", "aG", CN_DIRECTIVE_SWITCH_CASES},
      {"MNKDimensionList", "aaa", CN_DIRECTIVE_SEPARATE_DIMENSIONS},
  };
  for (size_t i = 0; i < CN_COUNT_OF(directives); i++)
    for (CnStr all = cn_str(directives[i].signatures);
         all.size && cn_str_is(name, directives[i].name);)
      if (cn_str_equal(cn_str_split(&all, ' '), signature))
        return directives[i].directive;
  return CN_DIRECTIVE_NATIVE;
}

/* Gives AsyncDependencies a spelling with the type of its token, if that is buildable. */
static bool spell_token(CnFormatCompiler *c, CnFormatNode *custom) {
  CN_FOR_EACH_ITEM (rule, c->op->type_rules) {
    if (rule->source.kind || cn_format_group_number(c->op, rule->target) != custom[1].index)
      continue;
    CnSpelling token = {CN_SPELL_TYPE, .type = cn_compile_type_rule(c->writer, c->op, rule)};
    custom->spelling = (uint16_t)c->spellings.size;
    cn_vec_push(&c->spellings, token);
    return token.type;
  }
  return false;
}

/* The author's directives */

static void add_argument(const CnFormatNode *argument, size_t position, bool parses,
                         CnBuffer *parameters, CnBuffer *passed) {
  const Passing *passing = passing_of(argument);
  bool is_ref = argument->flags & CN_FORMAT_REF;
  const char *type = passing->printed;
  if (parses)
    type = is_ref && passing->referred ? passing->referred : passing->parsed;
  if (parses && !is_ref && !passing->is_handle) {
    cn_buffer_format(parameters, ", %s*", type);
    cn_buffer_format(passed, ", arguments[%zu]", position);
    return;
  }
  cn_buffer_format(parameters, ", %.*s", CN_STR_ARG(cn_str_trim(cn_str(type))));
  cn_buffer_format(passed, ", *(%s*)arguments[%zu]", type, position);
}

static CnImageNative add_function(CnFormatCompiler *c, const CnFormatNode *node, CnStr stem,
                                  CnStr thunk_stem, bool parses) {
  CnArena *arena = &c->writer->ods->arena;
  const char *prefix = c->writer->dialect->prefix.data;
  const char *verb = parses ? "parse" : "print";
  CN_LOCAL_BUFFER(parameters);
  CN_LOCAL_BUFFER(passed);
  cn_buffer_text(&parameters, parses  ? "CnParser *"
                              : c->op ? "CnPrinter *, CnOp *"
                                      : "CnPrinter *");
  cn_buffer_text(&passed, parses || !c->op ? "p" : "p, op");
  CN_FOR_EACH_CHILD (argument, node)
    add_argument(argument, (size_t)(argument - node - 1), parses, &parameters, &passed);
  CnOdsNative native = {cn_str_format(arena, "%s_%s_%s", prefix, verb, stem.data)};
  native.record = c->record;
  native.declaration = cn_str_format(arena, "%s %s(%s);", parses ? "bool" : "void",
                                     native.name.data, cn_buffer_view(&parameters).data);
  native.thunk_name = cn_str_format(arena, "%s_%s", verb, thunk_stem.data);
  native.thunk = cn_str_format(
      arena,
      parses ? "static bool %s(CnParser *p, void *const *arguments) {\n  return %s(%s);\n}"
             : "static void %s(CnPrinter *p, CnOp *op, void *const *arguments) {\n"
               "  (void)op;\n  %s(%s);\n}",
      native.thunk_name.data, native.name.data, cn_buffer_view(&passed).data);
  return cn_image_add_native(c->writer, native);
}

/* C has no overloads, so the second use of a name with other kinds of arguments gets a `_2`. */
static CnStr overload_stem(CnFormatCompiler *c, CnStr stem, CnStr signature) {
  CnArena *arena = &c->writer->ods->arena;
  const char *family = cn_str_format(arena, "parse_%s_thunk_", stem.data).data;
  unsigned number = 1;
  CN_FOR_EACH_ITEM (native, c->writer->natives) {
    CnStr other = native->thunk_name;
    if (!cn_str_consume(&other, family))
      continue;
    if (cn_str_equal(other, signature))
      break;
    number++;
  }
  return number == 1 ? stem : cn_str_format(arena, "%s_%u", stem.data, number);
}

bool cn_format_bind_custom(CnFormatCompiler *c, uint32_t node, CnStr name) {
  add_segment_arguments(c, node);
  if (!cn_format_close(c, node))
    return false;
  CnFormatNode *custom = &c->nodes.data[node];
  CN_LOCAL_BUFFER(letters);
  append_signature(custom, &letters);
  custom->index = (uint16_t)built_in(name, cn_buffer_view(&letters));
  if (custom->index == CN_DIRECTIVE_ASYNC_DEPENDENCIES && !spell_token(c, custom))
    custom->index = CN_DIRECTIVE_NATIVE;
  if (custom->index != CN_DIRECTIVE_NATIVE)
    return true;
  CnOds *ods = c->writer->ods;
  cn_buffer_text(&letters, c->op ? "" : "_data");
  CnStr signature = cn_buffer_view(&letters);
  CnStr snake = cn_ods_snake_case(ods, name);
  CnStr stem = overload_stem(c, snake, signature);
  CnStr thunk_stem = cn_str_format(&ods->arena, "%s_thunk_%s", snake.data, signature.data);
  custom->parse = add_function(c, custom, stem, thunk_stem, true);
  custom->print = add_function(c, custom, stem, thunk_stem, false);
  return true;
}
