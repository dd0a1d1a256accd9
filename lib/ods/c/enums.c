/* Generates C enums. Each header repeats, behind a guard, the enums of other dialects that it
 * mentions, so that it needs to know no other header's name. */
#include "ods/c/generator.h"

#include <inttypes.h>
#include <limits.h>

const char *cn_c_enum_type(CnGenerator *generator, const CnOdsEnum *enumeration) {
  const char *name = cn_c_snake(generator, enumeration->cpp_name);
  return cn_c_camel(generator, CN_C_TEXT(generator, "%s_%s", enumeration->prefix.data, name));
}

static bool fits_in_int(const CnOdsEnum *enumeration) {
  CN_FOR_EACH_ITEM (item, enumeration->cases)
    if (item->value > INT_MAX)
      return false;
  return true;
}

/* A bit enum is an integer type, since C++ does not convert `a | b` back to an enum. */
static void definition(CnGenerator *generator, const CnOdsEnum *enumeration, const char *type,
                       const char *upper) {
  bool as_macros = !fits_in_int(enumeration) || !enumeration->cases.size;
  bool as_integer = as_macros || enumeration->separator.size;
  CN_C_HEADER(generator, "#ifndef %s_DEFINED_\n#define %s_DEFINED_\n", upper, upper);
  if (as_integer)
    CN_C_HEADER(generator, "typedef uint%d_t %s;\n%s", enumeration->width > 32 ? 64 : 32, type,
                as_macros ? "" : "enum {\n");
  else
    CN_C_HEADER(generator, "typedef enum %s {\n", type);
  CN_FOR_EACH_ITEM (item, enumeration->cases) {
    const char *symbol = cn_c_upper(generator, cn_c_snake(generator, item->symbol));
    const char *name = CN_C_NAME(generator, "%s_%s", upper, symbol);
    if (as_macros)
      CN_C_HEADER(generator, "#define %s ((%s)%" PRIu64 "U)\n", name, type, item->value);
    else
      CN_C_HEADER(generator, "  %s = %" PRIu64 ",\n", name, item->value);
  }
  if (!as_macros)
    CN_C_HEADER(generator, "}%s%s;\n", as_integer ? "" : " ", as_integer ? "" : type);
  CN_C_HEADER(generator, "#endif\n");
}

static void text_functions(CnGenerator *generator, const char *type, const char *stem,
                           uint32_t index) {
  const char *prefix = generator->dialect->prefix.data;
  CN_C_HEADER(generator,
              "static inline void %s(%s value, CnBuffer *out) { "
              "cn_enum_to_text(&%s_dialect, %u, value, out); }\n",
              CN_C_NAME(generator, "%s_to_text", stem), type, prefix, index);
  const char *signature = CN_C_TEXT(generator, "bool %s(CnStr text, %s *value)",
                                    CN_C_NAME(generator, "%s_from_text", stem), type);
  CN_C_HEADER(generator, "%s;\n", signature);
  CN_C_SOURCE(generator,
              "\n%s {\n  uint64_t bits = 0;\n"
              "  return cn_enum_from_text(&%s_dialect, %u, text, &bits) && "
              "(*value = (%s)bits, true);\n}\n",
              signature, prefix, index, type);
}

/* An enum that the dialect wraps in an attribute of its own has that one's constructor instead. */
static bool is_wrapped(CnGenerator *generator, const CnOdsEnum *enumeration) {
  CN_FOR_EACH_ITEM (record, generator->dialect->data)
    if (cn_td_def(*record, "enum") == enumeration->record)
      return true;
  return false;
}

static void integer_constructor(CnGenerator *generator, const CnOdsEnum *enumeration,
                                const char *stem) {
  CnCValue value = cn_c_slot_value(generator, &(CnOdsSlot){.enumeration = enumeration});
  CN_C_HEADER(generator, "static inline CnAttr *%s(CnContext *context, %svalue) { return %s; }\n",
              CN_C_NAME(generator, "%s_to_attr", stem), value.type,
              cn_c_store(generator, value, "value", "context"));
}

void cn_c_enums(CnGenerator *generator) {
  CN_FOR_EACH_ITEM (record, generator->ods->enums) {
    const CnOdsEnum *enumeration = cn_ods_enum(generator->ods, *record);
    const CnMapEntry *index =
        generator->writer ? cn_map_find(&generator->writer->enum_indices, enumeration) : nullptr;
    if (!index && !cn_ods_belongs_to(generator->ods, *record, generator->dialect))
      continue;
    const char *type = cn_c_enum_type(generator, enumeration);
    /* Two records may describe one C++ enum, as an EnumInfo and as an attribute, say. */
    if (cn_str_map_entry(&generator->names, cn_str(type))->number++)
      continue;
    const char *stem = CN_C_TEXT(generator, "%s_%s", enumeration->prefix.data,
                                 cn_c_snake(generator, enumeration->cpp_name));
    cn_c_heading(generator, enumeration->cpp_name, cn_str(""));
    definition(generator, enumeration, type, cn_c_upper(generator, stem));
    if (!index || !cn_str_equal(enumeration->prefix, generator->dialect->prefix))
      continue;
    text_functions(generator, type, stem, (uint32_t)index->number);
    if (!is_wrapped(generator, enumeration))
      integer_constructor(generator, enumeration, stem);
  }
}
