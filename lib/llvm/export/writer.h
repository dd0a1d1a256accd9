/* What the files of the export to LLVM IR share. */
#pragma once

#include <cairn/dialects/llvm_utils.h>
#include <cairn/ir.h>

/* A place in the text for the name of a struct or the number of a metadata node. Those depend on
 * all that comes before, so they are filled in when the pieces of the module are joined. */
typedef struct CnIrHole {
  size_t offset;
  CnType *type; /* One of these two is set. */
  CnAttr *node;
  const CnOp *user;
} CnIrHole;

/* Writes one piece of the module, on one thread. All zeros is ready. */
typedef struct CnIrWriter {
  CnBuffer text;
  CN_VEC(CnIrHole) holes;
  CnStrMap declarations;              /* From the name of an intrinsic to its CnOp, a call. */
  CN_VEC(CnStrMapEntry *) intrinsics; /* The same, in the order of first use. */
  CnMap type_texts;                   /* From a type with no holes to its CnStr. */
  CnMap numbers;                      /* Of the values and blocks of the current function. */
  CnArena arena;
  const CnOp *op; /* Where errors are reported. */
  bool failed;
} CnIrWriter;

/* Text */

static inline void cn_ir_char(CnIrWriter *w, char c) {
  cn_buffer_char(&w->text, c);
}

static inline void cn_ir_text(CnIrWriter *w, const char *text) {
  cn_buffer_text(&w->text, text);
}

static inline void cn_ir_text_if(CnIrWriter *w, bool condition, const char *text) {
  if (condition)
    cn_ir_text(w, text);
}

/* Writes `, ` unless `index`, the position of the next item in a list, is 0. */
static inline void cn_ir_comma(CnIrWriter *w, size_t index) {
  cn_ir_text_if(w, index, ", ");
}

/* Writes `format`, in which each of these stands for an argument:
 *
 *   %v  CnValue *               %t  CnType *    %s  const char *    %q  CnStr, in quotes
 *   %o  the same, with its type %b  CnBlock *   %S  CnStr           %@  CnAttr *, a symbol or a
 *   %O  CnValues, with types    %l  int64_t     %m  CnAttr *, a node    reference to one
 */
void cn_ir_write(CnIrWriter *w, const char *format, ...);

/* Writes `sigil` and `name`, in quotes if it needs them. */
void cn_ir_name(CnIrWriter *w, char sigil, CnStr name);

/* Reports an error at the current op, unless one came before. Writing may go on, to no effect. */
CN_COLD CN_PRINTF(2) void cn_ir_fail(CnIrWriter *w, const char *format, ...);

/* Reports that the current op has no form in LLVM IR. */
CN_COLD void cn_ir_refuse(CnIrWriter *w);

/* Frees the storage and leaves the writer ready. */
void cn_ir_writer_free(CnIrWriter *w);

/* Types */

/* Writes `type`, or `void` for nullptr. */
void cn_ir_type(CnIrWriter *w, CnType *type);

/* `{ i32, ptr }`, or `opaque`, whether or not the struct has a name. */
void cn_ir_struct_body(CnIrWriter *w, CnType *type);

/* Appends what stands for `type` in the name of an overloaded intrinsic. */
void cn_ir_mangle(CnType *type, CnBuffer *name);

/* Writes the line `target datalayout = ...` if `spec`, which may be nullptr, is a dlti.dl_spec. */
void cn_ir_data_layout(CnIrWriter *w, const CnAttr *spec);

/* Constants */

/* All or part of a value that is known before the program runs. */
typedef struct CnIrConstant {
  CnType *type;
  CnAttr *attr;
  size_t first; /* Where this part starts among the elements of `attr`. */
} CnIrConstant;

/* The constant that `op`, which may be nullptr, makes; one with no `attr` if it makes none. */
CnIrConstant cn_ir_constant_of(const CnOp *op);

/* Whether `op`, which may be nullptr, is written at each use instead of as an instruction. */
bool cn_ir_is_inline(const CnOp *op);

/* How many members a struct, an array or a vector has; 0 for any other type. */
size_t cn_ir_member_count(const CnType *type);

/* The member at `index`; one with no `attr` if the attribute does not suit the type. */
CnIrConstant cn_ir_member(CnIrConstant constant, size_t index);

