/* Comparing two versions of a function. A trial counts only if the earlier version is defined on
 * its inputs; the later one must then do the same, or something more defined. */
#include "interpret/compare.h"

#include "interpret/difference.h"
#include "interpret/observe.h"

#include <cairn/call.h>

#include <math.h>

enum {
  MIN_TRIALS = 16,
  MAX_TRIALS = 256,
  MAX_FRUITLESS_TRIALS = 2,   /* That end in no budget, or in nothing that the interpreter has. */
  SHARE_FOR_EXTRA_TRIALS = 8, /* Past MIN_TRIALS, all together get this part of one run's budget. */
  BUDGET_FACTOR = 32,         /* Between the steps that one run took and those that another gets. */
  MIN_BUDGET = 1000,
  MAX_SHOWN_STAND_INS = 4,
};

typedef struct Comparison {
  CnTrials trials;
  CnHints hints;
  CnObserver before, after;
  CnMatcher matcher;
  CnMatch match; /* Of the running trial. */
  CnBuffer difference;
  CnLoc loc;
  unsigned compared, fruitless;
  uint64_t spent, longest;
  CnBuffer obstacle,
      excuse; /* Why the verdict cannot be "same"; why the first trial did not count. */
} Comparison;

/* Types */

/* A tensor may have become a memref, and a type may know more or less of a shape. */
static bool are_comparable(CnType *before, CnType *after) {
  before = cn_datum_type(before);
  after = cn_datum_type(after);
  return before == after || (cn_is_shaped(before) && cn_is_shaped(after) &&
                             cn_element_type(before) == cn_element_type(after));
}

static bool take_same_inputs(CnType *before, CnType *after) {
  before = cn_datum_type(before);
  after = cn_datum_type(after);
  if (before == after || !are_comparable(before, after) || !cn_is_tensor(before))
    return before == after;
  return cn_is_ranked(before) == cn_is_ranked(after) &&
         (!cn_is_ranked(before) || cn_i64s_equal(cn_type_shape(before), cn_type_shape(after)));
}

static bool all_pairs(CnTypes before, CnTypes after, bool (*holds)(CnType *, CnType *)) {
  for (uint32_t i = 0; before.size == after.size && i < before.size; i++)
    if (!holds(cn_type_at(before, i), cn_type_at(after, i)))
      return false;
  return before.size == after.size;
}

static bool signatures_fit(CnType *before, CnType *after) {
  return before && after &&
         all_pairs(cn_function_type_inputs(before), cn_function_type_inputs(after),
                   take_same_inputs) &&
         all_pairs(cn_function_type_results(before), cn_function_type_results(after),
                   are_comparable);
}

/* One trial */

CN_PRINTF(2) static void say_once(CnBuffer *reason, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  if (!reason->size)
    cn_buffer_vformat(reason, format, arguments);
  va_end(arguments);
}

static void describe_difference(Comparison *comparison, const CnOp *op, const char *format,
                                va_list arguments) {
  comparison->loc = cn_op_loc(op);
  comparison->difference.size = 0;
  cn_buffer_vformat(&comparison->difference, format, arguments);
}

/* Takes note of a difference that is no matter of degree, unless there is one already. */
CN_PRINTF(3) static void differ(Comparison *comparison, const CnOp *op, const char *format, ...) {
  if (comparison->match == CN_MATCH_DIFFERENT)
    return;
  comparison->match = comparison->matcher.leeway ? CN_MATCH_OPEN : CN_MATCH_DIFFERENT;
  va_list arguments;
  va_start(arguments, format);
  describe_difference(comparison, op, format, arguments);
  va_end(arguments);
}

/* `format` says what the data are. */
CN_PRINTF(5)
static void match(Comparison *comparison, const CnOp *op, const CnDatum *before,
                  const CnDatum *after, const char *format, ...) {
  if (comparison->match == CN_MATCH_DIFFERENT)
    return;
  CN_LOCAL_BUFFER(text);
  CnMatch found = cn_match_data(&comparison->matcher, before, after, &text);
  comparison->match = CN_MAX(comparison->match, found);
  if (found != CN_MATCH_DIFFERENT)
    return;
  va_list arguments;
  va_start(arguments, format);
  describe_difference(comparison, op, format, arguments);
  va_end(arguments);
  cn_buffer_str(&comparison->difference, cn_buffer_view(&text));
}

