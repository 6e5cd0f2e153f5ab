func.func @f(%a: !tile.tile<[M, 8] x f32>, %x: f16) attributes {tile.kind = #tile.kind<kernel>} {
  %0 = tile.exp %a : !tile.tile<[M, 8] x f32>
  %1 = tile.transpose %a : !tile.tile<[M, 8] x f32>
  %2 = tile.row_max %a : !tile.tile<[M, 8] x f32>
  %3 = tile.row_sum %a : !tile.tile<[M, 8] x f32>
  %4 = tile.cast %a : !tile.tile<[M, 8] x f32> to f16
  %5 = tile.fill %x as [M, 4] : f16
  return
}

// -----

func.func @f(%a: !tile.tile<[M, 8] x f32>) attributes {tile.kind = #tile.kind<kernel>} {
  // expected-error @+1 {{'tile.exp' result}}
  %0 = "tile.exp"(%a) : (!tile.tile<[M, 8] x f32>) -> !tile.tile<[2, 2] x f32>
  return
}

// -----

func.func @f(%a: !tile.tile<[M, 8] x f32>) attributes {tile.kind = #tile.kind<kernel>} {
  // expected-error @+1 {{'tile.transpose' result}}
  %0 = "tile.transpose"(%a) : (!tile.tile<[M, 8] x f32>) -> !tile.tile<[2, 2] x f32>
  return
}

// -----

func.func @f(%a: !tile.tile<[M, 8] x f32>) attributes {tile.kind = #tile.kind<kernel>} {
  // expected-error @+1 {{'tile.row_max' result}}
  %0 = "tile.row_max"(%a) : (!tile.tile<[M, 8] x f32>) -> !tile.tile<[2, 2] x f32>
  return
}

// -----

func.func @f(%a: !tile.tile<[M, 8] x f32>) attributes {tile.kind = #tile.kind<kernel>} {
  // expected-error @+1 {{'tile.row_sum' result}}
  %0 = "tile.row_sum"(%a) : (!tile.tile<[M, 8] x f32>) -> !tile.tile<[2, 2] x f32>
  return
}

// -----

func.func @f(%a: !tile.tile<[M, 8] x f32>) attributes {tile.kind = #tile.kind<orchestration>} {
  // expected-error @+1 {{must be within a function of kind #tile.kind<kernel>}}
  %0 = tile.cast %a : !tile.tile<[M, 8] x f32> to f16
  return
}

// -----

func.func @f(%x: f16) attributes {tile.kind = #tile.kind<kernel>} {
  // expected-error @+1 {{needs 2 dimensions, but has 1}}
  %0 = tile.fill %x as [4] : f16
  return
}
