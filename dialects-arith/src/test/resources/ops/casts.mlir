%a, %b, %c = "my.values"() : () -> (i1, vector<[2]xi1>, tensor<?xi1>)
%0 = arith.extsi %a : i1 to i128
%1 = arith.extsi %b : vector<[2]xi1> to vector<[2]xi128>
%2 = arith.extsi %c : tensor<?xi1> to tensor<?xi128>

// -----

%x = "my.values"() : () -> i32
// expected-error @below {{needs a result wider than its operand, but turns i32 into i32}}
%0 = arith.extsi %x : i32 to i32

// -----

%x = "my.values"() : () -> i32
// expected-error @below {{result 'out' must be a signless integer type, or a vector or tensor of that, but is index}}
%0 = arith.extsi %x : i32 to index

// -----

%x = "my.values"() : () -> vector<2xi8>
// expected-error @below {{can change only the type of the elements, but turns vector<2xi8> into vector<3xi32>}}
%0 = arith.extsi %x : vector<2xi8> to vector<3xi32>

// -----

%a, %b, %c = "my.values"() : () -> (i8, vector<[2]xi8>, tensor<?xi8>)
%0 = arith.extui %a : i8 to i9
%1 = arith.extui %b : vector<[2]xi8> to vector<[2]xi9>
%2 = arith.extui %c : tensor<?xi8> to tensor<?xi9>

// -----

%x = "my.values"() : () -> i32
// expected-error @below {{needs a result wider than its operand, but turns i32 into i8}}
%0 = arith.extui %x : i32 to i8

// -----

%x = "my.values"() : () -> vector<2xi8>
// expected-error @below {{can change only the type of the elements, but turns vector<2xi8> into tensor<2xi32>}}
%0 = arith.extui %x : vector<2xi8> to tensor<2xi32>

// -----

%x = "my.values"() : () -> i8
// expected-error @below {{can change only the type of the elements, but turns i8 into vector<2xi32>}}
%0 = arith.extui %x : i8 to vector<2xi32>

// -----

%a, %b, %c = "my.values"() : () -> (i64, vector<[2]xi64>, tensor<?xi64>)
%0 = arith.trunci %a : i64 to i1
%1 = arith.trunci %b : vector<[2]xi64> to vector<[2]xi1>
%2 = arith.trunci %c : tensor<?xi64> to tensor<?xi1>
%3 = arith.trunci %a overflow<nsw, nuw> : i64 to i8

// -----

%x = "my.values"() : () -> i8
// expected-error @below {{needs a result narrower than its operand, but turns i8 into i8}}
%0 = arith.trunci %x : i8 to i8

// -----

%x = "my.values"() : () -> index
// expected-error @below {{operand 'in' must be a signless integer type, or a vector or tensor of that, but is index}}
%0 = arith.trunci %x : index to i8

// -----

%x = "my.values"() : () -> memref<2xi32>
// expected-error @below {{operand 'in' must be a signless integer type, or a vector or tensor of that, but is memref<2xi32>}}
%0 = arith.trunci %x : memref<2xi32> to memref<2xi8>

// -----

%a, %b, %c = "my.values"() : () -> (f16, vector<[2]xf16>, tensor<?xf16>)
%0 = arith.extf %a : f16 to f128
%1 = arith.extf %b : vector<[2]xf16> to vector<[2]xf128>
%2 = arith.extf %c : tensor<?xf16> to tensor<?xf128>
%3 = arith.extf %a fastmath<contract> : f16 to f32
%4 = arith.extf %a fastmath<none> : f16 to f32

// -----

%x = "my.values"() : () -> f16
// expected-error @below {{needs a result wider than its operand, but turns f16 into bf16}}
%0 = arith.extf %x : f16 to bf16

// -----

%x = "my.values"() : () -> i8
// expected-error @below {{operand 'in' must be a float type, or a vector or tensor of that, but is i8}}
%0 = arith.extf %x : i8 to f32

// -----

%a, %b, %c = "my.values"() : () -> (f64, vector<[2]xf64>, tensor<?xf64>)
%0 = arith.truncf %a : f64 to f8E5M2
%1 = arith.truncf %b : vector<[2]xf64> to vector<[2]xf8E5M2>
%2 = arith.truncf %c : tensor<?xf64> to tensor<?xf8E5M2>
%3 = arith.truncf %a to_nearest_even : f64 to f32
%4 = arith.truncf %a downward : f64 to f32
%5 = arith.truncf %a upward : f64 to f32
%6 = arith.truncf %a toward_zero : f64 to f32
%7 = arith.truncf %a to_nearest_away fastmath<fast> : f64 to f32

