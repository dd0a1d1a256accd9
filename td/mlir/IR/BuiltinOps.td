// The ops of the builtin dialect.

#ifndef BUILTIN_OPS
#define BUILTIN_OPS

include "mlir/IR/BuiltinDialect.td"
include "mlir/IR/OpAsmInterface.td"
include "mlir/IR/RegionKindInterface.td"
include "mlir/IR/SymbolInterfaces.td"
include "mlir/Interfaces/CastInterfaces.td"
include "mlir/Interfaces/DataLayoutInterfaces.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

class Builtin_Op<string mnemonic, list<Trait> traits = []> : Op<Builtin_Dialect, mnemonic, traits>;

def ModuleOp : Builtin_Op<"module", [AffineScope, IsolatedFromAbove, NoRegionArguments, SymbolTable,
                                     Symbol, OpAsmOpInterface] # GraphRegionNoTerminator.traits> {
  let summary = "A scope for symbols, usually the root of the IR";
  let description = [{
    Holds one block of ops in any order, with no terminator. They cannot use values from outside.
    The name is optional. Other attributes need a dialect prefix.

    ```mlir
    module @library attributes {my.version = 2} {
      func.func private @start()
    }
    ```
  }];
  let arguments = (ins OptionalAttr<SymbolNameAttr>:$sym_name,
                       OptionalAttr<StrAttr>:$sym_visibility);
  let regions = (region SizedRegion<1>:$bodyRegion);
  let assemblyFormat = "($sym_name^)? attr-dict-with-keyword $bodyRegion";
  let extraClassDeclaration = [{
    static ::llvm::StringRef getDefaultDialect() { return "builtin"; }
  }];
  let hasVerifier = 1;
}

def UnrealizedConversionCastOp : Builtin_Op<"unrealized_conversion_cast", [Pure]> {
  let summary = "A placeholder that joins converted and unconverted IR";
  let description = [{
    Stands for some values under other types while a conversion is incomplete. It has no meaning
    at run time: casts that undo each other fold away, and none may remain in the end.

    ```mlir
    %word = builtin.unrealized_conversion_cast %position : index to i64
    ```
  }];
  let arguments = (ins Variadic<AnyType>:$inputs);
  let results = (outs Variadic<AnyType>:$outputs);
  let assemblyFormat = "($inputs^ `:` type($inputs))? `to` type($outputs) attr-dict";
  let hasFolder = 1;
  let hasVerifier = 1;
}

#endif
