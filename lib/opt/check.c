/* --check-passes. Each pass's op is copied before the pass, and each function that may have changed
 * is compared with its copy afterwards. A pass that another one runs counts as a part of that. */
#include "opt/check.h"

#include "opt/blame.h"
#include "opt/reproducer.h"

#include <cairn/call.h>
#include <cairn/equivalence.h>
#include <cairn/ir.h>
#include <cairn/verify.h>

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

typedef struct Reason {
  const char *text, *example;
  unsigned count;
} Reason;

/* Of all runs of the passes of one name. */
typedef struct Tally {
  const char *pass;
  unsigned checked, stood_in, unchanged, unchecked;
  bool found_difference;
  CN_VEC(Reason) reasons;
  CnStrMap reason_numbers; /* One more than the index. */
} Tally;

struct CnChecker {
  CnInstrument instrument;
  CnPassRun run;
  bool verifies; /* Since the pipeline does not. */
  bool was_valid, has_failed;
  unsigned running_passes;
  CnStrMap known;
  CN_VEC(Tally) tallies;
  Tally *tally;
};

static const char *name_of(const CnOp *function) {
  return cn_string_attr_value(cn_symbol_name(function)).data;
}

/* Tallies */

static Tally *tally_for(CnChecker *checker, const char *pass) {
  CN_FOR_EACH_ITEM (tally, checker->tallies)
    if (strcmp(tally->pass, pass) == 0)
      return tally;
  cn_vec_push(&checker->tallies, (Tally){pass});
  return &cn_vec_last(&checker->tallies);
}

static void count_unchecked(Tally *tally, const CnOp *function, const char *reason) {
  CnStrMapEntry *entry = cn_str_map_entry(&tally->reason_numbers, cn_str(reason));
  if (!entry->number) {
    cn_vec_push(&tally->reasons, (Reason){entry->key.data, name_of(function)});
    entry->number = tally->reasons.size;
  }
  tally->reasons.data[entry->number - 1].count++;
  tally->unchecked++;
}

static void print_tally(const Tally *tally, CnBuffer *text) {
  cn_buffer_format(text, "check-passes: %s: %u checked", tally->pass, tally->checked);
  if (tally->stood_in)
    cn_buffer_format(text, " (%u with stand-ins)", tally->stood_in);
  cn_buffer_format(text, ", %u unchanged, %u not checked%s\n", tally->unchanged, tally->unchecked,
                   tally->found_difference ? ", and then a difference" : "");
  CN_FOR_EACH_ITEM (reason, tally->reasons)
    cn_buffer_format(text, "  %u %s (@%s%s)\n", reason->count, reason->text, reason->example,
                     reason->count > 1 ? ", ..." : "");
}

/* Reporting a difference */

/* Returns nullptr after an error. */
static const char *reproducer_path(const CnOptSettings *settings, CnArena *arena) {
  static const char suffix[] = ".mlir";
  if (settings->check.reproducer)
    return settings->check.reproducer;
  const char *folder = getenv("TMPDIR");
  char *path = (char *)cn_str_format(arena, "%s/check-passes-XXXXXX%s",
                                     folder && *folder ? folder : "/tmp", suffix)
                   .data;
  int file = mkstemps(path, sizeof suffix - 1);
  if (file < 0 || close(file)) {
    cn_opt_cannot_write(settings, path);
    return nullptr;
  }
  return path;
}

static void write_reproducer(const CnPassRun *run) {
  CN_LOCAL_ARENA(arena);
  CN_LOCAL_BUFFER(pipeline);
  cn_pass_print_pipeline(run->pass, &pipeline);
  const char *path = reproducer_path(run->settings, &arena);
  CnOp *op, *root = cn_root_before(run, &op);
  if (path && cn_write_reproducer(run->settings, path, root,
                                  (CnRecipe){cn_buffer_view(&pipeline), true, true}))
    cn_note(cn_op_context(root), CN_UNKNOWN_LOC,
            "to see it again, add --run-reproducer and read '%s'", path);
  cn_op_erase(root);
}

static void report(const CnPassRun *run, const CnOp *function, CnVerdict *verdict,
                   const CnRewrite *culprit) {
  CnContext *context = cn_op_context(function);
  CN_LOCAL_BUFFER(cause);
  if (culprit && strcmp(culprit->pattern, "fold") == 0)
    cn_buffer_format(&cause, " by folding this '%s'", culprit->op_name.data);
  else if (culprit)
    cn_buffer_format(&cause, " by applying '%s' to this '%s'", culprit->pattern,
                     culprit->op_name.data);
  cn_error(context, culprit ? culprit->loc : cn_op_loc(function),
           "the pass '%s' changed the behaviour of @%s%s", cn_pass_class(run->pass)->name,
           name_of(function), cn_buffer_view(&cause).data);
  cn_note(context, verdict->loc, "%s", cn_buffer_view(&verdict->text).data);
  write_reproducer(run);
}

/* Checking */

/* Returns false after reporting a difference. A pass that sees all calls of a function may fit it
 * to them; its callers then show whether that was right. */
