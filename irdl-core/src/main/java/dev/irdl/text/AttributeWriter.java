package dev.irdl.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.irdl.attribute.ArrayAttr;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.DenseArrayAttr;
import dev.irdl.attribute.DictionaryAttr;
import dev.irdl.attribute.DistinctAttr;
import dev.irdl.attribute.FloatAttr;
import dev.irdl.attribute.FloatType;
import dev.irdl.attribute.FunctionType;
import dev.irdl.attribute.IndexType;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.IntegerType;
import dev.irdl.attribute.Location;
import dev.irdl.attribute.NoneType;
import dev.irdl.attribute.OpaqueAttr;
import dev.irdl.attribute.OpaqueType;
import dev.irdl.attribute.Resource;
import dev.irdl.attribute.StringAttr;
import dev.irdl.attribute.SymbolRefAttr;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.TypedAttr;
import dev.irdl.attribute.Types;
import dev.irdl.attribute.UnitAttr;
import dev.irdl.dialect.ParametricDefinition;
import dev.irdl.syntax.AttrPrinter;
import dev.irdl.syntax.Elidable;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/** Writes types and attributes. */
class AttributeWriter extends TokenWriter {
  private static final int LONGEST_REMEMBERED = 240;
  private static final int MOST_REMEMBERED = 1 << 14;

  /** Whether the colon and type after an attribute are written. */
  enum TypeSuffix {
    ALWAYS,
    UNLESS_DEFAULT,
    NEVER
  }

  final PrintOptions options;
  final Nesting nesting = new Nesting();
  final Expansion expansion = new Expansion(this);
  final DialectSymbolWriter dialectSymbols = new DialectSymbolWriter(this);

  /** The resources that have been mentioned, with the names that keep them apart. */
  final Map<Resource, StringAttr> resources = new LinkedHashMap<>();

  /** The types of the attributes whose elements have been left out. */
  final Set<Type> elidedTypes = new LinkedHashSet<>();

  final IdentityHashMap<Attribute, String> aliases = new IdentityHashMap<>(0);
  private final Set<StringAttr> resourceNames = new HashSet<>();
  private final Map<DistinctAttr, Integer> distinctIds = new HashMap<>();

