/* Reading and writing files. Each test runs in an empty folder of its own. */
#include "unit.h"

#include <cairn/output.h>
#include <cairn/source.h>

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static int enter_folder(void **state) {
  *state = strdup("/tmp/cairn-test-XXXXXX");
  return mkdtemp(*state) ? chdir(*state) : -1;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
  return remove(path);
}

static int remove_folder(void **state) {
  int result = nftw(*state, remove_entry, 4, FTW_DEPTH | FTW_PHYS);
  free(*state);
  return result;
}

static int count_files() {
  DIR *folder = opendir(".");
  int count = 0;
  while (readdir(folder))
    count++;
  closedir(folder);
  return count - 2;
}

static void assert_holds(const char *path, const char *text) {
  static const char zeros[64];
  CnSource *source = cn_source_open(path);
  assert_non_null(source);
  CnStr found = cn_source_text(source);
  assert_str(found, text);
  assert_memory_equal(found.data + found.size, zeros, sizeof zeros);
  cn_source_free(source);
}

static void sources_of_every_size_are_padded(void **state) {
  const size_t sizes[] = {0, 1, 4096, 65535, 65536, 131072 - 64, 131072 - 1, 131072 + 1};
  for (size_t i = 0; i < CN_COUNT_OF(sizes); i++) {
    CN_LOCAL_BUFFER(text);
    cn_buffer_repeat(&text, 'x', sizes[i]);
    assert_true(cn_write_file("a file", cn_buffer_view(&text)));
    assert_holds("a file", text.data);
  }
}

static void failures_set_errno(void **state) {
  assert_null(cn_source_open("missing"));
  assert_int_equal(errno, ENOENT);
  assert_null(cn_source_open("."));
  assert_int_equal(errno, EISDIR);
  assert_null(cn_output_open("missing/file"));
  assert_int_equal(errno, ENOENT);
  assert_null(cn_output_open("."));
  assert_int_equal(errno, EISDIR);
  assert_int_equal(symlink("loop", "loop"), 0);
  assert_null(cn_output_open("loop"));
  assert_int_equal(errno, ELOOP);
}

static void the_output_may_replace_its_mapped_input(void **state) {
  CN_LOCAL_BUFFER(text);
  cn_buffer_repeat(&text, 'x', 1 << 20);
  assert_true(cn_write_file("file", cn_buffer_view(&text)));
  assert_int_equal(chmod("file", 0640), 0);
  CnSource *source = cn_source_open("file");
  assert_true(cn_write_file("file", cn_str("new")));
  assert_str(cn_source_text(source), text.data);
  cn_source_free(source);
  assert_holds("file", "new");
  struct stat status;
  assert_int_equal(stat("file", &status), 0);
  assert_int_equal(status.st_mode & 0777, 0640);
  assert_int_equal(count_files(), 1);
}

/* Lets a child process start to overwrite a file and `finish`, which must leave no trace. */
static int status_after(bool (*finish)(CnOutput *)) {
  assert_true(cn_write_file("file", cn_str("old")));
  pid_t child = fork();
  if (child == 0) {
    CnOutput *output = cn_output_open("file");
    cn_output_write(output, cn_str("partial"));
    _exit(!finish(output));
  }
  int status;
  assert_int_equal(waitpid(child, &status, 0), child);
  assert_holds("file", "old");
  assert_int_equal(count_files(), 1);
  return status;
}

static bool discard(CnOutput *output) {
  cn_output_discard(output);
  return true;
}

static bool get_killed(CnOutput *output) {
  return raise(SIGKILL) == 0;
}

static bool run_out_of_room(CnOutput *output) {
  signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &(struct rlimit){10, 10});
  cn_output_write(output, cn_str("past the limit"));
  return !cn_output_commit(output) && errno == EFBIG;
}

static void an_unfinished_output_leaves_no_trace(void **state) {
  assert_int_equal(status_after(discard), 0);
  assert_int_equal(status_after(run_out_of_room), 0);
  assert_int_equal(WTERMSIG(status_after(get_killed)), SIGKILL);
}

static void links_are_written_through(void **state) {
  assert_int_equal(mkdir("folder", 0777), 0);
  assert_int_equal(symlink("target", "folder/inner"), 0);
  assert_int_equal(symlink("folder/inner", "outer"), 0);
  assert_true(cn_write_file("outer", cn_str("created")));
  assert_holds("folder/target", "created");
  assert_true(cn_write_file("outer", cn_str("replaced")));
  assert_holds("folder/target", "replaced");
}

static void a_pipe_carries_more_than_it_holds(void **state) {
  CN_LOCAL_BUFFER(text);
  cn_buffer_repeat(&text, 'x', 1 << 20);
  assert_int_equal(mkfifo("pipe", 0600), 0);
  pid_t child = fork();
  if (child == 0)
    _exit(!cn_write_file("pipe", cn_buffer_view(&text)));
  assert_holds("pipe", cn_buffer_view(&text).data);
  int status;
  assert_int_equal(waitpid(child, &status, 0), child);
  assert_int_equal(status, 0);
}

static void redirected_standard_output_is_appended_to(void **state) {
  assert_true(cn_write_file("log", cn_str("1")));
  int saved = dup(STDOUT_FILENO);
  int log = open("log", O_WRONLY | O_APPEND);
  dup2(log, STDOUT_FILENO);
  bool written = cn_write_file("-", cn_str("2")) && cn_write_file("/dev/stdout", cn_str("3"));
  dup2(saved, STDOUT_FILENO);
  close(saved);
  close(log);
  assert_true(written);
  assert_holds("log", "123");
}

#define IN_FOLDER(test) cmocka_unit_test_setup_teardown(test, enter_folder, remove_folder)

int main() {
  const struct CMUnitTest tests[] = {
      IN_FOLDER(sources_of_every_size_are_padded),
      IN_FOLDER(failures_set_errno),
      IN_FOLDER(the_output_may_replace_its_mapped_input),
      IN_FOLDER(an_unfinished_output_leaves_no_trace),
      IN_FOLDER(links_are_written_through),
      IN_FOLDER(a_pipe_carries_more_than_it_holds),
      IN_FOLDER(redirected_standard_output_is_appended_to),
  };
  return cmocka_run_group_tests(tests, nullptr, nullptr);
}
