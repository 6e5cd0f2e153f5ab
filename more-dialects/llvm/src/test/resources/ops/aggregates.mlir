llvm.func @f(%i: i32, %b: i8, %p: !llvm.ptr, %vi: vector<4xi32>, %vf: vector<4xf32>, %vp: vector<4x!llvm.ptr>, %s: !llvm.struct<(i32, f32)>, %a: !llvm.array<2 x struct<(i32, f32)>>, %sv: vector<[4]xi32>) {
  %0 = llvm.extractelement %vf[%b : i8] : vector<4xf32>
  %1 = llvm.insertelement %p, %vp[%i : i32] : vector<4x!llvm.ptr>
  %2 = llvm.shufflevector %vi, %vi [7, -1] : vector<4xi32>
  %3 = llvm.shufflevector %sv, %sv [0, 0] {my.note} : vector<[4]xi32>
  %4 = llvm.extractvalue %a[1, 1] : !llvm.array<2 x struct<(i32, f32)>>
  %5 = llvm.insertvalue %s, %a[0] {my.note} : !llvm.array<2 x struct<(i32, f32)>>
  llvm.return
}

// -----

llvm.func @f(%f: f32, %vf: vector<4xf32>) {
  // expected-error @below {{operand 'position' must be a signless integer type, but is f32}}
  %0 = llvm.extractelement %vf[%f : f32] : vector<4xf32>
  llvm.return
}

// -----

llvm.func @f(%i: i32, %vf: vector<4xf32>) {
  // expected-error @below {{result 'result' must be f32, but is i32}}
  %0 = "llvm.extractelement"(%vf, %i) : (vector<4xf32>, i32) -> i32
  llvm.return
}

// -----

llvm.func @f(%i: i32, %vf: vector<4xf32>) {
  // expected-error @below {{operand 'value' must be f32, but is i32}}
  %0 = "llvm.insertelement"(%vf, %i, %i) : (vector<4xf32>, i32, i32) -> vector<4xf32>
  llvm.return
}

// -----

llvm.func @f(%sv: vector<[4]xi32>) {
  // expected-error @below {{can only repeat lane 0 of a scalable vector}}
  %0 = llvm.shufflevector %sv, %sv [0, 1] : vector<[4]xi32>
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{operand 'lhs' must be one of LLVM's vectors of anything, but is i32}}
  %0 = llvm.shufflevector %i, %i [0] : i32
  llvm.return
}

// -----

llvm.func @f(%a: !llvm.array<2 x struct<(i32, f32)>>) {
  // expected-error @below {{cannot infer the type of result 'result': !llvm.array<2 x struct<(i32, f32)>> has no}}
  %0 = llvm.extractvalue %a[2] : !llvm.array<2 x struct<(i32, f32)>>
  llvm.return
}

// -----

llvm.func @f(%s: !llvm.struct<(i32, f32)>) {
  // expected-error @below {{cannot infer the type of result 'result': i32 has no element 0}}
  %0 = llvm.extractvalue %s[0, 0] : !llvm.struct<(i32, f32)>
  llvm.return
}

// -----

llvm.func @f(%s: !llvm.struct<(i32, f32)>) {
  // expected-error @below {{cannot infer the type of result 'result': !llvm.struct<(i32, f32)> has no element -1}}
  %0 = llvm.extractvalue %s[-1] : !llvm.struct<(i32, f32)>
  llvm.return
}

// -----

llvm.func @f(%i: i32, %s: !llvm.struct<(i32, f32)>) {
  // expected-error @below {{operand 'value' must be f32, but is i32}}
  %0 = "llvm.insertvalue"(%s, %i) <{position = array<i64: 1>}> : (!llvm.struct<(i32, f32)>, i32) -> !llvm.struct<(i32, f32)>
  llvm.return
}
