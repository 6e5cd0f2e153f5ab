func.func @f(%c: i1, %d: i1, %n: index, %x: f32, %y: f32) {
  scf.index_switch %n
  default {
  }
  %r:2 = scf.index_switch %n {test.note} -> f32, i1
  case -2 {
    scf.yield %x, %c : f32, i1
  }
  case 5000000000 {
    scf.yield %y, %c : f32, i1
  }
  default {
    scf.yield %x, %d : f32, i1
  }
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @+1 {{has case 1 twice}}
  scf.index_switch %n case 1 { scf.yield } case 1 { scf.yield } default {}
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @+1 {{must end with 'scf.yield'}}
  scf.index_switch %n case 1 { "test.work"() : () -> () } default {}
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @+1 {{1 cases, but 0 regions}}
  "scf.index_switch"(%n) <{cases = array<i64: 1>}> ({ scf.yield }) : (index) -> ()
  return
}
