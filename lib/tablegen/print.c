/* Types, values and defs as text. */
#include "tablegen/operators.h"

enum { MAX_QUOTED_SIZE = 200 };

static void print_classes(const Type *type, CnBuffer *out) {
  cn_buffer_text(out, type->size == 1 ? "" : "{");
  for (uint32_t i = 0; i < type->size; i++)
    cn_buffer_format(out, "%s%s", i ? ", " : "", type->classes[i]->name->text);
  cn_buffer_text(out, type->size == 1 ? "" : "}");
}

void cn_td_print_type(const Type *type, CnBuffer *out) {
  static const char *const names[] = {[TYPE_ANY] = "?",
                                      [TYPE_BIT] = "bit",
                                      [TYPE_INT] = "int",
                                      [TYPE_STRING] = "string",
                                      [TYPE_DAG] = "dag"};
  if (type->kind == TYPE_RECORD) {
    print_classes(type, out);
  } else if (type->kind == TYPE_BITS) {
    cn_buffer_format(out, "bits<%u>", type->size);
  } else if (type->kind == TYPE_LIST) {
    cn_buffer_text(out, "list<");
    cn_td_print_type(type->element, out);
    cn_buffer_char(out, '>');
  } else {
    cn_buffer_text(out, names[type->kind]);
  }
}

static void print_operands(const Value *value, const char *open, const char *close, CnBuffer *out) {
  cn_buffer_text(out, open);
  for (uint32_t i = 0; i < value->count && value->operands[i]->kind != VALUE_TYPE; i++) {
    if (i > 0)
      cn_buffer_text(out, value->kind == OP_COND && i % 2 ? ": " : ", ");
    cn_td_print(value->operands[value->kind == VALUE_BITS ? value->count - 1 - i : i], out);
  }
  cn_buffer_text(out, close);
}

static void print_dag_operand(const Value *dag, uint32_t index, CnBuffer *out) {
  cn_td_print(dag->operands[index], out);
  if (dag->names[index]) {
    cn_buffer_text(out, ":$");
    cn_buffer_str(out, cn_td_text(dag->names[index]));
  }
}

static void print_dag(const Value *dag, CnBuffer *out) {
  cn_buffer_char(out, '(');
  print_dag_operand(dag, dag->count - 1, out);
  for (uint32_t i = 0; i + 1 < dag->count; i++) {
    cn_buffer_text(out, i ? ", " : " ");
    print_dag_operand(dag, i, out);
  }
  cn_buffer_char(out, ')');
}

static void print_operator(const Value *value, CnBuffer *out) {
  const Operator *operator = &cn_td_operators[value->kind];
  const Value *last = value->operands[value->count - 1];
  if (operator->flags & OPERATOR_IS_INTERNAL) {
    cn_td_print(value->operands[0], out);
    cn_buffer_text(out, value->kind == OP_SPAN ? "..." : "[");
    cn_td_print(last, out);
    cn_buffer_text(out, value->kind == OP_SPAN ? "" : "]");
    return;
  }
  cn_buffer_format(out, "!%s", operator->name);
  if (operator->flags & OPERATOR_TAKES_TYPE && !(operator->flags & OPERATOR_TYPE_IS_OPTIONAL)) {
    cn_buffer_char(out, '<');
    cn_td_print_type(last->kind == VALUE_TYPE ? last->type : value->type, out);
    cn_buffer_char(out, '>');
  }
  print_operands(value, "(", ")", out);
}

static void print_expression(const Value *value, CnBuffer *out) {
  switch (value->kind) {
  case VALUE_VARIABLE:
    cn_buffer_str(out, value->symbol->text);
    break;
  case VALUE_BIT_OF:
    cn_td_print(value->operands[0], out);
    cn_buffer_format(out, "{%lld}", (long long)value->number);
    break;
  case VALUE_FIELD_OF:
    print_operands(value, "", ".", out);
    cn_buffer_str(out, value->symbol->text);
    break;
  case VALUE_INSTANCE:
    cn_td_print_type(value->type, out);
    print_operands(value, "<", ">", out);
    break;
  case VALUE_NAMED_ARGUMENT:
    cn_buffer_format(out, "%lld: ", (long long)value->number);
    cn_td_print(value->operands[0], out);
    break;
  default:
    print_operator(value, out);
  }
}

void cn_td_print(const CnTdValue *value, CnBuffer *out) {
  switch (cn_td_kind(value)) {
  case CN_TD_UNSET:
    cn_buffer_char(out, '?');
    break;
  case CN_TD_BIT:
  case CN_TD_INT:
    cn_buffer_i64(out, value->number);
    break;
  case CN_TD_BITS:
    print_operands(value, "{ ", " }", out);
    break;
  case CN_TD_STRING:
    cn_buffer_text(out, value->is_code ? "[{" : "\"");
    cn_buffer_str(out, cn_td_text(value));
    cn_buffer_text(out, value->is_code ? "}]" : "\"");
    break;
  case CN_TD_LIST:
    print_operands(value, "[", "]", out);
    break;
  case CN_TD_DAG:
    print_dag(value, out);
    break;
  case CN_TD_DEF:
    cn_buffer_str(out, cn_td_name(value->record));
    break;
  case CN_TD_UNRESOLVED:
    print_expression(value, out);
  }
}

static void print_fields(const Record *record, bool with_keyword, CnBuffer *out) {
  for (uint32_t i = 0; i < record->fields.size && out->size <= CN_MAX_TD_VALUE_SIZE; i++) {
    const Field *field = &record->fields.data[i];
    const Value *value = record->values.data[i];
    if (field->has_keyword != with_keyword)
      continue;
    cn_buffer_text(out, with_keyword ? "  field " : "  ");
    if (value->is_code)
      cn_buffer_text(out, "code");
    else
      cn_td_print_type(field->type, out);
    cn_buffer_format(out, " %s = ", field->name->text.data);
    cn_td_print(value, out);
    cn_buffer_text(out, ";\n");
  }
}

void cn_td_print_record(const Record *record, CnBuffer *out) {
  cn_buffer_str(out, cn_td_name(record));
  cn_buffer_text(out, record->superclasses.size ? " {\t//" : " {");
  CN_FOR_EACH_ITEM (class, record->superclasses)
    cn_buffer_format(out, " %s", (*class)->name->text);
  cn_buffer_char(out, '\n');
  print_fields(record, true, out);
  print_fields(record, false, out);
  cn_buffer_text(out, "}\n");
}

static const char *keep_for_message(State *td, CnBuffer *text) {
  if (text->size > MAX_QUOTED_SIZE) {
    text->size = MAX_QUOTED_SIZE;
    cn_buffer_text(text, "...");
  }
  return cn_str_copy(&td->arena, cn_buffer_view(text)).data;
}

const char *cn_td_type_text(State *td, const Type *type) {
  CN_LOCAL_BUFFER(text);
  if (!td->failed)
    cn_td_print_type(type, &text);
  return keep_for_message(td, &text);
}

const char *cn_td_value_text(State *td, const Value *value) {
  CN_LOCAL_BUFFER(text);
  if (cn_td_spend(td, value->weight))
    cn_td_print(value, &text);
  return keep_for_message(td, &text);
}
