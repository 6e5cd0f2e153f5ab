func.func private @f(!tile.tensor<[batch, "n + 1", 8] x f16 in <global at base, size 4096, id 0> view <valid [batch, n, 8], strides [pitch, 8, 1], start skip>>)

// -----

func.func private @f(!tile.tensor<[] x f64>)

// -----

func.func private @f(!tile.tile<[8, 8] x f32 in <accumulator at 1024, size 256, id 1>>)

// -----

// expected-error @+1 {{does not fit its buffer of 255 bytes}}
func.func private @f(!tile.tile<[8, 8] x f32 in <left at 0, size 255, id 1>>)

// -----

// expected-error @+1 {{cannot lie in global memory}}
func.func private @f(!tile.tile<[8, 8] x f32 in <global at 0, size 256, id 1>>)

// -----

// expected-error @+1 {{must lie in global memory}}
func.func private @f(!tile.tensor<[8] x f32 in <left at 0, size 256, id 1>>)

// -----

// expected-error @+1 {{is smaller than its view in dimension #0}}
func.func private @f(!tile.tensor<[8] x f32 view <valid [9], strides [1], start 0>>)

// -----

// expected-error @+1 {{has 1 dimensions, but its view has 2}}
func.func private @f(!tile.tensor<[8] x f32 view <valid [8, 1], strides [1, 1], start 0>>)

// -----

// expected-error @+1 {{has 1 dimensions, but 0 strides}}
func.func private @f(!tile.tensor<[8] x f32 view <valid [8], strides [], start 0>>)

// -----

// expected-error @+1 {{at least 0}}
func.func private @f(!tile.tensor<[-1] x f32>)
