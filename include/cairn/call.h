/* Interfaces of calls, of what they call, and of other users of symbols. */
#pragma once

#include <cairn/interface.h>
#include <cairn/op.h>

CN_BEGIN_DECLS

/* CallOpInterface. */
typedef struct CnCallMethods {
  /* The symbol reference that is called, or nullptr for an indirect call. nullptr: the attribute
   * `callee`. */
  CnAttr *(*callee)(CnOp *op);
  /* The operands that are passed. nullptr: all, but for the first of an indirect call. */
  CnOperandRange (*arguments)(CnOp *op);
} CnCallMethods;

extern const CnInterface cn_call_interface;

CnAttr *cn_call_callee(CnOp *call);
CnOperandRange cn_call_arguments(CnOp *call);

/* The callable op that `call` calls, or nullptr if that is unknown. */
CnOp *cn_call_resolve(CnOp *call);

/* CallableOpInterface. The body is the first region, and is empty in a declaration. */
typedef struct CnCallableMethods {
  /* The signature as a builtin function type. nullptr: the attribute `function_type`. */
  CnType *(*signature)(CnOp *op);
} CnCallableMethods;

extern const CnInterface cn_callable_interface;

/* nullptr for an op that has neither a table nor that attribute. */
CnType *cn_callable_signature(CnOp *callable);

/* The body, or nullptr for a declaration. */
CnRegion *cn_callable_body(CnOp *callable);

/* FunctionOpInterface: a callable symbol with the attribute `function_type` and the optional arrays
 * of dictionaries `arg_attrs` and `res_attrs`. */
typedef struct CnFunctionMethods {
  /* The value of `function_type` for a builtin function type. nullptr: that type itself. */
  CnType *(*type_for_signature)(CnOp *op, CnType *signature);
} CnFunctionMethods;

extern const CnInterface cn_function_interface;

/* Sets `function_type` from a builtin function type, and leaves the body alone. */
void cn_function_set_signature(CnOp *function, CnType *signature);

/* The dictionary of one argument or result, or nullptr. */
CnAttr *cn_function_argument_attrs(const CnOp *function, unsigned index);
CnAttr *cn_function_result_attrs(const CnOp *function, unsigned index);

/* A dialect's check of the `dialect.name` attributes on the arguments and results of functions. */
typedef struct CnParameterAttrMethods {
  bool (*verify)(CnOp *function, CnType *type, CnNamedAttr attr, bool is_result);
} CnParameterAttrMethods;

extern const CnInterface cn_parameter_attr_interface;

/* A verifier for an op that returns its operands from the function directly around it. */
CN_CHECKED bool cn_verify_return(CnOp *op);

/* Checks that `call` names a function of `callee_class`, and has its argument and result types.
 * This belongs in `verify_uses`, since plain verifiers may not look at other functions. */
CN_CHECKED bool cn_verify_call(CnOp *call, const CnOpClass *callee_class);

/* SymbolUserOpInterface. */
typedef struct CnSymbolUserMethods {
  /* Checks the op's references, after all else in their symbol table is verified. */
  bool (*verify_uses)(CnOp *op);
} CnSymbolUserMethods;

extern const CnInterface cn_symbol_user_interface;

CN_END_DECLS
