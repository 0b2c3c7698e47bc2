package dev.jtablegen.emit.rules;

import static java.util.stream.Collectors.joining;
import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeVariableName;
import dev.jtablegen.backend.Job;
import dev.jtablegen.emit.java.GeneratedMethod;
import dev.jtablegen.emit.java.GeneratedType;
import dev.jtablegen.emit.java.JavaClasses;
import dev.jtablegen.emit.java.JavaNames;
import dev.jtablegen.emit.java.JavaText;
import dev.jtablegen.llvm.GenericOpcodes;
import dev.jtablegen.machine.Machine;
import dev.jtablegen.machine.intrinsics.IntrinsicIds;
import dev.jtablegen.machine.rules.OperandType;
import dev.jtablegen.machine.rules.Referent;
import dev.jtablegen.machine.rules.Rule;
import dev.jtablegen.machine.rules.Slot;
import dev.jtablegen.machine.rules.analysis.CombinerProblem;
import dev.jtablegen.model.DefRecord;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.lang.model.element.Modifier;

/** The class of a combiner or a selector. Each constant and field is made when first needed. */
public final class Members {
  public static final TypeVariableName INSTRUCTION = TypeVariableName.get("I");
  public static final TypeVariableName VALUE = TypeVariableName.get("V");
  static final TypeName VALUES = JavaClasses.listOf(VALUE);

  /** A method takes 255 words, and a long is two. */
  public static final int MAX_PARAMETERS = 127;

  public final GeneratedType owner;

  private final Job job;
  private final HostTypes host;
  private final JavaNames fieldNames;
  private final JavaNames methodNames;
  private final Map<String, String> fields = new HashMap<>();

  public Members(Job job, HostTypes host, String name, String javadoc) {
    this.job = job;
    this.host = host;
    this.fieldNames = variableNames();
    this.methodNames = new JavaNames(host.members.toArray(String[]::new));
    owner = GeneratedType.openClass(host.ir.peerClass(name), methodNames);
    owner.doc(javadoc + "\n\n@param <I> an instruction\n@param <V> an operand");
    owner.spec.addTypeVariables(List.of(INSTRUCTION, VALUE));
    owner.spec.superclass(ParameterizedTypeName.get(host.driver, INSTRUCTION, VALUE));
  }

  public Job job() {
    return job;
  }

  /** Starts the constructor, which takes the {@code ir}. */
  public GeneratedMethod constructor() {
    TypeName ir = ParameterizedTypeName.get(host.view, INSTRUCTION, VALUE);
    return owner.constructor().is(PUBLIC).takes(ir, "ir");
  }

  /** Starts one of the methods that the base class leaves open. */
  public GeneratedMethod overriding(TypeName result, String name, String... ints) {
    return owner.method(result, name, ints).overrides().is(FINAL);
  }

  /** Starts a private method that takes the {@code root}, under a name like {@code wanted}. */
  public GeneratedMethod atRoot(TypeName result, String wanted) {
    return owner.method(result, methodName(wanted)).is(PRIVATE).takes(INSTRUCTION, "root");
  }

  /** Starts an abstract method, under a name like {@code wanted}. */
  public GeneratedMethod hook(TypeName result, String wanted) {
    return owner.hook(result, methodName(wanted));
  }

  /** A new scope, in which no variable hides an inherited field. */
  JavaNames variableNames() {
    return new JavaNames(host.fields.toArray(String[]::new));
  }

  /** A method's name that no other has, as near to {@code wanted} as can be. */
  String methodName(String wanted) {
    return methodNames.claim(wanted);
  }

  public String declareRule(Rule rule, int number) {
    String name = fieldNames.claim(JavaNames.upperSnake(rule.name()));
    owner.count(name, "The number of the rule " + JavaText.comment(rule.name()) + ".", number);
    return name;
  }

  public String opcode(DefRecord def) {
    return number(def.name(), def.name(), Machine.of(job).opcodes().opcodeOf(def));
  }

  public String intrinsic(DefRecord def) {
    return number(def.name(), def.name(), IntrinsicIds.of(job).entryOf(def).id());
  }

