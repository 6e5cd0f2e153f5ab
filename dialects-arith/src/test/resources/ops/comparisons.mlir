%i, %n, %v, %t = "my.values"() : () -> (i32, index, vector<[4]xi8>, tensor<?x2xi128>)
%0 = arith.cmpi eq, %i, %i : i32
%1 = arith.cmpi ne, %i, %i : i32
%2 = arith.cmpi slt, %i, %i : i32
%3 = arith.cmpi sle, %i, %i : i32
%4 = arith.cmpi sgt, %i, %i : i32
%5 = arith.cmpi sge, %i, %i : i32
%6 = arith.cmpi ult, %i, %i : i32
%7 = arith.cmpi ule, %i, %i : i32
%8 = arith.cmpi ugt, %i, %i : i32
%9 = arith.cmpi uge, %i, %i : i32
%10 = arith.cmpi eq, %n, %n {my.note} : index
%11 = arith.cmpi "slt", %v, %v : vector<[4]xi8>
%12 = arith.cmpi uge, %t, %t : tensor<?x2xi128>

// -----

%x = "my.values"() : () -> f32
// expected-error @below {{operand 'lhs' must be a signless integer type or index, or a vector or tensor of that, but is f32}}
%0 = arith.cmpi eq, %x, %x : f32

// -----

%x = "my.values"() : () -> i32
// expected-error @below {{expected one of eq, ne, slt, sle, sgt, sge, ult, ule, ugt, uge, but found 'olt'}}
%0 = arith.cmpi olt, %x, %x : i32

// -----

%x = "my.values"() : () -> i32
// expected-error @below {{property 'predicate' must be an i64 among 0 (eq), 1 (ne), 2 (slt), 3 (sle), 4 (sgt), 5 (sge), 6 (ult), 7 (ule), 8 (ugt), 9 (uge), but is 10 : i64}}
%0 = "arith.cmpi"(%x, %x) <{predicate = 10 : i64}> : (i32, i32) -> i1

// -----

%x = "my.values"() : () -> i32
// expected-error @below {{property 'predicate' is missing}}
%0 = "arith.cmpi"(%x, %x) : (i32, i32) -> i1

// -----

%x = "my.values"() : () -> vector<2xi32>
// expected-error @below {{result 'result' must be vector<2xi1>, but is i1}}
%0 = "arith.cmpi"(%x, %x) <{predicate = 0 : i64}> : (vector<2xi32>, vector<2xi32>) -> i1

// -----

%f, %v, %t = "my.values"() : () -> (f32, vector<2x[4]xbf16>, tensor<*xf8E4M3FN>)
%0 = arith.cmpf false, %f, %f : f32
%1 = arith.cmpf oeq, %f, %f : f32
%2 = arith.cmpf ogt, %f, %f : f32
%3 = arith.cmpf oge, %f, %f : f32
%4 = arith.cmpf olt, %f, %f : f32
%5 = arith.cmpf ole, %f, %f : f32
%6 = arith.cmpf one, %f, %f : f32
%7 = arith.cmpf ord, %f, %f : f32
%8 = arith.cmpf ueq, %f, %f : f32
%9 = arith.cmpf ugt, %f, %f : f32
%10 = arith.cmpf uge, %f, %f : f32
%11 = arith.cmpf ult, %f, %f : f32
%12 = arith.cmpf ule, %f, %f : f32
%13 = arith.cmpf une, %f, %f : f32
%14 = arith.cmpf uno, %f, %f : f32
%15 = arith.cmpf true, %f, %f : f32
%16 = arith.cmpf oeq, %v, %v fastmath<nnan> : vector<2x[4]xbf16>
%17 = arith.cmpf une, %t, %t {my.note} : tensor<*xf8E4M3FN>

// -----

%x = "my.values"() : () -> i32
// expected-error @below {{operand 'lhs' must be a float type, or a vector or tensor of that, but is i32}}
%0 = arith.cmpf oeq, %x, %x : i32

// -----

%x = "my.values"() : () -> f32
// expected-error @below {{expected one of false, oeq, ogt, oge, olt, ole, one, ord, ueq, ugt, uge, ult, ule, une, uno, true, but found 'slt'}}
%0 = arith.cmpf slt, %x, %x : f32

// -----

%x = "my.values"() : () -> f32
// expected-error @below {{result 'result' must be i1, but is i8}}
%0 = "arith.cmpf"(%x, %x) <{predicate = 1 : i64}> : (f32, f32) -> i8

// -----

%c, %m, %v, %b, %o = "my.values"() : () -> (i1, vector<4xi1>, vector<4xf32>, memref<?xi8>, !my.thing)
%0 = arith.select %c, %c, %c : i1
%1 = arith.select %c, %v, %v : vector<4xf32>
%2 = arith.select %m, %v, %v {my.note} : vector<4xi1>, vector<4xf32>
%3 = arith.select %c, %b, %b : i1, memref<?xi8>
%4 = arith.select %c, %o, %o : !my.thing

// -----

%c, %x = "my.values"() : () -> (i8, i32)
// expected-error @below {{operand 'condition' must be i1, or a vector or tensor of that, but is i8}}
%0 = arith.select %c, %x, %x : i8, i32

// -----

%c, %x = "my.values"() : () -> (vector<2xi1>, vector<4xi32>)
// expected-error @below {{needs one condition, or one for each element of vector<4xi32>, but has vector<2xi1>}}
%0 = arith.select %c, %x, %x : vector<2xi1>, vector<4xi32>

// -----

%c, %x, %y = "my.values"() : () -> (i1, i32, f32)
// expected-error @below {{operand 'false_value' must be i32 (as T is), but is f32}}
%0 = "arith.select"(%c, %x, %y) : (i1, i32, f32) -> i32
