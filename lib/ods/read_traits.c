/* Flattens trait lists into a mask, interfaces and the remaining records. */
#include "ods/read.h"

typedef struct KnownTrait {
  const char *name;
  CnTraits bits;
} KnownTrait;

static const KnownTrait known_traits[] = {
    {"AffineScope", CN_TRAIT_AFFINE_SCOPE},
    {"AlwaysSpeculatableImplTrait", CN_TRAIT_ALWAYS_SPECULATABLE},
    {"AttrSizedOperandSegments", CN_TRAIT_OPERAND_SEGMENTS},
    {"AttrSizedResultSegments", CN_TRAIT_RESULT_SEGMENTS},
    {"AutomaticAllocationScope", CN_TRAIT_AUTOMATIC_ALLOCATION_SCOPE},
    {"ConstantLike", CN_TRAIT_CONSTANT_LIKE},
    {"Elementwise", CN_TRAIT_ELEMENTWISE},
    {"HasOnlyGraphRegion", CN_TRAIT_GRAPH_REGIONS},
    {"HasRecursiveMemoryEffects", CN_TRAIT_RECURSIVE_MEMORY_EFFECTS},
    {"IsCommutative", CN_TRAIT_COMMUTATIVE},
    {"IsIdempotent", CN_TRAIT_IDEMPOTENT},
    {"IsInvolution", CN_TRAIT_INVOLUTION},
    {"IsIsolatedFromAbove", CN_TRAIT_ISOLATED_FROM_ABOVE},
    {"IsTerminator", CN_TRAIT_TERMINATOR},
    {"NoRegionArguments", CN_TRAIT_NO_REGION_ARGUMENTS},
    {"NoTerminator", CN_TRAIT_NO_TERMINATOR},
    {"RecursivelySpeculatableImplTrait", CN_TRAIT_RECURSIVELY_SPECULATABLE},
    {"ResultsBroadcastableShape", CN_TRAIT_RESULTS_BROADCASTABLE},
    {"ReturnLike", CN_TRAIT_RETURN_LIKE},
    {"SameOperandsAndResultElementType", CN_TRAIT_SAME_OPERANDS_AND_RESULT_ELEMENT_TYPE},
    {"SameOperandsAndResultRank", CN_TRAIT_SAME_OPERANDS_AND_RESULT_RANK},
    {"SameOperandsAndResultShape", CN_TRAIT_SAME_OPERANDS_AND_RESULT_SHAPE},
    {"SameOperandsAndResultType", CN_TRAIT_SAME_OPERANDS_AND_RESULT_TYPE},
    {"SameOperandsElementType", CN_TRAIT_SAME_OPERANDS_ELEMENT_TYPE},
    {"SameOperandsShape", CN_TRAIT_SAME_OPERANDS_SHAPE},
    {"SameTypeOperands", CN_TRAIT_SAME_TYPE_OPERANDS},
    {"Scalarizable", CN_TRAIT_SCALARIZABLE},
    {"SingleBlock", CN_TRAIT_SINGLE_BLOCK},
    {"SymbolTable", CN_TRAIT_SYMBOL_TABLE},
    {"Tensorizable", CN_TRAIT_TENSORIZABLE},
    {"Vectorizable", CN_TRAIT_VECTORIZABLE},
};

static const char *const op_hooks[] = {"canonicalize", "fold",   "parse",          "patterns",
                                       "print",        "verify", "verify_regions", nullptr};
static const char *const data_hooks[] = {"parse", "print", "verify", nullptr};

CnTraits cn_ods_trait_bits(CnStr name) {
  for (size_t i = 0; i < CN_COUNT_OF(known_traits); i++)
    if (cn_str_is(name, known_traits[i].name))
      return known_traits[i].bits;
  return 0;
}

CnStr cn_ods_trait_name(const CnTdRecord *trait, CnStr *parameters) {
  *parameters = cn_ods_unqualified(cn_td_string(trait, "trait"));
  CnStr name = cn_str_split(parameters, '<');
  if (cn_str_ends_with(*parameters, ">::Impl"))
    parameters->size -= strlen(">::Impl");
  return name;
}

typedef struct Reader {
  CnOds *ods;
  const CnTdRecord *owner;
  CnTraits mask;
  CnTdRecordVec records;
  CN_VEC(CnOdsImplementation) interfaces;
} Reader;

