/* Source locations. A file position fits in the word itself; other kinds point at an attribute.
 * Equal locations have equal bits. */
#pragma once

#include <cairn/handles.h>

CN_BEGIN_DECLS

typedef enum CnLocKind {
  CN_LOC_UNKNOWN,
  CN_LOC_FILE,
  CN_LOC_NAME,
  CN_LOC_CALL_SITE,
  CN_LOC_FUSED,
} CnLocKind;

#define CN_UNKNOWN_LOC ((CnLoc){})

/* A position or a range in a file. For a position the end equals the start. */
typedef struct CnFileRange {
  CnAttr *file; /* A string attribute. */
  uint32_t line, column;
  uint32_t end_line, end_column;
} CnFileRange;

CnLocKind cn_loc_kind(CnLoc loc);

/* The position in `file`, a string attribute. Takes no lock and no memory in the common case. */
CnLoc cn_file_loc(CnAttr *file, uint32_t line, uint32_t column);
CnLoc cn_file_range_loc(CnFileRange range);
CnFileRange cn_file_loc_range(CnContext *context, CnLoc loc);

/* `"name"(child)`, where `name` is a string attribute. */
CnLoc cn_name_loc(CnAttr *name, CnLoc child);
CnAttr *cn_name_loc_name(CnLoc loc);

CnLoc cn_call_site_loc(CnContext *context, CnLoc callee, CnLoc caller);

/* Fuses locations, dropping unknown and repeated ones and flattening those fused with the same
 * `metadata`, which may be nullptr. */
CnLoc cn_fused_loc(CnContext *context, const CnLoc *locs, size_t count, CnAttr *metadata);
CnAttr *cn_fused_loc_metadata(CnLoc loc);

/* The location of an op that stands for several: theirs fused or, past 16 parts, just the first, so
 * that a long chain of rewrites stays linear. */
CnLoc cn_merged_loc(CnContext *context, const CnLoc *locs, size_t count);

/* The child of a name; the callee and the caller of a call site; the parts of a fused location. */
unsigned cn_loc_child_count(CnLoc loc);
CnLoc cn_loc_child(CnLoc loc, unsigned index);

/* The first file location within `loc`, or the unknown one. */
CnLoc cn_loc_find_file(CnLoc loc);

/* A location as an attribute, and back. */
CnAttr *cn_location_attr(CnContext *context, CnLoc loc);
CnLoc cn_location_attr_value(const CnAttr *attr);

CN_END_DECLS
