/* cairn-translate: the driver with the built-in dialects and translations. */
#include <cairn/dialects.h>
#include <cairn/llvm_ir.h>
#include <cairn/opt.h>

int main(int argc, char **argv) {
  CnOptTool tool = {"cairn-translate", "Reads MLIR and writes it in another form.",
                    cn_register_builtin_dialects};
  CnTranslation translations[] = {
      {"mlir-to-llvmir", "Write the llvm dialect as LLVM IR", cn_export_llvm_ir_to_output}};
  return cn_translate_main(&tool, translations, CN_COUNT_OF(translations), argc, argv);
}
