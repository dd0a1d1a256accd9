/* A `#dlti.dl_spec` as LLVM's string for a data layout. */
#include "llvm/export/writer.h"

#include <cairn/dialects/dlti.h>

/* Writes the integers of `value`, which are one, a dense array or elements, with colons between. */
static bool write_numbers(CnIrWriter *w, CnAttr *value) {
  CN_LOCAL_VEC(CnI64Vec, numbers);
  enum { MOST_ELEMENTS = 4 };
  if (cn_is_attr(value, CN_ATTR_INTEGER))
    cn_vec_push(&numbers, cn_int_attr_value(value));
  if (cn_is_attr(value, CN_ATTR_DENSE_ARRAY) && cn_is_int(cn_dense_array_element_type(value), 32))
    CN_FOR_EACH_ITEM (number, cn_i32_array_values(value))
      cn_vec_push(&numbers, *number);
  if (cn_is_dense(value) && cn_is_int(cn_element_type(cn_attr_type(value)), 64) &&
      cn_elements_count(value) <= MOST_ELEMENTS)
    for (size_t i = 0; i < cn_elements_count(value); i++)
      cn_vec_push(&numbers, cn_int_attr_value(cn_elements_at(value, i)));
  for (size_t i = 0; i < numbers.size; i++)
    cn_ir_write(w, i ? ":%l" : "%l", numbers.data[i]);
  return numbers.size;
}

static bool write_type_entry(CnIrWriter *w, CnType *type, CnAttr *value) {
  if (cn_llvm_is_ptr_type(type))
    cn_ir_write(w, "p%l:", cn_llvm_ptr_type_address_space(type));
  else if (cn_is_integer(type) || cn_is_float(type))
    cn_ir_write(w, cn_is_float(type) ? "f%l:" : "i%l:", (int64_t)cn_type_width(type));
  else
    return false;
  return write_numbers(w, value);
}

static bool write_named_entry(CnIrWriter *w, CnStr key, CnAttr *value) {
  static const char *const numeric[][2] = {{"dlti.alloca_memory_space", "A"},
                                           {"dlti.global_memory_space", "G"},
                                           {"dlti.legal_int_widths", "n"},
                                           {"dlti.program_memory_space", "P"},
                                           {"dlti.stack_alignment", "S"}};
  for (size_t i = 0; i < CN_COUNT_OF(numeric); i++) {
    if (cn_str_is(key, numeric[i][0])) {
      cn_ir_text(w, numeric[i][1]);
      return write_numbers(w, value);
    }
  }
  CnStr text = cn_is_attr(value, CN_ATTR_STRING) ? cn_string_attr_value(value) : cn_str("");
  if (cn_str_is(key, "dlti.endianness") && (cn_str_is(text, "big") || cn_str_is(text, "little")))
    cn_ir_char(w, cn_str_is(text, "big") ? 'E' : 'e');
  else if (cn_str_is(key, "dlti.mangling_mode") && text.size == 1 &&
           memchr("aelmowx", *text.data, strlen("aelmowx")))
    cn_ir_write(w, "m:%S", text);
  else if (cn_str_is(key, "dlti.function_pointer_alignment") &&
           cn_dlti_is_function_pointer_alignment_attr(value))
    cn_ir_write(w,
                cn_dlti_function_pointer_alignment_attr_function_dependent(value) ? "Fn%l" : "Fi%l",
                cn_dlti_function_pointer_alignment_attr_alignment(value));
  else
    return false;
  return true;
}

/* LLVM has no `index`, and its default memory space is always 0. */
static bool concerns_llvm(const CnAttr *key) {
  return cn_is_attr(key, CN_ATTR_TYPE)
             ? !cn_is_index(cn_type_attr_value(key))
             : !cn_str_is(cn_string_attr_value(key), "dlti.default_memory_space");
}

void cn_ir_data_layout(CnIrWriter *w, const CnAttr *spec) {
  if (!cn_dlti_is_dl_spec_attr(spec))
    return;
  size_t written = 0;
  cn_ir_text(w, "target datalayout = \"");
  CN_FOR_EACH_ITEM (entry, cn_dlti_dl_spec_attr_entries(spec)) {
    CnAttr *key = cn_dlti_dl_entry_attr_key(*entry), *value = cn_dlti_dl_entry_attr_value(*entry);
    if (!concerns_llvm(key))
      continue;
    cn_ir_text_if(w, written++, "-");
    if (!(cn_is_attr(key, CN_ATTR_TYPE) ? write_type_entry(w, cn_type_attr_value(key), value)
                                        : write_named_entry(w, cn_string_attr_value(key), value)))
      cn_ir_fail(w, "has %s in its data layout, which LLVM cannot express", cn_attr_text(*entry));
  }
  cn_ir_text(w, "\"\n");
}
