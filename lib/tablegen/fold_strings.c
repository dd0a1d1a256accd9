/* The operators on strings. */
#include "tablegen/operators.h"

#include <regex.h>

/* The C library compiles a pattern recursively, and copies an operand for each repetition. */
enum { MAX_PATTERN_SIZE = 4096 };

static bool is_string(const Value *value) {
  return value->kind == VALUE_STRING;
}

static const Value *finish(const Fold *fold, CnBuffer *text, bool is_code) {
  return cn_td_make_string(fold->td, cn_buffer_view(text), is_code);
}

static const Value *concatenate(const Fold *fold, const Value *a, const Value *b) {
  bool is_code = a->is_code || b->is_code;
  if (cn_td_text(b).size == 0 && a->is_code == is_code)
    return a;
  if (cn_td_text(a).size == 0 && b->is_code == is_code)
    return b;
  return cn_td_make_joined(fold->td, cn_td_text(a), cn_td_text(b), is_code);
}

static const Value *interleave(const Fold *fold, const Value *list, CnStr separator) {
  CN_LOCAL_BUFFER(text);
  bool is_code = false;
  for (uint32_t i = 0; i < list->count && cn_td_check_size(fold->td, text.size); i++) {
    const Value *element = list->operands[i];
    int64_t number;
    if (i > 0) {
      cn_buffer_str(&text, separator);
      is_code |= element->is_code;
    }
    if (is_string(element))
      cn_buffer_str(&text, cn_td_text(element));
    else if (cn_td_read_int(element, &number))
      cn_buffer_i64(&text, number);
    else
      return nullptr;
  }
  return finish(fold, &text, is_code);
}

static const Value *replace_text(const Fold *fold, CnStr target, CnStr replacement, CnStr rest) {
  if (target.size == 0)
    return cn_td_fold_error(fold, "the text to replace is empty");
  CN_LOCAL_BUFFER(text);
  size_t at;
  while ((at = cn_str_find(rest, target)) != SIZE_MAX && cn_td_check_size(fold->td, text.size)) {
    cn_buffer_str(&text, cn_str_slice(rest, 0, at));
    cn_buffer_str(&text, replacement);
    rest = cn_str_slice(rest, at + target.size, rest.size);
  }
  return cn_td_make_joined(fold->td, cn_buffer_view(&text), rest, false);
}

static const Value *substitute(const Fold *fold) {
  const Value *target = fold->operands[0], *replacement = fold->operands[1];
  const Value *subject = fold->operands[2];
  if (target->kind != subject->kind || replacement->kind != subject->kind)
    return nullptr;
  if (subject->kind == VALUE_DEF)
    return subject->record == target->record ? replacement : subject;
  if (!is_string(subject))
    return nullptr;
  return replace_text(fold, cn_td_text(target), cn_td_text(replacement), cn_td_text(subject));
}

/* Reads the operand `index`, if there is one, as a position in `text`. */
static bool read_position(const Fold *fold, uint32_t index, CnStr text, size_t *position) {
  int64_t number = 0;
  if (index < fold->shape->count && !cn_td_read_int(fold->operands[index], &number))
    return false;
  *position = (size_t)number;
  if (*position > text.size)
    cn_td_fold_error(fold, "expected a position from 0 to %zu, found %lld", text.size,
                     (long long)number);
  return *position <= text.size;
}

static const Value *substring(const Fold *fold, const Value *string) {
  CnStr text = cn_td_text(string);
  size_t start;
  int64_t length = INT64_MAX;
  if ((fold->shape->count > 2 && !cn_td_read_int(fold->operands[2], &length)) ||
      !read_position(fold, 1, text, &start))
    return nullptr;
  if (length < 0)
    return cn_td_fold_error(fold, "the length %lld is negative", (long long)length);
  return cn_td_make_string(fold->td, cn_str_slice(text, start, start + (size_t)length),
                           string->is_code);
}

