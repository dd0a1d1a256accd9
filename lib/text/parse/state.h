/* What a parser holds, and what the files of the parser offer each other. */
#pragma once

#include "text/embedded.h"
#include "text/parse/lexer.h"
#include "text/parse/names.h"

#include <cairn/diagnostic.h>
#include <cairn/location.h>
#include <cairn/region.h>
#include <cairn/source.h>

/* What all parsers of one text share. Those that read ahead on other threads do not change it. */
typedef struct CnParsedFile {
  const CnSource *source;
  CnAttr *name;
  const char *begin, *end; /* The text, followed by the source's padding or a copy of it. */
  const char *origin;      /* Where `begin` lies in the source's own text. */
  CnNames aliases;         /* With their sigils, to CnAlias. */
  CnSharedNames own;
  CnSharedNames *shared; /* Its own, unless the text is embedded in bytecode. */
} CnParsedFile;

typedef struct CnAlias {
  void *meaning;     /* A type or an attribute. */
  uint64_t expanded; /* Its length with each alias in it written out. */
  uint32_t depth;    /* How deeply that nests. */
} CnAlias;

/* The use of a value before its definition. */
typedef struct CnForwardUse {
  CnParsedOperand operand; /* The first such use. */
  CnValue *placeholder;
  uint32_t isolation; /* The CnParser.isolation of the use. */
  bool defined;
} CnForwardUse;

/* An op or an argument whose location is an alias that is not defined yet. */
typedef struct CnDeferredLoc {
  CnOp *op;
  CnValue *argument;
  CnStr alias;
} CnDeferredLoc;

typedef CN_VEC(CnDeferredLoc) CnDeferredLocVec;

/* A CnOpState and the storage that it keeps from op to op. */
typedef struct CnOpFrame {
  CnOpState state;
  CnAttrVec slots;
  CnRegionVec regions; /* Every region that it has ever handed out. */
  bool keep_slots;     /* In generic form, `<{...}>` has the last word over `{...}`. */
  struct CnOpFrame *inner;
  struct CnOpFrame **link; /* The pointer to this frame. */
} CnOpFrame;

/* `%name:size` before an op. */
typedef struct CnResultGroup {
  CnStr name;
  uint32_t size;
} CnResultGroup;

struct CnParser {
  CnLexer lexer;
  CnContext *context;
  CnParsedFile *file;
  bool failed;
  bool speculative; /* Reads ahead of the main parser; see "text/parse/read_ahead.h". */
  CnArena arena;

  /* What stretches of text have meant before. */
  CnNames op_cache, type_cache, attr_cache, name_cache;

  uint32_t depth;    /* Of types and attributes. */
  uint64_t expanded; /* The length of the aliases within the one that is being defined. */

  CnNames values; /* To the first value of the group, with their number as the count. */
  CnNames blocks; /* The count is 1 once the block is defined. */
  uint32_t isolation, isolated_regions; /* Which of them is being read, and how many there were. */
  CN_VEC(CnForwardUse *) forward_uses;
  CnTable pending_uses; /* Those of them that are not defined yet. */
  CnBlock *placeholders;
  CnDeferredLocVec deferred_locs;

  CnRegion *top;    /* Holds the ops outside all others. */
  CnRegion *region; /* The one that is being read. */
  uint32_t region_depth;
  CnStr default_dialect;
  CnOpFrame *frames;                   /* The outermost. */
  CnOpFrame **next_frame;              /* The link to the first that is not in use. */
  CN_VEC(CnResultGroup) result_groups; /* Of the ops that are being read. */
  unsigned read_aheads;
};

static inline CnStr cn_str_between(const char *begin, const char *end) {
  return cn_str_of(begin, (size_t)(end - begin));
}

/* state.c */

/* Sets up a parser at the token that starts at or after `position`, which is on `line`. */
void cn_parser_init(CnParser *p, CnContext *context, CnParsedFile *file, const char *position,
                    uint32_t line);

/* Frees the parser and any IR that it still holds. */
void cn_parser_free(CnParser *p);

/* Where `position` lies in the source's own text. */
const char *cn_file_source_position(const CnParsedFile *file, const char *position);

/* The start of the line of `position`. */
const char *cn_file_line_start(const CnParsedFile *file, const char *position);

/* Count one more, and one less, type, attribute or expression around the next token. */
CN_CHECKED bool cn_enter_nested(CnParser *p);
void cn_leave_nested(CnParser *p);

/* errors.c. Each returns false. */

/* Ends the parse after an error that something else has reported. */
CN_COLD bool cn_parser_fail(CnParser *p);

/* Like cn_parse_expected, but at the next token. */
CN_COLD CN_PRINTF(2) bool cn_parse_expected_here(CnParser *p, const char *what, ...);

/* Like cn_parse_expected, with the name that was probably meant. */
CN_COLD bool cn_parse_expected_with_hint(CnParser *p, const char *what,
                                         const CnSuggestion *suggestion);

/* Reports an error at `position` with a note at `earlier`. */
CN_COLD CN_PRINTF(5) bool cn_parse_conflict(CnParser *p, const char *position, const char *earlier,
                                            const char *note, const char *format, ...);

/* Reports that types and attributes nest too deeply at the next token. */
CN_COLD bool cn_parse_too_deep(CnParser *p);

/* "; did you mean 'NAME'?", or "" if there is no near name. */
CN_COLD const char *cn_parser_hint(CnParser *p, const CnSuggestion *suggestion);

/* Why the dialect `name` cannot be used, as the end of a message. */
CN_COLD const char *cn_parser_unknown_dialect(CnParser *p, CnStr name);

