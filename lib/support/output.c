/* Output files.
 *
 * A regular file's new contents gather in a file that has no name, so a kill leaves nothing behind.
 * Where the file system has no such files, they gather in memory. The commit gives them a passing
 * name beside the target and renames that, with signals held off in between. */
#include <cairn/buffer.h>
#include <cairn/output.h>

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#define DESCRIPTORS "/proc/self/fd/"

enum { MAX_LINKS = 40, NEW_FILE_MODE = 0666, BLOCK_SIZE = 512 << 10 };

struct CnOutput {
  int file;        /* -1 while all the contents gather in `pending`. */
  int error;       /* The first failure's errno. */
  CnBuffer target; /* The path to replace; empty if `file` is written directly. */
  CnBuffer pending;
  off_t written;
  bool is_precious;
};

static bool write_all(int file, CnStr bytes) {
  while (bytes.size) {
    ssize_t count = write(file, bytes.data, bytes.size);
    if (count >= 0)
      bytes = cn_str_slice(bytes, (size_t)count, bytes.size);
    else if (errno == EAGAIN)
      poll(&(struct pollfd){.fd = file, .events = POLLOUT}, 1, -1);
    else if (errno != EINTR)
      return false;
  }
  return true;
}

/* `path` up to and including its last slash. */
static CnStr folder_of(const char *path) {
  const char *slash = strrchr(path, '/');
  return cn_str_of(path, slash ? (size_t)(slash - path) + 1 : 0);
}

/* The descriptor of this process that `path` spells, or -1. Opening such a path anew would lose
 * the position and the append mode that the shell set up. */
static int descriptor_named(const char *path) {
  CnStr number = cn_str(path);
  if (!cn_str_consume(&number, DESCRIPTORS) && !cn_str_consume(&number, "/dev/fd/"))
    return -1;
  char *end;
  long descriptor = strtol(number.data, &end, 10);
  return number.size && !*end && descriptor >= 0 && descriptor <= INT_MAX ? (int)descriptor : -1;
}

/* Follows symbolic links, also one that dangles, to a file or a descriptor. */
static bool follow_links(CnBuffer *path) {
  char link[PATH_MAX];
  for (int count = 0; count < MAX_LINKS; count++) {
    const char *current = cn_buffer_view(path).data;
    ssize_t size = descriptor_named(current) < 0 ? readlink(current, link, sizeof link) : -1;
    if (size <= 0)
      return true;
    path->size = link[0] == '/' ? 0 : folder_of(current).size;
    cn_buffer_str(path, cn_str_of(link, (size_t)size));
  }
  errno = ELOOP;
  return false;
}

static bool write_directly(CnOutput *output, int file) {
  output->target.size = 0;
  output->file = file;
  return file >= 0;
}

static bool open_nameless_file(CnOutput *output) {
  CN_LOCAL_BUFFER(folder);
  cn_buffer_str(&folder, folder_of(output->target.data));
  cn_buffer_char(&folder, '.');
  const char *path = cn_buffer_view(&folder).data;
  if (access(DESCRIPTORS, X_OK) == 0)
    output->file = open(path, O_TMPFILE | O_WRONLY | O_CLOEXEC, NEW_FILE_MODE);
  return output->file >= 0 || faccessat(AT_FDCWD, path, W_OK | X_OK, AT_EACCESS) == 0;
}

static bool start(CnOutput *output, const char *path) {
  cn_buffer_text(&output->target, path);
  if (!follow_links(&output->target))
    return false;
  int descriptor = strcmp(path, "-") == 0 ? STDOUT_FILENO : descriptor_named(output->target.data);
  if (descriptor >= 0)
    return write_directly(output, fcntl(descriptor, F_DUPFD_CLOEXEC, STDERR_FILENO + 1));
  struct stat status;
  if (stat(path, &status) != 0)
    return errno == ENOENT && *path && open_nameless_file(output);
  if (!S_ISREG(status.st_mode))
    return write_directly(output, open(path, O_WRONLY | O_CLOEXEC | O_NOCTTY));
  return faccessat(AT_FDCWD, path, W_OK, AT_EACCESS) == 0 && open_nameless_file(output);
}

CnOutput *cn_output_open(const char *path) {
  CnOutput *output = cn_alloc(sizeof *output);
  *output = (CnOutput){.file = -1};
  if (start(output, path))
    return output;
  cn_output_discard(output);
  return nullptr;
}

static void write_now(CnOutput *output, CnStr bytes) {
  if (!output->error && !write_all(output->file, bytes))
    output->error = errno;
}

/* Reserving the space first spares the file system its bookkeeping page by page. One that declines
 * is merely slower, and a full disk shows in the write. */
