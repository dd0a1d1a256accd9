/* Pooling constants. One that is moved or shared loses its location, which would mislead. */
#include "rewrite/constant_pool.h"

#include <cairn/dialect.h>
#include <cairn/fold.h>
#include <cairn/location.h>

typedef struct Key {
  CnBlock *home;
  CnDialect *dialect;
  CnAttr *value;
  CnType *type;
} Key;

static CnBlock *home_of(const CnConstantPool *pool, const CnOp *constant) {
  CnRegion *region = cn_op_parent_region(constant);
  while (cn_region_op(region) != pool->root && cn_region_parent(region) &&
         !cn_op_might_have_trait(cn_region_op(region), CN_TRAIT_ISOLATED_FROM_ABOVE))
    region = cn_region_parent(region);
  return cn_region_entry(region);
}

static bool matches(const void *item, const void *probe) {
  CnOp *constant = (CnOp *)item;
  const Key *key = probe;
  return cn_op_block(constant) == key->home && cn_op_type(constant) == key->type &&
         cn_op_def_dialect(cn_op_def(constant)) == key->dialect &&
         cn_op_constant(constant) == key->value;
}

/* Whether only pooled constants precede `constant` in its home. */
static bool is_in_place(const CnOp *constant, const CnBlock *home) {
  const CnOp *previous = cn_op_previous(constant);
  return cn_op_block(constant) == home &&
         (!previous || cn_op_has_trait(previous, CN_TRAIT_CONSTANT_LIKE));
}

CnOp *cn_constant_pool_adopt(CnConstantPool *pool, CnRewriter *rewriter, CnOp *constant) {
  Key key = {home_of(pool, constant), cn_op_def_dialect(cn_op_def(constant)),
             cn_op_constant(constant), cn_op_type(constant)};
  if (!key.value)
    return constant;
  uint64_t hash =
      cn_hash_mix(cn_hash_mix((uintptr_t)key.home, (uintptr_t)key.value), (uintptr_t)key.type);
  CnOp *known = cn_table_find(&pool->constants, hash, matches, &key);
  if (known == constant)
    return constant;
  if (known) {
    pool->changed = true;
    cn_op_set_loc(known, CN_UNKNOWN_LOC);
    cn_replace_op_with_op(rewriter, constant, known);
    return known;
  }
  if (!is_in_place(constant, key.home)) {
    pool->changed = true;
    cn_op_move(constant, key.home, cn_block_first_op(key.home));
    cn_op_set_loc(constant, CN_UNKNOWN_LOC);
  }
  cn_table_insert(&pool->constants, hash, constant);
  return constant;
}

void cn_constant_pool_free(CnConstantPool *pool) {
  cn_table_free(&pool->constants);
}
