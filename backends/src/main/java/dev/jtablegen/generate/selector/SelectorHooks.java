package dev.jtablegen.generate.selector;

import static javax.lang.model.element.Modifier.ABSTRACT;
import static javax.lang.model.element.Modifier.PROTECTED;

import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import dev.jtablegen.emit.java.JavaClasses;
import dev.jtablegen.emit.java.JavaNames;
import dev.jtablegen.emit.java.JavaText;
import dev.jtablegen.emit.rules.Members;
import dev.jtablegen.emit.rules.SnippetMethods;
import dev.jtablegen.machine.selection.Argument;
import dev.jtablegen.machine.selection.Computed;
import dev.jtablegen.machine.selection.Guard;
import dev.jtablegen.model.ClassRecord;
import dev.jtablegen.model.DefRecord;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** The abstract methods that stand for the C++ of patterns, each declared on first use. */
final class SelectorHooks {
  private final Members members;
  private final Map<List<Object>, MethodSpec> methods = new LinkedHashMap<>();

  SelectorHooks(Members members) {
    this.members = members;
  }

  Collection<MethodSpec> methods() {
    return methods.values();
  }

  MethodSpec condition(Guard.Method test) {
    return declare(
        List.of("method", test.name()),
        () ->
            taking(test.number(), start(JavaNames.identifier(test.name()), TypeName.BOOLEAN))
                .addJavadoc("A condition on a constant.\n"));
  }

  MethodSpec condition(Guard.Custom test) {
    DefRecord fragment = test.fragment();
    // The anonymous fragments that a multiclass makes often have the same code.
    Object identity = fragment.isAnonymous() ? test.code() : fragment;
    return declare(
        List.of("test", identity, typeOf(test.subject())),
        () ->
            taking(test.subject(), start("is" + nameOf(fragment), TypeName.BOOLEAN))
                .addJavadoc("The condition of $L.", JavaText.comment(fragment.name()))
                .addJavadoc(SnippetMethods.inCpp(test.code())));
  }

  MethodSpec transform(DefRecord def, String code, Argument input) {
    return declare(
        List.of("transform", def, typeOf(input)),
        () ->
            taking(input, start("apply" + nameOf(def), typeOf(input)))
                .addJavadoc("The operand that $L makes.", JavaText.comment(def.name()))
                .addJavadoc(SnippetMethods.inCpp(code)));
  }

  MethodSpec matcher(Guard.Complex complex) {
    return declare(
        List.of("complex", complex.def()),
        () ->
            start("match" + nameOf(complex.def()), JavaClasses.listOf(Members.VALUE))
                .addParameter(Members.INSTRUCTION, "root")
                .addParameter(Members.VALUE, "value")
                .addJavadoc(
                    "The operands, $L in all, that $L makes of a value; or null if it does not"
                        + " match.\nIt must not change the program.",
                    complex.width(),
                    JavaText.comment(complex.def().name()))
                .addJavadoc(SnippetMethods.inCpp(complex.function())));
  }

  private MethodSpec declare(List<Object> key, Supplier<MethodSpec.Builder> method) {
    return methods.computeIfAbsent(key, first -> method.get().build());
  }

  private MethodSpec.Builder start(String name, TypeName result) {
    return MethodSpec.methodBuilder(members.methodName(name))
        .addModifiers(PROTECTED, ABSTRACT)
        .returns(result);
  }

  private static MethodSpec.Builder taking(Argument subject, MethodSpec.Builder method) {
    String name =
        subject instanceof Computed
            ? "number"
            : subject instanceof Argument.Node ? "instruction" : "operand";
    return method.addParameter(typeOf(subject), name);
  }

  private static TypeName typeOf(Argument subject) {
    if (subject instanceof Computed) {
      return TypeName.LONG;
    }
    return subject instanceof Argument.Node ? Members.INSTRUCTION : Members.VALUE;
  }

  private static String nameOf(DefRecord def) {
    // The number of an anonymous def changes with each edit of the files before it.
    List<ClassRecord> classes = def.superclasses();
    return JavaNames.upperCamel(
        def.isAnonymous() ? classes.get(classes.size() - 1).name() : def.name());
  }
}
