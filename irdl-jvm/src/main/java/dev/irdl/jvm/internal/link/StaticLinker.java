package dev.irdl.jvm.internal.link;

import static dev.irdl.jvm.internal.code.Calls.invoke;
import static dev.irdl.jvm.internal.code.Exprs.cast;
import static org.objectweb.asm.Opcodes.INVOKEINTERFACE;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;

import dev.irdl.jvm.internal.classfile.ClassFile;
import dev.irdl.jvm.internal.code.Expr;
import dev.irdl.jvm.internal.code.Unit;
import dev.irdl.jvm.internal.emit.Refusal;
import dev.irdl.jvm.internal.type.JavaSignature;
import dev.irdl.number.FloatValue;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.stream.Stream;

/** Links by name, as code in a jar must. */
final class StaticLinker extends Linker {
  StaticLinker(Settings settings) {
    super(settings);
  }

  @Override
  Callee link(Binding binding, JavaSignature signature, Unit unit) {
    if (!(binding instanceof Binding.OfMethods methods)) {
      throw new Refusal("is bound to a handle or a lambda, which a jar cannot hold; name a method");
    }
    Method method = methods.choose(signature);
    MethodType type = methods.typeOf(method);
    Class<?> owner = methods.owner();
    if (!Modifier.isPublic(method.getModifiers())
        || !Stream.concat(Stream.of(owner), type.parameterList().stream())
            .allMatch(used -> Modifier.isPublic(used.getModifiers()))) {
      throw new Refusal(
          "is bound to " + method + ", but a jar needs a public method of public classes");
    }
    if (signature.hasSeveralResults() && type.returnType().isRecord()) {
      throw new Refusal("is bound to a method that returns a record, but a jar needs an Object[]");
    }
    if (type.toMethodDescriptorString().contains(ClassFile.nameOf(FloatValue.class))) {
      throw new Refusal("passes an f80 or an f128, for which a jar has a class of its own");
    }
    int onInstance = owner.isInterface() ? INVOKEINTERFACE : INVOKEVIRTUAL;
    int opcode = Modifier.isStatic(method.getModifiers()) ? INVOKESTATIC : onInstance;
    return arguments -> {
      Expr[] typed = new Expr[arguments.size()];
      Arrays.setAll(typed, i -> cast(arguments.get(i), type.parameterType(i)));
      Expr result = invoke(opcode, owner, method.getName(), Handles.typeOf(method), false, typed);
      return cast(result, signature.erased().returnType());
    };
  }
}
