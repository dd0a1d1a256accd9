/* Replacing a call with the body that it calls, and a dialect's say in that. */
#pragma once

#include <cairn/builder.h>
#include <cairn/interface.h>

CN_BEGIN_DECLS

/* A call that is about to be inlined. */
typedef struct CnInlineSite {
  CnOp *call;
  CnOp *callable;
  CnRegion *body;        /* Of the callable. */
  CnRegion *destination; /* Where the call is. */
  CnValues arguments;    /* What the body's arguments will become. */
  bool cloned;           /* Otherwise the body is moved. */
} CnInlineSite;

/* DialectInlinerInterface, which a dialect attaches to itself with cn_attach_inliner. The methods
 * may run on several threads at once. */
typedef struct CnInlinerMethods {
  /* Asked of the call's dialect. nullptr: no. */
  bool (*allows_call)(const CnInlineSite *site);
  /* Asked of the dialect of the op that owns the destination. nullptr: no. */
  bool (*allows_destination)(const CnInlineSite *site);
  /* Asked of the dialect of each op in the body. nullptr: no. */
  bool (*allows_op)(const CnInlineSite *site, CnOp *op);
  /* Whether the ops within `op` go along without being asked about. nullptr: no. */
  bool (*vouches_for_contents)(CnOp *op);
  /* Adapts an op of the body, other than a terminator, once it stands in the caller. It may change
   * or move ops there, but erase none. nullptr: the op stays as it is. */
  void (*settle_op)(CnRewriter *rewriter, CnOp *op);

  /* Whether `terminator` leaves the callable with its operands as the results. Other terminators
   * stay as they are. nullptr: whether it is ReturnLike. */
  bool (*is_return)(CnOp *terminator);
  /* Builds the branch that replaces one of the dialect's returns. nullptr: only a body of one block
   * can be inlined. */
  CnOp *(*build_branch)(CnBuilder *builder, CnValues arguments, CnBlock *successor);

  /* Asked of the call's dialect where an argument or a result differs in type from the callable's.
   * Builds one op that turns `value` into a `type`, or says nullptr. nullptr: the types must agree.
   */
  CnOp *(*build_cast)(CnBuilder *builder, CnValue *value, CnType *type);
} CnInlinerMethods;

extern const CnInterface cn_inliner_interface;

/* For a dialect's "initialize" hook. `methods` must outlive the context. */
void cn_attach_inliner(CnDialect *dialect, const CnInlinerMethods *methods);

/* Methods that always agree. */
bool cn_inline_always(const CnInlineSite *site);
bool cn_inline_any_op(const CnInlineSite *site, CnOp *op);

/* Whole "initialize" hooks: for a dialect whose ops may all be inlined, and for one whose regions
 * also take any body. The generated header of a dialect that names one declares it too. */
/* NOLINTBEGIN(readability-redundant-declaration) */
void cn_allow_inlining_ops(CnDialect *dialect);
void cn_allow_inlining_ops_and_regions(CnDialect *dialect);
/* NOLINTEND(readability-redundant-declaration) */

typedef struct CnInlineCallOptions {
  bool move_body;     /* Leaves the callable empty, for the caller to erase. */
  CnOpVec *new_calls; /* Unless nullptr, gains the calls that arrive with the body, in order. */
} CnInlineCallOptions;

/* Replaces `call` with the body of `callable`, whose locations gain the call site. Returns false,
 * with the IR as it was, if a dialect objects or the two do not fit. A body of several blocks moves
 * the ops after the call, so take the calls of a block from last to first. */
CN_CHECKED bool cn_inline_call(CnRewriter *rewriter, CnOp *call, CnOp *callable,
                               CnInlineCallOptions options);

CN_END_DECLS
