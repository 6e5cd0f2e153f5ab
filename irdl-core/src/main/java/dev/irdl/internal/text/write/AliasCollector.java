package dev.irdl.internal.text.write;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.irdl.assembly.OpPrinter;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.DictionaryAttr;
import dev.irdl.attribute.FileLocation;
import dev.irdl.attribute.StringAttr;
import dev.irdl.internal.attribute.Contents;
import dev.irdl.internal.ir.IrAccess;
import dev.irdl.internal.ir.OwnAttributes;
import dev.irdl.internal.text.Ascii;
import dev.irdl.internal.text.Nesting;
import dev.irdl.internal.text.write.DialectSymbolWriter.Naming;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Value;
import dev.irdl.spi.assembly.OpSyntax;
import dev.irdl.spi.attribute.TypeSuffix;
import dev.irdl.syntax.AttrPrinter;
import java.io.OutputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Chooses aliases as MLIR does. It goes through the motions of printing, so that it meets only the
 * attributes that will be written, and meets them in that order.
 */
final class AliasCollector extends OpWriter {
  private static final Comparator<Alias> ORDER =
      (a, b) -> {
        int order = Integer.compare(a.depth, b.depth);
        order = order != 0 ? order : Boolean.compare(b.isType, a.isType);
        return order != 0 ? order : requireNonNull(a.prefix).compareTo(requireNonNull(b.prefix));
      };

  private final Predicate<Attribute> isNew = this::isNew;

  private final List<Alias> named = new ArrayList<>();
  private @Nullable Alias parent;
  private boolean deferring;

  private AliasCollector(PrintOptions options) {
    super(new Output(OutputStream.nullOutputStream(), Long.MAX_VALUE), options);
    aliases = new HashMap<>();
  }

  /** Gives a writer the aliases of an op, and returns them in the order of their definitions. */
  static List<Alias> collect(Operation root, OpWriter writer) {
    AliasCollector collector = new AliasCollector(writer.options);
    collector.writeOp(root);
    collector.name();
    writer.aliases = collector.aliases;
    return collector.named;
  }

  /**
   * The names that start alike. A digit at the end is kept apart from the number by an underscore.
   */
  private static final class Series {
    final String bare;
    final String numbered;
    final byte[][] texts;
    int count;

    Series(String bare) {
      this.bare = bare;
      this.numbered = Ascii.isDigit(bare.charAt(bare.length() - 1)) ? bare + "_" : bare;
      this.texts =
          new byte[][] {
            bytes("#" + bare), bytes("#" + numbered), bytes("!" + bare), bytes("!" + numbered)
          };
    }

    private static byte[] bytes(String text) {
      return text.getBytes(UTF_8);
    }
  }

  private void name() {
    named.sort(ORDER);
    Map<String, Series> byPrefix = new HashMap<>();
    Map<String, Series> byName = new HashMap<>();
    Function<String, Series> newSeries =
        prefix -> byName.computeIfAbsent(Ascii.sanitize(prefix).replace('.', '_'), Series::new);
    for (Alias alias : named) {
      byPrefix.computeIfAbsent(requireNonNull(alias.prefix), newSeries);
    }
    // Two series can spell one name, as "map" and "map1" do, only if one does not end in a letter.
    boolean mayClash = false;
    for (String name : byName.keySet()) {
      mayClash |= !Character.isLetter(name.charAt(name.length() - 1));
    }
    Set<String> taken = new HashSet<>();
    for (Alias alias : named) {
      Series series = requireNonNull(byPrefix.get(alias.prefix));
      int number;
      do {
        number = series.count++;
      } while (mayClash && !taken.add(number == 0 ? series.bare : series.numbered + number));
      alias.name(series.texts[(alias.isType ? 2 : 0) + Math.min(number, 1)], number);
    }
  }

  @Override
  void open(Region region) {
    // Names hold no aliases.
  }

