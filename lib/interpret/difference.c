/* Whether one datum may stand for another, and both as text. */
#include "interpret/difference.h"

#include <cairn/print.h>

#include <math.h>

enum { MAX_SHOWN_ELEMENTS = 16, CANCELLED_BITS = 6 };

/* Text */

static void print_point(const CnPoint *point, CnBuffer *text) {
  cn_buffer_char(text, '[');
  for (unsigned i = 0; i < point->rank; i++) {
    cn_buffer_text(text, i ? ", " : "");
    cn_buffer_i64(text, point->at[i]);
  }
  cn_buffer_char(text, ']');
}

static void print_float(CnFloat number, CnBuffer *text) {
  double value = cn_float_to_double(number);
  if (cn_float_is_nan(number))
    cn_buffer_text(text, "nan");
  else if (cn_float_format_width(number.format) > 64)
    cn_float_print(text, number);
  else
    cn_buffer_format(text, "%.*g", number.format == CN_F64 ? 17 : 9, value);
}

static void print_scalar(const CnDatum *datum, CnBuffer *text) {
  CnType *type = datum->type;
  if (cn_is_float(type)) {
    print_float(datum->scalar.real, text);
  } else if (cn_is_complex(type)) {
    cn_buffer_char(text, '(');
    print_float(datum->scalar.complex_number.real, text);
    cn_buffer_text(text, ", ");
    print_float(datum->scalar.complex_number.imaginary, text);
    cn_buffer_char(text, ')');
  } else if (cn_is_int(type, 1)) {
    cn_buffer_text(text, datum->scalar.integer.word ? "true" : "false");
  } else {
    cn_int_print(text, datum->scalar.integer, cn_type_signedness(type) != CN_UNSIGNED);
  }
}

static void print_value(CnStep *step, const CnDatum *datum, CnBuffer *text) {
  if (datum->kind == CN_DATUM_SCALAR) {
    print_scalar(datum, text);
  } else if (datum->kind == CN_DATUM_ATTR) {
    cn_buffer_text(text, cn_attr_text(datum->attr));
  } else if (datum->kind == CN_DATUM_TOKEN) {
    cn_buffer_format(text, "some value #%u", (unsigned)(datum->token % UINT16_MAX));
  } else if (datum->kind == CN_DATUM_POISON) {
    cn_buffer_text(text, "poison");
  } else {
    unsigned shown = 0;
    cn_buffer_char(text, '[');
    CN_FOR_EACH_POINT (point, step, datum->view->sizes) {
      cn_buffer_text(text, !shown ? "" : shown < MAX_SHOWN_ELEMENTS ? ", " : ", ...");
      if (shown++ == MAX_SHOWN_ELEMENTS)
        break;
      CnDatum element = cn_view_load(step, datum->view, &point);
      print_value(step, &element, text);
    }
    cn_buffer_char(text, ']');
  }
}

void cn_datum_to_buffer(CnStep *step, const CnDatum *datum, CnBuffer *text) {
  print_value(step, datum, text);
  cn_buffer_format(text, " : %s", cn_type_text(datum->type));
  if (datum->kind == CN_DATUM_VIEW && !cn_has_static_shape(datum->type)) {
    cn_buffer_text(text, " of sizes ");
    print_point(&datum->view->sizes, text);
  }
}

/* Matching */

static CnMatch mismatch(const CnMatcher *matcher) {
  return matcher->leeway == CN_LEEWAY_NONE ? CN_MATCH_DIFFERENT : CN_MATCH_OPEN;
}

/* Under rounding, half of the digits must agree. */
static CnMatch match_floats(const CnMatcher *matcher, CnFloat before, CnFloat after) {
  if (cn_float_identical(before, after) || (cn_float_is_nan(before) && cn_float_is_nan(after)))
    return CN_MATCH_SAME;
  if (matcher->leeway != CN_LEEWAY_ROUNDING || !cn_float_is_finite(before) ||
      !cn_float_is_finite(after))
    return mismatch(matcher);
  int precision = (int)cn_float_format_precision(before.format);
  double a = cn_float_to_double(before), b = cn_float_to_double(after);
  double tolerance = ldexp(fmax(fmax(fabs(a), fabs(b)), 1), -precision / 2) +
                     ldexp(matcher->magnitude, CANCELLED_BITS - precision);
  if (fabs(a - b) <= tolerance)
    return CN_MATCH_SAME;
  return matcher->is_tame && precision >= (int)cn_float_format_precision(CN_F32)
             ? CN_MATCH_DIFFERENT
             : CN_MATCH_OPEN;
}

