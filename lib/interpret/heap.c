/* Collected memory. Every slot is a root, and nothing but a view points at anything. */
#include "interpret/machine.h"

#include <inttypes.h>

enum { MIN_COLLECTED = 1 << 20 };

static CnCell *cell_of(const void *block) {
  return (CnCell *)block - 1;
}

bool cn_heap_reserve(CnStep *step, uint64_t size) {
  CnMachine *machine = step->machine;
  uint64_t budget = machine->options.max_memory;
  if (size > budget || machine->heap.used + size > budget) {
    cn_step_stop(step, CN_STOP_LIMIT, "goes past the budget of %" PRIu64 " bytes", budget);
    return false;
  }
  machine->heap.used += size;
  return true;
}

void *cn_heap_alloc(CnStep *step, size_t size) {
  CnHeap *heap = &step->machine->heap;
  size += sizeof(CnCell);
  CnCell *cell = cn_alloc(size);
  *cell = (CnCell){heap->cells, cn_heap_reserve(step, size) ? size : 0};
  heap->cells = cell;
  return cell + 1;
}

CnStorage *cn_heap_storage(CnStep *step, uint64_t size, uint8_t state, CnLifetime lifetime) {
  CnStorage *storage = cn_heap_alloc(step, sizeof *storage);
  *storage = (CnStorage){.lifetime = lifetime};
  cell_of(storage)->is_storage = true;
  if (!cn_heap_reserve(step, 2 * CN_MIN(size, UINT64_MAX / 2)))
    return storage;
  if (!cn_step_charge(step, size / CN_BYTES_PER_STEP)) {
    step->machine->heap.used -= 2 * size;
    return storage;
  }
  storage->bytes = cn_alloc(2 * size + 1);
  storage->size = size;
  memset(storage->bytes, 0, size);
  memset(storage->bytes + size, state, size);
  return storage;
}

static void drop_bytes(CnHeap *heap, CnStorage *storage) {
  heap->used -= 2 * storage->size;
  cn_free(storage->bytes);
  storage->bytes = nullptr;
  storage->size = 0;
}

void cn_heap_release(CnStep *step, CnStorage *storage) {
  drop_bytes(&step->machine->heap, storage);
  storage->ended_by = step->op;
}

static void mark(CnSlots slots) {
  CN_FOR_EACH_ITEM (datum, slots) {
    if (datum->kind == CN_DATUM_VIEW)
      cell_of(datum->view)->marked = cell_of(datum->view->storage)->marked = true;
    else if (datum->kind == CN_DATUM_SCALAR && cn_is_wide(datum->type))
      cell_of(datum->scalar.integer.words)->marked = true;
  }
}

static void sweep(CnHeap *heap) {
  for (CnCell **link = &heap->cells, *cell; (cell = *link);) {
    if (cell->marked) {
      cell->marked = false;
      link = &cell->next;
      continue;
    }
    if (cell->is_storage)
      drop_bytes(heap, (CnStorage *)(cell + 1));
    heap->used -= cell->size;
    *link = cell->next;
    cn_free(cell);
  }
}

void cn_heap_collect(CnMachine *machine) {
  CnHeap *heap = &machine->heap;
  CN_FOR_EACH_ITEM (slots, machine->frame_slots)
    mark(*slots);
  CN_FOR_EACH_ITEM (slots, machine->kept_slots)
    mark(*slots);
  CN_FOR_EACH_ITEM (storage, machine->scoped)
    cell_of(*storage)->marked = true;
  sweep(heap);
  size_t room = machine->options.max_memory - heap->used;
  heap->collect_at = heap->used + CN_MIN(CN_MAX(heap->used, MIN_COLLECTED), room / 2);
}

void cn_heap_free(CnHeap *heap) {
  sweep(heap);
}
