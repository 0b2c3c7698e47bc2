package dev.jtablegen.processor;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.jtablegen.compiler.classes.ClassNames;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.annotation.processing.Filer;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.tools.FileObject;
import javax.tools.StandardLocation;

/**
 * The packages and files that javac can see. A processor is not told the class path, so packages
 * are listed through {@link Elements} and read through the {@link Filer}.
 */
final class SearchPath {
  private final Elements elements;
  private final Filer filer;
  private final boolean hasSeveralModules;
  private final Map<String, List<TypeElement>> typesByPackage = new HashMap<>();
  private final Map<String, String> moduleByPackage = new HashMap<>();

  SearchPath(ProcessingEnvironment environment) {
    this.elements = environment.getElementUtils();
    this.filer = environment.getFiler();
    this.hasSeveralModules = hasSeveralModules(filer);
  }

  /** Whether javac has {@code --module-source-path}. Only then does it take a module's name. */
  static boolean hasSeveralModules(Filer filer) {
    try {
      filer.getResource(StandardLocation.CLASS_OUTPUT, "java.base/", "any");
      return true;
    } catch (IOException | IllegalArgumentException refused) {
      return false;
    }
  }

  /** How the {@link Filer} is told the module of a package. Empty unless there are several. */
  String modulePrefix(String packageName) {
    return hasSeveralModules ? moduleOf(packageName).map(module -> module + "/").orElse("") : "";
  }

  private Optional<String> moduleOf(String packageName) {
    return typesIn(packageName).isEmpty()
        ? Optional.empty()
        : Optional.ofNullable(moduleByPackage.get(packageName));
  }

  /** Forgets the elements of the round before. */
  void startRound() {
    typesByPackage.clear();
  }

  /** The binary names of the classes of a package, nested ones too. */
  Collection<String> classesIn(String packageName) {
    List<String> names = new ArrayList<>();
    addWithMembers(typesIn(packageName), names);
    return names;
  }

  private void addWithMembers(List<TypeElement> types, List<String> names) {
    for (TypeElement type : types) {
      names.add(elements.getBinaryName(type).toString());
      addWithMembers(ElementFilter.typesIn(type.getEnclosedElements()), names);
    }
  }

  /** The top-level types of a package. */
  List<TypeElement> typesIn(String packageName) {
    List<TypeElement> types = typesByPackage.get(packageName);
    if (types == null) {
      types = new ArrayList<>();
      for (PackageElement found : elements.getAllPackageElements(packageName)) {
        types.addAll(ElementFilter.typesIn(found.getEnclosedElements()));
        ModuleElement module = elements.getModuleOf(found);
        if (module != null && !module.isUnnamed() && !found.getEnclosedElements().isEmpty()) {
          moduleByPackage.put(packageName, module.getQualifiedName().toString());
        }
      }
      typesByPackage.put(packageName, types);
    }
    return types;
  }

  /** A class file or a resource. */
  Optional<FileObject> file(String packageName, String name) {
    if (name.endsWith(".class") && runsOnlyFromProcessorPath(packageName, name)) {
      return find(StandardLocation.ANNOTATION_PROCESSOR_PATH, packageName, name);
    }
    return find(StandardLocation.CLASS_PATH, packageName, name)
        .or(() -> findInModule(StandardLocation.MODULE_PATH, packageName, name))
        .or(() -> findInOutput(packageName, name));
  }

  /** Bazel compiles against jars without code. A plugin's own libraries are whole. */
  private boolean runsOnlyFromProcessorPath(String packageName, String name) {
    String outermost = ClassNames.topLevel(name.replaceFirst("\\.class$", "")) + ".class";
    return !ClassNames.comesWithTableGen(packageName + ".")
        && find(StandardLocation.CLASS_PATH, packageName, outermost)
            .filter(file -> !hasCode(file))
            .flatMap(
                file -> find(StandardLocation.ANNOTATION_PROCESSOR_PATH, packageName, outermost))
            .filter(SearchPath::hasCode)
            .isPresent();
  }

  /** Looks for the attribute's name among the constants. */
  private static boolean hasCode(FileObject classFile) {
    try (InputStream in = classFile.openInputStream()) {
      return new String(in.readAllBytes(), ISO_8859_1).contains("\1\0\4Code");
    } catch (IOException unreadable) {
      return false;
    }
  }

  /** Whether an earlier build left the class file of a top-level class. */
  boolean isInOutput(String className) {
    return findInOutput(
            ClassNames.packageOf(className), ClassNames.withoutPackage(className) + ".class")
        .isPresent();
  }

  /** The classes of this build that are not being compiled, and under Maven its resources. */
  private Optional<FileObject> findInOutput(String packageName, String name) {
    return find(StandardLocation.CLASS_OUTPUT, packageName, name)
        .or(() -> findInModule(StandardLocation.CLASS_OUTPUT, packageName, name));
  }

  private Optional<FileObject> findInModule(
      StandardLocation location, String packageName, String name) {
    try {
      return moduleOf(packageName)
          .flatMap(module -> find(location, module + "/" + packageName, name));
    } catch (NullPointerException notThere) {
      // How javac says that the module is not in that location.
      return Optional.empty();
    }
  }

  private Optional<FileObject> find(StandardLocation location, String packageName, String name) {
    try {
      FileObject file = filer.getResource(location, packageName, name);
      // In an output location every name is a file, whether it exists or not.
      if (location.isOutputLocation()) {
        file.openInputStream().close();
      }
      return Optional.of(file);
    } catch (IOException | IllegalArgumentException missing) {
      return Optional.empty();
    }
  }
}
