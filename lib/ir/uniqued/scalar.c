/* How one element of a dense attribute is stored. */
#include <cairn/elements.h>

/* The stored bytes double as C arrays, and a narrow value is the first bytes of its word. */
static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "elements are stored little-endian");

bool cn_is_scalar_type(const CnType *element) {
  return cn_is_integer_or_float(element) || cn_is_index(element) || cn_is_complex(element);
}

size_t cn_scalar_size(const CnType *element) {
  if (cn_is_complex(element))
    return 2 * cn_scalar_size(cn_complex_type_element(element));
  return ((size_t)cn_type_width(element) + 7) / 8;
}

/* Copies of a constant size compile to one move. */
static inline void copy_bytes(void *to, const void *from, size_t size) {
  if (size == 4)
    memcpy(to, from, 4);
  else if (size == 8)
    memcpy(to, from, 8);
  else if (size)
    memcpy(to, from, size);
}

static CnFloat load_bits(const CnType *type, const void *bytes) {
  uint64_t words[2] = {};
  assert(cn_scalar_size(type) <= sizeof words);
  copy_bytes(words, bytes, cn_scalar_size(type));
  return (CnFloat){cn_is_float(type) ? cn_type_float_format(type) : CN_F128, words[0], words[1]};
}

static void store_bits(const CnType *type, CnFloat value, void *bytes) {
  uint64_t words[] = {value.low, value.high};
  assert(cn_scalar_size(type) <= sizeof words);
  copy_bytes(bytes, words, cn_scalar_size(type));
}

CnScalar cn_scalar_load(const CnType *element, const void *bytes, CnArena *scratch) {
  if (cn_is_float(element))
    return (CnScalar){.real = load_bits(element, bytes)};
  if (cn_is_complex(element)) {
    const CnType *part = cn_complex_type_element(element);
    const char *imaginary = (const char *)bytes + cn_scalar_size(part);
    return (CnScalar){.complex_number = {load_bits(part, bytes), load_bits(part, imaginary)}};
  }
  unsigned width = cn_type_width(element);
  if (width > 64)
    return (CnScalar){.integer = cn_int_from_bytes(scratch, width, bytes, cn_scalar_size(element))};
  uint64_t word = 0;
  copy_bytes(&word, bytes, cn_scalar_size(element));
  return (CnScalar){.integer = cn_int_small(width, word)};
}

void cn_scalar_store(const CnType *element, CnScalar scalar, void *bytes) {
  if (cn_is_float(element)) {
    assert(scalar.real.format == cn_type_float_format(element));
    store_bits(element, scalar.real, bytes);
  } else if (cn_is_complex(element)) {
    const CnType *part = cn_complex_type_element(element);
    store_bits(part, scalar.complex_number.real, bytes);
    store_bits(part, scalar.complex_number.imaginary, (char *)bytes + cn_scalar_size(part));
  } else {
    assert(scalar.integer.width == cn_type_width(element));
    copy_bytes(bytes, cn_int_words(&scalar.integer), cn_scalar_size(element));
  }
}
