/* From the llvm dialect to an optimised module of LLVM's, and on to machine code. */
#include "llvm/jit/compile.h"

#include <cairn/dialects/llvm.h>
#include <cairn/ir.h>
#include <cairn/llvm_ir.h>
#include <cairn/subelements.h>

#include <llvm-c/Analysis.h>
#include <llvm-c/Core.h>
#include <llvm-c/IRReader.h>
#include <llvm-c/Transforms/PassBuilder.h>
#include <pthread.h>

static void dispose_message(char **message) {
  LLVMDisposeMessage(*message);
}

/* Declares a string of LLVM's that is freed at the end of the scope. */
#define LOCAL_MESSAGE(name) CN_CLEANUP(dispose_message) char *name

bool cn_compilation_error(const CnCompilation *compilation, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  cn_vdiagnose(cn_op_context(compilation->source), CN_ERROR, cn_op_loc(compilation->source), format,
               arguments);
  va_end(arguments);
  return false;
}

static bool refuse(const CnCompilation *compilation, const char *reason) {
  return cn_compilation_error(compilation, "LLVM cannot compile the module: %.*s",
                              CN_STR_ARG(cn_str_trim(cn_str(reason))));
}

bool cn_compilation_check(const CnCompilation *compilation, LLVMErrorRef error) {
  if (!error)
    return true;
  char *reason = LLVMGetErrorMessage(error);
  refuse(compilation, reason);
  LLVMDisposeErrorMessage(reason);
  return false;
}

/* Without a handler, LLVM would exit on an error such as bad inline assembly. */
static void hear_diagnostic(LLVMDiagnosticInfoRef diagnostic, void *data) {
  CnCompilation *compilation = data;
  if (LLVMGetDiagInfoSeverity(diagnostic) != LLVMDSError)
    return;
  LOCAL_MESSAGE(reason) = LLVMGetDiagInfoDescription(diagnostic);
  refuse(compilation, reason);
  compilation->failed = true;
}

static CnType *note_if_scalable(CnType *type, void *found) {
  *(bool *)found |= cn_is_vector(type) && cn_vector_scalable_dims(type);
  return nullptr;
}

/* On a processor that has none, LLVM would abort. */
static bool has_no_scalable_vector(CnOp *module) {
  bool found = false;
  CN_CLEANUP(cn_replacer_free) CnReplacer search = {note_if_scalable, nullptr, &found};
  CN_WALK_PRE (op, module) {
    CN_FOR_EACH_TYPE (type, cn_op_result_types(op))
      cn_replace_in_type(&search, type);
    if (cn_llvm_is_func(op) && !cn_symbol_is_declaration(op))
      cn_replace_in_type(&search, cn_llvm_func_function_type(op));
    if (found)
      return cn_op_error(op, "uses a scalable vector, but this processor has none");
  }
  return true;
}

static void register_host() {
  LLVMInitializeNativeTarget();
  LLVMInitializeNativeAsmPrinter();
  LLVMInitializeNativeAsmParser();
}

static bool make_machine(CnCompilation *compilation, const CnCodeOptions *options) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, register_host);
  LOCAL_MESSAGE(triple) = LLVMGetDefaultTargetTriple();
  LOCAL_MESSAGE(processor) = LLVMGetHostCPUName();
  LOCAL_MESSAGE(features) = LLVMGetHostCPUFeatures();
  LOCAL_MESSAGE(reason) = nullptr;
  LLVMTargetRef target;
  if (LLVMGetTargetFromTriple(triple, &target, &reason))
    return refuse(compilation, reason);
  bool scales = strstr(features, "+sve") || strstr(features, "+zve");
  if (!scales && !has_no_scalable_vector(compilation->source))
    return false;
  /* Below the default, all values live on the stack and loops take four times as long. */
  LLVMCodeGenOptLevel effort =
      options->level == 3 ? LLVMCodeGenLevelAggressive : LLVMCodeGenLevelDefault;
  if (options->hasty)
    effort = LLVMCodeGenLevelNone;
  compilation->machine = LLVMCreateTargetMachine(target, triple, processor, features, effort,
                                                 LLVMRelocPIC, LLVMCodeModelDefault);
  return true;
}

/* The layout comes first, since the parser takes the alignments that the text omits from it. */
static bool read_module(CnCompilation *compilation, const char *layout) {
  CN_LOCAL_BUFFER(text);
  cn_buffer_format(&text, "target datalayout = \"%s\" ", layout);
  if (!cn_export_llvm_ir(compilation->source, &text))
    return false;
  LLVMMemoryBufferRef buffer =
      LLVMCreateMemoryBufferWithMemoryRange(cn_buffer_view(&text).data, text.size, "cairn", true);
  LOCAL_MESSAGE(reason) = nullptr;
  if (LLVMParseIRInContext(compilation->context, buffer, &compilation->module, &reason) ||
      LLVMVerifyModule(compilation->module, LLVMReturnStatusAction, &reason))
    return refuse(compilation, reason);
  LOCAL_MESSAGE(triple) = LLVMGetTargetMachineTriple(compilation->machine);
  LLVMSetTarget(compilation->module, triple);
  LLVMSetDataLayout(compilation->module, layout);
  return true;
}

bool cn_compilation_begin(CnCompilation *compilation, const CnCodeOptions *options) {
  assert(options->level <= 3);
  if (!make_machine(compilation, options))
    return false;
  compilation->context = LLVMContextCreate();
  LLVMContextSetDiagnosticHandler(compilation->context, hear_diagnostic, compilation);
  LLVMTargetDataRef target_data = LLVMCreateTargetDataLayout(compilation->machine);
  LOCAL_MESSAGE(layout) = LLVMCopyStringRepOfTargetData(target_data);
  LLVMDisposeTargetData(target_data);
  return read_module(compilation, layout);
}

bool cn_compilation_optimize(CnCompilation *compilation, unsigned level) {
  /* LLVM's own first level does not vectorise, which makes loops several times slower. */
  static const char *const pipelines[] = {"default<O0>", "default<O2>", "default<O2>",
                                          "default<O3>"};
  LLVMPassBuilderOptionsRef options = LLVMCreatePassBuilderOptions();
  LLVMPassBuilderOptionsSetSLPVectorization(options, true);
  LLVMErrorRef error =
      LLVMRunPasses(compilation->module, pipelines[level], compilation->machine, options);
  LLVMDisposePassBuilderOptions(options);
  return cn_compilation_check(compilation, error) && !compilation->failed;
}

LLVMMemoryBufferRef cn_compilation_emit(CnCompilation *compilation, LLVMCodeGenFileType type) {
  LOCAL_MESSAGE(reason) = nullptr;
  LLVMMemoryBufferRef code = nullptr;
  if (LLVMTargetMachineEmitToMemoryBuffer(compilation->machine, compilation->module, type, &reason,
                                          &code))
    refuse(compilation, reason);
  else if (!compilation->failed)
    return code;
  LLVMDisposeMemoryBuffer(code);
  return nullptr;
}

void cn_compilation_free(CnCompilation *compilation) {
  LLVMDisposeModule(compilation->module);
  LLVMContextDispose(compilation->context);
  LLVMDisposeTargetMachine(compilation->machine);
}
