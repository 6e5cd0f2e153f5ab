func.func @f(%i: index, %j: index, %n: index) {
  %0 = memref.alloc() : memref<f32>
  %1 = memref.alloc(%i, %j) {alignment = 64 : i64} : memref<?x4x?xf32, 1>
  %2 = memref.alloc()[%n] : memref<4xf32, strided<[1], offset: ?>>
  %3 = memref.alloc(%i)[%j, %n] {test.note} : memref<?xf32, affine_map<(d0)[s0, s1] -> (d0 * s0 + s1)>>
  %4 = memref.alloca(%n) {alignment = 8 : i64} : memref<2x?xvector<4xi8>>
  memref.dealloc %1 : memref<?x4x?xf32, 1>
  return
}

// -----

func.func @f(%m: memref<*xf32>) {
  memref.dealloc %m {test.note} : memref<*xf32>
  return
}

// -----

func.func @f(%m: memref<8xf32>, %n: index) {
  %0 = memref.realloc %m : memref<8xf32> to memref<16xf32>
  %1 = memref.realloc %0(%n) {alignment = 16 : i64} : memref<16xf32> to memref<?xf32>
  return
}

// -----

func.func @f(%i: index, %x: f32) {
  memref.alloca_scope {
  }
  memref.alloca_scope {
    %0 = memref.alloca() : memref<2xf32>
  } {test.note}
  %1:2 = memref.alloca_scope -> (f32, index) {
    memref.alloca_scope.return %x, %i : f32, index
  }
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @+1 {{one size for each '?'}}
  %0 = memref.alloc(%n) : memref<4xf32>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{one value for each symbol}}
  %0 = memref.alloc() : memref<4xf32, strided<[?]>>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{a power of two}}
  %0 = memref.alloc() {alignment = 24 : i64} : memref<4xf32>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{memref<*xf32>}}
  %0 = memref.alloc() : memref<*xf32>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{one size for each '?'}}
  %0 = memref.alloca() : memref<?xf32>
  return
}

// -----

// expected-error @+1 {{must be within a function}}
%0 = memref.alloca() : memref<4xf32>

// -----

func.func @f(%m: tensor<4xf32>) {
  // expected-error @+1 {{tensor<4xf32>}}
  memref.dealloc %m : tensor<4xf32>
  return
}

// -----

func.func @f(%m: memref<2x2xf32>) {
  // expected-error @+1 {{a memref of rank 1}}
  %0 = memref.realloc %m : memref<2x2xf32> to memref<8xf32>
  return
}

// -----

func.func @f(%m: memref<8xf32>) {
  // expected-error @+1 {{one size for each '?'}}
  %0 = memref.realloc %m : memref<8xf32> to memref<?xf32>
  return
}

// -----

func.func @f(%m: memref<8xf32>) {
  // expected-error @+1 {{the same element type}}
  %0 = memref.realloc %m : memref<8xf32> to memref<8xi32>
  return
}

// -----

func.func @f(%m: memref<8xf32>) {
  // expected-error @+1 {{the same memory space}}
  %0 = memref.realloc %m : memref<8xf32> to memref<8xf32, 1>
  return
}

// -----

func.func @f(%m: memref<8xf32>) {
  // expected-error @+1 {{the default layout}}
  %0 = memref.realloc %m : memref<8xf32> to memref<8xf32, strided<[2]>>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{block}}
  "memref.alloca_scope"() ({
  }) : () -> ()
  return
}

// -----

func.func @f(%x: f32) {
  %0 = memref.alloca_scope -> (index) {
    // expected-error @+1 {{must return the types}}
    memref.alloca_scope.return %x : f32
  }
  return
}

// -----

func.func @f() {
  "test.region"() ({
    // expected-error @+1 {{memref.alloca_scope}}
    memref.alloca_scope.return
  }) : () -> ()
  return
}
