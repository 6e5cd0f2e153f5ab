func.func @exp(%a0: tensor<2x3xf32>, %a1: tensor<2x3xf32>, %a2: f16, %a3: memref<2x3xf16>, %a4: tensor<2x3xf32>, %a5: tensor<2x3xf32>) {
  linalg.exp ins(%a0 : tensor<2x3xf32>) outs(%a1 : tensor<2x3xf32>) -> tensor<2x3xf32>
  linalg.exp ins(%a2 : f16) outs(%a3 : memref<2x3xf16>)
  linalg.elementwise kind=#linalg.elementwise_kind<exp> ins(%a4 : tensor<2x3xf32>) outs(%a5 : tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @exp(%a0: tensor<2x3xi32>, %a1: tensor<2x3xi32>) {
  // expected-error @+1 {{cannot apply 'exp' to [i32]}}
  linalg.exp ins(%a0 : tensor<2x3xi32>) outs(%a1 : tensor<2x3xi32>) -> tensor<2x3xi32>
  return
}

// -----

func.func @log(%a0: tensor<2x3xf32>, %a1: tensor<2x3xf32>, %a2: f16, %a3: memref<2x3xf16>, %a4: tensor<2x3xf32>, %a5: tensor<2x3xf32>) {
  linalg.log ins(%a0 : tensor<2x3xf32>) outs(%a1 : tensor<2x3xf32>) -> tensor<2x3xf32>
  linalg.log ins(%a2 : f16) outs(%a3 : memref<2x3xf16>)
  linalg.elementwise kind=#linalg.elementwise_kind<log> ins(%a4 : tensor<2x3xf32>) outs(%a5 : tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @log(%a0: tensor<2x3xi32>, %a1: tensor<2x3xi32>) {
  // expected-error @+1 {{cannot apply 'log' to [i32]}}
  linalg.log ins(%a0 : tensor<2x3xi32>) outs(%a1 : tensor<2x3xi32>) -> tensor<2x3xi32>
  return
}

// -----

func.func @abs(%a0: tensor<2x3xf32>, %a1: tensor<2x3xf32>, %a2: f16, %a3: memref<2x3xf16>, %a4: tensor<2x3xf32>, %a5: tensor<2x3xf32>) {
  linalg.abs ins(%a0 : tensor<2x3xf32>) outs(%a1 : tensor<2x3xf32>) -> tensor<2x3xf32>
  linalg.abs ins(%a2 : f16) outs(%a3 : memref<2x3xf16>)
  linalg.elementwise kind=#linalg.elementwise_kind<abs> ins(%a4 : tensor<2x3xf32>) outs(%a5 : tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @abs(%a0: tensor<2x3xi32>, %a1: tensor<2x3xi32>) {
  // expected-error @+1 {{cannot apply 'abs' to [i32]}}
  linalg.abs ins(%a0 : tensor<2x3xi32>) outs(%a1 : tensor<2x3xi32>) -> tensor<2x3xi32>
  return
}

// -----

func.func @ceil(%a0: tensor<2x3xf32>, %a1: tensor<2x3xf32>, %a2: f16, %a3: memref<2x3xf16>, %a4: tensor<2x3xf32>, %a5: tensor<2x3xf32>) {
  linalg.ceil ins(%a0 : tensor<2x3xf32>) outs(%a1 : tensor<2x3xf32>) -> tensor<2x3xf32>
  linalg.ceil ins(%a2 : f16) outs(%a3 : memref<2x3xf16>)
  linalg.elementwise kind=#linalg.elementwise_kind<ceil> ins(%a4 : tensor<2x3xf32>) outs(%a5 : tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @ceil(%a0: tensor<2x3xi32>, %a1: tensor<2x3xi32>) {
  // expected-error @+1 {{cannot apply 'ceil' to [i32]}}
  linalg.ceil ins(%a0 : tensor<2x3xi32>) outs(%a1 : tensor<2x3xi32>) -> tensor<2x3xi32>
  return
}

// -----

func.func @floor(%a0: tensor<2x3xf32>, %a1: tensor<2x3xf32>, %a2: f16, %a3: memref<2x3xf16>, %a4: tensor<2x3xf32>, %a5: tensor<2x3xf32>) {
  linalg.floor ins(%a0 : tensor<2x3xf32>) outs(%a1 : tensor<2x3xf32>) -> tensor<2x3xf32>
  linalg.floor ins(%a2 : f16) outs(%a3 : memref<2x3xf16>)
  linalg.elementwise kind=#linalg.elementwise_kind<floor> ins(%a4 : tensor<2x3xf32>) outs(%a5 : tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @floor(%a0: tensor<2x3xi32>, %a1: tensor<2x3xi32>) {
  // expected-error @+1 {{cannot apply 'floor' to [i32]}}
  linalg.floor ins(%a0 : tensor<2x3xi32>) outs(%a1 : tensor<2x3xi32>) -> tensor<2x3xi32>
  return
}

