/* Vector, tensor and memref types.
 *
 * The first part is the element and the bytes are the shape. A tensor's second part is its
 * encoding, a memref's next two are its layout and memory space, and a scalable vector's second is
 * the array of its flags. */
#include "ir/definition.h"
#include "ir/uniqued/table.h"

#include <cairn/affine_map.h>
#include <cairn/data.h>
#include <cairn/elements.h>
#include <cairn/shaped.h>

static inline bool sizes_are_valid(CnTypeKind kind, CnI64s shape) {
  CN_FOR_EACH_ITEM (size, shape)
    if (kind == CN_TYPE_VECTOR ? *size <= 0 : *size < 0 && *size != CN_DYNAMIC)
      return false;
  return true;
}

static CnType *shaped_type(CnTypeKind kind, CnI64s shape, CnType *element, CnAttr *second,
                           CnAttr *third) {
  assert(cn_is_valid_element(kind, element) && sizes_are_valid(kind, shape));
  void *parts[] = {element, second, third};
  return cn_unique_type(cn_type_context(element), kind, parts, CN_COUNT_OF(parts), shape.data,
                        shape.size * sizeof(int64_t));
}

CnType *cn_vector_type(CnI64s shape, CnType *element, const bool *scalable) {
  CnAttr *flags = nullptr;
  if (scalable && memchr(scalable, true, shape.size))
    flags = cn_bool_array_attr(cn_type_context(element), (CnBools){scalable, shape.size});
  return shaped_type(CN_TYPE_VECTOR, shape, element, flags, nullptr);
}

CnType *cn_tensor_type(CnI64s shape, CnType *element, CnAttr *encoding) {
  return shaped_type(CN_TYPE_RANKED_TENSOR, shape, element, encoding, nullptr);
}

CnType *cn_unranked_tensor_type(CnType *element) {
  return shaped_type(CN_TYPE_UNRANKED_TENSOR, (CnI64s){}, element, nullptr, nullptr);
}

static CnAttr *unless_default_space(CnAttr *space) {
  bool is_zero = cn_is_attr(space, CN_ATTR_INTEGER) && cn_int_is_zero(cn_integer_attr_value(space));
  return is_zero ? nullptr : space;
}

CnType *cn_memref_type(CnI64s shape, CnType *element, CnAttr *layout, CnAttr *memory_space) {
  return shaped_type(CN_TYPE_MEMREF, shape, element, cn_is_identity_map(layout) ? nullptr : layout,
                     unless_default_space(memory_space));
}

CnType *cn_unranked_memref_type(CnType *element, CnAttr *memory_space) {
  return shaped_type(CN_TYPE_UNRANKED_MEMREF, (CnI64s){}, element, nullptr,
                     unless_default_space(memory_space));
}

static bool implements(const CnType *type, const char *interface) {
  const CnDataDef *def = cn_type_def(type);
  return def && cn_find_implementation(def->interfaces, interface);
}

bool cn_is_valid_element(CnTypeKind container, const CnType *element) {
  if (cn_is_integer_or_float(element))
    return true;
  if (container == CN_TYPE_COMPLEX)
    return false;
  if (cn_is_index(element))
    return true;
  if (container == CN_TYPE_VECTOR)
    return implements(element, "VectorElementTypeInterface");
  if (cn_is_complex(element) || cn_is_vector(element))
    return true;
  if (container == CN_TYPE_MEMREF || container == CN_TYPE_UNRANKED_MEMREF)
    return cn_is_memref(element) || implements(element, "MemRefElementTypeInterface");
  return cn_is_type_kind(element, CN_TYPE_OPAQUE) || cn_is_type_kind(element, CN_TYPE_DIALECT);
}

bool cn_is_shaped(const CnType *type) {
  return cn_is_vector(type) || cn_is_tensor(type) || cn_is_memref(type);
}

bool cn_is_ranked(const CnType *type) {
  return cn_is_vector(type) || cn_is_ranked_tensor(type) || cn_is_ranked_memref(type);
}

bool cn_is_vector(const CnType *type) {
  return cn_is_type_kind(type, CN_TYPE_VECTOR);
}

bool cn_is_tensor(const CnType *type) {
  return cn_is_ranked_tensor(type) || cn_is_type_kind(type, CN_TYPE_UNRANKED_TENSOR);
}

