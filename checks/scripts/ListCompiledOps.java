import dev.irdl.dialect.Dialect;
import dev.irdl.ir.OpDefinition;
import dev.irdl.ir.OperationState;
import dev.irdl.spi.attribute.AttrDefinition;
import dev.irdl.spi.dialect.ParametricDefinition;
import dev.irdl.spi.format.OpFormat;
import java.lang.reflect.Method;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Loads each definition of the dialects in a package, and says which ops have a builder or a format. */
public final class ListCompiledOps {
  private ListCompiledOps() {}

  public static void main(String[] args) throws ReflectiveOperationException {
    for (Dialect dialect : ServiceLoader.load(Dialect.class)) {
      if (dialect.getClass().getName().startsWith(args[0] + ".")) {
        list(dialect);
      }
    }
  }

  private static void list(Dialect dialect) throws ReflectiveOperationException {
    Class<?> facade = Class.forName(dialect.getClass().getName().replaceFirst("Dialect$", ""));
    Set<String> returned =
        Stream.of(facade.getMethods())
            .map(Method::getReturnType)
            .map(Class::getName)
            .collect(Collectors.toSet());
    for (AttrDefinition definition : dialect.typesAndAttributes()) {
      if (definition instanceof ParametricDefinition parametric) {
        parametric.syntax();
      }
    }
    for (OpDefinition op : dialect.ops()) {
      String type = OperationState.of(op).create().getClass().getSuperclass().getName();
      // Asking this compiles the format.
      op.findTrait(OpFormat.class).ifPresent(format -> format.isDeclarative(op));
      System.out.println(
          op.name()
              + (returned.contains(type + "Builder") ? " builder" : "")
              + (op.hasTrait(OpFormat.class) ? " format" : ""));
    }
  }
}
