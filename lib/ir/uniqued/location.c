/* Locations. A word is 0, a packed file position with its lowest bit set, or a pointer to a
 * location attribute. The attribute's first part is its name, its file or its metadata, and the
 * rest are the words of its children. */
#include "ir/uniqued/table.h"

#include <cairn/location.h>
#include <cairn/subelements.h>

/* From the lowest bit up, a packed position is 1, the column, the line and the file's number. */
enum {
  COLUMN_BITS = 22,
  LINE_BITS = 27,
  LINE_SHIFT = 1 + COLUMN_BITS,
  FILE_SHIFT = LINE_SHIFT + LINE_BITS,
  /* Files are numbered from 1. Those past the last number all have this one, and do not pack. */
  FILE_LIMIT = 1 << (64 - FILE_SHIFT),
};

/* The bytes of a location attribute. Only a file range stores those from `line` on. */
typedef struct Stored {
  CnLoc first_file; /* The first file location among its children, or the word that it wraps. */
  uint32_t kind;
  uint32_t is_wrapper; /* It stands for a word that is not a pointer. */
  uint32_t line, column, end_line, end_column;
} Stored;

static bool is_packed(CnLoc loc) {
  return loc.bits & 1;
}

static bool is_pointer(CnLoc loc) {
  return loc.bits && !is_packed(loc);
}

static CnAttr *attr_of(CnLoc loc) {
  assert(is_pointer(loc));
  return (CnAttr *)(uintptr_t)loc.bits; /* NOLINT(performance-no-int-to-ptr) */
}

static CnLoc loc_of(const void *word) {
  return (CnLoc){(uintptr_t)word};
}

static const Stored *stored_in(const CnAttr *attr) {
  return CN_BYTES_OF(attr);
}

CnLocKind cn_loc_kind(CnLoc loc) {
  if (is_pointer(loc))
    return stored_in(attr_of(loc))->kind;
  return loc.bits ? CN_LOC_FILE : CN_LOC_UNKNOWN;
}

/* Files */

/* The list doubles by moving within the arena, so a reader's old copy stays valid. */
static uint32_t append_file(CnContext *context, CnAttr *file) {
  CnUniquer *uniquer = context->uniquer;
  uint32_t count = uniquer->file_count;
  if (count + 1 == FILE_LIMIT)
    return FILE_LIMIT;
  if ((count & (count - 1)) == 0) {
    CnAttr **files = CN_NEW_ARRAY(cn_context_arena(context), CnAttr *, CN_MAX(2 * count, 1));
    for (uint32_t i = 0; i < count; i++)
      files[i] = uniquer->files[i];
    uniquer->files = files;
  }
  uniquer->files[count] = file;
  return ++uniquer->file_count;
}

CN_COLD static uint32_t number_file(CnAttr *file) {
  CnContext *context = cn_attr_context(file);
  pthread_mutex_lock(&context->uniquer->mutex);
  if (!file->header.file_number)
    file->header.file_number = append_file(context, file);
  pthread_mutex_unlock(&context->uniquer->mutex);
  return file->header.file_number;
}

[[gnu::noinline]] static CnLoc stored_range(CnFileRange range) {
  Stored stored = {.kind = CN_LOC_FILE,
                   .line = range.line,
                   .column = range.column,
                   .end_line = range.end_line,
                   .end_column = range.end_column};
  return loc_of(cn_unique_attr(cn_attr_context(range.file), CN_ATTR_LOCATION, &range.file, 1,
                               &stored, sizeof stored));
}

CnLoc cn_file_loc(CnAttr *file, uint32_t line, uint32_t column) {
  assert(cn_is_attr(file, CN_ATTR_STRING));
  uint64_t number = atomic_load_explicit(&file->header.file_number, memory_order_acquire);
  if (CN_UNLIKELY(!number))
    number = number_file(file);
  if (CN_UNLIKELY(number == FILE_LIMIT || line >> LINE_BITS || column >> COLUMN_BITS))
    return stored_range((CnFileRange){file, line, column, line, column});
  return (CnLoc){number << FILE_SHIFT | (uint64_t)line << LINE_SHIFT | (uint64_t)column << 1 | 1};
}

CnLoc cn_file_range_loc(CnFileRange range) {
  if (range.line == range.end_line && range.column == range.end_column)
    return cn_file_loc(range.file, range.line, range.column);
  return stored_range(range);
}

CnFileRange cn_file_loc_range(CnContext *context, CnLoc loc) {
  assert(cn_loc_kind(loc) == CN_LOC_FILE);
  if (is_pointer(loc)) {
    const Stored *stored = stored_in(attr_of(loc));
    return (CnFileRange){attr_of(loc)->parts[0], stored->line, stored->column, stored->end_line,
                         stored->end_column};
  }
  CnAttr *file = context->uniquer->files[(loc.bits >> FILE_SHIFT) - 1];
  uint32_t line = (loc.bits >> LINE_SHIFT) & ((1U << LINE_BITS) - 1);
  uint32_t column = (loc.bits >> 1) & ((1U << COLUMN_BITS) - 1);
  return (CnFileRange){file, line, column, line, column};
}

