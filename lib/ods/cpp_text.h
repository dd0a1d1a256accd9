/* C++ names and types, taken apart as text. */
#pragma once

#include <cairn/str.h>

/* `name` without white space around it or C++ namespaces: "Foo<a::B>" for "::x::Foo<a::B>". */
CnStr cn_ods_unqualified(CnStr name);

/* Whether `type` reads `outer<first, ...>`; if so, stores `outer` without its namespaces, and the
 * first argument. */
bool cn_ods_split_template(CnStr type, CnStr *outer, CnStr *first);

/* Whether `name` is an identifier in C. */
bool cn_ods_is_identifier(CnStr name);
