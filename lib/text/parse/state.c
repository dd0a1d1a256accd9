/* A parser's life, and where in the text it is. */
#include "text/parse/state.h"

#include <cairn/limits.h>

void cn_parser_init(CnParser *p, CnContext *context, CnParsedFile *file, const char *position,
                    uint32_t line) {
  *p = (CnParser){
      .lexer = {.line = line, .line_start = cn_file_line_start(file, position)},
      .context = context,
      .file = file,
      .top = cn_region_create(context),
      .default_dialect = cn_str("builtin"),
      .next_frame = &p->frames,
  };
  p->region = p->top;
  cn_lex_from(p, position);
}

/* After an error the pieces refer to each other, so they are gathered and go together. */
static void free_ir(CnParser *p) {
  for (CnOpFrame *frame = p->frames; frame; frame = frame->inner)
    CN_FOR_EACH_ITEM (region, frame->regions) {
      cn_region_take_blocks(p->top, nullptr, *region);
      cn_region_destroy(*region);
    }
  if (p->placeholders)
    cn_block_move(p->placeholders, p->top, nullptr);
  cn_region_destroy(p->top);
}

static void free_frame(CnOpFrame *frame) {
  cn_vec_free(&frame->state.operands);
  cn_vec_free(&frame->state.result_types);
  cn_vec_free(&frame->state.attrs);
  cn_vec_free(&frame->state.successors);
  cn_vec_free(&frame->state.regions);
  cn_vec_free(&frame->slots);
  cn_vec_free(&frame->regions);
}

void cn_parser_free(CnParser *p) {
  free_ir(p);
  for (CnOpFrame *frame = p->frames; frame; frame = frame->inner)
    free_frame(frame);
  CnNames *tables[] = {&p->op_cache,   &p->type_cache, &p->attr_cache,
                       &p->name_cache, &p->values,     &p->blocks};
  for (size_t i = 0; i < CN_COUNT_OF(tables); i++)
    cn_names_free(tables[i]);
  cn_vec_free(&p->forward_uses);
  cn_table_free(&p->pending_uses);
  cn_vec_free(&p->deferred_locs);
  cn_vec_free(&p->result_groups);
  cn_arena_free(&p->arena);
}

CnContext *cn_parser_context(const CnParser *p) {
  return p->context;
}

bool cn_parser_ok(const CnParser *p) {
  return !p->failed;
}

const char *cn_file_source_position(const CnParsedFile *file, const char *position) {
  assert(position >= file->begin && position <= file->end);
  return file->origin + (position - file->begin);
}

const char *cn_file_line_start(const CnParsedFile *file, const char *position) {
  while (position != file->begin && position[-1] != '\n')
    position--;
  return position;
}

const char *cn_parser_position(const CnParser *p) {
  return p->lexer.start;
}

CnLoc cn_parser_loc(const CnParser *p) {
  uint32_t column = (uint32_t)(p->lexer.start - p->lexer.line_start) + 1;
  return cn_file_loc(p->file->name, p->lexer.line, column);
}

CnLoc cn_parser_loc_at(const CnParser *p, const char *position) {
  CnPosition place = {p->lexer.line, (uint32_t)(position - p->lexer.line_start) + 1};
  if (p->failed || position < p->lexer.line_start || position > p->lexer.start)
    place = cn_source_position(p->file->source, cn_file_source_position(p->file, position));
  return cn_file_loc(p->file->name, place.line, place.column);
}

bool cn_enter_nested(CnParser *p) {
  if (CN_UNLIKELY(p->depth >= CN_MAX_NESTING_DEPTH))
    return cn_parse_too_deep(p);
  p->depth++;
  return true;
}

void cn_leave_nested(CnParser *p) {
  p->depth--;
}
