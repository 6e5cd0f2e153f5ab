package dev.irdl.tests;

import static dev.irdl.attribute.Types.F16;
import static dev.irdl.attribute.Types.F32;
import static dev.irdl.attribute.Types.I32;
import static dev.irdl.attribute.Types.I8;
import static dev.irdl.attribute.Types.INDEX;
import static org.assertj.core.api.Assertions.assertThat;

import dev.irdl.attribute.ArrayAttr;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.BFloat16Type;
import dev.irdl.attribute.CallSiteLocation;
import dev.irdl.attribute.DenseArrayAttr;
import dev.irdl.attribute.DictionaryAttr;
import dev.irdl.attribute.DistinctAttr;
import dev.irdl.attribute.FileLocation;
import dev.irdl.attribute.Float16Type;
import dev.irdl.attribute.Float32Type;
import dev.irdl.attribute.Float64Type;
import dev.irdl.attribute.FloatAttr;
import dev.irdl.attribute.FloatType;
import dev.irdl.attribute.FunctionType;
import dev.irdl.attribute.FusedLocation;
import dev.irdl.attribute.IndexType;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.IntegerType;
import dev.irdl.attribute.Location;
import dev.irdl.attribute.NameLocation;
import dev.irdl.attribute.NoneType;
import dev.irdl.attribute.PackedScalars;
import dev.irdl.attribute.Resource;
import dev.irdl.attribute.StringAttr;
import dev.irdl.attribute.SymbolRefAttr;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Types;
import dev.irdl.attribute.UnitAttr;
import dev.irdl.builtin.Builtin;
import dev.irdl.builtin.DenseElementsAttr;
import dev.irdl.builtin.ShapedType;
import dev.irdl.builtin.affine.AffineMap;
import dev.irdl.constraint.Constraint;
import dev.irdl.number.FloatFormat;
import dev.irdl.number.FloatValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Runs the code of docs/attributes.md. */
class AttributesGuideTest {
  private static void prints(String text, Attribute attribute) {
    assertThat(attribute).hasToString(text);
  }

  @Test
  void types() {
    // snippet: types
    prints("i32", Types.I32);
    prints("ui7", IntegerType.of(7, IntegerType.Signedness.UNSIGNED));
    prints("f8E5M2", FloatType.of(FloatFormat.F8E5M2));
    prints("none", NoneType.VALUE);
    prints("(i32, index) -> f32", FunctionType.of(List.of(I32, INDEX), List.of(F32)));
    prints("tensor<2x?xf32>", Builtin.rankedTensorType(List.of(2L, ShapedType.DYNAMIC), F32));
    prints("memref<8xi8>", Builtin.memRefType(List.of(8L), I8));
    prints("vector<[4]xf32>", Builtin.vectorType(List.of(4L), F32, List.of(true)));
    prints("complex<f32>", Builtin.complexType(F32));
    prints("tuple<i8, f32>", Builtin.tupleType(List.of(I8, F32)));
    // end snippet
  }

  @Test
  void constraints() {
    // snippet: constraints
    Constraint half = Constraint.anyOf(Float16Type.class, BFloat16Type.class);
    Constraint wide = Constraint.anyOf(Float32Type.class, Float64Type.class, IndexType.class);
    // end snippet
    assertThat(List.of(F16, Types.BF16)).allMatch(half::matches).noneMatch(wide::matches);
    assertThat(List.<Type>of(F32, Types.F64, INDEX))
        .allMatch(wide::matches)
        .noneMatch(half::matches);
  }

  @Test
  void attributes() {
    // snippet: attributes
    prints("7 : i32", IntegerAttr.of(7, I32));
    prints("true", IntegerAttr.TRUE);
    prints("5.000000e-01 : f32", FloatAttr.of(0.5, F32));
    prints("\"text\"", StringAttr.of("text"));
    prints("@lib::@f", SymbolRefAttr.of("lib", "f"));
    prints("[true, i8]", ArrayAttr.of(IntegerAttr.TRUE, I8));
    prints("array<i64: 1, 2>", DenseArrayAttr.ofLongs(1, 2));
    prints("{fast}", DictionaryAttr.of(Map.of("fast", UnitAttr.VALUE)));
    prints("distinct[0]<i8>", DistinctAttr.create(I8));
    prints("affine_map<(d0, d1) -> (d1, d0)>", Builtin.affineMapAttr(AffineMap.permutation(1, 0)));
    // end snippet
  }

  @Test
  void data() {
    // snippet: data
    ShapedType pair = Builtin.rankedTensorType(List.of(2L), I8);
    prints("dense<[1, 2]> : tensor<2xi8>", DenseElementsAttr.ofLongs(pair, 1, 2));

    PackedScalars bytes = PackedScalars.builder(I8).addLong(1).addLong(2).build();
    Resource weights = new Resource("weights");
    weights.define(new Resource.Blob(1, bytes));
    prints(
        "dense_resource<weights> : tensor<2xi8>", Builtin.denseResourceElementsAttr(pair, weights));

    FloatValue third = FloatValue.of(FloatFormat.F16, 1).divide(FloatValue.of(FloatFormat.F16, 3));
    prints("3.332520e-01 : f16", FloatAttr.of(third));
    // end snippet
  }

  @Test
  void locations() {
    // snippet: locations
    Location use = FileLocation.of("a.c", 3, 5);
    Location named = NameLocation.of(StringAttr.of("x"), Location.unknown());
    prints("loc(callsite(\"x\" at \"a.c\":3:5))", CallSiteLocation.of(named, use));
    prints("loc(fused[\"a.c\":3:5, \"x\"])", FusedLocation.of(List.of(use, named)));
    // end snippet
  }

  @Test
  void parts() {
    // snippet: parts
    Type type = FunctionType.of(List.of(Builtin.memRefType(List.of(8L), INDEX)), List.of(I8));
    prints("(memref<8xi32>) -> i8", type.replace(IndexType.class, index -> I32));

    List<ShapedType> shaped = new ArrayList<>();
    type.walk(ShapedType.class, shaped::add);
    // end snippet
    assertThat(shaped).singleElement().hasToString("memref<8xindex>");
  }
}
