/* The spelling of the enums in an image. */
#pragma once

#include "ods/image.h"

#include <cairn/buffer.h>

/* Appends the case for `value` or, for a bit enum, its cases with separators. Adds no quotes, and
 * nothing for a value that has no case. */
void cn_image_enum_print(const CnImage *image, const CnImageEnum *enumeration, uint64_t value,
                         CnBuffer *out);

/* Whether `text` is a case or, for a bit enum, several with separators; if so, stores the value. */
bool cn_image_enum_parse(const CnImage *image, const CnImageEnum *enumeration, CnStr text,
                         uint64_t *value);