// -----

func.func @negf(%a0: tensor<2x3xf32>, %a1: tensor<2x3xf32>, %a2: f16, %a3: memref<2x3xf16>, %a4: tensor<2x3xf32>, %a5: tensor<2x3xf32>) {
  linalg.negf ins(%a0 : tensor<2x3xf32>) outs(%a1 : tensor<2x3xf32>) -> tensor<2x3xf32>
  linalg.negf ins(%a2 : f16) outs(%a3 : memref<2x3xf16>)
  linalg.elementwise kind=#linalg.elementwise_kind<negf> ins(%a4 : tensor<2x3xf32>) outs(%a5 : tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @negf(%a0: tensor<2x3xi32>, %a1: tensor<2x3xi32>) {
  // expected-error @+1 {{cannot apply 'negf' to [i32]}}
  linalg.negf ins(%a0 : tensor<2x3xi32>) outs(%a1 : tensor<2x3xi32>) -> tensor<2x3xi32>
  return
}

// -----

func.func @reciprocal(%a0: tensor<2x3xf32>, %a1: tensor<2x3xf32>, %a2: f16, %a3: memref<2x3xf16>, %a4: tensor<2x3xf32>, %a5: tensor<2x3xf32>) {
  linalg.reciprocal ins(%a0 : tensor<2x3xf32>) outs(%a1 : tensor<2x3xf32>) -> tensor<2x3xf32>
  linalg.reciprocal ins(%a2 : f16) outs(%a3 : memref<2x3xf16>)
  linalg.elementwise kind=#linalg.elementwise_kind<reciprocal> ins(%a4 : tensor<2x3xf32>) outs(%a5 : tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @reciprocal(%a0: tensor<2x3xi32>, %a1: tensor<2x3xi32>) {
  // expected-error @+1 {{cannot apply 'reciprocal' to [i32]}}
  linalg.reciprocal ins(%a0 : tensor<2x3xi32>) outs(%a1 : tensor<2x3xi32>) -> tensor<2x3xi32>
  return
}

// -----

func.func @round(%a0: tensor<2x3xf32>, %a1: tensor<2x3xf32>, %a2: f16, %a3: memref<2x3xf16>, %a4: tensor<2x3xf32>, %a5: tensor<2x3xf32>) {
  linalg.round ins(%a0 : tensor<2x3xf32>) outs(%a1 : tensor<2x3xf32>) -> tensor<2x3xf32>
  linalg.round ins(%a2 : f16) outs(%a3 : memref<2x3xf16>)
  linalg.elementwise kind=#linalg.elementwise_kind<round> ins(%a4 : tensor<2x3xf32>) outs(%a5 : tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @round(%a0: tensor<2x3xi32>, %a1: tensor<2x3xi32>) {
  // expected-error @+1 {{cannot apply 'round' to [i32]}}
  linalg.round ins(%a0 : tensor<2x3xi32>) outs(%a1 : tensor<2x3xi32>) -> tensor<2x3xi32>
  return
}

// -----

func.func @sqrt(%a0: tensor<2x3xf32>, %a1: tensor<2x3xf32>, %a2: f16, %a3: memref<2x3xf16>, %a4: tensor<2x3xf32>, %a5: tensor<2x3xf32>) {
  linalg.sqrt ins(%a0 : tensor<2x3xf32>) outs(%a1 : tensor<2x3xf32>) -> tensor<2x3xf32>
  linalg.sqrt ins(%a2 : f16) outs(%a3 : memref<2x3xf16>)
  linalg.elementwise kind=#linalg.elementwise_kind<sqrt> ins(%a4 : tensor<2x3xf32>) outs(%a5 : tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @sqrt(%a0: tensor<2x3xi32>, %a1: tensor<2x3xi32>) {
  // expected-error @+1 {{cannot apply 'sqrt' to [i32]}}
  linalg.sqrt ins(%a0 : tensor<2x3xi32>) outs(%a1 : tensor<2x3xi32>) -> tensor<2x3xi32>
  return
}

// -----

