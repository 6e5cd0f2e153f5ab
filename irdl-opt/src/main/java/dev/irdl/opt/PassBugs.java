package dev.irdl.opt;

import dev.irdl.attribute.FileLocation;
import dev.irdl.diagnostic.DiagnosticException;

/** Leads the author of a pass to the line that threw, since the tool prints no stack trace. */
final class PassBugs {
  private PassBugs() {}

  /** Runs passes. If one throws, its error gets a note on the innermost line of the user's code. */
  static void locate(Runnable passes) {
    try {
      passes.run();
    } catch (DiagnosticException error) {
      Throwable bug = error;
      while (bug instanceof DiagnosticException) {
        bug = bug.getCause();
      }
      for (StackTraceElement frame : bug == null ? new StackTraceElement[0] : bug.getStackTrace()) {
        if (frame.getClassName().equals(PassBugs.class.getName())) {
          break;
        }
        if (frame.getFileName() != null
            && frame.getLineNumber() > 0
            && !frame.getClassName().matches("(java|jdk|sun|dev\\.irdl)\\..*")) {
          throw error.withNote(
              FileLocation.of(frame.getFileName(), frame.getLineNumber(), 0),
              "the exception came from this line of " + frame.getClassName());
        }
      }
      throw error;
    }
  }
}
