/* Putting a dialect's image together, and noting the C that it needs. */
#pragma once

#include "ods/model.h"

/* A C function or table that the image refers to. */
typedef struct CnOdsNative {
  CnStr name;               /* What the dialect's author defines. */
  CnStr declaration;        /* For the generated header: whole declarations, or nothing. */
  CnStr thunk_name;         /* If not empty, the image is bound to this instead of `name`... */
  CnStr thunk;              /* ...which this text defines, as `static`, in the generated source. */
  bool is_table;            /* Otherwise a function. */
  const CnTdRecord *record; /* The first that asked for it. */
} CnOdsNative;

/* Something in the `.td` that the image lacks, even where its C is bound. */
typedef struct CnOdsOmission {
  const CnTdRecord *record;
  CnStr what;     /* Such as "the constraint on $lhs". */
  CnStr function; /* The C that would supply it. */
} CnOdsOmission;

typedef struct CnImageWriter {
  CnOds *ods;
  const CnOdsDialect *dialect;
  CnBuffer bytes; /* Starts with the CnImage, which is filled in last. */
  CN_VEC(CnImageConstraint) constraints;
  CN_VEC(CnImageEnum) enums;
  CN_VEC(CnOdsNative) natives;
  CN_VEC(CnOdsOmission) omissions;
  CnStrMap blocks, strings;    /* From contents to offsets. */
  CnStrMap constraint_indices; /* From contents. */
  CnStrMap native_ids;         /* From the bound name. */
  CnMap record_indices;        /* Of constraints. */
  CnMap enum_indices;
  CnMap unchecked;  /* The set of records with a check among their omissions. */
  CnMap interfaces; /* The set of those that the dialect implements. */
} CnImageWriter;

/* Frees the image and the lists. */
void cn_image_writer_free(CnImageWriter *writer);

/* The offset of a copy of `size` bytes, aligned to 8. Equal blocks share one offset, so padding
 * must be zeroed, and nothing that was added may be changed. 0 if `size` is 0. */
uint32_t cn_image_add(CnImageWriter *writer, const void *data, size_t size);

/* A copy of `str`. */
CnImageStr cn_image_add_str(CnImageWriter *writer, CnStr str);

/* A copy of `count` elements of `size` bytes each. */
CnImageList cn_image_add_list(CnImageWriter *writer, const void *data, size_t count, size_t size);

/* A copy of the elements of a vector. */
#define CN_IMAGE_ADD_VEC(writer, vec)                                                              \
  cn_image_add_list(writer, (vec).data, (vec).size, sizeof *(vec).data)

/* The image so far, for cn_image_at and cn_image_str; valid until the next addition. */
static inline const CnImage *cn_image_so_far(const CnImageWriter *writer) {
  return (const CnImage *)writer->bytes.data;
}

/* The index of the constraint with this summary and predicate. */
uint32_t cn_image_add_constraint(CnImageWriter *writer, CnStr summary, CnImageExpr predicate);

/* The index of the constraint for a record of the class Constraint, with `$_self` as its subject.
 * Unless `complete` is nullptr, it is told whether the predicate could be compiled. */
uint32_t cn_image_add_record_constraint(CnImageWriter *writer, const CnTdRecord *constraint,
                                        bool *complete);

/* The index of `enumeration` in CnImage.enums. */
uint32_t cn_image_add_enum(CnImageWriter *writer, const CnOdsEnum *enumeration);

/* The reference to `native`, whose strings are copied. Those that bind one name share one. */
CnImageNative cn_image_add_native(CnImageWriter *writer, CnOdsNative native);

/* Notes that a part of `record` is left out, and that the C `function` would supply it. */
CN_PRINTF(4)
void cn_image_omit(CnImageWriter *writer, const CnTdRecord *record, CnStr function,
                   const char *format, ...);
