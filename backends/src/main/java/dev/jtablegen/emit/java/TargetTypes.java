package dev.jtablegen.emit.java;

import com.palantir.javapoet.ClassName;
import dev.jtablegen.backend.Job;
import dev.jtablegen.emit.Template;
import dev.jtablegen.machine.target.TargetDef;
import dev.jtablegen.model.RecordSet;
import java.util.function.Function;

/** The Java types that are generated for a target. */
public final class TargetTypes {
  private TargetTypes() {}

  /** What starts each name; nothing if there is no target. */
  public static String prefix(RecordSet records) {
    return TargetDef.find(records).map(target -> JavaNames.upperCamel(target.name())).orElse("");
  }

  /** The type in the job's package whose name is the target's and then a suffix. */
  public static ClassName named(Job job, String suffix) {
    return ClassName.get(job.javaPackage(), prefix(job.records()) + suffix);
  }

  /** The same for the types of registers, where a target called {@code Math} gets no underscore. */
  public static ClassName ofRegisters(Job job, String suffix) {
    String target = TargetDef.of(job.records()).name();
    return ClassName.get(job.javaPackage(), JavaNames.upperCamel(target + "_" + suffix));
  }

  /** Writes a type from the resource {@code NAME.java.template} beside a class. */
  public static void writeTemplate(
      Job job, String typeName, Class<?> neighbour, String name, Function<String, ?> holes) {
    String source = Template.cut(Template.read(neighbour, name + ".java.template")).fill(holes);
    job.writeJava(typeName, source, TargetDef.placeIn(job.records()));
  }
}
