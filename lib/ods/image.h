/* The dialect image: all that a `.td` file says about a dialect, as bytes with no pointers.
 *
 * An image starts with a CnImage and is aligned to 8. Every reference is a byte offset from that
 * start, with 0 for "none". Images are made and read by the same build, so the layout is free to
 * change. */
#pragma once

#include <cairn/str.h>
#include <cairn/traits.h>

/* Followed by a NUL. */
typedef struct CnImageStr {
  uint32_t offset, size;
} CnImageStr;

/* `size` elements of the type that the member's comment names. */
typedef struct CnImageList {
  uint32_t offset, size;
} CnImageList;

/* An expression tree; see "ods/expr.h". */
typedef uint32_t CnImageExpr;

/* An assembly-format program; see "ods/format.h". */
typedef uint32_t CnImageFormat;

/* One more than an index into CnImage.natives, and so into CnDialectClass.natives; 0 for none. */
typedef uint32_t CnImageNative;

/* A predicate over `$_self`, or over an op for a trait. Equal constraints share one. */
typedef struct CnImageConstraint {
  CnImageStr summary;
  CnImageExpr predicate; /* 0 if it always holds or cannot be evaluated. */
} CnImageConstraint;

typedef enum CnImageArity {
  CN_ARITY_ONE,
  CN_ARITY_OPTIONAL,
  CN_ARITY_VARIADIC,
  CN_ARITY_VARIADIC_OF_VARIADIC,
} CnImageArity;

/* A declared operand, result, region or successor. */
typedef struct CnImageGroup {
  CnImageStr name;
  uint32_t constraint;    /* An index into CnImage.constraints. */
  uint8_t arity;          /* CnImageArity. */
  uint8_t effects;        /* CnEffectKind bits, on each value of the group. */
  uint16_t segments_slot; /* Holds the inner sizes of a VariadicOfVariadic. */
  /* The type, where constraints and traits fix it: a constant or a function of other groups and
   * slots. Results that all have one are inferred without C. */
  CnImageExpr type;
  uint32_t type_operand; /* If that is just the type of one operand, its position from 1. */
} CnImageGroup;

typedef enum CnImageSlotFlags {
  CN_SLOT_OPTIONAL = 1,  /* May be nullptr in a valid op. */
  CN_SLOT_POPULATED = 2, /* A new op gets the default. Otherwise only its accessor gives it. */
  CN_SLOT_PROPERTY = 4,  /* Declared as a property, not an attribute. */
} CnImageSlotFlags;

typedef enum CnImageEncodingKind {
  CN_ENCODE_ATTR, /* Its attribute form, for a C++ type that Cairn does not know. */
  CN_ENCODE_UNIT,
  CN_ENCODE_BOOL,
  CN_ENCODE_INTEGER,
  CN_ENCODE_ENUM_ATTR, /* An integer that is stored within an attribute of a dialect. */
  CN_ENCODE_STRING,
  CN_ENCODE_INTEGERS,
  CN_ENCODE_LIST,     /* The next encoding is that of its elements... */
  CN_ENCODE_OPTIONAL, /* ...or of its value. */
} CnImageEncodingKind;

/* How a property is written in bytecode. */
typedef struct CnImageEncoding {
  uint8_t kind;  /* CnImageEncodingKind. */
  uint8_t width; /* Of its integers. */
  uint16_t is_signed;
  CnImageStr dialect, mnemonic; /* Of an ENUM_ATTR. */
} CnImageEncoding;

/* An inherent attribute, a property or a list of segment sizes. */
typedef struct CnImageSlot {
  CnImageStr name;
  uint32_t constraint;
  uint32_t flags; /* CnImageSlotFlags. */
  CnImageExpr default_value;
  CnImageList encoding; /* CnImageEncoding, for a property. */
} CnImageSlot;

/* An interface that an op, type or attribute implements. Base interfaces are listed too. */
typedef struct CnImageImplementation {
  CnImageStr name; /* As in CnInterface. */
  CnImageNative table;
} CnImageImplementation;

/* A trait that is not one of the CnTraits. */
typedef struct CnImageNamedTrait {
  CnImageStr name;
  CnImageNative verify; /* A CnVerifyHook. */
} CnImageNamedTrait;

typedef enum CnImageOpFlags {
  CN_OP_EFFECTS_KNOWN = 1,        /* The `effects` here and in the groups are all that it has. */
  CN_OP_AUTOMATIC_ALLOCATION = 2, /* What it allocates ends with the allocation scope. */
  CN_OP_NO_PROPERTIES = 4,        /* The generic form prints its slots in the `{...}`. */
  CN_OP_FUNCTION_SYNTAX = 8,      /* With no hooks bound, it has the standard function syntax. */
} CnImageOpFlags;

