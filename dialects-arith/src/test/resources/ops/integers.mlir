%i, %n, %v, %t = "my.values"() : () -> (i32, index, vector<[4]xi8>, tensor<?x2xi128>)
%0 = arith.addi %i, %i : i32
%1 = arith.addi %n, %n overflow<nsw> : index
%2 = arith.addi %v, %v overflow<nuw, nsw> {my.note} : vector<[4]xi8>
%3 = arith.addi %t, %t overflow<none> : tensor<?x2xi128>

// -----

%x = "my.values"() : () -> f32
// expected-error @below {{operand 'lhs' must be a signless integer type or index, or a vector or tensor of that, but is f32}}
%0 = arith.addi %x, %x : f32

// -----

%i, %n, %v, %t = "my.values"() : () -> (i32, index, vector<[4]xi8>, tensor<?x2xi128>)
%0 = arith.subi %i, %i : i32
%1 = arith.subi %n, %n overflow<nsw> : index
%2 = arith.subi %v, %v overflow<nuw, nsw> {my.note} : vector<[4]xi8>
%3 = arith.subi %t, %t overflow<none> : tensor<?x2xi128>

// -----

%x = "my.values"() : () -> si32
// expected-error @below {{operand 'lhs' must be a signless integer type or index, or a vector or tensor of that, but is si32}}
%0 = arith.subi %x, %x : si32

// -----

%i, %n, %v, %t = "my.values"() : () -> (i32, index, vector<[4]xi8>, tensor<?x2xi128>)
%0 = arith.muli %i, %i : i32
%1 = arith.muli %n, %n overflow<nsw> : index
%2 = arith.muli %v, %v overflow<nuw, nsw> {my.note} : vector<[4]xi8>
%3 = arith.muli %t, %t overflow<none> : tensor<?x2xi128>

// -----

%x = "my.values"() : () -> ui8
// expected-error @below {{operand 'lhs' must be a signless integer type or index, or a vector or tensor of that, but is ui8}}
%0 = arith.muli %x, %x : ui8

// -----

%i, %n, %v, %t = "my.values"() : () -> (i32, index, vector<[4]xi8>, tensor<?x2xi128>)
%0 = arith.shli %i, %i : i32
%1 = arith.shli %n, %n overflow<nsw> : index
%2 = arith.shli %v, %v overflow<nuw, nsw> {my.note} : vector<[4]xi8>
%3 = arith.shli %t, %t overflow<none> : tensor<?x2xi128>

// -----

%x = "my.values"() : () -> memref<4xi32>
// expected-error @below {{operand 'lhs' must be a signless integer type or index, or a vector or tensor of that, but is memref<4xi32>}}
%0 = arith.shli %x, %x : memref<4xi32>

// -----

%i, %n, %v, %t = "my.values"() : () -> (i32, index, vector<[4]xi8>, tensor<?x2xi128>)
%0 = arith.divsi %i, %i : i32
%1 = arith.divsi %n, %n exact : index
%2 = arith.divsi %v, %v exact {my.note} : vector<[4]xi8>
%3 = arith.divsi %t, %t : tensor<?x2xi128>

// -----

%x = "my.values"() : () -> vector<2xf16>
// expected-error @below {{operand 'lhs' must be a signless integer type or index, or a vector or tensor of that, but is vector<2xf16>}}
%0 = arith.divsi %x, %x : vector<2xf16>

// -----

%i, %n, %v, %t = "my.values"() : () -> (i32, index, vector<[4]xi8>, tensor<?x2xi128>)
%0 = arith.divui %i, %i : i32
%1 = arith.divui %n, %n exact : index
%2 = arith.divui %v, %v exact {my.note} : vector<[4]xi8>
%3 = arith.divui %t, %t : tensor<?x2xi128>

// -----

%x = "my.values"() : () -> complex<i32>
// expected-error @below {{operand 'lhs' must be a signless integer type or index, or a vector or tensor of that, but is complex<i32>}}
%0 = arith.divui %x, %x : complex<i32>

// -----

