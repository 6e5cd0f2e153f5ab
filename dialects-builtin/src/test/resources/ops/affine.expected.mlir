#map = affine_map<() -> ()>
#map1 = affine_map<(d0, d1)[s0] -> (d1, d0, s0, 4)>
module {
  "x.op"() {a = #map} : () -> ()
  "x.op"() {a = #map1} : () -> ()
}

// -----
#map = affine_map<(d0, d1) -> (d0 + 3, d0, d0 * 2, d0 * 2, d0 + d1 + 1, d0 - d1, d0 - d1 * 2, d0 - (d1 + 1))>
#map1 = affine_map<(d0)[s0] -> (d0 + s0, d0 mod 4, d0 mod s0)>
module {
  "x.op"() {a = #map} : () -> ()
  "x.op"() {a = #map1} : () -> ()
}

// -----
#map = affine_map<(d0)[s0] -> (d0 * 6, d0, 0, d0 * s0, -d0, d0, (d0 + 1) * 2, (d0 * s0) * 2)>
module {
  "x.op"() {a = #map} : () -> ()
}

// -----
#map = affine_map<() -> (-4, -3, 1, 7 floordiv 0)>
#map1 = affine_map<(d0, d1) -> (d0, d0 * 2, d0 * 2, d0 + d1 floordiv 4)>
#map2 = affine_map<(d0, d1) -> (0, 0, d1 mod 4, d0 mod 4)>
module {
  "x.op"() {a = #map} : () -> ()
  "x.op"() {a = #map1} : () -> ()
  "x.op"() {a = #map2} : () -> ()
}

// -----
#set = affine_set<(d0)[s0] : (d0 >= 0, -d0 + s0 - 1 >= 0, d0 mod 2 - 1 == 0)>
#set1 = affine_set<(d0) : (0 == 0)>
module {
  "x.op"() {a = #set} : () -> ()
  "x.op"() {a = #set1} : () -> ()
}

