/* The ops in the interpreter. */
#include <cairn/behaviour.h>
#include <cairn/dialects/builtin.h>

static bool are_alike(const CnType *a, const CnType *b) {
  return a == b || (cn_is_integer_or_index(a) && cn_is_integer_or_index(b) &&
                    cn_type_width(a) == cn_type_width(b));
}

/* Such a cast means something only between types whose data are the same. */
static void run_cast(CnStep *step) {
  bool fits = step->operand_count == step->result_count;
  for (uint32_t i = 0; fits && i < step->result_count; i++) {
    CnDatum datum = *step->operands[i];
    CnType *type = step->results[i].type;
    fits = are_alike(datum.type, type);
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