%i, %n, %v, %t = "my.values"() : () -> (i32, index, vector<[4]xi8>, tensor<?x2xi128>)
%0 = arith.shrsi %i, %i : i32
%1 = arith.shrsi %n, %n exact : index
%2 = arith.shrsi %v, %v exact {my.note} : vector<[4]xi8>
%3 = arith.shrsi %t, %t : tensor<?x2xi128>

// -----

%x = "my.values"() : () -> tuple<i32>
// expected-error @below {{operand 'lhs' must be a signless integer type or index, or a vector or tensor of that, but is tuple<i32>}}
%0 = arith.shrsi %x, %x : tuple<i32>

// -----

%i, %n, %v, %t = "my.values"() : () -> (i32, index, vector<[4]xi8>, tensor<?x2xi128>)
%0 = arith.shrui %i, %i : i32
%1 = arith.shrui %n, %n exact : index
%2 = arith.shrui %v, %v exact {my.note} : vector<[4]xi8>
%3 = arith.shrui %t, %t : tensor<?x2xi128>

// -----

%x = "my.values"() : () -> f32
// expected-error @below {{operand 'lhs' must be a signless integer type or index, or a vector or tensor of that, but is f32}}
%0 = arith.shrui %x, %x : f32

// -----

%i, %n, %v, %t = "my.values"() : () -> (i32, index, vector<[4]xi8>, tensor<?x2xi128>)
%0 = arith.ceildivsi %i, %i : i32
%1 = arith.ceildivsi %n, %n : index
%2 = arith.ceildivsi %v, %v {my.note} : vector<[4]xi8>
%3 = arith.ceildivsi %t, %t : tensor<?x2xi128>

// -----

%x = "my.values"() : () -> si32
// expected-error @below {{operand 'lhs' must be a signless integer type or index, or a vector or tensor of that, but is si32}}
%0 = arith.ceildivsi %x, %x : si32

// -----

%i, %n, %v, %t = "my.values"() : () -> (i32, index, vector<[4]xi8>, tensor<?x2xi128>)
%0 = arith.ceildivui %i, %i : i32
%1 = arith.ceildivui %n, %n : index
%2 = arith.ceildivui %v, %v {my.note} : vector<[4]xi8>
%3 = arith.ceildivui %t, %t : tensor<?x2xi128>

// -----

%x = "my.values"() : () -> ui8
// expected-error @below {{operand 'lhs' must be a signless integer type or index, or a vector or tensor of that, but is ui8}}
%0 = arith.ceildivui %x, %x : ui8

// -----

%i, %n, %v, %t = "my.values"() : () -> (i32, index, vector<[4]xi8>, tensor<?x2xi128>)
%0 = arith.floordivsi %i, %i : i32
%1 = arith.floordivsi %n, %n : index
%2 = arith.floordivsi %v, %v {my.note} : vector<[4]xi8>
%3 = arith.floordivsi %t, %t : tensor<?x2xi128>

// -----

%x = "my.values"() : () -> memref<4xi32>
// expected-error @below {{operand 'lhs' must be a signless integer type or index, or a vector or tensor of that, but is memref<4xi32>}}
%0 = arith.floordivsi %x, %x : memref<4xi32>

// -----

%i, %n, %v, %t = "my.values"() : () -> (i32, index, vector<[4]xi8>, tensor<?x2xi128>)
%0 = arith.remsi %i, %i : i32
%1 = arith.remsi %n, %n : index
%2 = arith.remsi %v, %v {my.note} : vector<[4]xi8>
%3 = arith.remsi %t, %t : tensor<?x2xi128>

// -----

%x = "my.values"() : () -> vector<2xf16>
// expected-error @below {{operand 'lhs' must be a signless integer type or index, or a vector or tensor of that, but is vector<2xf16>}}
%0 = arith.remsi %x, %x : vector<2xf16>

// -----

%i, %n, %v, %t = "my.values"() : () -> (i32, index, vector<[4]xi8>, tensor<?x2xi128>)
%0 = arith.remui %i, %i : i32
%1 = arith.remui %n, %n : index
%2 = arith.remui %v, %v {my.note} : vector<[4]xi8>
%3 = arith.remui %t, %t : tensor<?x2xi128>

// -----

