package dev.jtablegen.processor.host;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import dev.jtablegen.compiler.Javac;
import dev.jtablegen.compiler.ParsedFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.annotation.processing.Messager;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;

/**
 * Passes javac's messages to a host, which can point only at a declaration that it is compiling. So
 * a message goes to the innermost one around its place, and its text has the file and the line.
 */
public final class HostMessages {
  private final Messager messager;
  private final Map<String, List<TypeElement>> typesByFile;
  private final Map<String, ParsedFile> parsed = new HashMap<>();

  /** Takes the top-level types that the host is compiling, by the names of their files. */
  public HostMessages(Messager messager, Map<String, List<TypeElement>> typesByFile) {
    this.messager = messager;
    this.typesByFile = typesByFile;
  }

  public void print(Diagnostic<? extends JavaFileObject> message) {
    String text = message.getMessage(Locale.ROOT);
    List<Element> around = new ArrayList<>();
    if (message.getSource() != null && message.getPosition() >= 0) {
      String name = message.getSource().getName();
      text = name + ":" + message.getLineNumber() + ": " + text;
      ParsedFile file = parsed.computeIfAbsent(name, unused -> parse(message.getSource()));
      List<TypeElement> types = typesByFile.getOrDefault(name, List.of());
      addAround(message.getPosition(), file, file.unit().getTypeDecls(), types, around);
      around.addAll(types);
    }
    print(message.getKind(), text, around);
  }

  /** For a message that has no place. */
  public void print(Diagnostic.Kind kind, String text) {
    print(kind, text, List.of());
  }

  /** Eclipse shows no message without a place, so any type that is being compiled has to do. */
  private void print(Diagnostic.Kind kind, String text, List<Element> around) {
    Stream.concat(around.stream(), typesByFile.values().stream().flatMap(List::stream))
        .flatMap(element -> pointable(element).stream())
        .findFirst()
        .ifPresentOrElse(
            element -> messager.printMessage(kind, text, element),
            () -> messager.printMessage(kind, text));
  }

  /** Eclipse has no place for a record or an enum's constant, but has for a record's constructor. */
  private static Optional<? extends Element> pointable(Element element) {
    if (element.getKind() == ElementKind.RECORD) {
      return element.getEnclosedElements().stream()
          .filter(member -> member.getKind() == ElementKind.CONSTRUCTOR)
          .findFirst();
    }
    boolean isComponent =
        element.getKind() == ElementKind.RECORD_COMPONENT
            || (element.getKind() == ElementKind.FIELD
                && element.getEnclosingElement().getKind() == ElementKind.RECORD);
    return isComponent || element.getKind() == ElementKind.ENUM_CONSTANT
        ? Optional.empty()
        : Optional.of(element);
  }

  /** Adds the declarations around an offset, the innermost first. */
  private static void addAround(
      long offset,
      ParsedFile file,
      List<? extends Tree> trees,
      List<? extends Element> elements,
      List<Element> found) {
    for (Tree tree : trees) {
      if (file.start(tree) <= offset && offset < file.end(tree)) {
        for (Element element : elements) {
          if (declares(tree, element)) {
            if (tree instanceof ClassTree type) {
              addAround(offset, file, type.getMembers(), element.getEnclosedElements(), found);
            }
            found.add(element);
          }
        }
      }
    }
  }

  private static boolean declares(Tree tree, Element element) {
    if (tree instanceof ClassTree type) {
      return element instanceof TypeElement && isNamed(element, type.getSimpleName());
    }
    if (tree instanceof MethodTree method) {
      return element instanceof ExecutableElement executable
          && isNamed(element, method.getName())
          && executable.getParameters().size() == method.getParameters().size();
    }
    return tree instanceof VariableTree field
        && element.getKind().isField()
        && isNamed(element, field.getName());
  }

  private static boolean isNamed(Element element, CharSequence name) {
    return element.getSimpleName().toString().contentEquals(name);
  }

  private static ParsedFile parse(JavaFileObject source) {
    try {
      return Javac.parse(source.getCharContent(true).toString());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
