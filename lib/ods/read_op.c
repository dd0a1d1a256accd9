/* Reads an op's groups, slots and effects. */
#include "ods/read.h"

/* As in CnEffectKind, which belongs to a later layer. */
static const char *const effect_names[] = {"Read", "Write", "Allocate", "Free"};

typedef CN_VEC(CnOdsGroup) GroupVec;
typedef CN_VEC(CnOdsSlot) SlotVec;
typedef CN_VEC(CnOdsPart) PartVec;

typedef struct Reader {
  CnOds *ods;
  CnOdsOp *op;
  CnStrMap names;
  bool declares_effects;
  unsigned all_effects;
} Reader;

/* The CnEffectKind bits for the memory effects among `decorators`. */
static unsigned read_effects(Reader *reader, CnOdsRecords decorators) {
  unsigned effects = 0;
  CN_FOR_EACH_ITEM (record, decorators) {
    if (!cn_td_is_a(*record, "MemoryEffect"))
      continue;
    CnStr name = cn_ods_unqualified(cn_td_string(*record, "effect"));
    for (unsigned bit = 0; bit < CN_COUNT_OF(effect_names); bit++)
      effects |= (unsigned)cn_str_is(name, effect_names[bit]) << bit;
    if (cn_str_is(name, "Allocate") &&
        cn_str_ends_with(cn_td_string(*record, "resource"), "AutomaticAllocationScopeResource"))
      reader->op->flags |= CN_OP_AUTOMATIC_ALLOCATION;
    reader->declares_effects = true;
  }
  reader->all_effects |= effects;
  return effects;
}

/* The argument as a group that still has its Optional or Variadic. */
static CnOdsGroup read_argument(Reader *reader, const CnOdsArgument *argument) {
  CnOdsGroup group = {argument->name, argument->record};
  if (group.name.size && cn_str_map_entry(&reader->names, group.name)->number++)
    cn_ods_error(reader->ods, reader->op->record, "the name $%.*s is used twice in '%s'",
                 CN_STR_ARG(group.name), reader->op->name.data);
  if (cn_td_is_a(group.constraint, "OpVariable")) {
    group.effects =
        read_effects(reader, cn_ods_records(reader->ods, group.constraint, "decorators"));
    group.constraint = cn_td_def(group.constraint, "constraint");
  }
  return group;
}

static bool expect_class(Reader *reader, CnOdsGroup group, const char *class_name,
                         const char *what) {
  if (cn_td_is_a(group.constraint, class_name))
    return true;
  CnStr found = group.constraint ? cn_td_name(group.constraint) : cn_str("no record");
  return cn_ods_error(reader->ods, reader->op->record, "expected %s for $%.*s of '%s', found %.*s",
                      what, CN_STR_ARG(group.name), reader->op->name.data, CN_STR_ARG(found));
}

static CnImageArity arity_of(const CnTdRecord *constraint) {
  if (cn_td_is_a(constraint, "VariadicOfVariadic"))
    return CN_ARITY_VARIADIC_OF_VARIADIC;
  if (cn_td_is_a(constraint, "Variadic") || cn_td_is_a(constraint, "VariadicRegion") ||
      cn_td_is_a(constraint, "VariadicSuccessor"))
    return CN_ARITY_VARIADIC;
  return cn_td_is_a(constraint, "Optional") ? CN_ARITY_OPTIONAL : CN_ARITY_ONE;
}

static CnOdsGroups read_groups(Reader *reader, const char *field, const char *class_name,
                               const char *what) {
  CN_LOCAL_VEC(GroupVec, groups);
  CnOdsArguments arguments = cn_ods_arguments(reader->ods, reader->op->record, field);
  CN_FOR_EACH_ITEM (argument, arguments) {
    CnOdsGroup group = read_argument(reader, argument);
    if (expect_class(reader, group, class_name, what))
      cn_vec_push(&groups, group);
  }
  CnOdsGroups kept;
  CN_ODS_KEEP(reader->ods, kept, groups);
  return kept;
}

static void add_segment_slots(const CnOdsOp *op, SlotVec *slots) {
  CnOdsSlot slot = {.storage = cn_str("DenseI32ArrayAttr")};
  slot.name = cn_str("operandSegmentSizes");
  if (op->traits.mask & CN_TRAIT_OPERAND_SEGMENTS)
    cn_vec_push(slots, slot);
  slot.name = cn_str("resultSegmentSizes");
  if (op->traits.mask & CN_TRAIT_RESULT_SEGMENTS)
    cn_vec_push(slots, slot);
}

