// The ckks dialect, after the Hecate compiler's: the calls of a CKKS library. A level counts the
// primes that are left. Each op takes a destination first, and has its type.

include "mlir/IR/AttrTypeBase.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"
include "mlir/Pass/PassBase.td"

def CkksDialect : Dialect {
  let name = "ckks";
  let summary = "Operations of the CKKS scheme";
}

def PolyType : TypeDef<CkksDialect, "Poly"> {
  let summary = "polynomials: one for a plaintext and two for a ciphertext";
  let mnemonic = "poly";
  let parameters = (ins "int64_t":$count, "int64_t":$level);
  let assemblyFormat = "`<` $count `*` $level `>`";
  let genVerifyDecl = 1;
}

def Polys : StaticShapeTensorOf<[PolyType]>;

class CkksOp<string mnemonic, string what, dag inputs>
    : Op<CkksDialect, mnemonic,
         [Pure, AllTypesMatch<["dst", "result"]>, CHook<"verify", "ckks_verify_polys">]> {
  let summary = what;
  let arguments = !con((ins Polys:$dst), inputs);
  let results = (outs Polys:$result);
}

defvar Unary = (ins Polys:$src);
defvar Binary = (ins Polys:$lhs, Polys:$rhs);

def EncodeOp : CkksOp<"encode", "A plaintext from values, or from their index in a file",
                      (ins AnyAttrOf<[F64ElementsAttr, I64Attr]>:$value, I64Attr:$scale,
                           I64Attr:$level)>;
def AddCCOp : CkksOp<"addcc", "The sum of two ciphertexts", Binary>;
def AddCPOp : CkksOp<"addcp", "The sum of a ciphertext and a plaintext", Binary>;
def MulCCOp : CkksOp<"mulcc", "The product of two ciphertexts, relinearized", Binary>;
def MulCPOp : CkksOp<"mulcp", "The product of a ciphertext and a plaintext", Binary>;
def NegateCOp : CkksOp<"negatec", "The negative", Unary>;
def RotateCOp : CkksOp<"rotatec", "The slots moved to the left, in a circle",
                       !con(Unary, (ins DenseI64ArrayAttr:$offset))>;
def RescaleCOp : CkksOp<"rescalec", "Divides by the last prime", Unary>;
def ModswitchCOp : CkksOp<"modswitchc", "Drops primes", !con(Unary, (ins I64Attr:$downFactor))>;
def UpscaleCOp : CkksOp<"upscalec", "Multiplies by a power of two",
                        !con(Unary, (ins I64Attr:$upFactor))>;

def ConvertEarthToCkks : Pass<"convert-earth-to-ckks", "builtin.module"> {
  let summary = "Turn earth into ckks, counting levels down from each function's init_level";
  let dependentDialects = ["ckks", "tensor"];
}
