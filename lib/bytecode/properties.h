/* The order and the forms in which the slots of a registered op are written as its properties. */
#pragma once

#include "ir/definition.h"

typedef enum CnFieldForm {
  CN_FIELD_ATTR,
  CN_FIELD_OPTIONAL_ATTR,
  CN_FIELD_NATIVE,   /* As the slot's CnImageEncoding says. */
  CN_FIELD_SEGMENTS, /* A sparse array. */
} CnFieldForm;

typedef struct CnField {
  CnFieldForm form;
  uint32_t slot;
  uint32_t segment_count;
  const CnImageEncoding *encoding;
} CnField;

typedef struct CnFields {
  const CnField *data;
  size_t size;
} CnFields;

/* The fields of `def` in `version`; none if its slots go into the dictionary of attributes. */
CnFields cn_property_fields(const CnOpDef *def, unsigned version, CnArena *arena);
