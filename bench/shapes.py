"""Programs that are large in one respect each. A shape takes the size and returns the text."""

from collections.abc import Callable

Shape = Callable[[int], str]
SHAPES: dict[str, Shape] = {}


def shape(make: Shape) -> Shape:
    SHAPES[make.__name__] = make
    return make


def each(n: int, text: str, between: str = "\n") -> str:
    """n copies of `text`, in which `$i` counts from 0 and `$j` from 1."""
    return between.join(text.replace("$i", str(i)).replace("$j", str(i + 1)) for i in range(n))


def listed(n: int, text: str) -> str:
    return each(n, text, ", ")


def function(body: str, results: str = "i32", arguments: str = "") -> str:
    """A function with the arguments that most shapes need; chains start at %v0."""
    usual = "%v0: i32, %c: i1, %n: index, %m: memref<?xi32>"
    return f"func.func @f({usual}{arguments and ', '}{arguments}) -> ({results}) {{\n{body}\n}}\n"


def chain(n: int, step: str, of: str = "i32", before: str = "") -> str:
    """Each step makes %x$j of %x$i."""
    return function(f"{before}\n{each(n, step)}\nreturn %x{n} : {of}", of, f"%x0: {of}")


# Long lists within one op.


@shape
def function_results(n: int) -> str:
    return function(f"return {listed(n, '%v0')} : {listed(n, 'i32')}", listed(n, "i32"))


@shape
def function_arguments(n: int) -> str:
    body = each(n, "%v$j = arith.addi %v$i, %a$i : i32")
    return function(f"{body}\nreturn %v{n} : i32", "i32", listed(n, "%a$i: i32 {llvm.noundef}"))


@shape
def buffer_arguments(n: int) -> str:
    body = each(n, "memref.store %v0, %a$i[%n] : memref<?xi32>")
    return function(f"{body}\nreturn", "", listed(n, "%a$i: memref<?xi32>"))


@shape
def call_operands(n: int) -> str:
    types, values = listed(n, "index"), listed(n, "%a$i")
    callee = f"func.func private @g({listed(n, '%a$i: index')}) -> ({types}) {{\n"
    callee += f"return {values} : {types}\n}}\n"
    body = f"%r:{n} = call @g({listed(n, '%n')}) : ({types}) -> ({types})\n"
    return callee + function(body + f"return {listed(n, '%r#$i')} : {types}", types)


