/* Parsing in parallel, by reading ahead. */
#include "text/parse/read_ahead.h"

#include <cairn/context.h>
#include <cairn/dialect.h>

enum {
  SHORTEST_STRETCH = 32 * 1024,
  STRETCHES_PER_THREAD = 16,
  BYTES_PER_OP = 40,
  /* These bound the work that wrong guesses can waste. */
  MOST_READ_AHEADS = 4,
  LINES_SEARCHED_FOR_MODULE = 2000,
};

typedef struct CnStretch {
  const char *start, *limit; /* It takes the ops that start before the limit. */
  uint32_t line;
  CnRegion *ops; /* nullptr if it was dropped or has been taken. */
  CnDeferredLocVec deferred_locs;
  CnLexer after;
} CnStretch;

typedef struct Job {
  const CnParser *main;
  CnStretch *stretches;
} Job;

/* Choosing the stretches */

/* The traits of the op whose name, in either form, starts at `at`; none if there is no such op. */
static CnTraits traits_at(const CnParser *p, const char *at) {
  const char *end = at += *at == '"';
  while (cn_char_is(*end, CN_CHAR_KEYWORD))
    end++;
  CnStr name = cn_str_between(at, end);
  if (cn_str_is(name, "module"))
    name = cn_str("builtin.module");
  return name.size ? cn_op_def_traits(cn_find_op_def(p->context, name)) : 0;
}

/* The first op between `from` and `limit` that seems to be a sibling of the next one, or nullptr.
 * What seems to follow a module is more likely within it, unless it is a module too. */
static const char *find_sibling(const CnParser *p, const char *from, const char *limit) {
  size_t indent = (size_t)(p->lexer.start - p->lexer.line_start);
  bool after_module = traits_at(p, p->lexer.start) & CN_TRAIT_SYMBOL_TABLE;
  CnTraits wanted =
      after_module ? CN_TRAIT_SYMBOL_TABLE : CN_TRAIT_SYMBOL | CN_TRAIT_ISOLATED_FROM_ABOVE;
  for (size_t lines = 0; !after_module || lines < LINES_SEARCHED_FOR_MODULE; lines++) {
    const char *line_end = memchr(from, '\n', (size_t)(limit - from));
    if (!line_end)
      break;
    from = line_end + 1;
    if (strspn(from, " \t") == indent && from + indent < limit &&
        (traits_at(p, from + indent) & wanted))
      return from + indent;
  }
  return nullptr;
}

static void choose_stretches(const CnParser *p, CnReadAhead *ahead, size_t count) {
  const char *start = p->lexer.start;
  size_t step = (size_t)(p->file->end - start) / count;
  cn_vec_push(&ahead->stretches, (CnStretch){.start = start, .limit = p->file->end});
  for (size_t i = 1; i < count; i++) {
    const char *sibling = find_sibling(p, start + i * step, start + (i + 1) * step);
    if (!sibling)
      continue;
    cn_vec_last(&ahead->stretches).limit = sibling;
    cn_vec_push(&ahead->stretches, (CnStretch){.start = sibling, .limit = p->file->end});
  }
}

/* Reading them */

static void release_text(const CnParsedFile *file, const CnStretch *stretch) {
  cn_source_release(file->source, cn_str_of(cn_file_source_position(file, stretch->start),
                                            (size_t)(stretch->limit - stretch->start)));
}

static bool count_lines(void *data, size_t index) {
  CnStretch *stretch = &((Job *)data)->stretches[index];
  stretch->line = cn_count_lines(cn_str_between(stretch->start, stretch->limit));
  release_text(((Job *)data)->main->file, stretch);
  return true;
}

/* Whether the ops were read and stand alone. */
static bool parse_stretch(CnParser *p, const char *limit) {
  CnBlock *block = cn_block_create(p->context);
  cn_block_move(block, p->top, nullptr);
  while (cn_parser_position(p) < limit &&
         (cn_at_token(p, CN_TOKEN_KEYWORD) || cn_at_token(p, CN_TOKEN_STRING)))
    if (!cn_parse_op(p, block))
      return false;
  return cn_parser_ok(p) && cn_block_first_op(block) && !p->blocks.stack.size &&
         !cn_has_undefined_values(p);
}