static void add_interface(Reader *reader, const CnOdsInterface *interface, bool declares_methods) {
  declares_methods &= interface->table != CN_ODS_MARKER;
  CN_FOR_EACH_ITEM (known, reader->interfaces)
    if (known->interface == interface) {
      known->declares_methods |= declares_methods;
      return;
    }
  cn_vec_push(&reader->interfaces, (CnOdsImplementation){interface, declares_methods});
  if (cn_str_is(interface->cpp_name, "SymbolOpInterface"))
    reader->mask |= CN_TRAIT_SYMBOL;
  if (!interface->record)
    return;
  CnOdsRecords bases = cn_ods_records(reader->ods, interface->record, "baseInterfaces");
  CN_FOR_EACH_ITEM (record, bases) {
    /* A hand-written table has working defaults; a generated one has none. */
    const CnOdsInterface *base = cn_ods_interface(reader->ods, *record);
    add_interface(reader, base, declares_methods && base->table == CN_ODS_GENERATED);
  }
}

static void add_trait(Reader *reader, const CnTdRecord *trait) {
  CN_FOR_EACH_ITEM (known, reader->records)
    if (*known == trait)
      return;
  cn_vec_push(&reader->records, trait);
  CnStr parameters;
  if (cn_td_is_a(trait, "NativeTrait") && cn_ods_is_in_namespace(trait, "mlir::OpTrait"))
    reader->mask |= cn_ods_trait_bits(cn_ods_trait_name(trait, &parameters));
}

/* ReturnLike declares the methods of its interface and supplies them too. */
static void add_traits(Reader *reader, const CnTdRecord *holder) {
  bool is_supplied = cn_str_is(cn_td_name(holder), "ReturnLike");
  CnOdsRecords traits = cn_ods_records(reader->ods, holder, "traits");
  CN_FOR_EACH_ITEM (trait, traits) {
    if (cn_td_is_a(*trait, "TraitList")) {
      add_traits(reader, *trait);
      continue;
    }
    add_trait(reader, *trait);
    const CnOdsInterface *interface = cn_ods_interface(reader->ods, *trait);
    if (interface)
      add_interface(reader, interface,
                    cn_td_is_a(*trait, "DeclareInterfaceMethods") && !is_supplied);
  }
}

/* Whether `hook` is a plain hook of the owner, or the verifier of one of its traits. */
static bool is_function_hook(const Reader *reader, CnStr hook, CnSuggestion *suggestion) {
  for (const char *const *name = cn_td_is_a(reader->owner, "Op") ? op_hooks : data_hooks; *name;
       name++) {
    if (cn_str_is(hook, *name))
      return true;
    cn_suggestion_consider(suggestion, cn_str(*name));
  }
  CnStr parameters;
  CN_FOR_EACH_ITEM (trait, reader->records)
    if (cn_td_is_a(*trait, "NativeTrait") &&
        cn_str_equal(cn_ods_trait_name(*trait, &parameters), hook))
      return true;
  return false;
}

static void add_hook(Reader *reader, const CnTdRecord *trait) {
  CnStr hook = cn_td_string(trait, "hookName");
  CnSuggestion suggestion = {.typed = hook};
  if (is_function_hook(reader, hook, &suggestion))
    return;
  const CnOdsInterface *interface = cn_ods_interface_with_stem(reader->ods, hook);
  if (interface)
    add_interface(reader, interface, true);
  else
    cn_ods_error(reader->ods, reader->owner,
                 "expected a hook, a trait's name or an included interface's stem in CHook, "
                 "found '%.*s'%s%.*s%s",
                 CN_STR_ARG(hook), suggestion.nearest.size ? "; did you mean '" : "",
                 CN_STR_ARG(suggestion.nearest.size ? suggestion.nearest : cn_str("")),
                 suggestion.nearest.size ? "'?" : "");
}

CnOdsTraits cn_ods_read_traits(CnOds *ods, const CnTdRecord *owner) {
  Reader reader = {ods, owner};
  add_traits(&reader, owner);
  CN_FOR_EACH_ITEM (trait, reader.records)
    if (cn_td_is_a(*trait, "CHook"))
      add_hook(&reader, *trait);
  CnOdsTraits traits = {reader.mask};
  CN_ODS_KEEP(ods, traits.records, reader.records);
  CN_ODS_KEEP(ods, traits.interfaces, reader.interfaces);
  cn_vec_free(&reader.records);
  cn_vec_free(&reader.interfaces);
  return traits;
}

bool cn_ods_implements(const CnOdsTraits *traits, const char *cpp_name) {
  CN_FOR_EACH_ITEM (implementation, traits->interfaces)
    if (cn_str_is(implementation->interface->cpp_name, cpp_name))
      return true;
  return false;
}

/* The last one wins, so that a definition can override what its class chose. */
CnStr cn_ods_hook(const CnOdsTraits *traits, CnStr hook) {
  CnStr function = cn_str("");
  CN_FOR_EACH_ITEM (trait, traits->records)
    if (cn_td_is_a(*trait, "CHook") && cn_str_equal(cn_td_string(*trait, "hookName"), hook))
      function = cn_td_string(*trait, "functionName");
  return function;
}
