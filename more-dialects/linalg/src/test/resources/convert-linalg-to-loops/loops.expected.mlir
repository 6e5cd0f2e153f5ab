module {
  func.func @f(%arg0: memref<?x4xi8>, %arg1: memref<?x5xi8>, %arg2: memref<4x5xi32>) {
    %c5 = arith.constant 5 : index
    %c1 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    %c0 = arith.constant 0 : index
    %dim = memref.dim %arg0, %c0 : memref<?x4xi8>
    scf.for %arg3 = %c0 to %c4 step %c1 {
      scf.for %arg4 = %c0 to %c5 step %c1 {
        scf.for %arg5 = %c0 to %dim step %c1 {
          %0 = memref.load %arg0[%arg5, %arg3] : memref<?x4xi8>
          %1 = memref.load %arg1[%arg5, %arg4] : memref<?x5xi8>
          %2 = memref.load %arg2[%arg3, %arg4] : memref<4x5xi32>
          %3 = arith.extui %0 : i8 to i32
          %4 = arith.extui %1 : i8 to i32
          %5 = arith.muli %3, %4 : i32
          %6 = arith.addi %2, %5 : i32
          memref.store %6, %arg2[%arg3, %arg4] : memref<4x5xi32>
        }
      }
    }
    return
  }
}

// -----
#map = affine_map<(d0, d1) -> (d0 * 2 + d1)>
#map1 = affine_map<(d0, d1) -> (d0 * 3 + d1 * 2)>
module {
  func.func @f(%arg0: memref<1x?x?x2xi8>, %arg1: memref<3x3x2x4xi8>, %arg2: i32, %arg3: i32, %arg4: memref<1x?x?x4xi32>) {
    %c3 = arith.constant 3 : index
    %c4 = arith.constant 4 : index
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %dim = memref.dim %arg4, %c1 : memref<1x?x?x4xi32>
    %dim_0 = memref.dim %arg4, %c2 : memref<1x?x?x4xi32>
    scf.for %arg5 = %c0 to %c1 step %c1 {
      scf.for %arg6 = %c0 to %dim step %c1 {
        scf.for %arg7 = %c0 to %dim_0 step %c1 {
          scf.for %arg8 = %c0 to %c4 step %c1 {
            scf.for %arg9 = %c0 to %c3 step %c1 {
              scf.for %arg10 = %c0 to %c3 step %c1 {
                scf.for %arg11 = %c0 to %c2 step %c1 {
                  %0 = affine.apply #map(%arg6, %arg9)
                  %1 = affine.apply #map1(%arg7, %arg10)
                  %2 = memref.load %arg0[%arg5, %0, %1, %arg11] : memref<1x?x?x2xi8>
                  %3 = memref.load %arg1[%arg9, %arg10, %arg11, %arg8] : memref<3x3x2x4xi8>
                  %4 = memref.load %arg4[%arg5, %arg6, %arg7, %arg8] : memref<1x?x?x4xi32>
                  %5 = arith.extsi %2 : i8 to i32
                  %6 = arith.subi %5, %arg2 : i32
                  %7 = arith.extsi %3 : i8 to i32
                  %8 = arith.subi %7, %arg3 : i32
                  %9 = arith.muli %6, %8 : i32
                  %10 = arith.addi %4, %9 : i32
                  memref.store %10, %arg4[%arg5, %arg6, %arg7, %arg8] : memref<1x?x?x4xi32>
                }
              }
            }
          }
        }
      }
    }
    return
  }
}

// -----
#map = affine_map<(d0, d1) -> (d0 + d1)>
module {
  func.func @f(%arg0: memref<?x?x?xf32>, %arg1: memref<?x?xf32>, %arg2: memref<?x?x?xf32>) {
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %dim = memref.dim %arg0, %c0 : memref<?x?x?xf32>
    %dim_0 = memref.dim %arg0, %c1 : memref<?x?x?xf32>
    %dim_1 = memref.dim %arg1, %c1 : memref<?x?xf32>
    %dim_2 = memref.dim %arg2, %c2 : memref<?x?x?xf32>
    scf.for %arg3 = %c0 to %dim step %c1 {
      scf.for %arg4 = %c0 to %dim_2 step %c1 {
        scf.for %arg5 = %c0 to %dim_0 step %c1 {
          scf.for %arg6 = %c0 to %dim_1 step %c1 {
            %0 = affine.apply #map(%arg4, %arg6)
            %1 = memref.load %arg0[%arg3, %arg5, %0] : memref<?x?x?xf32>
            %2 = memref.load %arg1[%arg5, %arg6] : memref<?x?xf32>
            %3 = memref.load %arg2[%arg3, %arg5, %arg4] : memref<?x?x?xf32>
            %4 = arith.mulf %1, %2 : f32
            %5 = arith.addf %3, %4 : f32
            memref.store %5, %arg2[%arg3, %arg5, %arg4] : memref<?x?x?xf32>
          }
        }
      }
    }
    return
  }
}

