/* Declarative rules as they lie in an image: straight-line programs over registers of CnWord, which
 * are also the inputs of their expressions. Register 0 holds the root. A step that cannot be done
 * makes the rule decline. */
#pragma once

#include "ods/image.h"

enum { CN_RULE_MAX_REGISTERS = 128 };

typedef enum CnRuleCode {
  /* target = the operand at `index` of the op in `source`. */
  CN_RULE_OPERAND,
  /* target = the op that defines the value in `source`, which must be called `text`. */
  CN_RULE_DEFINING_OP,
  /* Tries the rest, and then again with `target` and `source` swapped. */
  CN_RULE_EITHER,
  /* `expr` must hold; `text` says what failed. */
  CN_RULE_CHECK,
  /* target = `expr`. */
  CN_RULE_EVALUATE,
  /* Matching is over. New ops get the fused location of the ops in `arguments`. */
  CN_RULE_COMMIT,
  /* target = the locations in `arguments`, fused with the metadata `text`; with none, that name. */
  CN_RULE_LOCATION,
  /* target = a new op called `text`, made of `arguments`. */
  CN_RULE_BUILD,
  /* Replaces the root with the values in `arguments`. */
  CN_RULE_REPLACE,
} CnRuleCode;

typedef enum CnRuleRole { CN_RULE_VALUE, CN_RULE_SLOT, CN_RULE_TYPE, CN_RULE_LOC } CnRuleRole;

/* For CN_RULE_BUILD, values and types come one per declared group, in order. */
typedef struct CnRuleArgument {
  uint8_t source;
  uint8_t role; /* CnRuleRole. */
  uint8_t is_list;
  uint8_t slot;
} CnRuleArgument;

/* How the rule's file declares an op. The op in use must have the same layout. */
typedef struct CnRuleOpShape {
  uint16_t operands, results;
  uint32_t regions, layout;
} CnRuleOpShape;

typedef struct CnRuleStep {
  uint8_t code; /* CnRuleCode. */
  uint8_t target, source, index;
  CnImageExpr expr;
  CnImageStr text;
  CnImageList arguments; /* CnRuleArgument. */
  CnRuleOpShape shape;
} CnRuleStep;

typedef struct CnImageRule {
  CnImageStr name, group;
  CnImageList steps; /* CnRuleStep. The first only names the root, as a CN_RULE_DEFINING_OP. */
  int32_t benefit;
  uint32_t calls_c;
} CnImageRule;
