package dev.jtablegen.compiler;

import dev.jtablegen.compiler.classes.ClassVersion;
import dev.jtablegen.compiler.classes.LambdaMerger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Handle;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * The calls in a class file. A stack frame has a line and no column, so a call is told from its
 * like on the same line by its rank among them.
 */
final class CompiledCalls {
  private final Map<String, List<Call>> byMethod = new HashMap<>();
  private final Map<Integer, List<Call>> byLine = new HashMap<>();

  /** A call of {@code callee}, or the creation of a lambda whose body is the method of that key. */
  record Call(int offset, int line, String callee, boolean isLambda) {}

  CompiledCalls(byte[] classFile) {
    ClassNode type = new ClassNode();
    Deque<Integer> offsets = new ArrayDeque<>();
    new ClassReader(ClassVersion.readable(classFile)) {
      @Override
      protected void readBytecodeInstructionOffset(int offset) {
        offsets.add(offset);
      }
    }.accept(type, ClassReader.SKIP_FRAMES);
    for (MethodNode method : type.methods) {
      byMethod.put(keyOf(method.name, method.desc), callsIn(method, offsets));
    }
    for (MethodNode method : type.methods) {
      if (!isLambda(method.name)) {
        addInSourceOrder(method.name + method.desc);
      }
    }
  }

  /** Takes the offset of each instruction from the queue. Labels and lines have none. */
  private static List<Call> callsIn(MethodNode method, Deque<Integer> offsets) {
    List<Call> calls = new ArrayList<>();
    int line = 0;
    for (AbstractInsnNode each : method.instructions) {
      int offset = each.getOpcode() < 0 ? -1 : offsets.remove();
      if (each instanceof LineNumberNode start) {
        line = start.line;
      } else if (each instanceof MethodInsnNode call) {
        calls.add(new Call(offset, line, call.name, isLambda(call.name)));
      } else if (each instanceof InvokeDynamicInsnNode lambda) {
        for (Object argument : lambda.bsmArgs) {
          if (argument instanceof Handle body && isLambda(body.getName())) {
            calls.add(new Call(offset, line, body.getName(), true));
          }
        }
      }
    }
    return calls;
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
}
