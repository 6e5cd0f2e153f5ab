%x = "my.value"() : () -> f32
// CHECK: math.exp %0 : f32
%0 = "math.exp"(%x) : (f32) -> f32
// CHECK: math.exp %0 fastmath<fast> {my.note} : f32
%1 = "math.exp"(%x) {fastmath = #arith.fastmath<fast>, my.note} : (f32) -> f32

// -----

// A property that another version of the op had is kept as an attribute.
%x = "my.value"() : () -> f32
// CHECK: math.exp %0 {accuracy = 2 : i32, my.note} : f32
%0 = "math.exp"(%x) <{accuracy = 2 : i32}> {my.note} : (f32) -> f32

// -----

%x, %y = "my.values"() : () -> (tensor<?xf32>, tensor<4xf32>)
// CHECK: (tensor<?xf32>, tensor<4xf32>, tensor<?xf32>) -> tensor<?xf32>
%0 = "math.fma"(%x, %y, %x) : (tensor<?xf32>, tensor<4xf32>, tensor<?xf32>) -> tensor<?xf32>

// -----

// Neither of two values under one name is lost.
%x = "my.value"() : () -> f32
// CHECK: <{accuracy = 2 : i32}> {accuracy = 3 : i32}
%0 = "math.exp"(%x) <{accuracy = 2 : i32}> {accuracy = 3 : i32} : (f32) -> f32
// CHECK: <{fastmath = #arith.fastmath<nnan>}> {fastmath = #arith.fastmath<fast>}
%1 = "math.exp"(%x) <{fastmath = #arith.fastmath<nnan>}> {fastmath = #arith.fastmath<fast>} : (f32) -> f32
// CHECK: math.exp %0 fastmath<fast> {accuracy = 2 : i32} : f32
%2 = "math.exp"(%x) <{accuracy = 2 : i32, fastmath = #arith.fastmath<fast>}> {accuracy = 2 : i32, fastmath = #arith.fastmath<fast>} : (f32) -> f32
