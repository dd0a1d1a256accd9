/* The calling conventions: how arguments and results of builtin types cross an llvm.call. */
#pragma once

#include "conversions/to_llvm/descriptor.h"

/* What a memref argument is passed as. */
typedef enum CnConvention {
  CN_PASS_SCALARS,       /* The scalars of its descriptor. */
  CN_PASS_BARE_POINTERS, /* Its aligned pointer. A memref result is a pointer too. */
  CN_PASS_ADDRESSES,     /* The address of its descriptor, as in a C interface. */
} CnConvention;

/* The convention of a function, before or after it is lowered; for nullptr, that of the options. */
CnConvention cn_llvm_convention(const CnRewriter *rewriter, const CnOp *function);

/* Appends the parameters that arguments of `types` become. False if one cannot be passed. */
CN_CHECKED bool cn_llvm_parameter_types(const CnRewriter *rewriter, CnConvention convention,
                                        CnTypes types, CnTypeVec *parameters);

/* How many parameters that is for one argument that can be passed. */
unsigned cn_llvm_parameter_count(const CnType *type, CnConvention convention);

/* Stores the type that results of `types` are returned as: nullptr for none, a struct for several.
 * False if one cannot be returned. */
CN_CHECKED bool cn_llvm_return_type(const CnRewriter *rewriter, CnConvention convention,
                                    CnTypes types, CnType **result);

/* Appends the parameters for the converted `value` of an argument of `type`. */
void cn_llvm_pass_argument(CnRewriter *rewriter, CnConvention convention, const CnType *type,
                           CnValue *value, CnValueVec *parameters);

/* The converted value of an argument of `type`, from its parameters. */
CnValue *cn_llvm_receive_argument(CnRewriter *rewriter, CnConvention convention, CnType *type,
                                  CnValues parameters);

/* `attrs`, a dictionary for each argument of `types` or nullptr, as one for each parameter. An
 * argument that is taken apart loses its own. */
CnAttr *cn_llvm_parameter_attrs(const CnRewriter *rewriter, CnConvention convention, CnTypes types,
                                CnAttr *attrs);

/* Connects the llvm.func `function`, lowered from one of `signature`, to `_mlir_ciface_NAME`: that
 * is defined to call it or, if it has no body, declared and called by it. `argument_attrs` are
 * those from before the lowering. */
void cn_llvm_add_c_interface(CnRewriter *rewriter, CnOp *function, CnType *signature,
                             CnAttr *argument_attrs);
