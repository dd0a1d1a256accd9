// The records that define interfaces and declare that something implements one.

#ifndef INTERFACES_TD
#define INTERFACES_TD

include "mlir/IR/AttrTypeBase.td"

// Methods

class InterfaceMethod<string desc, string retTy, string methodName, dag args = (ins),
                      code methodBody = "", code defaultImplementation = ""> {
  string name = methodName;
  string description = desc;
  string returnType = retTy;
  dag arguments = args;
  // An implementer cannot replace a method that has a `body`, and need not supply one that has a
  // `defaultBody`.
  code body = methodBody;
  code defaultBody = defaultImplementation;
}

class StaticInterfaceMethod<string desc, string retTy, string methodName, dag args = (ins),
                            code methodBody = "", code defaultImplementation = "">
    : InterfaceMethod<desc, retTy, methodName, args, methodBody, defaultImplementation>;

// The prelude's own methods have signatures only; this stands where one has a body or a default.
defvar _builtIn = "/* built in */";

class _Required<string result, string name, dag args = (ins)>
    : InterfaceMethod<"", result, name, args>;
class _Defaulted<string result, string name, dag args = (ins)>
    : InterfaceMethod<"", result, name, args, "", _builtIn>;
class _Derived<string result, string name, dag args = (ins)>
    : InterfaceMethod<"", result, name, args, _builtIn>;
class _StaticRequired<string result, string name, dag args = (ins)>
    : StaticInterfaceMethod<"", result, name, args>;
class _StaticDefaulted<string result, string name, dag args = (ins)>
    : StaticInterfaceMethod<"", result, name, args, "", _builtIn>;
class _StaticDerived<string result, string name, dag args = (ins)>
    : StaticInterfaceMethod<"", result, name, args, _builtIn>;

// Interfaces

class Interface<string name, list<Interface> baseInterfacesArg = []> {
  string cppInterfaceName = name;
  string cppNamespace = "";
  string description = "";
  list<Interface> baseInterfaces = baseInterfacesArg;
  list<InterfaceMethod> methods = [];
  // The prefix of generated C names; derived from the namespace when empty.
  string cPrefix = "";
  // When set, the C method table is hand-written in this header instead of generated.
  string cHeader = "";

  // These only shape C++ classes.
  code extraClassDeclaration = "";
  code extraSharedClassDeclaration = "";
  code extraClassOf = "";
}

class InterfaceTrait<string name> : NativeTrait<name # "::Trait", ""> {
  let cppNamespace = "";
  code extraTraitClassDeclaration = "";
}

class OpInterfaceTrait<string name, code verifyBody = "", list<Trait> traits = []>
    : InterfaceTrait<name> {
  list<Trait> dependentTraits = traits;
  code verify = verifyBody;
  bit verifyWithRegions = 0;
}

class OpInterface<string name, list<Interface> baseInterfaces = []>
    : Interface<name, baseInterfaces>, OpInterfaceTrait<name>;
class DialectInterface<string name, list<Interface> baseInterfaces = []>
    : Interface<name, baseInterfaces>, OpInterfaceTrait<name>;

class _Qualified<string namespace, string name>
    : StrFunc<!if(!empty(namespace), name, namespace # "::" # name)>;

// An interface of types or attributes is also the constraint "implements it".
class TypeInterface<string name, list<Interface> baseInterfaces = []>
    : Interface<name, baseInterfaces>, InterfaceTrait<name>, Type<?, "type with " # name> {
  let cppType = _Qualified<cppNamespace, name>.result;
  let predicate = _Isa<_Qualified<cppNamespace, name>.result>;
}

class AttrInterface<string name, list<Interface> baseInterfaces = []>
    : Interface<name, baseInterfaces>, InterfaceTrait<name>, Attr<?, "attribute with " # name> {
  let predicate = _Isa<_Qualified<cppNamespace, name>.result>;
  let storageType = _Qualified<cppNamespace, name>.result;
  let returnType = storageType;
  let convertFromStorage = "$_self";
}

class _HasOrPromises<Interface interface>
    : CPred<"$_self.hasPromiseOrImplementsInterface<" #
            _Qualified<interface.cppNamespace, interface.cppInterfaceName>.result # ">()">;

class HasPromiseOrImplementsTypeInterface<TypeInterface interface> : _HasOrPromises<interface>;
class PromisedTypeInterface<TypeInterface interface>
    : TypeConstraint<_HasOrPromises<interface>, interface.summary>;
class PromisedAttrInterface<AttrInterface interface>
    : AttrConstraint<_HasOrPromises<interface>, interface.summary>;

// Declarations: the definition supplies the required methods, and the defaulted ones it lists.

class DeclareInterfaceMethods<list<string> overridenMethods = []> {
  list<string> alwaysOverriddenMethods = overridenMethods;
}

class _SameInterfaceAs<Interface interface> {
  string cppNamespace = interface.cppNamespace;
  string description = interface.description;
  list<InterfaceMethod> methods = interface.methods;
  string cPrefix = interface.cPrefix;
  string cHeader = interface.cHeader;
}

class DeclareOpInterfaceMethods<OpInterface interface, list<string> overridenMethods = []>
    : DeclareInterfaceMethods<overridenMethods>,
      OpInterface<interface.cppInterfaceName, interface.baseInterfaces>,
      _SameInterfaceAs<interface>;
class DeclareTypeInterfaceMethods<TypeInterface interface, list<string> overridenMethods = []>
    : DeclareInterfaceMethods<overridenMethods>,
      TypeInterface<interface.cppInterfaceName, interface.baseInterfaces>,
      _SameInterfaceAs<interface>;
class DeclareAttrInterfaceMethods<AttrInterface interface, list<string> overridenMethods = []>
    : DeclareInterfaceMethods<overridenMethods>,
      AttrInterface<interface.cppInterfaceName, interface.baseInterfaces>,
      _SameInterfaceAs<interface>;

#endif
