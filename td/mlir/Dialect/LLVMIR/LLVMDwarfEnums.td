// The enums of debug information. The names and numbers of the first five are DWARF's.

#ifndef LLVMIR_DWARF_ENUMS
#define LLVMIR_DWARF_ENUMS

include "mlir/IR/EnumAttr.td"

// Names that have consecutive numbers.
class LLVM_DwarfRun<int firstNumber, list<string> runNames> {
  int first = firstNumber;
  list<string> names = runNames;
}

class LLVM_Numbered<string stem> { list<string> names = !foreach(i, !range(32), stem # i); }

let cppNamespace = "::mlir::LLVM", cPrefix = "cn_llvm", genSpecializedAttr = 0 in {

class LLVM_DwarfEnum<string name, string text, string prefix, list<LLVM_DwarfRun> runs>
    : I64EnumAttr<name, text, !listflatten(!foreach(run, runs, !foreach(i, !range(run.names),
          I64EnumAttrCase<run.names[i], !add(run.first, i), prefix # run.names[i]>)))>;

def LLVM_DwarfConvention : LLVM_DwarfEnum<"DwarfConvention", "a calling convention", "DW_CC_", [
    LLVM_DwarfRun<0x1, ["normal", "program", "nocall", "pass_by_reference", "pass_by_value"]>,
    LLVM_DwarfRun<0x40, ["GNU_renesas_sh", "GNU_borland_fastcall_i386"]>,
    LLVM_DwarfRun<0xb0, ["BORLAND_safecall", "BORLAND_stdcall", "BORLAND_pascal",
        "BORLAND_msfastcall", "BORLAND_msreturn", "BORLAND_thiscall", "BORLAND_fastcall"]>,
    LLVM_DwarfRun<0xc0, ["LLVM_vectorcall", "LLVM_Win64", "LLVM_X86_64SysV", "LLVM_AAPCS",
        "LLVM_AAPCS_VFP", "LLVM_IntelOclBicc", "LLVM_SpirFunction", "LLVM_DeviceKernel",
        "LLVM_Swift", "LLVM_PreserveMost", "LLVM_PreserveAll", "LLVM_X86RegCall", "LLVM_M68kRTD",
        "LLVM_PreserveNone", "LLVM_RISCVVectorCall", "LLVM_SwiftTail", "LLVM_RISCVVLSCall"]>,
    LLVM_DwarfRun<0xff, ["GDB_IBM_OpenCL"]>]>;

def LLVM_DwarfEncoding : LLVM_DwarfEnum<"DwarfEncoding", "the encoding of a basic type", "DW_ATE_", [
    LLVM_DwarfRun<0x1, ["address", "boolean", "complex_float", "float", "signed", "signed_char",
        "unsigned", "unsigned_char", "imaginary_float", "packed_decimal", "numeric_string",
        "edited", "signed_fixed", "unsigned_fixed", "decimal_float", "UTF", "UCS", "ASCII"]>,
    LLVM_DwarfRun<0x81, ["HP_complex_float", "HP_float128", "HP_complex_float128",
        "HP_floathpintel", "HP_imaginary_float90", "HP_imaginary_float128"]>]>;

def LLVM_DwarfLanguage : LLVM_DwarfEnum<"DwarfLanguage", "a source language", "DW_LANG_", [
    LLVM_DwarfRun<0x1, ["C89", "C", "Ada83", "C_plus_plus", "Cobol74", "Cobol85", "Fortran77",
        "Fortran90", "Pascal83", "Modula2", "Java", "C99", "Ada95", "Fortran95", "PLI", "ObjC",
        "ObjC_plus_plus", "UPC", "D", "Python", "OpenCL", "Go", "Modula3", "Haskell",
        "C_plus_plus_03", "C_plus_plus_11", "OCaml", "Rust", "C11", "Swift", "Julia", "Dylan",
        "C_plus_plus_14", "Fortran03", "Fortran08", "RenderScript", "BLISS", "Kotlin", "Zig",
        "Crystal"]>,
    LLVM_DwarfRun<0x2a, ["C_plus_plus_17", "C_plus_plus_20", "C17", "Fortran18", "Ada2005",
        "Ada2012", "HIP", "Assembly", "C_sharp", "Mojo", "GLSL", "GLSL_ES", "HLSL", "OpenCL_CPP",
        "CPP_for_OpenCL", "SYCL"]>,
    LLVM_DwarfRun<0x3d, ["Metal"]>,
    LLVM_DwarfRun<0x40, ["Ruby", "Move", "Hylo"]>,
    LLVM_DwarfRun<0x8001, ["Mips_Assembler"]>,
    LLVM_DwarfRun<0x8e57, ["GOOGLE_RenderScript"]>,
    LLVM_DwarfRun<0xb000, ["BORLAND_Delphi"]>]>;

def LLVM_DwarfOperation : LLVM_DwarfEnum<"DwarfOperation", "a step of an expression", "DW_OP_", [
    LLVM_DwarfRun<0x3, ["addr"]>,
    LLVM_DwarfRun<0x6, ["deref"]>,
    LLVM_DwarfRun<0x8, ["const1u", "const1s", "const2u", "const2s", "const4u", "const4s", "const8u",
        "const8s", "constu", "consts", "dup", "drop", "over", "pick", "swap", "rot", "xderef",
        "abs", "and", "div", "minus", "mod", "mul", "neg", "not", "or", "plus", "plus_uconst",
        "shl", "shr", "shra", "xor", "bra", "eq", "ge", "gt", "le", "lt", "ne", "skip"] #
        LLVM_Numbered<"lit">.names # LLVM_Numbered<"reg">.names # LLVM_Numbered<"breg">.names #
        ["regx", "fbreg", "bregx", "piece", "deref_size", "xderef_size", "nop",
        "push_object_address", "call2", "call4", "call_ref", "form_tls_address", "call_frame_cfa",
        "bit_piece", "implicit_value", "stack_value", "implicit_pointer", "addrx", "constx",
        "entry_value", "const_type", "regval_type", "deref_type", "xderef_type", "convert",
        "reinterpret"]>,
    LLVM_DwarfRun<0xe0, ["GNU_push_tls_address", "HP_is_value", "HP_fltconst4", "HP_fltconst8",
        "HP_mod_range", "HP_unmod_range", "HP_tls"]>,
    LLVM_DwarfRun<0xe8, ["INTEL_bit_piece", "LLVM_user"]>,
    LLVM_DwarfRun<0xed, ["WASM_location", "WASM_location_int"]>,
    LLVM_DwarfRun<0xf0, ["APPLE_uninit"]>,
    LLVM_DwarfRun<0xf2, ["GNU_implicit_pointer", "GNU_entry_value"]>,
    LLVM_DwarfRun<0xf8, ["PGI_omp_thread_num"]>,
    LLVM_DwarfRun<0xfb, ["GNU_addr_index", "GNU_const_index"]>,
    LLVM_DwarfRun<0x1000, ["LLVM_fragment", "LLVM_convert", "LLVM_tag_offset", "LLVM_entry_value",
        "LLVM_implicit_pointer", "LLVM_arg", "LLVM_extract_bits_sext", "LLVM_extract_bits_zext"]>]>;

def LLVM_DwarfTag : LLVM_DwarfEnum<"DwarfTag", "a kind of entry", "DW_TAG_", [
    LLVM_DwarfRun<0x0, ["null", "array_type", "class_type", "entry_point", "enumeration_type",
        "formal_parameter"]>,
    LLVM_DwarfRun<0x8, ["imported_declaration"]>,
    LLVM_DwarfRun<0xa, ["label", "lexical_block"]>,
    LLVM_DwarfRun<0xd, ["member"]>,
    LLVM_DwarfRun<0xf, ["pointer_type", "reference_type", "compile_unit", "string_type",
        "structure_type"]>,
    LLVM_DwarfRun<0x15, ["subroutine_type", "typedef", "union_type", "unspecified_parameters",
        "variant", "common_block", "common_inclusion", "inheritance", "inlined_subroutine",
        "module", "ptr_to_member_type", "set_type", "subrange_type", "with_stmt",
        "access_declaration", "base_type", "catch_block", "const_type", "constant", "enumerator",
        "file_type", "friend", "namelist", "namelist_item", "packed_type", "subprogram",
        "template_type_parameter", "template_value_parameter", "thrown_type", "try_block",
        "variant_part", "variable", "volatile_type", "dwarf_procedure", "restrict_type",
        "interface_type", "namespace", "imported_module", "unspecified_type", "partial_unit",
        "imported_unit"]>,
    LLVM_DwarfRun<0x3f, ["condition", "shared_type", "type_unit", "rvalue_reference_type",
        "template_alias", "coarray_type", "generic_subrange", "dynamic_type", "atomic_type",
        "call_site", "call_site_parameter", "skeleton_unit", "immutable_type"]>,
    LLVM_DwarfRun<0x4081, ["MIPS_loop"]>,
    LLVM_DwarfRun<0x4101, ["format_label", "function_template", "class_template", "GNU_BINCL",
        "GNU_EINCL", "GNU_template_template_param", "GNU_template_parameter_pack",
        "GNU_formal_parameter_pack", "GNU_call_site", "GNU_call_site_parameter"]>,
    LLVM_DwarfRun<0x4200, ["APPLE_property", "SUN_function_template", "SUN_class_template",
        "SUN_struct_template", "SUN_union_template", "SUN_indirect_inheritance", "SUN_codeflags",
        "SUN_memop_info", "SUN_omp_child_func", "SUN_rtti_descriptor", "SUN_dtor_info", "SUN_dtor",
        "SUN_f90_interface", "SUN_fortran_vax_structure"]>,
    LLVM_DwarfRun<0x42ff, ["SUN_hi", "LLVM_ptrauth_type"]>,
    LLVM_DwarfRun<0x5101, ["ALTIUM_circ_type", "ALTIUM_mwa_circ_type", "ALTIUM_rev_carry_type"]>,
    LLVM_DwarfRun<0x5111, ["ALTIUM_rom"]>,
    LLVM_DwarfRun<0x6000, ["LLVM_annotation"]>,
    LLVM_DwarfRun<0x8004, ["GHS_namespace", "GHS_using_namespace", "GHS_using_declaration",
        "GHS_template_templ_param"]>,
    LLVM_DwarfRun<0x8765, ["UPC_shared_type", "UPC_strict_type", "UPC_relaxed"]>,
    LLVM_DwarfRun<0xa000, ["PGI_kanji_type"]>,
    LLVM_DwarfRun<0xa020, ["PGI_interface_block"]>,
    LLVM_DwarfRun<0xb000, ["BORLAND_property", "BORLAND_Delphi_string",
        "BORLAND_Delphi_dynamic_array", "BORLAND_Delphi_set", "BORLAND_Delphi_variant"]>]>;

def LLVM_DIEmissionKind : I64EnumAttr<"DIEmissionKind", "how much debug information to write", [
    I64EnumAttrCase<"None", 0>, I64EnumAttrCase<"Full", 1>, I64EnumAttrCase<"LineTablesOnly", 2>,
    I64EnumAttrCase<"DebugDirectivesOnly", 3>]>;

def LLVM_DINameTableKind : I64EnumAttr<"DINameTableKind", "a kind of index of names", [
    I64EnumAttrCase<"Default", 0>, I64EnumAttrCase<"GNU", 1>, I64EnumAttrCase<"None", 2>,
    I64EnumAttrCase<"Apple", 3>]>;

defvar accessBits = [I32BitEnumAttrCaseBit<"Bit0", 0>, I32BitEnumAttrCaseBit<"Bit1", 1>];

def DIFlags : I32BitEnumAttr<"DIFlags", "properties of a type or a variable",
    [I32BitEnumAttrCaseNone<"Zero">] # accessBits # [
    I32BitEnumAttrCaseGroup<"Private", [accessBits[0]]>,
    I32BitEnumAttrCaseGroup<"Protected", [accessBits[1]]>,
    I32BitEnumAttrCaseGroup<"Public", accessBits>,
    I32BitEnumAttrCaseBit<"FwdDecl", 2>, I32BitEnumAttrCaseBit<"AppleBlock", 3>,
    I32BitEnumAttrCaseBit<"ReservedBit4", 4>, I32BitEnumAttrCaseBit<"Virtual", 5>,
    I32BitEnumAttrCaseBit<"Artificial", 6>, I32BitEnumAttrCaseBit<"Explicit", 7>,
    I32BitEnumAttrCaseBit<"Prototyped", 8>, I32BitEnumAttrCaseBit<"ObjcClassComplete", 9>,
    I32BitEnumAttrCaseBit<"ObjectPointer", 10>, I32BitEnumAttrCaseBit<"Vector", 11>,
    I32BitEnumAttrCaseBit<"StaticMember", 12>, I32BitEnumAttrCaseBit<"LValueReference", 13>,
    I32BitEnumAttrCaseBit<"RValueReference", 14>, I32BitEnumAttrCaseBit<"ExportSymbols", 15>,
    I32BitEnumAttrCaseBit<"SingleInheritance", 16>, I32BitEnumAttrCaseBit<"MultipleInheritance", 16>,
    I32BitEnumAttrCaseBit<"VirtualInheritance", 16>, I32BitEnumAttrCaseBit<"IntroducedVirtual", 18>,
    I32BitEnumAttrCaseBit<"BitField", 19>, I32BitEnumAttrCaseBit<"NoReturn", 20>,
    I32BitEnumAttrCaseBit<"TypePassByValue", 22>, I32BitEnumAttrCaseBit<"TypePassByReference", 23>,
    I32BitEnumAttrCaseBit<"EnumClass", 24>, I32BitEnumAttrCaseBit<"Thunk", 25>,
    I32BitEnumAttrCaseBit<"NonTrivial", 26>, I32BitEnumAttrCaseBit<"BigEndian", 27>,
    I32BitEnumAttrCaseBit<"LittleEndian", 28>, I32BitEnumAttrCaseBit<"AllCallsDescribed", 29>]> {
  let printBitEnumPrimaryGroups = 1;
}

def DISubprogramFlags : I32BitEnumAttr<"DISubprogramFlags", "properties of a function", [
    I32BitEnumAttrCaseBit<"Virtual", 0>, I32BitEnumAttrCaseBit<"PureVirtual", 1>,
    I32BitEnumAttrCaseBit<"LocalToUnit", 2>, I32BitEnumAttrCaseBit<"Definition", 3>,
    I32BitEnumAttrCaseBit<"Optimized", 4>, I32BitEnumAttrCaseBit<"Pure", 5>,
    I32BitEnumAttrCaseBit<"Elemental", 6>, I32BitEnumAttrCaseBit<"Recursive", 7>,
    I32BitEnumAttrCaseBit<"MainSubprogram", 8>, I32BitEnumAttrCaseBit<"Deleted", 9>,
    I32BitEnumAttrCaseBit<"ObjCDirect", 11>]> {
  let printBitEnumPrimaryGroups = 1;
}

}

#endif
