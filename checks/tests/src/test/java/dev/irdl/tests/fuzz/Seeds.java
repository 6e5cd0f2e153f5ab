package dev.irdl.tests.fuzz;

import dev.irdl.diagnostic.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Finds the project's own files, and writes a fuzzer's first corpus. */
public final class Seeds {
  private Seeds() {}

  /** Takes the name of a target and the folder to fill. */
  public static void main(String[] arguments) throws Exception {
    Path corpus = Files.createDirectories(Path.of(arguments[1]));
    int number = 0;
    for (byte[] seed : Target.named(arguments[0]).getConstructor().newInstance().seeds()) {
      Files.write(corpus.resolve("seed-" + number++), seed);
    }
  }

  /** Returns the files of all modules' sources and tests whose names end in a suffix. */
  static List<Path> filesEndingIn(String suffix) throws IOException {
    List<Path> files = new ArrayList<>();
    for (Path parent :
        List.of(
            Path.of("../.."),
            Path.of("../../more-dialects"),
            Path.of("../../checks"),
            Path.of("../../examples"))) {
      try (Stream<Path> modules = Files.list(parent)) {
        for (Path sources :
            modules
                .map(module -> module.resolve("src"))
                .filter(Files::isDirectory)
                .sorted()
                .toList()) {
          try (Stream<Path> all = Files.walk(sources)) {
            files.addAll(all.filter(file -> file.toString().endsWith(suffix)).sorted().toList());
          }
        }
      }
    }
    return files;
  }

  /** Returns each case of those files. */
  static List<byte[]> casesEndingIn(String suffix) throws IOException {
    List<byte[]> cases = new ArrayList<>();
    for (Path file : filesEndingIn(suffix)) {
      for (Source part : Source.read(file).split()) {
        cases.add(Arrays.copyOfRange(part.bytes(), part.start(), part.end()));
      }
    }
    return cases;
  }
}
