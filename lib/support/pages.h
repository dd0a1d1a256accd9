/* What allocators need to know: page sizes, size arithmetic and AddressSanitizer's poison. */
#pragma once

#include <cairn/base.h>

#include <unistd.h>

enum { CN_HUGE_PAGE_SIZE = 2 << 20 };

/* The size of an ordinary page. */
static inline size_t cn_page_size() {
  return (size_t)sysconf(_SC_PAGESIZE);
}

/* The bytes in `count` elements of `size` bytes. Runs out of memory if no object can be so large.
 */
size_t cn_array_size(size_t count, size_t size);

#if defined(__SANITIZE_ADDRESS__)
#define CN_ADDRESS_SANITIZER
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define CN_ADDRESS_SANITIZER
#endif
#endif

/* Under AddressSanitizer, makes touching the bytes an error, or allows it again. CN_RED_ZONE is the
 * poisoned gap to leave between blocks. */
#ifdef CN_ADDRESS_SANITIZER
#include <sanitizer/asan_interface.h>
#define CN_POISON(block, size) __asan_poison_memory_region(block, size)
#define CN_UNPOISON(block, size) __asan_unpoison_memory_region(block, size)
enum { CN_RED_ZONE = 8 };
#else
#define CN_POISON(block, size) ((void)(block), (void)(size))
#define CN_UNPOISON(block, size) ((void)(block), (void)(size))
enum { CN_RED_ZONE = 0 };
#endif
