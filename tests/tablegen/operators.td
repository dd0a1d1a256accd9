// Each operator on known operands, and again on template arguments that become known later.
// RUN: cairn-tblgen --dump-json %s | FileCheck %s
// CHECK: "done":{

class Same<string found, string expected> {
  assert !eq(found, expected), "expected " # expected # ", found " # found;
}

class Base { int n = 1; }
class Derived : Base;
def op;
def other;
def base : Base;
def item2 : Derived { let n = 2; }
def item10 : Derived { let n = 10; }

class Numbers<int a, int b> {
  list<int> all = [!add(a, b, 1), !sub(a, b), !mul(a, b, 2), !div(a, b), !and(a, b), !or(a, b),
                   !xor(a, b), !shl(a, b), !sra(!sub(0, a), 1), !srl(-1, 62), !not(a), !logtwo(a)];
  list<bit> order = [!eq(a, b), !ne(a, b), !lt(a, b), !le(a, a), !gt(a, b), !ge(b, a)];
  string choice = !cond(!lt(a, 0): "negative", !eq(a, 0): "zero", true: !if(b, "both", "one"));
}
def : Same<!repr(Numbers<14, 3>.all), "[18, 11, 84, 4, 2, 15, 13, 112, -7, 3, 0, 3]">;
def : Same<!repr(Numbers<14, 3>.order), "[0, 1, 0, 1, 1, 0]">;
def : Same<Numbers<14, 3>.choice, "both">;
def : Same<!repr([0x10, -5, +5, !cast<int>(0b101)]), "[16, -5, 5, 5]">;

class Strings<string s> {
  string all = !interleave([!strconcat(s, "-", s), !subst("l", "LL", s), !substr(s, 1, 3),
                            !substr(s, 3), !tolower(s), !toupper(s), s # 1 # op], " ");
  list<int> facts = [!find(s, "l"), !find(s, "l", 4), !size(s), !empty(s), !match(s, "^H.l+o$"),
                     !lt(s, "I")];
}
def : Same<Strings<"Hello">.all, "Hello-Hello HeLLLLo ell lo hello HELLO Hello1op">;
def : Same<!repr(Strings<"Hello">.facts), "[2, -1, 5, 0, 1, 1]">;
def : Same<"a\t" "\"b\"", [{a	"b"}]>;

class Lists<list<int> l, int i> {
  list<list<int>> all = [!listconcat(l, [9], l), l # [0], !listsplat(i, 2), !listremove(l, [5]),
                         !listflatten([l, [1]]), [!head(l), l[i], !size(l)], !tail(l), l[2...i, 0],
                         l[i,], l[0-1]];
  list<list<int>> loops = [!range(l), !range(i, 4), !range(9, 0, -4), !foreach(x, l, !mul(x, x)),
                           !filter(x, l, !ne(x, 5)), [!foldl(0, l, sum, x, !add(sum, x))]];
}
def : Same<!repr(Lists<[4, 5, 6], 1>.all),
           "[[4, 5, 6, 9, 4, 5, 6], [4, 5, 6, 0], [1, 1], [4, 6], [4, 5, 6, 1], [4, 5, 3], "
           "[5, 6], [6, 5, 4], [5], [4, 5]]">;
def : Same<!repr(Lists<[4, 5, 6], 1>.loops),
           "[[0, 1, 2], [1, 2, 3], [9, 5, 1], [16, 25, 36], [4, 6], [15]]">;

class Dags<dag d> {
  list<dag> all = [!con(d, (op $c)), !dag(op, [1, 2], ["x", ?]), !setdagop(d, other),
                   !setdagopname(d, "m"), !setdagarg(d, "b", 7), !setdagname(d, 0, "z"),
                   !foreach(x, (op base, (op base)), !subst(base, other, x))];
  string parts = !getdagop(d) # !getdagopname(d) # !getdagarg<int>(d, "a") # !getdagname(d, 1)
                 # !size(d) # !initialized(!getdagarg<int>(d, 1));
}
defvar sample = (op:$n 1:$a, "s":$b);
def : Same<!repr(Dags<sample>.all),
           [{[(op:$n 1:$a, "s":$b, ?:$c), (op 1:$x, 2), (other 1:$a, "s":$b), }] #
           [{(op:$m 1:$a, "s":$b), (op:$n 1:$a, 7:$b), (op:$n 1:$z, "s":$b), }] #
           [{(op other, (op other))]}]>;
def : Same<Dags<sample>.parts, "opn1b20">;

class Types<Base b, string name> {
  list<int> all = [!isa<Derived>(b), !isa<Derived>(base), !isa<string>(name), !exists<Base>(name),
                   !exists<Derived>("base"), !exists<Base>("missing"), !cast<Base>(name).n,
                   !cast<Derived>(b).n];
  list<Base> found = !instances<Base>("^item");
}
def : Same<!repr(Types<item2, "item10">.all), "[1, 0, 1, 1, 0, 0, 10, 2]">;
def : Same<!repr(Types<item2, "item10">.found), "[item2, item10]">;
def : Same<!repr(item2), "item2 {\t// Base Derived\n  int n = 2;\n}\n">;

class Factorial<int n> { int value = !if(n, !mul(n, Factorial<!sub(n, 1)>.value), 1); }
assert !eq(Factorial<20>.value, 2432902008176640000), "a class may instantiate itself";

def done;
