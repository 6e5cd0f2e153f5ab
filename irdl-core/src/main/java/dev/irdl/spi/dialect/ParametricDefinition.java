package dev.irdl.spi.dialect;

import static java.util.Objects.requireNonNull;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.InvalidIrException;
import dev.irdl.attribute.Recursive;
import dev.irdl.attribute.Verification;
import dev.irdl.constraint.Bindings;
import dev.irdl.internal.attribute.Contents;
import dev.irdl.internal.attribute.Interner;
import dev.irdl.internal.attribute.ParameterList;
import dev.irdl.internal.dialect.Recursion;
import dev.irdl.spi.attribute.AbsentAttr;
import dev.irdl.spi.attribute.AttrDefinition;
import dev.irdl.spi.format.AttrFormat;
import dev.irdl.spi.signature.HasSignature;
import dev.irdl.spi.signature.Member;
import dev.irdl.spi.signature.MemberKind;
import dev.irdl.spi.signature.Signature;
import dev.irdl.spi.storage.Storages;
import dev.irdl.spi.syntax.AttrSyntax;
import dev.irdl.storage.Storage;
import dev.irdl.syntax.AttrParser;
import dev.irdl.syntax.AttrPrinter;
import java.util.ArrayList;
import java.util.Iterator;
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

  /** Returns the definition of the attribute in which a storage wraps an enum. */
  public static ParametricDefinition definitionOf(Storage<?> wrapping) {
    return (ParametricDefinition) requireNonNull(Storages.strippedDefinition(wrapping));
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

  /** Returns whether any code of the dialect's own in the syntax always gives the same answers. */
  public boolean hasPureSyntax() {
    return false;
  }

  @Override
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
      ParameterList list = new ParameterList(this, parameters);
 int hash = list.contentHash();
 ParameterList known = Interner.find(list, hash, ParameterList::hasSameContent);
 if (known != null) { return requireNonNull(known.owner); }
 Attribute candidate = instantiate(list);
      Bindings bindings = new Bindings();
      for (Member member : signature().members()) {
        Attribute parameter = parameters.get(member.index());
        if (parameter instanceof AbsentAttr) {
          Verification.INSTANCE.require(!member.isSingle(), "%s is missing", member);
        } else {
          member.constraint().verify(member.toString(), parameter, bindings);
        }
      }
      if (candidate instanceof Recursive) {
        List<Attribute> folded = Recursion.fold(candidate);
        if (!folded.equals(parameters)) {
          return get(folded);
        }
      }
      candidate.verify(Verification.INSTANCE);
      verify(candidate);
      list.contents = Contents.compute(candidate);
      list.owner = candidate;
return requireNonNull(Interner.intern(list, hash, ParameterList::hasSameContent).owner);
    } catch (InvalidIrException e) {
      String subject = "'" + this + "' ";
      throw e.getMessage().startsWith(subject)
          ? e
          : new InvalidIrException(subject + e.getMessage(), e);
    }
  }

  @Override
  public final List<Attribute> partsOf(Attribute instance) {
    List<Attribute> parts = new ArrayList<>();
    for (Member member : signature().members()) {
      if (isPart(member, instance)) {
        parts.add(instance.getParameters().get(member.index()));
      }
    }
    return parts;
  }

  @Override
  public final Attribute withParts(Attribute instance, List<Attribute> parts) {
    return get(parametersWith(instance, parts));
  }

  public final List<Attribute> parametersWith(Attribute instance, List<Attribute> parts) {
    List<Attribute> parameters = new ArrayList<>(instance.getParameters());
    Iterator<Attribute> next = parts.iterator();
    for (Member member : signature().members()) {
      if (isPart(member, instance)) {
        parameters.set(member.index(), next.next());
      }
    }
    return parameters;
  }

  private static boolean isPart(Member member, Attribute instance) {
    return !Storages.isPlain(member.storage())
        && !(instance.getParameters().get(member.index()) instanceof AbsentAttr);
  }

  /**
   * Returns the parameters of a {@link Recursive} instance as its accessors give them, with the
   * instance itself in place of each reference to it.
   */
  public static List<Attribute> unfold(Attribute instance) {
    ParameterList list = (ParameterList) instance.getParameters();
    if (list.contents == 0) {
      return list; // It is still being verified, so nothing may hold it yet.
    }
    List<Attribute> unfolded = list.unfolded;
    if (unfolded == null) {
      unfolded = List.copyOf(Recursion.unfold(instance));
      list.unfolded = unfolded;
    }
    return unfolded;
  }

  @Override
  public final Attribute parse(AttrParser parser) {
    return syntax().parse(parser);
  }

  @Override
  public final void print(Attribute attribute, AttrPrinter printer) {
    syntax().print(attribute, printer);
  }

  @Override
  public final List<String> bareStarts() {
    return keyword.isEmpty() ? syntax().bareStarts() : List.of();
  }

  @Override
  public final boolean isBareNext(AttrParser parser) {
    return keyword.isEmpty() && syntax().isBareNext(parser);
  }

  /** Returns the name as text spells it, such as {@code !cmath.complex} or {@code tensor}. */
  @Override
  public final String toString() {
    return keyword.isEmpty() ? (isType ? "!" : "#") + name : keyword;
  }


}
