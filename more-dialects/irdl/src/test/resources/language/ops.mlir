%a = "t.make"() : () -> !image.plane<f16>
%0 = image.blend %a over %a {note = 1} : f16
%1 = "image.blend"(%a, %0) : (!image.plane<f16>, !image.plane<f16>) -> !image.plane<f16>

// -----
%a = "t.make"() : () -> !image.plane<f16>
// expected-error @below {{must be i8 or f16 or f32, but is f64}}
%0 = image.blend %a over %a : f64

// -----
%a:2 = "t.make"() : () -> (!image.plane<f16>, !image.plane<f32>)
// expected-error @below {{operand 'above' must be !image.plane<f16>}}
%0 = "image.blend"(%a#0, %a#1) : (!image.plane<f16>, !image.plane<f32>) -> !image.plane<f16>

// -----
// Only a variable binds, so the kernels share their weights and nothing else.
%a:3 = "t.make"() : () -> (!image.plane<f32>, !image.kernel<f32, 1, Wrap>, !image.kernel<f32, 2, Clamp>)
%0 = "image.convolve"(%a#0, %a#1, %a#2) {operandSegmentSizes = array<i32: 1, 2, 0>, colours = #image.profile<"p" * 1>} : (!image.plane<f32>, !image.kernel<f32, 1, Wrap>, !image.kernel<f32, 2, Clamp>) -> !image.plane<f32>

// -----
%a:2 = "t.make"() : () -> (!image.plane<f32>, !image.kernel<f16, 1, Wrap>)
// expected-error @below {{operand 'kernels'}}
%0 = "image.convolve"(%a#0, %a#1) {operandSegmentSizes = array<i32: 1, 1, 0>} : (!image.plane<f32>, !image.kernel<f16, 1, Wrap>) -> !image.plane<f32>

// -----
%a = "t.make"() : () -> !image.plane<f32>
// expected-error @below {{fails the predicate "has_a_kernel"}}
%0 = "image.convolve"(%a) {operandSegmentSizes = array<i32: 1, 0, 0>} : (!image.plane<f32>) -> !image.plane<f32>

// -----
%k = "t.make"() : () -> !image.kernel<i8, 0, Wrap>
%0 = "image.tile"(%k) {times = 4 : si32, mode = 2, label = "draft"} : (!image.kernel<i8, 0, Wrap>) -> !image.handle

// -----
%k = "t.make"() : () -> !image.kernel<i8, 0, Clamp>
// expected-error @below {{operand 'pattern'}}
%0 = "image.tile"(%k) {times = 4 : si32, mode = 2} : (!image.kernel<i8, 0, Clamp>) -> !image.handle

// -----
%k = "t.make"() : () -> !image.kernel<i8, 0, Wrap>
// expected-error @below {{attribute 'times'}}
%0 = "image.tile"(%k) {times = 3 : si32, mode = 2} : (!image.kernel<i8, 0, Wrap>) -> !image.handle

// -----
%k = "t.make"() : () -> !image.kernel<i8, 0, Wrap>
// expected-error @below {{attribute 'label'}}
%0 = "image.tile"(%k) {times = 2 : si32, mode = 2, label = "final"} : (!image.kernel<i8, 0, Wrap>) -> !image.handle

// -----
%a = "t.make"() : () -> !image.plane<i8>
"image.for_each_pixel"(%a) ({
^bb0(%x: index, %value: i8):
  "image.next"(%x, %value) : (index, i8) -> ()
}) : (!image.plane<i8>) -> ()

// -----
%a = "t.make"() : () -> !image.plane<i8>
// expected-error @below {{argument #1 of region 'body' must be i8}}
"image.for_each_pixel"(%a) ({
^bb0(%x: index, %value: f32):
  "image.next"() : () -> ()
}) : (!image.plane<i8>) -> ()

// -----
%a = "t.make"() : () -> !image.plane<i8>
// expected-error @below {{must end with 'image.next'}}
"image.for_each_pixel"(%a) ({
^bb0(%x: index, %value: i8):
  "t.end"() : () -> ()
}) : (!image.plane<i8>) -> ()

// -----
"t.body"() ({
^bb0(%a: !image.plane<i8>):
  "image.if_empty"(%a)[^bb1, ^bb1] : (!image.plane<i8>) -> ()
^bb1:
  "image.next"() : () -> ()
}) : () -> ()

// -----
"t.body"() ({
  // expected-error @below {{must be the last op in its block}}
  "image.next"() : () -> ()
  "t.end"() : () -> ()
}) : () -> ()

// -----
"t.body"() ({
^bb0(%a: !image.plane<i8>):
  // expected-error @below {{needs 2 successors, but has 1}}
  "image.if_empty"(%a)[^bb1] : (!image.plane<i8>) -> ()
^bb1:
  "image.next"() : () -> ()
}) : () -> ()
