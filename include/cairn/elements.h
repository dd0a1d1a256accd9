/* Attributes that hold many elements. Constructors assert that their arguments are valid.
 *
 * Elements are stored in row-major order, each little-endian in whole bytes with its spare bits
 * zero; a complex number is its two parts. So the bytes of i1, i32 or f64 elements are a C array of
 * bool, int32_t or double, and they are aligned to 8. */
#pragma once

#include <cairn/evaluate.h>
#include <cairn/shaped.h>

CN_BEGIN_DECLS

/* Whether `element` is an integer, index or float type, or a complex type of those. */
bool cn_is_scalar_type(const CnType *element);

/* The bytes that store one element of such a type. */
size_t cn_scalar_size(const CnType *element);

/* Reads one stored element. `scratch` is touched only for integers wider than 64 bits. The parts of
 * a complex integer, at most 128 bits each, are the `low` and `high` bits of `complex_number`. */
CnScalar cn_scalar_load(const CnType *element, const void *bytes, CnArena *scratch);

/* Writes one stored element. */
void cn_scalar_store(const CnType *element, CnScalar scalar, void *bytes);

/* Dense arrays: `array<i32: 1, 2>` */

typedef struct CnI32s {
  const int32_t *data;
  size_t size;
} CnI32s;

typedef struct CnBools {
  const bool *data;
  size_t size;
} CnBools;

/* The span of the listed integers, valid to the end of the scope. */
#define CN_I32S(...)                                                                               \
  ((CnI32s){(const int32_t[]){__VA_ARGS__}, CN_COUNT_OF(((const int32_t[]){__VA_ARGS__}))})

/* Whether a file may hold an array of `type`: i1, or an integer or a float of whole bytes. */
bool cn_is_dense_array_element(const CnType *type);

/* An array of `count` stored elements of an integer or float type. */
CnAttr *cn_dense_array_attr(CnType *element, const void *bytes, size_t count);
CnAttr *cn_i64_array_attr(CnContext *context, CnI64s values);
CnAttr *cn_i32_array_attr(CnContext *context, CnI32s values);
CnAttr *cn_bool_array_attr(CnContext *context, CnBools values);

/* Whether `attr`, which may be nullptr, is a dense array of signless integers of `width` bits. */
bool cn_is_int_array(const CnAttr *attr, unsigned width);

/* The elements of an array of just that type. nullptr stands for the empty array. */
CnI64s cn_i64_array_values(const CnAttr *attr);
CnI32s cn_i32_array_values(const CnAttr *attr);
CnBools cn_bool_array_values(const CnAttr *attr);

CnType *cn_dense_array_element_type(const CnAttr *attr);
size_t cn_dense_array_size(const CnAttr *attr);
CnStr cn_dense_array_bytes(const CnAttr *attr);

/* The element at `index`; see cn_scalar_load. */
CnScalar cn_dense_array_scalar(const CnAttr *attr, size_t index, CnArena *scratch);

/* Dense elements: `dense<[1, 2]> : tensor<2xi32>`
 *
 * Each constructor takes either every element or a single one for all. Elements that are all the
 * same, a splat, are stored once. */

/* Whether `type` has a static shape whose element count fits in 63 bits. Every attribute below
 * needs such a type, so check one that comes from input. */
bool cn_is_elements_type(const CnType *type);

/* From stored elements, which are copied. */
CnAttr *cn_dense_from_bytes(CnType *type, const void *bytes, size_t size);

/* From stored elements in a block from cn_alloc, which the context now owns. */
CnAttr *cn_dense_from_block(CnType *type, void *block, size_t size);

CnAttr *cn_dense_from_scalars(CnType *type, const CnScalar *scalars, size_t count);

/* From attributes in the forms of cn_dense_element. Strings make dense strings. */
CnAttr *cn_dense_from_attrs(CnType *type, CnAttrs elements);

/* The splat of one such attribute. */
CnAttr *cn_splat_attr(CnType *type, CnAttr *element);

/* From the bytes of `dense<"0x...">` and of bytecode, which differ from the stored ones only in
 * packing eight i1 elements to a byte. Takes over `block`, which is from cn_alloc. Returns nullptr
 * if the size suits neither the type nor a splat. */
CnAttr *cn_dense_from_packed(CnType *type, void *block, size_t size);

/* The bytes in that form. They are in `scratch` for i1 elements. */
CnStr cn_dense_packed_bytes(const CnAttr *attr, CnArena *scratch);

