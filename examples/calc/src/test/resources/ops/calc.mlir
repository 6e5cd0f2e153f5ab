func.func @all(%z: !calc.number) -> f32 {
  %one = calc.constant <1.0, 0.0>
  %sum = calc.add %z, %one
  %difference = calc.sub %sum, %z
  %count = calc.real %difference
  %last = calc.repeat %count(%z) {
  ^bb0(%w: !calc.number):
    %mirror = calc.conj %w
    %product = calc.mul %w, %mirror
    calc.next(%product)
  }
  return %count : f32
}

// -----
// expected-error @+1 {{'calc.constant'}}
%0 = "calc.constant"() <{value = #calc.complex<1.0, 0.0>}> : () -> f32

// -----
%x = arith.constant 1.0 : f32
// expected-error @+1 {{'calc.add'}}
%0 = "calc.add"(%x, %x) : (f32, f32) -> !calc.number

// -----
%x = arith.constant 1.0 : f32
// expected-error @+1 {{'calc.sub'}}
%0 = "calc.sub"(%x, %x) : (f32, f32) -> !calc.number

// -----
%x = arith.constant 1.0 : f32
// expected-error @+1 {{'calc.mul'}}
%0 = "calc.mul"(%x, %x) : (f32, f32) -> !calc.number

// -----
%z = calc.constant <1.0, 0.0>
// expected-error @+1 {{'calc.conj'}}
%0 = "calc.conj"(%z) : (!calc.number) -> f32

// -----
%z = calc.constant <1.0, 0.0>
// expected-error @+1 {{'calc.real'}}
%0 = "calc.real"(%z) : (!calc.number) -> f64

// -----
func.func @no_argument(%n: f32, %z: !calc.number) {
  // expected-error @+1 {{'calc.repeat'}}
  %0 = calc.repeat %n(%z) {
    calc.next(%z)
  }
  return
}

// -----
func.func @too_few(%n: f32, %z: !calc.number) {
  %0 = calc.repeat %n(%z) {
  ^bb0(%w: !calc.number):
    // expected-error @+1 {{'calc.next' needs one value for each that the loop carries}}
    calc.next()
  }
  return
}
