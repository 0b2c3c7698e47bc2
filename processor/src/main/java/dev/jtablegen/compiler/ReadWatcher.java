package dev.jtablegen.compiler;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Rewrites a call that has the JDK read a file, so that it first tells {@link GuardCalls}. Its
 * operands are put aside in new local variables, shown to the guard, and put back.
 */
final class ReadWatcher {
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

  private ReadWatcher() {}

  private static Set<String> names(String text) {
    return Set.of(text.split(" ", -1));
  }

  private static boolean hasReceiver(MethodInsnNode call) {
    return call.getOpcode() != Opcodes.INVOKESTATIC && !call.name.equals("<init>");
  }

  /** What a call takes from the stack, but for an object that is not yet constructed. */
  static Type[] operands(MethodInsnNode call) {
    String receiver = hasReceiver(call) ? Type.getObjectType(call.owner).getDescriptor() : "";
    return Type.getArgumentTypes("(" + receiver + call.desc.substring(1));
  }

  /** The indices of the operands that name a file to read. */
  static List<Integer> filesRead(MethodInsnNode call) {
    if (!call.owner.startsWith("java") && !call.owner.startsWith("org/xml/")) {
      return List.of();
    }
    if (FILE_TYPES.contains(call.owner)) {
      return hasReceiver(call) && READS_RECEIVER.contains(call.name) ? List.of(0) : List.of();
    }
    String method = call.owner + "." + call.name;
    if (TAKES_NAME.contains(method) && !call.desc.startsWith("()")) {
      return List.of(hasReceiver(call) ? 1 : 0);
    }
    List<Integer> files = new ArrayList<>();
    Type[] operands = operands(call);
    for (int i = 0; i < operands.length; i++) {
      if (FILE_TYPES.contains(operands[i].getInternalName())) {
        files.add(i);
      }
    }
    return files.isEmpty() || method.matches(WRITES) ? List.of() : files;
  }

  static void watch(MethodInsnNode call, MethodNode method, int firstFreeSlot, Type caller) {
    List<Integer> files = filesRead(call);
    if (files.isEmpty()) {
      return;
    }
    boolean walks =
        call.owner.equals("java/nio/file/Files")
            && (call.name.startsWith("walk") || call.name.equals("find"));
    Type[] operands = operands(call);
    int[] slots = new int[operands.length + 1];
    slots[0] = firstFreeSlot;
    InsnList before = new InsnList();
    for (int i = 0; i < operands.length; i++) {
      slots[i + 1] = slots[i] + operands[i].getSize();
      before.insert(new VarInsnNode(operands[i].getOpcode(Opcodes.ISTORE), slots[i]));
      before.add(new VarInsnNode(operands[i].getOpcode(Opcodes.ILOAD), slots[i]));
    }
    int depth = List.of(operands).indexOf(Type.INT_TYPE);
    for (int file : files) {
      before.add(new VarInsnNode(Opcodes.ALOAD, slots[file]));
      before.add(
          walks && depth >= 0
              ? new VarInsnNode(Opcodes.ILOAD, slots[depth])
              : new LdcInsnNode(walks ? Integer.MAX_VALUE : 0));
      before.add(new LdcInsnNode(caller));
      before.add(GuardWriter.callOfGuard("reads", "(Ljava/lang/Object;ILjava/lang/Class;)V"));
    }
    method.instructions.insertBefore(call, before);
    method.maxLocals = Math.max(method.maxLocals, slots[operands.length]);
  }
}
