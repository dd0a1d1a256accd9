/* Changes to ranges of operands that take effect together. To assign one range takes as long as the
 * op has operands, which is too slow for each case of a switch in turn. */
#pragma once

#include <cairn/map.h>
#include <cairn/op.h>

typedef struct CnOperandEdit {
  CnOperandRange range;
  uint32_t op_number;
  uint32_t first_value, value_count;
} CnOperandEdit;

/* All zeros is empty. */
typedef struct CnOperandEdits {
  CN_VEC(CnOperandEdit) edits;
  CnValueVec values;
  CnOpVec ops;      /* Those that are edited, in order of their first edit. */
  CnMap op_numbers; /* One more than the place in `ops`. */
} CnOperandEdits;

/* Plans to replace `range` with `values`. The planned ranges of an op must not overlap, and it must
 * keep its number of operands until they are applied. */
void cn_operand_edits_add(CnOperandEdits *edits, CnOperandRange range, CnValues values);

/* Plans to remove the operands of `range` whose flag in `erase` is set. */
void cn_operand_edits_erase(CnOperandEdits *edits, CnOperandRange range, const bool *erase);

/* Makes the changes as cn_operand_range_assign would. */
void cn_operand_edits_apply(CnOperandEdits *edits);

void cn_operand_edits_free(CnOperandEdits *edits);

#define CN_LOCAL_OPERAND_EDITS(name) CN_CLEANUP(cn_operand_edits_free) CnOperandEdits name = {}
