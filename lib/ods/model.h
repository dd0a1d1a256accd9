/* What the records of a `.td` file mean: dialects, ops, types, attributes, enums and interfaces.
 *
 * Records are read by class and field name, so that Cairn's prelude and upstream's both work.
 * Everything lives in the arena of its CnOds, and is worked out when first asked for. */
#pragma once

#include "ods/cpp_text.h"
#include "ods/fields.h"
#include "ods/image.h"

#include <cairn/buffer.h>
#include <cairn/map.h>
#include <cairn/vec.h>

typedef struct CnOdsDialect CnOdsDialect;
typedef struct CnOdsOp CnOdsOp;
typedef struct CnOdsData CnOdsData;

typedef struct CnOdsEnumCase {
  uint64_t value;
  CnStr text, symbol;
} CnOdsEnumCase;

/* An EnumInfo. */
typedef struct CnOdsEnum {
  const CnTdRecord *record;
  CnStr cpp_name, cpp_namespace;
  CnStr prefix;    /* Of its C names. */
  CnStr separator; /* Empty unless it is a bit enum. */
  CN_ODS_LIST(CnOdsEnumCase) cases;
  unsigned width;
  bool print_groups;
} CnOdsEnum;

/* An interface. Declare*InterfaceMethods<I> has the same one as I. */
typedef struct CnOdsInterface {
  const CnTdRecord *record; /* nullptr for one of the library's that the file does not include. */
  CnStr cpp_name;
  CnStr table_type; /* As in "CnLoopLikeMethods". */
  CnStr stem;       /* As in `loop_like`. */
  CnStr prefix;     /* Of its C names. */
  CnStr header;     /* Of a hand-written table, or empty. */
  enum { CN_ODS_MARKER, CN_ODS_HAND_WRITTEN, CN_ODS_GENERATED } table;
} CnOdsInterface;

typedef struct CnOdsImplementation {
  const CnOdsInterface *interface;
  bool declares_methods;
} CnOdsImplementation;

/* A trait list, flattened. */
typedef struct CnOdsTraits {
  CnTraits mask;
  CnOdsRecords records;                        /* In order, without lists and repeats. */
  CN_ODS_LIST(CnOdsImplementation) interfaces; /* With their bases. */
} CnOdsTraits;

/* An operand, result, region or successor. */
typedef struct CnOdsGroup {
  CnStr name;                   /* May be empty. */
  const CnTdRecord *constraint; /* Of one element: without Arg, Res, Optional or Variadic. */
  CnImageArity arity;
  unsigned effects;       /* CnEffectKind bits. */
  unsigned segments_slot; /* Of a VariadicOfVariadic. */
} CnOdsGroup;

typedef CN_ODS_LIST(CnOdsGroup) CnOdsGroups;

/* The type of an integer attribute. */
typedef struct CnOdsInteger {
  unsigned width; /* 0 if the type is not fixed. */
  bool is_signed, is_unsigned, is_index;
} CnOdsInteger;

/* An inherent attribute, a property or a list of segment sizes. */
typedef struct CnOdsSlot {
  CnStr name;
  const CnTdRecord *constraint; /* The Attr or Property, without Arg. nullptr for segment sizes. */
  const CnTdRecord *base;       /* The same without OptionalAttr and other wrappers. */
  unsigned flags;               /* CnImageSlotFlags. */
  CnStr default_value;          /* In C++, or empty. Empty for a unit, whose default is absence. */
  CnStr storage;                /* Its attribute's class, without namespaces: "IntegerAttr". */
  CnOdsInteger integer;         /* If it is an integer attribute. */
  const CnOdsEnum *enumeration; /* If it holds one, as an integer or within `data`. */
  const CnOdsData *data;        /* If it is an AttrDef. */
} CnOdsSlot;

typedef enum CnOdsPartKind {
  CN_ODS_NO_PART,
  CN_ODS_OPERAND,
  CN_ODS_RESULT,
  CN_ODS_REGION,
  CN_ODS_SUCCESSOR,
  CN_ODS_SLOT,
} CnOdsPartKind;

/* A group or a slot of an op. */
typedef struct CnOdsPart {
  CnOdsPartKind kind;
  unsigned index;
} CnOdsPart;

/* One way to the type of the operand or result `target`. A variadic target takes it for each of its
 * values, unless the source is variadic too or `is_range` is set. */
typedef struct CnOdsTypeRule {
  CnOdsPart target;
  CnOdsPart source; /* An operand, a result or a slot; none for a buildable type. */
  CnStr transform;  /* C++ in which `$_self` is the source's type; empty for that type itself. */
  bool is_range;    /* The transform gives a list of types. */
} CnOdsTypeRule;

struct CnOdsOp {
  const CnTdRecord *record;
  const CnOdsDialect *dialect;
  unsigned index; /* In the dialect's image. */
  CnStr name;     /* In full: "arith.addi". */
  CnStr cpp_name; /* "AddIOp". */
  CnStr c_name;   /* "addi". */
  CnStr c_stem;   /* Starts its hooks and accessors: "cn_arith_addi". */
  CnOdsGroups operands, results, regions, successors;
  CN_ODS_LIST(CnOdsSlot) slots;     /* As in the image. */
  CN_ODS_LIST(CnOdsPart) arguments; /* Operands and slots, in the order of `ins`. */
  CnOdsTraits traits;
  CN_ODS_LIST(CnOdsTypeRule) type_rules; /* In every direction; buildable types come first. */
  unsigned effects;                      /* CnEffectKind bits, on no value in particular. */
  unsigned flags;                        /* CnImageOpFlags. */
};

