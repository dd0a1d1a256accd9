/* Input files, and messages that point into them. */
#pragma once

#include <cairn/buffer.h>

CN_BEGIN_DECLS

/* The whole of one input, immutable. */
typedef struct CnSource CnSource;

/* Reads the file at `path`, or standard input for "-", which is then named "<stdin>". Returns
 * nullptr and sets errno on failure. */
CN_CHECKED CnSource *cn_source_open(const char *path);

/* Makes a source called `name` from a copy of `text`. */
CnSource *cn_source_from_text(CnStr name, CnStr text);

/* Frees the source and its text. Ignores nullptr. */
void cn_source_free(CnSource *source);

/* The name that messages and locations use, followed by a NUL. */
CnStr cn_source_name(const CnSource *source);

/* The contents without any UTF-8 byte-order mark. At least 64 NUL bytes follow them, so that a
 * lexer needs no bounds checks. */
CnStr cn_source_text(const CnSource *source);

/* Gives back the memory of `text`, a part of the source that is unlikely to be needed again. It
 * stays readable. */
void cn_source_release(const CnSource *source, CnStr text);

/* What a file of bytecode starts with. */
#define CN_BYTECODE_MAGIC "ML\357R"

/* Whether the source holds bytecode, which has no lines to show, rather than text. */
static inline bool cn_source_is_bytecode(const CnSource *source) {
  return cn_str_starts_with(cn_source_text(source), CN_BYTECODE_MAGIC);
}

/* A line and a column in bytes, both from 1. */
typedef struct CnPosition {
  uint32_t line;
  uint32_t column;
} CnPosition;

/* The position of `at`, a pointer into the text. The first call indexes the lines. Thread-safe. */
CnPosition cn_source_position(const CnSource *source, const char *at);

/* The text of a line without its ending; empty if there is no such line. Thread-safe. */
CnStr cn_source_line(const CnSource *source, uint32_t line);

/* Appends the line at `position`, shortened if it is very long, and a line with a caret. */
void cn_source_excerpt(const CnSource *source, CnPosition position, CnBuffer *out);

/* Whether the source is in UTF-16 or UTF-32. Its first bytes may still look like a token. */
bool cn_source_is_wide(const CnSource *source);

/* The first curly quote in `text`, or nullptr: the likely reason why a string is not closed. */
const char *cn_find_curly_quote(CnStr text);

/* Appends why the byte at `at` starts no token. It names UTF-16, curly quotes, non-breaking spaces
 * and the like where they are the cause. */
void cn_source_explain_stray(const CnSource *source, const char *at, CnBuffer *out);

CN_END_DECLS
