package dev.irdl.jvm.internal.type;

import dev.irdl.attribute.FloatType;
import dev.irdl.attribute.FunctionType;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Types;
import dev.irdl.builtin.BaseMemRefType;
import dev.irdl.builtin.MemRefType;
import dev.irdl.jvm.ObjectType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Chooses the representation of each type in one program. */
public final class Representations {
  /** Boxing recurses over memrefs of memrefs, and nobody needs them deeper. */
  private static final int DEEPEST_MEMREF = 32;

  private final Function<Type, @Nullable Class<?>> mapping;
  private final Map<Type, Optional<Representation>> known = new HashMap<>();
  private final Set<Class<?>> buffered = new HashSet<>();

  /** Takes the classes that the host has given to types. */
  public Representations(Function<Type, @Nullable Class<?>> mapping) {
    this.mapping = mapping;
  }

  /** Notes that bytes are viewed as elements of a type. No code may have been written yet. */
  public void allowViewsAs(Type element) {
    if (find(element).orElse(null) instanceof Single single
        && Memory.BUFFERS.containsKey(single.storage())
        && buffered.add(single.storage())) {
      buffered.add(byte.class);
      known.clear();
    }
  }

  /** Returns the representation of a type that has been found to have one. */
  public Representation of(Type type) {
    return find(type).orElseThrow();
  }

  public List<Representation> of(List<Type> types) {
    return types.stream().map(this::of).toList();
  }

  public List<Class<?>> carriersOf(List<Type> types) {
    List<Class<?>> carriers = new ArrayList<>();
    types.forEach(type -> carriers.addAll(of(type).carriers()));
    return carriers;
  }

  public Optional<Representation> find(Type type) {
    Optional<Representation> found = known.get(type);
    if (found == null) {
      found = Optional.ofNullable(choose(type));
      known.put(type, found);
    }
    return found;
  }

  private @Nullable Representation choose(Type type) {
    if (type instanceof FloatType real) {
      return new Floating(real.format());
    }
    if (Types.isScalar(type)) {
      return new Integral(Types.bitWidth(type));
    }
    if (type instanceof FunctionType) {
      return new FunctionNumber();
    }
    if (type instanceof BaseMemRefType memref) {
      return depthOf(memref) > DEEPEST_MEMREF ? null : chooseForMemRef(memref);
    }
    Class<?> mapped = mapping.apply(type);
    if (mapped != null) {
      return new Opaque(JavaType.ofHost(mapped));
    }
    return type instanceof ObjectType object
        ? new Opaque(JavaType.named(object.className()))
        : null;
  }

  private static int depthOf(Type type) {
    int depth = 0;
    for (Type inner = type; inner instanceof BaseMemRefType memref; inner = memref.elementType()) {
      depth++;
    }
    return depth;
  }

  private @Nullable Representation chooseForMemRef(BaseMemRefType type) {
    Representation element = find(type.elementType()).orElse(null);
    if (element == null) {
      return null;
    }
    boolean isBuffer = element instanceof Single single && buffered.contains(single.storage());
    Memory memory = new Memory(element, isBuffer);
    return type instanceof MemRefType ranked
        ? ranked.strided().map(layout -> new RankedMemRef(ranked, layout, memory)).orElse(null)
        : new UnrankedMemRef(memory);
  }
}
