// The traits of ops that Cairn knows by name.

#ifndef CAIRN_OP_TRAITS_TD
#define CAIRN_OP_TRAITS_TD

include "mlir/IR/Traits.td"

// In each of these classes, `traits` must come earlier in the op's list.
class _DependsOn<list<Trait> traits> { list<Trait> dependentTraits = traits; }

class NativeOpTrait<string name, list<Trait> traits = [], code extraOpDeclaration = "",
                    code extraOpDefinition = "">
    : NativeTrait<name, "Op", extraOpDeclaration, extraOpDefinition>, _DependsOn<traits> {
  // Whether the C function PREFIX_verify_NAME checks each op that has the trait.
  bit hasVerifier = 0;
}
class ParamNativeOpTrait<string prop, string params, list<Trait> traits = []>
    : ParamNativeTrait<prop, params, "Op">, _DependsOn<traits>;
class GenInternalOpTrait<string prop, list<Trait> traits = []>
    : GenInternalTrait<prop, "Op">, _DependsOn<traits>;
class PredOpTrait<string descr, Pred pred, list<Trait> traits = []>
    : PredTrait<descr, pred>, _DependsOn<traits>;

// Marks a trait that is verified before all others.
class StructuralOpTrait;

// Algebra

def Commutative : NativeOpTrait<"IsCommutative">;
def ConstantLike : NativeOpTrait<"ConstantLike">;
def Idempotent : NativeOpTrait<"IsIdempotent">; // f(f(x)) = f(x), or f(x, x) = x
def Involution : NativeOpTrait<"IsInvolution">; // f(f(x)) = x

// Scalar ops that extend to vectors and tensors, element by element

def Elementwise : NativeOpTrait<"Elementwise">;
def Scalarizable : NativeOpTrait<"Scalarizable", [Elementwise]>;
def Tensorizable : NativeOpTrait<"Tensorizable", [Elementwise]>;
def Vectorizable : NativeOpTrait<"Vectorizable", [Elementwise]>;
def ElementwiseMappable : TraitList<[Elementwise, Scalarizable, Vectorizable, Tensorizable]>;

// Types

def FirstAttrDerivedResultType : GenInternalOpTrait<"FirstAttrDerivedResultType">;
def MemRefsNormalizable : NativeOpTrait<"MemRefsNormalizable">;
def ResultsAreFloatLike : NativeOpTrait<"ResultsAreFloatLike">;
def ResultsBroadcastableShape : NativeOpTrait<"ResultsBroadcastableShape">;
def SameOperandsAndResultElementType : NativeOpTrait<"SameOperandsAndResultElementType">;
def SameOperandsAndResultShape : NativeOpTrait<"SameOperandsAndResultShape">;
def SameOperandsElementType : NativeOpTrait<"SameOperandsElementType">;
def SameOperandsShape : NativeOpTrait<"SameOperandsShape">;
def SameTypeOperands : NativeOpTrait<"SameTypeOperands">;

// How values are shared among several variadic groups: by stored sizes, or evenly

def AttrSizedOperandSegments : NativeOpTrait<"AttrSizedOperandSegments">, StructuralOpTrait;
def AttrSizedResultSegments : NativeOpTrait<"AttrSizedResultSegments">, StructuralOpTrait;
def SameVariadicOperandSize : GenInternalOpTrait<"SameVariadicOperandSize">;
def SameVariadicResultSize : GenInternalOpTrait<"SameVariadicResultSize">;

// The op's regions

def AffineScope : NativeOpTrait<"AffineScope">;
def AutomaticAllocationScope : NativeOpTrait<"AutomaticAllocationScope">;
def IsolatedFromAbove : NativeOpTrait<"IsIsolatedFromAbove">;
def NoRegionArguments : NativeOpTrait<"NoRegionArguments">, StructuralOpTrait;
def NoTerminator : NativeOpTrait<"NoTerminator">, StructuralOpTrait;
def SingleBlock : NativeOpTrait<"SingleBlock">, StructuralOpTrait;

// Each block ends in `op`, which the text may leave out. Ops are named by class, as "scf::YieldOp".
class SingleBlockImplicitTerminatorImpl<string op>
    : ParamNativeOpTrait<"SingleBlockImplicitTerminator", op, [SingleBlock]>, StructuralOpTrait;
class SingleBlockImplicitTerminator<string op>
    : TraitList<[SingleBlock, SingleBlockImplicitTerminatorImpl<op>]>;

// The op's place

def Terminator : NativeOpTrait<"IsTerminator">;

class HasParent<string op> : ParamNativeOpTrait<"HasParent", op>, StructuralOpTrait;
class ParentOneOf<list<string> ops>
    : ParamNativeOpTrait<"HasParent", !interleave(ops, ", ")>, StructuralOpTrait;

#endif
