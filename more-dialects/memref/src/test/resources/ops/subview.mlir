func.func @f(%m: memref<8x16xf32>, %i: index, %j: index, %n: index) {
  %0 = memref.subview %m[2, 4] [3, 4] [2, 1] : memref<8x16xf32> to memref<3x4xf32, strided<[32, 1], offset: 36>>
  %1 = memref.subview %m[%i, 0] [%n, 4] [1, %j] : memref<8x16xf32> to memref<?x4xf32, strided<[16, ?], offset: ?>>
  %2 = memref.subview %m[0, 3] [8, 1] [1, 1] : memref<8x16xf32> to memref<8xf32, strided<[16], offset: 3>>
  %3 = memref.subview %m[1, 1] [1, 1] [1, 1] : memref<8x16xf32> to memref<f32, strided<[], offset: 17>>
  %4 = memref.subview %m[0, 0] [2, 16] [1, 1] {test.note} : memref<8x16xf32> to memref<2x16xf32>
  %5 = memref.subview %m[7, 0] [8, 16] [-1, 1] : memref<8x16xf32> to memref<8x16xf32, strided<[-16, 1], offset: 112>>
  return
}

// -----

func.func @f(%m: memref<?x1x?xf32, strided<[?, 7, 2], offset: 3>, 1>, %n: index) {
  %0 = memref.subview %m[0, 0, 1] [1, 1, %n] [1, 1, 3] : memref<?x1x?xf32, strided<[?, 7, 2], offset: 3>, 1> to memref<1x?xf32, strided<[7, 6], offset: 5>, 1>
  return
}

// -----

func.func @f(%m: memref<8xf32>) {
  // expected-error @+1 {{must yield memref<4xf32, strided<[1], offset: 2>>}}
  %0 = memref.subview %m[2] [4] [1] : memref<8xf32> to memref<4xf32>
  return
}

// -----

func.func @f(%m: memref<8xf32>) {
  // expected-error @+1 {{reaches past the end of dimension 0}}
  %0 = memref.subview %m[0] [5] [2] : memref<8xf32> to memref<5xf32, strided<[2]>>
  return
}

// -----

func.func @f(%m: memref<8xf32>) {
  // expected-error @+1 {{the negative offset -1}}
  %0 = memref.subview %m[-1] [4] [1] : memref<8xf32> to memref<4xf32, strided<[1], offset: -1>>
  return
}

// -----

func.func @f(%m: memref<8x8xf32>) {
  // expected-error @+1 {{offsets of length 2}}
  %0 = memref.subview %m[0] [4] [1] : memref<8x8xf32> to memref<4xf32>
  return
}

// -----

func.func @f(%m: memref<8x8xf32>) {
  // expected-error @+1 {{with or without its dimensions of size 1}}
  %0 = memref.subview %m[0, 0] [2, 4] [1, 1] : memref<8x8xf32> to memref<4xf32>
  return
}

// -----

func.func @f(%m: memref<*xf32>) {
  // expected-error @+1 {{a ranked source}}
  %0 = memref.subview %m[0] [4] [1] : memref<*xf32> to memref<4xf32>
  return
}
