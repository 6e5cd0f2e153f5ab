%a, %b, %v = "x.values"() : () -> (i32, f32, !kit.vec<2 x f32>)
// expected-error @below {{operand 'rhs' must be i32 (as T is), but is f32}}
%0 = "kit.add"(%a, %b) : (i32, f32) -> i32

// -----
%a, %b, %v = "x.values"() : () -> (i32, f32, !kit.vec<2 x f32>)
// expected-error @below {{operand 'lhs' must be a signless integer type, but is f32}}
%0 = kit.add %b, %b : f32

// -----
%a, %b, %v = "x.values"() : () -> (i32, f32, !kit.vec<2 x f32>)
// expected-error @below {{result 'whole' must be !kit.vec<4 x f32>, but is !kit.vec<2 x f32>}}
%0 = "kit.append"(%v, %v) : (!kit.vec<2 x f32>, !kit.vec<2 x f32>) -> !kit.vec<2 x f32>

// -----
// expected-error @below {{result 'result' must be painted<red, 3>, but is painted<return, 3>}}
%0 = "kit.blush"() : () -> painted<return, 3>

// -----
%a, %b, %v = "x.values"() : () -> (i32, f32, !kit.vec<2 x f32>)
// expected-error @below {{property 'operandSegmentSizes' adds up to 2, but there are 1 values}}
"kit.operands"(%a) <{group_sizes = array<i32>, operandSegmentSizes = array<i32: 1, 1, 0, 0>}> : (i32) -> ()

// -----
%a, %b, %v = "x.values"() : () -> (i32, f32, !kit.vec<2 x f32>)
// expected-error @below {{property 'group_sizes' adds up to 2, but there are 1 values}}
"kit.operands"(%a, %a) <{group_sizes = array<i32: 2>, operandSegmentSizes = array<i32: 0, 1, 0, 1>}> : (i32, i32) -> ()

// -----
%a, %b, %v = "x.values"() : () -> (i32, f32, !kit.vec<2 x f32>)
// expected-error @below {{cannot divide 1 operands equally among 2 members}}
"kit.zip"(%a, %a) : (i32, i32) -> ()

// -----
// expected-error @below {{property 'side' is missing}}
kit.dictionaries attributes {align = 4 : i64}

// -----
// expected-error @below {{attribute 'align' must be at least 1, but is 0 : i64}}
kit.dictionaries <{side = 0 : i64}> attributes {align = 0 : i64}

// -----
// expected-error @below {{attribute 'types' must be an array whose elements are each f32 or f64, but is [f32, i1]}}
kit.dictionaries <{side = 0 : i64}> attributes {align = 1 : i64, types = [f32, i1]}

// -----
// expected-error @below {{this clause has been given already}}
kit.clauses count 1 count 2

// -----
// expected-error @below {{expected one of red, sea-green, return, but found 'purple'}}
kit.clauses colour purple

// -----
%a, %b, %v = "x.values"() : () -> (i32, f32, !kit.vec<2 x f32>)
// expected-error @below {{region 'body' must have 1 block, but has 0}}
%0 = "kit.map"(%a) ({}, {}) : (i32) -> i32

// -----
%a, %b, %v = "x.values"() : () -> (i32, f32, !kit.vec<2 x f32>)
// expected-error @below {{argument #1 of region 'body' must be i32 (as T is), but is f32}}
%0 = kit.map %a : i32 {
^body(%i: index, %x: f32):
}

// -----
%a, %b, %v = "x.values"() : () -> (i32, f32, !kit.vec<2 x f32>)
// expected-error @below {{the arguments of region 'body' must be i32, but are f32}}
%0 = kit.loop(%a) : [i32] {
^body(%x: f32):
}

// -----
%a, %b, %v = "x.values"() : () -> (i32, f32, !kit.vec<2 x f32>)
// expected-error @below {{region 'otherwise' must end with 'kit.yield', but ends with 'kit.jump'}}
%0 = kit.map %a : i32 {
^body(%i: index, %x: i32):
} else {
  kit.jump
}

// -----
kit.scope {
^entry(%a: i32, %c: i8):
// expected-error @below {{passes [i32] to successor #0, which takes [f32]}}
kit.switch ^next(%a : i32) [] :
^next(%x: f32):
kit.yield
}

// -----
%a, %b, %v = "x.values"() : () -> (i32, f32, !kit.vec<2 x f32>)
// expected-error @below {{must be directly inside 'kit.scope'}}
%0 = kit.checked %a by 2 : i32

// -----
kit.scope {
^entry(%a: i32, %c: i8):
// expected-error @below {{operand 'input' must be wider than a byte, but is i8}}
%0 = kit.checked %c by 2 : i8
kit.yield
}

// -----
kit.scope {
^entry(%a: i32, %c: i8):
// expected-error @below {{property 'step' must be a multiple of [2, 3] steps, but is 5 : i64}}
%0 = kit.checked %a by 5 : i32
kit.yield
}

// -----
kit.scope {
^entry(%a: i32, %c: i8):
// expected-error @below {{would never end}}
%0 = kit.checked %a by 0 : i32
kit.yield
}

// -----
kit.scope {
^entry(%a: i32, %c: i8):
// expected-error @below {{has too many attributes}}
%0 = kit.checked %a by 2 {a, b} : i32
kit.yield
}

// -----
kit.scope {
^entry(%a: i32, %c: i8):
// expected-error @below {{must be unused}}
%0 = kit.checked %a by 2 : i32
kit.yield %0 : i1
}
