// RUN: cairn-tblgen --gen-docs %s | FileCheck %s --match-full-lines --strict-whitespace

include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpBase.td"
include "mlir/Pass/PassBase.td"

// CHECK:# The `d` dialect
// CHECK:\<script\>x\</script\> \[a\](javascript:b) `<kept>` snake_case \*c\* \`open
// CHECK-NEXT:\# no heading
// CHECK-NEXT:\===
// CHECK-NEXT:- an item
// CHECK-EMPTY:
// CHECK-NEXT:````mlir
// CHECK-NEXT:a<b> {
// CHECK-NEXT:  c ```
// CHECK-NEXT:````
def D : Dialect {
  let name = "d";
  let description = [{
    <script>x</script> [a](javascript:b) `<kept>` snake_case *c* `open
    # no heading
    ===
    * an item
    ```mlir"onload
    a<b> {
      c ```
  }];
}

// CHECK:## Operations
// CHECK:### `d.sum`
// CHECK:Adds
// CHECK:d.sum $terms attr-dict `:` type($terms)
// CHECK:| `terms` | variadic operand | a \| b\|c \<d\> |
// CHECK-NEXT:| `start` | attribute | {{.*}}; by default `3` |
// CHECK:Traits: `Commutative`
def Sum : Op<D, "sum", [Commutative]> {
  let summary = "Adds";
  let arguments = (ins Variadic<Type<CPred<"true">, "a |\n `b|c` <d>">>:$terms,
                       DefaultValuedAttr<I32Attr, "3">:$start);
  let assemblyFormat = "$terms attr-dict `:` type($terms)";
}

// CHECK:## Types
// CHECK:### `!d.row`
// CHECK:| `sizes` | list of `int64_t` | the sizes |
def Row : TypeDef<D, "Row"> {
  let mnemonic = "row";
  let parameters = (ins ArrayRefParameter<"int64_t", "the sizes">:$sizes);
  let assemblyFormat = "`<` $sizes `>`";
}

// CHECK-NOT:## Attributes
// CHECK:## Enums
// CHECK:| `up` | Up | 7 |
def Mode : I32Enum<"Mode", "a mode", [I32EnumCase<"Up", 7, "up">]>;

// CHECK:## Interfaces
// CHECK:| `size` | `int64_t` | Measures |
def Sized : OpInterface<"Sized"> {
  let methods = [InterfaceMethod<"Measures", "int64_t", "size">];
}

// CHECK:### `--tidy`
// CHECK:Runs on `func.func`.
// CHECK:| `pace` | option: slow\|fast | How; by default `fast` |
def Tidy : Pass<"tidy", "func.func"> {
  let options = [Option<"pace", "pace", "slow|fast", "fast", "How">];
}
