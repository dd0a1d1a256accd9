/* Expressions that name the file's own ops, types, attributes, enums and interfaces. */
#include "ods/cpp_text.h"
#include "ods/expr/scanner.h"
#include "ods/expr/terms.h"

#include <ctype.h>

static CnStr isa_name(CnOds *ods, CnStr class_name) {
  return cn_str_format(&ods->arena, "isa<%.*s>", CN_STR_ARG(cn_ods_unqualified(class_name)));
}

/* A dialect's class may share its name with a builtin one. */
static bool is_builtin(CnOds *ods, CnStr class_name) {
  cn_str_consume(&class_name, "::");
  cn_str_consume(&class_name, "mlir::");
  cn_str_consume(&class_name, "OpTrait::");
  return !memchr(class_name.data, ':', class_name.size) &&
         cn_is_known_name(isa_name(ods, class_name));
}

static const CnTdRecord *find_class(const CnExprScope *scope, CnStr class_name) {
  CnOds *ods = scope->writer->ods;
  return is_builtin(ods, class_name) ? nullptr
                                     : cn_ods_find_class(ods, class_name, scope->writer->dialect);
}

/* An enum that is stored as an integer has the constraint of its underlying attribute. */
static CnTerm is_enum_attr(const CnExprScope *scope, const CnTdRecord *record, CnTerm subject) {
  CnExprScope inner = {scope->writer, scope->record, &(CnBinding){cn_str("$_self"), subject}, 1};
  return cn_compile_pred(&inner, cn_td_def(cn_td_def(record, "baseAttrClass"), "predicate"));
}

/* The dialect in whose namespace the class is, or nullptr. */
static const CnOdsDialect *dialect_of_class(const CnOds *ods, CnStr class_name) {
  size_t last = cn_ods_unqualified(class_name).size + strlen("::");
  return class_name.size > last
             ? cn_ods_dialect_in(ods, cn_str_slice(class_name, 0, class_name.size - last))
             : nullptr;
}

/* A file may name a type without including its record, which the dialect in use may yet have. */
static CnTerm is_unseen_type(const CnExprScope *scope, CnStr class_name, CnTerm subject) {
  CnImageWriter *writer = scope->writer;
  const CnOdsDialect *dialect = dialect_of_class(writer->ods, class_name);
  if (!dialect || !scope->is_partial)
    return CN_NO_TERM;
  *scope->is_partial = true;
  return CN_CALL(writer, "%is_unseen", subject, cn_term_string(writer, dialect->name),
                 cn_term_string(writer, cn_ods_unqualified(class_name)));
}

CnTerm cn_term_isa(const CnExprScope *scope, CnStr class_name, CnTerm subject) {
  CnImageWriter *writer = scope->writer;
  CnOds *ods = writer->ods;
  if (is_builtin(ods, class_name))
    return cn_term_call(writer, isa_name(ods, class_name), CN_TERMS(subject));
  const CnTdRecord *record = find_class(scope, class_name);
  const CnOdsData *data = cn_ods_data(ods, record);
  if (data)
    return CN_CALL(writer, "%is", subject, cn_term_string(writer, data->dialect->name),
                   cn_term_string(writer, data->cpp_name));
  const CnOdsOp *op = cn_ods_op(ods, record);
  if (op)
    return CN_CALL(writer, "%is", subject, cn_term_string(writer, op->name));
  const CnOdsInterface *interface = cn_ods_interface(ods, record);
  if (interface)
    return CN_CALL(writer, "%implements", subject, cn_term_string(writer, interface->cpp_name));
  return cn_ods_enum(ods, record) ? is_enum_attr(scope, record, subject)
                                  : is_unseen_type(scope, class_name, subject);
}

CnTerm cn_term_cast(const CnExprScope *scope, CnStr class_name, CnTerm subject) {
  subject.record = find_class(scope, class_name);
  subject.class_name = subject.record ? cn_str("") : cn_ods_unqualified(class_name);
  return subject;
}

