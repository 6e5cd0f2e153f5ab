irdl.dialect @d {
  irdl.type @t
  irdl.operation @o {
    %any = irdl.any
    %r = irdl.region
    irdl.operands(a: single %any, b: optional %any, c: variadic %any) {note}
    irdl.results(d: %any, e: variadic %any)
    irdl.attributes {"a" = %any, "Any Name" = %any, "a" = %any} {note}
    irdl.regions(body: %r, other: %r) {note}
  }
}

// -----

irdl.dialect @d {
  irdl.type @t
  irdl.operation @o {
    %any = irdl.any
    irdl.operands()
    irdl.results()
    irdl.regions()
    irdl.attributes
  }
}

// -----

irdl.dialect @d {
  irdl.type @t
  irdl.operation @o {
    %any = irdl.any
    %0 = irdl.region {note}
    %1 = irdl.region()
    %2 = irdl.region(%any, %any) with size 3
    %3 = irdl.region with size 1
  }
}

// -----

"test.op"() {a = #irdl<variadicity optional>, b = #irdl<variadicity_array[single, variadic]>, c = #irdl<variadicity_array[]>} : () -> ()

// -----

irdl.dialect @d {
  irdl.type @t
  irdl.operation @o {
    %any = irdl.any
    // expected-error @+1 {{has two members named "a"}}
    irdl.operands(a: %any, a: %any)
  }
}

// -----

irdl.dialect @d {
  irdl.type @t
  irdl.operation @o {
    %any = irdl.any
    // expected-error @+1 {{cannot use the name "myResult"}}
    irdl.results(myResult: %any)
  }
}

// -----

irdl.dialect @d {
  irdl.type @t
  irdl.operation @o {
    %any = irdl.any
    // expected-error @+1 {{without quotes}}
    irdl.operands("a": %any)
  }
}

// -----

irdl.dialect @d {
  irdl.type @t
  irdl.operation @o {
    %any = irdl.any
    // expected-error @+1 {{has 1 constraints, but 0 variadicities}}
    "irdl.results"(%any) <{names = ["a"], variadicity = #irdl<variadicity_array[]>}> : (!irdl.attribute) -> ()
  }
}

// -----

irdl.dialect @d {
  irdl.type @t
  irdl.operation @o {
    %any = irdl.any
    // expected-error @+1 {{has 1 constraints, but 0 names}}
    "irdl.attributes"(%any) <{attributeValueNames = []}> : (!irdl.attribute) -> ()
  }
}

// -----

irdl.dialect @d {
  irdl.type @t
  irdl.operation @o {
    %any = irdl.any
    // expected-error @+1 {{expected the name of an attribute}}
    irdl.attributes {}
  }
}

// -----

irdl.dialect @d {
  irdl.type @t
  irdl.operation @o {
    %any = irdl.any
    // expected-error @+1 {{must be directly inside 'irdl.type' or 'irdl.attribute'}}
    irdl.parameters(a: %any)
  }
}

// -----

irdl.dialect @d {
  irdl.type @t
  irdl.operation @o {
    %any = irdl.any
    // expected-error @+1 {{must be !irdl.region}}
    "irdl.regions"(%any) <{names = ["a"]}> : (!irdl.attribute) -> ()
  }
}

// -----

irdl.dialect @d {
  irdl.type @t
  irdl.operation @o {
    %any = irdl.any
    // expected-error @+1 {{at least 1}}
    %0 = irdl.region with size 0
  }
}

// -----

// expected-error @+1 {{single, optional or variadic}}
"test.op"() {a = #irdl<variadicity many>} : () -> ()
