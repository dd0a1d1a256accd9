/* Calls from expressions to the user's C: a declaration, and a thunk that unpacks the words. */
#include "ods/expr/terms.h"

#include <ctype.h>

typedef struct CType {
  unsigned sort;
  const char *name;
  const char *unpack; /* With `#` for the index of the argument. */
  const char *member; /* Of CnWord; nullptr if the sort cannot be a result. */
} CType;

static const CType c_types[] = {
    {CN_SORT_VOID, "void ", nullptr, ""},
    {CN_SORT_BOOL, "bool ", "arguments[#].number", "number"},
    {CN_SORT_INT, "int64_t ", "arguments[#].number", "number"},
    {CN_SORT_DOUBLE, "double ", "arguments[#].real", "real"},
    {CN_SORT_STRING, "CnStr ", "cn_str_of(arguments[#].text, arguments[#].size)"},
    {CN_SORT_APINT, "CnAttr *", "arguments[#].pointer", "pointer"},
    {CN_SORT_APFLOAT, "CnAttr *", "arguments[#].pointer", "pointer"},
    {CN_SORT_MAP, "CnAttr *", "arguments[#].pointer", "pointer"},
    {CN_SORT_TYPE, "CnType *", "arguments[#].pointer", "pointer"},
    {CN_SORT_ATTR, "CnAttr *", "arguments[#].pointer", "pointer"},
    {CN_SORT_VALUE, "CnValue *", "arguments[#].pointer", "pointer"},
    {CN_SORT_OP, "CnOp *", "arguments[#].pointer", "pointer"},
    {CN_SORT_REGION, "CnRegion *", "arguments[#].pointer", "pointer"},
    {CN_SORT_BLOCK, "CnBlock *", "arguments[#].pointer", "pointer"},
    {CN_SORT_LOC, "CnLoc ", "arguments[#].loc", "loc"},
    {CN_SORT_BUILDER, "CnBuilder *", "arguments[#].pointer"},
    {CN_SORT_CONTEXT, "CnContext *", "arguments[#].pointer"},
    {CN_SORT_VALUE | CN_SORT_LIST, "CnValues ", "cn_word_values(arguments[#])"},
    {CN_SORT_TYPE | CN_SORT_LIST, "CnTypes ", "cn_word_types(arguments[#])"},
};

static const CType *c_type_of(CnSort sort) {
  for (size_t i = 0; i < CN_COUNT_OF(c_types); i++)
    if (c_types[i].sort == sort)
      return &c_types[i];
  return nullptr;
}

/* A name in C's style is taken as it is; one in C++'s gets the dialect's prefix. */
static CnStr c_name_of(const CnExprScope *scope, CnStr name) {
  CnOds *ods = scope->writer->ods;
  for (size_t i = 0; i < name.size; i++)
    if (isupper((unsigned char)name.data[i]))
      return cn_str_format(&ods->arena, "%.*s_%.*s", CN_STR_ARG(scope->writer->dialect->prefix),
                           CN_STR_ARG(cn_ods_snake_case(ods, name)));
  return name;
}

static bool describe_arguments(CnOds *ods, CnTerms arguments, CnBuffer *parameters,
                               CnBuffer *unpacked) {
  for (size_t i = 0; i < arguments.size; i++) {
    const CType *type = c_type_of(arguments.data[i].sort);
    if (!arguments.data[i].node || !type || !type->unpack)
      return false;
    const char *separator = i ? ", " : "";
    CnStr unpack =
        cn_ods_replace(ods, cn_str(type->unpack), "#", cn_str_format(&ods->arena, "%zu", i));
    cn_buffer_format(parameters, "%s%.*s", separator, CN_STR_ARG(cn_str_trim(cn_str(type->name))));
    cn_buffer_format(unpacked, "%s%.*s", separator, CN_STR_ARG(unpack));
  }
  return true;
}

CnTerm cn_term_native(const CnExprScope *scope, CnStr name, CnTerms arguments, CnSort result) {
  CnOds *ods = scope->writer->ods;
  const CType *returned = c_type_of(result);
  CN_LOCAL_BUFFER(parameters);
  CN_LOCAL_BUFFER(unpacked);
  if (!returned || !returned->member || arguments.size == 0 ||
      arguments.size > CN_EXPR_MAX_ARGUMENTS ||
      !describe_arguments(ods, arguments, &parameters, &unpacked))
    return CN_NO_TERM;
  CnOdsNative native = {c_name_of(scope, name), .record = scope->record};
  CnStr call = cn_str_format(&ods->arena, "%.*s(%s)", CN_STR_ARG(native.name),
                             cn_buffer_view(&unpacked).data);
  CnStr body =
      result == CN_SORT_VOID
          ? cn_str_format(&ods->arena, "%s;\n  return (CnWord){}", call.data)
          : cn_str_format(&ods->arena, "return (CnWord){.%s = %s}", returned->member, call.data);
  native.declaration = cn_str_format(&ods->arena, "%s%.*s(%s);\n", returned->name,
                                     CN_STR_ARG(native.name), cn_buffer_view(&parameters).data);
  native.thunk_name = cn_str_format(&ods->arena, "call_%.*s", CN_STR_ARG(native.name));
  native.thunk =
      cn_str_format(&ods->arena, "static CnWord %s(const CnWord *arguments) {\n  %s;\n}\n",
                    native.thunk_name.data, body.data);
  return cn_term_node(scope->writer, CN_EXPR_NATIVE, result,
                      cn_image_add_native(scope->writer, native), arguments);
}
