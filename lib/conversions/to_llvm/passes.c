/* The passes: each prepares one conversion, which all its runs share. */
#include "conversions/to_llvm/build.h"

#include <cairn/dialects/math.h>
#include <cairn/dialects/vector.h>
#include <cairn/limits.h>
#include <cairn/passes/to_llvm.h>

typedef void AddPatterns(CnPatternSet *set);

static const struct {
  const char *name;
  AddPatterns *add_patterns;
} dialects[] = {
    {"arith", cn_add_arith_to_llvm_patterns},     {"cf", cn_add_cf_to_llvm_patterns},
    {"complex", cn_add_complex_to_llvm_patterns}, {"func", cn_add_func_to_llvm_patterns},
    {"index", cn_add_index_to_llvm_patterns},     {"math", cn_add_math_to_llvm_patterns},
    {"memref", cn_add_memref_to_llvm_patterns},   {"ub", cn_add_ub_to_llvm_patterns},
    {"vector", cn_add_vector_to_llvm_patterns},
};

void cn_add_to_llvm_patterns(CnPatternSet *set) {
  for (size_t i = 0; i < CN_COUNT_OF(dialects); i++)
    dialects[i].add_patterns(set);
}

typedef struct State {
  CnLlvmOptions options;
  CnConversion conversion;
} State;

static void destroy_state(void *state) {
  cn_conversion_destroy(&((State *)state)->conversion);
  cn_free(state);
}

static CnConversion *make_conversion(CnPass *pass, CnLlvmOptions options) {
  State *state = cn_alloc_zeroed(1, sizeof *state);
  state->options = options;
  state->conversion = cn_llvm_conversion_create(cn_pass_context(pass), &state->options);
  state->conversion.split_isolated = true;
  cn_pass_set_state(pass, state, destroy_state);
  return &state->conversion;
}

static bool prepare(CnPass *pass, AddPatterns *add_patterns, uint64_t index_width,
                    CnLlvmOptions options) {
  if (index_width > CN_INDEX_WIDTH)
    return cn_error(cn_pass_context(pass), CN_UNKNOWN_LOC,
                    "expected an index-bitwidth of at most %d, but found %llu", CN_INDEX_WIDTH,
                    (unsigned long long)index_width);
  options.index_width = (unsigned)index_width;
  add_patterns(make_conversion(pass, options)->patterns);
  return true;
}

static bool run(CnPass *pass, CnOp *op) {
  CnConversion conversion = ((const State *)cn_pass_state(pass))->conversion;
  conversion.listener = cn_pass_rewriter(pass)->listener;
  return cn_convert(op, &conversion);
}

#define DEFINE_RUN(stem)                                                                           \
  bool stem##_run(CnPass *pass, CnOp *op) {                                                        \
    return run(pass, op);                                                                          \
  }

/* A pass whose only option is the width of an index. */
#define DEFINE_PLAIN_PASS(dialect)                                                                 \
  bool cn_convert_##dialect##_to_llvm_prepare(CnPass *pass) {                                      \
    return prepare(pass, cn_add_##dialect##_to_llvm_patterns,                                      \
                   cn_convert_##dialect##_to_llvm_options(pass)->index_width, (CnLlvmOptions){});  \
  }                                                                                                \
  DEFINE_RUN(cn_convert_##dialect##_to_llvm)

DEFINE_PLAIN_PASS(arith)
DEFINE_PLAIN_PASS(index)
DEFINE_PLAIN_PASS(ub)
DEFINE_RUN(cn_convert_cf_to_llvm)
DEFINE_RUN(cn_convert_complex_to_llvm)
DEFINE_RUN(cn_convert_func_to_llvm)
DEFINE_RUN(cn_convert_math_to_llvm)
DEFINE_RUN(cn_convert_to_llvm)
DEFINE_RUN(cn_convert_vector_to_llvm)
DEFINE_RUN(cn_finalize_memref_to_llvm)

/* This pass folds nothing. */
bool cn_convert_cf_to_llvm_prepare(CnPass *pass) {
  if (!prepare(pass, cn_add_cf_to_llvm_patterns, cn_convert_cf_to_llvm_options(pass)->index_width,
               (CnLlvmOptions){}))
    return false;
  ((State *)cn_pass_state(pass))->conversion.no_folding = true;
  return true;
}

bool cn_convert_complex_to_llvm_prepare(CnPass *pass) {
  bool is_plain =
      cn_convert_complex_to_llvm_options(pass)->range != CN_CONVERT_COMPLEX_TO_LLVM_RANGE_IMPROVED;
  return prepare(pass, cn_add_complex_to_llvm_patterns, 0,
                 (CnLlvmOptions){.plain_complex_division = is_plain});
}

bool cn_convert_func_to_llvm_prepare(CnPass *pass) {
  const CnConvertFuncToLlvmOptions *options = cn_convert_func_to_llvm_options(pass);
  return prepare(pass, cn_add_func_to_llvm_patterns, options->index_width,
                 (CnLlvmOptions){.bare_pointers = options->bare_pointers});
}

bool cn_convert_math_to_llvm_prepare(CnPass *pass) {
  CnConversion *conversion = make_conversion(pass, (CnLlvmOptions){});
  cn_add_math_to_llvm_patterns(conversion->patterns);
  if (!cn_convert_math_to_llvm_options(pass)->approximate_log1p)
    cn_target_set_op(conversion->target, CN_MATH_LOG1P, CN_LEGAL);
  return true;
}

/* A vector op that would stay is an error. */
bool cn_convert_vector_to_llvm_prepare(CnPass *pass) {
  CnConversion *conversion = make_conversion(pass, (CnLlvmOptions){});
  cn_add_vector_to_llvm_patterns(conversion->patterns);
  cn_target_set_default(conversion->target, CN_LEGAL);
  cn_target_set_dialect(conversion->target, &cn_vector_dialect, CN_ILLEGAL);
  return true;
}

bool cn_finalize_memref_to_llvm_prepare(CnPass *pass) {
  const CnFinalizeMemrefToLlvmOptions *options = cn_finalize_memref_to_llvm_options(pass);
  return prepare(pass, cn_add_memref_to_llvm_patterns, options->index_width,
                 (CnLlvmOptions){.aligned_alloc = options->aligned_alloc,
                                 .generic_functions = options->generic_functions});
}

static AddPatterns *patterns_of(CnStr dialect) {
  for (size_t i = 0; i < CN_COUNT_OF(dialects); i++)
    if (cn_str_is(dialect, dialects[i].name))
      return dialects[i].add_patterns;
  return nullptr;
}

bool cn_convert_to_llvm_prepare(CnPass *pass) {
  CnStrs names = cn_convert_to_llvm_options(pass)->dialects;
  CnConversion *conversion = make_conversion(pass, (CnLlvmOptions){});
  conversion->full = cn_convert_to_llvm_options(pass)->full;
  CnPatternSet *set = conversion->patterns;
  if (!names.size)
    cn_add_to_llvm_patterns(set);
  CN_FOR_EACH_ITEM (name, names) {
    AddPatterns *add_patterns = patterns_of(*name);
    if (!add_patterns)
      return cn_error(cn_pass_context(pass), CN_UNKNOWN_LOC,
                      "convert-to-llvm has no patterns for the dialect '%.*s'", CN_STR_ARG(*name));
    add_patterns(set);
  }
  return true;
}
