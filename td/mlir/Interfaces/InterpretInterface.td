// What an op does when it is interpreted, where neither its evaluation nor its fold says so.

#ifndef CAIRN_INTERPRET_INTERFACE_TD
#define CAIRN_INTERPRET_INTERFACE_TD

include "mlir/IR/OpBase.td"

def InterpretOpInterface : OpInterface<"InterpretOpInterface"> {
  let cppNamespace = "::mlir";
  let description = "The op runs in the interpreter through a C function.";
  let cPrefix = "cn";
  let cHeader = "cairn/behaviour.h";
}

def RepresentedInterface : TypeInterface<"RepresentedInterface"> {
  let cppNamespace = "::mlir";
  let description = "In the interpreter, the type's values are those of a builtin type.";
  let cPrefix = "cn";
  let cHeader = "cairn/behaviour.h";
}

#endif
