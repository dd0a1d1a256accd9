/* Seeded values of any type. The first trials are tame; of the rest, three in four draw from the
 * edges of each type, from the function's own numbers and from random bits. */
#include "interpret/inputs.h"

#include <cairn/fold.h>

#include <math.h>

enum {
  TAME_TRIALS = 8,
  MAX_HINTS = 64,
  MAX_HINTED_SIZE = 64,
  PERIOD = 509, /* Elements repeat after this many: a prime, so that rows differ. */
};

/* Hints */

static void hint_integer(CnHints *hints, int64_t number) {
  if (hints->integers.size < MAX_HINTS && !cn_i64s_contain(cn_i64s_of(&hints->integers), number))
    cn_vec_push(&hints->integers, number);
}

static void hint_sizes(CnHints *hints, CnTypes types) {
  CN_FOR_EACH_TYPE (type, types)
    for (unsigned i = 0; cn_is_ranked(type) && i < cn_type_rank(type); i++)
      if (cn_type_dim(type, i) != CN_DYNAMIC)
        hint_integer(hints, cn_type_dim(type, i));
}

void cn_hints_gather(CnHints *hints, CnOp *function) {
  CN_WALK_PRE (op, function) {
    CnAttr *constant = cn_op_has_trait(op, CN_TRAIT_CONSTANT_LIKE) ? cn_op_constant(op) : nullptr;
    CnInt integer;
    CnFloat real;
    if (cn_match_int(constant, &integer))
      hint_integer(hints, cn_int_low_i64(integer));
    else if (cn_match_float(constant, &real) && cn_float_is_finite(real))
      cn_vec_push(&hints->floats, cn_float_to_double(real));
    hint_sizes(hints, cn_op_result_types(op));
  }
}

void cn_hints_free(CnHints *hints) {
  cn_vec_free(&hints->integers);
  cn_vec_free(&hints->floats);
}

/* Numbers */

static uint64_t next_bits(uint64_t *state) {
  return cn_hash_mix(++*state, 0);
}

static int64_t below(CnInputs *inputs, uint64_t bound) {
  return (int64_t)(next_bits(&inputs->state) % bound);
}

static int64_t hinted_integer(CnInputs *inputs, int64_t otherwise) {
  const CnI64Vec *hints = &inputs->hints->integers;
  return hints->size ? hints->data[below(inputs, hints->size)] : otherwise;
}

static int64_t hinted_size(CnInputs *inputs) {
  int64_t size = hinted_integer(inputs, inputs->size);
  return size > 0 && size <= MAX_HINTED_SIZE ? size : inputs->size;
}

CnInputs cn_inputs_begin(const CnHints *hints, uint64_t seed, unsigned trial) {
  static const int64_t sizes[TAME_TRIALS] = {4, 4, 3, 8, 2, 16, 5, 1};
  uint64_t state = cn_hash_mix(seed, trial);
  CnInputs inputs = {hints, trial, trial < TAME_TRIALS || trial % 4 == 0, .state = state,
                     .layout_state = ~state};
  inputs.size = sizes[trial < TAME_TRIALS ? trial : below(&inputs, TAME_TRIALS)];
  if (trial >= TAME_TRIALS && below(&inputs, 2))
    inputs.size = hinted_size(&inputs);
  inputs.largest = below(&inputs, 2) ? inputs.size : 1 + below(&inputs, 3);
  return inputs;
}

static int64_t tame_number(CnInputs *inputs, bool may_be_negative) {
  int64_t least = inputs->trial % 2;
  int64_t number = least + below(inputs, (uint64_t)(inputs->largest - least + 1));
  return may_be_negative && inputs->trial > TAME_TRIALS / 2 && !below(inputs, 4) ? -number : number;
}

static CnInt random_bits(CnInputs *inputs, CnArena *scratch, uint32_t width) {
  size_t count = cn_int_word_count(width);
  uint64_t *words = CN_NEW_ARRAY(scratch, uint64_t, count);
  for (size_t i = 0; i < count; i++)
    words[i] = next_bits(&inputs->state);
  return cn_int_from_bytes(scratch, width, words, count * sizeof *words);
}

