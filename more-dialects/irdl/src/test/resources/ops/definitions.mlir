irdl.dialect @empty

// -----

irdl.dialect @d attributes {note = "kept"} {
  irdl.type @t {}
  irdl.type @"!o"
  irdl.attribute @"#o" attributes {note}
  irdl.operation @o attributes {note}
  irdl.operation @"2d"
}

// -----

irdl.dialect @d {
  irdl.type @pair {
    %0 = irdl.any
    irdl.parameters(first: %0, second: %0) {note}
  }
  irdl.attribute @mark {
    irdl.parameters()
  }
}

// -----

// expected-error @+1 {{cannot use the name "Big"}}
irdl.dialect @Big

// -----

// expected-error @+1 {{starts with a digit}}
irdl.dialect @"2d"

// -----

irdl.dialect @d {
  // expected-error @+1 {{cannot use the name "a.b"}}
  irdl.operation @a.b
}

// -----

irdl.dialect @d {
  // expected-error @+1 {{cannot use the name "#t"}}
  irdl.type @"#t"
}

// -----

irdl.dialect @d {
  // expected-error @+1 {{cannot use the name "a__b"}}
  irdl.attribute @a__b
}

// -----

irdl.dialect @d {
  irdl.type @t
  // expected-error @+1 {{redefines the symbol @t}}
  irdl.operation @t
}

// -----

// expected-error @+1 {{must be directly inside 'irdl.dialect'}}
irdl.type @x

// -----

// expected-error @+1 {{must be directly inside 'irdl.dialect'}}
irdl.attribute @x

// -----

// expected-error @+1 {{must be directly inside 'irdl.dialect'}}
irdl.operation @x

// -----

irdl.dialect @d {
  // expected-error @+1 {{can hold only one 'irdl.parameters'}}
  irdl.type @t {
    irdl.parameters()
    irdl.parameters()
  }
}

// -----

irdl.dialect @d {
  // expected-error @+1 {{has the name "a" in both}}
  irdl.operation @o {
    %0 = irdl.any
    irdl.operands(a: %0)
    irdl.results(a: %0)
  }
}

// -----

irdl.dialect @d {
  // expected-error @+1 {{must have 0 arguments}}
  irdl.type @t {
  ^bb0(%a: i32):
  }
}