bool cn_is_ranked_tensor(const CnType *type) {
  return cn_is_type_kind(type, CN_TYPE_RANKED_TENSOR);
}

bool cn_is_memref(const CnType *type) {
  return cn_is_ranked_memref(type) || cn_is_type_kind(type, CN_TYPE_UNRANKED_MEMREF);
}

bool cn_is_ranked_memref(const CnType *type) {
  return cn_is_type_kind(type, CN_TYPE_MEMREF);
}

CnType *cn_element_type(const CnType *type) {
  return cn_is_shaped(type) ? type->parts[0] : (CnType *)type;
}

/* Empty for an unranked type. */
static CnI64s stored_shape(const CnType *type) {
  return cn_i64s(CN_BYTES_OF(type), type->header.byte_count / sizeof(int64_t));
}

CnI64s cn_type_shape(const CnType *type) {
  assert(cn_is_ranked(type));
  return stored_shape(type);
}

unsigned cn_type_rank(const CnType *type) {
  return (unsigned)cn_type_shape(type).size;
}

int64_t cn_type_dim(const CnType *type, unsigned index) {
  assert(index < cn_type_rank(type));
  return cn_type_shape(type).data[index];
}

bool cn_has_static_shape(const CnType *type) {
  return cn_is_ranked(type) && cn_count_dynamic(cn_type_shape(type)) == 0;
}

unsigned cn_count_dynamic(CnI64s sizes) {
  unsigned count = 0;
  CN_FOR_EACH_ITEM (size, sizes)
    count += *size == CN_DYNAMIC;
  return count;
}

int64_t cn_shape_product(CnI64s sizes) {
  int64_t product = 1;
  bool fits = true;
  CN_FOR_EACH_ITEM (size, sizes) {
    if (*size == CN_DYNAMIC)
      return CN_DYNAMIC;
    fits &= cn_checked_mul(product, *size, &product);
  }
  return fits || cn_i64s_contain(sizes, 0) ? product : CN_DYNAMIC;
}

int64_t cn_type_element_count(const CnType *type) {
  return cn_is_ranked(type) ? cn_shape_product(cn_type_shape(type)) : CN_DYNAMIC;
}

const bool *cn_vector_scalable_dims(const CnType *type) {
  assert(cn_is_vector(type));
  return cn_bool_array_values(type->parts[1]).data;
}

CnAttr *cn_tensor_encoding(const CnType *type) {
  assert(cn_is_tensor(type));
  return type->parts[1];
}

CnAttr *cn_memref_layout(const CnType *type) {
  assert(cn_is_memref(type));
  return type->parts[1];
}

CnAttr *cn_memref_memory_space(const CnType *type) {
  assert(cn_is_memref(type));
  return type->parts[2];
}

CnType *cn_with_element_type(const CnType *type, CnType *element) {
  if (!cn_is_shaped(type))
    return element;
  return shaped_type(cn_type_kind(type), stored_shape(type), element, type->parts[1],
                     type->parts[2]);
}

CnType *cn_with_shape(const CnType *type, CnI64s shape) {
  CnType *element = cn_element_type(type);
  if (cn_is_tensor(type))
    return cn_tensor_type(shape, element, cn_tensor_encoding(type));
  if (cn_is_memref(type))
    return cn_memref_type(shape, element, cn_memref_layout(type), cn_memref_memory_space(type));
  bool same_rank = shape.size == cn_type_rank(type);
  return cn_vector_type(shape, element, same_rank ? cn_vector_scalable_dims(type) : nullptr);
}

bool cn_shapes_compatible(CnI64s a, CnI64s b) {
  if (a.size != b.size)
    return false;
  for (size_t i = 0; i < a.size; i++)
    if (a.data[i] != b.data[i] && a.data[i] != CN_DYNAMIC && b.data[i] != CN_DYNAMIC)
      return false;
  return true;
}

bool cn_type_shapes_compatible(const CnType *a, const CnType *b) {
  if (cn_is_ranked(a) && cn_is_ranked(b))
    return cn_shapes_compatible(cn_type_shape(a), cn_type_shape(b));
  return cn_is_shaped(a) == cn_is_shaped(b);
}
