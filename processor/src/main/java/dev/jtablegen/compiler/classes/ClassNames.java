package dev.jtablegen.compiler.classes;

import java.net.URISyntaxException;
import java.nio.file.Path;

/** Takes binary class names apart. */
public final class ClassNames {
  private ClassNames() {}

  public static String packageOf(String binaryName) {
    return binaryName.substring(0, Math.max(0, binaryName.lastIndexOf('.')));
  }

  public static String withoutPackage(String binaryName) {
    return binaryName.substring(binaryName.lastIndexOf('.') + 1);
  }

  public static String qualify(String packageName, String name) {
    return packageName.isEmpty() ? name : packageName + "." + name;
  }

  /** Whether a class is JTableGen's own, or of the annotations that its API carries. */
  public static boolean comesWithTableGen(String binaryName) {
    return binaryName.startsWith("dev.jtablegen.") || binaryName.startsWith("org.jspecify.");
  }

  /** The jar or folder that a class was loaded from. */
  public static Path originOf(Class<?> type) {
    try {
      return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }

  /** The name of the outermost class around this one. */
  public static String topLevel(String binaryName) {
    int nested = binaryName.indexOf('$', binaryName.lastIndexOf('.') + 2);
    return nested < 0 ? binaryName : binaryName.substring(0, nested);
  }
}
