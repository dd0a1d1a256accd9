include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/OpBase.td"
include "mlir/IR/PatternBase.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def P : Dialect { let name = "p"; let cppNamespace = "::p"; }

def BoxType : TypeDef<P, "Box"> {
  let mnemonic = "box";
  let parameters = (ins "unsigned":$size);
  let hasCustomAssemblyFormat = 1;
}
def ModeAttr : AttrDef<P, "Mode"> {
  let mnemonic = "mode";
  let parameters = (ins "::p::Secret":$secret);
  let assemblyFormat = "`<` $secret `>`";
}
def Handle : DialectType<P, CPred<"::llvm::isa<::p::HandleType>($_self)">, "handle">;

class Unary<string name, list<Trait> traits = [Pure], Type type = AnyType> : Op<P, name, traits> {
  let arguments = (ins type:$input);
  let results = (outs AnyType:$result);
}
def HandOp : Unary<"hand"> { let hasCustomAssemblyFormat = 1; }
def CheckedOp : Unary<"checked", [Pure], TensorOf<[I32, Handle]>>;
def EffectsOp : Unary<"effects", [DeclareOpInterfaceMethods<MemoryEffectsOpInterface>,
                                  RecursiveMemoryEffects]>;
def SmallOp : Unary<"small">;
def UseOp : Op<P, "use"> {
  let arguments = (ins BoxType:$box, ModeAttr:$mode);
  let assemblyFormat = "$box `,` $mode attr-dict `of` type($box)";
}

def : Pat<(HandOp $a), (replaceWithValue $a), [(Constraint<CPred<"!isHarmful($0)">> $a)]>;
def : Pat<(SmallOp $a), (replaceWithValue $a),
          [(Constraint<CPred<"!(::llvm::cast<::p::BoxType>($0.getType()).getSize() > 8)">> $a)]>;
