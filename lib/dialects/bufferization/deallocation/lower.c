/* Lowers bufferization.dealloc and bufferization.clone to memref ops. */
#include "dialects/bufferization/deallocation/deallocation.h"
#include "dialects/memref/memref.h"

#include <cairn/dialects/arith_utils.h>
#include <cairn/dialects/bufferization.h>
#include <cairn/dialects/memref_utils.h>
#include <cairn/dialects/scf_utils.h>
#include <cairn/passes/deallocation_passes.h>

/* dealloc */

/* More addresses than this are searched by loops, so that the code stays linear in size. */
enum { MOST_INLINE_ADDRESSES = 8 };

typedef struct Addresses {
  CnValues values;
  CnValue *table; /* The same in memory, or nullptr if they are few. */
} Addresses;

static Addresses list_addresses(CnBuilder *builder, CnValues values) {
  if (values.size <= MOST_INLINE_ADDRESSES)
    return (Addresses){values};
  CnType *type =
      cn_memref_type(CN_I64S(values.size), cn_index_type(builder->context), nullptr, nullptr);
  CnValue *table = cn_memref_alloc(builder, type, CN_NO_VALUES, CN_NO_VALUES);
  CN_FOR_EACH_VALUE (value, values)
    cn_memref_build_store(builder, value, table, CN_VALUES(cn_arith_index(builder, value_index)));
  return (Addresses){values, table};
}

static CnValue *truth(CnBuilder *builder, bool value) {
  return cn_arith_number(builder, cn_int_type(builder->context, 1), value);
}

static CnValue *or_equal(CnBuilder *builder, CnValue *found, CnValue *lhs, CnValue *rhs) {
  CnValue *equal = cn_arith_cmpi(builder, CN_ARITH_CMPI_PREDICATE_EQ, lhs, rhs);
  return found ? cn_arith_ori(builder, found, equal) : equal;
}

/* An scf.for from `first` to `end` that carries `init`. */
static CnOp *reduction(CnBuilder *builder, int64_t first, CnValue *end, CnValue *init) {
  CnValue *lower = cn_arith_index(builder, first), *step = cn_arith_index(builder, 1);
  return cn_scf_build_counted_loop(builder, lower, end, step, CN_VALUES(init));
}

/* Whether `address` is among those from `first` to before `end`; nullptr if there are none. */
static CnValue *search(CnBuilder *builder, Addresses list, uint32_t first, uint32_t end,
                       CnValue *address) {
  if (!list.table) {
    CnValue *found = nullptr;
    for (uint32_t i = first; i < end; i++)
      found = or_equal(builder, found, cn_value_at(list.values, i), address);
    return found;
  }
  CnValue *upper = cn_arith_index(builder, end);
  CnOp *loop = reduction(builder, first, upper, truth(builder, false));
  CnBuilder body = cn_scf_builder_in(builder, cn_scf_for_region(loop));
  CnValue *entry = cn_memref_load(&body, list.table, CN_VALUES(cn_scf_for_counter(loop)));
  CnValue *found = cn_value_at(cn_scf_for_carried(loop), 0);
  cn_scf_build_yield(&body, CN_VALUES(or_equal(&body, found, entry, address)));
  return cn_op_value(loop);
}

/* Appends the addresses of what is retained, and then of each memref or 0 if it is not to go. */
static void collect_addresses(CnBuilder *builder, CnOp *op, CnValueVec *addresses) {
  CN_FOR_EACH_VALUE (memref, cn_bufferization_dealloc_retained(op))
    cn_vec_push(addresses, cn_memref_extract_aligned_pointer_as_index(builder, memref));
  CnValue *zero = cn_arith_index(builder, 0);
  CN_FOR_EACH_VALUE (memref, cn_bufferization_dealloc_memrefs(op)) {
    CnValue *condition = cn_value_at(cn_bufferization_dealloc_conditions(op), memref_index);
    CnValue *address = cn_memref_extract_aligned_pointer_as_index(builder, memref);
    cn_vec_push(addresses, cn_arith_select(builder, condition, address, zero));
  }
}

