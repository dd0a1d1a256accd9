/* The TableGen language: loads a file and reads the records that it defines.
 *
 * Everything lives as long as its CnTdRecords. Strings are followed by a NUL. Every reader accepts
 * nullptr for a record or a value and then gives its default: nullptr, empty, false or the
 * fallback. */
#pragma once

#include <cairn/buffer.h>
#include <cairn/vec.h>

CN_BEGIN_DECLS

typedef struct CnTdRecords CnTdRecords;
typedef struct CnTdRecord CnTdRecord;
typedef struct CnTdValue CnTdValue;

/* Spans, for CN_FOR_EACH_ITEM. */
typedef struct CnTdRecordSpan {
  const CnTdRecord *const *data;
  size_t size;
} CnTdRecordSpan;

typedef struct CnTdList {
  const CnTdValue *const *data;
  size_t size;
} CnTdList;

typedef CN_VEC(const CnTdRecord *) CnTdRecordVec;

/* Loading. */

/* What to add to the error for an undefined `name`: {"NoSideEffect", "it is now called 'Pure'"}. */
typedef struct CnTdHint {
  const char *name;
  const char *hint;
} CnTdHint;

typedef struct CnTdOptions {
  /* An include is looked for from the working folder, in these, then beside the including file. */
  const char *const *include_dirs;
  size_t include_dir_count;
  const char *const *macros; /* As for -D. */
  size_t macro_count;
  const CnTdHint *hints;
  size_t hint_count;
} CnTdOptions;

/* Loads the file at `path`, or standard input for "-". Appends the notes of `dump` and any error to
 * `messages`, and returns nullptr after an error. `options` may be nullptr. */
CN_CHECKED CnTdRecords *cn_td_load(const char *path, const CnTdOptions *options,
                                   CnBuffer *messages);

/* As cn_td_load, for a file called `name` that holds `text`. */
CN_CHECKED CnTdRecords *cn_td_load_text(CnStr name, CnStr text, const CnTdOptions *options,
                                        CnBuffer *messages);

/* Frees the records and all that they own. Ignores nullptr. */
void cn_td_free(CnTdRecords *records);

/* The paths of the files that were read, each once, the main file first. */
size_t cn_td_file_count(const CnTdRecords *records);
CnStr cn_td_file_path(const CnTdRecords *records, size_t index);

/* Records. */

/* All defs, anonymous ones too, in the order of their definition. */
CnTdRecordSpan cn_td_defs(const CnTdRecords *records);

/* All classes, in the order of their definition. */
CnTdRecordSpan cn_td_classes(const CnTdRecords *records);

/* The def or the class called `name`, or nullptr. */
const CnTdRecord *cn_td_find_def(const CnTdRecords *records, CnStr name);
const CnTdRecord *cn_td_find_class(const CnTdRecords *records, CnStr name);

/* Appends the defs that derive from the class `class_name`, in the order of their definition. */
void cn_td_derived_defs(const CnTdRecords *records, const char *class_name, CnTdRecordVec *defs);

/* Whether `record` derives from the class, directly or not. */
bool cn_td_is_a(const CnTdRecord *record, const char *class_name);
bool cn_td_derives_from(const CnTdRecord *record, const CnTdRecord *class_record);

/* Every class that `record` derives from, each after its own bases. */
CnTdRecordSpan cn_td_superclasses(const CnTdRecord *record);

/* The name, which for an anonymous def is "anonymous_" and a number. */
CnStr cn_td_name(const CnTdRecord *record);
bool cn_td_is_anonymous(const CnTdRecord *record);

/* The place of a def in cn_td_defs. */
size_t cn_td_def_index(const CnTdRecord *def);

typedef struct CnTdLocation {
  CnStr path;
  uint32_t line;
  uint32_t column;
} CnTdLocation;

/* Where the record is written, and then each `defm` that instantiated it, the outermost last. */
size_t cn_td_location_count(const CnTdRecord *record);
CnTdLocation cn_td_location(const CnTdRecord *record, size_t index);

/* The path of the file that holds the record's first location; cheaper than cn_td_location. */
CnStr cn_td_path(const CnTdRecord *record);

typedef enum CnTdSeverity { CN_TD_ERROR, CN_TD_WARNING, CN_TD_NOTE } CnTdSeverity;

/* Appends a message at `record`, with its line and the chain of includes. */
CN_PRINTF(4)
void cn_td_report(CnBuffer *messages, CnTdSeverity severity, const CnTdRecord *record,
                  const char *format, ...);
void cn_td_vreport(CnBuffer *messages, CnTdSeverity severity, const CnTdRecord *record,
                   const char *format, va_list arguments);

/* Values. */

typedef enum CnTdKind {
  CN_TD_UNSET, /* `?`, and the kind of nullptr. */
  CN_TD_BIT,
  CN_TD_BITS,
  CN_TD_INT,
  CN_TD_STRING, /* Code too. */
  CN_TD_LIST,
  CN_TD_DAG,
  CN_TD_DEF,
  CN_TD_UNRESOLVED, /* An expression, as a `field` or a bit of `bits` may hold. */
} CnTdKind;

CnTdKind cn_td_kind(const CnTdValue *value);

/* The text of a string. `data` is never nullptr. */
CnStr cn_td_as_string(const CnTdValue *value);

/* Whether the value is a string written as `[{ }]`. */
bool cn_td_is_code(const CnTdValue *value);

/* The number in an int, a bit, or bits that are all set. */
int64_t cn_td_as_int(const CnTdValue *value, int64_t fallback);

const CnTdRecord *cn_td_as_def(const CnTdValue *value);

/* The elements of a list, or the bits of `bits`, the lowest first. */
CnTdList cn_td_as_list(const CnTdValue *value);

/* `(op:$name args[0]:$names[0], ...)`. Names are strings without the `$`, or nullptr; an argument
 * that is only a name is unset. */
typedef struct CnTdDag {
  const CnTdValue *op; /* nullptr if the value is not a dag. */
  const CnTdValue *name;
  const CnTdValue *const *args;
  const CnTdValue *const *names;
  size_t size;
} CnTdDag;

CnTdDag cn_td_as_dag(const CnTdValue *value);

/* Appends the value as TableGen writes it. */
void cn_td_print(const CnTdValue *value, CnBuffer *out);

/* For a reference to a variable, its name; else empty. */
CnStr cn_td_variable_name(const CnTdValue *value);

/* For one bit of an unresolved value, that value, with the bit's number in `*index`; else nullptr.
 */
const CnTdValue *cn_td_bit_source(const CnTdValue *value, size_t *index);

/* Fields. */

/* The value of a field, or nullptr if it is missing or unset. */
const CnTdValue *cn_td_get(const CnTdRecord *record, const char *field);

/* The value of a field, as the cn_td_as_ function of its kind reads it. */
CnStr cn_td_string(const CnTdRecord *record, const char *field);
int64_t cn_td_int(const CnTdRecord *record, const char *field, int64_t fallback);
bool cn_td_bit(const CnTdRecord *record, const char *field);
const CnTdRecord *cn_td_def(const CnTdRecord *record, const char *field);
CnTdList cn_td_list(const CnTdRecord *record, const char *field);
CnTdDag cn_td_dag(const CnTdRecord *record, const char *field);

typedef struct CnTdFieldView {
  CnStr name;
  const CnTdValue *value;
  bool has_field_keyword;
} CnTdFieldView;

/* The fields of a def, set or not, in the order of their declaration. */
size_t cn_td_field_count(const CnTdRecord *record);
CnTdFieldView cn_td_field_at(const CnTdRecord *record, size_t index);

CN_END_DECLS
