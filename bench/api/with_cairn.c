/* The loops of bench/api.py on Cairn's API; with_mlir.cpp has the same on MLIR's.
 *
 * For each it prints a name, processor seconds, and a digest of the result. */
#include <cairn/conversion.h>
#include <cairn/dialects.h>
#include <cairn/dialects/arith.h>
#include <cairn/dialects/builtin.h>
#include <cairn/dialects/func.h>
#include <cairn/greedy.h>
#include <cairn/ir.h>
#include <cairn/parse.h>
#include <cairn/print.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { STEPS = 32, WALKS = 10 };

/* The loops */

static void build_function(CnBuilder builder, int index) {
  CnContext *context = builder.context;
  CnType *i32 = cn_int_type(context, 32);
  char name[16];
  (void)snprintf(name, sizeof name, "f%d", index);
  CnOp *function = cn_func_build_func(&builder, cn_str(name),
                                      cn_function_type(context, CN_TYPES(i32, i32), CN_TYPES(i32)));
  CnBlock *body = cn_build_block(&builder, cn_op_region(function, 0), nullptr, CN_TYPES(i32, i32));
  CnValue *x = cn_block_argument(body, 0), *y = cn_block_argument(body, 1);
  CnValue *factor = cn_arith_constant(&builder, cn_i32_attr(context, index + 2));
  for (int step = 0; step < STEPS; step++) {
    y = cn_arith_addi(&builder, x, y);
    x = cn_arith_subi(&builder, cn_arith_muli(&builder, y, factor), x);
  }
  cn_func_build_return(&builder, CN_VALUES(x));
}

static CnOp *create(CnContext *context, int functions) {
  CnOp *module = cn_module_from_text(context, cn_str(""));
  CnBuilder builder = cn_builder(context);
  cn_insert_at_end(&builder, cn_op_body(module));
  for (int i = 0; i < functions; i++)
    build_function(builder, i);
  return module;
}

static uint64_t walk(CnOp *module) {
  uint64_t found = 0;
  for (int i = 0; i < WALKS; i++) {
    CN_WALK_PRE (op, module)
      if (cn_arith_is_muli(op))
        found += cn_arith_is_addi(cn_value_defining_op(cn_arith_muli_lhs(op)));
  }
  return found;
}

static void replace(CnOp *module) {
  CnRewriter rewriter = cn_builder(cn_op_context(module));
  CN_WALK_POST (op, module) {
    if (!cn_arith_is_subi(op))
      continue;
    cn_insert_before(&rewriter, op);
    cn_replace_op_with_value(
        &rewriter, op, cn_arith_xori(&rewriter, cn_arith_subi_lhs(op), cn_arith_subi_rhs(op)));
  }
}

static void erase(CnOp *module) {
  CN_FOR_EACH_OP (function, cn_op_body(module)) {
    CnBlock *body = cn_op_body(function);
    for (CnOp *op; (op = cn_block_last_op(body));)
      cn_op_erase(op);
  }
}

static uint64_t unique(CnContext *context, int count) {
  CnType *i64 = cn_int_type(context, 64);
  CnAttr *last = nullptr;
  for (int i = 0; i < count; i++) {
    CnType *type = cn_tensor_type(CN_I64S(i, 4), i64, nullptr);
    CnAttr *text = cn_string_attr(context, cn_str_of((const char *)&i, sizeof i));
    last = cn_array_attr(context, CN_ATTRS(cn_int_attr(i64, i), cn_type_attr(type), text));
  }
  return (uint64_t)cn_int_attr_value(cn_array_attr_elements(last).data[0]);
}

/* (a * b) - c -> (a * b) | c */
static bool subi_to_ori(CnOp *op, CnRewriter *rewriter) {
  CnValue *product = cn_arith_subi_lhs(op);
  if (!cn_arith_is_muli(cn_value_defining_op(product)))
    return false;
  cn_replace_op_with_value(rewriter, op, cn_arith_ori(rewriter, product, cn_arith_subi_rhs(op)));
  return true;
}

/* In one go, or a function at a time. */
static bool rewrite(CnOp *module, bool by_function) {
  CnPatternSet *patterns = cn_pattern_set_create(cn_op_context(module));
  cn_pattern_set_add(patterns, (CnPattern)CN_PATTERN(subi_to_ori, .root = CN_ARITH_SUBI));
  CnGreedyOutcome outcome =
      cn_apply_patterns(module, patterns, &(CnGreedyOptions){.split_isolated = by_function});
  cn_pattern_set_destroy(patterns);
  return outcome == CN_GREEDY_CONVERGED;
}

