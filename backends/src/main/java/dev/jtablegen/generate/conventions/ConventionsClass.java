package dev.jtablegen.generate.conventions;

import static com.palantir.javapoet.TypeName.BOOLEAN;
import static com.palantir.javapoet.TypeName.INT;
import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.jtablegen.backend.Job;
import dev.jtablegen.emit.java.GeneratedMethod;
import dev.jtablegen.emit.java.GeneratedType;
import dev.jtablegen.emit.java.JavaNames;
import dev.jtablegen.emit.java.JavaText;
import dev.jtablegen.emit.java.TargetTypes;
import dev.jtablegen.machine.Machine;
import dev.jtablegen.machine.conventions.Convention;
import dev.jtablegen.machine.conventions.ConventionAction;
import dev.jtablegen.machine.conventions.ConventionRule;
import dev.jtablegen.machine.conventions.ValueCondition;
import dev.jtablegen.machine.registers.Register;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The class that places the values of a call: a method for each convention, a line for each rule.
 */
final class ConventionsClass {
  /** How much of a condition's C++ names its method. The end says most, as in {@code isWin64()}. */
  private static final int NAMING_WORDS = 2;

  private final Job job;
  private final List<Convention> conventions;
  private final CallState state;
  private final PassedTypes types;
  private final GeneratedType owner;
  private final JavaNames methods =
      new JavaNames(
          "apply",
          "clone",
          "finalize",
          "getClass",
          "hashCode",
          "notify",
          "notifyAll",
          "toString",
          "wait");
  private final Map<Convention, String> constants = new HashMap<>();
  private final Map<List<Register>, String> lists = new HashMap<>();
  private final Map<String, GeneratedMethod> hooks = new HashMap<>();

  ConventionsClass(Job job) {
    this.job = job;
    Machine machine = Machine.of(job);
    conventions = machine.conventions().all();
    owner =
        GeneratedType.openClass(TargetTypes.named(job, "Conventions"), methods)
            .doc(
                """
                Says where the arguments or the results of a call go.

                <p>Call {@code begin}, and then {@code next} for each value in turn, which the other methods
                then describe. It can be used again, allocates nothing, and is for one thread.\
                """);
    state = new CallState(owner, TargetTypes.ofRegisters(job, "Registers"));
    types = new PassedTypes(owner, machine);
    owner.build().methodSpecs().forEach(method -> methods.reserve(method.name()));
  }

  void write() {
    addConstants();
    GeneratedMethod apply =
        owner.method(BOOLEAN, "apply").is(PRIVATE).takes(state.conventions.name, "rules");
    apply.code("return switch (rules) {");
    for (Convention convention : conventions) {
      String name = methods.claim("apply" + JavaNames.upperCamel(convention.name()));
      owner.method(BOOLEAN, name).is(PRIVATE).code(bodyOf(convention));
      apply.code("  case " + constants.get(convention) + " -> " + name + "();");
    }
    apply.code("};");
    state.removeUncalledHelpers();
    if (hooks.isEmpty()) {
      owner.spec.addModifiers(FINAL);
    }
    owner.write(job);
  }

  private void addConstants() {
    GeneratedType choices = state.conventions.doc("The conventions, for arguments or for results.");
    choices.instanceField(INT, "stackAlignment");
    JavaNames names = new JavaNames("stackAlignment");
    for (Convention convention : conventions) {
      String constant = names.claim(JavaNames.identifier(convention.name()));
      choices.enumConstant(constant, CodeBlock.of("$L", convention.stackAlignment()), "");
      constants.put(convention, constant);
    }
  }

  private CodeBlock bodyOf(Convention convention) {
    CodeBlock.Builder body = CodeBlock.builder();
    for (ConventionRule rule : convention.rules()) {
      List<CodeBlock> tests = new ArrayList<>();
      rule.conditions().forEach(condition -> tests.add(testOf(condition)));
      CodeBlock effect = CodeBlock.of("return true");
      if (rule.action() instanceof ConventionAction.Convert convert) {
        effect = CodeBlock.of("convert($L, $L)", types.of(convert.type()), state.made(convert));
      } else {
        tests.add(attemptOf(rule.action()));
      }
      if (tests.isEmpty()) {
        body.addStatement(effect);
      } else {
        body.beginControlFlow("if ($L)", CodeBlock.join(tests, "$W&& "));
        body.addStatement(effect).endControlFlow();
      }
    }
    return body.addStatement("return false").build();
  }

