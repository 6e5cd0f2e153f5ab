package dev.irdl.spi.attribute;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.Resource;
import dev.irdl.attribute.StringAttr;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The text of a type or an attribute whose dialect is not registered, with what it refers to
 * elsewhere in its file. A printer needs those references, since it names aliases afresh.
 *
 * @param text what follows the dialect's prefix
 * @param references the references in the text, in order
 */
public record OpaqueBody(StringAttr text, List<Reference> references) {
  /**
   * A range of the text that names an alias or a resource.
   *
   * @param from the offset of its first byte
   * @param to the offset after its last
   * @param target what the alias stands for, or a {@link DataAttr} of the {@link Resource}
   */
  public record Reference(int from, int to, Attribute target) {}

  /** Checks that the references lie in the text, one after the other. */
  public OpaqueBody {
    references = List.copyOf(references);
    int end = 0;
    for (Reference reference : references) {
      if (reference.from() < end
          || reference.to() <= reference.from()
          || reference.to() > text.length()) {
        throw new IllegalArgumentException("references must be ranges of the text, in order");
      }
      end = reference.to();
    }
  }

  List<Attribute> targets() {
    List<Attribute> targets = new ArrayList<>(references.size() + 1);
    for (Reference reference : references) {
      targets.add(reference.target());
    }
    return targets;
  }

  OpaqueBody withTargets(List<Attribute> targets) {
    List<Reference> changed = new ArrayList<>();
    for (Reference reference : references) {
      changed.add(new Reference(reference.from(), reference.to(), targets.get(changed.size())));
    }
    return new OpaqueBody(text, changed);
  }

  // Written out because the generated methods are slow to start.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof OpaqueBody that
        && text.equals(that.text)
        && references.equals(that.references);
  }

  @Override
  public int hashCode() {
    return text.hashCode();
  }
}
