/* What shape inference shares with the verifiers. */
#pragma once

#include <cairn/handles.h>

/* The ranked `type` with its dimensions in reverse order. */
CnType *toy_transposed_type(const CnType *type);
