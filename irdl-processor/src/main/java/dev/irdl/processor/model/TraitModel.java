package dev.irdl.processor.model;

import com.palantir.javapoet.CodeBlock;

/**
 * A trait.
 *
 * @param code the expression that makes it
 * @param text how the reference names it
 */
public record TraitModel(CodeBlock code, String text) {}