CnLoc cn_loc_find_file(CnLoc loc) {
  return is_pointer(loc) && cn_loc_kind(loc) != CN_LOC_FILE ? stored_in(attr_of(loc))->first_file
                                                            : loc;
}

/* Locations with children */

static CnLoc compound(CnContext *context, CnLocKind kind, const CnLoc *parts, size_t part_count) {
  Stored stored = {.kind = kind};
  for (size_t i = 1; i < part_count && !stored.first_file.bits; i++)
    stored.first_file = cn_loc_find_file(parts[i]);
  CN_LOCAL_VEC(CnAttrVec, words);
  cn_vec_resize(&words, part_count);
  memcpy((void *)words.data, parts, part_count * sizeof *parts);
  return loc_of(cn_unique_attr(context, CN_ATTR_LOCATION, words.data, part_count, &stored,
                               offsetof(Stored, line)));
}

CnLoc cn_name_loc(CnAttr *name, CnLoc child) {
  assert(cn_is_attr(name, CN_ATTR_STRING));
  return compound(cn_attr_context(name), CN_LOC_NAME, (CnLoc[]){loc_of(name), child}, 2);
}

CnAttr *cn_name_loc_name(CnLoc loc) {
  assert(cn_loc_kind(loc) == CN_LOC_NAME);
  return attr_of(loc)->parts[0];
}

CnLoc cn_call_site_loc(CnContext *context, CnLoc callee, CnLoc caller) {
  return compound(context, CN_LOC_CALL_SITE, (CnLoc[]){loc_of(nullptr), callee, caller}, 3);
}

static void add_part(CnLocVec *parts, CnMap *seen, CnLoc loc) {
  /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
  if (loc.bits && cn_map_add(seen, (const void *)(uintptr_t)loc.bits))
    cn_vec_push(parts, loc);
}

CnLoc cn_fused_loc(CnContext *context, const CnLoc *locs, size_t count, CnAttr *metadata) {
  CN_LOCAL_VEC(CnLocVec, parts);
  CN_LOCAL_MAP(seen);
  cn_vec_push(&parts, loc_of(metadata));
  for (size_t i = 0; i < count; i++) {
    if (cn_loc_kind(locs[i]) != CN_LOC_FUSED || cn_fused_loc_metadata(locs[i]) != metadata) {
      add_part(&parts, &seen, locs[i]);
      continue;
    }
    for (unsigned child = 0; child < cn_loc_child_count(locs[i]); child++)
      add_part(&parts, &seen, cn_loc_child(locs[i], child));
  }
  if (seen.size == 0)
    cn_vec_push(&parts, CN_UNKNOWN_LOC);
  if (seen.size <= 1 && !metadata)
    return parts.data[1];
  return compound(context, CN_LOC_FUSED, parts.data, parts.size);
}

CnAttr *cn_fused_loc_metadata(CnLoc loc) {
  assert(cn_loc_kind(loc) == CN_LOC_FUSED);
  return attr_of(loc)->parts[0];
}

unsigned cn_loc_child_count(CnLoc loc) {
  return is_pointer(loc) ? attr_of(loc)->header.part_count - 1 : 0;
}

CnLoc cn_loc_child(CnLoc loc, unsigned index) {
  assert(index < cn_loc_child_count(loc));
  return loc_of(attr_of(loc)->parts[1 + index]);
}

/* Locations as attributes */

CnAttr *cn_location_attr(CnContext *context, CnLoc loc) {
  if (is_pointer(loc))
    return attr_of(loc);
  Stored stored = {.first_file = loc, .kind = cn_loc_kind(loc), .is_wrapper = true};
  return cn_unique_attr(context, CN_ATTR_LOCATION, nullptr, 0, &stored, offsetof(Stored, line));
}

CnLoc cn_location_attr_value(const CnAttr *attr) {
  assert(cn_is_attr(attr, CN_ATTR_LOCATION));
  return stored_in(attr)->is_wrapper ? stored_in(attr)->first_file : loc_of(attr);
}

unsigned cn_loc_depth(CnLoc loc) {
  return is_pointer(loc) ? cn_attr_depth(attr_of(loc)) : 1;
}

uint32_t cn_loc_expanded_size(CnLoc loc) {
  return is_pointer(loc) ? cn_attr_expanded_size(attr_of(loc)) : 1;
}

CnLoc cn_merged_loc(CnContext *context, const CnLoc *locs, size_t count) {
  enum { MAX_PARTS = 16 };
  size_t parts = 0;
  for (size_t i = 0; i < count; i++)
    parts += cn_loc_kind(locs[i]) == CN_LOC_FUSED ? cn_loc_child_count(locs[i]) : 1;
  return parts > MAX_PARTS ? locs[0] : cn_fused_loc(context, locs, count, nullptr);
}