/* numbers.c */

/* A number, with its sign apart. */
typedef struct CnNumber {
  CnTokenKind kind; /* CN_TOKEN_INTEGER or CN_TOKEN_FLOAT. */
  bool negative;
  CnStr digits;
} CnNumber;

CN_CHECKED bool cn_parse_number(CnParser *p, CnNumber *number);

/* Whether `true` or `false` is next. */
bool cn_at_boolean(const CnParser *p);

/* The value of an integer token, unless it does not fit. */
CN_CHECKED bool cn_digits_to_u64(CnStr digits, uint64_t *value);

/* `number` as a value of the integer or index `type`, or of a float format. */
CN_CHECKED bool cn_number_to_int(CnParser *p, CnArena *arena, CnNumber number, CnType *type,
                                 CnInt *value);
CN_CHECKED bool cn_number_to_float(CnParser *p, CnNumber number, CnFloatFormat format,
                                   CnFloat *value);

/* The `x` between dimensions, which the lexer takes for the start of a keyword. */
CN_CHECKED bool cn_parse_dimension_separator(CnParser *p);

/* One static size. */
CN_CHECKED bool cn_parse_dimension(CnParser *p, int64_t *size);

/* cache.c */

/* Reads one type or attribute. */
typedef bool CnTextParse(CnParser *p, void **result);

/* Reads with `parse` what starts at the next token and ends with the `>` that matches the `<` right
 * after it, unless `cache` knows that very text. */
CN_CHECKED bool cn_parse_cached(CnParser *p, CnNames *cache, CnTextParse *parse, void **result);

/* The string attribute for the next token, a keyword or a string, which it leaves in place. */
CnAttr *cn_parser_name_attr(CnParser *p);

/* attrs.c, elements.c and locations.c */

/* `{name = value, ...}` */
CN_CHECKED bool cn_parse_dictionary(CnParser *p, CnNamedAttrVec *entries);

/* Whether `name` is among `entries`. Asked of each entry in turn, with the same `seen`, it takes
 * constant time. */
bool cn_is_repeated_name(CnNamedAttrs entries, CnMap *seen, const CnAttr *name);

/* Each of these starts at its keyword. `type` may be nullptr. */
CN_CHECKED bool cn_parse_dense_attr(CnParser *p, CnType *type, CnAttr **attr);
CN_CHECKED bool cn_parse_sparse_attr(CnParser *p, CnType *type, CnAttr **attr);
CN_CHECKED bool cn_parse_array_attr(CnParser *p, CnType *type, CnAttr **attr);
CN_CHECKED bool cn_parse_resource_attr(CnParser *p, CnType *type, CnAttr **attr);
CN_CHECKED bool cn_parse_location_attr(CnParser *p, CnType *type, CnAttr **attr);

/* `loc(...)` or nothing. Sets `loc`, or `alias` to one that is not defined yet. */
CN_CHECKED bool cn_parse_trailing_loc(CnParser *p, CnLoc *loc, CnStr *alias);

/* Gives each op and argument that waits for an alias its location. */
CN_CHECKED bool cn_resolve_deferred_locs(CnParser *p);

/* aliases.c and dialect_data.c */

/* `#name = attribute` or `!name = type` */
CN_CHECKED bool cn_parse_alias_definition(CnParser *p);

/* Whether the `#name` or `!name` that is next is an alias. */
bool cn_at_alias(const CnParser *p);

/* The type or attribute of the alias that is next. */
CN_CHECKED bool cn_parse_alias(CnParser *p, void **meaning);

/* `text` as a string attribute, with the meaning of each alias in place of its name. */
CnAttr *cn_expand_aliases(CnParser *p, CnStr text);

/* What the alias `name` stands for, or nullptr. */
void *cn_find_alias(const CnParser *p, CnStr name);

/* Reports that the alias `name` is not defined. */
CN_COLD bool cn_report_unknown_alias(CnParser *p, CnStr name);

/* Whatever starts with `!`, or with `#`. */
CN_CHECKED bool cn_parse_bang_type(CnParser *p, CnType **type);
CN_CHECKED bool cn_parse_hash_attr(CnParser *p, CnType *type, CnAttr **attr);

/* resources.c */

/* `{-# ... #-}` */
CN_CHECKED bool cn_parse_file_metadata(CnParser *p);

/* values.c */

/* Names `count` values from `first` on, which are one argument or results of one op. */
CN_CHECKED bool cn_define_values(CnParser *p, CnStr name, CnValue *first, uint32_t count);

/* The first use of `operand` if it has been used and not defined, otherwise nullptr. */
CnForwardUse *cn_find_pending_use(const CnParser *p, CnParsedOperand operand);

/* Whether some value that was used has no definition. */
bool cn_has_undefined_values(const CnParser *p);

/* Reports each such value. */
CN_CHECKED bool cn_check_values_defined(CnParser *p);

/* op_state.c, ops.c and regions.c */

/* Takes an empty state for an op whose name is the next token; cn_end_op gives it back. */
CnOpState *cn_begin_op(CnParser *p, const CnOpDef *def);

/* Makes the op at the end of `block`, or returns nullptr after an error. */
CnOp *cn_end_op(CnParser *p, CnOpState *state, CnBlock *block);

/* One op, with its results' names and its location, at the end of `block`. */
CN_CHECKED bool cn_parse_op(CnParser *p, CnBlock *block);

/* Reports the first visible block that is used and not defined. */
CN_CHECKED bool cn_check_blocks_defined(CnParser *p);
