module {
  func.func @f(%arg0: index, %arg1: index, %arg2: f32, %arg3: memref<?xf32>) -> f32 {
    %c3 = arith.constant 3 : index
    %0 = arith.addi %arg0, %c3 : index
    %c0 = arith.constant 0 : index
    %1 = arith.maxsi %arg1, %c0 : index
    %c2 = arith.constant 2 : index
    %2 = arith.muli %arg0, %c2 overflow<nsw> : index
    %c6 = arith.constant 6 : index
    %3 = arith.addi %2, %c6 : index
    %c2_0 = arith.constant 2 : index
    %4 = scf.for %arg4 = %1 to %3 step %c2_0 iter_args(%arg5 = %arg2) -> (f32) {
      %c0_1 = arith.constant 0 : index
      %c-1 = arith.constant -1 : index
      %5 = arith.addi %arg4, %c-1 : index
      %6 = arith.cmpi sge, %5, %c0_1 : index
      %c-1_2 = arith.constant -1 : index
      %7 = arith.muli %arg1, %c-1_2 overflow<nsw> : index
      %8 = arith.addi %arg4, %7 : index
      %9 = arith.cmpi eq, %8, %c0_1 : index
      %10 = arith.andi %6, %9 : i1
      %11 = scf.if %10 -> (f32) {
        scf.yield %arg2 : f32
      } else {
        scf.yield %arg5 : f32
      }
      %c0_3 = arith.constant 0 : index
      %12 = arith.cmpi sge, %arg4, %c0_3 : index
      scf.if %12 {
        memref.store %11, %arg3[%arg4] : memref<?xf32>
      }
      scf.yield %11 : f32
    }
    return %4 : f32
  }
}

// -----
module {
  func.func @f(%arg0: index, %arg1: index, %arg2: f32, %arg3: i32, %arg4: memref<?x8xf32>) {
    %c0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %0 = arith.minsi %arg0, %c4 : index
    %c1 = arith.constant 1 : index
    %1 = arith.maxsi %arg0, %c1 : index
    %c1_0 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    scf.parallel (%arg5, %arg6) = (%c0, %1) to (%0, %arg1) step (%c1_0, %c2) {
      memref.store %arg2, %arg4[%arg5, %arg6] : memref<?x8xf32>
      scf.reduce 
    }
    %c0_1 = arith.constant 0 : index
    %c4_2 = arith.constant 4 : index
    %c1_3 = arith.constant 1 : index
    %cst = arith.constant 0.000000e+00 : f32
    %cst_4 = arith.constant 1.000000e+00 : f32
    %cst_5 = arith.constant 0xFF800000 : f32
    %cst_6 = arith.constant 0x7F800000 : f32
    %c0_i32 = arith.constant 0 : i32
    %c1_i32 = arith.constant 1 : i32
    %c-1_i32 = arith.constant -1 : i32
    %c0_i32_7 = arith.constant 0 : i32
    %2:8 = scf.parallel (%arg5) = (%c0_1) to (%c4_2) step (%c1_3) init (%cst, %cst_4, %cst_5, %cst_6, %c0_i32, %c1_i32, %c-1_i32, %c0_i32_7) -> (f32, f32, f32, f32, i32, i32, i32, i32) {
      scf.reduce(%arg2, %arg2, %arg2, %arg2, %arg3, %arg3, %arg3, %arg3 : f32, f32, f32, f32, i32, i32, i32, i32) {
      ^bb0(%arg6: f32, %arg7: f32):
        %3 = arith.addf %arg6, %arg7 : f32
        scf.reduce.return %3 : f32
      }, {
      ^bb0(%arg6: f32, %arg7: f32):
        %3 = arith.mulf %arg6, %arg7 : f32
        scf.reduce.return %3 : f32
      }, {
      ^bb0(%arg6: f32, %arg7: f32):
        %3 = arith.maximumf %arg6, %arg7 : f32
        scf.reduce.return %3 : f32
      }, {
      ^bb0(%arg6: f32, %arg7: f32):
        %3 = arith.minimumf %arg6, %arg7 : f32
        scf.reduce.return %3 : f32
      }, {
      ^bb0(%arg6: i32, %arg7: i32):
        %3 = arith.addi %arg6, %arg7 : i32
        scf.reduce.return %3 : i32
      }, {
      ^bb0(%arg6: i32, %arg7: i32):
        %3 = arith.muli %arg6, %arg7 : i32
        scf.reduce.return %3 : i32
      }, {
      ^bb0(%arg6: i32, %arg7: i32):
        %3 = arith.andi %arg6, %arg7 : i32
        scf.reduce.return %3 : i32
      }, {
      ^bb0(%arg6: i32, %arg7: i32):
        %3 = arith.ori %arg6, %arg7 : i32
        scf.reduce.return %3 : i32
      }
    }
    return
  }
}

