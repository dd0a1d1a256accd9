// RUN: cairn-opt %s -allow-unregistered-dialect --strip-debuginfo --mlir-print-debuginfo --mlir-print-local-scope \
// RUN:   | FileCheck %s --check-prefix=STRIP --implicit-check-not=inspection.mlir
// STRIP: ^bb0(%arg0: i32 loc(unknown)):

// RUN: cairn-opt %s -allow-unregistered-dialect --print-op-stats 2>&1 | FileCheck %s --check-prefix=STATS --strict-whitespace
// STATS:      Operations encountered:
// STATS:      {{^}}  builtin.module , 1
// STATS-NEXT: {{^}}     test."|&    , 1
// STATS-NEXT: {{^}}     test.outer  , 1
// STATS-NEXT: {{^}}     test.use    , 2

// RUN: cairn-opt %s -allow-unregistered-dialect --print-op-stats=json 2>&1 >/dev/null \
// RUN:   | python3 -m json.tool | FileCheck %s --check-prefix=JSON
// JSON: "test.\"|&": 1,
// JSON: "test.use": 2

// RUN: cairn-opt %s -allow-unregistered-dialect --view-op-graph=print-control-flow-edges 2>&1 >/dev/null \
// RUN:   | FileCheck %s --check-prefix=GRAPH
// GRAPH:      digraph G {
// GRAPH:      [[BLOCK:v[0-9]+]] [fillcolor = white, label = "{block|{<out0> i32}}"];
// GRAPH-NEXT: [[FIRST:v[0-9]+]] {{.*}}{<in0> 0}|test.use\l|{<out0> tensor\<2xi32\>}}"];
// GRAPH-NEXT: [[SECOND:v[0-9]+]] {{.*}}test.use\l}"];
// GRAPH-NEXT: label = "{test.\"\|&amp;\ltext: \"\}\\22]; and more tha...\l}"];
// GRAPH:      [[BLOCK]]:out0:s -> [[FIRST]]:in0:n;
// GRAPH:      [[FIRST]]:out0:s -> [[SECOND]]:in0:n;
// GRAPH-NEXT: [[FIRST]] -> [[SECOND]] [style = dashed];

"test.outer"() ({
^bb0(%argument: i32):
  %0 = "test.use"(%argument) : (i32) -> tensor<2xi32>
  "test.use"(%0) : (tensor<2xi32>) -> ()
  "test.\"|&"() {text = "}\"]; and more than fits"} : () -> ()
}) : () -> ()