/* The stored elements: only one for a splat. */
CnStr cn_dense_bytes(const CnAttr *attr);

/* The element at the row-major `index`; see cn_scalar_load. */
CnScalar cn_dense_scalar(const CnAttr *attr, size_t index, CnArena *scratch);

/* Dense strings: `dense<["a", "b"]> : tensor<2x!my.string>` */

CnAttr *cn_dense_strings_attr(CnType *type, const CnStr *strings, size_t count);
CnStr cn_dense_string(const CnAttr *attr, size_t index);

/* Dense elements and dense strings alike */

/* Whether `attr`, which may be nullptr, is either; and whether it also stores one element for all.
 */
bool cn_is_dense(const CnAttr *attr);
bool cn_is_splat(const CnAttr *attr);

/* The element at `index`: an integer, a float, an array of the two parts of a complex number, or a
 * string, with the element type. */
CnAttr *cn_dense_element(const CnAttr *attr, size_t index);

/* The one element of a splat; nullptr if `attr` is anything else or nullptr. */
CnAttr *cn_splat_value(const CnAttr *attr);

/* The same bytes under `type`, whose elements have the same width and, unless `attr` is a splat,
 * count. Reshapes, resizes a splat or casts bits, and copies nothing. */
CnAttr *cn_dense_reshape(const CnAttr *attr, CnType *type);

/* Sparse elements: `sparse<[[0, 1]], [5]> : tensor<2x2xi32>` */

/* Why these do not make sparse elements, or nullptr if they do. `indices` are dense i64 elements
 * with a row per value, and `values` are dense with one dimension. */
const char *cn_sparse_problem(const CnType *type, const CnAttr *indices, const CnAttr *values);

CnAttr *cn_sparse_attr(CnType *type, CnAttr *indices, CnAttr *values);
CnAttr *cn_sparse_indices(const CnAttr *attr);
CnAttr *cn_sparse_values(const CnAttr *attr);

/* Dense resources: `dense_resource<weights> : tensor<2xi32>` */

/* A name in the context's table, and the blob that it may come to have. */
typedef struct CnResource CnResource;

typedef struct CnBlob {
  const void *data; /* nullptr while the resource has no blob. */
  size_t size;
  uint32_t alignment;
} CnBlob;

/* Adds a resource with no blob. If `name` is taken it gets the first free suffix of `_1`, `_2`...
 */
CnResource *cn_resource_create(CnContext *context, CnStr name);

/* The resource called `name`, or nullptr. */
CnResource *cn_resource_find(CnContext *context, CnStr name);

CnStr cn_resource_name(const CnResource *resource);
CnBlob cn_resource_blob(const CnResource *resource);

/* Sets the blob, whose bytes are borrowed. `block` is nullptr, or a block from cn_alloc that holds
 * them and that the context now owns. No other thread may be reading the resource. */
void cn_resource_set_blob(CnResource *resource, CnBlob blob, void *block);

/* A blob is placed in memory no more strictly than this, whatever it asks for. */
enum { CN_MAX_BLOB_ALIGNMENT = 4096 };

/* Sets the blob to `size` new bytes, which the caller fills in. */
void *cn_resource_allocate_blob(CnResource *resource, size_t size, uint32_t alignment);

CnAttr *cn_dense_resource_attr(CnType *type, CnResource *resource);
CnResource *cn_dense_resource(const CnAttr *attr);

/* An entry of a file's `external_resources`. It belongs to some other tool, and is only kept to be
 * written out again. */
typedef struct CnExternalResource {
  CnAttr *group, *key; /* String attributes. */
  CnAttr *value;       /* A boolean or a string attribute. */
} CnExternalResource;

/* Adds an entry to the context, outside any parallel loop. */
void cn_add_external_resource(CnContext *context, CnExternalResource resource);

/* Removes the entries of `group`, a string attribute, outside any parallel loop. */
void cn_remove_external_resources(CnContext *context, const CnAttr *group);

/* The entries in the order in which they were added; nullptr past the last. */
const CnExternalResource *cn_external_resource(CnContext *context, size_t index);

/* All four kinds */

/* Whether `attr`, which may be nullptr, is dense, sparse or a resource. */
bool cn_is_elements(const CnAttr *attr);

/* The number of elements in the attribute's type. */
size_t cn_elements_count(const CnAttr *attr);

/* The element at `index`, like cn_dense_element; nullptr for a resource whose blob does not hold
 * it.
 */
CnAttr *cn_elements_at(const CnAttr *attr, size_t index);

CN_END_DECLS
