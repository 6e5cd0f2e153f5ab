func.func @f(%a0: tensor<2x3xf32>, %a1: tensor<2xf32>) {
  linalg.generic {doc = "row sums", library_call = "sums", other, indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"]} ins(%a0 : tensor<2x3xf32>) outs(%a1 : tensor<2xf32>) attrs = {note} {
  ^bb0(%x0: f32, %x1: f32):
    %0 = arith.addf %x0, %x1 : f32
    linalg.yield %0 : f32
  } -> (tensor<2xf32>)
  return
}

// -----

func.func @f(%a0: f32, %a1: tensor<2x3xf32>, %a2: tensor<3x2xindex>) {
  linalg.generic {indexing_maps = [affine_map<(i, j) -> ()>, affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (j, i)>], iterator_types = ["parallel", "parallel"]} ins(%a0 : f32) outs(%a1, %a2 : tensor<2x3xf32>, tensor<3x2xindex>) {
  ^bb0(%x0: f32, %x1: f32, %x2: index):
    %0 = linalg.index 1 {note} : index
    linalg.yield %x0, %0 {note} : f32, index
  } -> (tensor<2x3xf32>, tensor<3x2xindex>)
  return
}

// -----

func.func @f(%a0: memref<4xf32>, %a1: memref<2x3xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i * 2 + j floordiv 2)>, affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]} ins(%a0 : memref<4xf32>) outs(%a1 : memref<2x3xf32>) {
  ^bb0(%x0: f32, %x1: f32):
    linalg.yield %x0 : f32
  }
  return
}

// -----

func.func @f(%a0: memref<2x3xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]} ins(%a0 : memref<2x3xf32>) {
  ^bb0(%x0: f32):
    "test.use"(%x0) : (f32) -> ()
    linalg.yield
  }
  return
}

// -----

func.func @f(%a0: vector<2xf32>, %a1: memref<f32>) {
  linalg.generic {indexing_maps = [affine_map<() -> ()>, affine_map<() -> ()>], iterator_types = []} ins(%a0 : vector<2xf32>) outs(%a1 : memref<f32>) {
  ^bb0(%x0: vector<2xf32>, %x1: f32):
    linalg.yield %x1 : f32
  }
  return
}

// -----

func.func @f(%a0: tensor<2x3xf32>, %a1: tensor<2x3xf32>) {
  // expected-error @+1 {{needs 1 operands, one for each of its indexing maps, but has 2}}
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]} ins(%a0 : tensor<2x3xf32>) outs(%a1 : tensor<2x3xf32>) {
  ^bb0(%x0: f32, %x1: f32):
    linalg.yield %x0 : f32
  } -> (tensor<2x3xf32>)
  return
}

// -----

func.func @f(%a0: tensor<2x3xf32>) {
  // expected-error @+1 {{needs maps of its 1 loops}}
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel"]} outs(%a0 : tensor<2x3xf32>) {
  ^bb0(%x0: f32):
    linalg.yield %x0 : f32
  } -> (tensor<2x3xf32>)
  return
}

// -----

func.func @f(%a0: tensor<2x3xf32>) {
  // expected-error @+1 {{needs "parallel" or "reduction"}}
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "window"]} outs(%a0 : tensor<2x3xf32>) {
  ^bb0(%x0: f32):
    linalg.yield %x0 : f32
  } -> (tensor<2x3xf32>)
  return
}

// -----

func.func @f(%a0: tensor<2xf32>, %a1: tensor<2xf32>) {
  // expected-error @+1 {{has no size for loop d1}}
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i + j)>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"]} ins(%a0 : tensor<2xf32>) outs(%a1 : tensor<2xf32>) {
  ^bb0(%x0: f32, %x1: f32):
    linalg.yield %x0 : f32
  } -> (tensor<2xf32>)
  return
}

// -----

func.func @f(%a0: memref<3xf32>, %a1: memref<2x3xf32>) {
  // expected-error @+1 {{reaches index 3}}
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i + j)>, affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]} ins(%a0 : memref<3xf32>) outs(%a1 : memref<2x3xf32>) {
  ^bb0(%x0: f32, %x1: f32):
    linalg.yield %x0 : f32
  }
  return
}

// -----

func.func @f(%a0: tensor<2x3xf32>) {
  // expected-error @+1 {{needs maps of its 2 loops and no symbols}}
  linalg.generic {indexing_maps = [affine_map<(i, j)[s] -> (i, j)>], iterator_types = ["parallel", "parallel"]} outs(%a0 : tensor<2x3xf32>) {
  ^bb0(%x0: f32):
    linalg.yield %x0 : f32
  } -> (tensor<2x3xf32>)
  return
}

// -----

func.func @f(%a0: memref<2x3xf32>, %a1: vector<2xf32>) {
  // expected-error @+1 {{needs ranked tensors or memrefs as outputs}}
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> ()>], iterator_types = ["parallel", "parallel"]} ins(%a0 : memref<2x3xf32>) outs(%a1 : vector<2xf32>) {
  ^bb0(%x0: f32, %x1: vector<2xf32>):
    linalg.yield %x1 : vector<2xf32>
  }
  return
}

// -----

func.func @f(%a0: tensor<2x3xf32>) {
  // expected-error @+1 {{body}}
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]} outs(%a0 : tensor<2x3xf32>) {
  ^bb0(%x0: f32, %x1: f32):
    linalg.yield %x0 : f32
  } -> (tensor<2x3xf32>)
  return
}

// -----

func.func @f(%a0: tensor<2x3xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]} outs(%a0 : tensor<2x3xf32>) {
  ^bb0(%x0: f32):
    // expected-error @+1 {{yields [], but the outputs of 'linalg.generic' hold [f32]}}
    linalg.yield
  } -> (tensor<2x3xf32>)
  return
}

// -----

func.func @f(%a0: tensor<2x3xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]} outs(%a0 : tensor<2x3xf32>) {
  ^bb0(%x0: f32):
    // expected-error @+1 {{asks for loop 2, but 'linalg.generic' has only 2}}
    %0 = linalg.index 2 : index
    linalg.yield %x0 : f32
  } -> (tensor<2x3xf32>)
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{must be directly inside a structured op}}
  %0 = linalg.index 0 : index
  return
}

// -----

func.func @f() {
  "test.region"() ({
    // expected-error @+1 {{must be directly inside a structured op}}
    linalg.yield
  }) : () -> ()
  return
}
