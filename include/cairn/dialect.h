/* Dialects, op definitions, and the C hooks that a `.td` file can ask for. */
#pragma once

#include <cairn/op_head.h>
#include <cairn/range.h>
#include <cairn/traits.h>

CN_BEGIN_DECLS

/* A C function or table that an image refers to by name. The loader casts it back by its role. */
typedef union CnNative {
  void (*function)(void);
  const void *table;
} CnNative;

/* A dialect's image and its C. cairn-tblgen writes these. */
struct CnDialectClass {
  const char *name;
  const void *image;
  const CnNative *natives; /* In the image's order. nullptr for a dialect that has no C. */
};

struct CnDataClass {
  const CnDialectClass *dialect;
  uint32_t index;
};

/* Hooks of an op, where OP is the prefix and the op's name, as in `toy_transpose`. */

/* OP_verify for hasVerifier, OP_verify_regions for hasRegionVerifier. The first runs after the
 * declared constraints and traits hold, the second after the nested ops are verified too. */
typedef bool CnVerifyHook(CnOp *op);

/* OP_parse and OP_print for hasCustomAssemblyFormat: all that follows the op's name. */
typedef bool CnParseHook(CnParser *parser, CnOpState *state);
typedef void CnPrintHook(CnPrinter *printer, CnOp *op);

/* OP_fold for hasFolder; see <cairn/fold.h>. */
typedef bool CnFoldHook(CnOp *op, CnFold *fold);

/* OP_canonicalize for hasCanonicalizeMethod. hasCanonicalizer asks instead for the table
 * `const CnPattern OP_patterns[]`; see <cairn/pattern.h>. */
typedef bool CnRewriteHook(CnOp *op, CnRewriter *rewriter);

/* Hooks of a type or an attribute, where DATA is as in `toy_struct_type`. */

/* DATA_verify for genVerifyDecl. */
typedef bool CnDataVerifyHook(CnContext *context, CnLoc loc, CnAttrs parameters);

/* DATA_parse and DATA_print for hasCustomAssemblyFormat: all that follows the mnemonic. The parser
 * fills in `parameters`, which start as nullptr; the library verifies and uniques them. */
typedef bool CnDataParseHook(CnParser *parser, CnAttr **parameters);
typedef void CnDataPrintHook(CnPrinter *printer, CnAttrs parameters);

/* Hooks of a dialect, after its prefix. hasCanonicalizer asks for `PREFIX_patterns[]`. */

/* PREFIX_materialize_constant for hasConstantMaterializer: builds the constant op, or says nullptr.
 */
typedef CnOp *CnMaterializeHook(CnBuilder *builder, CnAttr *value, CnType *type);

/* PREFIX_verify_attribute for hasOperationAttrVerify: checks a `dialect.name` attribute on `op`. */
typedef bool CnAttributeVerifyHook(CnOp *op, CnNamedAttr attr);

/* PREFIX_initialize, for CHook<"initialize", ...> in the dialect's `cHooks`: runs on loading, to
 * attach interfaces. */
typedef void CnInitializeHook(CnDialect *dialect);

/* Makes a dialect known by name. It is loaded when first needed. A class of the same name that is
 * not loaded yet is replaced. The class must outlive the context. */
void cn_register_dialect(CnContext *context, const CnDialectClass *dialect_class);

/* The dialect of the class, registered and loaded if need be. Thread-safe, as are all look-ups. */
CnDialect *cn_load_dialect(CnContext *context, const CnDialectClass *dialect_class);

/* The registered dialect called `name`, loaded if need be, or nullptr. */
CnDialect *cn_find_dialect(CnContext *context, CnStr name);

/* The registered classes in the order of their names; nullptr past the last. */
const CnDialectClass *cn_registered_dialect(CnContext *context, size_t index);

CnStr cn_dialect_name(const CnDialect *dialect);
CnContext *cn_dialect_context(const CnDialect *dialect);
bool cn_dialect_allows_unknown_ops(const CnDialect *dialect);

/* The full names of the dialect's ops; empty past the last. */
CnStr cn_dialect_op_name(const CnDialect *dialect, size_t index);

/* Puts each of those names to `suggestion`. */
void cn_dialect_suggest_op(const CnDialect *dialect, CnSuggestion *suggestion);

/* The definition behind a generated class, loading its dialect if need be. */
const CnOpDef *cn_class_def(CnContext *context, const CnOpClass *op_class);

/* The definition of the op with this full name. An unknown name gets an unregistered one. */
const CnOpDef *cn_find_op_def(CnContext *context, CnStr name);

CnStr cn_op_def_name(const CnOpDef *def);
bool cn_op_def_is_registered(const CnOpDef *def);
CnTraits cn_op_def_traits(const CnOpDef *def);

/* The index of `def` among the ops of `dialect`, or -1. */
int cn_op_def_index_in(const CnOpDef *def, const CnDialectClass *dialect);

/* The dialect that the name starts with, or nullptr if that is not registered. */
CnDialect *cn_op_def_dialect(const CnOpDef *def);

/* The slots for inherent attributes: the declared ones in their order, then any segment sizes. */
unsigned cn_op_def_slot_count(const CnOpDef *def);

/* The name of a registered op's slot, as a string attribute. */
CnAttr *cn_op_def_slot_name(const CnOpDef *def, unsigned slot);

/* The slot with the string attribute `name`, or -1. */
int cn_op_def_find_slot(const CnOpDef *def, const CnAttr *name);

/* The declared default of a slot, or nullptr. */
CnAttr *cn_op_def_slot_default(const CnOpDef *def, unsigned slot);

CN_END_DECLS
