// Operands and results of every arity, and whole lists.
%a, %b = "x.values"() : () -> (i32, f32)
kit.operands[%a, %b] %a with %b : f32 in (%a), () : i32[i32, f32] (i32), ()
kit.operands[] %a in : i32[]
%r:3 = kit.results(%a, %b) {operandSegmentSizes = array<i32: 1, 1>, resultSegmentSizes = array<i32: 0, 1, 2>} : (i32, f32) -> (i1, i2, i3)
%z:2 = kit.zip %a, %b, %a : i32, f32, i32 -> i1, i2

// -----
// Types that follow from others are not written.
%a, %b = "x.values"() : () -> (i32, f32)
%0 = kit.add %a, %a {mark} : i32
%1 = kit.twice %b : !kit.vec<2 x f32>
%2 = kit.first %1 : <2 x f32>
%3 = kit.append %1, %1 : <2 x f32>, !kit.vec<2 x f32>
%4 = kit.constant 1.5 : f64
%5 = kit.widen %b : f32 by 3
"x.use"(%2, %3, %4, %5) : (f32, !kit.vec<4 x f32>, f64, !kit.vec<3 x f32>) -> ()

// -----
// Clauses come in any order, and those with defaults are not written.
kit.clauses to @f count 3 quiet exact true colour "sea-green" access<write, read>
kit.clauses whole !kit.vec<1 x i1> vector <1 x i1> names ["a"] sizes [1, 2]
kit.dictionaries <{side = 1 : i64, steps = [1, 2]}> attributes {align = 4 : i64}

// -----
// Groups, else parts, spacing and custom directives.
%i = "x.values"() : () -> index
kit.groups volatile from 1 to 2 at %i
kit.groups plain near 0.5
kit.spaced ( 1 : 2 ) [ ] -> < left >
kit.custom 50 percent (%i: index) plus 1 {mark}
kit.manual 3 {mark}

// -----
// A group that would lose a member gives way to the generic form.
"kit.groups"() <{end = 2 : i64}> : () -> ()

// -----
// Regions and successors.
kit.scope attributes {mark} {
^entry(%a: i32):
  %0 = kit.map %a : i32 {
  ^body(%i: index, %x: i32):
    kit.yield
  } else {
    kit.yield %a : i32
  }
  kit.cases {}, {}
  kit.switch ^one(%a : i32) [^one, ^none] (%0), () : (i32), ()
^one(%b: i32):
  kit.jump ^none, ^none
^none:
  kit.yield
}
