package dev.irdl.processor.model;

import com.palantir.javapoet.ClassName;
import javax.lang.model.element.TypeElement;

/**
 * What code needs to know of a dialect to refer to it.
 *
 * @param prefix the prefix of its ops, types and attributes
 * @param facade its generated class of factories
 * @param hasPureSyntax whether the work of its hand-written syntax may be reused
 */
public record DialectName(String prefix, ClassName facade, boolean hasPureSyntax) {
  /** Returns the generated subclass of {@code Dialect}. */
  public ClassName provider() {
    return facade.peerClass(facade.simpleName() + "Dialect");
  }

  /** Returns the hidden subclass of one of its ops, which is nested in the provider. */
  public ClassName implementation(TypeElement op) {
    return provider().nestedClass(Names.implementation(op).simpleName());
  }

  /** Returns the hidden subclass of one of its types or attributes. */
  public ClassName attrImplementation(TypeElement attr) {
    return facade.peerClass(Names.implementation(attr).simpleName());
  }

  /** Returns the builder of one of its definitions. */
  public ClassName builder(TypeElement definition) {
    return facade.peerClass(Names.builder(definition).simpleName());
  }
}