  /** The text of types and attributes that dialects define, few of which fill a whole file. */
  private final IdentityHashMap<Attribute, byte[]> texts = new IdentityHashMap<>(0);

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
    return print('\n');
  }

  @Override
  public final AttrPrinter printStripped(Attribute attribute) {
    if (!writeAlias(attribute, TypeSuffix.ALWAYS)) {
      writeNested(attribute, TypeSuffix.ALWAYS, true);
    }
    return this;
  }

  private AttrPrinter write(Attribute attribute, TypeSuffix suffix) {
    if (attribute instanceof IntegerType type) {
      out.write(
          type.isSignless()
              ? "i"
              : type.signedness() == IntegerType.Signedness.SIGNED ? "si" : "ui");
      out.writeNumber(type.width());
    } else if (attribute instanceof FloatType type) {
      out.write(type.format().keyword());
    } else if (attribute instanceof IndexType) {
      out.write("index");
    } else if (!writeAlias(attribute, suffix)) {
      if (attribute instanceof TypedAttr
          || !(attribute.getDefinition() instanceof ParametricDefinition)) {
        writeNested(attribute, suffix, false);
      } else {
        writeRemembered(attribute);
      }
    }
    return this;
  }

  private void writeRemembered(Attribute attribute) {
    byte[] text = texts.get(attribute);
    if (text != null) {
      out.write(text);
      return;
    }
    long start = out.position();
    writeNested(attribute, TypeSuffix.ALWAYS, false);
    boolean fits = out.position() - start <= LONGEST_REMEMBERED && texts.size() < MOST_REMEMBERED;
    text = fits ? out.since(start) : null;
    // What follows a new line depends on how far the op is indented.
    if (text != null && new String(text, ISO_8859_1).indexOf('\n') < 0) {
      texts.put(attribute, text);
    }
  }

  /** Returns whether an attribute is not spelled out each time that it is met. */
  boolean hasAlias(Attribute attribute) {
    return aliases.containsKey(attribute);
  }

  /** Writes an attribute's alias, if it has one. */
  boolean writeAlias(Attribute attribute, TypeSuffix suffix) {
    String alias = aliases.isEmpty() ? null : aliases.get(attribute);
    if (alias != null) {
      out.write(alias);
    }
    return alias != null;
  }

  /** Writes an attribute in full, even if it has an alias. */
  final void writeNested(Attribute attribute, TypeSuffix suffix, boolean stripped) {
    expansion.enter(attribute);
    if (nesting.enter()) {
      Nesting.runOnFreshStack(() -> writeInPlace(attribute, suffix, stripped));
    } else {
      writeInPlace(attribute, suffix, stripped);
    }
    nesting.leave();
    expansion.leave();
  }

  private void writeInPlace(Attribute attribute, TypeSuffix suffix, boolean stripped) {
    if (attribute instanceof IntegerAttr integer) {
      if (integer.type().equals(Types.I1)) {
        out.write(integer.isZero() ? "false" : "true");
        return;
      }
      writeInteger(integer);
      writeType(integer.type(), suffix, integer.type().equals(Types.I64));
    } else if (attribute instanceof FloatAttr real) {
      boolean isHex = writeFloat(real.value());
      writeType(real.type(), suffix, !isHex && real.type().equals(Types.F64));
    } else if (attribute.getDefinition() instanceof ParametricDefinition definition) {
      if (attribute instanceof Elidable data && data.elidableElements() > options.elideAbove()) {
        out.write("dense_resource<__elided__>");
        elidedTypes.add(data.type());
      } else {
        dialectSymbols.writeDefined(attribute, definition, stripped);
      }
      if (attribute instanceof TypedAttr typed && suffix != TypeSuffix.NEVER) {
        print(" : ").print(typed.type());
      }
    } else {
      writeCore(attribute);
      if (attribute instanceof TypedAttr typed && !(typed.type() instanceof NoneType)) {
        writeType(typed.type(), suffix, false);
      }
    }
  }

  private void writeType(Type type, TypeSuffix suffix, boolean isDefault) {
    if (suffix == TypeSuffix.ALWAYS || (suffix == TypeSuffix.UNLESS_DEFAULT && !isDefault)) {
      print(" : ").print(type);
    }
  }

  private void writeCore(Attribute attribute) {
    if (attribute instanceof StringAttr string) {
      string(string);
    } else if (attribute instanceof DictionaryAttr dictionary) {
      writeDictionary(dictionary);
    } else if (attribute instanceof FunctionType type) {
      functionType(type.inputs(), type.results());
    } else if (attribute instanceof SymbolRefAttr symbol) {
      for (int i = 0; i < symbol.path().size(); i++) {
        print(i == 0 ? "" : "::").symbolName(symbol.path().get(i));
      }
    } else if (attribute instanceof ArrayAttr array) {
      out.write('[');
      for (int i = 0; i < array.elements().size(); i++) {
        print(i == 0 ? "" : ", ").printWithoutDefaultType(array.elements().get(i));
      }
      out.write(']');
    } else if (attribute instanceof DenseArrayAttr array) {
      print("array<").print(array.elementType());
      for (int i = 0; i < array.size(); i++) {
        print(i == 0 ? ": " : ", ").scalar(array.scalars(), i);
      }
      out.write('>');
    } else if (attribute instanceof Location location) {
      new LocationWriter(this).write(location);
    } else if (attribute instanceof OpaqueType type) {
      dialectSymbols.writeOpaque('!', type.dialect(), type.body(), type.references());
    } else if (attribute instanceof OpaqueAttr opaque) {
      dialectSymbols.writeOpaque('#', opaque.dialect(), opaque.body(), opaque.references());
    } else if (attribute instanceof DistinctAttr distinct) {
      print("distinct[")
          .print(distinctIds.computeIfAbsent(distinct, unused -> distinctIds.size()))
          .print("]<");
      (distinct.payload() instanceof UnitAttr ? this : print(distinct.payload())).print('>');
    } else if (attribute instanceof UnitAttr || attribute instanceof NoneType) {
      out.write(attribute instanceof UnitAttr ? "unit" : "none");
    } else {
      throw new IllegalArgumentException(
          "a '"
              + attribute.getDefinition().name()
              + "' has no text; the attribute that holds it needs a @Print method");
    }
  }

  private void writeDictionary(DictionaryAttr dictionary) {
    out.write('{');
    for (int i = 0; i < dictionary.names().size(); i++) {
      writeEntry(i == 0, dictionary.names().get(i), dictionary.values().get(i));
    }
    out.write('}');
  }

  final void writeEntry(boolean isFirst, StringAttr name, Attribute value) {
    print(isFirst ? "" : ", ").keywordOrString(name);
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
