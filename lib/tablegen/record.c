/* Building records: fields, inheritance and the finishing of defs. */
#include "tablegen/evaluate.h"

Record *cn_td_new_record(State *td, const Value *name, Location at) {
  Record *record = cn_td_alloc(td, sizeof *record);
  *record = (Record){.td = td, .name = name, .at = at, .type = td->record_type};
  return record;
}

/* Gives a record that has no fields those of `source`. */
static void adopt_fields(State *td, Record *record, const Record *source) {
  cn_td_array_borrow(&record->fields, &source->fields);
  cn_td_array_borrow(&record->values, &source->values);
  cn_td_array_move(td, &record->values, source->values.size);
}

static void adopt_checks(State *td, Record *record, const Record *source) {
  CN_FOR_EACH_ITEM (check, source->checks)
    cn_td_array_push(td, &record->checks, *check);
}

Record *cn_td_copy_record(State *td, const Record *record) {
  Record *copy = cn_td_new_record(td, record->name, record->at);
  copy->type = record->type;
  copy->is_anonymous = record->is_anonymous;
  cn_td_array_borrow(&copy->superclasses, &record->superclasses);
  cn_td_array_borrow(&copy->origins, &record->origins);
  adopt_fields(td, copy, record);
  adopt_checks(td, copy, record);
  return copy;
}

const Value *cn_td_fit_to_field(State *td, const Field *field, const Value *value, Location at) {
  const Value *fitted = cn_td_coerce(td, value, field->type, at);
  if (!fitted) {
    cn_td_error(td, at, "'%s' has type '%s', but its value %s has type '%s'",
                field->name->text.data, cn_td_type_text(td, field->type),
                cn_td_value_text(td, value), cn_td_type_text(td, value->type));
    return td->unset;
  }
  if (field->type->kind == TYPE_BITS && fitted->kind != VALUE_BITS)
    return cn_td_spread_bits(td, fitted, field->type->size);
  return fitted;
}

int cn_td_declare_field(State *td, Record *record, Field field, const Value *value, Location at) {
  cn_td_spend(td, record->fields.size / 4);
  int place = cn_td_find_field(record, field.name);
  if (place < 0) {
    place = (int)record->fields.size;
    cn_td_array_push(td, &record->fields, field);
    cn_td_array_push(td, &record->values, td->unset);
  }
  record->values.data[place] = cn_td_fit_to_field(td, &record->fields.data[place], value, at);
  return place;
}

int cn_td_require_field(State *td, const Record *record, const Symbol *name, Location at) {
  int place = cn_td_find_field(record, name);
  if (place >= 0 || td->failed)
    return place;
  CnSuggestion suggestion = {.typed = name->text};
  CN_FOR_EACH_ITEM (field, record->fields)
    cn_suggestion_consider(&suggestion, field->name->text);
  cn_td_error(td, at, "'%s' has no field '%s'%s",
              record->name->kind == VALUE_STRING ? record->name->text
                                                 : cn_td_value_text(td, record->name),
              name->text.data, cn_td_suggestion_text(td, &suggestion));
  return -1;
}

/* The bits of `old` with those that `let` names replaced. */
static const Value *replace_bits(State *td, const Value *old, const Let *let) {
  uint32_t count = let->bits->count;
  Field part = {let->name, cn_td_bits_type(td, count)};
  const Value *given = cn_td_fit_to_field(td, &part, let->value, let->at);
  if (old->kind != VALUE_BITS)
    cn_td_error(td, let->at, "'%s' does not have a 'bits' type", let->name->text.data);
  CN_LOCAL_VEC(ValueVec, bits);
  cn_vec_resize(&bits, old->count);
  for (uint32_t i = 0; i < count && !td->failed; i++) {
    int64_t index = let->bits->operands[count - 1 - i]->number;
    if (index < 0 || index >= old->count)
      cn_td_error(td, let->at, "'%s' has no bit %lld", let->name->text.data, (long long)index);
    else if (bits.data[index])
      cn_td_error(td, let->at, "bit %lld is set twice", (long long)index);
    else
      bits.data[index] = given->operands[i];
  }
  for (uint32_t i = 0; i < bits.size; i++)
    bits.data[i] = bits.data[i] ? bits.data[i] : old->operands[i];
  return cn_td_make_bits(td, &bits);
}

void cn_td_apply_let(State *td, Record *record, const Let *let) {
  int place = cn_td_require_field(td, record, let->name, let->at);
  if (place < 0)
    return;
  const Value **slot = &record->values.data[place];
  if (let->bits)
    *slot = replace_bits(td, *slot, let);
  else if (let->value->kind == VALUE_VARIABLE && let->value->symbol == let->name)
    cn_td_error(td, let->at, "'%s' is set to itself", let->name->text.data);
  else
    *slot = cn_td_fit_to_field(td, &record->fields.data[place], let->value, let->at);
}

static const Classes *lineage_of(State *td, Record *class) {
  Classes *lineage = &class->template->lineage;
  if (lineage->size != class->superclasses.size + 1) {
    cn_td_array_borrow(lineage, &class->superclasses);
    cn_td_array_move(td, lineage, lineage->size + 1);
    lineage->data[lineage->size++] = class;
  }
  return lineage;
}

static void add_superclass(State *td, Record *record, Record *class) {
  const Classes *lineage = lineage_of(td, class);
  if (record->superclasses.size == 0)
    cn_td_array_borrow(&record->superclasses, lineage);
  else
    for (uint32_t i = 0; i < lineage->size; i++)
      cn_td_array_push(td, &record->superclasses, lineage->data[i]);
  record->type = cn_td_record_type_with(td, record->type, class);
}

