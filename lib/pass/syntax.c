/* Pipelines, from text and to text. */
#include "pass/state.h"

#include <cairn/context.h>
#include <cairn/dialect.h>
#include <cairn/interface.h>
#include <cairn/limits.h>

#include <ctype.h>

typedef struct Reader {
  CnPipelineText text;
  CnStr rest;
  bool implicit_nesting;
  unsigned depth;
} Reader;

static bool read_list(Reader *reader, CnPipeline *pipeline);

static void skip_spaces(Reader *reader) {
  while (reader->rest.size && isspace((unsigned char)*reader->rest.data))
    reader->rest = cn_str_slice(reader->rest, 1, SIZE_MAX);
}

static bool accept(Reader *reader, const char *punctuation) {
  skip_spaces(reader);
  return cn_str_consume(&reader->rest, punctuation);
}

static bool expected(const Reader *reader, const char *what) {
  if (!reader->rest.size)
    return cn_text_error(reader->text, reader->rest.data, "expected %s, found the end", what);
  return cn_text_error(reader->text, reader->rest.data, "expected %s", what);
}

static bool expect_end(Reader *reader, const char *alternatives) {
  skip_spaces(reader);
  return !reader->rest.size || expected(reader, alternatives);
}

/* Empty if no name is next. */
static CnStr read_name(Reader *reader) {
  skip_spaces(reader);
  size_t size = 0;
  while (size < reader->rest.size && !strchr(",(){} \t\r\n", reader->rest.data[size]))
    size++;
  CnStr name = cn_str_slice(reader->rest, 0, size);
  reader->rest = cn_str_slice(reader->rest, size, SIZE_MAX);
  return name;
}

/* A mistyped anchor would otherwise match nothing, silently. */
static bool check_anchor(const Reader *reader, CnStr anchor) {
  if (cn_str_is(anchor, "any"))
    return true;
  const CnOpDef *def = cn_find_op_def(reader->text.context, anchor);
  const CnDialect *dialect = cn_op_def_dialect(def);
  if (cn_op_def_is_registered(def) ||
      (!dialect && cn_context_allows_unregistered(reader->text.context)))
    return true;
  CnSuggestion suggestion = {.typed = anchor};
  for (size_t i = 0; dialect && cn_dialect_op_name(dialect, i).size; i++)
    cn_suggestion_consider(&suggestion, cn_dialect_op_name(dialect, i));
  return cn_text_unknown(reader->text, "op", suggestion);
}

/* What follows `anchor(`: list `)` */
static bool read_body(Reader *reader, CnPipeline *pipeline) {
  if (++reader->depth > CN_MAX_REGION_DEPTH)
    return cn_text_error(reader->text, reader->rest.data, "pipelines nest more than %d deep",
                         CN_MAX_REGION_DEPTH);
  bool succeeded =
      read_list(reader, pipeline) && (accept(reader, ")") || expected(reader, "',' or ')'"));
  reader->depth--;
  return succeeded;
}

static bool unknown_pass(const Reader *reader, const CnPassRegistry *registry, CnStr name) {
  CnSuggestion suggestion = {.typed = name};
  for (size_t i = 0; cn_registered_pass(registry, i); i++)
    cn_suggestion_consider(&suggestion, cn_str(cn_registered_pass(registry, i)->name));
  return cn_text_unknown(reader->text, "pass", suggestion);
}

static bool check_fit(const Reader *reader, const CnPipeline *pipeline,
                      const CnPassClass *pass_class, CnStr name) {
  if (reader->implicit_nesting || !pipeline->anchor ||
      cn_pass_class_fits(pass_class, pipeline->anchor))
    return true;
  const char *anchor = pass_class->anchor;
  return cn_text_error(
      reader->text, name.data, "the pass '%s' runs on '%s', not on '%.*s'; nest it as '%s(%s)'",
      pass_class->name, anchor ? anchor : pass_class->anchor_interface->name,
      CN_STR_ARG(cn_pipeline_anchor_name(pipeline)), anchor ? anchor : "any", pass_class->name);
}

