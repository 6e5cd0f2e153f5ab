%i, %v, %t = "my.values"() : () -> (i7, vector<4xindex>, tensor<?xi128>)
%0 = math.absi %i : i7
%1 = math.absi %v {my.note} : vector<4xindex>
%2 = math.absi %t : tensor<?xi128>

// -----

%x = "my.values"() : () -> si32
// expected-error @below {{operand 'operand' must be a signless integer type or index, or a vector or tensor of that, but is si32}}
%0 = math.absi %x : si32

// -----

%i, %v, %t = "my.values"() : () -> (i7, vector<4xindex>, tensor<?xi128>)
%0 = math.ctlz %i : i7
%1 = math.ctlz %v {my.note} : vector<4xindex>
%2 = math.ctlz %t : tensor<?xi128>

// -----

%x = "my.values"() : () -> f32
// expected-error @below {{operand 'operand' must be a signless integer type or index, or a vector or tensor of that, but is f32}}
%0 = math.ctlz %x : f32

// -----

%i, %v, %t = "my.values"() : () -> (i7, vector<4xindex>, tensor<?xi128>)
%0 = math.ctpop %i : i7
%1 = math.ctpop %v {my.note} : vector<4xindex>
%2 = math.ctpop %t : tensor<?xi128>

// -----

%x = "my.values"() : () -> ui8
// expected-error @below {{operand 'operand' must be a signless integer type or index, or a vector or tensor of that, but is ui8}}
%0 = math.ctpop %x : ui8

// -----

%i, %v, %t = "my.values"() : () -> (i7, vector<4xindex>, tensor<?xi128>)
%0 = math.cttz %i : i7
%1 = math.cttz %v {my.note} : vector<4xindex>
%2 = math.cttz %t : tensor<?xi128>

// -----

%x = "my.values"() : () -> memref<4xi32>
// expected-error @below {{operand 'operand' must be a signless integer type or index, or a vector or tensor of that, but is memref<4xi32>}}
%0 = math.cttz %x : memref<4xi32>

// -----

%i, %v, %t = "my.values"() : () -> (i7, vector<4xindex>, tensor<?xi128>)
%0 = math.ipowi %i, %i : i7
%1 = math.ipowi %v, %v {my.note} : vector<4xindex>
%2 = math.ipowi %t, %t : tensor<?xi128>

// -----

%x = "my.values"() : () -> f64
// expected-error @below {{operand 'lhs' must be a signless integer type or index, or a vector or tensor of that, but is f64}}
%0 = math.ipowi %x, %x : f64
