package dev.irdl.affine.internal.rules;

import static java.util.Objects.requireNonNull;

import dev.irdl.affine.AffineScope;
import dev.irdl.affine.AppliesMaps;
import dev.irdl.affine.ApplyOp;
import dev.irdl.affine.BasisOp;
import dev.irdl.affine.ForOp;
import dev.irdl.affine.MapOp;
import dev.irdl.affine.ParallelOp;
import dev.irdl.arith.FloorDivSIOp;
import dev.irdl.arith.RemSIOp;
import dev.irdl.arith.RemUIOp;
import dev.irdl.attribute.IndexType;
import dev.irdl.builtin.IndexList;
import dev.irdl.builtin.MemRefType;
import dev.irdl.builtin.shape.DimensionQuery;
import dev.irdl.builtin.shape.HasResultShape;
import dev.irdl.ir.Block;
import dev.irdl.ir.BlockArgument;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Value;
import dev.irdl.memref.AllocOp;
import dev.irdl.memref.CastOp;
import dev.irdl.memref.SubViewOp;
import dev.irdl.memref.ViewOp;
import dev.irdl.rewrite.Match;
import dev.irdl.trait.CallLike;
import dev.irdl.trait.Effects;
import dev.irdl.trait.IsolatedFromAbove;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the {@link Role} of values, by the rules that {@link AffineScope} gives. It remembers what
 * it finds, so it takes linear time in all, and does not notice changes to the IR.
 */
public final class Roles {
  /** How many ops a {@link #glance} looks at. */
  private static final int GLANCE = 32;

  private final Map<Operation, Role> roles = new HashMap<>();
  private final Map<Region, Region> scopes = new HashMap<>();
  private final Effects.Cache effects = new Effects.Cache();
  private final @Nullable Region inlined;
  private final @Nullable CallLike call;

  /** Starts with nothing known. */
  public Roles() {
    this(null, null);
  }

  /** Gives the roles that values would have if a function's body took the place of a call. */
  Roles(@Nullable Region inlined, @Nullable CallLike call) {
    this.inlined = inlined;
    this.call = call;
  }

  /**
   * Returns the role of a value, or a weaker one, in constant time. That suits a builder or a
   * rewrite, which cannot keep an instance.
   */
  public static Role glance(Value value) {
    return new Roles().search(value, null, GLANCE);
  }

  /** Returns the role that a value has for an op. */
  Role of(Value value, Operation user) {
    Region region = user.getParentRegion();
    return search(value, region == null ? null : scopeOf(region), Integer.MAX_VALUE);
  }

  private Role search(Value start, @Nullable Region scope, int mostOps) {
    Role plain = known(start, scope);
    if (plain != null) {
      return plain;
    }
    Operation first = requireNonNull(actual(start).getDefiningOp());
    Deque<Operation> path = new ArrayDeque<>();
    Deque<Iterator<Value>> inputs = new ArrayDeque<>();
    for (Operation next = first; next != null || !path.isEmpty(); ) {
      if (next != null) {
        // This is what a cycle finds, as in a graph or in IR that is yet to be refused.
        roles.put(next, Role.NONE);
        path.push(next);
        inputs.push(inputsOf(next).iterator());
        next = null;
      } else if (!inputs.getFirst().hasNext()) {
        inputs.pop();
        Operation done = path.pop();
        roles.put(done, derive(done, scope));
      } else {
        Value input = inputs.getFirst().next();
        next = known(input, scope) == null ? actual(input).getDefiningOp() : null;
      }
      if (roles.size() > mostOps) {
        return Role.NONE;
      }
    }
    return requireNonNull(roles.get(first));
  }

  /** Returns the role of a value, or null if that of its op must be found first. */
  private @Nullable Role known(Value operand, @Nullable Region scope) {
    Value value = actual(operand);
    if (!(value.getType() instanceof IndexType)) {
      return Role.NONE;
    }
    Region home = regionOf(value);
    if (home == null || isScope(home)) {
      return symbolIn(home);
    }
    if (scope != null && !scope.equals(scopeOf(home))) {
      return symbolIn(scope);
    }
    if (!(value instanceof BlockArgument argument)) {
      return roles.get(value.getDefiningOp());
    }
    Operation owner = requireNonNull(value.getBlock()).getParentOp();
    return owner instanceof ParallelOp || (owner instanceof ForOp && argument.getIndex() == 0)
        ? Role.DIMENSION
        : Role.NONE;
  }