static CnType *widen_type(CnTypeConverter *converter, CnType *type) {
  return cn_int_type(cn_type_context(type), 64);
}

static bool widen_constant(CnOp *op, const CnOp *adaptor, CnRewriter *rewriter) {
  CnAttr *wide = cn_i64_attr(rewriter->context, cn_int_attr_value(cn_arith_constant_value(op)));
  cn_replace_op_with_value(rewriter, op, cn_arith_constant(rewriter, wide));
  return true;
}

#define WIDEN_BINARY(name)                                                                         \
  static bool widen_##name(CnOp *op, const CnOp *adaptor, CnRewriter *rewriter) {                  \
    CnValue *lhs = cn_arith_##name##_lhs(adaptor), *rhs = cn_arith_##name##_rhs(adaptor);          \
    cn_replace_op_with_value(rewriter, op, cn_arith_##name(rewriter, lhs, rhs));                   \
    return true;                                                                                   \
  }

WIDEN_BINARY(addi)
WIDEN_BINARY(muli)
WIDEN_BINARY(subi)

/* i32 -> i64, in every op and signature. */
static bool convert(CnOp *module) {
  static const CnPattern patterns[] = {
      CN_CONVERSION(widen_constant, .root = CN_ARITH_CONSTANT),
      CN_CONVERSION(widen_addi, .root = CN_ARITH_ADDI),
      CN_CONVERSION(widen_muli, .root = CN_ARITH_MULI),
      CN_CONVERSION(widen_subi, .root = CN_ARITH_SUBI),
      CN_RETYPE(.root = CN_FUNC_FUNC),
      CN_RETYPE(.root = CN_FUNC_RETURN),
      CN_END_PATTERNS,
  };
  CnContext *context = cn_op_context(module);
  CN_LOCAL_CONVERSION(conversion, context,
                      cn_type_converter_create(context, (CnMaterializers){}, nullptr));
  cn_type_converter_add(conversion.converter, widen_type);
  cn_pattern_set_add_all(conversion.patterns, patterns);
  cn_target_set_default(conversion.target,
                        CN_LEGAL_IF(cn_op_types_are_legal, conversion.converter));
  return cn_convert(module, &conversion);
}

/* Measuring */

static uint64_t digest(CnOp *module) {
  CN_LOCAL_BUFFER(text);
  cn_op_to_buffer(module, (CnPrintOptions){.generic = true}, &text);
  uint64_t sum = 0;
  CN_FOR_EACH_ITEM (c, text)
    sum = (sum * 31) + (unsigned char)*c;
  return sum;
}

#define MEASURE(name, work, result)                                                                \
  do {                                                                                             \
    clock_t start = clock();                                                                       \
    work;                                                                                          \
    double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;                                   \
    printf("%s %f %" PRIu64 "\n", name, seconds, (uint64_t)(result));                              \
  } while (0)

int main(int argc, char **argv) {
  int functions = argc == 2 ? (int)strtol(argv[1], nullptr, 10) : 1;
  CnContext *context = cn_context_create();
  cn_context_set_threads(context, 1);
  cn_register_builtin_dialects(context);
  create(context, 1);

  CnOp *module, *copy;
  uint64_t answer;
  MEASURE("create", module = create(context, functions), digest(module));
  MEASURE("walk", answer = walk(module), answer);
  MEASURE("clone", copy = cn_op_clone(module, nullptr), digest(copy));
  MEASURE("replace", replace(copy), digest(copy));
  MEASURE("erase", erase(copy), digest(copy));
  MEASURE("unique-new", answer = unique(context, functions * STEPS), answer);
  MEASURE("unique-known", answer = unique(context, functions * STEPS), answer);
  copy = cn_op_clone(module, nullptr);
  MEASURE("rewrite-module", answer = rewrite(copy, false), answer ? digest(copy) : 0);
  cn_op_erase(copy);
  copy = cn_op_clone(module, nullptr);
  MEASURE("rewrite-each", answer = rewrite(copy, true), answer ? digest(copy) : 0);
  MEASURE("convert", answer = convert(module), answer ? digest(module) : 0);
  cn_context_destroy(context);
}
