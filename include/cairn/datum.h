/* The values of a program that is being interpreted, and the memory behind them.
 *
 * A function here that takes a step stops the run if it cannot do its job, and then has a harmless
 * result, so callers need no checks. Memory is collected: a view or a wide integer that is in no
 * slot lasts until a region or a function next runs. */
#pragma once

#include <cairn/elements.h>
#include <cairn/limits.h>

CN_BEGIN_DECLS

typedef struct CnStep CnStep;
typedef struct CnStorage CnStorage;

/* A number per dimension: indices, sizes or strides. */
typedef struct CnPoint {
  unsigned rank;
  int64_t at[CN_MAX_RUN_RANK];
} CnPoint;

/* A vector, a tensor or a memref. Only the storage of a memref may change once it is in use. */
typedef struct CnView {
  CnStorage *storage;
  CnType *element; /* A scalar type, or a vector of one. */
  size_t element_size;
  int64_t base;   /* In bytes: where a memref's aligned pointer points. */
  int64_t offset; /* In elements, as are the strides. */
  CnPoint sizes, strides;
} CnView;

typedef enum CnDatumKind {
  CN_DATUM_POISON,
  CN_DATUM_SCALAR,
  CN_DATUM_VIEW,  /* Whose elements may be poison one by one. */
  CN_DATUM_ATTR,  /* A constant of any other type. */
  CN_DATUM_TOKEN, /* A value of any other type of which only the identity is known. */
} CnDatumKind;

/* A value. It may be copied freely. */
typedef struct CnDatum {
  union {
    CnScalar scalar;
    const CnView *view;
    CnAttr *attr;
    uint64_t token;
  };
  CnType *type;
  CnDatumKind kind;
} CnDatum;

/* Data. Setting one keeps its type. */

/* An integer of at most 64 bits or an index, cut to its width. */
CnDatum cn_int_datum(CnType *type, int64_t value);

void cn_datum_set_scalar(CnStep *step, CnDatum *datum, CnScalar scalar);

/* It is undefined behaviour if `view` has other sizes or strides than the type promises. */
void cn_datum_set_view(CnStep *step, CnDatum *datum, CnView view);

/* From a constant in one of the forms that folds use. */
void cn_datum_set_attr(CnStep *step, CnDatum *datum, CnAttr *attr);

/* The constant for `datum`; nullptr for a memref, a token, or what holds poison. */
CnAttr *cn_datum_attr(CnStep *step, const CnDatum *datum);

/* The low 64 bits of an integer, sign-extended; and a view. Poison is undefined behaviour. */
int64_t cn_datum_int(CnStep *step, const CnDatum *datum);
const CnView *cn_datum_view(CnStep *step, const CnDatum *datum);

/* Points */

CnPoint cn_point_of(CnStep *step, CnI64s numbers);
CnPoint cn_point_filled(unsigned rank, int64_t number);
void cn_point_push(CnStep *step, CnPoint *point, int64_t number);

static inline CnI64s cn_point_span(const CnPoint *point) {
  return cn_i64s(point->at, point->rank);
}

/* Loops with `point` at each place within the variable `sizes`, in row-major order. Each costs a
 * step, and the loop ends when the run stops. */
#define CN_FOR_EACH_POINT(point, step, sizes)                                                      \
  for (CnPoint point = {(sizes).rank, {}},                                                         \
               *point##_more = cn_has_points(step, &(sizes)) ? &point : nullptr;                   \
       point##_more; point##_more = cn_next_point(step, &point, &(sizes)) ? &point : nullptr)

bool cn_has_points(CnStep *step, const CnPoint *sizes);
bool cn_next_point(CnStep *step, CnPoint *point, const CnPoint *sizes);

/* New storage */

/* A row-major value whose elements are poison. */
CnView cn_view_create(CnStep *step, CnType *element, CnPoint sizes);

/* A row-major value with the elements of `view`. */
CnView cn_view_clone(CnStep *step, const CnView *view);

typedef enum CnLifetime {
  CN_LIFETIME_VALUE,    /* Of a vector or a tensor. */
  CN_LIFETIME_HEAP,     /* Until cn_view_free. */
  CN_LIFETIME_SCOPE,    /* Until the function, or cn_run_scope, returns. */
  CN_LIFETIME_GLOBAL,   /* The whole run. */
  CN_LIFETIME_CONSTANT, /* The same, and writing is undefined behaviour. */
  CN_LIFETIME_SHARED,   /* Like the heap, but a write may or may not show in some other buffer. */
} CnLifetime;

/* An uninitialised buffer with the layout of the memref `type`. What that leaves open is packed. */
CnView cn_view_allocate(CnStep *step, CnType *type, CnPoint sizes, CnLifetime lifetime);

CnLifetime cn_view_lifetime(const CnView *view);
void cn_view_set_lifetime(const CnView *view, CnLifetime lifetime);
void cn_view_free(CnStep *step, const CnView *view);

/* Whether the storage was freed, or its scope has ended. */
bool cn_view_is_dangling(const CnView *view);

/* A number that tells the aligned pointers of this run apart. */
int64_t cn_view_address(CnStep *step, const CnView *view);

/* Elements. Going outside the view or its storage is undefined behaviour. */

CnDatum cn_view_load(CnStep *step, const CnView *view, const CnPoint *point);
void cn_view_store(CnStep *step, const CnView *view, const CnPoint *point, const CnDatum *element);
void cn_view_fill(CnStep *step, const CnView *view, const CnDatum *element);

/* Copies between views of the same sizes. What is uninitialised stays so. */
void cn_view_copy(CnStep *step, const CnView *to, const CnView *from);

/* The bytes at the base, as <cairn/elements.h> stores them, after checking that every element is
 * there and is neither poison nor uninitialised; otherwise nullptr. */
void *cn_view_bytes(CnStep *step, const CnView *view);

/* Views of the same storage */

CnView cn_view_slice(CnStep *step, const CnView *view, CnPoint offsets, CnPoint sizes,
                     CnPoint strides);

/* What is left when the first dimensions are fixed at `point`. */
CnView cn_view_part(CnStep *step, const CnView *view, CnPoint point);

/* Dimension i of the result is `dims.at[i]` of `view`. The others are fixed at 0. */
CnView cn_view_pick(const CnView *view, CnPoint dims);

/* Whether the elements follow one another in row-major order. */
bool cn_view_is_packed(const CnView *view);

/* The same elements, in row-major order, under other sizes. A value that is not packed is copied.
 */
CnView cn_view_reshape(CnStep *step, const CnView *view, CnPoint sizes);

/* The bytes from the base of `view` on, as row-major elements of another type. */
CnView cn_view_retype(const CnView *view, CnType *element, CnPoint sizes);

CN_END_DECLS
