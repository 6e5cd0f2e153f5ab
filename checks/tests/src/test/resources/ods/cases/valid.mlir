#layout = affine_map<(d0) -> (d0)>
%arm, %grid, %i = "t.values"() : () -> (!robot.arm<3>, !odd.grid<2 by #layout>, i32)

// CHECK: odd.move %0#0 [%0#2, 4] at "very slow" along <both> quiet on %0#1 : !odd.grid<2 by affine_map<(d0) -> (d0)>> with <3>
odd.move %arm [%i, 4] at "very slow" along <y|x> quiet on %grid : !odd.grid<2 by #layout> with !robot.arm<3>
// CHECK: odd.move %0#0 [] along <still> with <3>
odd.move %arm [] at slow along <still> with <3>

// -----

%v = "t.value"() : () -> vector<4xf32>
// CHECK: odd.first %0[3] : vector<4xf32>
%one = "odd.first"(%v) <{place = 3 : i32}> : (vector<4xf32>) -> f32

// -----

// Types that are only compatible are valid, and keep the generic form, which loses neither.
%a, %b = "t.values"() : () -> (tensor<?xf32>, tensor<4xf32>)
// CHECK: odd.add %0#0, %0#0 : tensor<?xf32>
%0 = odd.add %a, %a : tensor<?xf32>
// CHECK: "odd.add"(%0#0, %0#1)
%1 = "odd.add"(%a, %b) : (tensor<?xf32>, tensor<4xf32>) -> tensor<?xf32>

// -----

// CHECK: odd.repeat {
// CHECK-NEXT: }
"odd.repeat"() ({
  odd.end
}) : () -> ()

// -----

// CHECK: %head, %rest:2 = odd.split : i32, i32
%0:3 = odd.split : i32, i32

// -----

%a, %b = "t.values"() : () -> (tensor<?xf32>, tensor<4xf32>)
// CHECK: odd.sum %0#0, %0#0, %0#0 : tensor<?xf32>
%0 = odd.sum %a, %a, %a : tensor<?xf32>
// CHECK: "odd.sum"(%0#0, %0#1)
%1 = "odd.sum"(%a, %b) : (tensor<?xf32>, tensor<4xf32>) -> tensor<?xf32>
// An op that compares inferred types in C++ may have a result that is only compatible.
// CHECK: "odd.neg"(%0#0) : (tensor<?xf32>) -> tensor<4xf32>
%2 = "odd.neg"(%a) : (tensor<?xf32>) -> tensor<4xf32>
// CHECK: odd.neg %0#1 : tensor<4xf32>
%3 = odd.neg %b : tensor<4xf32>

// -----

// The layout of a body that is kept as text does not tell two types apart.
%grid = "t.value"() : () -> !odd.grid<[0, 1], 4xi8, "a  b">
// CHECK: "t.use"(%0) : (!odd.grid<[0, 1], 4xi8, "a  b">)
"t.use"(%grid) : (!odd.grid<[0,1],
                            4 x i8, "a  b">) -> ()

// -----

// CHECK: {a = #odd<tag@x>, b = #odd<tag[<1>] up>, c = #odd.tag}
"t.op"() {a = #odd<tag@x>, b = #odd<tag[<1>] up>, c = #odd.tag} : () -> ()

// -----

#other = dense_resource<two> : tensor<1xi8>
// CHECK: #odd.tag<dense_resource<one> : tensor<1xi8>, "dense_resource<one>", dense_resource<two> : tensor<1xi8>>
"t.op"() {a = #odd.tag<dense_resource<one> : tensor<1xi8>, "dense_resource<one>", #other>} : () -> ()
// CHECK: one: "0x0100000007"
// CHECK: two: "0x0100000008"
{-# dialect_resources: { builtin: { one: "0x0100000007", two: "0x0100000008" } } #-}

// -----

// CHECK: "odd.tune"() <{gain = 2.500000e+01 : f32, names = ["a", "b"], step = 2 : i32}>
"odd.tune"() : () -> ()

// -----

%a, %b = "t.values"() : () -> (i32, i8)
// CHECK: mhlo.mix %0#0, %0#0 : i32
%0 = mhlo.mix %a, %a : (i32, i32) -> i32
// CHECK: mhlo.mix %0#0, %0#1 : (i32, i8) -> i32
%1 = mhlo.mix %a, %b : (i32, i8) -> i32
// CHECK: mhlo.mix %0#1, %0#1 : i8
%2 = mhlo.mix %b, %b : i8
