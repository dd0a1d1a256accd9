/* Compiles the C++ snippets of a `.td` file to typed expression trees in the image. What cannot be
 * compiled gives 0 and is never guessed at; the caller notes the omission. */
#pragma once

#include "ods/expr_node.h"
#include "ods/writer.h"

/* A predicate of the class Pred over `$_self`, which is a type, an attribute or a region as
 * `constraint` is a TypeConstraint, an AttrConstraint or Property, or a RegionConstraint. If
 * only a part of it can be evaluated, `*is_partial` is set, and it holds whenever the rest is
 * reached. */
CnImageExpr cn_compile_constraint(CnImageWriter *writer, const CnTdRecord *constraint,
                                  bool *is_partial);

/* A Pred over a type or an attribute of `data`, in which `$name` is a parameter. */
CnImageExpr cn_compile_data_predicate(CnImageWriter *writer, const CnOdsData *data,
                                      const CnTdRecord *pred);

/* A Pred over a whole op, in which `$_op` and `$_self` are the op and `$name` its parts. */
CnImageExpr cn_compile_op_predicate(CnImageWriter *writer, const CnOdsOp *op,
                                    const CnTdRecord *pred);

/* That a parameter which holds attributes has ones of its C++ class; 0 if Cairn cannot tell. */
CnImageExpr cn_compile_parameter_class(CnImageWriter *writer, const CnOdsData *owner,
                                       const CnOdsParameter *parameter);

/* The default of a slot or of a parameter, as the attribute that stores it. */
CnImageExpr cn_compile_slot_default(CnImageWriter *writer, const CnOdsSlot *slot);
CnImageExpr cn_compile_parameter_default(CnImageWriter *writer, const CnOdsParameter *parameter);

/* The type or the list of types that `rule` gives; see cn_expr_types. */
CnImageExpr cn_compile_type_rule(CnImageWriter *writer, const CnOdsOp *op,
                                 const CnOdsTypeRule *rule);

/* The general form, for declarative rules. */

/* A compiled expression with its static type. All zeros if compiling failed. */
typedef struct CnTerm {
  CnImageExpr node;
  CnSort sort;
  const CnTdRecord
      *record;      /* The op, type or attribute class that it is known to be of, or nullptr. */
  CnStr class_name; /* The builtin class that it is known to be of: "IntegerAttr". */
  bool calls_c;
} CnTerm;

typedef struct CnBinding {
  CnStr name; /* With its `$`: "$_self", "$0". */
  CnTerm term;
} CnBinding;

typedef struct CnExprScope {
  CnImageWriter *writer;
  const CnTdRecord *record; /* Asks for any natives. */
  const CnBinding *bindings;
  size_t binding_count;
  CnTerm op; /* Whose parts `$name` and `getName()` are, or all zeros. */
  /* Unless nullptr, parts that cannot be compiled give CN_EXPR_UNBOUND when reached, and set this.
   */
  bool *is_partial;
  unsigned inlined; /* How many methods deep the text is. */
} CnExprScope;

/* The input at `index` of cn_expr_evaluate. */
CnTerm cn_term_input(CnImageWriter *writer, unsigned index, CnSort sort);

/* Compiles `text` and converts it to `wanted`, unless that is CN_SORT_ANY. A native that is called
 * at the top returns `wanted`; one with no expected sort returns bool. `$_builder` and `$_ctxt`
 * need no binding. */
CnTerm cn_compile_expr(const CnExprScope *scope, CnStr text, CnSort wanted);

/* Compiles the statements of a function that only works out what to return. */
CnTerm cn_compile_body(const CnExprScope *scope, CnStr body);

/* Compiles a record of the class Pred. */
CnTerm cn_compile_pred(const CnExprScope *scope, const CnTdRecord *pred);

/* The attribute that the constBuilderCall of the Attr record `attr` makes of the C++ `value`. */
CnTerm cn_compile_constant_attr(const CnExprScope *scope, const CnTdRecord *attr, CnStr value);

/* `attr`, known to be of the class that `slot` holds. */
CnTerm cn_term_in_slot(CnTerm attr, const CnOdsSlot *slot);
