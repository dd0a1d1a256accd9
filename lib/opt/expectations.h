/* Checking diagnostics against the `expected-error {{...}}` comments of the input. */
#pragma once

#include <cairn/diagnostic.h>

typedef struct CnExpectations CnExpectations;

/* Reads the comments in `chunk`, a part of the source's text, and takes over the context's
 * diagnostics. With `allow_others`, those that no comment expects are dropped. */
CnExpectations *cn_expectations_begin(CnContext *context, const CnSource *source, CnStr chunk,
                                      bool allow_others);

/* Restores the context's handler and frees `expectations`. Returns whether the diagnostics and the
 * comments agreed; each difference has been emitted as an error. */
CN_CHECKED bool cn_expectations_end(CnExpectations *expectations);
