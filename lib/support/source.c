/* Loading sources and finding their lines. */
#include "support/pages.h"

#include <cairn/source.h>
#include <cairn/vec.h>

#include <errno.h>
#include <fcntl.h>
#include <stdatomic.h>
#include <sys/mman.h>
#include <sys/stat.h>

enum { PADDING = 64, MIN_MAPPED_SIZE = 64 << 10, PIPE_READ_SIZE = 64 << 10 };

/* Where each line starts. */
typedef CN_VEC(const char *) Lines;

struct CnSource {
  CnStr text;
  CnBuffer name;
  CnBuffer copy; /* Holds the text unless `mapping` does. */
  char *mapping;
  size_t mapping_size;
  _Atomic(Lines *) lines;
};

static CnSource *new_source(CnStr name) {
  CnSource *source = cn_alloc_zeroed(1, sizeof *source);
  cn_buffer_str(&source->name, name);
  cn_buffer_view(&source->name);
  return source;
}

static void set_text(CnSource *source, const char *data, size_t size) {
  source->text = cn_str_of(data, size);
  cn_str_consume(&source->text, "\xEF\xBB\xBF");
}

static void set_text_to_copy(CnSource *source) {
  memset(cn_buffer_reserve(&source->copy, PADDING), 0, PADDING);
  set_text(source, source->copy.data, source->copy.size);
}

/* Maps the file's whole pages over the front of a run of zeros and reads the rest in behind them,
 * so that the padding holds even if the file grows. */
static bool map_file(CnSource *source, int file, size_t size) {
  size_t whole = size - size % cn_page_size();
  char *base =
      mmap(nullptr, size + PADDING, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (base == MAP_FAILED)
    return false;
  if (mmap(base, whole, PROT_READ, MAP_PRIVATE | MAP_FIXED, file, 0) == MAP_FAILED ||
      pread(file, base + whole, size - whole, (off_t)whole) != (ssize_t)(size - whole)) {
    munmap(base, size + PADDING);
    return false;
  }
  source->mapping = base;
  source->mapping_size = size + PADDING;
  set_text(source, base, size);
  return true;
}

static bool read_to_end(CnSource *source, int file, size_t expected_size) {
  CnBuffer *copy = &source->copy;
  cn_buffer_reserve(copy, expected_size + PADDING);
  for (;;) {
    char *end = cn_buffer_reserve(copy, PADDING);
    ssize_t count = read(file, end, copy->capacity - copy->size - 1);
    if (count == 0)
      break;
    if (count > 0)
      copy->size += (size_t)count;
    else if (errno != EINTR)
      return false;
  }
  set_text_to_copy(source);
  return true;
}

static bool load(CnSource *source, int file) {
  struct stat status;
  if (fstat(file, &status) != 0)
    return false;
  if (!S_ISREG(status.st_mode))
    return read_to_end(source, file, PIPE_READ_SIZE);
  size_t size = (size_t)status.st_size;
  /* Standard input may be a file of which someone has already read a part. */
  if (size >= MIN_MAPPED_SIZE && lseek(file, 0, SEEK_CUR) == 0 && map_file(source, file, size))
    return true;
  return read_to_end(source, file, size);
}

CnSource *cn_source_open(const char *path) {
  bool is_stdin = strcmp(path, "-") == 0;
  int file = is_stdin ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC);
  if (file < 0)
    return nullptr;
  CnSource *source = new_source(cn_str(is_stdin ? "<stdin>" : path));
  bool loaded = load(source, file);
  int error = errno;
  if (!is_stdin)
    close(file);
  if (loaded)
    return source;
  cn_source_free(source);
  errno = error;
  return nullptr;
}

CnSource *cn_source_from_text(CnStr name, CnStr text) {
  CnSource *source = new_source(name);
  cn_buffer_reserve(&source->copy, text.size + PADDING);
  cn_buffer_str(&source->copy, text);
  set_text_to_copy(source);
  return source;
}

static void free_lines(Lines *lines) {
  if (lines)
    cn_vec_free(lines);
  cn_free(lines);
}

void cn_source_free(CnSource *source) {
  if (!source)
    return;
  if (source->mapping)
    munmap(source->mapping, source->mapping_size);
  free_lines(source->lines);
  cn_buffer_free(&source->copy);
  cn_buffer_free(&source->name);
  cn_free(source);
}

CnStr cn_source_name(const CnSource *source) {
  return cn_str_of(source->name.data, source->name.size);
}

CnStr cn_source_text(const CnSource *source) {
  return source->text;
}

void cn_source_release(const CnSource *source, CnStr text) {
  if (!source->mapping)
    return;
  size_t page = cn_page_size();
  size_t first = ((size_t)(text.data - source->mapping) + page - 1) / page;
  size_t end = (size_t)(text.data + text.size - source->mapping) / page;
  if (first < end)
    (void)madvise(source->mapping + (first * page), (end - first) * page, MADV_DONTNEED);
}

static Lines *index_lines(CnStr text) {
  Lines *lines = cn_alloc_zeroed(1, sizeof *lines);
  const char *end = text.data + text.size;
  cn_vec_push(lines, text.data);
  for (const char *at = text.data; (at = memchr(at, '\n', (size_t)(end - at)));)
    cn_vec_push(lines, ++at);
  return lines;
}

/* Threads that race here each build the index, and the first to finish wins. */
static const Lines *lines_of(const CnSource *source) {
  _Atomic(Lines *) *cache = &((CnSource *)source)->lines;
  Lines *known = atomic_load(cache);
  if (known)
    return known;
  Lines *built = index_lines(source->text);
  if (atomic_compare_exchange_strong(cache, &known, built))
    return built;
  free_lines(built);
  return known;
}

CnPosition cn_source_position(const CnSource *source, const char *at) {
  assert(at >= source->text.data && at <= source->text.data + source->text.size + PADDING);
  const Lines *lines = lines_of(source);
  uint32_t low = 0;
  uint32_t high = lines->size;
  while (high - low > 1) {
    uint32_t middle = low + (high - low) / 2;
    if (lines->data[middle] <= at)
      low = middle;
    else
      high = middle;
  }
  return (CnPosition){low + 1, (uint32_t)(at - lines->data[low]) + 1};
}

CnStr cn_source_line(const CnSource *source, uint32_t line) {
  const Lines *lines = lines_of(source);
  if (line == 0 || line > lines->size)
    return cn_str("");
  const char *begin = lines->data[line - 1];
  const char *end =
      line < lines->size ? lines->data[line] - 1 : source->text.data + source->text.size;
  if (end > begin && end[-1] == '\r')
    end--;
  return cn_str_of(begin, (size_t)(end - begin));
}
