package dev.irdl.processor.read;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javax.annotation.processing.Messager;
import javax.lang.model.element.Element;
import javax.tools.Diagnostic.Kind;
import org.jspecify.annotations.Nullable;

/** Gathers mistakes, so that reading goes on after one and none is reported twice. */
final class Mistakes {
  private record Key(Element element, @Nullable String message) {}

  private final Map<Key, Mistake> found = new LinkedHashMap<>();
  private final Map<Mistake, Element> readers = new HashMap<>();
  private @Nullable Element reading;
  private final boolean isLastRound;
  private int count;

  Mistakes(boolean isLastRound) {
    this.isLastRound = isLastRound;
  }

  void add(Mistake mistake) {
    found.putIfAbsent(new Key(mistake.element, mistake.getMessage()), mistake);
    count++;
    if (reading != null) {
      readers.put(mistake, reading);
    }
  }

  /** Notes the definition to blame for mistakes in class files, where no line can be shown. */
  void startReading(Element definition) {
    reading = definition;
  }

  /** Returns how many mistakes have been met, counting repeats. */
  int count() {
    return count;
  }

  /** Returns a reader's result, or notes the mistake that it throws and returns nothing. */
  <T> Optional<T> attempt(Supplier<T> reader) {
    try {
      return Optional.of(reader.get());
    } catch (Mistake mistake) {
      add(mistake);
    } catch (UnresolvedType unresolved) {
      if (!isLastRound) {
        throw unresolved;
      }
      add(new Mistake(unresolved.element(), UnresolvedType.ADVICE));
    }
    return Optional.empty();
  }

  /** Runs a check, and notes the mistake that it finds. */
  void check(Runnable check) {
    attempt(
        () -> {
          check.run();
          return check;
        });
  }

  /** Reports each mistake as an error. */
  void reportTo(Messager messager, Predicate<Element> isInSource) {
    for (Mistake mistake : found.values()) {
      Element reader = readers.getOrDefault(mistake, mistake.element);
      String message =
          (mistake.inheritor == null ? "" : "for " + mistake.inheritor.getSimpleName() + ", ")
              + mistake.getMessage();
      if (!isInSource.test(mistake.element) && !reader.equals(mistake.element)) {
        messager.printMessage(
            Kind.ERROR, "in " + mistake.element + ": " + mistake.getMessage(), reader);
      } else if (mistake.annotation == null) {
        messager.printMessage(Kind.ERROR, message, mistake.element);
      } else {
        messager.printMessage(
            Kind.ERROR, message, mistake.element, mistake.annotation, mistake.value);
      }
    }
  }
}
