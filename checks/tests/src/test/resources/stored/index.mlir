// CHECK: index.constant 4
%0 = "index.constant"() {value = 4 : index} : () -> index
// CHECK: index.cmp ult(
%1 = "index.cmp"(%0, %0) {pred = #index<cmp_predicate "ult">} : (index, index) -> i1
// CHECK: index.bool.constant true
%2 = "index.bool.constant"() {value = 1 : i1} : () -> i1