static bool have_same_types(CnSlots before, CnSlots after) {
  for (size_t i = 0; before.size == after.size && i < before.size; i++)
    if (!are_comparable(before.data[i].type, after.data[i].type))
      return false;
  return before.size == after.size;
}

/* Returns whether the runs were still in step. */
static bool match_event(Comparison *comparison, const CnEvent *before, const CnEvent *after,
                        unsigned index) {
  if (!cn_str_equal(before->name, after->name)) {
    differ(comparison, after->op, "output %u was '%.*s' and is now '%.*s'", index,
           CN_STR_ARG(before->name), CN_STR_ARG(after->name));
    return false;
  }
  bool fits = have_same_types(before->arguments, after->arguments) &&
              before->results.size == after->results.size;
  for (size_t i = 0; fits && i < before->results.size; i++)
    fits = take_same_inputs(before->results.data[i].type, after->results.data[i].type);
  if (!fits)
    say_once(&comparison->obstacle, "the pass changed the types of '%.*s'",
             CN_STR_ARG(before->name));
  for (size_t i = 0; fits && i < before->arguments.size; i++)
    match(comparison, after->op, &before->arguments.data[i], &after->arguments.data[i],
          "operand %zu of output %u, '%.*s',", i, index, CN_STR_ARG(before->name));
  return fits;
}

static bool match_events(Comparison *comparison) {
  const CnObserver *before = &comparison->before, *after = &comparison->after;
  unsigned common = CN_MIN(before->events.size, after->events.size);
  for (unsigned i = 0; i < common; i++)
    if (!match_event(comparison, &before->events.data[i], &after->events.data[i], i))
      return false;
  if (after->events.size > common)
    differ(comparison, after->events.data[common].op, "there is a new output, '%.*s'",
           CN_STR_ARG(after->events.data[common].name));
  else if (before->events.size > common && !after->outcome.stop)
    differ(comparison, before->events.data[common].op, "output %u, '%.*s', is gone", common,
           CN_STR_ARG(before->events.data[common].name));
  return true;
}

static const CnGlobal *global_named(const CnMachine *machine, const CnAttr *name) {
  CN_FOR_EACH_ITEM (global, machine->globals)
    if (cn_symbol_name(global->symbol) == name)
      return global;
  return nullptr;
}

/* The final state of the global that `used` is in either run. One that is not used is as it began.
 */
static CnDatum global_state(const CnObserver *observer, const CnGlobal *used) {
  const CnGlobal *own = global_named(observer->machine, cn_symbol_name(used->symbol));
  CnDatum datum = own ? *own->datum : (CnDatum){};
  if (!own)
    used->initialise(observer->caller, used->symbol, &datum);
  return cn_snapshot(observer->caller, &datum);
}

/* Stores to a private global that is now gone could not be seen. */
static void match_globals_of(Comparison *comparison, const CnObserver *user) {
  CN_FOR_EACH_ITEM (global, user->machine->globals) {
    CnAttr *name = cn_symbol_name(global->symbol);
    if (!cn_step_symbol(comparison->after.caller, name))
      continue;
    CnDatum before = global_state(&comparison->before, global);
    CnDatum after = global_state(&comparison->after, global);
    if (are_comparable(before.type, after.type))
      match(comparison, global->symbol, &before, &after, "the global @%s",
            cn_string_attr_value(name).data);
  }
}

static void match_ends(Comparison *comparison) {
  const CnObserver *before = &comparison->before, *after = &comparison->after;
  const CnOp *function = before->function;
  for (uint32_t i = 0; i < before->caller->result_count; i++)
    match(comparison, function, &before->caller->results[i], &after->caller->results[i],
          "result %u", i);
  for (size_t i = 0; i < before->arguments.size; i++)
    if (cn_is_memref(before->arguments.data[i].type))
      match(comparison, function, &before->final_arguments.data[i], &after->final_arguments.data[i],
            "the memory of argument %zu", i);
  match_globals_of(comparison, before);
  match_globals_of(comparison, after);
}

