package dev.irdl.importer.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.irdl.annotation.Eq;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.FloatType;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.IntegerType;
import dev.irdl.attribute.StringAttr;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Types;
import dev.irdl.check.F32;
import dev.irdl.check.F64;
import dev.irdl.check.I1;
import dev.irdl.check.I16;
import dev.irdl.check.I32;
import dev.irdl.check.I64;
import dev.irdl.check.I8;
import dev.irdl.check.Index;
import dev.irdl.dialect.Context;
import dev.irdl.importer.model.Rule;
import dev.irdl.number.FloatFormat;
import dev.irdl.text.IrParser;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import javax.lang.model.element.Modifier;

/** The annotations that each accept one value. */
record ConstantAnnotations(JavaPackage home) {
  private static final Map<Type, Class<?>> SHIPPED =
      Map.of(
          Types.I1,
          I1.class,
          Types.I8,
          I8.class,
          Types.I16,
          I16.class,
          Types.I32,
          I32.class,
          Types.I64,
          I64.class,
          Types.INDEX,
          Index.class,
          Types.F32,
          F32.class,
          Types.F64,
          F64.class);

  /**
   * A class file cannot hold a string of more than 65,535 bytes, and a character takes up to six.
   */
  private static final int LONGEST_LITERAL = 10_000;

  ClassName equalTo(Attribute value) {
    Class<?> shipped = SHIPPED.get(value);
    if (shipped != null) {
      return ClassName.get(shipped);
    }
    String text = value.toString();
    String name = value instanceof Type ? text : "is " + text.replaceFirst("^-", "minus ");
    return declare(
        value,
        name,
        text,
        ClassName.get(value instanceof Type ? Type.class : Attribute.class),
        holder -> code(value, holder));
  }

  ClassName equalTo(Rule.Case only) {
    return declare(
        only,
        "is " + only.constant().toLowerCase(Locale.ROOT),
        only.constant(),
        only.type(),
        holder -> CodeBlock.of("$T.$N", only.type(), only.constant()));
  }

  private ClassName declare(
      Object key, String wanted, String text, TypeName type, Function<ClassName, CodeBlock> value) {
    return home.shared.computeIfAbsent(
        key,
        unused -> {
          ClassName name = home.claim(wanted, "Constant");
          home.add(
              TypeSpec.annotationBuilder(name)
                  .addJavadoc(Javadoc.of("Accepts only " + text + "."))
                  .addAnnotation(Eq.class)
                  .addModifiers(Modifier.PUBLIC)
                  .addField(
                      FieldSpec.builder(
                              type, "VALUE", Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL)
                          .initializer(value.apply(name))
                          .build()));
          return name;
        });
  }

  private static CodeBlock code(Attribute value, ClassName holder) {
    if (SHIPPED.containsKey(value) || value.equals(Types.F16) || value.equals(Types.BF16)) {
      return CodeBlock.of("$T.$L", Types.class, value.toString().toUpperCase(Locale.ROOT));
    }
    if (value instanceof FloatType type) {
      return CodeBlock.of("$T.of($T.$L)", FloatType.class, FloatFormat.class, type.format().name());
    }
    if (value instanceof IntegerType type) {
      return type.isSignless()
          ? CodeBlock.of("$T.of($L)", IntegerType.class, type.width())
          : CodeBlock.of(
              "$T.of($L, $T.$L)",
              IntegerType.class,
              type.width(),
              IntegerType.Signedness.class,
              type.signedness());
    }
    if (value instanceof IntegerAttr number && number.value().bitLength() < Long.SIZE) {
      return CodeBlock.of(
          "$T.of($L$L, $L)",
          IntegerAttr.class,
          number.value(),
          number.value().bitLength() < Integer.SIZE ? "" : "L",
          code(number.type(), holder));
    }
    if (value instanceof StringAttr string && string.equals(StringAttr.of(string.value()))) {
      return CodeBlock.of("$T.of($L)", StringAttr.class, literal(string.value()));
    }
    return CodeBlock.of(
        "$T.of($T.discover($T.class.getClassLoader()).allowingUnregistered())$Z.$L($L)",
        IrParser.class,
        Context.class,
        holder,
        value instanceof Type ? "parseType" : "parseAttribute",
        literal(value.toString()));
  }

  private static CodeBlock literal(String text) {
    List<CodeBlock> pieces = new ArrayList<>();
    int[] characters = text.codePoints().toArray();
    for (int at = 0; at == 0 || at < characters.length; at += LONGEST_LITERAL) {
      pieces.add(
          CodeBlock.of(
              "$S", new String(characters, at, Math.min(LONGEST_LITERAL, characters.length - at))));
    }
    return pieces.size() == 1
        ? pieces.get(0)
        : CodeBlock.of("$T.join(\"\", $L)", String.class, CodeBlock.join(pieces, ",\n"));
  }
}
