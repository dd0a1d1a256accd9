/* Builders, which put new ops at an insertion point. A rewriter is a builder with a listener. */
#pragma once

#include <cairn/clone.h>

CN_BEGIN_DECLS

/* Hears of each change made through a builder. Any function may be nullptr. To keep state, embed
 * the listener as the first member of a larger struct. */
typedef struct CnListener CnListener;
struct CnListener {
  /* After `op` was made or moved. Ops within a copy are reported too, inner ones first. */
  void (*op_inserted)(CnListener *listener, CnOp *op);
  /* After the operands, attributes, types or successors of `op` changed. */
  void (*op_modified)(CnListener *listener, CnOp *op);
  /* Before the uses of the results of `op` go to `values`. */
  void (*op_replaced)(CnListener *listener, CnOp *op, CnValues values);
  /* Before `op` is freed, with its operands intact. Ops within it are reported first. */
  void (*op_erased)(CnListener *listener, CnOp *op);
  /* Before a driver tries `pattern` on `op`, and after. A fold comes as a pattern named "fold". */
  void (*pattern_started)(CnListener *listener, const CnPattern *pattern, CnOp *op);
  void (*pattern_finished)(CnListener *listener, const CnPattern *pattern, bool applied);
  /* When a pattern says why it does not apply. */
  void (*pattern_declined)(CnListener *listener, const CnPattern *pattern, const char *reason);
  /* A listener that hears everything too, after this one. May be nullptr. */
  CnListener *next;
};

/* Calls the function `event` of `first` and of each listener after it that has one. */
#define CN_NOTIFY(first, event, ...)                                                               \
  for (CnListener *cn_listener = (first); cn_listener; cn_listener = cn_listener->next)            \
  (cn_listener->event ? cn_listener->event(cn_listener, __VA_ARGS__) : (void)0)

/* A plain value: to build elsewhere for a while, work on a copy. */
struct CnBuilder {
  CnContext *context;
  CnBlock *block;           /* nullptr: new ops stay detached. */
  CnOp *before;             /* nullptr: at the end of `block`. */
  CnLoc loc;                /* Of new ops. */
  CnListener *listener;     /* May be nullptr. */
  const CnPattern *pattern; /* The pattern that is running, or nullptr. */
};

/* A builder with no insertion point, location or listener. */
CnBuilder cn_builder(CnContext *context);

/* A builder that inserts before `op`, with its location and no listener. */
CnBuilder cn_builder_before(CnOp *op);

/* These move the insertion point and keep the location. */
void cn_insert_before(CnBuilder *builder, CnOp *op);
void cn_insert_after(CnBuilder *builder, CnOp *op);
void cn_insert_at_start(CnBuilder *builder, CnBlock *block);
void cn_insert_at_end(CnBuilder *builder, CnBlock *block);
void cn_insert_after_value(CnBuilder *builder, CnValue *value);

/* Inserts the detached `op` and returns it. */
CnOp *cn_insert(CnBuilder *builder, CnOp *op);

/* Makes and inserts an op, at the builder's location whatever the spec says. */
CnOp *cn_build(CnBuilder *builder, CnOpSpec spec);

/* Inserts a deep copy of `op`; see <cairn/clone.h>. */
CnOp *cn_build_clone(CnBuilder *builder, const CnOp *op, CnMap *mapping);

/* Copies the blocks of `source` into `region` before `before`, or to the end for nullptr. */
void cn_build_region_clone(CnBuilder *builder, const CnRegion *source, CnRegion *region,
                           CnBlock *before, CnMap *mapping);

/* Adds a block to `region` before `before`, or at the end for nullptr, and inserts there from now.
 */
CnBlock *cn_build_block(CnBuilder *builder, CnRegion *region, CnBlock *before, CnTypes arguments);

/* Gives the region of an op with SingleBlockImplicitTerminator<`terminator`> a block and that
 * terminator, where it lacks them. */
void cn_ensure_terminator(const CnBuilder *builder, CnRegion *region, const CnOpDef *terminator);

CN_END_DECLS
