%a, %b = "my.values"() : () -> (index, ui8)
%0 = index.casts %a : index to i128
%1 = index.casts %b {my.note} : ui8 to index

// -----

%a = "my.values"() : () -> index
// expected-error @below {{must convert either from or to index, but turns index into index}}
%0 = index.casts %a : index to index

// -----

%a, %b = "my.values"() : () -> (index, ui8)
%0 = index.castu %a : index to i128
%1 = index.castu %b {my.note} : ui8 to index

// -----

%a = "my.values"() : () -> i8
// expected-error @below {{must convert either from or to index, but turns i8 into i8}}
%0 = index.castu %a : i8 to i8

// -----

%a = "my.values"() : () -> index
// expected-error @below {{result 'output' must be an integer type or index, but is f32}}
%0 = index.casts %a : index to f32

// -----

%a, %b = "my.values"() : () -> (index, index)
%0 = index.cmp eq(%a, %b)
%1 = index.cmp ne(%a, %b)
%2 = index.cmp slt(%a, %b)
%3 = index.cmp sle(%a, %b)
%4 = index.cmp sgt(%a, %b)
%5 = index.cmp sge(%a, %b)
%6 = index.cmp ult(%a, %b)
%7 = index.cmp ule(%a, %b)
%8 = index.cmp ugt(%a, %b)
%9 = index.cmp uge(%a, %b) {my.note = #index<cmp_predicate eq>}

// -----

%a = "my.values"() : () -> index
// expected-error @below {{expected one of eq, ne, slt, sle, sgt, sge, ult, ule, ugt, uge, but found 'lt'}}
%0 = index.cmp lt(%a, %a)

// -----

%a = "my.values"() : () -> index
// expected-error @below {{property 'pred' must be a #index.cmp_predicate, but is 0 : i32}}
%0 = "index.cmp"(%a, %a) <{pred = 0 : i32}> : (index, index) -> i1

// -----

%0 = index.constant 0
%1 = index.constant 0
%2 = index.constant {my.note} -9223372036854775808

// -----

// expected-error @below {{property 'value' must be a number of type index, but is 1 : i64}}
%0 = "index.constant"() <{value = 1 : i64}> : () -> index

// -----

%0 = index.bool.constant true
%1 = index.bool.constant {my.note} false

// -----

// expected-error @below {{property 'value' must be true or false, but is 1 : i8}}
%0 = "index.bool.constant"() <{value = 1 : i8}> : () -> i1

// -----

%0 = index.sizeof
%1 = index.sizeof {my.note}

// -----

// expected-error @below {{result 'result' must be index, but is i64}}
%0 = "index.sizeof"() : () -> i64
