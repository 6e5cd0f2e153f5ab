package dev.irdl.processor;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import dev.irdl.annotation.DialectDef;
import dev.irdl.annotation.GeneratedCode;
import dev.irdl.dialect.Dialect;
import dev.irdl.processor.model.DialectName;
import dev.irdl.processor.read.OutputFolder;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.tools.Diagnostic.Kind;
import javax.tools.StandardLocation;

/**
 * Registers the dialects of a module for {@code ServiceLoader}.
 *
 * @param module the module's name, or the empty string
 * @param dialects those that this compilation has generated
 */
record ServiceRegistration(
    ProcessingEnvironment processing, String module, List<DialectName> dialects) {
  private static final String PATH = "META-INF/services/" + Dialect.class.getName();

  /** Writes the service file, keeping the dialects of an earlier compilation that still exist. */
  void writeFile() throws IOException {
    OutputFolder output =
        new OutputFolder(processing.getFiler(), module, StandardLocation.CLASS_OUTPUT);
    List<String> earlier =
        new String(output.read(PATH), UTF_8)
            .lines()
            .map(line -> line.replaceFirst("#.*", "").strip())
            .filter(SourceVersion::isName)
            .toList();
    Set<String> all = providers();
    earlier.stream().filter(name -> isCurrent(name, output)).forEach(all::add);
    if (!all.isEmpty() || !earlier.isEmpty()) {
      output.write(PATH, all.stream().map(name -> name + "\n").collect(joining()).getBytes(UTF_8));
    }
  }

  private Set<String> providers() {
    return dialects.stream()
        .map(dialect -> dialect.provider().reflectionName())
        .collect(toCollection(TreeSet::new));
  }

  /** Returns false for a provider that is gone, or whose dialect was renamed, moved or removed. */
  private boolean isCurrent(String provider, OutputFolder output) {
    Elements elements = processing.getElementUtils();
    TypeElement type = elements.getTypeElement(provider.replace('$', '.'));
    if (type != null && type.getAnnotation(GeneratedCode.class) == null) {
      return true;
    }
    String packageName = provider.substring(0, Math.max(0, provider.lastIndexOf('.')));
    if (dialects.stream().anyMatch(each -> each.facade().packageName().equals(packageName))) {
      return false;
    }
    if (type == null) {
      // The output need not be on the class path.
      return output.holdsClass(provider);
    }
    PackageElement home = elements.getPackageOf(type);
    DialectDef definition = home.getAnnotation(DialectDef.class);
    return definition != null
        && dialects.stream().noneMatch(each -> each.prefix().equals(definition.value()));
  }

  /** Warns of dialects that the module's declaration omits. On the module path only that counts. */
  void warnUnlessProvided() {
    ModuleElement declaration = processing.getElementUtils().getModuleElement(module);
    Set<String> missing = providers();
    missing.removeAll(
        ElementFilter.providesIn(declaration.getDirectives()).stream()
            .filter(
                each -> each.getService().getQualifiedName().contentEquals(Dialect.class.getName()))
            .flatMap(each -> each.getImplementations().stream())
            .map(provider -> provider.getQualifiedName().toString())
            .collect(toSet()));
    if (!missing.isEmpty()) {
      processing
          .getMessager()
          .printMessage(
              Kind.WARNING,
              "Context.discover() will miss dialects of this module; add 'provides %s with %s;'"
                  .formatted(Dialect.class.getName(), String.join(", ", missing)),
              declaration);
    }
  }
}
