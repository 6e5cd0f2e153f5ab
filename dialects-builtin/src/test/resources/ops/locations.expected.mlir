#loc = loc(unknown)
#loc1 = loc("a.c":3:0)
#loc2 = loc("a.c":3:4)
#loc3 = loc("a.c":3:4 to :9)
#loc4 = loc("a.c":3:4 to 5:1)
module {
  "x.op"() {a = [#loc, #loc1, #loc2, #loc3, #loc4]} : () -> ()
}

// -----
#loc = loc("x")
#loc1 = loc("a.c":1:2)
#loc2 = loc("f")
#loc3 = loc("g")
#loc4 = loc("x"(#loc1))
#loc5 = loc(callsite(#loc3 at #loc1))
#loc6 = loc(callsite(#loc2 at #loc5))
module {
  "x.op"() {a = [#loc, #loc4, #loc6]} : () -> ()
}

// -----
#loc = loc(unknown)
#loc1 = loc("a")
#loc2 = loc("b")
#loc3 = loc("c")
#loc4 = loc(fused[#loc1, #loc2, #loc3])
#loc5 = loc(fused<"why">[#loc1])
#loc6 = loc(fused<1 : i64>[#loc])
module {
  "x.op"() {a = [#loc, #loc1, #loc4]} : () -> ()
  "x.op"() {a = [#loc5, #loc6]} : () -> ()
}

// -----
module {
  "x.op"() ({
  ^bb0(%arg0: i1):
    "x.end"() : () -> ()
  }) : () -> ()
}

