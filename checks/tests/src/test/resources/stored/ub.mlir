// An unregistered attribute could have any of these spellings.
#undefined = #ub.poison : i32
// CHECK: [#ub.poison, #ub.poison, #ub.poison, #ub.poison]
"my.op"() {all = [#ub<poison>, #ub.poison<>, #ub.poison : f32, #undefined]} : () -> ()
// CHECK: ub.poison : i8
%0 = "ub.poison"() <{value = #ub.poison : i8}> : () -> i8

// -----

// Text that the syntax does not read is kept, and so is the op that holds it.
// CHECK: "ub.poison"() <{value = #ub.poison<why>}>
%0 = "ub.poison"() <{value = #ub.poison<why>}> : () -> i8
// CHECK: all = [#ub<poison old>, #ub.poison]
"my.op"() {all = [#ub<poison old>, #ub.poison]} : () -> ()
// CHECK: ub.poison : i16
%1 = "ub.poison"() <{value = #ub.poison}> : () -> i16