static bool read_stretch(void *data, size_t index) {
  const CnParser *main = ((Job *)data)->main;
  CnStretch *stretch = &((Job *)data)->stretches[index];
  cn_mute_diagnostics(main->context);
  CnParser parser;
  cn_parser_init(&parser, main->context, main->file, stretch->start, stretch->line);
  parser.speculative = true;
  parser.region_depth = main->region_depth;
  parser.default_dialect = main->default_dialect;
  if (parse_stretch(&parser, stretch->limit)) {
    stretch->ops = cn_region_create(main->context);
    cn_region_take_blocks(stretch->ops, nullptr, parser.top);
    stretch->deferred_locs = parser.deferred_locs;
    parser.deferred_locs = (CnDeferredLocVec){};
    stretch->after = parser.lexer;
  }
  cn_parser_free(&parser);
  cn_unmute_diagnostics(main->context);
  release_text(main->file, stretch);
  return true;
}

static bool read_stretches(const CnParser *p, CnReadAhead *ahead) {
  Job job = {p, ahead->stretches.data};
  size_t count = ahead->stretches.size;
  size_t work = (size_t)(p->file->end - p->lexer.start) / BYTES_PER_OP;
  if (!cn_parallel_for(p->context, count, work, true, count_lines, &job))
    return false;
  uint32_t line = p->lexer.line;
  CN_FOR_EACH_ITEM (stretch, ahead->stretches) {
    uint32_t lines = stretch->line;
    stretch->line = line;
    line += lines;
  }
  return cn_parallel_for(p->context, count, work, true, read_stretch, &job);
}

static void start_reading_ahead(CnParser *p, CnReadAhead *ahead) {
  ahead->tried = true;
  if (p->speculative || p->read_aheads == MOST_READ_AHEADS)
    return;
  size_t threads = cn_context_threads(p->context);
  size_t room = (size_t)(p->file->end - p->lexer.start) / SHORTEST_STRETCH;
  if (threads < 2 || room < 2)
    return;
  p->read_aheads++;
  choose_stretches(p, ahead, CN_MIN(room, threads * STRETCHES_PER_THREAD));
  if (ahead->stretches.size < 2 || !read_stretches(p, ahead))
    ahead->next = ahead->stretches.size;
}

/* Taking them */

static void drop_stretch(CnStretch *stretch) {
  if (stretch->ops)
    cn_region_destroy(stretch->ops);
  stretch->ops = nullptr;
  cn_vec_free(&stretch->deferred_locs);
}

bool cn_take_stretch(CnParser *p, CnReadAhead *ahead, CnBlock *block) {
  if (!ahead->tried)
    start_reading_ahead(p, ahead);
  while (ahead->next < ahead->stretches.size &&
         ahead->stretches.data[ahead->next].start < cn_parser_position(p))
    ahead->next++;
  if (ahead->next == ahead->stretches.size)
    return false;
  CnStretch *stretch = &ahead->stretches.data[ahead->next];
  if (stretch->start != cn_parser_position(p) || !stretch->ops)
    return false;
  CN_FOR_EACH_OP_SAFE (op, cn_region_entry(stretch->ops))
    cn_op_move(op, block, nullptr);
  cn_vec_append(&p->deferred_locs, stretch->deferred_locs.data, stretch->deferred_locs.size);
  cn_lex_restore(p, stretch->after);
  drop_stretch(stretch);
  return true;
}

void cn_read_ahead_free(CnReadAhead *ahead) {
  if (!ahead->stretches.size)
    return;
  CN_FOR_EACH_ITEM (stretch, ahead->stretches)
    drop_stretch(stretch);
  cn_vec_free(&ahead->stretches);
}
