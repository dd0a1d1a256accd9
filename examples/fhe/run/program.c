/* Flattening a function, and checking what the verifier cannot know about running it. */
#include "run/program.h"

#include "Ckks.td.h"
#include "Earth.td.h"

#include <cairn/dialects/func.h>
#include <cairn/dialects/tensor.h>
#include <cairn/map.h>

static const struct {
  const CnOpClass *op;
  Opcode opcode;
} opcodes[] = {
    {EARTH_CONSTANT, CONSTANT}, {EARTH_ADD, ADD},         {EARTH_MUL, MULTIPLY},
    {EARTH_NEGATE, NEGATE},     {EARTH_ROTATE, ROTATE},   {CKKS_ENCODE, CONSTANT},
    {CKKS_ADDCC, ADD},          {CKKS_ADDCP, ADD},        {CKKS_MULCC, MULTIPLY},
    {CKKS_MULCP, MULTIPLY},     {CKKS_NEGATEC, NEGATE},   {CKKS_ROTATEC, ROTATE},
    {CKKS_RESCALEC, RESCALE},   {CKKS_UPSCALEC, UPSCALE}, {CKKS_MODSWITCHC, MODSWITCH},
};

bool read_count(const CnOp *op, const char *name, int64_t most, int64_t *value) {
  CnAttr *attr = cn_op_attr(op, name);
  if (!attr)
    return true;
  *value = cn_is_attr(attr, CN_ATTR_INTEGER) ? cn_int_attr_value(attr) : 0;
  return (*value >= 1 && *value <= most) ||
         cn_op_error(op, "expected %s to be from 1 to %" PRId64 ", found %s", name, most,
                     cn_attr_text(attr));
}

static bool take_period(const CnOp *op, Program *program, int64_t period) {
  if (!is_power_of_two(period) || period > MAX_SLOTS)
    return cn_op_error(op, "expected a power of two up to %d slots, found %" PRId64, MAX_SLOTS,
                       period);
  program->slots = CN_MAX(program->slots, period);
  return true;
}

static bool read_constant(const CnOp *op, Program *program, Step *step) {
  CnAttr *value = cn_op_attr(op, "value");
  if (!cn_is_dense(value))
    return cn_op_error(op, "needs its values in the IR, found %s", cn_attr_text(value));
  step->constant = stored_doubles(value);
  return take_period(op, program, step->constant.size);
}

static Step *add_step(Program *program, CnMap *indices, Opcode opcode, CnValue *value) {
  uint32_t index = cn_map_entry(indices, value)->number = program->size++;
  program->data[index] = (Step){opcode, value, index, index, index};
  return &program->data[index];
}

static bool find_step(const CnOp *user, const CnMap *indices, const CnValue *value,
                      uint32_t *index) {
  const CnMapEntry *entry = cn_map_find(indices, value);
  if (!entry || cn_type_element_count(cn_value_type(value)) != 1)
    return cn_op_error(user, "needs operands that hold one ciphertext or plaintext");
  *index = entry->number;
  return true;
}

static bool read_operands(const CnOp *op, Program *program, const CnMap *indices, Step *step) {
  uint32_t index = step->last_use, first, last;
  if (!find_step(op, indices, cn_op_operand(op, ckks_op_kind(op) != CKKS_OP_NONE), &first) ||
      !find_step(op, indices, cn_op_operand(op, cn_op_operand_count(op) - 1), &last))
    return false;
  bool swaps = program->data[first].opcode == CONSTANT;
  step->lhs = swaps ? last : first;
  step->rhs = swaps ? first : last;
  program->data[first].last_use = program->data[last].last_use = index;
  if (step->opcode == ROTATE)
    step->amount = cn_i64_array_values(cn_op_attr(op, "offset")).data[0];
  if (step->opcode == UPSCALE)
    step->amount = ckks_upscalec_up_factor(op);
  return true;
}

static bool read_op(const CnOp *op, Program *program, CnMap *indices) {
  for (size_t i = 0; i < CN_COUNT_OF(opcodes); i++)
    if (cn_op_is(op, opcodes[i].op)) {
      Step *step = add_step(program, indices, opcodes[i].opcode, cn_op_value(op));
      return step->opcode == CONSTANT ? read_constant(op, program, step)
                                      : read_operands(op, program, indices, step);
    }
  return cn_tensor_is_empty(op) || cn_op_error(op, "cannot be run");
}

static bool read_results(const CnOp *end, CnArena *arena, Program *program, const CnMap *indices) {
  program->result_count = cn_op_operand_count(end);
  program->results = CN_NEW_ARRAY(arena, uint32_t, program->result_count);
  CN_FOR_EACH_VALUE (result, cn_op_operands(end)) {
    if (!find_step(end, indices, result, &program->results[result_index]))
      return false;
    Step *step = &program->data[program->results[result_index]];
    if (step->opcode == CONSTANT)
      return cn_op_error(end, "expected ciphertexts, found a plaintext");
    step->last_use = program->size;
  }
  return true;
}

static void shorten_rotations(Program *program) {
  CN_FOR_EACH_ITEM (step, *program)
    if (step->opcode == ROTATE) {
      step->amount = wrap(step->amount, program->slots);
      step->amount -= step->amount > program->slots / 2 ? program->slots : 0;
    }
}

bool read_program(CnOp *function, CnArena *arena, Program *program) {
  CnBlock *body = cn_op_body(function);
  if (!body || cn_block_next(body) || !cn_func_is_return(cn_block_last_op(body)))
    return cn_op_error(function, "needs a single block that ends in a return");
  size_t count = cn_block_argument_count(body);
  CN_FOR_EACH_OP (op, body)
    count++;
  *program =
      (Program){CN_NEW_ARRAY(arena, Step, count), .input_count = cn_block_argument_count(body)};
  int64_t slots = 1;
  if (!read_count(function, "slots", MAX_SLOTS, &slots) || !take_period(function, program, slots))
    return false;
  CN_LOCAL_MAP(indices);
  CN_FOR_EACH_VALUE (argument, cn_block_arguments(body))
    add_step(program, &indices, INPUT, argument);
  CN_FOR_EACH_OP (op, body)
    if (cn_op_next(op) && !read_op(op, program, &indices))
      return false;
  shorten_rotations(program);
  return read_results(cn_block_last_op(body), arena, program, &indices);
}
