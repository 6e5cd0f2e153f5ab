module @outer attributes {x.a = 1 : i64} {
  module {
  }
  module @"in ner" attributes {sym_visibility = "private"} {
  }
}

// -----
module {
  "x.use"(%0) : (i1) -> ()
  %0 = "x.make"() : () -> i1
}

// -----
module {
  %0 = unrealized_conversion_cast to i1
  %1:2 = unrealized_conversion_cast %0 : i1 to f32, index {note}
  %2 = unrealized_conversion_cast %1#0, %1#1 : f32, index to tuple<f32, index>
}

// -----
module {
  "builtin"() : () -> ()
  "builtin."() : () -> ()
}

