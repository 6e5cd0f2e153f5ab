package dev.irdl.processor.read;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import javax.annotation.processing.Messager;
import javax.lang.model.element.Element;
import org.jspecify.annotations.Nullable;

/** Gathers mistakes, so that reading goes on after one and none is reported twice. */
public final class Mistakes {
  private record Key(Element element, @Nullable String message) {}

  private final Map<Key, Mistake> found = new LinkedHashMap<>();
  private int count;

  /** Creates an empty list. */
  public Mistakes() {}

  void add(Mistake mistake) {
    found.putIfAbsent(new Key(mistake.element, mistake.getMessage()), mistake);
    count++;
  }

  /** Returns how many mistakes have been met, counting repeats. */
  int count() {
    return count;
  }

  /** Returns what a reader gives, or nothing if it finds a mistake. */
  <T> Optional<T> attempt(Supplier<T> reader) {
    try {
      return Optional.of(reader.get());
    } catch (Mistake mistake) {
      add(mistake);
      return Optional.empty();
    }
  }

  /** Reports each mistake as an error. */
  public void reportTo(Messager messager) {
    for (Mistake mistake : found.values()) {
      if (mistake.annotation == null) {
        messager.printMessage(
            javax.tools.Diagnostic.Kind.ERROR, mistake.getMessage(), mistake.element);
      } else {
        messager.printMessage(
            javax.tools.Diagnostic.Kind.ERROR,
            mistake.getMessage(),
            mistake.element,
            mistake.annotation,
            mistake.value);
      }
    }
  }
}
