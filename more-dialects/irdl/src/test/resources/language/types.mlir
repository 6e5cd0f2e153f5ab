"t.use"() {a = !image.kernel<f32, 3, Wrap>, b = !image.handle, c = #image.profile<"sRGB" * -2>, d = !image.plane<i8>} : () -> ()

// -----
// expected-error @below {{parameter 'channel' must be}}
"t.use"() : () -> !image.plane<f64>

// -----
// expected-error @below {{a radius below 16}}
"t.use"() : () -> !image.kernel<f32, 16, Wrap>

// -----
// expected-error @below {{one of Clamp, Wrap, Mirror}}
"t.use"() : () -> !image.kernel<f32, 3, wrap>

// -----
// expected-error @below {{anything but 0 : si16}}
"t.use"() {a = #image.profile<"flat" * 0>} : () -> ()
