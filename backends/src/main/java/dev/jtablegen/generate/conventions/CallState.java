package dev.jtablegen.generate.conventions;

import static com.palantir.javapoet.TypeName.BOOLEAN;
import static com.palantir.javapoet.TypeName.INT;
import static com.palantir.javapoet.TypeName.VOID;
import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.TypeName;
import dev.jtablegen.emit.java.GeneratedMethod;
import dev.jtablegen.emit.java.GeneratedType;
import dev.jtablegen.machine.conventions.Attribute;
import dev.jtablegen.machine.conventions.ConventionAction;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** The members that every target's class has: what a call has used up, and its last value. */
final class CallState {
  private static final List<String> CONVERSIONS =
      List.of(
          "NONE: It is passed as it is.",
          "SIGN_EXTEND: It is widened with copies of its sign.",
          "ZERO_EXTEND: It is widened with zeros.",
          "ANY_EXTEND: It is widened with any bits.",
          "FLOAT_EXTEND: It becomes a wider floating-point number.",
          "SIGN_EXTEND_UPPER: It is signed, and goes in the upper bits.",
          "ZERO_EXTEND_UPPER: It is unsigned, and goes in the upper bits.",
          "ANY_EXTEND_UPPER: It goes in the upper bits.",
          "REINTERPRET: Its bits are passed as another type.",
          "TRUNCATE: Its low bits are passed.",
          "INDIRECT: A pointer to a copy of it is passed.");

  /** The enum of conventions, which has no constants yet. */
  final GeneratedType conventions;

  private final GeneratedType owner;
  private final ClassName convention;
  private final ClassName conversion;
  private final ClassName type;

  /** The private methods that rules may call. The class keeps only those that one does. */
  private final Map<String, GeneratedMethod> helpers = new HashMap<>();

  private final Set<String> called = new HashSet<>();

  /** Gives a class all but its rules, the enum {@code Type} and the method {@code apply}. */
  CallState(GeneratedType owner, ClassName registers) {
    this.owner = owner;
    conversion = addConversions();
    conventions = owner.nestedEnum("Convention");
    convention = conventions.name;
    type = owner.name.nestedClass("Type");
    owner.bind("Type", type).bind("Registers", registers);
    addFields();
    addSteps();
    addAnswers();
    addPlacing();
    addHelpers();
  }

  CodeBlock call(String helper, Object... arguments) {
    called.add(helper);
    return Objects.requireNonNull(helpers.get(helper)).call(arguments);
  }

  void removeUncalledHelpers() {
    helpers.keySet().removeAll(called);
    helpers.values().forEach(owner::remove);
  }

  /** The conversion that an action makes of the value at hand. */
  CodeBlock made(ConventionAction.Convert action) {
    return switch (action.change()) {
      case PROMOTE ->
          action.type().isFloat() ? owner.fill("${Conversion}.FLOAT_EXTEND") : call("extension");
      case PROMOTE_TO_UPPER_BITS -> call("upperExtension");
      case REINTERPRET, TRUNCATE, INDIRECT -> CodeBlock.of("$T.$L", conversion, action.change());
    };
  }

  private ClassName addConversions() {
    GeneratedType conversions =
        owner.nestedEnum("Conversion").doc("How a value becomes the type in which it is passed.");
    for (String entry : CONVERSIONS) {
      String[] parts = entry.split(": ", 2);
      conversions.enumConstant(parts[0], CodeBlock.of(""), parts[1]);
    }
    return conversions.name;
  }

  private void addFields() {
    int bit = 0;
    for (Attribute attribute : Attribute.values()) {
      owner.count(attribute.name(), attribute.meaning(), 1 << bit++);
    }
    owner.spec.addField(
        FieldSpec.builder(BitSet.class, "usedUnits", PRIVATE, FINAL)
            .initializer(owner.fill("new ${BitSet}(${Registers}.UNIT_COUNT)"))
            .build());
    owner.spec.addField(convention, "convention", PRIVATE);
    owner.spec.addField(INT, "callAttributes", PRIVATE);
    owner.spec.addField(INT, "attributes", PRIVATE);
  }

  private void addSteps() {
    offer(VOID, "begin")
        .doc("Starts a call, in which nothing is in use yet.")
        .takes(convention, "rules")
        .code("begin(rules, 0);");
    offer(VOID, "begin")
        .doc("The same, with attributes for all its values, such as VARIADIC.")
        .takes(convention, "rules")
        .takes(INT, "shared")
        .code(
            """
            convention = rules;
            callAttributes = shared;
            usedUnits.clear();
            index = -1;
            stackSize = 0;
            stackAlignment = rules.stackAlignment;
            """);
    offer(BOOLEAN, "next")
        .doc("Places the next value, and tells whether any rule had a place.")
        .takes(type, "value")
        .returns("next(value, 0)");
    offer(BOOLEAN, "next")
        .doc("The same, for a value with attributes such as SIGN_EXTENDED.")
        .takes(type, "value")
        .takes(INT, "own")
        .code(
            """
            if (convention == null) {
              throw new ${IllegalStateException}("call begin first");
            }
            index++;
            attributes = callAttributes | own;
            valueType = value;
            convert(value, ${Conversion}.NONE);
            register = 0;
            slotOffset = -1;
            slotSize = 0;
            boolean isPlaced = apply(convention);
            structureSize = 0;
            structureAlignment = 0;
            return isPlaced;
            """);
    offer(BOOLEAN, "nextStructure")
        .doc("The same, for a structure that is passed BY_VALUE.")
        .takes(type, "pointer")
        .takes(INT, "size", "alignment")
        .code(
            """
            if (size < 0 || alignment <= 0 || (alignment & (alignment - 1)) != 0) {
              throw new ${IllegalArgumentException}("no structure has the size " + size + " and alignment " + alignment);
            }
            structureSize = size;
            structureAlignment = alignment;
            return next(pointer, BY_VALUE);
            """);
  }

