package dev.jtablegen.emit.java;

import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.TypeSpec;
import dev.jtablegen.backend.Job;
import dev.jtablegen.diagnostics.Location;
import java.util.List;

/**
 * Hands the types of JTableGen's own backends to a {@link Job}. It is no part of the service
 * interface, because the processor's JavaPoet is relocated so that it cannot clash with another.
 *
 * <p>Users name types and constants, and have types of their own in the package, so any simple name
 * may be taken. Generated code stays right if it keeps two rules.
 *
 * <ul>
 *   <li>It names each type with {@code $T}, even {@code String}. JavaPoet then imports it, which
 *       outranks the package's types, or writes it in full where a type or a field hides it.
 *   <li>It takes the names of users' constants from {@link JavaNames#ofVariables}, which keeps them
 *       off what cannot be written in full.
 * </ul>
 */
final class JavaTypes {
  private JavaTypes() {}

  /**
   * Writes a top-level type, which the record at {@code origin} asks for, into the job's package.
   */
  static void write(Job job, TypeSpec type, Location origin) {
    TypeSpec.Builder guarded = type.toBuilder();
    // Given several names at once, JavaPoet takes time in the square of their number.
    fieldsWithin(type).forEach(guarded::alwaysQualify);
    job.writeJava(
        type.name(),
        JavaFile.builder(job.javaPackage(), guarded.build()).build().toString(),
        origin);
  }

  /** In {@code Long.signum(x)}, Java takes {@code Long} for a variable if there is one. */
  private static List<String> fieldsWithin(TypeSpec type) {
    List<String> names = JavaClasses.fieldNames(type);
    for (TypeSpec nested : type.typeSpecs()) {
      names.addAll(fieldsWithin(nested));
    }
    return names;
  }
}
