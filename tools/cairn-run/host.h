/* Interpreting a program, with the runtime of compiled ones as its host. */
#pragma once

#include <cairn/interpret.h>

/* Runs `entry` within the budgets, prints its results and returns the exit status. */
int cn_interpret_program(CnOp *entry, uint64_t max_steps, uint64_t max_memory);
