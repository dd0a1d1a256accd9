/* Names, strings and operands in the text of LLVM IR. */
#include "llvm/export/writer.h"

void cn_ir_fail(CnIrWriter *w, const char *format, ...) {
  if (w->failed)
    return;
  CN_LOCAL_BUFFER(message);
  va_list arguments;
  va_start(arguments, format);
  cn_buffer_vformat(&message, format, arguments);
  va_end(arguments);
  cn_op_error(w->op, "%s", cn_buffer_view(&message).data);
  w->failed = true;
}

void cn_ir_writer_free(CnIrWriter *w) {
  cn_buffer_free(&w->text);
  cn_vec_free(&w->holes);
  cn_str_map_free(&w->declarations);
  cn_vec_free(&w->intrinsics);
  cn_map_free(&w->type_texts);
  cn_map_free(&w->numbers);
  cn_arena_free(&w->arena);
  *w = (CnIrWriter){};
}

static void write_quoted(CnIrWriter *w, CnStr text) {
  cn_ir_char(w, '"');
  for (size_t i = 0; i < text.size; i++) {
    unsigned char c = (unsigned char)text.data[i];
    if (c >= ' ' && c <= '~' && c != '"' && c != '\\') {
      cn_ir_char(w, (char)c);
    } else {
      char escape[] = {'\\', "0123456789ABCDEF"[c >> 4], "0123456789ABCDEF"[c & 15]};
      cn_buffer_str(&w->text, cn_str_of(escape, sizeof escape));
    }
  }
  cn_ir_char(w, '"');
}

static bool is_bare(CnStr name) {
  for (size_t i = 0; i < name.size; i++)
    if (!cn_is_letter_or_digit(name.data[i]) && name.data[i] != '_' && name.data[i] != '.')
      return false;
  return name.size && !cn_is_digit(name.data[0]);
}

void cn_ir_name(CnIrWriter *w, char sigil, CnStr name) {
  cn_ir_char(w, sigil);
  if (is_bare(name))
    cn_buffer_str(&w->text, name);
  else if (name.size && !memchr(name.data, 0, name.size))
    write_quoted(w, name);
  else
    cn_ir_fail(w, "has a name that is empty or holds a NUL, which LLVM does not allow");
}

static void write_symbol(CnIrWriter *w, CnAttr *symbol) {
  bool is_reference = cn_is_attr(symbol, CN_ATTR_SYMBOL_REF);
  cn_ir_name(w, '@', cn_string_attr_value(is_reference ? cn_symbol_ref_leaf(symbol) : symbol));
}

/* Numbers go out on first mention, which may be a use. */
static void write_number(CnIrWriter *w, const void *value_or_block) {
  CnMapEntry *entry = cn_map_entry(&w->numbers, value_or_block);
  if (!entry->number)
    entry->number = w->numbers.size;
  cn_buffer_u64(&w->text, (uint64_t)entry->number);
}

static void write_value(CnIrWriter *w, const CnValue *value) {
  const CnOp *definition = cn_value_defining_op(value), *user = w->op;
  if (cn_ir_is_inline(definition)) {
    w->op = definition;
    cn_ir_constant(w, cn_ir_constant_of(definition));
    w->op = user;
  } else {
    cn_ir_text(w, "%v");
    write_number(w, value);
  }
}

static void write_operand(CnIrWriter *w, const CnValue *value) {
  cn_ir_type(w, cn_value_type(value));
  cn_ir_char(w, ' ');
  write_value(w, value);
}

static void write_operands(CnIrWriter *w, CnValues values) {
  CN_FOR_EACH_VALUE (value, values) {
    cn_ir_comma(w, value_index);
    write_operand(w, value);
  }
}

static void write_argument(CnIrWriter *w, char kind, va_list *arguments) {
  switch (kind) {
  case 'v':
    write_value(w, va_arg(*arguments, CnValue *));
    break;
  case 'o':
    write_operand(w, va_arg(*arguments, CnValue *));
    break;
  case 'O':
    write_operands(w, va_arg(*arguments, CnValues));
    break;
  case 't':
    cn_ir_type(w, va_arg(*arguments, CnType *));
    break;
  case 'b':
    cn_ir_char(w, 'b');
    write_number(w, va_arg(*arguments, CnBlock *));
    break;
  case 'l':
    cn_buffer_i64(&w->text, va_arg(*arguments, int64_t));
    break;
  case 's':
    cn_ir_text(w, va_arg(*arguments, const char *));
    break;
  case 'S':
    cn_buffer_str(&w->text, va_arg(*arguments, CnStr));
    break;
  case 'q':
    write_quoted(w, va_arg(*arguments, CnStr));
    break;
  case '@':
    write_symbol(w, va_arg(*arguments, CnAttr *));
    break;
  case 'm':
    cn_vec_push(&w->holes, (CnIrHole){w->text.size, nullptr, va_arg(*arguments, CnAttr *), w->op});
    break;
  default:
    assert(kind == '%');
    cn_ir_char(w, '%');
  }
}

void cn_ir_write(CnIrWriter *w, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  for (; *format; format++) {
    if (*format == '%')
      write_argument(w, *++format, &arguments);
    else
      cn_ir_char(w, *format);
  }
  va_end(arguments);
}

void cn_ir_refuse(CnIrWriter *w) {
  if (cn_op_index_in(w->op, &cn_llvm_dialect) >= 0 ||
      cn_str_is(cn_op_name(w->op), "builtin.module"))
    cn_ir_fail(w, "has no form in LLVM IR at this place");
  else
    cn_ir_fail(w, "has no form in LLVM IR; lower it to the llvm dialect first");
}
