/* Inlining one call: asking the dialects, bridging types and splicing the body in. */
#include <cairn/inliner.h>
#include <cairn/ir.h>
#include <cairn/limits.h>
#include <cairn/rewriter.h>
#include <cairn/subelements.h>

/* The interface */

static const CnInlinerMethods refusing;
const CnInterface cn_inliner_interface = {"DialectInlinerInterface", 0, &refusing};

void cn_attach_inliner(CnDialect *dialect, const CnInlinerMethods *methods) {
  cn_attach_interface(cn_dialect_context(dialect), cn_dialect_name(dialect).data,
                      &cn_inliner_interface, methods);
}

bool cn_inline_always(const CnInlineSite *site) {
  return true;
}

bool cn_inline_any_op(const CnInlineSite *site, CnOp *op) {
  return true;
}

void cn_allow_inlining_ops(CnDialect *dialect) {
  static const CnInlinerMethods methods = {.allows_op = cn_inline_any_op};
  cn_attach_inliner(dialect, &methods);
}

void cn_allow_inlining_ops_and_regions(CnDialect *dialect) {
  static const CnInlinerMethods methods = {.allows_destination = cn_inline_always,
                                           .allows_op = cn_inline_any_op};
  cn_attach_inliner(dialect, &methods);
}

static const CnInlinerMethods *methods_of(const CnOp *op) {
  const CnInlinerMethods *methods =
      cn_dialect_interface(cn_op_def_dialect(cn_op_def(op)), &cn_inliner_interface);
  return methods ? methods : &refusing;
}

/* Whether the body fits */

static bool is_return(CnOp *op) {
  const CnInlinerMethods *methods = methods_of(op);
  return methods->is_return ? methods->is_return(op) : cn_op_has_trait(op, CN_TRAIT_RETURN_LIKE);
}

static bool is_straight(const CnRegion *body) {
  return cn_region_has_one_block(body) && is_return(cn_block_last_op(cn_region_entry(body)));
}

static bool takes_blocks(const CnInlineSite *site) {
  CnOp *owner = cn_region_op(site->destination);
  return cn_region_has_dominance(site->destination) &&
         !cn_op_might_have_trait(owner, CN_TRAIT_SINGLE_BLOCK);
}

/* An op with no verifier may disagree with its own signature, so nothing is taken on trust. */
static bool body_fits(const CnInlineSite *site, const CnType *signature) {
  CN_FOR_EACH_BLOCK (block, site->body)
    if (!cn_block_terminator(block))
      return false;
  bool straight = is_straight(site->body);
  CN_FOR_EACH_BLOCK (block, site->body) {
    CnOp *last = cn_block_last_op(block);
    if (is_return(last) &&
        (!cn_types_equal(cn_op_operand_types(last), cn_function_type_results(signature)) ||
         (!straight && !methods_of(last)->build_branch)))
      return false;
  }
  return straight || takes_blocks(site);
}

static bool call_fits(const CnInlineSite *site, const CnType *signature) {
  return !cn_op_has_trait(site->call, CN_TRAIT_TERMINATOR) &&
         !cn_op_contains(site->callable, site->call) &&
         site->arguments.size == cn_region_arguments(site->body).size &&
         cn_op_result_count(site->call) == cn_function_type_results(signature).size;
}

/* A reference would name something else, or nothing, in another symbol table. */
static bool keeps_references(const CnInlineSite *site) {
  if (cn_op_parent_with_trait(site->call, CN_TRAIT_SYMBOL_TABLE) ==
      cn_nearest_symbol_table(site->callable))
    return true;
  CN_LOCAL_VEC(CnAttrVec, references);
  CN_WALK_PRE (op, site->callable)
    cn_op_symbol_refs(op, &references);
  return !references.size;
}

static bool dialects_agree(const CnInlineSite *site) {
  const CnInlinerMethods *caller = methods_of(site->call);
  const CnInlinerMethods *owner = methods_of(cn_region_op(site->destination));
  if (!caller->allows_call || !caller->allows_call(site) || !owner->allows_destination ||
      !owner->allows_destination(site))
    return false;
  CnOp *root = site->callable;
  for (CnOp *op = cn_walk_next(root, root); op;) {
    const CnInlinerMethods *methods = methods_of(op);
    if (!methods->allows_op || !methods->allows_op(site, op))
      return false;
    bool skips = methods->vouches_for_contents && methods->vouches_for_contents(op);
    op = skips ? cn_walk_skip(op, root) : cn_walk_next(op, root);
  }
  return true;
}

