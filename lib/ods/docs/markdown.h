/* Writing Markdown in which an author's text cannot become markup, a link or HTML. */
#pragma once

#include <cairn/buffer.h>

/* Appends `text` on one line, fit for a heading or a table's cell. Its `code spans` stay such. */
void cn_markdown_text(CnBuffer *out, CnStr text);

/* Appends `text` as a code span that is fit for the same. */
void cn_markdown_code(CnBuffer *out, CnStr text);

/* Appends a blank line and `text`, without its common indentation, as a block of code. */
void cn_markdown_listing(CnBuffer *out, CnStr language, CnStr text);

/* Appends a blank line and `text`, which keeps its paragraphs, lists, code spans and fenced
 * listings. Appends nothing for white space. */
void cn_markdown_prose(CnBuffer *out, CnStr text);
