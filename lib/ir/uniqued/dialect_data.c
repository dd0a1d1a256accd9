/* Types and attributes of dialects: the parts are the parameters, the bytes point at the
 * definition. */
#include "ir/definition.h"
#include "ir/uniqued/table.h"

#include <cairn/data.h>

CnType *cn_dialect_type(const CnDataDef *def, CnAttrs parameters) {
  return cn_unique_type(def->dialect->context, CN_TYPE_DIALECT, parameters.data, parameters.size,
                        &def, sizeof(CnDataDef *));
}

CnAttr *cn_dialect_attr(const CnDataDef *def, CnAttrs parameters) {
  return cn_unique_attr(def->dialect->context, CN_ATTR_DIALECT, parameters.data, parameters.size,
                        &def, sizeof(CnDataDef *));
}

const CnDataDef *cn_type_def(const CnType *type) {
  return cn_is_type_kind(type, CN_TYPE_DIALECT) ? *(CnDataDef *const *)CN_BYTES_OF(type) : nullptr;
}

const CnDataDef *cn_attr_def(const CnAttr *attr) {
  return cn_is_attr(attr, CN_ATTR_DIALECT) ? *(CnDataDef *const *)CN_BYTES_OF(attr) : nullptr;
}

static bool is_of_class(const CnDataDef *def, const CnDataClass *data_class) {
  return def && def->index == data_class->index &&
         def->dialect->dialect_class == data_class->dialect;
}

bool cn_type_is(const CnType *type, const CnDataClass *data_class) {
  return is_of_class(cn_type_def(type), data_class);
}

bool cn_attr_is(const CnAttr *attr, const CnDataClass *data_class) {
  return is_of_class(cn_attr_def(attr), data_class);
}

CnAttrs cn_type_parameters(const CnType *type) {
  assert(cn_type_def(type));
  return (CnAttrs){(CnAttr *const *)type->parts, type->header.part_count};
}

CnAttrs cn_attr_parameters(const CnAttr *attr) {
  assert(cn_attr_def(attr));
  return cn_attr_parts(attr);
}

uint64_t cn_enum_attr_value(const CnAttr *attr) {
  if (cn_is_attr(attr, CN_ATTR_DIALECT))
    attr = attr->parts[0];
  return cn_int_low_u64(cn_integer_attr_value(attr));
}
