/* Writing IR as text. Hooks for custom syntax use <cairn/printer.h>. */
#pragma once

#include <cairn/buffer.h>
#include <cairn/handles.h>
#include <cairn/output.h>

CN_BEGIN_DECLS

/* All zeros gives the usual text, which reads back to the same IR but for its locations. */
typedef struct CnPrintOptions {
  bool generic;      /* No custom syntax. */
  bool debug_info;   /* The location of each op and block argument. */
  bool local_scope;  /* No aliases or resources, and values are numbered from the nearest isolated
                      * op, so that nothing outside that is read. */
  bool skip_regions; /* `{...}` for each region. */
  /* The IR may be invalid: verify it first, silently, and use the generic form if it is. */
  bool unverified;
  /* Leave out the contents of elements attributes with more than `element_limit` elements. */
  bool elide_elements;
  /* Leave out the resources whose text is longer than `resource_limit`. */
  bool elide_resources;
  size_t element_limit, resource_limit;
  /* Dense elements are in hexadecimal from this many on; 0 means 101, and SIZE_MAX never. */
  size_t hex_from;
} CnPrintOptions;

/* Appends the text of `op`. Unless the scope is local, an op with no parent comes as a whole file,
 * with aliases, resources and a final newline; any other has the names that it has in that file,
 * and no newline. Large ops are printed in parallel, with the same result. */
void cn_op_to_buffer(CnOp *op, CnPrintOptions options, CnBuffer *buffer);

/* Writes the same text in pieces, so that little of it is in memory at a time. */
void cn_op_to_output(CnOp *op, CnPrintOptions options, CnOutput *output);

/* Append the text of a type, an attribute or a location, with no aliases. */
void cn_type_to_buffer(CnType *type, CnBuffer *buffer);
void cn_attr_to_buffer(CnAttr *attr, CnBuffer *buffer);
void cn_loc_to_buffer(CnContext *context, CnLoc loc, CnBuffer *buffer);

/* Writes `op`, valid or not, to standard error. For debuggers. */
void cn_op_dump(CnOp *op);

CN_END_DECLS
