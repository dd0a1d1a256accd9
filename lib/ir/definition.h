/* Loaded dialects and definitions: an image with its names interned and its C bound. */
#pragma once

#include "ods/image.h"

#include <cairn/dialect.h>
#include <cairn/interface.h>

#include <stdatomic.h>

/* The dense ids of the library's own op interfaces. */
typedef enum CnInterfaceId {
  CN_INTERFACE_OTHER,
  CN_INTERFACE_ASM,
  CN_INTERFACE_BRANCH,
  CN_INTERFACE_CALL,
  CN_INTERFACE_CALLABLE,
  CN_INTERFACE_CAST,
  CN_INTERFACE_DESTINATION_STYLE,
  CN_INTERFACE_EVALUATE,
  CN_INTERFACE_FUNCTION,
  CN_INTERFACE_INFER_TYPE,
  CN_INTERFACE_LOOP_LIKE,
  CN_INTERFACE_MEMORY_EFFECTS,
  CN_INTERFACE_REGION_BRANCH,
  CN_INTERFACE_REGION_TERMINATOR,
  CN_INTERFACE_SPECULATION,
  CN_INTERFACE_SYMBOL_USER,
  CN_INTERFACE_VIEW_LIKE,
  CN_INTERFACE_ID_COUNT,
} CnInterfaceId;

/* A list of the interfaces that something implements, the newest first. */
typedef struct CnImplementation {
  const struct CnImplementation *next;
  const char *name;
  const void *table; /* nullptr for the interface's defaults. */
} CnImplementation;

struct CnDialect {
  CnContext *context;
  CnStr name;
  uint32_t id; /* Dense within the context. */
  const CnDialectClass *dialect_class;
  const CnImage *image;
  _Atomic(CnOpDef *) *ops; /* Per op of the image; nullptr until first used. */
  CnDataDef *data;         /* Per type or attribute of the image. */
  const CnImplementation *interfaces;
  CnMaterializeHook *materialize_constant;
  CnAttributeVerifyHook *verify_attribute;
  const CnPattern *patterns;
};

struct CnOpDef {
  CnOpClass op_class; /* With no dialect for an unregistered op. */
  CnContext *context;
  CnTraits traits;
  uint32_t slot_count;
  uint32_t id; /* Dense within the context, in no fixed order. */
  CnStr name;
  CnDialect *dialect;     /* nullptr if the dialect is unknown. */
  const CnImage *image;   /* nullptr for an unregistered op, as is... */
  const CnImageOp *entry; /* ...its entry there. */
  CnAttr **slot_names;
  CnAttr **slot_defaults;   /* The declared defaults. */
  CnAttr **initial_slots;   /* Those of them that a new op gets. */
  uint16_t *slots_by_name;  /* The slots, in the order of their names. */
  int32_t symbol_name_slot; /* Of `sym_name`, or -1. */
  uint32_t effects;         /* The CnEffectKind bits of the op itself, as far as declared. */
  uint32_t single_operands, single_results; /* How many leading groups are one value each. */
  bool infers_types;
  bool predicates_see_ir; /* See cn_expr_sees_ir. */
  CnVerifyHook *verify, *verify_regions;
  CnParseHook *parse;
  CnPrintHook *print;
  CnFoldHook *fold;
  CnRewriteHook *canonicalize;
  const CnPattern *patterns;
  const void *tables[CN_INTERFACE_ID_COUNT];
  const CnImplementation *interfaces;
  _Atomic(struct CnBoundFormat *) format; /* What lib/text has worked out from the format. */
};

/* All that follows the mnemonic, as a string attribute; and the self type, or nullptr. */
enum CnTextParameters { CN_TEXT_BODY, CN_TEXT_SELF_TYPE, CN_TEXT_PARAMETER_COUNT };

struct CnDataDef {
  CnDialect *dialect;
  const CnImageData *entry;
  uint32_t index;
  int32_t self_type_parameter; /* Or -1. */
  bool is_text;                /* It has the CnTextParameters, since its syntax needs missing C. */
  CnDataVerifyHook *verify;
  CnDataParseHook *parse;
  CnDataPrintHook *print;
  const CnImplementation *interfaces;
  _Atomic(struct CnBoundFormat *) format;
};

/* The function or table bound to `native`; all zeros if there is none. */
CnNative cn_dialect_native(const CnDialect *dialect, CnImageNative native);

/* The entry for the interface called `name` in `list`, or nullptr. */
const CnImplementation *cn_find_implementation(const CnImplementation *list, const char *name);

/* Like cn_op_def_find_slot, but for a name that is not interned. */
int cn_op_def_slot_called(const CnOpDef *def, const char *name);

/* Whether ops of `def` implement the interface called `name`. */
bool cn_op_def_implements(const CnOpDef *def, const char *name);

/* Loads an image that has only rules. It counts among the loaded dialects, but is not registered.
 */
void cn_load_rule_set(CnContext *context, const CnDialectClass *rules);

/* The dialects loaded so far, in the order of their names; nullptr past the last. */
CnDialect *cn_loaded_dialect(CnContext *context, size_t index);

/* What a constraint of `image` asks for, in words. */
static inline const char *cn_constraint_summary(const CnImage *image, uint32_t constraint) {
  const CnImageConstraint *constraints =
      CN_IMAGE_ITEMS(CnImageConstraint, image, image->constraints);
  return cn_image_str(image, constraints[constraint].summary).data;
}
