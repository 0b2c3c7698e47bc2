package dev.jtablegen.generate.conventions;

import static com.palantir.javapoet.TypeName.BOOLEAN;
import static com.palantir.javapoet.TypeName.INT;
import static com.palantir.javapoet.TypeName.VOID;
import static dev.jtablegen.emit.java.JavaMembers.publicMethod;
import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.jtablegen.emit.java.JavaClasses;
import dev.jtablegen.machine.conventions.Attribute;
import dev.jtablegen.machine.conventions.ConventionAction;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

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

  private final ClassName convention;
  private final ClassName conversion;
  private final ClassName type;
  private final TypeSpec.Builder owner;
  private final Map<String, Object> holes;

  /** The private methods that rules may call. The class gets only those that one does. */
  private final Map<String, MethodSpec> helpers = new LinkedHashMap<>();

  private final Set<String> called = new HashSet<>();

  CallState(ClassName name, ClassName type, ClassName registers) {
    this.convention = name.nestedClass("Convention");
    this.conversion = name.nestedClass("Conversion");
    this.type = type;
    this.owner = TypeSpec.classBuilder(name).addModifiers(PUBLIC);
    this.holes =
        Map.of(
            "type",
            type,
            "conversion",
            conversion,
            "registers",
            registers,
            "math",
            Math.class,
            "failure",
            IllegalArgumentException.class,
            "misuse",
            IllegalStateException.class);
  }

  ClassName convention() {
    return convention;
  }

  Set<String> helperNames() {
    return helpers.keySet();
  }

  CodeBlock call(String helper, Object... arguments) {
    called.add(helper);
    return CodeBlock.of(
        "$L($L)",
        helper,
        Stream.of(arguments).map(it -> CodeBlock.of("$L", it)).collect(CodeBlock.joining(", ")));
  }

  List<MethodSpec> calledHelpers() {
    return helpers.values().stream().filter(helper -> called.contains(helper.name())).toList();
  }

  /** The conversion that an action makes of the value at hand. */
  CodeBlock made(ConventionAction.Convert action) {
    return switch (action.change()) {
      case PROMOTE ->
          action.type().isFloat() ? CodeBlock.of("$T.FLOAT_EXTEND", conversion) : call("extension");
      case PROMOTE_TO_UPPER_BITS -> call("upperExtension");
      case REINTERPRET, TRUNCATE, INDIRECT -> CodeBlock.of("$T.$L", conversion, action.change());
    };
  }

  /** The class without its rules. It still needs the method {@code apply}. */
  TypeSpec.Builder begin() {
    owner.addJavadoc(
        """
        Says where the arguments or the results of a call go.

        <p>Call {@code begin}, and then {@code next} for each value in turn, which the other methods
        then describe. It can be used again, allocates nothing, and is for one thread.
        """);
    int bit = 0;
    for (Attribute attribute : Attribute.values()) {
      owner.addField(JavaClasses.constant(INT, attribute.name(), 1 << bit++, attribute.meaning()));
    }
    owner.addField(
        FieldSpec.builder(BitSet.class, "usedUnits", PRIVATE, FINAL)
            .initializer("new $T($T.UNIT_COUNT)", BitSet.class, holes.get("registers"))
            .build());
    owner.addField(convention, "convention", PRIVATE);
    for (String field : List.of("callAttributes", "attributes")) {
      owner.addField(INT, field, PRIVATE);
    }
    addSteps();
    addAnswers();
    addPlacing();
    declareHelpers();
    TypeSpec.Builder conversions =
        TypeSpec.enumBuilder(conversion)
            .addModifiers(PUBLIC)
            .addJavadoc("How a value becomes the type in which it is passed.\n");
    for (String entry : CONVERSIONS) {
      String[] parts = entry.split(": ", 2);
      conversions.addEnumConstant(
          parts[0], TypeSpec.anonymousClassBuilder("").addJavadoc("$L\n", parts[1]).build());
    }
    return owner.addType(conversions.build());
  }

  private void addSteps() {
    add(
        offer(VOID, "begin", "Starts a call, in which nothing is in use yet.")
            .addParameter(convention, "rules"),
        "begin(rules, 0);\n");
    add(
        offer(VOID, "begin", "The same, with attributes for all its values, such as VARIADIC.")
            .addParameter(convention, "rules")
            .addParameter(INT, "shared"),
        """
        convention = rules;
        callAttributes = shared;
        usedUnits.clear();
        index = -1;
        stackSize = 0;
        stackAlignment = rules.stackAlignment;
        """);
    add(
        offer(BOOLEAN, "next", "Places the next value, and tells whether any rule had a place.")
            .addParameter(type, "value"),
        "return next(value, 0);\n");
    add(
        offer(BOOLEAN, "next", "The same, for a value with attributes such as SIGN_EXTENDED.")
            .addParameter(type, "value")
            .addParameter(INT, "own"),
        """
        if (convention == null) {
          throw new $misuse:T("call begin first");
        }
        index++;
        attributes = callAttributes | own;
        valueType = value;
        convert(value, $conversion:T.NONE);
        register = 0;
        slotOffset = -1;
        slotSize = 0;
        boolean isPlaced = apply(convention);
        structureSize = 0;
        structureAlignment = 0;
        return isPlaced;
        """);
    add(
        offer(BOOLEAN, "nextStructure", "The same, for a structure that is passed BY_VALUE.")
            .addParameter(type, "pointer")
            .addParameter(INT, "size")
            .addParameter(INT, "alignment"),
        """
        if (size < 0 || alignment <= 0 || (alignment & (alignment - 1)) != 0) {
          throw new $failure:T("no structure has the size " + size + " and alignment " + alignment);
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
    add(
        offer(BOOLEAN, "inRegister", "Whether the value has a register."),
        "return register != 0;\n");
    add(
        offer(BOOLEAN, "has", "Whether the value has an attribute.").addParameter(INT, "attribute"),
        "return (attributes & attribute) != 0;\n");
  }

  /** What the rules are made of, which hand-written ones need too. */
  private void addPlacing() {
    add(
        offer(BOOLEAN, "isFree", "Whether a register overlaps none that is in use.")
            .addParameter(INT, "candidate"),
        """
        for (int i = 0; i < $registers:T.unitCount(candidate); i++) {
          if (usedUnits.get($registers:T.unitAt(candidate, i))) {
            return false;
          }
        }
        return true;
        """);
    add(
        offer(VOID, "useUp", "Keeps a register from later values.").addParameter(INT, "used"),
        """
        for (int i = 0; i < $registers:T.unitCount(used); i++) {
          usedUnits.set($registers:T.unitAt(used, i));
        }
        """);
    add(
        offer(VOID, "convert", "Changes the type in which the value is passed.")
            .addParameter(type, "to")
            .addParameter(conversion, "how"),
        "type = to;\nconversion = how;\n");
    add(
        offer(BOOLEAN, "toRegister", "Gives the value a register, and tells whether that was free.")
            .addParameter(INT, "candidate"),
        """
        if (!isFree(candidate)) {
          return false;
        }
        useUp(candidate);
        register = candidate;
        return true;
        """);
    add(
        offer(BOOLEAN, "toStack", "Gives the value the next slot, and returns true.")
            .addParameter(INT, "size")
            .addParameter(INT, "alignment"),
        """
        slotOffset = $math:T.addExact(stackSize, alignment - 1) & -alignment;
        slotSize = size;
        stackSize = $math:T.addExact(slotOffset, size);
        stackAlignment = $math:T.max(stackAlignment, alignment);
        return true;
        """);
  }

  private void declareHelpers() {
    declare(
        helper(BOOLEAN, "toFirstFree")
            .addParameter(int[].class, "candidates")
            .addParameter(int[].class, "shadows"),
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
    declare(
        helper(BOOLEAN, "useUpAll").addParameter(int[].class, "shadows"),
        """
        for (int shadow : shadows) {
          useUp(shadow);
        }
        return true;
        """);
    declare(
        helper(BOOLEAN, "copyStructure").addParameter(INT, "size").addParameter(INT, "alignment"),
        """
        int padded = $math:T.addExact($math:T.max(size, structureSize), alignment - 1) & -alignment;
        return toStack(padded, $math:T.max(alignment, structureAlignment));
        """);
    declare(
        helper(BOOLEAN, "delegateTo").addParameter(convention, "rules"),
        """
        $type:T before = type;
        $conversion:T how = conversion;
        if (apply(rules)) {
          return true;
        }
        convert(before, how);
        return false;
        """);
    String extension =
        """
        return has(SIGN_EXTENDED)
            ? $conversion:T.SIGN_EXTEND%1$s
            : has(ZERO_EXTENDED) ? $conversion:T.ZERO_EXTEND%1$s : $conversion:T.ANY_EXTEND%1$s;
        """;
    declare(helper(conversion, "extension"), extension.formatted(""));
    declare(helper(conversion, "upperExtension"), extension.formatted("_UPPER"));
  }

  private void answer(TypeName result, String name, String javadoc) {
    owner.addField(result, name, PRIVATE);
    add(offer(result, name, javadoc), "return " + name + ";\n");
  }

  private static MethodSpec.Builder offer(TypeName result, String name, String javadoc) {
    return publicMethod(result, name, javadoc).addModifiers(FINAL);
  }

  private static MethodSpec.Builder helper(TypeName result, String name) {
    return MethodSpec.methodBuilder(name).addModifiers(PRIVATE).returns(result);
  }

  private void declare(MethodSpec.Builder method, String body) {
    MethodSpec helper = method.addNamedCode(body, holes).build();
    helpers.put(helper.name(), helper);
  }

  private void add(MethodSpec.Builder method, String body) {
    owner.addMethod(method.addNamedCode(body, holes).build());
  }
}