// -----
#map = affine_map<(d0, d1) -> (d0 + d1)>
module {
  func.func @f(%arg0: memref<?x?x?xi8>, %arg1: memref<2xi8>, %arg2: memref<?x?x?xi16>) {
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    %dim = memref.dim %arg0, %c0 : memref<?x?x?xi8>
    %dim_0 = memref.dim %arg0, %c2 : memref<?x?x?xi8>
    %dim_1 = memref.dim %arg2, %c1 : memref<?x?x?xi16>
    scf.for %arg3 = %c0 to %dim step %c1 {
      scf.for %arg4 = %c0 to %dim_1 step %c1 {
        scf.for %arg5 = %c0 to %dim_0 step %c1 {
          scf.for %arg6 = %c0 to %c2 step %c1 {
            %0 = affine.apply #map(%arg4, %arg6)
            %1 = memref.load %arg0[%arg3, %0, %arg5] : memref<?x?x?xi8>
            %2 = memref.load %arg2[%arg3, %arg4, %arg5] : memref<?x?x?xi16>
            %3 = arith.extui %1 : i8 to i16
            %4 = arith.minui %2, %3 : i16
            memref.store %4, %arg2[%arg3, %arg4, %arg5] : memref<?x?x?xi16>
          }
        }
      }
    }
    return
  }
}

// -----
module {
  func.func @f(%arg0: f64, %arg1: f64, %arg2: i32, %arg3: memref<2x3xf32>) {
    %c12345_i32 = arith.constant 12345 : i32
    %c1103515245_i32 = arith.constant 1103515245 : i32
    %cst = arith.constant 0x41DFFFFFFFC00000 : f64
    %cst_0 = arith.constant 2.3283063999999999E-10 : f64
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    scf.for %arg4 = %c0 to %c2 step %c1 {
      scf.for %arg5 = %c0 to %c3 step %c1 {
        %0 = arith.index_cast %arg5 : index to i32
        %1 = arith.index_cast %arg4 : index to i32
        %2 = arith.addi %1, %arg2 : i32
        %3 = arith.muli %2, %c1103515245_i32 : i32
        %4 = arith.addi %3, %c12345_i32 : i32
        %5 = arith.addi %0, %4 : i32
        %6 = arith.muli %5, %c1103515245_i32 : i32
        %7 = arith.addi %6, %c12345_i32 : i32
        %8 = arith.sitofp %7 : i32 to f64
        %9 = arith.addf %8, %cst : f64
        %10 = arith.subf %arg1, %arg0 : f64
        %11 = arith.mulf %10, %cst_0 : f64
        %12 = arith.mulf %9, %11 : f64
        %13 = arith.addf %12, %arg0 : f64
        %14 = arith.truncf %13 : f64 to f32
        memref.store %14, %arg3[%arg4, %arg5] : memref<2x3xf32>
      }
    }
    return
  }
}

// -----
module {
  func.func @f(%arg0: memref<f32>, %arg1: memref<2x3xf32>) {
    %cst = arith.constant 1.000000e+00 : f32
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    scf.for %arg2 = %c0 to %c2 step %c1 {
      scf.for %arg3 = %c0 to %c3 step %c1 {
        %0 = memref.load %arg0[] : memref<f32>
        %1 = arith.divf %cst, %0 : f32
        memref.store %1, %arg1[%arg2, %arg3] : memref<2x3xf32>
      }
    }
    return
  }
}

