/* Generates the method tables, descriptors and call wrappers of a dialect's own interfaces.
 * Interfaces are equal by name, so each header that needs one holds all of it, behind a guard. */
#include "ods/c/generator.h"

typedef struct TypePair {
  const char *cpp, *c;
} TypePair;

static const TypePair plain_types[] = {
    {"void", "void "},
    {"bool", "bool "},
    {"LogicalResult", "bool "},
    {"ParseResult", "bool "},
    {"int", "int "},
    {"unsigned", "unsigned "},
    {"unsigned int", "unsigned "},
    {"size_t", "size_t "},
    {"int8_t", "int8_t "},
    {"int16_t", "int16_t "},
    {"int32_t", "int32_t "},
    {"int64_t", "int64_t "},
    {"uint8_t", "uint8_t "},
    {"uint16_t", "uint16_t "},
    {"uint32_t", "uint32_t "},
    {"uint64_t", "uint64_t "},
    {"float", "float "},
    {"double", "double "},
    {"StringRef", "CnStr "},
    {"APInt", "CnInt "},
    {"APFloat", "CnFloat "},
    {"Location", "CnLoc "},
    {"OpFoldResult", "CnMixed "},
    {"ValueRange", "CnValues "},
    {"OperandRange", "CnValues "},
    {"ResultRange", "CnValues "},
    {"operand_range", "CnValues "},
    {"MutableOperandRange", "CnOperandRange "},
    {"TypeRange", "CnTypes "},
};

/* These are pointers in C, whether C++ has a value, a pointer or a reference. */
static const TypePair handle_types[] = {
    {"MLIRContext", "CnContext *"},   {"Operation", "CnOp *"},
    {"Region", "CnRegion *"},         {"Block", "CnBlock *"},
    {"Value", "CnValue *"},           {"OpResult", "CnValue *"},
    {"BlockArgument", "CnValue *"},   {"OpOperand", "CnUse *"},
    {"Attribute", "CnAttr *"},        {"AffineMap", "CnAttr *"},
    {"OpBuilder", "CnBuilder *"},     {"ImplicitLocOpBuilder", "CnBuilder *"},
    {"RewriterBase", "CnRewriter *"}, {"PatternRewriter", "CnRewriter *"},
    {"AsmPrinter", "CnPrinter *"},    {"OpAsmPrinter", "CnPrinter *"},
    {"AsmParser", "CnParser *"},      {"OpAsmParser", "CnParser *"},
    {"raw_ostream", "CnBuffer *"},
};

/* From the C type of an element to that of a span, and of a vector that is filled. */
static const TypePair span_types[] = {{"int64_t ", "CnI64s "},
                                      {"CnValue *", "CnValues "},
                                      {"CnType *", "CnTypes "},
                                      {"CnAttr *", "CnAttrs "}};
static const TypePair vector_types[] = {{"int64_t ", "CnI64Vec *"},  {"CnValue *", "CnValueVec *"},
                                        {"CnType *", "CnTypeVec *"}, {"CnAttr *", "CnAttrVec *"},
                                        {"CnOp *", "CnOpVec *"},     {"CnMixed ", "CnMixedVec *"}};

static const char *find_type(const TypePair *pairs, size_t count, CnStr cpp) {
  for (size_t i = 0; i < count; i++)
    if (cn_str_is(cpp, pairs[i].cpp))
      return pairs[i].c;
  return nullptr;
}

#define FIND_TYPE(pairs, cpp) find_type(pairs, CN_COUNT_OF(pairs), cpp)

/* The C type for a C++ class without qualifiers or template arguments, or nullptr. */
static const char *simple_type(CnStr name) {
  if (cn_str_ends_with(name, "Type") || cn_str_ends_with(name, "TypeInterface"))
    return "CnType *";
  if (cn_str_ends_with(name, "Attr") || cn_str_ends_with(name, "AttrInterface"))
    return "CnAttr *";
  if (cn_str_ends_with(name, "Op") || cn_str_ends_with(name, "OpInterface"))
    return "CnOp *";
  const char *type = FIND_TYPE(handle_types, name);
  return type ? type : FIND_TYPE(plain_types, name);
}

