package dev.irdl.opt.internal;

import dev.irdl.pass.Option;
import dev.irdl.pass.Pass;
import dev.irdl.passes.pipeline.PassRegistry;
import java.util.Optional;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** What {@code --help} and {@code --version} print. No other run pays for loading picocli. */
final class Help {
  private Help() {}

  static String usage(String tool, PassRegistry registry) {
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
    return new CommandLine(specOf(tool)).getUsageMessage(Ansi.OFF) + passes;
  }

  private static CommandSpec specOf(String tool) {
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
        OptionSpec.builder(Arguments.OUTPUT)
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
    return spec;
  }

  static String version(String tool) {
    // A named module has no package versions.
    String library =
        Optional.ofNullable(Help.class.getModule().getDescriptor())
            .flatMap(descriptor -> descriptor.rawVersion())
            .or(() -> Optional.ofNullable(Help.class.getPackage().getImplementationVersion()))
            .orElse("of unknown version");
    return tool + " (IRDL for Java " + library + ", for MLIR 22)\n";
  }
}
