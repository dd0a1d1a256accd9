/* Dense, sparse and array attributes. The type of a literal follows it, so the parser skips the
 * literal, reads the type and goes back. */
#include "text/parse/literal.h"

#include <cairn/elements.h>

/* `: type`, unless `*type` is set already, for the attribute at `position`. */
static bool parse_elements_type(CnParser *p, const char *position, CnType **type) {
  if (!*type && !cn_parse_colon_type(p, type))
    return false;
  if (cn_is_elements_type(*type))
    return true;
  return cn_parse_error_at(p, position, "elements cannot have type '%s': %s", cn_type_text(*type),
                           cn_has_static_shape(*type) ? "their number does not fit in 63 bits"
                                                      : "it needs a static shape");
}

/* Making the attribute */

static CN_COLD const char *shape_text(CnParser *p, CnI64s shape) {
  CN_LOCAL_BUFFER(text);
  CN_FOR_EACH_ITEM (size, shape) {
    cn_buffer_text(&text, text.size ? "x" : "");
    cn_buffer_i64(&text, *size);
  }
  return cn_str_copy(&p->arena, cn_buffer_view(&text)).data;
}

static bool make_dense(CnParser *p, const char *position, CnLiteral *literal, CnType *type,
                       CnAttr **attr) {
  CnI64s shape = cn_i64s_of(&literal->shape);
  if (shape.size && !cn_i64s_equal(shape, cn_type_shape(type)))
    return cn_parse_error_at(p, position, "the literal has shape %s, but its type is '%s'",
                             shape_text(p, shape), cn_type_text(type));
  if (!literal->count && cn_type_element_count(type))
    return cn_parse_error_at(p, position, "the literal has no elements, but its type is '%s'",
                             cn_type_text(type));
  if (!literal->scalar) {
    *attr = cn_dense_strings_attr(type, literal->strings.data, literal->strings.size);
  } else if (literal->count <= 1) {
    *attr = cn_dense_from_bytes(type, literal->bytes.data, literal->bytes.size);
  } else {
    *attr = cn_dense_from_block(type, literal->bytes.data, literal->bytes.size);
    literal->bytes = (CnBuffer){};
  }
  return true;
}

static bool make_from_hex(CnParser *p, const char *position, CnStr token, CnType *type,
                          CnAttr **attr) {
  CnStr digits;
  if (!cn_hex_string_digits(p, token, &digits))
    return false;
  void *block = cn_alloc(CN_MAX(digits.size / 2, 1));
  if (!cn_decode_hex(p, token.data, digits, block)) {
    cn_free(block);
    return false;
  }
  *attr = cn_dense_from_packed(type, block, digits.size / 2);
  return *attr || cn_parse_error_at(p, position, "%zu bytes of data do not suit the type '%s'",
                                    digits.size / 2, cn_type_text(type));
}

/* Makes room for what the type promises, as far as a text of `text_size` bytes is likely to. */
static void reserve_elements(CnLiteral *literal, CnType *type, size_t text_size) {
  enum { LARGEST_COMMON_SCALAR = 16 };
  size_t scalars = (size_t)cn_type_element_count(type) << literal->is_complex;
  if (literal->scalar_size <= LARGEST_COMMON_SCALAR)
    cn_buffer_reserve(&literal->bytes, CN_MIN(scalars, text_size / 2) * literal->scalar_size);
}

/* Goes back to read the literal that starts at `first` and is followed by `follower`. */
static bool reread(CnParser *p, const char *position, CnLexer first, CnTokenKind follower,
                   CnType *type, CnAttr **attr) {
  CN_LOCAL_LITERAL(literal, cn_element_type(type));
  if (first.kind == CN_TOKEN_STRING && literal.scalar)
    return make_from_hex(p, position, cn_str_between(first.start, first.end), type, attr);
  CnLexer after = p->lexer;
  cn_lex_restore(p, first);
  if (first.kind == CN_TOKEN_LEFT_SQUARE)
    reserve_elements(&literal, type, (size_t)(after.start - first.start));
  if ((first.kind != follower && !cn_parse_literal(p, &literal)) || !cn_parse_token(p, follower))
    return false;
  cn_lex_restore(p, after);
  return make_dense(p, position, &literal, type, attr);
}

/* Dense elements */

/* Unless a string, a comment or a mistake is in the way, the literal ends at the first `>`. */
static bool skip_literal(CnParser *p) {
  if (cn_accept_token(p, CN_TOKEN_STRING))
    return true;
  const char *stop = p->lexer.start + strcspn(p->lexer.start, ">\"/:<{}%");
  if (*stop == '>') {
    cn_lex_skip_to(p, stop);
    return true;
  }
  CN_LOCAL_LITERAL(literal, nullptr);
  return cn_at_token(p, CN_TOKEN_GREATER) || cn_parse_literal(p, &literal);
}

