/* Interpreting a program, with the runtime of compiled ones as its host. The arguments of each call
 * are checked first, so that no program can make the runtime stray. */
#include "host.h"

#include "llvm/runtime/runtime.h"

#include <cairn/dialects/vector_utils.h>

#include <dlfcn.h>

typedef void Function();

typedef struct Call {
  CnStep *step;
  CnStr name;
  CnDatum *const *arguments;
  size_t count;
  CnArena arena;
} Call;

static Function *runtime_function(Call *call, const char *prefix) {
  Function *function;
  void *address = dlsym(RTLD_DEFAULT,
                        cn_str_format(&call->arena, "%s%.*s", prefix, CN_STR_ARG(call->name)).data);
  memcpy(&function, &address, sizeof function);
  return function;
}

/* Numbers and text */

/* The bits of the only argument, if it has `width` of them and is a float just where `is_float`. A
 * float of 16 bits travels as either. */
static bool take_bits(Call *call, unsigned width, bool is_float, void *bits) {
  const CnDatum *datum = call->count == 1 ? call->arguments[0] : &(CnDatum){};
  if (!(cn_is_integer_or_index(datum->type) || cn_is_float(datum->type)) ||
      cn_type_width(datum->type) != width || (cn_is_float(datum->type) != is_float && width != 16))
    return false;
  if (datum->kind == CN_DATUM_POISON)
    cn_step_stop(call->step, CN_STOP_UNDEFINED, "prints a value that is poison");
  else
    cn_scalar_store(datum->type, datum->scalar, bits);
  return datum->kind != CN_DATUM_POISON;
}

static bool call_with_nothing(Call *call, Function *function) {
  if (!call->count)
    function();
  return !call->count;
}

#define DEFINE_CALLER(name, Type, is_float)                                                        \
  static bool name(Call *call, Function *function) {                                               \
    Type value;                                                                                    \
    if (!take_bits(call, 8 * sizeof value, is_float, &value))                                      \
      return false;                                                                                \
    ((void (*)(Type))function)(value);                                                             \
    return true;                                                                                   \
  }

DEFINE_CALLER(call_with_i16, uint16_t, false)
DEFINE_CALLER(call_with_i64, int64_t, false)
DEFINE_CALLER(call_with_u64, uint64_t, false)
DEFINE_CALLER(call_with_f32, float, true)
DEFINE_CALLER(call_with_f64, double, true)

static bool call_with_text(Call *call, Function *function) {
  if (call->count != 1 || call->arguments[0]->kind != CN_DATUM_ATTR ||
      !cn_is_attr(call->arguments[0]->attr, CN_ATTR_STRING))
    return false;
  ((void (*)(const char *))function)(cn_string_attr_value(call->arguments[0]->attr).data);
  return true;
}

static bool call_for_f64(Call *call, Function *function) {
  CnDatum *result = call->step->results;
  if (call->count || !cn_is_float(result->type))
    return false;
  CnFloat number =
      cn_float_from_double(cn_type_float_format(result->type), ((double (*)())function)());
  cn_datum_set_scalar(call->step, result, (CnScalar){.real = number});
  return true;
}

static bool give_i64(Call *call, int64_t number) {
  CnDatum *result = call->step->results;
  if (cn_is_int(result->type, 64))
    *result = cn_int_datum(result->type, number);
  return cn_is_int(result->type, 64);
}

static bool call_for_i64(Call *call, Function *function) {
  return !call->count && give_i64(call, ((int64_t (*)())function)());
}

/* Memrefs */

/* Whether the function's name ends in that of `element`. */
static bool is_named_after(const Call *call, CnType *element) {
  static const struct {
    const char *ending, *type;
  } names[] = {{"I8", "i8"},
               {"I16", "i16"},
               {"I32", "i32"},
               {"I64", "i64"},
               {"Ind", "index"},
               {"BF16", "bf16"},
               {"F16", "f16"},
               {"F32", "f32"},
               {"F64", "f64"},
               {"C32", "complex<f32>"},
               {"C64", "complex<f64>"},
               {"4x4xf32", "vector<4x4xf32>"}};
  CnContext *context = cn_type_context(element);
  if (cn_is_integer(element))
    element = cn_int_type(context, cn_type_width(element));
  if (cn_is_integer_or_index(element) && cn_type_width(element) == 64)
    return cn_str_ends_with(call->name, "I64") || cn_str_ends_with(call->name, "Ind");
  for (size_t i = 0; i < CN_COUNT_OF(names); i++)
    if (cn_str_ends_with(call->name, names[i].ending))
      return strcmp(cn_type_text(element), names[i].type) == 0;
  return false;
}

