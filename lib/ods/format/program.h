/* An assembly format as it lies in an image: one program that both parser and printer follow.
 *
 * All that does not depend on the IR is settled by then: where spaces go, how each attribute is
 * spelled, and where each type that the text leaves out comes from. */
#pragma once

#include "ods/image.h"

/* The operands and the results of an op are numbered as one list of groups: the declared operands,
 * the declared results, and then these two, which stand for all of either. */
enum { CN_FORMAT_ALL_OPERANDS, CN_FORMAT_ALL_RESULTS, CN_FORMAT_EXTRA_GROUPS };

typedef enum CnFormatKind {
  CN_FORMAT_LITERAL,    /* The keyword or punctuation in `text`. */
  CN_FORMAT_WHITESPACE, /* Prints `text`: a space, a line break or nothing. */
  CN_FORMAT_OPERAND,    /* The values of the group at `index`. */
  CN_FORMAT_TYPE,       /* Their types. */
  CN_FORMAT_ATTRIBUTE,  /* The slot or the parameter at `index`, whose name is `text`. */
  CN_FORMAT_REGION,     /* The declared region at `index`, or all from there on if variadic. */
  CN_FORMAT_SUCCESSOR,  /* Likewise. */
  CN_FORMAT_ATTR_DICT,
  CN_FORMAT_PROP_DICT,
  CN_FORMAT_STRING, /* An argument of a directive: the C++ in `text`. */
  /* These have children. */
  CN_FORMAT_SIGNATURE, /* Two types. */
  CN_FORMAT_GROUP,     /* Two sequences, "then" and "else". The anchor is `index` nodes on. */
  CN_FORMAT_OILIST,    /* Sequences that each start with a literal. */
  CN_FORMAT_SEQUENCE,
  CN_FORMAT_PARAMS,
  CN_FORMAT_STRUCT,
  CN_FORMAT_CUSTOM, /* The CnFormatDirective `index`, with its arguments. */
} CnFormatKind;

typedef enum CnFormatFlags {
  CN_FORMAT_SPACED = 1 << 0,   /* A space is printed before it. */
  CN_FORMAT_OPTIONAL = 1 << 1, /* An attribute that the text may leave out at this place. */
  CN_FORMAT_GUARDED = 1 << 2,  /* An attribute that is not printed if it has its default. */
  CN_FORMAT_IMPLIED = 1 << 3,  /* An attribute with no text of its own, such as a unit anchor. */
  CN_FORMAT_KEYWORD = 1 << 4,  /* A dictionary that follows `attributes`. */
  CN_FORMAT_INVERTED = 1 << 5, /* A group with its anchor in "else". */
  CN_FORMAT_REF = 1 << 6,      /* An argument that was read earlier. */
} CnFormatFlags;

/* Who implements a `custom` directive. */
typedef enum CnFormatDirective {
  CN_DIRECTIVE_NATIVE,
  CN_DIRECTIVE_INDEX_LIST,
  CN_DIRECTIVE_OPTIONAL_INDEX_LIST,
  CN_DIRECTIVE_DIMENSION_LIST,
  CN_DIRECTIVE_VISIBILITY,
  CN_DIRECTIVE_ASYNC_DEPENDENCIES,
  CN_DIRECTIVE_SEMI_FUNCTION_TYPE,
  CN_DIRECTIVE_NAMED_OPERANDS,
  CN_DIRECTIVE_SWITCH_CASES,
  CN_DIRECTIVE_SEPARATE_DIMENSIONS,
} CnFormatDirective;

/* Nodes are stored in preorder. */
typedef struct CnFormatNode {
  uint8_t kind;   /* CnFormatKind. */
  uint8_t flags;  /* CnFormatFlags. */
  uint8_t arity;  /* CnImageArity. */
  uint8_t unused; /* Zero, so that equal programs have equal bytes. */
  uint16_t size;  /* The nodes in its tree, itself included. */
  uint16_t index;
  uint16_t spelling;      /* Of an attribute or a type. */
  uint16_t segments_slot; /* Of a VariadicOfVariadic. */
  CnImageStr text;
  CnImageNative parse, print; /* The thunks of a directive. */
} CnFormatNode;

