/* The linear maps of onnx ops. Each function fills an empty matrix. */
#pragma once

#include "packing/tensor.h"

/* Stretches a tensor of the shape `from` to the shape `to`. */
void broadcast_matrix(Matrix *matrix, CnI64s from, CnI64s to);

/* Spreads one value for each channel over a tensor of `shape`. */
void channel_matrix(Matrix *matrix, CnI64s shape);

void transpose_matrix(Matrix *matrix, const CnOp *op);
void reduction_matrix(Matrix *matrix, const CnOp *op);

/* The element after the operand's last stands for the padding value. */
void pad_matrix(Matrix *matrix, const CnOp *op);

/* These return false after an error, if the matrix is too large. */

/* For the first two operands of a MatMul or a Gemm. */
bool product_matrix(Matrix *matrix, const CnOp *op, double weight);

/* For the first two operands of a Conv, or for an AveragePool. */
bool window_matrix(Matrix *matrix, const CnOp *op);
