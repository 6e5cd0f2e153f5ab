func.func @pooling_nchw_max(%a0: memref<2x3x12x23xi64>, %a1: memref<6x7xf32>, %a2: memref<2x3x4x5xi32>) {
  linalg.pooling_nchw_max {dilations = dense<[1, 3]> : vector<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%a0, %a1 : memref<2x3x12x23xi64>, memref<6x7xf32>) outs(%a2 : memref<2x3x4x5xi32>)
  return
}

// -----

func.func @pooling_nchw_max(%a0: memref<2x3x12x22xi64>, %a1: memref<6x7xf32>, %a2: memref<2x3x4x5xi32>) {
  // expected-error @+1 {{reaches index 22 in dimension 3 of operand #0}}
  linalg.pooling_nchw_max {dilations = dense<[1, 3]> : vector<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%a0, %a1 : memref<2x3x12x22xi64>, memref<6x7xf32>) outs(%a2 : memref<2x3x4x5xi32>)
  return
}

// -----

func.func @pooling_nchw_sum(%a0: memref<2x3x12x23xf64>, %a1: memref<6x7xbf16>, %a2: memref<2x3x4x5xf32>) {
  linalg.pooling_nchw_sum {dilations = dense<[1, 3]> : vector<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%a0, %a1 : memref<2x3x12x23xf64>, memref<6x7xbf16>) outs(%a2 : memref<2x3x4x5xf32>)
  return
}

// -----

func.func @pooling_nchw_sum(%a0: memref<2x3x12x22xf64>, %a1: memref<6x7xbf16>, %a2: memref<2x3x4x5xf32>) {
  // expected-error @+1 {{reaches index 22 in dimension 3 of operand #0}}
  linalg.pooling_nchw_sum {dilations = dense<[1, 3]> : vector<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%a0, %a1 : memref<2x3x12x22xf64>, memref<6x7xbf16>) outs(%a2 : memref<2x3x4x5xf32>)
  return
}

// -----

func.func @pooling_ncw_max(%a0: memref<2x3x11xindex>, %a1: memref<5xi1>, %a2: memref<2x3x4xi64>) {
  linalg.pooling_ncw_max {dilations = dense<[1]> : vector<1xi64>, strides = dense<[2]> : tensor<1xi64>} ins(%a0, %a1 : memref<2x3x11xindex>, memref<5xi1>) outs(%a2 : memref<2x3x4xi64>)
  return
}

// -----

func.func @pooling_ncw_max(%a0: memref<2x3x10xindex>, %a1: memref<5xi1>, %a2: memref<2x3x4xi64>) {
  // expected-error @+1 {{reaches index 10 in dimension 2 of operand #0}}
  linalg.pooling_ncw_max {dilations = dense<[1]> : vector<1xi64>, strides = dense<[2]> : tensor<1xi64>} ins(%a0, %a1 : memref<2x3x10xindex>, memref<5xi1>) outs(%a2 : memref<2x3x4xi64>)
  return
}

// -----

func.func @pooling_ncw_sum(%a0: tensor<2x3x11xf32>, %a1: tensor<5xf32>, %a2: tensor<2x3x4xf32>) {
  linalg.pooling_ncw_sum {dilations = dense<[1]> : vector<1xi64>, strides = dense<[2]> : tensor<1xi64>} ins(%a0, %a1 : tensor<2x3x11xf32>, tensor<5xf32>) outs(%a2 : tensor<2x3x4xf32>) -> tensor<2x3x4xf32>
  return
}

// -----

func.func @pooling_ncw_sum(%a0: tensor<2x3x10xf32>, %a1: tensor<5xf32>, %a2: tensor<2x3x4xf32>) {
  // expected-error @+1 {{reaches index 10 in dimension 2 of operand #0}}
  linalg.pooling_ncw_sum {dilations = dense<[1]> : vector<1xi64>, strides = dense<[2]> : tensor<1xi64>} ins(%a0, %a1 : tensor<2x3x10xf32>, tensor<5xf32>) outs(%a2 : tensor<2x3x4xf32>) -> tensor<2x3x4xf32>
  return
}

// -----

func.func @pooling_ndhwc_max(%a0: tensor<2x11x25x29x6xi8>, %a1: tensor<7x8x9xi16>, %a2: tensor<2x3x4x5x6xi32>) {
  linalg.pooling_ndhwc_max {dilations = dense<[1, 3, 2]> : vector<3xi64>, strides = dense<[2, 1, 3]> : tensor<3xi64>} ins(%a0, %a1 : tensor<2x11x25x29x6xi8>, tensor<7x8x9xi16>) outs(%a2 : tensor<2x3x4x5x6xi32>) -> tensor<2x3x4x5x6xi32>
  return
}

// -----

