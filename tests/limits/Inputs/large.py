"""Prints the program called NAME, whose size is SIZE."""

import sys

name, size = sys.argv[1], int(sys.argv[2])


def among_functions(body):
    """Enough functions that threads share them; several hold `body`, so a worker meets it."""
    filler = "%x = arith.addi %v, %v : i32\nmemref.store %x, %m[] : memref<i32>\n"
    for i in range(6000):
        print(f"func.func @f{i}(%v: i32, %c: i1, %m: memref<i32>) {{")
        print(body if i % 1000 == 500 else filler, "return\n}")


def regions():
    store = "memref.store %v, %m[] : memref<i32>\n"
    among_functions(f"scf.if %c {{ {store}" * (size - 1) + "}" * (size - 1))


def arrays():
    among_functions(f"memref.store %v, %m[] {{a.b = {'[' * size}{']' * size}}} : memref<i32>\n")


def width():
    among_functions(f"%x = ub.poison : i{size}\n")


def digits():
    among_functions(f"%x = arith.constant {'9' * size} : i100000\n")


def rows():
    of = f"vector<{size}x2xf32>"
    use = f'"t.b"(%y) : ({of}) -> ()\n'
    among_functions(f'%x = "t.a"() : () -> {of}\n%y = arith.negf %x : {of}\n{use}')


def results():
    types = ", ".join(["i32"] * size)
    print(f"func.func @f(%v: i32) -> ({types}) {{ return {', '.join(['%v'] * size)} : {types} }}")
    print(f"func.func private @g() -> (i1, !llvm.struct<({types})>)")


def ifs():
    print("func.func @f(%x0: i32, %c: i1, %m: memref<i32>) -> i32 {")
    for i in range(size):
        print(f"%s{i} = arith.muli %x{i}, %x0 : i32\n%x{i + 1} = scf.if %c -> i32 {{")
        print(f"memref.store %s{i}, %m[] : memref<i32>\nscf.yield %s{i} : i32")
        print(f"}} else {{ scf.yield %x{i} : i32 }}")
    print(f"return %x{size} : i32\n}}")


def pipeline():
    text = "builtin.module(" + "inline{default-pipeline=" * size + "}" * size + ")"
    print(f'{{-# external_resources: {{mlir_reproducer: {{pipeline: "{text}"}}}} #-}}')


globals()[name]()