func.func @rsqrt(%a0: tensor<2x3xf32>, %a1: tensor<2x3xf32>, %a2: f16, %a3: memref<2x3xf16>, %a4: tensor<2x3xf32>, %a5: tensor<2x3xf32>) {
  linalg.rsqrt ins(%a0 : tensor<2x3xf32>) outs(%a1 : tensor<2x3xf32>) -> tensor<2x3xf32>
  linalg.rsqrt ins(%a2 : f16) outs(%a3 : memref<2x3xf16>)
  linalg.elementwise kind=#linalg.elementwise_kind<rsqrt> ins(%a4 : tensor<2x3xf32>) outs(%a5 : tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @rsqrt(%a0: tensor<2x3xi32>, %a1: tensor<2x3xi32>) {
  // expected-error @+1 {{cannot apply 'rsqrt' to [i32]}}
  linalg.rsqrt ins(%a0 : tensor<2x3xi32>) outs(%a1 : tensor<2x3xi32>) -> tensor<2x3xi32>
  return
}

// -----

func.func @square(%a0: tensor<2x3xf32>, %a1: tensor<2x3xf32>, %a2: f16, %a3: memref<2x3xf16>, %a4: tensor<2x3xf32>, %a5: tensor<2x3xf32>) {
  linalg.square ins(%a0 : tensor<2x3xf32>) outs(%a1 : tensor<2x3xf32>) -> tensor<2x3xf32>
  linalg.square ins(%a2 : f16) outs(%a3 : memref<2x3xf16>)
  linalg.elementwise kind=#linalg.elementwise_kind<square> ins(%a4 : tensor<2x3xf32>) outs(%a5 : tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @square(%a0: tensor<2x3xi32>, %a1: tensor<2x3xi32>) {
  // expected-error @+1 {{cannot apply 'square' to [i32]}}
  linalg.square ins(%a0 : tensor<2x3xi32>) outs(%a1 : tensor<2x3xi32>) -> tensor<2x3xi32>
  return
}

// -----

func.func @tanh(%a0: tensor<2x3xf32>, %a1: tensor<2x3xf32>, %a2: f16, %a3: memref<2x3xf16>, %a4: tensor<2x3xf32>, %a5: tensor<2x3xf32>) {
  linalg.tanh ins(%a0 : tensor<2x3xf32>) outs(%a1 : tensor<2x3xf32>) -> tensor<2x3xf32>
  linalg.tanh ins(%a2 : f16) outs(%a3 : memref<2x3xf16>)
  linalg.elementwise kind=#linalg.elementwise_kind<tanh> ins(%a4 : tensor<2x3xf32>) outs(%a5 : tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @tanh(%a0: tensor<2x3xi32>, %a1: tensor<2x3xi32>) {
  // expected-error @+1 {{cannot apply 'tanh' to [i32]}}
  linalg.tanh ins(%a0 : tensor<2x3xi32>) outs(%a1 : tensor<2x3xi32>) -> tensor<2x3xi32>
  return
}

// -----

func.func @erf(%a0: tensor<2x3xf32>, %a1: tensor<2x3xf32>, %a2: f16, %a3: memref<2x3xf16>, %a4: tensor<2x3xf32>, %a5: tensor<2x3xf32>) {
  linalg.erf ins(%a0 : tensor<2x3xf32>) outs(%a1 : tensor<2x3xf32>) -> tensor<2x3xf32>
  linalg.erf ins(%a2 : f16) outs(%a3 : memref<2x3xf16>)
  linalg.elementwise kind=#linalg.elementwise_kind<erf> ins(%a4 : tensor<2x3xf32>) outs(%a5 : tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @erf(%a0: tensor<2x3xi32>, %a1: tensor<2x3xi32>) {
  // expected-error @+1 {{cannot apply 'erf' to [i32]}}
  linalg.erf ins(%a0 : tensor<2x3xi32>) outs(%a1 : tensor<2x3xi32>) -> tensor<2x3xi32>
  return
}

// -----

