/* Writes a section for each op, type, attribute, enum, interface and pass. */
#include "ods/docs/reference.h"

#include "ods/docs/markdown.h"
#include "ods/read_pass.h"

typedef struct Page {
  CnOds *ods;
  const CnOdsDialect *dialect;
  CnBuffer *out;
  /* The heading and the head of a table, each written when its first item comes. */
  const char *chapter, *columns;
} Page;

#define TEXT(page, ...) cn_str_format(&(page)->ods->arena, __VA_ARGS__)

/* Parts of sections */

static void introduce(Page *page, const CnTdRecord *record) {
  cn_markdown_prose(page->out, cn_td_string(record, "summary"));
  cn_markdown_prose(page->out, cn_td_string(record, "description"));
}

static void start_section(Page *page, CnStr name, const CnTdRecord *record) {
  if (page->chapter)
    cn_buffer_format(page->out, "\n## %s\n", page->chapter);
  page->chapter = nullptr;
  cn_buffer_text(page->out, "\n### ");
  cn_markdown_code(page->out, name);
  cn_buffer_char(page->out, '\n');
  introduce(page, record);
}

static void add_row(Page *page, CnStr name, CnStr second, CnStr third) {
  CnBuffer *out = page->out;
  if (page->columns)
    cn_buffer_format(out, "\n| %s |\n|---|---|---|\n", page->columns);
  page->columns = nullptr;
  cn_buffer_text(out, "| ");
  cn_markdown_code(out, name);
  cn_buffer_text(out, " | ");
  cn_markdown_text(out, second);
  cn_buffer_text(out, " | ");
  cn_markdown_text(out, third);
  cn_buffer_text(out, " |\n");
}

static CnStr with_default(Page *page, CnStr text, CnStr value) {
  if (!value.size)
    return text;
  return TEXT(page, "%.*s%sby default `%.*s`", CN_STR_ARG(text), text.size ? "; " : "",
              CN_STR_ARG(value));
}

static CnStr summary_of(const CnTdRecord *constraint) {
  CnStr summary = cn_td_string(constraint, "summary");
  return summary.size || cn_td_is_anonymous(constraint) ? summary : cn_td_name(constraint);
}

static void describe_syntax(Page *page, CnStr name, const CnTdRecord *record) {
  CN_LOCAL_BUFFER(syntax);
  CnStr format = cn_str_trim(cn_td_string(record, "assemblyFormat"));
  if (!format.size)
    return;
  cn_buffer_str(&syntax, name);
  for (const char *gap = " "; format.size; gap = "\n    ") {
    cn_buffer_text(&syntax, gap);
    cn_buffer_str(&syntax, cn_str_trim(cn_str_split(&format, '\n')));
  }
  cn_markdown_listing(page->out, cn_str(""), cn_buffer_view(&syntax));
}

/* A trait without a name goes by its interface, its C++ or its class. */
static CnStr trait_name(Page *page, const CnTdRecord *trait) {
  if (!cn_td_is_anonymous(trait))
    return cn_ods_replace(page->ods, cn_td_name(trait), "ImplTrait", cn_str(""));
  if (cn_td_is_a(trait, "Interface"))
    return cn_ods_interface(page->ods, trait)->cpp_name;
  CnStr native = cn_ods_unqualified(cn_td_string(trait, "trait"));
  if (native.size)
    return cn_ods_replace(page->ods, native, "::Impl", cn_str(""));
  CnTdRecordSpan classes = cn_td_superclasses(trait);
  return cn_td_name(classes.data[classes.size - 1]);
}

/* These say nothing to a reader, or only repeat the trait that brings them. */
static bool is_worth_listing(const CnTdRecord *trait, CnStr name) {
  return !cn_td_is_a(trait, "CHook") && !cn_str_is(name, "Trait") &&
         !cn_str_is(name, "ConditionallySpeculatable");
}

static void describe_traits(Page *page, const CnOdsTraits *traits) {
  CN_LOCAL_BUFFER(names);
  CN_LOCAL_BUFFER(conditions);
  CN_FOR_EACH_ITEM (trait, traits->records) {
    CnStr summary = cn_td_string(*trait, "summary");
    if (cn_td_is_anonymous(*trait) && cn_td_is_a(*trait, "PredTrait") && summary.size) {
      cn_buffer_text(&conditions, conditions.size ? "; " : "\nRequires: ");
      cn_markdown_text(&conditions, summary);
    } else if (is_worth_listing(*trait, trait_name(page, *trait))) {
      cn_buffer_text(&names, names.size ? ", " : "\nTraits: ");
      cn_markdown_code(&names, trait_name(page, *trait));
    }
  }
  cn_buffer_format(page->out, "%s%s%s%s", cn_buffer_view(&names).data, names.size ? "\n" : "",
                   cn_buffer_view(&conditions).data, conditions.size ? "\n" : "");
}

/* Sections */

static void add_groups(Page *page, const char *kind, CnOdsGroups groups) {
  static const char *const arities[] = {[CN_ARITY_ONE] = "",
                                        [CN_ARITY_OPTIONAL] = "optional ",
                                        [CN_ARITY_VARIADIC] = "variadic ",
                                        [CN_ARITY_VARIADIC_OF_VARIADIC] = "twice variadic "};
  CN_FOR_EACH_ITEM (group, groups)
    add_row(page, group->name, TEXT(page, "%s%s", arities[group->arity], kind),
            summary_of(group->constraint));
}