typedef enum CnSpellingKind {
  CN_SPELL_ATTR,
  CN_SPELL_UNTYPED_ATTR, /* Without its type, which is `type`. */
  CN_SPELL_STRIPPED_ATTR,
  CN_SPELL_DENSE_ARRAY, /* `[1, 2]` */
  CN_SPELL_SYMBOL_NAME,
  CN_SPELL_TYPE,
  CN_SPELL_STRIPPED_TYPE,
  CN_SPELL_AFFINE_MAP,
  CN_SPELL_BOOL,
  CN_SPELL_INT,
  CN_SPELL_APINT,
  CN_SPELL_FLOAT,
  CN_SPELL_STRING,
  CN_SPELL_ENUM,
  CN_SPELL_UNIT,     /* `unit` or `unit_absent`. */
  CN_SPELL_LIST,     /* Of `element`. Stored as an array, which is dense if it has a `width`. */
  CN_SPELL_OPTIONAL, /* `none` or `element`. Stored as an array of at most one. */
} CnSpellingKind;

typedef enum CnSpellingFlags {
  CN_SPELL_UNSIGNED = 1 << 0,    /* An integer that is printed as unsigned... */
  CN_SPELL_STORED_UI = 1 << 1,   /* ...and one whose attribute has such a type. */
  CN_SPELL_OF_FLOATS = 1 << 2,   /* A dense array. */
  CN_SPELL_BRACKETED = 1 << 3,   /* A list in `[...]`, or an optional in `some<...>`. */
  CN_SPELL_JOINED = 1 << 4,      /* A bit enum whose cases are separate tokens. */
  CN_SPELL_QUOTE_GROUPS = 1 << 5 /* A bit enum that is a string unless just one bit is set. */
} CnSpellingFlags;

/* What an attribute must start with, where it is optional. */
typedef enum CnSpellingStart {
  CN_START_ANY,
  CN_START_STRING,
  CN_START_SYMBOL,
  CN_START_ARRAY,
  CN_START_DICTIONARY,
} CnSpellingStart;

/* How an attribute, a property, a parameter or a type is written. */
typedef struct CnSpelling {
  uint8_t kind;         /* CnSpellingKind. */
  uint8_t flags;        /* CnSpellingFlags. */
  uint8_t start;        /* CnSpellingStart. */
  uint8_t width;        /* The bits that a number must fit... */
  uint8_t stored_width; /* ...and those of its attribute's type. */
  uint8_t unused;
  uint16_t element; /* Another spelling. */
  uint32_t enumeration;
  CnImageExpr type;
  CnImageStr dialect, mnemonic; /* Of what is stripped, or of the attribute around an enum. */
  CnImageStr keyword;           /* An enum is written `keyword<...>`. */
} CnSpelling;

typedef enum CnTypeRuleKind {
  CN_TYPE_FROM_CONSTANT, /* `expr` gives the type. */
  CN_TYPE_FROM_GROUP,    /* The types of the group `source`, through `expr` if there is one. */
  CN_TYPE_FROM_SLOT,     /* Likewise the type of the attribute in the slot `source`. */
} CnTypeRuleKind;

/* Gives the types of the group `target`, which the text leaves out. */
typedef struct CnFormatRule {
  uint16_t target, source;
  uint16_t kind;    /* CnTypeRuleKind. */
  uint16_t is_list; /* Even a single type is for one value, not for all. */
  CnImageExpr expr;
} CnFormatRule;

typedef enum CnProgramFlags {
  CN_PROGRAM_ALL_OPERANDS = 1 << 0, /* It has the directive `operands`, and so on. */
  CN_PROGRAM_ALL_OPERAND_TYPES = 1 << 1,
  CN_PROGRAM_ALL_RESULT_TYPES = 1 << 2,
  CN_PROGRAM_PROP_DICT = 1 << 3,
  CN_PROGRAM_INFERS_RESULTS = 1 << 4,
} CnProgramFlags;

/* What a CnImageFormat refers to. */
typedef struct CnFormatProgram {
  CnImageList nodes;     /* CnFormatNode. The first is a sequence that holds the others. */
  CnImageList spellings; /* CnSpelling. */
  CnImageList rules;     /* CnFormatRule, in the order in which to apply them. */
  CnImageList shown;     /* A bool per slot: the dictionaries leave it out. */
  uint32_t flags;        /* CnProgramFlags. */
} CnFormatProgram;

/* Just past the tree of `node`: its next sibling, if it has one. */
static inline const CnFormatNode *cn_format_after(const CnFormatNode *node) {
  return node + node->size;
}

/* Loops over the children of `parent`. */
#define CN_FOR_EACH_CHILD(child, parent)                                                           \
  for (const CnFormatNode *child = (parent) + 1; child < cn_format_after(parent);                  \
       child = cn_format_after(child))

/* The first child of a sequence that the parser reads anything for, or nullptr. */
static inline const CnFormatNode *cn_format_first_parsed(const CnFormatNode *sequence) {
  CN_FOR_EACH_CHILD (child, sequence)
    if (child->kind != CN_FORMAT_WHITESPACE)
      return child;
  return nullptr;
}
