/* A plugin with one pass. Macros make it a faulty one. */
#include <cairn/ir.h>
#include <cairn/plugin.h>

#ifndef PASS_NAME
#define PASS_NAME "greet"
#endif

static bool greet(CnPass *pass, CnOp *op) {
  cn_remark(cn_pass_context(pass), cn_op_loc(op), "hello");
  return true;
}

static void initialize(CnContext *context) {
  cn_context_allow_unregistered(context, true);
}

const CnPassClass greet_pass = {PASS_NAME, "Says hello", .run = greet};
const CnPassClass *const passes[] = {&greet_pass, nullptr};
const CnDialectClass other_arith = {"arith"};

#if defined(STALE)
const CnPlugin cn_plugin = {"0.0.1+abc"};
#elif defined(SECOND_ARITH)
CN_PLUGIN(.dialects = {&other_arith});
#elif !defined(NO_ENTRY)
CN_PLUGIN(.passes = {passes}, .initialize = initialize);
#endif
