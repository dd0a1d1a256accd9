/* The attributes that MLIR writes to bytecode in an encoding of this dialect's own. */
#include "dialects/llvm/llvm.h"

/* The codes below this one are those of debug information. */
enum { LOOP_ANNOTATION_CODE = 18 };

typedef bool AttrTest(const CnAttr *attr);

static bool is_fused_loc(const CnAttr *attr) {
  return cn_is_attr(attr, CN_ATTR_LOCATION) &&
         cn_loc_kind(cn_location_attr_value(attr)) == CN_LOC_FUSED;
}

static CnAttr *check_hint(CnBytecodeReader *reader, CnAttr *attr, AttrTest *test) {
  if (attr && !test(attr))
    cn_bytecode_error(reader, "a loop annotation cannot hold '%s' there", cn_attr_text(attr));
  return attr;
}

/* is-present (count optional-attribute*)? */
static CnAttr *read_access_groups(CnBytecodeReader *reader, CnContext *context) {
  CN_LOCAL_VEC(CnAttrVec, groups);
  uint64_t count = cn_bytecode_read_bool(reader) ? cn_bytecode_read_number(reader) : 0;
  for (; count && !cn_bytecode_failed(reader); count--) {
    cn_vec_push(&groups, cn_bytecode_read_optional_attr(reader));
    if (!cn_llvm_is_access_group_attr(cn_vec_last(&groups)))
      cn_bytecode_error(reader, "expected an access group in a loop annotation");
  }
  return groups.size ? cn_array_attr(context, CN_SPAN(CnAttrs, groups)) : nullptr;
}

static CnAttr *read_loop_annotation(CnBytecodeReader *reader, CnContext *context) {
  static AttrTest *const hints[] = {cn_is_bool_attr,
                                    cn_llvm_is_loop_vectorize_attr,
                                    cn_llvm_is_loop_interleave_attr,
                                    cn_llvm_is_loop_unroll_attr,
                                    cn_llvm_is_loop_unroll_and_jam_attr,
                                    cn_llvm_is_loop_licm_attr,
                                    cn_llvm_is_loop_distribute_attr,
                                    cn_llvm_is_loop_pipeline_attr,
                                    cn_llvm_is_loop_peeled_attr,
                                    cn_llvm_is_loop_unswitch_attr,
                                    cn_is_bool_attr,
                                    cn_is_bool_attr,
                                    is_fused_loc,
                                    is_fused_loc};
  CnAttr *parameters[CN_COUNT_OF(hints) + 1];
  for (size_t i = 0; i < CN_COUNT_OF(hints); i++)
    parameters[i] = check_hint(reader, cn_bytecode_read_optional_attr(reader), hints[i]);
  parameters[CN_COUNT_OF(hints)] = read_access_groups(reader, context);
  if (cn_bytecode_failed(reader))
    return nullptr;
  return cn_dialect_attr(cn_data_def(context, CN_LLVM_LOOP_ANNOTATION_ATTR),
                         (CnAttrs){parameters, CN_COUNT_OF(parameters)});
}

static CnAttr *read_attr(CnBytecodeReader *reader, CnContext *context) {
  uint64_t code = cn_bytecode_read_number(reader);
  if (code == LOOP_ANNOTATION_CODE)
    return read_loop_annotation(reader, context);
  if (code < LOOP_ANNOTATION_CODE)
    cn_bytecode_error(reader, "the dialect 'llvm' has no attributes for debug information");
  return nullptr;
}

const CnBytecodeMethods cn_llvm_bytecode_methods = {.read_attr = read_attr};