  private CodeBlock testOf(ValueCondition condition) {
    if (condition instanceof ValueCondition.HasType test) {
      List<CodeBlock> each =
          test.types().stream().map(type -> CodeBlock.of("type == $L", types.of(type))).toList();
      return each.isEmpty()
          ? CodeBlock.of("false")
          : CodeBlock.of(each.size() == 1 ? "$L" : "($L)", CodeBlock.join(each, "$W|| "));
    } else if (condition instanceof ValueCondition.Has has) {
      return CodeBlock.of("$Lhas($L)", has.holds() ? "" : "!", has.attribute().name());
    }
    String code = ((ValueCondition.Cpp) condition).code();
    List<String> words = Stream.of(code.split("\\W+")).map(JavaNames::upperCamel).toList();
    String name =
        (code.startsWith("!") ? "ifNot" : "if")
            + String.join(
                "", words.subList(Math.max(0, words.size() - NAMING_WORDS), words.size()));
    return hook(BOOLEAN, name, "Whether this C++ would hold for the value: " + code);
  }

  /** A call that tells whether it gave the value a place. */
  private CodeBlock attemptOf(ConventionAction action) {
    if (action instanceof ConventionAction.ToRegister to) {
      CodeBlock call = state.call("toFirstFree", listOf(to.registers()), listOf(to.shadows()));
      return to.home().map(home -> CodeBlock.of("$L && toStack($L)", call, of(home))).orElse(call);
    } else if (action instanceof ConventionAction.ToStack to) {
      return to.shadows().isEmpty()
          ? CodeBlock.of("toStack($L)", of(to.slot()))
          : CodeBlock.of(
              "$L && toStack($L)", state.call("useUpAll", listOf(to.shadows())), of(to.slot()));
    } else if (action instanceof ConventionAction.CopyStructure copy) {
      int alignment = Math.max(1, copy.least().alignment());
      return state.call("copyStructure", copy.least().size(), alignment);
    } else if (action instanceof ConventionAction.Delegate to) {
      return state.call(
          "delegateTo",
          CodeBlock.of("$T.$L", state.conventions.name, constants.get(to.convention())));
    }
    String function = ((ConventionAction.Custom) action).function();
    String doc =
        "Does what the C++ " + function + " does, and tells whether the value has a place.";
    return hook(BOOLEAN, JavaNames.lowerCamel(function), doc);
  }

  private CodeBlock of(ConventionAction.Slot slot) {
    return CodeBlock.of(
        "$L, $L",
        slot.size() > 0 ? slot.size() : hook(INT, "typeSize", "The bytes that type() takes."),
        slot.alignment() > 0
            ? slot.alignment()
            : hook(INT, "typeAlignment", "The alignment of type(), in bytes."));
  }

  /** The call of an abstract method, of which there is one for each meaning. */
  private CodeBlock hook(TypeName result, String name, String meaning) {
    return hooks
        .computeIfAbsent(
            meaning,
            first ->
                owner
                    .hook(result, methods.claim(JavaNames.identifier(name)))
                    .doc(JavaText.comment(meaning)))
        .call();
  }

  private String listOf(List<Register> registers) {
    String name = lists.get(registers);
    if (name == null) {
      name = registers.isEmpty() ? "NO_REGISTERS" : "REGISTERS_" + (lists.size() + 1);
      lists.put(registers, name);
      int[] ids = registers.stream().mapToInt(Register::id).toArray();
      String names = String.join(", ", registers.stream().map(Register::name).toList());
      owner.table(name, ids).holds(registers.isEmpty() ? "None." : JavaText.comment(names) + ".");
    }
    return name;
  }
}
