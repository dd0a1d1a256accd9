/* Whole texts: a file of ops, aliases and metadata, or one type or attribute. */
#include "text/parse/read_ahead.h"

#include <cairn/dialect.h>
#include <cairn/parse.h>

/* The main parser, and what it shares with those that read ahead. */
typedef struct Reader {
  CnParser parser;
  CnParsedFile file;
  CnSource *padded; /* A copy of a chunk that ends before the source does. */
} Reader;

static void open_reader(Reader *reader, CnContext *context, const CnSource *source, CnStr chunk) {
  CnStr whole = cn_source_text(source);
  CnStr text = chunk.data ? chunk : whole;
  *reader = (Reader){.file = {.source = source,
                              .name = cn_string_attr(context, cn_source_name(source)),
                              .origin = text.data,
                              .shared = &reader->file.own}};
  uint32_t line = text.data == whole.data ? 1 : cn_source_position(source, text.data).line;
  if (text.data + text.size != whole.data + whole.size) {
    reader->padded = cn_source_from_text(cn_source_name(source), text);
    reader->file.origin += text.size - cn_source_text(reader->padded).size;
    text = cn_source_text(reader->padded);
  }
  reader->file.begin = text.data;
  reader->file.end = text.data + text.size;
  cn_parser_init(&reader->parser, context, &reader->file, text.data, line);
}

void cn_shared_names_free(CnSharedNames *names) {
  cn_str_map_free(&names->distinct);
  cn_str_map_free(&names->resources);
}

void cn_share_distinct(CnSharedNames *names, uint32_t number, CnAttr *attr) {
  uint64_t id = CN_FIRST_SHARED_ID + number;
  cn_str_map_entry(&names->distinct, cn_str_of((char *)&id, sizeof id))->value = attr;
}

static void close_reader(Reader *reader) {
  cn_parser_free(&reader->parser);
  cn_names_free(&reader->file.aliases);
  cn_shared_names_free(&reader->file.own);
  cn_source_free(reader->padded);
}

/* (op | alias-definition | file-metadata)* */
static bool parse_top_level(CnParser *p, CnBlock *block) {
  if (cn_source_is_wide(p->file->source)) {
    cn_report_stray(p, p->file->begin);
    return false;
  }
  CN_LOCAL_READ_AHEAD(ahead);
  bool parsed = true;
  while (parsed && !cn_at_token(p, CN_TOKEN_END)) {
    if (cn_at_token(p, CN_TOKEN_HASH_NAME) || cn_at_token(p, CN_TOKEN_BANG_NAME))
      parsed = cn_parse_alias_definition(p);
    else if (cn_at_token(p, CN_TOKEN_METADATA_BEGIN))
      parsed = cn_parse_file_metadata(p);
    else
      parsed = cn_take_ops_read_ahead(p, &ahead, block) || cn_parse_op(p, block);
  }
  return parsed && cn_check_values_defined(p) && cn_resolve_deferred_locs(p) &&
         cn_check_blocks_defined(p);
}

CnOp *cn_take_root(CnBlock *block, CnAttr *file, bool implicit_module) {
  CnContext *context = cn_block_context(block);
  const CnOpDef *module_def = cn_find_op_def(context, cn_str("builtin.module"));
  CnLoc loc = cn_file_loc(file, 0, 0);
  CnOp *first = cn_block_first_op(block);
  if (first && !cn_op_next(first) && (!implicit_module || cn_op_def(first) == module_def)) {
    cn_op_detach(first);
    return first;
  }
  if (!implicit_module) {
    cn_error(context, loc, "expected exactly one top-level op, but found %s",
             first ? "several" : "none");
    return nullptr;
  }
  CnOp *module = cn_op_create(&(CnOpSpec){.def = module_def, .loc = loc, .region_count = 1});
  cn_block_move(block, cn_op_region(module, 0), nullptr);
  return module;
}

CnOp *cn_parse_source(CnContext *context, const CnSource *source, CnParseOptions options) {
  Reader reader;
  open_reader(&reader, context, source, options.chunk);
  CnParser *p = &reader.parser;
  CnBlock *block = cn_block_create(context);
  cn_block_move(block, p->top, nullptr);
  CnOp *root = parse_top_level(p, block)
                   ? cn_take_root(block, reader.file.name, !options.no_implicit_module)
                   : nullptr;
  close_reader(&reader);
  cn_source_release(source, options.chunk.data ? options.chunk : cn_source_text(source));
  return root;
}

static CnSource *source_of(CnStr text) {
  return cn_source_from_text(cn_str("<text>"), text);
}

CnOp *cn_module_from_text(CnContext *context, CnStr text) {
  CnSource *source = source_of(text);
  CnOp *module = cn_parse_source(context, source, (CnParseOptions){});
  cn_source_free(source);
  return module;
}

void *cn_parse_embedded(CnContext *context, CnStr text, bool is_type, CnSharedNames *names) {
  CnSource *source = source_of(text);
  Reader reader;
  open_reader(&reader, context, source, (CnStr){});
  if (names)
    reader.file.shared = names;
  CnParser *p = &reader.parser;
  CnType *type = nullptr;
  CnAttr *attr = nullptr;
  bool parsed = (is_type ? cn_parse_type(p, &type) : cn_parse_attr(p, nullptr, &attr)) &&
                cn_parse_token(p, CN_TOKEN_END);
  close_reader(&reader);
  cn_source_free(source);
  if (!parsed)
    return nullptr;
  return is_type ? (void *)type : attr;
}

CnType *cn_type_from_text(CnContext *context, CnStr text) {
  return cn_parse_embedded(context, text, true, nullptr);
}

CnAttr *cn_attr_from_text(CnContext *context, CnStr text) {
  return cn_parse_embedded(context, text, false, nullptr);
}
