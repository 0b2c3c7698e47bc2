package dev.jtablegen.maven;

import java.io.File;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** An {@code <action>} in the plugin's configuration. */
public final class Action {
  /** The action's flag without its dash, such as {@code gen-searchable-tables}. */
  @Parameter String name = "";

  /** The action's own options, by name. */
  @Parameter Map<String, String> options = Map.of();

  /** Where its C++ or other text goes. Without this, the action writes Java. */
  @Parameter @Nullable File file;

  /** Maven calls this for the short form, {@code <action>gen-searchable-tables</action>}. */
  public void set(String name) {
    this.name = name;
  }

  /** The options, with the empty string where Maven gives null for an empty element. */
  Map<String, String> optionValues() {
    Map<String, String> values = new HashMap<>(options);
    values.replaceAll((option, value) -> Objects.requireNonNullElse(value, ""));
    return values;
  }
}
