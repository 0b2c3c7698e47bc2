package dev.jtablegen.processor.host;

import static dev.jtablegen.processor.host.Internals.call;
import static dev.jtablegen.processor.host.Internals.field;

import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;

/** Eclipse's compiler, wherever it runs. */
abstract class Eclipse implements Host {
  final ProcessingEnvironment environment;

  Eclipse(ProcessingEnvironment environment) {
    this.environment = environment;
  }

  /** The name of a type's source file or class file. */
  static String fileName(TypeElement type) {
    return (String) call(type, "getFileName");
  }

  /**
   * Its messager points only at declarations, and the IDE's drops a message about a record. So this
   * makes the problem as they do, and gives it its place.
   */
  @Override
  public final void print(Message message, TypeElement type) {
    Class<?> messager =
        Internals.classBeside(
            type, "org.eclipse.jdt.internal.compiler.apt.dispatch.BaseMessagerImpl");
    Object problem =
        call(messager, "createProblem", message.kind(), message.text(), null, null, null);
    Object declaration = field(field(field(type, "_binding"), "scope"), "referenceContext");
    Object result = call(declaration, "compilationResult");
    call(problem, "setOriginatingFileName", call(result, "getFileName"));
    call(problem, "setSourceStart", message.start());
    call(problem, "setSourceEnd", message.end());
    call(problem, "setSourceLineNumber", message.line());
    call(result, "record", problem, declaration);
    if (message.kind() == Diagnostic.Kind.ERROR) {
      call(environment, "setErrorRaised", true);
    }
  }
}