typedef struct CnOdsParameter {
  CnStr name;
  const CnTdRecord *record; /* nullptr where the `.td` has a plain string. */
  CnStr cpp_type;           /* Of one element, without namespaces. */
  CnStr default_value;      /* In C++. Empty if there is none, or if it only means "absent". */
  CnImageParameterKind kind;
  unsigned width;
  bool is_unsigned, is_list, is_optional, is_self_type;
  const CnOdsEnum *enumeration;
  const CnOdsData *data; /* If an element is a TypeDef or an AttrDef of this file. */
} CnOdsParameter;

/* A TypeDef or an AttrDef. */
struct CnOdsData {
  const CnTdRecord *record;
  const CnOdsDialect *dialect;
  unsigned index; /* In the dialect's image. */
  bool is_type;
  CnStr mnemonic; /* May be empty. */
  CnStr cpp_name; /* "StructType". */
  CnStr c_name;   /* "struct_type". */
  CnStr c_stem;   /* "toy_struct_type". */
  CN_ODS_LIST(CnOdsParameter) parameters;
  CnOdsTraits traits;
};

struct CnOdsDialect {
  const CnTdRecord *record;
  CnStr name, cpp_namespace;
  CnStr prefix;      /* Of its C names. */
  CnOdsRecords ops;  /* Sorted by name; see cn_ods_op. */
  CnOdsRecords data; /* In the order of definition; see cn_ods_data. */
};

/* The model of one file and all that it includes. */
struct CnOds {
  const CnTdRecords *records;
  CnArena arena;
  CnBuffer *messages;
  bool failed; /* An error has been reported. */
  CN_ODS_LIST(CnOdsDialect) dialects;
  /* The one that the file is about: that of the last op, else type or attribute, else dialect in
   * the file itself. A file that defines nothing of its own is judged by all that it includes.
   * nullptr if there is none, as for a file of passes. */
  const CnOdsDialect *main_dialect;
  CnOdsRecords enums, interfaces, passes; /* In the order of definition. */
  CnMap models;                           /* From a record to its op, data, enum or interface. */
  CnMap unread;                           /* The ops and data that have only their names so far. */
  CnStrMap cpp_names;                     /* See cn_ods_find_class. */
  CnStrMap interfaces_by_name;            /* By qualified name. */
};

/* Reads the dialects of `records`. Errors, now and later, are appended to `messages`. */
CnOds *cn_ods_create(const CnTdRecords *records, CnBuffer *messages);

/* Frees the model, but not its records. Ignores nullptr. */
void cn_ods_destroy(CnOds *ods);

/* Reports an error at `record`, sets `failed` and returns false. */
CN_COLD CN_PRINTF(3) bool cn_ods_error(CnOds *ods, const CnTdRecord *record, const char *format,
                                       ...);

/* The model of a record of any dialect, or nullptr if the record, which may be nullptr, is of
 * another class. Mistakes in it are reported once, and the model then leaves the faulty part out.
 */
const CnOdsOp *cn_ods_op(CnOds *ods, const CnTdRecord *record);
const CnOdsData *cn_ods_data(CnOds *ods, const CnTdRecord *record);
const CnOdsEnum *cn_ods_enum(CnOds *ods, const CnTdRecord *record);
const CnOdsInterface *cn_ods_interface(CnOds *ods, const CnTdRecord *record);

/* The record of the op, type, attribute, enum or interface that C++ calls `name`, or nullptr. The
 * name may have some or all of its namespaces; `near`, which may be nullptr, settles a tie. An enum
 * that is stored as an integer is also found by its attribute's class. */
const CnTdRecord *cn_ods_find_class(CnOds *ods, CnStr name, const CnOdsDialect *near);

/* The full name of the op that C++ calls `cpp_name`, or an empty string. ModuleOp and func::FuncOp
 * are known without their records. */
CnStr cn_ods_op_name(CnOds *ods, CnStr cpp_name, const CnOdsDialect *near);

/* The dialect whose C++ namespace this is, or nullptr. No dialect owns `mlir` itself. */
const CnOdsDialect *cn_ods_dialect_in(const CnOds *ods, CnStr cpp_namespace);

/* Whether an enum or an interface is in the file itself, or in the namespace of `dialect`, which
 * may be nullptr. */
bool cn_ods_belongs_to(const CnOds *ods, const CnTdRecord *record, const CnOdsDialect *dialect);

/* The prefix of the C names of an enum, an interface or a trait: its `cPrefix`, else that of the
 * dialect in its namespace, else the last part of that, else that of the file's main dialect. */
CnStr cn_ods_prefix(CnOds *ods, const CnTdRecord *record);

/* The group or slot called `name`; of the kind CN_ODS_NO_PART if there is none. */
CnOdsPart cn_ods_find_part(const CnOdsOp *op, CnStr name);

/* A hash on which two declarations of an op agree if they number its groups and slots alike. */
uint32_t cn_ods_op_layout(const CnOdsOp *op);

/* The group of a part that is no slot. */
const CnOdsGroup *cn_ods_group(const CnOdsOp *op, CnOdsPart part);

/* Whether the traits include the interface with this C++ name. */
bool cn_ods_implements(const CnOdsTraits *traits, const char *cpp_name);

/* The C function or table that a CHook among the traits gives for `hook`, or an empty string. */
CnStr cn_ods_hook(const CnOdsTraits *traits, CnStr hook);

/* `name` as a C identifier in snake case: "cmp_i_predicate" for "CmpIPredicate". */
CnStr cn_ods_snake_case(CnOds *ods, CnStr name);

/* A name in snake case as that of a type: "CnArith" for "cn_arith". */
CnStr cn_ods_camel_case(CnOds *ods, CnStr snake);

/* `text` with each `from` replaced by `to`. */
CnStr cn_ods_replace(CnOds *ods, CnStr text, const char *from, CnStr to);
