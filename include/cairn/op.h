/* Operations. The changes here tell no listener; inside a pattern use <cairn/rewriter.h>. */
#pragma once

#include <cairn/op_head.h>
#include <cairn/traits.h>
#include <cairn/value.h>

CN_BEGIN_DECLS

/* Everything that makes up a new op. Members left at zero mean "none". */
typedef struct CnOpSpec {
  const CnOpDef *def;
  CnLoc loc;
  CnValues operands;
  CnTypes result_types;
  bool infer_types; /* Ignore `result_types` and infer them; the def must be able to. */
  CnAttr *const
      *inherent; /* One per slot of the def. nullptr, or a nullptr entry, takes the default. */
  CnAttr *discardable; /* A dictionary. */
  CnBlocks successors;
  unsigned region_count; /* The regions start empty. */
} CnOpSpec;

/* Makes a detached op. Returns nullptr, after an error, only if inference fails. */
CnOp *cn_op_create(const CnOpSpec *spec);

/* The spec that would make an op like `op` with empty regions, but for its successors. It borrows
 * from `op`. */
CnOpSpec cn_op_spec(const CnOp *op);

/* Detaches and frees `op` and all within it. Nothing outside may still use its results. */
void cn_op_erase(CnOp *op);

/* Clears every operand and successor in `op` and all within it, so that ops which refer to each
 * other can be erased in any order. */
void cn_op_drop_references(CnOp *op);

/* Identity */

const CnOpDef *cn_op_def(const CnOp *op);
CnContext *cn_op_context(const CnOp *op);

/* The full name, such as "arith.addi", followed by a NUL. */
CnStr cn_op_name(const CnOp *op);

/* Whether `op`, which may be nullptr, is of the generated class. */
static inline bool cn_op_is(const CnOp *op, const CnOpClass *op_class) {
  return op && cn_op_head(op)->op_class->index == op_class->index &&
         cn_op_head(op)->op_class->dialect == op_class->dialect;
}

/* The index of `op`, which may be nullptr, among the ops of `dialect`, or -1. */
int cn_op_index_in(const CnOp *op, const CnDialectClass *dialect);

/* Whether `op`, which may be nullptr, has all of `traits`. */
bool cn_op_has_trait(const CnOp *op, CnTraits traits);

/* Like cn_op_has_trait, but also true for an unregistered op. */
bool cn_op_might_have_trait(const CnOp *op, CnTraits traits);

/* Whether `op` has the trait of a dialect's own that NativeOpTrait<`name`> declares. */
bool cn_op_has_named_trait(const CnOp *op, const char *name);

bool cn_op_is_registered(const CnOp *op);
CnLoc cn_op_loc(const CnOp *op);
void cn_op_set_loc(CnOp *op, CnLoc loc);

/* Position */

/* Each of these is nullptr where there is none. */
CnBlock *cn_op_block(const CnOp *op);
CnRegion *cn_op_parent_region(const CnOp *op);
CnOp *cn_op_parent(const CnOp *op);
CnOp *cn_op_next(const CnOp *op);
CnOp *cn_op_previous(const CnOp *op);

/* The nearest op around `op` of the class, or with all of the traits; nullptr if there is none. */
CnOp *cn_op_parent_of_class(const CnOp *op, const CnOpClass *op_class);
CnOp *cn_op_parent_with_trait(const CnOp *op, CnTraits traits);

/* Whether `inner` is `op` or lies within it. */
bool cn_op_contains(const CnOp *op, const CnOp *inner);

/* Whether `op` comes before `other` in the block that they share. Amortised O(1). */
bool cn_op_is_before(const CnOp *op, const CnOp *other);

/* Puts `op`, detached or not, into `block` before `before`, or at the end for nullptr. */
void cn_op_move(CnOp *op, CnBlock *block, CnOp *before);

/* Takes `op` out of its block, if it has one. */
void cn_op_detach(CnOp *op);

/* Operands */

unsigned cn_op_operand_count(const CnOp *op);
CnValue *cn_op_operand(const CnOp *op, unsigned index);
CnValues cn_op_operands(const CnOp *op);
CnTypes cn_op_operand_types(const CnOp *op);
CnUse *cn_op_use(const CnOp *op, unsigned index);
void cn_op_set_operand(CnOp *op, unsigned index, CnValue *value);

