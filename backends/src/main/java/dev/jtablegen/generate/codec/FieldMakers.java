package dev.jtablegen.generate.codec;

import static com.palantir.javapoet.TypeName.INT;
import static com.palantir.javapoet.TypeName.LONG;
import static dev.jtablegen.emit.java.JavaMembers.staticMethod;
import static dev.jtablegen.generate.codec.WordCode.hex;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import dev.jtablegen.emit.java.JavaText;
import dev.jtablegen.emit.java.Tables;
import dev.jtablegen.generate.CodecTypes;
import dev.jtablegen.generate.Hooks;
import dev.jtablegen.machine.encoding.Coding;
import dev.jtablegen.machine.encoding.OperandField;
import dev.jtablegen.machine.encoding.RegisterCodes;
import dev.jtablegen.machine.instructions.ImmediateValues;
import dev.jtablegen.machine.registers.Register;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The generated methods that turn an operand into the bits of its field, or throw. */
final class FieldMakers {
  /** All that such a method depends on. */
  private record Shape(
      Optional<String> function, Coding coding, long placed, long impliedMask, long impliedBits) {}

  private final Codec codec;
  private final Hooks hooks;
  private final String encoder;
  private final Hooks.Role ofOperand;
  private final ValueTests tests = new ValueTests();
  private final Pool codes = new Pool();
  private final Map<Shape, String> names = new HashMap<>();
  private final List<MethodSpec> methods = new ArrayList<>();

  FieldMakers(Codec codec, Hooks hooks) {
    this.codec = codec;
    this.hooks = hooks;
    encoder = codec.type(CodecTypes.ENCODER).simpleName();
    ofOperand =
        new Hooks.Role(
            "The bits of the field for the operand that starts at an index, which is not raw.",
            LONG,
            ParameterSpec.builder(INT, "index").build(),
            name ->
                CodeBlock.of(
                    "throw $L.misfit(inst, index, $S);\n",
                    encoder,
                    "raw, as nothing stands for the hook " + name));
  }

  /** An expression for the bits of a field, of which the word holds those that are placed. */
  String call(OperandField field, long placed) {
    Optional<String> function = field.encoderMethod();
    Coding coding = function.isPresent() ? new Coding.Plain() : field.codingWithoutCpp();
    Shape shape = new Shape(function, coding, placed, field.impliedMask(), field.impliedBits());
    return names.computeIfAbsent(shape, key -> add(key))
        + ("(inst, " + field.operand().position() + (function.isPresent() ? ", hooks)" : ")"));
  }

  void addTo(Tables tables) {
    tests.addTo(tables);
    tables.add("CODES", "For each class, the code of each register, or -1.", codes.ints());
    tables.spec.addMethods(methods);
  }

  private String add(Shape shape) {
    String name = "toField" + methods.size();
    MethodSpec.Builder method =
        staticMethod(LONG, name)
            .addParameter(codec.type(CodecTypes.INST), "inst")
            .addParameter(INT, "index")
            .beginControlFlow("if ((inst.raw >>> index & 1) != 0)")
            .addStatement(
                "return $L.raw(inst, index, $L, $L)",
                encoder,
                hex(shape.placed),
                hex(shape.impliedBits))
            .endControlFlow();
    if (shape.function.isPresent()) {
      method
          .addParameter(hooks.name, "hooks")
          .addStatement(
              "return hooks.$L(inst, index)", hooks.method(shape.function.get(), ofOperand));
    } else {
      method.addStatement("long value = inst.operands[index]");
      if (shape.coding instanceof RegisterCodes registers) {
        addRegister(method, shape, registers);
      } else if (shape.coding instanceof Coding.Immediate immediate) {
        addImmediate(method, shape, immediate.values());
      } else {
        addPlain(method, shape);
      }
    }
    methods.add(method.build());
    return name;
  }

  private void addRegister(MethodSpec.Builder method, Shape shape, RegisterCodes registers) {
    List<Register> members = registers.registerClass().members();
    int first = members.isEmpty() ? 0 : members.get(0).id();
    List<Integer> table = new ArrayList<>();
    for (Register member : members) {
      long code = member.traits().encoding() & registers.mask();
      while (first + table.size() < member.id()) {
        table.add(-1);
      }
      table.add((code & shape.impliedMask) == shape.impliedBits ? (int) code : -1);
    }
    method.addStatement(
        "int code = value >= $L && value < $L ? CODES[(int) value + $L] : -1",
        first,
        first + table.size(),
        codes.startOf(table) - first);
    String wanted = "a register of " + registers.registerClass().name();
    addVerdict(method, List.of("code >= 0"), "code", wanted + implied(shape, "its code's "));
  }

  private void addImmediate(MethodSpec.Builder method, Shape shape, ImmediateValues values) {
    List<String> conditions = range(Bounds.of(values), shape);
    conditions.addAll(tests.avoidsGaps(values, "value"));
    addVerdict(method, conditions, "value", values.describe() + implied(shape, "the "));
  }

  private void addPlain(MethodSpec.Builder method, Shape shape) {
    Bounds bounds = Bounds.ofPlain(shape.placed | shape.impliedMask);
    addVerdict(method, range(bounds, shape), "value", bounds.describe() + implied(shape, "the "));
  }

  private static List<String> range(Bounds bounds, Shape shape) {
    return bounds.implying(shape.impliedMask, shape.impliedBits).conditions("value");
  }

  private static String implied(Shape shape, String whose) {
    return shape.impliedMask == 0
        ? ""
        : ", with " + bits(shape.impliedBits) + " in " + whose + "bits " + bits(shape.impliedMask);
  }

  private static String bits(long mask) {
    return "0x" + Long.toHexString(mask);
  }

  private void addVerdict(
      MethodSpec.Builder method, List<String> conditions, String result, String wanted) {
    method
        .beginControlFlow("if ($L)", String.join(" && ", conditions))
        .addStatement("return $L", result)
        .endControlFlow()
        .addCode("throw $L.misfit(inst, index, $L);\n", encoder, JavaText.literal(wanted));
  }
}
