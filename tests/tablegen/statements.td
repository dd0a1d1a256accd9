// RUN: cairn-tblgen --dump-json %s 2> %t | FileCheck %s
// RUN: FileCheck %s --check-prefix=DUMP < %t

// CHECK: "Item":["anonymous_0","anonymous_1","anonymous_2","anonymous_3","big_x","big_y","big_z",
// CHECK-SAME: "late","loop1","loop3","named","small_x","small_y","sub_x","sub_y","tail_sub"]
deftype Number = int;
class Item<Number n, string label = "n" # n> {
  int value = n;
  string text = label;
  int twice = !mul(value, 2);
}
class Tag { string owner = NAME; }

// CHECK-DAG: "named":{{{[^}]*}}"text":"given","twice":8,"value":4}
def named : Item<label = "given", n = 4>;

// Fields that depend on another see its last value.
// CHECK-DAG: "late":{{{[^}]*}}"text":"n1","twice":18,"value":9}
let value = 9 in def late : Item<1>;

// Equal instances are one def, and each turn of a loop has its own.
// CHECK-DAG: "printable":"(named anonymous_0, anonymous_0, anonymous_1)"
def sharing { dag d = (named Item<1>, Item<1>, Item<2>); }
foreach i = 0...1 in def : Item<i>;

// CHECK-DAG: "set":{{{[^}]*}}"names":"loop1 loop3"}
defset list<Item> Odd = {
  foreach i = {1-2, 3} in {
    defvar odd = !and(i, 1);
    if odd then def loop # i : Item<i>;
    else assert !eq(i, 2), "only 2 is even";
  }
}
def set { string names = !interleave(!foreach(item, Odd, !cast<string>(item)), " "); }

// CHECK-DAG: "big_y":{{{[^}]*}}"owner":"big_y","text":"n11","twice":22,"value":11}
// CHECK-DAG: "tail_sub":{{{[^}]*}}"text":"n3","twice":6,"value":3}
multiclass Pair<int n, int m = !add(n, 1)> {
  def _x : Item<n>;
  def _y : Item<m>;
  if !gt(n, 5) then def _z : Item<0>;
  assert !ge(n, 0), "negative";
}
multiclass Triple<int n> : Pair<n> { def tail_ # NAME : Item<n>; }
defm big : Pair<10>, Tag;
defm small : Pair<1>;
defm sub : Triple<3>;

// CHECK-DAG: "encoded":{{{[^}]*}}"high":[0,1],"low":[1,0,1],"word":[1,0,1,null,0,1,0,1]}
class Encoding {
  bits<3> low;
  bits<8> word;
  bits<2> high = word{7-6};
  let word{2...0} = low;
}
let word<7, 6> = 0b10 in def encoded : Encoding {
  let low = 5;
  let word{5-4} = {1, 0};
}

// CHECK-DAG: "me":{"def":"selfish"
class Forward;
class Holder { Forward me; }
class Forward { int n = 1; }
def selfish : Forward, Holder { let me = selfish; }

// CHECK-DAG: "sum":{"kind":"complex","printable":"!add(input, 1)"}
def open { field int input; field int sum = !add(input, 1); }

// DUMP: statements.td:[[@LINE+1]]:1: note: value 4
dump "value " # !repr(named.value);
