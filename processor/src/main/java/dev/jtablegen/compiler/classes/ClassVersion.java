package dev.jtablegen.compiler.classes;

import java.nio.ByteBuffer;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/** ASM refuses the classes of any JDK newer than itself, though the format seldom changes. */
public final class ClassVersion {
  private static final int MINOR_OFFSET = 4;
  private static final int MAJOR_LOW_OFFSET = 7;

  private ClassVersion() {}

  /** A copy that claims a version which ASM knows. */
  public static byte[] readable(byte[] classFile) {
    byte[] copy = classFile.clone();
    copy[MAJOR_LOW_OFFSET] = (byte) Math.min(copy[MAJOR_LOW_OFFSET], Opcodes.V25);
    return copy;
  }

  /** Reads a class of any version, with the options of {@link ClassReader}. */
  public static ClassNode read(byte[] classFile, int options) {
    ClassNode type = new ClassNode();
    new ClassReader(readable(classFile)).accept(type, options);
    type.version = ByteBuffer.wrap(classFile).getInt(MINOR_OFFSET);
    return type;
  }
}
