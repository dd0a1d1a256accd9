/* The parts of messages that quote a source or say what is odd about its bytes. */
#include <cairn/source.h>

enum { MAX_EXCERPT_SIZE = 240 };

static bool is_continuation(char c) {
  return ((unsigned char)c & 0xC0) == 0x80;
}

static bool is_control(uint32_t code) {
  return code < ' ' || (code >= 0x7F && code < 0xA0);
}

/* Decodes the UTF-8 character that `text` starts with. Returns its size, or 0 if it is malformed.
 */
static size_t decode(CnStr text, uint32_t *code) {
  static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
  uint32_t lead = (unsigned char)text.data[0];
  *code = lead;
  if (lead < 0x80)
    return 1;
  size_t size = (size_t)__builtin_clz(~(lead << 24));
  if (size < 2 || size > 4 || size > text.size)
    return 0;
  *code &= 0x7FU >> size;
  for (size_t i = 1; i < size; i++) {
    if (!is_continuation(text.data[i]))
      return 0;
    *code = *code << 6 | ((unsigned char)text.data[i] & 0x3FU);
  }
  bool is_surrogate = *code >= 0xD800 && *code <= 0xDFFF;
  return *code >= smallest[size] && *code <= 0x10FFFF && !is_surrogate ? size : 0;
}

/* Appends `text` with a '?' for whatever could command a terminal, and to `margin` the white space
 * that is as wide as its first `marked` bytes. */
static void quote(CnStr text, size_t marked, CnBuffer *out, CnBuffer *margin) {
  for (size_t offset = 0; offset < text.size;) {
    uint32_t code;
    size_t size = decode(cn_str_slice(text, offset, text.size), &code);
    if (size && (code == '\t' || !is_control(code)))
      cn_buffer_str(out, cn_str_of(text.data + offset, size));
    else
      cn_buffer_char(out, '?');
    offset += CN_MAX(size, 1);
    if (offset <= marked)
      cn_buffer_char(margin, code == '\t' ? '\t' : ' ');
  }
}

void cn_source_excerpt(const CnSource *source, CnPosition position, CnBuffer *out) {
  CnStr line = cn_source_line(source, position.line);
  size_t caret = CN_MIN(position.column ? position.column - 1 : 0, line.size);
  size_t begin = 0;
  if (line.size > MAX_EXCERPT_SIZE && caret > MAX_EXCERPT_SIZE / 2)
    begin = caret - MAX_EXCERPT_SIZE / 2;
  size_t end = CN_MIN(begin + MAX_EXCERPT_SIZE, line.size);
  while (begin > 0 && begin < caret && is_continuation(line.data[begin]))
    begin++;
  while (end > caret && end < line.size && is_continuation(line.data[end]))
    end--;

  CN_LOCAL_BUFFER(margin);
  cn_buffer_text(out, begin ? "..." : "");
  cn_buffer_text(&margin, begin ? "   " : "");
  quote(cn_str_slice(line, begin, end), caret - begin, out, &margin);
  cn_buffer_text(out, end < line.size ? "...\n" : "\n");
  cn_buffer_str(out, cn_buffer_view(&margin));
  cn_buffer_text(out, "^\n");
}

/* Characters that editors and web pages put in place of plain ones. */
static const struct Lookalike {
  uint32_t first, last;
  const char *name, *remedy;
} lookalikes[] = {
    {0x00A0, 0x00A0, "non-breaking space", "use a plain space"},
    {0x00AD, 0x00AD, "soft hyphen", "delete it"},
    {0x00D7, 0x00D7, "multiplication sign", "use 'x' or '*'"},
    {0x2000, 0x200A, "typographic space", "use a plain space"},
    {0x200B, 0x200F, "zero-width character", "delete it"},
    {0x2010, 0x2015, "typographic dash", "use '-'"},
    {0x2018, 0x201F, "curly quote", "use a straight quote"},
    {0x2026, 0x2026, "ellipsis", "use '...'"},
    {0x2028, 0x2029, "Unicode line separator", "use a plain line break"},
    {0x202F, 0x202F, "non-breaking space", "use a plain space"},
    {0x2060, 0x2060, "zero-width character", "delete it"},
    {0x2192, 0x2192, "arrow", "use '->'"},
    {0x2212, 0x2212, "typographic minus sign", "use '-'"},
    {0x3000, 0x3000, "full-width space", "use a plain space"},
    {0xFEFF, 0xFEFF, "byte-order mark", "delete it"},
    {0xFF01, 0xFF5E, "full-width character", "use its ASCII form"},
};

static void explain_character(CnStr character, uint32_t code, CnBuffer *out) {
  for (size_t i = 0; i < CN_COUNT_OF(lookalikes); i++) {
    const struct Lookalike *known = &lookalikes[i];
    if (code >= known->first && code <= known->last) {
      cn_buffer_format(out, "unexpected %s (U+%04X); %s", known->name, code, known->remedy);
      return;
    }
  }
  if (code == 0)
    cn_buffer_text(out, "unexpected NUL byte; this does not look like a text file");
  else if (is_control(code))
    cn_buffer_format(out, "unexpected control character (U+%04X)", code);
  else if (code < 0x80)
    cn_buffer_format(out, "unexpected character '%c'", (char)code);
  else
    cn_buffer_format(out, "unexpected character '%.*s' (U+%04X)", CN_STR_ARG(character), code);
}

/* The name of the wide encoding that `text` is in, going by its byte-order mark or else by the
 * zeros among its first ASCII characters. nullptr if there is none. */
static const char *wide_encoding(CnStr text) {
  const char *bytes = text.data;
  if (text.size >= 4 &&
      (memcmp(bytes, "\xFF\xFE\0", 4) == 0 || memcmp(bytes, "\0\0\xFE\xFF", 4) == 0 ||
       (!bytes[1] && !bytes[2] && !bytes[0] != !bytes[3])))
    return "UTF-32";
  if (cn_str_starts_with(text, "\xFF\xFE") || cn_str_starts_with(text, "\xFE\xFF"))
    return "UTF-16";
  if (text.size >= 4 && !bytes[0] != !bytes[1] && !bytes[0] == !bytes[2] && !bytes[1] == !bytes[3])
    return "UTF-16";
  return nullptr;
}

bool cn_source_is_wide(const CnSource *source) {
  return wide_encoding(cn_source_text(source));
}

const char *cn_find_curly_quote(CnStr text) {
  size_t at = CN_MIN(cn_str_find(text, cn_str("\u201C")), cn_str_find(text, cn_str("\u201D")));
  return at == SIZE_MAX ? nullptr : text.data + at;
}

void cn_source_explain_stray(const CnSource *source, const char *at, CnBuffer *out) {
  CnStr text = cn_source_text(source);
  CnStr rest = cn_str_slice(text, (size_t)(at - text.data), text.size);
  const char *encoding = wide_encoding(text);
  if (encoding) {
    cn_buffer_format(out, "the file is encoded as %s; save it as UTF-8", encoding);
    return;
  }
  if (rest.size == 0) {
    cn_buffer_text(out, "unexpected end of input");
    return;
  }
  uint32_t code;
  size_t size = decode(rest, &code);
  if (size)
    explain_character(cn_str_of(at, size), code, out);
  else
    cn_buffer_format(out, "byte 0x%02X is not valid UTF-8; save the file as UTF-8",
                     (unsigned char)*at);
}
