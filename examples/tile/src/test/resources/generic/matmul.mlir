"builtin.module"() ({
  "func.func"() <{function_type = (!tile.tensor<[M, K] x f16>, !tile.tensor<[K, N] x f16>, !tile.tensor<[M, N] x f32>, i1, index) -> (), sym_name = "matmul_rows"}> ({
  ^bb0(%arg5: !tile.tensor<[M, K] x f16>, %arg6: !tile.tensor<[K, N] x f16>, %arg7: !tile.tensor<[M, N] x f32>, %arg8: i1, %arg9: index):
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "tile.dim"(%arg6) <{dimension = 1 : i64}> : (!tile.tensor<[K, N] x f16>) -> index
    %6 = "arith.constant"() <{value = 64 : index}> : () -> index
    "scf.for"(%4, %5, %6) ({
    ^bb0(%arg10: index):
      %7 = "scf.if"(%arg8) ({
        %18 = "tile.load"(%arg7, %arg9, %arg10) <{shape = [#tile.size<64 : i64>, #tile.size<64 : i64>]}> : (!tile.tensor<[M, N] x f32>, index, index) -> !tile.tile<[64, 64] x f32>
        "scf.yield"(%18) : (!tile.tile<[64, 64] x f32>) -> ()
      }, {
        %16 = "arith.constant"() <{value = 0.000000e+00 : f32}> : () -> f32
        %17 = "tile.fill"(%16) <{shape = [#tile.size<64 : i64>, #tile.size<64 : i64>]}> : (f32) -> !tile.tile<[64, 64] x f32>
        "scf.yield"(%17) : (!tile.tile<[64, 64] x f32>) -> ()
      }) : (i1) -> !tile.tile<[64, 64] x f32>
      %8 = "arith.constant"() <{value = 0 : index}> : () -> index
      %9 = "tile.dim"(%arg5) <{dimension = 1 : i64}> : (!tile.tensor<[M, K] x f16>) -> index
      %10 = "arith.constant"() <{value = 64 : index}> : () -> index
      %11 = "scf.for"(%8, %9, %10, %7) ({
      ^bb0(%arg11: index, %arg12: !tile.tile<[64, 64] x f32>):
        %12 = "tile.load"(%arg5, %arg9, %arg11) <{buffer = #tile.buffer<left at 0, size 8192, id 0>, shape = [#tile.size<64 : i64>, #tile.size<64 : i64>]}> : (!tile.tensor<[M, K] x f16>, index, index) -> !tile.tile<[64, 64] x f16 in <left at 0, size 8192, id 0>>
        %13 = "tile.load"(%arg6, %arg11, %arg10) <{buffer = #tile.buffer<right at 0, size 8192, id 1>, shape = [#tile.size<64 : i64>, #tile.size<64 : i64>], view = #tile.view<valid [64, 64], strides [1, 64], start 0>}> : (!tile.tensor<[K, N] x f16>, index, index) -> !tile.tile<[64, 64] x f16 in <right at 0, size 8192, id 1> view <valid [64, 64], strides [1, 64], start 0>>
        %14 = "tile.matmul"(%12, %13) : (!tile.tile<[64, 64] x f16 in <left at 0, size 8192, id 0>>, !tile.tile<[64, 64] x f16 in <right at 0, size 8192, id 1> view <valid [64, 64], strides [1, 64], start 0>>) -> !tile.tile<[64, 64] x f32>
        %15 = "tile.add"(%arg12, %14) : (!tile.tile<[64, 64] x f32>, !tile.tile<[64, 64] x f32>) -> !tile.tile<[64, 64] x f32>
        "scf.yield"(%15) : (!tile.tile<[64, 64] x f32>) -> ()
      }) : (index, index, index, !tile.tile<[64, 64] x f32>) -> !tile.tile<[64, 64] x f32>
      "tile.store"(%arg7, %arg9, %arg10, %11) : (!tile.tensor<[M, N] x f32>, index, index, !tile.tile<[64, 64] x f32>) -> ()
      "scf.yield"() : () -> ()
    }) : (index, index, index) -> ()
    "func.return"() : () -> ()
  }) {tile.kind = #tile.kind<kernel>} : () -> ()
  "func.func"() <{function_type = (!tile.tensor<[M, K] x f16>, !tile.tensor<[K, N] x f16>, !tile.tensor<[M, N] x f32>, i1) -> (), sym_name = "matmul"}> ({
  ^bb0(%arg0: !tile.tensor<[M, K] x f16>, %arg1: !tile.tensor<[K, N] x f16>, %arg2: !tile.tensor<[M, N] x f32>, %arg3: i1):
    %0 = "arith.constant"() <{value = 64 : index}> : () -> index
    %1 = "tile.dim"(%arg0) <{dimension = 0 : i64}> : (!tile.tensor<[M, K] x f16>) -> index
    %2 = "arith.divui"(%1, %0) : (index, index) -> index
    "tile.spread"(%2) ({
    ^bb0(%arg4: index):
      %3 = "arith.muli"(%arg4, %0) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
      "tile.launch"(%arg0, %arg1, %arg2, %arg3, %3) <{kernel = @matmul_rows}> : (!tile.tensor<[M, K] x f16>, !tile.tensor<[K, N] x f16>, !tile.tensor<[M, N] x f32>, i1, index) -> ()
    }) : (index) -> ()
    "func.return"() : () -> ()
  }) {tile.kind = #tile.kind<orchestration>} : () -> ()
}) : () -> ()
