irdl.dialect @d {
  irdl.type @t
  irdl.operation @o {
    %any = irdl.any
    %0 = irdl.is i32
    %1 = irdl.is 3 : i8 {note}
    %2 = irdl.base @d::@t
    %3 = irdl.base "!builtin.integer" {note}
    %4 = irdl.parametric @d::@t<%0, %1> {note}
    %5 = irdl.parametric @d::@t<>
    %6 = irdl.any_of(%0, %any)
    %7 = irdl.all_of(%6) {note}
    %8 = irdl.c_pred "fits($_self)" {note}
    %9 = irdl.any {note}
  }
}

// -----

%0 = irdl.c_pred "anywhere"

// -----

// expected-error @+1 {{must be directly inside}}
%0 = irdl.any

// -----

irdl.dialect @d {
  irdl.type @t
  irdl.operation @o {
    %any = irdl.any
    // expected-error @+1 {{'expected' is missing}}
    %0 = "irdl.is"() : () -> !irdl.attribute
  }
}

// -----

irdl.dialect @d {
  irdl.type @t
  irdl.operation @o {
    %any = irdl.any
    // expected-error @+1 {{needs either a symbol or a name}}
    %0 = irdl.base
  }
}

// -----

irdl.dialect @d {
  irdl.type @t
  irdl.operation @o {
    %any = irdl.any
    // expected-error @+1 {{needs either a symbol or a name}}
    %0 = irdl.base @d::@t "!d.t"
  }
}

// -----

irdl.dialect @d {
  irdl.type @t
  irdl.operation @o {
    %any = irdl.any
    // expected-error @+1 {{starts with '!' or '#'}}
    %0 = irdl.base "builtin.integer"
  }
}

// -----

irdl.dialect @d {
  irdl.type @t
  irdl.operation @o {
    %any = irdl.any
    // expected-error @+1 {{refers to @t, which is not defined}}
    %0 = irdl.base @t
  }
}

// -----

irdl.dialect @d {
  irdl.type @t
  irdl.operation @o {
    %any = irdl.any
    // expected-error @+1 {{is no type or attribute}}
    %0 = irdl.parametric @d::@o<%any>
  }
}

// -----

irdl.dialect @d {
  irdl.type @t
  irdl.operation @o {
    %any = irdl.any
    // expected-error @+1 {{needs at least one constraint}}
    %0 = irdl.any_of()
  }
}

// -----

irdl.dialect @d {
  irdl.type @t
  irdl.operation @o {
    %any = irdl.any
    // expected-error @+1 {{needs at least one constraint}}
    %0 = irdl.all_of()
  }
}

// -----

irdl.dialect @d {
  irdl.type @t
  irdl.operation @o {
    %any = irdl.any
    // expected-error @+1 {{must be !irdl.attribute}}
    %0 = "irdl.c_pred"() <{pred = "p"}> : () -> i32
  }
}
