/* Lines are aligned by their shape, which is their text without the names of values. Aligned lines
 * then tell what each value is called afterwards, and so whether an op has the same operands. */
#include "opt/pass_report/diff.h"

#include "opt/pass_report/align.h"

#include <cairn/map.h>

typedef struct Side {
  CN_VEC(CnStr) lines;
  CnKeyVec shapes;
  uint32_t done; /* How many lines are in the diff. */
} Side;

typedef struct Comparison {
  Side before, after;
  CnStrMap new_names; /* For each old name, where the new one is spelled; nullptr if it is gone. */
  CnDiff *diff;
} Comparison;

/* Names */

static size_t name_size(CnStr text) {
  size_t size = 1;
  while (size < text.size && (cn_is_letter_or_digit(text.data[size]) ||
                              (text.data[size] && strchr("_$.-", text.data[size]))))
    size++;
  return size;
}

/* Returns the next name of a value, which is empty at the end, and leaves what follows in `*rest`.
 */
static CnStr next_name(CnStr *rest) {
  size_t at = 0;
  for (bool quoted = false; at < rest->size && (quoted || rest->data[at] != '%'); at++) {
    quoted ^= rest->data[at] == '"';
    at += quoted && rest->data[at] == '\\';
  }
  CnStr from = cn_str_slice(*rest, at, SIZE_MAX);
  CnStr name = cn_str_slice(from, 0, name_size(from));
  *rest = cn_str_slice(from, name.size, SIZE_MAX);
  return name;
}

/* Indentation is left out too: ops that only moved out of a region are then aligned. */
static uint64_t shape_of(CnStr line) {
  uint64_t shape = 0;
  for (CnStr rest = cn_str_trim(line); rest.size;) {
    const char *start = rest.data;
    CnStr name = next_name(&rest);
    shape = cn_hash_mix(shape, cn_hash_bytes(start, (size_t)(name.data - start)));
  }
  return shape;
}

/* The part of a line that names the op's results. */
static CnStr results_of(CnStr line) {
  CnStr text = cn_str_trim(line);
  return cn_str_slice(text, 0,
                      cn_str_starts_with(text, "%") ? cn_str_find(text, cn_str(" = ")) : 0);
}

/* Whether the name before `rest` is that of a result or, as `%x: ` or `%x = `, of an argument. */
static bool is_definition(CnStr line, CnStr results, CnStr rest) {
  if (rest.data <= results.data + results.size)
    return true;
  bool opens_block = cn_str_ends_with(line, "{") || *results.data == '^';
  return opens_block && (cn_str_starts_with(rest, ": ") || cn_str_starts_with(rest, " = "));
}

/* Lines */

/* Learns the new names that two lines of one shape define. Returns whether they use the same. */
static bool follow_names(Comparison *c, CnStr before, CnStr after) {
  const CnStr line = before, results = results_of(before);
  const char *end = cn_vec_last(&c->after.lines).data + cn_vec_last(&c->after.lines).size;
  bool same = true;
  for (CnStr old; (old = next_name(&before)).size;) {
    CnStr name = next_name(&after);
    CnStrMapEntry *known = cn_str_map_find(&c->new_names, old);
    if (!known || is_definition(line, results, before)) {
      (known ? known : cn_str_map_entry(&c->new_names, old))->value = (void *)name.data;
    } else {
      CnStr expected =
          cn_str_of(known->value, known->value ? (size_t)(end - (char *)known->value) : 0);
      same &= known->value && cn_str_equal(name, cn_str_slice(expected, 0, name_size(expected)));
    }
  }
  return same;
}

static void forget_results(Comparison *c, uint32_t first, uint32_t end) {
  for (uint32_t i = first; i < end; i++) {
    CnStr results = results_of(c->before.lines.data[i]);
    for (CnStr name; (name = next_name(&results)).size;)
      cn_str_map_entry(&c->new_names, name)->value = nullptr;
  }
}

static void take_lines(Comparison *c, Side *side, uint32_t end, CnLineFate fate) {
  for (; side->done < end; side->done++)
    cn_vec_push(c->diff, (CnDiffLine){fate, side->lines.data[side->done]});
}

static void take_changes(Comparison *c, CnMatch end) {
  take_lines(c, &c->before, end.before, CN_LINE_REMOVED);
  take_lines(c, &c->after, end.after, CN_LINE_ADDED);
}

static void merge(Comparison *c, const CnMatchVec *matches) {
  uint32_t unmatched = 0;
  CN_FOR_EACH_ITEM (match, *matches) {
    forget_results(c, unmatched, match->before);
    unmatched = match->before + 1;
    CnStr before = c->before.lines.data[match->before];
    CnStr after = c->after.lines.data[match->after];
    if (!follow_names(c, before, after) && !cn_str_equal(before, after))
      continue;
    take_changes(c, *match);
    take_lines(c, &c->after, match->after + 1, CN_LINE_KEPT);
    c->before.done++;
  }
  take_changes(c, (CnMatch){c->before.lines.size, c->after.lines.size});
}

static Side read_side(CnStr text) {
  Side side = {};
  while (text.size) {
    cn_vec_push(&side.lines, cn_str_split(&text, '\n'));
    cn_vec_push(&side.shapes, shape_of(cn_vec_last(&side.lines)));
  }
  return side;
}

static void free_side(Side *side) {
  cn_vec_free(&side->lines);
  cn_vec_free(&side->shapes);
}

void cn_diff_ir(CnStr before, CnStr after, CnDiff *diff) {
  Comparison c = {read_side(before), read_side(after), .diff = diff};
  CN_LOCAL_VEC(CnMatchVec, matches);
  cn_align(&c.before.shapes, &c.after.shapes, &matches);
  merge(&c, &matches);
  cn_str_map_free(&c.new_names);
  free_side(&c.before);
  free_side(&c.after);
}
