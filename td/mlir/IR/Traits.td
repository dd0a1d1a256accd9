// The kinds of entry in the trait list of an op, a type or an attribute.

#ifndef TRAITS_TD
#define TRAITS_TD

include "mlir/IR/Constraints.td"

class Trait;

// Stands for all of `props`.
class TraitList<list<Trait> props> : Trait { list<Trait> traits = props; }

// Names the C function or table that supplies `hook`, so that several definitions can share one;
// without it the name is derived from the definition's. A hook is "fold", "verify",
// "verify_regions", "parse", "print", "canonicalize", "patterns", the C stem of an interface, such
// as "region_branch", or the name of a NativeOpTrait, for its verifier.
class CHook<string hook, string function> : Trait {
  string hookName = hook;
  string functionName = function;
}

// A condition that the verifier checks.
class PredTrait<string descr, Pred pred> : Trait {
  string summary = descr;
  Pred predicate = pred;
}

// A trait that is known by its name. `entityType` is "Op", "Type" or "Attribute".
class NativeTrait<string name, string entityType, code extraClassDeclaration = "",
                  code extraClassDefinition = ""> : Trait {
  string trait = name;
  string cppNamespace = "::mlir::" # entityType # "Trait";
  code extraConcreteClassDeclaration = extraClassDeclaration;
  code extraConcreteClassDefinition = extraClassDefinition;
}

class ParamNativeTrait<string prop, string params, string entityType>
    : NativeTrait<prop # "<" # params # ">::Impl", entityType>;

// A trait that steers the dialect compiler and leaves nothing to query at run time.
class GenInternalTrait<string prop, string entityType> : Trait {
  string trait = "::mlir::" # entityType # "Trait::" # prop;
}

#endif
