/* What all structured ops have in common: their operands, loops and effects. */
#include "dialects/linalg/linalg.h"

#include <cairn/dialects/memref_utils.h>

static const CnLinalgOpMethods no_methods;
const CnInterface cn_linalg_op_interface = {"LinalgOp", 0, &no_methods};

static const CnLinalgOpMethods *methods_of(const CnOp *op) {
  return cn_op_interface(op, &cn_linalg_op_interface);
}

bool cn_linalg_is_structured(const CnOp *op) {
  const CnLinalgOpMethods *methods = methods_of(op);
  return methods && methods->indexing_maps;
}

CnValues cn_linalg_inputs(CnOp *op) {
  return cn_values_slice(cn_op_operands(op), 0, cn_op_inits(op).first);
}

CnValues cn_linalg_inits(CnOp *op) {
  return cn_operand_range_values(cn_op_inits(op));
}

CnAttrs cn_linalg_maps(CnOp *op) {
  return cn_array_attr_elements(methods_of(op)->indexing_maps(op));
}

void cn_linalg_reductions(CnOp *op, CnBoolVec *reductions) {
  methods_of(op)->reductions(op, reductions);
}

unsigned cn_linalg_loop_count(CnOp *op) {
  CN_LOCAL_VEC(CnBoolVec, reductions);
  cn_linalg_reductions(op, &reductions);
  return (unsigned)reductions.size;
}

bool cn_linalg_is_parallel(CnOp *op) {
  CN_LOCAL_VEC(CnBoolVec, reductions);
  cn_linalg_reductions(op, &reductions);
  CN_FOR_EACH_ITEM (reduces, reductions)
    if (*reduces)
      return false;
  return true;
}

static bool has_operand(const CnOp *op, bool (*is_kind)(const CnType *)) {
  CN_FOR_EACH_TYPE (type, cn_op_operand_types(op))
    if (is_kind(type))
      return true;
  return false;
}

bool cn_linalg_is_on_tensors(const CnOp *op) {
  return has_operand(op, cn_is_tensor) && !has_operand(op, cn_is_memref);
}

bool cn_linalg_is_on_buffers(const CnOp *op) {
  return has_operand(op, cn_is_memref) && !has_operand(op, cn_is_tensor);
}

bool cn_linalg_reads_operand(const CnOp *op, unsigned index) {
  return cn_value_is_used(cn_block_argument(cn_op_body(op), index));
}

static bool is_indexed(const CnType *type) {
  return cn_is_ranked_tensor(type) || cn_is_ranked_memref(type);
}

CnI64s cn_linalg_shape_of(const CnValue *operand) {
  CnType *type = cn_value_type(operand);
  return is_indexed(type) ? cn_type_shape(type) : (CnI64s){};
}

CnType *cn_linalg_element_of(const CnValue *operand) {
  CnType *type = cn_value_type(operand);
  return is_indexed(type) ? cn_element_type(type) : type;
}

void cn_linalg_tensor_types(CnValues values, CnTypeVec *types) {
  CN_FOR_EACH_TYPE (type, cn_values_types(values))
    if (cn_is_ranked_tensor(type))
      cn_vec_push(types, type);
}

bool cn_linalg_are_distinct_dims(CnI64s positions, size_t rank) {
  CN_LOCAL_VEC(CnBoolVec, seen);
  cn_vec_resize(&seen, rank);
  CN_FOR_EACH_ITEM (position, positions) {
    if ((uint64_t)*position >= rank || seen.data[*position])
      return false;
    seen.data[*position] = true;
  }
  return true;
}

/* Extents */

/* A dimension of an operand. */
typedef struct Axis {
  CnValue *operand;
  unsigned dim;
} Axis;

typedef CN_VEC(Axis) AxisVec;