CnTerm cn_term_enum_case(const CnExprScope *scope, CnStr enum_name, CnStr symbol) {
  const CnOdsEnum *enumeration = cn_ods_enum(scope->writer->ods, find_class(scope, enum_name));
  for (uint32_t i = 0; enumeration && i < enumeration->cases.size; i++)
    if (cn_str_equal(enumeration->cases.data[i].symbol, symbol))
      return cn_term_int(scope->writer, (int64_t)enumeration->cases.data[i].value);
  return CN_NO_TERM;
}

/* Parameters */

static CnTerm store_element(CnImageWriter *writer, const CnOdsParameter *parameter, CnTerm value) {
  CnTerm context = cn_term_context(writer);
  CnTerm width = cn_term_int(writer, 64);
  switch (parameter->kind) {
  case CN_PARAMETER_TYPE:
    return CN_CALL(writer, "TypeAttr::get", value);
  case CN_PARAMETER_BOOL:
    return CN_CALL(writer, ".getBoolAttr", context, value);
  case CN_PARAMETER_INT:
  case CN_PARAMETER_ENUM:
    if (parameter->kind == CN_PARAMETER_ENUM || !parameter->is_unsigned)
      return CN_CALL(writer, ".getI64IntegerAttr", context, value);
    return CN_CALL(writer, "IntegerAttr::get",
                   CN_CALL(writer, ".getIntegerType", context, width,
                           cn_term_constant(writer, CN_SORT_BOOL, false)),
                   value);
  case CN_PARAMETER_FLOAT:
    return value.sort == CN_SORT_APFLOAT ? cn_term_convert(writer, value, CN_SORT_ATTR)
                                         : CN_CALL(writer, ".getF64FloatAttr", context, value);
  case CN_PARAMETER_STRING:
    return CN_CALL(writer, ".getStringAttr", context, value);
  case CN_PARAMETER_OPAQUE:
    return CN_NO_TERM;
  default:
    return cn_term_convert(writer, value, CN_SORT_ATTR);
  }
}

CnTerm cn_term_store_parameter(CnImageWriter *writer, const CnOdsParameter *parameter,
                               CnTerm value) {
  if (!parameter->is_list)
    return value.sort == CN_SORT_NULL ? cn_term_convert(writer, value, CN_SORT_ATTR)
                                      : store_element(writer, parameter, value);
  if (parameter->is_optional && value.sort == (CN_SORT_NULL | CN_SORT_LIST))
    return cn_term_constant(writer, CN_SORT_ATTR, 0); /* An empty list counts as left out. */
  if (parameter->kind == CN_PARAMETER_INT)
    return CN_CALL(writer, ".getDenseI64ArrayAttr", cn_term_context(writer), value);
  if (value.sort != (CN_SORT_NULL | CN_SORT_LIST) && (value.sort & CN_SORT_LIST)) {
    CnTerm element = cn_term_node(writer, CN_EXPR_LOCAL, value.sort & ~(unsigned)CN_SORT_LIST,
                                  CN_EXPR_MAX_LOCALS - 1, (CnTerms){});
    value = cn_term_node(writer, CN_EXPR_MAP, CN_SORT_ATTR | CN_SORT_LIST, CN_EXPR_MAX_LOCALS - 1,
                         CN_TERMS(value, store_element(writer, parameter, element)));
  }
  return CN_CALL(writer, ".getArrayAttr", cn_term_context(writer), value);
}

static CnTerm load_element(CnImageWriter *writer, const CnOdsParameter *parameter, CnTerm attr) {
  static const char *const readers[] = {[CN_PARAMETER_TYPE] = "TypeAttr.getValue",
                                        [CN_PARAMETER_BOOL] = "BoolAttr.getValue",
                                        [CN_PARAMETER_INT] = "%number",
                                        [CN_PARAMETER_ENUM] = "%number",
                                        [CN_PARAMETER_APINT] = "IntegerAttr.getValue",
                                        [CN_PARAMETER_FLOAT] = "FloatAttr.getValue",
                                        [CN_PARAMETER_STRING] = "StringAttr.getValue",
                                        [CN_PARAMETER_OPAQUE] = ""};
  CnTerm value =
      parameter->kind == CN_PARAMETER_ATTR ? attr : CN_CALL(writer, readers[parameter->kind], attr);
  value.record = parameter->data ? parameter->data->record : nullptr;
  value.class_name = parameter->data ? cn_str("") : parameter->cpp_type;
  return value;
}