func.func @pooling_ndhwc_max(%a0: tensor<2x11x25x28x6xi8>, %a1: tensor<7x8x9xi16>, %a2: tensor<2x3x4x5x6xi32>) {
  // expected-error @+1 {{reaches index 28 in dimension 3 of operand #0}}
  linalg.pooling_ndhwc_max {dilations = dense<[1, 3, 2]> : vector<3xi64>, strides = dense<[2, 1, 3]> : tensor<3xi64>} ins(%a0, %a1 : tensor<2x11x25x28x6xi8>, tensor<7x8x9xi16>) outs(%a2 : tensor<2x3x4x5x6xi32>) -> tensor<2x3x4x5x6xi32>
  return
}

// -----

func.func @pooling_ndhwc_min(%a0: tensor<2x11x25x29x6xf16>, %a1: tensor<7x8x9xi8>, %a2: tensor<2x3x4x5x6xf32>) {
  linalg.pooling_ndhwc_min {dilations = dense<[1, 3, 2]> : vector<3xi64>, strides = dense<[2, 1, 3]> : tensor<3xi64>} ins(%a0, %a1 : tensor<2x11x25x29x6xf16>, tensor<7x8x9xi8>) outs(%a2 : tensor<2x3x4x5x6xf32>) -> tensor<2x3x4x5x6xf32>
  return
}

// -----

func.func @pooling_ndhwc_min(%a0: tensor<2x11x25x28x6xf16>, %a1: tensor<7x8x9xi8>, %a2: tensor<2x3x4x5x6xf32>) {
  // expected-error @+1 {{reaches index 28 in dimension 3 of operand #0}}
  linalg.pooling_ndhwc_min {dilations = dense<[1, 3, 2]> : vector<3xi64>, strides = dense<[2, 1, 3]> : tensor<3xi64>} ins(%a0, %a1 : tensor<2x11x25x28x6xf16>, tensor<7x8x9xi8>) outs(%a2 : tensor<2x3x4x5x6xf32>) -> tensor<2x3x4x5x6xf32>
  return
}

// -----

func.func @pooling_ndhwc_sum(%a0: memref<2x11x25x29x6xi64>, %a1: memref<7x8x9xf32>, %a2: memref<2x3x4x5x6xi32>) {
  linalg.pooling_ndhwc_sum {dilations = dense<[1, 3, 2]> : vector<3xi64>, strides = dense<[2, 1, 3]> : tensor<3xi64>} ins(%a0, %a1 : memref<2x11x25x29x6xi64>, memref<7x8x9xf32>) outs(%a2 : memref<2x3x4x5x6xi32>)
  return
}

// -----

func.func @pooling_ndhwc_sum(%a0: memref<2x11x25x28x6xi64>, %a1: memref<7x8x9xf32>, %a2: memref<2x3x4x5x6xi32>) {
  // expected-error @+1 {{reaches index 28 in dimension 3 of operand #0}}
  linalg.pooling_ndhwc_sum {dilations = dense<[1, 3, 2]> : vector<3xi64>, strides = dense<[2, 1, 3]> : tensor<3xi64>} ins(%a0, %a1 : memref<2x11x25x28x6xi64>, memref<7x8x9xf32>) outs(%a2 : memref<2x3x4x5x6xi32>)
  return
}

// -----

func.func @pooling_nhwc_max(%a0: memref<2x10x22x5xf64>, %a1: memref<6x7xbf16>, %a2: memref<2x3x4x5xf32>) {
  linalg.pooling_nhwc_max {dilations = dense<[1, 3]> : vector<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%a0, %a1 : memref<2x10x22x5xf64>, memref<6x7xbf16>) outs(%a2 : memref<2x3x4x5xf32>)
  return
}

// -----

func.func @pooling_nhwc_max(%a0: memref<2x10x21x5xf64>, %a1: memref<6x7xbf16>, %a2: memref<2x3x4x5xf32>) {
  // expected-error @+1 {{reaches index 21 in dimension 2 of operand #0}}
  linalg.pooling_nhwc_max {dilations = dense<[1, 3]> : vector<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%a0, %a1 : memref<2x10x21x5xf64>, memref<6x7xbf16>) outs(%a2 : memref<2x3x4x5xf32>)
  return
}

// -----

func.func @pooling_nhwc_max_unsigned(%a0: memref<2x10x22x5xi64>, %a1: memref<6x7xf32>, %a2: memref<2x3x4x5xi32>) {
  linalg.pooling_nhwc_max_unsigned {dilations = dense<[1, 3]> : vector<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%a0, %a1 : memref<2x10x22x5xi64>, memref<6x7xf32>) outs(%a2 : memref<2x3x4x5xi32>)
  return
}

// -----

