func.func @conv_1d(%a0: memref<4xindex>, %a1: memref<3xi1>, %a2: memref<2xi64>) {
  linalg.conv_1d ins(%a0, %a1 : memref<4xindex>, memref<3xi1>) outs(%a2 : memref<2xi64>)
  return
}

// -----

func.func @conv_1d(%a0: memref<3xindex>, %a1: memref<3xi1>, %a2: memref<2xi64>) {
  // expected-error @+1 {{reaches index 3 in dimension 0 of operand #0}}
  linalg.conv_1d ins(%a0, %a1 : memref<3xindex>, memref<3xi1>) outs(%a2 : memref<2xi64>)
  return
}

// -----

func.func @conv_1d_ncw_fcw(%a0: tensor<2x5x12xf32>, %a1: tensor<3x5x6xf32>, %a2: tensor<2x3x4xf32>) {
  linalg.conv_1d_ncw_fcw {dilations = dense<[1]> : vector<1xi64>, strides = dense<[2]> : tensor<1xi64>} ins(%a0, %a1 : tensor<2x5x12xf32>, tensor<3x5x6xf32>) outs(%a2 : tensor<2x3x4xf32>) -> tensor<2x3x4xf32>
  return
}

// -----

func.func @conv_1d_ncw_fcw(%a0: tensor<2x5x11xf32>, %a1: tensor<3x5x6xf32>, %a2: tensor<2x3x4xf32>) {
  // expected-error @+1 {{reaches index 11 in dimension 2 of operand #0}}
  linalg.conv_1d_ncw_fcw {dilations = dense<[1]> : vector<1xi64>, strides = dense<[2]> : tensor<1xi64>} ins(%a0, %a1 : tensor<2x5x11xf32>, tensor<3x5x6xf32>) outs(%a2 : tensor<2x3x4xf32>) -> tensor<2x3x4xf32>
  return
}

// -----

func.func @conv_1d_nwc_wcf(%a0: tensor<2x9x6xi8>, %a1: tensor<5x6x4xi16>, %a2: tensor<2x3x4xi32>) {
  linalg.conv_1d_nwc_wcf {dilations = dense<[1]> : vector<1xi64>, strides = dense<[2]> : tensor<1xi64>} ins(%a0, %a1 : tensor<2x9x6xi8>, tensor<5x6x4xi16>) outs(%a2 : tensor<2x3x4xi32>) -> tensor<2x3x4xi32>
  return
}

// -----

func.func @conv_1d_nwc_wcf(%a0: tensor<2x8x6xi8>, %a1: tensor<5x6x4xi16>, %a2: tensor<2x3x4xi32>) {
  // expected-error @+1 {{reaches index 8 in dimension 1 of operand #0}}
  linalg.conv_1d_nwc_wcf {dilations = dense<[1]> : vector<1xi64>, strides = dense<[2]> : tensor<1xi64>} ins(%a0, %a1 : tensor<2x8x6xi8>, tensor<5x6x4xi16>) outs(%a2 : tensor<2x3x4xi32>) -> tensor<2x3x4xi32>
  return
}

// -----

