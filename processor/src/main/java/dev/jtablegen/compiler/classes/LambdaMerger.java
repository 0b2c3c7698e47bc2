package dev.jtablegen.compiler.classes;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Rewrites a class of javac's so that its lambdas of one interface share a {@link LambdaClass}.
 *
 * <p>The JVM would make a class for each lambda, and a large description has thousands that run
 * once. The creation of a lambda becomes a call of a factory with the name of its body. A lambda
 * that needs more than a cast of its values, or that uses {@code this}, is left to the JVM. So is
 * one of an interface outside the JDK, as a description is known by its class.
 */
public final class LambdaMerger extends ClassVisitor {
  /** How javac's name for the body of a lambda starts. */
  public static final String BODY_PREFIX = "lambda$";

  private final List<LambdaClass> all = new ArrayList<>();
  private final Map<String, LambdaClass> byMethod = new HashMap<>();
  private boolean isInterface;

  public LambdaMerger(ClassVisitor next) {
    super(Opcodes.ASM9, next);
  }

  /** The class files that the rewritten class needs, by binary name. */
  public Map<String, byte[]> sharedClasses() {
    Map<String, byte[]> classes = new HashMap<>();
    all.forEach(shared -> classes.put(shared.name().replace('/', '.'), shared.toBytes()));
    return classes;
  }

  @Override
  public void visit(
      int version,
      int access,
      String name,
      @Nullable String signature,
      @Nullable String superName,
      String @Nullable [] interfaces) {
    isInterface = (access & Opcodes.ACC_INTERFACE) != 0;
    super.visit(version, access, name, signature, superName, interfaces);
  }

  @Override
  public MethodVisitor visitMethod(
      int access,
      String name,
      String descriptor,
      @Nullable String signature,
      String @Nullable [] exceptions) {
    if (isInterface) {
      return super.visitMethod(access, name, descriptor, signature, exceptions);
    }
    boolean isBody = (access & Opcodes.ACC_STATIC) != 0 && name.startsWith(BODY_PREFIX);
    int opened = isBody ? access & ~Opcodes.ACC_PRIVATE : access;
    return new Method(super.visitMethod(opened, name, descriptor, signature, exceptions));
  }

  private LambdaClass classFor(String host, Type function, String method, Type methodType) {
    String key = function + method + methodType;
    LambdaClass shared = byMethod.get(key);
    if (shared == null || shared.isFull()) {
      shared = new LambdaClass(host + "$$Lambdas" + all.size(), function, method, methodType);
      byMethod.put(key, shared);
      all.add(shared);
    }
    return shared;
  }

  private final class Method extends MethodVisitor {
    Method(MethodVisitor next) {
      super(Opcodes.ASM9, next);
    }

    @Override
    public void visitInvokeDynamicInsn(
        String name, String descriptor, Handle bootstrap, Object... arguments) {
      if (bootstrap.getName().equals("metafactory")
          && arguments[1] instanceof Handle body
          && body.getTag() == Opcodes.H_INVOKESTATIC
          && body.getName().startsWith(BODY_PREFIX)
          && Type.getReturnType(descriptor).getInternalName().startsWith("java/")
          && LambdaClass.canHold(Type.getArgumentTypes(descriptor))) {
        LambdaClass shared =
            classFor(body.getOwner(), Type.getReturnType(descriptor), name, (Type) arguments[0]);
        shared.add(body, descriptor);
        super.visitMethodInsn(
            Opcodes.INVOKESTATIC, shared.name(), body.getName(), descriptor, false);
      } else {
        super.visitInvokeDynamicInsn(name, descriptor, bootstrap, arguments);
      }
    }
  }
}
