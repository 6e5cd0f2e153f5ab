// Whatever is defined directly in the function is a symbol.
func.func @f(%x: f32, %w: i32, %m: memref<?xf32>) {
  %a = arith.index_cast %w : i32 to index
  affine.for %i = 0 to 4 {
    affine.store %x, %m[symbol(%a)] : memref<?xf32>
  }
  return
}

// -----

func.func @f(%x: f32, %m: memref<?xf32>) {
  affine.for %i = 0 to 4 {
    %a = arith.constant 3 : index
    affine.store %x, %m[symbol(%a)] : memref<?xf32>
  }
  return
}

// -----

func.func @f(%n: index, %k: index, %x: f32, %m: memref<?xf32>) {
  affine.for %i = 0 to 4 {
    %b = arith.muli %n, %k : index
    %a = affine.min affine_map<(d0) -> (d0, 4)>(%b)
    affine.store %x, %m[symbol(%a)] : memref<?xf32>
  }
  return
}

// -----

func.func @f(%n: index, %k: index, %x: f32, %m: memref<?xf32>) {
  affine.for %i = 0 to 4 {
    %b = arith.remsi %n, %k : index
    %a = affine.apply affine_map<()[s0, s1] -> (s0 floordiv s1)>()[%b, %k]
    affine.store %x, %m[symbol(%a)] : memref<?xf32>
  }
  return
}

// -----

func.func @f(%x: f32, %m: memref<?xf32>) {
  affine.for %i = 0 to 4 {
    %a = memref.dim %m, %i : memref<?xf32>
    affine.store %x, %m[symbol(%a)] : memref<?xf32>
  }
  return
}

// -----

func.func @f(%n: index, %x: f32, %m: memref<?xf32>) {
  affine.for %i = 0 to 4 {
    %zero = arith.constant 0 : index
    %b = memref.alloc(%n) : memref<?xf32>
    %cast = memref.cast %b : memref<?xf32> to memref<?xf32, strided<[?]>>
    %a = memref.dim %cast, %zero : memref<?xf32, strided<[?]>>
    affine.store %x, %m[symbol(%a)] : memref<?xf32>
  }
  return
}

// -----

func.func @f(%n: index, %x: f32, %m: memref<?xf32>) {
  affine.for %i = 0 to 4 {
    %zero = arith.constant 0 : index
    %b = memref.subview %m[%i] [%n] [1] : memref<?xf32> to memref<?xf32, strided<[1], offset: ?>>
    %a = memref.dim %b, %zero : memref<?xf32, strided<[1], offset: ?>>
    affine.store %x, %m[symbol(%a)] : memref<?xf32>
  }
  return
}

// -----

func.func @f(%x: f32, %m: memref<?xf32>) {
  affine.for %i = 0 to 4 {
    %zero = arith.constant 0 : index
    %b = memref.alloc(%i) : memref<?xf32>
    %a = memref.dim %b, %zero : memref<?xf32>
    // expected-error @+1 {{as a symbol}}
    affine.store %x, %m[symbol(%a)] : memref<?xf32>
  }
  return
}

// -----

func.func @f(%n: index, %x: f32, %m: memref<?xf32>) {
  affine.for %i = 0 to 4 {
    %zero = arith.constant 0 : index
    %b = memref.alloca(%n) : memref<?xf32>
    %a = memref.dim %b, %zero : memref<?xf32>
    // expected-error @+1 {{as a symbol}}
    affine.store %x, %m[symbol(%a)] : memref<?xf32>
  }
  return
}

// -----

func.func @f(%n: index, %k: index, %x: f32, %m: memref<?xf32>) {
  affine.for %i = 0 to 4 {
    %a = arith.divsi %n, %k : index
    // expected-error @+1 {{as a symbol}}
    affine.store %x, %m[symbol(%a)] : memref<?xf32>
  }
  return
}

// -----

func.func @f(%x: f32, %w: i32, %m: memref<?xf32>) {
  affine.for %i = 0 to 4 {
    %a = arith.index_cast %w : i32 to index
    // expected-error @+1 {{as a symbol}}
    affine.store %x, %m[symbol(%a)] : memref<?xf32>
  }
  return
}

// -----

func.func @f(%x: f32, %m: memref<?xf32>) {
  affine.for %i = 0 to 4 {
    %a = affine.apply affine_map<(d0) -> (d0 + 1)>(%i)
    // expected-error @+1 {{can only be a dimension}}
    affine.store %x, %m[symbol(%a)] : memref<?xf32>
  }
  return
}

// -----

func.func @f(%n: index, %x: f32, %m: memref<?xf32>) {
  affine.for %i = 0 to 4 {
    %b:2 = affine.delinearize_index %i into (2, %n) : index, index
    %j = affine.linearize_index [%b#1, %b#0] by (2) : index
    %a = affine.apply affine_map<(d0) -> (d0 + 1)>(%j)
    affine.store %x, %m[%a] : memref<?xf32>
  }
  return
}

// -----

func.func @f(%n: index, %x: f32, %m: memref<?xf32>) {
  affine.for %i = 0 to 4 {
    %a = arith.addi %i, %n : index
    // expected-error @+1 {{as a dimension}}
    affine.store %x, %m[%a] : memref<?xf32>
  }
  return
}

// -----

func.func @f(%x: f32, %m: memref<?xf32>) {
  affine.for %i = 0 to 4 {
    %a = affine.max affine_map<(d0) -> (d0, 1)>(%i)
    // expected-error @+1 {{as a dimension}}
    affine.store %x, %m[%a] : memref<?xf32>
  }
  return
}

// -----

func.func @f(%x: f32, %m: memref<?xf32>, %table: memref<4xindex>) {
  affine.for %i = 0 to 4 {
    %b = affine.load %table[%i] : memref<4xindex>
    %a = affine.apply affine_map<(d0) -> (d0 + 1)>(%b)
    // expected-error @+1 {{as a dimension}}
    affine.store %x, %m[%a] : memref<?xf32>
  }
  return
}

// -----

func.func @f(%n: index, %x: f32, %m: memref<?xf32>) {
  %0 = affine.for %i = 0 to 4 iter_args(%a = %n) -> index {
    // expected-error @+1 {{as a dimension}}
    affine.store %x, %m[%a] : memref<?xf32>
    affine.yield %a : index
  }
  return
}

// -----

func.func @f(%n: index, %k: index, %x: f32, %m: memref<?xf32>) {
  scf.for %i = %n to %k step %n {
    // expected-error @+1 {{as a dimension}}
    affine.store %x, %m[%i] : memref<?xf32>
  }
  return
}

// -----

func.func @f() {
  affine.for %i = 0 to 4 {
    // expected-error @+1 {{can only be a dimension}}
    affine.for %j = 0 to %i {
    }
  }
  return
}

// -----

// The arguments of every block of a function are symbols.
func.func @f(%n: index) {
  cf.br ^next(%n : index)
^next(%a: index):
  affine.for %i = 0 to %a {
  }
  return
}
