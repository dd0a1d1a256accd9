/* A group fixture that gives each test a context with the built-in dialects, and IR helpers. */
#pragma once

#include "unit.h"

#include <cairn/dialects.h>
#include <cairn/ir.h>
#include <cairn/parse.h>
#include <cairn/print.h>

static inline int create_full_context(void **state) {
  *state = cn_context_create();
  cn_context_allow_unregistered(*state, true);
  cn_register_builtin_dialects(*state);
  return 0;
}

static inline int destroy_full_context(void **state) {
  cn_context_destroy(*state);
  return 0;
}

static inline CnOp *parse_valid(CnContext *context, const char *text) {
  CnOp *module = cn_module_from_text(context, cn_str(text));
  assert_non_null(module);
  assert_true(cn_verify(module));
  return module;
}

/* The first op called `name` within `root`. */
static inline CnOp *find_op(CnOp *root, const char *name) {
  CN_WALK_PRE (op, root)
    if (cn_str_is(cn_op_name(op), name))
      return op;
  fail_msg("there is no %s", name);
  return nullptr;
}

/* Checks that `module` is valid and the same as the IR in `expected`, but for names. */
static inline void assert_same_ir(CnOp *module, const char *expected) {
  CN_LOCAL_BUFFER(actual_text);
  CN_LOCAL_BUFFER(expected_text);
  assert_true(cn_verify(module));
  cn_op_to_buffer(module, (CnPrintOptions){}, &actual_text);
  cn_op_to_buffer(parse_valid(cn_op_context(module), expected), (CnPrintOptions){}, &expected_text);
  assert_string_equal(cn_buffer_view(&actual_text).data, cn_buffer_view(&expected_text).data);
}
