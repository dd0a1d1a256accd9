/* The attributes that MLIR writes to bytecode in an encoding of this dialect's own. */
#include "dialects/llvm/llvm.h"

/* In the order of their codes. A letter says how each parameter is written:
 *
 *   a  an attribute         b  a boolean    n  a number             e  the number of an enum
 *   o  an optional one      s  a string     i  an optional number
 *   l  a list of them                       N  a list of numbers
 *   -  not at all
 */
static const struct {
  const CnDataClass *data_class;
  const char *fields;
} encodings[] = {
    {CN_LLVM_DI_BASIC_TYPE_ATTR, "esne"},
    {CN_LLVM_DI_COMPILE_UNIT_ATTR, "aeaobee-"},
    {CN_LLVM_DI_COMPOSITE_TYPE_ATTR, "obeoonooennooool"},
    {CN_LLVM_DI_DERIVED_TYPE_ATTR, "eoonnnio"},
    {CN_LLVM_DI_EXPRESSION_ELEM_ATTR, "eN"},
    {CN_LLVM_DI_EXPRESSION_ATTR, "l"},
    {CN_LLVM_DI_FILE_ATTR, "ss"},
    {CN_LLVM_DI_GLOBAL_VARIABLE_ATTR, "oooanabbn"},
    {CN_LLVM_DI_GLOBAL_VARIABLE_EXPRESSION_ATTR, "ao"},
    {CN_LLVM_DI_IMPORTED_ENTITY_ATTR, "eaaonol"},
    {CN_LLVM_DI_LABEL_ATTR, "aoon"},
    {CN_LLVM_DI_LEXICAL_BLOCK_ATTR, "aonn"},
    {CN_LLVM_DI_LEXICAL_BLOCK_FILE_ATTR, "aon"},
    {CN_LLVM_DI_LOCAL_VARIABLE_ATTR, "aoonnnoe"},
    {CN_LLVM_DI_NAMESPACE_ATTR, "oob"},
    {CN_LLVM_DI_SUBPROGRAM_ATTR, "oboooooonneoll"},
    {CN_LLVM_DI_SUBRANGE_ATTR, "oooo"},
    {CN_LLVM_DI_SUBROUTINE_TYPE_ATTR, "el"},
    {CN_LLVM_LOOP_ANNOTATION_ATTR, "ooooooooooooool"},
};

/* Reading */

/* list ::= is-present (count item*)? */
static uint64_t read_count(CnBytecodeReader *reader) {
  return cn_bytecode_read_bool(reader) ? cn_bytecode_read_number(reader) : 0;
}

static CnAttr *read_attrs(CnBytecodeReader *reader, CnContext *context) {
  CN_LOCAL_VEC(CnAttrVec, attrs);
  for (uint64_t count = read_count(reader); count && !cn_bytecode_failed(reader); count--) {
    CnAttr *attr = cn_bytecode_read_optional_attr(reader);
    if (attr)
      cn_vec_push(&attrs, attr);
    else
      cn_bytecode_error(reader, "a list of attributes has a gap");
  }
  return attrs.size ? cn_array_attr(context, CN_SPAN(CnAttrs, attrs)) : nullptr;
}

static CnAttr *read_numbers(CnBytecodeReader *reader, CnContext *context) {
  CN_LOCAL_VEC(CnI64Vec, numbers);
  for (uint64_t count = read_count(reader); count && !cn_bytecode_failed(reader); count--)
    cn_vec_push(&numbers, (int64_t)cn_bytecode_read_number(reader));
  return numbers.size ? cn_i64_array_attr(context, cn_i64s_of(&numbers)) : nullptr;
}

static CnAttr *unsigned_attr(CnContext *context, uint64_t number) {
  return cn_int_attr(cn_integer_type(context, 64, CN_UNSIGNED), (int64_t)number);
}

/* The lowest bit says whether there is one. */
static CnAttr *read_optional_number(CnBytecodeReader *reader, CnContext *context) {
  uint64_t bits = cn_bytecode_read_number(reader);
  return bits & 1 ? unsigned_attr(context, bits >> 1) : nullptr;
}