func.func @pooling_nhwc_max_unsigned(%a0: memref<2x10x21x5xi64>, %a1: memref<6x7xf32>, %a2: memref<2x3x4x5xi32>) {
  // expected-error @+1 {{reaches index 21 in dimension 2 of operand #0}}
  linalg.pooling_nhwc_max_unsigned {dilations = dense<[1, 3]> : vector<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%a0, %a1 : memref<2x10x21x5xi64>, memref<6x7xf32>) outs(%a2 : memref<2x3x4x5xi32>)
  return
}

// -----

func.func @pooling_nhwc_min(%a0: tensor<2x10x22x5xf32>, %a1: tensor<6x7xf32>, %a2: tensor<2x3x4x5xf32>) {
  linalg.pooling_nhwc_min {dilations = dense<[1, 3]> : vector<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%a0, %a1 : tensor<2x10x22x5xf32>, tensor<6x7xf32>) outs(%a2 : tensor<2x3x4x5xf32>) -> tensor<2x3x4x5xf32>
  return
}

// -----

func.func @pooling_nhwc_min(%a0: tensor<2x10x21x5xf32>, %a1: tensor<6x7xf32>, %a2: tensor<2x3x4x5xf32>) {
  // expected-error @+1 {{reaches index 21 in dimension 2 of operand #0}}
  linalg.pooling_nhwc_min {dilations = dense<[1, 3]> : vector<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%a0, %a1 : tensor<2x10x21x5xf32>, tensor<6x7xf32>) outs(%a2 : tensor<2x3x4x5xf32>) -> tensor<2x3x4x5xf32>
  return
}

// -----

func.func @pooling_nhwc_min_unsigned(%a0: tensor<2x10x22x5xi64>, %a1: tensor<6x7xf32>, %a2: tensor<2x3x4x5xi32>) {
  linalg.pooling_nhwc_min_unsigned {dilations = dense<[1, 3]> : vector<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%a0, %a1 : tensor<2x10x22x5xi64>, tensor<6x7xf32>) outs(%a2 : tensor<2x3x4x5xi32>) -> tensor<2x3x4x5xi32>
  return
}

// -----

func.func @pooling_nhwc_min_unsigned(%a0: tensor<2x10x21x5xi64>, %a1: tensor<6x7xf32>, %a2: tensor<2x3x4x5xi32>) {
  // expected-error @+1 {{reaches index 21 in dimension 2 of operand #0}}
  linalg.pooling_nhwc_min_unsigned {dilations = dense<[1, 3]> : vector<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%a0, %a1 : tensor<2x10x21x5xi64>, tensor<6x7xf32>) outs(%a2 : tensor<2x3x4x5xi32>) -> tensor<2x3x4x5xi32>
  return
}

// -----

func.func @pooling_nhwc_sum(%a0: tensor<2x10x22x5xf16>, %a1: tensor<6x7xi8>, %a2: tensor<2x3x4x5xf32>) {
  linalg.pooling_nhwc_sum {dilations = dense<[1, 3]> : vector<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%a0, %a1 : tensor<2x10x22x5xf16>, tensor<6x7xi8>) outs(%a2 : tensor<2x3x4x5xf32>) -> tensor<2x3x4x5xf32>
  return
}

// -----

func.func @pooling_nhwc_sum(%a0: tensor<2x10x21x5xf16>, %a1: tensor<6x7xi8>, %a2: tensor<2x3x4x5xf32>) {
  // expected-error @+1 {{reaches index 21 in dimension 2 of operand #0}}
  linalg.pooling_nhwc_sum {dilations = dense<[1, 3]> : vector<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%a0, %a1 : tensor<2x10x21x5xf16>, tensor<6x7xi8>) outs(%a2 : tensor<2x3x4x5xf32>) -> tensor<2x3x4x5xf32>
  return
}

// -----

func.func @pooling_nwc_max(%a0: memref<2x9x4xi64>, %a1: memref<5xf32>, %a2: memref<2x3x4xi32>) {
  linalg.pooling_nwc_max {dilations = dense<[1]> : vector<1xi64>, strides = dense<[2]> : tensor<1xi64>} ins(%a0, %a1 : memref<2x9x4xi64>, memref<5xf32>) outs(%a2 : memref<2x3x4xi32>)
  return
}

// -----

func.func @pooling_nwc_max(%a0: memref<2x8x4xi64>, %a1: memref<5xf32>, %a2: memref<2x3x4xi32>) {
  // expected-error @+1 {{reaches index 8 in dimension 1 of operand #0}}
  linalg.pooling_nwc_max {dilations = dense<[1]> : vector<1xi64>, strides = dense<[2]> : tensor<1xi64>} ins(%a0, %a1 : memref<2x8x4xi64>, memref<5xf32>) outs(%a2 : memref<2x3x4xi32>)
  return
}

// -----

