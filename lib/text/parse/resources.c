/* `dense_resource<name>`, and the metadata at the end of a file that gives each name its bytes. */
#include "text/parse/literal.h"

#include <cairn/elements.h>

enum { ALIGNMENT_DIGITS = 8 };

/* Names are made unique within the context in the order in which they are met. */
static bool parse_resource_name(CnParser *p, CnResource **resource) {
  CnStr name;
  if (p->speculative || !cn_parse_keyword_or_string(p, &name))
    return cn_parser_fail(p);
  CnStrMapEntry *entry = cn_str_map_entry(&p->file->shared->resources, name);
  if (!entry->value)
    entry->value = cn_resource_create(p->context, name);
  *resource = entry->value;
  return true;
}

/* `dense_resource<` name `>` (`:` type)? */
bool cn_parse_resource_attr(CnParser *p, CnType *type, CnAttr **attr) {
  const char *position = cn_parser_position(p);
  cn_parser_advance(p);
  CnResource *resource = nullptr;
  if (!cn_parse_token(p, CN_TOKEN_LESS) || !parse_resource_name(p, &resource) ||
      !cn_parse_token(p, CN_TOKEN_GREATER) || (!type && !cn_parse_colon_type(p, &type)))
    return false;
  if (!cn_is_shaped(type))
    return cn_parse_error_at(p, position, "expected a shaped type, but found '%s'",
                             cn_type_text(type));
  *attr = cn_dense_resource_attr(type, resource);
  return true;
}

/* The first four bytes of a blob, little-endian. */
static bool decode_alignment(CnParser *p, CnStr digits, uint32_t *alignment) {
  uint8_t bytes[ALIGNMENT_DIGITS / 2];
  if (digits.size < ALIGNMENT_DIGITS)
    return cn_parse_error(p, "a blob must start with four bytes that give its alignment");
  if (!cn_decode_hex(p, cn_parser_position(p), cn_str_slice(digits, 0, ALIGNMENT_DIGITS), bytes))
    return false;
  *alignment = (uint32_t)cn_int_from_bytes(nullptr, 32, bytes, sizeof bytes).word;
  return !(*alignment & (*alignment - 1)) ||
         cn_parse_error(p, "the blob's alignment, %u, is not a power of two", *alignment);
}

static bool parse_blob(CnParser *p, CnResource *resource) {
  if (!cn_at_token(p, CN_TOKEN_STRING))
    return cn_parse_expected_here(p, "a hexadecimal string");
  CnStr digits;
  uint32_t alignment = 0;
  if (!cn_hex_string_digits(p, cn_parser_text(p), &digits) ||
      !decode_alignment(p, digits, &alignment))
    return false;
  digits = cn_str_slice(digits, ALIGNMENT_DIGITS, digits.size);
  void *data = cn_resource_allocate_blob(resource, digits.size / 2, alignment);
  if (!cn_decode_hex(p, cn_parser_position(p), digits, data)) {
    cn_resource_set_blob(resource, (CnBlob){}, nullptr);
    return false;
  }
  cn_parser_advance(p);
  return true;
}

/* `builtin: {` (name `:` blob),* `}` */
static bool parse_dialect_resources(CnParser *p) {
  if (!cn_accept_keyword(p, "builtin"))
    return cn_parse_expected_here(p, "'builtin', the only dialect that has resources");
  if (!cn_parse_token(p, CN_TOKEN_COLON))
    return false;
  CN_PARSE_LIST (p, CN_LIST_BRACE) {
    CnResource *resource = nullptr;
    if (!parse_resource_name(p, &resource) || !cn_parse_token(p, CN_TOKEN_COLON) ||
        !parse_blob(p, resource))
      return false;
  }
  return cn_parser_ok(p);
}

static bool parse_key(CnParser *p, CnAttr **key) {
  CnStr text;
  if (!cn_parse_keyword_or_string(p, &text))
    return false;
  *key = cn_string_attr(p->context, text);
  return cn_parse_token(p, CN_TOKEN_COLON);
}

/* key `: {` (key `:` (string | `true` | `false`)),* `}` */
static bool parse_external_resources(CnParser *p) {
  CnExternalResource resource;
  if (!parse_key(p, &resource.group))
    return false;
  CN_PARSE_LIST (p, CN_LIST_BRACE) {
    if (!parse_key(p, &resource.key))
      return false;
    if (!cn_at_token(p, CN_TOKEN_STRING) && !cn_at_boolean(p))
      return cn_parse_expected_here(p, "a string, 'true' or 'false'");
    if (!cn_parse_attr(p, cn_none_type(p->context), &resource.value))
      return false;
    cn_add_external_resource(p->context, resource);
  }
  return cn_parser_ok(p);
}

/* (`dialect_resources` | `external_resources`) `: {` groups `}` */
static bool parse_section(CnParser *p) {
  bool of_dialects = cn_accept_keyword(p, "dialect_resources");
  if (!of_dialects && !cn_accept_keyword(p, "external_resources"))
    return cn_parse_expected_here(p, "'dialect_resources' or 'external_resources'");
  if (!cn_parse_token(p, CN_TOKEN_COLON))
    return false;
  CN_PARSE_LIST (p, CN_LIST_BRACE)
    if (!(of_dialects ? parse_dialect_resources(p) : parse_external_resources(p)))
      return false;
  return cn_parser_ok(p);
}

bool cn_parse_file_metadata(CnParser *p) {
  cn_parser_advance(p);
  if (cn_accept_token(p, CN_TOKEN_METADATA_END))
    return true;
  CN_PARSE_LIST (p, CN_LIST_BARE)
    if (!parse_section(p))
      return false;
  return cn_parse_token(p, CN_TOKEN_METADATA_END);
}