@shape
def block_arguments(n: int) -> str:
    types = listed(n, "index")
    body = f"cf.cond_br %c, ^a({listed(n, '%n')} : {types}), ^b\n"
    body += f"^b:\n%k = arith.constant 1 : index\ncf.br ^a({listed(n, '%k')} : {types})\n"
    body += f"^a({listed(n, '%a$i: index')}):\n"
    body += each(n // 2, "memref.store %v0, %m[%a$i] : memref<?xi32>")
    return function(body + "\nreturn", "")


@shape
def rotating_block_arguments(n: int) -> str:
    types = listed(n + 1, "i32")
    body = f"%k = arith.constant 1 : i32\ncf.br ^a({listed(n, '%k')}, %v0 : {types})\n"
    body += f"^a({listed(n + 1, '%a$i: i32')}):\n"
    body += f"cf.cond_br %c, ^a({listed(n, '%a$j')}, %a0 : {types}), ^b\n"
    return function(body + "^b:\nreturn %a0 : i32")


def carried(n: int, loop: str, end: str) -> str:
    """A loop that carries n values, of which half stay the same and the others shift."""
    types, half = listed(n, "i32"), n // 2
    values = [f"%a{i}" for i in range(half)] + [f"%a{i + 1}" for i in range(half, n - 1)] + ["%s"]
    body = f"%r:{n} = {loop} iter_args({listed(n, '%a$i = %v0')}) -> ({types}) {{\n"
    body += f"%s = arith.addi %a0, %a{half} : i32\n{end} {', '.join(values)} : {types}\n}}\n"
    return function(body + f"return %r#{half} : i32")


@shape
def for_results(n: int) -> str:
    return carried(n, "scf.for %i = %n to %e step %n", "scf.yield").replace("%c: i1", "%e: index")


@shape
def affine_for_results(n: int) -> str:
    return carried(n, "affine.for %i = 0 to %n", "affine.yield")


@shape
def while_results(n: int) -> str:
    types = listed(n, "i32")
    body = f"%r:{n} = scf.while ({listed(n, '%a$i = %v0')}) : ({types}) -> ({types}) {{\n"
    body += f"scf.condition(%c) {listed(n, '%a$i')} : {types}\n}} do {{\n"
    body += f"^b({listed(n, '%b$i: i32')}):\n%s = arith.addi %b0, %b0 : i32\n"
    body += f"scf.yield {listed(n - 1, '%b$j')}, %s : {types}\n}}\n"
    return function(body + "return %r#0 : i32")


@shape
def if_results(n: int) -> str:
    types = listed(n, "i32")
    body = f"%r:{n} = scf.if %c -> ({types}) {{\n"
    body += each(n, "%a$i = memref.load %m[%n] : memref<?xi32>")
    body += f"\nscf.yield {listed(n, '%a$i')} : {types}\n}} else {{\n"
    body += f"scf.yield {listed(n, '%v0')} : {types}\n}}\n"
    body += each(n // 2, "%v$j = arith.addi %v$i, %r#$i : i32")
    return function(body + f"\nreturn %v{n // 2} : i32")


@shape
def switch_cases(n: int) -> str:
    body = f"cf.switch %v0 : i32, [default: ^end(%v0 : i32), {listed(n, '$i: ^b$i')}]\n"
    body += each(n, "^b$i:\n%k$i = arith.constant $i : i32\ncf.br ^end(%k$i : i32)")
    return function(body + "\n^end(%r: i32):\nreturn %r : i32")


@shape
def switch_to_one_block(n: int) -> str:
    body = each(n, "%k$i = arith.constant $i : index")
    cases = listed(n, "$i: ^end(%k$i : index)")
    body += f"\ncf.switch %v0 : i32, [default: ^end(%n : index), {cases}]\n"
    return function(body + "^end(%r: index):\nreturn %r : index", "index")


@shape
def switch_block_arguments(n: int) -> str:
    cases = listed(n, "$i: ^b$i(%n, %m : index, memref<?xi32>)")
    block = "^b$i(%a$i: index, %m$i: memref<?xi32>):\n"
    block += "memref.store %v0, %m[%a$i] {a.b = $i} : memref<?xi32>\nreturn"
    body = f"cf.switch %v0 : i32, [default: ^end, {cases}]\n{each(n, block)}\n^end:\nreturn"
    return function(body, "")


@shape
def index_switch_cases(n: int) -> str:
    cases = each(n, "case $i {\n%k = arith.addi %v0, %v0 : i32\nscf.yield %k : i32\n}")
    body = f"%r = scf.index_switch %n -> i32\n{cases}\ndefault {{ scf.yield %v0 : i32 }}\n"
    return function(body + "return %r : i32")


@shape
def attributes(n: int) -> str:
    names = listed(n, "a.b$i = $i")
    body = f"%r = arith.addi %v0, %v0 {{{names}}} : i32\nreturn %r : i32"
    return f"func.func @f(%v0: i32) -> i32 attributes {{{names}}} {{\n{body}\n}}"


@shape
def tensor_elements(n: int) -> str:
    body = f"%t = tensor.from_elements {listed(n, '%v0')} : tensor<{n}xi32>\n"
    step = f"%k$i = arith.constant $i : index\n%e$i = tensor.extract %t[%k$i] : tensor<{n}xi32>\n"
    body += each(n, step + "%v$j = arith.addi %v$i, %e$i : i32")
    return function(body + f"\nreturn %v{n} : i32")


@shape
def concatenated_tensors(n: int) -> str:
    types = f"({listed(n, 'tensor<?xi32>')}) -> tensor<?xi32>"
    body = f"%r = tensor.concat dim(0) {listed(n, '%t')} : {types}\nreturn %r : tensor<?xi32>"
    return function(body, "tensor<?xi32>", "%t: tensor<?xi32>")


@shape
def generic_operands(n: int) -> str:
    maps, of = listed(n + 1, "affine_map<(i) -> (i)>"), "memref<?xi32>"
    body = f'linalg.generic {{indexing_maps = [{maps}], iterator_types = ["parallel"]}}\n'
    body += f"ins({listed(n, '%m')} : {listed(n, of)}) outs(%m : {of}) {{\n"
    body += f"^b({listed(n + 1, '%a$i: i32')}):\n{each(n, '%v$j = arith.addi %v$i, %a$i : i32')}\n"
    return function(body + f"linalg.yield %v{n} : i32\n}}\nreturn", "")


@shape
def affine_operands(n: int) -> str:
    bounds = f"affine_map<()[{listed(n, 's$i')}] -> ({listed(n, 's$i + $i')})>"
    body = f"%r = affine.min {bounds}()[{listed(n, '%a$i')}]\nreturn %r : index"
    return function(body, "index", listed(n, "%a$i: index"))


@shape
def struct_members(n: int) -> str:
    members = f"!s = !llvm.struct<({listed(n, 'i32')})>\n"
    return members + function("%r = llvm.extractvalue %s[1] : !s\nreturn %r : i32", "i32", "%s: !s")


# Many blocks.


@shape
def block_chain(n: int) -> str:
    step = "cf.br ^b$i(%x$i : i32)\n^b$i(%a$i: i32):\n%x$j = arith.addi %a$i, %v0 : i32"
    return chain(n, step)


@shape
def backward_block_chain(n: int) -> str:
    blocks = each(n, "^b$j(%a$j: i32):\ncf.br ^b$i(%a$j : i32)")
    return function(f"cf.br ^b{n}(%v0 : i32)\n^b0(%r: i32):\nreturn %r : i32\n{blocks}")


@shape
def diamonds(n: int) -> str:
    step = "cf.cond_br %c, ^a$i, ^b$i(%x$i : i32)\n^a$i:\n%s$i = arith.addi %x$i, %v0 : i32\n"
    return chain(n, step + "cf.br ^b$i(%s$i : i32)\n^b$i(%x$j: i32):")


@shape
def early_exits(n: int) -> str:
    step = "%v$j = arith.muli %v$i, %v0 : i32\n%c$i = arith.cmpi eq, %v$j, %v0 : i32\n"
    step += "cf.cond_br %c$i, ^end(%v$j : i32), ^b$i\n^b$i:"
    return function(f"{each(n, step)}\nreturn %v0 : i32\n^end(%r: i32):\nreturn %r : i32")


@shape
def equal_exits(n: int) -> str:
    step = "cf.cond_br %c$i, ^e$i, ^b$i\n^e$i:\n%k$i = arith.constant $i : i32\n"
    step += "%s$i = arith.addi %k$i, %v0 : i32\nreturn %s$i : i32\n^b$i:"
    return function(f"{each(n, step)}\nreturn %v0 : i32", "i32", listed(n, "%c$i: i1"))


@shape
def back_edges(n: int) -> str:
    blocks = each(n, "^b$j:\nmemref.store %v0, %m[%n] : memref<?xi32>\ncf.cond_br %c, ^b$i, ^a$i")
    forward = "\n".join(f"^a{i}:\ncf.br ^b{i + 2}" for i in range(n))
    return function(f"cf.br ^b1\n^b0:\nreturn\n{blocks}\n{forward}\n^b{n + 1}:\nreturn", "")


@shape
def constant_branches(n: int) -> str:
    step = "%c$i = arith.cmpi eq, %k$i, %k0 : i32\ncf.cond_br %c$i, ^b$i(%k$i : i32), ^a$i\n"
    step += "^a$i:\ncf.br ^b$i(%v0 : i32)\n^b$i(%k$j: i32):"
    return function(f"%k0 = arith.constant 0 : i32\n{each(n, step)}\nreturn %k{n} : i32")


@shape
def unreachable_blocks(n: int) -> str:
    blocks = each(n, "^b$i:\n%a$i = arith.addi %v0, %v0 : i32\ncf.br ^b$j")
    return function(f"return\n{blocks}\n^b{n}:\nreturn", "")


@shape
def assertions(n: int) -> str:
    return function(each(n, 'cf.assert %c, "message $i"') + "\nreturn", "")


# Many regions in a row.


@shape
def ifs(n: int) -> str:
    step = "%s$i = arith.muli %x$i, %v0 : i32\n%x$j = scf.if %c -> i32 {\n"
    step += "memref.store %s$i, %m[%n] : memref<?xi32>\nscf.yield %s$i : i32\n"
    return chain(n, step + "} else {\nscf.yield %x$i : i32\n}")


@shape
def guarded_stores(n: int) -> str:
    step = "scf.if %c {\nmemref.store %v0, %m[%n] : memref<?xi32>\n}"
    return function(each(n, step) + "\nreturn", "")


@shape
def loops(n: int) -> str:
    step = "%x$j = scf.for %i = %k to %n step %k iter_args(%a = %x$i) -> i32 {\n"
    step += "%s = arith.muli %v0, %v0 : i32\n%t = arith.addi %a, %s : i32\nscf.yield %t : i32\n}"
    return chain(n, step, before="%k = arith.constant 1 : index")


@shape
def affine_loops(n: int) -> str:
    step = "affine.for %i = 0 to 8 {\n%a = affine.load %m[%i] : memref<?xi32>\n"
    step += "%s = arith.addi %a, %v0 : i32\naffine.store %s, %m[%i] : memref<?xi32>\n}"
    return function(each(n, step) + "\nreturn", "")


@shape
def executed_regions(n: int) -> str:
    step = "%x$j = scf.execute_region -> i32 {\ncf.cond_br %c, ^a, ^b\n"
    return chain(n, step + "^a:\nscf.yield %x$i : i32\n^b:\nscf.yield %v0 : i32\n}")


@shape
def allocation_scopes(n: int) -> str:
    step = "memref.alloca_scope {\n%a = memref.alloca(%n) : memref<?xi32>\n"
    return function(
        each(n, step + "memref.copy %a, %m : memref<?xi32> to memref<?xi32>\n}") + "\nreturn", ""
    )


# Long chains, and many uses of one value.


@shape
def invariant_chain(n: int) -> str:
    body = f"affine.for %i = 0 to %n {{\n{each(n, '%v$j = arith.muli %v$i, %v0 : i32')}\n"
    return function(body + f"affine.store %v{n}, %m[%i] : memref<?xi32>\n}}\nreturn", "")


@shape
def sinkable_chain(n: int) -> str:
    body = each(n, "%v$j = arith.muli %v$i, %v0 : i32")
    return function(
        body + f"\nscf.if %c {{\nmemref.store %v{n}, %m[%n] : memref<?xi32>\n}}\nreturn", ""
    )


@shape
def dead_chain(n: int) -> str:
    return function(each(n, "%v$j = arith.muli %v$i, %v0 : i32") + "\nreturn", "")


@shape
def uses_before_definitions(n: int) -> str:
    return each(n, "%v$i = arith.addi %v$j, %v$j : i32") + f"\n%v{n} = arith.constant 0 : i32"


@shape
def identities(n: int) -> str:
    step = "%x$j = arith.addi %x$i, %k : i32\nmemref.store %x$j, %m[%n] : memref<?xi32>"
    return chain(n, step, before="%k = arith.constant 0 : i32")


@shape
def casts(n: int) -> str:
    step = "%y$i = builtin.unrealized_conversion_cast %x$i : i32 to i64\n"
    return chain(n, step + "%x$j = builtin.unrealized_conversion_cast %y$i : i64 to i32")


@shape
def casts_of_one_value(n: int) -> str:
    step = "%y$i = builtin.unrealized_conversion_cast %n : index to i$j\n"
    step += "%z$i = builtin.unrealized_conversion_cast %y$i : i$j to index\n"
    return chain(n, step + "%x$j = arith.addi %x$i, %z$i : index", "index")


@shape
def affine_applies(n: int) -> str:
    step = "%x$j = affine.apply affine_map<()[a, b] -> ((a * 3 + b) floordiv 2)>()[%x$i, %n]"
    return chain(n, step, "index")


@shape
def affine_symbols(n: int) -> str:
    step = "%x$j = arith.addi %x$i, %n : index\naffine.store %v0, %m[symbol(%x$j)] : memref<?xi32>"
    body = f"affine.for %i = 0 to 8 {{\n{each(n, step)}\n}}\nreturn"
    return function(body, "", "%x0: index")


@shape
def affine_accesses(n: int) -> str:
    step = "affine.store %x$i, %m[$j] : memref<?xi32>\n%x$j = affine.load %m[$i] : memref<?xi32>"
    return chain(n, step)


@shape
def dead_stores(n: int) -> str:
    body = each(n, "memref.store %v0, %a[%n] : memref<8xi32>")
    return function(f"%a = memref.alloc() : memref<8xi32>\n{body}\nreturn", "")


@shape
def allocations(n: int) -> str:
    step = "%a$i = memref.alloc(%n) : memref<?xi32>\n"
    step += "memref.copy %m, %a$i : memref<?xi32> to memref<?xi32>\n"
    return function(each(n, step + "memref.dealloc %a$i : memref<?xi32>") + "\nreturn", "")


@shape
def subviews(n: int) -> str:
    of = "memref<?xi32, strided<[1], offset: ?>>"
    step = f"%x$j = memref.subview %x$i[1] [%n] [1] : {of} to {of}\n"
    return chain(n, step + f"memref.store %v0, %x$j[%n] : {of}", of)


@shape
def tensor_inserts(n: int) -> str:
    step = "%k$i = arith.constant $i : index\n%e$i = tensor.extract %x$i[%k0] : tensor<?xi32>\n"
    step += "%d$i = tensor.dim %x$i, %k0 : tensor<?xi32>\n"
    return chain(
        n, step + "%x$j = tensor.insert %e$i into %x$i[%d$i] : tensor<?xi32>", "tensor<?xi32>"
    )


@shape
def tensor_slices(n: int) -> str:
    of = "tensor<?xi32>"
    step = f"%s$i = tensor.extract_slice %x$i[$j] [1] [1] : {of} to tensor<1xi32>\n"
    step += f"%x$j = tensor.insert_slice %s$i into %x$i[$i] [1] [1] : tensor<1xi32> into {of}"
    return chain(n, step, of)


@shape
def tensor_arithmetic(n: int) -> str:
    return chain(n, "%x$j = arith.muli %x$i, %x0 : tensor<?xi32>", "tensor<?xi32>")


@shape
def structured_ops(n: int) -> str:
    of = "tensor<?xi32>"
    step = f"%d$i = tensor.dim %x$i, %k : {of}\n%e$i = tensor.empty(%d$i) : {of}\n"
    step += f"%x$j = linalg.add ins(%x$i, %x0 : {of}, {of}) outs(%e$i : {of}) -> {of}"
    return chain(n, step, of, "%k = arith.constant 0 : index")


@shape
def vector_inserts(n: int) -> str:
    of = f"vector<{n + 1}xi32>"
    step = f"%e$i = vector.extract %x$i[$j] : i32 from {of}\n"
    return chain(n, step + f"%x$j = vector.insert %e$i, %x$i[$i] : i32 into {of}", of)


@shape
def vector_rows(n: int) -> str:
    of = f"vector<{n}x4xf32>"
    return chain(1, f"%x1 = arith.addf %x0, %x0 : {of}", of)


@shape
def inserts_into_constant(n: int) -> str:
    of = f"vector<{n}xi32>"
    body = f"%x0 = arith.constant dense<0> : {of}\n%k = arith.constant 1 : i32\n"
    body += each(n, f"%x$j = vector.insert %k, %x$i[$i] : i32 into {of}")
    return function(body + f"\nreturn %x{n} : {of}", of)


@shape
def array_inserts(n: int) -> str:
    of = f"!llvm.array<{n + 1} x i32>"
    step = f"%e$i = llvm.extractvalue %x$i[$j] : {of}\n"
    return chain(n, step + f"%x$j = llvm.insertvalue %e$i, %x$i[$i] : {of}", of)


@shape
def library_calls(n: int) -> str:
    step = "%y$i = math.tan %x$i : f32\nvector.print %y$i : f32\n"
    return chain(n, step + 'vector.print str "$i"\n%x$j = math.erf %y$i : f32', "f32")


# Many symbols.


@shape
def calls_of_one_function(n: int) -> str:
    callee = "func.func private @g(%a: i32, %c: i1) -> i32 {\ncf.cond_br %c, ^a, ^b\n^a:\n"
    callee += "%s = arith.muli %a, %a : i32\nreturn %s : i32\n^b:\nreturn %a : i32\n}\n"
    return callee + chain(n, "%x$j = call @g(%x$i, %c) : (i32, i1) -> i32")


@shape
def callees(n: int) -> str:
    callee = "func.func private @g$i(%a: i32) -> i32 {\n%s = arith.muli %a, %a : i32\n"
    return each(n, callee + "return %s : i32\n}\n") + chain(
        n, "%x$j = call @g$i(%x$i) : (i32) -> i32"
    )


@shape
def call_cycle(n: int) -> str:
    link = "func.func private @g$i(%a: i32) -> i32 {\n%r = call @g$j(%a) : (i32) -> i32\n"
    last = f"func.func @g{n}(%a: i32) -> i32 {{\n%r = call @g0(%a) : (i32) -> i32\n"
    return each(n, link + "return %r : i32\n}\n") + last + "return %r : i32\n}"


@shape
def growing_call_chain(n: int) -> str:
    link = "func.func private @g$j(%a: i32) -> i32 {\n%r = call @g$i(%a) : (i32) -> i32\n"
    link += "%s = arith.muli %r, %a : i32\nreturn %s : i32\n}\n"
    first = "func.func private @g0(i32) -> i32\n"
    return first + each(n, link) + chain(1, f"%x1 = call @g{n}(%x0) : (i32) -> i32")


@shape
def global_buffers(n: int) -> str:
    buffers = each(n, 'memref.global "private" @g$i : memref<1xi32> = dense<$i>\n')
    step = "%g$i = memref.get_global @g$i : memref<1xi32>\n"
    return buffers + chain(n, step + "%x$j = memref.load %g$i[%n] : memref<1xi32>")


@shape
def tensor_constants(n: int) -> str:
    step = "%k$i = arith.constant dense<[$i, $j]> : tensor<2xindex>\n"
    return chain(n, step + "%x$j = tensor.extract %k$i[%x$i] : tensor<2xindex>", "index")


@shape
def modules(n: int) -> str:
    return each(n, "module @m$i {\nfunc.func nested @f() {\nreturn\n}\n}")


@shape
def aliases(n: int) -> str:
    step = "%x$j = arith.muli %x$i, %v0 {a.b = affine_map<(d) -> (d + $i)>, a.c = distinct[$i]<>}"
    return chain(n, step + ' : i32 loc(fused["a":$i:1, "b"])')


@shape
def merged_locations(n: int) -> str:
    step = '%k$i = arith.constant 3 : i32 loc("a":$i:1)\n%x$j = arith.addi %x$i, %k$i : i32'
    return chain(n, step + ' loc("b":$i:1)')


@shape
def named_structs(n: int) -> str:
    return each(n, 'llvm.func @f$i(!llvm.struct<"s$i", (i32, array<$i x i8>)>)')


# Nests, which the parser limits; each is a fiftieth of the size deep.


def nest(n: int, opening: str, closing: str = "}") -> str:
    depth = min(n // 50, 990)
    store = "%s = arith.muli %v0, %v0 : i32\naffine.store %s, %m[0] : memref<?xi32>"
    return function(f"{each(depth, opening)}\n{store}\n{each(depth, closing)}\nreturn", "")


@shape
def nested_loops(n: int) -> str:
    return nest(n, "scf.for %i$i = %n to %e step %n {").replace("%c: i1", "%e: index")


@shape
def nested_affine_loops(n: int) -> str:
    return nest(n, "affine.for %i$i = 0 to 2 {\naffine.store %v0, %m[%i$i] : memref<?xi32>")


@shape
def nested_ifs(n: int) -> str:
    return nest(n, "%c$i = arith.cmpi ne, %v0, %w : i32\nscf.if %c$i {").replace(
        "%c: i1", "%w: i32"
    )


@shape
def nested_modules(n: int) -> str:
    depth = min(n // 50, 990)
    return (
        each(depth, "module @m {\nfunc.func @f() {\ncall @f() : () -> ()\nreturn\n}") + "}" * depth
    )
