/* Compiles Pattern records to the programs of "ods/rule.h". */
#pragma once

#include "ods/expr/terms.h"
#include "ods/rule.h"

/* The list of CnImageRule for the writer's dialect: the rules rooted at its ops and, if it is the
 * file's last dialect, the main file's rules rooted elsewhere; or else `all` of the file's. */
CnImageList cn_compile_rules(CnImageWriter *writer, bool all);

typedef CN_VEC(CnRuleArgument) CnRuleArgumentVec;

/* The state of compiling one rule. Its functions return false, or the failed term, once the rule
 * has a mistake, which is reported, or C++ that cannot be compiled, which is noted in `left_out`.
 */
typedef struct CnRuleCompiler {
  CnImageWriter *writer;
  const CnTdRecord *record;
  const CnOdsOp *root;
  CN_VEC(CnRuleStep) steps;
  CN_VEC(CnBinding) symbols; /* By name, without the `$`. */
  CnRuleArgumentVec matched_ops;
  CnTerm loc;
  unsigned registers;
  bool calls_c;
  CnStr left_out;
} CnRuleCompiler;

/* Reports a mistake in the rule. */
#define cn_rule_error(compiler, ...)                                                               \
  cn_ods_error((compiler)->writer->ods, (compiler)->record, __VA_ARGS__)

/* Notes that the rule is off because of `what`, unless it already is. Returns the failed term. */
CnTerm cn_rule_leave_out(CnRuleCompiler *compiler, CnStr what);

/* Adds `step` with a new register as its target, and returns that as a term of `sort`. */
CnTerm cn_rule_add_step(CnRuleCompiler *compiler, CnRuleStep step, CnSort sort);

/* Like that, for a step that finds or makes an op. */
CnTerm cn_rule_add_op_step(CnRuleCompiler *compiler, CnRuleStep step, const CnOdsOp *op);

/* `term` as a register, evaluated here unless it is one already. */
CnTerm cn_rule_keep(CnRuleCompiler *compiler, CnTerm term);

/* The number of the register that `term` is. */
uint8_t cn_rule_register(const CnRuleCompiler *compiler, CnTerm term);

/* Adds a check of the boolean `term`, which was compiled from `constraint` if that is not nullptr.
 */
bool cn_rule_check(CnRuleCompiler *compiler, CnTerm term, const CnTdRecord *constraint,
                   const char *failure);

/* Names `term`. A name that is taken adds the check that both are equal. Ignores an empty name. */
bool cn_rule_bind(CnRuleCompiler *compiler, CnStr name, CnTerm term);

/* What a name stands for. An op stands for its results, and `name__N` for one group of them. */
CnTerm cn_rule_symbol(CnRuleCompiler *compiler, CnStr name);

/* The results of an op: a value if it has one, else a list; the op itself if it has none. With a
 * `__N` at the end of `name`, just that group. */
CnTerm cn_rule_results(CnRuleCompiler *compiler, CnTerm op, CnStr name);

/* The scope in which `$_self`, `$_loc` and `$0`... are bound, held in the model's arena. */
CnExprScope cn_rule_scope(CnRuleCompiler *compiler, CnTerm self, CnTerms arguments);

/* The steps for the source pattern and the constraints; and for the results. */
bool cn_rule_compile_match(CnRuleCompiler *compiler);
bool cn_rule_compile_rewrite(CnRuleCompiler *compiler);

/* Whether the operator of `dag` is the def called `name`. */
static inline bool cn_dag_is(CnTdDag dag, const char *name) {
  return cn_str_is(cn_td_name(cn_td_as_def(dag.op)), name);
}
