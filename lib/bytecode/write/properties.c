/* From the slots of an op to its properties. Equal ones share an entry. */
#include "bytecode/write/writer.h"

#include <cairn/data.h>
#include <cairn/diagnostic.h>
#include <cairn/op.h>

static bool push_native(CnWriter *w, CnAttr *value, const CnImageEncoding *encoding);

static bool push_integers(CnWriter *w, const CnAttr *value, unsigned width) {
  if (!cn_is_int_array(value, width))
    return false;
  cn_push_number(w, cn_dense_array_size(value));
  for (size_t i = 0; i < cn_dense_array_size(value); i++)
    cn_push_number(w, (uint64_t)cn_int_low_i64(cn_dense_array_scalar(value, i, nullptr).integer));
  return true;
}

static bool push_list(CnWriter *w, const CnAttr *value, const CnImageEncoding *encoding) {
  if (!cn_is_attr(value, CN_ATTR_ARRAY))
    return false;
  CnAttrs elements = cn_array_attr_elements(value);
  if (encoding->kind == CN_ENCODE_LIST)
    cn_push_number(w, elements.size);
  else
    cn_buffer_char(&w->stack, (char)elements.size);
  CN_FOR_EACH_ITEM (element, elements)
    if (!push_native(w, *element, encoding + 1))
      return false;
  return encoding->kind == CN_ENCODE_LIST || elements.size <= 1;
}

static bool push_integer(CnWriter *w, const CnAttr *value, const CnImageEncoding *encoding) {
  if (cn_is_attr(value, CN_ATTR_DIALECT) && cn_attr_parameters(value).size == 1)
    value = cn_attr_parameters(value).data[0];
  if (!cn_is_attr(value, CN_ATTR_INTEGER))
    return false;
  CnInt integer = cn_integer_attr_value(value);
  cn_push_number(w,
                 encoding->is_signed ? (uint64_t)cn_int_low_i64(integer) : cn_int_low_u64(integer));
  return true;
}

/* Returns false if `value`, which may be nullptr, is not of the property's kind. */
static bool push_native(CnWriter *w, CnAttr *value, const CnImageEncoding *encoding) {
  switch (encoding->kind) {
  case CN_ENCODE_UNIT:
  case CN_ENCODE_BOOL:
    cn_buffer_char(&w->stack, (char)(cn_is_bool_attr(value) ? cn_int_attr_value(value) : !!value));
    return !value || cn_is_bool_attr(value) || cn_is_attr(value, CN_ATTR_UNIT);
  case CN_ENCODE_INTEGER:
  case CN_ENCODE_ENUM_ATTR:
    return push_integer(w, value, encoding);
  case CN_ENCODE_STRING:
    if (cn_is_attr(value, CN_ATTR_STRING))
      cn_push_string(w, cn_string_attr_value(value));
    return cn_is_attr(value, CN_ATTR_STRING);
  case CN_ENCODE_INTEGERS:
    return push_integers(w, value, encoding->width);
  case CN_ENCODE_LIST:
  case CN_ENCODE_OPTIONAL:
    return push_list(w, value, encoding);
  default:
    if (value)
      cn_push_attr(w, value);
    return value;
  }
}

/* Always in full: the sparse form would save a few bytes in an entry that many ops share. */
static void push_segments(CnWriter *w, CnI32s sizes) {
  cn_put_flagged(&w->stack, sizes.size, false);
  CN_FOR_EACH_ITEM (size, sizes)
    cn_push_number(w, (uint32_t)*size);
}

static void push_field(CnWriter *w, const CnOp *op, const CnField *field) {
  CnAttr *value = cn_op_slot(op, field->slot);
  if (field->form == CN_FIELD_OPTIONAL_ATTR)
    cn_put_flagged(&w->stack, value ? cn_number_attr(w, value) : 0, value);
  else if (field->form == CN_FIELD_SEGMENTS)
    push_segments(w, cn_i32_array_values(value));
  else if (field->form == CN_FIELD_ATTR)
    cn_push_attr(w, value);
  else if (!push_native(w, value, field->encoding) && !w->failed)
    w->failed =
        !cn_op_error(op, "has no value of the declared type for its property '%s'",
                     cn_string_attr_value(cn_op_def_slot_name(cn_op_def(op), field->slot)).data);
}

int64_t cn_number_properties(CnWriter *w, const CnOp *op, CnFields fields) {
  size_t start = w->stack.size;
  CN_FOR_EACH_ITEM (field, fields)
    push_field(w, op, field);
  if (!cn_op_is_registered(op) && cn_op_slot(op, 0))
    cn_push_attr(w, cn_op_slot(op, 0));
  if (w->stack.size == start)
    return -1;
  if (w->version < CN_SINCE_PROPERTIES && !w->failed)
    w->failed = !cn_op_error(op, "has properties, which need version %d of the bytecode",
                             CN_SINCE_PROPERTIES);
  return cn_number_in(&w->properties, cn_pop_bytes(w, start));
}
