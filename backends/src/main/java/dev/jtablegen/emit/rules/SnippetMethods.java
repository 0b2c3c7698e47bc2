package dev.jtablegen.emit.rules;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.jtablegen.emit.java.GeneratedMethod;
import dev.jtablegen.emit.java.JavaNames;
import dev.jtablegen.emit.java.JavaText;
import dev.jtablegen.machine.rules.Referent;
import dev.jtablegen.machine.rules.Snippet;
import dev.jtablegen.machine.rules.SnippetUse;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The abstract methods that stand for hand-written code. A snippet that is just a call with
 * operands for arguments, such as {@code return isSmall(${x});}, gives its method that name and
 * those parameters. Any other has a method of its own, named after its rule, which takes the root
 * too.
 */
public final class SnippetMethods {
  private static final Pattern PLAIN_CALL =
      Pattern.compile(
          "(return\\s+)?([A-Za-z]\\w*)\\(\\s*(?:\\*?\\$\\{\\w+}\\s*(?:,\\s*|(?=\\))))*+\\);");

  private final Members members;
  private final Map<String, GeneratedMethod> methods = new HashMap<>();

  public SnippetMethods(Members members) {
    this.members = members;
  }

  /** A call of the method for a snippet; {@code spelling} gives its arguments. */
  public CodeBlock call(
      SnippetUse call, boolean isCondition, Function<Referent, CodeBlock> spelling) {
    Snippet snippet = call.snippet();
    Matcher plain = PLAIN_CALL.matcher(snippet.source());
    boolean named = plain.matches() && isCondition == (plain.group(1) != null);
    List<String> names = new ArrayList<>();
    List<Referent> arguments = new ArrayList<>();
    if (!named && call.arguments().stream().noneMatch(SnippetMethods::isRoot)) {
      names.add(snippet.references().contains("root") ? "rootInstruction" : "root");
      arguments.add(new Referent.Node(0));
    }
    for (int i = 0; i < call.arguments().size(); i++) {
      if (named || !names.contains(snippet.references().get(i))) {
        names.add(snippet.references().get(i));
        arguments.add(call.arguments().get(i));
      }
    }
    Members.checkParameterCount(snippet.owner(), names.size());
    List<TypeName> types = arguments.stream().map(members::typeOf).toList();
    String wanted =
        named
            ? JavaNames.identifier(plain.group(2))
            : (isCondition ? "match" : "apply") + JavaNames.upperCamel(snippet.owner().name());
    String key =
        isCondition
            + " "
            + types
            + " "
            + (named ? wanted : snippet.owner().name() + " " + snippet.source());
    return methods
        .computeIfAbsent(key, first -> declare(wanted, snippet, isCondition, names, types))
        .call(arguments.stream().map(spelling).toArray());
  }

  private static boolean isRoot(Referent binding) {
    return binding instanceof Referent.Node instruction && instruction.index() == 0;
  }

  private GeneratedMethod declare(
      String name,
      Snippet snippet,
      boolean isCondition,
      List<String> parameters,
      List<TypeName> types) {
    String rule = JavaText.comment(snippet.owner().name());
    String doc =
        isCondition
            ? "A condition of " + rule + ", which must not change the program."
            : "An action of " + rule + ".";
    GeneratedMethod method =
        members
            .hook(isCondition ? TypeName.BOOLEAN : TypeName.VOID, name)
            .doc(doc + inCpp(snippet.source()));
    JavaNames names = new JavaNames();
    for (int i = 0; i < parameters.size(); i++) {
      method.takes(types.get(i), names.claim(JavaNames.lowerCamel(parameters.get(i))));
    }
    return method;
  }

  /** The end of a Javadoc comment, which shows some C++. */
  public static String inCpp(String code) {
    String lines = code.lines().map(JavaText::comment).collect(Collectors.joining("\n"));
    // Braces and lone stars are harmless outside a tag, and snippets are full of them.
    String readable =
        lines
            .replace("&#123;", "{")
            .replace("&#125;", "}")
            .replace("&#42;$", "*$")
            .replace("&#38;", "&amp;")
            .replace("&#60;", "&lt;")
            .replace("&#62;", "&gt;");
    return " In C++:\n\n<pre>\n" + readable + "\n</pre>";
  }
}
