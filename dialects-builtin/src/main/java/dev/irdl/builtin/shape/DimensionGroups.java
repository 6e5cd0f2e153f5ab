package dev.irdl.builtin.shape;

import dev.irdl.attribute.ArrayAttr;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.InvalidIrException;
import dev.irdl.attribute.Types;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.ShapedType;
import dev.irdl.constraint.Bindings;
import dev.irdl.constraint.Constraint;
import dev.irdl.storage.Storage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * How neighbouring dimensions of an expanded shape make up those of a collapsed one, which MLIR
 * calls a reassociation. {@code DimensionGroups.of(2, 1)} is written {@code [[0, 1], [2]]}. With no
 * groups, it leads to rank 0 from a shape whose sizes are all 1.
 */
public interface DimensionGroups {
  /** Returns, for each collapsed dimension, the number of expanded ones. */
  List<Integer> groupSizes();

  /** Returns the groups that have these numbers of dimensions. */
  static DimensionGroups of(int... groupSizes) {
    return of(Arrays.stream(groupSizes).boxed().toList());
  }

  /** Returns the groups that have these numbers of dimensions. */
  static DimensionGroups of(List<Integer> groupSizes) {
    return new Groups(groupSizes);
  }

  /** Returns the groups that collapse one static shape into another, if there are any. */
  static Optional<DimensionGroups> between(List<Long> expanded, List<Long> collapsed) {
    if (expanded.contains(ShapedType.DYNAMIC) || collapsed.contains(ShapedType.DYNAMIC)) {
      return Optional.empty();
    }
    List<Integer> sizes = new ArrayList<>();
    int next = 0;
    for (long size : collapsed) {
      int start = next;
      boolean isLast = sizes.size() == collapsed.size() - 1;
      for (long product = 1;
          next < expanded.size() && (next == start || product != size || isLast);
          next++) {
        product *= expanded.get(next);
      }
      sizes.add(next - start);
    }
    DimensionGroups groups = new Groups(sizes);
    return !sizes.contains(0)
            && groups.fits(expanded)
            && groups.collapse(expanded).equals(collapsed)
        ? Optional.of(groups)
        : Optional.empty();
  }

  /** Returns whether the groups account for all dimensions of a shape. */
  private boolean fits(List<Long> expanded) {
    return groupSizes().isEmpty()
        ? Collections.frequency(expanded, 1L) == expanded.size()
        : groupSizes().stream().mapToLong(size -> size).sum() == expanded.size();
  }

  /** Splits something that has an entry for each expanded dimension into the groups. */
  default <T> List<List<T>> split(List<T> expanded) {
    List<List<T>> groups = new ArrayList<>(groupSizes().size());
    int start = 0;
    for (int size : groupSizes()) {
      groups.add(expanded.subList(start, start + size));
      start += size;
    }
    return groups;
  }

  /** Returns the collapsed shape for an expanded one. */
  default List<Long> collapse(List<Long> expanded) {
    if (!fits(expanded)) {
      throw new InvalidIrException(
          groupSizes().isEmpty()
              ? "has no groups, which needs every size to be 1, but the expanded shape is "
                  + Sizes.describe(expanded)
              : "needs groups that hold each dimension of the shape "
                  + Sizes.describe(expanded)
                  + " and no more");
    }
    List<Long> collapsed = new ArrayList<>(groupSizes().size());
    for (List<Long> group : split(expanded)) {
      collapsed.add(
          group.contains(ShapedType.DYNAMIC)
              ? ShapedType.DYNAMIC
              : group.stream().reduce(1L, (a, b) -> a * b));
    }
    return collapsed;
  }

  /** Returns the groups that collapse as these do and then as others do. */
  default DimensionGroups then(DimensionGroups coarser) {
    return new Groups(
        coarser.split(groupSizes()).stream()
            .map(group -> group.stream().reduce(0, Integer::sum))
            .toList());
  }

  /** Returns the groups that lead on from these to coarser ones of the same shape, if any do. */
  default Optional<DimensionGroups> until(DimensionGroups coarser) {
    List<Integer> sizes = new ArrayList<>();
    int next = 0;
    for (int wanted : coarser.groupSizes()) {
      int start = next;
      int taken = 0;
      while (taken < wanted && next < groupSizes().size()) {
        taken += groupSizes().get(next++);
      }
      if (taken != wanted) {
        return Optional.empty();
      }
      sizes.add(next - start);
    }
    return Optional.of(new Groups(sizes));
  }

  /** Checks that these groups collapse the shape of one type to that of another. */
  default void requireCollapses(ShapedType expanded, ShapedType collapsed, Verification check) {
    List<Long> shape = collapse(expanded.shape());
    if (!shape.equals(collapsed.shape())) {
      throw check.error(
          "has groups that collapse %s to the shape %s, which %s does not have",
          expanded, Sizes.describe(shape), collapsed);
    }
  }

  /** Stores the groups as arrays of the numbers of their dimensions. */
  final class AsArrays implements Storage<DimensionGroups>, Constraint {
    /** Creates the storage. */
    public AsArrays() {}

    @Override
    public Constraint constraint() {
      return this;
    }

    @Override
    public boolean matches(Attribute attribute, Bindings bindings) {
      return attribute instanceof ArrayAttr && encode(decode(attribute)).equals(attribute);
    }

    @Override
    public String describe() {
      return "groups of dimensions that count up from 0, such as [[0, 1], [2]]";
    }

    @Override
    public Attribute encode(DimensionGroups value) {
      List<Attribute> groups = new ArrayList<>(value.groupSizes().size());
      long next = 0;
      for (int size : value.groupSizes()) {
        Attribute[] group = new Attribute[size];
        for (int i = 0; i < size; i++) {
          group[i] = IntegerAttr.of(next++, Types.I64);
        }
        groups.add(ArrayAttr.of(group));
      }
      return ArrayAttr.of(groups);
    }

    @Override
    public DimensionGroups decode(Attribute attribute) {
      List<Integer> sizes = new ArrayList<>();
      for (Attribute group : attribute.getParameters()) {
        sizes.add(group instanceof ArrayAttr array ? array.elements().size() : 0);
      }
      return of(sizes);
    }
  }
}
