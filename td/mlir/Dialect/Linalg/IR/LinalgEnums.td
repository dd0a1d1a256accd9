// The scalar functions that linalg ops can name.

#ifndef LINALG_ENUMS
#define LINALG_ENUMS

include "mlir/IR/EnumAttr.td"

class Linalg_Enum<string name, string summary, list<string> cases>
    : I32EnumAttr<name, summary, !foreach(i, !range(cases), I32EnumAttrCase<cases[i], i>)> {
  let genSpecializedAttr = 0;
  let cppNamespace = "::mlir::linalg";
}

defvar Linalg_Unary = ["exp", "log", "abs", "ceil", "floor", "negf", "reciprocal", "round", "sqrt",
                       "rsqrt", "square", "tanh", "erf"];
defvar Linalg_Binary = ["add", "sub", "mul", "div", "div_unsigned", "max_signed", "min_signed",
                        "max_unsigned", "min_unsigned", "powf"];

def UnaryFn : Linalg_Enum<"UnaryFn", "a function of one scalar", Linalg_Unary>;
def BinaryFn : Linalg_Enum<"BinaryFn", "a function of two scalars", Linalg_Binary>;
def TernaryFn : Linalg_Enum<"TernaryFn", "a function of three scalars", ["select"]>;
def ElementwiseKind : Linalg_Enum<"ElementwiseKind", "a function of scalars",
                                  Linalg_Unary # Linalg_Binary # ["select"]>;
def TypeFn : Linalg_Enum<"TypeFn", "a way to convert scalars", ["cast_signed", "cast_unsigned"]>;

let genSpecializedAttr = 1 in
def WinogradConv2DFmr : Linalg_Enum<"WinogradConv2DFmr", "the sizes of an output tile and a filter",
                                    ["F_2_3", "F_4_3", "F_2_5"]>;

#endif
