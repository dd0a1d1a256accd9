/* Starts Node on the script. Its standard input is a line of JSON, the slots to encrypt and the
 * constants; its standard output is the decrypted slots. Both are files in memory. */
#include "run/seal.h"

#include <cairn/map.h>

#include <errno.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

/* The plan, whose type is in runtime/plan.ts */

static const char *const opcode_names[] = {
    [INPUT] = "input",       [CONSTANT] = "constant",   [ADD] = "add",
    [MULTIPLY] = "multiply", [NEGATE] = "negate",       [ROTATE] = "rotate",
    [RESCALE] = "rescale",   [MODSWITCH] = "modswitch", [UPSCALE] = "upscale",
};

static const char *comma(size_t index) {
  return index ? "," : "";
}

static void describe_parameters(const Parameters *parameters, CnBuffer *json) {
  cn_buffer_format(json, "\"degree\":%" PRId64 ",\"primes\":[%" PRId64, parameters->degree,
                   parameters->first_bits);
  for (int64_t i = 1; i < parameters->levels; i++)
    cn_buffer_format(json, ",%d", RESCALE_BITS);
  cn_buffer_format(json, ",%" PRId64 "],\"relinearizes\":%s,\"rotations\":[",
                   parameters->special_bits, parameters->relinearizes ? "true" : "false");
  for (size_t i = 0; i < parameters->rotations.size; i++)
    cn_buffer_format(json, "%s%" PRId64, comma(i), parameters->rotations.data[i]);
  cn_buffer_text(json, "]");
}

static void describe_program(const Program *program, CnBuffer *json) {
  cn_buffer_format(json, "\"slots\":%u,\"steps\":[", program->slots);
  CN_FOR_EACH_ITEM (step, *program)
    cn_buffer_format(json,
                     "%s{\"opcode\":\"%s\",\"lhs\":%u,\"rhs\":%u,\"lastUse\":%u,\"amount\":%" PRId64
                     ",\"size\":%zu,\"scale\":%" PRId64 ",\"level\":%" PRId64 "}",
                     comma(step - program->data), opcode_names[step->opcode], step->lhs, step->rhs,
                     step->last_use, step->amount, step->constant.size, step->scale, step->level);
  cn_buffer_text(json, "],\"results\":[");
  for (size_t i = 0; i < program->result_count; i++)
    cn_buffer_format(json, "%s%u", comma(i), program->results[i]);
  cn_buffer_text(json, "]");
}

static uint64_t hash_more(uint64_t hash, const void *bytes, size_t size) {
  return cn_hash_mix(hash, cn_hash_bytes(bytes, size));
}

/* Tells apart any two models that could not share a file. It guards against mix-ups, not forgery.
 */
static uint64_t fingerprint(const Model *model, const CnBuffer *json) {
  uint64_t hash = hash_more(0, json->data, json->size);
  CN_FOR_EACH_ITEM (step, model->program)
    if (step->constant.size)
      hash = hash_more(hash, step->constant.data, step->constant.size * sizeof(double));
  CN_FOR_EACH_ITEM (output, model->outputs)
    hash = hash_more(hash, cn_dense_bytes(*output).data, cn_dense_bytes(*output).size);
  return hash;
}

static void write_doubles(FILE *file, Doubles values) {
  if (values.size)
    fwrite(values.data, sizeof(double), values.size, file);
}

static bool write_request(FILE *file, const Model *model, const SealJob *job) {
  CN_LOCAL_BUFFER(json);
  describe_parameters(&model->parameters, &json);
  cn_buffer_char(&json, ',');
  describe_program(&model->program, &json);
  uint64_t hash = fingerprint(model, &json);
  fprintf(file, "{%s,\"model\":\"%016" PRIx64 "\",\"inputSize\":%zu}\n", cn_buffer_view(&json).data,
          hash, job->inputs.size);
  write_doubles(file, job->inputs);
  if (job->evaluates)
    CN_FOR_EACH_ITEM (step, model->program)
      write_doubles(file, step->constant);
  return fflush(file) == 0 && !ferror(file) && fseek(file, 0, SEEK_SET) == 0;
}

/* The process */

#define FAIL(model, ...) cn_error(cn_op_context((model)->function), CN_UNKNOWN_LOC, __VA_ARGS__)

static const char *runtime_path(Model *model, const char *name) {
  const char *folder = getenv("CAIRN_FHE_RUNTIME");
  return cn_str_format(&model->arena, "%s%s", folder ? folder : RUNTIME_DIR, name).data;
}

static const char *or_empty(const char *path) {
  return path ? path : "";
}

static bool run_node(Model *model, const SealJob *job, FILE *request, FILE *reply) {
  const char *arguments[] = {"node",
                             runtime_path(model, "/main.ts"),
                             job->command,
                             or_empty(job->keys),
                             or_empty(job->input),
                             or_empty(job->output),
                             nullptr};
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, fileno(request), STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, fileno(reply), STDOUT_FILENO);
  pid_t child;
  int error = posix_spawnp(&child, "node", &actions, nullptr, (char *const *)arguments, environ),
      status;
  posix_spawn_file_actions_destroy(&actions);
  if (error || waitpid(child, &status, 0) < 0)
    return FAIL(model, "encryption needs Node.js 26, but 'node' does not run: %s",
                strerror(error ? error : errno));
  if (WIFSIGNALED(status))
    return FAIL(model, "'node' was stopped: %s", strsignal(WTERMSIG(status)));
  return WEXITSTATUS(status) == 0; /* The script says why it fails. */
}

static bool read_reply(Model *model, FILE *reply, Doubles *results) {
  size_t count = model->program.result_count * model->program.slots;
  double *values = CN_NEW_ARRAY(&model->arena, double, count + 1);
  *results = (Doubles){values, count};
  return (fseek(reply, 0, SEEK_SET) == 0 &&
          fread(values, sizeof *values, count + 1, reply) == count) ||
         FAIL(model, "expected %zu decrypted values from 'node'", count);
}

static void close_file(FILE **file) {
  if (*file)
    fclose(*file);
}

static FILE *open_in_memory() {
  int descriptor = memfd_create("cairn-fhe", MFD_CLOEXEC);
  return descriptor < 0 ? nullptr : fdopen(descriptor, "w+");
}

bool run_on_seal(Model *model, const SealJob *job, Doubles *results) {
  if (access(runtime_path(model, "/node_modules/node-seal/package.json"), R_OK) != 0)
    return FAIL(model,
                "encryption needs node-seal: run 'make setup' in Cairn's checkout, or 'npm ci "
                "--omit=dev' in %s",
                runtime_path(model, ""));
  CN_CLEANUP(close_file) FILE *request = open_in_memory();
  CN_CLEANUP(close_file) FILE *reply = open_in_memory();
  if (!request || !reply || !write_request(request, model, job))
    return FAIL(model, "cannot hand the program to 'node': %s", strerror(errno));
  return run_node(model, job, request, reply) &&
         (!job->decrypts || read_reply(model, reply, results));
}
