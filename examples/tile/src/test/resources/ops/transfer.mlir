func.func @f(%t: !tile.tensor<[M, 48] x f32>, %i: index) attributes {tile.kind = #tile.kind<kernel>} {
  %0 = tile.load %t[%i, %i] as [8, 8] : !tile.tensor<[M, 48] x f32>
  %1 = tile.load %t[%i, %i] as [8, 64] in <vector at scratch, size 2048, id 3> view <valid [8, 48], strides [64, 1], start 0> : !tile.tensor<[M, 48] x f32>
  tile.store %0 to %t[%i, %i] : !tile.tile<[8, 8] x f32> to !tile.tensor<[M, 48] x f32>
  %2 = tile.dim %t, 1 : !tile.tensor<[M, 48] x f32>
  return
}

// -----

func.func @f(%t: !tile.tensor<[M, 48] x f32>, %i: index) attributes {tile.kind = #tile.kind<kernel>} {
  // expected-error @+1 {{has a tile of [8, 64] x f32, which is larger than its tensor}}
  %0 = tile.load %t[%i, %i] as [8, 64] : !tile.tensor<[M, 48] x f32>
  return
}

// -----

func.func @f(%t: !tile.tensor<[M] x f32>, %i: index, %a: !tile.tile<[8, 8] x f32>) attributes {tile.kind = #tile.kind<kernel>} {
  // expected-error @+1 {{needs a tensor of 2 dimensions, but has one of 1}}
  tile.store %a to %t[%i, %i] : !tile.tile<[8, 8] x f32> to !tile.tensor<[M] x f32>
  return
}

// -----

func.func @f(%t: !tile.tensor<[M, 48] x f32>) attributes {tile.kind = #tile.kind<kernel>} {
  // expected-error @+1 {{asks for dimension #2 of 2}}
  %0 = tile.dim %t, 2 : !tile.tensor<[M, 48] x f32>
  return
}
