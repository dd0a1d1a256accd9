// RUN: cairn-opt %s --split-input-file --verify-diagnostics

func.func @no_else(%c: i1) {
  // expected-error@+1 {{needs an else block}}
  %0 = scf.if %c -> i1 { scf.yield %c : i1 }
  return
}

// -----

func.func @wrong_yield(%n: index, %c: i1) {
  // expected-error@+1 {{where 'i1' is needed}}
  %0 = scf.for %i = %n to %n step %n iter_args(%a = %c) -> i1 { scf.yield %i : index }
  return
}

// -----

func.func @no_counter(%n: index) {
  // expected-error@+1 {{needs a body with 1 arguments, but it has 0}}
  "scf.for"(%n, %n, %n) ({ scf.yield }) : (index, index, index) -> ()
  return
}

// -----

func.func @same_case(%k: index) {
  // expected-error@+1 {{has the case 2 twice}}
  scf.index_switch %k case 2 { scf.yield } case 1 { scf.yield } case 2 { scf.yield } default {}
  return
}

// -----

func.func @no_condition() {
  // expected-error@+1 {{needs its first region to end in 'scf.condition'}}
  scf.while : () -> () { scf.yield } do { scf.yield }
  return
}

// -----

func.func @zero_step(%n: index) {
  %zero = arith.constant 0 : index
  // expected-error@+1 {{needs positive steps, but has 0}}
  scf.parallel (%i) = (%n) to (%n) step (%zero) {}
  return
}

// -----

func.func @too_many_bounds() {
  // expected-error@+1 {{has 1 dimensions, but 2 upper bounds}}
  scf.forall (%i) in (2, 3) {}
  return
}

// -----

func.func @private_write(%t: tensor<1xf32>) {
  %0 = scf.forall (%i) in (2) shared_outs(%o = %t) -> tensor<1xf32> {
    scf.forall.in_parallel {
      // expected-error@+1 {{may write only to a shared tensor}}
      tensor.parallel_insert_slice %t into %t[0] [1] [1] : tensor<1xf32> into tensor<1xf32>
    }
  }
  return
}