typedef struct CnImageOp {
  CnTraits traits;
  CnImageStr name;                                    /* In full. */
  CnImageList operands, results, regions, successors; /* CnImageGroup. */
  /* CnImageSlot: the declared ones, then operandSegmentSizes, then resultSegmentSizes. */
  CnImageList slots;
  CnImageList predicates;   /* uint32_t indices of constraints on the whole op. */
  CnImageList parents;      /* CnImageStr: the names of the ops that may hold it; none for any. */
  CnImageList named_traits; /* CnImageNamedTrait. */
  CnImageList interfaces;   /* CnImageImplementation. */
  CnImageStr implicit_terminator;
  CnImageStr default_dialect; /* Whose prefix is left out within its regions. */
  uint32_t flags;             /* CnImageOpFlags. */
  uint32_t effects;           /* CnEffectKind bits, on no value in particular. */
  uint32_t layout;            /* See cn_ods_op_layout. */
  CnImageFormat format;
  CnImageNative verify, verify_regions, parse, print, fold, canonicalize, patterns;
} CnImageOp;

/* How a parameter is written and stored; see <cairn/data.h>. */
typedef enum CnImageParameterKind {
  CN_PARAMETER_ATTR,
  CN_PARAMETER_TYPE,
  CN_PARAMETER_BOOL,   /* An i1. */
  CN_PARAMETER_INT,    /* An i64, or a ui64 if `is_unsigned`. */
  CN_PARAMETER_ENUM,   /* An i64. */
  CN_PARAMETER_APINT,  /* An integer attribute of any width. */
  CN_PARAMETER_FLOAT,  /* A float attribute. */
  CN_PARAMETER_STRING, /* A string attribute. */
  CN_PARAMETER_OPAQUE, /* A C++ type that Cairn does not know; only hooks can handle it. */
} CnImageParameterKind;

typedef struct CnImageParameter {
  CnImageStr name;
  CnImageStr cpp_type; /* Of one element, without namespaces: "IntegerAttr", "int64_t". */
  uint8_t kind;        /* CnImageParameterKind, of one element. */
  uint8_t width;       /* The bits of an INT. */
  bool is_unsigned, is_list, is_optional;
  bool is_self_type;    /* The `: type` after an attribute. */
  uint32_t enumeration; /* An index into CnImage.enums, for an ENUM. */
  uint32_t constraint;
  CnImageExpr default_value;
} CnImageParameter;

/* A TypeDef or an AttrDef. */
typedef struct CnImageData {
  CnImageStr mnemonic;
  CnImageStr cpp_name; /* The class that C++ expressions call it by, without namespaces. */
  bool is_type;
  bool alias_from_mnemonic;
  bool syntax_needs_c;
  CnImageList parameters; /* CnImageParameter. */
  CnImageList predicates; /* uint32_t indices of constraints on the whole. */
  CnImageList interfaces; /* CnImageImplementation. */
  CnImageFormat format;
  CnImageNative verify, parse, print;
} CnImageData;

typedef struct CnImageEnumCase {
  uint64_t value;
  CnImageStr text;   /* In the IR. */
  CnImageStr symbol; /* In C++ expressions. */
} CnImageEnumCase;

typedef struct CnImageEnum {
  CnImageStr cpp_name;
  CnImageStr separator; /* Between the cases of a bit enum; empty for a plain one. */
  CnImageList cases;    /* CnImageEnumCase. */
  uint32_t width;
  bool print_groups; /* A case of several bits stands for them all. */
} CnImageEnum;

typedef enum CnImageDialectFlags {
  CN_DIALECT_UNKNOWN_OPS = 1,
  CN_DIALECT_UNLISTED_TYPES =
      2, /* It has types that only its C++ knows, and likewise attributes. */
  CN_DIALECT_UNLISTED_ATTRS = 4,
} CnImageDialectFlags;

typedef struct CnImage {
  uint32_t size;
  uint32_t flags; /* CnImageDialectFlags. */
  CnImageStr name;
  CnImageList ops;         /* CnImageOp, sorted by name. CnOpClass.index counts these. */
  CnImageList data;        /* CnImageData. CnDataClass.index counts these. */
  CnImageList enums;       /* CnImageEnum: all that the dialect mentions, its own or not. */
  CnImageList constraints; /* CnImageConstraint. The first always holds. */
  CnImageList rules;       /* See "ods/rule.h". */
  CnImageList natives;     /* CnImageStr: the C names. */
  CnImageNative initialize, materialize_constant, verify_attribute, patterns;
} CnImage;

static inline const void *cn_image_at(const CnImage *image, uint32_t offset) {
  return (const char *)image + offset;
}

static inline CnStr cn_image_str(const CnImage *image, CnImageStr str) {
  return cn_str_of(str.size ? cn_image_at(image, str.offset) : "", str.size);
}

/* The elements of `list`, which have the type `Type`. */
#define CN_IMAGE_ITEMS(Type, image, list) ((const Type *)cn_image_at(image, (list).offset))

/* The op with this full name, or nullptr. */
static inline const CnImageOp *cn_image_find_op(const CnImage *image, CnStr name) {
  const CnImageOp *low = CN_IMAGE_ITEMS(CnImageOp, image, image->ops);
  const CnImageOp *high = low + image->ops.size;
  while (low < high) {
    const CnImageOp *middle = low + ((high - low) / 2);
    int order = cn_str_compare(cn_image_str(image, middle->name), name);
    if (order == 0)
      return middle;
    if (order < 0)
      low = middle + 1;
    else
      high = middle;
  }
  return nullptr;
}
