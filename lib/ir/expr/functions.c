/* The evaluator's side of the table of known C++ names, and what its rows call. */
#include "ir/expr/functions.h"

#include "ir/expr/lists.h"
#include "ir/registry.h"

#include <cairn/ir.h>
#include <cairn/limits.h>

enum { MAX_REPEAT = 1 << 24 };

/* Numbers */

static int64_t wrap(uint64_t bits) {
  return (int64_t)bits;
}

static bool can_divide(int64_t a, int64_t b) {
  return b != 0 && (a != INT64_MIN || b != -1);
}

static bool is_width(int64_t width) {
  return width >= 0 && width <= CN_MAX_INTEGER_WIDTH;
}

static bool same_number(const CnAttr *a, const CnAttr *b) {
  CnInt first = cn_integer_attr_value(a);
  CnInt second = cn_integer_attr_value(b);
  return first.width == second.width && cn_int_equal(first, second);
}

static bool is_number(const CnAttr *attr, int64_t number) {
  uint64_t bits;
  return cn_int_to_u64(cn_integer_attr_value(attr), &bits) && bits == (uint64_t)number;
}

static double real(const CnAttr *attr) {
  return cn_float_to_double(cn_float_attr_value(attr));
}

static int64_t number_or_zero(const CnAttr *attr) {
  return cn_is_attr(attr, CN_ATTR_INTEGER) ? cn_int_attr_value(attr) : 0;
}

static CnAttr *number_attr(CnType *type, int value) {
  CnType *element = cn_element_type(type);
  CnAttr *scalar = cn_is_integer_or_index(element) ? cn_int_attr(element, value) : nullptr;
  if (cn_is_float(element))
    scalar = cn_double_attr(element, value);
  if (type == element || !scalar)
    return scalar;
  return cn_is_elements_type(type) ? cn_splat_attr(type, scalar) : nullptr;
}

/* Lists */

static bool equal_words(CnWord a, CnWord b) {
  return a.number == b.number && a.size == b.size;
}

static bool equal_lists(CnWord a, CnWord b) {
  size_t same = 0;
  while (same < a.size && same < b.size && equal_words(a.items[same], b.items[same]))
    same++;
  return same == a.size && same == b.size;
}

static size_t count_equal(CnWord list, CnWord word) {
  size_t count = 0;
  for (size_t i = 0; i < list.size; i++)
    count += equal_words(list.items[i], word);
  return count;
}

static bool is_sorted(CnWord list) {
  for (size_t i = 1; i < list.size; i++)
    if (list.items[i].number < list.items[i - 1].number)
      return false;
  return true;
}

static CnWord slice(CnWord list, size_t begin, size_t end) {
  return (CnWord){.items = begin == end ? nullptr : list.items + begin, .size = end - begin};
}

static CnWord repeat(CnArena *scratch, size_t count, CnWord word) {
  CnWord list;
  CnWord *items = cn_new_words(scratch, count, &list);
  for (size_t i = 0; i < count; i++)
    items[i] = word;
  return list;
}

/* Types */

static bool has_sign(const CnType *type, CnSignedness signedness) {
  return cn_is_integer(type) && cn_type_signedness(type) == signedness;
}

static bool has_dim(const CnType *type, int64_t dim) {
  return cn_is_ranked(type) && dim >= 0 && dim < cn_type_rank(type);
}

static int64_t type_id(const CnType *type) {
  if (cn_type_def(type))
    return (intptr_t)cn_type_def(type);
  return cn_is_float(type) ? (intptr_t)type : cn_type_kind(type);
}

static CnWord scalable_dims(CnArena *scratch, const CnType *type) {
  const bool *flags = cn_vector_scalable_dims(type);
  CnWord list;
  CnWord *items = cn_new_words(scratch, cn_type_rank(type), &list);
  for (size_t i = 0; i < list.size; i++)
    items[i] = (CnWord){.number = flags && flags[i]};
  return list;
}

static bool is_strided(const CnType *type) {
  CN_LOCAL_VEC(CnI64Vec, strides);
  int64_t offset;
  return cn_memref_strides(type, &strides, &offset);
}

static void append_leaves(CnType *type, CnTypeVec *leaves) {
  if (!cn_is_tuple(type)) {
    cn_vec_push(leaves, type);
    return;
  }
  CN_FOR_EACH_TYPE (element, cn_tuple_type_elements(type))
    append_leaves(element, leaves);
}

