/* Gives values and blocks their names, which it keeps in their `scratch` members. */
#pragma once

#include "text/print/name_scope.h"

#include <cairn/handles.h>

/* A value's scratch is one of these kinds, perhaps the flag, and a number above them. */
enum {
  CN_NAME_NUMBER,   /* `%0` */
  CN_NAME_ARGUMENT, /* `%arg0` */
  CN_NAME_LISTED,   /* The number is an index into CnNamer.names. */
  CN_NAME_MEMBER,   /* `%0#1`: the number is how many results back its group starts. */
  CN_NAME_KIND_MASK = 3,
  CN_NAME_LEADS_GROUP = 4,
  CN_NAME_SHIFT = 3,
};

/* A region that waits to be named. */
typedef struct CnPendingRegion {
  CnRegion *region;
  CnNameCounts counts;
} CnPendingRegion;

/* All zeros is ready for custom syntax. A block's scratch is its position in its region. */
typedef struct CnNamer {
  bool generic; /* Ops choose no names, and no two values share a number. */
  CN_VEC(CnValueName) names;
  CnMap block_names; /* To C strings, for the few blocks whose ops name them. */
  CnNameScope scope;
  CN_VEC(CnPendingRegion) pending;
  CnBuffer wish; /* What a hook has appended. */
} CnNamer;

/* Names everything in `root` as if it stood alone, and forgets the names given before. */
void cn_name_op(CnNamer *namer, CnOp *root);

/* If `op` is a module that defines no value, names its block and returns true. The ops in it can
 * then be named one at a time. */
bool cn_name_plain_module(const CnNamer *namer, CnOp *op);

/* Has `value` written as `text`, which has no `%`. */
void cn_rename_value(CnNamer *namer, CnValue *value, CnStr text);

void cn_namer_free(CnNamer *namer);
