/* What the parts of the image compiler share. */
#pragma once

#include "ods/compile.h"

/* Fill in an entry that starts as all zeros. */
void cn_ods_compile_op(CnImageWriter *writer, const CnOdsOp *op, CnImageOp *entry);
void cn_ods_compile_data(CnImageWriter *writer, const CnOdsData *data, CnImageData *entry);

/* A definition that can ask for hooks. */
typedef struct CnHookOwner {
  CnImageWriter *writer;
  const CnTdRecord *record;
  const CnOdsTraits *traits; /* Among which its CHooks are. */
  CnStr stem;                /* Starts the names of its hooks. */
} CnHookOwner;

/* The native for `hook`, a function of the C type `type`, if it is `wanted` or a CHook names it. */
CnImageNative cn_ods_add_hook(const CnHookOwner *owner, const char *hook, const char *type,
                              bool wanted);

/* The same for the table of canonicalization patterns, which `hasCanonicalizer` asks for. */
CnImageNative cn_ods_add_patterns(const CnHookOwner *owner);

/* The list of CnImageImplementation. */
CnImageList cn_ods_add_interfaces(const CnHookOwner *owner);

/* Notes that `what` is left out of the owner, for its verify hook to make up for. */
void cn_ods_omit_check(const CnHookOwner *owner, const char *what, CnStr name);

/* The list of constraints for the PredTraits of an op, a type or an attribute. */
CnImageList cn_ods_add_predicates(const CnHookOwner *owner);

/* The CnImageEncodings of a property. */
CnImageList cn_ods_add_encoding(CnImageWriter *writer, CnOdsSlot slot);
