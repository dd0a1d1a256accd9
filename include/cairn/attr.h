/* The builtin attributes. Constructors assert that their arguments are valid. Every `cn_is_*`
 * accepts nullptr and says false. */
#pragma once

#include <cairn/integer.h>
#include <cairn/type.h>

CN_BEGIN_DECLS

typedef enum CnAttrKind {
  CN_ATTR_UNIT,
  CN_ATTR_INTEGER, /* Booleans too, with type i1. */
  CN_ATTR_FLOAT,
  CN_ATTR_STRING,
  CN_ATTR_TYPE,
  CN_ATTR_ARRAY,
  CN_ATTR_DICTIONARY,
  CN_ATTR_SYMBOL_REF,
  CN_ATTR_DISTINCT,
  CN_ATTR_OPAQUE, /* Of an unknown dialect, kept as text. */
  CN_ATTR_STRIDED_LAYOUT,
  /* See <cairn/elements.h>. */
  CN_ATTR_DENSE_ARRAY,
  CN_ATTR_DENSE_ELEMENTS,
  CN_ATTR_DENSE_STRINGS,
  CN_ATTR_DENSE_RESOURCE,
  CN_ATTR_SPARSE_ELEMENTS,
  /* See <cairn/affine_map.h>. */
  CN_ATTR_AFFINE_MAP,
  CN_ATTR_INTEGER_SET,
  /* See <cairn/location.h>. */
  CN_ATTR_LOCATION,
  /* Defined by an AttrDef; see <cairn/data.h>. */
  CN_ATTR_DIALECT,
} CnAttrKind;

CnAttrKind cn_attr_kind(const CnAttr *attr);
CnContext *cn_attr_context(const CnAttr *attr);
bool cn_is_attr(const CnAttr *attr, CnAttrKind kind);

/* The type of a typed attribute, otherwise nullptr. */
CnType *cn_attr_type(const CnAttr *attr);

CnAttr *cn_unit_attr(CnContext *context);
CnAttr *cn_bool_attr(CnContext *context, bool value);
bool cn_is_bool_attr(const CnAttr *attr);

/* An integer or index attribute whose `value` has the type's width. */
CnAttr *cn_integer_attr(CnType *type, CnInt value);

/* An integer or index attribute from `value`, truncated or sign-extended to the type's width. */
CnAttr *cn_int_attr(CnType *type, int64_t value);
CnAttr *cn_index_attr(CnContext *context, int64_t value);
CnAttr *cn_i32_attr(CnContext *context, int32_t value);
CnAttr *cn_i64_attr(CnContext *context, int64_t value);
CnInt cn_integer_attr_value(const CnAttr *attr);

/* The low 64 bits, extended with zeros for an unsigned type or i1 and with the sign otherwise. */
int64_t cn_int_attr_value(const CnAttr *attr);

/* A float attribute whose `value` has the type's format. */
CnAttr *cn_float_attr(CnType *type, CnFloat value);

/* A float attribute from `value`, rounded to the type's format. */
CnAttr *cn_double_attr(CnType *type, double value);
CnFloat cn_float_attr_value(const CnAttr *attr);

/* A string with type none. These also serve as the IR's interned names. */
CnAttr *cn_string_attr(CnContext *context, CnStr text);
CnAttr *cn_typed_string_attr(CnType *type, CnStr text);

/* The bytes, followed by a NUL. */
CnStr cn_string_attr_value(const CnAttr *attr);

CnAttr *cn_type_attr(CnType *type);
CnType *cn_type_attr_value(const CnAttr *attr);

CnAttr *cn_array_attr(CnContext *context, CnAttrs elements);
CnAttrs cn_array_attr_elements(const CnAttr *attr);

/* A dictionary of `entries`, which have distinct names and any order. */
CnAttr *cn_dictionary_attr(CnContext *context, CnNamedAttrs entries);

/* The entries, sorted by name. In these three functions nullptr stands for the empty dictionary. */
CnNamedAttrs cn_dictionary_entries(const CnAttr *dictionary);

/* The value called `name`, or nullptr. */
CnAttr *cn_dictionary_get(const CnAttr *dictionary, CnStr name);

/* The dictionary with the string attribute `name` set to `value`, or removed if that is nullptr. */
CnAttr *cn_dictionary_with(const CnAttr *dictionary, CnAttr *name, CnAttr *value);

/* `@a::@b::@c` from one or more string attributes. */
CnAttr *cn_symbol_ref_attr(CnAttrs path);

/* `@name` from a string attribute. */
CnAttr *cn_flat_symbol_ref_attr(CnAttr *name);
bool cn_is_flat_symbol_ref(const CnAttr *attr);
CnAttrs cn_symbol_ref_path(const CnAttr *attr);

/* The last name of the path, as a string attribute. */
CnAttr *cn_symbol_ref_leaf(const CnAttr *attr);

/* A new attribute that equals no other and refers to `referenced`. */
CnAttr *cn_distinct_attr(CnAttr *referenced);
CnAttr *cn_distinct_attr_referenced(const CnAttr *attr);

/* `#dialect<body> : type`, as text. `type` is none where the text has no type. */
CnAttr *cn_opaque_attr(CnType *type, CnStr dialect, CnStr body);
CnStr cn_opaque_attr_dialect(const CnAttr *attr);
CnStr cn_opaque_attr_body(const CnAttr *attr);

CnAttr *cn_strided_layout_attr(CnContext *context, CnI64s strides, int64_t offset);
CnI64s cn_strided_layout_strides(const CnAttr *attr);
int64_t cn_strided_layout_offset(const CnAttr *attr);

CN_END_DECLS
