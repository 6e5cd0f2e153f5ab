package dev.irdl.irdl.internal.load;

import dev.irdl.attribute.Attribute;
import dev.irdl.diagnostic.Spelling;
import dev.irdl.dialect.Dialect;
import dev.irdl.ir.OpDefinition;
import dev.irdl.spi.attribute.Models;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The Java that a loader attaches to definitions, by their names. It is immutable. */
public final class JavaAttachments {
  public static final JavaAttachments NONE = new JavaAttachments(List.of());

  /** Its name is that of a dialect, an op, or a type or an attribute with its sigil. */
  private sealed interface Addition {
    String name();
  }

  private record ToOp(String name, Consumer<OpDefinition.Builder> change) implements Addition {}

  private record ToAttribute(String name, UnaryOperator<Models<Attribute>> change)
      implements Addition {}

  private record ToDialect(String name, Object hook) implements Addition {}

  private final List<Addition> additions;

  private JavaAttachments(List<Addition> additions) {
    this.additions = additions;
  }

  private JavaAttachments with(Addition addition) {
    return new JavaAttachments(Stream.concat(additions.stream(), Stream.of(addition)).toList());
  }

  /** Changes one op, or given a dialect's name, all of its ops. */
  public JavaAttachments changingOp(String name, Consumer<OpDefinition.Builder> change) {
    return with(new ToOp(name, change));
  }

  public JavaAttachments changingAttribute(String name, UnaryOperator<Models<Attribute>> change) {
    return with(new ToAttribute(name, change));
  }

  public JavaAttachments addingHook(String dialect, Object hook) {
    return with(new ToDialect(dialect, hook));
  }

  void applyTo(OpDefinition.Builder op, String dialect, String localName) {
    for (Addition addition : additions) {
      if (addition instanceof ToOp toOp
          && (toOp.name().equals(dialect) || toOp.name().equals(dialect + "." + localName))) {
        toOp.change().accept(op);
      }
    }
  }

  Models<Attribute> modelsOf(String markedName) {
    Models<Attribute> models = Models.none();
    for (Addition addition : additions) {
      if (addition instanceof ToAttribute toAttribute && addition.name().equals(markedName)) {
        models = toAttribute.change().apply(models);
      }
    }
    return models;
  }

  List<Object> hooksOf(String dialect) {
    return additions.stream()
        .filter(addition -> addition instanceof ToDialect && addition.name().equals(dialect))
        .map(addition -> ((ToDialect) addition).hook())
        .toList();
  }

  /** Refuses an addition that would be lost, because nothing of its name has been loaded. */
  void requireAllUsed(List<Dialect> loaded) {
    for (Addition addition : additions) {
      List<String> names = new ArrayList<>();
      for (Dialect dialect : loaded) {
        if (addition instanceof ToAttribute) {
          dialect.typesAndAttributes().forEach(each -> names.add(each.toString()));
        } else {
          names.add(dialect.name());
        }
        if (addition instanceof ToOp) {
          dialect.opNames().forEach(op -> names.add(dialect.name() + "." + op));
        }
      }
      if (!names.contains(addition.name())) {
        throw new IllegalArgumentException(
            "the loader has Java for '"
                + addition.name()
                + "', but loaded nothing of that name"
                + Spelling.suggestion(addition.name(), names));
      }
    }
  }
}
