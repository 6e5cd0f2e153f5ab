func.func private @k(index) attributes {tile.kind = #tile.kind<kernel>}
func.func @f(%n: index) attributes {tile.kind = #tile.kind<orchestration>} {
  tile.launch @k(%n) : index
  return
}

// -----

func.func private @k(index) attributes {tile.kind = #tile.kind<orchestration>}
func.func @f(%n: index) attributes {tile.kind = #tile.kind<orchestration>} {
  // expected-error @+1 {{launches @k, which is not a kernel}}
  tile.launch @k(%n) : index
  return
}

// -----

func.func private @k(i1) attributes {tile.kind = #tile.kind<kernel>}
func.func @f(%n: index) attributes {tile.kind = #tile.kind<orchestration>} {
  // expected-error @+1 {{needs a kernel of type (index) -> (), but @k has (i1) -> ()}}
  tile.launch @k(%n) : index
  return
}
