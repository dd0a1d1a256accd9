/* toy-lower-print: removes the last toy op, so that the library's lower-to-llvm can do the rest. */
#include "Toy.td.h"
#include "loops.h"

#include <cairn/ir.h>
#include <cairn/to_llvm.h>

/* int printf(const char *, ...), or nullptr after an error. */
static CnOp *declare_printf(CnRewriter *rewriter) {
  CnContext *context = rewriter->context;
  CnType *signature = cn_function_type(context, CN_TYPES(cn_llvm_pointer(context)),
                                       CN_TYPES(cn_int_type(context, 32)));
  return cn_llvm_declare_function(rewriter, "printf", cn_llvm_func_type(context, signature, true));
}

/* for (i...) { for (j...) printf("%f ", buffer[i][j]); printf("\n"); } */
static bool lower_print(CnOp *op, CnRewriter *rewriter) {
  CnOp *function = declare_printf(rewriter);
  if (!function)
    return cn_fail_conversion(rewriter);
  CnValue *number = cn_llvm_c_string(rewriter, "number", cn_str("%f "));
  CnValue *newline = cn_llvm_c_string(rewriter, "newline", cn_str("\n"));

  CnValue *buffer = toy_print_input(op);
  CnI64s shape = cn_type_shape(cn_value_type(buffer));
  CnBuilder body = *rewriter;
  CN_LOCAL_VEC(CnValueVec, indices);
  for (size_t i = 0; i < shape.size; i++) {
    cn_vec_push(&indices, toy_enter_loop(&body, shape.data[i]));
    if (i + 1 < shape.size)
      cn_insert_before(&body, cn_llvm_call_function(&body, function, CN_VALUES(newline)));
  }
  CnValue *element = toy_load(&body, buffer, cn_values_of(&indices), nullptr);
  cn_llvm_call_function(&body, function, CN_VALUES(number, element));
  cn_erase_op(rewriter, op);
  return true;
}

static const CnPattern patterns[] = {CN_PATTERN(lower_print, .root = TOY_PRINT), CN_END_PATTERNS};

bool toy_lower_print_run(CnPass *pass, CnOp *module) {
  CN_LOCAL_CONVERSION(conversion, cn_pass_context(pass), nullptr);
  cn_target_set_default(conversion.target, CN_LEGAL);
  cn_conversion_eliminate(&conversion, patterns);
  return cn_convert(module, &conversion);
}
