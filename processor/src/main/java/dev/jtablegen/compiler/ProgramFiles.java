package dev.jtablegen.compiler;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardLocation;

/** Shows javac a {@link Program} as its class path, and keeps what javac writes. */
final class ProgramFiles extends ForwardingJavaFileManager<JavaFileManager> {
  private final Program program;

  ProgramFiles(JavaFileManager platform, Program program) {
    super(platform);
    this.program = program;
  }

  JavaFileObject source(String className, JavaFile file) {
    return new SourceObject(className, file);
  }

  /** The file behind an object that {@link #source} or {@link #list} returned. */
  static JavaFile fileOf(FileObject object) {
    return ((SourceObject) object).file;
  }

  static boolean isSource(FileObject object) {
    return object instanceof SourceObject;
  }

  @Override
  public Iterable<JavaFileObject> list(
      Location location, String packageName, Set<JavaFileObject.Kind> kinds, boolean recurse)
      throws IOException {
    if (location != StandardLocation.CLASS_PATH) {
      return super.list(location, packageName, kinds, recurse);
    }
    List<JavaFileObject> files = new ArrayList<>();
    Program.Listing listing = program.showPackage(packageName);
    listing.sources().forEach((className, file) -> files.add(source(className, file)));
    listing.classes().forEach(className -> files.add(new ClassObject(className)));
    return files;
  }

  @Override
  public String inferBinaryName(Location location, JavaFileObject file) {
    return file instanceof Named named ? named.className : super.inferBinaryName(location, file);
  }

  @Override
  public JavaFileObject getJavaFileForOutput(
      Location location, String className, JavaFileObject.Kind kind, FileObject sibling) {
    return new Named(className, kind) {
      @Override
      public OutputStream openOutputStream() {
        return new ByteArrayOutputStream() {
          @Override
          public void close() {
            program.addCompiled(className, fileOf(sibling), toByteArray());
          }
        };
      }
    };
  }

  private abstract static class Named extends SimpleJavaFileObject {
    final String className;

    Named(String className, Kind kind) {
      super(URI.create("memory:/"), kind);
      this.className = className;
    }

    @Override
    public String getName() {
      return className.replace('.', '/') + kind.extension;
    }

    @Override
    public boolean isNameCompatible(String simpleName, Kind other) {
      // A file may have any name, as it may for the java launcher.
      return other == kind && !simpleName.endsWith("-info");
    }
  }

  private final class SourceObject extends Named {
    final JavaFile file;

    SourceObject(String className, JavaFile file) {
      super(className, Kind.SOURCE);
      this.file = file;
    }

    @Override
    public String getName() {
      return file.name();
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
      return program.readSource(className, file);
    }
  }

  private final class ClassObject extends Named {
    ClassObject(String className) {
      super(className, Kind.CLASS);
    }

    @Override
    public InputStream openInputStream() throws IOException {
      return new ByteArrayInputStream(program.showClass(className));
    }
  }
}
