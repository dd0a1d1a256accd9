/* Counts and lists what a dialect lacks until its C is written. */
#include "ods/coverage.h"

#include "ods/expr_node.h"
#include "ods/format/program.h"
#include "ods/rule.h"

static bool calls_c(const CnImage *image, CnImageExpr expr) {
  if (!expr)
    return false;
  const CnExprNode *node = cn_image_at(image, expr);
  for (uint32_t i = 0; i < node->argument_count; i++)
    if (calls_c(image, node->arguments[i]))
      return true;
  return node->code == CN_EXPR_NATIVE;
}

/* Syntax */

bool cn_format_calls_c(const CnImage *image, CnImageFormat format) {
  const CnFormatProgram *program = cn_image_at(image, format);
  for (uint32_t i = 0; i < program->nodes.size; i++)
    if (CN_IMAGE_ITEMS(CnFormatNode, image, program->nodes)[i].parse)
      return true;
  for (uint32_t i = 0; i < program->rules.size; i++)
    if (calls_c(image, CN_IMAGE_ITEMS(CnFormatRule, image, program->rules)[i].expr))
      return true;
  return false;
}

static bool infers_without_c(const CnImage *image, const CnImageOp *op) {
  for (uint32_t i = 0; i < op->results.size; i++) {
    CnImageExpr type = CN_IMAGE_ITEMS(CnImageGroup, image, op->results)[i].type;
    if (!type || calls_c(image, type))
      return false;
  }
  return true;
}

static bool has_syntax(const CnImage *image, const CnImageOp *op, const CnTdRecord *record) {
  if (!op->format)
    return !op->parse && !cn_td_get(record, "assemblyFormat");
  const CnFormatProgram *program = cn_image_at(image, op->format);
  return !cn_format_calls_c(image, op->format) &&
         (!(program->flags & CN_PROGRAM_INFERS_RESULTS) || infers_without_c(image, op));
}

/* Constraints */

static bool constraint_calls_c(const CnImage *image, uint32_t index) {
  return calls_c(image,
                 CN_IMAGE_ITEMS(CnImageConstraint, image, image->constraints)[index].predicate);
}

static bool constraints_call_c(const CnImage *image, const CnImageOp *op) {
  const CnImageList sides[] = {op->operands, op->results, op->regions};
  bool calls = false;
  for (size_t side = 0; side < CN_COUNT_OF(sides); side++)
    for (uint32_t i = 0; i < sides[side].size; i++)
      calls |=
          constraint_calls_c(image, CN_IMAGE_ITEMS(CnImageGroup, image, sides[side])[i].constraint);
  for (uint32_t i = 0; i < op->slots.size; i++)
    calls |= constraint_calls_c(image, CN_IMAGE_ITEMS(CnImageSlot, image, op->slots)[i].constraint);
  for (uint32_t i = 0; i < op->predicates.size; i++)
    calls |= constraint_calls_c(image, CN_IMAGE_ITEMS(uint32_t, image, op->predicates)[i]);
  return calls;
}

/* Counting */

static void measure_ops(const CnImageWriter *writer, CnOdsCoverage *coverage) {
  const CnImage *image = cn_image_so_far(writer);
  for (uint32_t i = 0; i < image->ops.size; i++) {
    const CnImageOp *op = &CN_IMAGE_ITEMS(CnImageOp, image, image->ops)[i];
    const CnTdRecord *record = writer->dialect->ops.data[i];
    bool is_unconstrained =
        cn_map_find(&writer->unchecked, record) || constraints_call_c(image, op);
    coverage->ops++;
    coverage->generic_ops += !has_syntax(image, op, record);
    coverage->unconstrained_ops += is_unconstrained;
    coverage->unchecked_ops += is_unconstrained || op->verify || op->verify_regions;
  }
}

void cn_ods_measure_coverage(const CnImageWriter *writer, CnOdsCoverage *coverage) {
  const CnImage *image = cn_image_so_far(writer);
  measure_ops(writer, coverage);
  coverage->data += image->data.size;
  for (uint32_t i = 0; i < image->data.size; i++)
    coverage->text_data += CN_IMAGE_ITEMS(CnImageData, image, image->data)[i].syntax_needs_c;
  coverage->rules += image->rules.size;
  for (uint32_t i = 0; i < image->rules.size; i++)
    coverage->disabled_rules += CN_IMAGE_ITEMS(CnImageRule, image, image->rules)[i].calls_c;
  CN_FOR_EACH_ITEM (omission, writer->omissions) {
    bool is_rule = cn_td_is_a(omission->record, "Pattern");
    coverage->rules += is_rule;
    coverage->disabled_rules += is_rule;
  }
  coverage->natives += writer->natives.size;
  coverage->omissions += writer->omissions.size;
}

/* Describing */

void cn_ods_begin_gap(const CnTdRecord *record, CnBuffer *out) {
  CnTdLocation at = cn_td_location(record, 0);
  cn_buffer_format(out, "%s:%u:%u: %s: ", at.path.data, at.line, at.column,
                   cn_td_name(record).data);
}

void cn_ods_list_gaps(const CnImageWriter *writer, CnBuffer *out) {
  CN_FOR_EACH_ITEM (native, writer->natives) {
    cn_ods_begin_gap(native->record ? native->record : writer->dialect->record, out);
    cn_buffer_format(out, "needs the C %s %s\n", native->is_table ? "table" : "function",
                     native->name.data);
  }
  CN_FOR_EACH_ITEM (omission, writer->omissions) {
    cn_ods_begin_gap(omission->record, out);
    cn_buffer_format(out, "%s is left out%s%s\n", omission->what.data,
                     omission->function.size ? "; supply it in " : "", omission->function.data);
  }
}

static void describe_share(CnBuffer *out, unsigned lacking, unsigned total, const char *what) {
  if (total)
    cn_buffer_format(out, "%u of %u %s (%u%%)\n", total - lacking, total, what,
                     (unsigned)(UINT64_C(100) * (total - lacking) / total));
}

void cn_ods_describe_coverage(const CnOdsCoverage *coverage, CnBuffer *out) {
  describe_share(out, coverage->generic_ops, coverage->ops, "ops have full syntax");
  describe_share(out, coverage->unconstrained_ops, coverage->ops, "ops have full constraints");
  describe_share(out, coverage->unchecked_ops, coverage->ops,
                 "ops have those and ask for no verifier");
  describe_share(out, coverage->text_data, coverage->data, "types and attributes have full syntax");
  describe_share(out, coverage->disabled_rules, coverage->rules, "rules run without C");
}