/* Gives each loop the first axis that its counter indexes by itself. */
static void find_axes(CnOp *op, AxisVec *axes) {
  CnAttrs maps = cn_linalg_maps(op);
  cn_vec_resize(axes, cn_linalg_loop_count(op));
  CN_FOR_EACH_VALUE (operand, cn_op_operands(op)) {
    CnAffineExprs indices = cn_affine_map_results(maps.data[operand_index]);
    for (unsigned dim = 0; dim < indices.size; dim++) {
      if (cn_affine_kind(indices.data[dim]) != CN_AFFINE_DIM)
        continue;
      Axis *axis = &axes->data[cn_affine_position(indices.data[dim])];
      if (!axis->operand)
        *axis = (Axis){operand, dim};
    }
  }
}

void cn_linalg_static_extents(CnOp *op, CnI64Vec *extents) {
  CN_LOCAL_VEC(AxisVec, axes);
  find_axes(op, &axes);
  CN_FOR_EACH_ITEM (axis, axes)
    cn_vec_push(extents, cn_linalg_shape_of(axis->operand).data[axis->dim]);
}

void cn_linalg_extents(CnBuilder *builder, CnOp *op, CnMixedVec *extents) {
  CN_LOCAL_VEC(AxisVec, axes);
  find_axes(op, &axes);
  size_t first = extents->size;
  cn_vec_resize(extents, first + axes.size);
  /* The sizes are read in the order of the operands, as MLIR does. */
  CN_FOR_EACH_VALUE (operand, cn_op_operands(op))
    for (unsigned dim = 0; dim < cn_linalg_shape_of(operand).size; dim++)
      for (size_t loop = 0; loop < axes.size; loop++)
        if (axes.data[loop].operand == operand && axes.data[loop].dim == dim) {
          extents->data[first + loop] = cn_linalg_size(builder, operand, dim);
          axes.data[loop].operand = nullptr;
        }
}

/* Hooks */

static CnOperandRange second_group(CnOp *op) {
  return cn_op_operand_group(op, 1);
}

const CnDestinationStyleMethods cn_linalg_destination_style = {second_group};

static void buffer_effects(CnOp *op, CnEffectVec *effects) {
  unsigned first_init = cn_op_inits(op).first;
  bool has_body = cn_op_region_count(op);
  CN_FOR_EACH_VALUE (operand, cn_op_operands(op)) {
    if (!cn_is_memref(cn_value_type(operand)))
      continue;
    if (operand_index < first_init || !has_body || cn_linalg_reads_operand(op, operand_index))
      cn_vec_push(effects, (CnEffect){CN_EFFECT_READ, operand});
    if (operand_index >= first_init)
      cn_vec_push(effects, (CnEffect){CN_EFFECT_WRITE, operand});
  }
}

const CnMemoryEffectsMethods cn_linalg_memory_effects = {buffer_effects};

static bool is_speculatable(CnOp *op) {
  return cn_linalg_is_on_tensors(op);
}

const CnSpeculationMethods cn_linalg_speculation = {is_speculatable};

bool cn_linalg_fold_buffer_casts(CnOp *op, CnFold *fold) {
  (void)fold;
  return cn_memref_fold_casts(op, nullptr);
}

static void name_result(CnOp *op, unsigned index, CnBuffer *name) {
  static const char *const names[] = {[CN_LINALG_OP_MAP] = "mapped",
                                      [CN_LINALG_OP_REDUCE] = "reduced",
                                      [CN_LINALG_OP_TRANSPOSE] = "transposed",
                                      [CN_LINALG_OP_BROADCAST] = "broadcasted",
                                      [CN_LINALG_OP_PACK] = "pack",
                                      [CN_LINALG_OP_UNPACK] = "unpack"};
  if (!index && !cn_linalg_is_generic(op))
    cn_buffer_text(name, names[cn_linalg_op_kind(op)]);
}

static void name_argument(CnOp *op, CnValue *argument, CnBuffer *name) {
  bool is_input = cn_value_index(argument) < cn_op_inits(op).first;
  cn_buffer_text(name, is_input ? "in" : cn_linalg_is_generic(op) ? "out" : "init");
}

const CnAsmMethods cn_linalg_asm = {.name_result = name_result, .name_argument = name_argument};

CnOp *cn_linalg_materialize_constant(CnBuilder *builder, CnAttr *value, CnType *type) {
  return cn_tensor_materialize_constant(builder, value, type);
}