  private static Role symbolIn(@Nullable Region scope) {
    Operation owner = scope == null ? null : scope.getParentOp();
    return owner == null || owner.getDefinition().isRegistered() ? Role.SYMBOL : Role.UNKNOWN;
  }

  /** Returns the values on which the role of an op's results depends. */
  private List<Value> inputsOf(Operation op) {
    if (!(op instanceof DimensionQuery query)) {
      return op.getOperands();
    }
    IndexList.Entry size = statedSize(query);
    return size == null || size.value() == null ? List.of() : List.of(size.value());
  }

  private Role derive(Operation op, @Nullable Region scope) {
    Set<Role> inputs = EnumSet.noneOf(Role.class);
    for (Value input : inputsOf(op)) {
      inputs.add(requireNonNull(known(input, scope)));
    }
    if (op instanceof DimensionQuery query) {
      Region home = regionOf(actual(query.source()));
      if (home == null || isScope(home)) {
        return symbolIn(home);
      }
      if (statedSize(query) == null) {
        return Role.NONE;
      }
    } else if (!op.getDefinition().isRegistered()) {
      inputs.add(Role.UNKNOWN);
    } else if (!isPure(op)) {
      return Role.NONE;
    }
    boolean keepsDimensions = op instanceof ApplyOp || op instanceof BasisOp;
    if (inputs.contains(Role.NONE) || (inputs.contains(Role.DIMENSION) && !keepsDimensions)) {
      return Role.NONE;
    }
    if (inputs.contains(Role.UNKNOWN)) {
      return Role.UNKNOWN;
    }
    return inputs.contains(Role.DIMENSION) ? Role.DIMENSION : Role.SYMBOL;
  }

  /** MLIR counts some ops as pure that are not speculated here, since they may divide by zero. */
  private boolean isPure(Operation op) {
    boolean mayDivide =
        op instanceof AppliesMaps
            || op instanceof MapOp
            || op instanceof BasisOp
            || op instanceof RemSIOp
            || op instanceof RemUIOp
            || op instanceof FloorDivSIOp;
    return mayDivide ? effects.isEffectFree(op) : effects.isSpeculatable(op);
  }

  /** Returns the size that a query asks for, as an allocation or a view has been given it. */
  private IndexList.@Nullable Entry statedSize(DimensionQuery query) {
    Operation maker = actual(query.source()).getDefiningOp();
    Set<Operation> casts = new HashSet<>();
    while (maker instanceof CastOp cast
        && cast.source().getType() instanceof MemRefType
        && casts.add(cast)) {
      maker = actual(cast.source()).getDefiningOp();
    }
    if (!(maker instanceof AllocOp || maker instanceof ViewOp || maker instanceof SubViewOp)) {
      return null;
    }
    List<IndexList.Entry> shape = ((HasResultShape) maker).resultShape().entries();
    // MLIR cuts the number to 32 bits. The size of a dimension that does not exist is undefined.
    int dimension = (int) Match.integer(actual(query.index())).orElse(-1);
    return dimension >= 0 && dimension < shape.size() ? shape.get(dimension) : null;
  }

  private Value actual(Value value) {
    return call != null
            && value instanceof BlockArgument argument
            && requireNonNull(inlined).getEntry().equals(value.getBlock())
        ? call.callArguments().get(argument.getIndex())
        : value;
  }

  private @Nullable Region regionOf(Value value) {
    Block block = value.getBlock();
    return block == null ? null : actual(block.getRegion());
  }

  private @Nullable Region actual(@Nullable Region region) {
    return call != null && Objects.equals(region, inlined)
        ? call.asOperation().getParentRegion()
        : region;
  }

  static boolean isScope(Region region) {
    Operation owner = region.getParentOp();
    return owner == null
        || owner.hasTrait(IsolatedFromAbove.class)
        || owner.hasTrait(AffineScope.class)
        || !owner.getDefinition().isRegistered();
  }

  /** Returns the nearest region that is a scope, or else the outermost. */
  private Region scopeOf(Region start) {
    List<Region> passed = new ArrayList<>();
    Region region = requireNonNull(actual(start));
    while (!scopes.containsKey(region) && !isScope(region)) {
      Region outer = actual(requireNonNull(region.getParentOp()).getParentRegion());
      if (outer == null) {
        break;
      }
      passed.add(region);
      region = outer;
    }
    Region scope = scopes.getOrDefault(region, region);
    passed.forEach(inner -> scopes.put(inner, scope));
    return scope;
  }
}
