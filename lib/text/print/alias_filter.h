/* Tells quickly, and erring towards yes, which IR could give rise to an alias. */
#pragma once

#include "ir/uniquer.h"

#include <cairn/buffer.h>
#include <cairn/map.h>

enum { CN_PLAIN_CACHE_SIZE = 64 };

/* All zeros is ready. Each thread needs its own. */
typedef struct CnAliasFilter {
  const CnUniqued *plain[CN_PLAIN_CACHE_SIZE]; /* Recent answers of no. */
  CnMap answers;
} CnAliasFilter;

/* Appends the name that the alias of a type or an attribute would have, if any. */
void cn_alias_wish(CnUniqued *item, CnBuffer *name);

/* Whether a type or an attribute has an alias or holds something that does. */
bool cn_may_hold_alias(CnAliasFilter *filter, CnUniqued *item);

/* Whether the text of `op` may, locations aside. Does not look into regions that are not isolated
 * or that hold symbols, and says yes. */
bool cn_op_may_hold_alias(CnAliasFilter *filter, CnOp *op);

void cn_alias_filter_free(CnAliasFilter *filter);
