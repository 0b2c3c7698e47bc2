package dev.jtablegen.generate.selector;

import static com.palantir.javapoet.TypeName.BOOLEAN;
import static dev.jtablegen.emit.java.JavaText.comment;
import static dev.jtablegen.emit.rules.SnippetMethods.inCpp;

import com.palantir.javapoet.TypeName;
import dev.jtablegen.emit.java.GeneratedMethod;
import dev.jtablegen.emit.java.JavaClasses;
import dev.jtablegen.emit.java.JavaNames;
import dev.jtablegen.emit.rules.Members;
import dev.jtablegen.machine.selection.Argument;
import dev.jtablegen.machine.selection.Computed;
import dev.jtablegen.machine.selection.Guard;
import dev.jtablegen.model.ClassRecord;
import dev.jtablegen.model.DefRecord;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The abstract methods that stand for the C++ of patterns, each declared on first use. */
final class SelectorHooks {
  private final Members members;
  private final Map<List<Object>, GeneratedMethod> methods = new HashMap<>();

  SelectorHooks(Members members) {
    this.members = members;
  }

  GeneratedMethod condition(Guard.Method test) {
    return methods.computeIfAbsent(
        List.of("method", test.name()),
        first ->
            about(test.number(), BOOLEAN, JavaNames.identifier(test.name()))
                .doc("A condition on a constant."));
  }

  GeneratedMethod condition(Guard.Custom test) {
    DefRecord fragment = test.fragment();
    // The anonymous fragments that a multiclass makes often have the same code.
    Object identity = fragment.isAnonymous() ? test.code() : fragment;
    return methods.computeIfAbsent(
        List.of("test", identity, typeOf(test.subject())),
        first ->
            about(test.subject(), BOOLEAN, "is" + nameOf(fragment))
                .doc("The condition of " + comment(fragment.name()) + "." + inCpp(test.code())));
  }

  GeneratedMethod transform(DefRecord def, String code, Argument input) {
    return methods.computeIfAbsent(
        List.of("transform", def, typeOf(input)),
        first ->
            about(input, typeOf(input), "apply" + nameOf(def))
                .doc("The operand that " + comment(def.name()) + " makes." + inCpp(code)));
  }

  GeneratedMethod matcher(Guard.Complex complex) {
    String made =
        "The operands, " + complex.width() + " in all, that " + comment(complex.def().name());
    return methods.computeIfAbsent(
        List.of("complex", complex.def()),
        first ->
            members
                .hook(JavaClasses.listOf(Members.VALUE), "match" + nameOf(complex.def()))
                .doc(made + " makes of a value; or null if it does not match.")
                .doc("It must not change the program." + inCpp(complex.function()))
                .takes(Members.INSTRUCTION, "root")
                .takes(Members.VALUE, "value"));
  }

  /** Starts a method whose one parameter is the subject. */
  private GeneratedMethod about(Argument subject, TypeName result, String name) {
    String parameter =
        subject instanceof Computed
            ? "number"
            : subject instanceof Argument.Node ? "instruction" : "operand";
    return members.hook(result, name).takes(typeOf(subject), parameter);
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
