/* Turning a function into slots and steps, so that running it looks nothing up. */
#include "interpret/machine.h"

typedef struct Preparation {
  CnMachine *machine;
  CnFrame *frame;
  CnBlockVec blocks; /* Outer ones first. */
  CnMap code;        /* By block. */
  CnMap steps;       /* By op, for those with regions. */
  CnDatum *next_slot;
} Preparation;

static void list_region(Preparation *preparation, const CnRegion *region) {
  CN_FOR_EACH_BLOCK (block, region)
    cn_vec_push(&preparation->blocks, block);
}

/* Returns the number of values in the blocks. */
static size_t list_blocks(Preparation *preparation, const CnRegion *body) {
  size_t values = 0;
  list_region(preparation, body);
  for (size_t i = 0; i < preparation->blocks.size; i++) {
    values += cn_block_argument_count(preparation->blocks.data[i]);
    CN_FOR_EACH_OP (op, preparation->blocks.data[i]) {
      values += cn_op_result_count(op);
      for (unsigned region = 0; region < cn_op_region_count(op); region++)
        list_region(preparation, cn_op_region(op, region));
    }
  }
  return values;
}

static CnDatum *add_slots(Preparation *preparation, CnValues values) {
  CnDatum *first = preparation->next_slot;
  CN_FOR_EACH_VALUE (value, values) {
    preparation->next_slot->type = cn_datum_type(cn_value_type(value));
    cn_map_put(&preparation->frame->slots, value, preparation->next_slot++);
  }
  return first;
}

static void lay_out_block(Preparation *preparation, CnBlock *block) {
  CnArena *arena = &preparation->machine->code;
  CnCodeBlock *code = CN_NEW(arena, CnCodeBlock);
  code->arguments = add_slots(preparation, cn_block_arguments(block));
  size_t count = 1;
  CN_FOR_EACH_OP (op, block) {
    add_slots(preparation, cn_op_results(op));
    count++;
  }
  code->first = code->last = CN_NEW_ARRAY(arena, CnCodeStep, count);
  cn_map_put(&preparation->code, block, code);
}

static CnCodeBlock **blocks_of(Preparation *preparation, const CnOp *op) {
  unsigned regions = cn_op_region_count(op), successors = cn_op_successor_count(op);
  if (!regions && !successors)
    return nullptr;
  CnCodeBlock **blocks =
      CN_NEW_ARRAY(&preparation->machine->code, CnCodeBlock *, (size_t)regions + successors);
  for (unsigned i = 0; i < regions + successors; i++) {
    CnBlock *block =
        i < regions ? cn_region_entry(cn_op_region(op, i)) : cn_op_successor(op, i - regions);
    blocks[i] = block ? cn_map_get(&preparation->code, block) : nullptr;
  }
  return blocks;
}

static void use_outer_value(CnStep *step) {
  cn_step_stop(step, CN_STOP_UNSUPPORTED, "uses a value from outside its function");
}

static void make_step(Preparation *preparation, CnOp *op, bool ends_block, CnCodeStep *code) {
  CnStep *step = &code->step;
  const CnMap *slots = &preparation->frame->slots;
  CnDatum **operands =
      CN_NEW_ARRAY(&preparation->machine->code, CnDatum *, cn_op_operand_count(op));
  bool complete = true;
  CN_FOR_EACH_VALUE (operand, cn_op_operands(op))
    complete &= (operands[operand_index] = cn_map_get(slots, operand)) != nullptr;
  step->op = op;
  step->operands = operands;
  step->operand_count = cn_op_operand_count(op);
  step->result_count = cn_op_result_count(op);
  step->results = step->result_count ? cn_map_get(slots, cn_op_value(op)) : nullptr;
  step->run = complete ? cn_choose_behaviour(step, ends_block) : use_outer_value;
  code->blocks = blocks_of(preparation, op);
  if (cn_op_region_count(op))
    cn_map_put(&preparation->steps, op, step);
}

/* A block with no terminator gets a last step that yields nothing. */
static void fill_block(Preparation *preparation, CnBlock *block) {
  CnCodeBlock *code = cn_map_get(&preparation->code, block);
  CnOp *owner = cn_block_parent_op(block);
  CnOp *terminator = cn_block_terminator(block);
  if (cn_op_has_trait(owner, CN_TRAIT_NO_TERMINATOR) &&
      !cn_op_has_trait(terminator, CN_TRAIT_TERMINATOR))
    terminator = nullptr;
  CnCodeStep blank = {{.op = owner,
                       .machine = preparation->machine,
                       .parent = cn_map_get(&preparation->steps, owner)},
                      preparation->frame};
  CN_FOR_EACH_OP (op, block) {
    *code->last = blank;
    make_step(preparation, op, op == terminator, code->last);
    code->last += op != terminator && code->last->step.run;
  }
  if (!terminator)
    *code->last = blank;
}

CnFrame *cn_prepare_frame(CnMachine *machine, CnRegion *body) {
  CnFrame *frame = CN_NEW(&machine->code, CnFrame);
  Preparation preparation = {machine, frame};
  size_t count = list_blocks(&preparation, body);
  preparation.next_slot = CN_NEW_ARRAY(&machine->code, CnDatum, count);
  cn_vec_push(&machine->frames, frame);
  cn_vec_push(&machine->frame_slots, (CnSlots){preparation.next_slot, count});
  CN_FOR_EACH_ITEM (block, preparation.blocks)
    lay_out_block(&preparation, *block);
  CN_FOR_EACH_ITEM (block, preparation.blocks)
    fill_block(&preparation, *block);
  frame->entry = cn_map_get(&preparation.code, cn_region_entry(body));
  cn_vec_free(&preparation.blocks);
  cn_map_free(&preparation.code);
  cn_map_free(&preparation.steps);
  return frame;
}
