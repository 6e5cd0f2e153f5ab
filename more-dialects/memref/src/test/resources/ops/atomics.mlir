func.func @f(%m: memref<4xf32>, %cell: memref<i32>, %i: index, %x: f32, %k: i32) {
  %0 = memref.atomic_rmw addf %x, %m[%i] : (f32, memref<4xf32>) -> f32
  %1 = memref.atomic_rmw assign %x, %m[%i] {test.note} : (f32, memref<4xf32>) -> f32
  %2 = memref.atomic_rmw maxu %k, %cell[] : (i32, memref<i32>) -> i32
  %3 = memref.atomic_rmw xori %k, %cell[] : (i32, memref<i32>) -> i32
  return
}

// -----

func.func @f(%m: memref<4xf32>, %i: index, %x: f32) {
  %0 = memref.generic_atomic_rmw %m[%i] : memref<4xf32> {
  ^bb0(%old: f32):
    %new = arith.mulf %old, %x : f32
    memref.atomic_yield %new : f32
  } {test.note}
  return
}

// -----

func.func @f(%m: memref<f32>, %x: f32) {
  // expected-error @+1 {{cannot apply 'addi' to f32}}
  %0 = memref.atomic_rmw addi %x, %m[] : (f32, memref<f32>) -> f32
  return
}

// -----

func.func @f(%m: memref<i32>, %k: i32) {
  // expected-error @+1 {{cannot apply 'mulf' to i32}}
  %0 = memref.atomic_rmw mulf %k, %m[] : (i32, memref<i32>) -> i32
  return
}

// -----

func.func @f(%m: memref<f32>, %i: index, %x: f32) {
  // expected-error @+1 {{one index for each dimension}}
  %0 = memref.atomic_rmw addf %x, %m[%i] : (f32, memref<f32>) -> f32
  return
}

// -----

func.func @f(%m: memref<f32>) {
  // expected-error @+1 {{cannot hold 'memref.load'}}
  %0 = memref.generic_atomic_rmw %m[] : memref<f32> {
  ^bb0(%old: f32):
    %new = memref.load %m[] : memref<f32>
    memref.atomic_yield %new : f32
  }
  return
}

// -----

func.func @f(%m: memref<f32>, %x: f32) {
  // expected-error @+1 {{i32}}
  %0 = memref.generic_atomic_rmw %m[] : memref<f32> {
  ^bb0(%old: i32):
    memref.atomic_yield %x : f32
  }
  return
}

// -----

func.func @f(%m: memref<f32>, %k: i32) {
  %0 = memref.generic_atomic_rmw %m[] : memref<f32> {
  ^bb0(%old: f32):
    // expected-error @+1 {{must yield f32}}
    memref.atomic_yield %k : i32
  }
  return
}
