/* What a print hook writes custom syntax with.
 *
 * The op's name, or the mnemonic, is already written, with no space after it. Nothing here writes
 * a space before or after itself unless its comment shows one:
 *
 *   cn_printf(p, " %v[%V]", memref, indices);
 *   cn_print_attr_dict(p, op, CN_ELIDE("map"));
 *   cn_printf(p, " : %t", cn_value_type(memref));
 *
 * A hook sees only verified IR and must not change it. It may run more than once for one op, and on
 * any thread. */
#pragma once

#include <cairn/affine_expr.h>
#include <cairn/attr.h>
#include <cairn/interface.h>
#include <cairn/print.h>

CN_BEGIN_DECLS

CnContext *cn_printer_context(const CnPrinter *printer);
const CnPrintOptions *cn_printer_options(const CnPrinter *printer);

/* Writes `format`, in which each of these stands for an argument. Lists have commas between.
 *
 *   %v  CnValue *      %V  CnValues     %s  const char *     %d  int         %b  CnBlock *
 *   %t  CnType *       %T  CnTypes      %S  CnStr            %u  unsigned    %@  CnAttr *, a
 *   %a  CnAttr *       %A  CnAttrs      %L  CnI64s           %l  int64_t         symbol's name
 *
 * `%%` is a percent sign, and `\n` is cn_print_newline. */
void cn_printf(CnPrinter *printer, const char *format, ...);

/* Text */

/* Where the next bytes go, for appending only. Valid until the hook returns. */
static inline CnBuffer *cn_printer_buffer(CnPrinter *printer) {
  return (CnBuffer *)printer;
}

static inline void cn_print_char(CnPrinter *printer, char c) {
  cn_buffer_char(cn_printer_buffer(printer), c);
}

static inline void cn_print_str(CnPrinter *printer, CnStr str) {
  cn_buffer_str(cn_printer_buffer(printer), str);
}

static inline void cn_print_text(CnPrinter *printer, const char *text) {
  cn_buffer_text(cn_printer_buffer(printer), text);
}

/* Writes `, ` unless `index`, the position of the next item in a list, is 0. */
static inline void cn_print_comma(CnPrinter *printer, size_t index) {
  if (index)
    cn_print_text(printer, ", ");
}

/* Starts a line at the current indentation, which is at first that of the op. */
void cn_print_newline(CnPrinter *printer);

/* Adds `levels`, which may be negative, to the indentation. */
void cn_print_indent(CnPrinter *printer, int levels);

/* `"text"`, with escapes. */
void cn_print_string(CnPrinter *printer, CnStr text);

/* `text` if that is a bare identifier, otherwise `"text"`. */
void cn_print_keyword_or_string(CnPrinter *printer, CnStr text);

/* `@name` or `@"name"`, from a string attribute. */
void cn_print_symbol_name(CnPrinter *printer, CnAttr *name);

/* Numbers */

void cn_print_i64(CnPrinter *printer, int64_t value);
void cn_print_u64(CnPrinter *printer, uint64_t value);
void cn_print_int(CnPrinter *printer, CnInt value, bool is_signed);

/* In decimal if that reads back to the same bits, otherwise in hexadecimal. */
void cn_print_float(CnPrinter *printer, CnFloat value);

/* `1, 2, 3` */
void cn_print_i64s(CnPrinter *printer, CnI64s values);

/* `4x?x8` */
void cn_print_dimensions(CnPrinter *printer, CnI64s sizes);

/* Types */

void cn_print_type(CnPrinter *printer, CnType *type);

/* `type, ...` */
void cn_print_types(CnPrinter *printer, CnTypes types);

/* ` -> type` or ` -> (type, ...)`. The optional form writes nothing for no types. */
void cn_print_arrow_types(CnPrinter *printer, CnTypes types);
void cn_print_optional_arrow_types(CnPrinter *printer, CnTypes types);

/* `(type, ...) -> result-types` */
void cn_print_signature(CnPrinter *printer, CnTypes inputs, CnTypes results);

/* The alias of a dialect's type, or else just what follows its mnemonic, unless that is nothing.
 * Other types come in full. */
void cn_print_stripped_type(CnPrinter *printer, CnType *type);

/* Attributes */

void cn_print_attr(CnPrinter *printer, CnAttr *attr);

/* With no `: type` after it. */
void cn_print_attr_without_type(CnPrinter *printer, CnAttr *attr);

/* Like cn_print_stripped_type. A dense array comes as `[1, 2]`. */
void cn_print_stripped_attr(CnPrinter *printer, CnAttr *attr);

