/* Writes one value as its spelling says. */
#include "text/format/spelling.h"

#include <cairn/data.h>
#include <cairn/elements.h>

void cn_print_spelled_type(CnPrinter *p, const CnBoundSpelling *spelled, CnType *type) {
  if (spelled->data && cn_type_def(type) == spelled->data)
    cn_print_stripped_type(p, type);
  else
    cn_print_type(p, type);
}

static void print_numbers(CnPrinter *p, const CnBoundSpelling *spelled, CnAttr *value) {
  if (spelled->spelling->flags & CN_SPELL_BRACKETED) {
    cn_print_stripped_attr(p, value);
    return;
  }
  CnI64s numbers = cn_i64_array_values(value);
  if (!(spelled->element->spelling->flags & CN_SPELL_UNSIGNED)) {
    cn_print_i64s(p, numbers);
    return;
  }
  for (size_t i = 0; i < numbers.size; i++) {
    cn_print_comma(p, i);
    cn_print_u64(p, (uint64_t)numbers.data[i]);
  }
}

/* The brackets are written only if the spelling has them. */
static void print_elements(CnPrinter *p, const CnBoundSpelling *spelled, CnAttr *array,
                           const char *open, const char *close) {
  bool is_bracketed = spelled->spelling->flags & CN_SPELL_BRACKETED;
  CnAttrs elements = cn_array_attr_elements(array);
  cn_print_text(p, is_bracketed ? open : "");
  for (size_t i = 0; i < elements.size; i++) {
    cn_print_comma(p, i);
    cn_print_spelled(p, spelled->element, elements.data[i]);
  }
  cn_print_text(p, is_bracketed ? close : "");
}

static void print_container(CnPrinter *p, const CnBoundSpelling *spelled, CnAttr *value) {
  if (spelled->type)
    print_numbers(p, spelled, value);
  else if (spelled->spelling->kind == CN_SPELL_LIST)
    print_elements(p, spelled, value, "[", "]");
  else if (cn_array_attr_elements(value).size)
    print_elements(p, spelled, value, "some<", ">");
  else
    cn_print_text(p, "none");
}

/* Whether `value` is stored as the spelling expects. A constraint that Cairn cannot evaluate lets
 * anything through. */
static bool suits(const CnBoundSpelling *spelled, const CnAttr *value) {
  switch (spelled->spelling->kind) {
  case CN_SPELL_SYMBOL_NAME:
  case CN_SPELL_STRING:
    return cn_is_attr(value, CN_ATTR_STRING);
  case CN_SPELL_ENUM:
    return cn_is_attr(value, CN_ATTR_INTEGER) ||
           (spelled->data && cn_attr_def(value) == spelled->data);
  case CN_SPELL_BOOL:
  case CN_SPELL_INT:
    return cn_is_attr(value, CN_ATTR_INTEGER);
  case CN_SPELL_STRIPPED_ATTR:
    return spelled->data && cn_attr_def(value) == spelled->data;
  case CN_SPELL_LIST:
  case CN_SPELL_OPTIONAL:
    return cn_is_attr(value, spelled->type ? CN_ATTR_DENSE_ARRAY : CN_ATTR_ARRAY);
  default:
    return true;
  }
}

void cn_print_spelled(CnPrinter *p, const CnBoundSpelling *spelled, CnAttr *value) {
  switch (suits(spelled, value) ? spelled->spelling->kind : CN_SPELL_ATTR) {
  case CN_SPELL_UNTYPED_ATTR:
    cn_print_attr_without_type(p, value);
    break;
  case CN_SPELL_STRIPPED_ATTR:
  case CN_SPELL_DENSE_ARRAY:
    cn_print_stripped_attr(p, value);
    break;
  case CN_SPELL_SYMBOL_NAME:
    cn_print_symbol_name(p, value);
    break;
  case CN_SPELL_TYPE:
  case CN_SPELL_STRIPPED_TYPE:
    cn_print_spelled_type(p, spelled, cn_type_attr_value(value));
    break;
  case CN_SPELL_AFFINE_MAP:
    cn_print_affine_map(p, value);
    break;
  case CN_SPELL_BOOL:
    cn_print_text(p, cn_int_attr_value(value) ? "true" : "false");
    break;
  case CN_SPELL_INT:
  case CN_SPELL_APINT:
    cn_print_int(p, cn_integer_attr_value(value), !(spelled->spelling->flags & CN_SPELL_UNSIGNED));
    break;
  case CN_SPELL_FLOAT:
    cn_print_float(p, cn_float_attr_value(value));
    break;
  case CN_SPELL_STRING:
    cn_print_string(p, cn_string_attr_value(value));
    break;
  case CN_SPELL_ENUM:
    cn_print_enum(p, spelled, value);
    break;
  case CN_SPELL_UNIT:
    cn_print_text(p, cn_is_attr(value, CN_ATTR_UNIT) ? "unit" : "unit_absent");
    break;
  case CN_SPELL_LIST:
  case CN_SPELL_OPTIONAL:
    print_container(p, spelled, value);
    break;
  default:
    cn_print_attr(p, value);
  }
}
