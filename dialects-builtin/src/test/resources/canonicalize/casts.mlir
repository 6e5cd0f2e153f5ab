// A cast that changes nothing, and casts that undo each other.
%a, %b = "x.make"() : () -> (i1, f32)
%same = unrealized_conversion_cast %a : i1 to i1
%there:2 = unrealized_conversion_cast %a, %b : i1, f32 to i8, i8
%back:2 = unrealized_conversion_cast %there#0, %there#1 : i8, i8 to i1, f32
"x.use"(%same, %back#0, %back#1) : (i1, i1, f32) -> ()

// -----

// Results that are swapped, or cast to a third type, are not undone.
%a, %b = "x.make"() : () -> (i1, f32)
%there:2 = unrealized_conversion_cast %a, %b : i1, f32 to i8, i8
%swapped:2 = unrealized_conversion_cast %there#1, %there#0 : i8, i8 to i1, f32
%third = unrealized_conversion_cast %there#0, %there#1 : i8, i8 to i16
"x.use"(%swapped#0, %third) : (i1, i16) -> ()
