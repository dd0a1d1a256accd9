/* External resources hold a blob as its text: "0x", its alignment in four bytes, and its bytes. */
#pragma once

#include <cairn/elements.h>

void cn_blob_to_text(CnBlob blob, CnBuffer *text);

/* The blob, in `arena`, whose text is exactly this; one with no data if there is none. */
CnBlob cn_blob_from_text(CnStr text, CnArena *arena);
