package dev.jtablegen.compiler;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Rewrites a class so that it tells {@link GuardCalls} of each file that it is about to have the
 * JDK read. A call's operands are put aside in new local variables, shown to the guard, and put
 * back.
 */
final class ReadWatcher extends ClassVisitor {
  private static final String GUARD = Type.getInternalName(GuardCalls.class);
  private static final String READS = "(Ljava/lang/Object;ILjava/lang/Class;)V";
  private static final int EXTRA_STACK = 3;

  private final ClassReader reader;
  private final boolean isInterface;
  private final List<Runnable> bridges = new ArrayList<>();
  private final Map<String, Integer> localsByMethod = new HashMap<>();

  ReadWatcher(ClassReader reader, ClassVisitor next) {
    super(Opcodes.ASM9, next);
    this.reader = reader;
    this.isInterface = (reader.getAccess() & Opcodes.ACC_INTERFACE) != 0;
  }

  /** A call of a method or constructor. */
  private record Call(int opcode, String owner, String name, String descriptor) {
    private static final Set<String> FILE_TYPES =
        names("java/nio/file/Path java/io/File java/net/URL");
    private static final Set<String> READS_RECEIVER =
        names(
            "exists isFile isDirectory canRead length lastModified list listFiles"
                + " openStream openConnection getContent");
    private static final Set<String> TAKES_NAME =
        names(
            "java/io/FileInputStream.<init> java/io/FileReader.<init>"
                + " java/io/RandomAccessFile.<init> java/util/zip/ZipFile.<init>"
                + " java/util/jar/JarFile.<init> java/nio/file/FileSystems.newFileSystem"
                + " javax/xml/parsers/DocumentBuilder.parse javax/xml/parsers/SAXParser.parse"
                + " javax/xml/transform/stream/StreamSource.<init>"
                + " org/xml/sax/InputSource.<init> org/xml/sax/XMLReader.parse");
    private static final String WRITES =
        ".*(Writer|OutputStream|PrintStream|Formatter|Result)\\..*"
            + "|.*\\.(write|create|delete|set|newOutputStream|newBufferedWriter).*";

    private static Set<String> names(String text) {
      return Set.of(text.split(" ", -1));
    }

    private boolean hasReceiver() {
      return opcode != Opcodes.INVOKESTATIC && !name.equals("<init>");
    }

    /** What the call takes from the stack, but for an object that is not yet constructed. */
    List<Type> operands() {
      List<Type> operands = new ArrayList<>(List.of(Type.getArgumentTypes(descriptor)));
      if (hasReceiver()) {
        operands.add(0, Type.getObjectType(owner));
      }
      return operands;
    }

    /** The indices of the operands that name a file to read. */
    List<Integer> filesRead() {
      if (!owner.startsWith("java") && !owner.startsWith("org/xml/")) {
        return List.of();
      }
      if (FILE_TYPES.contains(owner)) {
        return hasReceiver() && READS_RECEIVER.contains(name) ? List.of(0) : List.of();
      }
      if (TAKES_NAME.contains(owner + "." + name) && !descriptor.startsWith("()")) {
        return List.of(hasReceiver() ? 1 : 0);
      }
      List<Integer> files = new ArrayList<>();
      List<Type> operands = operands();
      for (int i = 0; i < operands.size(); i++) {
        if (FILE_TYPES.contains(operands.get(i).getInternalName())) {
          files.add(i);
        }
      }
      return files.isEmpty() || (owner + "." + name).matches(WRITES) ? List.of() : files;
    }

    boolean walks() {
      return owner.equals("java/nio/file/Files")
          && (name.startsWith("walk") || name.equals("find"));
    }
  }

  @Override
  public MethodVisitor visitMethod(
      int access,
      String name,
      String descriptor,
      @Nullable String signature,
      String @Nullable [] exceptions) {
    return new Method(
        super.visitMethod(access, name, descriptor, signature, exceptions), name + descriptor);
  }

  @Override
  public void visitEnd() {
    bridges.forEach(Runnable::run);
    super.visitEnd();
  }

