/* Type converters: what each type becomes in a conversion, and how values get from one to the
 * other. */
#pragma once

#include <cairn/builder.h>

CN_BEGIN_DECLS

/* Once its rules are added, a converter may be used by all threads of its context. */
typedef struct CnTypeConverter CnTypeConverter;

/* Returns the one type that `type` becomes, or nullptr to leave it to the earlier rules. */
typedef CnType *CnTypeRule(CnTypeConverter *converter, CnType *type);

typedef enum CnRuleVerdict {
  CN_TYPE_PASSED, /* Left to the earlier rules. */
  CN_TYPE_CONVERTED,
  CN_TYPE_REFUSED, /* It cannot be converted at all. */
} CnRuleVerdict;

/* Appends the types that `type` becomes: none, one or several. */
typedef CnRuleVerdict CnTypeListRule(CnTypeConverter *converter, CnType *type, CnTypeVec *types);

/* Builds a value of `type` from `inputs`, or returns nullptr if it cannot. */
typedef CnValue *CnMaterializer(CnBuilder *builder, CnType *type, CnValues inputs);

/* How to bridge converted and unconverted ops that are both still there when a conversion ends. */
typedef struct CnMaterializers {
  CnMaterializer *source; /* Back to an original type. */
  CnMaterializer *target; /* To a converted type. */
  /* To several converted types: appends a value for each, or returns false. */
  bool (*target_list)(CnBuilder *builder, CnTypes types, CnValues inputs, CnValueVec *values);
  /* What those cannot build stays a builtin.unrealized_conversion_cast, instead of being an error.
   */
  bool keep_casts;
} CnMaterializers;

/* A converter with no rule. `data` is for the rules. */
CnTypeConverter *cn_type_converter_create(CnContext *context, CnMaterializers materializers,
                                          void *data);

/* The usual converter: it has `rule`, keeps each type that that passes over, and builds no cast. */
CnTypeConverter *cn_type_converter_for(CnContext *context, CnTypeRule *rule);

/* Frees the converter. Ignores nullptr. */
void cn_type_converter_destroy(CnTypeConverter *converter);

void *cn_type_converter_data(const CnTypeConverter *converter);
const CnMaterializers *cn_type_converter_materializers(const CnTypeConverter *converter);

/* Adds a rule, which goes before all earlier ones. Its answer for a type must never change. */
void cn_type_converter_add(CnTypeConverter *converter, CnTypeRule *rule);
void cn_type_converter_add_list(CnTypeConverter *converter, CnTypeListRule *rule);

/* The rule that leaves every type as it is. Add it first. */
CnType *cn_keep_type(CnTypeConverter *converter, CnType *type);

/* Stores what `type` becomes, which lives as long as the converter. False if it has no conversion.
 */
CN_CHECKED bool cn_convert_type_to_list(CnTypeConverter *converter, CnType *type, CnTypes *types);

/* What `type` becomes; nullptr unless that is exactly one type. */
CnType *cn_convert_type(CnTypeConverter *converter, CnType *type);

/* Appends what each of `types` becomes. False if one has no conversion. */
CN_CHECKED bool cn_convert_types(CnTypeConverter *converter, CnTypes types, CnTypeVec *converted);

/* Whether each of `types` stays as it is. */
bool cn_types_are_legal(CnTypeConverter *converter, CnTypes types);

/* Whether that holds for the op's operands, results, block arguments and any function signature.
 * It is a CnLegalityTest, whose `data` is the converter. */
bool cn_op_types_are_legal(CnOp *op, void *converter);

CN_END_DECLS
