package dev.jtablegen.gradle;

import org.gradle.api.file.ConfigurableFileCollection;

/** The block <code>jtablegen { ... }</code> of a build script. */
public interface JTableGenExtension {
  /** Folders to search for includes, such as LLVM's headers. Their {@code .td} files are inputs. */
  ConfigurableFileCollection getIncludePath();

  /** Any other files and folders that descriptions read. */
  ConfigurableFileCollection getInputs();
}
