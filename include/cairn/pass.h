/* Passes: how one is declared and registered, and what it works with while it runs. To put passes
 * together and run them, see <cairn/pipeline.h>. */
#pragma once

#include <cairn/pattern.h>

CN_BEGIN_DECLS

/* One run of a pass on one op. */
typedef struct CnPass CnPass;
typedef struct CnPipeline CnPipeline;

/* Declaring a pass. cairn-tblgen writes all of this from a `Pass` record. */

typedef struct CnStrs {
  const CnStr *data;
  size_t size;
} CnStrs;

/* The kinds of option, each with the C type of its member in the options struct. */
typedef enum CnOptionKind {
  CN_OPTION_BOOL,        /* bool */
  CN_OPTION_INT,         /* int64_t */
  CN_OPTION_UNSIGNED,    /* uint64_t */
  CN_OPTION_DOUBLE,      /* double */
  CN_OPTION_STRING,      /* CnStr, followed by a NUL */
  CN_OPTION_ENUM,        /* int: the position of the value in `choices` */
  CN_OPTION_INT_LIST,    /* CnI64s */
  CN_OPTION_STRING_LIST, /* CnStrs */
} CnOptionKind;

typedef struct CnPassOption {
  const char *name; /* As a pipeline spells it: "max-iterations". */
  const char *summary;
  CnOptionKind kind;
  size_t offset;             /* Of the member. */
  const char *default_value; /* As a pipeline spells it. nullptr or "" is zero, or empty. */
  const char *choices;       /* For an enum: "disabled|normal|aggressive". */
} CnPassOption;

typedef struct CnPassStatistic {
  const char *name;
  const char *summary;
} CnPassStatistic;

/* PREFIX_run: transforms `op` and what lies within it, and touches nothing outside. It may be
 * running on other ops at the same time. Returns false after emitting an error. */
typedef bool CnPassHook(CnPass *pass, CnOp *op);

/* PREFIX_prepare for hasPrepare: runs once for each place of the pass in a pipeline, before any
 * pass does, to check the options and call cn_pass_set_state. Returns false after an error. */
typedef bool CnPrepareHook(CnPass *pass);

/* PREFIX_expand for isPipeline: adds the passes that the name stands for, usually with
 * cn_pipeline_add_text. Returns false after an error. */
typedef bool CnExpandHook(CnPipeline *pipeline, const void *options);

/* A pass runs on ops called `anchor`, else on those that implement `anchor_interface`, else on any.
 * Members left at zero mean "none". */
typedef struct CnPassClass {
  const char *name; /* In a pipeline and as a flag: "cse". */
  const char *summary;
  const char *title; /* The name of its record, which headings show beside the name: "CSE". */
  const char *anchor;
  const CnInterface *anchor_interface;
  const char *const *dependent_dialects; /* Names, ending with nullptr. Loaded before `prepare`. */
  const CnPassOption *options;
  size_t option_count;
  size_t options_size; /* Of the struct that the offsets refer to. */
  const CnPassStatistic *statistics;
  size_t statistic_count;
  CnPrepareHook *prepare;
  CnPassHook *run;
  CnExpandHook *expand; /* Set instead of `run`, this makes a named pipeline. */
} CnPassClass;

/* Registering passes */

/* Passes and named pipelines by name. Once filled, it may serve many contexts and threads. */
typedef struct CnPassRegistry CnPassRegistry;

CnPassRegistry *cn_pass_registry_create();

/* Frees the registry. Ignores nullptr. */
void cn_pass_registry_destroy(CnPassRegistry *registry);

/* Adds a class, which must outlive the registry. It replaces any other of the same name. */
void cn_register_pass(CnPassRegistry *registry, const CnPassClass *pass_class);

/* Adds each class of a table that ends with nullptr. */
void cn_register_passes(CnPassRegistry *registry, const CnPassClass *const *classes);

/* The class called `name`, or nullptr. */
const CnPassClass *cn_find_pass(const CnPassRegistry *registry, CnStr name);