static void add_slot(Page *page, const CnOdsSlot *slot) {
  CnStr kind = TEXT(page, "%s%s", slot->flags & CN_SLOT_OPTIONAL ? "optional " : "",
                    slot->flags & CN_SLOT_PROPERTY ? "property" : "attribute");
  CnStr value = cn_ods_unqualified(slot->default_value);
  add_row(page, slot->name, kind, with_default(page, summary_of(slot->constraint), value));
}

static void describe_op(Page *page, const CnOdsOp *op) {
  start_section(page, op->name, op->record);
  describe_syntax(page, op->name, op->record);
  page->columns = "Name | Kind | Constraint";
  add_groups(page, "operand", op->operands);
  CN_FOR_EACH_ITEM (slot, op->slots)
    if (slot->constraint)
      add_slot(page, slot);
  add_groups(page, "result", op->results);
  add_groups(page, "region", op->regions);
  add_groups(page, "successor", op->successors);
  describe_traits(page, &op->traits);
}

static void describe_data(Page *page, const CnOdsData *data) {
  CnStr name = data->cpp_name;
  if (data->mnemonic.size)
    name = TEXT(page, "%c%.*s.%.*s", data->is_type ? '!' : '#', CN_STR_ARG(data->dialect->name),
                CN_STR_ARG(data->mnemonic));
  start_section(page, name, data->record);
  describe_syntax(page, name, data->record);
  page->columns = "Parameter | Type | Meaning";
  CN_FOR_EACH_ITEM (parameter, data->parameters)
    add_row(page, parameter->name,
            TEXT(page, "%s%s`%.*s`", parameter->is_optional ? "optional " : "",
                 parameter->is_list ? "list of " : "", CN_STR_ARG(parameter->cpp_type)),
            with_default(page, cn_td_string(parameter->record, "summary"),
                         cn_ods_unqualified(parameter->default_value)));
  describe_traits(page, &data->traits);
}

static void describe_enum(Page *page, const CnOdsEnum *enumeration) {
  start_section(page, enumeration->cpp_name, enumeration->record);
  page->columns = "Text | Symbol | Value";
  CN_FOR_EACH_ITEM (item, enumeration->cases)
    add_row(page, item->text, item->symbol, TEXT(page, "%llu", (unsigned long long)item->value));
}

static void describe_interface(Page *page, const CnOdsInterface *interface) {
  start_section(page, interface->cpp_name, interface->record);
  page->columns = "Method | Result | Meaning";
  CnOdsRecords methods = cn_ods_records(page->ods, interface->record, "methods");
  CN_FOR_EACH_ITEM (method, methods)
    add_row(page, cn_td_string(*method, "name"),
            TEXT(page, "`%s`", cn_td_string(*method, "returnType").data),
            cn_td_string(*method, "description"));
}

static void describe_pass(Page *page, CnOdsPass pass) {
  start_section(page, TEXT(page, "--%.*s", CN_STR_ARG(pass.name)), pass.record);
  CnStr anchor = pass.anchor_interface ? pass.anchor_interface->cpp_name : pass.anchor;
  if (anchor.size)
    cn_markdown_prose(page->out, TEXT(page, "Runs on `%.*s`.", CN_STR_ARG(anchor)));
  page->columns = "Name | Kind | Meaning";
  CN_FOR_EACH_ITEM (option, pass.options)
    add_row(
        page, option->name,
        TEXT(page, "option%s%.*s", option->choices.size ? ": " : "", CN_STR_ARG(option->choices)),
        with_default(page, option->summary, option->default_value));
  CnOdsRecords statistics = cn_ods_records(page->ods, pass.record, "statistics");
  CN_FOR_EACH_ITEM (statistic, statistics)
    add_row(page, cn_td_string(*statistic, "name"), cn_str("statistic"),
            cn_td_string(*statistic, "description"));
}

/* Chapters */

static void describe_all_data(Page *page, const char *chapter, bool types) {
  page->chapter = chapter;
  CN_FOR_EACH_ITEM (record, page->dialect->data)
    if (cn_ods_data(page->ods, *record)->is_type == types)
      describe_data(page, cn_ods_data(page->ods, *record));
}

static void describe_dialect(Page *page) {
  cn_buffer_text(page->out, "# The ");
  cn_markdown_code(page->out, page->dialect->name);
  cn_buffer_text(page->out, " dialect\n");
  introduce(page, page->dialect->record);
  page->chapter = "Operations";
  CN_FOR_EACH_ITEM (record, page->dialect->ops)
    describe_op(page, cn_ods_op(page->ods, *record));
  describe_all_data(page, "Types", true);
  describe_all_data(page, "Attributes", false);
}

bool cn_ods_generate_docs(CnOds *ods, const CnOdsDialect *dialect, CnBuffer *out) {
  Page page = {ods, dialect, out};
  cn_buffer_text(out, "<!-- Written by cairn-tblgen. Edit the .td file instead. -->\n");
  if (dialect)
    describe_dialect(&page);
  page.chapter = "Enums";
  CN_FOR_EACH_ITEM (record, ods->enums)
    if (cn_ods_belongs_to(ods, *record, dialect))
      describe_enum(&page, cn_ods_enum(ods, *record));
  page.chapter = "Interfaces";
  CN_FOR_EACH_ITEM (record, ods->interfaces)
    if (cn_ods_belongs_to(ods, *record, dialect))
      describe_interface(&page, cn_ods_interface(ods, *record));
  page.chapter = "Passes";
  CN_FOR_EACH_ITEM (record, ods->passes)
    describe_pass(&page, cn_ods_read_pass(ods, *record));
  return !ods->failed;
}