  @Override
  void writeOp(Operation op) {
    if (showsLocations) {
      deferring = true;
      print(op.getLocation());
      deferring = false;
    }
    int regions = op.getRegionCount();
    // The syntax matters only for what it writes of the op's own, and for the order of regions.
    if (regions <= (showsLocations ? 0 : 1) && !mayAddAlias(op)) {
      if (regions == 1) {
        writeOpsIn(op.getRegion(0));
      }
      return;
    }
    OpStyle style = OpStyle.of(op);
    OpSyntax syntax = isGeneric ? null : style.syntax;
    if (syntax != null && style.fits(op)) {
      syntax.print(op, this);
      return;
    }
    for (Region region : op.getRegions()) {
      writeRegion(region, true, true, true);
    }
    list(op.getOperandTypes()).list(op.getResultTypes());
    boolean merges = op.getDefinition().isRegistered();
    print(
        merges
            ? style.attributesOf(op).withAll((DictionaryAttr) op.getProperties())
            : op.getAttributes());
  }

  private boolean mayAddAlias(Operation op) {
    if (isGeneric && OpStyle.of(op).hasPartialSyntax) {
      return true;
    }
    if ((IrAccess.get().contentsOf(op) & Contents.ALIAS) == 0) {
      return op.getRegionCount() > 0 && OwnAttributes.anyArgumentMatches(op, isNew);
    }
    boolean found = OwnAttributes.anyMatch(op, isNew);
    for (int i = 0, count = op.getOperandCount(); i < count; i++) {
      found |= isNew(op.getOperand(i).getType());
    }
    return found;
  }

  /** Returns whether meeting an attribute in an op's body would change any alias. */
  private boolean isNew(Attribute attribute) {
    if (!Contents.hasAlias(attribute)) {
      return false;
    }
    Alias known = aliases.get(attribute);
    return known == null || known.isDeferred;
  }

  private void writeOpsIn(Region region) {
    if (nesting.enter()) {
      Nesting.runOnFreshStack(() -> writeOpsInPlace(region));
    } else {
      writeOpsInPlace(region);
    }
    nesting.leave();
  }

  private void writeOpsInPlace(Region region) {
    for (Block block = region.getFirst(); block != null; block = block.getNext()) {
      for (Operation op = block.getFirst(); op != null; op = op.getNext()) {
        writeOp(op);
      }
    }
  }

  /** Plain text holds no aliases, and is most of what a syntax writes. */
  @Override
  public OpPrinter print(String text) {
    return this;
  }

  @Override
  public AttrPrinter string(StringAttr string) {
    return this;
  }

  /** Nothing is written, so there is no text to remember. */
  @Override
  AttrPrinter write(Attribute attribute, TypeSuffix suffix) {
    writeAlias(attribute, suffix);
    return this;
  }

  /** As in MLIR, nothing gets an alias for being among an argument's attributes. */
  @Override
  public OpPrinter argument(Value argument, DictionaryAttr attributes) {
    print(argument.getType());
    return argument(argument);
  }

  @Override
  public OpPrinter argument(Value argument) {
    return showsLocations ? print(argument.getLocation()) : this;
  }

  /** Each attribute is visited only once. */
  @Override
  boolean hasAlias(Attribute attribute) {
    return true;
  }

  @Override
  boolean writeAlias(Attribute attribute, TypeSuffix suffix) {
    if (!Contents.hasAlias(attribute)) {
      return true;
    }
    Alias alias = aliases.get(attribute);
    Alias outer = parent;
    if (alias == null) {
      alias = new Alias(attribute, deferring);
      aliases.put(attribute, alias);
      if (alias.isNamed()) {
        named.add(alias);
      }
      if (!(attribute instanceof FileLocation)) {
        parent = alias;
        writeNested(attribute, suffix, Naming.FULL);
        parent = outer;
      }
    } else if (!deferring && alias.isDeferred) {
      keepAhead(alias);
    }
    if (outer != null && alias.depth > 0) {
      outer.depth = Math.max(outer.depth, alias.depth + 1);
      if (outer.isDeferred) {
        outer.parts = outer.parts.isEmpty() ? new ArrayList<>(2) : outer.parts;
        outer.parts.add(alias);
      }
    }
    return true;
  }

  /** Only the location after an op may use an alias before its definition. */
  private static void keepAhead(Alias first) {
    Deque<Alias> pending = new ArrayDeque<>(List.of(first));
    while (!pending.isEmpty()) {
      Alias alias = pending.pop();
      if (alias.isDeferred) {
        pending.addAll(alias.parts);
      }
      alias.isDeferred = false;
    }
  }
}
