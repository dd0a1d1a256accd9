/* What types and attributes have in common: the cache of their text, aliases, and the frame around
 * those of dialects. */
#include "ir/definition.h"
#include "text/format/format.h"
#include "text/print/state.h"

#include <cairn/data.h>

/* Dialects */

/* Whether `body` is an identifier, perhaps followed by `<...>`. */
static bool may_follow_dot(CnStr body) {
  if (!body.size || !cn_is_letter(body.data[0]))
    return false;
  CN_FOR_EACH_ITEM (c, body)
    if (!cn_is_letter_or_digit(*c) && *c != '.' && *c != '_')
      return *c == '<' && body.data[body.size - 1] == '>';
  return true;
}

void cn_print_opaque_data(CnPrinter *printer, CnStr dialect, CnStr body) {
  cn_printf(printer, may_follow_dot(body) ? "%S.%S" : "%S<%S>", dialect, body);
}

static void print_parameters(CnPrinter *printer, const CnDataDef *def, CnAttrs parameters) {
  if (def->is_text)
    cn_print_str(printer, cn_string_attr_value(parameters.data[CN_TEXT_BODY]));
  else if (def->print)
    def->print(printer, parameters);
  else if (cn_format_data_has_syntax(def))
    cn_format_print_data(printer, def, parameters);
}

void cn_print_dialect_data(CnPrinter *printer, const CnDataDef *def, CnAttrs parameters) {
  CnBuffer *out = &printer->out;
  cn_printf(printer, "%S.", def->dialect->name);
  size_t body = out->size;
  printer->pins++;
  cn_print_str(printer, cn_data_def_mnemonic(def));
  print_parameters(printer, def, parameters);
  printer->pins--;
  if (!may_follow_dot(cn_str_of(out->data + body, out->size - body))) {
    out->data[body - 1] = '<';
    cn_print_char(printer, '>');
  }
}

/* Returns whether `item` has a stripped form. */
static bool print_stripped(CnPrinter *printer, CnUniqued *item) {
  CnType *type = item->flags & CN_IS_TYPE ? (CnType *)item : nullptr;
  CnAttr *attr = type ? nullptr : (CnAttr *)item;
  if (cn_is_attr(attr, CN_ATTR_DENSE_ARRAY)) {
    cn_print_char(printer, '[');
    cn_print_dense_array_elements(printer, attr);
    cn_print_char(printer, ']');
    return true;
  }
  const CnDataDef *def = type ? cn_type_def(type) : cn_attr_def(attr);
  if (!def)
    return false;
  CnAttrs parameters = type ? cn_type_parameters(type) : cn_attr_parameters(attr);
  if (def->is_text && !cn_str_starts_with(cn_string_attr_value(parameters.data[CN_TEXT_BODY]), "<"))
    return false;
  size_t start = printer->out.size;
  printer->pins++;
  print_parameters(printer, def, parameters);
  printer->pins--;
  return printer->out.size > start;
}

void cn_print_definition(CnPrinter *printer, CnUniqued *item, CnPrintForm form) {
  if (form == CN_FORM_STRIPPED && print_stripped(printer, item))
    return;
  if (item->flags & CN_IS_TYPE)
    cn_print_type_definition(printer, (CnType *)item);
  else
    cn_print_attr_definition(printer, (CnAttr *)item, form);
}

/* The cache */

static CnCachedText *cache_entry(const CnPrinter *printer, uintptr_t key) {
  return &printer->cache[(key * UINT64_C(0x9E3779B97F4A7C15)) >> (64 - CN_TEXT_CACHE_BITS)];
}

static void remember_text(CnPrinter *printer, uintptr_t key, size_t start) {
  CnCachedText *entry = cache_entry(printer, key);
  size_t size = printer->out.size - start;
  if (size > sizeof entry->text)
    return;
  entry->key = key;
  entry->size = (uint32_t)size;
  memcpy(entry->text, printer->out.data + start, size);
}

[[gnu::noinline]] static void print_afresh(CnPrinter *printer, CnUniqued *item, CnPrintForm form) {
  if (printer->surveying) {
    cn_survey_uniqued(printer, item);
    return;
  }
  size_t start = printer->out.size;
  unsigned interruptions = printer->interruptions;
  if (!cn_print_alias(printer, item))
    cn_print_definition(printer, item, form);
  if (printer->cache && printer->interruptions == interruptions)
    remember_text(printer, (uintptr_t)item + form, start);
}

void cn_print_uniqued(CnPrinter *printer, CnUniqued *item, CnPrintForm form) {
  enum { SHORT = 32 }; /* A copy of fixed size needs no call. */
  uintptr_t key = (uintptr_t)item + form;
  const CnCachedText *entry = printer->cache ? cache_entry(printer, key) : nullptr;
  if (CN_UNLIKELY(!entry || entry->key != key)) {
    print_afresh(printer, item, form);
    return;
  }
  char *text = cn_buffer_reserve(&printer->out, sizeof entry->text);
  printer->out.size += entry->size;
  memcpy(text, entry->text, SHORT);
  if (entry->size > SHORT)
    memcpy(text + SHORT, entry->text + SHORT, sizeof entry->text - SHORT);
}

/* Entry points */

static void print_type_as(CnPrinter *printer, CnType *type, CnPrintForm form) {
  if (CN_LIKELY(type))
    cn_print_uniqued(printer, &type->header, form);
  else
    cn_print_text(printer, "<<NULL TYPE>>");
}

static void print_attr_as(CnPrinter *printer, CnAttr *attr, CnPrintForm form) {
  if (CN_LIKELY(attr))
    cn_print_uniqued(printer, &attr->header, form);
  else
    cn_print_text(printer, "<<NULL ATTRIBUTE>>");
}

void cn_print_type(CnPrinter *printer, CnType *type) {
  print_type_as(printer, type, CN_FORM_WHOLE);
}

void cn_print_stripped_type(CnPrinter *printer, CnType *type) {
  print_type_as(printer, type, CN_FORM_STRIPPED);
}

void cn_print_attr(CnPrinter *printer, CnAttr *attr) {
  print_attr_as(printer, attr, CN_FORM_WHOLE);
}

void cn_print_attr_without_type(CnPrinter *printer, CnAttr *attr) {
  print_attr_as(printer, attr, CN_FORM_NO_TYPE);
}

void cn_print_stripped_attr(CnPrinter *printer, CnAttr *attr) {
  print_attr_as(printer, attr, CN_FORM_STRIPPED);
}
