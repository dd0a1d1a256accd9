/* What a printer holds, and what the files of the printer share. */
#pragma once

#include "ir/uniquer.h"
#include "text/print/aliases.h"
#include "text/print/names.h"

#include <cairn/elements.h>
#include <cairn/printer.h>

/* How much of a type or an attribute is written. */
typedef enum CnPrintForm {
  CN_FORM_WHOLE,
  CN_FORM_IMPLIED_TYPE, /* A number has no type after it if that is the one assumed. */
  CN_FORM_NO_TYPE,
  CN_FORM_STRIPPED,
} CnPrintForm;

/* The text of a recent type or attribute. */
typedef struct CnCachedText {
  uintptr_t key; /* Its address plus the form. */
  uint32_t size;
  char text[116];
} CnCachedText;

enum { CN_TEXT_CACHE_BITS = 9, CN_TEXT_CACHE_SIZE = 1 << CN_TEXT_CACHE_BITS };

struct CnPrinter {
  CnBuffer out; /* First, for cn_printer_buffer. */
  CnContext *context;
  CnPrintOptions options;
  CnOutput *output; /* Where `out` drains to, or nullptr. */
  size_t drained;   /* How many bytes it has passed on. */
  unsigned pins;    /* While there are any, `out` does not drain. */
  /* Counts the events that make a stretch of `out` unfit for the cache. */
  unsigned interruptions;
  CnCachedText *cache; /* May be nullptr. */
  unsigned indent;
  CnStr default_dialect;

  CnNamer namer;
  /* No value is in scope, so each op is named by itself when it is reached. */
  bool between_units;
  /* If set, operands may lie outside this op, where nothing has been named. */
  const CnOp *named_root;

  CnAliases *aliases; /* May be nullptr. */
  /* The text is thrown away: this run only shows `aliases` what would be written. */
  bool surveying;

  /* What is numbered or listed in the order of the text. */
  CnMap distinct_numbers;
  CnMap seen_resources;
  CN_VEC(const CnResource *) resources;

  /* A helper prints ahead, on another thread. It gives up at what only the main printer can do. */
  bool is_helper, gave_up;
};

/* printer.c */

/* Sets up a printer with no cache, output or aliases. */
void cn_printer_init(CnPrinter *printer, CnContext *context, CnPrintOptions options);
void cn_printer_enable_cache(CnPrinter *printer);

/* Frees all that the printer owns, `out` included. */
void cn_printer_free(CnPrinter *printer);

/* Passes `out` on to the output, if there is one. */
void cn_printer_drain(CnPrinter *printer);

/* Small enough to stay in the processor's cache, large enough to make system calls rare. */
enum { CN_DRAIN_SIZE = 128 << 10 };

static inline void cn_printer_drain_if_full(CnPrinter *printer) {
  if (CN_UNLIKELY(printer->out.size >= CN_DRAIN_SIZE))
    cn_printer_drain(printer);
}

/* Whether the printer is a helper, which then gives up. */
bool cn_printer_gives_up(CnPrinter *printer);

/* Writes the spaces that start a line. */
static inline void cn_print_indentation(CnPrinter *printer) {
  static const char spaces[] = "                ";
  char *line = cn_buffer_reserve(&printer->out, printer->indent + sizeof spaces);
  for (unsigned done = 0; done < printer->indent; done += sizeof spaces - 1)
    memcpy(line + done, spaces, sizeof spaces - 1);
  printer->out.size += printer->indent;
}

/* Two capital digits per byte. */
void cn_print_hex(CnPrinter *printer, CnStr bytes);

/* uniqued.c */

/* Writes a type or an attribute, or its alias. */
void cn_print_uniqued(CnPrinter *printer, CnUniqued *item, CnPrintForm form);

/* Writes it with no alias for itself, though those within it have theirs. */
void cn_print_definition(CnPrinter *printer, CnUniqued *item, CnPrintForm form);

/* `dialect.body` or `dialect<body>`, after the `!` or `#`. */
void cn_print_opaque_data(CnPrinter *printer, CnStr dialect, CnStr body);
void cn_print_dialect_data(CnPrinter *printer, const CnDataDef *def, CnAttrs parameters);

/* types.c, attrs.c, elements.c, locations.c: the definitions. */

void cn_print_type_definition(CnPrinter *printer, CnType *type);
void cn_print_attr_definition(CnPrinter *printer, CnAttr *attr, CnPrintForm form);

/* A size, stride or offset. */
void cn_print_extent(CnPrinter *printer, int64_t extent);

/* Dense, sparse or resource elements, with no type. */
void cn_print_elements(CnPrinter *printer, CnAttr *attr);

/* `1, 2` */
void cn_print_dense_array_elements(CnPrinter *printer, CnAttr *attr);

/* `loc(...)` */
void cn_print_loc_definition(CnPrinter *printer, CnLoc loc);

/* ` loc(...)` after an op, where an alias may stand that is defined at the end of the file. */
void cn_print_op_loc(CnPrinter *printer, CnLoc loc);

/* ` loc(...)` after an argument, if locations are being printed. */
void cn_print_argument_loc(CnPrinter *printer, CnLoc loc);

/* dictionaries.c */

/* `{name = value, ...}` */
void cn_print_dictionary(CnPrinter *printer, CnNamedAttrs entries);

/* values.c */

/* `%a, %b:2 = ` */
void cn_print_results(CnPrinter *printer, const CnOp *op);

/* ops.c, parallel.c */

/* An op with its indentation, results and location, but no newline. */
void cn_print_op(CnPrinter *printer, CnOp *op);

/* The same and a newline. */
void cn_print_op_line(CnPrinter *printer, CnOp *op);

/* A line for each op from `first` up to `end`, none of which needs the names made for another. */
void cn_print_independent_ops(CnPrinter *printer, CnOp *first, const CnOp *end);

/* metadata.c */

/* `{-# ... #-}` with the resources that the text has mentioned and the external ones, if any. */
void cn_print_metadata(CnPrinter *printer);
