package dev.jtablegen.processor;

import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;

/** An empty type, with just enough shape for the declarations that mention it to compile. */
final class MissingType {
  private final Map<String, MissingType> members = new TreeMap<>();
  private int typeParameters;
  private boolean isClass;

  /** The member type at a path such as {@code Row.Kind}. */
  MissingType member(String path) {
    String[] parts = path.split("\\.", 2);
    MissingType first = members.computeIfAbsent(parts[0], unused -> new MissingType());
    return parts.length == 1 ? first : first.member(parts[1]);
  }

  void takeTypeArguments(int count) {
    typeParameters = Math.max(typeParameters, count);
  }

  void beExtendedByClass() {
    isClass = true;
  }

  String declaration(String name) {
    StringJoiner parameters = new StringJoiner(", ", "<", ">").setEmptyValue("");
    for (int i = 0; i < typeParameters; i++) {
      parameters.add("T" + i);
    }
    StringBuilder text = new StringBuilder(isClass ? "class " : "interface ");
    text.append(name).append(parameters).append(" {");
    members.forEach(
        (memberName, member) ->
            text.append(" public static ").append(member.declaration(memberName)));
    return text.append(" }").toString();
  }
}
