package dev.irdl.processor.model;

import com.palantir.javapoet.ClassName;
import java.util.List;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/**
 * What can still be told of an op, a type or an attribute that has mistakes. It is enough for stubs
 * that keep the code which uses the definition from reporting errors of its own.
 *
 * @param element its class
 * @param opName its name if it is an op, and else null
 * @param type the nearest type that generated code can use for it
 * @param givesValue whether its factory would return a result
 * @param accessors the names of its abstract methods
 */
public record BrokenDefinition(
    TypeElement element,
    @Nullable String opName,
    ClassName type,
    boolean givesValue,
    List<String> accessors) {}
