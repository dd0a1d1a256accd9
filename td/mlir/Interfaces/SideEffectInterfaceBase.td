// The parts from which a family of side effects is made.

#ifndef MLIR_INTERFACES_SIDEEFFECTS_BASE
#define MLIR_INTERFACES_SIDEEFFECTS_BASE

include "mlir/IR/OpBase.td"

// What an effect acts on. Effects on different resources do not interfere.
class Resource<string resourceName> { string name = resourceName; }
class IntrinsicResource<string resourceName> : Resource<"::mlir::SideEffects::" # resourceName>;

def DefaultResource : IntrinsicResource<"DefaultResource">;
def AutomaticAllocationScopeResource : IntrinsicResource<"AutomaticAllocationScopeResource">;

// Whether an effect is sure to cover all of its value.
class EffectRange<bits<1> val> { bits<1> Value = val; }

def PartialEffect : EffectRange<0>;
def FullEffect : EffectRange<1>;

class EffectOpInterfaceBase<string name, string baseEffect> : OpInterface<name> {
  string baseEffectName = baseEffect;
  let methods = [
    _Required<"void", "getEffects",
        (ins "::llvm::SmallVectorImpl<::mlir::SideEffects::EffectInstance<" # baseEffect #
             ">> &":$effects)>,
  ];
}

// Decorates an Arg or a Res. Effects of a lower stage happen first.
class SideEffect<EffectOpInterfaceBase interface, string effectName, Resource resourceReference,
                 int effectStage, EffectRange range> : OpVariableDecorator {
  string effect = effectName;
  string resource = resourceReference.name;
  int stage = effectStage;
  bit effectOnFullRegion = range.Value;
  string baseEffectName = interface.baseEffectName;
  string cppNamespace = interface.cppNamespace;
  string interfaceTrait = interface.trait;
}

// The effects of an op that belong to none of its values.
class SideEffectsTraitBase<EffectOpInterfaceBase parentInterface, list<SideEffect> staticEffects>
    : OpInterfaceTrait<""> {
  list<SideEffect> effects = staticEffects;
  string baseEffectName = parentInterface.baseEffectName;
  let cppNamespace = parentInterface.cppNamespace;
  let trait = parentInterface.trait;
}

#endif
