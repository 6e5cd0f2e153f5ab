func.func private @g(i32) -> i32
func.func @f(%x: i32) -> (i32, i32) {
  %0 = call @g(%x) : (i32) -> i32
  %1 = func.call @g(%0) {arg_attrs = [{my.in}], no_inline, res_attrs = [{my.out}], my.note} : (i32) -> i32
  %2:2 = call @f(%1) : (i32) -> (i32, i32)
  call @later() : () -> ()
  %g = constant @g : (i32) -> i32
  %later = func.constant {my.note} @later : () -> ()
  %3 = call_indirect %g(%2#0) {arg_attrs = [{my.in}]} : (i32) -> i32
  call_indirect %later() : () -> ()
  return %3, %2#1 : i32, i32
}
func.func private @later()

// -----

func.func private @g(i32) -> i32
func.func @f(%x: i32, %y: f32) {
  // expected-error @below {{refers to @missing, which the nearest symbol table does not hold}}
  %0 = func.call @missing(%x) : (i32) -> i32
  return
}

// -----

func.func private @g(i32) -> i32
func.func @f(%x: i32, %y: f32) {
  // expected-error @below {{has 0 operands, but the type of @g calls for 1}}
  %0 = func.call @g() : () -> i32
  return
}

// -----

func.func private @g(i32) -> i32
func.func @f(%x: i32, %y: f32) {
  // expected-error @below {{operand #0 is f32, but the type of @g calls for i32}}
  %0 = func.call @g(%y) : (f32) -> i32
  return
}

// -----

func.func private @g(i32) -> i32
func.func @f(%x: i32, %y: f32) {
  // expected-error @below {{has 0 results, but the type of @g calls for 1}}
  func.call @g(%x) : (i32) -> ()
  return
}

// -----

func.func private @g(i32) -> i32
func.func @f(%x: i32, %y: f32) {
  // expected-error @below {{result #0 is f32, but the type of @g calls for i32}}
  %0 = func.call @g(%x) : (i32) -> f32
  return
}

// -----

func.func private @g(i32) -> i32
func.func @f(%x: i32, %y: f32) {
  // expected-error @below {{property 'callee' must be a symbol reference with one name, but is @outer::@g}}
  %0 = func.call @outer::@g(%x) : (i32) -> i32
  return
}

// -----

module @m {}
func.func @f() {
  // expected-error @below {{refers to @m, which is a 'builtin.module' and not a function}}
  func.call @m() : () -> ()
  return
}

// -----

func.func private @outside()
module {
  func.func @f() {
    // expected-error @below {{refers to @outside, which the nearest symbol table does not hold}}
    func.call @outside() : () -> ()
    return
  }
}

// -----

func.func private @g(i32) -> i32
func.func @f(%x: i32, %y: f32) {
  // expected-error @below {{refers to @missing, which the nearest symbol table does not hold}}
  %0 = func.constant @missing : () -> ()
  return
}

// -----

func.func private @g(i32) -> i32
func.func @f(%x: i32, %y: f32) {
  // expected-error @below {{has the type () -> (), but that of @g is (i32) -> i32}}
  %0 = func.constant @g : () -> ()
  return
}

// -----

func.func private @g(i32) -> i32
func.func @f(%x: i32, %y: f32) {
  // expected-error @below {{operand 'callee' must be a function type, but is i32}}
  "func.call_indirect"(%x) : (i32) -> ()
  return
}

// -----

func.func private @g(i32) -> i32
func.func @f(%x: i32, %y: f32) {
  %g = constant @g : (i32) -> i32
  // expected-error @below {{operand 'callee_operands' must be i32, but is f32}}
  %0 = "func.call_indirect"(%g, %y) : ((i32) -> i32, f32) -> i32
  return
}

// -----

func.func private @g(i32) -> i32
func.func @f(%x: i32, %y: f32) {
  %g = constant @g : (i32) -> i32
  // expected-error @below {{result 'results' must be [i32], but is []}}
  "func.call_indirect"(%g, %x) : ((i32) -> i32, i32) -> ()
  return
}
