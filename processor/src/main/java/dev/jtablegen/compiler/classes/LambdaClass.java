package dev.jtablegen.compiler.classes;

import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.Set;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Writes one class for many lambdas. An instance has the number of its lambda and the captured
 * values, and the interface's method switches on that number to call the body.
 */
final class LambdaClass {
  /** With so many lambdas of so many values, the switch still fits in a method. */
  private static final int MAX_LAMBDAS = 100;

  static final int MAX_CAPTURED = 32;

  private static final Type OBJECT = Type.getType(Object.class);
  private static final Type VALUES = Type.getType(Object[].class);
  private static final Method CONSTRUCTOR = new Method("<init>", "(I" + VALUES + ")V");

  final Type self;
  private final Method implemented;
  private final ClassWriter type = new ClassWriter(ClassWriter.COMPUTE_MAXS);
  private final Set<Handle> bodies = new LinkedHashSet<>();

  LambdaClass(String name, InvokeDynamicInsnNode first) {
    self = Type.getObjectType(name);
    implemented = new Method(first.name, first.bsmArgs[0].toString());
    String[] interfaces = {Type.getReturnType(first.desc).getInternalName()};
    type.visit(
        Opcodes.V17, Opcodes.ACC_SYNTHETIC, name, null, OBJECT.getInternalName(), interfaces);
    type.visitField(Opcodes.ACC_FINAL, "number", "I", null, null);
    type.visitField(Opcodes.ACC_FINAL, "values", VALUES.getDescriptor(), null, null);
    GeneratorAdapter code = new GeneratorAdapter(0, CONSTRUCTOR, null, null, type);
    code.loadThis();
    code.invokeConstructor(OBJECT, new Method("<init>", "()V"));
    code.loadThis();
    code.loadArg(0);
    code.putField(self, "number", Type.INT_TYPE);
    code.loadThis();
    code.loadArg(1);
    code.putField(self, "values", VALUES);
    finish(code);
  }

  boolean isFull() {
    return bodies.size() == MAX_LAMBDAS;
  }

  /** Returns the call that creates the lambda. javac repeats one in a {@code finally} block. */
  MethodInsnNode add(InvokeDynamicInsnNode lambda) {
    Handle body = (Handle) lambda.bsmArgs[1];
    if (bodies.add(body)) {
      writeFactory(new Method(body.getName(), lambda.desc), bodies.size() - 1);
    }
    return new MethodInsnNode(
        Opcodes.INVOKESTATIC, self.getInternalName(), body.getName(), lambda.desc);
  }

  private void writeFactory(Method factory, int number) {
    GeneratorAdapter code = new GeneratorAdapter(Opcodes.ACC_STATIC, factory, null, null, type);
    Type[] captured = code.getArgumentTypes();
    code.newInstance(self);
    code.dup();
    code.push(number);
    code.push(captured.length);
    code.newArray(OBJECT);
    for (int i = 0; i < captured.length; i++) {
      code.dup();
      code.push(i);
      code.loadArg(i);
      code.valueOf(captured[i]);
      code.arrayStore(OBJECT);
    }
    code.invokeConstructor(self, CONSTRUCTOR);
    finish(code);
  }

  byte[] toBytes() {
    GeneratorAdapter code = new GeneratorAdapter(Opcodes.ACC_PUBLIC, implemented, null, null, type);
    Label[] cases = new Label[bodies.size()];
    Arrays.setAll(cases, number -> new Label());
    code.loadThis();
    code.getField(self, "number", Type.INT_TYPE);
    code.visitTableSwitchInsn(0, cases.length - 1, cases[0], cases);
    int number = 0;
    for (Handle body : bodies) {
      code.mark(cases[number++]);
      code.getDelegate().visitFrame(Opcodes.F_SAME, 0, null, 0, null);
      writeCall(code, body);
    }
    code.endMethod();
    return type.toByteArray();
  }

  /** A body takes the captured values, and then the method's arguments without their erasure. */
  private void writeCall(GeneratorAdapter code, Handle body) {
    Type[] parameters = Type.getArgumentTypes(body.getDesc());
    Type[] arguments = code.getArgumentTypes();
    int captured = parameters.length - arguments.length;
    for (int i = 0; i < captured; i++) {
      code.loadThis();
      code.getField(self, "values", VALUES);
      code.push(i);
      code.arrayLoad(OBJECT);
      code.unbox(parameters[i]);
    }
    for (int i = 0; i < arguments.length; i++) {
      code.loadArg(i);
      if (!arguments[i].equals(parameters[captured + i])) {
        code.checkCast(parameters[captured + i]);
      }
    }
    code.visitMethodInsn(
        Opcodes.INVOKESTATIC, body.getOwner(), body.getName(), body.getDesc(), false);
    code.returnValue();
  }

  private static void finish(GeneratorAdapter code) {
    code.returnValue();
    code.endMethod();
  }
}
