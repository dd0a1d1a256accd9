/* What bytecode shares with text. It holds some types and attributes as text, each on its own, and
 * these may name the resources and the distinct attributes of the file around them. */
#pragma once

#include <cairn/buffer.h>
#include <cairn/handles.h>
#include <cairn/map.h>

/* The ids of distinct attributes from here on mean the same in every text of a file. Lower ones,
 * which are all that MLIR writes, mean something else in each. */
static constexpr uint64_t CN_FIRST_SHARED_ID = UINT64_C(1) << 32;

/* All zeros is empty. */
typedef struct CnSharedNames {
  CnStrMap distinct;  /* The bytes of an id, to its attribute. */
  CnStrMap resources; /* A name as written, to its resource. */
} CnSharedNames;

void cn_shared_names_free(CnSharedNames *names);

/* Makes the shared id with this `number` name the distinct `attr`, when parsing or printing. */
void cn_share_distinct(CnSharedNames *names, uint32_t number, CnAttr *attr);
void cn_give_shared_id(CnMap *ids, const CnAttr *attr, uint32_t number);

/* Reads all of `text` as a type or an attribute, or returns nullptr after an error. `names`
 * may be nullptr. */
void *cn_parse_embedded(CnContext *context, CnStr text, bool is_type, CnSharedNames *names);

/* Appends `type` or, if that is nullptr, `attr`. Each distinct attribute in it must have an id. */
void cn_print_embedded(CnType *type, CnAttr *attr, CnMap *ids, CnBuffer *buffer);

/* Takes out of the top-level `block` of `file`, a string attribute, the one op that holds all of
 * it; see CnParseOptions. Returns nullptr after an error. */
CnOp *cn_take_root(CnBlock *block, CnAttr *file, bool implicit_module);
