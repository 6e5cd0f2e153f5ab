package dev.irdl.processor.model;

import java.util.List;
import javax.lang.model.element.ExecutableElement;

/**
 * A hand-written method that the facade forwards to.
 *
 * @param method the method
 * @param name its name in the facade
 * @param parameterNames the names of its parameters
 * @param doc its Javadoc
 * @param isExclusive whether no factory of its name is generated
 */
public record FactoryModel(
    ExecutableElement method,
    String name,
    List<String> parameterNames,
    String doc,
    boolean isExclusive) {}