  /** ASM tells this only after a method's code, so a class that reads files is gone over twice. */
  private int localsOf(String method) {
    if (localsByMethod.isEmpty()) {
      reader.accept(
          new ClassVisitor(Opcodes.ASM9) {
            @Override
            public MethodVisitor visitMethod(
                int access,
                String name,
                String descriptor,
                @Nullable String signature,
                String @Nullable [] exceptions) {
              return new MethodVisitor(Opcodes.ASM9) {
                @Override
                public void visitMaxs(int maxStack, int maxLocals) {
                  localsByMethod.put(name + descriptor, maxLocals);
                }
              };
            }
          },
          ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
    }
    return localsByMethod.getOrDefault(method, 0);
  }

  /** The slot of each of some variables that start at {@code first}, and then the next free one. */
  private static int[] slots(List<Type> types, int first) {
    int[] slots = new int[types.size() + 1];
    slots[0] = first;
    for (int i = 0; i < types.size(); i++) {
      slots[i + 1] = slots[i] + types.get(i).getSize();
    }
    return slots;
  }

  /** Shows the guard the files among a call's operands, which are in slots, and pushes them all. */
  private void reportAndPush(MethodVisitor code, Call call, int[] slots) {
    List<Type> operands = call.operands();
    int depth = operands.indexOf(Type.INT_TYPE);
    for (int file : call.filesRead()) {
      code.visitVarInsn(Opcodes.ALOAD, slots[file]);
      if (call.walks() && depth >= 0) {
        code.visitVarInsn(Opcodes.ILOAD, slots[depth]);
      } else {
        code.visitLdcInsn(call.walks() ? Integer.MAX_VALUE : 0);
      }
      code.visitLdcInsn(Type.getObjectType(reader.getClassName()));
      code.visitMethodInsn(Opcodes.INVOKESTATIC, GUARD, "reads", READS, false);
    }
    for (int i = 0; i < operands.size(); i++) {
      code.visitVarInsn(operands.get(i).getOpcode(Opcodes.ILOAD), slots[i]);
    }
  }

  /** A method reference has no call to rewrite, so one that reads gets a method that has. */
  private Handle watched(Handle method, Type[] captured) {
    int opcode =
        switch (method.getTag()) {
          case Opcodes.H_INVOKESTATIC -> Opcodes.INVOKESTATIC;
          case Opcodes.H_INVOKEVIRTUAL -> Opcodes.INVOKEVIRTUAL;
          case Opcodes.H_INVOKEINTERFACE -> Opcodes.INVOKEINTERFACE;
          case Opcodes.H_NEWINVOKESPECIAL -> Opcodes.INVOKESPECIAL;
          default -> Opcodes.NOP;
        };
    Call call = new Call(opcode, method.getOwner(), method.getName(), method.getDesc());
    if (opcode == Opcodes.NOP || call.filesRead().isEmpty()) {
      return method;
    }
    boolean constructs = opcode == Opcodes.INVOKESPECIAL;
    Type result =
        constructs ? Type.getObjectType(call.owner()) : Type.getReturnType(call.descriptor());
    Type[] parameters = call.operands().toArray(new Type[0]);
    // A bound receiver must have exactly the type of its parameter.
    System.arraycopy(captured, 0, parameters, 0, captured.length);
    String name = "jtablegen$reads$" + bridges.size();
    String descriptor = Type.getMethodDescriptor(result, parameters);
    bridges.add(
        () -> {
          int access = Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC;
          MethodVisitor code = super.visitMethod(access, name, descriptor, null, null);
          int[] slots = slots(call.operands(), 0);
          code.visitCode();
          if (constructs) {
            code.visitTypeInsn(Opcodes.NEW, call.owner());
            code.visitInsn(Opcodes.DUP);
          }
          reportAndPush(code, call, slots);
          code.visitMethodInsn(
              opcode, call.owner(), call.name(), call.descriptor(), method.isInterface());
          code.visitInsn(result.getOpcode(Opcodes.IRETURN));
          int locals = slots[parameters.length];
          code.visitMaxs(2 + locals + EXTRA_STACK, locals);
          code.visitEnd();
        });
    return new Handle(Opcodes.H_INVOKESTATIC, reader.getClassName(), name, descriptor, isInterface);
  }

  private final class Method extends MethodVisitor {
    private final String id;
    private int locals;

    Method(MethodVisitor next, String id) {
      super(Opcodes.ASM9, next);
      this.id = id;
    }

    @Override
    public void visitMethodInsn(
        int opcode, String owner, String name, String descriptor, boolean onInterface) {
      Call call = new Call(opcode, owner, name, descriptor);
      if (!call.filesRead().isEmpty()) {
        List<Type> operands = call.operands();
        int[] slots = slots(operands, localsOf(id));
        for (int i = operands.size() - 1; i >= 0; i--) {
          super.visitVarInsn(operands.get(i).getOpcode(Opcodes.ISTORE), slots[i]);
        }
        reportAndPush(mv, call, slots);
        locals = Math.max(locals, slots[operands.size()]);
      }
      super.visitMethodInsn(opcode, owner, name, descriptor, onInterface);
    }

    @Override
    public void visitInvokeDynamicInsn(
        String name, String descriptor, Handle bootstrap, Object... arguments) {
      Object[] watched = arguments.clone();
      if (bootstrap.getOwner().equals("java/lang/invoke/LambdaMetafactory")
          && watched[1] instanceof Handle method) {
        watched[1] = watched(method, Type.getArgumentTypes(descriptor));
      }
      super.visitInvokeDynamicInsn(name, descriptor, bootstrap, watched);
    }

    @Override
    public void visitMaxs(int maxStack, int maxLocals) {
      super.visitMaxs(maxStack + EXTRA_STACK, Math.max(maxLocals, locals));
    }
  }
}
