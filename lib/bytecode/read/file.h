/* The tables of a file that is being read. They are complete before the first op is read, and the
 * threads that read ops do not change them. */
#pragma once

#include "bytecode/properties.h"
#include "bytecode/read/cursor.h"
#include "text/embedded.h"

#include <cairn/elements.h>
#include <cairn/source.h>

typedef struct CnOpName {
  const CnOpDef *def;
  CnFields fields;
  bool was_registered; /* In the program that wrote the file. */
} CnOpName;

/* The bytes of an attribute or a type that is yet to be made. */
typedef struct CnEntry {
  const uint8_t *begin, *end;
  uint32_t dialect;
  bool is_text;
} CnEntry;

/* A word for each attribute or type: a pointer to it, or a CnEntryTag below a number. */
typedef CN_VEC(uintptr_t) CnEntryWords;

typedef enum CnEntryTag {
  CN_ENTRY_MADE,
  CN_ENTRY_PENDING, /* With an index into `entries`. */
  /* With the offset of its fields. There is about one file position for each op, so it is decoded
   * where it is used, on that op's thread, and takes no memory here. */
  CN_ENTRY_POSITION,
  CN_ENTRY_TAG_COUNT = 4,
} CnEntryTag;

typedef struct CnBytecode {
  CnContext *context;
  const CnSource *source;
  CnAttr *name;
  const uint8_t *begin;
  unsigned version;
  CnCursor sections[CN_SECTION_COUNT]; /* With no `file` for one that is absent. */

  CN_VEC(CnStr) strings, dialects, properties;
  CN_VEC(CnOpName) op_names;
  CN_VEC(CnResource *) resources;
  CnEntryWords attrs, types;
  CN_VEC(CnEntry) entries;

  CnSharedNames shared_names;
  unsigned depth;     /* Of the entries that are being made. */
  uint64_t allowance; /* See cn_spend. */
  CnArena arena;
} CnBytecode;

/* A function that returns a pointer returns nullptr just if the cursor has failed. */

/* Tables */

/* Takes `size` from the bytes that the tables may still expand to, beyond the file's own. */
bool cn_spend(CnCursor *cursor, uint64_t size);

/* A reference to a string. On the threads that read ops, use cn_string_at. */
CnStr cn_read_string(CnCursor *cursor);
CnStr cn_string_at(CnCursor *cursor, uint64_t index);

/* Each reads a pair of sections. */
CN_CHECKED bool cn_read_resources(CnBytecode *file);
CN_CHECKED bool cn_read_entries(CnBytecode *file);

/* References to attributes and types */

CnAttr *cn_attr_at(CnCursor *cursor, uint64_t index);
CnType *cn_type_at_index(CnCursor *cursor, uint64_t index);
CnAttr *cn_read_attr(CnCursor *cursor);
CnType *cn_read_type(CnCursor *cursor);
CnLoc cn_read_loc(CnCursor *cursor);

/* nullptr also if it is absent. */
CnAttr *cn_read_optional_attr(CnCursor *cursor);

/* An attribute of `kind`, which messages call `what`. */
CnAttr *cn_read_attr_of_kind(CnCursor *cursor, CnAttrKind kind, const char *what);

/* A count and as many types, which are appended. */
void cn_read_type_list(CnCursor *cursor, CnTypeVec *types);

/* Reports that `what` was expected in the place of `found`, which may be nullptr. */
CN_COLD void *cn_unexpected_attr(CnCursor *cursor, const char *what, CnAttr *found);
CN_COLD void *cn_unexpected_type(CnCursor *cursor, const char *what, CnType *found);

/* The contents of entries */

CnAttr *cn_decode_builtin_attr(CnCursor *cursor);
CnType *cn_decode_builtin_type(CnCursor *cursor);
void *cn_decode_by_dialect(CnCursor *cursor, CnStr name, bool is_type);

/* What follows `code`, which is that of a location or of an attribute of <cairn/elements.h>. */
CnLoc cn_decode_loc(CnCursor *cursor, CnAttrCode code);
CnLoc cn_decode_position(CnCursor *cursor);
CnAttr *cn_decode_elements(CnCursor *cursor, CnAttrCode code);

/* Ops */

/* A reference to properties, which are stored in the `slots` of an op with this name. */
void cn_read_properties(CnCursor *cursor, const CnOpName *name, CnAttr **slots);

/* Moves the entries of `dictionary` that name slots to those that are empty. Returns the rest. */
CnAttr *cn_take_inherent(const CnOpDef *def, CnAttr *dictionary, CnAttr **slots);

/* Reads the section of ops into `block`, which is in a region. That may gain other blocks after an
 * error. */
CN_CHECKED bool cn_read_ops(CnBytecode *file, CnBlock *block);
