// An unregistered attribute could have any of these spellings.
#undefined = #ub.poison : i32
// CHECK: [#ub.poison, #ub.poison, #ub.poison, #ub.poison]
"my.op"() {all = [#ub<poison>, #ub.poison<>, #ub.poison : f32, #undefined]} : () -> ()
// CHECK: ub.poison : i8
%0 = "ub.poison"() <{value = #ub.poison : i8}> : () -> i8