/* `(d0)[s0] -> (d0 + s0)`, `(d0)[s0] : (d0 >= s0)` and `d0 + s0`, never as an alias. */
void cn_print_affine_map(CnPrinter *printer, CnAttr *map);
void cn_print_integer_set(CnPrinter *printer, CnAttr *set);
void cn_print_affine_expr(CnPrinter *printer, CnAffineExpr *expr);

/* The attributes that a dictionary leaves out, because the syntax shows them elsewhere. */
typedef struct CnElided {
  uint64_t slots;           /* Bit i for slot i. The last bit stands for all later slots too. */
  const char *const *names; /* Ends with nullptr; may be nullptr. */
} CnElided;

#define CN_ELIDE_NONE ((CnElided){})
#define CN_ELIDE_ALL_SLOTS ((CnElided){UINT64_MAX})
#define CN_ELIDE_SLOT(slot) ((CnElided){UINT64_C(1) << (slot)})
#define CN_ELIDE(...) ((CnElided){0, (const char *const[]){__VA_ARGS__, nullptr}})

/* ` {name = value, ...}` and ` attributes {name = value, ...}` with the inherent and discardable
 * attributes of `op`, or nothing if none is left. Slots that hold their default are not left out
 * unless elided. */
void cn_print_attr_dict(CnPrinter *printer, CnOp *op, CnElided elided);
void cn_print_attr_dict_with_keyword(CnPrinter *printer, CnOp *op, CnElided elided);

/* ` <{name = value, ...}>` with the slots of `op`, or nothing. */
void cn_print_properties(CnPrinter *printer, CnOp *op, CnElided elided);

/* ` {name = value, ...}` in the given order, or nothing. */
void cn_print_optional_dictionary(CnPrinter *printer, CnNamedAttrs entries, CnElided elided);

/* Operands */

/* `%name` and `%name, ...` */
void cn_print_value(CnPrinter *printer, CnValue *value);
void cn_print_values(CnPrinter *printer, CnValues values);

/* `%i + symbol(%n), 0`: the results of `map` in terms of `operands`, the dimensions first. */
void cn_print_affine_map_of_operands(CnPrinter *printer, CnAttr *map, CnValues operands);
void cn_print_affine_expr_of_operands(CnPrinter *printer, CnAffineExpr *expr, CnValues dims,
                                      CnValues symbols);

/* Blocks and regions */

/* `%name: type {attrs} loc(...)`, where `attrs` is a dictionary or nullptr. */
void cn_print_argument(CnPrinter *printer, CnValue *argument, CnAttr *attrs);

/* `%name loc(...)` */
void cn_print_argument_name(CnPrinter *printer, CnValue *argument);

/* ` loc(...)`, if locations are being printed. */
void cn_print_optional_loc(CnPrinter *printer, CnLoc loc);

/* `%argument = %operand, ...` */
void cn_print_assignments(CnPrinter *printer, CnValues arguments, CnValues operands);

/* `^name`, and `^name(%operand, ... : type, ...)` if there are operands. */
void cn_print_successor(CnPrinter *printer, CnBlock *block);
void cn_print_successor_and_operands(CnPrinter *printer, CnBlock *block, CnValues operands);

typedef enum CnRegionSyntax {
  CN_REGION_WHOLE = 0,
  /* The entry block has no label: the op's syntax shows its arguments. */
  CN_REGION_NO_ARGUMENTS = 1 << 0,
  /* The entry block's terminator is left out. */
  CN_REGION_NO_TERMINATOR = 1 << 1,
  /* An entry block with no ops has its label, which tells it from an empty region. */
  CN_REGION_LABEL_EMPTY_BLOCK = 1 << 2,
} CnRegionSyntax;

/* `{ ... }`. `syntax` is made of CnRegionSyntax bits. */
void cn_print_region(CnPrinter *printer, CnRegion *region, unsigned syntax);

/* Gives each entry argument of `region`, which is isolated, the name of the value at its position
 * in `names`, unless that is nullptr. Call it before printing the region. */
void cn_print_shadow_arguments(CnPrinter *printer, CnRegion *region, CnValues names);

/* `op` from its name on, in custom form if it has one. */
void cn_print_op_syntax(CnPrinter *printer, CnOp *op);

/* `op` in generic form, from its name on, and from its operands on. */
void cn_print_generic_op(CnPrinter *printer, CnOp *op);
void cn_print_generic_op_without_name(CnPrinter *printer, CnOp *op);

/* Aliases */

/* OpAsmDialectInterface: a dialect names aliases for its own types and attributes. A function may
 * be nullptr, and one that appends nothing gives no alias. Equal names are numbered. */
typedef struct CnAliasMethods {
  void (*name_type)(CnType *type, CnBuffer *name);
  void (*name_attr)(CnAttr *attr, CnBuffer *name);
} CnAliasMethods;

extern const CnInterface cn_alias_interface;

CN_END_DECLS
