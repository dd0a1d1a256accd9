/* --convert-earth-to-ckks. Each function has its own type converter, since its levels count down
 * from its own init_level. */
#include "Ckks.td.h"
#include "earth/earth.h"
#include "run/program.h"

#include <cairn/conversion.h>
#include <cairn/dialects/builtin.h>
#include <cairn/dialects/tensor.h>

enum { DEFAULT_INIT_LEVEL = 13 };

/* Types */

/* ci<s * l> -> poly<2 * (init_level - l)>, and pl<s * l> -> poly<1 * (init_level - l)> */
static CnType *lower_type(CnTypeConverter *converter, CnType *type) {
  const int64_t *init_level = cn_type_converter_data(converter);
  CnType *element = cn_element_type(type);
  bool encrypted = earth_is_ci_type(element);
  if (!encrypted && !earth_is_pl_type(element))
    return type;
  int64_t level = *init_level - (encrypted ? earth_ci_type_level : earth_pl_type_level)(element);
  if (level < 1)
    return nullptr;
  return cn_with_element_type(type, ckks_poly_type(cn_type_context(type), 1 + encrypted, level));
}

/* Patterns */

static CnValue *lower_pair(CnRewriter *rewriter, const CnOp *op, const CnOp *adaptor,
                           CnValue *destination) {
  unsigned first = !is_cipher(cn_op_operand(op, 0));
  bool has_plain = first || !is_cipher(cn_op_operand(op, 1));
  auto build = earth_is_add(op) ? (has_plain ? ckks_addcp : ckks_addcc)
                                : (has_plain ? ckks_mulcp : ckks_mulcc);
  return build(rewriter, destination, cn_op_operand(adaptor, first),
               cn_op_operand(adaptor, !first));
}

static CnValue *build_twin(CnRewriter *rewriter, const CnOp *op, const CnOp *adaptor,
                           CnType *type) {
  CnValue *destination = cn_tensor_empty(rewriter, type, CN_NO_VALUES);
  if (earth_is_constant(op))
    return ckks_encode(rewriter, destination, earth_constant_value(op), scale_of(cn_op_value(op)),
                       ckks_poly_type_level(cn_element_type(type)));
  CnValue *source = cn_op_operand(adaptor, 0);
  switch (earth_op_kind(op)) {
  case EARTH_OP_NEGATE:
    return ckks_negatec(rewriter, destination, source);
  case EARTH_OP_ROTATE:
    return ckks_rotatec(rewriter, destination, source, earth_rotate_offset(op));
  case EARTH_OP_RESCALE:
    return ckks_rescalec(rewriter, destination, source);
  case EARTH_OP_MODSWITCH:
    return ckks_modswitchc(rewriter, destination, source, earth_modswitch_down_factor(op));
  case EARTH_OP_UPSCALE:
    return ckks_upscalec(rewriter, destination, source, earth_upscale_up_factor(op));
  default:
    return lower_pair(rewriter, op, adaptor, destination);
  }
}

static bool lower_op(CnOp *op, const CnOp *adaptor, CnRewriter *rewriter) {
  CnType *type = cn_convert_type(cn_rewriter_converter(rewriter), cn_op_type(op));
  if (!type)
    return cn_decline(rewriter, "init_level leaves no prime for the result");
  if (!earth_is_constant(op) && !is_cipher(cn_op_value(op)))
    return cn_decline(rewriter, "a plaintext can only be encoded; run --canonicalize first");
  cn_replace_op_with_value(rewriter, op, build_twin(rewriter, op, adaptor, type));
  return true;
}

/* The pass */

/* A conversion leaves its root alone, so the function waits in a module of its own. */
static bool convert_alone(CnOp *function, const CnConversion *conversion) {
  CnBlock *home = cn_op_block(function);
  CnOp *next = cn_op_next(function);
  CnBuilder builder = cn_builder(cn_op_context(function));
  CnOp *module = cn_builtin_build_module(&builder);
  cn_op_move(function, cn_build_block(&builder, cn_op_region(module, 0), nullptr, CN_NO_TYPES),
             nullptr);
  bool converted = cn_convert(module, conversion);
  cn_op_move(function, home, next);
  cn_op_erase(module);
  return converted;
}

static bool convert_function(CnPass *pass, CnOp *function) {
  CnContext *context = cn_pass_context(pass);
  int64_t init_level = DEFAULT_INIT_LEVEL;
  if (!read_count(function, "init_level", MAX_BITS, &init_level))
    return false;
  CnTypeConverter *converter = cn_type_converter_create(context, (CnMaterializers){}, &init_level);
  cn_type_converter_add(converter, lower_type);
  CN_LOCAL_CONVERSION(conversion, context, converter);
  conversion.listener = cn_pass_rewriter(pass)->listener;
  cn_add_structural_conversions(&conversion);
  cn_target_set_dialect(conversion.target, &earth_dialect, CN_ILLEGAL);
  for (EarthOp kind = 0; kind <= EARTH_OP_UPSCALE; kind++)
    cn_pattern_set_add(conversion.patterns,
                       (CnPattern)CN_CONVERSION(lower_op, .root = &earth_op_classes[kind]));
  return convert_alone(function, &conversion);
}

bool convert_earth_to_ckks_run(CnPass *pass, CnOp *module) {
  CN_FOR_EACH_OP_SAFE (op, cn_op_body(module))
    if (!convert_function(pass, op))
      return false;
  return true;
}
