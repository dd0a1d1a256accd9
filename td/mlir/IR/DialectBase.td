// The record that defines a dialect.

#ifndef DIALECTBASE_TD
#define DIALECTBASE_TD

include "mlir/IR/Traits.td"

class Dialect {
  // What precedes the dot in the names of the dialect's ops, types and attributes.
  string name = ?;
  string summary = ?;
  string description = ?;
  string cppNamespace = name;
  // The prefix of generated C names; derived from `name` when empty.
  string cPrefix = "";
  list<string> dependentDialects = [];
  dag discardableAttrs = (ins);

  // Hooks that the dialect supplies.
  bit hasCanonicalizer = 0;
  bit hasConstantMaterializer = 0;
  bit hasOperationAttrVerify = 0;
  bit hasRegionArgAttrVerify = 0;
  bit hasRegionResultAttrVerify = 0;
  // Asks for "initialize", or renames "materialize_constant", "verify_attribute" or "patterns".
  list<CHook> cHooks = [];

  // Whether the IR may hold ops of this dialect that it does not define.
  bit allowsUnknownOps = 0;

  bit useDefaultAttributePrinterParser = 0;
  bit useDefaultTypePrinterParser = 0;
  bit usePropertiesForAttributes = 1;

  // These only shape C++ classes.
  bit hasNonDefaultDestructor = 0;
  bit hasOperationInterfaceFallback = 0;
  bit isExtensible = 0;
  code extraClassDeclaration = "";
}

#endif