%x = "my.values"() : () -> complex<i32>
// expected-error @below {{operand 'lhs' must be a signless integer type or index, or a vector or tensor of that, but is complex<i32>}}
%0 = arith.remui %x, %x : complex<i32>

// -----

%i, %n, %v, %t = "my.values"() : () -> (i32, index, vector<[4]xi8>, tensor<?x2xi128>)
%0 = arith.andi %i, %i : i32
%1 = arith.andi %n, %n : index
%2 = arith.andi %v, %v {my.note} : vector<[4]xi8>
%3 = arith.andi %t, %t : tensor<?x2xi128>

// -----

%x = "my.values"() : () -> tuple<i32>
// expected-error @below {{operand 'lhs' must be a signless integer type or index, or a vector or tensor of that, but is tuple<i32>}}
%0 = arith.andi %x, %x : tuple<i32>

// -----

%i, %n, %v, %t = "my.values"() : () -> (i32, index, vector<[4]xi8>, tensor<?x2xi128>)
%0 = arith.ori %i, %i : i32
%1 = arith.ori %n, %n : index
%2 = arith.ori %v, %v {my.note} : vector<[4]xi8>
%3 = arith.ori %t, %t : tensor<?x2xi128>

// -----

%x = "my.values"() : () -> f32
// expected-error @below {{operand 'lhs' must be a signless integer type or index, or a vector or tensor of that, but is f32}}
%0 = arith.ori %x, %x : f32

// -----

%i, %n, %v, %t = "my.values"() : () -> (i32, index, vector<[4]xi8>, tensor<?x2xi128>)
%0 = arith.xori %i, %i : i32
%1 = arith.xori %n, %n : index
%2 = arith.xori %v, %v {my.note} : vector<[4]xi8>
%3 = arith.xori %t, %t : tensor<?x2xi128>

// -----

%x = "my.values"() : () -> si32
// expected-error @below {{operand 'lhs' must be a signless integer type or index, or a vector or tensor of that, but is si32}}
%0 = arith.xori %x, %x : si32

// -----

%i, %n, %v, %t = "my.values"() : () -> (i32, index, vector<[4]xi8>, tensor<?x2xi128>)
%0 = arith.maxsi %i, %i : i32
%1 = arith.maxsi %n, %n : index
%2 = arith.maxsi %v, %v {my.note} : vector<[4]xi8>
%3 = arith.maxsi %t, %t : tensor<?x2xi128>

// -----

%x = "my.values"() : () -> ui8
// expected-error @below {{operand 'lhs' must be a signless integer type or index, or a vector or tensor of that, but is ui8}}
%0 = arith.maxsi %x, %x : ui8

// -----

%i, %n, %v, %t = "my.values"() : () -> (i32, index, vector<[4]xi8>, tensor<?x2xi128>)
%0 = arith.maxui %i, %i : i32
%1 = arith.maxui %n, %n : index
%2 = arith.maxui %v, %v {my.note} : vector<[4]xi8>
%3 = arith.maxui %t, %t : tensor<?x2xi128>

// -----

%x = "my.values"() : () -> memref<4xi32>
// expected-error @below {{operand 'lhs' must be a signless integer type or index, or a vector or tensor of that, but is memref<4xi32>}}
%0 = arith.maxui %x, %x : memref<4xi32>

// -----

%i, %n, %v, %t = "my.values"() : () -> (i32, index, vector<[4]xi8>, tensor<?x2xi128>)
%0 = arith.minsi %i, %i : i32
%1 = arith.minsi %n, %n : index
%2 = arith.minsi %v, %v {my.note} : vector<[4]xi8>
%3 = arith.minsi %t, %t : tensor<?x2xi128>

// -----

%x = "my.values"() : () -> vector<2xf16>
// expected-error @below {{operand 'lhs' must be a signless integer type or index, or a vector or tensor of that, but is vector<2xf16>}}
%0 = arith.minsi %x, %x : vector<2xf16>

// -----

%i, %n, %v, %t = "my.values"() : () -> (i32, index, vector<[4]xi8>, tensor<?x2xi128>)
%0 = arith.minui %i, %i : i32
%1 = arith.minui %n, %n : index
%2 = arith.minui %v, %v {my.note} : vector<[4]xi8>
%3 = arith.minui %t, %t : tensor<?x2xi128>

