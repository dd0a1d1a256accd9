/* The printer's life, and the words that all syntax is made of. */
#include "text/print/state.h"

enum { INDENT_WIDTH = 2 };

void cn_printer_init(CnPrinter *printer, CnContext *context, CnPrintOptions options) {
  *printer = (CnPrinter){.context = context, .options = options};
  printer->default_dialect = cn_str("builtin");
  printer->namer.generic = options.generic;
}

void cn_printer_enable_cache(CnPrinter *printer) {
  printer->cache = cn_alloc_zeroed(CN_TEXT_CACHE_SIZE, sizeof *printer->cache);
}

void cn_printer_free(CnPrinter *printer) {
  cn_buffer_free(&printer->out);
  cn_free(printer->cache);
  cn_namer_free(&printer->namer);
  cn_map_free(&printer->distinct_numbers);
  cn_map_free(&printer->seen_resources);
  cn_vec_free(&printer->resources);
}

void cn_printer_drain(CnPrinter *printer) {
  if (!printer->output || printer->pins)
    return;
  cn_output_write(printer->output, cn_buffer_view(&printer->out));
  printer->drained += printer->out.size;
  printer->out.size = 0;
  printer->interruptions++;
}

bool cn_printer_gives_up(CnPrinter *printer) {
  if (printer->is_helper) {
    printer->gave_up = true;
    printer->interruptions++;
  }
  return printer->is_helper;
}

CnContext *cn_printer_context(const CnPrinter *printer) {
  return printer->context;
}

const CnPrintOptions *cn_printer_options(const CnPrinter *printer) {
  return &printer->options;
}

/* Text */

void cn_print_newline(CnPrinter *printer) {
  cn_print_char(printer, '\n');
  cn_print_indentation(printer);
  printer->interruptions++;
}

void cn_print_indent(CnPrinter *printer, int levels) {
  printer->indent += (unsigned)(levels * INDENT_WIDTH);
}

static inline char hex_digit(unsigned char nibble) {
  return (char)(nibble + (nibble < 10 ? '0' : 'A' - 10));
}

static inline void encode_hex(char *restrict text, const unsigned char *restrict bytes,
                              size_t size) {
  for (size_t i = 0; i < size; i++) {
    text[2 * i] = hex_digit(bytes[i] >> 4);
    text[2 * i + 1] = hex_digit(bytes[i] & 15);
  }
}

static void append_hex(CnBuffer *out, CnStr str) {
  enum { STRIDE = 32 }; /* A loop of fixed length becomes vector instructions. */
  const unsigned char *bytes = (const unsigned char *)str.data;
  char *text = cn_buffer_reserve(out, 2 * str.size);
  size_t done = 0;
  for (; done + STRIDE <= str.size; done += STRIDE)
    encode_hex(text + 2 * done, bytes + done, STRIDE);
  encode_hex(text + 2 * done, bytes + done, str.size - done);
  out->size += 2 * str.size;
}

void cn_print_hex(CnPrinter *printer, CnStr bytes) {
  enum { PIECE = CN_DRAIN_SIZE / 4 };
  for (size_t done = 0; done < bytes.size; done += PIECE) {
    append_hex(&printer->out, cn_str_slice(bytes, done, done + PIECE));
    cn_printer_drain_if_full(printer);
  }
}

static bool needs_escape(char c) {
  return c < ' ' || c > '~' || c == '"' || c == '\\';
}

void cn_print_string(CnPrinter *printer, CnStr text) {
  cn_print_char(printer, '"');
  size_t written = 0;
  for (size_t i = 0; i < text.size; i++) {
    if (CN_LIKELY(!needs_escape(text.data[i])))
      continue;
    cn_print_str(printer, cn_str_of(text.data + written, i - written));
    cn_print_char(printer, '\\');
    if (text.data[i] == '\\')
      cn_print_char(printer, '\\');
    else
      append_hex(&printer->out, cn_str_of(text.data + i, 1));
    written = i + 1;
  }
  cn_print_str(printer, cn_str_slice(text, written, text.size));
  cn_print_char(printer, '"');
}

static bool is_bare_identifier(CnStr text) {
  if (!text.size || !(cn_is_letter(text.data[0]) || text.data[0] == '_'))
    return false;
  CN_FOR_EACH_ITEM (c, text)
    if (!cn_is_letter_or_digit(*c) && *c != '_' && *c != '.' && *c != '$')
      return false;
  return true;
}

void cn_print_keyword_or_string(CnPrinter *printer, CnStr text) {
  if (is_bare_identifier(text))
    cn_print_str(printer, text);
  else
    cn_print_string(printer, text);
}

void cn_print_symbol_name(CnPrinter *printer, CnAttr *name) {
  cn_print_char(printer, '@');
  cn_print_keyword_or_string(printer, cn_string_attr_value(name));
}

/* Numbers */

void cn_print_i64(CnPrinter *printer, int64_t value) {
  cn_buffer_i64(&printer->out, value);
}

void cn_print_u64(CnPrinter *printer, uint64_t value) {
  cn_buffer_u64(&printer->out, value);
}

void cn_print_int(CnPrinter *printer, CnInt value, bool is_signed) {
  cn_int_print(&printer->out, value, is_signed);
}

void cn_print_float(CnPrinter *printer, CnFloat value) {
  cn_float_print(&printer->out, value);
}

void cn_print_i64s(CnPrinter *printer, CnI64s values) {
  for (size_t i = 0; i < values.size; i++) {
    cn_print_comma(printer, i);
    cn_print_i64(printer, values.data[i]);
  }
}

void cn_print_extent(CnPrinter *printer, int64_t extent) {
  if (extent == CN_DYNAMIC)
    cn_print_char(printer, '?');
  else
    cn_print_i64(printer, extent);
}

void cn_print_dimensions(CnPrinter *printer, CnI64s sizes) {
  for (size_t i = 0; i < sizes.size; i++) {
    if (i)
      cn_print_char(printer, 'x');
    cn_print_extent(printer, sizes.data[i]);
  }
}
