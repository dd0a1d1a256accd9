/* Types in LLVM IR, and in the names of intrinsics. */
#include "llvm/export/writer.h"

enum { MAX_INTEGER_WIDTH = 1 << 23 };

static const struct {
  const char *name, *mangled;
} floats[CN_FLOAT_FORMAT_COUNT] = {[CN_F16] = {"half", "f16"},     [CN_BF16] = {"bfloat", "bf16"},
                                   [CN_F32] = {"float", "f32"},    [CN_F64] = {"double", "f64"},
                                   [CN_F80] = {"x86_fp80", "f80"}, [CN_F128] = {"fp128", "f128"}};

static void write_list(CnIrWriter *w, CnTypes types) {
  CN_FOR_EACH_TYPE (type, types) {
    cn_ir_comma(w, type_index);
    cn_ir_type(w, type);
  }
}

void cn_ir_struct_body(CnIrWriter *w, CnType *type) {
  if (!cn_llvm_struct_type_body(type)) {
    cn_ir_text(w, "opaque");
    return;
  }
  cn_ir_text(w, cn_ir_bracket(type, false));
  write_list(w, cn_llvm_struct_fields(type));
  cn_ir_text(w, cn_ir_bracket(type, true));
}

static void write_function(CnIrWriter *w, CnType *type) {
  cn_ir_write(w, "%t (", cn_llvm_function_result(type));
  write_list(w, cn_llvm_function_inputs(type));
  if (cn_llvm_func_type_var_arg(type))
    cn_ir_text(w, cn_llvm_function_inputs(type).size ? ", ..." : "...");
  cn_ir_char(w, ')');
}

static void write_pointer(CnIrWriter *w, CnType *type) {
  int64_t space = cn_llvm_ptr_type_address_space(type);
  cn_ir_write(w, space ? "ptr addrspace(%l)" : "ptr", space);
}

static bool exists_in_llvm(CnType *type) {
  if (cn_is_signless(type))
    return cn_type_width(type) && cn_type_width(type) <= MAX_INTEGER_WIDTH;
  if (cn_is_vector(type) && cn_type_element_count(type) > UINT32_MAX)
    return false;
  return cn_llvm_is_compatible(type);
}

static void spell(CnIrWriter *w, CnType *type) {
  if (!exists_in_llvm(type))
    cn_ir_fail(w, "uses the type '%s', which LLVM does not have", cn_type_text(type));
  else if (cn_is_integer(type))
    cn_ir_write(w, "i%l", (int64_t)cn_type_width(type));
  else if (cn_is_float(type))
    cn_ir_text(w, floats[cn_type_float_format(type)].name);
  else if (cn_is_vector(type))
    cn_ir_write(w, "<%s%l x %t>", cn_vector_scalable_dims(type) ? "vscale x " : "",
                cn_type_dim(type, 0), cn_element_type(type));
  else if (cn_llvm_is_ptr_type(type))
    write_pointer(w, type);
  else if (cn_llvm_is_array_type(type))
    cn_ir_write(w, "[%l x %t]", (int64_t)cn_llvm_array_type_num_elements(type),
                cn_llvm_array_type_element_type(type));
  else if (cn_llvm_is_func_type(type))
    write_function(w, type);
  else if (cn_llvm_is_struct_type(type))
    cn_ir_struct_body(w, type);
  else
    cn_buffer_str(&w->text, cn_data_def_mnemonic(cn_type_def(type)));
}

static void spell_and_remember(CnIrWriter *w, CnType *type) {
  size_t start = w->text.size, holes = w->holes.size;
  spell(w, type);
  if (w->holes.size != holes)
    return;
  CnStr *text = CN_NEW(&w->arena, CnStr);
  *text = cn_str_copy(&w->arena, cn_str_slice(cn_buffer_view(&w->text), start, SIZE_MAX));
  cn_map_put(&w->type_texts, type, text);
}

void cn_ir_type(CnIrWriter *w, CnType *type) {
  const CnStr *known = type ? cn_map_get(&w->type_texts, type) : nullptr;
  if (known)
    cn_buffer_str(&w->text, *known);
  else if (!type)
    cn_ir_text(w, "void");
  else if (cn_llvm_is_struct_type(type) &&
           (cn_llvm_struct_type_name(type) || cn_llvm_is_long_struct(type)))
    cn_vec_push(&w->holes, (CnIrHole){w->text.size, type, nullptr, w->op});
  else
    spell_and_remember(w, type);
}

static void mangle_number(const char *prefix, uint64_t number, CnBuffer *name) {
  cn_buffer_text(name, prefix);
  cn_buffer_u64(name, number);
}

/* A struct with a name counts as its fields: LLVM corrects the suffix when it reads the text. */
void cn_ir_mangle(CnType *type, CnBuffer *name) {
  if (cn_is_integer(type)) {
    mangle_number("i", cn_type_width(type), name);
  } else if (cn_is_float(type) && cn_llvm_is_compatible(type)) {
    cn_buffer_text(name, floats[cn_type_float_format(type)].mangled);
  } else if (cn_is_vector(type)) {
    mangle_number(cn_vector_scalable_dims(type) ? "nxv" : "v",
                  (uint64_t)cn_type_element_count(type), name);
    cn_ir_mangle(cn_element_type(type), name);
  } else if (cn_llvm_is_ptr_type(type)) {
    mangle_number("p", (uint64_t)cn_llvm_ptr_type_address_space(type), name);
  } else if (cn_llvm_is_array_type(type)) {
    mangle_number("a", (uint64_t)cn_llvm_array_type_num_elements(type), name);
    cn_ir_mangle(cn_llvm_array_type_element_type(type), name);
  } else if (cn_llvm_is_struct_type(type)) {
    cn_buffer_text(name, "sl_");
    CN_FOR_EACH_TYPE (field, cn_llvm_struct_fields(type))
      cn_ir_mangle(field, name);
    cn_buffer_char(name, 's');
  } else if (cn_type_def(type)) {
    cn_buffer_str(name, cn_data_def_mnemonic(cn_type_def(type)));
  }
}
