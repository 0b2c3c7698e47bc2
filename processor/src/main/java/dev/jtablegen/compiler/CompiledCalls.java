package dev.jtablegen.compiler;

import dev.jtablegen.compiler.classes.ClassVersion;
import dev.jtablegen.compiler.classes.LambdaMerger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * The calls in a class file. A stack frame has a line and no column, so a call is told from its
 * like on the same line by its rank among them.
 */
final class CompiledCalls {
  private final Map<String, List<Call>> byMethod = new HashMap<>();
  private final Map<Integer, List<Call>> byLine = new HashMap<>();
  private int offset;

  /** A call of {@code callee}, or the creation of a lambda whose body is the method of that key. */
  record Call(int offset, int line, String callee, boolean isLambda) {}

  CompiledCalls(byte[] classFile) {
    List<String> declared = new ArrayList<>();
    ClassReader reader =
        new ClassReader(ClassVersion.readable(classFile)) {
          @Override
          protected void readBytecodeInstructionOffset(int bytecodeOffset) {
            offset = bytecodeOffset;
          }
        };
    reader.accept(
        new ClassVisitor(Opcodes.ASM9) {
          @Override
          public MethodVisitor visitMethod(
              int access,
              String name,
              String descriptor,
              @Nullable String signature,
              String @Nullable [] exceptions) {
            List<Call> calls = new ArrayList<>();
            byMethod.put(keyOf(name, descriptor), calls);
            if (!isLambda(name)) {
              declared.add(name + descriptor);
            }
            return new Collector(calls);
          }
        },
        ClassReader.SKIP_FRAMES);
    declared.forEach(this::addInSourceOrder);
  }

  /** Whether a method is the body of a lambda, or the factory that {@link LambdaMerger} gave it. */
  private static boolean isLambda(String method) {
    return method.startsWith(LambdaMerger.BODY_PREFIX);
  }

  private static String keyOf(String method, String descriptor) {
    return isLambda(method) ? method : method + descriptor;
  }

  private void addInSourceOrder(String method) {
    for (Call call : byMethod.getOrDefault(method, List.of())) {
      if (call.isLambda()) {
        addInSourceOrder(call.callee());
      } else {
        byLine.computeIfAbsent(call.line(), line -> new ArrayList<>()).add(call);
      }
    }
  }

  /** The call that a frame is in the middle of. */
  @Nullable Call at(StackWalker.StackFrame frame) {
    String method = keyOf(frame.getMethodName(), frame.getDescriptor());
    for (Call call : byMethod.getOrDefault(method, List.of())) {
      if (call.offset() == frame.getByteCodeIndex() && !call.isLambda()) {
        return call;
      }
    }
    return null;
  }

  /** How many calls on its line, of a method of its name, are completed before this one. */
  @SuppressWarnings("ReferenceEquality") // Two lambdas on a line can hold equal calls.
  int rank(Call call) {
    int rank = 0;
    for (Call other : byLine.getOrDefault(call.line(), List.of())) {
      if (other == call) {
        break;
      }
      rank += other.callee().equals(call.callee()) ? 1 : 0;
    }
    return rank;
  }

  private final class Collector extends MethodVisitor {
    private final List<Call> calls;
    private int line;

    Collector(List<Call> calls) {
      super(Opcodes.ASM9);
      this.calls = calls;
    }

    @Override
    public void visitLineNumber(int number, Label start) {
      line = number;
    }

    @Override
    public void visitMethodInsn(
        int opcode, String owner, String name, String descriptor, boolean isInterface) {
      calls.add(new Call(offset, line, name, isLambda(name)));
    }

    @Override
    public void visitInvokeDynamicInsn(
        String name, String descriptor, Handle bootstrap, Object... arguments) {
      for (Object argument : arguments) {
        if (argument instanceof Handle body && isLambda(body.getName())) {
          calls.add(new Call(offset, line, body.getName(), true));
        }
      }
    }
  }
}
