func.func @f(%a0: tensor<2x3x3x5xf32>, %a1: tensor<6x6x5x2xf32>, %a2: tensor<2x1x5x?xf32>, %a3: tensor<1x6x?x2xf32>) {
  linalg.winograd_filter_transform fmr(F_4_3) ins(%a0 : tensor<2x3x3x5xf32>) outs(%a1 : tensor<6x6x5x2xf32>) -> tensor<6x6x5x2xf32>
  linalg.winograd_filter_transform fmr(F_2_5) ins(%a2 : tensor<2x1x5x?xf32>) outs(%a3 : tensor<1x6x?x2xf32>) -> tensor<1x6x?x2xf32>
  return
}

// -----

func.func @f(%a0: tensor<2x1x1x5xf32>, %a1: tensor<1x1x5x2xf32>) {
  // expected-error @+1 {{needs a filter of 3 by 3}}
  linalg.winograd_filter_transform fmr(F_2_3) ins(%a0 : tensor<2x1x1x5xf32>) outs(%a1 : tensor<1x1x5x2xf32>) -> tensor<1x1x5x2xf32>
  return
}

// -----

func.func @f(%a0: tensor<2x3x3x5xf32>, %a1: tensor<6x6x5x2xf32>) {
  // expected-error @+1 {{needs the shape [4, 4, 5, 2]}}
  linalg.winograd_filter_transform fmr(F_2_3) ins(%a0 : tensor<2x3x3x5xf32>) outs(%a1 : tensor<6x6x5x2xf32>) -> tensor<6x6x5x2xf32>
  return
}

// -----

func.func @f(%a0: tensor<2x10x14x5xf32>, %a1: tensor<6x6x2x3x2x5xf32>, %a2: tensor<2x?x7x5xf32>, %a3: tensor<4x1x?x7x2x5xf32>) {
  linalg.winograd_input_transform fmr(F_4_3) ins(%a0 : tensor<2x10x14x5xf32>) outs(%a1 : tensor<6x6x2x3x2x5xf32>) -> tensor<6x6x2x3x2x5xf32>
  linalg.winograd_input_transform fmr(F_2_3) ins(%a2 : tensor<2x?x7x5xf32>) outs(%a3 : tensor<4x1x?x7x2x5xf32>) -> tensor<4x1x?x7x2x5xf32>
  return
}

// -----

func.func @f(%a0: tensor<2x10x14x5xf32>, %a1: tensor<6x6x2x2x2x5xf32>) {
  // expected-error @+1 {{needs the shape [6, 6, 2, 3, 2, 5]}}
  linalg.winograd_input_transform fmr(F_4_3) ins(%a0 : tensor<2x10x14x5xf32>) outs(%a1 : tensor<6x6x2x2x2x5xf32>) -> tensor<6x6x2x2x2x5xf32>
  return
}

// -----

func.func @f(%a0: tensor<10x14x5xf32>, %a1: tensor<6x6x2x3x2x5xf32>) {
  // expected-error @+1 {{needs an input of rank 4}}
  linalg.winograd_input_transform fmr(F_4_3) ins(%a0 : tensor<10x14x5xf32>) outs(%a1 : tensor<6x6x2x3x2x5xf32>) -> tensor<6x6x2x3x2x5xf32>
  return
}

// -----

func.func @f(%a0: tensor<6x6x2x3x2x5xf32>, %a1: tensor<2x8x12x5xf32>, %a2: tensor<1x6x7x?x2x5xf32>, %a3: tensor<2x7x?x5xf32>) {
  linalg.winograd_output_transform fmr(F_4_3) ins(%a0 : tensor<6x6x2x3x2x5xf32>) outs(%a1 : tensor<2x8x12x5xf32>) -> tensor<2x8x12x5xf32>
  linalg.winograd_output_transform fmr(F_2_5) ins(%a2 : tensor<1x6x7x?x2x5xf32>) outs(%a3 : tensor<2x7x?x5xf32>) -> tensor<2x7x?x5xf32>
  return
}

// -----

func.func @f(%a0: tensor<4x6x2x3x2x5xf32>, %a1: tensor<2x8x12x5xf32>) {
  // expected-error @+1 {{needs tiles of size 6 or 1, not 4}}
  linalg.winograd_output_transform fmr(F_4_3) ins(%a0 : tensor<4x6x2x3x2x5xf32>) outs(%a1 : tensor<2x8x12x5xf32>) -> tensor<2x8x12x5xf32>
  return
}
