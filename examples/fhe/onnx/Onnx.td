// The onnx dialect: the ONNX operators that sums and products can compute, on tensors of f64 with
// static shapes. What ONNX passes as a constant integer tensor is an attribute here.

include "mlir/IR/OpBase.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"
include "mlir/Pass/PassBase.td"

def OnnxDialect : Dialect {
  let name = "onnx";
  let summary = "The polynomial part of ONNX";
}

def Data : StaticShapeTensorOf<[F64]>;
defvar Integers = OptionalAttr<DenseI64ArrayAttr>;
class Integer<string default> : DefaultValuedAttr<I64Attr, default>;
class Real<string default> : DefaultValuedAttr<F64Attr, default>;

// All ops share one table for shape inference, in shapes.c.
class OnnxOp<string mnemonic, string what, dag inputs>
    : Op<OnnxDialect, mnemonic,
         [Pure, InferTypeOpInterface, CHook<"infer_type", "onnx_shape_inference">]> {
  let summary = what;
  let arguments = inputs;
  let results = (outs Data:$result);
  let assemblyFormat = "`(` operands `)` attr-dict `:` functional-type(operands, results)";
}

def ConstantOp : OnnxOp<"Constant", "A literal", (ins F64ElementsAttr:$value)> {
  let assemblyFormat = "attr-dict $value `->` type($result)";
}

// Element by element, with broadcasting

class BinaryOp<string mnemonic, string what> : OnnxOp<mnemonic, what, (ins Data:$a, Data:$b)>;

def AddOp : BinaryOp<"Add", "The sum">;
def SubOp : BinaryOp<"Sub", "The difference">;
def MulOp : BinaryOp<"Mul", "The product">;
def DivOp : BinaryOp<"Div", "The quotient">;
def PowOp : BinaryOp<"Pow", "The power">;
def NegOp : OnnxOp<"Neg", "The negative", (ins Data:$x)>;
def IdentityOp : OnnxOp<"Identity", "The same tensor", (ins Data:$x)>;

// Layers

def MatMulOp : BinaryOp<"MatMul", "The product of vectors, matrices or stacks of matrices">;

def GemmOp : OnnxOp<"Gemm", "alpha a b + beta c",
                    (ins Data:$a, Data:$b, Optional<Data>:$c, Real<"1.0">:$alpha, Real<"1.0">:$beta,
                         Integer<"0">:$transA, Integer<"0">:$transB)>;

defvar Window = (ins Integers:$kernel_shape, Integers:$strides, Integers:$dilations, Integers:$pads,
                     DefaultValuedStrAttr<StrAttr, "NOTSET">:$auto_pad);

def ConvOp : OnnxOp<"Conv", "A convolution in any number of dimensions",
                    !con((ins Data:$x, Data:$w, Optional<Data>:$b, Integer<"1">:$group), Window)>;

def AveragePoolOp
    : OnnxOp<"AveragePool", "The mean of each window",
             !con((ins Data:$x, Integer<"0">:$ceil_mode, Integer<"0">:$count_include_pad), Window)>;

def GlobalAveragePoolOp : OnnxOp<"GlobalAveragePool", "The mean of each channel", (ins Data:$x)>;

def BatchNormalizationOp
    : OnnxOp<"BatchNormalization", "Scales and shifts each channel, as after training",
             (ins Data:$x, Data:$scale, Data:$b, Data:$mean, Data:$var, Real<"1.0e-5">:$epsilon)>;

class ReduceOp<string mnemonic, string what>
    : OnnxOp<mnemonic, what, (ins Data:$x, Integers:$axes, Integer<"1">:$keepdims,
                                  Integer<"0">:$noop_with_empty_axes)>;

def ReduceSumOp : ReduceOp<"ReduceSum", "The sum along axes">;
def ReduceMeanOp : ReduceOp<"ReduceMean", "The mean along axes">;

// Moving elements

def FlattenOp : OnnxOp<"Flatten", "The same elements as a matrix", (ins Data:$x, Integer<"1">:$axis)>;

def ReshapeOp : OnnxOp<"Reshape", "The same elements in another shape",
                       (ins Data:$x, DenseI64ArrayAttr:$shape, Integer<"0">:$allowzero)>;

def TransposeOp : OnnxOp<"Transpose", "The axes in another order", (ins Data:$x, Integers:$perm)>;

def PadOp : OnnxOp<"Pad", "Adds elements at the ends of axes, or removes them",
                   (ins Data:$x, DenseI64ArrayAttr:$pads, Integers:$axes, Real<"0.0">:$value,
                        DefaultValuedStrAttr<StrAttr, "constant">:$mode)>;

// Passes

def ConvertOnnxToEarth : Pass<"convert-onnx-to-earth", "func.func"> {
  let summary = "Pack tensors into slots, and turn layers into rotations and products";
  let options = [Option<"plain", "plain", "bool", "false",
                        "Keep row-major order, merge nothing and rotate for each diagonal">];
  let dependentDialects = ["earth"];
}
