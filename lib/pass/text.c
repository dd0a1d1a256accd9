/* What the readers of pipelines and of options share: brackets, quotes and errors. */
#include "pass/state.h"

#include <cairn/attr.h>
#include <cairn/diagnostic.h>
#include <cairn/limits.h>
#include <cairn/location.h>

bool cn_text_error(CnPipelineText text, const char *at, const char *format, ...) {
  CnSource *source = cn_source_from_text(cn_str("<pipeline>"), text.whole);
  CnStr copy = cn_source_text(source);
  CnPosition position =
      cn_source_position(source, copy.data + CN_MIN((size_t)(at - text.whole.data), copy.size));
  CnAttr *file = cn_string_attr(text.context, cn_source_name(source));
  cn_context_adopt_source(text.context, source);
  va_list arguments;
  va_start(arguments, format);
  cn_vdiagnose(text.context, CN_ERROR, cn_file_loc(file, position.line, position.column), format,
               arguments);
  va_end(arguments);
  return false;
}

bool cn_text_unknown(CnPipelineText text, const char *kind, CnSuggestion suggestion) {
  CnStr typed = suggestion.typed;
  if (!suggestion.nearest.size)
    return cn_text_error(text, typed.data, "unknown %s '%.*s'", kind, CN_STR_ARG(typed));
  return cn_text_error(text, typed.data, "unknown %s '%.*s'; did you mean '%.*s'?", kind,
                       CN_STR_ARG(typed), CN_STR_ARG(suggestion.nearest));
}

static bool is_one_of(char c, const char *set) {
  return c && strchr(set, c);
}

bool cn_text_take(CnPipelineText text, CnStr *rest, const char *stops, CnStr *taken) {
  CN_LOCAL_VEC(CnIndexVec, open);
  uint32_t at = 0;
  for (; at < rest->size && (open.size || !is_one_of(rest->data[at], stops)); at++) {
    char c = rest->data[at];
    char opener = (char)(open.size ? rest->data[cn_vec_last(&open)] : 0);
    if (!c)
      return cn_text_error(text, rest->data + at, "unexpected null character");
    if (open.size > CN_MAX_NESTING_DEPTH)
      return cn_text_error(text, rest->data + at, "brackets nest more than %d deep",
                           CN_MAX_NESTING_DEPTH);
    bool quoted = is_one_of(opener, "\"'");
    if (quoted ? c == opener : (opener == '(' && c == ')') || (opener == '{' && c == '}'))
      open.size--;
    else if (!quoted && is_one_of(c, "({\"'"))
      cn_vec_push(&open, at);
  }
  *taken = cn_str_slice(*rest, 0, at);
  *rest = cn_str_slice(*rest, at, SIZE_MAX);
  if (!open.size)
    return true;
  const char *opener = taken->data + cn_vec_last(&open);
  return cn_text_error(text, opener, "this %c is never closed", *opener);
}
