func.func @f(%m: memref<4x8xf32>) {
  %0 = memref.cast %m : memref<4x8xf32> to memref<?x8xf32>
  %1 = memref.cast %m : memref<4x8xf32> to memref<4x8xf32, strided<[?, 1], offset: ?>>
  %2 = memref.cast %m : memref<4x8xf32> to memref<*xf32>
  %3 = memref.cast %2 : memref<*xf32> to memref<2xf32>
  %4 = memref.memory_space_cast %m : memref<4x8xf32> to memref<4x8xf32, 3>
  %5 = memref.memory_space_cast %2 : memref<*xf32> to memref<*xf32, "shared">
  return
}

// -----

func.func @f(%m: memref<?xf32>, %any: memref<*xf32>, %i: index, %j: index, %n: index) {
  %0 = memref.reinterpret_cast %m to offset: [0], sizes: [2, 3], strides: [3, 1] : memref<?xf32> to memref<2x3xf32>
  %1 = memref.reinterpret_cast %any to offset: [%i], sizes: [%n, 3], strides: [%j, -1] : memref<*xf32> to memref<?x3xf32, strided<[?, -1], offset: ?>>
  %2 = memref.reinterpret_cast %m to offset: [5], sizes: [], strides: [] : memref<?xf32> to memref<f32, strided<[], offset: 5>>
  return
}

// -----

func.func @f(%m: memref<?xi8>, %i: index, %j: index, %n: index) {
  %0 = memref.view %m[%i][] : memref<?xi8> to memref<4xf32>
  %1 = memref.view %m[%i][%j, %n] : memref<?xi8> to memref<?x2x?xi64>
  return
}

// -----

func.func @f(%m: memref<4xf32>) {
  // expected-error @+1 {{shapes that can be equal}}
  %0 = memref.cast %m : memref<4xf32> to memref<5xf32>
  return
}

// -----

func.func @f(%m: memref<4xf32>) {
  // expected-error @+1 {{layouts that can be equal}}
  %0 = memref.cast %m : memref<4xf32> to memref<4xf32, strided<[2]>>
  return
}

// -----

func.func @f(%m: memref<4xf32>) {
  // expected-error @+1 {{the same memory space}}
  %0 = memref.cast %m : memref<4xf32> to memref<4xf32, 1>
  return
}

// -----

func.func @f(%m: memref<*xf32>) {
  // expected-error @+1 {{needs a rank}}
  %0 = memref.cast %m : memref<*xf32> to memref<*xf32>
  return
}

// -----

func.func @f(%m: memref<4xf32>) {
  // expected-error @+1 {{only the memory space}}
  %0 = memref.memory_space_cast %m : memref<4xf32> to memref<?xf32, 1>
  return
}

// -----

func.func @f(%m: memref<?xf32>) {
  // expected-error @+1 {{is given the sizes [3]}}
  %0 = memref.reinterpret_cast %m to offset: [0], sizes: [3], strides: [1] : memref<?xf32> to memref<4xf32>
  return
}

// -----

func.func @f(%m: memref<?xf32>, %i: index) {
  // expected-error @+1 {{is given the offset [?]}}
  %0 = memref.reinterpret_cast %m to offset: [%i], sizes: [4], strides: [1] : memref<?xf32> to memref<4xf32>
  return
}

// -----

func.func @f(%m: memref<?xf32>) {
  // expected-error @+1 {{is given the strides [2]}}
  %0 = memref.reinterpret_cast %m to offset: [0], sizes: [4], strides: [2] : memref<?xf32> to memref<4xf32>
  return
}

// -----

func.func @f(%m: memref<?xf32>) {
  // expected-error @+1 {{offsets of length 1}}
  %0 = memref.reinterpret_cast %m to offset: [0, 0], sizes: [4], strides: [1] : memref<?xf32> to memref<4xf32>
  return
}

// -----

func.func @f(%m: memref<?xf32>, %i: index) {
  // expected-error @+1 {{i8}}
  %0 = memref.view %m[%i][] : memref<?xf32> to memref<4xf32>
  return
}

// -----

func.func @f(%m: memref<?xi8>, %i: index) {
  // expected-error @+1 {{one size for each '?'}}
  %0 = memref.view %m[%i][] : memref<?xi8> to memref<?xf32>
  return
}

// -----

func.func @f(%m: memref<?xi8>, %i: index) {
  // expected-error @+1 {{the default layout}}
  %0 = memref.view %m[%i][] : memref<?xi8> to memref<4xf32, strided<[2]>>
  return
}
