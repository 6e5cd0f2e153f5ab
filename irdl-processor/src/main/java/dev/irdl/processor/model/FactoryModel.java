package dev.irdl.processor.model;

import javax.lang.model.element.ExecutableElement;

/**
 * A hand-written method that the facade forwards to.
 *
 * @param method the method
 * @param name its name in the facade
 * @param doc its Javadoc
 */
public record FactoryModel(ExecutableElement method, String name, String doc) {}