/* Replaces all operands; `values` may view them. Segment sizes are left alone. */
void cn_op_set_operands(CnOp *op, CnValues values);

/* Consecutive operands of an op that can be replaced by more or fewer. */
typedef struct CnOperandRange {
  CnOp *op;
  uint32_t first, size;
  int32_t group;    /* The declared operand that they are part of, or -1. */
  int32_t subgroup; /* Their list within a VariadicOfVariadic, or -1. */
} CnOperandRange;

/* The operands that the definition declares as its number `group`. */
CnOperandRange cn_op_operand_group(const CnOp *op, unsigned group);

/* The list at `index` within a VariadicOfVariadic group. Amortised O(1) when taken in order. */
CnOperandRange cn_operand_subgroup(CnOperandRange group, unsigned index);

/* All operands, of an op that has no segment sizes. */
CnOperandRange cn_op_operand_range(const CnOp *op);

/* `count` operands from the range's `first` on. */
CnOperandRange cn_operand_range_slice(CnOperandRange range, unsigned first, unsigned count);

CnValues cn_operand_range_values(CnOperandRange range);

/* The only operand of an optional group, or nullptr. */
CnValue *cn_operand_range_optional(CnOperandRange range);

/* Removes the operands of the range whose flag in `erase` is set, as cn_operand_range_assign. */
void cn_operand_range_erase(CnOperandRange range, const bool *erase);

/* Replaces the range with `values` and updates the segment sizes. Other ranges become stale. */
void cn_operand_range_assign(CnOperandRange range, CnValues values);

/* Results */

unsigned cn_op_result_count(const CnOp *op);
CnValue *cn_op_result(const CnOp *op, unsigned index);
CnValues cn_op_results(const CnOp *op);
CnTypes cn_op_result_types(const CnOp *op);

/* The results that the definition declares as its number `group`. */
CnValues cn_op_result_group(const CnOp *op, unsigned group);

/* The first result, and its type. */
CnValue *cn_op_value(const CnOp *op);
CnType *cn_op_type(const CnOp *op);

/* Whether any result has a use. */
bool cn_op_is_used(const CnOp *op);

/* Attributes. Inherent ones, which the definition declares, and properties live in fixed slots;
 * discardable ones in a dictionary. An unregistered op has one slot, for its `<...>`. */

/* The attribute in a slot, or nullptr. */
CnAttr *cn_op_slot(const CnOp *op, unsigned slot);
void cn_op_set_slot(CnOp *op, unsigned slot, CnAttr *value);

/* The inherent or discardable attribute called `name`, or nullptr. */
CnAttr *cn_op_attr(const CnOp *op, const char *name);

/* Sets the inherent or discardable attribute called `name`, or removes it if `value` is nullptr. */
void cn_op_set_attr(CnOp *op, const char *name, CnAttr *value);

/* Like those two, with the name as a string attribute. */
CnAttr *cn_op_named_attr(const CnOp *op, CnAttr *name);
void cn_op_set_named_attr(CnOp *op, CnAttr *name, CnAttr *value);

/* The dictionary of discardable attributes, or nullptr if there are none. */
CnAttr *cn_op_discardable(const CnOp *op);
void cn_op_set_discardable(CnOp *op, CnAttr *dictionary);

/* Appends the inherent attributes that are set and the discardable ones, sorted by name. */
void cn_op_collect_attrs(const CnOp *op, CnNamedAttrVec *attrs);

/* Regions and successors */

unsigned cn_op_region_count(const CnOp *op);
CnRegion *cn_op_region(const CnOp *op, unsigned index);

/* The entry block of the first region, or nullptr if that is empty. */
CnBlock *cn_op_body(const CnOp *op);

unsigned cn_op_successor_count(const CnOp *op);
CnBlock *cn_op_successor(const CnOp *op, unsigned index);
void cn_op_set_successor(CnOp *op, unsigned index, CnBlock *block);

CN_END_DECLS
