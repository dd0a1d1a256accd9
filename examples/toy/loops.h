/* The affine ops that both lowerings build. */
#pragma once

#include <cairn/builder.h>

/* Builds a loop from 0 to `size` and moves `builder` into it. Returns the induction variable. */
CnValue *toy_enter_loop(CnBuilder *builder, int64_t size);

/* The element of `buffer` at what `map` makes of `indices`, or for no map at `indices`. */
CnValue *toy_load(CnBuilder *builder, CnValue *buffer, CnValues indices, CnAttr *map);
