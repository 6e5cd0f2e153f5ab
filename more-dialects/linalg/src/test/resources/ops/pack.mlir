func.func @f(%a0: tensor<8x6xf32>, %a1: tensor<2x3x4x2xf32>, %a2: tensor<8x6xf32>, %a3: f32, %a4: tensor<2x8x4xf32>, %a5: tensor<?x6xf32>, %a6: f32, %a7: index, %a8: tensor<?x2x3x?xf32>) {
  linalg.pack %a0 inner_dims_pos = [0, 1] inner_tiles = [4, 2] into %a1 : tensor<8x6xf32> -> tensor<2x3x4x2xf32>
  linalg.pack %a2 padding_value(%a3 : f32) outer_dims_perm = [1, 0] inner_dims_pos = [1] inner_tiles = [4] into %a4 : tensor<8x6xf32> -> tensor<2x8x4xf32>
  linalg.pack %a5 padding_value(%a6 : f32) inner_dims_pos = [1, 0] inner_tiles = [3, %a7] into %a8 : tensor<?x6xf32> -> tensor<?x2x3x?xf32>
  return
}

// -----

func.func @f(%a0: tensor<8x6xf32>, %a1: tensor<8x2x4xf32>) {
  // expected-error @+1 {{needs a padding value}}
  linalg.pack %a0 inner_dims_pos = [1] inner_tiles = [4] into %a1 : tensor<8x6xf32> -> tensor<8x2x4xf32>
  return
}

// -----

func.func @f(%a0: tensor<8x6xf32>, %a1: i8, %a2: tensor<8x2x4xf32>) {
  // expected-error @+1 {{cannot pad tensor<8x6xf32> with i8}}
  linalg.pack %a0 padding_value(%a1 : i8) inner_dims_pos = [1] inner_tiles = [4] into %a2 : tensor<8x6xf32> -> tensor<8x2x4xf32>
  return
}

// -----

func.func @f(%a0: tensor<8x6xf32>, %a1: tensor<8x4x2xf32>) {
  // expected-error @+1 {{needs the shape [8, 3, 2]}}
  linalg.pack %a0 inner_dims_pos = [1] inner_tiles = [2] into %a1 : tensor<8x6xf32> -> tensor<8x4x2xf32>
  return
}

// -----

func.func @f(%a0: tensor<8x6xf32>, %a1: tensor<8x3x2xf32>) {
  // expected-error @+1 {{cannot have tiles of size 0}}
  linalg.pack %a0 inner_dims_pos = [1] inner_tiles = [0] into %a1 : tensor<8x6xf32> -> tensor<8x3x2xf32>
  return
}

// -----

func.func @f(%a0: tensor<8x6xf32>, %a1: index, %a2: tensor<8x3x2xf32>) {
  // expected-error @+1 {{needs its tile sizes as the last dimensions}}
  linalg.pack %a0 inner_dims_pos = [1] inner_tiles = [%a1] into %a2 : tensor<8x6xf32> -> tensor<8x3x2xf32>
  return
}

// -----

func.func @f(%a0: tensor<8x6xf32>, %a1: tensor<8x3x2xf32>) {
  // expected-error @+1 {{needs 2 dimensions in its 'outer_dims_perm'}}
  linalg.pack %a0 outer_dims_perm = [0] inner_dims_pos = [1] inner_tiles = [2] into %a1 : tensor<8x6xf32> -> tensor<8x3x2xf32>
  return
}

// -----

func.func @f(%a0: tensor<2x8x4xf32>, %a1: tensor<8x6xf32>, %a2: tensor<?x6x?xf32>, %a3: index, %a4: tensor<8x6xf32>) {
  linalg.unpack %a0 outer_dims_perm = [1, 0] inner_dims_pos = [1] inner_tiles = [4] into %a1 : tensor<2x8x4xf32> -> tensor<8x6xf32>
  linalg.unpack %a2 inner_dims_pos = [0] inner_tiles = [%a3] into %a4 : tensor<?x6x?xf32> -> tensor<8x6xf32>
  return
}

// -----

func.func @f(%a0: tensor<2x6x4xf32>, %a1: tensor<8x6xf32>) {
  // expected-error @+1 {{needs 2 tile sizes, but has 1}}
  linalg.unpack %a0 inner_dims_pos = [0, 1] inner_tiles = [4] into %a1 : tensor<2x6x4xf32> -> tensor<8x6xf32>
  return
}

// -----

func.func @f(%a0: tensor<2x6x4xf32>, %a1: tensor<8x6xf32>) {
  // expected-error @+1 {{needs distinct dimensions below 2}}
  linalg.unpack %a0 inner_dims_pos = [2] inner_tiles = [4] into %a1 : tensor<2x6x4xf32> -> tensor<8x6xf32>
  return
}
