%0 = ub.poison : i32
%1 = ub.poison {my.note = #ub.poison} <#ub.poison> : tensor<?x!my.thing>
%2 = "ub.poison"() {value = #ub.poison} : () -> f32

// -----

// expected-error @below {{property 'value' must be a poison, but is 0 : i32}}
%0 = ub.poison <0 : i32> : i32

// -----

// expected-error @below {{property 'value' must be a poison, but is #my.poison}}
%0 = ub.poison <#my.poison> : i32

// -----

func.func @never(%c: i1) -> i32 {
  ub.unreachable {my.note}
}

// -----

func.func @followed() {
  // expected-error @below {{must be the last op in its block}}
  ub.unreachable
  return
}
