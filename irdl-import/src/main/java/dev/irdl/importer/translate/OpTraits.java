package dev.irdl.importer.translate;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.irdl.assembly.DefaultDialect;
import dev.irdl.builtin.check.Broadcasts;
import dev.irdl.builtin.check.Compatible;
import dev.irdl.builtin.check.Compatible.Aspect;
import dev.irdl.builtin.check.ElementwiseShapes;
import dev.irdl.importer.Gap;
import dev.irdl.importer.cpp.Cpp;
import dev.irdl.importer.cpp.Cpp.Kind;
import dev.irdl.importer.cpp.CppParser;
import dev.irdl.importer.dump.Def;
import dev.irdl.importer.model.Setting;
import dev.irdl.ir.Terminator;
import dev.irdl.spi.signature.MemberKind;
import dev.irdl.spi.signature.RegionRule;
import dev.irdl.symbol.HoldsSymbols;
import dev.irdl.symbol.Symbol;
import dev.irdl.trait.AllocationScope;
import dev.irdl.trait.Commutative;
import dev.irdl.trait.GraphRegions;
import dev.irdl.trait.HasParent;
import dev.irdl.trait.IsolatedFromAbove;
import dev.irdl.trait.NoTerminator;
import dev.irdl.trait.ReturnLike;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Translates the traits of an op that MLIR implements in C++, and notes those that are not known.
 */
final class OpTraits {
  private static final Map<String, Class<?>> EQUIVALENTS =
      Map.of(
          "IsTerminator", Terminator.class,
          "ReturnLike", ReturnLike.class,
          "IsCommutative", Commutative.class,
          "IsIsolatedFromAbove", IsolatedFromAbove.class,
          "NoTerminator", NoTerminator.class,
          "AutomaticAllocationScope", AllocationScope.class,
          "HasOnlyGraphRegion", GraphRegions.class,
          "SymbolOpInterface", Symbol.class,
          "SymbolTable", HoldsSymbols.class);
  private static final Map<String, Class<?>> ON_SHAPES =
      Map.of("Elementwise", ElementwiseShapes.class, "ResultsBroadcastableShape", Broadcasts.class);
  private static final Map<String, Aspect> ASPECTS =
      Map.of(
          "SameOperandsAndResultShape", Aspect.SHAPE,
          "SameOperandsAndResultElementType", Aspect.ELEMENT_TYPE,
          "SameOperandsAndResultRank", Aspect.RANK,
          "SameOperandsShape", Aspect.SHAPE,
          "SameOperandsElementType", Aspect.ELEMENT_TYPE);

  /** The traits that check nothing, or that are translated elsewhere. */
  private static final Pattern SETTLED =
      Pattern.compile(
          "AttrSized.*Segments|SameVariadic.*Size|SameTypeOperands|(Scalar|Vector|Tensor)izable|.*SpeculatableImplTrait"
              + "|HasRecursiveMemoryEffects|MemoryEffectOpInterface|MemRefsNormalizable|AffineScope|ConstantLike|IsIdempotent"
              + "|IsInvolution|Infer(Shaped)?TypeOp(Adaptor|Interface)|InferTensorType|FirstAttrDerivedResultType");

  final Set<ClassName> traits = new LinkedHashSet<>();
  final List<AnnotationSpec> annotations = new ArrayList<>();

  private final Def op;
  private final List<Part> parts;
  private final List<Part> regions;
  private final Classes classes;
  private final Set<String> verifying;
  private final Notes notes;
  private final Map<String, Set<Aspect>> aspects = new TreeMap<>(Comparator.reverseOrder());
  private final Set<String> unverified = new LinkedHashSet<>();
  private @Nullable ClassName terminator;
  private boolean hasSingleBlocks;
  private boolean lacksTerminator;

  OpTraits(Def op, List<Part> parts, Classes classes, Set<String> verifying, Notes notes) {
    this.verifying = verifying;
    this.op = op;
    this.parts = parts;
    this.regions = Part.ofKind(parts, MemberKind.REGION);
    this.classes = classes;
    this.notes = notes;
    List<Def> all =
        Traits.of(op).stream()
            .filter(trait -> trait.is("NativeTrait") || trait.has("trait"))
            .toList();
    all.forEach(this::translate);
    if (Traits.has(op, "RegionKindInterface")) {
      regionKinds();
    }
    if (traits.contains(ClassName.get(ReturnLike.class))) {
      traits.remove(ClassName.get(Terminator.class));
    }
    regions.forEach(this::finish);
    compatible();
  }

  /** Returns the traits and interfaces whose checks are not made. */
  Set<String> unverified() {
    return unverified;
  }

  /** Returns whether text may leave out a terminator whose class is not at hand. */
  boolean lacksTerminator() {
    return lacksTerminator;
  }

