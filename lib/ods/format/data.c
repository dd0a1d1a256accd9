/* The variables and directives in the format of a type or an attribute. */
#include "ods/format.h"
#include "ods/format/compiler.h"

static bool add_parameter(CnFormatCompiler *c, uint32_t index, CnFormatPlace place) {
  const CnOdsParameter *parameter = &c->data->parameters.data[index];
  CnFormatNode node = {CN_FORMAT_ATTRIBUTE, .index = (uint16_t)index};
  node.text = cn_image_add_str(c->writer, parameter->name);
  if (parameter->is_optional)
    node.flags = CN_FORMAT_OPTIONAL | CN_FORMAT_GUARDED;
  if (place == CN_PLACE_TOP || place == CN_PLACE_STRUCT)
    node.spelling = cn_format_parameter_spelling(c, parameter);
  cn_format_add(c, node);
  return cn_format_use(c, &c->shown.data[index], place, "$", parameter->name);
}

static bool variable(CnFormatCompiler *c, CnStr name, CnFormatPlace place) {
  for (uint32_t i = 0; i < c->data->parameters.size; i++)
    if (cn_str_equal(c->data->parameters.data[i].name, name))
      return add_parameter(c, i, place);
  return cn_format_error(c, "there is no parameter $%.*s", CN_STR_ARG(name));
}

/* Within `struct`, the parameters become that directive's own children. */
static bool params(CnFormatCompiler *c, CnFormatPlace place) {
  if (place != CN_PLACE_STRUCT && !cn_format_expect_top(c, cn_str("params"), place))
    return false;
  uint32_t node = place == CN_PLACE_TOP ? cn_format_add(c, (CnFormatNode){CN_FORMAT_PARAMS}) : 0;
  for (uint32_t i = 0; i < c->data->parameters.size; i++)
    if (!c->data->parameters.data[i].is_self_type && !add_parameter(c, i, place))
      return false;
  return !node || cn_format_close(c, node);
}

/* A directive among the members goes by the name of its one parameter. */
static bool name_members(CnFormatCompiler *c, CnFormatNode *node) {
  for (CnFormatNode *member = node + 1; member < cn_format_after(node); member += member->size) {
    if (member->kind != CN_FORMAT_CUSTOM)
      continue;
    if (member->size != 2 || member[1].kind != CN_FORMAT_ATTRIBUTE)
      return cn_format_error(c, "within 'struct', 'custom' takes exactly one parameter");
    member->text = member[1].text;
    member->flags = member[1].flags;
  }
  return true;
}

/* struct ::= 'struct' '(' ('params' | member, ...) ')' */
static bool structure(CnFormatCompiler *c) {
  uint32_t node = cn_format_add(c, (CnFormatNode){CN_FORMAT_STRUCT});
  return cn_format_arguments(c, CN_PLACE_STRUCT) && cn_format_close(c, node) &&
         name_members(c, &c->nodes.data[node]);
}

static bool directive(CnFormatCompiler *c, CnStr name, CnFormatPlace place) {
  if (cn_str_is(name, "params"))
    return params(c, place);
  if (cn_str_is(name, "struct"))
    return cn_format_expect_top(c, name, place) && structure(c);
  return cn_format_error(c, "the format of a type or an attribute has no directive '%.*s'",
                         CN_STR_ARG(name));
}

static bool check_complete(CnFormatCompiler *c) {
  for (uint32_t i = 0; i < c->data->parameters.size; i++) {
    const CnOdsParameter *parameter = &c->data->parameters.data[i];
    if (!c->shown.data[i] && !parameter->is_self_type && !parameter->is_optional)
      return cn_format_error(c, "the parameter $%.*s is missing", CN_STR_ARG(parameter->name));
  }
  return true;
}

CnImageFormat cn_ods_compile_data_format(CnImageWriter *writer, const CnOdsData *data) {
  static const CnFormatLanguage language = {variable, directive};
  if (!cn_td_get(data->record, "assemblyFormat"))
    return 0;
  CnFormatCompiler c = {writer, &language, data->record, .data = data};
  cn_vec_resize(&c.shown, data->parameters.size);
  return cn_format_finish(&c, cn_format_read(&c) && check_complete(&c));
}
