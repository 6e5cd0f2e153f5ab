/**
 * Reads MLIR's text. {@code FileReader} holds an {@code OpReader}, which holds an {@code
 * AttributeReader}, which holds the {@code Lexer}.
 */
@NullMarked
package dev.irdl.internal.text.read;

import org.jspecify.annotations.NullMarked;
