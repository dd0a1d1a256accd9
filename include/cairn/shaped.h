/* Vector, tensor and memref types. Constructors assert that their arguments are valid. Every
 * `cn_is_*` accepts nullptr and says false. */
#pragma once

#include <cairn/type.h>

CN_BEGIN_DECLS

/* A size, stride or offset that is known only at run time. */
#define CN_DYNAMIC INT64_MIN

/* `scalable` has a flag per dimension, or is nullptr for none. */
CnType *cn_vector_type(CnI64s shape, CnType *element, const bool *scalable);

/* `encoding` may be nullptr. */
CnType *cn_tensor_type(CnI64s shape, CnType *element, CnAttr *encoding);
CnType *cn_unranked_tensor_type(CnType *element);

/* An identity map as `layout` and an integer 0 as `memory_space` are the same as nullptr. */
CnType *cn_memref_type(CnI64s shape, CnType *element, CnAttr *layout, CnAttr *memory_space);
CnType *cn_unranked_memref_type(CnType *element, CnAttr *memory_space);

/* Whether a type of the kind `container` (complex, vector, tensor, memref) may hold `element`. */
bool cn_is_valid_element(CnTypeKind container, const CnType *element);

/* Whether `attr` can be the layout of a memref, and of which rank; or its memory space. */
bool cn_is_memref_layout(const CnAttr *attr);
size_t cn_memref_layout_rank(const CnAttr *layout);
bool cn_is_memory_space(const CnAttr *attr);

bool cn_is_shaped(const CnType *type);
bool cn_is_ranked(const CnType *type);
bool cn_is_vector(const CnType *type);
bool cn_is_tensor(const CnType *type); /* Ranked or not. */
bool cn_is_ranked_tensor(const CnType *type);
bool cn_is_memref(const CnType *type); /* Ranked or not. */
bool cn_is_ranked_memref(const CnType *type);

/* The element of a shaped type; any other type is its own element. */
CnType *cn_element_type(const CnType *type);

/* Of a ranked type. */
CnI64s cn_type_shape(const CnType *type);
unsigned cn_type_rank(const CnType *type);
int64_t cn_type_dim(const CnType *type, unsigned index);

/* Whether `type` is ranked with no dynamic size. */
bool cn_has_static_shape(const CnType *type);

/* How many of `sizes` are CN_DYNAMIC. */
unsigned cn_count_dynamic(CnI64s sizes);

/* The product of `sizes`, or CN_DYNAMIC if one is dynamic or the product overflows. */
int64_t cn_shape_product(CnI64s sizes);

/* The number of elements, or CN_DYNAMIC if it is unknown or overflows. */
int64_t cn_type_element_count(const CnType *type);

/* A flag per dimension, or nullptr if none is scalable. */
const bool *cn_vector_scalable_dims(const CnType *type);

/* Each of these is nullptr where the type has the default. */
CnAttr *cn_tensor_encoding(const CnType *type);
CnAttr *cn_memref_layout(const CnType *type);
CnAttr *cn_memref_memory_space(const CnType *type);

/* The layout of a ranked memref as an affine map; nullptr if a dialect defines the layout. */
CnAttr *cn_memref_layout_map(const CnType *type);

/* Whether the layout of a memref is the default or, like `strided<[1]>`, has the same map. */
bool cn_memref_has_identity_layout(const CnType *type);

/* Appends the strides of a ranked memref and stores its offset. False if it is not strided. */
CN_CHECKED bool cn_memref_strides(const CnType *type, CnI64Vec *strides, int64_t *offset);

/* Appends the strides of a contiguous row-major buffer of `shape`. Those before a size that is
 * dynamic or zero, and those that overflow, are CN_DYNAMIC. */
void cn_row_major_strides(CnI64s shape, CnI64Vec *strides);

/* `type` with another element; just `element` if `type` is not shaped. */
CnType *cn_with_element_type(const CnType *type, CnType *element);

/* The ranked type like the shaped `type` but for its shape. */
CnType *cn_with_shape(const CnType *type, CnI64s shape);

/* Whether the ranks agree and each pair of sizes is equal or has a dynamic one. */
bool cn_shapes_compatible(CnI64s a, CnI64s b);

/* Whether neither type is shaped, or both are and could have the same shape at run time. */
bool cn_type_shapes_compatible(const CnType *a, const CnType *b);

CN_END_DECLS
