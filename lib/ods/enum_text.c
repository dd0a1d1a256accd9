/* The spelling of the enums in an image. */
#include "ods/enum_text.h"

static void print_bits(const CnImage *image, const CnImageEnum *enumeration, uint64_t value,
                       CnBuffer *out) {
  const CnImageEnumCase *cases = CN_IMAGE_ITEMS(CnImageEnumCase, image, enumeration->cases);
  uint32_t count = enumeration->cases.size;
  size_t start = out->size;
  /* Later groups go first, and take their bits away; the single bits that are left follow. */
  for (uint32_t step = enumeration->print_groups ? 0 : count; step < 2 * count; step++) {
    bool wants_group = step < count;
    const CnImageEnumCase *item = &cases[wants_group ? count - 1 - step : step - count];
    bool is_group = (item->value & (item->value - 1)) != 0;
    if (!item->value || is_group != wants_group || (value & item->value) != item->value)
      continue;
    if (out->size > start)
      cn_buffer_str(out, cn_image_str(image, enumeration->separator));
    cn_buffer_str(out, cn_image_str(image, item->text));
    value &= ~item->value;
  }
}

void cn_image_enum_print(const CnImage *image, const CnImageEnum *enumeration, uint64_t value,
                         CnBuffer *out) {
  if (enumeration->separator.size && value) {
    print_bits(image, enumeration, value, out);
    return;
  }
  const CnImageEnumCase *cases = CN_IMAGE_ITEMS(CnImageEnumCase, image, enumeration->cases);
  for (uint32_t i = 0; i < enumeration->cases.size; i++)
    if (cases[i].value == value) {
      cn_buffer_str(out, cn_image_str(image, cases[i].text));
      return;
    }
}

/* Adds the bits of the case that is spelled `text` to `*value`. */
static bool add_case(const CnImage *image, const CnImageEnum *enumeration, CnStr text,
                     uint64_t *value) {
  const CnImageEnumCase *cases = CN_IMAGE_ITEMS(CnImageEnumCase, image, enumeration->cases);
  for (uint32_t i = 0; i < enumeration->cases.size; i++)
    if (cn_str_equal(cn_image_str(image, cases[i].text), text)) {
      *value |= cases[i].value;
      return true;
    }
  return false;
}

bool cn_image_enum_parse(const CnImage *image, const CnImageEnum *enumeration, CnStr text,
                         uint64_t *value) {
  CnStr separator = cn_str_trim(cn_image_str(image, enumeration->separator));
  uint64_t bits = 0;
  for (size_t end = 0; end != SIZE_MAX;) {
    end = separator.size ? cn_str_find(text, separator) : SIZE_MAX;
    CnStr word = cn_str_slice(text, 0, end);
    if (!add_case(image, enumeration, separator.size ? cn_str_trim(word) : word, &bits))
      return false;
    text = cn_str_slice(text, word.size + separator.size, SIZE_MAX);
  }
  *value = bits;
  return true;
}