func.func @add(%a0: tensor<2x3xf32>, %a1: tensor<2x3xf32>, %a2: tensor<2x3xf32>, %a3: tensor<2x3xi8>, %a4: tensor<2x3xi8>, %a5: tensor<2x3xi8>, %a6: tensor<2x3xi1>, %a7: tensor<2x3xi1>, %a8: tensor<2x3xi1>, %a9: tensor<2x3xcomplex<f32>>, %a10: tensor<2x3xcomplex<f32>>, %a11: tensor<2x3xcomplex<f32>>, %a12: tensor<2x3xf32>, %a13: tensor<2x3xf32>, %a14: tensor<2x3xf32>) {
  linalg.add ins(%a0, %a1 : tensor<2x3xf32>, tensor<2x3xf32>) outs(%a2 : tensor<2x3xf32>) -> tensor<2x3xf32>
  linalg.add ins(%a3, %a4 : tensor<2x3xi8>, tensor<2x3xi8>) outs(%a5 : tensor<2x3xi8>) -> tensor<2x3xi8>
  linalg.add ins(%a6, %a7 : tensor<2x3xi1>, tensor<2x3xi1>) outs(%a8 : tensor<2x3xi1>) -> tensor<2x3xi1>
  linalg.add ins(%a9, %a10 : tensor<2x3xcomplex<f32>>, tensor<2x3xcomplex<f32>>) outs(%a11 : tensor<2x3xcomplex<f32>>) -> tensor<2x3xcomplex<f32>>
  linalg.elementwise kind=#linalg.elementwise_kind<add> ins(%a12, %a13 : tensor<2x3xf32>, tensor<2x3xf32>) outs(%a14 : tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @add(%a0: tensor<2x3xindex>, %a1: tensor<2x3xindex>, %a2: tensor<2x3xindex>) {
  // expected-error @+1 {{cannot apply 'add' to [index, index]}}
  linalg.add ins(%a0, %a1 : tensor<2x3xindex>, tensor<2x3xindex>) outs(%a2 : tensor<2x3xindex>) -> tensor<2x3xindex>
  return
}

// -----

func.func @sub(%a0: tensor<2x3xf32>, %a1: tensor<2x3xf32>, %a2: tensor<2x3xf32>, %a3: tensor<2x3xi8>, %a4: tensor<2x3xi8>, %a5: tensor<2x3xi8>, %a6: tensor<2x3xcomplex<f64>>, %a7: tensor<2x3xcomplex<f64>>, %a8: tensor<2x3xcomplex<f64>>, %a9: tensor<2x3xf32>, %a10: tensor<2x3xf32>, %a11: tensor<2x3xf32>) {
  linalg.sub ins(%a0, %a1 : tensor<2x3xf32>, tensor<2x3xf32>) outs(%a2 : tensor<2x3xf32>) -> tensor<2x3xf32>
  linalg.sub ins(%a3, %a4 : tensor<2x3xi8>, tensor<2x3xi8>) outs(%a5 : tensor<2x3xi8>) -> tensor<2x3xi8>
  linalg.sub ins(%a6, %a7 : tensor<2x3xcomplex<f64>>, tensor<2x3xcomplex<f64>>) outs(%a8 : tensor<2x3xcomplex<f64>>) -> tensor<2x3xcomplex<f64>>
  linalg.elementwise kind=#linalg.elementwise_kind<sub> ins(%a9, %a10 : tensor<2x3xf32>, tensor<2x3xf32>) outs(%a11 : tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @sub(%a0: tensor<2x3xi1>, %a1: tensor<2x3xi1>, %a2: tensor<2x3xi1>) {
  // expected-error @+1 {{cannot apply 'sub' to [i1, i1]}}
  linalg.sub ins(%a0, %a1 : tensor<2x3xi1>, tensor<2x3xi1>) outs(%a2 : tensor<2x3xi1>) -> tensor<2x3xi1>
  return
}

// -----

func.func @mul(%a0: tensor<2x3xbf16>, %a1: tensor<2x3xbf16>, %a2: tensor<2x3xbf16>, %a3: tensor<2x3xi64>, %a4: tensor<2x3xi64>, %a5: tensor<2x3xi64>, %a6: tensor<2x3xi1>, %a7: tensor<2x3xi1>, %a8: tensor<2x3xi1>, %a9: tensor<2x3xcomplex<f32>>, %a10: tensor<2x3xcomplex<f32>>, %a11: tensor<2x3xcomplex<f32>>, %a12: tensor<2x3xbf16>, %a13: tensor<2x3xbf16>, %a14: tensor<2x3xbf16>) {
  linalg.mul ins(%a0, %a1 : tensor<2x3xbf16>, tensor<2x3xbf16>) outs(%a2 : tensor<2x3xbf16>) -> tensor<2x3xbf16>
  linalg.mul ins(%a3, %a4 : tensor<2x3xi64>, tensor<2x3xi64>) outs(%a5 : tensor<2x3xi64>) -> tensor<2x3xi64>
  linalg.mul ins(%a6, %a7 : tensor<2x3xi1>, tensor<2x3xi1>) outs(%a8 : tensor<2x3xi1>) -> tensor<2x3xi1>
  linalg.mul ins(%a9, %a10 : tensor<2x3xcomplex<f32>>, tensor<2x3xcomplex<f32>>) outs(%a11 : tensor<2x3xcomplex<f32>>) -> tensor<2x3xcomplex<f32>>
  linalg.elementwise kind=#linalg.elementwise_kind<mul> ins(%a12, %a13 : tensor<2x3xbf16>, tensor<2x3xbf16>) outs(%a14 : tensor<2x3xbf16>) -> tensor<2x3xbf16>
  return
}

