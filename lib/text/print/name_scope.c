/* Making names unique. One that is taken gets a suffix from a counter that all stems share, so two
 * suffixed names never clash, and none has to be spelled out or hashed. Only a stem that itself
 * looks like `name_1` or `arg1` needs a closer look. */
#include "text/print/name_scope.h"

struct CnStem {
  CnStr text;
  bool in_use;
  bool has_variants;        /* Another stem is this one with a suffix. */
  const CnStem *variant_of; /* This one is that with the suffix `number`. */
  bool is_argument;         /* This one is `arg` and `number`. */
  uint32_t number;
};

static bool is_kept(char c, const char *punctuation) {
  return cn_is_letter_or_digit(c) || (c && strchr(punctuation, c));
}

void cn_clean_identifier(CnStr text, const char *punctuation, CnBuffer *out) {
  char first = text.data[0];
  if (cn_is_digit(first) || (!is_kept(first, punctuation) && first != ' '))
    cn_buffer_char(out, '_');
  CN_FOR_EACH_ITEM (c, text) {
    if (is_kept(*c, punctuation))
      cn_buffer_char(out, *c);
    else if (*c == ' ')
      cn_buffer_char(out, '_');
    else
      cn_buffer_format(out, "%X", (unsigned char)*c);
  }
}

/* Takes from the end of `*text` a number as a counter would write it, and says if there was one. */
static bool take_number(CnStr *text, uint32_t *number) {
  enum { MAX_DIGITS = 9 };
  size_t first = text->size;
  while (first && cn_is_digit(text->data[first - 1]))
    first--;
  CnStr digits = cn_str_slice(*text, first, text->size);
  if (!digits.size || digits.size > MAX_DIGITS || (digits.size > 1 && digits.data[0] == '0'))
    return false;
  *number = 0;
  CN_FOR_EACH_ITEM (digit, digits)
    *number = *number * 10 + (uint32_t)(*digit - '0');
  text->size = first;
  return true;
}

/* Makes the stem for `text`, and returns it if it is new. */
static CnStem *add_stem(CnNameScope *scope, CnStr text, CnStem **stem) {
  CnStrMapEntry *entry = cn_str_map_entry(&scope->stems, text);
  bool is_new = !entry->value;
  if (is_new) {
    entry->value = CN_NEW(&scope->stems.arena, CnStem);
    ((CnStem *)entry->value)->text = entry->key;
  }
  *stem = entry->value;
  return is_new ? *stem : nullptr;
}

/* Notes which generated name a new stem looks like. Returns any other stem that this makes. */
static CnStem *classify(CnNameScope *scope, CnStem *stem) {
  CnStr head = stem->text;
  if (!take_number(&head, &stem->number))
    return nullptr;
  stem->is_argument = cn_str_is(head, "arg");
  scope->has_argument_stems |= stem->is_argument;
  if (!cn_str_ends_with(head, "_"))
    return nullptr;
  CnStem *base;
  CnStem *added = add_stem(scope, cn_str_slice(head, 0, head.size - 1), &base);
  base->has_variants = true;
  stem->variant_of = base;
  return added;
}

static CnStem *intern(CnNameScope *scope, CnStr text) {
  CnStem *stem;
  for (CnStem *added = add_stem(scope, text, &stem); added;)
    added = classify(scope, added);
  return stem;
}

static CnStem *stem_for(CnNameScope *scope, CnStr wish) {
  CnStem *stem = cn_str_map_get(&scope->stems, wish);
  if (CN_LIKELY(stem))
    return stem;
  scope->scratch.size = 0;
  cn_clean_identifier(wish, "$._-", &scope->scratch);
  stem = intern(scope, cn_buffer_view(&scope->scratch));
  cn_str_map_entry(&scope->stems, wish)->value = stem;
  return stem;
}

static bool is_taken(const CnNameScope *scope, const CnStem *stem) {
  if (stem->in_use)
    return true;
  if (stem->is_argument)
    return stem->number < scope->counts.arguments;
  return stem->variant_of && stem->number < scope->counts.conflicts &&
         scope->by_suffix.data[stem->number] == stem->variant_of;
}

static bool is_variant_in_use(CnNameScope *scope, CnValueName name) {
  if (CN_LIKELY(!name.stem->has_variants))
    return false;
  scope->scratch.size = 0;
  cn_value_name_write(name, &scope->scratch);
  const CnStem *variant = cn_str_map_get(&scope->stems, cn_buffer_view(&scope->scratch));
  return variant && variant->in_use;
}

CnValueName cn_scope_claim(CnNameScope *scope, CnStr wish) {
  CnStem *stem = stem_for(scope, wish);
  if (!is_taken(scope, stem)) {
    stem->in_use = true;
    cn_vec_push(&scope->in_use, stem);
    scope->counts.stems++;
    return (CnValueName){stem, CN_NO_SUFFIX};
  }
  scope->by_suffix.size = scope->counts.conflicts;
  for (;;) {
    CnValueName name = {stem, scope->counts.conflicts++};
    bool is_free = !is_variant_in_use(scope, name);
    cn_vec_push(&scope->by_suffix, is_free ? stem : nullptr);
    if (is_free)
      return name;
  }
}

CnValueName cn_scope_borrow(CnNameScope *scope, CnStr text) {
  CnStem *stem = CN_NEW(&scope->stems.arena, CnStem);
  stem->text = cn_str_copy(&scope->stems.arena, text);
  return (CnValueName){stem, CN_NO_SUFFIX};
}

void cn_scope_rewind(CnNameScope *scope, CnNameCounts counts) {
  while (scope->in_use.size > counts.stems)
    cn_vec_pop(&scope->in_use)->in_use = false;
  scope->counts = counts;
}

void cn_scope_free(CnNameScope *scope) {
  cn_str_map_free(&scope->stems);
  cn_vec_free(&scope->in_use);
  cn_vec_free(&scope->by_suffix);
  cn_buffer_free(&scope->scratch);
}

[[gnu::noinline]] void cn_value_name_write(CnValueName name, CnBuffer *out) {
  cn_buffer_str(out, name.stem->text);
  if (name.suffix != CN_NO_SUFFIX) {
    cn_buffer_char(out, '_');
    cn_buffer_u64(out, name.suffix);
  }
}
