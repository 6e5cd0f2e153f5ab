package dev.irdl.processor.read;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import javax.annotation.processing.Filer;
import javax.annotation.processing.FilerException;
import javax.lang.model.element.Element;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.util.Elements;
import javax.tools.FileObject;
import javax.tools.StandardLocation;

/** A folder that the compiler writes one module's files to, with what earlier runs left there. */
public final class OutputFolder {
  private static final String ANY_FILE = "module-info.class";

  private final Filer filer;
  private final StandardLocation location;

  /** {@code module/} if several modules are being compiled, and else the empty string. */
  private final String qualifier;

  /** Finds the folder of a module, which has the empty name if it is the unnamed one. */
  public OutputFolder(Filer filer, String module, StandardLocation location) {
    this.filer = filer;
    this.location = location;
    this.qualifier = !module.isEmpty() && needsModule(filer) ? module + "/" : "";
  }

  /** The compiler wants a module's name only where it has several, and refuses it elsewhere. */
  private static boolean needsModule(Filer filer) {
    try {
      filer.getResource(StandardLocation.CLASS_OUTPUT, "", ANY_FILE);
      return false;
    } catch (IOException e) {
      return e instanceof FilerException;
    }
  }

  /** Returns the name of an element's module, or the empty string. */
  public static String moduleOf(Elements elements, Element element) {
    ModuleElement module = elements.getModuleOf(element);
    return module == null || module.isUnnamed() ? "" : module.getQualifiedName().toString();
  }

  /** Returns a package's or a class's name as the {@code Filer} takes it. */
  public String qualified(String name) {
    return qualifier + name;
  }

  /** Returns where the folder is. */
  public URI uri() throws IOException {
    return filer.getResource(location, qualifier, ANY_FILE).toUri().resolve(".");
  }

  /** Returns the content of a file, which is empty if there is none. */
  public byte[] read(String path) {
    try (InputStream in = filer.getResource(location, qualifier, path).openInputStream()) {
      return in.readAllBytes();
    } catch (IOException noSuchFile) {
      return new byte[0];
    }
  }

  /** Returns whether an earlier compilation left a class here, given its binary name. */
  public boolean holdsClass(String name) {
    return read(name.replace('.', '/') + ".class").length > 0;
  }

  /** Replaces a file. */
  public void write(String path, byte[] content) throws IOException {
    FileObject file = filer.createResource(location, qualifier, path);
    try (OutputStream out = file.openOutputStream()) {
      out.write(content);
    }
  }
}
