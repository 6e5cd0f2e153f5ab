package dev.irdl.spi.storage;

import dev.irdl.attribute.ArrayAttr;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.DenseArrayAttr;
import dev.irdl.attribute.PackedScalars;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Types;
import dev.irdl.check.Each;
import dev.irdl.constraint.Bindings;
import dev.irdl.constraint.Constraint;
import dev.irdl.storage.Storage;
import dev.irdl.syntax.AttrParser;
import dev.irdl.syntax.AttrPrinter;
import dev.irdl.syntax.TokenKind;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/**
 * Stores a list as an array, dense or not. Formats of ops write it in square brackets.
 *
 * @param <T> the Java type of the elements
 */
public final class ListStorage<T> implements Storage<List<T>>, Constraint {
  private final Storage<T> element;
  private final Constraint elementConstraint;
  private final @Nullable Type denseType;

  ListStorage(Storage<T> element, @Nullable Type denseType) {
    this.element = element;
    this.elementConstraint = element.constraint();
    this.denseType = denseType;
  }

  @Override
  public Constraint constraint() {
    return this;
  }

  @Override
  public boolean matches(Attribute attribute, Bindings bindings) {
    if (denseType == null) {
      return attribute instanceof ArrayAttr
          && new Each.Matcher(elementConstraint).matches(attribute, bindings);
    }
    // The element type settles it, unless it is wider than the Java type.
    return attribute instanceof DenseArrayAttr dense
        && dense.elementType().equals(denseType)
        && (!(element instanceof NumberStorage.OfInt)
            || Types.bitWidth(denseType) <= 32
            || new Each.Matcher(elementConstraint).matches(attribute, bindings));
  }

  @Override
  public Constraint widened() {
    return Constraint.base(denseType != null ? DenseArrayAttr.class : ArrayAttr.class);
  }

  @Override
  public String describe() {
    return denseType != null
        ? "a dense array of " + denseType
        : new Each.Matcher(elementConstraint).describe();
  }

  @Override
  public Attribute encode(List<T> values) {
    if (denseType != null
        && element instanceof NumberStorage.OfLong
        && Types.bitWidth(denseType) == 64) {
      // Shapes are such lists, and are made too often to intern each of their numbers.
      PackedScalars.Builder packed = PackedScalars.builder(denseType).reserve(values.size());
      for (T value : values) {
        packed.addBits((Long) value);
      }
      return DenseArrayAttr.of(packed.build());
    }
    List<Attribute> elements = new ArrayList<>(values.size());
    for (T value : values) {
      elements.add(element.encode(value));
    }
    return gather(elements);
  }

  private Attribute gather(List<Attribute> elements) {
    if (denseType == null) {
      return ArrayAttr.of(elements);
    }
    PackedScalars.Builder packed = PackedScalars.builder(denseType).reserve(elements.size());
    for (Attribute each : elements) {
      if (!elementConstraint.matches(each)) {
        elementConstraint.verify("each element", each, new Bindings());
      }
      packed.add(each);
    }
    return DenseArrayAttr.of(packed.build());
  }

  @Override
  public List<T> decode(Attribute attribute) {
    return new View(attribute);
  }

  private static int size(Attribute list) {
    return list instanceof DenseArrayAttr dense ? dense.size() : list.getParameters().size();
  }

  private static Attribute get(Attribute list, int index) {
    return list instanceof DenseArrayAttr dense
        ? dense.scalars().get(index)
        : list.getParameters().get(index);
  }

  @Override
  public boolean canPrint(Attribute attribute) {
    boolean can = true;
    for (int i = denseType == null ? size(attribute) : 0; can && i > 0; i--) {
      can = element.canPrint(get(attribute, i - 1));
    }
    return can;
  }

  @Override
  public Attribute parse(AttrParser parser) {
    if (parser.at("array") || parser.peek() == TokenKind.ATTRIBUTE_NAME) {
      return parser.attribute();
    }
    if (denseType == null
        && element instanceof NumberStorage.OfLong number
        && number.type.equals(Types.I64)) {
      return parser.attribute();
    }
    parser.expect("[");
    List<Attribute> elements = new ArrayList<>();
    if (!parser.at("]")) {
      do {
        elements.add(element.parse(parser));
      } while (parser.accept(","));
    }
    if (!parser.accept("]")) {
      throw parser.expected("',' or ']'");
    }
    return gather(elements);
  }

  @Override
  public void print(Attribute attribute, AttrPrinter printer) {
    printElements(attribute, printer.print('['));
    printer.print(']');
  }

  @Override
  public Storage.FirstToken firstToken() {
    return Storage.FirstToken.LIST;
  }

  /** Reads the elements with no brackets around them, as formats of types and attributes do. */
  public Attribute parseElements(AttrParser parser) {
    List<Attribute> elements = new ArrayList<>();
    int end = parser.position();
    while ((elements.isEmpty() || parser.accept(",")) && isElementNext(parser)) {
      elements.add(element.parse(parser));
      end = parser.position();
    }
    parser.moveTo(end); // A comma before anything else belongs to the rest of the format.
    return gather(elements);
  }

  /** Returns the storage of each element. */
  public Storage<T> element() {
    return element;
  }

  /** Returns whether an element is next. */
  public boolean isElementNext(AttrParser parser) {
    return element.isNext(parser);
  }

  /** Writes the elements with no brackets around them. */
  public void printElements(Attribute attribute, AttrPrinter printer) {
    for (int i = 0; i < size(attribute); i++) {
      element.print(get(attribute, i), printer.print(i == 0 ? "" : ", "));
    }
  }

  private final class View extends AbstractList<T> implements RandomAccess {
    private final Attribute list;

    View(Attribute list) {
      this.list = list;
    }

    @Override
    public int size() {
      return ListStorage.size(list);
    }

    @Override
    @SuppressWarnings("unchecked") // The element's storage says that T is Long.
    public T get(int index) {
      if (list instanceof DenseArrayAttr dense && element instanceof NumberStorage.OfLong) {
        return (T) Long.valueOf(dense.getLong(index));
      }
      return element.decode(ListStorage.get(list, index));
    }
  }
}
