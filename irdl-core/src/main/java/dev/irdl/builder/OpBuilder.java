package dev.irdl.builder;
import dev.irdl.ir.Value;
import dev.irdl.internal.ir.IrAccess;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.DictionaryAttr;
import dev.irdl.attribute.Location;
import dev.irdl.attribute.Type;
import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.ir.OpDefinition;
import dev.irdl.ir.OpDraft;
import dev.irdl.ir.Operation;
import dev.irdl.spi.signature.Member;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The base of each op's generated builder. The setters here start with {@code with}, so that they
 * cannot clash with those named after an op's members.
 *
 * @param <O> the op's class
 * @param <B> the generated builder
 */
public abstract class OpBuilder<O extends Operation, B extends OpBuilder<O, B>> {
  private final Class<O> opClass;
  private final OpDraft draft;
  private @Nullable Location ownLocation;

  /** Starts an op of a class. */
  protected OpBuilder(Class<O> opClass, OpDefinition definition) {
    this.opClass = opClass;
    this.draft = new OpDraft(definition);
  }

  @SuppressWarnings("unchecked") // Generated builders name themselves as B.
  private B self() {
    return (B) this;
  }

  /** Sets the member at an index of the signature, as {@link OpDraft#set} does. */
  protected final B with(int index, Object value) {
    Member member = definition().signature().member(index);
    draft.set(member, IrAccess.get().requireGiven(definition(), member, value));
    return self();
  }

  /** Sets the location, in place of the one that an {@link IrBuilder} would give. */
  public final B withLocation(Location location) {
    draft.setLocation(location);
    ownLocation = location;
    return self();
  }

  /** Adds an attribute, or sets the property of that name. */
  public final B withAttribute(String name, Attribute value) {
    return withAttributes(DictionaryAttr.EMPTY.with(name, value));
  }

  /** Adds attributes, or sets the properties of their names. */
  public final B withAttributes(DictionaryAttr attributes) {
    draft.addAttributes(attributes);
    return self();
  }

  /**
   * Gives a result these types rather than the inferred ones, as a parser does with what it has
   * read.
   */
  public final B withResultTypes(String result, List<? extends Type> types) {
    return with(definition().signature().member(result).index(), types);
  }

  /**
   * Returns a new op that is in no block.
   *
   * @throws IllegalArgumentException if a result type cannot be inferred from the members
   */
  public final O build() {
    return opClass.cast(draft.create());
  }

  /**
   * Builds the op and inserts it.
   *
   * @throws DiagnosticException if a result type cannot be inferred, or the builder refuses the op
   */
  public final O insert(IrBuilder builder) {
    // Asked for here, since each frame between this and the user's costs time to look at.
    return insertOrRelease(builder, buildAt(ownLocation != null ? ownLocation : builder.location()));
  }

  /**
   * Does as {@link #insert} does with no builder object, and returns the op's result. Generated
   * facades call it for an op with one result, fixed operands, and properties at most.
   *
   * @param arguments the members that have no default and are not inferred, in order
   */
  public static Value insertExpression(IrBuilder builder, OpDefinition definition, Object... arguments) {
    Location location = builder.location();
    Operation op;
    try {
      op = IrAccess.get().makeExpression(definition, arguments);
    } catch (IllegalArgumentException | IllegalStateException reason) {
      throw cannotBuild(definition, location, reason);
    }
    op.setLocation(location);
    return insertOrRelease(builder, op).getResult(0);
  }

  private static <O extends Operation> O insertOrRelease(IrBuilder builder, O op) {
    try {
      return builder.insert(op);
    } catch (RuntimeException refused) {
      release(op);
      throw refused;
    }
  }

  /** Builds the op at a builder's location, and does not insert it. */
  final O buildFor(IrBuilder builder) {
    return buildAt(ownLocation != null ? ownLocation : builder.location());
  }

  private O buildAt(Location location) {
    draft.setLocation(location);
    try {
      return build();
    } catch (IllegalArgumentException | IllegalStateException failure) {
      // The draft's own message would repeat the location.
      throw cannotBuild(definition(), location, Objects.requireNonNullElse(failure.getCause(), failure));
    }
  }

  private static DiagnosticException cannotBuild(OpDefinition definition, Location location, Throwable reason) {
    DiagnosticException located =
        IrBuilder.error(location, "cannot build '" + definition + "': " + reason.getMessage());
    located.initCause(reason);
    return located;
  }

  /**
   * Leaves no value or block with a use by a refused op, and keeps any regions that it was given.
   */
  static void release(Operation refused) {
    if (refused.getRegionCount() == 0) {
      refused.erase();
    } else {
      refused.replaceOperands(List.of());
    }
  }

  final OpDefinition definition() {
    return draft.definition();
  }
}
