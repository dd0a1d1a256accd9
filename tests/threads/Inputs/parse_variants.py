"""Prints enough modules to be parsed in parallel, with the text of a VARIANT among them."""

import sys

COUNT = 3000
VARIANTS = {
    "plain": "",
    "alias": '#new = 1 : i8\nmodule { "t.a"() {a = #new} : () -> () }',
    "distinct": 'module { "t.a"() {a = distinct[0]<>} : () -> () }',
    "decoy": '"t.a"() {a = #t<\n' + "module @decoy {}\n" * 5000 + ">} : () -> ()",
    "value": '"t.a"(%later) : (i1) -> ()',
    "syntax-error": "module {{",
    "redefinition": '%x = "t.a"() : () -> i1',
}


def module(index):
    ops = "".join(f'  "t.use"(%x) {{n = {n}}} : (i32) -> () loc(#end)\n' for n in range(8))
    return f'module @m{index} {{\n  %x = "t.define"() : () -> i32\n{ops}}}'


variant = sys.argv[1]
parts = [module(index) for index in range(COUNT)]
parts.insert(COUNT // 2, VARIANTS[variant])
if variant == "value":
    parts.append('%later = "t.a"() : () -> i1')
print(*parts, '#end = loc("end":1:1)', sep="\n")