static bool check_function(CnChecker *checker, const CnStrMapEntry *earlier, CnOp *function) {
  CnPassRun *run = &checker->run;
  const CnCheckSettings *settings = &run->settings->check;
  CnVersion before = {earlier->value, run->op, run->copy};
  CnTrials trials = {(uint64_t)settings->seed, (uint64_t)settings->steps, &checker->known, -1};
  CN_LOCAL_VERDICT(verdict, before, (CnVersion){function}, trials);
  if (verdict.kind == CN_VERDICT_SAME) {
    checker->tally->checked++;
    checker->tally->stood_in += verdict.stood_in;
    return true;
  }
  if (verdict.kind == CN_VERDICT_UNKNOWN) {
    count_unchecked(checker->tally, function, cn_buffer_view(&verdict.text).data);
    return true;
  }
  trials.only = verdict.trial;
  const CnRewrite *culprit = cn_blame(run, earlier->key, before, trials);
  if (!culprit && function != run->op && cn_symbol_visibility(function) != CN_PUBLIC) {
    count_unchecked(checker->tally, function,
                    "it differs, but is private and may be fitted to its calls");
    return true;
  }
  report(run, function, &verdict, culprit);
  checker->tally->found_difference = true;
  return false;
}

static bool uses_symbols(CnOp *function) {
  CN_LOCAL_VEC(CnAttrVec, references);
  CN_WALK_PRE (op, function) {
    cn_op_symbol_refs(op, &references);
    if (references.size)
      return true;
  }
  return false;
}

/* The functions that changed come first, so that a difference is reported where it is smallest. */
static bool check_functions(CnChecker *checker, bool is_valid) {
  const CnPassRun *run = &checker->run;
  Tally *tally = checker->tally;
  CN_LOCAL_FUNCTIONS(before, run->copy);
  CN_LOCAL_FUNCTIONS(after, run->op);
  if (cn_ops_equivalent(run->copy, run->op)) {
    tally->unchanged += before.list.size;
    return true;
  }
  for (int round = 0; round < 2; round++) {
    CN_FOR_EACH_ITEM (entry, before.list) {
      CnOp *earlier = (*entry)->value, *function = cn_str_map_get(&after.by_path, (*entry)->key);
      bool is_same = function && cn_ops_equivalent(earlier, function);
      if (is_same != round)
        continue;
      if (!function || !is_valid)
        count_unchecked(tally, earlier, function ? "the IR is not valid" : "the pass removed it");
      else if (is_same && !uses_symbols(function))
        tally->unchanged++;
      else if (!check_function(checker, *entry, function))
        return false;
    }
  }
  return true;
}

static void note_unknown_code(CnChecker *checker, CnOp *root) {
  CN_WALK_PRE (op, root) {
    if (!cn_op_is_registered(op))
      cn_str_map_entry(&checker->known, cn_op_name(op));
    else if (cn_op_is_symbol(op) && cn_symbol_is_declaration(op))
      cn_str_map_entry(&checker->known, cn_string_attr_value(cn_symbol_name(op)));
  }
}

static bool is_valid(const CnChecker *checker, CnOp *op) {
  cn_mute_diagnostics(cn_op_context(op));
  bool valid = !checker->verifies || cn_verify(op);
  cn_unmute_diagnostics(cn_op_context(op));
  return valid;
}

static void before_pass(CnInstrument *instrument, CnPass *pass, CnOp *op) {
  CnChecker *checker = (CnChecker *)instrument;
  if (checker->running_passes++ || checker->has_failed)
    return;
  checker->run.pass = pass;
  checker->run.op = op;
  checker->run.copy = cn_op_clone(op, nullptr);
  checker->was_valid = is_valid(checker, op);
}

static bool after_pass(CnInstrument *instrument, CnPass *pass, CnOp *op, bool succeeded) {
  CnChecker *checker = (CnChecker *)instrument;
  if (--checker->running_passes || checker->has_failed)
    return true;
  checker->tally = tally_for(checker, cn_pass_class(pass)->name);
  checker->has_failed =
      succeeded && !check_functions(checker, checker->was_valid && is_valid(checker, op));
  cn_op_erase(checker->run.copy);
  checker->run.has_rewrites = false;
  checker->run.rewrites.size = 0;
  if (succeeded)
    note_unknown_code(checker, op);
  return !checker->has_failed;
}

CnChecker *cn_checker_attach(const CnOptSettings *settings, CnOp *root, CnRunOptions *options) {
  if (!settings->check.enabled)
    return nullptr;
  CnChecker *checker = cn_alloc(sizeof *checker);
  *checker = (CnChecker){{before_pass, after_pass, options->instruments},
                         {settings, .root = root},
                         options->skip_verifier};
  options->instruments = &checker->instrument;
  note_unknown_code(checker, root);
  return checker;
}

void cn_checker_finish(CnChecker *checker) {
  if (!checker)
    return;
  CN_LOCAL_BUFFER(text);
  CN_FOR_EACH_ITEM (tally, checker->tallies) {
    print_tally(tally, &text);
    cn_vec_free(&tally->reasons);
    cn_str_map_free(&tally->reason_numbers);
  }
  cn_opt_flush_report(&text);
  cn_vec_free(&checker->tallies);
  cn_vec_free(&checker->run.rewrites);
  cn_str_map_free(&checker->known);
  cn_free(checker);
}
