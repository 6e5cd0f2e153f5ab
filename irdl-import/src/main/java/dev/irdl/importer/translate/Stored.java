package dev.irdl.importer.translate;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.irdl.attribute.ArrayAttr;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.IntegerType;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Types;
import dev.irdl.check.Each;
import dev.irdl.importer.cpp.Sort;
import dev.irdl.importer.model.Rule;
import dev.irdl.importer.model.Setting;
import dev.irdl.importer.translate.Target.Form;
import dev.irdl.spi.storage.Storages;
import dev.irdl.storage.Storage;
import dev.irdl.storage.SymbolName;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The Java type of a property or a parameter, and how it is stored.
 *
 * @param storage the {@code storage} element, if it needs one
 * @param standIn a storage whose text starts and ends alike, for the check of formats
 * @param rest the rule that the Java type does not imply
 * @param number for a number, or a list of them, the type of each
 */
record Stored(
    TypeName type,
    Sort sort,
    @Nullable Setting storage,
    Storage<?> standIn,
    Form form,
    Rule rest,
    @Nullable Type number,
    @Nullable Cases cases,
    @Nullable Target target) {

  static final Stored UNIT = plain(TypeName.BOOLEAN, Sort.BOOLEAN, null, Storages.unit());
  static final Stored STRING =
      plain(ClassName.get(String.class), Sort.of(String.class), null, Storages.string());

  private static Stored plain(
      TypeName type, Sort sort, @Nullable Setting storage, Storage<?> standIn) {
    return new Stored(type, sort, storage, standIn, Form.FULL, Rule.any(), null, null, null);
  }

  static Stored symbol(Class<?> storage) {
    return plain(
        STRING.type, STRING.sort, Setting.of("storage", "$T.class", storage), new SymbolName());
  }

  /** Returns an integer, a boolean, a float or a double. */
  static Optional<Stored> number(Type type) {
    TypeName java;
    if (type instanceof IntegerType integer) {
      int bits =
          integer.width() + (integer.signedness() == IntegerType.Signedness.UNSIGNED ? 1 : 0);
      java =
          type.equals(Types.I1)
              ? TypeName.BOOLEAN
              : bits <= 32
                  ? TypeName.INT
                  : integer.width() <= 64 ? TypeName.LONG : ClassName.get(BigInteger.class);
    } else {
      java =
          Map.<Type, TypeName>of(
                  Types.INDEX, TypeName.LONG, Types.F32, TypeName.FLOAT, Types.F64, TypeName.DOUBLE)
              .get(type);
    }
    if (java == null) {
      return Optional.empty();
    }
    boolean isUsual = Set.of(Types.I32, Types.I64, Types.F32, Types.F64).contains(type);
    Sort sort =
        java.equals(TypeName.BOOLEAN)
            ? Sort.BOOLEAN
            : java.equals(TypeName.INT) || java.equals(TypeName.LONG)
                ? Sort.LONG
                : Sort.of(Number.class);
    Setting storage = isUsual ? null : Setting.ofRules("storage", List.of(new Rule.Equal(type)));
    return Optional.of(
        new Stored(java, sort, storage, Storages.bool(), Form.FULL, Rule.any(), type, null, null));
  }

  /** Returns an enum, in its attribute if it has one and that is wanted. */
  static Stored enumerated(Cases cases, boolean isWrapped) {
    Storage<?> standIn = StandIns.of(cases, isWrapped);
    Form form = isWrapped && cases.wrapper() != null ? Form.STRIPPED : Form.FULL;
    return new Stored(
        cases.javaType(), Sort.of(Enum.class), null, standIn, form, Rule.any(), null, cases, null);
  }

  /** Returns an attribute that stands for itself. */
  static Stored attribute(Class<?> kind) {
    return plain(ClassName.get(kind), Sort.of(kind), null, StandIns.of(kind));
  }

  static Stored attribute(Target target) {
    ClassName type = target.type();
    if (type == null || (target.kind() == Attribute.class && !target.isDefined())) {
      return attribute(target.kind()).with(target.form(), target.rule());
    }
    Storage<?> standIn = target.isDefined() ? StandIns.defined() : StandIns.of(target.kind());
    return new Stored(
        type, Sort.of(target.kind()), null, standIn, target.form(), Rule.any(), null, null, target);
  }

  /** Returns a list of these, in a dense array or in an array of attributes. */
  Optional<Stored> list(boolean isDense) {
    // A member has one 'storage', which a list of numbers in an array needs for itself.
    boolean isNumber = number != null;
    if (equals(UNIT)
        || sort.isA(List.class)
        || (isDense ? !isNumber : isNumber && storage != null && !sort.equals(Sort.BOOLEAN))) {
      return Optional.empty();
    }
    Setting stated =
        isNumber && !isDense ? Setting.of("storage", "$T.class", ArrayAttr.class) : storage;
    // In an array, MLIR writes each element in full.
    boolean isAlike =
        isDense
            || Types.I64.equals(number)
            || (form == Form.FULL && cases == null && (!isNumber || sort.equals(Sort.BOOLEAN)));
    return Optional.of(
        new Stored(
            ParameterizedTypeName.get(ClassName.get(List.class), type.box()),
            sort.list(),
            stated,
            Storages.array(standIn),
            isAlike ? Form.FULL : Form.QUALIFIED,
            rest.equals(Rule.any()) ? rest : new Rule.Within(ClassName.get(Each.class), rest),
            number,
            null,
            null));
  }

  /** Returns this with another form, and one more rule. */
  Stored with(Form newForm, Rule more) {
    return new Stored(
        type,
        sort,
        storage,
        standIn,
        newForm,
        Rule.all(List.of(rest, more)),
        number,
        cases,
        target);
  }

  boolean isUnit() {
    return standIn.equals(UNIT.standIn);
  }
}
