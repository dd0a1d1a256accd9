/* Enums as keywords and strings. */
#include "ods/enum_text.h"
#include "text/format/spelling.h"

#include <cairn/data.h>

static const CnImageEnum *enum_of(const CnBoundSpelling *spelled) {
  const CnImage *image = spelled->image;
  return &CN_IMAGE_ITEMS(CnImageEnum, image, image->enums)[spelled->spelling->enumeration];
}

static CnStr keyword_of(const CnBoundSpelling *spelled) {
  return cn_image_str(spelled->image, spelled->spelling->keyword);
}

bool cn_at_enum(CnParser *p, const CnBoundSpelling *spelled) {
  if (keyword_of(spelled).size)
    return cn_at_keyword(p, keyword_of(spelled).data);
  CnStr text = cn_parser_text(p);
  if (cn_at_token(p, CN_TOKEN_STRING))
    text = cn_str_slice(text, 1, text.size - 1);
  else if (!cn_at_token(p, CN_TOKEN_KEYWORD))
    return false;
  uint64_t value;
  return cn_image_enum_parse(spelled->image, enum_of(spelled), text, &value);
}

static CN_COLD bool report_unknown_case(CnParser *p, const CnBoundSpelling *spelled,
                                        const char *position, CnStr found) {
  const CnImageEnum *enumeration = enum_of(spelled);
  const CnImageEnumCase *cases =
      CN_IMAGE_ITEMS(CnImageEnumCase, spelled->image, enumeration->cases);
  CN_LOCAL_BUFFER(names);
  for (uint32_t i = 0; i < enumeration->cases.size; i++) {
    cn_buffer_text(&names, i ? ", " : "");
    cn_buffer_str(&names, cn_image_str(spelled->image, cases[i].text));
  }
  return cn_parse_error_at(p, position, "expected one of [%s], but found '%.*s'",
                           cn_buffer_view(&names).data, CN_STR_ARG(found));
}

/* Adds the bits of one keyword or string to `*bits`. */
static bool parse_case(CnParser *p, const CnBoundSpelling *spelled, uint64_t *bits) {
  const char *position = cn_parser_position(p);
  CnStr text = cn_parser_text(p);
  bool is_word = cn_at_token(p, CN_TOKEN_KEYWORD) || cn_at_token(p, CN_TOKEN_STRING);
  uint64_t value;
  if (!is_word || !cn_parse_keyword_or_string(p, &text) ||
      !cn_image_enum_parse(spelled->image, enum_of(spelled), text, &value))
    return report_unknown_case(p, spelled, position, text);
  *bits |= value;
  return true;
}

static bool accept_separator(CnParser *p, const CnBoundSpelling *spelled) {
  if (!(spelled->spelling->flags & CN_SPELL_JOINED))
    return false;
  CnStr separator = cn_image_str(spelled->image, enum_of(spelled)->separator);
  return cn_accept_token(p, strchr(separator.data, '|') ? CN_TOKEN_BAR : CN_TOKEN_COMMA);
}

bool cn_parse_enum(CnParser *p, const CnBoundSpelling *spelled, CnAttr **value) {
  CnStr keyword = keyword_of(spelled);
  if (keyword.size && !(cn_parse_keyword(p, keyword.data) && cn_parse_token(p, CN_TOKEN_LESS)))
    return false;
  uint64_t bits = 0;
  do {
    if (!parse_case(p, spelled, &bits))
      return false;
  } while (accept_separator(p, spelled));
  *value = cn_int_attr(spelled->type, (int64_t)bits);
  if (spelled->data)
    *value = cn_dialect_attr(spelled->data, (CnAttrs){value, 1});
  return !keyword.size || cn_parse_token(p, CN_TOKEN_GREATER);
}

static void print_cases(CnPrinter *p, const CnBoundSpelling *spelled, uint64_t bits) {
  CnBuffer *out = cn_printer_buffer(p);
  size_t start = out->size;
  cn_image_enum_print(spelled->image, enum_of(spelled), bits, out);
  if (spelled->spelling->flags & CN_SPELL_JOINED)
    return;
  /* Take the text back, to write it as one token. */
  typedef CN_VEC(char) CharVec;
  CN_LOCAL_VEC(CharVec, text);
  cn_vec_append(&text, out->data + start, out->size - start);
  out->size = start;
  if ((spelled->spelling->flags & CN_SPELL_QUOTE_GROUPS) && (!bits || (bits & (bits - 1))))
    cn_print_string(p, CN_SPAN(CnStr, text));
  else
    cn_print_keyword_or_string(p, CN_SPAN(CnStr, text));
}

void cn_print_enum(CnPrinter *p, const CnBoundSpelling *spelled, CnAttr *value) {
  CnStr keyword = keyword_of(spelled);
  if (keyword.size)
    cn_printf(p, "%S<", keyword);
  print_cases(p, spelled, cn_enum_attr_value(value));
  if (keyword.size)
    cn_print_char(p, '>');
}
