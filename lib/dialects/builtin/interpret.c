/* The ops in the interpreter. */
#include <cairn/behaviour.h>
#include <cairn/dialects/builtin.h>

static bool is_word(const CnType *type) {
  return cn_is_integer_or_index(type) && cn_type_width(type) == CN_INDEX_WIDTH;
}

/* Such a cast means something only between types whose data are the same. */
static void run_cast(CnStep *step) {
  bool fits = step->operand_count == step->result_count;
  for (uint32_t i = 0; fits && i < step->result_count; i++) {
    CnDatum datum = *step->operands[i];
    CnType *type = step->results[i].type;
    fits = datum.type == type || (is_word(datum.type) && is_word(type));
    datum.type = type;
    if (fits)
      step->results[i] = datum;
  }
  if (!fits)
    cn_step_stop(step, CN_STOP_UNSUPPORTED, "cannot be interpreted");
}

static CnBehaviour *choose(CnOp *op) {
  return cn_builtin_is_unrealized_conversion_cast(op) ? run_cast : nullptr;
}

void cn_builtin_initialize(CnDialect *dialect) {
  static const CnInterpretMethods behaviours = {.choose = choose};
  cn_attach_behaviours(dialect, &behaviours);
}
