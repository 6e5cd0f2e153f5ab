llvm.func @f(%i: i32, %f: f32, %p: !llvm.ptr, %vi: vector<4xi32>, %vf: vector<4xf32>, %vc: vector<4xi1>, %vp: vector<4x!llvm.ptr>, %sv: vector<[4]xi32>) {
  %0 = "llvm.intr.vector.reduce.add"(%vi) : (vector<4xi32>) -> i32
  %1 = "llvm.intr.vector.reduce.and"(%vi) : (vector<4xi32>) -> i32
  %2 = "llvm.intr.vector.reduce.mul"(%vi) : (vector<4xi32>) -> i32
  %3 = "llvm.intr.vector.reduce.or"(%vi) : (vector<4xi32>) -> i32
  %4 = "llvm.intr.vector.reduce.smax"(%vi) : (vector<4xi32>) -> i32
  %5 = "llvm.intr.vector.reduce.smin"(%vi) : (vector<4xi32>) -> i32
  %6 = "llvm.intr.vector.reduce.umax"(%vi) : (vector<4xi32>) -> i32
  %7 = "llvm.intr.vector.reduce.umin"(%vi) : (vector<4xi32>) -> i32
  %8 = "llvm.intr.vector.reduce.xor"(%vi) : (vector<4xi32>) -> i32
  %9 = llvm.intr.vector.reduce.fmax(%vf) : (vector<4xf32>) -> f32
  %10 = llvm.intr.vector.reduce.fmaximum(%vf) : (vector<4xf32>) -> f32
  %11 = llvm.intr.vector.reduce.fmin(%vf) : (vector<4xf32>) -> f32
  %12 = llvm.intr.vector.reduce.fminimum(%vf) : (vector<4xf32>) -> f32
  %13 = "llvm.intr.vector.reduce.fadd"(%f, %vf) : (f32, vector<4xf32>) -> f32
  %14 = "llvm.intr.vector.reduce.fmul"(%f, %vf) : (f32, vector<4xf32>) -> f32
  %15 = "llvm.intr.masked.expandload"(%p, %vc, %vf) : (!llvm.ptr, vector<4xi1>, vector<4xf32>) -> vector<4xf32>
  "llvm.intr.masked.compressstore"(%vf, %p, %vc) : (vector<4xf32>, !llvm.ptr, vector<4xi1>) -> ()
  %16 = "llvm.intr.vector.interleave2"(%vi, %vi) : (vector<4xi32>, vector<4xi32>) -> vector<8xi32>
  %17 = "llvm.intr.vector.deinterleave2"(%vi) : (vector<4xi32>) -> !llvm.struct<(vector<2xi32>, vector<2xi32>)>
  %18 = "llvm.intr.vscale"() : () -> i64
  %19 = llvm.intr.masked.load %p, %vc, %vf {alignment = 4 : i32, nontemporal} : (!llvm.ptr, vector<4xi1>, vector<4xf32>) -> vector<4xf32>
  llvm.intr.masked.store %vf, %p, %vc {alignment = 4 : i32} : vector<4xf32>, vector<4xi1> into !llvm.ptr
  %20 = llvm.intr.masked.gather %vp, %vc {alignment = 4 : i32} : (vector<4x!llvm.ptr>, vector<4xi1>) -> vector<4xf32>
  llvm.intr.masked.scatter %vf, %vp, %vc {alignment = 4 : i32} : vector<4xf32>, vector<4xi1> into vector<4x!llvm.ptr>
  %21 = llvm.intr.get.active.lane.mask %i, %i : i32, i32 to vector<4xi1>
  %22 = llvm.intr.stepvector : vector<[4]xi32>
  %23 = llvm.intr.vector.extract %sv[0] : vector<4xi32> from vector<[4]xi32>
  %24 = llvm.intr.vector.insert %vi, %sv[4] : vector<4xi32> into vector<[4]xi32>
  llvm.return
}

// -----

