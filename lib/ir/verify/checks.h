/* The checks that the verifier makes of one registered op. Each returns false after an error. */
#pragma once

#include "ir/layout.h"

/* The counts, types and attributes that the definition declares. Nothing else may run before this.
 */
CN_CHECKED bool cn_check_declaration(CnOp *op);

/* What it declares of the regions, and of the op as a whole. */
CN_CHECKED bool cn_check_region_constraints(CnOp *op);
CN_CHECKED bool cn_check_predicates(CnOp *op);

/* The traits of its structure; before the nested ops are verified. */
CN_CHECKED bool cn_check_traits(CnOp *op);

/* The traits that relate the types of operands and results. */
CN_CHECKED bool cn_check_type_traits(CnOp *op);

/* The interfaces; before and after the nested ops are verified. */
CN_CHECKED bool cn_check_interfaces(CnOp *op);
CN_CHECKED bool cn_check_interfaces_after_regions(CnOp *op);