  /** The constant for a type's {@link OperandType.Fixed#code}. */
  public String type(int code) {
    return constant(
        "type " + code,
        OperandType.Fixed.shapeOf(code).toUpperCase(Locale.ROOT),
        CodeBlock.of("0x$L", Integer.toHexString(code)));
  }

  /** The array that has the code of a type for each hardware mode. */
  public String typeByMode(List<Integer> codes) {
    List<String> shapes = codes.stream().map(OperandType.Fixed::shapeOf).toList();
    return field(
        "types " + codes,
        ArrayTypeName.of(int.class),
        String.join("_OR_", shapes).toUpperCase(Locale.ROOT),
        CodeBlock.of("{$L}", codes.stream().map(String::valueOf).collect(joining(", "))),
        STATIC);
  }

  /** A constant that is called after {@code name}; {@code key} tells it from any other. */
  public String number(String key, String name, int value) {
    return constant(key, JavaNames.upperSnake(name), CodeBlock.of("$L", value));
  }

  String comparison(int number) {
    for (Map.Entry<String, Integer> known : GenericOpcodes.comparisons().entrySet()) {
      if (known.getValue() == number) {
        return number("comparison " + number, known.getKey(), number);
      }
    }
    throw new IllegalArgumentException("no comparison has the number " + number);
  }

  CodeBlock flag(DefRecord def) {
    return CodeBlock.of("$T.$L", host.ir, host.flags.get(def));
  }

  /** The field in which a rule keeps one of its match data. */
  String matchData(Rule rule, Referent.Data data) {
    TypeName type = typeOf(data);
    return field(
        "data " + rule.name() + " " + data.name(),
        type,
        JavaNames.lowerCamel(rule.name() + "_" + data.name()) + "Data",
        CodeBlock.of("new $T<>()", host.driver.nestedClass("MatchData")));
  }

  /** The field that views the operands from {@code slot} on. */
  String pack(Slot slot) {
    ClassName view = ClassName.get("", "Operands");
    return field("pack " + slot.path(), view, "pack" + slot.path(), CodeBlock.of("new $T()", view));
  }

  /**
   * The field, set by the constructor, that tells whether a predicate holds. It is spelt with
   * {@code this}, as a variable may have its name.
   */
  String truth(DefRecord predicate, String name) {
    return "this."
        + field("predicate " + predicate.name(), TypeName.BOOLEAN, name, CodeBlock.of(""));
  }

  /** The type that a method takes a binding as. */
  public TypeName typeOf(Referent binding) {
    if (binding instanceof Slot slot) {
      return slot.type() instanceof OperandType.Pack ? VALUES : VALUE;
    }
    if (binding instanceof Referent.Data data) {
      return ParameterizedTypeName.get(host.driver.nestedClass("MatchData"), contentOf(data));
    }
    return binding instanceof Referent.Node ? INSTRUCTION : TypeName.LONG;
  }

  static void checkParameterCount(DefRecord owner, int count) {
    if (count > MAX_PARAMETERS) {
      throw CombinerProblem.COMBINER_LIMIT.thrownAbout(
          owner, MAX_PARAMETERS, "operands to pass to one Java method");
    }
  }

  private static TypeName contentOf(Referent.Data data) {
    String type = data.cppType().replace(" ", "");
    return switch (type) {
      case "Register" -> VALUE;
      case "MachineInstr*" -> INSTRUCTION;
      case "SmallVector<Register>" -> VALUES;
      case "bool" -> ClassName.get(Boolean.class);
      case "int", "unsigned", "LLT" -> ClassName.get(Integer.class);
      case "int64_t", "uint64_t" -> ClassName.get(Long.class);
      case "APInt" -> ClassName.get(BigInteger.class);
      default ->
          ClassName.get(type.startsWith("std::function<void(") ? Runnable.class : Object.class);
    };
  }

  private String constant(String key, String name, CodeBlock value) {
    return field("constant " + key, TypeName.INT, name, value, STATIC);
  }

  private String field(String key, TypeName type, String name, CodeBlock value, Modifier... more) {
    return fields.computeIfAbsent(
        key,
        first -> {
          String claimed = fieldNames.claim(name);
          FieldSpec.Builder field = FieldSpec.builder(type, claimed, PRIVATE, FINAL);
          owner.spec.addField(field.addModifiers(more).initializer(value).build());
          return claimed;
        });
  }
}
