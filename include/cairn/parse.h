/* Reading IR from text. Hooks for custom syntax use <cairn/parser.h>. */
#pragma once

#include <cairn/handles.h>
#include <cairn/source.h>

CN_BEGIN_DECLS

/* All zeros reads the whole source into a module. */
typedef struct CnParseOptions {
  /* The part of cn_source_text to read, if `data` is set. It keeps its line numbers. */
  CnStr chunk;
  /* The text must hold exactly one op. Otherwise all but a lone `builtin.module` is put in one. */
  bool no_implicit_module;
} CnParseOptions;

/* Reads `source` to a detached op, which is not verified, or returns nullptr after an error. The op
 * borrows nothing from the source. Large inputs are read in parallel, with the same result. */
CN_CHECKED CnOp *cn_parse_source(CnContext *context, const CnSource *source,
                                 CnParseOptions options);

/* Read all of `text` as a module, a type or an attribute, or return nullptr after an error. */
CN_CHECKED CnOp *cn_module_from_text(CnContext *context, CnStr text);
CN_CHECKED CnType *cn_type_from_text(CnContext *context, CnStr text);
CN_CHECKED CnAttr *cn_attr_from_text(CnContext *context, CnStr text);

CN_END_DECLS