/* Casts. They are built before it is certain that the call goes, so that a dialect may refuse. */

typedef struct Casts {
  CnRewriter *rewriter;
  CnOp *call;
  CnOpVec of_arguments, of_results;
} Casts;

static void free_casts(Casts *casts) {
  cn_vec_free(&casts->of_arguments);
  cn_vec_free(&casts->of_results);
}

static CnOp *build_cast(Casts *casts, CnValue *value, CnType *type) {
  const CnInlinerMethods *methods = methods_of(casts->call);
  return methods->build_cast ? methods->build_cast(casts->rewriter, value, type) : nullptr;
}

static bool cast_arguments(Casts *casts, const CnInlineSite *site, CnValueVec *arguments) {
  cn_insert_before(casts->rewriter, site->call);
  CN_FOR_EACH_VALUE (parameter, cn_region_arguments(site->body)) {
    CnValue *argument = cn_value_at(site->arguments, arguments->size);
    if (cn_value_type(argument) != cn_value_type(parameter)) {
      CnOp *cast = build_cast(casts, argument, cn_value_type(parameter));
      if (!cast)
        return false;
      cn_vec_push(&casts->of_arguments, cast);
      argument = cn_op_value(cast);
    }
    cn_vec_push(arguments, argument);
  }
  return true;
}

/* Gives the call's results the callable's types, and their users a cast back. */
static bool cast_results(Casts *casts, CnTypes types) {
  cn_insert_after(casts->rewriter, casts->call);
  for (uint32_t i = 0; i < types.size; i++) {
    CnValue *result = cn_op_result(casts->call, i);
    CnType *expected = cn_value_type(result);
    if (expected == cn_type_at(types, i))
      continue;
    cn_value_set_type(result, cn_type_at(types, i));
    CnOp *cast = build_cast(casts, result, expected);
    if (!cast) {
      cn_value_set_type(result, expected);
      return false;
    }
    cn_replace_uses_except(casts->rewriter, result, cn_op_value(cast), cast);
    cn_vec_push(&casts->of_results, cast);
  }
  return true;
}

static void undo_casts(Casts *casts) {
  CN_FOR_EACH_ITEM (cast, casts->of_arguments)
    cn_erase_op(casts->rewriter, *cast);
  CN_FOR_EACH_ITEM (cast, casts->of_results) {
    CnValue *result = cn_op_operand(*cast, 0);
    cn_value_set_type(result, cn_op_type(*cast));
    cn_replace_op_with_value(casts->rewriter, *cast, result);
  }
}

/* Locations */

typedef struct CallStack {
  CnContext *context;
  CnLoc site;
  CnMap extended; /* From the bits of a call-site location to those of its extension. */
} CallStack;

/* callsite(a at b) -> callsite(a at callsite(b at site)). Stacks share their outer frames. */
static CnLoc extend(CallStack *stack, CnLoc loc) {
  if (cn_loc_kind(loc) != CN_LOC_CALL_SITE)
    return cn_call_site_loc(stack->context, loc, stack->site);
  CnAttr *key = cn_location_attr(stack->context, loc);
  CnAttr *known = cn_map_get(&stack->extended, key);
  if (known)
    return cn_location_attr_value(known);
  loc = cn_call_site_loc(stack->context, cn_loc_child(loc, 0), extend(stack, cn_loc_child(loc, 1)));
  cn_map_put(&stack->extended, key, cn_location_attr(stack->context, loc));
  return loc;
}

static CnLoc with_call_site(CallStack *stack, CnLoc loc) {
  bool has_room = cn_loc_depth(loc) + cn_loc_depth(stack->site) <= CN_MAX_CALL_SITE_DEPTH;
  return has_room && cn_loc_kind(stack->site) != CN_LOC_UNKNOWN ? extend(stack, loc) : loc;
}

static void relocate_arguments(CallStack *stack, const CnBlock *block) {
  CN_FOR_EACH_VALUE (argument, cn_block_arguments(block))
    cn_argument_set_loc(argument, with_call_site(stack, cn_value_loc(argument)));
}

static void relocate(CallStack *stack, CnOp *op) {
  cn_op_set_loc(op, with_call_site(stack, cn_op_loc(op)));
  for (unsigned i = 0; i < cn_op_region_count(op); i++)
    CN_FOR_EACH_BLOCK (block, cn_op_region(op, i))
      relocate_arguments(stack, block);
}

