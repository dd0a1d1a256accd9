/* A file that is being written. One walk over the ops fills every table: each thing gets its number
 * and its entry when it is first mentioned. */
#pragma once

#include "bytecode/format.h"
#include "bytecode/properties.h"
#include "bytecode/write/pieces.h"

#include <cairn/elements.h>
#include <cairn/map.h>

/* Distinct strings, numbered in order. */
typedef struct CnStringTable {
  CnStrMap numbers;
  CN_VEC(CnStr) items;
} CnStringTable;

/* A list in which neighbours of one dialect form a group: (dialect count item*)* */
typedef struct CnGroups {
  CnPieces closed;
  CnBuffer open;
  uint32_t open_dialect, open_count;
  uint32_t count; /* Of all items. */
} CnGroups;

/* The attributes or the types. */
typedef struct CnEntryTable {
  CnMap numbers;
  CnPieces bytes;
  CnGroups sizes;
} CnEntryTable;

typedef struct CnBytecodeWriter {
  CnContext *context;
  unsigned version;
  bool failed;

  CnStringTable strings, dialects, properties;
  CnMap op_names; /* From definitions. */
  CnGroups op_name_list;
  CnEntryTable attrs, types;
  CnMap resource_numbers;
  CN_VEC(CnResource *) resources;
  CnPieces ops;

  /* A stack of the entries that are being encoded: one may have to make others first. */
  CnBuffer stack;
  CnMap distinct_ids, searched; /* For entries that are text. */
  CnArena arena;
} CnWriter;

/* The dialect that is numbered first. */
enum { CN_BUILTIN_NUMBER = 0 };

/* Tables */

uint32_t cn_number_in(CnStringTable *table, CnStr string);

/* Counts one more item, of `dialect`, and returns the buffer for its bytes. */
CnBuffer *cn_groups_add(CnGroups *groups, uint32_t dialect);

/* All the groups. No item may be added afterwards. */
const CnPieces *cn_groups_close(CnGroups *groups);

uint32_t cn_number_attr(CnWriter *w, CnAttr *attr);
uint32_t cn_number_type(CnWriter *w, CnType *type);
uint32_t cn_number_loc(CnWriter *w, CnLoc loc);
uint32_t cn_number_resource(CnWriter *w, CnResource *resource);

/* Like cn_number_loc, but a position gets a new entry. Most belong to just one op, so looking for
 * an equal one would cost more time than it saves bytes. */
uint32_t cn_number_op_loc(CnWriter *w, CnLoc loc);

/* The number of the op's properties, or -1 if it has none. */
int64_t cn_number_properties(CnWriter *w, const CnOp *op, CnFields fields);

/* Encoding, onto the stack */

static inline void cn_push_number(CnWriter *w, uint64_t number) {
  cn_put_number(&w->stack, number);
}

static inline void cn_push_attr(CnWriter *w, CnAttr *attr) {
  cn_push_number(w, cn_number_attr(w, attr));
}

static inline void cn_push_type(CnWriter *w, CnType *type) {
  cn_push_number(w, cn_number_type(w, type));
}

static inline void cn_push_string(CnWriter *w, CnStr string) {
  cn_push_number(w, cn_number_in(&w->strings, string));
}

/* Drops the stack's bytes from `start` on, which stay valid until the next push. */
static inline CnStr cn_pop_bytes(CnWriter *w, size_t start) {
  CnStr bytes = cn_str_of(w->stack.data + start, w->stack.size - start);
  w->stack.size = start;
  return bytes;
}

/* These push nothing and return false for what has no encoding but its text. An attribute's entry
 * goes on with `*tail`, which lives as long as the writer. */
bool cn_encode_type(CnWriter *w, CnType *type);
bool cn_encode_attr(CnWriter *w, CnAttr *attr, CnStr *tail);

void cn_encode_loc(CnWriter *w, CnLoc loc);

/* Sections */

/* Fills `w->ops` with `root`, and the tables with all that it mentions. */
void cn_write_ops(CnWriter *w, CnOp *root);

/* Appends the orders of those of `values` whose uses are not listed from last to first, and returns
 * whether there are any. The `scratch` of the ops that use them must rise through the program. */
bool cn_write_use_orders(CnBuffer *out, CnValues values);

/* Fills the two sections, and returns the alignment that the `values` need. */
uint32_t cn_write_resources(CnWriter *w, CnPieces *list, CnPieces *values);