/* `dense<` (literal | hex-string)? `>` (`:` type)? */
bool cn_parse_dense_attr(CnParser *p, CnType *type, CnAttr **attr) {
  const char *position = cn_parser_position(p);
  cn_parser_advance(p);
  if (!cn_parse_token(p, CN_TOKEN_LESS))
    return false;
  CnLexer first = p->lexer;
  return skip_literal(p) && cn_parse_token(p, CN_TOKEN_GREATER) &&
         parse_elements_type(p, position, &type) &&
         reread(p, position, first, CN_TOKEN_GREATER, type, attr);
}

/* Sparse elements */

/* One of the two literals, whose type depends on its shape. */
typedef struct SparsePart {
  CnLexer first;
  CnLiteral skipped;
} SparsePart;

static void free_part(SparsePart *part) {
  cn_literal_free(&part->skipped);
}

static bool skip_part(CnParser *p, SparsePart *part) {
  part->first = p->lexer;
  return cn_parse_literal(p, &part->skipped);
}

/* `otherwise` is the shape of a part that has no brackets. */
static bool reread_part(CnParser *p, const SparsePart *part, CnTokenKind follower, CnI64s otherwise,
                        CnType *element, CnAttr **attr) {
  CnI64s shape = part->skipped.shape.size ? cn_i64s_of(&part->skipped.shape) : otherwise;
  return reread(p, part->first.start, part->first, follower,
                cn_tensor_type(shape, element, nullptr), attr);
}

static bool make_sparse(CnParser *p, const char *position, CnType *type, const SparsePart *parts,
                        CnAttr **attr) {
  CnType *element = cn_element_type(type);
  if (!cn_is_valid_element(CN_TYPE_RANKED_TENSOR, element))
    return cn_parse_error_at(p, position, "sparse elements cannot be '%s'", cn_type_text(element));
  bool empty = parts[0].first.kind == CN_TOKEN_GREATER;
  CnAttr *indices;
  CnAttr *values;
  if (!reread_part(p, &parts[0], empty ? CN_TOKEN_GREATER : CN_TOKEN_COMMA,
                   CN_I64S(!empty, cn_type_rank(type)), cn_int_type(p->context, 64), &indices) ||
      !reread_part(p, &parts[1], CN_TOKEN_GREATER, CN_I64S(cn_type_dim(cn_attr_type(indices), 0)),
                   element, &values))
    return false;
  const char *problem = cn_sparse_problem(type, indices, values);
  if (problem)
    return cn_parse_error_at(p, position, "%s", problem);
  *attr = cn_sparse_attr(type, indices, values);
  return true;
}

/* `sparse<` (literal `,` (literal | hex-string))? `>` (`:` type)? */
bool cn_parse_sparse_attr(CnParser *p, CnType *type, CnAttr **attr) {
  const char *position = cn_parser_position(p);
  cn_parser_advance(p);
  if (!cn_parse_token(p, CN_TOKEN_LESS))
    return false;
  if (cn_at_token(p, CN_TOKEN_STRING))
    return cn_parse_expected_here(p, "indices");
  CN_CLEANUP(free_part) SparsePart indices = {p->lexer, cn_literal(nullptr)};
  CN_CLEANUP(free_part) SparsePart values = {p->lexer, cn_literal(nullptr)};
  return (cn_at_token(p, CN_TOKEN_GREATER) ||
          (skip_part(p, &indices) && cn_parse_token(p, CN_TOKEN_COMMA) && skip_part(p, &values))) &&
         cn_parse_token(p, CN_TOKEN_GREATER) && parse_elements_type(p, position, &type) &&
         make_sparse(p, position, type, (SparsePart[]){indices, values}, attr);
}

/* Dense arrays */

/* Up to and including `closer`. */
static bool parse_array_elements(CnParser *p, CnType *element, bool empty, CnTokenKind closer,
                                 CnAttr **attr) {
  CN_LOCAL_LITERAL(literal, element);
  if (!(empty || cn_parse_flat_literal(p, &literal)) || !cn_parse_token(p, closer))
    return false;
  *attr = cn_dense_array_attr(element, literal.bytes.data, literal.count);
  return true;
}

/* `array<` type (`:` elements)? `>` */
bool cn_parse_array_attr(CnParser *p, CnType *type, CnAttr **attr) {
  cn_parser_advance(p);
  if (!cn_parse_token(p, CN_TOKEN_LESS))
    return false;
  const char *position = cn_parser_position(p);
  CnType *element;
  if (!cn_parse_type(p, &element))
    return false;
  if (!cn_is_dense_array_element(element))
    return cn_parse_error_at(p, position,
                             "expected i1, or an integer or float type of whole bytes, "
                             "but found '%s'",
                             cn_type_text(element));
  bool empty = cn_at_token(p, CN_TOKEN_GREATER);
  return (empty || cn_parse_token(p, CN_TOKEN_COLON)) &&
         parse_array_elements(p, element, empty, CN_TOKEN_GREATER, attr);
}

bool cn_parse_dense_array(CnParser *p, CnType *element, CnAttr **attr) {
  return cn_parse_token(p, CN_TOKEN_LEFT_SQUARE) &&
         parse_array_elements(p, element, cn_at_token(p, CN_TOKEN_RIGHT_SQUARE),
                              CN_TOKEN_RIGHT_SQUARE, attr);
}
