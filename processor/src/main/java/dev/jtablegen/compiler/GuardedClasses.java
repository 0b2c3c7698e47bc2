package dev.jtablegen.compiler;

import dev.jtablegen.syntax.DeepStack;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.FutureTask;

/** The class files of a program as they run: under guard, and with its own lambdas merged. */
final class GuardedClasses {
  private final Program program;
  private final Map<String, byte[]> guarded = new ConcurrentHashMap<>();
  private final Map<String, byte[]> lambdaClasses = new ConcurrentHashMap<>();

  GuardedClasses(Program program) {
    this.program = program;
  }

  /**
   * Rewrites the compiled classes on another thread, while the description gets going. A failure is
   * dropped there, and met again by whoever needs that class.
   */
  void prepare() {
    Map<String, byte[]> compiled = program.compiledFrom(program.usedSources());
    DeepStack.start("guards", new FutureTask<>(() -> compiled.forEach(this::guardOnce), null));
  }

  byte[] get(String className) throws IOException {
    if (program.isCompiled(className)) {
      return guardOnce(className, program.readClass(className));
    }
    byte[] lambdas = lambdaClasses.get(className);
    return lambdas != null ? lambdas : GuardWriter.guard(program.readClass(className), null);
  }

  private byte[] guardOnce(String className, byte[] classFile) {
    return guarded.computeIfAbsent(className, first -> GuardWriter.guard(classFile, lambdaClasses));
  }
}
