package dev.irdl.irdl.internal.model;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.InvalidIrException;
import dev.irdl.attribute.Verification;
import dev.irdl.spi.attribute.AttrDefinition;
import dev.irdl.spi.attribute.Models;
import dev.irdl.spi.dialect.ParametricDefinition;
import dev.irdl.spi.format.AttrFormat;
import dev.irdl.spi.signature.Signature;
import dev.irdl.spi.syntax.AttrSyntax;
import dev.irdl.syntax.AttrParser;
import dev.irdl.syntax.AttrPrinter;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A type or an attribute that was read from text. It has a name before it has constraints, so that
 * definitions can refer to each other.
 */
public final class LoadedDefinition extends ParametricDefinition {
  /**
   * All of a definition but its names.
   *
   * @param signature the parameters
   * @param format the text after the name in MLIR's assembly format, or null for a plain list of
   *     attributes
   * @param predicates the checks on a whole instance
   * @param summary what it is for, or the empty string
   */
  public record Content(
      Signature signature,
      @Nullable String format,
      List<PredicateCheck> predicates,
      String summary) {}

  private final String localName;
  private final Models<Attribute> models;
  private @Nullable Supplier<Content> reader;
  private @Nullable Content content;

  /**
   * Creates a definition whose content is read when it is first needed, which is before loading
   * ends.
   */
  public LoadedDefinition(
      String dialect,
      String localName,
      boolean isType,
      List<String> parameterNames,
      Supplier<Content> reader,
      Models<Attribute> models) {
    super(dialect + "." + localName, isType, "", parameterNames);
    this.localName = localName;
    this.models = models;
    this.reader = reader;
  }

  /** Returns the name without the dialect's prefix. */
  public String localName() {
    return localName;
  }

  /**
   * Returns the content.
   *
   * @throws InvalidIrException if reading it needs an instance of this very definition
   */
  public Content content() {
    if (content == null) {
      Supplier<Content> once = reader;
      if (once == null) {
        throw new InvalidIrException("is defined in terms of an instance of itself");
      }
      reader = null;
      content = once.get();
    }
    return content;
  }

  @Override
  public <I> Optional<I> model(Class<I> kind, Attribute instance) {
    return models.find(kind, instance);
  }

  @Override
  protected Signature declare() {
    return content().signature();
  }

  @Override
  protected AttrSyntax declareSyntax() {
    String format = content().format();
    return format == null
        ? new AttributeList(this)
        : new AttrFormat(this, signature(), format, false);
  }

  @Override
  protected void verify(Attribute instance) {
    content()
        .predicates()
        .forEach(
            predicate ->
                Verification.INSTANCE.require(
                    predicate.holdsFor(instance), "fails %s", predicate.title()));
  }

  /**
   * The syntax that MLIR gives to what it loads. Unlike a format, it takes any names, and empty
   * brackets.
   */
  private record AttributeList(AttrDefinition definition) implements AttrSyntax {
    @Override
    public Attribute parse(AttrParser parser) {
      return definition.get(
          parser.at("<") ? parser.list("<", ">", parser::attribute) : List.<Attribute>of());
    }

    @Override
    public void print(Attribute attribute, AttrPrinter printer) {
      if (!attribute.getParameters().isEmpty()) {
        printer.print('<').list(attribute.getParameters()).print('>');
      }
    }
  }
}
