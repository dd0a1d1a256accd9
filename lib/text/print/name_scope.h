/* The names of values that are in use along a chain of nested regions. */
#pragma once

#include <cairn/buffer.h>
#include <cairn/map.h>
#include <cairn/vec.h>

/* Text that a value may be called by. Interned. */
typedef struct CnStem CnStem;

#define CN_NO_SUFFIX UINT32_MAX

/* `stem` or `stem_suffix`. */
typedef struct CnValueName {
  const CnStem *stem;
  uint32_t suffix;
} CnValueName;

/* How far naming has come. A region goes on from where its parent region ended. */
typedef struct CnNameCounts {
  uint32_t values, arguments, conflicts;
  uint32_t stems; /* Of CnNameScope.in_use. */
} CnNameCounts;

/* All zeros is empty. */
typedef struct CnNameScope {
  CnNameCounts counts;
  CnStrMap stems; /* To CnStem, by their text and by any text that was cleaned to it. */
  CN_VEC(CnStem *) in_use;
  CN_VEC(const CnStem *) by_suffix; /* The stem that took each suffix, or nullptr. */
  bool has_argument_stems;          /* Some stem is like `arg0`. */
  CnBuffer scratch;
} CnNameScope;

/* Takes the name closest to `wish`, which is not empty, that is valid and not in use. */
CnValueName cn_scope_claim(CnNameScope *scope, CnStr wish);

/* `text` as a name, whether or not it is valid or in use. */
CnValueName cn_scope_borrow(CnNameScope *scope, CnStr text);

/* Forgets the names taken since the counts were `counts`. */
void cn_scope_rewind(CnNameScope *scope, CnNameCounts counts);

void cn_scope_free(CnNameScope *scope);

/* Appends a name, with no `%`. */
void cn_value_name_write(CnValueName name, CnBuffer *out);

/* Appends `text`, which is not empty, as an identifier of letters, digits and `punctuation`. */
void cn_clean_identifier(CnStr text, const char *punctuation, CnBuffer *out);
