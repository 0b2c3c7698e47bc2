package dev.jtablegen.emit.java;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** A method of a {@link GeneratedType}. Its code is given in templates with that type's holes. */
public final class GeneratedMethod {
  public final MethodSpec.Builder spec;
  private final GeneratedType owner;
  private final String name;

  GeneratedMethod(GeneratedType owner, MethodSpec.Builder spec) {
    this.owner = owner;
    this.spec = spec;
    this.name = spec.build().name();
  }

  /** Spells a call of it, with arguments that are pieces of code, legal names or numbers. */
  public CodeBlock call(Object... arguments) {
    Stream<CodeBlock> each = Stream.of(arguments).map(argument -> CodeBlock.of("$L", argument));
    return CodeBlock.of("$L($L)", name, each.collect(CodeBlock.joining(", ")));
  }

  /** Adds a line of Javadoc. A user's text in it needs {@link JavaText#comment}. */
  public GeneratedMethod doc(String javadoc) {
    spec.addJavadoc("$L\n", javadoc);
    return this;
  }

  /** Adds parameters of one type. */
  public GeneratedMethod takes(TypeName type, String... names) {
    for (String name : names) {
      spec.addParameter(type, name);
    }
    return this;
  }

  public GeneratedMethod takes(Class<?> type, String... names) {
    return takes(TypeName.get(type), names);
  }

  public GeneratedMethod takes(List<ParameterSpec> parameters) {
    spec.addParameters(parameters);
    return this;
  }

  /** Has a constructor take a parameter, and keep it in a field of that name. */
  public GeneratedMethod keeps(TypeName type, String field) {
    return takes(type, field).sets(type, field, field);
  }

  /** Gives each instance a final field, which this constructor sets to an expression. */
  public GeneratedMethod sets(TypeName type, String field, Object value) {
    owner.spec.addField(type, field, PRIVATE, FINAL);
    spec.addStatement("this.$L = $L", field, value);
    return this;
  }

  public GeneratedMethod overrides() {
    spec.addAnnotation(Override.class);
    return this;
  }

  public GeneratedMethod is(Modifier... modifiers) {
    spec.addModifiers(modifiers);
    return this;
  }

  /** As {@link GeneratedType#bind}. */
  public GeneratedMethod bind(String hole, Object value) {
    owner.bind(hole, value);
    return this;
  }

  /** Adds whole lines. */
  public GeneratedMethod code(String template) {
    return code(owner.fill(template.endsWith("\n") ? template : template + "\n"));
  }

  public GeneratedMethod code(CodeBlock lines) {
    spec.addCode(lines);
    return this;
  }

  public GeneratedMethod returnsIf(String condition, String result) {
    return code("if (" + condition + ") {\n  return " + result + ";\n}");
  }

  public void returns(String result) {
    code("return " + result + ";");
  }
}
