package dev.irdl.importer.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.irdl.annotation.Case;
import dev.irdl.annotation.EnumDef;
import dev.irdl.importer.model.Enumeration;
import dev.irdl.importer.model.Setting;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import javax.lang.model.element.Modifier;

/** Writes an enum. */
public final class EnumWriter {
  private EnumWriter() {}

  public static void write(JavaPackage home, Enumeration model) {
    InlineAnnotation declaration = new InlineAnnotation(EnumDef.class);
    for (Setting setting : model.settings()) {
      declaration.add(setting.name(), "$L", Objects.requireNonNull(setting.code()));
    }
    TypeSpec.Builder type =
        TypeSpec.enumBuilder(model.name())
            .addModifiers(Modifier.PUBLIC)
            .addAnnotation(declaration.build())
            .addJavadoc(Javadoc.of(model.doc()));
    for (Enumeration.Constant constant : model.constants()) {
      InlineAnnotation stated = new InlineAnnotation(Case.class);
      if (!constant.name().toLowerCase(Locale.ROOT).equals(constant.keyword())) {
        stated.add("name", "$S", constant.keyword());
      }
      Long number = constant.number();
      if (number != null) {
        stated.add("value", number == number.intValue() ? "$L" : "$LL", number.toString());
      }
      if (constant.flags().isEmpty()) {
        TypeSpec.Builder body = TypeSpec.anonymousClassBuilder("");
        type.addEnumConstant(
            constant.name(),
            (stated.isEmpty() ? body : body.addAnnotation(stated.build())).build());
      } else {
        TypeName set = ParameterizedTypeName.get(ClassName.get(Set.class), model.name());
        type.addField(
            FieldSpec.builder(
                    set, constant.name(), Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL)
                .addAnnotation(stated.build())
                .initializer("$T.of($L)", Set.class, String.join(", ", constant.flags()))
                .build());
      }
    }
    home.add(type);
  }
}
