// The named linalg ops with fixed maps. The letters in a name give the order of the dimensions of
// the input and of the filter; a last `q` adds the two zero points as operands.

#ifndef LINALG_NAMED_STRUCTURED_OPS
#define LINALG_NAMED_STRUCTURED_OPS

class Linalg_PointwiseOp<string mnemonic>
    : Linalg_NamedOp<mnemonic, "The " # mnemonic # " of the elements at each position">;

class Linalg_WindowOp<string mnemonic, string what, int rank> : Linalg_NamedOp<mnemonic, what,
    (ins OptionalAttr<RankedI64ElementsAttr<[rank]>>:$strides,
         OptionalAttr<RankedI64ElementsAttr<[rank]>>:$dilations)>;

class Linalg_ConvolutionOp<string mnemonic, int rank>
    : Linalg_WindowOp<mnemonic, "Add a convolution over " # rank # " dimensions", rank>;

class Linalg_PoolingOp<string mnemonic, int rank>
    : Linalg_WindowOp<mnemonic, "Combine the elements of windows over " # rank # " dimensions", rank>;

def CopyOp : Linalg_NamedOp<"copy", "Copy and convert each element", Linalg_Cast>;
def ExpOp : Linalg_PointwiseOp<"exp">;
def LogOp : Linalg_PointwiseOp<"log">;
def AbsOp : Linalg_PointwiseOp<"abs">;
def CeilOp : Linalg_PointwiseOp<"ceil">;
def FloorOp : Linalg_PointwiseOp<"floor">;
def NegFOp : Linalg_PointwiseOp<"negf">;
def ReciprocalOp : Linalg_PointwiseOp<"reciprocal">;
def RoundOp : Linalg_PointwiseOp<"round">;
def SqrtOp : Linalg_PointwiseOp<"sqrt">;
def RsqrtOp : Linalg_PointwiseOp<"rsqrt">;
def SquareOp : Linalg_PointwiseOp<"square">;
def TanhOp : Linalg_PointwiseOp<"tanh">;
def ErfOp : Linalg_PointwiseOp<"erf">;
def AddOp : Linalg_PointwiseOp<"add">;
def SubOp : Linalg_PointwiseOp<"sub">;
def MulOp : Linalg_PointwiseOp<"mul">;
def DivOp : Linalg_PointwiseOp<"div">;
def DivUnsignedOp : Linalg_PointwiseOp<"div_unsigned">;
def MaxOp : Linalg_PointwiseOp<"max">;
def MinOp : Linalg_PointwiseOp<"min">;
def PowFOp : Linalg_PointwiseOp<"powf">;
def SelectOp : Linalg_PointwiseOp<"select">;

def QuantizedMatmulOp
    : Linalg_NamedOp<"quantized_matmul", "Add a product of matrices less their zero points">;
def Mmt4DOp : Linalg_NamedOp<"mmt4d", "Add a product of tiled matrices, the second transposed">;
def BatchMmt4DOp : Linalg_NamedOp<"batch_mmt4d", "An mmt4d per batch">;
def QuantizedBatchMatmulOp
    : Linalg_NamedOp<"quantized_batch_matmul", "A quantized_matmul per batch">;
def MatvecOp : Linalg_NamedOp<"matvec", "Add a matrix times a vector">;
def VecmatOp : Linalg_NamedOp<"vecmat", "Add a vector times a matrix">;
def BatchMatvecOp : Linalg_NamedOp<"batch_matvec", "A matvec per batch">;
def BatchVecmatOp : Linalg_NamedOp<"batch_vecmat", "A vecmat per batch">;
def DotOp : Linalg_NamedOp<"dot", "Add a dot product">;

def Conv1DOp : Linalg_NamedOp<"conv_1d", "Add a convolution with no channels or strides">;
def Conv2DOp : Linalg_NamedOp<"conv_2d", "Add a convolution with no channels or strides">;
def Conv3DOp : Linalg_NamedOp<"conv_3d", "Add a convolution with no channels or strides">;
def Conv1DNwcWcfOp : Linalg_ConvolutionOp<"conv_1d_nwc_wcf", 1>;
def Conv1DNcwFcwOp : Linalg_ConvolutionOp<"conv_1d_ncw_fcw", 1>;
def Conv2DNhwcHwcfOp : Linalg_ConvolutionOp<"conv_2d_nhwc_hwcf", 2>;
def Conv2DNhwcFhwcOp : Linalg_ConvolutionOp<"conv_2d_nhwc_fhwc", 2>;
def Conv2DNhwcHwcfQOp : Linalg_ConvolutionOp<"conv_2d_nhwc_hwcf_q", 2>;
def Conv2DNhwcFhwcQOp : Linalg_ConvolutionOp<"conv_2d_nhwc_fhwc_q", 2>;
def Conv2DNchwFchwQOp : Linalg_ConvolutionOp<"conv_2d_nchw_fchw_q", 2>;
def Conv2DNchwFchwOp : Linalg_ConvolutionOp<"conv_2d_nchw_fchw", 2>;
def Conv2DNgchwFgchwOp : Linalg_ConvolutionOp<"conv_2d_ngchw_fgchw", 2>;
def Conv2DNgchwGfchwOp : Linalg_ConvolutionOp<"conv_2d_ngchw_gfchw", 2>;
def Conv2DNhwgcGfhwcOp : Linalg_ConvolutionOp<"conv_2d_nhwgc_gfhwc", 2>;
def Conv2DNhwgcGfhwcQOp : Linalg_ConvolutionOp<"conv_2d_nhwgc_gfhwc_q", 2>;
def Conv2DNgchwGfchwQOp : Linalg_ConvolutionOp<"conv_2d_ngchw_gfchw_q", 2>;
def Conv3DNdhwcDhwcfOp : Linalg_ConvolutionOp<"conv_3d_ndhwc_dhwcf", 3>;
def Conv3DNdhwcDhwcfQOp : Linalg_ConvolutionOp<"conv_3d_ndhwc_dhwcf_q", 3>;
def Conv3DNcdhwFcdhwOp : Linalg_ConvolutionOp<"conv_3d_ncdhw_fcdhw", 3>;

