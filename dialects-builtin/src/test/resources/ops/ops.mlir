// A module may have a name, a visibility and attributes.
module @outer attributes {x.a = 1} {
  module {}
  builtin.module @"in ner" attributes {sym_visibility = "private"} {}
}

// -----

// A value may be used before its definition in a module.
"x.use"(%0) : (i1) -> ()
%0 = "x.make"() : () -> i1

// -----

// Casts have any number of inputs.
%a = unrealized_conversion_cast to i1
%b:2 = builtin.unrealized_conversion_cast %a : i1 to f32, index {note}
%c = unrealized_conversion_cast %b#0, %b#1 : f32, index to tuple<f32, index>

// -----

// A dialect's bare name is no op of that dialect.
"builtin"() : () -> ()
"builtin."() : () -> ()
