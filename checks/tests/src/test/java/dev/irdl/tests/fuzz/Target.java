package dev.irdl.tests.fuzz;

import java.io.IOException;
import java.util.List;

/**
 * A parser under fuzzing. Its class is named {@code XFuzzer}, and also has the method that Jazzer
 * calls, {@code public static void fuzzerTestOneInput(byte[])}, which throws on a finding.
 */
interface Target {
  /** Returns inputs to start from, taken from the project's own files. */
  List<byte[]> seeds() throws IOException;

  static Class<? extends Target> named(String name) throws ClassNotFoundException {
    return Class.forName(Target.class.getPackageName() + "." + name + "Fuzzer")
        .asSubclass(Target.class);
  }
}