static void lower_dealloc(CnRewriter *rewriter, CnOp *op) {
  CnValues memrefs = cn_bufferization_dealloc_memrefs(op);
  uint32_t retained = cn_op_result_count(op), count = retained + memrefs.size;
  CN_LOCAL_VEC(CnValueVec, addresses);
  if (count > 1)
    collect_addresses(rewriter, op, &addresses);
  Addresses list = list_addresses(rewriter, cn_values_of(&addresses));
  CN_LOCAL_VEC(CnValueVec, results);
  for (uint32_t i = 0; i < retained; i++)
    cn_vec_push(&results, memrefs.size ? search(rewriter, list, retained, count, addresses.data[i])
                                       : truth(rewriter, false));
  CN_FOR_EACH_VALUE (memref, memrefs) {
    uint32_t at = retained + memref_index;
    CnValue *frees = cn_value_at(cn_bufferization_dealloc_conditions(op), memref_index);
    if (at) {
      CnValue *stays = search(rewriter, list, 0, at, addresses.data[at]);
      frees = cn_arith_andi(rewriter, frees, cn_arith_xori(rewriter, stays, truth(rewriter, true)));
    }
    cn_build_free(rewriter, memref, frees);
  }
  if (list.table)
    cn_build_free(rewriter, list.table, nullptr);
  cn_replace_op(rewriter, op, cn_values_of(&results));
}

/* clone */

static CnValue *flat_buffer(CnBuilder *builder, const CnType *like, CnValue *size) {
  CnType *type = cn_memref_type(CN_I64S(CN_DYNAMIC), cn_element_type(like), nullptr,
                                cn_memref_memory_space(like));
  return cn_memref_alloc(builder, type, CN_VALUES(size), CN_NO_VALUES);
}

static CnValue *alloc_unranked(CnBuilder *builder, CnValue *like) {
  CnValue *rank = cn_memref_rank(builder, like);
  CnType *list = cn_memref_type(CN_I64S(CN_DYNAMIC), cn_value_type(rank), nullptr, nullptr);
  CnValue *shape = cn_memref_alloc(builder, list, CN_VALUES(rank), CN_NO_VALUES);
  CnOp *loop = reduction(builder, 0, rank, cn_arith_index(builder, 1));
  CnBuilder body = cn_scf_builder_in(builder, cn_scf_for_region(loop));
  CnValue *size = cn_memref_dim(&body, like, cn_scf_for_counter(loop));
  cn_memref_build_store(&body, size, shape, CN_VALUES(cn_scf_for_counter(loop)));
  CnValue *count = cn_arith_muli(&body, cn_value_at(cn_scf_for_carried(loop), 0), size);
  cn_scf_build_yield(&body, CN_VALUES(count));
  CnValue *flat = flat_buffer(builder, cn_value_type(like), cn_op_value(loop));
  CnValue *shaped = cn_memref_reshape(builder, cn_value_type(like), flat, shape);
  cn_build_free(builder, shape, nullptr);
  return shaped;
}

/* Appends those of `values` whose counterpart in `known` is dynamic. */
static CnValues dynamic_ones(CnValues values, CnI64s known, CnValueVec *chosen) {
  CN_FOR_EACH_VALUE (value, values)
    if (known.data[value_index] == CN_DYNAMIC)
      cn_vec_push(chosen, value);
  return cn_values_of(chosen);
}

