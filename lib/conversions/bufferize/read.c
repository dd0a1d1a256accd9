/* Reading a function into tensors, accesses and steps. */
#include "conversions/bufferize/program.h"

#include <cairn/call.h>
#include <cairn/control_flow.h>
#include <cairn/diagnostic.h>
#include <cairn/shaped.h>

/* An op whose regions are being read. */
typedef struct Frame {
  Step step;
  uint32_t first_block, next_block; /* Among the reader's blocks, whose end is the frame's. */
  uint32_t *exit;                   /* Takes the position after the op. */
  CnOp *next_op;                    /* In the block before `next_block`. */
} Frame;

typedef struct Reader {
  CnBufferizer *bufferizer;
  CN_VEC(Frame) frames;
  ScopedBlockVec blocks;
  CN_VEC(Access *) by_operand; /* Of the op that forwards its operands. */
  Place place;
} Reader;

static bool is_tensor(const CnValue *value) {
  return cn_is_tensor(cn_value_type(value));
}

static bool any_tensor(CnValues values) {
  CN_FOR_EACH_VALUE (value, values)
    if (is_tensor(value))
      return true;
  return false;
}

static bool cannot_bufferize(const CnOp *op) {
  return cn_op_error(op, "works on tensors but cannot be bufferized; implement "
                         "BufferizableOpInterface for it, or pass allow-unknown-ops");
}

/* Tensors */

static Tensor *tensor_of(CnBufferizer *bufferizer, CnValue *value) {
  CnMapEntry *entry = cn_map_entry(&bufferizer->tensor_of, value);
  if (!entry->value) {
    Tensor *tensor = entry->value = CN_NEW(&bufferizer->arena, Tensor);
    *tensor = (Tensor){value, cn_value_type(value), cn_value_region(value), .origin = tensor};
    cn_vec_push(&bufferizer->tensors, tensor);
  }
  return entry->value;
}

static Contents *own_contents(CnBufferizer *bufferizer, Tensor *tensor) {
  if (!tensor->contents)
    tensor->contents = CN_NEW(&bufferizer->arena, Contents);
  return tensor->contents;
}

static void describe(CnBufferizer *bufferizer, Tensor *tensor, CnNewTensor description) {
  own_contents(bufferizer, tensor)->is_read_only = description.is_read_only;
  tensor->contents->is_undefined = description.is_undefined;
  tensor->is_strided = description.is_strided;
}

static void make_foreign(CnBufferizer *bufferizer, Tensor *tensor) {
  tensor->kind = TENSOR_FOREIGN;
  describe(bufferizer, tensor,
           (CnNewTensor){true, .is_strided = cn_bufferize_foreign_is_strided(bufferizer)});
}

static void define(Reader *reader, Tensor *tensor) {
  tensor->defined = reader->place.position;
  if (!tensor->contents->defined)
    tensor->contents->defined = tensor->defined;
  if (tensor->kind != TENSOR_PLAIN)
    cn_vec_push(&reader->bufferizer->steps, (Step){.tensor = tensor, .role = ROLE_DEFINES});
}

static bool define_argument(Reader *reader, const Step *owner, CnValue *argument) {
  CnBufferizer *bufferizer = reader->bufferizer;
  Tensor *tensor = tensor_of(bufferizer, argument);
  unsigned index = cn_value_index(argument);
  bool is_entry = cn_block_is_entry(cn_value_block(argument));
  if (is_entry && owner->op == bufferizer->root && bufferizer->summary) {
    tensor->kind = TENSOR_ARGUMENT;
    describe(bufferizer, tensor, cn_bufferize_describe_argument(bufferizer, index));
    tensor->contents->parameter = &bufferizer->summary->parameters[index];
  } else if (!tensor->contents) {
    if (!is_entry || owner->role == ROLE_FORWARDS)
      return cannot_bufferize(owner->op);
    make_foreign(bufferizer, tensor);
  }
  define(reader, tensor);
  return true;
}

static CnNewTensor describe_result(const Step *step, unsigned index) {
  if (step->role == ROLE_CALL) {
    CnType *type = cn_type_at(cn_function_type_results(step->callee->signature), index);
    return (CnNewTensor){step->callee->gives_read_only[index], .is_strided = has_layout(type)};
  }
  return step->model->new_tensor ? step->model->new_tensor(step->op, index) : (CnNewTensor){};
}

