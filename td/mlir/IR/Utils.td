// Dag markers and string helpers. In the prelude, a leading underscore marks a private name.

#ifndef UTILS_TD
#define UTILS_TD

def ins;
def outs;

// A parameter of a builder, with an optional default.
class CArg<string ty, string value = ""> {
  string type = ty;
  string defaultValue = value;
}

// Mix-ins that mark a record, or the code generated from it, as outdated.
class Deprecated<string reason> { string odsDeprecated = reason; }
class CppDeprecated<string reason> { string odsCppDeprecated = reason; }

// Classes that stand in for functions on strings: read the answer from the one field.
class StrFunc<string r> { string result = r; }

class firstCharToUpper<string str> {
  string ret = !if(!empty(str), "", !toupper(!substr(str, 0, 1)) # !substr(str, 1));
}

class snakeCaseToCamelCase<string str> {
  string ret = !interleave(
      !foreach(i, !range(!size(str)),
               !cond(!eq(!substr(str, i, 1), "_") : "",
                     !eq(!substr("_" # str, i, 1), "_") : !toupper(!substr(str, i, 1)),
                     true : !substr(str, i, 1))), "");
}

#endif
