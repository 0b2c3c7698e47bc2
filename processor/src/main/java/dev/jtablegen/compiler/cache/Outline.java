package dev.jtablegen.compiler.cache;

import dev.jtablegen.compiler.classes.ClassVersion;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * What javac can learn from the classes of a {@link Unit} while it compiles another.
 *
 * <p>A field, or a static method that nothing inherits, matters only to a file that spells its
 * name. All else is the shape, which can matter unnamed: to a subclass, a lambda or a switch.
 * Private members count, since they hide inherited ones.
 */
final class Outline {
  private final List<byte[]> shape = new ArrayList<>();
  private final Map<String, List<List<?>>> named = new HashMap<>();

  Outline(Unit unit) {
    for (byte[] classFile : new TreeMap<>(unit.classes()).values()) {
      new ClassReader(ClassVersion.readable(classFile))
          .accept(new Reader(new ClassWriter(0)), ClassReader.SKIP_CODE | ClassReader.SKIP_DEBUG);
    }
  }

  boolean hasShapeOf(Outline other) {
    return Arrays.deepEquals(shape.toArray(), other.shape.toArray());
  }

  /** The names of the members that only one has, or that differ in type or constant value. */
  Set<String> namesChangedFrom(Outline other) {
    Set<String> names = new HashSet<>(named.keySet());
    names.addAll(other.named.keySet());
    names.removeIf(
        name -> named.containsKey(name) && named.get(name).equals(other.named.get(name)));
    return names;
  }

  private final class Reader extends ClassVisitor {
    private final ClassWriter rest;
    private String self = "";
    private boolean passesOnStatics;
    private boolean isLocal;

    Reader(ClassWriter rest) {
      super(Opcodes.ASM9, rest);
      this.rest = rest;
    }

    @Override
    public void visit(
        int version,
        int access,
        String name,
        @Nullable String signature,
        @Nullable String superName,
        String @Nullable [] interfaces) {
      self = name;
      passesOnStatics = (access & (Opcodes.ACC_FINAL | Opcodes.ACC_INTERFACE)) == 0;
      super.visit(version, access, name, signature, superName, interfaces);
    }

    @Override
    public void visitOuterClass(String owner, @Nullable String name, @Nullable String descriptor) {
      isLocal = true;
    }

    @Override
    public void visitNestMember(String member) {}

    /** The attribute also lists each nested class that the code happens to use. */
    @Override
    public void visitInnerClass(
        String name, @Nullable String outer, @Nullable String simpleName, int access) {
      if (name.equals(self)) {
        super.visitInnerClass(name, outer, simpleName, access);
      }
    }

    @Override
    public @Nullable FieldVisitor visitField(
        int access,
        String name,
        String descriptor,
        @Nullable String signature,
        @Nullable Object constant) {
      if ((access & Opcodes.ACC_ENUM) != 0) {
        return super.visitField(access, name, descriptor, signature, constant);
      }
      addNamed(name, Arrays.asList(self, access, descriptor, signature, constant));
      return null;
    }

    @Override
    public @Nullable MethodVisitor visitMethod(
        int access,
        String name,
        String descriptor,
        @Nullable String signature,
        String @Nullable [] thrown) {
      if ((access & Opcodes.ACC_SYNTHETIC) != 0 || name.equals("<clinit>")) {
        return null;
      }
      if ((access & Opcodes.ACC_STATIC) == 0 || passesOnStatics) {
        return super.visitMethod(access, name, descriptor, signature, thrown);
      }
      addNamed(name, Arrays.asList(self, access, descriptor, signature, Arrays.toString(thrown)));
      return null;
    }

    private void addNamed(String name, List<?> member) {
      named.computeIfAbsent(name, first -> new ArrayList<>()).add(member);
    }

    @Override
    public void visitEnd() {
      if (!isLocal) {
        shape.add(rest.toByteArray());
      }
    }
  }
}
