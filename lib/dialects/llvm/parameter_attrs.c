/* Attributes such as `llvm.noalias` on the arguments and results of functions. */
#include "dialects/llvm/llvm.h"

typedef enum Subject { ANYTHING, POINTER, INTEGER } Subject;

typedef struct Rule {
  const char *name;
  CnAttrKind kind;
  Subject subject;
  bool on_results;
} Rule;

static const Rule rules[] = {
    {"align", CN_ATTR_INTEGER, POINTER, true},
    {"alignstack", CN_ATTR_INTEGER, ANYTHING, false},
    {"allocalign", CN_ATTR_UNIT, INTEGER, false},
    {"allocptr", CN_ATTR_UNIT, POINTER, false},
    {"byref", CN_ATTR_TYPE, POINTER, false},
    {"byval", CN_ATTR_TYPE, POINTER, false},
    {"dereferenceable", CN_ATTR_INTEGER, POINTER, true},
    {"dereferenceable_or_null", CN_ATTR_INTEGER, POINTER, true},
    {"elementtype", CN_ATTR_TYPE, POINTER, true},
    {"inalloca", CN_ATTR_TYPE, POINTER, false},
    {"inreg", CN_ATTR_UNIT, ANYTHING, true},
    {"nest", CN_ATTR_UNIT, POINTER, false},
    {"noalias", CN_ATTR_UNIT, POINTER, true},
    {"nocapture", CN_ATTR_UNIT, POINTER, false},
    {"nofree", CN_ATTR_UNIT, POINTER, false},
    {"nonnull", CN_ATTR_UNIT, POINTER, true},
    {"noundef", CN_ATTR_UNIT, ANYTHING, true},
    {"preallocated", CN_ATTR_TYPE, POINTER, false},
    {"readnone", CN_ATTR_UNIT, POINTER, false},
    {"readonly", CN_ATTR_UNIT, POINTER, false},
    {"returned", CN_ATTR_UNIT, ANYTHING, false},
    {"signext", CN_ATTR_UNIT, INTEGER, true},
    {"sret", CN_ATTR_TYPE, POINTER, false},
    {"writeonly", CN_ATTR_UNIT, POINTER, false},
    {"zeroext", CN_ATTR_UNIT, INTEGER, true},
};

static const Rule *find_rule(CnStr name) {
  for (size_t i = 0; i < CN_COUNT_OF(rules); i++)
    if (cn_str_is(name, rules[i].name))
      return &rules[i];
  return nullptr;
}

bool cn_llvm_parameter_attr_kind(CnStr name, CnAttrKind *kind) {
  const Rule *rule = find_rule(name);
  if (rule)
    *kind = rule->kind;
  return rule;
}

/* A type that is not LLVM's yet may still become the right one. */
static bool check_rule(CnOp *function, const Rule *rule, CnType *type, const CnAttr *value,
                       bool is_result) {
  static const char *const values[] = {
      [CN_ATTR_UNIT] = "no value", [CN_ATTR_INTEGER] = "an integer", [CN_ATTR_TYPE] = "a type"};
  if (is_result && !rule->on_results)
    return cn_op_error(function, "cannot have 'llvm.%s' on a result", rule->name);
  if (!cn_is_attr(value, rule->kind))
    return cn_op_error(function, "needs 'llvm.%s' to have %s", rule->name, values[rule->kind]);
  bool fits = rule->subject == POINTER ? cn_llvm_is_ptr_type(type) : cn_is_integer(type);
  return fits || rule->subject == ANYTHING || !cn_llvm_is_compatible(type) ||
         cn_op_error(function, "can have 'llvm.%s' only on %s, not on '%s'", rule->name,
                     rule->subject == POINTER ? "a pointer" : "an integer", cn_type_text(type));
}

static bool verify(CnOp *function, CnType *type, CnNamedAttr attr, bool is_result) {
  CnStr name = cn_string_attr_value(attr.name);
  cn_str_split(&name, '.');
  const Rule *rule = find_rule(name);
  return !rule || check_rule(function, rule, type, attr.value, is_result);
}

const CnParameterAttrMethods cn_llvm_parameter_attr_methods = {verify};
