/* The function that starts a program, in the JIT and in an executable alike. */
#pragma once

#include <cairn/handles.h>

/* The function called `name`, if it can be run; otherwise nullptr, after an error. `expected` is
 * the type that it must return, "void", or nullptr for any. */
CN_CHECKED CnOp *cn_find_entry(CnOp *module, const char *name, const char *expected);

/* Adds to the module a function of type `() -> i32` that calls that `function`, prints its results
 * and returns the exit status. Returns the new function's name, which the context owns, or nullptr
 * after an error. */
CN_CHECKED const char *cn_add_start_function(CnOp *function);