def DepthwiseConv1DNwcWcOp : Linalg_ConvolutionOp<"depthwise_conv_1d_nwc_wc", 1>;
def DepthwiseConv1DNcwCwOp : Linalg_ConvolutionOp<"depthwise_conv_1d_ncw_cw", 1>;
def DepthwiseConv1DNwcWcmOp : Linalg_ConvolutionOp<"depthwise_conv_1d_nwc_wcm", 1>;
def DepthwiseConv2DNhwcHwcOp : Linalg_ConvolutionOp<"depthwise_conv_2d_nhwc_hwc", 2>;
def DepthwiseConv2DNchwChwOp : Linalg_ConvolutionOp<"depthwise_conv_2d_nchw_chw", 2>;
def DepthwiseConv2DNhwcHwcQOp : Linalg_ConvolutionOp<"depthwise_conv_2d_nhwc_hwc_q", 2>;
def DepthwiseConv2DNhwcHwcmOp : Linalg_ConvolutionOp<"depthwise_conv_2d_nhwc_hwcm", 2>;
def DepthwiseConv2DNhwcHwcmQOp : Linalg_ConvolutionOp<"depthwise_conv_2d_nhwc_hwcm_q", 2>;
def DepthwiseConv3DNdhwcDhwcOp : Linalg_ConvolutionOp<"depthwise_conv_3d_ndhwc_dhwc", 3>;
def DepthwiseConv3DNcdhwCdhwOp : Linalg_ConvolutionOp<"depthwise_conv_3d_ncdhw_cdhw", 3>;
def DepthwiseConv3DNdhwcDhwcmOp : Linalg_ConvolutionOp<"depthwise_conv_3d_ndhwc_dhwcm", 3>;

def PoolingNhwcSumOp : Linalg_PoolingOp<"pooling_nhwc_sum", 2>;
def PoolingNchwSumOp : Linalg_PoolingOp<"pooling_nchw_sum", 2>;
def PoolingNhwcMaxOp : Linalg_PoolingOp<"pooling_nhwc_max", 2>;
def PoolingNhwcMaxUnsignedOp : Linalg_PoolingOp<"pooling_nhwc_max_unsigned", 2>;
def PoolingNchwMaxOp : Linalg_PoolingOp<"pooling_nchw_max", 2>;
def PoolingNhwcMinOp : Linalg_PoolingOp<"pooling_nhwc_min", 2>;
def PoolingNhwcMinUnsignedOp : Linalg_PoolingOp<"pooling_nhwc_min_unsigned", 2>;
def PoolingNwcSumOp : Linalg_PoolingOp<"pooling_nwc_sum", 1>;
def PoolingNcwSumOp : Linalg_PoolingOp<"pooling_ncw_sum", 1>;
def PoolingNwcMaxOp : Linalg_PoolingOp<"pooling_nwc_max", 1>;
def PoolingNwcMaxUnsignedOp : Linalg_PoolingOp<"pooling_nwc_max_unsigned", 1>;
def PoolingNcwMaxOp : Linalg_PoolingOp<"pooling_ncw_max", 1>;
def PoolingNwcMinOp : Linalg_PoolingOp<"pooling_nwc_min", 1>;
def PoolingNwcMinUnsignedOp : Linalg_PoolingOp<"pooling_nwc_min_unsigned", 1>;
def PoolingNdhwcSumOp : Linalg_PoolingOp<"pooling_ndhwc_sum", 3>;
def PoolingNdhwcMaxOp : Linalg_PoolingOp<"pooling_ndhwc_max", 3>;
def PoolingNdhwcMinOp : Linalg_PoolingOp<"pooling_ndhwc_min", 3>;

def FillOp : Linalg_NamedOp<"fill", "Set each element to a scalar">;
def FillRng2DOp : Linalg_NamedOp<"fill_rng_2d",
    "Fill a matrix with pseudo-random numbers, from a minimum, a maximum and a seed">;

#endif
