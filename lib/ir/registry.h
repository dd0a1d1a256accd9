/* The dialects and op names that a context knows, for the loader's files. */
#pragma once

#include "ir/context_state.h"
#include "ir/definition.h"

#include <cairn/map.h>

typedef struct CnRegistration {
  const CnDialectClass *dialect_class;
  CnDialect *dialect; /* nullptr until loading starts. */
} CnRegistration;

/* A call of cn_attach_interface, kept for subjects that are set up later. */
typedef struct CnAttachment {
  CnStr subject;
  const CnInterface *interface;
  const void *methods;
} CnAttachment;

/* Never changed once published, so that it can be read with no lock. Sorted by name. */
typedef struct CnDialectList {
  size_t size;
  CnDialect *items[];
} CnDialectList;

enum { CN_CLASS_CACHE_SIZE = 128 };

typedef struct CnRegistry {
  pthread_mutex_t mutex;                /* Recursive: setting up one thing may need another. */
  CN_VEC(CnRegistration) registrations; /* Sorted by name. */
  CN_VEC(CnAttachment) attachments;
  CnStrMap op_defs; /* Every definition that has been set up, registered or not. */
  uint32_t op_def_count, dialect_count;
  _Atomic(const CnDialectList *) loaded;
  _Atomic(CnDialect *) by_class[CN_CLASS_CACHE_SIZE];
} CnRegistry;

/* These give a new subject the interfaces of its image and those attached to its name. The
 * registry is locked. */
void cn_bind_op_interfaces(CnOpDef *def);
void cn_bind_data_interfaces(CnDataDef *def);
void cn_bind_dialect_interfaces(CnDialect *dialect);

/* Sets up the types and attributes of a dialect that is being loaded. */
void cn_load_data_defs(CnDialect *dialect);

/* Compares a name from `image` with `name`. */
static inline bool cn_image_str_is(const CnImage *image, CnImageStr str, CnStr name) {
  return cn_str_equal(cn_image_str(image, str), name);
}

/* For an op of a dialect that has no C: whether the defaults of one of the library's interfaces are
 * sure to be right, and those of its traits that can be relied on. */
bool cn_defaults_fit_without_c(const CnOpDef *def, CnInterfaceId id);
CnTraits cn_traits_without_c(const CnOpDef *def);
