/* Lists of words, and how they convert to and from the IR's own. */
#pragma once

#include <cairn/attr.h>
#include <cairn/word.h>

/* Makes `*list` a list of `size` uninitialised words and returns them. */
CnWord *cn_new_words(CnArena *scratch, size_t size, CnWord *list);

CnWord cn_words_of_numbers(CnArena *scratch, CnI64s numbers);
CnWord cn_words_of_types(CnArena *scratch, CnTypes types);
CnWord cn_words_of_values(CnArena *scratch, CnValues values);
CnWord cn_words_of_attrs(CnArena *scratch, CnAttrs attrs);
CnWord cn_words_of_blocks(CnArena *scratch, const CnRegion *region);

/* The elements of a dense array of integers. */
CnWord cn_words_of_int_array(CnArena *scratch, const CnAttr *array);

CnI64s cn_words_to_numbers(CnArena *scratch, CnWord list);
const bool *cn_words_to_flags(CnArena *scratch, CnWord list);
CnAttrs cn_words_to_attrs(CnArena *scratch, CnWord list);

/* The numbers as a dense array, or as an array of attributes, of the integer type `type`. */
CnAttr *cn_words_to_int_array(CnArena *scratch, CnType *type, CnWord list);
CnAttr *cn_words_to_number_attrs(CnArena *scratch, CnType *type, CnWord list);