/* `outer<element>`, where C has a span, a vector or a nullable pointer for it; otherwise nullptr.
 */
static const char *container_type(CnStr outer, CnStr element, bool is_output) {
  const char *type = simple_type(cn_ods_unqualified(cn_str_split(&element, '*')));
  if (cn_str_is(outer, "TypedValue"))
    return "CnValue *";
  if (!type)
    return nullptr;
  if (cn_str_is(outer, "ArrayRef"))
    return FIND_TYPE(span_types, cn_str(type));
  if (cn_str_starts_with(outer, "SmallVector"))
    return is_output ? FIND_TYPE(vector_types, cn_str(type)) : nullptr;
  bool may_fail = cn_str_is(outer, "FailureOr") || cn_str_is(outer, "optional");
  return may_fail && cn_str_ends_with(cn_str(type), "*") ? type : nullptr;
}

/* What has no counterpart in C is an untyped pointer. */
static const char *c_type(CnGenerator *generator, CnStr cpp) {
  cpp = cn_str_trim(cpp);
  bool is_const = cn_str_consume(&cpp, "const ");
  bool is_indirect = cn_str_ends_with(cpp, "&") || cn_str_ends_with(cpp, "*");
  bool is_output = is_indirect && !is_const;
  cpp = cn_ods_unqualified(cn_str_slice(cpp, 0, cpp.size - is_indirect));
  CnStr outer, element;
  const char *type = cn_ods_split_template(cpp, &outer, &element)
                         ? container_type(outer, element, is_output)
                         : simple_type(cpp);
  if (!type)
    return "void *";
  return is_output && FIND_TYPE(plain_types, cpp) ? CN_C_TEXT(generator, "%s*", type) : type;
}

/* One interface that is being written. */
typedef struct Interface {
  CnGenerator *generator;
  const char *stem, *table, *descriptor;
  const char *subject, *subject_type; /* "op" and "CnOp", say. */
  CnStrMap members;
  CnBuffer wrappers, defaults;
} Interface;

static void wrapper(Interface *interface, const char *result, const char *member,
                    CnCParameters *parameters) {
  CnBuffer *out = &interface->wrappers;
  const char *passed = cn_buffer_view(&parameters->passed).data + strlen(", ");
  cn_buffer_format(out, "static inline %s%s(%s) {\n", result,
                   CN_C_NAME(interface->generator, "%s_%s", interface->stem, member),
                   cn_buffer_view(&parameters->declared).data + strlen(", "));
  cn_buffer_format(out, "  const %s *methods = (const %s *)cn_%s_interface(%s, &%s);\n",
                   interface->table, interface->table, interface->subject, interface->subject,
                   interface->descriptor);
  cn_buffer_format(out, "  assert(methods);\n  if (methods->%s)\n", member);
  if (strcmp(result, "void ") == 0)
    cn_buffer_format(out, "    methods->%s(%s);\n}\n", member, passed);
  else
    cn_buffer_format(out,
                     "    return methods->%s(%s);\n  %scn_zero;\n"
                     "  memset(&cn_zero, 0, sizeof cn_zero);\n  return cn_zero;\n}\n",
                     member, passed, result);
}