static void derive(State *td, Record *record, Reference parent, const Value *name) {
  Record *class = parent.record;
  if (record->fields.size == 0)
    adopt_fields(td, record, class);
  else
    for (uint32_t i = 0; i < class->fields.size; i++)
      cn_td_declare_field(td, record, class->fields.data[i], class->values.data[i], parent.at);
  adopt_checks(td, record, class);

  CN_LOCAL_VEC(Bindings, bindings);
  cn_td_bind_arguments(parent, name, &bindings);
  Resolver resolver = cn_td_resolver(td, record, bindings.data, bindings.size);
  cn_td_resolve_record(&resolver);
  add_superclass(td, record, class);
}

void cn_td_inherit(State *td, Record *record, Reference parent) {
  if (parent.record == record || cn_td_derives_from(parent.record, record))
    cn_td_error(td, parent.at, "class '%s' cannot derive from itself", record->name->text);
  else if (cn_td_derives_from(record, parent.record))
    cn_td_error(td, parent.at, "'%s' is already a superclass", parent.record->name->text);
  if (!td->failed)
    derive(td, record, parent, record->template ? record->template->name_variable : record->name);
}

const Value *cn_td_def_value(State *td, Record *def) {
  if (!def->value)
    def->value = cn_td_make(td, &(Value){VALUE_DEF, .type = def->type, .record = def}, nullptr);
  return def->value;
}

void cn_td_run_check(State *td, const Check *check) {
  if (td->failed)
    return;
  int64_t holds = 0;
  if (check->condition && !cn_td_read_int(check->condition, &holds))
    cn_td_error(td, check->at, "expected a bit or an int as the condition, found %s",
                cn_td_value_text(td, check->condition));
  if (holds || td->failed)
    return;
  const Value *message = check->message;
  const char *text = message->kind == VALUE_STRING ? message->text : cn_td_value_text(td, message);
  if (check->condition)
    cn_td_error(td, check->at, "assertion failed: %s", text);
  else
    cn_td_note(td, check->at, "%s", text);
}

/* Bits may go on referring to the bits of other fields, as in an instruction's encoding. */
static const Value *unresolved_part(const Record *def, const Value *value) {
  if (value->kind != VALUE_BITS)
    return value->is_concrete ? nullptr : value;
  for (uint32_t i = 0; i < value->count; i++) {
    const Value *bit = value->operands[i];
    const Value *source = bit->kind == VALUE_BIT_OF ? bit->operands[0] : bit;
    if (!bit->is_concrete &&
        (source->kind != VALUE_VARIABLE || cn_td_find_field(def, source->symbol) < 0))
      return source;
  }
  return nullptr;
}

static void check_resolved(State *td, const Record *def) {
  for (uint32_t i = 0; i < def->fields.size; i++) {
    const Field *field = &def->fields.data[i];
    const Value *rest = field->has_keyword ? nullptr : unresolved_part(def, def->values.data[i]);
    if (!rest)
      continue;
    if (rest->kind == OP_ELEMENT && rest->operands[0]->is_concrete &&
        rest->operands[1]->is_concrete)
      cn_td_error(td, rest->at, "the list %s has no element %s",
                  cn_td_value_text(td, rest->operands[0]), cn_td_value_text(td, rest->operands[1]));
    if (rest->kind == OP_CAST && rest->operands[0]->is_concrete)
      cn_td_error(td, def->at, "in field '%s', %s cannot be converted to '%s'",
                  field->name->text.data, cn_td_value_text(td, rest->operands[0]),
                  cn_td_type_text(td, rest->type));
    cn_td_error(td, def->at, "field '%s' cannot be resolved beyond %s", field->name->text.data,
                cn_td_value_text(td, rest));
    return;
  }
}

static void resolve_finally(State *td, Record *def, Binding *renaming) {
  Resolver resolver = cn_td_resolver(td, def, renaming, renaming ? 1 : 0);
  resolver.is_final = true;
  cn_td_resolve_record(&resolver);
}

static void publish(State *td, Record *def, Symbol *name) {
  if (name->global) {
    bool is_first_error = !td->failed;
    cn_td_error(td, def->at, "'%s' is already defined", name->text.data);
    if (is_first_error && name->global->kind == VALUE_DEF)
      cn_td_note(td, name->global->record->at, "the earlier definition is here");
    return;
  }
  name->global = cn_td_def_value(td, def);
  def->index = td->defs.size;
  cn_vec_push(&td->defs, def);
  CN_FOR_EACH_ITEM (check, def->checks)
    cn_td_run_check(td, check);
}

/* An anonymous def in a loop or a multiclass needs a new name each time but the first. */
void cn_td_finish_def(State *td, Record *def) {
  const Value *name = def->name;
  if (def->is_anonymous && name->kind == VALUE_VARIABLE && name->symbol->global) {
    const Value *new_name = cn_td_make_string(td, cn_td_anonymous_name(td)->text, false);
    resolve_finally(td, def, &(Binding){name->symbol, new_name});
  } else {
    resolve_finally(td, def, nullptr);
  }
  if (def->name->kind != VALUE_STRING)
    cn_td_error(td, def->at, "the name %s does not resolve to a string",
                cn_td_value_text(td, def->name));
  check_resolved(td, def);
  if (!td->failed)
    publish(td, def, cn_td_intern(td, cn_td_text(def->name)));
}

const Value *cn_td_instantiate(State *td, Reference class) {
  Symbol *name = cn_td_anonymous_name(td);
  Record *def = cn_td_new_record(td, cn_td_make_string(td, name->text, false), class.at);
  def->is_anonymous = true;
  derive(td, def, class, def->name);
  resolve_finally(td, def, nullptr);
  publish(td, def, name);
  return cn_td_def_value(td, def);
}
