/* The names of the IR's objects, whose layouts are private, and lists of them. */
#pragma once

#include <cairn/str.h>
#include <cairn/vec.h>

CN_BEGIN_DECLS

typedef struct CnContext CnContext;
typedef struct CnDialect CnDialect;
typedef struct CnOpDef CnOpDef;     /* What all ops of one name share. */
typedef struct CnDataDef CnDataDef; /* What all dialect types or attributes of one name share. */
typedef struct CnOp CnOp;
typedef struct CnBlock CnBlock;
typedef struct CnRegion CnRegion;
typedef struct CnValue CnValue;
typedef struct CnUse CnUse;

/* Uniqued and immutable: equal exactly when the pointers are, and alive as long as the context. */
typedef struct CnType CnType;
typedef struct CnAttr CnAttr;

/* Static descriptions that generated headers declare; see <cairn/dialect.h>. */
typedef struct CnDialectClass CnDialectClass;
typedef struct CnOpClass CnOpClass;
typedef struct CnDataClass CnDataClass;
typedef struct CnInterface CnInterface;

/* What hooks receive. */
typedef struct CnBuilder CnBuilder;
typedef struct CnBuilder CnRewriter;
typedef struct CnFold CnFold;
typedef struct CnPattern CnPattern;
typedef struct CnParser CnParser;
typedef struct CnOpState CnOpState;
typedef struct CnPrinter CnPrinter;

/* A source location, in one word. All zeros is the unknown location. */
typedef struct CnLoc {
  uint64_t bits;
} CnLoc;

/* One entry of a dictionary. `name` is a string attribute. */
typedef struct CnNamedAttr {
  CnAttr *name;
  CnAttr *value;
} CnNamedAttr;

typedef CN_VEC(CnOp *) CnOpVec;
typedef CN_VEC(CnBlock *) CnBlockVec;
typedef CN_VEC(CnRegion *) CnRegionVec;
typedef CN_VEC(CnValue *) CnValueVec;
typedef CN_VEC(CnType *) CnTypeVec;
typedef CN_VEC(CnAttr *) CnAttrVec;
typedef CN_VEC(CnNamedAttr) CnNamedAttrVec;
typedef CN_VEC(CnLoc) CnLocVec;

/* Borrowed arrays. */
typedef struct CnAttrs {
  CnAttr *const *data;
  size_t size;
} CnAttrs;

typedef struct CnNamedAttrs {
  const CnNamedAttr *data;
  size_t size;
} CnNamedAttrs;

typedef struct CnBlocks {
  CnBlock *const *data;
  size_t size;
} CnBlocks;

/* The span, of the type `Span`, of a vector's elements. */
#define CN_SPAN(Span, vec) ((Span){(vec).data, (vec).size})

/* The span of the listed attributes, valid to the end of the scope. */
#define CN_ATTRS(...)                                                                              \
  ((CnAttrs){(CnAttr *const[]){__VA_ARGS__}, CN_COUNT_OF(((CnAttr *const[]){__VA_ARGS__}))})

CN_END_DECLS