static void write_pending(CnOutput *output) {
  CnStr bytes = cn_buffer_view(&output->pending);
  (void)fallocate(output->file, FALLOC_FL_KEEP_SIZE, output->written, (off_t)bytes.size);
  write_now(output, bytes);
  output->written += (off_t)bytes.size;
  output->pending.size = 0;
}

/* Whole, aligned blocks let the kernel cache the file in large pages. */
static void write_in_blocks(CnOutput *output, CnStr bytes) {
  while (bytes.size) {
    size_t room = BLOCK_SIZE - output->pending.size;
    cn_buffer_str(&output->pending, cn_str_slice(bytes, 0, room));
    bytes = cn_str_slice(bytes, room, bytes.size);
    if (output->pending.size == BLOCK_SIZE)
      write_pending(output);
  }
}

void cn_output_write(CnOutput *output, CnStr bytes) {
  if (output->file < 0)
    cn_buffer_str(&output->pending, bytes);
  else if (output->target.size)
    write_in_blocks(output, bytes);
  else
    write_now(output, bytes);
}

void cn_output_guard_input(CnOutput *output, const char *input) {
  struct stat old;
  struct stat read;
  output->is_precious |=
      output->target.size && stat(output->target.data, &old) == 0 &&
      (strcmp(input, "-") ? stat(input, &read) : fstat(STDIN_FILENO, &read)) == 0 &&
      old.st_dev == read.st_dev && old.st_ino == read.st_ino;
}

bool cn_output_check(const CnOutput *output) {
  if (output->error)
    errno = output->error;
  return !output->error;
}

/* Only root may give a file away, and some file systems have no modes; neither stops the output. */
static void inherit_permissions(int file, const char *path) {
  struct stat old;
  if (stat(path, &old) != 0)
    return;
  bool same_group =
      fchown(file, old.st_uid, old.st_gid) == 0 || fchown(file, (uid_t)-1, old.st_gid) == 0;
  /* Another group must not gain the old one's rights. */
  mode_t mode = old.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO);
  (void)fchmod(file, same_group ? mode : (mode & ~(mode_t)S_IRWXG) | (mode & S_IRWXO) << 3);
}

/* Makes `path` name the output's file. Fails with EEXIST if it is taken. */
static bool take_name(CnOutput *output, const char *path) {
  if (output->file < 0) {
    output->file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, NEW_FILE_MODE);
    return output->file >= 0;
  }
  CN_LOCAL_BUFFER(nameless);
  cn_buffer_format(&nameless, DESCRIPTORS "%d", output->file);
  return linkat(AT_FDCWD, cn_buffer_view(&nameless).data, AT_FDCWD, path, AT_SYMLINK_FOLLOW) == 0;
}

static bool take_passing_name(CnOutput *output, CnBuffer *path) {
  for (unsigned attempt = 0;; attempt++) {
    path->size = 0;
    cn_buffer_str(path, folder_of(output->target.data));
    cn_buffer_format(path, ".cairn-%d-%u", (int)getpid(), attempt);
    if (take_name(output, cn_buffer_view(path).data))
      return true;
    if (errno != EEXIST)
      return false;
  }
}

/* A network file system may report a failed write only now. */
static void close_file(CnOutput *output) {
  if (output->file >= 0 && close(output->file) != 0 && !output->error)
    output->error = errno;
  output->file = -1;
}

static void replace_target(CnOutput *output) {
  CN_LOCAL_BUFFER(passing);
  if (!take_passing_name(output, &passing)) {
    output->error = errno;
    return;
  }
  inherit_permissions(output->file, output->target.data);
  write_pending(output);
  if (output->is_precious && !output->error && fdatasync(output->file) != 0)
    output->error = errno;
  close_file(output);
  if (!output->error && rename(passing.data, output->target.data) != 0)
    output->error = errno;
  if (output->error)
    unlink(passing.data);
}

bool cn_output_commit(CnOutput *output) {
  if (output->target.size && !output->error) {
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    replace_target(output);
    pthread_sigmask(SIG_SETMASK, &before, nullptr);
  }
  close_file(output);
  int error = output->error;
  cn_output_discard(output);
  if (error)
    errno = error;
  return !error;
}

void cn_output_discard(CnOutput *output) {
  if (!output)
    return;
  int error = errno;
  close_file(output);
  cn_buffer_free(&output->target);
  cn_buffer_free(&output->pending);
  cn_free(output);
  errno = error;
}

bool cn_write_file(const char *path, CnStr contents) {
  CnOutput *output = cn_output_open(path);
  if (!output)
    return false;
  cn_output_write(output, contents);
  return cn_output_commit(output);
}

void cn_ignore_write_signals() {
  (void)signal(SIGPIPE, SIG_IGN);
  (void)signal(SIGXFSZ, SIG_IGN);
}
