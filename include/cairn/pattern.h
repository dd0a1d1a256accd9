/* Rewrite patterns and sets of them. */
#pragma once

#include <cairn/dialect.h>
#include <cairn/rewriter.h>

CN_BEGIN_DECLS

/* A conversion pattern; see <cairn/conversion.h>. `adaptor` stands for `op` with converted
 * operands: pass it to the accessors of operands and attributes, and to nothing else. */
typedef bool CnConvertHook(CnOp *op, const CnOp *adaptor, CnRewriter *rewriter);

/* A pattern checks first and then mutates: it returns true exactly if it changed the IR, and makes
 * every change through the rewriter, which starts before the op and at its location. It is rooted
 * at the first of `root`, `root_name`, `root_traits` and `root_interface` that is set, or at any
 * op. The patterns in an op's OP_patterns table are rooted at that op. */
struct CnPattern {
  const char *name;
  CnRewriteHook *rewrite;
  const CnOpClass *root;
  const char *root_name;
  CnTraits root_traits;
  const CnInterface *root_interface;
  int benefit;            /* Higher goes first, then the order of adding. 0 counts as 1. */
  const void *data;       /* For the function, as `rewriter->pattern->data`. */
  CnConvertHook *convert; /* Instead of `rewrite`. Only a conversion runs such a pattern. */
  bool one_to_many;       /* It takes operands that became none or several, which are nullptr in the
                           * adaptor.
                           */
};

/* A pattern named after its function: `CN_PATTERN(drop_cast)`, `CN_PATTERN(f, .root = TOY_ADD)`. */
#define CN_PATTERN(function, ...) {.name = #function, .rewrite = function, __VA_ARGS__}

/* The same for a conversion pattern. */
#define CN_CONVERSION(function, ...) {.name = #function, .convert = function, __VA_ARGS__}

/* Whether `pattern` is the end of its table. */
static inline bool cn_pattern_is_end(const CnPattern *pattern) {
  return !pattern->rewrite && !pattern->convert;
}

/* Ends a table of patterns. */
#define CN_END_PATTERNS                                                                            \
  {                                                                                                \
  }

/* Patterns, indexed by op on first use. Once filled, a set may be used by many threads. */
typedef struct CnPatternSet CnPatternSet;

CnPatternSet *cn_pattern_set_create(CnContext *context);

/* Frees the set. Ignores nullptr. */
void cn_pattern_set_destroy(CnPatternSet *set);

/* Adds a copy of one pattern. */
void cn_pattern_set_add(CnPatternSet *set, CnPattern pattern);

/* Adds a table that ends with CN_END_PATTERNS. */
void cn_pattern_set_add_all(CnPatternSet *set, const CnPattern *patterns);

/* Adds the declarative rules of `dialect` whose `cGroup` is `group`. */
void cn_pattern_set_add_rules(CnPatternSet *set, const CnDialectClass *dialect, const char *group);

/* Adds the canonical forms of every op: its hooks, and the patterns and ungrouped declarative rules
 * of its dialect and of every other dialect that is loaded by now. */
void cn_pattern_set_add_canonical(CnPatternSet *set);

/* Leaves out each pattern for which `keep(data, name)` is false. `data` must outlive the set. */
void cn_pattern_set_filter(CnPatternSet *set, bool (*keep)(void *data, const char *name),
                           void *data);

/* The patterns that may match ops of `def`, best first, ending with CN_END_PATTERNS. */
const CnPattern *cn_pattern_set_find(CnPatternSet *set, const CnOpDef *def);

/* Tries one pattern on `op`, from before it and with its location, telling the listener. Without an
 * `adaptor` a conversion pattern does not apply. */
bool cn_pattern_apply(const CnPattern *pattern, CnOp *op, const CnOp *adaptor,
                      CnRewriter *rewriter);

CN_END_DECLS
