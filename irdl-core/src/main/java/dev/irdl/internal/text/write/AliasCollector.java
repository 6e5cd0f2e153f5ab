package dev.irdl.internal.text.write;

import static java.util.Objects.requireNonNull;

import dev.irdl.assembly.OpPrinter;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.DictionaryAttr;
import dev.irdl.attribute.Type;
import dev.irdl.internal.attribute.Contents;
import dev.irdl.internal.text.Ascii;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Value;
import dev.irdl.spi.assembly.OpSyntax;
import dev.irdl.spi.attribute.TypeSuffix;
import java.io.OutputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Chooses aliases as MLIR does. It goes through the motions of printing, so that it meets only the
 * attributes that will be written, and meets them in that order.
 */
final class AliasCollector extends OpWriter {
  /** An attribute that is printed once under a name. A deferred one is printed after the ops. */
  record Alias(Attribute attribute, String name, boolean isDeferred) {}

  private static final class Visit {
    final Attribute attribute;
    final @Nullable String stem;
    final List<Visit> children = new ArrayList<>();

    /**
     * How many aliases lie on the longest path down from here, which orders definitions before
     * uses.
     */
    int depth;

    boolean isDeferred;

    Visit(Attribute attribute, boolean isDeferred) {
      this.attribute = attribute;
      this.stem = Contents.aliasOf(attribute);
      this.depth = stem == null ? 0 : 1;
      this.isDeferred = isDeferred;
    }
  }

  private final Map<Attribute, Visit> visits = new LinkedHashMap<>();

  private @Nullable Visit parent;
  private boolean deferring;

  private AliasCollector(PrintOptions options) {
    super(new Output(OutputStream.nullOutputStream(), Long.MAX_VALUE), options);
  }

  /** Returns the aliases of an op in the order of their definitions. */
  static List<Alias> collect(Operation root, PrintOptions options) {

    if (!options.locations() && !AliasScan.findsAnyIn(root)) {
      return List.of();
    }
    AliasCollector collector = new AliasCollector(options);
    collector.writeOp(root);
    return collector.name();
  }

  private List<Alias> name() {
    List<Visit> ordered = new ArrayList<>(visits.values());
    ordered.removeIf(visit -> visit.stem == null);
    ordered.sort(
        Comparator.<Visit>comparingInt(visit -> visit.depth)
            .thenComparing(visit -> !(visit.attribute instanceof Type))
            .thenComparing(visit -> requireNonNull(visit.stem)));
    Map<String, Integer> counts = new HashMap<>();
    Set<String> taken = new HashSet<>();
    List<Alias> aliases = new ArrayList<>();
    for (Visit visit : ordered) {
      String stem = Ascii.sanitize(requireNonNull(visit.stem)).replace('.', '_');
      String separator = Ascii.isDigit(stem.charAt(stem.length() - 1)) ? "_" : "";
      String name;
      do {
        int index = counts.merge(stem, 1, Integer::sum) - 1;
        name = index == 0 ? stem : stem + separator + index;
      } while (!taken.add(name));
      aliases.add(
          new Alias(
              visit.attribute,
              (visit.attribute instanceof Type ? "!" : "#") + name,
              visit.isDeferred));
    }
    return aliases;
  }

  @Override
  void open(Region region) {
    // Names hold no aliases.
  }

  @Override
  void writeOp(Operation op) {
    if (options.locations()) {
      deferring = true;
      print(op.getLocation());
      deferring = false;
    }
    OpStyle style = OpStyle.of(op);
    OpSyntax syntax = options.generic() ? null : style.syntax;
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
            ? op.getAttributes().withAll((DictionaryAttr) op.getProperties())
            : op.getAttributes());
  }

  /** As in MLIR, nothing gets an alias for being among an argument's attributes. */
  @Override
  public OpPrinter argument(Value argument, DictionaryAttr attributes) {
    print(argument.getType());
    return options.locations() ? print(argument.getLocation()) : this;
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
    Visit visit = visits.get(attribute);
    Visit outer = parent;
    if (visit == null) {
      visit = new Visit(attribute, deferring);
      visits.put(attribute, visit);
      parent = visit;
      writeNested(attribute, suffix, false);
      parent = outer;
    } else if (!deferring) {
      keepAhead(visit);
    }
    if (outer != null && visit.depth > 0) {
      outer.children.add(visit);
      outer.depth = Math.max(outer.depth, visit.depth + 1);
    }
    return true;
  }

  /** Only the location after an op may use an alias before its definition. */
  private static void keepAhead(Visit first) {
    Deque<Visit> pending = new ArrayDeque<>(List.of(first));
    while (!pending.isEmpty()) {
      Visit visit = pending.pop();
      if (visit.isDeferred) {
        pending.addAll(visit.children);
      }
      visit.isDeferred = false;
    }
  }
}