  private void addAnswers() {
    answer(INT, "register", "The value's register, or 0 if it has none.");
    answer(
        INT, "slotOffset", "Where its slot starts, in bytes; -1 if it has none. It can have both.");
    answer(INT, "slotSize", "The size of that slot in bytes, or 0.");
    answer(type, "type", "The type in which it is passed.");
    answer(
        conversion, "conversion", "How it becomes that type. Of several steps, this is the last.");
    answer(type, "valueType", "The type that it was given with.");
    answer(INT, "index", "How many values came before it.");
    answer(INT, "structureSize", "For hand-written rules: the size of a structure, or else 0.");
    answer(INT, "structureAlignment", "The same for its alignment.");
    answer(INT, "stackSize", "The bytes that the slots so far take, without padding at the end.");
    answer(
        INT,
        "stackAlignment",
        "The greatest alignment of those slots and of the convention, in bytes.");
    offer(BOOLEAN, "inRegister").doc("Whether the value has a register.").returns("register != 0");
    offer(BOOLEAN, "has", "attribute")
        .doc("Whether the value has an attribute.")
        .returns("(attributes & attribute) != 0");
  }

  /** What the rules are made of, which hand-written ones need too. */
  private void addPlacing() {
    offer(BOOLEAN, "isFree", "candidate")
        .doc("Whether a register overlaps none that is in use.")
        .code(
            """
            for (int i = 0; i < ${Registers}.unitCount(candidate); i++) {
              if (usedUnits.get(${Registers}.unitAt(candidate, i))) {
                return false;
              }
            }
            return true;
            """);
    offer(VOID, "useUp", "used")
        .doc("Keeps a register from later values.")
        .code(
            """
            for (int i = 0; i < ${Registers}.unitCount(used); i++) {
              usedUnits.set(${Registers}.unitAt(used, i));
            }
            """);
    offer(VOID, "convert")
        .doc("Changes the type in which the value is passed.")
        .takes(type, "to")
        .takes(conversion, "how")
        .code("type = to;\nconversion = how;");
    offer(BOOLEAN, "toRegister", "candidate")
        .doc("Gives the value a register, and tells whether that was free.")
        .code(
            """
            if (!isFree(candidate)) {
              return false;
            }
            useUp(candidate);
            register = candidate;
            return true;
            """);
    offer(BOOLEAN, "toStack", "size", "alignment")
        .doc("Gives the value the next slot, and returns true.")
        .code(
            """
            slotOffset = ${Math}.addExact(stackSize, alignment - 1) & -alignment;
            slotSize = size;
            stackSize = ${Math}.addExact(slotOffset, size);
            stackAlignment = ${Math}.max(stackAlignment, alignment);
            return true;
            """);
  }

  private void addHelpers() {
    helper(BOOLEAN, "toFirstFree")
        .takes(int[].class, "candidates", "shadows")
        .code(
            """
            for (int i = 0; i < candidates.length; i++) {
              if (toRegister(candidates[i])) {
                if (shadows.length > 0) {
                  useUp(shadows[i]);
                }
                return true;
              }
            }
            return false;
            """);
    helper(BOOLEAN, "useUpAll")
        .takes(int[].class, "shadows")
        .code(
            """
            for (int shadow : shadows) {
              useUp(shadow);
            }
            return true;
            """);
    helper(BOOLEAN, "copyStructure", "size", "alignment")
        .code(
            """
            int padded = ${Math}.addExact(${Math}.max(size, structureSize), alignment - 1) & -alignment;
            return toStack(padded, ${Math}.max(alignment, structureAlignment));
            """);
    helper(BOOLEAN, "delegateTo")
        .takes(convention, "rules")
        .code(
            """
            ${Type} before = type;
            ${Conversion} how = conversion;
            if (apply(rules)) {
              return true;
            }
            convert(before, how);
            return false;
            """);
    addExtension("extension", "");
    addExtension("upperExtension", "_UPPER");
  }

  private void addExtension(String name, String suffix) {
    helper(conversion, name)
        .bind("suffix", suffix)
        .code(
            """
            return has(SIGN_EXTENDED)
                ? ${Conversion}.SIGN_EXTEND${suffix}
                : has(ZERO_EXTENDED) ? ${Conversion}.ZERO_EXTEND${suffix} : ${Conversion}.ANY_EXTEND${suffix};
            """);
  }

  private void answer(TypeName result, String name, String javadoc) {
    owner.spec.addField(result, name, PRIVATE);
    offer(result, name).doc(javadoc).returns(name);
  }

  private GeneratedMethod offer(TypeName result, String name, String... ints) {
    return owner.query(result, name, ints).is(FINAL);
  }

  private GeneratedMethod helper(TypeName result, String name, String... ints) {
    GeneratedMethod helper = owner.method(result, name, ints).is(PRIVATE);
    helpers.put(name, helper);
    return helper;
  }
}
