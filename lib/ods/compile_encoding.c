/* How a property is written in bytecode, which follows from how it is stored. */
#include "ods/compile_parts.h"
#include "ods/read.h"

typedef CN_VEC(CnImageEncoding) EncodingVec;

static const CnTdRecord *element_of(const CnOdsSlot *slot) {
  const CnTdRecord *element = cn_td_def(slot->base, "elementProperty");
  return element ? element : cn_td_def(slot->base, "baseProperty");
}

static CnImageEncoding integer_encoding(CnImageEncodingKind kind, CnStr cpp_type) {
  CnOdsInteger integer;
  if (!cn_ods_integer_named(cpp_type, &integer))
    return (CnImageEncoding){CN_ENCODE_ATTR};
  return (CnImageEncoding){kind, (uint8_t)integer.width, .is_signed = !integer.is_unsigned};
}

static CnImageEncoding outer_encoding(CnImageWriter *writer, const CnOdsSlot *slot) {
  if (slot->enumeration && slot->data)
    return (CnImageEncoding){CN_ENCODE_ENUM_ATTR,
                             .dialect = cn_image_add_str(writer, slot->data->dialect->name),
                             .mnemonic = cn_image_add_str(writer, slot->data->mnemonic)};
  if (slot->enumeration)
    return (CnImageEncoding){CN_ENCODE_INTEGER, (uint8_t)slot->enumeration->width};
  if (cn_str_is(slot->storage, "UnitAttr"))
    return (CnImageEncoding){CN_ENCODE_UNIT};
  if (cn_str_is(slot->storage, "BoolAttr"))
    return (CnImageEncoding){CN_ENCODE_BOOL};
  if (cn_str_is(slot->storage, "StringAttr"))
    return (CnImageEncoding){CN_ENCODE_STRING};
  if (cn_str_is(slot->storage, "ArrayAttr") && element_of(slot))
    return (CnImageEncoding){cn_td_is_a(slot->base, "OptionalProp") ? CN_ENCODE_OPTIONAL
                                                                    : CN_ENCODE_LIST};
  CnStr type = cn_ods_unqualified(cn_td_string(slot->base, "storageType"));
  CnStr outer, element;
  if (cn_str_starts_with(slot->storage, "Dense") && cn_ods_split_template(type, &outer, &element))
    return integer_encoding(CN_ENCODE_INTEGERS, element);
  return integer_encoding(CN_ENCODE_INTEGER, type);
}

CnImageList cn_ods_add_encoding(CnImageWriter *writer, CnOdsSlot slot) {
  CN_LOCAL_VEC(EncodingVec, encodings);
  for (;;) {
    cn_vec_push(&encodings, outer_encoding(writer, &slot));
    uint8_t kind = cn_vec_last(&encodings).kind;
    if (kind != CN_ENCODE_LIST && kind != CN_ENCODE_OPTIONAL)
      return CN_IMAGE_ADD_VEC(writer, encodings);
    slot = cn_ods_read_slot(writer->ods, slot.name, element_of(&slot));
  }
}
