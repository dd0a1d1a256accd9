// Records for the builtin locations, to use as constraints and parameters. They live in lib/ir.

#ifndef BUILTIN_LOCATION_ATTRIBUTES_TD
#define BUILTIN_LOCATION_ATTRIBUTES_TD

include "mlir/IR/BuiltinDialect.td"

class Builtin_LocationAttr<string name, list<Trait> traits = []>
    : LocationAttrDef<Builtin_Dialect, name, traits> {
  let cppClassName = name;
  let summary = name;
}

def UnknownLoc : Builtin_LocationAttr<"UnknownLoc"> { let attrName = "builtin.unknown_loc"; }

def FileLineColRange : Builtin_LocationAttr<"FileLineColRange"> {
  let attrName = "builtin.file_line_range";
  let parameters = (ins "StringAttr":$filename, "unsigned":$start_line, "unsigned":$start_column,
                        "unsigned":$end_line, "unsigned":$end_column);
}

def NameLoc : Builtin_LocationAttr<"NameLoc"> {
  let attrName = "builtin.name_loc";
  let parameters = (ins "StringAttr":$name, "Location":$childLoc);
}

def CallSiteLoc : Builtin_LocationAttr<"CallSiteLoc"> {
  let attrName = "builtin.call_site_loc";
  let parameters = (ins "Location":$callee, "Location":$caller);
}

def FusedLoc : Builtin_LocationAttr<"FusedLoc"> {
  let attrName = "builtin.fused_loc";
  let parameters = (ins ArrayRefParameter<"Location">:$locations, "Attribute":$metadata);
}

def OpaqueLoc : Builtin_LocationAttr<"OpaqueLoc"> {
  let attrName = "builtin.opaque_loc";
  let parameters = (ins "uintptr_t":$underlyingLocation, "TypeID":$underlyingTypeID,
                        "Location":$fallbackLocation);
}

#endif
