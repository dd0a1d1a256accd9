/* The HTML of a pass report. It has no script, and all text goes through append_text. */
#include "opt/pass_report/page.h"

#include <stdlib.h>

enum {
  CONTEXT_LINES = 2,
  MAX_LINE_SIZE = 400,
  MAX_PIPELINE_SIZE = 4000,
  MAX_TALLY_ROWS = 40,
  MAX_EXCERPT_SIZE = 192 << 10,
  EXCERPTS_PER_PAGE = 4 << 20, /* In bytes, shared equally. */
};

static const unsigned char style[] = {
#embed "style.css" suffix(, 0)
};

/* Text */

static void append_text(CnBuffer *out, CnStr text, size_t limit) {
  while (limit && limit < text.size && (text.data[limit] & 0xC0) == 0x80)
    limit--;
  CnStr shown = cn_str_slice(text, 0, limit);
  CN_FOR_EACH_ITEM (c, shown) {
    if (*c == '<' || *c == '&' || (*c >= 0 && *c < ' '))
      cn_buffer_format(out, "&#%d;", *c);
    else
      cn_buffer_char(out, *c);
  }
  if (shown.size < text.size)
    cn_buffer_text(out, "…");
}

/* `tag` is an element's name, and perhaps its attributes. */
static void append_element(CnBuffer *out, const char *tag, CnStr text) {
  cn_buffer_format(out, "<%s>", tag);
  append_text(out, text, MAX_LINE_SIZE);
  cn_buffer_format(out, "</%.*s>", (int)strcspn(tag, " "), tag);
}

/* Text that is short enough to be passed by value. */
typedef struct Figure {
  char text[40];
} Figure;

static Figure figure_of(CnBuffer *text) {
  Figure figure = {};
  memcpy(figure.text, text->data, CN_MIN(text->size, sizeof figure.text - 1));
  return figure;
}

/* With a comma between thousands. */
static Figure count(uint64_t number) {
  CN_LOCAL_BUFFER(text);
  if (number >= 1000)
    cn_buffer_format(&text, "%s,%03u", count(number / 1000).text, (unsigned)(number % 1000));
  else
    cn_buffer_u64(&text, number);
  return figure_of(&text);
}

static Figure duration(double seconds) {
  CN_LOCAL_BUFFER(text);
  cn_buffer_format(&text, seconds < 1 ? "%.2f ms" : "%.2f s",
                   seconds < 1 ? seconds * 1e3 : seconds);
  return figure_of(&text);
}

static uint64_t change_of(const CnTally *tally) {
  return CN_MAX(tally->before, tally->after) - CN_MIN(tally->before, tally->after);
}

/* Excerpts */

static bool add_row(CnExcerpt *excerpt, const char *tag, CnStr text) {
  excerpt->is_cut |= excerpt->html.size >= MAX_EXCERPT_SIZE;
  if (excerpt->is_cut)
    return false;
  append_element(&excerpt->html, tag, text);
  cn_buffer_char(&excerpt->html, '\n');
  return true;
}

void cn_excerpt_add_text(CnExcerpt *excerpt, CnStr text) {
  while (text.size && add_row(excerpt, "span", cn_str_split(&text, '\n')))
    ;
}

static bool is_near_change(const CnDiff *diff, size_t index) {
  size_t end = CN_MIN(index + CONTEXT_LINES + 1, diff->size);
  for (size_t i = index - CN_MIN(index, CONTEXT_LINES); i < end; i++)
    if (diff->data[i].fate != CN_LINE_KEPT)
      return true;
  return false;
}

/* Whether the line looks like the start of a function or a module. */
static bool opens_symbol(CnStr line) {
  return cn_str_ends_with(line, "{") && cn_str_find(line, cn_str(" @")) != SIZE_MAX;
}

void cn_excerpt_add_diff(CnExcerpt *excerpt, CnStr title, const CnDiff *diff) {
  static const char *const tags[] = {
      [CN_LINE_KEPT] = "span", [CN_LINE_REMOVED] = "del", [CN_LINE_ADDED] = "ins"};
  CnStr skipped_symbol = {};
  bool skipping = false;
  add_row(excerpt, "h4", title);
  for (size_t i = 0; i < diff->size && !excerpt->is_cut; i++) {
    CnDiffLine line = diff->data[i];
    if (!is_near_change(diff, i)) {
      skipping = true;
      skipped_symbol = opens_symbol(line.text) ? cn_str_trim(line.text) : skipped_symbol;
      continue;
    }
    if (skipping)
      add_row(excerpt, "small", opens_symbol(line.text) ? (CnStr){} : skipped_symbol);
    skipping = false;
    skipped_symbol = (CnStr){};
    add_row(excerpt, tags[line.fate], line.text);
  }
}

