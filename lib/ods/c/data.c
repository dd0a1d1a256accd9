/* Generates the constructors, tests and accessors of a dialect's types and attributes. */
#include "ods/c/generator.h"

/* The words in which types and attributes differ. */
typedef struct DataKind {
  const char *noun, *c_type;
} DataKind;

static void constructor(CnGenerator *generator, const CnOdsData *data, DataKind kind,
                        const char *macro) {
  CN_CLEANUP(cn_c_parameters_free) CnCParameters parameters = {};
  CN_LOCAL_BUFFER(stored);
  CN_FOR_EACH_ITEM (parameter, data->parameters) {
    CnCValue value = cn_c_parameter_value(generator, parameter);
    const char *name = cn_c_add_parameter(generator, &parameters, value.type, parameter->name);
    cn_buffer_format(&stored, "%s\n      %s", stored.size ? "," : "",
                     cn_c_store(generator, value, name, "context"));
  }
  const char *signature = CN_C_TEXT(generator, "%s *%s(CnContext *context%s)", kind.c_type,
                                    cn_c_claim(generator, data->c_stem.data),
                                    cn_buffer_view(&parameters.declared).data);
  CN_C_HEADER(generator, "%s;\n", signature);
  CN_C_SOURCE(generator, "\n%s {\n  return cn_dialect_%s(cn_data_def(context, %s), ", signature,
              kind.noun, macro);
  if (stored.size)
    CN_C_SOURCE(generator, "(CnAttrs){(CnAttr *[]){%s}, %u});\n}\n", cn_buffer_view(&stored).data,
                data->parameters.size);
  else
    CN_C_SOURCE(generator, "(CnAttrs){});\n}\n");
}

static void accessor(CnGenerator *generator, const CnOdsData *data, DataKind kind, unsigned index) {
  const CnOdsParameter *parameter = &data->parameters.data[index];
  CnCValue value = cn_c_parameter_value(generator, parameter);
  const char *name =
      CN_C_NAME(generator, "%s_%s", data->c_stem.data, cn_c_snake(generator, parameter->name));
  const char *stored = CN_C_TEXT(generator, "cn_%s_parameters(self).data[%u]", kind.noun, index);
  if (value.load) {
    CN_C_HEADER(generator, "static inline %s%s(const %s *self) { return %s; }\n", value.type, name,
                kind.c_type, cn_c_load(generator, value, stored));
    return;
  }
  CN_C_HEADER(generator,
              "static inline CnType *%s(const %s *self, size_t index) { "
              "return cn_stored_type(cn_stored_attrs(%s).data[index]); }\n",
              name, kind.c_type, stored);
  CN_C_HEADER(generator,
              "static inline size_t %s(const %s *self) { return cn_stored_attrs(%s).size; }\n",
              CN_C_NAME(generator, "%s_count", name), kind.c_type, stored);
}

void cn_c_data(CnGenerator *generator) {
  const char *prefix = generator->dialect->prefix.data;
  CN_FOR_EACH_ITEM (record, generator->dialect->data) {
    const CnOdsData *data = cn_ods_data(generator->ods, *record);
    DataKind kind = data->is_type ? (DataKind){"type", "CnType"} : (DataKind){"attr", "CnAttr"};
    const char *macro = cn_c_claim(generator, cn_c_upper(generator, data->c_stem.data));
    cn_c_heading(generator, data->cpp_name, cn_td_string(*record, "summary"));
    CN_C_HEADER(generator, "#define %s (&%s_data_classes[%u])\n", macro, prefix, data->index);
    CN_C_HEADER(generator, "static inline bool %s(const %s *self) { return cn_%s_is(self, %s); }\n",
                CN_C_NAME(generator, "%s_is_%s", prefix, data->c_name.data), kind.c_type, kind.noun,
                macro);
    constructor(generator, data, kind, macro);
    for (unsigned i = 0; i < data->parameters.size; i++)
      accessor(generator, data, kind, i);
  }
}
