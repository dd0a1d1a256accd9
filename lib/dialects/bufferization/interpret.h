/* The ops in the interpreter. */
#pragma once

#include <cairn/behaviour.h>

extern const CnInterpretMethods cn_bufferization_behaviours;
