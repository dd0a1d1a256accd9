/* Lowers the vector ops that access memory, row by row. */
#include "conversions/to_llvm/descriptor.h"
#include "conversions/to_llvm/vector.h"

/* The access to one row. All values are converted. */
typedef struct Access {
  const CnOp *op;
  CnType *type;
  CnValue *address; /* For a gather or a scatter, one for each lane. */
  CnValue *mask;
  CnValue *row; /* What is stored, or what passes through. */
  int64_t alignment;
} Access;

/* Returns the row that it loads, or nullptr. */
typedef CnValue *Kernel(CnBuilder *builder, const Access *access);

static CnValue *load(CnBuilder *builder, const Access *access) {
  CnOp *op = cn_llvm_build_load(builder, access->type, access->address);
  cn_llvm_load_set_nontemporal(op, cn_vector_load_nontemporal(access->op));
  cn_llvm_load_set_alignment(op, access->alignment);
  return cn_op_value(op);
}

static CnValue *store(CnBuilder *builder, const Access *access) {
  CnOp *op = cn_llvm_build_store(builder, access->row, access->address);
  cn_llvm_store_set_nontemporal(op, cn_vector_store_nontemporal(access->op));
  cn_llvm_store_set_alignment(op, access->alignment);
  return nullptr;
}

static CnValue *masked_load(CnBuilder *builder, const Access *access) {
  return cn_llvm_intr_masked_load(builder, access->type, access->address, access->mask, access->row,
                                  access->alignment);
}

static CnValue *masked_store(CnBuilder *builder, const Access *access) {
  cn_llvm_build_intr_masked_store(builder, access->row, access->address, access->mask,
                                  access->alignment);
  return nullptr;
}

static CnValue *gather(CnBuilder *builder, const Access *access) {
  return cn_llvm_intr_masked_gather(builder, access->type, access->address, access->mask,
                                    CN_VALUES(access->row), access->alignment);
}

static CnValue *scatter(CnBuilder *builder, const Access *access) {
  cn_llvm_build_intr_masked_scatter(builder, access->row, access->address, access->mask,
                                    access->alignment);
  return nullptr;
}

static CnValue *expand_load(CnBuilder *builder, const Access *access) {
  return cn_llvm_intr_masked_expandload(builder, access->type, access->address, access->mask,
                                        access->row);
}

static CnValue *compress_store(CnBuilder *builder, const Access *access) {
  cn_llvm_build_intr_masked_compressstore(builder, access->row, access->address, access->mask);
  return nullptr;
}

/* How many operands follow the indices. They are the last of: offsets, mask, vector. */
typedef enum Form { PLAIN = 0, MASKED = 2, INDEXED = 3 } Form;

typedef struct Row {
  const CnOpClass *op_class;
  Kernel *kernel;
  Form form;
  bool is_packed; /* The mask says how far a row reaches, so there can be only one. */
} Row;

static const Row rows[] = {
    {CN_VECTOR_COMPRESSSTORE, compress_store, MASKED, true},
    {CN_VECTOR_EXPANDLOAD, expand_load, MASKED, true},
    {CN_VECTOR_GATHER, gather, INDEXED},
    {CN_VECTOR_LOAD, load, PLAIN},
    {CN_VECTOR_MASKEDLOAD, masked_load, MASKED},
    {CN_VECTOR_MASKEDSTORE, masked_store, MASKED},
    {CN_VECTOR_SCATTER, scatter, INDEXED},
    {CN_VECTOR_STORE, store, PLAIN},
};

/* The converted operands of any of these ops, of which the last three may be nullptr. */
typedef struct Operands {
  CnType *memref, *type; /* Not converted. */
  CnValue *descriptor;
  CnValues indices;
  CnValue *offsets, *mask, *vector;
} Operands;

static Operands operands_of(const CnOp *op, const CnOp *adaptor, Form form) {
  unsigned base = cn_vector_is_store(op), count = cn_op_operand_count(op);
  unsigned vector = base ? 0 : count - 1;
  bool has_vector = !cn_vector_is_load(op);
  return (Operands){
      .memref = cn_value_type(cn_op_operand(op, base)),
      .type = has_vector ? cn_value_type(cn_op_operand(op, vector)) : cn_op_type(op),
      .descriptor = cn_op_operand(adaptor, base),
      .indices = cn_values_slice(cn_op_operands(adaptor), base + 1, count - base - 1 - form),
      .offsets = form == INDEXED ? cn_op_operand(adaptor, count - 3) : nullptr,
      .mask = form != PLAIN ? cn_op_operand(adaptor, count - 2) : nullptr,
      .vector = has_vector ? cn_op_operand(adaptor, vector) : nullptr,
  };
}

/* The dimensions that take one access each. */
static CnI64s unrolled_shape(const Operands *operands) {
  return cn_element_type(operands->memref) == operands->type ? cn_i64s(nullptr, 0)
                                                             : cn_row_shape(operands->type);
}

static const char *objection_to(CnRewriter *rewriter, const CnOp *op, const Row *row,
                                const Operands *operands) {
  size_t outer_rank = unrolled_shape(operands).size;
  if (cn_vector_is_masked(op))
    return CN_LOWERED_WITH_MASK;
  if (row->form == INDEXED && !cn_holds_rows(operands->memref))
    return CN_NEEDS_LOOPS;
  if (!cn_llvm_convert_type(rewriter, operands->memref))
    return CN_NO_LLVM_TYPE;
  if (row->is_packed && outer_rank)
    return "the vector has several rows";
  if (row->form != INDEXED && outer_rank && outer_rank >= operands->indices.size)
    return "the vector has more dimensions than the memref";
  if (row->form != PLAIN && !cn_has_unit_stride(operands->memref) &&
      cn_type_element_count(cn_row_type(operands->type)) > 1)
    return "the last stride of the memref is not 1";
  return nullptr;
}