/* Adds the call site to every location in `body`, and lists its calls and the ops to settle. */
static void adopt(const CnOp *call, const CnRegion *body, CnOpVec *calls, CnOpVec *unsettled) {
  CallStack stack = {cn_op_context(call), cn_op_loc(call)};
  bool straight = is_straight(body);
  CN_FOR_EACH_BLOCK (block, body) {
    relocate_arguments(&stack, block);
    CN_FOR_EACH_OP (outer, block) {
      if (straight && !cn_op_next(outer))
        break;
      CN_WALK_PRE (op, outer) {
        relocate(&stack, op);
        if (calls && cn_op_interface(op, &cn_call_interface))
          cn_vec_push(calls, op);
        if (methods_of(op)->settle_op && cn_op_next(op))
          cn_vec_push(unsettled, op);
      }
    }
  }
  cn_map_free(&stack.extended);
}

/* Splicing */

static void fetch_body(CnRewriter *rewriter, const CnInlineSite *site, CnRegion *body) {
  CnValues parameters = cn_region_arguments(site->body);
  if (site->cloned) {
    CN_LOCAL_MAP(mapping);
    cn_map_values(&mapping, parameters, site->arguments);
    cn_region_clone_into(site->body, body, nullptr, &mapping);
    return;
  }
  for (uint32_t i = parameters.size; i--;) {
    CnBlock *entry = cn_region_entry(site->body);
    cn_replace_uses(rewriter, cn_block_argument(entry, i), cn_value_at(site->arguments, i));
    cn_block_erase_argument(entry, i);
  }
  cn_region_take_blocks(body, nullptr, site->body);
}

static void redirect_returns(CnRewriter *rewriter, const CnRegion *body, CnBlock *successor) {
  CN_FOR_EACH_BLOCK (block, body) {
    CnOp *last = cn_block_last_op(block);
    if (!is_return(last))
      continue;
    cn_insert_before(rewriter, last);
    rewriter->loc = cn_op_loc(last);
    methods_of(last)->build_branch(rewriter, cn_op_operands(last), successor);
    cn_erase_op(rewriter, last);
  }
}

/* The ops after the call become a block that takes the results as arguments. */
static void splice_blocks(CnRewriter *rewriter, CnOp *call, CnRegion *body) {
  CnBlock *head = cn_op_block(call);
  CnBlock *tail = cn_split_block(rewriter, head, cn_op_next(call));
  CN_FOR_EACH_VALUE (result, cn_op_results(call))
    cn_block_add_argument(tail, cn_value_type(result), cn_op_loc(call));
  redirect_returns(rewriter, body, tail);
  CnBlock *entry = cn_region_entry(body);
  cn_inline_region(rewriter, body, cn_block_region(head), tail);
  cn_inline_block(rewriter, entry, head, nullptr, (CnValues){});
  cn_replace_op(rewriter, call, cn_block_arguments(tail));
}

static void splice(CnRewriter *rewriter, const CnInlineSite *site, CnOpVec *new_calls) {
  CnRegion *body = cn_region_create(rewriter->context);
  fetch_body(rewriter, site, body);
  CN_LOCAL_VEC(CnOpVec, unsettled);
  adopt(site->call, body, new_calls, &unsettled);
  if (is_straight(body))
    cn_replace_op_with_block(rewriter, site->call, cn_region_entry(body), (CnValues){});
  else
    splice_blocks(rewriter, site->call, body);
  cn_region_destroy(body);
  CN_FOR_EACH_ITEM (op, unsettled)
    methods_of(*op)->settle_op(rewriter, *op);
}

bool cn_inline_call(CnRewriter *rewriter, CnOp *call, CnOp *callable, CnInlineCallOptions options) {
  CnInlineSite site = {call,
                       callable,
                       cn_callable_body(callable),
                       cn_op_parent_region(call),
                       cn_operand_range_values(cn_call_arguments(call)),
                       !options.move_body};
  CnType *signature = cn_callable_signature(callable);
  if (!site.body || !signature || !call_fits(&site, signature) || !body_fits(&site, signature) ||
      !keeps_references(&site))
    return false;
  rewriter->loc = cn_op_loc(call);
  CN_CLEANUP(free_casts) Casts casts = {rewriter, call};
  CN_LOCAL_VEC(CnValueVec, arguments);
  bool bridged = cast_arguments(&casts, &site, &arguments) &&
                 cast_results(&casts, cn_function_type_results(signature));
  site.arguments = cn_values(arguments.data, arguments.size);
  if (!bridged || !dialects_agree(&site)) {
    undo_casts(&casts);
    return false;
  }
  splice(rewriter, &site, options.new_calls);
  return true;
}
