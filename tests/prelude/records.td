// The values that the prelude computes, as LLVM's own TableGen reads them.
// RUN: llvm-tblgen -I %{root}/td %s -o %t
// RUN: not llvm-tblgen -I %{root}/td %s -DBAD 2>&1 | FileCheck %s

// No private name may leak into a string, as one does when it stands right of a paste.
// RUN: sed -n '/^-* Defs -*$/,$p' %t | not grep -E '"(.*[ (!])?_[a-z][A-Za-z]*[.,)"]'

include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpBase.td"

class Expect<string actual, string expected> {
  assert !eq(actual, expected), "expected '" # expected # "', found '" # actual # "'";
}

def : Expect<snakeCaseToCamelCase<"init_value_2">.ret, "InitValue2">;
def : Expect<AllMatchPred<["a", "b", "c"]>.predExpr, "((a) == (b) && (b) == (c))">;
def : Expect<AllMatchPred<["a"]>.predExpr, "(true)">;
def : Expect<AnyPred<["a", "b"]>.predExpr, "((a) || (b))">;
def : Expect<ConfinedAttr<I32Attr, [IntMinValue<2>]>.summary, "i32 constant >= 2">;
def : Expect<VectorOfLengthAndType<[2, 4], [F32]>.summary,
             "vector (rank 1 or more) of f32 with length 2 or 4">;
def : Expect<Complex<AnyFloat>.builderCall, "">;

def Read : I32BitEnumAttrCaseBit<"Read", 0, "r">;
def Write : I32BitEnumAttrCaseBit<"Write", 2, "w">;
def Both : I32BitEnumAttrCaseGroup<"Both", [Read, Write], "rw">;
def Mode : I32BitEnumAttr<"Mode", "", [Read, Write, Both]> { let cppNamespace = "::io"; }

def : Expect<!cast<string>(Both.value), "5">;
def : Expect<ConstantEnumCase<Mode, "r|w">.value, "::io::Mode::Read|::io::Mode::Write">;

// A declaration carries the interface's C names with it.
def Sized : TypeInterface<"Sized"> {
  let cppNamespace = "::io";
  let cPrefix = "io";
  let cHeader = "io/sized.h";
}

def Declared : DeclareTypeInterfaceMethods<Sized>;
def : Expect<Declared.cppType, "::io::Sized">;
def : Expect<Declared.cPrefix, "io">;
def : Expect<Declared.cHeader, "io/sized.h">;

def : ConfinedAttr<ArrayAttr, [IntArrayNthElemInRange<0, 1, 2>]>;
def : ConfinedAttr<I64Attr, [IntIsOneOf<[1, 2]>]>;
def : ShapedTypeWithNthDimOfSize<-1, [4]>;

#ifdef BAD
// CHECK: expected a bit below 8, found 8
def : I8BitEnumCaseBit<"High", 8>;
// CHECK: expected a case of Mode, found 'x'
def : ConstantEnumCase<Mode, "r|x">;
#endif