static bool define_results(Reader *reader, const Step *step) {
  CN_FOR_EACH_VALUE (result, cn_op_results(step->op)) {
    if (!is_tensor(result))
      continue;
    Tensor *tensor = tensor_of(reader->bufferizer, result);
    if (step->role == ROLE_UNKNOWN)
      make_foreign(reader->bufferizer, tensor);
    else if (!tensor->contents && step->role == ROLE_FORWARDS)
      return cannot_bufferize(step->op);
    else if (!tensor->contents)
      describe(reader->bufferizer, tensor, describe_result(step, result_index));
    define(reader, tensor);
  }
  return true;
}

/* Accesses */

static void add_flow(CnBufferizer *bufferizer, Access *access, CnValue *value) {
  Tensor *to = tensor_of(bufferizer, value);
  Flow *flow = CN_NEW(&bufferizer->arena, Flow);
  *flow = (Flow){access, to, .next_target = access->targets};
  access->targets = flow;
  CnAliasKind kind = access->how.kind;
  if (!access->how.writes && (kind == CN_ALIAS_SAME || kind == CN_ALIAS_WHOLE)) {
    to->contents = access->tensor->contents;
    return;
  }
  flow->next_source = own_contents(bufferizer, to)->sources;
  to->contents->sources = flow;
  if (kind == CN_ALIAS_MAYBE)
    to->kind = TENSOR_MERGE;
  if (kind == CN_ALIAS_PART) {
    to->contents->part_of = access;
    to->contents->is_undefined = access->tensor->contents->is_undefined;
  }
}

/* Returns nullptr after an error. */
static Access *add_access(Reader *reader, const Step *step, unsigned operand, CnTensorAccess how) {
  CnBufferizer *bufferizer = reader->bufferizer;
  Tensor *tensor = tensor_of(bufferizer, cn_op_operand(step->op, operand));
  if (!tensor->defined) {
    cn_op_error(step->op, "cannot be bufferized, since it uses a tensor before its definition");
    return nullptr;
  }
  /* A later copy of the result is made from the operand's elements as they are here. */
  how.reads |= how.result && (how.kind == CN_ALIAS_PART || how.kind == CN_ALIAS_MAYBE);
  Access *access = CN_NEW(&bufferizer->arena, Access);
  *access = (Access){step->op,
                     step->role == ROLE_MODELLED ? step->model : nullptr,
                     tensor,
                     .how = how,
                     .place = reader->place,
                     .operand = operand};
  cn_vec_push(&bufferizer->accesses, access);
  tensor->contents->read_count += how.reads;
  if (how.result)
    add_flow(bufferizer, access, how.result);
  if (how.shared) {
    add_flow(bufferizer, access, how.shared);
    access->targets->to->contents->is_shared = true;
  }
  return access;
}

/* An op that stays on tensors cannot write to them, but what it gives out may later share them. */
static CnTensorAccess unknown_access(const CnBufferizer *bufferizer, CnOp *op) {
  bool is_inner_terminator =
      cn_op_has_trait(op, CN_TRAIT_TERMINATOR) && cn_op_parent(op) != bufferizer->root;
  return (CnTensorAccess){.reads = true,
                          .keeps = any_tensor(cn_op_results(op)) || cn_op_region_count(op) ||
                                   is_inner_terminator};
}

static bool add_accesses(Reader *reader, const Step *step) {
  /* A caller may write to what a return gives it. */
  CnTensorAccess how = {.reads = true, .writes = true};
  if (step->role == ROLE_UNKNOWN)
    how = unknown_access(reader->bufferizer, step->op);
  CN_FOR_EACH_VALUE (operand, cn_op_operands(step->op)) {
    if (!is_tensor(operand))
      continue;
    if (step->role == ROLE_MODELLED)
      how = (step->model->access ? step->model->access
                                 : cn_bufferize_default_access)(step->op, operand_index);
    else if (step->role == ROLE_CALL)
      how = cn_bufferize_call_access(step->op, step->callee, operand_index);
    if (!add_access(reader, step, operand_index, how))
      return false;
  }
  return true;
}

/* Control flow */

static bool forward(Reader *reader, const Step *step, CnOperandRange operands, CnValues inputs) {
  if (operands.size != inputs.size)
    return !any_tensor(inputs) || cannot_bufferize(step->op);
  CN_FOR_EACH_VALUE (input, inputs) {
    unsigned operand = operands.first + input_index;
    Access **access = &reader->by_operand.data[operand];
    if (!is_tensor(input))
      continue;
    if (*access && (*access)->place.position == reader->place.position) {
      add_flow(reader->bufferizer, *access, input);
      continue;
    }
    if (*access)
      return cannot_bufferize(step->op);
    *access = add_access(reader, step, operand, (CnTensorAccess){input, .kind = CN_ALIAS_MAYBE});
    if (!*access)
      return false;
  }
  return true;
}

