/* Every header of the IR, for dialects and passes that want them all. */
#pragma once

#include <cairn/affine_map.h>
#include <cairn/attr.h>
#include <cairn/builder.h>
#include <cairn/call.h>
#include <cairn/context.h>
#include <cairn/control_flow.h>
#include <cairn/data.h>
#include <cairn/destination_style.h>
#include <cairn/diagnostic.h>
#include <cairn/dialect.h>
#include <cairn/dominance.h>
#include <cairn/effects.h>
#include <cairn/elements.h>
#include <cairn/evaluate.h>
#include <cairn/fold.h>
#include <cairn/location.h>
#include <cairn/op_interfaces.h>
#include <cairn/shaped.h>
#include <cairn/symbol.h>
#include <cairn/verify.h>
#include <cairn/walk.h>
