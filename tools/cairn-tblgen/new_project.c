/* Copies the template, which is a working project for a dialect called `sample`, under a new name.
 */
#include "new_project.h"

#include <cairn/output.h>
#include <cairn/source.h>
#include <cairn/vec.h>

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <sys/stat.h>

typedef struct Project {
  const char *folder, *template_folder;
  CnStr name;
  CnBuffer *error;
} Project;

static CnStr last_part(CnStr path) {
  while (cn_str_ends_with(path, "/"))
    path.size--;
  while (cn_str_find(path, cn_str("/")) != SIZE_MAX)
    cn_str_split(&path, '/');
  return path;
}

static bool is_snake_case(CnStr name) {
  for (size_t i = 0; i < name.size; i++) {
    char c = name.data[i];
    bool joins_words = c == '_' && i + 1 < name.size && cn_is_letter(name.data[i + 1]);
    if (!islower((unsigned char)c) && (i == 0 || !(cn_is_digit(c) || joins_words)))
      return false;
  }
  return name.size;
}

static void append_camel_case(CnBuffer *out, CnStr name) {
  while (name.size) {
    CnStr word = cn_str_split(&name, '_');
    cn_buffer_char(out, (char)toupper((unsigned char)word.data[0]));
    cn_buffer_str(out, cn_str_slice(word, 1, SIZE_MAX));
  }
}

static void append_renamed(CnBuffer *out, CnStr text, CnStr name) {
  while (text.size) {
    if (cn_str_consume(&text, "sample")) {
      cn_buffer_str(out, name);
    } else if (cn_str_consume(&text, "Sample")) {
      append_camel_case(out, name);
    } else if (cn_str_consume(&text, "SAMPLE")) {
      CN_FOR_EACH_ITEM (c, name)
        cn_buffer_char(out, (char)toupper((unsigned char)*c));
    } else {
      cn_buffer_char(out, text.data[0]);
      text = cn_str_slice(text, 1, SIZE_MAX);
    }
  }
}

static bool fail(const Project *project, const char *verb, const char *path) {
  cn_buffer_format(project->error, "cannot %s '%s': %s", verb, path, strerror(errno));
  return false;
}

static bool copy_file(const Project *project, const char *name) {
  CN_LOCAL_BUFFER(from);
  CN_LOCAL_BUFFER(to);
  CN_LOCAL_BUFFER(contents);
  cn_buffer_format(&from, "%s/%s", project->template_folder, name);
  cn_buffer_format(&to, "%s/", project->folder);
  append_renamed(&to, cn_str(name), project->name);
  CnSource *source = cn_source_open(cn_buffer_view(&from).data);
  if (!source)
    return fail(project, "read", from.data);
  append_renamed(&contents, cn_source_text(source), project->name);
  cn_source_free(source);
  return cn_write_file(cn_buffer_view(&to).data, cn_buffer_view(&contents)) ||
         fail(project, "write", to.data);
}

bool cn_new_project(const char *path, const char *template_folder, CnBuffer *error) {
  Project project = {path, template_folder, last_part(cn_str(path)), error};
  if (!is_snake_case(project.name)) {
    cn_buffer_format(error, "expected a name in lower case, such as 'my_dialect', found '%.*s'",
                     CN_STR_ARG(project.name));
    return false;
  }
  if (cn_str_is(project.name, "cn")) {
    cn_buffer_text(error, "expected a name other than 'cn', which starts Cairn's own C names");
    return false;
  }
  DIR *files = opendir(template_folder);
  if (!files)
    return fail(&project, "read", template_folder);
  /* The folder is new, so no file in it can be overwritten. */
  bool ok = mkdir(path, 0777) == 0 || fail(&project, "make the folder", path);
  for (const struct dirent *file; ok && (file = readdir(files));)
    ok = file->d_name[0] == '.' || copy_file(&project, file->d_name);
  closedir(files);
  return ok;
}
