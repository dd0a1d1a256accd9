/* Limits on input. Past one, Cairn refuses with a located error. */
#pragma once

enum {
  /* Regions within regions, in text. */
  CN_MAX_REGION_DEPTH = 1000,
  /* Types, attributes, locations and affine expressions within one another. */
  CN_MAX_NESTING_DEPTH = 1000,
  /* Bits in an integer type. */
  CN_MAX_INTEGER_WIDTH = (1 << 24) - 1,
  /* Digits in one number. */
  CN_MAX_LITERAL_DIGITS = 20000,
  /* Bytes by which one alias, written out, is longer than the text before it. */
  CN_MAX_ALIAS_EXPANSION = 1 << 26,
};
