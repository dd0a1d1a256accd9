/* The life of a set of records, and its names. */
#include "tablegen/value.h"

State *cn_td_new_state(CnBuffer *messages) {
  State *td = cn_alloc_zeroed(1, sizeof *td);
  td->messages = messages;
  td->budget = CN_MAX_TD_WORK;
  cn_td_make_basic_types(td);
  cn_td_make_shared_values(td);
  return td;
}

void cn_td_free(CnTdRecords *records) {
  if (!records)
    return;
  CN_FOR_EACH_ITEM (file, records->files)
    cn_source_free(file->source);
  cn_vec_free(&records->files);
  cn_vec_free(&records->paths);
  cn_vec_free(&records->symbols);
  cn_vec_free(&records->defs);
  cn_vec_free(&records->classes);
  cn_table_free(&records->symbol_table);
  cn_table_free(&records->types);
  cn_table_free(&records->instances);
  cn_arena_free(&records->arena);
  cn_free(records);
}

void *cn_td_regrow(State *td, const void *data, size_t size, size_t new_size) {
  void *copy = cn_td_alloc(td, new_size);
  return size ? memcpy(copy, data, size) : copy;
}

static bool is_spelled(const void *symbol, const void *text) {
  return cn_str_equal(((const Symbol *)symbol)->text, *(const CnStr *)text);
}

Symbol *cn_td_find_symbol(const State *td, CnStr text) {
  return cn_table_find(&td->symbol_table, cn_hash_bytes(text.data, text.size), is_spelled, &text);
}

Symbol *cn_td_fresh_symbol(State *td, CnStr text) {
  Symbol *symbol = cn_td_alloc(td, sizeof *symbol);
  *symbol = (Symbol){.text = text, .bit = 1U << td->symbol_count++ % 32};
  return symbol;
}

Symbol *cn_td_intern(State *td, CnStr text) {
  uint64_t hash = cn_hash_bytes(text.data, text.size);
  Symbol *symbol = cn_table_find(&td->symbol_table, hash, is_spelled, &text);
  if (symbol)
    return symbol;
  cn_td_spend(td, text.size);
  symbol = cn_td_fresh_symbol(td, cn_str_copy(&td->arena, text));
  cn_table_insert(&td->symbol_table, hash, symbol);
  cn_vec_push(&td->symbols, symbol);
  return symbol;
}

Symbol *cn_td_anonymous_name(State *td) {
  CN_LOCAL_BUFFER(name);
  cn_buffer_text(&name, "anonymous_");
  cn_buffer_u64(&name, td->anonymous_count++);
  Symbol *symbol = cn_td_intern(td, cn_buffer_view(&name));
  symbol->is_anonymous_name = true;
  return symbol;
}
