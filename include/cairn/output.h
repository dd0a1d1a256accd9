/* Output files that appear whole or not at all. */
#pragma once

#include <cairn/str.h>

CN_BEGIN_DECLS

typedef struct CnOutput CnOutput;

/* Starts writing to `path`, or to standard output for "-". A regular file, also one behind a
 * symbolic link, is untouched until the commit and keeps its permissions; a device or a pipe is
 * written directly. Returns nullptr and sets errno on failure. */
CN_CHECKED CnOutput *cn_output_open(const char *path);

/* If the file to be replaced is the one at `input`, or "-", which cannot be made again, has the
 * commit wait for the disk, so that even a power cut leaves one of the two versions. */
void cn_output_guard_input(CnOutput *output, const char *input);

/* Writes `bytes`, at once if the output is written directly. A failure is remembered and reported
 * by the commit. */
void cn_output_write(CnOutput *output, CnStr bytes);

/* Whether every write so far succeeded. If not, sets errno. */
CN_CHECKED bool cn_output_check(const CnOutput *output);

/* Puts the file in place and frees `output`. Returns false and sets errno if anything failed, and
 * then an existing file is as it was. */
CN_CHECKED bool cn_output_commit(CnOutput *output);

/* Frees `output` and leaves an existing file as it was. Ignores nullptr. */
void cn_output_discard(CnOutput *output);

/* Opens, writes and commits in one step. */
CN_CHECKED bool cn_write_file(const char *path, CnStr contents);

/* For a tool's `main`: makes a closed pipe and a limit on the size of files fail the write, instead
 * of ending the process. */
void cn_ignore_write_signals();

CN_END_DECLS