/* The classes in the order of their names; nullptr past the last. */
const CnPassClass *cn_registered_pass(const CnPassRegistry *registry, size_t index);

/* In both hooks */

CnContext *cn_pass_context(const CnPass *pass);
const CnPassClass *cn_pass_class(const CnPass *pass);

/* The options struct. */
const void *cn_pass_options(const CnPass *pass);

/* In `prepare` */

/* Keeps `state` for the runs, which share it among threads. `destroy` may be nullptr. */
void cn_pass_set_state(CnPass *pass, void *state, void (*destroy)(void *state));

/* Makes the state an empty set of patterns, for the caller to fill, and returns it. */
CnPatternSet *cn_pass_make_patterns(CnPass *pass);

/* Reads a list of passes such as "canonicalize,cse" for cn_pass_run_pipeline, to run on any op.
 * The result lives as long as the pass. Returns nullptr after an error. */
CN_CHECKED CnPipeline *cn_pass_make_pipeline(CnPass *pass, CnStr text);

/* In `run` */

/* What cn_pass_set_state was given, or nullptr. */
void *cn_pass_state(const CnPass *pass);

/* A rewriter at the op's location, with no insertion point. Its listener, which is usually nullptr,
 * belongs to tools that watch the pass; while there is one, the pass must start no thread. */
CnRewriter *cn_pass_rewriter(CnPass *pass);

/* Runs the greedy driver within `op` on the set from cn_pass_make_patterns, as the whole of the
 * run, and merges blocks that are alike. Returns false after an error. */
CN_CHECKED bool cn_pass_apply_patterns(CnPass *pass, CnOp *op);

/* The same for patterns that change nothing outside the function, or other isolated op, that they
 * are in. It works on many of those at once. */
CN_CHECKED bool cn_pass_apply_local_patterns(CnPass *pass, CnOp *op);

/* Adds `amount` to the class's statistic at `index`. Thread-safe. */
void cn_pass_count(CnPass *pass, unsigned index, uint64_t amount);

/* Says that this run changed nothing: every analysis is kept and the op is not verified again. */
void cn_pass_unchanged(CnPass *pass);

/* Writes text for the user to standard error, in an order that does not depend on threads. */
void cn_pass_report(CnPass *pass, CnStr text);

/* Runs `pipeline` on each of `ops`, in parallel if that pays. Each is the pass's own op or an
 * isolated one within it, and none contains another. Returns false after an error; otherwise
 * stores in `*changed`, unless that is nullptr, whether any pass may have changed anything. */
CN_CHECKED bool cn_pass_run_pipeline(CnPass *pass, CnPipeline *pipeline, CnOp *const *ops,
                                     size_t count, bool *changed);

/* Facts about an op that are worth keeping from one pass to the next. The address is the name. */
typedef struct CnAnalysis {
  void *(*compute)(CnOp *op); /* Never returns nullptr. */
  void (*destroy)(void *result);
} CnAnalysis;

/* The result for the pass's op, computed unless it is cached. It is dropped when a pass ends that
 * neither preserves it nor is unchanged. */
void *cn_pass_analysis(CnPass *pass, const CnAnalysis *analysis);

/* The cached result for `op`, which is the pass's op or one around it, or nullptr. Other threads
 * may be reading the result for an outer op. */
void *cn_pass_cached_analysis(const CnPass *pass, const CnAnalysis *analysis, const CnOp *op);

/* In `prepare`, at most once: has `analysis` computed for the op around those that the pass is
 * nested on, before any of them changes. This is how a pass on one function learns of the others,
 * through cn_pass_cached_analysis. Nothing is computed where the pipeline starts at the pass's op.
 */
void cn_pass_require_parent_analysis(CnPass *pass, const CnAnalysis *analysis);

/* Says that the cached result, if there is one, still holds after this run. */
void cn_pass_preserve(CnPass *pass, const CnAnalysis *analysis);

CN_END_DECLS
