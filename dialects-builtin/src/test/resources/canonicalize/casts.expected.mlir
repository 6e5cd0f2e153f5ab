module {
  %0:2 = "x.make"() : () -> (i1, f32)
  "x.use"(%0#0, %0#0, %0#1) : (i1, i1, f32) -> ()
}

// -----
module {
  %0:2 = "x.make"() : () -> (i1, f32)
  %1:2 = unrealized_conversion_cast %0#0, %0#1 : i1, f32 to i8, i8
  %2:2 = unrealized_conversion_cast %1#1, %1#0 : i8, i8 to i1, f32
  %3 = unrealized_conversion_cast %1#0, %1#1 : i8, i8 to i16
  "x.use"(%2#0, %3) : (i1, i16) -> ()
}

