package dev.jtablegen.compiler;

import static dev.jtablegen.compiler.classes.ClassVersion.MAJOR_VERSION_OFFSET;

import dev.jtablegen.compiler.classes.ClassVersion;
import dev.jtablegen.compiler.classes.LambdaMerger;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Rewrites a class so that it cannot end the JVM and can be stopped. A current JDK has neither a
 * security manager nor {@code Thread.stop} to do that with.
 */
final class GuardWriter extends ClassVisitor {
  private static final String GUARD = Type.getInternalName(GuardCalls.class);

  private final Type self;
  private final boolean canPoll;
  private final Set<String> fullMethods;

  private GuardWriter(ClassReader reader, ClassVisitor writer, Set<String> fullMethods) {
    super(Opcodes.ASM9, canNameItself(reader) ? new ReadWatcher(reader, writer) : writer);
    this.self = Type.getObjectType(reader.getClassName());
    this.canPoll = canNameItself(reader);
    this.fullMethods = fullMethods;
  }

  private static boolean canNameItself(ClassReader reader) {
    return reader.readUnsignedShort(MAJOR_VERSION_OFFSET) >= Opcodes.V1_5;
  }

  /** Given a map, it also merges the lambdas, and puts the classes that they then need there. */
  static byte[] guard(byte[] classFile, @Nullable Map<String, byte[]> lambdaClasses) {
    ClassReader reader = new ClassReader(ClassVersion.readable(classFile));
    Set<String> fullMethods = new HashSet<>();
    while (true) {
      ClassWriter writer = new ClassWriter(reader, 0);
      LambdaMerger merger = new LambdaMerger(writer);
      reader.accept(
          new GuardWriter(reader, lambdaClasses == null ? writer : merger, fullMethods), 0);
      try {
        byte[] guarded = writer.toByteArray();
        System.arraycopy(classFile, MAJOR_VERSION_OFFSET, guarded, MAJOR_VERSION_OFFSET, 2);
        if (lambdaClasses != null) {
          lambdaClasses.putAll(merger.sharedClasses());
        }
        return guarded;
      } catch (MethodTooLargeException e) {
        if (!fullMethods.add(e.getMethodName() + e.getDescriptor())) {
          throw e;
        }
      }
    }
  }

  @Override
  public MethodVisitor visitMethod(
      int access,
      String name,
      String descriptor,
      @Nullable String signature,
      String @Nullable [] exceptions) {
    MethodVisitor next = super.visitMethod(access, name, descriptor, signature, exceptions);
    return new Method(next, canPoll && !fullMethods.contains(name + descriptor));
  }

  /**
   * The descriptor of the method of {@link GuardCalls} that stands in for a method, if one does.
   */
  private static @Nullable String standIn(String owner, String name) {
    if (owner.equals("java/lang/System") && name.equals("exit")) {
      return "(I)V";
    }
    boolean ends = name.equals("exit") || name.equals("halt");
    return ends && owner.equals("java/lang/Runtime") ? "(Ljava/lang/Runtime;I)V" : null;
  }

  private final class Method extends MethodVisitor {
    private final boolean polls;
    private final Set<Label> passed = new HashSet<>();
    private final Label entry = new Label();
    private boolean hasLine;

    Method(MethodVisitor next, boolean polls) {
      super(Opcodes.ASM9, next);
      this.polls = polls;
    }

    /** Puts the first poll on the first line, where a stack overflow is then reported. */
    @Override
    public void visitLineNumber(int line, Label start) {
      super.visitLineNumber(line, start);
      if (!hasLine) {
        hasLine = true;
        super.visitLineNumber(line, entry);
      }
    }

    /** A loop in a stream has no backward jump of the user's, but enters a lambda. */
    @Override
    public void visitCode() {
      super.visitCode();
      super.visitLabel(entry);
      poll();
    }

    @Override
    public void visitLabel(Label label) {
      passed.add(label);
      super.visitLabel(label);
    }

    @Override
    public void visitJumpInsn(int opcode, Label target) {
      if (passed.contains(target)) {
        poll();
      }
      super.visitJumpInsn(opcode, target);
    }

    @Override
    public void visitMethodInsn(
        int opcode, String owner, String name, String descriptor, boolean isInterface) {
      String standIn = standIn(owner, name);
      if (standIn == null) {
        super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
      } else {
        super.visitMethodInsn(Opcodes.INVOKESTATIC, GUARD, name, standIn, false);
      }
    }

    @Override
    public void visitInvokeDynamicInsn(
        String name, String descriptor, Handle bootstrap, Object... arguments) {
      Object[] guarded = arguments.clone();
      for (int i = 0; i < guarded.length; i++) {
        if (guarded[i] instanceof Handle method) {
          String standIn = standIn(method.getOwner(), method.getName());
          if (standIn != null) {
            guarded[i] =
                new Handle(Opcodes.H_INVOKESTATIC, GUARD, method.getName(), standIn, false);
          }
        }
      }
      super.visitInvokeDynamicInsn(name, descriptor, bootstrap, guarded);
    }

    @Override
    public void visitMaxs(int maxStack, int maxLocals) {
      super.visitMaxs(maxStack + 1, maxLocals);
    }

    private void poll() {
      if (polls) {
        super.visitLdcInsn(self);
        super.visitMethodInsn(Opcodes.INVOKESTATIC, GUARD, "poll", "(Ljava/lang/Class;)V", false);
      }
    }
  }
}
