/* The syntax of the dlti attributes that map keys to values. */
#include <cairn/dialects/dlti.h>
#include <cairn/ir.h>
#include <cairn/syntax.h>

/* entry ::= (type | string) `=` attribute | dl-entry */
static bool parse_entry(CnParser *parser, CnAttr **entry) {
  const char *position = cn_parser_position(parser);
  CnAttr *key, *value;
  if (!cn_parse_attr(parser, nullptr, &key))
    return false;
  *entry = key;
  if (cn_dlti_is_dl_entry_attr(key))
    return true;
  if (!cn_is_attr(key, CN_ATTR_TYPE) && !cn_is_attr(key, CN_ATTR_STRING))
    return cn_parse_error_at(parser, position, "expected a type or a string, but found '%s'",
                             cn_attr_text(key));
  if (!cn_parse_token(parser, CN_TOKEN_EQUAL) || !cn_parse_attr(parser, nullptr, &value))
    return false;
  *entry = cn_dlti_dl_entry_attr(cn_parser_context(parser), key, value);
  return true;
}

/* table ::= `<` (entry (`,` entry)*)? `>` */
bool cn_dlti_parse_table(CnParser *parser, CnAttr **parameters) {
  CN_LOCAL_VEC(CnAttrVec, entries);
  CN_LOCAL_MAP(keys);
  CN_PARSE_LIST (parser, CN_LIST_ANGLE) {
    const char *position = cn_parser_position(parser);
    CnAttr *entry;
    if (!parse_entry(parser, &entry))
      return false;
    CnAttr *key = cn_dlti_dl_entry_attr_key(entry);
    if (cn_map_entry(&keys, key)->number++)
      return cn_parse_error_at(parser, position, "the key %s appears twice", cn_attr_text(key));
    cn_vec_push(&entries, entry);
  }
  parameters[0] = cn_array_attr(cn_parser_context(parser), CN_SPAN(CnAttrs, entries));
  return cn_parser_ok(parser);
}

void cn_dlti_print_table(CnPrinter *printer, CnAttrs parameters) {
  CnAttrs entries = cn_stored_attrs(parameters.data[0]);
  cn_print_char(printer, '<');
  for (size_t i = 0; i < entries.size; i++) {
    cn_print_comma(printer, i);
    cn_printf(printer, "%a = %a", cn_dlti_dl_entry_attr_key(entries.data[i]),
              cn_dlti_dl_entry_attr_value(entries.data[i]));
  }
  cn_print_char(printer, '>');
}
