package dev.irdl.opt.internal;

import dev.irdl.diagnostic.Spelling;
import dev.irdl.pass.Option;
import dev.irdl.pass.Pass;
import dev.irdl.passes.pipeline.PassRegistry;
import dev.irdl.passes.pipeline.Pipeline;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/**
 * A parsed command line. It uses picocli's programmatic model, which starts 40 ms sooner than its
 * annotations.
 */
public final class Flags {
  private static final String STANDARD_STREAM = "-";
  static final String OUTPUT = "-o";

  private final CommandLine command;
  private final ParseResult parsed;

  private Flags(CommandLine command, ParseResult parsed) {
    this.command = command;
    this.parsed = parsed;
  }

  public static Flags parse(String tool, PassRegistry passes, String[] arguments) {
    CommandSpec spec = specOf(tool, passes);
    CommandLine command =
        new CommandLine(spec)
            .setPosixClusteredShortOptionsAllowed(false)
            .setOverwrittenOptionsAllowed(true)
            .setAllowOptionsAsOptionParameters(true)
            .setExpandAtFiles(false);
    try {
      return new Flags(
          command,
          command.parseArgs(Arguments.normalised(ResponseFiles.expand(arguments), passes)));
    } catch (UnmatchedArgumentException e) {
      String typed = e.getUnmatched().get(0);
      String name = typed.split("=", 2)[0];
      throw new UsageException(
          e.isUnknownOption()
              ? "there is no flag or pass '"
                  + name
                  + "'"
                  + Spelling.suggestion(name, spec.optionsMap().keySet())
              : "there can be only one input file, but '" + typed + "' is a second");
    } catch (ParameterException e) {
      throw new UsageException(String.valueOf(e.getMessage()));
    }
  }

  private static CommandSpec specOf(String tool, PassRegistry passes) {
    CommandSpec spec = CommandSpec.create().name(tool);
    spec.usageMessage()
        .abbreviateSynopsis(true)
        .sortOptions(false)
        .width(100)
        .longOptionsMaxWidth(40)
        .description(
            "Reads MLIR text, verifies it, runs passes in the order given and prints the result. Flags take one dash or two, and @FILE stands for the arguments in a file.");
    spec.addPositional(
        PositionalParamSpec.builder()
            .index("0")
            .arity("0..1")
            .paramLabel("FILE")
            .type(String.class)
            .description("The input. Default: standard input.")
            .build());
    spec.addOption(
        OptionSpec.builder(OUTPUT)
            .paramLabel("FILE")
            .type(String.class)
            .description("The output, which is replaced only on success. Default: standard output.")
            .build());
    for (Flag flag : Flag.values()) {
      OptionSpec.Builder option =
          (flag == Flag.PASS_PIPELINE
                  ? OptionSpec.builder("-p", flag.spelling())
                  : OptionSpec.builder(flag.spelling()))
              .description(flag.description);
      if (flag.label != null) {
        option.paramLabel(flag.label).type(String.class).arity(flag.needsValue() ? "1" : "0..1");
      }
      spec.addOption(option.build());
    }
    for (Pass pass : passes.passes()) {
      spec.addOption(
          OptionSpec.builder("--" + pass.name())
              .type(List.class)
              .auxiliaryTypes(String.class)
              .arity("1")
              .hidden(true)
              .build());
    }
    return spec;
  }

  boolean has(Flag flag) {
    if (flag.label == null) {
      return parsed.matchedOptionValue(flag.spelling(), flag == Flag.VERIFY_EACH);
    }
    return parsed.hasMatchedOption(flag.spelling())
        && (flag.needsValue() || !value(flag).equals(Arguments.OFF));
  }

  /** Returns the value of a flag that needs none, if it was given one. */
  Optional<String> optionalValue(Flag flag) {
    return Optional.of(value(flag)).filter(value -> has(flag) && !value.equals(Arguments.ON));
  }

  /** Returns each value that a flag was given, in order. */
  List<String> values(Flag flag) {
    return has(flag) ? parsed.matchedOption(flag.spelling()).originalStringValues() : List.of();
  }

  /** Returns a pipeline with the passes that were given as flags at its end, in their order. */
  Pipeline withPasses(Pipeline start, PassRegistry registry) {
    Pipeline passes = start;
    Map<String, Integer> uses = new HashMap<>();
    for (OptionSpec option : parsed.matchedOptions()) {
      Optional<Pass> pass = registry.find(option.longestName().substring(2));
      if (pass.isPresent()) {
        int use = uses.getOrDefault(option.longestName(), 0);
        uses.put(option.longestName(), use + 1);
        if (has(Flag.PASS_PIPELINE)) {
          throw new UsageException(
              "--pass-pipeline cannot be mixed with "
                  + option.longestName()
                  + "; name that pass in the pipeline");
        }
        String options = option.originalStringValues().get(use);
        passes = passes.then(pass.get(), registry.parseOptions(pass.get(), options));
      }
    }
    return passes;
  }

  String value(Flag flag) {
    return parsed.matchedOptionValue(flag.spelling(), "");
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
    return fileOf(parsed.matchedPositionalValue(0, STANDARD_STREAM));
  }

  Optional<Path> output() {
    return fileOf(parsed.matchedOptionValue(OUTPUT, STANDARD_STREAM));
  }

  /** Returns the output where it must be a file. A {@link Path} would forget a final slash. */
  Optional<Path> outputFile() {
    String name = parsed.matchedOptionValue(OUTPUT, STANDARD_STREAM);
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

  String help(PassRegistry registry) {
    StringBuilder passes =
        new StringBuilder("\nPasses, whose options are given as --pass='a=1 b=2':\n");
    for (Pass pass : registry.passes()) {
      passes
          .append("  --")
          .append(pass.name())
          .append("\n      ")
          .append(pass.description())
          .append('\n');
      for (Option<?> option : pass.options()) {
        passes
            .append("        ")
            .append(option)
            .append(": ")
            .append(option.description())
            .append('\n');
      }
    }
    return command.getUsageMessage(Ansi.OFF) + passes;
  }

  String version() {
    // A named module has no package versions.
    String library =
        Optional.ofNullable(Flags.class.getModule().getDescriptor())
            .flatMap(descriptor -> descriptor.rawVersion())
            .or(() -> Optional.ofNullable(Flags.class.getPackage().getImplementationVersion()))
            .orElse("of unknown version");
    return command.getCommandName() + " (IRDL for Java " + library + ", for MLIR 22)\n";
  }
}
