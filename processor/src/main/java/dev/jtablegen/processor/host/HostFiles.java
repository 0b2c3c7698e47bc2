package dev.jtablegen.processor.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jtablegen.compiler.Javac;
import dev.jtablegen.diagnostics.Location;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.tools.Diagnostic.Kind;
import javax.tools.FileObject;
import javax.tools.ForwardingFileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import org.jspecify.annotations.Nullable;

/**
 * Shows javac what a host sees. What javac writes stays in memory, as the folders are the host's.
 */
public final class HostFiles extends ForwardingJavaFileManager<StandardJavaFileManager> {
  private static final URI NOWHERE = URI.create("memory:/");

  public HostFiles(Host host) throws IOException {
    super(Javac.platformFiles());
    List<Path> classPath = new ArrayList<>(host.classFolder().stream().toList());
    classPath.addAll(host.pathsOf(StandardLocation.CLASS_PATH));
    classPath.addAll(host.pathsOf(StandardLocation.MODULE_PATH));
    List<Path> sourcePath = new ArrayList<>(host.pathsOf(StandardLocation.SOURCE_PATH));
    host.generatedFolder().ifPresent(sourcePath::remove);
    fileManager.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath);
    fileManager.setLocationFromPaths(StandardLocation.SOURCE_PATH, sourcePath);
    setOutput(StandardLocation.SOURCE_OUTPUT, host.generatedFolder());
    setOutput(StandardLocation.CLASS_OUTPUT, host.classFolder());
  }

  private void setOutput(Location location, Optional<Path> folder) throws IOException {
    if (folder.isPresent()) {
      fileManager.setLocationFromPaths(location, List.of(Files.createDirectories(folder.get())));
    }
  }

  @Override
  public boolean isSameFile(FileObject one, FileObject other) {
    return one.equals(other);
  }

  @Override
  public boolean contains(Location location, FileObject file) {
    return true;
  }

  @Override
  public JavaFileObject getJavaFileForOutput(
      Location location, String className, JavaFileObject.Kind kind, FileObject sibling) {
    return new InMemory(className.replace('.', '/') + kind.extension, kind);
  }

  /** Also how a processor reads what an earlier build left. */
  @Override
  public FileObject getFileForOutput(
      Location location, String packageName, String name, FileObject sibling) throws IOException {
    if (!fileManager.hasLocation(location)) {
      return new InMemory(name, JavaFileObject.Kind.OTHER);
    }
    return new ForwardingFileObject<>(super.getFileForOutput(location, packageName, name, null)) {
      @Override
      public OutputStream openOutputStream() {
        return OutputStream.nullOutputStream();
      }

      @Override
      public Writer openWriter() {
        return Writer.nullWriter();
      }
    };
  }

  private static final class InMemory extends SimpleJavaFileObject {
    private final String name;
    private @Nullable ByteArrayOutputStream content;

    InMemory(String name, Kind kind) {
      super(NOWHERE, kind);
      this.name = name;
    }

    @Override
    public String getName() {
      return name;
    }

    @Override
    public boolean isNameCompatible(String simpleName, Kind other) {
      return ("/" + name).endsWith("/" + simpleName + other.extension);
    }

    @Override
    public OutputStream openOutputStream() {
      content = new ByteArrayOutputStream();
      return content;
    }

    @Override
    public Writer openWriter() {
      return new OutputStreamWriter(openOutputStream(), UTF_8);
    }

    @Override
    public InputStream openInputStream() throws IOException {
      if (content == null) {
        throw new FileNotFoundException(name);
      }
      return new ByteArrayInputStream(content.toByteArray());
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) throws IOException {
      return new String(openInputStream().readAllBytes(), UTF_8);
    }
  }
}
