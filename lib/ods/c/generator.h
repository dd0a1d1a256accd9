/* The C generator's state, and what its parts share. docs/dialects.md gives the naming rules. */
#pragma once

#include "ods/compile.h"

/* Each declaration goes to the header and its definition to the source in one step, so that a name
 * is chosen once. Strings live in the model's arena. */
typedef struct CnGenerator {
  CnOds *ods;
  CnImageWriter *writer; /* nullptr, as is the dialect, for a file that has none. */
  const CnOdsDialect *dialect;
  CnBuffer *header, *source;
  CnBuffer hooks; /* Declarations of what the author defines. */
  CnStrMap names; /* Those taken at file scope. */
} CnGenerator;

/* How a C value is kept in an attribute. */
typedef struct CnCValue {
  const char *type;  /* Ends in a space or a star, so that a name can follow. */
  const char *load;  /* An expression of `$attr`, which may be nullptr. */
  const char *store; /* An expression of `$value` and `$context`. */
} CnCValue;

/* The parameter list of a function that is being written. */
typedef struct CnCParameters {
  CnBuffer declared; /* ", CnValue *lhs, CnValue *rhs" */
  CnBuffer passed;   /* ", lhs, rhs" */
  CnStrMap names;
} CnCParameters;

#define CN_C_HEADER(generator, ...) cn_buffer_format((generator)->header, __VA_ARGS__)
#define CN_C_SOURCE(generator, ...) cn_buffer_format((generator)->source, __VA_ARGS__)
#define CN_C_TEXT(generator, ...) cn_str_format(&(generator)->ods->arena, __VA_ARGS__).data

/* Takes the file-scope name `wanted`, with as many underscores after it as make it new. */
const char *cn_c_claim(CnGenerator *generator, const char *wanted);

/* The same for a formatted name. */
#define CN_C_NAME(generator, ...) cn_c_claim(generator, CN_C_TEXT(generator, __VA_ARGS__))

/* A name in snake case as a constant, "CN_ARITH", or as a type, "CnArith". */
const char *cn_c_upper(CnGenerator *generator, const char *snake);
const char *cn_c_camel(CnGenerator *generator, const char *snake);

/* Any name in snake case. */
const char *cn_c_snake(CnGenerator *generator, CnStr name);

/* `name` in snake case, as a parameter or member that is no keyword and is new in `scope`. */
const char *cn_c_local_name(CnGenerator *generator, CnStrMap *scope, CnStr name);

/* Adds a parameter named after `name`, and returns what it is called. */
const char *cn_c_add_parameter(CnGenerator *generator, CnCParameters *parameters, const char *type,
                               CnStr name);
void cn_c_parameters_free(CnCParameters *parameters);

/* Appends a string literal that holds just the bytes of `text`. */
void cn_c_literal(CnBuffer *out, CnStr text);

/* Starts a part of the header with a one-line comment. The summary may be empty. */
void cn_c_heading(CnGenerator *generator, CnStr title, CnStr summary);

/* The C values of slots and parameters. */
CnCValue cn_c_slot_value(CnGenerator *generator, const CnOdsSlot *slot);
CnCValue cn_c_parameter_value(CnGenerator *generator, const CnOdsParameter *parameter);

/* The `load` and `store` of a value, for these expressions. */
const char *cn_c_load(CnGenerator *generator, CnCValue value, const char *attr);
const char *cn_c_store(CnGenerator *generator, CnCValue value, const char *name,
                       const char *context);

/* The name of an enum's C type. */
const char *cn_c_enum_type(CnGenerator *generator, const CnOdsEnum *enumeration);

/* The parts, in the order in which they take names. */
void cn_c_passes(CnGenerator *generator, const char *table);
void cn_c_enums(CnGenerator *generator);
void cn_c_interfaces(CnGenerator *generator);
void cn_c_data(CnGenerator *generator);
void cn_c_ops(CnGenerator *generator);

/* Writes the builders of an op whose class constant is `macro`. */
void cn_c_builders(CnGenerator *generator, const CnOdsOp *op, const char *macro);