static CnMatch match_scalars(const CnMatcher *matcher, const CnType *type, const CnScalar *before,
                             const CnScalar *after) {
  if (cn_is_float(type))
    return match_floats(matcher, before->real, after->real);
  if (!cn_is_complex(type))
    return cn_int_equal(before->integer, after->integer) ? CN_MATCH_SAME : mismatch(matcher);
  CnMatch real = match_floats(matcher, before->complex_number.real, after->complex_number.real);
  CnMatch imaginary =
      match_floats(matcher, before->complex_number.imaginary, after->complex_number.imaginary);
  return CN_MAX(real, imaginary);
}

static CnMatch match_elements(const CnMatcher *matcher, const CnView *before, const CnView *after,
                              CnBuffer *text) {
  const CnStorage *old = before->storage, *new = after->storage;
  if (old->size == new->size && (!old->size || !memcmp(old->bytes, new->bytes, 2 * old->size)))
    return CN_MATCH_SAME;
  CnMatch worst = CN_MATCH_SAME;
  CN_LOCAL_BUFFER(rest);
  CN_FOR_EACH_POINT (point, matcher->before, before->sizes) {
    CnDatum a = cn_view_load(matcher->before, before, &point);
    CnDatum b = cn_view_load(matcher->after, after, &point);
    CnMatch match = cn_match_data(matcher, &a, &b, &rest);
    worst = CN_MAX(worst, match);
    if (worst != CN_MATCH_DIFFERENT)
      continue;
    cn_buffer_text(text, " at ");
    print_point(&point, text);
    cn_buffer_str(text, cn_buffer_view(&rest));
    break;
  }
  return worst;
}

static bool is_all_poison(const CnDatum *datum) {
  if (datum->kind != CN_DATUM_VIEW)
    return datum->kind == CN_DATUM_POISON;
  const CnStorage *storage = datum->view->storage;
  return !storage->size || !memchr(storage->bytes + storage->size, CN_BYTE_DEFINED, storage->size);
}

/* Two attributes of a dialect may be spellings of one value. */
static CnMatch match_whole(const CnMatcher *matcher, const CnDatum *before, const CnDatum *after) {
  if (before->kind == CN_DATUM_POISON || (after->kind == CN_DATUM_POISON && is_all_poison(before)))
    return CN_MATCH_SAME;
  if (before->kind != after->kind)
    return mismatch(matcher);
  if (before->kind == CN_DATUM_SCALAR)
    return match_scalars(matcher, before->type, &before->scalar, &after->scalar);
  if (before->kind == CN_DATUM_ATTR)
    return before->attr == after->attr ? CN_MATCH_SAME : CN_MATCH_OPEN;
  return before->kind == CN_DATUM_TOKEN && before->token == after->token ? CN_MATCH_SAME
                                                                         : mismatch(matcher);
}

CnMatch cn_match_data(const CnMatcher *matcher, const CnDatum *before, const CnDatum *after,
                      CnBuffer *text) {
  bool are_views = before->kind == CN_DATUM_VIEW && after->kind == CN_DATUM_VIEW;
  if (are_views &&
      cn_i64s_equal(cn_point_span(&before->view->sizes), cn_point_span(&after->view->sizes)))
    return match_elements(matcher, before->view, after->view, text);
  CnMatch match = match_whole(matcher, before, after);
  if (match != CN_MATCH_DIFFERENT)
    return match;
  cn_buffer_text(text, " was ");
  (are_views ? cn_datum_to_buffer : print_value)(matcher->before, before, text);
  cn_buffer_text(text, " and is now ");
  (are_views ? cn_datum_to_buffer : print_value)(matcher->after, after, text);
  return match;
}
