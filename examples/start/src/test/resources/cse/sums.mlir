func.func @equal_sums(%x: i8) -> (i8, i8) {
  %0 = sat.add %x, %x : i8
  %1 = sat.add %x, %x : i8
  return %0, %1 : i8, i8
}