static CnValue *row_address(CnRewriter *rewriter, const Operands *operands, CnI64s position) {
  CN_LOCAL_VEC(CnValueVec, indices);
  cn_append_values(&indices, operands->indices);
  for (size_t dim = 0; dim < position.size && !operands->offsets; dim++) {
    CnValue **index = &indices.data[indices.size - 1 - position.size + dim];
    if (position.data[dim])
      *index = cn_llvm_add(rewriter, *index, cn_llvm_index(rewriter, position.data[dim]));
  }
  CnValue *address = cn_llvm_element_address(rewriter, operands->memref, operands->descriptor,
                                             cn_values_of(&indices));
  if (!operands->offsets)
    return address;
  CnValue *offsets = cn_llvm_part(rewriter, operands->offsets, position);
  return cn_llvm_getelementptr(
      rewriter, cn_with_element_type(cn_value_type(offsets), cn_value_type(address)), address,
      CN_VALUES(offsets), cn_i32_array_attr(rewriter->context, CN_I32S(CN_LLVM_DYNAMIC_INDEX)),
      cn_llvm_convert_type(rewriter, cn_element_type(operands->memref)));
}

/* Only the alignment of the memref's elements can be counted on, unless the op states one. That
 * says nothing about a second row. */
static int64_t alignment_of(CnRewriter *rewriter, const CnOp *op, const Operands *operands) {
  CnType *scalar = cn_element_type(cn_element_type(operands->memref));
  uint64_t size = cn_llvm_size_bound(cn_llvm_convert_type(rewriter, scalar));
  int64_t natural = (int64_t)CN_MIN(size, CN_LLVM_POINTER_SIZE);
  CnAttr *attr = cn_op_attr(op, "alignment");
  int64_t stated = 0;
  if (!attr || !cn_mixed_constant(cn_mixed_attr(attr), &stated))
    return natural;
  return unrolled_shape(operands).size ? CN_MIN(stated, natural) : stated;
}

static bool lower_access(CnOp *op, const CnOp *adaptor, CnRewriter *rewriter) {
  const Row *row = rewriter->pattern->data;
  Operands operands = operands_of(op, adaptor, row->form);
  const char *objection = objection_to(rewriter, op, row, &operands);
  if (objection)
    return cn_decline(rewriter, objection);
  if (!cn_can_unroll_rows(rewriter, op))
    return false;
  CnI64s shape = unrolled_shape(&operands);
  CnType *type = cn_llvm_convert_type(rewriter, operands.type);
  Access access = {op,
                   shape.size ? cn_llvm_convert_type(rewriter, cn_row_type(operands.type)) : type,
                   .alignment = alignment_of(rewriter, op, &operands)};
  CnValue *result =
      cn_op_result_count(op) && shape.size ? cn_llvm_mlir_poison(rewriter, type) : nullptr;
  CN_FOR_EACH_POSITION (position, shape) {
    CnI64s at = cn_i64s_of(&position);
    access.address = row_address(rewriter, &operands, at);
    access.mask = operands.mask ? cn_llvm_part(rewriter, operands.mask, at) : nullptr;
    access.row = operands.vector ? cn_llvm_part(rewriter, operands.vector, at) : nullptr;
    CnValue *loaded = row->kernel(rewriter, &access);
    result = loaded ? cn_llvm_with_part(rewriter, result, at, loaded) : nullptr;
  }
  cn_replace_op(rewriter, op, cn_values(&result, cn_op_result_count(op)));
  return true;
}

/* LLVM pads each row to a power of two, which a memref of scalars does not. */
static bool lower_type_cast(CnOp *op, const CnOp *adaptor, CnRewriter *rewriter) {
  CnType *source = cn_value_type(cn_op_operand(op, 0));
  CnType *vector = cn_element_type(cn_op_type(op));
  if (!cn_llvm_rows_type(rewriter, op))
    return false;
  int64_t length = cn_type_element_count(cn_row_type(vector));
  bool is_padded = cn_row_shape(vector).size && (length & (length - 1));
  if (!cn_is_vector(cn_element_type(source)) && (is_padded || !cn_holds_rows(source)))
    return cn_decline(rewriter, "the vector would not lie in memory as the elements do");
  CnValue *descriptor = cn_op_operand(adaptor, 0);
  CnValue *first = cn_llvm_element_address(rewriter, source, descriptor, CN_NO_VALUES);
  CnValue *result = cn_llvm_static_descriptor(rewriter, cn_op_type(op), first);
  CnValue *allocated = cn_llvm_get(rewriter, descriptor, CN_MEMREF_ALLOCATED);
  return cn_llvm_replace(rewriter, op,
                         cn_llvm_set(rewriter, result, CN_MEMREF_ALLOCATED, allocated));
}

void cn_llvm_add_vector_memory_patterns(CnPatternSet *set) {
  cn_pattern_set_add(set, (CnPattern)CN_CONVERSION(lower_type_cast, .root = CN_VECTOR_TYPE_CAST));
  for (const Row *row = rows; row != rows + CN_COUNT_OF(rows); row++)
    cn_pattern_set_add(set,
                       (CnPattern)CN_CONVERSION(lower_access, .root = row->op_class, .data = row));
}