static CnAttr *read_field(CnBytecodeReader *reader, CnContext *context, char letter) {
  switch (letter) {
  case 'a':
    return cn_bytecode_read_attr(reader);
  case 'o':
    return cn_bytecode_read_optional_attr(reader);
  case 'l':
    return read_attrs(reader, context);
  case 'b':
    return cn_bool_attr(context, cn_bytecode_read_bool(reader));
  case 's':
    return cn_string_attr(context, cn_bytecode_read_string(reader));
  case 'n':
    return unsigned_attr(context, cn_bytecode_read_number(reader));
  case 'i':
    return read_optional_number(reader, context);
  case 'N':
    return read_numbers(reader, context);
  case 'e':
    return cn_i64_attr(context, (int64_t)cn_bytecode_read_number(reader));
  default:
    return nullptr;
  }
}

static CnAttr *read_attr(CnBytecodeReader *reader, CnContext *context) {
  uint64_t code = cn_bytecode_read_number(reader);
  if (code >= CN_COUNT_OF(encodings))
    return nullptr;
  CN_LOCAL_VEC(CnAttrVec, fields);
  for (const char *letter = encodings[code].fields; *letter; letter++)
    cn_vec_push(&fields, read_field(reader, context, *letter));
  if (cn_bytecode_failed(reader))
    return nullptr;
  const CnDataDef *def = cn_data_def(context, encodings[code].data_class);
  CnAttrs parameters = CN_SPAN(CnAttrs, fields);
  CN_LOCAL_BUFFER(fault);
  if (cn_data_parameters_fit(def, parameters, &fault))
    return cn_dialect_attr(def, parameters);
  cn_bytecode_error(reader, "in 'llvm.%s', %s", cn_data_def_mnemonic(def).data,
                    cn_buffer_view(&fault).data);
  return nullptr;
}

/* Writing. As text, each entry of debug information would repeat all that it refers to. */

static void write_count(CnBytecodeWriter *writer, size_t count) {
  cn_bytecode_write_bool(writer, count);
  if (count)
    cn_bytecode_write_number(writer, count);
}

static void write_field(CnBytecodeWriter *writer, CnAttr *field, char letter) {
  switch (letter) {
  case 'a':
    cn_bytecode_write_attr(writer, field);
    break;
  case 'o':
    cn_bytecode_write_optional_attr(writer, field);
    break;
  case 'l':
    write_count(writer, cn_stored_attrs(field).size);
    CN_FOR_EACH_ITEM (attr, cn_stored_attrs(field))
      cn_bytecode_write_optional_attr(writer, *attr);
    break;
  case 'b':
    cn_bytecode_write_bool(writer, cn_stored_int(field));
    break;
  case 's':
    cn_bytecode_write_string(writer, cn_string_attr_value(field));
    break;
  case 'n':
  case 'e':
    cn_bytecode_write_number(writer, (uint64_t)cn_stored_int(field));
    break;
  case 'i':
    cn_bytecode_write_number(writer, field ? ((uint64_t)cn_stored_int(field) << 1) | 1 : 0);
    break;
  case 'N':
    write_count(writer, cn_i64_array_values(field).size);
    CN_FOR_EACH_ITEM (number, cn_i64_array_values(field))
      cn_bytecode_write_number(writer, (uint64_t)*number);
    break;
  default:
    break;
  }
}

static bool write_attr(CnBytecodeWriter *writer, CnAttr *attr) {
  size_t code = 0;
  while (code < CN_COUNT_OF(encodings) && !cn_attr_is(attr, encodings[code].data_class))
    code++;
  if (code == CN_COUNT_OF(encodings))
    return false;
  CnAttrs fields = cn_attr_parameters(attr);
  for (size_t i = 0; i < fields.size; i++)
    if (encodings[code].fields[i] == '-' && fields.data[i])
      return false;
  cn_bytecode_write_number(writer, code);
  for (size_t i = 0; i < fields.size; i++)
    write_field(writer, fields.data[i], encodings[code].fields[i]);
  return true;
}

const CnBytecodeMethods cn_llvm_bytecode_methods = {.read_attr = read_attr,
                                                    .write_attr = write_attr};
