%a, %b = "my.values"() : () -> (index, index)
%0 = index.add %a, %b
%1 = index.add %b, %a {my.note}

// -----

%a, %b = "my.values"() : () -> (i64, index)
// expected-error @below {{operand 'lhs' must be index, but is i64}}
%0 = "index.add"(%a, %b) : (i64, index) -> index

// -----

%a, %b = "my.values"() : () -> (index, index)
%0 = index.sub %a, %b
%1 = index.sub %b, %a {my.note}

// -----

%a, %b = "my.values"() : () -> (index, vector<2xindex>)
// expected-error @below {{operand 'rhs' must be index, but is vector<2xindex>}}
%0 = "index.sub"(%a, %b) : (index, vector<2xindex>) -> index

// -----

%a, %b = "my.values"() : () -> (index, index)
%0 = index.mul %a, %b
%1 = index.mul %b, %a {my.note}

// -----

%a, %b = "my.values"() : () -> (index, index)
// expected-error @below {{result 'result' must be index, but is i32}}
%0 = "index.mul"(%a, %b) : (index, index) -> i32

// -----

%a, %b = "my.values"() : () -> (index, index)
%0 = index.divs %a, %b
%1 = index.divs %b, %a {my.note}

// -----

%a, %b = "my.values"() : () -> (i64, index)
// expected-error @below {{operand 'lhs' must be index, but is i64}}
%0 = "index.divs"(%a, %b) : (i64, index) -> index

// -----

%a, %b = "my.values"() : () -> (index, index)
%0 = index.divu %a, %b
%1 = index.divu %b, %a {my.note}

// -----

%a, %b = "my.values"() : () -> (index, vector<2xindex>)
// expected-error @below {{operand 'rhs' must be index, but is vector<2xindex>}}
%0 = "index.divu"(%a, %b) : (index, vector<2xindex>) -> index

// -----

%a, %b = "my.values"() : () -> (index, index)
%0 = index.ceildivs %a, %b
%1 = index.ceildivs %b, %a {my.note}

// -----

%a, %b = "my.values"() : () -> (index, index)
// expected-error @below {{result 'result' must be index, but is i32}}
%0 = "index.ceildivs"(%a, %b) : (index, index) -> i32

// -----

%a, %b = "my.values"() : () -> (index, index)
%0 = index.ceildivu %a, %b
%1 = index.ceildivu %b, %a {my.note}

// -----

%a, %b = "my.values"() : () -> (i64, index)
// expected-error @below {{operand 'lhs' must be index, but is i64}}
%0 = "index.ceildivu"(%a, %b) : (i64, index) -> index

// -----

%a, %b = "my.values"() : () -> (index, index)
%0 = index.floordivs %a, %b
%1 = index.floordivs %b, %a {my.note}

// -----

%a, %b = "my.values"() : () -> (index, vector<2xindex>)
// expected-error @below {{operand 'rhs' must be index, but is vector<2xindex>}}
%0 = "index.floordivs"(%a, %b) : (index, vector<2xindex>) -> index

// -----

%a, %b = "my.values"() : () -> (index, index)
%0 = index.rems %a, %b
%1 = index.rems %b, %a {my.note}

// -----

%a, %b = "my.values"() : () -> (index, index)
// expected-error @below {{result 'result' must be index, but is i32}}
%0 = "index.rems"(%a, %b) : (index, index) -> i32

// -----

%a, %b = "my.values"() : () -> (index, index)
%0 = index.remu %a, %b
%1 = index.remu %b, %a {my.note}

// -----

%a, %b = "my.values"() : () -> (i64, index)
// expected-error @below {{operand 'lhs' must be index, but is i64}}
%0 = "index.remu"(%a, %b) : (i64, index) -> index

// -----

%a, %b = "my.values"() : () -> (index, index)
%0 = index.maxs %a, %b
%1 = index.maxs %b, %a {my.note}

// -----

%a, %b = "my.values"() : () -> (index, vector<2xindex>)
// expected-error @below {{operand 'rhs' must be index, but is vector<2xindex>}}
%0 = "index.maxs"(%a, %b) : (index, vector<2xindex>) -> index

// -----

%a, %b = "my.values"() : () -> (index, index)
%0 = index.maxu %a, %b
%1 = index.maxu %b, %a {my.note}

// -----

%a, %b = "my.values"() : () -> (index, index)
// expected-error @below {{result 'result' must be index, but is i32}}
%0 = "index.maxu"(%a, %b) : (index, index) -> i32

// -----

%a, %b = "my.values"() : () -> (index, index)
%0 = index.mins %a, %b
%1 = index.mins %b, %a {my.note}

// -----

%a, %b = "my.values"() : () -> (i64, index)
// expected-error @below {{operand 'lhs' must be index, but is i64}}
%0 = "index.mins"(%a, %b) : (i64, index) -> index

// -----

%a, %b = "my.values"() : () -> (index, index)
%0 = index.minu %a, %b
%1 = index.minu %b, %a {my.note}

// -----

%a, %b = "my.values"() : () -> (index, vector<2xindex>)
// expected-error @below {{operand 'rhs' must be index, but is vector<2xindex>}}
%0 = "index.minu"(%a, %b) : (index, vector<2xindex>) -> index

// -----

%a, %b = "my.values"() : () -> (index, index)
%0 = index.shl %a, %b
%1 = index.shl %b, %a {my.note}

// -----

%a, %b = "my.values"() : () -> (index, index)
// expected-error @below {{result 'result' must be index, but is i32}}
%0 = "index.shl"(%a, %b) : (index, index) -> i32

// -----

%a, %b = "my.values"() : () -> (index, index)
%0 = index.shrs %a, %b
%1 = index.shrs %b, %a {my.note}

// -----

%a, %b = "my.values"() : () -> (i64, index)
// expected-error @below {{operand 'lhs' must be index, but is i64}}
%0 = "index.shrs"(%a, %b) : (i64, index) -> index

// -----

%a, %b = "my.values"() : () -> (index, index)
%0 = index.shru %a, %b
%1 = index.shru %b, %a {my.note}

// -----

%a, %b = "my.values"() : () -> (index, vector<2xindex>)
// expected-error @below {{operand 'rhs' must be index, but is vector<2xindex>}}
%0 = "index.shru"(%a, %b) : (index, vector<2xindex>) -> index

// -----

%a, %b = "my.values"() : () -> (index, index)
%0 = index.and %a, %b
%1 = index.and %b, %a {my.note}

// -----

%a, %b = "my.values"() : () -> (index, index)
// expected-error @below {{result 'result' must be index, but is i32}}
%0 = "index.and"(%a, %b) : (index, index) -> i32

// -----

%a, %b = "my.values"() : () -> (index, index)
%0 = index.or %a, %b
%1 = index.or %b, %a {my.note}

// -----

%a, %b = "my.values"() : () -> (i64, index)
// expected-error @below {{operand 'lhs' must be index, but is i64}}
%0 = "index.or"(%a, %b) : (i64, index) -> index

// -----

%a, %b = "my.values"() : () -> (index, index)
%0 = index.xor %a, %b
%1 = index.xor %b, %a {my.note}

// -----

%a, %b = "my.values"() : () -> (index, vector<2xindex>)
// expected-error @below {{operand 'rhs' must be index, but is vector<2xindex>}}
%0 = "index.xor"(%a, %b) : (index, vector<2xindex>) -> index
