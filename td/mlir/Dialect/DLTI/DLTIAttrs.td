// The dlti dialect, which has only attributes.

#ifndef MLIR_DIALECT_DLTI_DLTIATTRS_TD
#define MLIR_DIALECT_DLTI_DLTIATTRS_TD

include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/OpBase.td"

def DLTI_Dialect : Dialect {
  let name = "dlti";
  let summary = "The data layout and other facts about a target";
  let cppNamespace = "::mlir";
  let cPrefix = "cn_dlti";
}

class DLTIAttr<string name, string attrMnemonic, string text, list<Trait> traits = []>
    : AttrDef<DLTI_Dialect, name, traits> {
  let mnemonic = attrMnemonic;
  let summary = text;
}

def DLTI_DataLayoutEntryAttr : DLTIAttr<"DataLayoutEntry", "dl_entry", "A key and its value"> {
  let parameters = (ins AnyAttrOf<[StrAttr, TypeAttr]>:$key, "Attribute":$value);
  let assemblyFormat = "`<` $key `,` $value `>`";
}

class DLTI_Table<string name, string attrMnemonic, string text>
    : DLTIAttr<name, attrMnemonic, text, [CHook<"parse", "cn_dlti_parse_table">,
                                          CHook<"print", "cn_dlti_print_table">]> {
  let parameters = (ins ArrayRefParameter<"DataLayoutEntryAttr">:$entries);
}

def DLTI_DataLayoutSpecAttr
    : DLTI_Table<"DataLayoutSpec", "dl_spec", "The sizes and alignments of types">;
def DLTI_MapAttr : DLTI_Table<"Map", "map", "Any facts">;
def DLTI_TargetDeviceSpecAttr
    : DLTI_Table<"TargetDeviceSpec", "target_device_spec", "Facts about one device">;
def DLTI_TargetSystemSpecAttr
    : DLTI_Table<"TargetSystemSpec", "target_system_spec", "The devices of a system, by name">;

def DLTI_FunctionPointerAlignmentAttr : DLTIAttr<"FunctionPointerAlignment",
    "function_pointer_alignment", "The alignment of pointers to functions"> {
  let parameters = (ins "uint64_t":$alignment, "bool":$function_dependent);
  let assemblyFormat = "`<` $alignment `,` `function_dependent` `=` $function_dependent `>`";
}

#endif
