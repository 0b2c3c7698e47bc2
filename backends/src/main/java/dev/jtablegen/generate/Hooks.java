package dev.jtablegen.generate;

import static javax.lang.model.element.Modifier.ABSTRACT;
import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.jtablegen.backend.Job;
import dev.jtablegen.emit.java.JavaNames;
import dev.jtablegen.emit.java.JavaText;
import dev.jtablegen.emit.java.JavaTypes;
import dev.jtablegen.machine.target.TargetDef;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The generated interface with a method for each C++ function that one direction calls. */
public final class Hooks {
  /**
   * One way in which functions are called.
   *
   * @param parameters follow the holder
   * @param raw the body of the method with a name that knows nothing of what its function does
   */
  public record Role(
      String javadoc,
      TypeName result,
      List<ParameterSpec> parameters,
      List<TypeName> thrown,
      Function<String, CodeBlock> raw) {
    public Role(
        String javadoc, TypeName result, ParameterSpec parameter, Function<String, CodeBlock> raw) {
      this(javadoc, result, List.of(parameter), List.of(), raw);
    }
  }

  /** Far above any real name, and within what a class file holds. */
  private static final int MAX_NAME = 200;

  /** Each takes up to three of the 65,535 constants of a class. */
  private static final int MAX_METHODS = 20_000;

  public final ClassName name;

  private final Job job;
  private final TypeSpec.Builder type;
  private final TypeSpec.Builder raw;
  private final JavaNames scope = new JavaNames();
  private final Map<List<String>, String> methods = new HashMap<>();

  public Hooks(Job job, ClassName name, String javadoc) {
    this.job = job;
    this.name = name;
    type = TypeSpec.interfaceBuilder(name).addModifiers(PUBLIC).addJavadoc("$L\n", javadoc);
    raw =
        TypeSpec.classBuilder("Raw")
            .addJavadoc("Takes each operand as the bits of its field. Override what you know.\n")
            .addModifiers(PUBLIC, STATIC)
            .addSuperinterface(name)
            .addMethod(
                MethodSpec.constructorBuilder()
                    .addJavadoc("Hooks that know nothing.\n")
                    .addModifiers(PUBLIC)
                    .build());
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
    type.addField(
        FieldSpec.builder(name, "RAW", PUBLIC, STATIC, FINAL)
            .addJavadoc("Takes each operand as the bits of its field.\n")
            .initializer("new $T()", name.nestedClass("Raw"))
            .build());
    JavaTypes.write(job, type.addType(raw.build()).build(), TargetDef.placeIn(job.records()));
  }

  private String add(String function, Role role) {
    if (methods.size() == MAX_METHODS) {
      throw MachineCode.LIMIT.thrownAbout(
          TargetDef.of(job.records()).def(), MAX_METHODS, "hooks in " + name.simpleName());
    }
    String words = function.replaceAll("\\W+$", "").replaceAll("\\W+", "_");
    String method =
        scope.claim(JavaNames.identifier(words.substring(0, Math.min(words.length(), MAX_NAME))));
    MethodSpec signature =
        MethodSpec.methodBuilder(method)
            .addModifiers(PUBLIC)
            .returns(role.result)
            .addParameter(CodecTypes.INST.in(job), "inst")
            .addParameters(role.parameters)
            .addExceptions(role.thrown)
            .build();
    type.addMethod(
        signature.toBuilder()
            .addModifiers(ABSTRACT)
            .addJavadoc("Stands for $L. $L\n", JavaText.comment(function), role.javadoc)
            .build());
    raw.addMethod(
        signature.toBuilder()
            .addAnnotation(Override.class)
            .addCode(role.raw.apply(method))
            .build());
    return method;
  }
}