static void match_runs(Comparison *comparison) {
  CnOutcome before = comparison->before.outcome, after = comparison->after.outcome;
  if (!match_events(comparison))
    return;
  if (after.stop == CN_STOP_UNDEFINED)
    differ(comparison, after.op, "there is now undefined behaviour: %s", after.message.data);
  else if (after.stop &&
           (!before.stop || comparison->before.events.size != comparison->after.events.size))
    differ(comparison, after.op, "the run now ends early: %s", after.message.data);
  else if (before.stop && !after.stop)
    differ(comparison, before.op, "the run no longer ends where %s", before.message.data);
  else if (!before.stop)
    match_ends(comparison);
}

/* Whether the earlier version ran to an end that the later one has to reach too. */
static bool run_before(Comparison *comparison, CnInputs inputs) {
  uint64_t budget = comparison->trials.max_steps;
  if (comparison->compared)
    budget = CN_MIN(budget, MIN_BUDGET + (BUDGET_FACTOR * comparison->longest));
  cn_observe(&comparison->before, inputs, budget);
  CnOutcome outcome = comparison->before.outcome;
  comparison->spent += outcome.steps;
  if (outcome.stop == CN_STOP_UNSUPPORTED)
    say_once(&comparison->obstacle, "%s", outcome.message.data);
  else if (outcome.stop == CN_STOP_UNDEFINED)
    say_once(&comparison->excuse, "no input avoids undefined behaviour, as in '%s'",
             cn_op_name(outcome.op).data);
  else if (outcome.stop >= CN_STOP_STEPS)
    say_once(&comparison->excuse, "no input runs within the budgets");
  comparison->fruitless +=
      outcome.stop == CN_STOP_UNSUPPORTED ||
      (outcome.stop == CN_STOP_STEPS && budget == comparison->trials.max_steps);
  return !outcome.stop || outcome.stop == CN_STOP_ABORTED;
}

static bool run_after(Comparison *comparison, CnInputs inputs) {
  CnOutcome before = comparison->before.outcome;
  cn_observe(&comparison->after, inputs,
             (before.leeway == CN_LEEWAY_ANY ? MIN_BUDGET : comparison->trials.max_steps) +
                 (BUDGET_FACTOR * before.steps));
  CnOutcome outcome = comparison->after.outcome;
  if (outcome.stop == CN_STOP_UNSUPPORTED)
    say_once(&comparison->obstacle, "after the pass, %s", outcome.message.data);
  else if (outcome.stop == CN_STOP_STEPS && before.leeway != CN_LEEWAY_ANY && inputs.is_tame)
    say_once(&comparison->obstacle, "after the pass, it no longer ends within the budget");
  else if (outcome.stop >= CN_STOP_STEPS)
    say_once(&comparison->excuse, "no input runs within the budgets");
  comparison->fruitless += comparison->obstacle.size && outcome.stop >= CN_STOP_UNSUPPORTED;
  return outcome.stop < CN_STOP_UNSUPPORTED;
}

static void run_trial(Comparison *comparison, unsigned trial) {
  CnInputs inputs = cn_inputs_begin(&comparison->hints, comparison->trials.seed, trial);
  comparison->match = CN_MATCH_OPEN;
  if (!run_before(comparison, inputs) || !run_after(comparison, inputs))
    return;
  CnMatcher *matcher = &comparison->matcher;
  *matcher = (CnMatcher){comparison->before.caller, comparison->after.caller,
                         comparison->before.outcome.leeway, inputs.is_tame, matcher->magnitude};
  comparison->match = CN_MATCH_SAME;
  match_runs(comparison);
  if (comparison->match == CN_MATCH_OPEN)
    say_once(&comparison->excuse, "the results differ, but the IR leaves them open");
  comparison->compared += comparison->match == CN_MATCH_SAME;
  comparison->longest = CN_MAX(comparison->longest, comparison->before.outcome.steps);
}

