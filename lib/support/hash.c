/* Hashing of bytes. */
#include <cairn/map.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

uint64_t cn_hash_bytes(const void *data, size_t size) {
  return XXH3_64bits(data, size);
}