// -----

%x = "my.values"() : () -> f32
// expected-error @below {{needs a result narrower than its operand, but turns f32 into f64}}
%0 = arith.truncf %x : f32 to f64

// -----

%x = "my.values"() : () -> vector<[2]xf32>
// expected-error @below {{can change only the type of the elements, but turns vector<[2]xf32> into vector<2xf16>}}
%0 = arith.truncf %x : vector<[2]xf32> to vector<2xf16>

// -----

%x = "my.values"() : () -> f64
// expected-error @below {{expected ':', but found 'sideways'}}
%0 = arith.truncf %x sideways : f64 to f32

// -----

%a, %b, %c = "my.values"() : () -> (i32, vector<[2]xi32>, tensor<?xi32>)
%0 = arith.sitofp %a : i32 to f16
%1 = arith.sitofp %b : vector<[2]xi32> to vector<[2]xf16>
%2 = arith.sitofp %c : tensor<?xi32> to tensor<?xf16>

// -----

%x = "my.values"() : () -> index
// expected-error @below {{operand 'in' must be a signless integer type, or a vector or tensor of that, but is index}}
%0 = arith.sitofp %x : index to f32

// -----

%a, %b, %c = "my.values"() : () -> (i1, vector<[2]xi1>, tensor<?xi1>)
%0 = arith.uitofp %a : i1 to f64
%1 = arith.uitofp %b : vector<[2]xi1> to vector<[2]xf64>
%2 = arith.uitofp %c : tensor<?xi1> to tensor<?xf64>

// -----

%x = "my.values"() : () -> i32
// expected-error @below {{result 'out' must be a float type, or a vector or tensor of that, but is i32}}
%0 = arith.uitofp %x : i32 to i32

// -----

%a, %b, %c = "my.values"() : () -> (f32, vector<[2]xf32>, tensor<?xf32>)
%0 = arith.fptosi %a : f32 to i64
%1 = arith.fptosi %b : vector<[2]xf32> to vector<[2]xi64>
%2 = arith.fptosi %c : tensor<?xf32> to tensor<?xi64>

// -----

%x = "my.values"() : () -> f32
// expected-error @below {{result 'out' must be a signless integer type, or a vector or tensor of that, but is index}}
%0 = arith.fptosi %x : f32 to index

// -----

%a, %b, %c = "my.values"() : () -> (bf16, vector<[2]xbf16>, tensor<?xbf16>)
%0 = arith.fptoui %a : bf16 to i7
%1 = arith.fptoui %b : vector<[2]xbf16> to vector<[2]xi7>
%2 = arith.fptoui %c : tensor<?xbf16> to tensor<?xi7>

// -----

%x = "my.values"() : () -> f32
// expected-error @below {{result 'out' must be a signless integer type, or a vector or tensor of that, but is ui8}}
%0 = arith.fptoui %x : f32 to ui8

// -----

%a, %b, %c, %d, %e = "my.values"() : () -> (index, vector<[2]xindex>, tensor<?xindex>, i8, memref<?xi32>)
%0 = arith.index_cast %a : index to i32
%1 = arith.index_cast %b : vector<[2]xindex> to vector<[2]xi32>
%2 = arith.index_cast %c : tensor<?xindex> to tensor<?xi32>
%3 = arith.index_cast %d : i8 to index
%4 = arith.index_cast %e : memref<?xi32> to memref<?xindex>

// -----

%x = "my.values"() : () -> i32
// expected-error @below {{needs an index on exactly one side, but turns i32 into i64}}
%0 = arith.index_cast %x : i32 to i64

// -----

%x = "my.values"() : () -> index
// expected-error @below {{needs an index on exactly one side, but turns index into index}}
%0 = arith.index_cast %x : index to index

// -----

%x = "my.values"() : () -> tensor<2xindex>
// expected-error @below {{can change only the type of the elements, but turns tensor<2xindex> into memref<2xi64>}}
%0 = arith.index_cast %x : tensor<2xindex> to memref<2xi64>

// -----