static const Value *find(const Fold *fold, CnStr text, CnStr needle) {
  size_t start;
  if (!read_position(fold, 2, text, &start) || !cn_td_spend(fold->td, text.size / 8))
    return nullptr;
  size_t at = cn_str_find(cn_str_slice(text, start, text.size), needle);
  return cn_td_make_int(fold->td, at == SIZE_MAX ? -1 : (int64_t)(start + at));
}

static const Value *change_case(const Fold *fold, CnStr old, char from, char to) {
  CN_LOCAL_BUFFER(text);
  CN_FOR_EACH_ITEM (c, old)
    cn_buffer_char(&text, *c >= from && *c < from + 26 ? (char)(*c - from + to) : *c);
  return finish(fold, &text, false);
}

/* A bound on the size of a pattern once its counted repetitions are written out. */
static uint64_t expanded_size(CnStr pattern) {
  uint64_t size = 0, count = 0, largest = 0;
  bool in_braces = false;
  for (size_t i = 0; i < pattern.size && size <= MAX_PATTERN_SIZE; i++) {
    char c = pattern.data[i];
    bool is_digit = in_braces && c >= '0' && c <= '9';
    count = is_digit ? CN_MIN(count * 10 + (uint64_t)(c - '0'), (uint64_t)MAX_PATTERN_SIZE) : 0;
    largest = c == '{' ? 1 : CN_MAX(largest, count);
    size = c == '}' && in_braces ? size * largest : size + !in_braces;
    in_braces = c == '{' || (in_braces && (is_digit || c == ','));
  }
  return size;
}

void cn_td_match_all(const Fold *fold, const Value *pattern, const Value *const *texts,
                     size_t count, bool *matches) {
  regex_t regex;
  if (expanded_size(cn_td_text(pattern)) > MAX_PATTERN_SIZE) {
    cn_td_fold_error(fold, "the pattern expands to more than %d characters", MAX_PATTERN_SIZE);
    return;
  }
  if (regcomp(&regex, pattern->text, REG_EXTENDED | REG_NOSUB) != 0) {
    cn_td_fold_error(fold, "%s is not a regular expression", cn_td_value_text(fold->td, pattern));
    return;
  }
  for (size_t i = 0; i < count && cn_td_spend(fold->td, texts[i]->weight + MAX_PATTERN_SIZE); i++)
    matches[i] = regexec(&regex, texts[i]->text, 0, nullptr, 0) == 0;
  regfree(&regex);
}

static const Value *match(const Fold *fold) {
  bool matches = false;
  cn_td_match_all(fold, fold->operands[1], fold->operands, 1, &matches);
  return fold->td->bits[matches];
}

static const Value *represent(const Fold *fold, const Value *value) {
  CN_LOCAL_BUFFER(text);
  if (value->kind == VALUE_DEF)
    cn_td_print_record(value->record, &text);
  else
    cn_td_print(value, &text);
  return finish(fold, &text, false);
}

const Value *cn_td_fold_string(const Fold *fold) {
  const Value *first = fold->operands[0], *second = fold->operands[fold->shape->count > 1];
  bool are_strings = is_string(first) && is_string(second);
  switch (fold->shape->kind) {
  case OP_STRCONCAT:
    return are_strings ? concatenate(fold, first, second) : nullptr;
  case OP_INTERLEAVE:
    return first->kind == VALUE_LIST && first->is_concrete && is_string(second)
               ? interleave(fold, first, cn_td_text(second))
               : nullptr;
  case OP_SUBST:
    return substitute(fold);
  case OP_SUBSTR:
    return is_string(first) ? substring(fold, first) : nullptr;
  case OP_FIND:
    return are_strings ? find(fold, cn_td_text(first), cn_td_text(second)) : nullptr;
  case OP_TOLOWER:
    return are_strings ? change_case(fold, cn_td_text(first), 'A', 'a') : nullptr;
  case OP_TOUPPER:
    return are_strings ? change_case(fold, cn_td_text(first), 'a', 'A') : nullptr;
  case OP_MATCH:
    return are_strings ? match(fold) : nullptr;
  default:
    return first->is_concrete ? represent(fold, first) : nullptr;
  }
}
