package dev.jtablegen.project;

import com.tngtech.archunit.ArchConfiguration;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The classes and the manual of the whole product. */
final class Product {
  static final Path ROOT = Path.of("..");

  private Product() {}

  /** Imports them once, as that takes seconds. */
  static final class Classes {
    static final JavaClasses ALL = importAll();

    private static JavaClasses importAll() {
      ArchConfiguration.get().setResolveMissingDependenciesFromClassPath(false);
      String tests = Product.class.getProtectionDomain().getCodeSource().getLocation().getPath();
      return new ClassFileImporter()
          .withImportOption(location -> !location.contains(tests))
          .importPackages("dev.jtablegen");
    }
  }

  /** The README and the pages under {@code docs}. */
  static List<Path> pages() throws IOException {
    try (Stream<Path> files = Stream.concat(Files.list(ROOT), Files.list(ROOT.resolve("docs")))) {
      return files.filter(file -> file.toString().endsWith(".md")).sorted().toList();
    }
  }
}