llvm.func @f(%vl: vector<4xi64>) {
  // expected-error @below {{cannot reduce vector<4xi64> to i32}}
  %0 = "llvm.intr.vector.reduce.add"(%vl) : (vector<4xi64>) -> i32
  llvm.return
}

// -----

llvm.func @f(%vl: vector<4xi64>) {
  // expected-error @below {{cannot reduce vector<4xi64> to i32}}
  %0 = "llvm.intr.vector.reduce.and"(%vl) : (vector<4xi64>) -> i32
  llvm.return
}

// -----

llvm.func @f(%vl: vector<4xi64>) {
  // expected-error @below {{cannot reduce vector<4xi64> to i32}}
  %0 = "llvm.intr.vector.reduce.mul"(%vl) : (vector<4xi64>) -> i32
  llvm.return
}

// -----

llvm.func @f(%vl: vector<4xi64>) {
  // expected-error @below {{cannot reduce vector<4xi64> to i32}}
  %0 = "llvm.intr.vector.reduce.or"(%vl) : (vector<4xi64>) -> i32
  llvm.return
}

// -----

llvm.func @f(%vl: vector<4xi64>) {
  // expected-error @below {{cannot reduce vector<4xi64> to i32}}
  %0 = "llvm.intr.vector.reduce.smax"(%vl) : (vector<4xi64>) -> i32
  llvm.return
}

// -----

llvm.func @f(%vl: vector<4xi64>) {
  // expected-error @below {{cannot reduce vector<4xi64> to i32}}
  %0 = "llvm.intr.vector.reduce.smin"(%vl) : (vector<4xi64>) -> i32
  llvm.return
}

// -----

llvm.func @f(%vl: vector<4xi64>) {
  // expected-error @below {{cannot reduce vector<4xi64> to i32}}
  %0 = "llvm.intr.vector.reduce.umax"(%vl) : (vector<4xi64>) -> i32
  llvm.return
}

// -----

llvm.func @f(%vl: vector<4xi64>) {
  // expected-error @below {{cannot reduce vector<4xi64> to i32}}
  %0 = "llvm.intr.vector.reduce.umin"(%vl) : (vector<4xi64>) -> i32
  llvm.return
}

// -----

llvm.func @f(%vl: vector<4xi64>) {
  // expected-error @below {{cannot reduce vector<4xi64> to i32}}
  %0 = "llvm.intr.vector.reduce.xor"(%vl) : (vector<4xi64>) -> i32
  llvm.return
}

// -----

llvm.func @f(%vi: vector<4xi32>) {
  // expected-error @below {{operand 'vector' must be one of LLVM's vectors of a float type, but is vector<4xi32>}}
  %0 = llvm.intr.vector.reduce.fmax(%vi) : (vector<4xi32>) -> i32
  llvm.return
}

// -----

llvm.func @f(%vi: vector<4xi32>) {
  // expected-error @below {{operand 'vector' must be one of LLVM's vectors of a float type, but is vector<4xi32>}}
  %0 = llvm.intr.vector.reduce.fmaximum(%vi) : (vector<4xi32>) -> i32
  llvm.return
}

// -----

llvm.func @f(%vi: vector<4xi32>) {
  // expected-error @below {{operand 'vector' must be one of LLVM's vectors of a float type, but is vector<4xi32>}}
  %0 = llvm.intr.vector.reduce.fmin(%vi) : (vector<4xi32>) -> i32
  llvm.return
}

// -----

llvm.func @f(%vi: vector<4xi32>) {
  // expected-error @below {{operand 'vector' must be one of LLVM's vectors of a float type, but is vector<4xi32>}}
  %0 = llvm.intr.vector.reduce.fminimum(%vi) : (vector<4xi32>) -> i32
  llvm.return
}

// -----

llvm.func @f(%d: f64, %vf: vector<4xf32>) {
  // expected-error @below {{cannot reduce f64 to f32}}
  %0 = "llvm.intr.vector.reduce.fadd"(%d, %vf) : (f64, vector<4xf32>) -> f32
  llvm.return
}

// -----