func.func @pooling_nwc_max_unsigned(%a0: memref<2x9x4xi8>, %a1: memref<5xi16>, %a2: memref<2x3x4xi32>) {
  linalg.pooling_nwc_max_unsigned {dilations = dense<[1]> : vector<1xi64>, strides = dense<[2]> : tensor<1xi64>} ins(%a0, %a1 : memref<2x9x4xi8>, memref<5xi16>) outs(%a2 : memref<2x3x4xi32>)
  return
}

// -----

func.func @pooling_nwc_max_unsigned(%a0: memref<2x8x4xi8>, %a1: memref<5xi16>, %a2: memref<2x3x4xi32>) {
  // expected-error @+1 {{reaches index 8 in dimension 1 of operand #0}}
  linalg.pooling_nwc_max_unsigned {dilations = dense<[1]> : vector<1xi64>, strides = dense<[2]> : tensor<1xi64>} ins(%a0, %a1 : memref<2x8x4xi8>, memref<5xi16>) outs(%a2 : memref<2x3x4xi32>)
  return
}

// -----

func.func @pooling_nwc_min(%a0: memref<2x9x4xindex>, %a1: memref<5xi1>, %a2: memref<2x3x4xi64>) {
  linalg.pooling_nwc_min {dilations = dense<[1]> : vector<1xi64>, strides = dense<[2]> : tensor<1xi64>} ins(%a0, %a1 : memref<2x9x4xindex>, memref<5xi1>) outs(%a2 : memref<2x3x4xi64>)
  return
}

// -----

func.func @pooling_nwc_min(%a0: memref<2x8x4xindex>, %a1: memref<5xi1>, %a2: memref<2x3x4xi64>) {
  // expected-error @+1 {{reaches index 8 in dimension 1 of operand #0}}
  linalg.pooling_nwc_min {dilations = dense<[1]> : vector<1xi64>, strides = dense<[2]> : tensor<1xi64>} ins(%a0, %a1 : memref<2x8x4xindex>, memref<5xi1>) outs(%a2 : memref<2x3x4xi64>)
  return
}

// -----

func.func @pooling_nwc_min_unsigned(%a0: tensor<2x9x4xi8>, %a1: tensor<5xi16>, %a2: tensor<2x3x4xi32>) {
  linalg.pooling_nwc_min_unsigned {dilations = dense<[1]> : vector<1xi64>, strides = dense<[2]> : tensor<1xi64>} ins(%a0, %a1 : tensor<2x9x4xi8>, tensor<5xi16>) outs(%a2 : tensor<2x3x4xi32>) -> tensor<2x3x4xi32>
  return
}

// -----

func.func @pooling_nwc_min_unsigned(%a0: tensor<2x8x4xi8>, %a1: tensor<5xi16>, %a2: tensor<2x3x4xi32>) {
  // expected-error @+1 {{reaches index 8 in dimension 1 of operand #0}}
  linalg.pooling_nwc_min_unsigned {dilations = dense<[1]> : vector<1xi64>, strides = dense<[2]> : tensor<1xi64>} ins(%a0, %a1 : tensor<2x8x4xi8>, tensor<5xi16>) outs(%a2 : tensor<2x3x4xi32>) -> tensor<2x3x4xi32>
  return
}

// -----

func.func @pooling_nwc_sum(%a0: tensor<2x9x4xi8>, %a1: tensor<5xi16>, %a2: tensor<2x3x4xi32>) {
  linalg.pooling_nwc_sum {dilations = dense<[1]> : vector<1xi64>, strides = dense<[2]> : tensor<1xi64>} ins(%a0, %a1 : tensor<2x9x4xi8>, tensor<5xi16>) outs(%a2 : tensor<2x3x4xi32>) -> tensor<2x3x4xi32>
  return
}

// -----

func.func @pooling_nwc_sum(%a0: tensor<2x8x4xi8>, %a1: tensor<5xi16>, %a2: tensor<2x3x4xi32>) {
  // expected-error @+1 {{reaches index 8 in dimension 1 of operand #0}}
  linalg.pooling_nwc_sum {dilations = dense<[1]> : vector<1xi64>, strides = dense<[2]> : tensor<1xi64>} ins(%a0, %a1 : tensor<2x8x4xi8>, tensor<5xi16>) outs(%a2 : tensor<2x3x4xi32>) -> tensor<2x3x4xi32>
  return
}

// -----

func.func @f(%a0: memref<?x?x?xf32>, %a1: memref<?xf32>, %a2: memref<?x?x?xf32>) {
  // expected-error @+1 {{cannot apply 'max_unsigned' to [f32, f32]}}
  linalg.pooling_nwc_max_unsigned ins(%a0, %a1 : memref<?x?x?xf32>, memref<?xf32>) outs(%a2 : memref<?x?x?xf32>)
  return
}
