package dev.jtablegen.compiler.classes;

import static org.objectweb.asm.Opcodes.AALOAD;
import static org.objectweb.asm.Opcodes.AASTORE;
import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_PRIVATE;
import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ACC_SUPER;
import static org.objectweb.asm.Opcodes.ACC_SYNTHETIC;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ANEWARRAY;
import static org.objectweb.asm.Opcodes.ARETURN;
import static org.objectweb.asm.Opcodes.BIPUSH;
import static org.objectweb.asm.Opcodes.CHECKCAST;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.F_SAME;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.IRETURN;
import static org.objectweb.asm.Opcodes.NEW;
import static org.objectweb.asm.Opcodes.PUTFIELD;
import static org.objectweb.asm.Opcodes.RETURN;
import static org.objectweb.asm.Opcodes.V17;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Type;

/**
 * Writes one class for many lambdas. An instance has the number of its lambda and the captured
 * values, and the interface's method switches on that number to call the body.
 */
final class LambdaClass {
  /** With so many lambdas of so many values, the switch still fits in a method. */
  private static final int MAX_LAMBDAS = 100;

  private static final int MAX_CAPTURED = 32;

  private static final String OBJECT = "java/lang/Object";
  private static final String VALUES = "[Ljava/lang/Object;";
  private static final String CONSTRUCTOR = "(I" + VALUES + ")V";

  private final String name;
  private final Type function;
  private final String method;
  private final Type methodType;

  /** The descriptor of each body's factory. javac repeats a lambda in a {@code finally} block. */
  private final Map<Handle, String> factories = new LinkedHashMap<>();

  LambdaClass(String name, Type function, String method, Type methodType) {
    this.name = name;
    this.function = function;
    this.method = method;
    this.methodType = methodType;
  }

  static boolean canHold(Type[] captured) {
    for (Type type : captured) {
      if (!isReference(type)) {
        return false;
      }
    }
    return captured.length <= MAX_CAPTURED;
  }

  private static boolean isReference(Type type) {
    return type.getSort() == Type.OBJECT || type.getSort() == Type.ARRAY;
  }

  String name() {
    return name;
  }

  boolean isFull() {
    return factories.size() == MAX_LAMBDAS;
  }

  void add(Handle body, String factory) {
    factories.put(body, factory);
  }

  byte[] toBytes() {
    ClassWriter type = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    String[] interfaces = {function.getInternalName()};
    type.visit(V17, ACC_FINAL | ACC_SUPER | ACC_SYNTHETIC, name, null, OBJECT, interfaces);
    type.visitField(ACC_PRIVATE | ACC_FINAL, "number", "I", null, null);
    type.visitField(ACC_PRIVATE | ACC_FINAL, "values", VALUES, null, null);
    writeConstructor(type.visitMethod(ACC_PRIVATE, "<init>", CONSTRUCTOR, null, null));
    int number = 0;
    for (Map.Entry<Handle, String> factory : factories.entrySet()) {
      writeFactory(
          type.visitMethod(ACC_STATIC, factory.getKey().getName(), factory.getValue(), null, null),
          number++,
          Type.getArgumentCount(factory.getValue()));
    }
    writeSwitch(type.visitMethod(ACC_PUBLIC, method, methodType.getDescriptor(), null, null));
    return type.toByteArray();
  }

  private void writeConstructor(MethodVisitor code) {
    code.visitVarInsn(ALOAD, 0);
    code.visitMethodInsn(INVOKESPECIAL, OBJECT, "<init>", "()V", false);
    code.visitVarInsn(ALOAD, 0);
    code.visitVarInsn(ILOAD, 1);
    code.visitFieldInsn(PUTFIELD, name, "number", "I");
    code.visitVarInsn(ALOAD, 0);
    code.visitVarInsn(ALOAD, 2);
    code.visitFieldInsn(PUTFIELD, name, "values", VALUES);
    code.visitInsn(RETURN);
    code.visitMaxs(0, 0);
  }

  private void writeFactory(MethodVisitor code, int number, int captured) {
    code.visitTypeInsn(NEW, name);
    code.visitInsn(DUP);
    code.visitIntInsn(BIPUSH, number);
    code.visitIntInsn(BIPUSH, captured);
    code.visitTypeInsn(ANEWARRAY, OBJECT);
    for (int i = 0; i < captured; i++) {
      code.visitInsn(DUP);
      code.visitIntInsn(BIPUSH, i);
      code.visitVarInsn(ALOAD, i);
      code.visitInsn(AASTORE);
    }
    code.visitMethodInsn(INVOKESPECIAL, name, "<init>", CONSTRUCTOR, false);
    code.visitInsn(ARETURN);
    code.visitMaxs(0, 0);
  }

  private void writeSwitch(MethodVisitor code) {
    Label[] cases = new Label[factories.size()];
    Arrays.setAll(cases, number -> new Label());
    code.visitVarInsn(ALOAD, 0);
    code.visitFieldInsn(GETFIELD, name, "number", "I");
    code.visitTableSwitchInsn(0, cases.length - 1, cases[0], cases);
    int number = 0;
    for (Handle body : factories.keySet()) {
      code.visitLabel(cases[number++]);
      code.visitFrame(F_SAME, 0, null, 0, null);
      writeCall(code, body);
    }
    code.visitMaxs(0, 0);
  }

  /** A body takes the captured values, and then the method's arguments without their erasure. */
  private void writeCall(MethodVisitor code, Handle body) {
    Type[] parameters = Type.getArgumentTypes(body.getDesc());
    int captured = parameters.length - methodType.getArgumentCount();
    int slot = 1;
    for (int i = 0; i < parameters.length; i++) {
      if (i < captured) {
        code.visitVarInsn(ALOAD, 0);
        code.visitFieldInsn(GETFIELD, name, "values", VALUES);
        code.visitIntInsn(BIPUSH, i);
        code.visitInsn(AALOAD);
      } else {
        code.visitVarInsn(parameters[i].getOpcode(ILOAD), slot);
        slot += parameters[i].getSize();
      }
      if (isReference(parameters[i])) {
        code.visitTypeInsn(CHECKCAST, parameters[i].getInternalName());
      }
    }
    code.visitMethodInsn(INVOKESTATIC, body.getOwner(), body.getName(), body.getDesc(), false);
    code.visitInsn(methodType.getReturnType().getOpcode(IRETURN));
  }
}
