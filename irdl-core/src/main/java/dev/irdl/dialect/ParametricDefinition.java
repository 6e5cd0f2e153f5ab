package dev.irdl.dialect;

import dev.irdl.attribute.AbsentAttr;
import dev.irdl.attribute.AttrDefinition;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.Interner;
import dev.irdl.attribute.InvalidIrException;
import dev.irdl.attribute.Verification;
import dev.irdl.constraint.Bindings;
import dev.irdl.format.AttrFormat;
import dev.irdl.signature.HasSignature;
import dev.irdl.signature.Member;
import dev.irdl.signature.MemberKind;
import dev.irdl.signature.Signature;
import dev.irdl.syntax.AttrParser;
import dev.irdl.syntax.AttrPrinter;
import dev.irdl.syntax.AttrSyntax;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The definition of a type or an attribute that is made of named parameters. The processor extends
 * this for each {@code @AttrDef}; a dialect that is made at run time need only implement {@link
 * #declare}.
 */
public abstract class ParametricDefinition implements AttrDefinition, AttrSyntax, HasSignature {
  private final String name;
  private final boolean isType;
  private final String keyword;
  private final List<String> parameterNames;
  // Both are made on first use, so that definitions can refer to each other.
  private volatile @Nullable Signature signature;
  private volatile @Nullable AttrSyntax syntax;

  /**
   * Creates a definition.
   *
   * @param name the name with the dialect's prefix
   * @param isType whether the instances are types
   * @param keyword the bare word that is written in place of the name, or the empty string
   * @param parameterNames the names of the members that {@link #declare} will add
   */
  protected ParametricDefinition(
      String name, boolean isType, String keyword, List<String> parameterNames) {
    this.name = name;
    this.isType = isType;
    this.keyword = keyword;
    this.parameterNames = List.copyOf(parameterNames);
  }

  /** Returns a signature with a member of kind {@link MemberKind#PARAMETER} for each parameter. */
  protected abstract Signature declare();

  /** Returns the syntax. By default it lists the parameters in angle brackets. */
  protected AttrSyntax declareSyntax() {
    return AttrFormat.standard(this, signature());
  }

  /**
   * Checks a new instance whose parameters satisfy their constraints, for a definition that has no
   * Java class to do so.
   *
   * @throws InvalidIrException that says what is wrong with it
   */
  protected void verify(Attribute instance) {}

  /** Returns a new instance of the Java class, neither checked nor interned. */
  protected Attribute instantiate(List<Attribute> parameters) {
    return isType
        ? new PlainAttribute.AsType(this, parameters)
        : new PlainAttribute(this, parameters);
  }

  @Override
  public final String name() {
    return name;
  }

  @Override
  public final boolean isType() {
    return isType;
  }

  @Override
  public final List<String> parameterNames() {
    return parameterNames;
  }

  /** Returns the bare word that is written in place of the name, or the empty string. */
  public final String keyword() {
    return keyword;
  }

  /** Returns the Java class of the instances. */
  public final Class<? extends Attribute> instanceClass() {
    return instantiate(List.of()).getClass();
  }

  @Override
  public final Signature signature() {
    Signature known = signature;
    if (known == null) {
      known = declare();
      signature = known;
    }
    return known;
  }

  /** Returns the syntax of what follows the name. */
  public final AttrSyntax syntax() {
    AttrSyntax known = syntax;
    if (known == null) {
      known = declareSyntax();
      syntax = known;
    }
    return known;
  }

  /** {@inheritDoc} An optional parameter that is left out is given as {@link AbsentAttr}. */
  @Override
  public final Attribute get(List<? extends Attribute> parameters) {
    try {
      if (parameters.size() != parameterNames.size()) {
        throw new InvalidIrException(
            "needs the "
                + parameterNames.size()
                + " parameters "
                + parameterNames
                + ", but has "
                + parameters.size());
      }
      Attribute candidate = instantiate(List.copyOf(parameters));
      Attribute known = Interner.find(candidate);
      if (known != null) {
        return known;
      }
      Bindings bindings = new Bindings();
      for (Member member : signature().members()) {
        Attribute parameter = parameters.get(member.index());
        if (parameter instanceof AbsentAttr) {
          Verification.INSTANCE.require(!member.isSingle(), "%s is missing", member);
        } else {
          member.constraint().verify(member.toString(), parameter, bindings);
        }
      }
      candidate.verify(Verification.INSTANCE);
      verify(candidate);
      return Interner.intern(candidate);
    } catch (InvalidIrException e) {
      throw new InvalidIrException("'" + this + "' " + e.getMessage(), e);
    }
  }

  @Override
  public final Attribute parse(AttrParser parser) {
    return syntax().parse(parser);
  }

  @Override
  public final void print(Attribute attribute, AttrPrinter printer) {
    syntax().print(attribute, printer);
  }

  /** Returns the name as text spells it, such as {@code !cmath.complex} or {@code tensor}. */
  @Override
  public final String toString() {
    return keyword.isEmpty() ? (isType ? "!" : "#") + name : keyword;
  }
}
