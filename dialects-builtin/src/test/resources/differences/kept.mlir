// An empty symbol prints so that it reads back.
"x.op"() {a = @""} : () -> ()

// -----

// So does a body with two pairs of brackets.
"x.op"() {a = !x<a<b>c<d>>} : () -> ()

// -----

// A sparse scalar keeps its value.
"x.op"() {a = sparse<[[]], [5]> : tensor<i32>} : () -> ()

// -----

// Repeated sparse indices stay as many as their values.
"x.op"() {a = sparse<[0, 0], [1, 7]> : tensor<2xi32>} : () -> ()

// -----

// An encoding may be any attribute, as it may be in MLIR through an alias.
"x.op"() {a = tensor<2xi8, strided<[1]>>} : () -> ()

// -----

// Wide floats keep the digits that a double would lose.
"x.op"() {a = 1.00000000000000000001 : f128} : () -> ()

// -----

// Aliases in the body of an unregistered attribute keep their meaning.
#shift = affine_map<(i) -> (i + 1)>
#size = 4 : i32
!element = f32
"x.op"() {a = #x.tile<#shift, #size, !element, "#size", #unknown>} : () -> ()

// -----

// So do resources.
"x.op"() {a = #x.constant<dense_resource<blob> : tensor<1xi8>>} : () -> ()
{-# dialect_resources: {builtin: {blob: "0x0100000007"}} #-}
