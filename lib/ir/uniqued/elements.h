/* What the kinds of elements attribute share. */
#pragma once

#include <cairn/elements.h>

/* The attribute for one stored element, in the forms of cn_dense_element. */
CnAttr *cn_stored_element_attr(CnType *element, const char *bytes);

/* cn_elements_at, for a resource. */
CnAttr *cn_resource_element(const CnAttr *attr, size_t index);
