package dev.irdl.opt.internal;

import dev.irdl.diagnostic.Source;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Replaces each {@code @file} with the arguments in that file. The quoting is LLVM's, from which
 * picocli's differs in backslashes, {@code #} and quotes inside a word.
 */
public final class ResponseFiles {
  /** On Windows a backslash separates folders, so it is not an escape there. */
  private static final boolean BACKSLASH_ESCAPES = File.separatorChar != '\\';

  private final List<String> expanded = new ArrayList<>();
  private final List<Path> open = new ArrayList<>();

  private ResponseFiles() {}

  public static List<String> expand(String[] arguments) {
    ResponseFiles files = new ResponseFiles();
    List.of(arguments).forEach(files::add);
    return files.expanded;
  }

  private void add(String argument) {
    Path file =
        argument.length() > 1 && argument.startsWith("@")
            ? Flags.fileOf(argument.substring(1)).filter(Files::exists).orElse(null)
            : null;
    if (file == null) {
      expanded.add(argument);
      return;
    }
    if (open.contains(file)) {
      throw new UsageException("'" + argument + "' includes itself");
    }
    open.add(file);
    words(read(file), file).forEach(this::add);
    open.remove(file);
  }

  private static String read(Path file) {
    try {
      String text = Source.read(file).text();
      if (text.indexOf(0) >= 0 || text.indexOf(0xFFFD) >= 0) {
        throw new UsageException("the arguments in '" + file + "' are not text in UTF-8");
      }
      return text;
    } catch (IOException e) {
      throw new UsageException("read", file, e);
    }
  }

  private static List<String> words(String text, Path file) {
    List<String> words = new ArrayList<>();
    StringBuilder word = null;
    char quote = 0;
    for (int at = 0; at < text.length(); at++) {
      char next = text.charAt(at);
      if (quote == 0 && Character.isWhitespace(next)) {
        if (word != null) {
          words.add(word.toString());
        }
        word = null;
        continue;
      }
      word = word == null ? new StringBuilder() : word;
      if (next == '\\' && BACKSLASH_ESCAPES && at + 1 < text.length()) {
        word.append(text.charAt(++at));
      } else if (next == quote) {
        quote = 0;
      } else if (quote == 0 && (next == '"' || next == '\'')) {
        quote = next;
      } else {
        word.append(next);
      }
    }
    if (quote != 0) {
      throw new UsageException("a quote in '" + file + "' is never closed");
    }
    if (word != null) {
      words.add(word.toString());
    }
    return words;
  }
}
