package dev.irdl.memref;

import dev.irdl.attribute.Attribute;
import dev.irdl.builtin.shape.DimensionGroups;
import dev.irdl.constraint.Constraint;
import dev.irdl.storage.Storage;
import java.util.List;
import java.util.Optional;

/**
 * The {@link DimensionGroups} of memref's ops. {@code Reassociation.of(2, 1)} is written {@code
 * [[0, 1], [2]]}.
 *
 * @param groupSizes for each collapsed dimension, the number of expanded ones
 */
public record Reassociation(List<Integer> groupSizes) implements DimensionGroups {
  /** Checks the sizes. */
  public Reassociation {
    groupSizes = DimensionGroups.of(groupSizes).groupSizes();
  }

  /** Returns the groups that have these numbers of dimensions. */
  public static Reassociation of(int... groupSizes) {
    return from(DimensionGroups.of(groupSizes));
  }

  /** Returns the groups that collapse one static shape into another, if there are any. */
  public static Optional<Reassociation> between(List<Long> expanded, List<Long> collapsed) {
    return DimensionGroups.between(expanded, collapsed).map(Reassociation::from);
  }

  static Reassociation from(DimensionGroups groups) {
    return new Reassociation(groups.groupSizes());
  }

  static final class AsArrays implements Storage<Reassociation> {
    private final DimensionGroups.AsArrays arrays = new DimensionGroups.AsArrays();

    @Override
    public Constraint constraint() {
      return arrays.constraint();
    }

    @Override
    public Attribute encode(Reassociation value) {
      return arrays.encode(value);
    }

    @Override
    public Reassociation decode(Attribute attribute) {
      return from(arrays.decode(attribute));
    }
  }
}
