package dev.irdl.jvm.internal.runtime;

/** Puts the true positions in a stack trace where a class file could not hold them. */
public final class StackTraces {
  /** Line numbers from here on count the entries of a method's table. */
  public static final int FIRST_STAND_IN = 60_000;

  /** The module of a mended frame. It prints as none, and keeps a frame from being mended twice. */
  private static final String MENDED = "";

  private StackTraces() {}

  /** Returns one entry of a table, which is such entries in a row. */
  public static String entry(String file, int line) {
    return line + ":" + file.length() + ":" + file;
  }

  /** Mends the frames of one method, and returns the exception. */
  public static Throwable relocate(Throwable thrown, String owner, String method, String table) {
    StackTraceElement[] frames = thrown.getStackTrace();
    for (int i = 0; i < frames.length; i++) {
      StackTraceElement frame = frames[i];
      if (frame.getLineNumber() >= FIRST_STAND_IN
          && !MENDED.equals(frame.getModuleName())
          && frame.getMethodName().equals(method)
          && frame.getClassName().equals(owner)) {
        frames[i] = lookUp(owner, method, table, frame.getLineNumber() - FIRST_STAND_IN);
      }
    }
    thrown.setStackTrace(frames);
    return thrown;
  }

  private static StackTraceElement lookUp(String owner, String method, String table, int index) {
    for (int start = 0, i = 0; start < table.length(); i++) {
      int lineEnd = table.indexOf(':', start);
      int lengthEnd = table.indexOf(':', lineEnd + 1);
      int end = lengthEnd + 1 + Integer.parseInt(table, lineEnd + 1, lengthEnd, 10);
      if (i == index) {
        int line = Integer.parseInt(table, start, lineEnd, 10);
        String file = table.substring(lengthEnd + 1, end);
        return new StackTraceElement(null, MENDED, null, owner, method, file, line);
      }
      start = end;
    }
    return new StackTraceElement(owner, method, null, -1);
  }
}
