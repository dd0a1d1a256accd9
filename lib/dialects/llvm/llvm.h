/* What the files of the llvm dialect share. */
#pragma once

#include <cairn/bytecode.h>
#include <cairn/dialects/llvm_utils.h>
#include <cairn/inliner.h>
#include <cairn/ir.h>
#include <cairn/syntax.h>

/* Reads a keyword of the enum if one is next; otherwise the value is 0, which is each default. */
#define CN_LLVM_ACCEPT_ENUM(parser, from_text, value)                                              \
  (*(value) = 0, cn_at_token(parser, CN_TOKEN_KEYWORD) && from_text(cn_parser_text(parser), value) \
                     ? cn_parser_advance(parser)                                                   \
                     : (void)0)

/* Writes a space and the keyword, unless the value is 0. */
#define CN_LLVM_PRINT_ENUM(printer, to_text, value)                                                \
  ((value) ? (cn_print_char(printer, ' '), to_text(value, cn_printer_buffer(printer))) : (void)0)

/* The check of attributes such as `llvm.noalias` on the arguments and results of any function. */
extern const CnParameterAttrMethods cn_llvm_parameter_attr_methods;

extern const CnBytecodeMethods cn_llvm_bytecode_methods;
extern const CnInlinerMethods cn_llvm_inliner_methods;

/* The slots of `op` that are at their defaults, with those in `slots`. */
CnElided cn_llvm_elide_defaults(const CnOp *op, CnElided slots);
