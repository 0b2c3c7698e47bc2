package dev.jtablegen.backend.java;

import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.TypeSpec;
import dev.jtablegen.backend.Job;
import dev.jtablegen.diagnostics.Location;

/**
 * Hands the types of JTableGen's own backends to a {@link Job}. It is no part of the service
 * interface, because the processor's JavaPoet is relocated so that it cannot clash with another.
 */
public final class JavaTypes {
  private JavaTypes() {}

  /**
   * Writes a top-level type, which the record at {@code origin} asks for, into the job's package.
   */
  public static void write(Job job, TypeSpec type, Location origin) {
    job.writeJava(
        type.name(), JavaFile.builder(job.javaPackage(), type).build().toString(), origin);
  }
}
