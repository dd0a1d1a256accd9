/* Checking each signature once. */
#include "ir/verify/signature.h"

#include "ir/verify/checks.h"

enum { HEAD_WORDS = 3, MAX_SLOTS = 64 };

/* Returns how many words it takes, or 0 if that is too many. */
static uint32_t read_signature(const CnOp *op, uintptr_t *words) {
  uint64_t values = (uint64_t)op->operand_count + op->result_count;
  if (values > CN_SIGNATURE_WORDS - HEAD_WORDS || op->def->slot_count > MAX_SLOTS)
    return 0;
  uint32_t size = HEAD_WORDS;
  for (uint32_t i = 0; i < op->operand_count; i++)
    words[size++] = (uintptr_t)op->operands[i].value->type;
  for (uint32_t i = 0; i < op->result_count; i++)
    words[size++] = (uintptr_t)cn_op_result(op, i)->type;
  uint64_t filled_slots = 0;
  for (uint32_t i = 0; i < op->def->slot_count; i++) {
    if (op->slots[i] == op->def->initial_slots[i])
      continue;
    if (size == CN_SIGNATURE_WORDS)
      return 0;
    filled_slots |= UINT64_C(1) << i;
    words[size++] = (uintptr_t)op->slots[i];
  }
  words[0] = (uintptr_t)op->def;
  words[1] = filled_slots;
  words[2] = op->operand_count | op->result_count << 8 | (uint64_t)op->region_count << 16 |
             (uint64_t)op->successor_count << 40;
  return size;
}

static CnSignature *entry_for(CnValidSignatures *valid, const uintptr_t *words, uint32_t size) {
  uint64_t hash = words[0];
  for (uint32_t i = HEAD_WORDS; i < size; i++)
    hash = (hash * 31) + words[i];
  return &valid->entries[hash * 0x9E3779B97F4A7C15U >> (64 - CN_VALID_SIGNATURE_BITS)];
}

static bool holds(const CnSignature *entry, const uintptr_t *words, uint32_t size) {
  uintptr_t difference = 0;
  for (uint32_t i = 0; i < size; i++)
    difference |= entry->words[i] ^ words[i];
  return !difference;
}

[[gnu::noinline]] static bool check_afresh(CnOp *op) {
  return cn_check_declaration(op) && (op->def->predicates_see_ir || cn_check_predicates(op)) &&
         cn_check_type_traits(op);
}

bool cn_check_signature(CnValidSignatures *valid, CnOp *op) {
  CnSignature signature;
  uint32_t size = read_signature(op, signature.words);
  if (!size)
    return check_afresh(op);
  CnSignature *entry = entry_for(valid, signature.words, size);
  if (CN_LIKELY(holds(entry, signature.words, size)))
    return true;
  if (!check_afresh(op))
    return false;
  *entry = signature;
  return true;
}
