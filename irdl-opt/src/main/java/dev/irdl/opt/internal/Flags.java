package dev.irdl.opt.internal;

import static java.util.Objects.requireNonNullElse;

import dev.irdl.passes.pipeline.PassRegistry;
import dev.irdl.passes.pipeline.Pipeline;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** A parsed command line. */
final class Flags {
  private static final String STANDARD_STREAM = "-";

  private final Arguments given;

  private Flags(Arguments given) {
    this.given = given;
  }

  static Flags parse(PassRegistry passes, String[] arguments) {
    return new Flags(new Arguments(ResponseFiles.expand(arguments), passes));
  }

  boolean has(Flag flag) {
    if (!given.values.containsKey(flag)) {
      return flag == Flag.VERIFY_EACH;
    }
    return flag.needsValue() || !value(flag).equals(Arguments.OFF);
  }

  /** Returns the value of a flag that needs none, if it was given one. */
  Optional<String> optionalValue(Flag flag) {
    return Optional.of(value(flag)).filter(value -> has(flag) && !value.equals(Arguments.ON));
  }

  /** Returns each value that a flag was given, in order. */
  List<String> values(Flag flag) {
    return given.values.getOrDefault(flag, List.of());
  }

  /** Returns a pipeline with the passes that were given as flags at its end, in their order. */
  Pipeline withPasses(Pipeline start, PassRegistry registry) {
    Pipeline passes = start;
    for (Arguments.PassFlag flag : given.passes) {
      if (has(Flag.PASS_PIPELINE)) {
        throw new UsageException(
            "--pass-pipeline cannot be mixed with --"
                + flag.pass().name()
                + "; name that pass in the pipeline");
      }
      passes = passes.then(flag.pass(), registry.parseOptions(flag.pass(), flag.options()));
    }
    return passes;
  }

  /** Returns the last value that a flag was given, or the empty string. */
  String value(Flag flag) {
    List<String> all = values(flag);
    return all.isEmpty() ? "" : all.get(all.size() - 1);
  }

  long number(Flag flag, long otherwise) {
    if (!has(flag)) {
      return otherwise;
    }
    if (!value(flag).matches("\\d{1,18}")) {
      throw new UsageException(
          flag.spelling() + " takes a whole number, not '" + value(flag) + "'");
    }
    return Long.parseLong(value(flag));
  }

  Optional<Path> input() {
    return fileOf(requireNonNullElse(given.input, STANDARD_STREAM));
  }

  Optional<Path> output() {
    return fileOf(requireNonNullElse(given.output, STANDARD_STREAM));
  }

  /** Returns the output where it must be a file. A {@link Path} would forget a final slash. */
  Optional<Path> outputFile() {
    String name = requireNonNullElse(given.output, STANDARD_STREAM);
    if (name.endsWith("/")) {
      throw new UsageException("cannot write '" + name + "': it names a folder");
    }
    return output();
  }

  static Optional<Path> fileOf(String name) {
    try {
      return name.equals(STANDARD_STREAM) ? Optional.empty() : Optional.of(Path.of(name));
    } catch (InvalidPathException e) {
      throw new UsageException("'" + name + "' cannot name a file here: " + e.getReason());
    }
  }
}
