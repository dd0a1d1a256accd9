/* What the inliner needs to know of func. */
#include <cairn/dialects/cf.h>
#include <cairn/dialects/func.h>
#include <cairn/inliner.h>

static bool allows_call(const CnInlineSite *site) {
  return !(cn_func_is_call(site->call) && cn_func_call_no_inline(site->call)) &&
         !(cn_func_is_func(site->callable) && cn_func_func_no_inline(site->callable));
}

void cn_func_initialize(CnDialect *dialect) {
  static const CnInlinerMethods methods = {.allows_call = allows_call,
                                           .allows_destination = cn_inline_always,
                                           .allows_op = cn_inline_any_op,
                                           .build_branch = cn_cf_build_br};
  cn_attach_inliner(dialect, &methods);
}