static CnWord tuple_leaves(CnArena *scratch, CnType *type) {
  CN_LOCAL_VEC(CnTypeVec, leaves);
  append_leaves(type, &leaves);
  return cn_words_of_types(scratch, cn_types_of(&leaves));
}

static bool can_shape(CnTypeKind kind, CnWord shape, const CnType *element) {
  for (size_t i = 0; i < shape.size; i++) {
    int64_t size = shape.items[i].number;
    if (kind == CN_TYPE_VECTOR ? size <= 0 : size < 0 && size != CN_DYNAMIC)
      return false;
  }
  return cn_is_valid_element(kind, element);
}

static CnType *with_dim(CnArena *scratch, const CnType *type, size_t dim, int64_t size) {
  CnI64s shape = cn_type_shape(type);
  int64_t *sizes = cn_arena_copy(scratch, shape.data, shape.size * sizeof *sizes);
  sizes[dim] = size;
  if (cn_is_vector(type))
    return cn_vector_type((CnI64s){sizes, shape.size}, cn_element_type(type),
                          cn_vector_scalable_dims(type));
  return cn_with_shape(type, (CnI64s){sizes, shape.size});
}

static CnType *without_dim(CnArena *scratch, const CnType *vector, size_t dim) {
  CnI64s shape = cn_type_shape(vector);
  const bool *scalable = cn_vector_scalable_dims(vector);
  int64_t *sizes = CN_NEW_ARRAY(scratch, int64_t, shape.size);
  bool *flags = CN_NEW_ARRAY(scratch, bool, shape.size);
  for (size_t i = 0; i + 1 < shape.size; i++) {
    sizes[i] = shape.data[i + (i >= dim)];
    flags[i] = scalable && scalable[i + (i >= dim)];
  }
  return cn_vector_type((CnI64s){sizes, shape.size - 1}, cn_element_type(vector), flags);
}

/* The integer or float type that is `scale` times as wide, or nullptr. */
static CnType *wider_type(const CnType *type, int64_t scale) {
  if (!cn_is_integer_or_float(type) || scale <= 0 || !is_width(scale))
    return nullptr;
  CnContext *context = cn_type_context(type);
  int64_t width = scale * cn_type_width(type);
  if (cn_is_integer(type))
    return is_width(width) ? cn_integer_type(context, (unsigned)width, cn_type_signedness(type))
                           : nullptr;
  if (scale == 1 || cn_type_width(type) < 16 || (width != 32 && width != 64))
    return nullptr;
  return cn_float_type(context, width == 32 ? CN_F32 : CN_F64);
}

/* Attributes */

static bool can_fill(const CnType *type, size_t count) {
  return cn_is_elements_type(type) && cn_is_integer_or_index(cn_element_type(type)) &&
         (size_t)cn_type_element_count(type) == count;
}

static CnAttr *dense_numbers(CnArena *scratch, CnType *type, CnWord numbers) {
  CnAttr *array = cn_words_to_number_attrs(scratch, cn_element_type(type), numbers);
  return cn_dense_from_attrs(type, cn_array_attr_elements(array));
}

static bool is_array_of(const CnAttr *attr, const CnType *element) {
  return cn_is_attr(attr, CN_ATTR_DENSE_ARRAY) && cn_dense_array_element_type(attr) == element;
}

static size_t attr_size(const CnAttr *attr) {
  switch (cn_attr_kind(attr)) {
  case CN_ATTR_DENSE_ARRAY:
    return cn_dense_array_size(attr);
  case CN_ATTR_ARRAY:
    return cn_array_attr_elements(attr).size;
  case CN_ATTR_STRING:
    return cn_string_attr_value(attr).size;
  default:
    return cn_elements_count(attr);
  }
}

static bool can_reshape(const CnAttr *attr, const CnType *type) {
  return cn_is_dense(attr) && cn_is_elements_type(type) &&
         cn_element_type(type) == cn_element_type(cn_attr_type(attr)) &&
         (size_t)cn_type_element_count(type) == cn_elements_count(attr);
}

/* What dialects define */

static bool is_data(const CnDataDef *def, CnStr dialect, CnStr cpp_name) {
  return def && cn_image_str_is(def->dialect->image, def->entry->cpp_name, cpp_name) &&
         cn_str_equal(def->dialect->name, dialect);
}

static bool implements(const CnDataDef *def, CnStr interface) {
  return def && cn_find_implementation(def->interfaces, interface.data);
}

static const CnDataDef *find_class(CnContext *context, CnStr dialect_name, CnStr cpp_name) {
  const CnDialect *dialect = cn_find_dialect(context, dialect_name);
  for (uint32_t i = 0; dialect && i < dialect->image->data.size; i++)
    if (is_data(&dialect->data[i], dialect_name, cpp_name))
      return &dialect->data[i];
  return nullptr;
}

