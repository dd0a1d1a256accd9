/* Parsing in parallel, by reading ahead.
 *
 * In a long list of ops such as functions, other parsers start at lines that look like the start of
 * one, and each reads a stretch into a block of its own. The main parser takes a stretch if it
 * arrives exactly at its start, and reads the text itself otherwise. A stretch that has an error,
 * or that could affect or depend on anything around it, is dropped. So the IR and the diagnostics
 * are those of a serial parse, whatever the guesses were. */
#pragma once

#include "text/parse/state.h"

/* The stretches within one list of ops. All zeros is a list that has not been looked at. */
typedef struct CnReadAhead {
  CN_VEC(struct CnStretch) stretches;
  uint32_t next;
  bool tried;
} CnReadAhead;

#define CN_LOCAL_READ_AHEAD(name) CN_CLEANUP(cn_read_ahead_free) CnReadAhead name = {}

/* Frees what has not been taken. */
void cn_read_ahead_free(CnReadAhead *ahead);

/* The slow path of cn_take_ops_read_ahead. */
bool cn_take_stretch(CnParser *p, CnReadAhead *ahead, CnBlock *block);

/* Appends to `block` the ops from the next token on that have been read ahead, moves past them and
 * says whether there were any. Starts reading ahead if it is worth it. */
static inline bool cn_take_ops_read_ahead(CnParser *p, CnReadAhead *ahead, CnBlock *block) {
  /* A stretch knows of no value, so it is right only where there is none. */
  return !p->values.stack.size && !p->pending_uses.size && cn_take_stretch(p, ahead, block);
}
