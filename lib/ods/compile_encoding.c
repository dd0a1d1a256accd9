/* How a property is written in bytecode, which follows from how it is stored. */
#include "ods/compile_parts.h"
#include "ods/read.h"

typedef CN_VEC(CnImageEncoding) EncodingVec;

static CnImageEncoding integer_encoding(CnImageEncodingKind kind, CnStr cpp_type) {
  CnOdsInteger integer;
  if (!cn_ods_integer_named(cpp_type, &integer))
    return (CnImageEncoding){CN_ENCODE_ATTR};
  return (CnImageEncoding){kind, (uint8_t)integer.width, .is_signed = !integer.is_unsigned};
}

/* Upstream's prelude says what a container holds only in its C++ type. */
static void add_by_type(CnStr cpp_type, EncodingVec *encodings) {
  CnStr type = cn_ods_unqualified(cpp_type);
  for (CnStr outer, element; cn_ods_split_template(type, &outer, &element);
       type = cn_ods_unqualified(element))
    cn_vec_push(encodings,
                (CnImageEncoding){cn_str_ends_with(outer, "optional") ? CN_ENCODE_OPTIONAL
                                                                      : CN_ENCODE_LIST});
  if (cn_str_is(type, "bool"))
    cn_vec_push(encodings, (CnImageEncoding){CN_ENCODE_BOOL});
  else if (cn_str_is(type, "string"))
    cn_vec_push(encodings, (CnImageEncoding){CN_ENCODE_STRING});
  else
    cn_vec_push(encodings, integer_encoding(CN_ENCODE_INTEGER, type));
}

static CnImageEncoding enum_encoding(CnImageWriter *writer, const CnOdsSlot *slot) {
  if (!slot->data)
    return (CnImageEncoding){CN_ENCODE_INTEGER, (uint8_t)slot->enumeration->width};
  return (CnImageEncoding){CN_ENCODE_ENUM_ATTR,
                           .dialect = cn_image_add_str(writer, slot->data->dialect->name),
                           .mnemonic = cn_image_add_str(writer, slot->data->mnemonic)};
}

static void add_by_slot(CnImageWriter *writer, CnOdsSlot slot, EncodingVec *encodings) {
  CnStr type = cn_td_string(slot.base, "storageType");
  const CnTdRecord *inner = cn_td_def(slot.base, "elementProperty");
  CnStr outer, element;
  if (slot.enumeration) {
    cn_vec_push(encodings, enum_encoding(writer, &slot));
  } else if (cn_str_is(slot.storage, "UnitAttr")) {
    cn_vec_push(encodings, (CnImageEncoding){CN_ENCODE_UNIT});
  } else if (cn_str_is(slot.storage, "Attribute")) {
    cn_vec_push(encodings, (CnImageEncoding){CN_ENCODE_ATTR});
  } else if (cn_str_starts_with(slot.storage, "Dense") &&
             cn_ods_split_template(cn_ods_unqualified(type), &outer, &element)) {
    cn_vec_push(encodings, integer_encoding(CN_ENCODE_INTEGERS, element));
  } else if (inner) {
    bool is_optional = cn_td_is_a(slot.base, "OptionalProp");
    cn_vec_push(encodings, (CnImageEncoding){is_optional ? CN_ENCODE_OPTIONAL : CN_ENCODE_LIST});
    add_by_slot(writer, cn_ods_read_slot(writer->ods, slot.name, inner), encodings);
  } else {
    add_by_type(type, encodings);
  }
}

CnImageList cn_ods_add_encoding(CnImageWriter *writer, CnOdsSlot slot) {
  CN_LOCAL_VEC(EncodingVec, encodings);
  add_by_slot(writer, slot, &encodings);
  return CN_IMAGE_ADD_VEC(writer, encodings);
}