static void append_excerpt(CnBuffer *out, const char *kind, const CnExcerpt *excerpt,
                           size_t limit) {
  CnStr html = cn_str_of(excerpt->html.data, excerpt->html.size);
  if (!html.size)
    return;
  CnStr shown = cn_str_slice(html, 0, limit);
  while (shown.size && shown.data[shown.size - 1] != '\n')
    shown.size--;
  cn_buffer_format(out, "<div class='listing %s'><div>\n", kind);
  cn_buffer_str(out, shown);
  cn_buffer_text(out, "</div></div>\n");
  if (excerpt->is_cut || shown.size < html.size)
    cn_buffer_text(out, "<p class=cut>The rest is left out to keep this page small. "
                        "<code>--mlir-print-ir-after=PASS</code> prints all of the IR.</p>\n");
}

static size_t excerpt_limit(const CnPage *page) {
  size_t excerpts = 1;
  CN_FOR_EACH_ITEM (stage, page->stages)
    excerpts += !!(*stage)->messages.html.size + !!(*stage)->failure.html.size +
                !!(*stage)->changes.html.size;
  return EXCERPTS_PER_PAGE / excerpts;
}

/* Tallies */

static int greatest_change_first(const void *left, const void *right) {
  const CnTally *a = left, *b = right;
  if (change_of(a) == change_of(b))
    return cn_str_compare(a->name, b->name);
  return change_of(a) < change_of(b) ? 1 : -1;
}

static CnTally total_of(const CnTallies *tallies) {
  CnTally total = {};
  CN_FOR_EACH_ITEM (row, tallies->rows) {
    total.before += row->before;
    total.after += row->after;
  }
  return total;
}

static void append_op_row(CnBuffer *out, CnTally row) {
  append_element(out, "td", row.name);
  cn_buffer_format(out, "<td>%s<td>%s<td class=%s%s", count(row.before).text, count(row.after).text,
                   row.after > row.before ? "more>+" : "fewer>−", count(change_of(&row)).text);
}

static void append_pattern_row(CnBuffer *out, CnTally row) {
  append_element(out, "td", cn_str_split(&row.name, '\t'));
  append_element(out, "td class=op", row.name);
  cn_buffer_format(out, "<td>%s", count(row.after).text);
}

/* A table of the rows that changed most. */
static void append_tallies(CnBuffer *out, const char *kind, const char *headings,
                           CnTallies *tallies, void (*append_row)(CnBuffer *out, CnTally row)) {
  size_t changed = 0;
  CN_FOR_EACH_ITEM (row, tallies->rows)
    changed += row->before != row->after;
  if (!changed)
    return;
  qsort(tallies->rows.data, tallies->rows.size, sizeof(CnTally), greatest_change_first);
  cn_buffer_format(out, "<table class=%s><tr>%s", kind, headings);
  for (size_t i = 0; i < CN_MIN(changed, MAX_TALLY_ROWS); i++) {
    cn_buffer_text(out, "\n<tr>");
    append_row(out, tallies->rows.data[i]);
  }
  if (changed > MAX_TALLY_ROWS)
    cn_buffer_format(out, "\n<tr><td class=op>and %s more", count(changed - MAX_TALLY_ROWS).text);
  cn_buffer_text(out, "</table>\n");
}

/* Stages */

typedef struct Writer {
  CnBuffer *out;
  const CnPage *page;
  const CnStage *opened; /* The one that is not folded at first. */
  double seconds;
  size_t excerpt_limit;
} Writer;

static void append_summary(const Writer *w, const CnStage *stage) {
  CnBuffer *out = w->out;
  CnTally ops = total_of(&stage->ops);
  cn_buffer_text(out, "<summary><span class=name>");
  append_element(out, "b", stage->name);
  append_element(out, "small", stage->target);
  cn_buffer_format(out, "%s</span>\n<span class=time><meter value=%d max=1000></meter>%s</span>\n",
                   stage->failed_runs ? "<mark>failed</mark>" : "",
                   w->seconds > 0 ? (int)(1000 * stage->seconds / w->seconds) : 0,
                   duration(stage->seconds).text);
  cn_buffer_format(out, "<span>%s → %s</span><span>%s</span>", count(ops.before).text,
                   count(ops.after).text, count(total_of(&stage->patterns).after).text);
  if (stage->changing_runs)
    cn_buffer_format(out, "<span><i class=fewer>−%s</i> <i class=more>+%s</i></span>",
                     count(stage->lines_removed).text, count(stage->lines_added).text);
  else
    cn_buffer_text(out, "<span>no change</span>");
  cn_buffer_text(out, "</summary>\n");
}

