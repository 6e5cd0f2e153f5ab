/**
 * Conditions on attributes and types. The annotations of the DSL stand for these, and they can be
 * used on their own:
 *
 * <pre>{@code
 * VarConstraint t = Constraint.var("T", Constraint.anyOf(F32, IntegerType.class));
 * Bindings bindings = new Bindings();
 * t.verify("lhs", lhsType, bindings);
 * t.verify("rhs", rhsType, bindings); // must equal lhsType
 * }</pre>
 */
@NullMarked
package dev.irdl.constraint;

import org.jspecify.annotations.NullMarked;
