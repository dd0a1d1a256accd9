// The one op of the shape dialect that other dialects' rules commonly build. The dialect is not built
// in; for the whole of it, put MLIR's own files on the include path.

#ifndef SHAPE_OPS
#define SHAPE_OPS

include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/OpBase.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def ShapeDialect : Dialect {
  let name = "shape";
  let cppNamespace = "::mlir::shape";
  let allowsUnknownOps = 1;
}

def Shape_ShapeType : TypeDef<ShapeDialect, "Shape"> { let mnemonic = "shape"; }
def Shape_ValueShapeType : TypeDef<ShapeDialect, "ValueShape"> { let mnemonic = "value_shape"; }

def Shape_ShapeOfOp : Op<ShapeDialect, "shape_of", [Pure]> {
  let summary = "The sizes of a shaped value";
  let arguments = (ins AnyTypeOf<[AnyShaped, Shape_ValueShapeType]>:$arg);
  let results = (outs AnyTypeOf<[Shape_ShapeType, 1DTensorOf<[Index]>]>:$result);
  let assemblyFormat = "$arg attr-dict `:` type($arg) `->` type($result)";
}

#endif