%a, %b, %c, %d = "my.values"() : () -> (i128, vector<[2]xi128>, tensor<?xi128>, memref<2xindex>)
%0 = arith.index_castui %a : i128 to index
%1 = arith.index_castui %b : vector<[2]xi128> to vector<[2]xindex>
%2 = arith.index_castui %c : tensor<?xi128> to tensor<?xindex>
%3 = arith.index_castui %d : memref<2xindex> to memref<2xi8>

// -----

%x = "my.values"() : () -> f32
// expected-error @below {{operand 'in' must be a signless integer type or index or a shaped type whose elements are a signless integer type or index, but is f32}}
%0 = arith.index_castui %x : f32 to index

// -----

%x = "my.values"() : () -> tensor<2xindex>
// expected-error @below {{can change only the type of the elements, but turns tensor<2xindex> into tensor<?xi8>}}
%0 = arith.index_castui %x : tensor<2xindex> to tensor<?xi8>

// -----

%x = "my.values"() : () -> memref<*xindex>
// expected-error @below {{operand 'in' must be anything but a !builtin.unranked_memref, but is memref<*xindex>}}
%0 = arith.index_castui %x : memref<*xindex> to memref<*xi8>

// -----

%a, %b, %c, %d, %e, %f = "my.values"() : () -> (f32, vector<[2]xf32>, tensor<?xf32>, f16, i8, memref<2xi64>)
%0 = arith.bitcast %a : f32 to i32
%1 = arith.bitcast %b : vector<[2]xf32> to vector<[2]xi32>
%2 = arith.bitcast %c : tensor<?xf32> to tensor<?xi32>
%3 = arith.bitcast %d : f16 to bf16
%4 = arith.bitcast %e : i8 to i8
%5 = arith.bitcast %f : memref<2xi64> to memref<2xf64>

// -----

%x = "my.values"() : () -> f32
// expected-error @below {{needs a result as wide as its operand, but turns f32 into i64}}
%0 = arith.bitcast %x : f32 to i64

// -----

%x = "my.values"() : () -> index
// expected-error @below {{operand 'in' must be a signless integer type or a float type or a shaped type whose elements are a signless integer type or a float type, but is index}}
%0 = arith.bitcast %x : index to i64

// -----

%x = "my.values"() : () -> vector<2xi16>
// expected-error @below {{can change only the type of the elements, but turns vector<2xi16> into i32}}
%0 = arith.bitcast %x : vector<2xi16> to i32

// -----

%x, %s, %v, %w = "my.values"() : () -> (f4E2M1FN, f8E8M0FNU, vector<32xf4E2M1FN>, vector<32xf8E8M0FNU>)
%0 = arith.scaling_extf %x, %s : f4E2M1FN, f8E8M0FNU to f32
%1 = arith.scaling_extf %v, %w fastmath<nnan> : vector<32xf4E2M1FN>, vector<32xf8E8M0FNU> to vector<32xf16>

// -----

%x, %s = "my.values"() : () -> (f32, f8E8M0FNU)
// expected-error @below {{needs a result wider than its operand, but turns f32 into f16}}
%0 = arith.scaling_extf %x, %s : f32, f8E8M0FNU to f16

// -----

%x, %s = "my.values"() : () -> (vector<2xf16>, vector<3xf32>)
// expected-error @below {{needs one scale, or one for each element of vector<2xf16>, but has vector<3xf32>}}
%0 = arith.scaling_extf %x, %s : vector<2xf16>, vector<3xf32> to vector<2xf32>

// -----

%x, %s, %v, %w = "my.values"() : () -> (f32, f8E8M0FNU, tensor<32xf32>, tensor<32xf32>)
%0 = arith.scaling_truncf %x, %s : f32, f8E8M0FNU to f4E2M1FN
%1 = arith.scaling_truncf %v, %w upward fastmath<nnan> : tensor<32xf32>, tensor<32xf32> to tensor<32xf16>

// -----

%x, %s = "my.values"() : () -> (f16, f8E8M0FNU)
// expected-error @below {{needs a result narrower than its operand, but turns f16 into f32}}
%0 = arith.scaling_truncf %x, %s : f16, f8E8M0FNU to f32

// -----

%x, %s = "my.values"() : () -> (f32, i8)
// expected-error @below {{operand 'scale' must be a float type, or a vector or tensor of that, but is i8}}
%0 = arith.scaling_truncf %x, %s : f32, i8 to f16
