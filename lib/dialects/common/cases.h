/* The cases of a switch. Such an op has a value, the default's operands and the cases' operands, in
 * three segments; the attributes `case_values` and `case_operand_segments`; and the default as
 * successor 0. */
#pragma once

#include <cairn/op.h>
#include <cairn/parser.h>

/* Cases that are being put together. */
typedef struct CnCases {
  CnAttrVec values;
  CnBlockVec targets;
  CnValueVec operands;
  CN_VEC(int32_t) sizes;
} CnCases;

void cn_cases_free(CnCases *cases);

/* Declares an empty list of cases that is freed at the end of the scope. */
#define CN_LOCAL_CASES(name) CN_CLEANUP(cn_cases_free) CnCases name = {}

void cn_cases_add(CnCases *cases, CnAttr *value, CnBlock *target, CnValues operands);

/* The attributes `case_values`, which is nullptr for no case, and `case_operand_segments`. */
CnAttr *cn_cases_values_attr(const CnCases *cases, CnType *type);
CnAttr *cn_cases_sizes_attr(const CnCases *cases, CnContext *context);

/* Reads `%value : type,` and stores the type. */
CN_CHECKED bool cn_parse_switch_value(CnParser *parser, CnOpState *state, CnType **type);

/* Reads the default's successor. */
CN_CHECKED bool cn_parse_default_case(CnParser *parser, CnOpState *state);

/* Reads `integer : successor`. */
CN_CHECKED bool cn_parse_case(CnParser *parser, CnType *type, CnCases *cases);

/* Adds the cases to a state that has the value and the default. */
void cn_state_add_cases(CnOpState *state, CnType *type, const CnCases *cases);

/* Checks that there is one value of the right type for each case. */
CN_CHECKED bool cn_verify_cases(CnOp *op);

/* The operands that a successor receives. */
CnOperandRange cn_switch_operands(CnOp *op, unsigned successor);
