/* A choice among keywords. */
#include <cairn/syntax.h>

bool cn_accept_choice(CnParser *p, const char *const *choices, unsigned *index) {
  for (unsigned i = 0; choices[i]; i++)
    if (cn_accept_keyword(p, choices[i])) {
      *index = i;
      return true;
    }
  return false;
}

bool cn_parse_choice(CnParser *p, const char *const *choices, unsigned *index) {
  if (cn_accept_choice(p, choices, index))
    return true;
  CN_LOCAL_BUFFER(expected);
  for (unsigned i = 0; choices[i]; i++) {
    if (i)
      cn_buffer_text(&expected, choices[i + 1] ? ", " : " or ");
    cn_buffer_format(&expected, "'%s'", choices[i]);
  }
  return cn_parse_error(p, "expected %s, but found '%.*s'", cn_buffer_view(&expected).data,
                        CN_STR_ARG(cn_parser_text(p)));
}

CnAttr *cn_accept_visibility(CnParser *p) {
  static const char *const visibilities[] = {"public", "private", "nested", nullptr};
  unsigned index;
  if (!cn_accept_choice(p, visibilities, &index))
    return nullptr;
  return cn_string_attr(cn_parser_context(p), cn_str(visibilities[index]));
}
