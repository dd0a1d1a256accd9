/* --new: a project for a dialect, copied from the template. */
#pragma once

#include <cairn/buffer.h>

/* Makes the folder `path`, whose last part names the dialect, from the files in `template_folder`.
 * Returns false, with the cause in `error`, if it cannot or if `path` exists. */
CN_CHECKED bool cn_new_project(const char *path, const char *template_folder, CnBuffer *error);