/* A buffer with the very offset and strides of `like`; nullptr if it has none. */
static CnValue *alloc_strided(CnBuilder *builder, CnValue *like) {
  CnType *type = cn_value_type(like);
  CN_LOCAL_VEC(CnI64Vec, known);
  int64_t known_offset;
  if (!cn_memref_strides(type, &known, &known_offset))
    return nullptr;
  CnOp *layout = cn_memref_build_extract_strided_metadata(builder, like);
  CnValue *offset = cn_memref_extract_strided_metadata_offset(layout);
  CnValues sizes = cn_memref_extract_strided_metadata_sizes(layout);
  CnValues strides = cn_memref_extract_strided_metadata_strides(layout);
  CnValue *zero = cn_arith_index(builder, 0);
  CnValue *span = cn_arith_addi(builder, offset, cn_arith_index(builder, 1));
  CN_FOR_EACH_VALUE (size, sizes) {
    CnValue *step = cn_arith_maxsi(builder, cn_value_at(strides, size_index), zero);
    span = cn_arith_addi(builder, span, cn_arith_muli(builder, size, step));
  }
  CN_LOCAL_VEC(CnValueVec, dynamic_sizes);
  CN_LOCAL_VEC(CnValueVec, dynamic_strides);
  return cn_memref_reinterpret_cast(builder, type, flat_buffer(builder, type, span),
                                    cn_values(&offset, known_offset == CN_DYNAMIC),
                                    dynamic_ones(sizes, cn_type_shape(type), &dynamic_sizes),
                                    dynamic_ones(strides, cn_i64s_of(&known), &dynamic_strides),
                                    CN_I64S(known_offset), cn_type_shape(type), cn_i64s_of(&known));
}

static CnValue *alloc_same_type(CnBuilder *builder, CnValue *like) {
  CnType *type = cn_value_type(like);
  if (!cn_is_ranked(type))
    return alloc_unranked(builder, like);
  if (!cn_memref_layout_implies(cn_memref_contiguous_type(type, cn_type_shape(type)), type))
    return alloc_strided(builder, like);
  return cn_memref_cast_if_needed(builder, cn_memref_alloc_like(builder, like), type);
}

static bool lower_clone(CnRewriter *rewriter, CnOp *op) {
  CnValue *source = cn_bufferization_clone_input(op);
  CnType *from = cn_value_type(source), *to = cn_op_type(op);
  if (from != to && !cn_memref_can_cast(from, to))
    return cn_op_error(op, "cannot be lowered, because %s cannot be cast to %s", cn_type_text(from),
                       cn_type_text(to));
  CnValue *copy = alloc_same_type(rewriter, cn_memref_cast_if_needed(rewriter, source, to));
  if (!copy)
    return cn_op_error(op, "cannot be lowered, because %s is not strided", cn_type_text(to));
  cn_memref_build_copy(rewriter, source, copy);
  cn_replace_op_with_value(rewriter, op, copy);
  return true;
}

/* Returns whether `op` had the mark. */
static bool drop_mark(CnRewriter *rewriter, CnOp *op) {
  if (!cn_op_discardable(op) || !cn_op_attr(op, CN_MANUAL_DEALLOCATION))
    return false;
  cn_op_set_attr(op, CN_MANUAL_DEALLOCATION, nullptr);
  cn_notify_modified(rewriter, op);
  return true;
}

static bool lower(CnPass *pass, CnOp *root, bool everything) {
  CnRewriter *rewriter = cn_pass_rewriter(pass);
  bool changed = false;
  CN_WALK_POST (op, root) {
    changed |= everything && drop_mark(rewriter, op);
    bool is_dealloc = cn_bufferization_is_dealloc(op);
    if (!is_dealloc && !(everything && cn_bufferization_is_clone(op)))
      continue;
    cn_insert_before(rewriter, op);
    rewriter->loc = cn_op_loc(op);
    if (is_dealloc)
      lower_dealloc(rewriter, op);
    else if (!lower_clone(rewriter, op))
      return false;
    changed = true;
  }
  if (!changed)
    cn_pass_unchanged(pass);
  return true;
}

bool cn_bufferization_lower_deallocations_run(CnPass *pass, CnOp *root) {
  return lower(pass, root, false);
}

bool cn_convert_bufferization_to_memref_run(CnPass *pass, CnOp *root) {
  return lower(pass, root, true);
}
