"""Prints the input called NAME, which is past one of the parser's limits."""

import sys

MANY = 100_000
INPUTS = {
    "regions": '"t.a"() ({\n' * MANY,
    "arrays": "#a = " + "[" * MANY,
    "types": "!t = " + "tuple<" * MANY,
    "literal": "#a = dense<" + "[" * MANY + "]" * MANY + "> : tensor<i1>",
    "locations": "#a = loc(" + '"a"(' * MANY,
    "sum": "#a = affine_map<(i, j) -> (i" + " + j floordiv 2 + i mod 3" * MANY + ")>",
    "chain": "#a0 = 0\n" + "".join(f"#a{i + 1} = [#a{i}]\n" for i in range(MANY)),
    "doubling": "!t0 = i1\n" + "".join(f"!t{i + 1} = tuple<!t{i}, !t{i}>\n" for i in range(60)),
    "digits": "#a = " + "9" * MANY,
}
print(INPUTS[sys.argv[1]])