static bool is_slot(const CnTdRecord *constraint) {
  return (cn_td_is_a(constraint, "Attr") || cn_td_is_a(constraint, "Property"));
}

static void read_operands_and_slots(Reader *reader) {
  CnOdsOp *op = reader->op;
  CN_LOCAL_VEC(GroupVec, operands);
  CN_LOCAL_VEC(SlotVec, slots);
  CN_LOCAL_VEC(PartVec, parts);
  CnOdsArguments arguments = cn_ods_arguments(reader->ods, op->record, "arguments");
  CN_FOR_EACH_ITEM (argument, arguments) {
    CnOdsGroup group = read_argument(reader, argument);
    if (!is_slot(group.constraint)) {
      if (!expect_class(reader, group, "TypeConstraint", "a type, an attribute or a property"))
        continue;
      cn_vec_push(&parts, (CnOdsPart){CN_ODS_OPERAND, operands.size});
      cn_vec_push(&operands, group);
    } else if (!group.name.size) {
      cn_ods_error(reader->ods, op->record, "an attribute of '%s' has no name", op->name.data);
    } else {
      op->effects |= group.effects;
      cn_vec_push(&parts, (CnOdsPart){CN_ODS_SLOT, slots.size});
      cn_vec_push(&slots, cn_ods_read_slot(reader->ods, group.name, group.constraint));
    }
  }
  add_segment_slots(op, &slots);
  CN_ODS_KEEP(reader->ods, op->operands, operands);
  CN_ODS_KEEP(reader->ods, op->slots, slots);
  CN_ODS_KEEP(reader->ods, op->arguments, parts);
}

static void find_segments_slot(Reader *reader, CnOdsGroup *group) {
  CnStr name = cn_td_string(group->constraint, "segmentAttrName");
  CnOdsPart part = cn_ods_find_part(reader->op, name);
  if (part.kind == CN_ODS_SLOT) {
    group->segments_slot = part.index;
    return;
  }
  cn_ods_error(reader->ods, reader->op->record,
               "expected an attribute $%.*s with the sizes of $%.*s", CN_STR_ARG(name),
               CN_STR_ARG(group->name));
  group->arity = CN_ARITY_VARIADIC;
}

/* Moves Optional and Variadic into the arity, and counts the groups that have one. */
static unsigned unwrap_groups(Reader *reader, CnOdsGroups groups) {
  unsigned count = 0;
  CN_FOR_EACH_ITEM (group, groups) {
    group->arity = arity_of(group->constraint);
    if (group->arity == CN_ARITY_ONE)
      continue;
    count++;
    if (group->arity == CN_ARITY_VARIADIC_OF_VARIADIC)
      find_segments_slot(reader, group);
    const CnTdRecord *element = cn_td_def(group->constraint, "baseType");
    group->constraint = element ? element : group->constraint;
  }
  return count;
}

static bool has_trait_record(const CnOdsOp *op, const char *name) {
  CN_FOR_EACH_ITEM (trait, op->traits.records)
    if (cn_str_is(cn_td_name(*trait), name))
      return true;
  return false;
}

static void finish_values(Reader *reader, CnOdsGroups groups, const char *kind, CnTraits sized,
                          const char *even) {
  const CnOdsOp *op = reader->op;
  if (unwrap_groups(reader, groups) > 1 && !(op->traits.mask & sized) &&
      !has_trait_record(op, even))
    cn_ods_error(
        reader->ods, op->record,
        "'%s' has several optional or variadic groups, so it needs AttrSized%sSegments or %s",
        op->name.data, kind, even);
}

static void finish_positional(Reader *reader, CnOdsGroups groups, const char *kind) {
  unsigned count = unwrap_groups(reader, groups);
  if (count > 1 || (count && cn_vec_last(&groups).arity == CN_ARITY_ONE))
    cn_ods_error(reader->ods, reader->op->record, "only the last %s of '%s' can be variadic", kind,
                 reader->op->name.data);
}

