/* How types, attributes and affine expressions lie in memory.
 *
 * Each is a header, pointers to its parts and then plain bytes. Two are the same when their kinds,
 * parts and bytes are, so one table and one walk serve every kind. */
#pragma once

#include <cairn/affine_expr.h>
#include <cairn/attr.h>

#include <stdatomic.h>

typedef enum CnUniquedFlags {
  /* A whole has these if any of its parts does. */
  CN_HAS_SYMBOL_REF = 1 << 0,
  CN_HAS_ALIASABLE = 1 << 1, /* See cn_attr_has_aliasable. */
  CN_HAS_AFFINE_DIM = 1 << 2,
  CN_HAS_SEMI_AFFINE = 1 << 3,
  CN_INHERITED_FLAGS = (1 << 4) - 1,
  /* What it is; an attribute has none of these. */
  CN_IS_TYPE = 1 << 4,
  CN_IS_AFFINE_EXPR = 1 << 5,
  CN_IS_BYTES = 1 << 6, /* The contents of dense elements. Its one part points at them. */
  CN_CATEGORY_FLAGS = CN_IS_TYPE | CN_IS_AFFINE_EXPR | CN_IS_BYTES,
} CnUniquedFlags;

typedef struct CnUniqued {
  CnContext *context;
  uint8_t kind;           /* A CnTypeKind, CnAttrKind or CnAffineKind. */
  uint8_t flags;          /* CnUniquedFlags. */
  uint16_t depth;         /* See cn_attr_depth. */
  uint32_t expanded_size; /* See cn_attr_expanded_size. */
  size_t byte_count;
  uint32_t part_count;
  _Atomic(uint32_t) file_number; /* Of a string, once a location has named it as its file. */
} CnUniqued;

struct CnType {
  CnUniqued header;
  _Atomic(struct CnConstraintCache *) constraint_cache; /* nullptr at first; the evaluator's own. */
  void *parts[];
};

struct CnAttr {
  CnUniqued header;
  void *parts[];
};

struct CnAffineExpr {
  CnUniqued header;
  void *parts[];
};
