/* Pass classes by name. */
#include <cairn/pass.h>

struct CnPassRegistry {
  CN_VEC(const CnPassClass *) classes; /* Sorted by name. */
};

CnPassRegistry *cn_pass_registry_create() {
  return cn_alloc_zeroed(1, sizeof(CnPassRegistry));
}

void cn_pass_registry_destroy(CnPassRegistry *registry) {
  if (!registry)
    return;
  cn_vec_free(&registry->classes);
  cn_free(registry);
}

/* The position of the first class whose name is not less than `name`. */
static size_t position_of(const CnPassRegistry *registry, CnStr name) {
  size_t low = 0;
  size_t high = registry->classes.size;
  while (low < high) {
    size_t middle = low + (high - low) / 2;
    if (cn_str_compare(cn_str(registry->classes.data[middle]->name), name) < 0)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

const CnPassClass *cn_registered_pass(const CnPassRegistry *registry, size_t index) {
  return index < registry->classes.size ? registry->classes.data[index] : nullptr;
}

const CnPassClass *cn_find_pass(const CnPassRegistry *registry, CnStr name) {
  const CnPassClass *found = cn_registered_pass(registry, position_of(registry, name));
  return found && cn_str_is(name, found->name) ? found : nullptr;
}

void cn_register_pass(CnPassRegistry *registry, const CnPassClass *pass_class) {
  assert(!pass_class->run != !pass_class->expand);
  CnStr name = cn_str(pass_class->name);
  size_t position = position_of(registry, name);
  if (cn_find_pass(registry, name))
    registry->classes.data[position] = pass_class;
  else
    cn_vec_insert(&registry->classes, position, &pass_class, 1);
}

void cn_register_passes(CnPassRegistry *registry, const CnPassClass *const *classes) {
  for (; *classes; classes++)
    cn_register_pass(registry, *classes);
}
