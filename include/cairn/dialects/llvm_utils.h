/* Shorthands for the types and ops of the llvm dialect. */
#pragma once

#include <cairn/dialects/llvm.h>

CN_BEGIN_DECLS

/* The entry of `rawConstantIndices` that stands for an operand of a getelementptr. */
#define CN_LLVM_DYNAMIC_INDEX INT32_MIN

/* The pointer type of address space 0. */
CnType *cn_llvm_pointer(CnContext *context);

/* The struct with no name and no packing. */
CnType *cn_llvm_struct_of(CnContext *context, CnTypes fields);

/* The fields of a struct; none if it is opaque. */
CnTypes cn_llvm_struct_fields(const CnType *type);

/* Whether `type` is a struct with no name and so many fields that text gives it one, where it would
 * otherwise repeat them all at each access to one. */
bool cn_llvm_is_long_struct(const CnType *type);

/* The type of a function with these inputs and no variadic ones. `result` may be nullptr for void.
 */
CnType *cn_llvm_function_of(CnContext *context, CnTypes inputs, CnType *result);

/* The inputs of a function type, and its result or nullptr for void. */
CnTypes cn_llvm_function_inputs(const CnType *type);
CnType *cn_llvm_function_result(const CnType *type);

/* The type at `position` within nested structs and arrays; nullptr if there is no such place. */
CnType *cn_llvm_field_type(CnType *aggregate, CnI64s position);

/* Whether an instruction that gives `type`, which may be nullptr, can have fast-math flags. */
bool cn_llvm_takes_fastmath(const CnType *type);

/* Whether `llvm.NAME` is an attribute of parameters; if so, stores the kind of its value. */
bool cn_llvm_parameter_attr_kind(CnStr name, CnAttrKind *kind);

/* An integer constant. */
CnValue *cn_llvm_int(CnBuilder *builder, CnType *type, int64_t value);

/* Calls the llvm.func `function`, which may be variadic. */
CnOp *cn_llvm_call_function(CnBuilder *builder, const CnOp *function, CnValues arguments);

/* Calls what `callee`, a symbol reference, names; or for nullptr the first of `operands`. `result`
 * may be nullptr for void. */
CnOp *cn_llvm_call_symbol(CnBuilder *builder, CnAttr *callee, CnType *result, CnValues operands);

/* The llvm.func called `name` in the symbol table of the builder's block, declared at its start if
 * there is none. Returns nullptr, after an error, if the name is something else's or has another
 * type.
 */
CnOp *cn_llvm_declare_function(CnBuilder *builder, const char *name, CnType *type);

CN_END_DECLS
