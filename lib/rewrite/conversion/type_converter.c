/* Type converters. Each thread remembers its own answers, so that none needs a lock. */
#include "ir/context_state.h"

#include <cairn/call.h>
#include <cairn/type.h>
#include <cairn/type_converter.h>

typedef struct Rule {
  CnTypeRule *single;
  CnTypeListRule *list;
} Rule;

typedef struct Answer {
  CnTypes types;
  bool converts;
} Answer;

typedef struct Memo {
  CnMap answers;
  CnArena arena;
} Memo;

struct CnTypeConverter {
  CnContext *context;
  CnMaterializers materializers;
  void *data;
  CN_VEC(Rule) rules;
  Memo memos[CN_MAX_THREADS];
};

CnTypeConverter *cn_type_converter_create(CnContext *context, CnMaterializers materializers,
                                          void *data) {
  CnTypeConverter *converter = cn_alloc_zeroed(1, sizeof *converter);
  converter->context = context;
  converter->materializers = materializers;
  converter->data = data;
  return converter;
}

CnTypeConverter *cn_type_converter_for(CnContext *context, CnTypeRule *rule) {
  CnTypeConverter *converter = cn_type_converter_create(context, (CnMaterializers){}, nullptr);
  cn_type_converter_add(converter, cn_keep_type);
  cn_type_converter_add(converter, rule);
  return converter;
}

void cn_type_converter_destroy(CnTypeConverter *converter) {
  if (!converter)
    return;
  for (int i = 0; i < CN_MAX_THREADS; i++) {
    cn_map_free(&converter->memos[i].answers);
    cn_arena_free(&converter->memos[i].arena);
  }
  cn_vec_free(&converter->rules);
  cn_free(converter);
}

void *cn_type_converter_data(const CnTypeConverter *converter) {
  return converter->data;
}

const CnMaterializers *cn_type_converter_materializers(const CnTypeConverter *converter) {
  return &converter->materializers;
}

void cn_type_converter_add(CnTypeConverter *converter, CnTypeRule *rule) {
  cn_vec_push(&converter->rules, (Rule){.single = rule});
}

void cn_type_converter_add_list(CnTypeConverter *converter, CnTypeListRule *rule) {
  cn_vec_push(&converter->rules, (Rule){.list = rule});
}

CnType *cn_keep_type(CnTypeConverter *converter, CnType *type) {
  return type;
}

static CnRuleVerdict ask(CnTypeConverter *converter, Rule rule, CnType *type, CnTypeVec *types) {
  types->size = 0;
  if (rule.list)
    return rule.list(converter, type, types);
  CnType *converted = rule.single(converter, type);
  cn_vec_push(types, converted);
  return converted ? CN_TYPE_CONVERTED : CN_TYPE_PASSED;
}

static const Answer *work_out(CnTypeConverter *converter, Memo *memo, CnType *type) {
  CN_LOCAL_VEC(CnTypeVec, types);
  CnRuleVerdict verdict = CN_TYPE_PASSED;
  for (uint32_t i = converter->rules.size; verdict == CN_TYPE_PASSED && i-- > 0;)
    verdict = ask(converter, converter->rules.data[i], type, &types);
  Answer *answer = CN_NEW(&memo->arena, Answer);
  answer->converts = verdict == CN_TYPE_CONVERTED;
  if (answer->converts)
    answer->types = cn_types(cn_arena_copy(&memo->arena, types.data, types.size * sizeof(CnType *)),
                             types.size);
  cn_map_put(&memo->answers, type, answer);
  return answer;
}

bool cn_convert_type_to_list(CnTypeConverter *converter, CnType *type, CnTypes *types) {
  Memo *memo = &converter->memos[cn_context_thread_index(converter->context)];
  const Answer *answer = cn_map_get(&memo->answers, type);
  if (!answer)
    answer = work_out(converter, memo, type);
  *types = answer->types;
  return answer->converts;
}

CnType *cn_convert_type(CnTypeConverter *converter, CnType *type) {
  CnTypes types;
  return cn_convert_type_to_list(converter, type, &types) && types.size == 1 ? cn_type_at(types, 0)
                                                                             : nullptr;
}

bool cn_convert_types(CnTypeConverter *converter, CnTypes types, CnTypeVec *converted) {
  for (uint32_t i = 0; i < types.size; i++) {
    CnTypes list;
    if (!cn_convert_type_to_list(converter, cn_type_at(types, i), &list))
      return false;
    cn_append_types(converted, list);
  }
  return true;
}

bool cn_types_are_legal(CnTypeConverter *converter, CnTypes types) {
  for (uint32_t i = 0; i < types.size; i++)
    if (cn_convert_type(converter, cn_type_at(types, i)) != cn_type_at(types, i))
      return false;
  return true;
}

bool cn_op_types_are_legal(CnOp *op, void *converter) {
  for (unsigned i = 0; i < cn_op_region_count(op); i++)
    CN_FOR_EACH_BLOCK (block, cn_op_region(op, i))
      if (!cn_types_are_legal(converter, cn_block_argument_types(block)))
        return false;
  CnType *signature =
      cn_op_interface(op, &cn_function_interface) ? cn_callable_signature(op) : nullptr;
  if (signature && !(cn_types_are_legal(converter, cn_function_type_inputs(signature)) &&
                     cn_types_are_legal(converter, cn_function_type_results(signature))))
    return false;
  return cn_types_are_legal(converter, cn_op_operand_types(op)) &&
         cn_types_are_legal(converter, cn_op_result_types(op));
}