static void read_op_effects(Reader *reader) {
  CnOdsOp *op = reader->op;
  CN_FOR_EACH_ITEM (trait, op->traits.records)
    if (cn_td_is_a(*trait, "MemoryEffects")) {
      op->effects |= read_effects(reader, cn_ods_records(reader->ods, *trait, "effects"));
      reader->declares_effects = true;
    }
  CN_FOR_EACH_ITEM (implementation, op->traits.interfaces)
    if (implementation->declares_methods &&
        cn_str_is(implementation->interface->stem, "memory_effects"))
      return;
  if (!reader->declares_effects)
    return;
  op->flags |= CN_OP_EFFECTS_KNOWN;
  if (!reader->all_effects && !(op->traits.mask & CN_TRAIT_RECURSIVE_MEMORY_EFFECTS))
    op->traits.mask |= CN_TRAIT_NO_MEMORY_EFFECT;
}

/* Whether the op's inline `getRegionKind` can only answer that a region is a graph. */
static bool declares_graph_regions(const CnOdsOp *op) {
  CnStr code = cn_td_string(op->record, "extraClassDeclaration");
  return cn_ods_implements(&op->traits, "RegionKindInterface") &&
         cn_str_find(code, cn_str("RegionKind::Graph")) != SIZE_MAX &&
         cn_str_find(code, cn_str("SSACFG")) == SIZE_MAX;
}

void cn_ods_read_op(CnOds *ods, CnOdsOp *op) {
  Reader reader = {ods, op};
  op->traits = cn_ods_read_traits(ods, op->record);
  read_operands_and_slots(&reader);
  op->results = read_groups(&reader, "results", "TypeConstraint", "a type");
  op->regions = read_groups(&reader, "regions", "Region", "a region");
  op->successors = read_groups(&reader, "successors", "Successor", "a successor");
  finish_values(&reader, op->operands, "Operand", CN_TRAIT_OPERAND_SEGMENTS,
                "SameVariadicOperandSize");
  finish_values(&reader, op->results, "Result", CN_TRAIT_RESULT_SEGMENTS, "SameVariadicResultSize");
  finish_positional(&reader, op->regions, "region");
  finish_positional(&reader, op->successors, "successor");
  read_op_effects(&reader);
  if (declares_graph_regions(op))
    op->traits.mask |= CN_TRAIT_GRAPH_REGIONS;
  if (!cn_td_bit(op->dialect->record, "usePropertiesForAttributes"))
    op->flags |= CN_OP_NO_PROPERTIES;
  if (cn_ods_implements(&op->traits, "FunctionOpInterface") &&
      cn_td_bit(op->record, "hasCustomAssemblyFormat"))
    op->flags |= CN_OP_FUNCTION_SYNTAX;
  cn_ods_read_type_rules(ods, op);
  cn_str_map_free(&reader.names);
}

static CnOdsGroups groups_of(const CnOdsOp *op, CnOdsPartKind kind) {
  assert(kind >= CN_ODS_OPERAND && kind <= CN_ODS_SUCCESSOR);
  const CnOdsGroups all[] = {op->operands, op->results, op->regions, op->successors};
  return all[kind - CN_ODS_OPERAND];
}

const CnOdsGroup *cn_ods_group(const CnOdsOp *op, CnOdsPart part) {
  return &groups_of(op, part.kind).data[part.index];
}

CnOdsPart cn_ods_find_part(const CnOdsOp *op, CnStr name) {
  for (CnOdsPartKind kind = CN_ODS_OPERAND; name.size && kind <= CN_ODS_SUCCESSOR; kind++) {
    CnOdsGroups groups = groups_of(op, kind);
    for (unsigned i = 0; i < groups.size; i++)
      if (cn_str_equal(groups.data[i].name, name))
        return (CnOdsPart){kind, i};
  }
  for (unsigned i = 0; i < op->slots.size; i++)
    if (cn_str_equal(op->slots.data[i].name, name))
      return (CnOdsPart){CN_ODS_SLOT, i};
  return (CnOdsPart){CN_ODS_NO_PART};
}

uint32_t cn_ods_op_layout(const CnOdsOp *op) {
  uint64_t hash = 0;
  for (CnOdsPartKind kind = CN_ODS_OPERAND; kind <= CN_ODS_SUCCESSOR; kind++) {
    CnOdsGroups groups = groups_of(op, kind);
    CN_FOR_EACH_ITEM (group, groups)
      hash = cn_hash_mix(cn_hash_mix(hash, kind), group->arity);
  }
  CN_FOR_EACH_ITEM (slot, op->slots)
    hash = cn_hash_mix(hash, cn_hash_bytes(slot->name.data, slot->name.size));
  return (uint32_t)hash;
}
