func.func @f(%n: index, %m: memref<?xf32>) {
  %0 = affine.vector_load %m[%n] : memref<?xf32>, vector<4xf32>
  affine.vector_store %0, %m[0] : memref<?xf32>, vector<4xf32>
  return
}

// -----

func.func @f(%x: f32, %m: memref<?xf32>) {
  affine.parallel () = () to () {
    affine.store %x, %m[0] : memref<?xf32>
  }
  return
}
