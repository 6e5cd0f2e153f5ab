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
