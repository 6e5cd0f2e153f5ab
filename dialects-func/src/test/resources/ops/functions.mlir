func.func private @declared(i32, f32 {my.in}) -> (i1 {my.out})
func.func nested @"not an identifier"() -> (i32, f32) attributes {my.note = 1 : i32}
func.func private @returns_a_function() -> ((i32) -> i32)
func.func public @nothing() attributes {no_inline} {
  return
}
func.func @pair(%x: i32 {my.in = "x"}, %y: f32) -> (f32, i32) {
  func.return {my.note} %y, %x : f32, i32
}
func.func @blocks(%x: i32) -> i32 {
  return %x : i32
^exit(%y: i32):
  return %y : i32
}

// -----

// expected-error @below {{has no body, so it must be marked 'private' or 'nested'}}
func.func @public_declaration()

// -----

func.func private @twice()
// expected-error @below {{redefines the symbol @twice}}
func.func private @twice()

// -----

// expected-error @below {{a function's body cannot be empty; a declaration has no braces}}
func.func @empty() {}

// -----

// expected-error @below {{either every parameter has a name, or none does}}
func.func @mixed(%x: i32, f32) {
  return
}

// -----

// expected-error @below {{can give a parameter only attributes with a dialect's prefix, which "note" lacks}}
func.func private @unprefixed(i32 {note})

// -----

// expected-error @below {{can give a result only attributes with a dialect's prefix, which "note" lacks}}
func.func private @unprefixed() -> (i32 {note})

// -----

// expected-error @below {{belongs in the signature, not among the attributes}}
func.func private @f() attributes {sym_name = "g"}

// -----

// expected-error @below {{entry argument #0 is i64, but the type of @f calls for i32}}
"func.func"() <{function_type = (i32) -> (), sym_name = "f"}> ({
^entry(%x: i64):
  func.return
}) : () -> ()

// -----

// expected-error @below {{has 0 entry arguments, but the type of @f calls for 1}}
"func.func"() <{function_type = (i32) -> (), sym_name = "f"}> ({
  func.return
}) : () -> ()

// -----

// expected-error @below {{needs one dictionary of attributes for each parameter, which makes 1, but has 2}}
"func.func"() <{arg_attrs = [{}, {}], function_type = (i32) -> (), sym_name = "f", sym_visibility = "private"}> ({}) : () -> ()

// -----

// expected-error @below {{must have the visibility "public", "private" or "nested", but has "secret"}}
"func.func"() <{function_type = () -> (), sym_name = "f", sym_visibility = "secret"}> ({}) : () -> ()

// -----

// expected-error @below {{property 'function_type' must be a function type, but is i32}}
"func.func"() <{function_type = i32, sym_name = "f", sym_visibility = "private"}> ({}) : () -> ()

// -----

%x = "my.value"() : () -> i32
func.func @captures() -> i32 {
  // expected-error @below {{operand #0 is defined outside 'func.func', which is isolated from above}}
  return %x : i32
}

// -----

func.func @too_few() -> i32 {
  // expected-error @below {{has 0 operands, but the type of @too_few calls for 1}}
  func.return
}

// -----

func.func @wrong_type(%x: i64) -> i32 {
  // expected-error @below {{operand #0 is i64, but the type of @wrong_type calls for i32}}
  func.return %x : i64
}

// -----

func.func @early() {
  // expected-error @below {{must be the last op in its block}}
  func.return
  func.return
}

// -----

"my.region"() ({
  // expected-error @below {{must be directly inside 'func.func'}}
  func.return
}) : () -> ()

// -----

func.func @no_properties() {
  // expected-error @below {{'func.return' has no properties}}
  "func.return"() <{}> : () -> ()
}
