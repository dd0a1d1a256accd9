/* The functions behind generated builders, accessors and enums. */
#include <cairn/generated.h>

#include "ir/definition.h"
#include "ods/enum_text.h"

typedef CN_VEC(int32_t) SizeVec;

/* Fills in the slots for segment sizes, which are the last ones. */
static void store_segment_sizes(const CnOpDef *def, const CnOpGroups *groups) {
  CN_LOCAL_VEC(SizeVec, sizes);
  CnAttr **slot = groups->slots + def->slot_count;
  if (def->traits & CN_TRAIT_RESULT_SEGMENTS) {
    for (uint32_t i = 0; i < def->entry->results.size; i++)
      cn_vec_push(&sizes, groups->results ? (int32_t)groups->results[i].size : 1);
    *--slot = cn_i32_array_attr(def->context, CN_SPAN(CnI32s, sizes));
  }
  if (def->traits & CN_TRAIT_OPERAND_SEGMENTS) {
    sizes.size = 0;
    for (uint32_t i = 0; i < def->entry->operands.size; i++)
      cn_vec_push(&sizes, (int32_t)groups->operands[i].size);
    *--slot = cn_i32_array_attr(def->context, CN_SPAN(CnI32s, sizes));
  }
}

CnOp *cn_build_groups(CnBuilder *builder, const CnOpGroups *groups) {
  const CnOpDef *def = cn_class_def(builder->context, groups->op_class);
  const CnImageOp *entry = def->entry;
  CN_LOCAL_VEC(CnValueVec, operands);
  CN_LOCAL_VEC(CnTypeVec, types);
  CN_LOCAL_VEC(CnBlockVec, successors);
  for (uint32_t i = 0; i < entry->operands.size; i++)
    cn_append_values(&operands, groups->operands[i]);
  for (uint32_t i = 0; groups->results && i < entry->results.size; i++)
    cn_append_types(&types, groups->results[i]);
  for (uint32_t i = 0; i < entry->successors.size; i++)
    cn_vec_append(&successors, groups->successors[i].data, groups->successors[i].size);
  if (def->traits & (CN_TRAIT_OPERAND_SEGMENTS | CN_TRAIT_RESULT_SEGMENTS))
    store_segment_sizes(def, groups);
  return cn_build(builder, (CnOpSpec){.def = def,
                                      .operands = cn_values_of(&operands),
                                      .result_types = cn_types_of(&types),
                                      .infer_types = entry->results.size && !groups->results,
                                      .inherent = groups->slots,
                                      .successors = CN_SPAN(CnBlocks, successors),
                                      .region_count = groups->region_count});
}

CnAttr *cn_op_slot_or_default(const CnOp *op, unsigned slot) {
  CnAttr *attr = cn_op_slot(op, slot);
  return attr ? attr : cn_op_def_slot_default(cn_op_def(op), slot);
}

CnAttr *cn_type_array_attr(CnContext *context, CnTypes types) {
  CN_LOCAL_VEC(CnAttrVec, elements);
  CN_FOR_EACH_TYPE (type, types)
    cn_vec_push(&elements, cn_type_attr(type));
  return cn_array_attr(context, CN_SPAN(CnAttrs, elements));
}

static const CnImageEnum *enum_at(const CnImage *image, unsigned index) {
  assert(index < image->enums.size);
  return &CN_IMAGE_ITEMS(CnImageEnum, image, image->enums)[index];
}

void cn_enum_to_text(const CnDialectClass *dialect, unsigned index, uint64_t value, CnBuffer *out) {
  cn_image_enum_print(dialect->image, enum_at(dialect->image, index), value, out);
}

bool cn_enum_from_text(const CnDialectClass *dialect, unsigned index, CnStr text, uint64_t *value) {
  return cn_image_enum_parse(dialect->image, enum_at(dialect->image, index), text, value);
}
