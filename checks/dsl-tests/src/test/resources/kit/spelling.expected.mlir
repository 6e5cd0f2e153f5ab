module {
  %0:2 = "x.values"() : () -> (i32, f32)
  kit.operands[%0#0, %0#1] %0#0 with %0#1 : f32 in (%0#0), () : i32[i32, f32] (i32), ()
  kit.operands[] %0#0 in  : i32[] 
  %1:3 = kit.results(%0#0, %0#1) {operandSegmentSizes = array<i32: 1, 1>, resultSegmentSizes = array<i32: 0, 1, 2>} : (i32, f32) -> (i1, i2, i3)
  %2:2 = kit.zip %0#0, %0#1, %0#0 : i32, f32, i32 -> i1, i2
}

// -----
module {
  %0:2 = "x.values"() : () -> (i32, f32)
  %1 = kit.add %0#0, %0#0 {mark} : i32
  %2 = kit.twice %0#1 : !kit.vec<2 x f32>
  %3 = kit.first %2 : <2 x f32>
  %4 = kit.append %2, %2 : <2 x f32>, <2 x f32>
  %5 = kit.constant 1.500000e+00 : f64
  %6 = kit.widen %0#1 : f32 by 3
  "x.use"(%3, %4, %5, %6) : (f32, !kit.vec<4 x f32>, f64, !kit.vec<3 x f32>) -> ()
}

// -----
module {
  kit.clauses quiet count 3 colour "sea-green" access<read, write> to @f
  kit.clauses sizes [1, 2] names ["a"] vector <1 x i1> whole !kit.vec<1 x i1>
  kit.dictionaries <{side = 1 : i64, steps = [1, 2]}> attributes {align = 4 : i64}
}

// -----
module {
  %0 = "x.values"() : () -> index
  kit.groups volatile from 1 to 2  at %0
  kit.groups plain near 5.000000e-01
  kit.spaced(1:2) []
   -> <left>
  kit.custom 50 percent (%0: index) plus 1 {mark}
  kit.manual 3 {mark}
}

// -----
module {
  "kit.groups"() <{end = 2 : i64}> : () -> ()
}

// -----
module {
  kit.scope attributes {mark} {
  ^bb0(%arg0: i32):
    %0 = kit.map %arg0 : i32 {
    ^bb0(%arg1: index, %arg2: i32):
    } else {
      kit.yield %arg0 : i32
    }
    kit.cases {
    }, {
    }
    kit.switch ^bb1(%arg0 : i32) [^bb1, ^bb2] (%0), () : (i32), ()
  ^bb1(%1: i32):  // 2 preds: ^bb0, ^bb0
    kit.jump ^bb2, ^bb2
  ^bb2:  // 3 preds: ^bb0, ^bb1, ^bb1
    kit.yield
  }
}