/* The descriptor of an argument; it has no `ranked` if that does not suit. A tensor is packed. */
static Unranked describe(Call *call, size_t index, bool reads) {
  CnStep *step = call->step;
  const CnDatum *datum = call->arguments[index];
  if (!cn_is_shaped(datum->type) || !is_named_after(call, cn_element_type(datum->type)))
    return (Unranked){};
  CnView view = *cn_datum_view(step, datum);
  if (!cn_is_memref(datum->type))
    view = cn_view_clone(step, &view);
  CnView read = view;
  read.sizes = reads ? view.sizes : cn_point_filled(1, 0);
  char *bytes = cn_view_bytes(step, &read);
  if (!bytes || (uintptr_t)bytes % CN_MIN(view.element_size, sizeof(double)))
    return (Unranked){};
  size_t rank = view.sizes.rank, size = rank * sizeof(int64_t);
  Ranked *ranked = cn_arena_alloc(&call->arena, sizeof *ranked + (2 * size));
  *ranked = (Ranked){bytes, bytes, view.offset};
  memcpy(ranked->extents, view.sizes.at, size);
  memcpy(ranked->extents + rank, view.strides.at, size);
  return (Unranked){(int64_t)rank, ranked};
}

/* The rank that a function for ranked memrefs takes, or -1. */
static int named_rank(CnStr name) {
  cn_str_consume(&name, "printMemref");
  if (cn_str_starts_with(name, "Vector"))
    return 2;
  return cn_is_digit(name.data[0]) ? name.data[0] - '0' : -1;
}

static bool call_with_memref(Call *call, Function *function) {
  bool reads = !cn_str_starts_with(call->name, "printMemrefShape");
  Unranked memref = call->count == 1 ? describe(call, 0, reads) : (Unranked){};
  int rank = named_rank(call->name);
  if (!memref.ranked || (rank >= 0 && rank != memref.rank))
    return false;
  if (rank >= 0)
    ((void (*)(Ranked *))function)(memref.ranked);
  else
    ((void (*)(const Unranked *))function)(&memref);
  return true;
}

static bool call_with_two_memrefs(Call *call, Function *function) {
  if (call->count != 2)
    return false;
  Unranked actual = describe(call, 0, true), expected = describe(call, 1, true);
  return actual.ranked && expected.ranked &&
         give_i64(call,
                  ((int64_t (*)(const Unranked *, const Unranked *))function)(&actual, &expected));
}

/* The functions */

typedef struct Signature {
  const char *name; /* Or how the names start, where they have a C interface. */
  bool (*caller)(Call *call, Function *function);
  uint32_t result_count;
  bool has_c_interface;
} Signature;

static const Signature signatures[] = {
    {"printComma", call_with_nothing},
    {"printF32", call_with_f32},
    {"printI64", call_with_i64},
    {"printOpen", call_with_nothing},
    {"printClose", call_with_nothing},
    {"printNewline", call_with_nothing},
    {"printU64", call_with_u64},
    {"printF64", call_with_f64},
    {"printF16", call_with_i16},
    {"printBF16", call_with_i16},
    {"printString", call_with_text},
    {"printFlops", call_with_f64},
    {"rtclock", call_for_f64, 1},
    {"nanoTime", call_for_i64, 1, true},
    {"printMemref", call_with_memref, 0, true},
    {"verifyMemRef", call_with_two_memrefs, 1, true},
};

static const Signature *signature_of(CnStr name) {
  for (const Signature *row = signatures; row != signatures + CN_COUNT_OF(signatures); row++)
    if (row->has_c_interface ? cn_str_starts_with(name, row->name) : cn_str_is(name, row->name))
      return row;
  return nullptr;
}

static void call_runtime(CnHost *host, CnStep *step, CnStr name, CnDatum *const *arguments,
                         size_t count) {
  Call call = {step, name, arguments, count};
  const Signature *signature = signature_of(name);
  Function *function =
      signature ? runtime_function(&call, signature->has_c_interface ? "_mlir_ciface_" : "")
                : nullptr;
  if (!function)
    cn_step_stop(step, CN_STOP_UNSUPPORTED, "needs '%.*s', which only compiled programs can call",
                 CN_STR_ARG(name));
  else if (signature->result_count != step->result_count || !signature->caller(&call, function))
    cn_step_stop(step, CN_STOP_UNSUPPORTED, "calls '%.*s' with other types than it has",
                 CN_STR_ARG(name));
  cn_arena_free(&call.arena);
}

/* As the start function of a compiled program does. */
static void print_result(CnStep *printer, CnDatum result) {
  if (cn_is_float(result.type) && result.kind == CN_DATUM_SCALAR) {
    cn_runtime_print_float(cn_float_to_double(result.scalar.real),
                           result.scalar.real.format == CN_F64);
    return;
  }
  if (cn_is_index(result.type))
    result.type = cn_int_type(cn_type_context(result.type), CN_INDEX_WIDTH);
  cn_vector_print_datum(printer, &result);
  cn_step_call_host(printer, cn_str("printNewline"), nullptr, 0);
}

int cn_interpret_program(CnOp *entry, uint64_t max_steps, uint64_t max_memory) {
  CnHost host = {call_runtime};
  CnMachine *machine = cn_machine_create((CnMachineOptions){&host, max_steps, max_memory});
  CnStep *caller = cn_machine_begin(machine, entry);
  cn_step_call(caller, entry, nullptr, 0);
  CnStep printer = {.op = entry, .machine = machine};
  for (uint32_t i = 0; i < caller->result_count && !cn_machine_outcome(machine).stop; i++)
    print_result(&printer, caller->results[i]);
  int status = cn_runtime_end();
  status |= !cn_machine_report(machine);
  cn_machine_destroy(machine);
  return status;
}
