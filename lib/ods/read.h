/* What the parts of the model's reader share. */
#pragma once

#include "ods/model.h"

/* Fill in an op or a data definition that has only its names. */
void cn_ods_read_op(CnOds *ods, CnOdsOp *op);
void cn_ods_read_data(CnOds *ods, CnOdsData *data);

/* The flattened `traits` of `owner`, which is an op, a type or an attribute. */
CnOdsTraits cn_ods_read_traits(CnOds *ods, const CnTdRecord *owner);

/* The slot for an Attr or a Property. */
CnOdsSlot cn_ods_read_slot(CnOds *ods, CnStr name, const CnTdRecord *constraint);

/* Fills in the type rules of an op that has all else. */
void cn_ods_read_type_rules(CnOds *ods, CnOdsOp *op);

/* The interface with the C stem `stem`, or nullptr. */
const CnOdsInterface *cn_ods_interface_with_stem(CnOds *ods, CnStr stem);

/* The interface that C++ calls `name`, or nullptr. The library's own are known without their
 * records.
 */
const CnOdsInterface *cn_ods_interface_named(CnOds *ods, CnStr name);

/* Whether C++ calls an integer type `name`; if so, stores its width and signedness. */
bool cn_ods_integer_named(CnStr name, CnOdsInteger *integer);

/* The name of a NativeTrait without namespaces or parameters; `*parameters` receives those. */
CnStr cn_ods_trait_name(const CnTdRecord *trait, CnStr *parameters);

/* The CnTraits for the NativeTrait called `name`, or 0. */
CnTraits cn_ods_trait_bits(CnStr name);

/* Whether the `cppNamespace` of `record` is `name`, with or without a leading `::`. */
bool cn_ods_is_in_namespace(const CnTdRecord *record, const char *name);
