package dev.jtablegen.processor;

import dev.jtablegen.diagnostics.Location;
import java.util.List;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.util.Elements;

/** The release of Java that a compilation is for, which javac does not tell a processor whole. */
final class JavaRelease {
  private JavaRelease() {}

  /** The flags with which another javac sees the same language and the same JDK classes. */
  static List<String> optionsOf(ProcessingEnvironment environment) {
    SourceVersion version = environment.getSourceVersion();
    String release = version.name().substring("RELEASE_".length());
    if (version.compareTo(SourceVersion.RELEASE_17) < 0) {
      throw ProcessorProblem.OLD_JAVA_RELEASE.at(Location.NOWHERE, release).toException();
    }
    if (version == SourceVersion.latest()) {
      return List.of();
    }
    // Under --release, unlike -source, the JDK has none of its internal classes.
    Elements elements = environment.getElementUtils();
    return elements.getTypeElement(elements.getModuleElement("java.base"), "jdk.internal.misc.VM")
            == null
        ? List.of("--release", release)
        : List.of("-source", release, "-target", release);
  }
}