static CnTerm load_parameter(CnImageWriter *writer, const CnOdsParameter *parameter, CnTerm attr) {
  if (!parameter->is_list)
    return load_element(writer, parameter, attr);
  if (parameter->kind == CN_PARAMETER_INT)
    return CN_CALL(writer, "DenseI64ArrayAttr.asArrayRef", attr);
  CnTerm element = load_element(
      writer, parameter,
      cn_term_node(writer, CN_EXPR_LOCAL, CN_SORT_ATTR, CN_EXPR_MAX_LOCALS - 1, (CnTerms){}));
  return cn_term_node(writer, CN_EXPR_MAP, element.sort | CN_SORT_LIST, CN_EXPR_MAX_LOCALS - 1,
                      CN_TERMS(CN_CALL(writer, "ArrayAttr.getValue", attr), element));
}

static CnTerm get_data(CnImageWriter *writer, const CnOdsData *data, CnTerms arguments) {
  if (arguments.size > data->parameters.size)
    return CN_NO_TERM;
  CN_LOCAL_VEC(CnTermVec, stored);
  for (uint32_t i = 0; i < data->parameters.size; i++) {
    const CnOdsParameter *parameter = &data->parameters.data[i];
    if (i < arguments.size)
      cn_vec_push(&stored, cn_term_store_parameter(writer, parameter, arguments.data[i]));
    else if (parameter->default_value.size)
      cn_vec_push(&stored, (CnTerm){cn_compile_parameter_default(writer, parameter), CN_SORT_ATTR});
    else
      cn_vec_push(&stored,
                  parameter->is_optional ? cn_term_constant(writer, CN_SORT_ATTR, 0) : CN_NO_TERM);
  }
  CnTerm made =
      CN_CALL(writer, data->is_type ? "%type" : "%attr",
              cn_term_string(writer, data->dialect->name), cn_term_string(writer, data->cpp_name),
              cn_term_list(writer, (CnTerms){stored.data, stored.size}));
  made.record = data->record;
  return made;
}

/* The type that goes with `custom<AsyncDependencies>` is `!DIALECT.async.token`, for the dialect of
 * its namespace. */
static CnTerm async_token_type(CnImageWriter *writer, CnStr class_name) {
  const CnOdsDialect *dialect = dialect_of_class(writer->ods, class_name);
  if (!dialect)
    return CN_NO_TERM;
  return CN_CALL(writer, "OpaqueType::get",
                 CN_CALL(writer, ".getStringAttr", cn_term_context(writer),
                         cn_term_string(writer, dialect->name)),
                 cn_term_string(writer, cn_str("async.token")));
}

CnTerm cn_term_get(const CnExprScope *scope, CnStr class_name, CnTerms arguments) {
  CnImageWriter *writer = scope->writer;
  const CnTdRecord *record = find_class(scope, class_name);
  if (!record) {
    CnStr name =
        cn_str_format(&writer->ods->arena, "%.*s::get", CN_STR_ARG(cn_ods_unqualified(class_name)));
    if (cn_str_is(name, "AsyncTokenType::get"))
      return async_token_type(writer, class_name);
    return cn_term_cast(scope, class_name, cn_term_call(writer, name, arguments));
  }
  if (arguments.size &&
      (arguments.data[0].sort == CN_SORT_CONTEXT || arguments.data[0].sort == CN_SORT_BUILDER))
    arguments = (CnTerms){arguments.data + 1, arguments.size - 1};
  const CnOdsData *data = cn_ods_data(writer->ods, record);
  const CnOdsEnum *enumeration = data ? nullptr : cn_ods_enum(writer->ods, record);
  if (!enumeration || arguments.size != 1)
    return data ? get_data(writer, data, arguments) : CN_NO_TERM;
  CnTerm type = CN_CALL(writer, ".getIntegerType", cn_term_context(writer),
                        cn_term_int(writer, enumeration->width));
  return CN_CALL(writer, "IntegerAttr::get", type, arguments.data[0]);
}