llvm.func @f(%d: f64, %vf: vector<4xf32>) {
  // expected-error @below {{cannot reduce f64 to f32}}
  %0 = "llvm.intr.vector.reduce.fmul"(%d, %vf) : (f64, vector<4xf32>) -> f32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %vi: vector<4xi32>, %vf: vector<4xf32>) {
  // expected-error @below {{operand 'mask' must be one of LLVM's vectors of i1, but is vector<4xi32>}}
  %0 = "llvm.intr.masked.expandload"(%p, %vi, %vf) : (!llvm.ptr, vector<4xi32>, vector<4xf32>) -> vector<4xf32>
  llvm.return
}

// -----

llvm.func @f(%f: f32, %p: !llvm.ptr, %vc: vector<4xi1>) {
  // expected-error @below {{operand 'value' must be one of LLVM's vectors of anything, but is f32}}
  "llvm.intr.masked.compressstore"(%f, %p, %vc) : (f32, !llvm.ptr, vector<4xi1>) -> ()
  llvm.return
}

// -----

llvm.func @f(%vi: vector<4xi32>) {
  // expected-error @below {{result 'result' must be vector<8xi32>, but is vector<4xi32>}}
  %0 = "llvm.intr.vector.interleave2"(%vi, %vi) : (vector<4xi32>, vector<4xi32>) -> vector<4xi32>
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{operand 'vector' must be one of LLVM's vectors of anything, but is i32}}
  %0 = "llvm.intr.vector.deinterleave2"(%i) : (i32) -> !llvm.struct<(vector<2xi32>, vector<2xi32>)>
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{result 'result' must be a type that LLVM has, but is index}}
  %0 = "llvm.intr.vscale"() : () -> index
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %vc: vector<4xi1>) {
  // expected-error @below {{property 'alignment' is missing}}
  %0 = llvm.intr.masked.load %p, %vc : (!llvm.ptr, vector<4xi1>) -> vector<4xf32>
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %vi: vector<4xi32>, %vf: vector<4xf32>) {
  // expected-error @below {{operand 'mask' must be one of LLVM's vectors of i1, but is vector<4xi32>}}
  llvm.intr.masked.store %vf, %p, %vi {alignment = 4 : i32} : vector<4xf32>, vector<4xi32> into !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%vc: vector<4xi1>, %vp: vector<4x!llvm.ptr>) {
  // expected-error @below {{needs an address for each lane of vector<2xf32>}}
  %0 = llvm.intr.masked.gather %vp, %vc {alignment = 4 : i32} : (vector<4x!llvm.ptr>, vector<4xi1>) -> vector<2xf32>
  llvm.return
}

// -----

llvm.func @f(%vc: vector<4xi1>, %vp: vector<4x!llvm.ptr>, %sv: vector<[4]xi32>) {
  // expected-error @below {{needs an address for each lane of vector<[4]xi32>}}
  llvm.intr.masked.scatter %sv, %vp, %vc {alignment = 4 : i32} : vector<[4]xi32>, vector<4xi1> into vector<4x!llvm.ptr>
  llvm.return
}

// -----

llvm.func @f(%i: i32, %f: f32) {
  // expected-error @below {{operand 'base' must be a signless integer type, but is f32}}
  %0 = llvm.intr.get.active.lane.mask %f, %i : f32, i32 to vector<4xi1>
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{result 'result' must be one of LLVM's vectors of a signless integer type, but is}}
  %0 = llvm.intr.stepvector : vector<4xf32>
  llvm.return
}

// -----

llvm.func @f(%vi: vector<4xi32>) {
  // expected-error @below {{cannot have a scalable part of a fixed vector}}
  %0 = llvm.intr.vector.extract %vi[0] : vector<[4]xi32> from vector<4xi32>
  llvm.return
}

// -----

llvm.func @f(%vi: vector<4xi32>, %sv: vector<[4]xi32>) {
  // expected-error @below {{cannot have a scalable part of a fixed vector}}
  %0 = llvm.intr.vector.insert %sv, %vi[0] : vector<[4]xi32> into vector<4xi32>
  llvm.return
}
