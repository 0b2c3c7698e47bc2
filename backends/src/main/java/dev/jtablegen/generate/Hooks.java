package dev.jtablegen.generate;

import static javax.lang.model.element.Modifier.ABSTRACT;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import dev.jtablegen.backend.Job;
import dev.jtablegen.emit.java.GeneratedMethod;
import dev.jtablegen.emit.java.GeneratedType;
import dev.jtablegen.emit.java.JavaNames;
import dev.jtablegen.emit.java.JavaText;
import dev.jtablegen.machine.target.TargetDef;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The generated interface with a method for each C++ function that one direction calls. */
public final class Hooks {
  /**
   * One way in which functions are called.
   *
   * @param parameters follow the holder
   * @param raw the body of a method that knows nothing of what its function does, in which the hole
   *     {@code hook} is that method's name
   */
  public record Role(
      String javadoc,
      TypeName result,
      List<ParameterSpec> parameters,
      List<TypeName> thrown,
      String raw) {
    public Role(String javadoc, TypeName result, Class<?> type, String parameter, String raw) {
      this(
          javadoc, result, List.of(ParameterSpec.builder(type, parameter).build()), List.of(), raw);
    }
  }

  /** Far above any real name, and within what a class file holds. */
  private static final int MAX_NAME = 200;

  /** Each takes up to three of the 65,535 constants of a class. */
  private static final int MAX_METHODS = 20_000;

  public final ClassName name;

  private final Job job;
  private final ClassName inst;
  private final GeneratedType type;
  private final GeneratedType raw;
  private final JavaNames scope = new JavaNames();
  private final Map<List<String>, String> methods = new HashMap<>();

  public Hooks(Job job, ClassName name, String javadoc) {
    this.job = job;
    this.name = name;
    inst = CodecTypes.INST.in(job);
    type = GeneratedType.anInterface(name).doc(javadoc);
    raw =
        type.nestedClass("Raw", PUBLIC, STATIC)
            .doc("Takes each operand as the bits of its field. Override what you know.");
    raw.spec.addSuperinterface(name);
    raw.constructor().is(PUBLIC).doc("Hooks that know nothing.");
    type.field(name, "RAW", type.fill("new ${Raw}()")).addModifiers(PUBLIC);
    type.holds("Takes each operand as the bits of its field.");
  }

  public boolean isEmpty() {
    return methods.isEmpty();
  }

  /** Gives a method the holder, and then the parameters and the exceptions of a role. */
  public GeneratedMethod declare(GeneratedMethod method, Role role) {
    method.spec.addExceptions(role.thrown);
    return method.takes(inst, "inst").takes(role.parameters);
  }

  /** The method for a function, as {@code decodeImm_5} is for {@code decodeImm<5>}. */
  public String method(String function, Role role) {
    return methods.computeIfAbsent(List.of(function, role.javadoc), key -> add(function, role));
  }

  /**
   * The source of the public constructors of a class that calls these. Hooks can be left out only
   * if there are none, and features given only if there are some.
   *
   * @param gates has the methods {@code all} and {@code of}, whose result its own constructor takes
   * @param all the Javadoc where no features are given
   */
  public String constructorsOf(ClassName owner, ClassName gates, String all, String some) {
    StringBuilder code = new StringBuilder();
    for (boolean takesHooks : methods.isEmpty() ? List.of(false, true) : List.of(true)) {
      code.append(constructor(owner, all, List.of(), gates.simpleName() + ".all()", takesHooks));
      if (FeatureGates.hasFeatures(job)) {
        List<String> features = List.of(FeatureGates.featuresType(job).simpleName() + " features");
        String open = gates.simpleName() + ".of(features)";
        code.append(constructor(owner, some, features, open, takesHooks));
      }
    }
    return code.toString();
  }

  private String constructor(
      ClassName owner, String doc, List<String> leading, String open, boolean takesHooks) {
    List<String> parameters = new ArrayList<>(leading);
    if (takesHooks) {
      parameters.add(name.simpleName() + " hooks");
    }
    String hooks = takesHooks ? "hooks" : name.simpleName() + ".RAW";
    return "\n  /** %s */\n  public %s(%s) {\n    this(%s, %s);\n  }\n"
        .formatted(doc, owner.simpleName(), String.join(", ", parameters), open, hooks);
  }

  public void write() {
    type.write(job);
  }

  private String add(String function, Role role) {
    if (methods.size() == MAX_METHODS) {
      throw MachineCode.LIMIT.thrownAbout(
          TargetDef.of(job.records()).def(), MAX_METHODS, "hooks in " + name.simpleName());
    }
    String words = function.replaceAll("\\W+$", "").replaceAll("\\W+", "_");
    String method =
        scope.claim(JavaNames.identifier(words.substring(0, Math.min(words.length(), MAX_NAME))));
    declare(type.query(role.result, method), role)
        .is(ABSTRACT)
        .doc("Stands for " + JavaText.comment(function) + ". " + role.javadoc);
    declare(raw.overriding(role.result, method), role).bind("hook", method).code(role.raw);
    return method;
  }
}