static CnInt edge_integer(CnInputs *inputs, CnArena *scratch, uint32_t width) {
  CnInt one = cn_int_from_u64(scratch, width, 1);
  CnInt edges[] = {cn_int_zero(scratch, width), cn_int_signed_min(scratch, width),
                   cn_int_from_u64(scratch, width, width),
                   cn_int_shl(scratch, one, (uint64_t)below(inputs, width + 1)),
                   cn_int_from_i64(scratch, width, hinted_integer(inputs, 0))};
  CnInt edge = edges[below(inputs, CN_COUNT_OF(edges))];
  return cn_int_add(scratch, edge, cn_int_from_i64(scratch, width, below(inputs, 3) - 1));
}

static CnInt draw_integer(CnInputs *inputs, CnArena *scratch, const CnType *type) {
  uint32_t width = cn_type_width(type);
  int64_t kind = inputs->is_tame ? 0 : below(inputs, 4);
  if (kind == 1 || width <= 1)
    return random_bits(inputs, scratch, width);
  if (kind)
    return edge_integer(inputs, scratch, width);
  return cn_int_from_i64(scratch, width,
                         tame_number(inputs, !cn_is_index(type) || !inputs->is_tame));
}

static CnFloat edge_float(CnInputs *inputs, CnArena *scratch, CnFloatFormat format) {
  const CnHints *hints = inputs->hints;
  double hint = hints->floats.size ? hints->floats.data[below(inputs, hints->floats.size)] : 0.1;
  CnFloat edges[] = {
      cn_float_zero(format, false),
      cn_float_zero(format, false),
      cn_float_infinity(format, false),
      cn_float_nan(format),
      cn_float_largest(format, false),
      cn_float_from_bits(format, cn_int_from_u64(scratch, cn_float_format_width(format), 1)),
      cn_float_from_double(format, 1),
      cn_float_from_double(format, hint)};
  CnFloat edge = edges[below(inputs, CN_COUNT_OF(edges))];
  return below(inputs, 2) ? cn_float_neg(edge) : edge;
}

/* Nothing is promised of signalling NaNs, so there is only the default one. */
static CnFloat draw_float(CnInputs *inputs, CnArena *scratch, CnFloatFormat format) {
  enum { FRACTION_BITS = 50, EXPONENTS = 24 };
  int64_t kind = inputs->is_tame ? 0 : below(inputs, 6);
  CnFloat number;
  if (kind == 0) {
    number = cn_float_from_double(format, (double)tame_number(inputs, true));
  } else if (kind == 1 && cn_float_format_width(format) <= 64) {
    number =
        cn_float_from_bits(format, random_bits(inputs, scratch, cn_float_format_width(format)));
  } else if (kind <= 3) {
    double fraction =
        (double)(below(inputs, UINT64_C(2) << FRACTION_BITS) - (INT64_C(1) << FRACTION_BITS));
    number = cn_float_from_double(
        format, ldexp(fraction, (int)below(inputs, EXPONENTS) - FRACTION_BITS - 4));
  } else {
    number = edge_float(inputs, scratch, format);
  }
  return cn_float_is_nan(number) ? cn_float_nan(format) : number;
}

static void draw_scalar(CnInputs *inputs, CnStep *step, CnDatum *datum) {
  CnType *type = datum->type;
  CnType *part = cn_is_complex(type) ? cn_complex_type_element(type) : nullptr;
  CnArena *scratch = &step->machine->scratch;
  CnScalar scalar = {};
  if (!inputs->is_tame && inputs->previous.type == type && !below(inputs, 8))
    scalar = inputs->previous.scalar;
  else if (cn_is_float(type))
    scalar.real = draw_float(inputs, scratch, cn_type_float_format(type));
  else if (!part)
    scalar.integer = draw_integer(inputs, scratch, type);
  else if (cn_is_float(part))
    for (int i = 0; i < 2; i++)
      *(i ? &scalar.complex_number.imaginary : &scalar.complex_number.real) =
          draw_float(inputs, scratch, cn_type_float_format(part));
  cn_datum_set_scalar(step, datum, scalar);
  cn_arena_reset(scratch);
  if (!cn_is_wide(type))
    inputs->previous = *datum;
}

