package dev.irdl.importer.model;

import com.palantir.javapoet.TypeName;
import dev.irdl.spi.signature.Arity;
import dev.irdl.spi.signature.MemberKind;
import java.util.List;

/**
 * The abstract method of a member.
 *
 * @param held the Java type of each value
 * @param rule what that type does not say already
 * @param settings the elements of {@code Operand} or the like
 */
public record Accessor(
    MemberKind kind,
    String method,
    String summary,
    Arity arity,
    TypeName held,
    Rule rule,
    List<Setting> settings) {}
