/* Interfaces: constant tables of functions that ops, types, attributes and dialects offer.
 *
 * An interface with the stem `loop_like` has the descriptor `cn_loop_like_interface` and the table
 * type `CnLoopLikeMethods`. An op that lists DeclareOpInterfaceMethods<LoopLikeOpInterface> defines
 * `const CnLoopLikeMethods OP_loop_like`. One that lists the interface alone gets the defaults. */
#pragma once

#include <cairn/handles.h>

CN_BEGIN_DECLS

/* Interfaces are the same if their names are. */
struct CnInterface {
  const char *name;     /* The C++ name in the `.td`, without its namespace. */
  unsigned id;          /* Dense and nonzero for the library's own op interfaces, otherwise 0. */
  const void *defaults; /* The table of whatever has none of its own; never nullptr. */
};

/* The table for `interface`, or nullptr if the subject, which may be nullptr, does not implement
 * it. */
const void *cn_op_interface(const CnOp *op, const CnInterface *interface);
const void *cn_op_def_interface(const CnOpDef *def, const CnInterface *interface);
const void *cn_type_interface(const CnType *type, const CnInterface *interface);
const void *cn_attr_interface(const CnAttr *attr, const CnInterface *interface);
const void *cn_dialect_interface(const CnDialect *dialect, const CnInterface *interface);

/* Makes the op, type, attribute or dialect with this full name, such as "scf.for", "!toy.struct",
 * "#arith.fastmath" or "scf", implement `interface`. Loads nothing, and may be called for what is
 * already in use, but not while other threads work. `methods` must outlive the context. */
void cn_attach_interface(CnContext *context, const char *name, const CnInterface *interface,
                         const void *methods);

CN_END_DECLS
