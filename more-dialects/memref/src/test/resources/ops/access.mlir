func.func @f(%m: memref<4x?xf32>, %cell: memref<i32>, %i: index, %j: index) {
  %0 = memref.load %m[%i, %j] : memref<4x?xf32>
  %1 = memref.load %cell[] {alignment = 4 : i64, nontemporal = true} : memref<i32>
  memref.store %0, %m[%j, %i] : memref<4x?xf32>
  memref.store %1, %cell[] {alignment = 4 : i64, nontemporal = true} : memref<i32>
  memref.prefetch %m[%i, %j], read, locality<0>, data : memref<4x?xf32>
  memref.prefetch %cell[], write, locality<3>, instr : memref<i32>
  return
}

// -----

func.func @f(%a: memref<4xf32>, %b: memref<?xf32, strided<[2]>, 1>, %c: memref<*xf32>) {
  memref.copy %a, %b : memref<4xf32> to memref<?xf32, strided<[2]>, 1>
  memref.copy %c, %a : memref<*xf32> to memref<4xf32>
  return
}

// -----

func.func @f(%m: memref<4xf32>, %i: index, %j: index) {
  // expected-error @+1 {{one index for each dimension}}
  %0 = memref.load %m[%i, %j] : memref<4xf32>
  return
}

// -----

func.func @f(%m: memref<4xf32>, %i: index) {
  // expected-error @+1 {{a power of two}}
  %0 = memref.load %m[%i] {alignment = 0 : i64} : memref<4xf32>
  return
}

// -----

func.func @f(%m: memref<4xf32>, %x: f32) {
  // expected-error @+1 {{one index for each dimension}}
  memref.store %x, %m[] : memref<4xf32>
  return
}

// -----

func.func @f(%m: memref<f32>, %k: i32) {
  // expected-error @+1 {{i32}}
  "memref.store"(%k, %m) : (i32, memref<f32>) -> ()
  return
}

// -----

func.func @f(%m: memref<4xf32>) {
  // expected-error @+1 {{one index for each dimension}}
  memref.prefetch %m[], read, locality<1>, data : memref<4xf32>
  return
}

// -----

func.func @f(%m: memref<f32>) {
  // expected-error @+1 {{localityHint}}
  memref.prefetch %m[], read, locality<4>, data : memref<f32>
  return
}

// -----

func.func @f(%m: memref<f32>) {
  // expected-error @+1 {{'write' or 'read'}}
  memref.prefetch %m[], modify, locality<1>, data : memref<f32>
  return
}

// -----

func.func @f(%m: memref<f32>) {
  // expected-error @+1 {{'data' or 'instr'}}
  memref.prefetch %m[], read, locality<1>, code : memref<f32>
  return
}

// -----

func.func @f(%a: memref<4xf32>, %b: memref<5xf32>) {
  // expected-error @+1 {{shapes that can be equal}}
  memref.copy %a, %b : memref<4xf32> to memref<5xf32>
  return
}

// -----

func.func @f(%a: memref<4xf32>, %b: memref<4xi32>) {
  // expected-error @+1 {{the same element type}}
  memref.copy %a, %b : memref<4xf32> to memref<4xi32>
  return
}
