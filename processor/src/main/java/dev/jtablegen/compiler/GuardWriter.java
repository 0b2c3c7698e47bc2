package dev.jtablegen.compiler;

import dev.jtablegen.compiler.classes.ClassVersion;
import dev.jtablegen.compiler.classes.LambdaMerger;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassTooLargeException;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Rewrites a class so that it cannot end the JVM, can be stopped, and tells of the files that it
 * reads. A current JDK has neither a security manager nor {@code Thread.stop} to do that with.
 *
 * <p>What is inserted has no jump and leaves the stack as it was, so the class's frames stay valid.
 */
final class GuardWriter {
  private static final String GUARD = Type.getInternalName(GuardCalls.class);
  private static final int EXTRA_STACK = 3;

  private final ClassNode type;
  private final Type self;

  /** False for a class of Java 1.4, which has no constants of classes. */
  private final boolean canNameItself;

  private GuardWriter(ClassNode type) {
    this.type = type;
    this.self = Type.getObjectType(type.name);
    this.canNameItself = (short) type.version >= Opcodes.V1_5;
  }

  /** A program's own classes under guard, and those of their lambdas, by binary name. */
  static Map<String, byte[]> guardEach(Map<String, byte[]> classFiles) {
    Map<String, byte[]> guarded = new HashMap<>();
    for (Map.Entry<String, byte[]> each : classFiles.entrySet()) {
      try {
        guarded.put(each.getKey(), guard(each.getValue(), guarded));
      } catch (ClassTooLargeException | MethodTooLargeException e) {
        // It is left out, so the loader tries again and fails at the line that needs the class.
      }
    }
    return guarded;
  }

  /** Given a map, it also merges the lambdas, and puts the classes that they then need there. */
  static byte[] guard(byte[] classFile, @Nullable Map<String, byte[]> lambdaClasses) {
    Set<String> fullMethods = new HashSet<>();
    while (true) {
      ClassNode type = ClassVersion.read(classFile, 0);
      new GuardWriter(type).guardAll(fullMethods);
      if (lambdaClasses != null) {
        lambdaClasses.putAll(LambdaMerger.merge(type));
      }
      // With the constants in their old order, no instruction grows.
      ClassWriter writer = new ClassWriter(new ClassReader(ClassVersion.readable(classFile)), 0);
      type.accept(writer);
      try {
        return writer.toByteArray();
      } catch (MethodTooLargeException e) {
        if (!fullMethods.add(e.getMethodName() + e.getDescriptor())) {
          throw e;
        }
      }
    }
  }

  /** The list grows by the bridges, which are thus guarded too. */
  private void guardAll(Set<String> fullMethods) {
    for (int i = 0; i < type.methods.size(); i++) {
      MethodNode method = type.methods.get(i);
      guardCalls(method);
      if (canNameItself && !fullMethods.contains(method.name + method.desc)) {
        addPolls(method.instructions);
      }
      method.maxStack += EXTRA_STACK;
    }
  }

  private void guardCalls(MethodNode method) {
    int firstFreeSlot = method.maxLocals;
    for (AbstractInsnNode each : method.instructions.toArray()) {
      if (each instanceof InvokeDynamicInsnNode lambda) {
        bridge(lambda);
      } else if (each instanceof MethodInsnNode call && endsJvm(call)) {
        String operands = Type.getMethodDescriptor(Type.VOID_TYPE, ReadWatcher.operands(call));
        method.instructions.set(call, callOfGuard(call.name, operands));
      } else if (each instanceof MethodInsnNode call && canNameItself) {
        ReadWatcher.watch(call, method, firstFreeSlot, self);
      }
    }
  }

  private static boolean endsJvm(MethodInsnNode call) {
    return (call.name.equals("exit") || call.name.equals("halt"))
        && (call.owner.equals("java/lang/System") || call.owner.equals("java/lang/Runtime"));
  }

  /**
   * A method reference has no call to rewrite, so one that needs a guard gets a method that has.
   */
  private void bridge(InvokeDynamicInsnNode lambda) {
    if (!lambda.bsm.getOwner().equals("java/lang/invoke/LambdaMetafactory")
        || !(lambda.bsmArgs[1] instanceof Handle target)) {
      return;
    }
    int opcode =
        switch (target.getTag()) {
          case Opcodes.H_INVOKESTATIC -> Opcodes.INVOKESTATIC;
          case Opcodes.H_INVOKEVIRTUAL -> Opcodes.INVOKEVIRTUAL;
          case Opcodes.H_INVOKEINTERFACE -> Opcodes.INVOKEINTERFACE;
          case Opcodes.H_NEWINVOKESPECIAL -> Opcodes.INVOKESPECIAL;
          default -> Opcodes.NOP;
        };
    MethodInsnNode call =
        new MethodInsnNode(
            opcode, target.getOwner(), target.getName(), target.getDesc(), target.isInterface());
    if (opcode != Opcodes.NOP && (endsJvm(call) || !ReadWatcher.filesRead(call).isEmpty())) {
      lambda.bsmArgs[1] = addBridge(call, Type.getArgumentTypes(lambda.desc));
    }
  }

  private Handle addBridge(MethodInsnNode call, Type[] captured) {
    boolean constructs = call.name.equals("<init>");
    Type result = constructs ? Type.getObjectType(call.owner) : Type.getReturnType(call.desc);
    Type[] parameters = ReadWatcher.operands(call);
    // A bound receiver must have exactly the type of its parameter.
    System.arraycopy(captured, 0, parameters, 0, captured.length);
    String name = "jtablegen$bridge$" + type.methods.size();
    String descriptor = Type.getMethodDescriptor(result, parameters);
    int access = Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC;
    GeneratorAdapter code =
        new GeneratorAdapter(access, new Method(name, descriptor), null, null, type);
    if (constructs) {
      code.newInstance(result);
      code.dup();
    }
    code.loadArgs();
    call.accept(code);
    code.returnValue();
    code.visitMaxs(2 + 2 * parameters.length, 2 * parameters.length);
    boolean isInterface = (type.access & Opcodes.ACC_INTERFACE) != 0;
    return new Handle(Opcodes.H_INVOKESTATIC, type.name, name, descriptor, isInterface);
  }

  /**
   * Also on entry, as a loop in a stream has no backward jump of the user's, but calls a lambda.
   */
  private void addPolls(InsnList code) {
    Set<LabelNode> passed = new HashSet<>();
    InsnList entry = poll();
    for (AbstractInsnNode each : code.toArray()) {
      if (each instanceof LabelNode label) {
        passed.add(label);
      } else if (each instanceof JumpInsnNode jump && passed.contains(jump.label)) {
        code.insertBefore(jump, poll());
      } else if (each instanceof LineNumberNode line && entry.getFirst() instanceof LdcInsnNode) {
        // The poll gets the method's first line, where a stack overflow is then reported.
        LabelNode start = new LabelNode();
        entry.insert(new LineNumberNode(line.line, start));
        entry.insert(start);
      }
    }
    if (code.size() > 0) {
      code.insert(entry);
    }
  }

  private InsnList poll() {
    InsnList poll = new InsnList();
    poll.add(new LdcInsnNode(self));
    poll.add(callOfGuard("poll", "(Ljava/lang/Class;)V"));
    return poll;
  }

  static MethodInsnNode callOfGuard(String name, String descriptor) {
    return new MethodInsnNode(Opcodes.INVOKESTATIC, GUARD, name, descriptor);
  }
}
