func.func @f(%n: index) attributes {tile.kind = #tile.kind<orchestration>} {
  tile.spread %n {
  ^bb0(%task: index):
  }
  return
}

// -----

func.func @f(%n: index) attributes {tile.kind = #tile.kind<kernel>} {
  // expected-error @+1 {{must be within a function of kind #tile.kind<orchestration>}}
  tile.spread %n {
  ^bb0(%task: index):
  }
  return
}