// -----
module {
  func.func @f(%arg0: memref<?xf32>, %arg1: memref<?xf32>, %arg2: memref<f32>) {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %dim = memref.dim %arg0, %c0 : memref<?xf32>
    scf.for %arg3 = %c0 to %dim step %c1 {
      %0 = memref.load %arg0[%arg3] : memref<?xf32>
      %1 = memref.load %arg1[%arg3] : memref<?xf32>
      %2 = memref.load %arg2[] : memref<f32>
      %3 = arith.mulf %0, %1 : f32
      %4 = arith.addf %2, %3 : f32
      memref.store %4, %arg2[] : memref<f32>
    }
    return
  }
}

// -----
module {
  func.func @f(%arg0: memref<2x3x4xi8>, %arg1: memref<3x4x2xi8>, %arg2: memref<2xi8>, %arg3: memref<2x3xi8>) {
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    %c2 = arith.constant 2 : index
    scf.for %arg4 = %c0 to %c3 step %c1 {
      scf.for %arg5 = %c0 to %c4 step %c1 {
        scf.for %arg6 = %c0 to %c2 step %c1 {
          %0 = memref.load %arg0[%arg6, %arg4, %arg5] : memref<2x3x4xi8>
          memref.store %0, %arg1[%arg4, %arg5, %arg6] : memref<3x4x2xi8>
        }
      }
    }
    scf.for %arg4 = %c0 to %c2 step %c1 {
      scf.for %arg5 = %c0 to %c3 step %c1 {
        %0 = memref.load %arg2[%arg4] : memref<2xi8>
        memref.store %0, %arg3[%arg4, %arg5] : memref<2x3xi8>
      }
    }
    return
  }
}

// -----
module {
  func.func @f(%arg0: memref<2x3xf32>, %arg1: memref<3xf32>, %arg2: memref<2x3xf32>, %arg3: memref<2x3xf32>) {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    scf.for %arg4 = %c0 to %c2 step %c1 {
      scf.for %arg5 = %c0 to %c3 step %c1 {
        %0 = memref.load %arg0[%arg4, %arg5] : memref<2x3xf32>
        %1 = memref.load %arg1[%arg5] : memref<3xf32>
        %2 = arith.addf %1, %0 : f32
        memref.store %2, %arg1[%arg5] : memref<3xf32>
      }
    }
    scf.for %arg4 = %c0 to %c2 step %c1 {
      scf.for %arg5 = %c0 to %c3 step %c1 {
        %0 = memref.load %arg2[%arg4, %arg5] : memref<2x3xf32>
        %1 = math.exp %0 : f32
        memref.store %1, %arg3[%arg4, %arg5] : memref<2x3xf32>
      }
    }
    return
  }
}

// -----
module {
  func.func @f(%arg0: f32, %arg1: memref<2x3xf32>) {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    scf.for %arg2 = %c0 to %c2 step %c1 {
      scf.for %arg3 = %c0 to %c3 step %c1 {
        memref.store %arg0, %arg1[%arg2, %arg3] : memref<2x3xf32>
      }
    }
    return
  }
}

// -----
module {
  func.func @f(%arg0: tensor<2x3xf32>, %arg1: f32, %arg2: tensor<2x3xf32>) -> tensor<2x3xf32> {
    %0 = linalg.add ins(%arg0, %arg1 : tensor<2x3xf32>, f32) outs(%arg2 : tensor<2x3xf32>) -> tensor<2x3xf32>
    return %0 : tensor<2x3xf32>
  }
}

// -----
#map = affine_map<(d0, d1) -> (d0 * 2 + d1)>
module {
  func.func @f(%arg0: memref<?x?xf32>, %arg1: memref<2x3xf32>, %arg2: memref<3x2xindex>) {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    scf.for %arg3 = %c0 to %c2 step %c1 {
      scf.for %arg4 = %c0 to %c3 step %c1 {
        %0 = affine.apply #map(%arg3, %arg4)
        %1 = memref.load %arg0[%0, %c0] : memref<?x?xf32>
        memref.store %1, %arg1[%arg3, %arg4] : memref<2x3xf32>
        memref.store %arg4, %arg2[%arg4, %arg3] : memref<3x2xindex>
      }
    }
    return
  }
}

// -----
module {
  func.func @f(%arg0: memref<f32>, %arg1: memref<f64>) {
    %0 = memref.load %arg0[] : memref<f32>
    %1 = arith.extf %0 : f32 to f64
    memref.store %1, %arg1[] : memref<f64>
    return
  }
}

