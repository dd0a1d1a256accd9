/* The function that starts a program, in the JIT and in an executable alike. */
#pragma once

#include <cairn/handles.h>

/* Adds to `module` a function of type `() -> i32` that calls `entry`, prints its results and
 * returns the exit status. `expected` is the type that the entry must return, "void", or nullptr
 * for any. Returns the new function's name, which the context owns, or nullptr after an error. */
CN_CHECKED const char *cn_add_start_function(CnOp *module, const char *entry, const char *expected);
