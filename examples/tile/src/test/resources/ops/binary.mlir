func.func @f(%a: !tile.tile<[M, 8] x f32>, %c: !tile.tile<[M, 1] x f32>) attributes {tile.kind = #tile.kind<kernel>} {
  %0 = tile.add %a, %a : !tile.tile<[M, 8] x f32>, !tile.tile<[M, 8] x f32>
  %1 = tile.sub %a, %c : !tile.tile<[M, 8] x f32>, !tile.tile<[M, 1] x f32>
  %2 = tile.mul %a, %a : !tile.tile<[M, 8] x f32>, !tile.tile<[M, 8] x f32>
  %3 = tile.div %a, %c : !tile.tile<[M, 8] x f32>, !tile.tile<[M, 1] x f32>
  %4 = tile.max %a, %a : !tile.tile<[M, 8] x f32>, !tile.tile<[M, 8] x f32>
  return
}

// -----

func.func @f(%a: !tile.tile<[M, 8] x f32>, %b: !tile.tile<[N, 8] x f32>) attributes {tile.kind = #tile.kind<kernel>} {
  // expected-error @+1 {{cannot pair the elements of [M, 8] x f32 with those of [N, 8] x f32}}
  %0 = tile.add %a, %b : !tile.tile<[M, 8] x f32>, !tile.tile<[N, 8] x f32>
  return
}

// -----

func.func @f(%a: !tile.tile<[M, 8] x f32>, %b: !tile.tile<[M, 4] x f32>) attributes {tile.kind = #tile.kind<kernel>} {
  // expected-error @+1 {{cannot pair the elements of [M, 8] x f32 with those of [M, 4] x f32}}
  %0 = tile.sub %a, %b : !tile.tile<[M, 8] x f32>, !tile.tile<[M, 4] x f32>
  return
}

// -----

func.func @f(%a: !tile.tile<[M, 8] x f32>, %b: !tile.tile<[1, 8] x f32>) attributes {tile.kind = #tile.kind<kernel>} {
  // expected-error @+1 {{cannot pair the elements of [M, 8] x f32 with those of [1, 8] x f32}}
  %0 = tile.mul %a, %b : !tile.tile<[M, 8] x f32>, !tile.tile<[1, 8] x f32>
  return
}

// -----

func.func @f(%a: !tile.tile<[M, 8] x f32>, %b: !tile.tile<[M, 8] x f16>) attributes {tile.kind = #tile.kind<kernel>} {
  // expected-error @+1 {{cannot pair the elements of [M, 8] x f32 with those of [M, 8] x f16}}
  %0 = tile.div %a, %b : !tile.tile<[M, 8] x f32>, !tile.tile<[M, 8] x f16>
  return
}

// -----

func.func @f(%a: !tile.tile<[M, 8] x f32>, %b: !tile.tile<[8, M] x f32>) attributes {tile.kind = #tile.kind<kernel>} {
  // expected-error @+1 {{cannot pair the elements of [M, 8] x f32 with those of [8, M] x f32}}
  %0 = tile.max %a, %b : !tile.tile<[M, 8] x f32>, !tile.tile<[8, M] x f32>
  return
}

// -----

func.func @f(%a: !tile.tile<[M, 8] x f32>, %b: !tile.tile<[8, N] x f32>) attributes {tile.kind = #tile.kind<kernel>} {
  %0 = tile.matmul %a, %b : !tile.tile<[M, 8] x f32>, !tile.tile<[8, N] x f32>
  return
}

// -----

func.func @f(%a: !tile.tile<[M, 8] x f32>) attributes {tile.kind = #tile.kind<kernel>} {
  // expected-error @+1 {{cannot multiply [M, 8] x f32 by [M, 8] x f32}}
  %0 = tile.matmul %a, %a : !tile.tile<[M, 8] x f32>, !tile.tile<[M, 8] x f32>
  return
}