/* The two brackets around the members of a constant of `type`. */
const char *cn_ir_bracket(const CnType *type, bool closing);

/* Whether `constant` is an integer or a float; if so, stores it in the width of its type. */
bool cn_ir_number(CnIrConstant constant, CnArena *scratch, CnScalar *number);

/* What `op` gives if its first and last operands are these numbers; nullptr if that is unknown. */
CnAttr *cn_ir_compute(const CnOp *op, CnIrConstant first, CnIrConstant last, CnArena *scratch);

/* Writes the constant without its type. */
void cn_ir_constant(CnIrWriter *w, CnIrConstant constant);

/* Like cn_ir_constant, for an attribute that no verifier has compared with the type. */
void cn_ir_whole_constant(CnIrWriter *w, CnIrConstant constant);

/* Writes `value`, and the ops that compute it, as one constant. */
void cn_ir_computed_constant(CnIrWriter *w, CnValue *value);

/* Attributes. Each comes after a space. */

/* The `llvm.*` entries of the dictionary at `index` in `list`, an array or nullptr. */
void cn_ir_parameter_attrs(CnIrWriter *w, const CnAttr *list, size_t index);

/* Those that the slots of a function or a call stand for. */
void cn_ir_function_attrs(CnIrWriter *w, const CnOp *op);

/* Those in `list`, an array or nullptr, each a name or a name and a value. */
void cn_ir_passthrough(CnIrWriter *w, const CnAttr *list);

void cn_ir_calling_convention(CnIrWriter *w, CnLlvmCConv convention);
void cn_ir_fastmath(CnIrWriter *w, CnLlvmFastmathFlags flags);

/* Metadata */

/* Attaches the access groups, scopes and type tags in the four slots of `op` from `first` on. */
void cn_ir_alias_metadata(CnIrWriter *w, const CnOp *op, unsigned first);

/* These attach their argument unless it is nullptr. */
void cn_ir_branch_weights(CnIrWriter *w, const CnAttr *weights);
void cn_ir_dereferenceable(CnIrWriter *w, const CnAttr *dereferenceable);

/* Attaches what the slots of the llvm.func `op` stand for. */
void cn_ir_function_metadata(CnIrWriter *w, const CnOp *op);

/* The named metadata that the attributes of `module` stand for. */
void cn_ir_module_metadata(CnIrWriter *w, const CnOp *module);

/* What the llvm.module_flags `op` adds to the module's flags. */
void cn_ir_module_flags(CnIrWriter *w, const CnOp *op);

/* The right side of the definition of `node`. */
void cn_ir_metadata_node(CnIrWriter *w, CnAttr *node);

/* Ops */

/* The op's name without `llvm.`. */
static inline CnStr cn_ir_mnemonic(const CnOp *op) {
  CnStr name = cn_op_name(op);
  return cn_str_of(name.data + strlen("llvm."), name.size - strlen("llvm."));
}

/* The flags of an arithmetic op, a cast or a getelementptr, each after a space. */
void cn_ir_flags(CnIrWriter *w, const CnOp *op);

/* These write an instruction from its opcode on. The first takes any op that is no terminator. */
void cn_ir_instruction(CnIrWriter *w, CnOp *op);
void cn_ir_call(CnIrWriter *w, CnOp *op); /* An invoke comes without its destinations. */
void cn_ir_call_intrinsic(CnIrWriter *w, CnOp *op);
void cn_ir_inline_asm(CnIrWriter *w, CnOp *op);
void cn_ir_intrinsic(CnIrWriter *w, CnOp *op);

/* The operand bundles of `op`, which are its operand group `group`. */
void cn_ir_bundles(CnIrWriter *w, const CnOp *op, unsigned group);

/* Declares the intrinsic `name` with the signature that the op `call` gives it. */
void cn_ir_declare_intrinsic(CnIrWriter *w, CnStr name, const CnOp *call);

/* The blocks of a function. */
void cn_ir_body(CnIrWriter *w, CnRegion *region);

/* Any op of the module's block but for the lists of constructors and destructors. */
void cn_ir_top_level(CnIrWriter *w, CnOp *op);

/* The global called `name` with the entries of all ops of `op_class` in `block`, if it has any. */
void cn_ir_structors(CnIrWriter *w, CnBlock *block, const CnOpClass *op_class, const char *name);