static void method(Interface *interface, const CnTdRecord *record) {
  CnGenerator *generator = interface->generator;
  CN_CLEANUP(cn_c_parameters_free) CnCParameters parameters = {};
  cn_c_add_parameter(generator, &parameters, interface->subject_type, cn_str(interface->subject));
  CnOdsArguments arguments = cn_ods_arguments(generator->ods, record, "arguments");
  CN_FOR_EACH_ITEM (argument, arguments)
    cn_c_add_parameter(generator, &parameters, c_type(generator, argument->text), argument->name);
  const char *result = c_type(generator, cn_td_string(record, "returnType"));
  const char *member =
      cn_c_local_name(generator, &interface->members, cn_td_string(record, "name"));
  CN_C_HEADER(generator, "  %s(*%s)(%s);\n", result, member,
              cn_buffer_view(&parameters.declared).data + strlen(", "));
  cn_buffer_text(&interface->defaults, interface->defaults.size ? ", nullptr" : "nullptr");
  wrapper(interface, result, member, &parameters);
}

static void name_subject(Interface *interface, const CnTdRecord *record) {
  static const char *const subjects[][3] = {{"TypeInterface", "type", "CnType *"},
                                            {"AttrInterface", "attr", "CnAttr *"},
                                            {"DialectInterface", "dialect", "CnDialect *"},
                                            {"Interface", "op", "CnOp *"}};
  size_t row = 0;
  while (!cn_td_is_a(record, subjects[row][0]))
    row++;
  interface->subject = subjects[row][1];
  interface->subject_type = subjects[row][2];
}

static void table_and_descriptor(Interface *interface, const CnOdsInterface *model) {
  CnGenerator *generator = interface->generator;
  CnOdsRecords methods = cn_ods_records(generator->ods, model->record, "methods");
  CN_C_HEADER(generator, "typedef struct %s {\n", interface->table);
  CN_FOR_EACH_ITEM (record, methods)
    method(interface, *record);
  CN_C_HEADER(generator, "%s} %s;\n", methods.size ? "" : "  char unused;\n", interface->table);
  const char *defaults = CN_C_NAME(generator, "%s_defaults", interface->stem);
  CN_C_HEADER(generator, "static const %s %s = {%s};\n", interface->table, defaults,
              methods.size ? cn_buffer_view(&interface->defaults).data : "0");
  CN_C_HEADER(generator, "static const CnInterface %s = {", interface->descriptor);
  cn_c_literal(generator->header, model->cpp_name);
  CN_C_HEADER(generator, ", 0, &%s};\n", defaults);
}

static void generate(CnGenerator *generator, const CnOdsInterface *model) {
  const char *stem = CN_C_TEXT(generator, "%s_%s", model->prefix.data, model->stem.data);
  const char *guard = CN_C_TEXT(generator, "%s_INTERFACE_DEFINED_", cn_c_upper(generator, stem));
  Interface interface = {generator, stem, model->table_type.data,
                         CN_C_NAME(generator, "%s_interface", stem)};
  name_subject(&interface, model->record);
  cn_c_heading(generator, model->cpp_name,
               cn_str("a method that is nullptr does nothing and gives 0"));
  CN_C_HEADER(generator, "#ifndef %s\n#define %s\n", guard, guard);
  table_and_descriptor(&interface, model);
  CN_C_HEADER(
      generator,
      "static inline bool %s(const %sself) { return cn_%s_interface(self, &%s) != nullptr; }\n",
      CN_C_NAME(generator, "%s_implements_%s", model->prefix.data, model->stem.data),
      interface.subject_type, interface.subject, interface.descriptor);
  CN_C_HEADER(generator, "%s#endif\n", cn_buffer_view(&interface.wrappers).data);
  cn_str_map_free(&interface.members);
  cn_buffer_free(&interface.wrappers);
  cn_buffer_free(&interface.defaults);
}

void cn_c_interfaces(CnGenerator *generator) {
  CN_FOR_EACH_ITEM (record, generator->ods->interfaces) {
    const CnOdsInterface *model = cn_ods_interface(generator->ods, *record);
    bool is_used = generator->writer && cn_map_find(&generator->writer->interfaces, model);
    if (model->table == CN_ODS_GENERATED &&
        (is_used || cn_ods_belongs_to(generator->ods, *record, generator->dialect)))
      generate(generator, model);
  }
}
