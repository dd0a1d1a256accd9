/* Escapes text for Markdown. Code spans and listings are read from the text and written anew, so
 * that none can stay open or be read otherwise by a renderer. */
#include "ods/docs/markdown.h"

#include <cairn/vec.h>

#include <ctype.h>

static size_t leading(CnStr text, const char *set) {
  size_t count = 0;
  while (count < text.size && text.data[count] && strchr(set, text.data[count]))
    count++;
  return count;
}

static size_t longest_backticks(CnStr text) {
  size_t longest = 0;
  size_t run = 0;
  CN_FOR_EACH_ITEM (c, text) {
    run = *c == '`' ? run + 1 : 0;
    longest = CN_MAX(longest, run);
  }
  return longest;
}

/* Within a line */

static bool is_markup(CnStr text, size_t at) {
  if (text.data[at] == '_')
    return at == 0 || at + 1 == text.size || !cn_is_letter_or_digit(text.data[at - 1]) ||
           !cn_is_letter_or_digit(text.data[at + 1]);
  return leading(cn_str_slice(text, at, at + 1), "\\`*[]<>&|~#$");
}

/* Each run of white space becomes one space. */
static void append_flat(CnBuffer *out, CnStr text, bool escape) {
  for (size_t i = 0; i < text.size; i++) {
    bool is_space = isspace((unsigned char)text.data[i]);
    if (is_space && i > 0 && isspace((unsigned char)text.data[i - 1]))
      continue;
    if (escape && is_markup(text, i))
      cn_buffer_char(out, '\\');
    cn_buffer_char(out, (char)(is_space ? ' ' : text.data[i]));
  }
}

void cn_markdown_code(CnBuffer *out, CnStr text) {
  text = cn_str_trim(text);
  /* A bar would end a table's cell even within a span. */
  bool fits = text.size && !longest_backticks(text) && !memchr(text.data, '|', text.size);
  cn_buffer_repeat(out, '`', fits);
  append_flat(out, text, !fits);
  cn_buffer_repeat(out, '`', fits);
}

void cn_markdown_text(CnBuffer *out, CnStr text) {
  for (text = cn_str_trim(text); text.size;) {
    size_t open = cn_str_find(text, cn_str("`"));
    append_flat(out, cn_str_slice(text, 0, open), true);
    text = cn_str_slice(text, open, SIZE_MAX);
    size_t width = leading(text, "`");
    CnStr rest = cn_str_slice(text, width, SIZE_MAX);
    size_t close = cn_str_find(rest, cn_str("`"));
    if (close != SIZE_MAX && leading(cn_str_slice(rest, close, SIZE_MAX), "`") == width) {
      cn_markdown_code(out, cn_str_slice(rest, 0, close));
      text = cn_str_slice(rest, close + width, SIZE_MAX);
    } else {
      append_flat(out, cn_str_slice(text, 0, width), true);
      text = rest;
    }
  }
}

/* Blocks */

static size_t common_indentation(CnStr text) {
  size_t least = SIZE_MAX;
  while (text.size) {
    CnStr line = cn_str_split(&text, '\n');
    if (cn_str_trim(line).size)
      least = CN_MIN(least, leading(line, " \t"));
  }
  return least;
}

void cn_markdown_listing(CnBuffer *out, CnStr language, CnStr text) {
  size_t fence = CN_MAX(longest_backticks(text) + 1, 3);
  size_t indentation = common_indentation(text);
  cn_buffer_char(out, '\n');
  cn_buffer_repeat(out, '`', fence);
  for (size_t i = 0; i < language.size && cn_is_letter_or_digit(language.data[i]); i++)
    cn_buffer_char(out, language.data[i]);
  cn_buffer_char(out, '\n');
  for (bool started = false; cn_str_trim(text).size;) {
    CnStr line = cn_str_split(&text, '\n');
    started |= cn_str_trim(line).size > 0;
    if (started)
      cn_buffer_format(out, "%.*s\n", CN_STR_ARG(cn_str_slice(line, indentation, SIZE_MAX)));
  }
  cn_buffer_repeat(out, '`', fence);
  cn_buffer_char(out, '\n');
}

/* Takes the lines before the closing fence, and that fence, from `*text`. */
static CnStr take_listing(CnStr *text, size_t fence) {
  CnStr whole = *text;
  while (text->size) {
    size_t taken = whole.size - text->size;
    if (leading(cn_str_trim(cn_str_split(text, '\n')), "`") >= fence)
      return cn_str_slice(whole, 0, taken);
  }
  return whole;
}

static void append_line(CnBuffer *out, CnStr line) {
  if (cn_str_consume(&line, "- ") || cn_str_consume(&line, "* "))
    cn_buffer_text(out, "- ");
  /* These would underline a heading or draw a rule. */
  if (leading(cn_str_trim(line), "-="))
    cn_buffer_char(out, '\\');
  cn_markdown_text(out, line);
  cn_buffer_char(out, '\n');
}

void cn_markdown_prose(CnBuffer *out, CnStr text) {
  for (bool in_paragraph = false; text.size;) {
    CnStr line = cn_str_trim(cn_str_split(&text, '\n'));
    size_t fence = leading(line, "`");
    CnStr language = cn_str_trim(cn_str_slice(line, fence, SIZE_MAX));
    bool opens_listing = fence >= 3 && !longest_backticks(language);
    if (opens_listing) {
      cn_markdown_listing(out, language, take_listing(&text, fence));
    } else if (line.size) {
      cn_buffer_repeat(out, '\n', !in_paragraph);
      append_line(out, line);
    }
    in_paragraph = line.size && !opens_listing;
  }
}