// -----

func.func @mul(%a0: tensor<2x3xui8>, %a1: tensor<2x3xui8>, %a2: tensor<2x3xui8>) {
  // expected-error @+1 {{cannot apply 'mul' to [ui8, ui8]}}
  linalg.mul ins(%a0, %a1 : tensor<2x3xui8>, tensor<2x3xui8>) outs(%a2 : tensor<2x3xui8>) -> tensor<2x3xui8>
  return
}

// -----

func.func @div(%a0: tensor<2x3xf64>, %a1: tensor<2x3xf64>, %a2: tensor<2x3xf64>, %a3: tensor<2x3xi32>, %a4: tensor<2x3xi32>, %a5: tensor<2x3xi32>, %a6: tensor<2x3xcomplex<f32>>, %a7: tensor<2x3xcomplex<f32>>, %a8: tensor<2x3xcomplex<f32>>, %a9: tensor<2x3xf64>, %a10: tensor<2x3xf64>, %a11: tensor<2x3xf64>) {
  linalg.div ins(%a0, %a1 : tensor<2x3xf64>, tensor<2x3xf64>) outs(%a2 : tensor<2x3xf64>) -> tensor<2x3xf64>
  linalg.div ins(%a3, %a4 : tensor<2x3xi32>, tensor<2x3xi32>) outs(%a5 : tensor<2x3xi32>) -> tensor<2x3xi32>
  linalg.div ins(%a6, %a7 : tensor<2x3xcomplex<f32>>, tensor<2x3xcomplex<f32>>) outs(%a8 : tensor<2x3xcomplex<f32>>) -> tensor<2x3xcomplex<f32>>
  linalg.elementwise kind=#linalg.elementwise_kind<div> ins(%a9, %a10 : tensor<2x3xf64>, tensor<2x3xf64>) outs(%a11 : tensor<2x3xf64>) -> tensor<2x3xf64>
  return
}

// -----

func.func @div(%a0: tensor<2x3xi1>, %a1: tensor<2x3xi1>, %a2: tensor<2x3xi1>) {
  // expected-error @+1 {{cannot apply 'div' to [i1, i1]}}
  linalg.div ins(%a0, %a1 : tensor<2x3xi1>, tensor<2x3xi1>) outs(%a2 : tensor<2x3xi1>) -> tensor<2x3xi1>
  return
}

// -----

func.func @div_unsigned(%a0: tensor<2x3xi16>, %a1: tensor<2x3xi16>, %a2: tensor<2x3xi16>, %a3: tensor<2x3xi16>, %a4: tensor<2x3xi16>, %a5: tensor<2x3xi16>) {
  linalg.div_unsigned ins(%a0, %a1 : tensor<2x3xi16>, tensor<2x3xi16>) outs(%a2 : tensor<2x3xi16>) -> tensor<2x3xi16>
  linalg.elementwise kind=#linalg.elementwise_kind<div_unsigned> ins(%a3, %a4 : tensor<2x3xi16>, tensor<2x3xi16>) outs(%a5 : tensor<2x3xi16>) -> tensor<2x3xi16>
  return
}

// -----

