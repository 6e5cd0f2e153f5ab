%v = "t.value"() : () -> vector<3xf32>
// expected-error @below {{must be such that (it.getShape().back() % 2) == 0}}
%0 = odd.first %v[0] : vector<3xf32>

// -----

%v = "t.value"() : () -> vector<f32>
// expected-error @below {{operand 'all' must be}}
%0 = odd.first %v[0] : vector<f32>

// -----

%v = "t.value"() : () -> vector<4xf32>
// expected-error @below {{fails to verify that the place is inside}}
%0 = odd.first %v[4] : vector<4xf32>

// -----

%v = "t.value"() : () -> vector<4xf32>
// expected-error @below {{result 'one'}}
%0 = "odd.first"(%v) <{place = 0 : i32}> : (vector<4xf32>) -> f64

// -----

%a, %b = "t.values"() : () -> (tensor<2xf32>, tensor<4xf32>)
// expected-error @below {{of one shape}}
%0 = "odd.add"(%a, %b) : (tensor<2xf32>, tensor<4xf32>) -> tensor<2xf32>

// -----

%arm = "t.value"() : () -> !robot.arm<3>
// expected-error @below {{property 'axes' is missing}}
"odd.move"(%arm) <{fixed_steps = array<i64>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (!robot.arm<3>) -> ()

// -----

// expected-error @below {{must be directly inside 'odd.repeat'}}
odd.end

// -----

%a, %b = "t.values"() : () -> (tensor<2xf32>, tensor<2xf64>)
// expected-error @below {{of one element type}}
%0 = "odd.sum"(%a, %b) : (tensor<2xf32>, tensor<2xf64>) -> tensor<2xf32>

// -----

// expected-note @below {{}}
%grid = "t.value"() : () -> !odd.grid<1 2>
// expected-error @below {{is used here as !odd.grid<12>}}
"t.use"(%grid) : (!odd.grid<12>) -> ()

// -----

%a = "t.value"() : () -> i32
// expected-error @below {{expected the types of 2 operand(s) and one result}}
%0 = mhlo.mix %a, %a : (i32) -> i32