/* All trials */

static bool needs_more(const Comparison *comparison, unsigned trials) {
  const CnObserver *before = &comparison->before;
  bool draws = before->arguments.size;
  CN_FOR_EACH_ITEM (event, before->events)
    draws |= event->results.size > 0;
  if (!draws || comparison->fruitless > MAX_FRUITLESS_TRIALS)
    return false;
  uint64_t budget = comparison->trials.max_steps;
  if (trials < MIN_TRIALS)
    return comparison->spent < (MAX_FRUITLESS_TRIALS + 1) * budget;
  return trials < MAX_TRIALS && comparison->spent < budget / SHARE_FOR_EXTRA_TRIALS;
}

static void list_data(CnStep *step, CnSlots data, CnBuffer *text) {
  cn_buffer_char(text, '(');
  for (size_t i = 0; i < data.size; i++) {
    cn_buffer_text(text, i ? ", " : "");
    cn_datum_to_buffer(step, &data.data[i], text);
  }
  cn_buffer_char(text, ')');
}

static void explain(Comparison *comparison, CnBuffer *text) {
  const CnObserver *before = &comparison->before;
  cn_buffer_text(text, "on the inputs ");
  list_data(before->caller, before->arguments, text);
  if (before->aliased)
    cn_buffer_text(text, ", where memrefs of one type are one buffer");
  unsigned shown = 0;
  CN_FOR_EACH_ITEM (event, before->events) {
    if (!event->results.size || shown++ >= MAX_SHOWN_STAND_INS)
      continue;
    cn_buffer_format(text, ", with '%.*s' giving ", CN_STR_ARG(event->name));
    list_data(before->caller, event->results, text);
  }
  cn_buffer_format(text, ", %s", cn_buffer_view(&comparison->difference).data);
}

static CnVerdict run_trials(Comparison *comparison) {
  int only = comparison->trials.only;
  unsigned trial = only < 0 ? 0 : (unsigned)only;
  do
    run_trial(comparison, trial++);
  while (only < 0 && comparison->match != CN_MATCH_DIFFERENT && needs_more(comparison, trial));
  CnVerdict verdict = {
      CN_VERDICT_SAME, comparison->before.stood_in, {}, (int)trial - 1, comparison->loc};
  if (comparison->match == CN_MATCH_DIFFERENT) {
    verdict.kind = CN_VERDICT_DIFFERENT;
    explain(comparison, &verdict.text);
  } else if (comparison->obstacle.size || !comparison->compared) {
    verdict.kind = CN_VERDICT_UNKNOWN;
    cn_buffer_str(&verdict.text, cn_buffer_view(comparison->obstacle.size ? &comparison->obstacle
                                                                          : &comparison->excuse));
  }
  return verdict;
}

void cn_verdict_free(CnVerdict *verdict) {
  cn_buffer_free(&verdict->text);
}

CnVerdict cn_compare_versions(CnVersion before, CnVersion after, CnTrials trials) {
  CnType *signature = cn_callable_signature(before.function);
  CnVerdict verdict = {CN_VERDICT_UNKNOWN};
  if (!signatures_fit(signature, cn_callable_signature(after.function))) {
    cn_buffer_text(&verdict.text, "the pass changed its signature");
    return verdict;
  }
  Comparison comparison = {trials, .after.known = trials.known};
  comparison.before.may_alias = comparison.after.may_alias =
      signature == cn_callable_signature(after.function);
  cn_hints_gather(&comparison.hints, before.function);
  CN_FOR_EACH_ITEM (number, comparison.hints.floats)
    comparison.matcher.magnitude = fmax(comparison.matcher.magnitude, fabs(*number));
  cn_observer_start(&comparison.before, before, false);
  cn_observer_start(&comparison.after, after, true);
  verdict = run_trials(&comparison);
  cn_observer_free(&comparison.before);
  cn_observer_free(&comparison.after);
  cn_hints_free(&comparison.hints);
  cn_buffer_free(&comparison.difference);
  cn_buffer_free(&comparison.obstacle);
  cn_buffer_free(&comparison.excuse);
  return verdict;
}
