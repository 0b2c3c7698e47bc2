package dev.jtablegen.compiler.classes;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Rewrites a class of javac's so that its lambdas of one interface share a {@link LambdaClass}.
 *
 * <p>The JVM would make a class for each lambda, and a large description has thousands that run
 * once. The creation of a lambda becomes a call of a factory with the name of its body. A lambda
 * that uses {@code this} is left to the JVM. So is one of an interface outside the JDK, as a
 * description is known by its class.
 */
public final class LambdaMerger {
  /** How javac's name for the body of a lambda starts. */
  public static final String BODY_PREFIX = "lambda$";

  private LambdaMerger() {}

  /** Returns the class files that the rewritten class needs, by binary name. */
  public static Map<String, byte[]> merge(ClassNode host) {
    if ((host.access & Opcodes.ACC_INTERFACE) != 0) {
      return Map.of();
    }
    List<LambdaClass> all = new ArrayList<>();
    Map<String, LambdaClass> byMethod = new HashMap<>();
    for (MethodNode method : host.methods) {
      if ((method.access & Opcodes.ACC_STATIC) != 0 && method.name.startsWith(BODY_PREFIX)) {
        method.access &= ~Opcodes.ACC_PRIVATE;
      }
      for (AbstractInsnNode each : method.instructions.toArray()) {
        if (each instanceof InvokeDynamicInsnNode lambda && canMerge(lambda)) {
          String key = Type.getReturnType(lambda.desc) + lambda.name + lambda.bsmArgs[0];
          LambdaClass shared = byMethod.get(key);
          if (shared == null || shared.isFull()) {
            shared = new LambdaClass(host.name + "$$Lambdas" + all.size(), lambda);
            byMethod.put(key, shared);
            all.add(shared);
          }
          method.instructions.set(lambda, shared.add(lambda));
        }
      }
    }
    Map<String, byte[]> classes = new HashMap<>();
    all.forEach(shared -> classes.put(shared.self.getClassName(), shared.toBytes()));
    return classes;
  }

  private static boolean canMerge(InvokeDynamicInsnNode lambda) {
    return lambda.bsm.getName().equals("metafactory")
        && lambda.bsmArgs[1] instanceof Handle body
        && body.getTag() == Opcodes.H_INVOKESTATIC
        && body.getName().startsWith(BODY_PREFIX)
        && Type.getReturnType(lambda.desc).getInternalName().startsWith("java/")
        && Type.getArgumentCount(lambda.desc) <= LambdaClass.MAX_CAPTURED;
  }
}
