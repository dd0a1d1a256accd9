/* Types and attributes that dialects define. Generated headers wrap these in typed functions.
 *
 * Either is a definition and one attribute per parameter, so uniquing, walking and replacing need
 * no code per dialect. A parameter is stored by its kind: a number, boolean or enum as an integer
 * attribute, a type as a type attribute, a string as a string attribute, a list of integers as a
 * dense i64 array, any other list as an array, and an absent optional one as nullptr. */
#pragma once

#include <cairn/attr.h>
#include <cairn/buffer.h>

CN_BEGIN_DECLS

/* The definition behind a generated class, loading its dialect if need be. */
const CnDataDef *cn_data_def(CnContext *context, const CnDataClass *data_class);

/* The dialect's type or attribute with this mnemonic, or nullptr. */
const CnDataDef *cn_dialect_find_type(CnDialect *dialect, CnStr mnemonic);
const CnDataDef *cn_dialect_find_attr(CnDialect *dialect, CnStr mnemonic);

CnDialect *cn_data_def_dialect(const CnDataDef *def);
CnStr cn_data_def_mnemonic(const CnDataDef *def);

/* Whether each of `parameters` is of its class or enum and meets its constraint. If not, appends
 * why to `fault`. */
bool cn_data_parameters_fit(const CnDataDef *def, CnAttrs parameters, CnBuffer *fault);

/* Checks `parameters` like that and with the verify hook, with errors at `loc`. */
CN_CHECKED bool cn_data_verify(const CnDataDef *def, CnLoc loc, CnAttrs parameters);

/* The type or attribute with these parameters, which must be valid. */
CnType *cn_dialect_type(const CnDataDef *def, CnAttrs parameters);
CnAttr *cn_dialect_attr(const CnDataDef *def, CnAttrs parameters);

/* The definition, or nullptr for a builtin type or attribute. */
const CnDataDef *cn_type_def(const CnType *type);
const CnDataDef *cn_attr_def(const CnAttr *attr);

/* Whether the type or attribute, which may be nullptr, is of the generated class. */
bool cn_type_is(const CnType *type, const CnDataClass *data_class);
bool cn_attr_is(const CnAttr *attr, const CnDataClass *data_class);

CnAttrs cn_type_parameters(const CnType *type);
CnAttrs cn_attr_parameters(const CnAttr *attr);

/* The value of an enum, stored as an integer attribute or as a dialect attribute around one. */
uint64_t cn_enum_attr_value(const CnAttr *attr);

CN_END_DECLS
