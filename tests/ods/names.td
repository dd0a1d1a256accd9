// Clashing names get underscores, and users' text stays text, in C and in C++.
// RUN: cairn-tblgen %s --header=%t.h --source=%t.c
// RUN: FileCheck %s < %t.h
// RUN: cc -std=c23 -Wall -Wextra -Werror -fsyntax-only -I %{root}/include %t.c
// RUN: c++ -x c++ -Wall -Wextra -Werror -fsyntax-only -I %{root}/include -include %t.h /dev/null

include "mlir/IR/OpBase.td"
include "mlir/Pass/PassBase.td"

def Odd_Dialect : Dialect {
  let name = "odd";
  let summary = "ends */ here /* and\n#error ??/";
}
// CHECK: /* odd: ends * / here / * and #error ? ?/ */

def Odd_Pass : Pass<"quote"> { let summary = "a \" and a \\ and ??/\n1"; }

def Odd_CallOp : Op<Odd_Dialect, "call"> {
  let arguments = (ins AnyType:$indirect, AnyType:$verify, AnyType:$builder, I1Attr:$new);
  let hasVerifier = 1;
}
// CHECK: odd_build_call(CnBuilder *builder, CnValue *indirect, CnValue *verify, CnValue *builder_, bool new_);

def Odd_DottedOp : Op<Odd_Dialect, "call.indirect"> { let results = (outs AnyType); }
// CHECK: CnValue *odd_call_indirect(CnBuilder *builder, CnType *result_type)

def Odd_UnderscoredOp : Op<Odd_Dialect, "call_indirect">;
// CHECK: CnOp *odd_build_call_indirect_(CnBuilder *builder);

// CHECK: CnValue *odd_call_indirect_(const CnOp *op)
// CHECK: CnValue *odd_call_verify_(const CnOp *op)
// CHECK: CnVerifyHook odd_call_verify;
