toy.func @double(%a: !toy.int<32>) -> !toy.int<32> {
  %0 = toy.add %a, %a : !toy.int<32>
  toy.ret %0 : !toy.int<32>
}

toy.func @main(%a: !toy.int<32>) -> !toy.int<32> {
  %seven = toy.const 7 : i32
  %unused = toy.call @double(%seven) : (!toy.int<32>) -> !toy.int<32>
  %0 = toy.sub %a, %seven : !toy.int<32>
  %1 = toy.call @double(%0) : (!toy.int<32>) -> !toy.int<32>
  toy.ret %1 : !toy.int<32>
}