func.func @div_unsigned(%a0: tensor<2x3xf32>, %a1: tensor<2x3xf32>, %a2: tensor<2x3xf32>) {
  // expected-error @+1 {{cannot apply 'div_unsigned' to [f32, f32]}}
  linalg.div_unsigned ins(%a0, %a1 : tensor<2x3xf32>, tensor<2x3xf32>) outs(%a2 : tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @max(%a0: tensor<2x3xf32>, %a1: tensor<2x3xf32>, %a2: tensor<2x3xf32>, %a3: tensor<2x3xi8>, %a4: tensor<2x3xi8>, %a5: tensor<2x3xi8>, %a6: tensor<2x3xi1>, %a7: tensor<2x3xi1>, %a8: tensor<2x3xi1>, %a9: tensor<2x3xf32>, %a10: tensor<2x3xf32>, %a11: tensor<2x3xf32>) {
  linalg.max ins(%a0, %a1 : tensor<2x3xf32>, tensor<2x3xf32>) outs(%a2 : tensor<2x3xf32>) -> tensor<2x3xf32>
  linalg.max ins(%a3, %a4 : tensor<2x3xi8>, tensor<2x3xi8>) outs(%a5 : tensor<2x3xi8>) -> tensor<2x3xi8>
  linalg.max ins(%a6, %a7 : tensor<2x3xi1>, tensor<2x3xi1>) outs(%a8 : tensor<2x3xi1>) -> tensor<2x3xi1>
  linalg.elementwise kind=#linalg.elementwise_kind<max_signed> ins(%a9, %a10 : tensor<2x3xf32>, tensor<2x3xf32>) outs(%a11 : tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @max(%a0: tensor<2x3xcomplex<f32>>, %a1: tensor<2x3xcomplex<f32>>, %a2: tensor<2x3xcomplex<f32>>) {
  // expected-error @+1 {{cannot apply 'max_signed' to [complex<f32>, complex<f32>]}}
  linalg.max ins(%a0, %a1 : tensor<2x3xcomplex<f32>>, tensor<2x3xcomplex<f32>>) outs(%a2 : tensor<2x3xcomplex<f32>>) -> tensor<2x3xcomplex<f32>>
  return
}

// -----

func.func @min(%a0: tensor<2x3xf32>, %a1: tensor<2x3xf32>, %a2: tensor<2x3xf32>, %a3: tensor<2x3xi8>, %a4: tensor<2x3xi8>, %a5: tensor<2x3xi8>, %a6: tensor<2x3xf32>, %a7: tensor<2x3xf32>, %a8: tensor<2x3xf32>) {
  linalg.min ins(%a0, %a1 : tensor<2x3xf32>, tensor<2x3xf32>) outs(%a2 : tensor<2x3xf32>) -> tensor<2x3xf32>
  linalg.min ins(%a3, %a4 : tensor<2x3xi8>, tensor<2x3xi8>) outs(%a5 : tensor<2x3xi8>) -> tensor<2x3xi8>
  linalg.elementwise kind=#linalg.elementwise_kind<min_signed> ins(%a6, %a7 : tensor<2x3xf32>, tensor<2x3xf32>) outs(%a8 : tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @min(%a0: tensor<2x3xindex>, %a1: tensor<2x3xindex>, %a2: tensor<2x3xindex>) {
  // expected-error @+1 {{cannot apply 'min_signed' to [index, index]}}
  linalg.min ins(%a0, %a1 : tensor<2x3xindex>, tensor<2x3xindex>) outs(%a2 : tensor<2x3xindex>) -> tensor<2x3xindex>
  return
}

// -----

func.func @powf(%a0: tensor<2x3xf32>, %a1: tensor<2x3xf32>, %a2: tensor<2x3xf32>, %a3: tensor<2x3xf32>, %a4: tensor<2x3xf32>, %a5: tensor<2x3xf32>) {
  linalg.powf ins(%a0, %a1 : tensor<2x3xf32>, tensor<2x3xf32>) outs(%a2 : tensor<2x3xf32>) -> tensor<2x3xf32>
  linalg.elementwise kind=#linalg.elementwise_kind<powf> ins(%a3, %a4 : tensor<2x3xf32>, tensor<2x3xf32>) outs(%a5 : tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @powf(%a0: tensor<2x3xi32>, %a1: tensor<2x3xi32>, %a2: tensor<2x3xi32>) {
  // expected-error @+1 {{cannot apply 'powf' to [i32, i32]}}
  linalg.powf ins(%a0, %a1 : tensor<2x3xi32>, tensor<2x3xi32>) outs(%a2 : tensor<2x3xi32>) -> tensor<2x3xi32>
  return
}

// -----

func.func @f(%a0: tensor<2x3xi1>, %a1: tensor<2x3xf32>, %a2: tensor<f32>, %a3: tensor<2x3xf32>, %a4: tensor<2x3xi1>, %a5: tensor<2x3xf32>, %a6: tensor<2x3xf32>, %a7: tensor<2x3xf32>) {
  linalg.select ins(%a0, %a1, %a2 : tensor<2x3xi1>, tensor<2x3xf32>, tensor<f32>) outs(%a3 : tensor<2x3xf32>) -> tensor<2x3xf32>
  linalg.elementwise kind=#linalg.elementwise_kind<select> ins(%a4, %a5, %a6 : tensor<2x3xi1>, tensor<2x3xf32>, tensor<2x3xf32>) outs(%a7 : tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%a0: tensor<2x3xi8>, %a1: tensor<2x3xf32>, %a2: tensor<2x3xf32>, %a3: tensor<2x3xf32>) {
  // expected-error @+1 {{cannot apply 'select'}}
  linalg.select ins(%a0, %a1, %a2 : tensor<2x3xi8>, tensor<2x3xf32>, tensor<2x3xf32>) outs(%a3 : tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%a0: tensor<2x3xi8>, %a1: tensor<2x3xi8>, %a2: tensor<2x3xi32>) {
  // expected-error @+1 {{computes i8, but its output holds i32}}
  linalg.add ins(%a0, %a1 : tensor<2x3xi8>, tensor<2x3xi8>) outs(%a2 : tensor<2x3xi32>) -> tensor<2x3xi32>
  return
}

// -----

func.func @f(%a0: tensor<2x3xf32>, %a1: tensor<2x3xf16>, %a2: tensor<2x3xf32>) {
  // expected-error @+1 {{cannot apply 'add' to [f32, f16]}}
  linalg.add ins(%a0, %a1 : tensor<2x3xf32>, tensor<2x3xf16>) outs(%a2 : tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%a0: tensor<2x3xf32>, %a1: tensor<2xf32>, %a2: tensor<2x3xf32>) {
  // expected-error @+1 {{needs rank 2 in operand #1}}
  linalg.add ins(%a0, %a1 : tensor<2x3xf32>, tensor<2xf32>) outs(%a2 : tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%a0: tensor<2x3xi8>, %a1: tensor<2x3xi8>, %a2: tensor<2x3xi8>, %a3: tensor<3x2xi8>, %a4: tensor<3xi8>, %a5: tensor<2x3xi8>) {
  linalg.elementwise kind=#linalg.elementwise_kind<max_unsigned> {note} ins(%a0, %a1 : tensor<2x3xi8>, tensor<2x3xi8>) outs(%a2 : tensor<2x3xi8>) -> tensor<2x3xi8>
  linalg.elementwise kind=#linalg.elementwise_kind<min_unsigned> indexing_maps = [affine_map<(i, j) -> (j, i)>, affine_map<(i, j) -> (j)>, affine_map<(i, j) -> (i, j)>] ins(%a3, %a4 : tensor<3x2xi8>, tensor<3xi8>) outs(%a5 : tensor<2x3xi8>) -> tensor<2x3xi8>
  return
}

// -----

func.func @f(%a0: tensor<2x3xf32>, %a1: tensor<2x3xf32>) {
  // expected-error @+1 {{needs size 3 in dimension 0 of operand #1}}
  linalg.elementwise kind=#linalg.elementwise_kind<exp> indexing_maps = [affine_map<(i, j) -> (j, i)>, affine_map<(i, j) -> (i, j)>] ins(%a0 : tensor<2x3xf32>) outs(%a1 : tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%a0: memref<2x3xf32>, %a1: memref<2x3xf32>, %a2: memref<2x3xi8>, %a3: memref<2x3xi32>, %a4: memref<2x3xi8>, %a5: memref<2x3xi32>, %a6: memref<2x3xi32>, %a7: memref<2x3xi1>, %a8: memref<2x3xf32>, %a9: memref<2x3xi8>, %a10: memref<2x3xf32>, %a11: memref<2x3xi8>, %a12: memref<2x3xi8>, %a13: memref<2x3xf16>, %a14: memref<2x3xf64>, %a15: memref<2x3xf32>, %a16: memref<2x3xindex>, %a17: memref<2x3xi32>, %a18: memref<2x3xi8>, %a19: memref<2x3xcomplex<f32>>, %a20: memref<2x3xcomplex<f32>>, %a21: memref<2x3xcomplex<f64>>) {
  linalg.copy ins(%a0 : memref<2x3xf32>) outs(%a1 : memref<2x3xf32>)
  linalg.copy ins(%a2 : memref<2x3xi8>) outs(%a3 : memref<2x3xi32>)
  linalg.copy {cast = #linalg.type_fn<cast_unsigned>} ins(%a4 : memref<2x3xi8>) outs(%a5 : memref<2x3xi32>)
  linalg.copy ins(%a6 : memref<2x3xi32>) outs(%a7 : memref<2x3xi1>)
  linalg.copy ins(%a8 : memref<2x3xf32>) outs(%a9 : memref<2x3xi8>)
  linalg.copy {cast = #linalg.type_fn<cast_unsigned>} ins(%a10 : memref<2x3xf32>) outs(%a11 : memref<2x3xi8>)
  linalg.copy {cast = #linalg.type_fn<cast_unsigned>} ins(%a12 : memref<2x3xi8>) outs(%a13 : memref<2x3xf16>)
  linalg.copy ins(%a14 : memref<2x3xf64>) outs(%a15 : memref<2x3xf32>)
  linalg.copy ins(%a16 : memref<2x3xindex>) outs(%a17 : memref<2x3xi32>)
  linalg.copy ins(%a18 : memref<2x3xi8>) outs(%a19 : memref<2x3xcomplex<f32>>)
  linalg.copy ins(%a20 : memref<2x3xcomplex<f32>>) outs(%a21 : memref<2x3xcomplex<f64>>)
  return
}

// -----

func.func @f(%a0: tensor<2x3xi32>, %a1: tensor<2x3xindex>) {
  // expected-error @+1 {{cannot convert i32 to index}}
  linalg.copy ins(%a0 : tensor<2x3xi32>) outs(%a1 : tensor<2x3xindex>) -> tensor<2x3xindex>
  return
}

// -----

func.func @f(%a0: tensor<2x3xf32>, %a1: tensor<2x3xf32>) {
  // expected-error @+1 {{has the attribute 'linalg.note', which linalg does not define}}
  linalg.copy {linalg.note} ins(%a0 : tensor<2x3xf32>) outs(%a1 : tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%a0: memref<2x3xf32>, %a1: memref<2x3xf32>) {
  // expected-error @+1 {{has the attribute "note" twice}}
  linalg.copy {note} ins(%a0 : memref<2x3xf32>) outs(%a1 : memref<2x3xf32>) {note}
  return
}

// -----

func.func @f(%a0: tensor<2x3xf32>, %a1: tensor<2x3xf32>) {
  // expected-error @+1 {{result}}
  linalg.copy ins(%a0 : tensor<2x3xf32>) outs(%a1 : tensor<2x3xf32>)
  return
}

// -----

func.func @f(%a0: f32, %a1: tensor<2x3xf32>, %a2: vector<4xi8>, %a3: memref<vector<4xi8>>) {
  linalg.fill ins(%a0 : f32) outs(%a1 : tensor<2x3xf32>) -> tensor<2x3xf32>
  linalg.fill ins(%a2 : vector<4xi8>) outs(%a3 : memref<vector<4xi8>>)
  return
}

// -----

func.func @f(%a0: f64, %a1: tensor<2x3xf32>) {
  // expected-error @+1 {{computes f64, but its output holds f32}}
  linalg.fill ins(%a0 : f64) outs(%a1 : tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%a0: tensor<f32>, %a1: tensor<2x3xf32>) {
  // expected-error @+1 {{cannot fill tensor<2x3xf32> with tensor<f32>}}
  linalg.fill ins(%a0 : tensor<f32>) outs(%a1 : tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%a0: f64, %a1: f64, %a2: i32, %a3: tensor<2x3xf32>, %a4: f64, %a5: f64, %a6: i32, %a7: memref<2x3xi8>) {
  linalg.fill_rng_2d ins(%a0, %a1, %a2 : f64, f64, i32) outs(%a3 : tensor<2x3xf32>) -> tensor<2x3xf32>
  linalg.fill_rng_2d ins(%a4, %a5, %a6 : f64, f64, i32) outs(%a7 : memref<2x3xi8>)
  return
}

// -----

func.func @f(%a0: f64, %a1: f64, %a2: i64, %a3: tensor<2x3xf32>) {
  // expected-error @+1 {{cannot apply 'add' to [i32, i64]}}
  linalg.fill_rng_2d ins(%a0, %a1, %a2 : f64, f64, i64) outs(%a3 : tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f() {
  "test.holds"() {a = #linalg.unary_fn<erf>, b = #linalg.binary_fn<max_unsigned>, c = #linalg.ternary_fn<select>, d = #linalg.iterator_type<reduction>} : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{expected}}
  "test.holds"() {a = #linalg.unary_fn<add>} : () -> ()
  return
}

// -----

func.func @without_kind(%a: memref<2xf32>) {
  // expected-error @below {{property 'kind' is missing}}
  linalg.elementwise ins(%a : memref<2xf32>) outs(%a : memref<2xf32>)
  return
}
