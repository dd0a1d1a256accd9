/* Dialect conversion: applies patterns until every op is legal for a target.
 *
 * Nothing is rolled back, so a pattern checks first and then mutates. Each replacement takes effect
 * at once. Where it changes a type, a cast keeps the remaining users valid; a pattern's adaptor
 * looks through it, and casts that are left at the end go to the converter's materializers. */
#pragma once

#include <cairn/pattern.h>
#include <cairn/type_converter.h>

CN_BEGIN_DECLS

/* Targets. The rule for an op comes before that for its dialect, and that before the default. */

typedef enum CnLegalityKind {
  CN_LEGALITY_UNKNOWN, /* Converted if a pattern applies; may stay in a partial conversion. */
  CN_LEGALITY_LEGAL,
  CN_LEGALITY_ILLEGAL,
} CnLegalityKind;

typedef bool CnLegalityTest(CnOp *op, void *data);

typedef struct CnLegality {
  CnLegalityKind kind;
  CnLegalityTest *test; /* If set, it decides between legal and illegal. */
  void *data;
  bool recursive; /* Everything within a legal op is legal too. */
} CnLegality;

#define CN_LEGAL ((CnLegality){CN_LEGALITY_LEGAL, nullptr, nullptr, false})
#define CN_ILLEGAL ((CnLegality){CN_LEGALITY_ILLEGAL, nullptr, nullptr, false})
#define CN_RECURSIVELY_LEGAL ((CnLegality){CN_LEGALITY_LEGAL, nullptr, nullptr, true})
#define CN_LEGAL_IF(test, data) ((CnLegality){CN_LEGALITY_LEGAL, test, data, false})

/* Once filled, a target may be used by many threads. */
typedef struct CnTarget CnTarget;

CnTarget *cn_target_create(CnContext *context);

/* Frees the target. Ignores nullptr. */
void cn_target_destroy(CnTarget *target);

void cn_target_set_op(CnTarget *target, const CnOpClass *op_class, CnLegality legality);
void cn_target_set_dialect(CnTarget *target, const CnDialectClass *dialect, CnLegality legality);
void cn_target_set_default(CnTarget *target, CnLegality legality);

/* The same for an op, "toy.add", or a registered dialect, "toy", that has no generated class. */
void cn_target_set_named(CnTarget *target, const char *name, CnLegality legality);

/* The rule for `op`, with any test decided. */
CnLegality cn_target_legality(const CnTarget *target, CnOp *op);

/* Running a conversion */

typedef struct CnConversion {
  CnTarget *target;
  CnPatternSet *patterns;     /* Conversion patterns and plain ones alike. */
  CnTypeConverter *converter; /* nullptr if no type changes. */
  CnListener *listener;       /* Hears of every change and every pattern tried. */
  bool full;                  /* Ops of unknown legality may not stay either. */
  bool no_folding;            /* Otherwise an op that is not legal is first folded. */
  /* Goes from the last op to the first, which keeps patterns that split blocks linear. */
  bool backwards;
  /* Works on each isolated op by itself, in parallel. A pattern then reaches into an isolated
   * op only by cn_convert_within, and out of the one that it is in only by cn_convert_outside. */
  bool split_isolated;
} CnConversion;

/* A conversion with an empty target and pattern set, and `converter`, which may be nullptr. */
CnConversion cn_conversion_create(CnContext *context, CnTypeConverter *converter);

/* Frees the target, the patterns and the converter. */
void cn_conversion_destroy(CnConversion *conversion);

/* Declares a conversion that is destroyed at the end of the scope. */
#define CN_LOCAL_CONVERSION(name, context, converter)                                              \
  CN_CLEANUP(cn_conversion_destroy) CnConversion name = cn_conversion_create(context, converter)

/* Adds a table of patterns that each have a `root`, and makes those ops illegal. */
void cn_conversion_eliminate(CnConversion *conversion, const CnPattern *patterns);

/* Converts everything within `root`, but not `root` itself. On failure an error says which op
 * stayed illegal and why each pattern declined, or which cast was missing; the IR is then partly
 * converted and need not verify. */
CN_CHECKED bool cn_convert(CnOp *root, const CnConversion *conversion);

/* Changes nothing, and appends the ops within `root` that are legal or that the conversion would
 * make so. */
void cn_analyze_conversion(CnOp *root, const CnConversion *conversion, CnOpVec *legalizable);

/* Within a conversion pattern. cn_replace_op and its kin accept values of the converted types. */

/* The converter of the running conversion, or nullptr. */
CnTypeConverter *cn_rewriter_converter(const CnRewriter *rewriter);

/* What the operand at `index` of the pattern's op has become, for a pattern with `one_to_many`. */
CnValues cn_converted_operand(const CnRewriter *rewriter, unsigned index);

/* Appends what any value has become. False if its type has no conversion. */
CN_CHECKED bool cn_remap_value(CnRewriter *rewriter, CnValue *value, CnValueVec *values);

/* Gives the uses of `value` to `replacements`, through a cast unless they are one of its type. */
void cn_replace_uses_with_list(CnRewriter *rewriter, CnValue *value, CnValues replacements);

/* Replaces each result of `op` with its entry in `lists`, and erases the op. */
void cn_replace_op_with_lists(CnRewriter *rewriter, CnOp *op, const CnValues *lists);

/* Replaces each argument of `block` with arguments of the types that it converts to. Changes
 * nothing and returns false if one has no conversion. The edges into the block are left alone. */
CN_CHECKED bool cn_convert_block_signature(CnRewriter *rewriter, CnBlock *block);

/* Makes the conversion fail, for a pattern that has emitted an error. Returns false. */
bool cn_fail_conversion(CnRewriter *rewriter);

/* Part of a pattern's work, which starts at the location of `op`. Returns false after an error. */
typedef bool CnConversionTask(CnRewriter *rewriter, CnOp *op, CnAttr *argument);

/* Runs `task`, which changes the blocks of the isolated `op`, before the ops in those are
 * converted: at once, or with `split_isolated` on their thread. An op takes one such task. */
void cn_convert_within(CnRewriter *rewriter, CnOp *op, CnConversionTask *task, CnAttr *argument);

/* Runs `task`, which builds legal ops anywhere, such as the declaration of what `op` calls: at
 * once, or with `split_isolated` in the same order once all threads are done. `op` must stay until
 * then. */
void cn_convert_outside(CnRewriter *rewriter, CnOp *op, CnConversionTask *task, CnAttr *argument);

/* A pattern for any op whose meaning does not depend on its types, such as a function, a call, a
 * return, a branch or a structured loop: gives it converted operands, results, block arguments and
 * signature. Add it with CN_RETYPE(.root = ...), and make the op legal if cn_op_types_are_legal. */
bool cn_retype_op(CnOp *op, const CnOp *adaptor, CnRewriter *rewriter);
#define CN_RETYPE(...) CN_CONVERSION(cn_retype_op, .one_to_many = true, __VA_ARGS__)

/* Adds CN_RETYPE for everything that is a function, a call, a branch, a region branch or the
 * terminator of one. Sets the default of the target: those are legal when their types are, and
 * other ops always. */
void cn_add_structural_conversions(CnConversion *conversion);

/* Erases the unrealized casts within `root` that are unused or that lead back to their own types.
 */
void cn_reconcile_casts(CnRewriter *rewriter, CnOp *root);

CN_END_DECLS
