// The record that defines an op. This file brings in all that most dialects need.

#ifndef OP_BASE
#define OP_BASE

include "mlir/IR/Interfaces.td"
include "mlir/IR/Properties.td"
include "mlir/IR/OpTraits.td"
include "mlir/IR/OpRelations.td"

// Regions

def region;

class Region<Pred condition, string descr = ""> : RegionConstraint<condition, descr>;
class VariadicRegion<Region region> : Region<region.predicate, region.summary>;

class _BlockCount<string test, string phrase, int count>
    : Region<CPred<"::llvm::" # test # "($_self, " # count # ")">,
             "region of " # phrase # count # !if(!eq(count, 1), " block", " blocks")>;

class SizedRegion<int numBlocks> : _BlockCount<"hasNItems", "", numBlocks> {
  int blocks = numBlocks;
}
class MinSizedRegion<int numBlocks> : _BlockCount<"hasNItemsOrMore", "at least ", numBlocks>;
class MaxSizedRegion<int numBlocks> : _BlockCount<"hasNItemsOrLess", "at most ", numBlocks>;

def AnyRegion : Region<CPred<"true">, "region">;

// Successors

def successor;

class Successor<Pred condition, string descr = ""> : SuccessorConstraint<condition, descr>;
class VariadicSuccessor<Successor successor> : Successor<successor.predicate, successor.summary>;

def AnySuccessor : Successor<?, "block">;

// Arguments and results that carry a description or decorators, such as side effects

class OpVariableDecorator;

class OpVariable<Constraint varConstraint, string desc = "",
                 list<OpVariableDecorator> varDecorators = []> {
  Constraint constraint = varConstraint;
  string summary = desc;
  list<OpVariableDecorator> decorators = varDecorators;
}

class Arg<Constraint constraint, string desc = "", list<OpVariableDecorator> decorators = []>
    : OpVariable<constraint, desc, decorators>;
class Res<Constraint constraint, string desc = "", list<OpVariableDecorator> decorators = []>
    : OpVariable<constraint, desc, decorators>;

// Ops

class OpBuilder<dag p, code b = ""> {
  dag dagParams = p;
  code body = b;
}

class DeprecatedOpBuilder<string reason, dag p, code b = "">
    : OpBuilder<p, b>, CppDeprecated<reason>;

// A heading in the generated reference.
class OpDocGroup {
  string summary;
  string description;
}

class Op<Dialect dialect, string mnemonic, list<Trait> props = []> {
  Dialect opDialect = dialect;
  string opName = mnemonic;
  string cppNamespace = dialect.cppNamespace;
  string summary = "";
  string description = "";
  OpDocGroup opDocGroup = ?;

  // Operands, attributes and properties share `arguments`.
  dag arguments = (ins);
  dag results = (outs);
  dag regions = (region);
  dag successors = (successor);
  list<Trait> traits = props;
  string assemblyFormat = ?;

  // Hooks that the op supplies in C. A CHook among the traits chooses the function's name.
  bit hasCanonicalizeMethod = 0;
  bit hasCanonicalizer = 0;
  bit hasCustomAssemblyFormat = 0;
  bit hasFolder = 0;
  bit hasRegionVerifier = 0;
  bit hasVerifier = 0;

  // These only shape C++ classes.
  list<OpBuilder> builders = ?;
  bit skipDefaultBuilders = 0;
  bit useCustomPropertiesEncoding = 0;
  code extraClassDeclaration = ?;
  code extraClassDefinition = ?;
}

// Mix-ins that set one field of an Op.
class Arguments<dag args> { dag arguments = args; }
class Results<dag rets> { dag results = rets; }

#endif
