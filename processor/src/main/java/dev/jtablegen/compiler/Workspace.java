package dev.jtablegen.compiler;

import dev.jtablegen.compiler.cache.ClassCache;
import java.io.IOException;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.tools.FileObject;
import org.jspecify.annotations.Nullable;

/** The sources and libraries that a description is compiled against, besides the JDK. */
public interface Workspace {
  /** The file of each top-level class of a package, by qualified name. */
  Map<String, JavaFile> sourcesIn(String packageName) throws IOException;

  /** The binary names of the compiled classes of a package, nested ones too. */
  Collection<String> classesIn(String packageName) throws IOException;

  /** A class file or a resource of the libraries. */
  Optional<FileObject> file(String packageName, String name);

  /** The files in which the bindings of an import may be used. */
  Collection<JavaFile> sources() throws IOException;

  /** The flags that give javac the release of Java that the sources are written for. */
  default List<String> releaseOptions() {
    return List.of();
  }

  /** Where its compiled classes are kept between runs, if anywhere. */
  default @Nullable ClassCache cache() {
    return null;
  }

  /** Whether a library's class is a file of its own, which {@link #usedLibraries} would list. */
  default boolean isLoose(String className) {
    return false;
  }

  /** Lets go of any files that it has open. */
  default void release() throws IOException {}

  /** The files behind what {@link #file} has returned, where a build needs to be told of them. */
  default Collection<String> usedLibraries() {
    return List.of();
  }
}