/* Shaped values */

static CnPoint draw_sizes(CnInputs *inputs, CnStep *step, const CnType *type) {
  CnPoint sizes = cn_is_ranked(type) ? cn_point_of(step, cn_type_shape(type))
                                     : cn_point_filled((1 + inputs->trial / 2) % 4, CN_DYNAMIC);
  bool is_uniform = inputs->trial < TAME_TRIALS || inputs->trial % 3;
  for (unsigned i = 0; i < sizes.rank; i++) {
    if (sizes.at[i] != CN_DYNAMIC)
      continue;
    sizes.at[i] = inputs->size;
    if (!is_uniform)
      sizes.at[i] = below(inputs, 2) ? hinted_size(inputs) : below(inputs, 6);
  }
  return sizes;
}

static CnView draw_elements(CnInputs *inputs, CnStep *step, const CnType *type) {
  CnView view = cn_view_create(step, cn_element_type(type), draw_sizes(inputs, step, type));
  CnStorage *storage = view.storage;
  CnType *scalar_type = cn_element_type(view.element);
  CnView drawn = cn_view_retype(&view, scalar_type, (CnPoint){1});
  drawn.sizes.at[0] = (int64_t)CN_MIN(storage->size / drawn.element_size, PERIOD);
  CN_FOR_EACH_POINT (point, step, drawn.sizes) {
    CnDatum element = {.type = scalar_type};
    draw_scalar(inputs, step, &element);
    cn_view_store(step, &drawn, &point, &element);
  }
  for (size_t done = PERIOD * drawn.element_size; done < storage->size; done *= 2)
    memcpy(storage->bytes + done, storage->bytes, CN_MIN(done, storage->size - done));
  if (storage->size)
    memset(storage->bytes + storage->size, CN_BYTE_DEFINED, storage->size);
  return view;
}

/* Where the layout leaves them open, the offset is not always 0 and rows may have gaps. */
static CnView place_in_buffer(CnInputs *inputs, CnStep *step, CnType *type,
                              const CnView *elements) {
  CnPoint sizes = elements->sizes;
  CN_LOCAL_VEC(CnI64Vec, strides);
  int64_t offset;
  if (cn_is_ranked_memref(type) && cn_memref_layout(type) &&
      cn_memref_strides(type, &strides, &offset) && inputs->trial % 2) {
    offset = offset == CN_DYNAMIC ? (int64_t)(next_bits(&inputs->layout_state) % 4) : offset;
    CnAttr *layout = cn_strided_layout_attr(cn_type_context(type), cn_i64s_of(&strides), offset);
    type = cn_memref_type(cn_type_shape(type), elements->element, layout, nullptr);
    for (unsigned i = 1; i < sizes.rank && cn_memref_layout(type); i++)
      sizes.at[i] += strides.data[i - 1] == CN_DYNAMIC && next_bits(&inputs->layout_state) % 2;
  }
  CnView buffer = cn_view_allocate(step, type, sizes, CN_LIFETIME_HEAP);
  buffer.sizes = elements->sizes;
  cn_view_copy(step, &buffer, elements);
  return buffer;
}

void cn_inputs_draw(CnInputs *inputs, CnStep *step, CnDatum *datum) {
  CnType *type = datum->type;
  if (cn_is_integer_or_index(type) && cn_type_width(type) <= 64 && inputs->trial < 2) {
    *datum = cn_int_datum(type, inputs->trial);
  } else if (cn_is_scalar_type(type)) {
    draw_scalar(inputs, step, datum);
  } else if (cn_is_shaped(type) && cn_is_viewable(type)) {
    CnView elements = draw_elements(inputs, step, type);
    cn_datum_set_view(step, datum,
                      cn_is_memref(type) ? place_in_buffer(inputs, step, type, &elements)
                                         : elements);
  } else {
    *datum = (CnDatum){.token = next_bits(&inputs->state), type, CN_DATUM_TOKEN};
  }
}
