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
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;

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
      ClassNode type = ClassVersion.read(classFile, ClassReader.SKIP_CODE | ClassReader.SKIP_DEBUG);
      takeNamedMembers(type);
      boolean isLocal = type.outerClass != null;
      if (!isLocal) {
        type.nestMembers = null;
        // The attribute also lists each nested class that the code happens to use.
        type.innerClasses.removeIf(inner -> !inner.name.equals(type.name));
        ClassWriter writer = new ClassWriter(0);
        type.accept(writer);
        shape.add(writer.toByteArray());
      }
    }
  }

  private void takeNamedMembers(ClassNode type) {
    for (FieldNode field : List.copyOf(type.fields)) {
      if ((field.access & Opcodes.ACC_ENUM) == 0) {
        addNamed(field.name, type.name, field.access, field.desc, field.signature, field.value);
        type.fields.remove(field);
      }
    }
    type.methods.removeIf(
        method -> (method.access & Opcodes.ACC_SYNTHETIC) != 0 || method.name.equals("<clinit>"));
    boolean passesOnStatics = (type.access & (Opcodes.ACC_FINAL | Opcodes.ACC_INTERFACE)) == 0;
    for (MethodNode method : List.copyOf(type.methods)) {
      if ((method.access & Opcodes.ACC_STATIC) != 0 && !passesOnStatics) {
        addNamed(
            method.name,
            type.name,
            method.access,
            method.desc,
            method.signature,
            method.exceptions);
        type.methods.remove(method);
      }
    }
  }

  private void addNamed(String name, @Nullable Object... member) {
    named.computeIfAbsent(name, first -> new ArrayList<>()).add(Arrays.asList(member));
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
}
