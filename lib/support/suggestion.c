/* The nearest known name to a mistyped one. */
#include <cairn/str.h>

enum { MAX_NAME_SIZE = 127, MAX_DISTANCE = 4 };

/* The fewest insertions, deletions, replacements and swaps of neighbours that turn `a` into `b`. */
static size_t edit_distance(CnStr a, CnStr b) {
  size_t rows[3][MAX_NAME_SIZE + 1];
  for (size_t j = 0; j <= b.size; j++)
    rows[0][j] = j;
  for (size_t i = 1; i <= a.size; i++) {
    size_t *row = rows[i % 3];
    const size_t *above = rows[(i + 2) % 3];
    const size_t *two_above = rows[(i + 1) % 3];
    row[0] = i;
    for (size_t j = 1; j <= b.size; j++) {
      size_t replaced = above[j - 1] + (a.data[i - 1] != b.data[j - 1]);
      row[j] = CN_MIN(replaced, CN_MIN(above[j], row[j - 1]) + 1);
      if (i > 1 && j > 1 && a.data[i - 1] == b.data[j - 2] && a.data[i - 2] == b.data[j - 1])
        row[j] = CN_MIN(row[j], two_above[j - 2] + 1);
    }
  }
  return rows[a.size % 3][b.size];
}

/* A dialect's name and its dot are common to all of its ops, and count as two letters. */
static size_t telling_size(CnStr name) {
  const char *dot = name.size ? memchr(name.data, '.', name.size) : nullptr;
  return dot ? name.size - (size_t)(dot - name.data) + 1 : name.size;
}

void cn_suggestion_consider(CnSuggestion *suggestion, CnStr candidate) {
  CnStr typed = suggestion->typed;
  size_t longer = CN_MAX(typed.size, candidate.size);
  size_t allowed = CN_MIN((telling_size(typed) + 1) / 3, (size_t)MAX_DISTANCE);
  if (longer > MAX_NAME_SIZE || longer - CN_MIN(typed.size, candidate.size) > allowed)
    return;
  size_t distance = edit_distance(typed, candidate);
  if (distance > allowed)
    return;
  /* Ties go to the first in the alphabet, so that the order of the candidates does not matter. */
  if (suggestion->nearest.size == 0 || distance < suggestion->distance ||
      (distance == suggestion->distance && cn_str_compare(candidate, suggestion->nearest) < 0)) {
    suggestion->nearest = candidate;
    suggestion->distance = distance;
  }
}
