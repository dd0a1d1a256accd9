/* An op's signature: its definition, its counts, the types of its values and its slots. Much of
 * verification depends on nothing else, and programs repeat a few signatures many times, so each
 * thread remembers those that it has found valid. */
#pragma once

#include <cairn/handles.h>

enum { CN_SIGNATURE_WORDS = 16, CN_VALID_SIGNATURE_BITS = 9 };

/* The first words imply how many are used. */
typedef struct CnSignature {
  uintptr_t words[CN_SIGNATURE_WORDS];
} CnSignature;

typedef struct CnValidSignatures {
  CnSignature entries[1 << CN_VALID_SIGNATURE_BITS];
} CnValidSignatures;

/* Makes the checks of a registered op that depend only on its signature. Nothing else may run
 * before this. Returns false after an error. */
CN_CHECKED bool cn_check_signature(CnValidSignatures *valid, CnOp *op);
