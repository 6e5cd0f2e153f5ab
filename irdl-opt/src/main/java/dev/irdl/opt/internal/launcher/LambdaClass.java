package dev.irdl.opt.internal.launcher;

import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_PRIVATE;
import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ACC_SUPER;
import static org.objectweb.asm.Opcodes.ACC_SYNTHETIC;
import static org.objectweb.asm.Opcodes.H_INVOKESTATIC;
import static org.objectweb.asm.Opcodes.H_NEWINVOKESPECIAL;
import static org.objectweb.asm.Opcodes.INVOKEINTERFACE;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;

import java.lang.invoke.LambdaMetafactory;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** The class of one lambda or method reference, as {@link LambdaMetafactory} specifies it. */
final class LambdaClass {
  private static final Type OBJECT = Type.getType(Object.class);
  private static final String FACTORY = "of";

  private final ClassNode node = new ClassNode();
  private final Type self;
  private final InvokeDynamicInsnNode site;
  private final Type[] captured;
  private final Type erased;
  private final Handle body;
  private final Type declared;

  LambdaClass(String name, InvokeDynamicInsnNode site) {
    this.self = Type.getObjectType(name);
    this.site = site;
    this.captured = Type.getArgumentTypes(site.desc);
    this.erased = (Type) site.bsmArgs[0];
    this.body = (Handle) site.bsmArgs[1];
    this.declared = (Type) site.bsmArgs[2];
  }

  /** Returns whether a call site makes a plain lambda, which is not serializable. */
  static boolean fits(InvokeDynamicInsnNode site) {
    return site.bsm.getOwner().equals(Type.getInternalName(LambdaMetafactory.class))
        && site.bsm.getName().equals("metafactory");
  }

  /** Returns what takes the place of the call site. */
  AbstractInsnNode instantiation() {
    return new MethodInsnNode(INVOKESTATIC, self.getInternalName(), FACTORY, site.desc);
  }

  ClassNode write(ClassNode host) {
    String[] interfaces = {Type.getReturnType(site.desc).getInternalName()};
    int access = ACC_FINAL | ACC_SUPER | ACC_SYNTHETIC;
    node.visit(
        host.version, access, self.getInternalName(), null, OBJECT.getInternalName(), interfaces);
    node.visitNestHost(host.name);
    writeFactory(writeConstructor());
    writeCall();
    return node;
  }

  private GeneratorAdapter start(int access, Method method) {
    return new GeneratorAdapter(access, method, null, null, node);
  }

  private Method writeConstructor() {
    Method constructor = new Method("<init>", Type.VOID_TYPE, captured);
    GeneratorAdapter code = start(ACC_PRIVATE, constructor);
    code.loadThis();
    code.invokeConstructor(OBJECT, new Method("<init>", "()V"));
    for (int i = 0; i < captured.length; i++) {
      node.visitField(
          ACC_PRIVATE | ACC_FINAL, "captured" + i, captured[i].getDescriptor(), null, null);
      code.loadThis();
      code.loadArg(i);
      code.putField(self, "captured" + i, captured[i]);
    }
    code.returnValue();
    return constructor;
  }

  private void writeFactory(Method constructor) {
    GeneratorAdapter factory = start(ACC_STATIC, new Method(FACTORY, site.desc));
    boolean isShared = captured.length == 0;
    GeneratorAdapter code = isShared ? start(ACC_STATIC, new Method("<clinit>", "()V")) : factory;
    code.newInstance(self);
    code.dup();
    code.loadArgs();
    code.invokeConstructor(self, constructor);
    if (isShared) {
      node.visitField(
          ACC_PRIVATE | ACC_STATIC | ACC_FINAL, "INSTANCE", self.getDescriptor(), null, null);
      code.putStatic(self, "INSTANCE", self);
      code.returnValue();
      factory.getStatic(self, "INSTANCE", self);
    }
    factory.returnValue();
  }

  private void writeCall() {
    GeneratorAdapter code = start(ACC_PUBLIC, new Method(site.name, erased.getDescriptor()));
    Type owner = Type.getObjectType(body.getOwner());
    List<Type> parameters = new ArrayList<>(List.of(Type.getArgumentTypes(body.getDesc())));
    Type result = Type.getReturnType(body.getDesc());
    int opcode = INVOKESTATIC;
    if (body.getTag() == H_NEWINVOKESPECIAL) {
      code.newInstance(owner);
      code.dup();
      result = owner;
      opcode = INVOKESPECIAL;
    } else if (body.getTag() != H_INVOKESTATIC) {
      parameters.add(0, owner);
      opcode = body.isInterface() ? INVOKEINTERFACE : INVOKEVIRTUAL;
    }
    for (int i = 0; i < captured.length; i++) {
      code.loadThis();
      code.getField(self, "captured" + i, captured[i]);
    }
    for (int i = 0; i < erased.getArgumentCount(); i++) {
      code.loadArg(i);
      Type argument = declared.getArgumentTypes()[i];
      convert(code, erased.getArgumentTypes()[i], argument);
      convert(code, argument, parameters.get(captured.length + i));
    }
    code.visitMethodInsn(
        opcode, body.getOwner(), body.getName(), body.getDesc(), body.isInterface());
    // A return of nothing discards what is on the stack.
    if (erased.getReturnType().getSort() != Type.VOID) {
      convert(code, result, erased.getReturnType());
    }
    code.returnValue();
  }

  private static void convert(GeneratorAdapter code, Type from, Type to) {
    if (from.equals(to)) {
      return;
    }
    if (isPrimitive(from) && isPrimitive(to)) {
      code.cast(from, to);
    } else if (isPrimitive(from)) {
      code.valueOf(from);
    } else if (isPrimitive(to)) {
      // Alone among the wrappers that can be widened, Character is no Number.
      Type unboxed = from.equals(Type.getType(Character.class)) ? Type.CHAR_TYPE : to;
      code.unbox(unboxed);
      code.cast(unboxed, to);
    } else {
      code.checkCast(to);
    }
  }

  private static boolean isPrimitive(Type type) {
    return type.getSort() < Type.ARRAY;
  }
}
