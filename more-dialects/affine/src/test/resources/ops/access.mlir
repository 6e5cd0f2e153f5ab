func.func @f(%n: index, %k: index, %m: memref<?xf32>, %grid: memref<?x8xf32>, %cell: memref<f32>) {
  %0 = affine.load %grid[%n * 2 + symbol(%k), %n mod 8] {note} : memref<?x8xf32>
  affine.store %0, %m[%n + %n] {note} : memref<?xf32>
  %1 = affine.load %cell[] : memref<f32>
  %2 = affine.vector_load %grid[%n, 0] : memref<?x8xf32>, vector<2x4xf32>
  affine.vector_store %2, %grid[%k + 2, 4] {note} : memref<?x8xf32>, vector<2x4xf32>
  affine.for %i = 0 to 4 {
    affine.prefetch %m[symbol(%i) + 8], read, locality<3>, data : memref<?xf32>
    affine.prefetch %cell[], write, locality<0>, instr {note} : memref<f32>
  }
  return
}

// -----

// The custom syntax has neither the order of the operands nor those that are not used.
func.func @f(%n: index, %k: index, %grid: memref<?x8xf32>) {
  %0 = "affine.load"(%grid, %n, %k, %n) <{map = affine_map<(d0, d1)[s0] -> (d1, d0)>}> : (memref<?x8xf32>, index, index, index) -> f32
  return
}

// -----

func.func @f(%n: index, %grid: memref<?x8xf32>) {
  // expected-error @+1 {{one index for each dimension}}
  %0 = affine.load %grid[%n] : memref<?x8xf32>
  return
}

// -----

func.func @f(%n: index, %k: index, %m: memref<?xf32>) {
  // expected-error @+1 {{not affine}}
  %0 = affine.load %m[%n * %k] : memref<?xf32>
  return
}

// -----

func.func @f(%any: memref<*xf32>) {
  // expected-error @+1 {{memref}}
  %0 = affine.load %any[] : memref<*xf32>
  return
}

// -----

func.func @f(%cell: memref<f32>) {
  // expected-error @+1 {{i32}}
  %0 = "affine.load"(%cell) <{map = affine_map<() -> ()>}> : (memref<f32>) -> i32
  return
}

// -----

func.func @f(%w: i32, %cell: memref<f32>) {
  // expected-error @+1 {{i32}}
  "affine.store"(%w, %cell) <{map = affine_map<() -> ()>}> : (i32, memref<f32>) -> ()
  return
}

// -----

func.func @f(%x: f32, %m: memref<?xf32>) {
  // expected-error @+1 {{an operand for each input}}
  "affine.store"(%x, %m) <{map = affine_map<(d0) -> (d0)>}> : (f32, memref<?xf32>) -> ()
  return
}

// -----

func.func @f(%m: memref<?xf32>) {
  // expected-error @+1 {{i32}}
  %0 = affine.vector_load %m[0] : memref<?xf32>, vector<4xi32>
  return
}

// -----

func.func @f(%m: memref<?xf32>) {
  // expected-error @+1 {{a vector with a dimension}}
  %0 = affine.vector_load %m[0] : memref<?xf32>, vector<f32>
  return
}

// -----

func.func @f(%tag: memref<1xi32>, %v: vector<4xf32>) {
  // expected-error @+1 {{i32}}
  affine.vector_store %v, %tag[0] : memref<1xi32>, vector<4xf32>
  return
}

// -----

func.func @f(%grid: memref<?x8xf32>, %v: vector<4xf32>) {
  // expected-error @+1 {{one index for each dimension}}
  affine.vector_store %v, %grid[0] : memref<?x8xf32>, vector<4xf32>
  return
}

// -----

func.func @f(%m: memref<?xf32>) {
  // expected-error @+1 {{4}}
  affine.prefetch %m[0], read, locality<4>, data : memref<?xf32>
  return
}

// -----

func.func @f(%m: memref<?xf32>) {
  // expected-error @+1 {{one index for each dimension}}
  affine.prefetch %m[], read, locality<1>, data : memref<?xf32>
  return
}

// -----

func.func @f(%m: memref<?xf32>) {
  // expected-error @+1 {{'write' or 'read'}}
  affine.prefetch %m[0], fetch, locality<1>, data : memref<?xf32>
  return
}
