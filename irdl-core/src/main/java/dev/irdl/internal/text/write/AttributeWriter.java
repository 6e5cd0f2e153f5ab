package dev.irdl.internal.text.write;

import static java.util.Objects.requireNonNull;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.Location;
import dev.irdl.attribute.Resource;
import dev.irdl.attribute.StringAttr;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.TypedAttr;
import dev.irdl.attribute.UnitAttr;
import dev.irdl.internal.attribute.Contents;
import dev.irdl.internal.text.Hooks;
import dev.irdl.internal.text.Nesting;
import dev.irdl.internal.text.write.DialectSymbolWriter.Naming;
import dev.irdl.spi.attribute.CoreDefinition;
import dev.irdl.spi.attribute.CorePrinter;
import dev.irdl.spi.attribute.TypeSuffix;
import dev.irdl.spi.dialect.ParametricDefinition;
import dev.irdl.spi.syntax.Elidable;
import dev.irdl.syntax.AttrPrinter;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/** Writes types and attributes. */
class AttributeWriter extends TokenWriter {

  final PrintOptions options;
  final Nesting nesting = new Nesting();
  final Hooks hooks = new Hooks();
  final ExpansionLimit expansion = new ExpansionLimit(this);
  final DialectSymbolWriter dialectSymbols = new DialectSymbolWriter(this);

  /** The resources that have been mentioned, with the names that keep them apart. */
  final Map<Resource, StringAttr> resources = new LinkedHashMap<>();

  /** The types of the attributes whose elements have been left out. */
  final Set<Type> elidedTypes = new LinkedHashSet<>();

  Map<Attribute, Alias> aliases = Map.of();
  private final Set<StringAttr> resourceNames = new HashSet<>();
  private final CorePrinter core = new CoreWriter(this);

  private final RecentTexts texts = new RecentTexts();

  AttributeWriter(Output out, PrintOptions options) {
    super(out);
    this.options = options;
  }

  @Override
  public AttrPrinter print(Attribute attribute) {
    return write(attribute, TypeSuffix.ALWAYS);
  }

  @Override
  public final AttrPrinter printWithoutType(Attribute attribute) {
    return write(attribute, TypeSuffix.NEVER);
  }

  @Override
  public final AttrPrinter printWithoutDefaultType(Attribute attribute) {
    return write(attribute, TypeSuffix.UNLESS_DEFAULT);
  }

  @Override
  public final long mostElementsInDecimal() {
    return options.hexAbove();
  }

  @Override
  public AttrPrinter newline() {
    hooks.noteRun();
    return print('\n');
  }

  @Override
  public final AttrPrinter printStripped(Attribute attribute) {
    if (!writeAlias(attribute, TypeSuffix.ALWAYS)) {
      writeNested(attribute, TypeSuffix.ALWAYS, Naming.STRIPPED);
    }
    return this;
  }

  @Override
  public final AttrPrinter printUnprefixed(Type type, String dialect) {
    String name = type.getDefinition().name();
    if (name.indexOf('.') != dialect.length() || !name.startsWith(dialect)) {
      return print(type);
    }
    if (!writeAlias(type, TypeSuffix.ALWAYS)) {
      writeNested(type, TypeSuffix.ALWAYS, Naming.UNPREFIXED);
    }
    return this;
  }

  /** Writes an attribute or its alias, from memory if it has been written lately. */
  AttrPrinter write(Attribute attribute, TypeSuffix suffix) {
    byte[] text = suffix == TypeSuffix.ALWAYS ? texts.get(attribute) : null;
    if (text != null) {
      out.write(text);
    } else if (!writeAlias(attribute, suffix)) {
      long start = out.position();
      int hookRuns = hooks.runs();
      writeNested(attribute, suffix, Naming.FULL);
      if (suffix == TypeSuffix.ALWAYS && hooks.runs() == hookRuns) {
        texts.offer(attribute, out, start);
      }
    }
    return this;
  }

  /** Returns whether an attribute is not spelled out each time that it is met. */
  boolean hasAlias(Attribute attribute) {
    Alias alias = aliases.get(attribute);
    return alias != null && alias.isNamed();
  }

  /** Writes an attribute's alias, if it has one. */
  boolean writeAlias(Attribute attribute, TypeSuffix suffix) {
    Alias alias = Contents.hasAlias(attribute) ? aliases.get(attribute) : null;
    boolean isNamed = alias != null && alias.isNamed();
    if (isNamed) {
      requireNonNull(alias).writeName(out);
    }
    return isNamed;
  }

  /** Writes an attribute in full, even if it has an alias. */
  final void writeNested(Attribute attribute, TypeSuffix suffix, Naming naming) {
    expansion.enter(attribute);
    if (nesting.enter()) {
      Nesting.runOnFreshStack(() -> writeInPlace(attribute, suffix, naming));
    } else {
      writeInPlace(attribute, suffix, naming);
    }
    nesting.leave();
    expansion.leave();
  }

  private void writeInPlace(Attribute attribute, TypeSuffix suffix, Naming naming) {
    if (attribute.getDefinition() instanceof ParametricDefinition definition) {
      if (attribute instanceof Elidable data && data.elidableElements() > options.elideAbove()) {
        out.write("dense_resource<__elided__>");
        elidedTypes.add(data.type());
      } else {
        hooks.noteSyntaxOf(definition);
        dialectSymbols.writeDefined(attribute, definition, naming);
      }
      if (attribute instanceof TypedAttr typed) {
        suffix.print(core, typed.type(), /* isDefault= */ false);
      }
    } else {
      boolean isLocation = attribute instanceof Location;
      out.write(isLocation ? "loc(" : "");
      writeCore(attribute, suffix);
      out.write(isLocation ? ")" : "");
    }
  }

  private void writeCore(Attribute attribute, TypeSuffix suffix) {
    ((CoreDefinition) attribute.getDefinition()).print(attribute, core, suffix);
  }

  /** Writes what stands inside {@code loc(...)}, which may be only an alias. */
  final void printInner(Location location) {
    if (writeAlias(location, TypeSuffix.ALWAYS)) {
      return;
    }
    expansion.enter(location);
    if (nesting.enter()) {
      Nesting.runOnFreshStack(() -> writeCore(location, TypeSuffix.ALWAYS));
    } else {
      writeCore(location, TypeSuffix.ALWAYS);
    }
    nesting.leave();
    expansion.leave();
  }

  final void printEntry(StringAttr name, Attribute value) {
    keywordOrString(name);
    if (!(value instanceof UnitAttr)) {
      print(" = ").print(value);
    }
  }

  @Override
  public final AttrPrinter resource(Resource resource) {
    StringAttr name = resources.get(resource);
    for (int suffix = 0; name == null; suffix++) {
      StringAttr candidate =
          suffix == 0 ? resource.name() : StringAttr.of(resource.name().value() + "_" + suffix);
      name = resourceNames.add(candidate) ? candidate : null;
    }
    resources.put(resource, name);
    return keywordOrString(name);
  }
}