/* Each edge has a position of its own, from which the other successors cannot be reached. */
static bool forward_to_blocks(Reader *reader, const Step *step, Scope *edges) {
  const CnBranchMethods *methods = cn_op_interface(step->op, &cn_branch_interface);
  for (unsigned i = 0; i < cn_op_successor_count(step->op); i++) {
    edges[i].start = edges[i].end = reader->place.position + 1;
    reader->place = (Place){&edges[i], edges[i].end};
    CnValues inputs = cn_block_arguments(cn_op_successor(step->op, i));
    if (!any_tensor(inputs))
      continue;
    if (!methods || !methods->successor_operands)
      return cannot_bufferize(step->op);
    CnOperandRange operands = methods->successor_operands(step->op, i);
    if (!forward(reader, step, operands, cn_values_drop(inputs, inputs.size - operands.size)))
      return false;
  }
  return true;
}

static const CnRegionBranchMethods *region_branch(const CnOp *op) {
  const CnRegionBranchMethods *methods = cn_op_interface(op, &cn_region_branch_interface);
  bool known = methods && methods->successors && !cn_op_has_named_trait(op, "HasParallelRegion");
  return known ? methods : nullptr;
}

static bool forward_to_regions(Reader *reader, const Step *step) {
  bool enters = cn_op_region_count(step->op) && region_branch(step->op);
  CnOp *owner = enters ? step->op : cn_op_parent(step->op);
  CN_LOCAL_VEC(CnRegionSuccessorVec, successors);
  region_branch(owner)->successors(owner, enters ? nullptr : cn_op_parent_region(step->op), nullptr,
                                   &successors);
  CN_FOR_EACH_ITEM (to, successors)
    if (any_tensor(to->inputs) && !forward(reader, step,
                                           (enters ? cn_region_entry_operands
                                                   : cn_region_exit_operands)(step->op, to->region),
                                           to->inputs))
      return false;
  return true;
}

static bool add_forwarding(Reader *reader, const Step *step, Scope *edges) {
  reader->by_operand.size = 0;
  cn_vec_resize(&reader->by_operand, cn_op_operand_count(step->op));
  if (!(cn_op_successor_count(step->op) ? forward_to_blocks(reader, step, edges)
                                        : forward_to_regions(reader, step)))
    return false;
  CN_FOR_EACH_VALUE (operand, cn_op_operands(step->op))
    if (is_tensor(operand) && !reader->by_operand.data[operand_index])
      return cannot_bufferize(step->op);
  return true;
}

/* Ops */

static Step classify(const CnBufferizer *bufferizer, const Step *parent, CnOp *op) {
  const CnBufferizableMethods *model = cn_bufferize_model(op);
  if (model)
    return (Step){op, .model = model, .role = ROLE_MODELLED};
  bool is_terminator = cn_op_has_trait(op, CN_TRAIT_TERMINATOR);
  if (cn_op_successor_count(op) || region_branch(op) ||
      (is_terminator && parent->role == ROLE_FORWARDS))
    return (Step){op, .role = ROLE_FORWARDS};
  if (is_terminator && parent->op == bufferizer->root && bufferizer->summary)
    return (Step){op, .role = ROLE_RETURN};
  CnOp *callee = cn_op_interface(op, &cn_call_interface) ? cn_call_resolve(op) : nullptr;
  const Summary *summary = callee ? cn_map_get(&bufferizer->module->summaries, callee) : nullptr;
  return (Step){op, .callee = summary, .role = summary ? ROLE_CALL : ROLE_UNKNOWN};
}

static bool may_stay(const CnBufferizer *bufferizer, const CnOp *op) {
  const CnOneShotBufferizeOptions *options = bufferizer->module->options;
  bool is_boundary =
      cn_op_interface(op, &cn_call_interface) ||
      (cn_op_has_trait(op, CN_TRAIT_TERMINATOR) && cn_op_parent(op) == bufferizer->root);
  return options->allow_unknown_ops || (is_boundary && !options->boundaries);
}