// -----

%x = "my.values"() : () -> complex<i32>
// expected-error @below {{operand 'lhs' must be a signless integer type or index, or a vector or tensor of that, but is complex<i32>}}
%0 = arith.minui %x, %x : complex<i32>

// -----

%i, %n, %v, %t = "my.values"() : () -> (i32, index, vector<[4]xi8>, tensor<?x2xi128>)
%0:2 = arith.mulsi_extended %i, %i : i32
%1:2 = arith.mulsi_extended %n, %n : index
%2:2 = arith.mulsi_extended %v, %v {my.note} : vector<[4]xi8>
%3:2 = arith.mulsi_extended %t, %t : tensor<?x2xi128>

// -----

%x = "my.values"() : () -> tuple<i32>
// expected-error @below {{operand 'lhs' must be a signless integer type or index, or a vector or tensor of that, but is tuple<i32>}}
%0:2 = arith.mulsi_extended %x, %x : tuple<i32>

// -----

%i, %n, %v, %t = "my.values"() : () -> (i32, index, vector<[4]xi8>, tensor<?x2xi128>)
%0:2 = arith.mului_extended %i, %i : i32
%1:2 = arith.mului_extended %n, %n : index
%2:2 = arith.mului_extended %v, %v {my.note} : vector<[4]xi8>
%3:2 = arith.mului_extended %t, %t : tensor<?x2xi128>

// -----

%x = "my.values"() : () -> f32
// expected-error @below {{operand 'lhs' must be a signless integer type or index, or a vector or tensor of that, but is f32}}
%0:2 = arith.mului_extended %x, %x : f32

// -----

%i, %n, %v, %t = "my.values"() : () -> (i32, index, vector<[4]xi8>, tensor<?x2xi128>)
%0:2 = arith.addui_extended %i, %i : i32, i1
%1:2 = arith.addui_extended %n, %n : index, i1
%2:2 = arith.addui_extended %v, %v {my.note} : vector<[4]xi8>, vector<[4]xi1>
%3:2 = arith.addui_extended %t, %t : tensor<?x2xi128>, tensor<?x2xi1>

// -----

%x = "my.values"() : () -> i32
// expected-error @below {{result 'overflow' must be i1, or a vector or tensor of that, but is i32}}
%0:2 = arith.addui_extended %x, %x : i32, i32

// -----

%x = "my.values"() : () -> vector<4xi32>
// expected-error @below {{result 'overflow' must be vector<4xi1>, but is i1}}
%0:2 = arith.addui_extended %x, %x : vector<4xi32>, i1

// -----

%x, %y = "my.values"() : () -> (i32, i64)
// expected-error @below {{operand 'rhs' must be i32 (as T is), but is i64}}
%0 = "arith.addi"(%x, %y) : (i32, i64) -> i32

// -----

%x = "my.values"() : () -> i32
// expected-error @below {{result 'result' must be i32 (as T is), but is i64}}
%0 = "arith.subi"(%x, %x) : (i32, i32) -> i64

// -----

%x = "my.values"() : () -> i32
// expected-error @below {{needs 2 operands, but has 1}}
%0 = "arith.andi"(%x) : (i32) -> i32

// -----

%x = "my.values"() : () -> i32
// expected-error @below {{expected one of none, nsw, nuw, but found 'wrap'}}
%0 = arith.addi %x, %x overflow<wrap> : i32

// -----

%x = "my.values"() : () -> i32
// expected-error @below {{expected ':', but found 'overflow'}}
%0 = arith.andi %x, %x overflow<nsw> : i32

// -----

%x = "my.values"() : () -> i32
// expected-error @below {{expected ':', but found 'exact'}}
%0 = arith.remsi %x, %x exact : i32

// -----

%x = "my.values"() : () -> i32
// expected-error @below {{property 'overflowFlags' must be a #arith.overflow, but is 1 : i32}}
%0 = "arith.muli"(%x, %x) <{overflowFlags = 1 : i32}> : (i32, i32) -> i32
