package dev.irdl.attribute;

import dev.irdl.internal.attribute.Interner;
import dev.irdl.spi.attribute.AttrDefinition;
import dev.irdl.spi.attribute.CoreAttribute;
import dev.irdl.spi.attribute.CoreDefinition;
import dev.irdl.spi.attribute.CorePrinter;
import dev.irdl.spi.attribute.TypeSuffix;
import java.util.ArrayList;
import java.util.List;

/** A reference to a symbol by name: {@code @f}, or {@code @outer::@inner} through nested tables. */
public final class SymbolRefAttr extends CoreAttribute {
  /** What all instances share. */
  public static final AttrDefinition DEFINITION =
      new CoreDefinition("symbol_ref", SymbolRefAttr.class);

  private final List<StringAttr> path;

  private SymbolRefAttr(List<StringAttr> path) {
    this.path = path;
  }

  /** Returns the reference with these names, outermost first. */
  public static SymbolRefAttr of(String root, String... nested) {
    List<StringAttr> path = new ArrayList<>();
    path.add(StringAttr.of(root));
    for (String name : nested) {
      path.add(StringAttr.of(name));
    }
    return of(path);
  }

  /** Returns the reference with these names, outermost first. */
  public static SymbolRefAttr of(List<StringAttr> path) {
    if (path.isEmpty()) {
      throw new InvalidIrException("a symbol reference needs at least one name");
    }
    return intern(new SymbolRefAttr(List.copyOf(path)));
  }

  /** Returns the names, outermost first. */
  public List<StringAttr> path() {
    return path;
  }

  /** Returns the name of the symbol itself. */
  public String leaf() {
    return path.get(path.size() - 1).value();
  }

  /** Returns whether this is a single name. */
  public boolean isFlat() {
    return path.size() == 1;
  }

  @Override
  public AttrDefinition getDefinition() {
    return DEFINITION;
  }

  @Override
  protected int contentHash() {
    return ~Interner.hash(path);
  }

  @Override
  protected boolean hasSameContent(Attribute other) {
    return other instanceof SymbolRefAttr that && Interner.areSame(path, that.path);
  }

  @Override
  protected void print(CorePrinter out, TypeSuffix suffix) {
    for (int i = 0; i < path.size(); i++) {
      out.text(i == 0 ? "@" : "::@").name(path.get(i));
    }
  }
}
