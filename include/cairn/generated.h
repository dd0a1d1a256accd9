/* What the code that cairn-tblgen writes is made of. Prefer its typed functions to these. */
#pragma once

#include <cairn/buffer.h>
#include <cairn/builder.h>
#include <cairn/data.h>
#include <cairn/elements.h>

CN_BEGIN_DECLS

/* A new op, with one entry in each array per group or slot that its class declares. */
typedef struct CnOpGroups {
  const CnOpClass *op_class;
  const CnValues *operands;
  const CnTypes *results; /* nullptr to infer them. */
  const CnBlocks *successors;
  CnAttr **slots; /* Segment sizes are filled in, and nullptr entries take their defaults. */
  unsigned region_count;
} CnOpGroups;

/* Makes and inserts the op. Returns nullptr, after an error, only if inference fails. */
CnOp *cn_build_groups(CnBuilder *builder, const CnOpGroups *groups);

/* The attribute in a slot, else the slot's declared default, else nullptr. */
CnAttr *cn_op_slot_or_default(const CnOp *op, unsigned slot);

/* The array attribute that stores a list of types. */
CnAttr *cn_type_array_attr(CnContext *context, CnTypes types);

/* Appends the spelling of `value` in the dialect's enum at `index`; nothing if it has none. */
void cn_enum_to_text(const CnDialectClass *dialect, unsigned index, uint64_t value, CnBuffer *out);

/* Whether `text` spells a value of the dialect's enum at `index`; if so, stores it. */
bool cn_enum_from_text(const CnDialectClass *dialect, unsigned index, CnStr text, uint64_t *value);

/* The first of `values`, or nullptr. */
static inline CnValue *cn_optional_value(CnValues values) {
  return values.size ? cn_value_at(values, 0) : nullptr;
}

/* The first result of `op`, or nullptr if that is nullptr. */
static inline CnValue *cn_built_value(const CnOp *op) {
  return op ? cn_op_value(op) : nullptr;
}

/* The C values that attributes store. nullptr gives zero, nullptr or an empty span. */

static inline int64_t cn_stored_int(const CnAttr *attr) {
  return attr ? cn_int_attr_value(attr) : 0;
}

static inline uint64_t cn_stored_enum(const CnAttr *attr) {
  return attr ? cn_enum_attr_value(attr) : 0;
}

static inline CnStr cn_stored_str(const CnAttr *attr) {
  return attr ? cn_string_attr_value(attr) : cn_str("");
}

static inline CnType *cn_stored_type(const CnAttr *attr) {
  return attr ? cn_type_attr_value(attr) : nullptr;
}

static inline CnAttrs cn_stored_attrs(const CnAttr *attr) {
  CnAttrs none = {nullptr, 0};
  return attr ? cn_array_attr_elements(attr) : none;
}

/* The attribute of a class whose only parameter is `parameter`. */
static inline CnAttr *cn_wrapping_attr(const CnDataClass *data_class, CnAttr *parameter) {
  CnAttrs parameters = {&parameter, 1};
  return cn_dialect_attr(cn_data_def(cn_attr_context(parameter), data_class), parameters);
}

CN_END_DECLS