/* pass ::= name (`{` option* `}`)? */
static bool read_pass(Reader *reader, CnPipeline *pipeline, CnStr name) {
  const CnPassClass *pass_class = cn_find_pass(pipeline->registry, name);
  if (!pass_class)
    return unknown_pass(reader, pipeline->registry, name);
  CnStr options = cn_str_of(reader->rest.data, 0);
  if (accept(reader, "{") && !(cn_text_take(reader->text, &reader->rest, "}", &options) &&
                               (accept(reader, "}") || expected(reader, "'}'"))))
    return false;
  return check_fit(reader, pipeline, pass_class, name) &&
         cn_pipeline_append(pipeline, pass_class, options, reader->text.whole);
}

/* element ::= pass | anchor `(` list `)` */
static bool read_element(Reader *reader, CnPipeline *pipeline) {
  CnStr name = read_name(reader);
  if (!name.size)
    return expected(reader, "the name of a pass or an op");
  if (!accept(reader, "("))
    return read_pass(reader, pipeline, name);
  return check_anchor(reader, name) && read_body(reader, cn_pipeline_nest(pipeline, name));
}

/* list ::= (element (`,` element)* `,`?)? */
static bool read_list(Reader *reader, CnPipeline *pipeline) {
  do {
    skip_spaces(reader);
    if (!reader->rest.size || cn_str_starts_with(reader->rest, ")"))
      return true;
    if (!read_element(reader, pipeline))
      return false;
  } while (accept(reader, ","));
  return true;
}

bool cn_pipeline_add_text(CnPipeline *pipeline, CnStr text) {
  Reader reader = {{pipeline->context, text}, text, .implicit_nesting = true};
  return read_list(&reader, pipeline) && expect_end(&reader, "',' or the end of the pipeline");
}

/* pipeline ::= anchor `(` list `)` */
CnPipeline *cn_pipeline_parse(CnContext *context, const CnPassRegistry *registry, CnStr text) {
  Reader reader = {{context, text}, text};
  CnStr anchor = read_name(&reader);
  if (!anchor.size || !accept(&reader, "(")) {
    cn_text_error(reader.text, anchor.data,
                  "expected the op that the pipeline runs on, as in 'builtin.module(...)'");
    return nullptr;
  }
  if (!check_anchor(&reader, anchor))
    return nullptr;
  CnPipeline *pipeline = cn_pipeline_create(context, registry, anchor);
  if (read_body(&reader, pipeline) && expect_end(&reader, "the end of the pipeline"))
    return pipeline;
  cn_pipeline_destroy(pipeline);
  return nullptr;
}

static void print_step(const CnStep *step, CnBuffer *out) {
  if (step->pass_class) {
    cn_buffer_text(out, step->pass_class->name);
    cn_options_print(step->pass_class, step->options, out);
    return;
  }
  for (size_t i = 0; i < step->pipelines.size; i++) {
    cn_buffer_text(out, i ? "," : "");
    cn_pipeline_print(step->pipelines.data[i], out);
  }
}

void cn_pipeline_print(const CnPipeline *pipeline, CnBuffer *out) {
  cn_buffer_str(out, cn_pipeline_anchor_name(pipeline));
  cn_buffer_char(out, '(');
  for (size_t i = 0; i < pipeline->steps.size; i++) {
    cn_buffer_text(out, i ? "," : "");
    print_step(pipeline->steps.data[i], out);
  }
  cn_buffer_char(out, ')');
}

void cn_pass_print_pipeline(const CnPass *pass, CnBuffer *out) {
  CN_LOCAL_VEC(CnOpVec, path);
  for (CnOp *op = pass->scope->op; op; op = cn_op_parent(op))
    cn_vec_push(&path, op);
  for (size_t i = path.size; i-- > 0;)
    cn_buffer_format(out, "%s(", cn_op_name(path.data[i]).data);
  print_step(pass->step, out);
  cn_buffer_repeat(out, ')', path.size);
}
