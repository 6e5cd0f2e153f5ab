"builtin.module"() ({
  "func.func"() <{function_type = (!tile.tensor<[tokens, width] x f16>, !tile.tensor<[tokens, width] x f16>, !tile.tensor<[tokens, width] x f16>, !tile.tensor<[tokens, width] x f16>, index) -> (), sym_name = "attention_rows"}> ({
  ^bb0(%arg5: !tile.tensor<[tokens, width] x f16>, %arg6: !tile.tensor<[tokens, width] x f16>, %arg7: !tile.tensor<[tokens, width] x f16>, %arg8: !tile.tensor<[tokens, width] x f16>, %arg9: index):
    %4 = "arith.constant"() <{value = 0xFF800000 : f32}> : () -> f32
    %5 = "tile.fill"(%4) <{shape = [#tile.size<64 : i64>, #tile.size<1 : i64>]}> : (f32) -> !tile.tile<[64, 1] x f32>
    %6 = "arith.constant"() <{value = 0.000000e+00 : f32}> : () -> f32
    %7 = "tile.fill"(%6) <{shape = [#tile.size<64 : i64>, #tile.size<1 : i64>]}> : (f32) -> !tile.tile<[64, 1] x f32>
    %8 = "arith.constant"() <{value = 0.000000e+00 : f32}> : () -> f32
    %9 = "tile.fill"(%8) <{shape = [#tile.size<64 : i64>, #tile.size<64 : i64>]}> : (f32) -> !tile.tile<[64, 64] x f32>
    %10 = "arith.constant"() <{value = 0 : index}> : () -> index
    %11 = "tile.dim"(%arg5) <{dimension = 1 : i64}> : (!tile.tensor<[tokens, width] x f16>) -> index
    %12 = "arith.constant"() <{value = 64 : index}> : () -> index
    "scf.for"(%10, %11, %12) ({
    ^bb0(%arg10: index):
      %13 = "tile.load"(%arg5, %arg9, %arg10) <{shape = [#tile.size<64 : i64>, #tile.size<64 : i64>]}> : (!tile.tensor<[tokens, width] x f16>, index, index) -> !tile.tile<[64, 64] x f16>
      %14 = "arith.constant"() <{value = 0 : index}> : () -> index
      %15 = "tile.dim"(%arg6) <{dimension = 0 : i64}> : (!tile.tensor<[tokens, width] x f16>) -> index
      %16 = "arith.constant"() <{value = 64 : index}> : () -> index
      %17:3 = "scf.for"(%14, %15, %16, %5, %7, %9) ({
      ^bb0(%arg11: index, %arg12: !tile.tile<[64, 1] x f32>, %arg13: !tile.tile<[64, 1] x f32>, %arg14: !tile.tile<[64, 64] x f32>):
        %20 = "arith.cmpi"(%arg11, %arg9) <{predicate = 7 : i64}> : (index, index) -> i1
        %21:3 = "scf.if"(%20) ({
          %22 = "tile.load"(%arg6, %arg11, %arg10) <{shape = [#tile.size<64 : i64>, #tile.size<64 : i64>]}> : (!tile.tensor<[tokens, width] x f16>, index, index) -> !tile.tile<[64, 64] x f16>
          %23 = "tile.load"(%arg7, %arg11, %arg10) <{shape = [#tile.size<64 : i64>, #tile.size<64 : i64>]}> : (!tile.tensor<[tokens, width] x f16>, index, index) -> !tile.tile<[64, 64] x f16>
          %24 = "tile.transpose"(%22) : (!tile.tile<[64, 64] x f16>) -> !tile.tile<[64, 64] x f16>
          %25 = "tile.matmul"(%13, %24) : (!tile.tile<[64, 64] x f16>, !tile.tile<[64, 64] x f16>) -> !tile.tile<[64, 64] x f32>
          %26 = "arith.constant"() <{value = 1.250000e-01 : f32}> : () -> f32
          %27 = "tile.fill"(%26) <{shape = [#tile.size<64 : i64>, #tile.size<1 : i64>]}> : (f32) -> !tile.tile<[64, 1] x f32>
          %28 = "tile.mul"(%25, %27) : (!tile.tile<[64, 64] x f32>, !tile.tile<[64, 1] x f32>) -> !tile.tile<[64, 64] x f32>
          %29 = "tile.row_max"(%28) : (!tile.tile<[64, 64] x f32>) -> !tile.tile<[64, 1] x f32>
          %30 = "tile.max"(%arg12, %29) : (!tile.tile<[64, 1] x f32>, !tile.tile<[64, 1] x f32>) -> !tile.tile<[64, 1] x f32>
          %31 = "tile.sub"(%arg12, %30) : (!tile.tile<[64, 1] x f32>, !tile.tile<[64, 1] x f32>) -> !tile.tile<[64, 1] x f32>
          %32 = "tile.exp"(%31) : (!tile.tile<[64, 1] x f32>) -> !tile.tile<[64, 1] x f32>
          %33 = "tile.sub"(%28, %30) : (!tile.tile<[64, 64] x f32>, !tile.tile<[64, 1] x f32>) -> !tile.tile<[64, 64] x f32>
          %34 = "tile.exp"(%33) : (!tile.tile<[64, 64] x f32>) -> !tile.tile<[64, 64] x f32>
          %35 = "tile.cast"(%34) <{element = f16}> : (!tile.tile<[64, 64] x f32>) -> !tile.tile<[64, 64] x f16>
          %36 = "tile.matmul"(%35, %23) : (!tile.tile<[64, 64] x f16>, !tile.tile<[64, 64] x f16>) -> !tile.tile<[64, 64] x f32>
          %37 = "tile.mul"(%arg13, %32) : (!tile.tile<[64, 1] x f32>, !tile.tile<[64, 1] x f32>) -> !tile.tile<[64, 1] x f32>
          %38 = "tile.row_sum"(%34) : (!tile.tile<[64, 64] x f32>) -> !tile.tile<[64, 1] x f32>
          %39 = "tile.add"(%37, %38) : (!tile.tile<[64, 1] x f32>, !tile.tile<[64, 1] x f32>) -> !tile.tile<[64, 1] x f32>
          %40 = "tile.mul"(%arg14, %32) : (!tile.tile<[64, 64] x f32>, !tile.tile<[64, 1] x f32>) -> !tile.tile<[64, 64] x f32>
          %41 = "tile.add"(%40, %36) : (!tile.tile<[64, 64] x f32>, !tile.tile<[64, 64] x f32>) -> !tile.tile<[64, 64] x f32>
          "scf.yield"(%30, %39, %41) : (!tile.tile<[64, 1] x f32>, !tile.tile<[64, 1] x f32>, !tile.tile<[64, 64] x f32>) -> ()
        }, {
          "scf.yield"(%arg12, %arg13, %arg14) : (!tile.tile<[64, 1] x f32>, !tile.tile<[64, 1] x f32>, !tile.tile<[64, 64] x f32>) -> ()
        }) : (i1) -> (!tile.tile<[64, 1] x f32>, !tile.tile<[64, 1] x f32>, !tile.tile<[64, 64] x f32>)
        "scf.yield"(%21#0, %21#1, %21#2) : (!tile.tile<[64, 1] x f32>, !tile.tile<[64, 1] x f32>, !tile.tile<[64, 64] x f32>) -> ()
      }) : (index, index, index, !tile.tile<[64, 1] x f32>, !tile.tile<[64, 1] x f32>, !tile.tile<[64, 64] x f32>) -> (!tile.tile<[64, 1] x f32>, !tile.tile<[64, 1] x f32>, !tile.tile<[64, 64] x f32>)
      %18 = "tile.div"(%17#2, %17#1) : (!tile.tile<[64, 64] x f32>, !tile.tile<[64, 1] x f32>) -> !tile.tile<[64, 64] x f32>
      %19 = "tile.cast"(%18) <{element = f16}> : (!tile.tile<[64, 64] x f32>) -> !tile.tile<[64, 64] x f16>
      "tile.store"(%arg8, %arg9, %arg10, %19) : (!tile.tensor<[tokens, width] x f16>, index, index, !tile.tile<[64, 64] x f16>) -> ()
      "scf.yield"() : () -> ()
    }) : (index, index, index) -> ()
    "func.return"() : () -> ()
  }) {tile.kind = #tile.kind<kernel>} : () -> ()
  "func.func"() <{function_type = (!tile.tensor<[tokens, width] x f16>, !tile.tensor<[tokens, width] x f16>, !tile.tensor<[tokens, width] x f16>, !tile.tensor<[tokens, width] x f16>) -> (), sym_name = "attention"}> ({
  ^bb0(%arg0: !tile.tensor<[tokens, width] x f16>, %arg1: !tile.tensor<[tokens, width] x f16>, %arg2: !tile.tensor<[tokens, width] x f16>, %arg3: !tile.tensor<[tokens, width] x f16>):
    %0 = "arith.constant"() <{value = 64 : index}> : () -> index
    %1 = "tile.dim"(%arg0) <{dimension = 0 : i64}> : (!tile.tensor<[tokens, width] x f16>) -> index
    %2 = "arith.divui"(%1, %0) : (index, index) -> index
    "tile.spread"(%2) ({
    ^bb0(%arg4: index):
      %3 = "arith.muli"(%arg4, %0) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
      "tile.launch"(%arg0, %arg1, %arg2, %arg3, %3) <{kernel = @attention_rows}> : (!tile.tensor<[tokens, width] x f16>, !tile.tensor<[tokens, width] x f16>, !tile.tensor<[tokens, width] x f16>, !tile.tensor<[tokens, width] x f16>, index) -> ()
    }) : (index) -> ()
    "func.return"() : () -> ()
  }) {tile.kind = #tile.kind<orchestration>} : () -> ()
}) : () -> ()
