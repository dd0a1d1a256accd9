/* The loops, maps and body of each named op; CnNamedOp explains the notation. */
#include "dialects/linalg/linalg.h"

#define OP(name) [CN_LINALG_OP_##name]
#define KIND(name) CN_LINALG_ELEMENTWISE_KIND_##name
#define APPLY(kind) {nullptr, nullptr, cn_linalg_apply_body, KIND(kind)}
#define PRODUCTS(loops, operands) {loops, operands, cn_linalg_multiply_add_body}
#define QUANTIZED(loops, inputs, output) {loops, inputs ",,," output, cn_linalg_quantized_body}
#define POOL(layout, kind) {layout, cn_linalg_pool_body, KIND(kind)}
#define POOL_UNSIGNED(layout, kind) {layout, cn_linalg_pool_body, KIND(kind), true}

#define NWC "nwcW", "n(wW)c,W,nwc"
#define NCW "ncwW", "nc(wW),W,ncw"
#define NHWC "nhwcHW", "n(hH)(wW)c,HW,nhwc"
#define NCHW "nchwHW", "nc(hH)(wW),HW,nchw"
#define NDHWC "ndhwcDHW", "n(dD)(hH)(wW)c,DHW,ndhwc"

static const CnNamedOp named_ops[] = {
    OP(COPY) = {nullptr, nullptr, cn_linalg_copy_body},
    OP(FILL) = {nullptr, nullptr, cn_linalg_copy_body},
    OP(FILL_RNG_2D) = {"mn", ",,,mn", cn_linalg_random_body},
    OP(ELEMENTWISE) = {nullptr, nullptr, cn_linalg_apply_body},
    OP(EXP) = APPLY(EXP),
    OP(LOG) = APPLY(LOG),
    OP(ABS) = APPLY(ABS),
    OP(CEIL) = APPLY(CEIL),
    OP(FLOOR) = APPLY(FLOOR),
    OP(NEGF) = APPLY(NEGF),
    OP(RECIPROCAL) = APPLY(RECIPROCAL),
    OP(ROUND) = APPLY(ROUND),
    OP(SQRT) = APPLY(SQRT),
    OP(RSQRT) = APPLY(RSQRT),
    OP(SQUARE) = APPLY(SQUARE),
    OP(TANH) = APPLY(TANH),
    OP(ERF) = APPLY(ERF),
    OP(ADD) = APPLY(ADD),
    OP(SUB) = APPLY(SUB),
    OP(MUL) = APPLY(MUL),
    OP(DIV) = APPLY(DIV),
    OP(DIV_UNSIGNED) = APPLY(DIV_UNSIGNED),
    OP(MAX) = APPLY(MAX_SIGNED),
    OP(MIN) = APPLY(MIN_SIGNED),
    OP(POWF) = APPLY(POWF),
    OP(SELECT) = APPLY(SELECT),

    OP(CONTRACT) = PRODUCTS(nullptr, nullptr),
    OP(DOT) = PRODUCTS("K", "K,K,"),
    OP(MATVEC) = PRODUCTS("mK", "mK,K,m"),
    OP(VECMAT) = PRODUCTS("nK", "K,Kn,n"),
    OP(MATMUL) = PRODUCTS("mnK", "mK,Kn,mn"),
    OP(MMT4D) = PRODUCTS("mnKijL", "mKiL,nKjL,mnij"),
    OP(BATCH_MATVEC) = PRODUCTS("bmK", "bmK,bK,bm"),
    OP(BATCH_VECMAT) = PRODUCTS("bnK", "bK,bKn,bn"),
    OP(BATCH_MATMUL) = PRODUCTS("bmnK", "bmK,bKn,bmn"),
    OP(BATCH_MMT4D) = PRODUCTS("bmnKijL", "bmKiL,bnKjL,bmnij"),
    OP(BATCH_REDUCE_MATMUL) = PRODUCTS("BmnK", "BmK,BKn,mn"),
    OP(QUANTIZED_MATMUL) = QUANTIZED("mnK", "mK,Kn", "mn"),
    OP(QUANTIZED_BATCH_MATMUL) = QUANTIZED("bmnK", "bmK,bKn", "bmn"),

    OP(CONV_1D) = PRODUCTS("wW", "(wW),W,w"),
    OP(CONV_2D) = PRODUCTS("hwHW", "(hH)(wW),HW,hw"),
    OP(CONV_3D) = PRODUCTS("dhwDHW", "(dD)(hH)(wW),DHW,dhw"),
    OP(CONV_1D_NWC_WCF) = PRODUCTS("nwfWC", "n(wW)C,WCf,nwf"),
    OP(CONV_1D_NCW_FCW) = PRODUCTS("nfwCW", "nC(wW),fCW,nfw"),
    OP(CONV_2D_NHWC_HWCF) = PRODUCTS("nhwfHWC", "n(hH)(wW)C,HWCf,nhwf"),
    OP(CONV_2D_NHWC_HWCF_Q) = QUANTIZED("nhwfHWC", "n(hH)(wW)C,HWCf", "nhwf"),
    OP(CONV_2D_NHWC_FHWC) = PRODUCTS("nhwfHWC", "n(hH)(wW)C,fHWC,nhwf"),
    OP(CONV_2D_NHWC_FHWC_Q) = QUANTIZED("nhwfHWC", "n(hH)(wW)C,fHWC", "nhwf"),
    OP(CONV_2D_NCHW_FCHW) = PRODUCTS("nfhwCHW", "nC(hH)(wW),fCHW,nfhw"),
    OP(CONV_2D_NCHW_FCHW_Q) = QUANTIZED("nfhwCHW", "nC(hH)(wW),fCHW", "nfhw"),
    OP(CONV_2D_NGCHW_FGCHW) = PRODUCTS("ngfhwCHW", "ngC(hH)(wW),fgCHW,ngfhw"),
    OP(CONV_2D_NGCHW_GFCHW) = PRODUCTS("ngfhwCHW", "ngC(hH)(wW),gfCHW,ngfhw"),
    OP(CONV_2D_NGCHW_GFCHW_Q) = QUANTIZED("ngfhwCHW", "ngC(hH)(wW),gfCHW", "ngfhw"),
    OP(CONV_2D_NHWGC_GFHWC) = PRODUCTS("nhwgfHWC", "n(hH)(wW)gC,gfHWC,nhwgf"),
    OP(CONV_2D_NHWGC_GFHWC_Q) = QUANTIZED("nhwgfHWC", "n(hH)(wW)gC,gfHWC", "nhwgf"),
    OP(CONV_3D_NDHWC_DHWCF) = PRODUCTS("ndhwfDHWC", "n(dD)(hH)(wW)C,DHWCf,ndhwf"),
    OP(CONV_3D_NDHWC_DHWCF_Q) = QUANTIZED("ndhwfDHWC", "n(dD)(hH)(wW)C,DHWCf", "ndhwf"),
    OP(CONV_3D_NCDHW_FCDHW) = PRODUCTS("nfdhwCDHW", "nC(dD)(hH)(wW),fCDHW,nfdhw"),

    OP(DEPTHWISE_CONV_1D_NWC_WC) = PRODUCTS("nwcW", "n(wW)c,Wc,nwc"),
    OP(DEPTHWISE_CONV_1D_NCW_CW) = PRODUCTS("nwcW", "nc(wW),cW,ncw"),
    OP(DEPTHWISE_CONV_1D_NWC_WCM) = PRODUCTS("nwcmW", "n(wW)c,Wcm,nwcm"),
    OP(DEPTHWISE_CONV_2D_NHWC_HWC) = PRODUCTS("nhwcHW", "n(hH)(wW)c,HWc,nhwc"),
    OP(DEPTHWISE_CONV_2D_NHWC_HWC_Q) = QUANTIZED("nhwcHW", "n(hH)(wW)c,HWc", "nhwc"),
    OP(DEPTHWISE_CONV_2D_NCHW_CHW) = PRODUCTS("nhwcHW", "nc(hH)(wW),cHW,nchw"),
    OP(DEPTHWISE_CONV_2D_NHWC_HWCM) = PRODUCTS("nhwcmHW", "n(hH)(wW)c,HWcm,nhwcm"),
    OP(DEPTHWISE_CONV_2D_NHWC_HWCM_Q) = QUANTIZED("nhwcmHW", "n(hH)(wW)c,HWcm", "nhwcm"),
    OP(DEPTHWISE_CONV_3D_NDHWC_DHWC) = PRODUCTS("ndhwDHWc", "n(dD)(hH)(wW)c,DHWc,ndhwc"),
    OP(DEPTHWISE_CONV_3D_NCDHW_CDHW) = PRODUCTS("ndhwDHWc", "nc(dD)(hH)(wW),cDHW,ncdhw"),
    OP(DEPTHWISE_CONV_3D_NDHWC_DHWCM) = PRODUCTS("ndhwmDHWc", "n(dD)(hH)(wW)c,DHWcm,ndhwcm"),

    OP(POOLING_NWC_SUM) = POOL(NWC, ADD),
    OP(POOLING_NWC_MAX) = POOL(NWC, MAX_SIGNED),
    OP(POOLING_NWC_MIN) = POOL(NWC, MIN_SIGNED),
    OP(POOLING_NWC_MAX_UNSIGNED) = POOL_UNSIGNED(NWC, MAX_UNSIGNED),
    OP(POOLING_NWC_MIN_UNSIGNED) = POOL_UNSIGNED(NWC, MIN_UNSIGNED),
    OP(POOLING_NCW_SUM) = POOL(NCW, ADD),
    OP(POOLING_NCW_MAX) = POOL(NCW, MAX_SIGNED),
    OP(POOLING_NHWC_SUM) = POOL(NHWC, ADD),
    OP(POOLING_NHWC_MAX) = POOL(NHWC, MAX_SIGNED),
    OP(POOLING_NHWC_MIN) = POOL(NHWC, MIN_SIGNED),
    OP(POOLING_NHWC_MAX_UNSIGNED) = POOL_UNSIGNED(NHWC, MAX_UNSIGNED),
    OP(POOLING_NHWC_MIN_UNSIGNED) = POOL_UNSIGNED(NHWC, MIN_UNSIGNED),
    OP(POOLING_NCHW_SUM) = POOL(NCHW, ADD),
    OP(POOLING_NCHW_MAX) = POOL(NCHW, MAX_SIGNED),
    OP(POOLING_NDHWC_SUM) = POOL(NDHWC, ADD),
    OP(POOLING_NDHWC_MAX) = POOL(NDHWC, MAX_SIGNED),
    OP(POOLING_NDHWC_MIN) = POOL(NDHWC, MIN_SIGNED),
};

const CnNamedOp *cn_linalg_named_op(CnLinalgOp kind) {
  return &named_ops[kind];
}