static void append_details(const Writer *w, CnStage *stage) {
  CnBuffer *out = w->out;
  cn_buffer_text(out, "<section><p>");
  if (stage->runs > 1)
    cn_buffer_format(out, "%s of %s runs changed the IR. ", count(stage->changing_runs).text,
                     count(stage->runs).text);
  append_element(out, "code", stage->pipeline);
  cn_buffer_text(out, "</p>\n");
  append_excerpt(out, "messages", &stage->messages, w->excerpt_limit);
  cn_buffer_text(out, "<div class=columns><div>\n");
  append_excerpt(out, "diff", &stage->failure, w->excerpt_limit);
  append_excerpt(out, "diff", &stage->changes, w->excerpt_limit);
  cn_buffer_text(out, "</div><aside>\n");
  append_tallies(out, "patterns", "<th>Pattern<th class=op>On<th>Fired", &stage->patterns,
                 append_pattern_row);
  append_tallies(out, "ops", "<th>Op<th>Before<th>After<th>", &stage->ops, append_op_row);
  cn_buffer_text(out, "</aside></div></section>\n");
}

/* The stages that `parent` ran, each followed by its own. */
static void append_stages(const Writer *w, const CnStage *parent) {
  CN_FOR_EACH_ITEM (item, w->page->stages) {
    CnStage *stage = *item;
    if (stage->parent != parent)
      continue;
    cn_buffer_format(w->out, "<details class='%s%s'%s>", parent ? "inner " : "",
                     stage->changing_runs || stage->failed_runs ? "" : "idle",
                     stage == w->opened ? " open" : "");
    append_summary(w, stage);
    append_details(w, stage);
    cn_buffer_text(w->out, "</details>\n");
    append_stages(w, stage);
  }
}

/* The page */

static const CnStage *most_telling(const CnPage *page) {
  const CnStage *first_change = nullptr;
  CN_FOR_EACH_ITEM (stage, page->stages) {
    if ((*stage)->failed_runs)
      return *stage;
    if (!first_change && (*stage)->changing_runs)
      first_change = *stage;
  }
  return first_change;
}

static void append_head(CnBuffer *out, const CnPage *page) {
  cn_buffer_text(out, "<!doctype html>\n<html lang=en><meta charset=utf-8>\n"
                      "<meta name=viewport content='width=device-width'>\n"
                      "<meta http-equiv=Content-Security-Policy "
                      "content=\"default-src 'none'; style-src 'unsafe-inline'\">\n");
  append_element(out, "title", page->input);
  cn_buffer_format(out, "\n<style>\n%s</style>\n", (const char *)style);
}

static void append_header(const Writer *w) {
  const CnPage *page = w->page;
  CnBuffer *out = w->out;
  cn_buffer_text(out, "<header><p>Pass report of ");
  append_text(out, cn_str(page->tool), MAX_LINE_SIZE);
  cn_buffer_text(out, "</p>");
  append_element(out, "h1", page->input);
  cn_buffer_format(out,
                   "\n<dl><div><dt>Result<dd>%s</div><div><dt>Ops<dd>%s → %s</div>\n"
                   "<div><dt>Time in passes, on one thread<dd class=time>%s</div></dl>\n<code>",
                   page->failed ? "<mark>failed</mark>" : "succeeded", count(page->ops_before).text,
                   count(page->ops_after).text, duration(w->seconds).text);
  append_text(out, page->pipeline, MAX_PIPELINE_SIZE);
  cn_buffer_text(out, "</code></header>\n");
}

void cn_page_to_html(CnPage *page, CnBuffer *out) {
  Writer w = {out, page, most_telling(page), .excerpt_limit = excerpt_limit(page)};
  CN_FOR_EACH_ITEM (stage, page->stages)
    w.seconds += (*stage)->parent ? 0 : (*stage)->seconds;
  append_head(out, page);
  append_header(&w);
  append_excerpt(out, "messages", &page->messages, w.excerpt_limit);
  cn_buffer_text(out, "<main><div class=headings><span>Pass</span><span>Time</span><span>Ops</span>"
                      "<span>Patterns fired</span><span>Lines</span></div>\n");
  append_stages(&w, nullptr);
  cn_buffer_text(out, page->stages.size ? "</main>\n" : "<p class=cut>No pass ran.</p></main>\n");
}