/* Accessors */

/* Whether `getter` is "get" and `name` in camel case. */
static bool is_getter_of(CnStr getter, CnStr name) {
  if (!name.size || !cn_str_consume(&getter, "get"))
    return false;
  size_t matched = 0;
  for (size_t i = 0; i < name.size; i++) {
    if (name.data[i] == '_')
      continue;
    if (matched == getter.size || tolower(getter.data[matched]) != tolower(name.data[i]))
      return false;
    matched++;
  }
  return matched == getter.size;
}

bool cn_ods_is_at_fixed_position(const CnOdsOp *op, CnOdsPart part) {
  for (unsigned i = 0; i <= part.index; i++)
    if (cn_ods_group(op, (CnOdsPart){part.kind, i})->arity != CN_ARITY_ONE)
      return false;
  return true;
}

CnTerm cn_term_value_group(CnImageWriter *writer, CnTerm op, CnOdsPart part, CnImageArity arity) {
  if (cn_ods_is_at_fixed_position(cn_ods_op(writer->ods, op.record), part))
    return CN_CALL(writer, part.kind == CN_ODS_OPERAND ? ".getOperand" : ".getResult", op,
                   cn_term_int(writer, part.index));
  CnTerm values = CN_CALL(writer, part.kind == CN_ODS_OPERAND ? "%operands" : "%results", op,
                          cn_term_int(writer, part.index));
  return arity == CN_ARITY_ONE || arity == CN_ARITY_OPTIONAL ? CN_CALL(writer, "%optional", values)
                                                             : values;
}

CnTerm cn_term_part(const CnExprScope *scope, CnTerm op, CnStr name) {
  CnImageWriter *writer = scope->writer;
  const CnOdsData *data = cn_ods_data(writer->ods, op.record);
  for (uint32_t i = 0; data && i < data->parameters.size; i++)
    if (cn_str_equal(name, data->parameters.data[i].name))
      return load_parameter(writer, &data->parameters.data[i],
                            CN_CALL(writer, "%parameter", op, cn_term_int(writer, i)));
  const CnOdsOp *model = cn_ods_op(writer->ods, op.record);
  CnOdsPart part = model ? cn_ods_find_part(model, name) : (CnOdsPart){};
  if (part.kind == CN_ODS_OPERAND || part.kind == CN_ODS_RESULT)
    return cn_term_value_group(writer, op, part, cn_ods_group(model, part)->arity);
  if (part.kind == CN_ODS_REGION && cn_ods_group(model, part)->arity == CN_ARITY_ONE)
    return CN_CALL(writer, ".getRegion", op, cn_term_int(writer, part.index));
  if (part.kind != CN_ODS_SLOT)
    return CN_NO_TERM;
  return cn_term_in_slot(CN_CALL(writer, "%slot", op, cn_term_int(writer, part.index)),
                         &model->slots.data[part.index]);
}

CnTerm cn_term_in_slot(CnTerm attr, const CnOdsSlot *slot) {
  attr.record = slot->data ? slot->data->record : nullptr;
  attr.class_name = slot->enumeration && !slot->data ? cn_str("Enum") : slot->storage;
  return attr;
}

/* What the C++ accessor of a slot returns. An optional one stays an attribute, to be tested. */
static CnTerm slot_value(const CnExprScope *scope, CnTerm attr, const CnOdsSlot *slot) {
  if (!slot->base || ((slot->flags & CN_SLOT_OPTIONAL) && !slot->default_value.size))
    return attr;
  if (slot->default_value.size) {
    CnTerm fallback = {cn_compile_slot_default(scope->writer, slot), CN_SORT_ATTR};
    attr = cn_term_in_slot(cn_term_choose(scope->writer, attr, attr, fallback), slot);
  }
  CnExprScope inner = {scope->writer, scope->record, &(CnBinding){cn_str("$_self"), attr}, 1};
  return cn_compile_expr(&inner, cn_td_string(slot->base, "convertFromStorage"), CN_SORT_ANY);
}

