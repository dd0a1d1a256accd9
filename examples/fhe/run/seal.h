/* Encrypted execution, by the script in runtime/. */
#pragma once

#include "run/interface.h"

typedef struct SealJob {
  const char *command;
  const char *keys, *input, *output; /* Paths; nullptr where the command has none. */
  Doubles inputs;                    /* The slots to encrypt. */
  bool evaluates, decrypts;
} SealJob;

/* Does the job, and stores the slots of the results if it decrypts. Returns false after an error.
 */
bool run_on_seal(Model *model, const SealJob *job, Doubles *results);
