// A check changes nothing, so a repeat of it goes, and reads merge across it.
// CHECK: %[[X:.*]] = memref.load
// CHECK-NEXT: cf.assert
// CHECK-NEXT: return %[[X]], %[[X]]
func.func @checks(%m: memref<i32>, %ok: i1) -> (i32, i32) {
  %a = memref.load %m[] : memref<i32>
  cf.assert %ok, "failed"
  %b = memref.load %m[] : memref<i32>
  cf.assert %ok, "failed"
  return %a, %b : i32, i32
}