static CnTerm op_accessor(const CnExprScope *scope, const CnOdsOp *model, CnStr getter, CnTerm op) {
  const CnOdsGroups *lists[] = {&model->operands, &model->results, &model->regions};
  for (size_t i = 0; i < CN_COUNT_OF(lists); i++)
    CN_FOR_EACH_ITEM (group, *lists[i])
      if (is_getter_of(getter, group->name))
        return cn_term_part(scope, op, group->name);
  CN_FOR_EACH_ITEM (slot, model->slots) {
    if (is_getter_of(getter, slot->name))
      return slot_value(scope, cn_term_part(scope, op, slot->name), slot);
    if (cn_str_ends_with(getter, "Attr") &&
        is_getter_of(cn_str_slice(getter, 0, getter.size - 4), slot->name))
      return cn_term_part(scope, op, slot->name);
  }
  return CN_NO_TERM;
}

static CnTerm accessor(const CnExprScope *scope, CnStr getter, CnTerm receiver) {
  CnImageWriter *writer = scope->writer;
  const CnOdsOp *op = cn_ods_op(writer->ods, receiver.record);
  if (op)
    return op_accessor(scope, op, getter, receiver);
  const CnOdsData *data = cn_ods_data(writer->ods, receiver.record);
  for (uint32_t i = 0; data && i < data->parameters.size; i++)
    if (is_getter_of(getter, data->parameters.data[i].name))
      return cn_term_part(scope, receiver, data->parameters.data[i].name);
  bool is_enum = !data && (cn_ods_enum(writer->ods, receiver.record) ||
                           cn_str_is(receiver.class_name, "Enum"));
  return is_enum && cn_str_is(getter, "getValue") ? CN_CALL(writer, "%number", receiver)
                                                  : CN_NO_TERM;
}

/* The statements of `name() { ... }` in the C++ of a class, or an empty string. */
static CnStr method_body(CnStr code, CnStr name) {
  for (size_t at; (at = cn_str_find(code, name)) != SIZE_MAX;) {
    bool starts_word =
        !at || !(cn_is_letter_or_digit(code.data[at - 1]) || code.data[at - 1] == '_');
    CnStr rest = code = cn_str_slice(code, at + name.size, SIZE_MAX);
    if (!starts_word || !cn_cpp_accept(&rest, "(") || !cn_cpp_accept(&rest, ")"))
      continue;
    cn_cpp_accept(&rest, "const");
    CnStr body;
    if (cn_cpp_group(&rest, '{', &body))
      return body;
  }
  return cn_str("");
}

/* A method with no parameters that the receiver's record defines inline. */
static CnTerm inline_method(const CnExprScope *scope, CnStr name, CnTerm receiver) {
  enum { MAX_INLINED = 4 };
  CnStr body = method_body(cn_td_string(receiver.record, "extraClassDeclaration"), name);
  if (!body.size || scope->inlined == MAX_INLINED || cn_td_is_a(receiver.record, "Interface"))
    return CN_NO_TERM;
  CnExprScope inner = {scope->writer, scope->record, .op = receiver, .inlined = scope->inlined + 1};
  return cn_compile_body(&inner, body);
}

CnTerm cn_term_method(const CnExprScope *scope, CnStr name, CnTerms arguments) {
  CnTerm receiver = arguments.data[0];
  CnTerm found = arguments.size == 1 ? accessor(scope, name, receiver) : CN_NO_TERM;
  if (!found.node && arguments.size == 1)
    found = inline_method(scope, name, receiver);
  if (found.node)
    return found;
  /* A dialect's class may have its own method of a builtin's name, in C++ that Cairn cannot see. */
  bool is_foreign =
      receiver.sort == CN_SORT_TYPE && receiver.record && !cn_str_is(name, "getContext");
  return is_foreign ? CN_NO_TERM : cn_term_builtin_method(scope->writer, name, arguments);
}
