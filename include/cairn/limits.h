/* Limits on input. Past one, Cairn refuses with a located error. */
#pragma once

enum {
  /* Regions within regions, in a file. */
  CN_MAX_REGION_DEPTH = 1000,
  /* Types, attributes, locations and affine expressions within one another. */
  CN_MAX_NESTING_DEPTH = 1000,
  /* Bits in an integer type. */
  CN_MAX_INTEGER_WIDTH = (1 << 24) - 1,
  /* Digits in one number. */
  CN_MAX_LITERAL_DIGITS = 20000,
  /* Bytes by which one alias, written out, is longer than the text before it. */
  CN_MAX_ALIAS_EXPANSION = 1 << 26,
  /* With those bytes, how many times its own size a bytecode file's tables may take to make. */
  CN_MAX_BYTECODE_EXPANSION_FACTOR = 16,
  /* The alignment of a blob that is written as bytecode, which pads the file to it. */
  CN_MAX_BYTECODE_ALIGNMENT = 1 << 21,
  /* Ops that unrolling adds to one function. Past this, loops stay as they are. */
  CN_MAX_UNROLLED_OPS = 1 << 22,
  /* One-dimensional vectors that an op on a vector of higher rank is lowered to. */
  CN_MAX_VECTOR_ROWS = 1 << 20,
  /* Elements of a vector that is printed, or passed to the C library one by one. */
  CN_MAX_UNROLLED_ELEMENTS = 1 << 16,
  /* Copies that a splat is written out to in LLVM IR. */
  CN_MAX_EXPORTED_SPLAT = 1 << 26,
  /* Members and expressions that the ops in the region of an LLVM global build and repeat. */
  CN_MAX_INITIALIZER_WORK = 1 << 23,
  /* TableGen files that include one another. */
  CN_MAX_TD_INCLUDE_DEPTH = 100,
  /* TableGen statements, values and types within one another. */
  CN_MAX_TD_NESTING_DEPTH = 1000,
  /* Operators, fields and classes that wait for one another's values, as in a recursive class. */
  CN_MAX_TD_EVALUATION_DEPTH = 4000,
  /* Elements and characters in one TableGen value, at all levels together. */
  CN_MAX_TD_VALUE_SIZE = 1 << 24,
  /* Bytes allocated and steps taken to load one TableGen file with its includes. */
  CN_MAX_TD_WORK = 1 << 29,
};

/* Limits on inlining, which are no errors. */
enum {
  /* Calls stay calls once this many ops were copied, plus the factor times the program's own. */
  CN_MAX_INLINE_GROWTH = 1 << 19,
  CN_MAX_INLINE_GROWTH_FACTOR = 32,
  /* Call sites in one location. Outer ones past this are left out. */
  CN_MAX_CALL_SITE_DEPTH = 100,
};

/* Limits of the interpreter, past which a run stops. */
enum {
  /* Calls and regions that are running at once. */
  CN_MAX_RUN_DEPTH = 2000,
  /* Dimensions of a value, or of one op's loops. */
  CN_MAX_RUN_RANK = 12,
};
