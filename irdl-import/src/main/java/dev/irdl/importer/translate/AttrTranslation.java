package dev.irdl.importer.translate;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.TypedAttr;
import dev.irdl.builtin.MemRefElement;
import dev.irdl.builtin.VectorElement;
import dev.irdl.builtin.check.Interfaces;
import dev.irdl.importer.Gap;
import dev.irdl.importer.dump.Def;
import dev.irdl.importer.folder.HandWritten;
import dev.irdl.importer.model.Definition;
import dev.irdl.importer.model.Doc;
import dev.irdl.importer.model.Rule;
import dev.irdl.importer.model.Setting;
import dev.irdl.importer.translate.Parameters.Shape;
import dev.irdl.importer.write.DefinitionWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Writes the classes of the dialect's types and attributes. */
record AttrTranslation(
    Scope scope, Classes classes, Parameters parameters, Constraints constraints) {
  void writeAll() {
    classes.ownDefinitions().stream()
        .filter(def -> !Enums.isPlainAttribute(def))
        .forEach(this::write);
    classes.tabled.forEach(this::writeTabled);
    for (Def def : scope.dump.instancesOf("AttrOrTypeDef")) {
      if (scope.owns(def, "dialect")
          && !scope.prefix.equals("builtin")
          && !Classes.isPrefixed(def)) {
        classes.missing.add(Classes.cppName(def));
      }
    }
  }

  private void write(Def def) {
    String spelling = Classes.spelling(def);
    ClassName name = classes.imported(Classes.cppName(def)).orElseThrow();
    Notes notes = scope.notesOn(spelling);
    Shape shape = parameters.of(def);
    for (Part part : shape.parts()) {
      if (!part.unknownClass.isEmpty()) {
        notes.add(Gap.Kind.CONSTRAINT, part + " need not be a " + part.unknownClass);
      }
      Def constraint = part.constraint;
      if (constraint != null && constraint.find("predicate").isPresent()) {
        Constraints.Result result = constraints.of(constraint, part.name);
        boolean isAttribute = part.stored().sort().isA(Attribute.class);
        part.require(isAttribute ? result.rule() : Rule.any());
        notes.unchecked(
            part.toString(),
            isAttribute || result.rule().equals(Rule.any())
                ? result.unknown()
                : List.of(Predicates.expression(constraint.def("predicate"))));
      }
    }
    if (def.flag("genVerifyDecl")
        && scope.folder.takenOver(name).filter(HandWritten::verifies).isEmpty()) {
      notes.add(Gap.Kind.VERIFIER, "it is in C++");
    }
    List<ClassName> interfaces = new ArrayList<>();
    List<String> named = new ArrayList<>();
    for (Def trait : Traits.of(def)) {
      String cpp = Traits.interfaceName(trait);
      if (trait.is("PredTrait")) {
        notes.unchecked("it", List.of(Predicates.expression(trait.def("predicate"))));
      } else if (cpp.equals("ShapedType")) {
        notes.add(Gap.Kind.DEFINITION, "its shape is in C++, so it is no ShapedType");
      } else if (cpp.matches("OpAsm(Attr|Type)Interface") && !def.flag("genMnemonicAlias")) {
        notes.add(Gap.Kind.SPELLING, "its alias is in C++, so it is printed in place");
      } else if (cpp.matches("(MemRef|Vector)ElementTypeInterface")) {
        interfaces.add(
            ClassName.get(cpp.startsWith("Vector") ? VectorElement.class : MemRefElement.class));
      } else if (trait.is("InterfaceTrait")
          && !cpp.matches("TypedAttr|OpAsm(Attr|Type)Interface")) {
        named.add(cpp);
        if (scope.verifyingInterfaces.contains(Traits.name(trait))) {
          notes.add(Gap.Kind.VERIFIER, "what " + cpp + " may check is in C++");
        }
      }
    }
    if (def.flag("genMnemonicAlias")) {
      interfaces.add(ClassName.get(Attribute.Aliased.class));
    }
    CppApi.note(def, named, notes);
    write(name, spelling, shape, interfaces, named, notes, () -> notes.doc(def, summary(spelling)));
  }

  private void writeTabled(String cpp, String entry) {
    String spelling = entry.replace("<>", "");
    Shape shape =
        spelling.equals(entry)
            ? new Shape(List.of(), "", false, "")
            : parameters.asText(false, "it is defined in C++");
    ClassName name = classes.imported(cpp).orElseThrow();
    Notes notes = scope.notesOn(spelling);
    write(
        name, spelling, shape, List.of(), List.of(), notes, () -> notes.doc(summary(spelling), ""));
  }

  private static String summary(String spelling) {
    return (spelling.startsWith("!") ? "The type " : "The attribute ") + spelling + ".";
  }

  private void write(
      ClassName name,
      String spelling,
      Shape shape,
      List<ClassName> interfaces,
      List<String> cppInterfaces,
      Notes notes,
      Supplier<Doc> doc) {
    if (!shape.whyText().isEmpty()) {
      notes.add(
          Gap.Kind.SYNTAX,
          "it keeps its body as text, and equals only one of the same tokens, as "
              + shape.whyText());
    }
    Class<?> kind =
        spelling.startsWith("!") ? Type.class : shape.isTyped() ? TypedAttr.class : Attribute.class;
    DefinitionWriter.write(
        scope.home,
        new Definition(
            scope.fileOf(name),
            doc.get(),
            false,
            !scope.fileOf(name).equals(name),
            List.of(Setting.of("name", "$S", spelling.substring(scope.prefix.length() + 2))),
            shape.format(),
            Stream.concat(Stream.of(ClassName.get(kind)), interfaces.stream()).distinct().toList(),
            shape.parts().stream().map(Part::accessor).toList(),
            new Definition.Behaviour(
                List.of(),
                listing(cppInterfaces),
                Part.constants(shape.parts()),
                List.of(),
                List.of(),
                List.of()),
            List.of()));
  }

  private static List<AnnotationSpec> listing(List<String> cppInterfaces) {
    CodeBlock names =
        cppInterfaces.stream()
            .distinct()
            .map(name -> CodeBlock.of("$S", name))
            .collect(CodeBlock.joining(",$W"));
    return names.isEmpty()
        ? List.of()
        : List.of(
            AnnotationSpec.builder(Interfaces.class).addMember("value", "{$L}", names).build());
  }
}
