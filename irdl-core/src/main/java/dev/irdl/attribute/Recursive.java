package dev.irdl.attribute;

/**
 * Marks a type or an attribute that can hold itself by name, as the struct of a linked list does.
 * Its definition has a parameter {@code name}, and all its other parameters can be left out.
 *
 * <p>An instance with nothing but its name is a <em>reference</em>. It stands for the instance of
 * that name around it, and may occur nowhere else. An instance with no name is an ordinary one.
 *
 * <pre>{@code
 * Type next = Data.pointerType(Data.structType("node"));
 * StructType node = Data.structType("node", Optional.of(List.of(I32, next)));
 * // !data.struct<"node" (i32, !data.pointer<!data.struct<"node">>)>
 * }</pre>
 *
 * <p>Accessors resolve references, so the second field of {@code node} is a pointer to {@code node}
 * itself. {@link Attribute#walk} and the text do not, and so they end. Instances are immutable like
 * any other, and unrelated IR may use one name for different things. Within one instance, or the IR
 * that is verified together, two bodies for one name are an error.
 */
public interface Recursive extends Attribute {}