  private void translate(Def trait) {
    String name = Traits.name(trait);
    boolean knowsShapes = parts.stream().noneMatch(part -> part.isShapedInCpp);
    if (EQUIVALENTS.containsKey(name) && (!name.equals("SymbolTable") || regions.size() == 1)) {
      traits.add(ClassName.get(EQUIVALENTS.get(name)));
    } else if (ON_SHAPES.containsKey(name) && knowsShapes) {
      traits.add(ClassName.get(ON_SHAPES.get(name)));
    } else if (ASPECTS.containsKey(name) && knowsShapes) {
      agree(name.contains("AndResult") ? "value" : "operands", List.of(ASPECTS.get(name)));
    } else {
      switch (name) {
        case SameType.TRAIT -> {
          if (!knowsShapes) {
            unverified.add(name);
          } else if (SameType.of(op, parts).isLoose()) {
            agree("value", List.of(Aspect.ELEMENT_TYPE, Aspect.SHAPE, Aspect.ENCODING));
          }
        }
        case "SingleBlock" -> hasSingleBlocks = true;
        case "SingleBlockImplicitTerminator" -> implicitTerminator(trait);
        case "NoRegionArguments" ->
            regions.forEach(region -> region.settings.add(Setting.of("arguments", "{}")));
        case "HasParent" -> parents(trait);
        case "OpAsmOpInterface" -> names(trait);
        default -> {
          if (!SETTLED.matcher(name).matches()
              && (!trait.is("InterfaceTrait") || verifying.contains(name))) {
            unverified.add(name);
          }
        }
      }
    }
  }

  private void agree(String element, List<Aspect> more) {
    aspects.computeIfAbsent(element, unused -> EnumSet.noneOf(Aspect.class)).addAll(more);
  }

  private void compatible() {
    AnnotationSpec.Builder annotation = AnnotationSpec.builder(Compatible.class);
    aspects.forEach(
        (element, all) -> {
          CodeBlock listed =
              all.stream()
                  .map(each -> CodeBlock.of("$T.$L", Aspect.class, each.name()))
                  .collect(CodeBlock.joining(",$W"));
          annotation.addMember(element, all.size() == 1 ? "$L" : "{$L}", listed);
        });
    if (!aspects.isEmpty()) {
      annotations.add(annotation.build());
    }
  }

  private void implicitTerminator(Def trait) {
    String cpp = Traits.arguments(trait).get(0);
    hasSingleBlocks = true;
    terminator = classes.findOp(cpp).orElse(null);
    lacksTerminator = terminator == null;
    if (lacksTerminator) {
      notes.add(Gap.Kind.CONSTRAINT, "any terminator will do, as " + cpp + " is not at hand");
    }
  }

  private void parents(Def trait) {
    List<String> names = Traits.arguments(trait);
    List<ClassName> parents =
        names.stream().flatMap(name -> classes.findOp(name).stream()).toList();
    boolean isRepeated =
        annotations.stream().anyMatch(other -> other.type().equals(ClassName.get(HasParent.class)));
    if (parents.size() < names.size() || isRepeated) {
      notes.add(Gap.Kind.CONSTRAINT, "it need not be inside " + String.join(" or ", names));
      return;
    }
    CodeBlock listed =
        parents.stream()
            .map(each -> CodeBlock.of("$T.class", each))
            .collect(CodeBlock.joining(",$W"));
    annotations.add(
        AnnotationSpec.builder(HasParent.class)
            .addMember("value", parents.size() == 1 ? "$L" : "{$L}", listed)
            .build());
  }

  private void names(Def trait) {
    String cpp =
        op.text("extraClassDeclaration")
            + op.text("extraClassDefinition")
            + trait.texts("alwaysOverriddenMethods");
    Optional<Cpp> dialect =
        CppParser.method(cpp, "getDefaultDialect").filter(value -> value.kind() == Kind.STRING);
    if (dialect.isPresent()
        && annotations.stream()
            .noneMatch(other -> other.type().equals(ClassName.get(DefaultDialect.class)))) {
      annotations.add(
          AnnotationSpec.builder(DefaultDialect.class)
              .addMember("value", "$S", dialect.get().text())
              .build());
    }
    if (cpp.contains("getAsm")) {
      notes.add(Gap.Kind.SPELLING, "its values are numbered, as their names are in C++");
    }
    if (dialect.isEmpty() && cpp.contains("getDefaultDialect")) {
      notes.add(
          Gap.Kind.SPELLING, "the ops in it need their prefix, as its default dialect is in C++");
    }
  }

  /**
   * C++ says which regions are graphs. Each that can be one is taken for one, which accepts more.
   */
  private void regionKinds() {
    boolean canBeGraphs =
        hasSingleBlocks
            || regions.stream().allMatch(region -> region.regionRule.maxBlocks() <= 1)
            || op.text("extraClassDeclaration").contains("RegionKind::Graph");
    if (!traits.contains(ClassName.get(GraphRegions.class))) {
      unverified.add("RegionKindInterface");
      if (canBeGraphs) {
        traits.add(ClassName.get(GraphRegions.class));
      }
    }
  }

  private void finish(Part region) {
    RegionRule rule = region.regionRule;
    int max = hasSingleBlocks ? Math.min(1, rule.maxBlocks()) : rule.maxBlocks();
    if (rule.minBlocks() > 0) {
      region.settings.add(Setting.of("minBlocks", "$L", rule.minBlocks()));
    }
    if (terminator != null) {
      region.settings.add(Setting.of("terminator", "$T.class", terminator));
      region.settings.add(Setting.of("implicit", "true"));
    } else if (max < Integer.MAX_VALUE) {
      region.settings.add(Setting.of("maxBlocks", "$L", max));
    }
    region.regionRule =
        new RegionRule(
            rule.minBlocks(),
            max,
            null,
            terminator == null ? null : terminator.simpleName(),
            terminator != null);
  }
}
