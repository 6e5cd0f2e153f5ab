func.func @all(%x: i64) {
  %sum = calc.add %x, %x
  %difference = calc.sub %sum, %x
  %product = calc.mul %difference, %x
  %quotient = calc.div %product, %x
  %rest = calc.mod %quotient, %x
  %array = calc.new %rest
  %length = calc.length %array
  %element = calc.get %array[%x]
  calc.set %array[%length] = %element
  return
}

// -----
%x = arith.constant 1.0 : f32
// expected-error @+1 {{'calc.add'}}
%0 = "calc.add"(%x, %x) : (f32, f32) -> i64

// -----
%x = arith.constant 1.0 : f32
// expected-error @+1 {{'calc.sub'}}
%0 = "calc.sub"(%x, %x) : (f32, f32) -> i64

// -----
%x = arith.constant 1.0 : f32
// expected-error @+1 {{'calc.mul'}}
%0 = "calc.mul"(%x, %x) : (f32, f32) -> i64

// -----
%x = arith.constant 1.0 : f32
// expected-error @+1 {{'calc.div'}}
%0 = "calc.div"(%x, %x) : (f32, f32) -> i64

// -----
%x = arith.constant 1.0 : f32
// expected-error @+1 {{'calc.mod'}}
%0 = "calc.mod"(%x, %x) : (f32, f32) -> i64

// -----
%x = arith.constant 1.0 : f32
// expected-error @+1 {{'calc.new'}}
%0 = "calc.new"(%x) : (f32) -> !calc.array

// -----
%x = arith.constant 1.0 : f32
// expected-error @+1 {{'calc.length'}}
%0 = "calc.length"(%x) : (f32) -> i64

// -----
%x = arith.constant 1.0 : f32
// expected-error @+1 {{'calc.get'}}
%0 = "calc.get"(%x, %x) : (f32, f32) -> i64

// -----
%x = arith.constant 1.0 : f32
// expected-error @+1 {{'calc.set'}}
"calc.set"(%x, %x, %x) : (f32, f32, f32) -> ()