static bool add_step(Reader *reader, Step step, Scope *edges) {
  CnBufferizer *bufferizer = reader->bufferizer;
  if (step.role == ROLE_UNKNOWN && !may_stay(bufferizer, step.op))
    return cannot_bufferize(step.op);
  step.first_access = bufferizer->accesses.size;
  if (!(step.role == ROLE_FORWARDS ? add_forwarding(reader, &step, edges)
                                   : add_accesses(reader, &step)))
    return false;
  step.access_count = bufferizer->accesses.size - step.first_access;
  bufferizer->return_count += step.role == ROLE_RETURN;
  cn_vec_push(&bufferizer->steps, step);
  return true;
}

/* Whether control leaves the op at the end of each of its regions. */
static bool runs_one_region(CnOp *op, const CnRegionBranchMethods *methods) {
  CN_LOCAL_VEC(CnRegionSuccessorVec, successors);
  for (unsigned i = 0; i < cn_op_region_count(op); i++)
    methods->successors(op, cn_op_region(op, i), nullptr, &successors);
  CN_FOR_EACH_ITEM (to, successors)
    if (to->region)
      return false;
  return true;
}

static void enter(Reader *reader, Step step) {
  const CnRegionBranchMethods *methods =
      step.role == ROLE_FORWARDS ? region_branch(step.op) : nullptr;
  bool is_exclusive = !reader->frames.size || (methods && runs_one_region(step.op, methods));
  Repetition repetition = methods ? REPEATS_IN_ORDER : REPEATS_IN_ANY_ORDER;
  if (is_exclusive || (step.role == ROLE_MODELLED && step.model->runs_regions_at_most_once))
    repetition = RUNS_ONCE;
  Frame frame = {step, reader->blocks.size, reader->blocks.size,
                 CN_NEW(&reader->bufferizer->arena, uint32_t)};
  for (unsigned i = 0; i < cn_op_region_count(step.op); i++)
    cn_bufferize_scope_region(reader->bufferizer, cn_op_region(step.op, i), reader->place.scope,
                              repetition, is_exclusive ? frame.exit : nullptr, &reader->blocks);
  cn_vec_push(&reader->frames, frame);
}

static bool read_op(Reader *reader, Frame *frame) {
  CnOp *op = frame->next_op;
  ScopedBlock block = reader->blocks.data[frame->next_block - 1];
  frame->next_op = cn_op_next(op);
  reader->place = (Place){block.scope, reader->place.position + 1};
  bool has_tensors = any_tensor(cn_op_operands(op)) || any_tensor(cn_op_results(op));
  bool has_regions = cn_op_region_count(op) && !cn_bufferize_is_function(op);
  if (!has_tensors && !has_regions)
    return true;
  Step step = classify(reader->bufferizer, &frame->step, op);
  if (has_tensors && !add_step(reader, step, block.edges))
    return false;
  if (!has_regions)
    return define_results(reader, &step);
  enter(reader, step);
  return true;
}

static bool start_block(Reader *reader, Frame *frame) {
  ScopedBlock block = reader->blocks.data[frame->next_block++];
  block.scope->start = ++reader->place.position;
  frame->next_op = cn_block_first_op(block.block);
  CN_FOR_EACH_VALUE (argument, cn_block_arguments(block.block))
    if (is_tensor(argument) && !define_argument(reader, &frame->step, argument))
      return false;
  return true;
}

static bool leave(Reader *reader) {
  Frame frame = cn_vec_pop(&reader->frames);
  reader->blocks.size = frame.first_block;
  *frame.exit = ++reader->place.position;
  return !reader->frames.size || define_results(reader, &frame.step);
}

static bool advance(Reader *reader) {
  Frame *frame = &cn_vec_last(&reader->frames);
  if (frame->next_op)
    return read_op(reader, frame);
  if (frame->next_block > frame->first_block)
    reader->blocks.data[frame->next_block - 1].scope->end = reader->place.position;
  return frame->next_block < reader->blocks.size ? start_block(reader, frame) : leave(reader);
}

bool cn_bufferize_read(CnBufferizer *bufferizer) {
  Reader reader = {bufferizer};
  enter(&reader, (Step){bufferizer->root, .role = ROLE_UNKNOWN});
  bool ok = true;
  while (ok && reader.frames.size)
    ok = advance(&reader);
  cn_vec_free(&reader.frames);
  cn_vec_free(&reader.blocks);
  cn_vec_free(&reader.by_operand);
  return ok;
}