static const CnDataDef *find_data(CnContext *context, CnStr dialect_name, CnStr cpp_name,
                                  size_t parameter_count) {
  const CnDataDef *def = find_class(context, dialect_name, cpp_name);
  return def && def->entry->parameters.size == parameter_count ? def : nullptr;
}

static bool has_group(const CnOp *op, int64_t group, bool of_operands) {
  const CnImageOp *entry = cn_op_def(op)->entry;
  return entry && group >= 0 && group < (of_operands ? entry->operands : entry->results).size;
}

/* Results as words */

static CnWord number_word(int64_t number) {
  return (CnWord){.number = number};
}

static CnWord unsigned_word(uint64_t number) {
  return (CnWord){.number = (int64_t)number};
}

static CnWord real_word(double number) {
  return (CnWord){.real = number};
}

static CnWord pointer_word(void *pointer) {
  return (CnWord){.pointer = pointer};
}

static CnWord string_word(CnStr text) {
  return (CnWord){.text = text.data, .size = text.size};
}

static CnWord loc_word(CnLoc loc) {
  return (CnWord){.loc = loc};
}

static CnWord same_word(CnWord word) {
  return word;
}

/* clang-format off */
#define WORD(value) _Generic(value,                                                                \
    bool: number_word, int: number_word, unsigned: number_word, int64_t: number_word,              \
    uint64_t: unsigned_word, double: real_word, CnStr: string_word, CnLoc: loc_word,               \
    CnWord: same_word, default: pointer_word)(value)
/* clang-format on */

/* The arguments, by sort. */
#define W(index) arguments[index]
#define I(index) W(index).number
#define U(index) ((uint64_t)I(index))
#define D(index) W(index).real
#define S(index) cn_str_of(W(index).size ? W(index).text : "", W(index).size)
#define T(index) ((CnType *)W(index).pointer)
#define A(index) ((CnAttr *)W(index).pointer)
#define N(index) cn_integer_attr_value(A(index))
#define V(index) ((CnValue *)W(index).pointer)
#define O(index) ((CnOp *)W(index).pointer)
#define R(index) ((CnRegion *)W(index).pointer)
#define B(index) ((CnBlock *)W(index).pointer)

#define CN_EXPR_NAME(code, names, signature, guard, value)                                         \
  static bool evaluate_##code(const CnWord *arguments, CnContext *context, CnArena *scratch,       \
                              CnWord *result) {                                                    \
    if (!(guard))                                                                                  \
      return false;                                                                                \
    *result = WORD(value);                                                                         \
    return true;                                                                                   \
  }
#include "ods/expr_names.inc"
#undef CN_EXPR_NAME

bool cn_expr_function(CnExprCode code, const CnWord *arguments, CnContext *context,
                      CnArena *scratch, CnWord *result) {
  switch (code) {
#define CN_EXPR_NAME(code, names, signature, guard, value)                                         \
  case CN_EXPR_##code:                                                                             \
    return evaluate_##code(arguments, context, scratch, result);
#include "ods/expr_names.inc"
#undef CN_EXPR_NAME
  default:
    return false;
  }
}

/* Whether `type` is one of a known dialect that its `.td` does not list. */
static bool is_unlisted(const CnType *type) {
  return cn_type_kind(type) == CN_TYPE_OPAQUE &&
         cn_find_dialect(cn_type_context(type), cn_opaque_type_dialect(type));
}

bool cn_expr_lacks_c(CnExprCode code, const CnWord *arguments, CnContext *context) {
  if (code == CN_EXPR_IS_SHAPED || code == CN_EXPR_TYPE_IMPLEMENTS)
    return is_unlisted(T(0)) ||
           (code == CN_EXPR_IS_SHAPED && implements(cn_type_def(T(0)), cn_str("ShapedType")));
  if (code == CN_EXPR_IS_UNSEEN_TYPE)
    return !find_class(context, S(1), S(2));
  const CnDataDef *def = nullptr;
  if (code == CN_EXPR_TYPE_PARAMETER)
    def = cn_type_def(T(0));
  else if (code == CN_EXPR_ATTR_PARAMETER)
    def = cn_attr_def(A(0));
  else if (code == CN_EXPR_DIALECT_TYPE || code == CN_EXPR_DIALECT_ATTR)
    def = find_data(context, S(0), S(1), W(2).size);
  return def && def->is_text;
}
