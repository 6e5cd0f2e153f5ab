package dev.irdl.importer.translate;

import com.palantir.javapoet.ClassName;
import dev.irdl.importer.Gap;
import dev.irdl.importer.dump.Def;
import dev.irdl.importer.folder.HandWritten;
import dev.irdl.importer.model.Accessor;
import dev.irdl.importer.model.Definition;
import dev.irdl.importer.model.Setting;
import dev.irdl.importer.model.UniqueNames;
import dev.irdl.importer.write.DefinitionWriter;
import dev.irdl.spi.format.FormatException;
import dev.irdl.spi.format.OpFormat;
import dev.irdl.spi.signature.Arity;
import dev.irdl.spi.signature.MemberKind;
import dev.irdl.spi.signature.Signature;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Writes the class of one op. */
final class OpTranslation {
  private static final Pattern NAME = Pattern.compile("[\\w$]+([.-][\\w$]+)*");

  private final Scope scope;
  private final Classes classes;
  private final Def op;
  private final ClassName name;
  private final Optional<HandWritten> byHand;
  private final Notes notes;

  OpTranslation(Scope scope, Classes classes, Def op) {
    this.scope = scope;
    this.classes = classes;
    this.op = op;
    this.name = Objects.requireNonNull(classes.ops.get(op));
    this.byHand = scope.folder.takenOver(name);
    this.notes = scope.notesOn(scope.prefix + "." + op.text("opName"));
  }

  /** Returns why an op cannot be defined in Java, if it cannot. */
  static Optional<String> obstacle(Def op) {
    if (!NAME.matcher(op.text("opName")).matches()
        || op.text("opName").startsWith(op.def("opDialect").text("name") + ".")) {
      return Optional.of("its name is not one that a definition can have");
    }
    for (String kind : List.of("Region", "Successor")) {
      List<Def.Argument> members = op.arguments(kind.toLowerCase(Locale.ROOT) + "s");
      if (members.stream()
              .filter(each -> each.def() != null && each.def().is("Variadic" + kind))
              .count()
          > 1) {
        return Optional.of("it has several variadic " + kind.toLowerCase(Locale.ROOT) + "s");
      }
    }
    return Optional.empty();
  }

  void write(Constraints constraints, Expressions expressions) {
    List<Part> parts = new Members(scope, classes, constraints, notes).of(op);
    OpTraits natives = new OpTraits(op, parts, classes, scope.verifyingInterfaces, notes);
    Relations relations = new Relations(op, parts, constraints, expressions, notes);
    relations.translate();
    OpEffects effects = OpEffects.of(op, parts);
    List<Setting> declaration =
        new ArrayList<>(List.of(Setting.of("name", "$S", op.text("opName"))));
    scope
        .claimFactory(op.text("opName"))
        .ifPresent(other -> declaration.add(Setting.of("factory", "$S", other)));
    Signature signature = signature(parts, declaration);
    String format = format(parts, signature, natives);
    OpGaps gaps = new OpGaps(op, byHand, notes);
    gaps.noteVerifiers(natives.unverified(), !relations.checks.isEmpty());
    gaps.noteInference(signature, parts.stream().anyMatch(this::isInferredByHand));
    gaps.notePasses(effects);
    gaps.noteApi();
    List<Definition.Inference> inferences = new ArrayList<>();
    for (Part part : parts) {
      Part.Derived derived = part.derived;
      if (derived != null && !isInferredByHand(part)) {
        List<Accessor> inputs = derived.inputs().stream().map(Part::accessor).toList();
        inferences.add(
            new Definition.Inference(
                part.accessor(), inputs, derived.value(), derived.isDefault()));
      }
    }
    DefinitionWriter.write(
        scope.home,
        new Definition(
            scope.fileOf(name),
            notes.doc(op, "The op " + scope.prefix + "." + op.text("opName")),
            true,
            byHand.isPresent(),
            declaration,
            format,
            List.of(),
            parts.stream().map(Part::accessor).toList(),
            new Definition.Behaviour(
                Stream.concat(effects.traits().stream(), natives.traits.stream()).toList(),
                natives.annotations,
                Part.constants(parts),
                inferences,
                effects.statements(),
                resultNames(parts)),
            relations.checks));
  }

  private boolean isInferredByHand(Part part) {
    return byHand
        .filter(source -> source.infers(part.name) || source.infers(part.method))
        .isPresent();
  }

  /** ODS names the results of an op that has several, unless C++ does. */
  private List<Definition.ResultName> resultNames(List<Part> parts) {
    List<Def.Argument> results = op.arguments("results");
    return results.size() < 2 || Traits.has(op, "OpAsmOpInterface")
        ? List.of()
        : parts.stream()
            .filter(part -> results.stream().anyMatch(result -> result.name().equals(part.name)))
            .map(part -> new Definition.ResultName(part.accessor(), part.name))
            .toList();
  }

  private Signature signature(List<Part> parts, List<Setting> declaration) {
    Signature.Builder signature = StandIns.signature(parts, this::isInferredByHand);
    for (MemberKind kind : List.of(MemberKind.OPERAND, MemberKind.RESULT)) {
      String word = UniqueNames.upperCamel(kind.toString());
      long variable =
          parts.stream().filter(part -> part.kind == kind && part.arity != Arity.SINGLE).count();
      if (Traits.has(op, "SameVariadic" + word + "Size")) {
        signature.equalSizes(kind);
        declaration.add(Setting.of("equal" + word + "Sizes", "true"));
      } else if (variable < 2 && Traits.has(op, "AttrSized" + word + "Segments")) {
        notes.add(
            Gap.Kind.DEFINITION,
            "it has no " + kind + "SegmentSizes, as at most one " + kind + " varies");
      } else if (variable > 1 && scope.keepsPropertiesInDictionary()) {
        notes.add(
            Gap.Kind.SPELLING, "its " + kind + "SegmentSizes is a property, not an attribute");
      }
    }
    try {
      return signature.build();
    } catch (IllegalArgumentException e) {
      throw op.error("is not a valid op: " + e.getMessage());
    }
  }

  private String format(List<Part> parts, Signature signature, OpTraits natives) {
    String format = op.text("assemblyFormat");
    if (byHand.filter(HandWritten::hasSyntax).isPresent()
        || (format.isEmpty() && !op.flag("hasCustomAssemblyFormat"))) {
      return "";
    }
    try {
      if (format.isEmpty() || natives.lacksTerminator() || op.text("opName").contains("-")) {
        throw new FormatException(
            0,
            format.isEmpty()
                ? "its own is in C++"
                : natives.lacksTerminator()
                    ? "its own leaves out that terminator"
                    : "its name has a hyphen");
      }
      return new Formats(scope, classes, parts, byHand)
          .translate(format, text -> OpFormat.check(text, signature));
    } catch (FormatException e) {
      notes.add(Gap.Kind.SYNTAX, "it has only the generic one, as " + Notes.reason(e));
      return "";
    }
  }
}