func.func @conv_2d(%a0: tensor<5x7xf16>, %a1: tensor<4x5xi8>, %a2: tensor<2x3xf32>) {
  linalg.conv_2d ins(%a0, %a1 : tensor<5x7xf16>, tensor<4x5xi8>) outs(%a2 : tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @conv_2d(%a0: tensor<5x6xf16>, %a1: tensor<4x5xi8>, %a2: tensor<2x3xf32>) {
  // expected-error @+1 {{reaches index 6 in dimension 1 of operand #0}}
  linalg.conv_2d ins(%a0, %a1 : tensor<5x6xf16>, tensor<4x5xi8>) outs(%a2 : tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @conv_2d_nchw_fchw(%a0: memref<2x6x13x26xi64>, %a1: memref<3x6x7x8xf32>, %a2: memref<2x3x4x5xi32>) {
  linalg.conv_2d_nchw_fchw {dilations = dense<[1, 3]> : vector<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%a0, %a1 : memref<2x6x13x26xi64>, memref<3x6x7x8xf32>) outs(%a2 : memref<2x3x4x5xi32>)
  return
}

// -----

func.func @conv_2d_nchw_fchw(%a0: memref<2x6x13x25xi64>, %a1: memref<3x6x7x8xf32>, %a2: memref<2x3x4x5xi32>) {
  // expected-error @+1 {{reaches index 25 in dimension 3 of operand #0}}
  linalg.conv_2d_nchw_fchw {dilations = dense<[1, 3]> : vector<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%a0, %a1 : memref<2x6x13x25xi64>, memref<3x6x7x8xf32>) outs(%a2 : memref<2x3x4x5xi32>)
  return
}

// -----

func.func @conv_2d_nchw_fchw_q(%a0: memref<2x6x13x26xf64>, %a1: memref<3x6x7x8xbf16>, %a2: i32, %a3: i32, %a4: memref<2x3x4x5xf32>) {
  linalg.conv_2d_nchw_fchw_q {dilations = dense<[1, 3]> : vector<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%a0, %a1, %a2, %a3 : memref<2x6x13x26xf64>, memref<3x6x7x8xbf16>, i32, i32) outs(%a4 : memref<2x3x4x5xf32>)
  return
}

// -----

func.func @conv_2d_nchw_fchw_q(%a0: memref<2x6x13x25xf64>, %a1: memref<3x6x7x8xbf16>, %a2: i32, %a3: i32, %a4: memref<2x3x4x5xf32>) {
  // expected-error @+1 {{reaches index 25 in dimension 3 of operand #0}}
  linalg.conv_2d_nchw_fchw_q {dilations = dense<[1, 3]> : vector<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%a0, %a1, %a2, %a3 : memref<2x6x13x25xf64>, memref<3x6x7x8xbf16>, i32, i32) outs(%a4 : memref<2x3x4x5xf32>)
  return
}

// -----

func.func @conv_2d_ngchw_fgchw(%a0: memref<2x3x7x16x30xindex>, %a1: memref<4x3x7x8x9xi1>, %a2: memref<2x3x4x5x6xi64>) {
  linalg.conv_2d_ngchw_fgchw {dilations = dense<[1, 3]> : vector<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%a0, %a1 : memref<2x3x7x16x30xindex>, memref<4x3x7x8x9xi1>) outs(%a2 : memref<2x3x4x5x6xi64>)
  return
}

// -----

func.func @conv_2d_ngchw_fgchw(%a0: memref<2x3x7x16x29xindex>, %a1: memref<4x3x7x8x9xi1>, %a2: memref<2x3x4x5x6xi64>) {
  // expected-error @+1 {{reaches index 29 in dimension 4 of operand #0}}
  linalg.conv_2d_ngchw_fgchw {dilations = dense<[1, 3]> : vector<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%a0, %a1 : memref<2x3x7x16x29xindex>, memref<4x3x7x8x9xi1>) outs(%a2 : memref<2x3x4x5x6xi64>)
  return
}

// -----

func.func @conv_2d_ngchw_gfchw(%a0: tensor<2x3x7x16x30xf32>, %a1: tensor<3x4x7x8x9xf32>, %a2: tensor<2x3x4x5x6xf32>) {
  linalg.conv_2d_ngchw_gfchw {dilations = dense<[1, 3]> : vector<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%a0, %a1 : tensor<2x3x7x16x30xf32>, tensor<3x4x7x8x9xf32>) outs(%a2 : tensor<2x3x4x5x6xf32>) -> tensor<2x3x4x5x6xf32>
  return
}

// -----

func.func @conv_2d_ngchw_gfchw(%a0: tensor<2x3x7x16x29xf32>, %a1: tensor<3x4x7x8x9xf32>, %a2: tensor<2x3x4x5x6xf32>) {
  // expected-error @+1 {{reaches index 29 in dimension 4 of operand #0}}
  linalg.conv_2d_ngchw_gfchw {dilations = dense<[1, 3]> : vector<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%a0, %a1 : tensor<2x3x7x16x29xf32>, tensor<3x4x7x8x9xf32>) outs(%a2 : tensor<2x3x4x5x6xf32>) -> tensor<2x3x4x5x6xf32>
  return
}

// -----

func.func @conv_2d_ngchw_gfchw_q(%a0: tensor<2x3x7x16x30xi8>, %a1: tensor<3x4x7x8x9xi16>, %a2: i32, %a3: i32, %a4: tensor<2x3x4x5x6xi32>) {
  linalg.conv_2d_ngchw_gfchw_q {dilations = dense<[1, 3]> : vector<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%a0, %a1, %a2, %a3 : tensor<2x3x7x16x30xi8>, tensor<3x4x7x8x9xi16>, i32, i32) outs(%a4 : tensor<2x3x4x5x6xi32>) -> tensor<2x3x4x5x6xi32>
  return
}

// -----

func.func @conv_2d_ngchw_gfchw_q(%a0: tensor<2x3x7x16x29xi8>, %a1: tensor<3x4x7x8x9xi16>, %a2: i32, %a3: i32, %a4: tensor<2x3x4x5x6xi32>) {
  // expected-error @+1 {{reaches index 29 in dimension 4 of operand #0}}
  linalg.conv_2d_ngchw_gfchw_q {dilations = dense<[1, 3]> : vector<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%a0, %a1, %a2, %a3 : tensor<2x3x7x16x29xi8>, tensor<3x4x7x8x9xi16>, i32, i32) outs(%a4 : tensor<2x3x4x5x6xi32>) -> tensor<2x3x4x5x6xi32>
  return
}

// -----

func.func @conv_2d_nhwc_fhwc(%a0: tensor<2x10x22x8xf16>, %a1: tensor<5x6x7x8xi8>, %a2: tensor<2x3x4x5xf32>) {
  linalg.conv_2d_nhwc_fhwc {dilations = dense<[1, 3]> : vector<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%a0, %a1 : tensor<2x10x22x8xf16>, tensor<5x6x7x8xi8>) outs(%a2 : tensor<2x3x4x5xf32>) -> tensor<2x3x4x5xf32>
  return
}

// -----

func.func @conv_2d_nhwc_fhwc(%a0: tensor<2x10x21x8xf16>, %a1: tensor<5x6x7x8xi8>, %a2: tensor<2x3x4x5xf32>) {
  // expected-error @+1 {{reaches index 21 in dimension 2 of operand #0}}
  linalg.conv_2d_nhwc_fhwc {dilations = dense<[1, 3]> : vector<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%a0, %a1 : tensor<2x10x21x8xf16>, tensor<5x6x7x8xi8>) outs(%a2 : tensor<2x3x4x5xf32>) -> tensor<2x3x4x5xf32>
  return
}

// -----

func.func @conv_2d_nhwc_fhwc_q(%a0: memref<2x10x22x8xi64>, %a1: memref<5x6x7x8xf32>, %a2: i32, %a3: i32, %a4: memref<2x3x4x5xi32>) {
  linalg.conv_2d_nhwc_fhwc_q {dilations = dense<[1, 3]> : vector<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%a0, %a1, %a2, %a3 : memref<2x10x22x8xi64>, memref<5x6x7x8xf32>, i32, i32) outs(%a4 : memref<2x3x4x5xi32>)
  return
}

// -----

func.func @conv_2d_nhwc_fhwc_q(%a0: memref<2x10x21x8xi64>, %a1: memref<5x6x7x8xf32>, %a2: i32, %a3: i32, %a4: memref<2x3x4x5xi32>) {
  // expected-error @+1 {{reaches index 21 in dimension 2 of operand #0}}
  linalg.conv_2d_nhwc_fhwc_q {dilations = dense<[1, 3]> : vector<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%a0, %a1, %a2, %a3 : memref<2x10x21x8xi64>, memref<5x6x7x8xf32>, i32, i32) outs(%a4 : memref<2x3x4x5xi32>)
  return
}

// -----

func.func @conv_2d_nhwc_hwcf(%a0: memref<2x10x22x8xf64>, %a1: memref<6x7x8x5xbf16>, %a2: memref<2x3x4x5xf32>) {
  linalg.conv_2d_nhwc_hwcf {dilations = dense<[1, 3]> : vector<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%a0, %a1 : memref<2x10x22x8xf64>, memref<6x7x8x5xbf16>) outs(%a2 : memref<2x3x4x5xf32>)
  return
}

// -----

func.func @conv_2d_nhwc_hwcf(%a0: memref<2x10x21x8xf64>, %a1: memref<6x7x8x5xbf16>, %a2: memref<2x3x4x5xf32>) {
  // expected-error @+1 {{reaches index 21 in dimension 2 of operand #0}}
  linalg.conv_2d_nhwc_hwcf {dilations = dense<[1, 3]> : vector<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%a0, %a1 : memref<2x10x21x8xf64>, memref<6x7x8x5xbf16>) outs(%a2 : memref<2x3x4x5xf32>)
  return
}

// -----

func.func @conv_2d_nhwc_hwcf_q(%a0: memref<2x10x22x8xindex>, %a1: memref<6x7x8x5xi1>, %a2: i32, %a3: i32, %a4: memref<2x3x4x5xi64>) {
  linalg.conv_2d_nhwc_hwcf_q {dilations = dense<[1, 3]> : vector<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%a0, %a1, %a2, %a3 : memref<2x10x22x8xindex>, memref<6x7x8x5xi1>, i32, i32) outs(%a4 : memref<2x3x4x5xi64>)
  return
}

// -----

func.func @conv_2d_nhwc_hwcf_q(%a0: memref<2x10x21x8xindex>, %a1: memref<6x7x8x5xi1>, %a2: i32, %a3: i32, %a4: memref<2x3x4x5xi64>) {
  // expected-error @+1 {{reaches index 21 in dimension 2 of operand #0}}
  linalg.conv_2d_nhwc_hwcf_q {dilations = dense<[1, 3]> : vector<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%a0, %a1, %a2, %a3 : memref<2x10x21x8xindex>, memref<6x7x8x5xi1>, i32, i32) outs(%a4 : memref<2x3x4x5xi64>)
  return
}

// -----

func.func @conv_2d_nhwgc_gfhwc(%a0: tensor<2x11x25x5x9xf32>, %a1: tensor<5x6x7x8x9xf32>, %a2: tensor<2x3x4x5x6xf32>) {
  linalg.conv_2d_nhwgc_gfhwc {dilations = dense<[1, 3]> : vector<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%a0, %a1 : tensor<2x11x25x5x9xf32>, tensor<5x6x7x8x9xf32>) outs(%a2 : tensor<2x3x4x5x6xf32>) -> tensor<2x3x4x5x6xf32>
  return
}

// -----

func.func @conv_2d_nhwgc_gfhwc(%a0: tensor<2x11x24x5x9xf32>, %a1: tensor<5x6x7x8x9xf32>, %a2: tensor<2x3x4x5x6xf32>) {
  // expected-error @+1 {{reaches index 24 in dimension 2 of operand #0}}
  linalg.conv_2d_nhwgc_gfhwc {dilations = dense<[1, 3]> : vector<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%a0, %a1 : tensor<2x11x24x5x9xf32>, tensor<5x6x7x8x9xf32>) outs(%a2 : tensor<2x3x4x5x6xf32>) -> tensor<2x3x4x5x6xf32>
  return
}

// -----

func.func @conv_2d_nhwgc_gfhwc_q(%a0: tensor<2x11x25x5x9xi8>, %a1: tensor<5x6x7x8x9xi16>, %a2: i32, %a3: i32, %a4: tensor<2x3x4x5x6xi32>) {
  linalg.conv_2d_nhwgc_gfhwc_q {dilations = dense<[1, 3]> : vector<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%a0, %a1, %a2, %a3 : tensor<2x11x25x5x9xi8>, tensor<5x6x7x8x9xi16>, i32, i32) outs(%a4 : tensor<2x3x4x5x6xi32>) -> tensor<2x3x4x5x6xi32>
  return
}

// -----

func.func @conv_2d_nhwgc_gfhwc_q(%a0: tensor<2x11x24x5x9xi8>, %a1: tensor<5x6x7x8x9xi16>, %a2: i32, %a3: i32, %a4: tensor<2x3x4x5x6xi32>) {
  // expected-error @+1 {{reaches index 24 in dimension 2 of operand #0}}
  linalg.conv_2d_nhwgc_gfhwc_q {dilations = dense<[1, 3]> : vector<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%a0, %a1, %a2, %a3 : tensor<2x11x24x5x9xi8>, tensor<5x6x7x8x9xi16>, i32, i32) outs(%a4 : tensor<2x3x4x5x6xi32>) -> tensor<2x3x4x5x6xi32>
  return
}

// -----

func.func @conv_3d(%a0: tensor<6x8x10xf16>, %a1: tensor<5x6x7xi8>, %a2: tensor<2x3x4xf32>) {
  linalg.conv_3d ins(%a0, %a1 : tensor<6x8x10xf16>, tensor<5x6x7xi8>) outs(%a2 : tensor<2x3x4xf32>) -> tensor<2x3x4xf32>
  return
}

// -----

func.func @conv_3d(%a0: tensor<6x8x9xf16>, %a1: tensor<5x6x7xi8>, %a2: tensor<2x3x4xf32>) {
  // expected-error @+1 {{reaches index 9 in dimension 2 of operand #0}}
  linalg.conv_3d ins(%a0, %a1 : tensor<6x8x9xf16>, tensor<5x6x7xi8>) outs(%a2 : tensor<2x3x4xf32>) -> tensor<2x3x4xf32>
  return
}

// -----

func.func @conv_3d_ncdhw_fcdhw(%a0: memref<2x7x14x29x34xi64>, %a1: memref<3x7x8x9x10xf32>, %a2: memref<2x3x4x5x6xi32>) {
  linalg.conv_3d_ncdhw_fcdhw {dilations = dense<[1, 3, 2]> : vector<3xi64>, strides = dense<[2, 1, 3]> : tensor<3xi64>} ins(%a0, %a1 : memref<2x7x14x29x34xi64>, memref<3x7x8x9x10xf32>) outs(%a2 : memref<2x3x4x5x6xi32>)
  return
}

// -----

func.func @conv_3d_ncdhw_fcdhw(%a0: memref<2x7x14x29x33xi64>, %a1: memref<3x7x8x9x10xf32>, %a2: memref<2x3x4x5x6xi32>) {
  // expected-error @+1 {{reaches index 33 in dimension 4 of operand #0}}
  linalg.conv_3d_ncdhw_fcdhw {dilations = dense<[1, 3, 2]> : vector<3xi64>, strides = dense<[2, 1, 3]> : tensor<3xi64>} ins(%a0, %a1 : memref<2x7x14x29x33xi64>, memref<3x7x8x9x10xf32>) outs(%a2 : memref<2x3x4x5x6xi32>)
  return
}

// -----

func.func @conv_3d_ndhwc_dhwcf(%a0: memref<2x11x25x29x10xf64>, %a1: memref<7x8x9x10x6xbf16>, %a2: memref<2x3x4x5x6xf32>) {
  linalg.conv_3d_ndhwc_dhwcf {dilations = dense<[1, 3, 2]> : vector<3xi64>, strides = dense<[2, 1, 3]> : tensor<3xi64>} ins(%a0, %a1 : memref<2x11x25x29x10xf64>, memref<7x8x9x10x6xbf16>) outs(%a2 : memref<2x3x4x5x6xf32>)
  return
}

// -----

func.func @conv_3d_ndhwc_dhwcf(%a0: memref<2x11x25x28x10xf64>, %a1: memref<7x8x9x10x6xbf16>, %a2: memref<2x3x4x5x6xf32>) {
  // expected-error @+1 {{reaches index 28 in dimension 3 of operand #0}}
  linalg.conv_3d_ndhwc_dhwcf {dilations = dense<[1, 3, 2]> : vector<3xi64>, strides = dense<[2, 1, 3]> : tensor<3xi64>} ins(%a0, %a1 : memref<2x11x25x28x10xf64>, memref<7x8x9x10x6xbf16>) outs(%a2 : memref<2x3x4x5x6xf32>)
  return
}

// -----

func.func @conv_3d_ndhwc_dhwcf_q(%a0: memref<2x11x25x29x10xindex>, %a1: memref<7x8x9x10x6xi1>, %a2: i32, %a3: i32, %a4: memref<2x3x4x5x6xi64>) {
  linalg.conv_3d_ndhwc_dhwcf_q {dilations = dense<[1, 3, 2]> : vector<3xi64>, strides = dense<[2, 1, 3]> : tensor<3xi64>} ins(%a0, %a1, %a2, %a3 : memref<2x11x25x29x10xindex>, memref<7x8x9x10x6xi1>, i32, i32) outs(%a4 : memref<2x3x4x5x6xi64>)
  return
}

// -----

func.func @conv_3d_ndhwc_dhwcf_q(%a0: memref<2x11x25x28x10xindex>, %a1: memref<7x8x9x10x6xi1>, %a2: i32, %a3: i32, %a4: memref<2x3x4x5x6xi64>) {
  // expected-error @+1 {{reaches index 28 in dimension 3 of operand #0}}
  linalg.conv_3d_ndhwc_dhwcf_q {dilations = dense<[1, 3, 2]> : vector<3xi64>, strides = dense<[2, 1, 3]> : tensor<3xi64>} ins(%a0, %a1, %a2, %a3 : memref<2x11x25x28x10xindex>, memref<7x8x9x10x6xi1>, i32, i32) outs(%a4 : memref<2x3x4x5x6xi64>)
  return
}

// -----

func.func @depthwise_conv_1d_ncw_cw(%a0: tensor<2x4x9xf32>, %a1: tensor<4x5xf32>, %a2: tensor<2x4x3xf32>) {
  linalg.depthwise_conv_1d_ncw_cw {dilations = dense<[1]> : vector<1xi64>, strides = dense<[2]> : tensor<1xi64>} ins(%a0, %a1 : tensor<2x4x9xf32>, tensor<4x5xf32>) outs(%a2 : tensor<2x4x3xf32>) -> tensor<2x4x3xf32>
  return
}

// -----

func.func @depthwise_conv_1d_ncw_cw(%a0: tensor<2x4x8xf32>, %a1: tensor<4x5xf32>, %a2: tensor<2x4x3xf32>) {
  // expected-error @+1 {{reaches index 8 in dimension 2 of operand #0}}
  linalg.depthwise_conv_1d_ncw_cw {dilations = dense<[1]> : vector<1xi64>, strides = dense<[2]> : tensor<1xi64>} ins(%a0, %a1 : tensor<2x4x8xf32>, tensor<4x5xf32>) outs(%a2 : tensor<2x4x3xf32>) -> tensor<2x4x3xf32>
  return
}

// -----

func.func @depthwise_conv_1d_nwc_wc(%a0: tensor<2x9x4xi8>, %a1: tensor<5x4xi16>, %a2: tensor<2x3x4xi32>) {
  linalg.depthwise_conv_1d_nwc_wc {dilations = dense<[1]> : vector<1xi64>, strides = dense<[2]> : tensor<1xi64>} ins(%a0, %a1 : tensor<2x9x4xi8>, tensor<5x4xi16>) outs(%a2 : tensor<2x3x4xi32>) -> tensor<2x3x4xi32>
  return
}

// -----

func.func @depthwise_conv_1d_nwc_wc(%a0: tensor<2x8x4xi8>, %a1: tensor<5x4xi16>, %a2: tensor<2x3x4xi32>) {
  // expected-error @+1 {{reaches index 8 in dimension 1 of operand #0}}
  linalg.depthwise_conv_1d_nwc_wc {dilations = dense<[1]> : vector<1xi64>, strides = dense<[2]> : tensor<1xi64>} ins(%a0, %a1 : tensor<2x8x4xi8>, tensor<5x4xi16>) outs(%a2 : tensor<2x3x4xi32>) -> tensor<2x3x4xi32>
  return
}

// -----

func.func @depthwise_conv_1d_nwc_wcm(%a0: tensor<2x10x4xf16>, %a1: tensor<6x4x5xi8>, %a2: tensor<2x3x4x5xf32>) {
  linalg.depthwise_conv_1d_nwc_wcm {dilations = dense<[1]> : vector<1xi64>, strides = dense<[2]> : tensor<1xi64>} ins(%a0, %a1 : tensor<2x10x4xf16>, tensor<6x4x5xi8>) outs(%a2 : tensor<2x3x4x5xf32>) -> tensor<2x3x4x5xf32>
  return
}

// -----

func.func @depthwise_conv_1d_nwc_wcm(%a0: tensor<2x9x4xf16>, %a1: tensor<6x4x5xi8>, %a2: tensor<2x3x4x5xf32>) {
  // expected-error @+1 {{reaches index 9 in dimension 1 of operand #0}}
  linalg.depthwise_conv_1d_nwc_wcm {dilations = dense<[1]> : vector<1xi64>, strides = dense<[2]> : tensor<1xi64>} ins(%a0, %a1 : tensor<2x9x4xf16>, tensor<6x4x5xi8>) outs(%a2 : tensor<2x3x4x5xf32>) -> tensor<2x3x4x5xf32>
  return
}

// -----

func.func @depthwise_conv_2d_nchw_chw(%a0: memref<2x5x10x22xi64>, %a1: memref<5x6x7xf32>, %a2: memref<2x5x3x4xi32>) {
  linalg.depthwise_conv_2d_nchw_chw {dilations = dense<[1, 3]> : vector<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%a0, %a1 : memref<2x5x10x22xi64>, memref<5x6x7xf32>) outs(%a2 : memref<2x5x3x4xi32>)
  return
}

// -----

func.func @depthwise_conv_2d_nchw_chw(%a0: memref<2x5x10x21xi64>, %a1: memref<5x6x7xf32>, %a2: memref<2x5x3x4xi32>) {
  // expected-error @+1 {{reaches index 21 in dimension 3 of operand #0}}
  linalg.depthwise_conv_2d_nchw_chw {dilations = dense<[1, 3]> : vector<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%a0, %a1 : memref<2x5x10x21xi64>, memref<5x6x7xf32>) outs(%a2 : memref<2x5x3x4xi32>)
  return
}

// -----

func.func @depthwise_conv_2d_nhwc_hwc(%a0: memref<2x10x22x5xf64>, %a1: memref<6x7x5xbf16>, %a2: memref<2x3x4x5xf32>) {
  linalg.depthwise_conv_2d_nhwc_hwc {dilations = dense<[1, 3]> : vector<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%a0, %a1 : memref<2x10x22x5xf64>, memref<6x7x5xbf16>) outs(%a2 : memref<2x3x4x5xf32>)
  return
}

// -----

func.func @depthwise_conv_2d_nhwc_hwc(%a0: memref<2x10x21x5xf64>, %a1: memref<6x7x5xbf16>, %a2: memref<2x3x4x5xf32>) {
  // expected-error @+1 {{reaches index 21 in dimension 2 of operand #0}}
  linalg.depthwise_conv_2d_nhwc_hwc {dilations = dense<[1, 3]> : vector<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%a0, %a1 : memref<2x10x21x5xf64>, memref<6x7x5xbf16>) outs(%a2 : memref<2x3x4x5xf32>)
  return
}

// -----

func.func @depthwise_conv_2d_nhwc_hwc_q(%a0: memref<2x10x22x5xindex>, %a1: memref<6x7x5xi1>, %a2: i32, %a3: i32, %a4: memref<2x3x4x5xi64>) {
  linalg.depthwise_conv_2d_nhwc_hwc_q {dilations = dense<[1, 3]> : vector<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%a0, %a1, %a2, %a3 : memref<2x10x22x5xindex>, memref<6x7x5xi1>, i32, i32) outs(%a4 : memref<2x3x4x5xi64>)
  return
}

// -----

func.func @depthwise_conv_2d_nhwc_hwc_q(%a0: memref<2x10x21x5xindex>, %a1: memref<6x7x5xi1>, %a2: i32, %a3: i32, %a4: memref<2x3x4x5xi64>) {
  // expected-error @+1 {{reaches index 21 in dimension 2 of operand #0}}
  linalg.depthwise_conv_2d_nhwc_hwc_q {dilations = dense<[1, 3]> : vector<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%a0, %a1, %a2, %a3 : memref<2x10x21x5xindex>, memref<6x7x5xi1>, i32, i32) outs(%a4 : memref<2x3x4x5xi64>)
  return
}

// -----

func.func @depthwise_conv_2d_nhwc_hwcm(%a0: tensor<2x11x25x5xf32>, %a1: tensor<7x8x5x6xf32>, %a2: tensor<2x3x4x5x6xf32>) {
  linalg.depthwise_conv_2d_nhwc_hwcm {dilations = dense<[1, 3]> : vector<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%a0, %a1 : tensor<2x11x25x5xf32>, tensor<7x8x5x6xf32>) outs(%a2 : tensor<2x3x4x5x6xf32>) -> tensor<2x3x4x5x6xf32>
  return
}

// -----

func.func @depthwise_conv_2d_nhwc_hwcm(%a0: tensor<2x11x24x5xf32>, %a1: tensor<7x8x5x6xf32>, %a2: tensor<2x3x4x5x6xf32>) {
  // expected-error @+1 {{reaches index 24 in dimension 2 of operand #0}}
  linalg.depthwise_conv_2d_nhwc_hwcm {dilations = dense<[1, 3]> : vector<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%a0, %a1 : tensor<2x11x24x5xf32>, tensor<7x8x5x6xf32>) outs(%a2 : tensor<2x3x4x5x6xf32>) -> tensor<2x3x4x5x6xf32>
  return
}

// -----

func.func @depthwise_conv_2d_nhwc_hwcm_q(%a0: tensor<2x11x25x5xi8>, %a1: tensor<7x8x5x6xi16>, %a2: i32, %a3: i32, %a4: tensor<2x3x4x5x6xi32>) {
  linalg.depthwise_conv_2d_nhwc_hwcm_q {dilations = dense<[1, 3]> : vector<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%a0, %a1, %a2, %a3 : tensor<2x11x25x5xi8>, tensor<7x8x5x6xi16>, i32, i32) outs(%a4 : tensor<2x3x4x5x6xi32>) -> tensor<2x3x4x5x6xi32>
  return
}

// -----

func.func @depthwise_conv_2d_nhwc_hwcm_q(%a0: tensor<2x11x24x5xi8>, %a1: tensor<7x8x5x6xi16>, %a2: i32, %a3: i32, %a4: tensor<2x3x4x5x6xi32>) {
  // expected-error @+1 {{reaches index 24 in dimension 2 of operand #0}}
  linalg.depthwise_conv_2d_nhwc_hwcm_q {dilations = dense<[1, 3]> : vector<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%a0, %a1, %a2, %a3 : tensor<2x11x24x5xi8>, tensor<7x8x5x6xi16>, i32, i32) outs(%a4 : tensor<2x3x4x5x6xi32>) -> tensor<2x3x4x5x6xi32>
  return
}

// -----

func.func @depthwise_conv_3d_ncdhw_cdhw(%a0: tensor<2x9x10x22x27xf16>, %a1: tensor<9x6x7x8xi8>, %a2: tensor<2x9x3x4x5xf32>) {
  linalg.depthwise_conv_3d_ncdhw_cdhw {dilations = dense<[1, 3, 2]> : vector<3xi64>, strides = dense<[2, 1, 3]> : tensor<3xi64>} ins(%a0, %a1 : tensor<2x9x10x22x27xf16>, tensor<9x6x7x8xi8>) outs(%a2 : tensor<2x9x3x4x5xf32>) -> tensor<2x9x3x4x5xf32>
  return
}

// -----

func.func @depthwise_conv_3d_ncdhw_cdhw(%a0: tensor<2x9x10x22x26xf16>, %a1: tensor<9x6x7x8xi8>, %a2: tensor<2x9x3x4x5xf32>) {
  // expected-error @+1 {{reaches index 26 in dimension 4 of operand #0}}
  linalg.depthwise_conv_3d_ncdhw_cdhw {dilations = dense<[1, 3, 2]> : vector<3xi64>, strides = dense<[2, 1, 3]> : tensor<3xi64>} ins(%a0, %a1 : tensor<2x9x10x22x26xf16>, tensor<9x6x7x8xi8>) outs(%a2 : tensor<2x9x3x4x5xf32>) -> tensor<2x9x3x4x5xf32>
  return
}

// -----

func.func @depthwise_conv_3d_ndhwc_dhwc(%a0: memref<2x10x22x27x9xi64>, %a1: memref<6x7x8x9xf32>, %a2: memref<2x3x4x5x9xi32>) {
  linalg.depthwise_conv_3d_ndhwc_dhwc {dilations = dense<[1, 3, 2]> : vector<3xi64>, strides = dense<[2, 1, 3]> : tensor<3xi64>} ins(%a0, %a1 : memref<2x10x22x27x9xi64>, memref<6x7x8x9xf32>) outs(%a2 : memref<2x3x4x5x9xi32>)
  return
}

// -----

func.func @depthwise_conv_3d_ndhwc_dhwc(%a0: memref<2x10x22x26x9xi64>, %a1: memref<6x7x8x9xf32>, %a2: memref<2x3x4x5x9xi32>) {
  // expected-error @+1 {{reaches index 26 in dimension 3 of operand #0}}
  linalg.depthwise_conv_3d_ndhwc_dhwc {dilations = dense<[1, 3, 2]> : vector<3xi64>, strides = dense<[2, 1, 3]> : tensor<3xi64>} ins(%a0, %a1 : memref<2x10x22x26x9xi64>, memref<6x7x8x9xf32>) outs(%a2 : memref<2x3x4x5x9xi32>)
  return
}

// -----

func.func @depthwise_conv_3d_ndhwc_dhwcm(%a0: memref<2x11x25x29x10xf64>, %a1: memref<7x8x9x10x6xbf16>, %a2: memref<2x3x4x5x10x6xf32>) {
  linalg.depthwise_conv_3d_ndhwc_dhwcm {dilations = dense<[1, 3, 2]> : vector<3xi64>, strides = dense<[2, 1, 3]> : tensor<3xi64>} ins(%a0, %a1 : memref<2x11x25x29x10xf64>, memref<7x8x9x10x6xbf16>) outs(%a2 : memref<2x3x4x5x10x6xf32>)
  return
}

// -----

func.func @depthwise_conv_3d_ndhwc_dhwcm(%a0: memref<2x11x25x28x10xf64>, %a1: memref<7x8x9x10x6xbf16>, %a2: memref<2x3x4x5x10x6xf32>) {
  // expected-error @+1 {{reaches index 28 in dimension 3 of operand #0}}
  linalg.depthwise_conv_3d_ndhwc_dhwcm {dilations = dense<[1, 3, 2]> : vector<3xi64>, strides = dense<[2, 1, 3]> : tensor<3xi64>} ins(%a0, %a1 : memref<2x11x25x28x10xf64>, memref<7x8x9x10x6xbf16>) outs(%a2 : memref<2x3x4x5x10x6xf32>)
  return
}

// -----

func.func @f(%a0: memref<?x?x?xf32>, %a1: memref<?x?x?xf32>, %a2: memref<?x?x?xf32>, %a3: memref<?x?x?xf32>, %a4: memref<?x?x?xf32>, %a5: memref<?x?x?xf32>, %a6: memref<?x?x?xf32>, %a7: memref<?x?x?xf32>, %a8: memref<?x?x?xf32>) {
  linalg.conv_1d_nwc_wcf ins(%a0, %a1 : memref<?x?x?xf32>, memref<?x?x?xf32>) outs(%a2 : memref<?x?x?xf32>)
  linalg.conv_1d_nwc_wcf {note, strides = dense<-1> : vector<1xi64>} ins(%a3, %a4 : memref<?x?x?xf32>, memref<?x?x?xf32>) outs(%a5 : memref<?x?x?xf32>)
  linalg.conv_1d_nwc_wcf <{strides = dense<2> : vector<1xi64>}> ins(%a6, %a7 : memref<?x?x?xf32>, memref<?x?x?xf32>) outs(%a8 : memref<?x?x?xf32>)
  return
}

// -----

func.func @f(%a0: memref<?x?x?xf32>, %a1: memref<?x?x?xf32>, %a2: memref<?x?x?xf32>) {
  // expected-error @+1 {{needs 1 strides other than zero}}
  linalg.conv_1d_nwc_wcf {strides = dense<0> : tensor<1xi64>} ins(%a0, %a1 : memref<?x?x?xf32>, memref<?x?x?xf32>) outs(%a2 : memref<?x?x?xf32>)
  return
}

// -----

func.func @f(%a0: memref<?x?x?xf32>, %a1: memref<?x?x?xf32>, %a2: memref<?x?x?xf32>) {
  // expected-error @+1 {{needs 1 dilations}}
  linalg.conv_1d_nwc_wcf {dilations = dense<1> : tensor<2xi64>} ins(%a0, %a1 : memref<?x?x?xf32>, memref<?x?x?xf32>) outs(%a2 : memref<?x?x?xf32>)
  return
}

// -----

func.func @f(%a0: memref<?x?x?xf32>, %a1: memref<?x?x?xf32>, %a2: memref<?x?x?xf32>) {
  // expected-error @+1 {{property 'strides' must be dense i64 elements}}
  linalg.conv_1d_nwc_wcf {strides = dense<1> : tensor<1xi32>} ins(%a0, %a1 : memref<?x?x?xf32>, memref<?x?x?xf32>) outs(%a2 : memref<?x?x?xf32>)
  return
}

// -----

func.func @f(%a0: memref<?x?xf32>, %a1: memref<?x?x?xf32>, %a2: memref<?x?x?xf32>) {
  // expected-error @+1 {{needs rank 3 in operand #0}}
  linalg.conv_1d_nwc_wcf ins(%a0, %a1 : memref<?x?xf32>, memref<?x?x?xf32>) outs(%a2 : memref<?x?x?xf32>)
  return
}

// -----

func.func @f(%a0: tensor<1x4x1xf32>, %a1: tensor<1x1x1xf32>, %a2: tensor<1x2x1xf32>) {
  // expected-error @+1 {{reaches index -1}}
  linalg.conv_1d_nwc_wcf {strides = dense<-1> : tensor<1xi64>} ins(%a0, %a1 : tensor<1x4x1xf32>, tensor<1x1x1xf32>) outs(%a2 : tensor<1x2x1xf32>) -> tensor<1x2x1xf32>
  return
}
