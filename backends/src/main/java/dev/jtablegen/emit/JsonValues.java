package dev.jtablegen.emit;

import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.TextOutput;
import dev.jtablegen.model.Value;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntConsumer;

/** Writes values as JSON. The members of each object are written in the order of their keys. */
public record JsonValues(TextOutput out) {

  public void value(Value value) {
    if (value instanceof Value.Bit bit) {
      out.append(bit.isSet() ? '1' : '0');
    } else if (value instanceof Value.Unset) {
      out.append("null");
    } else if (value instanceof Value.Int number) {
      out.append(number.value());
    } else if (value instanceof Value.Text text) {
      string(text.text());
    } else if (value instanceof Value.Bits bits) {
      array(bits.width(), i -> value(bits.bit(i)));
    } else if (value instanceof Value.ListOf list) {
      List<Value> elements = list.elements();
      array(elements.size(), i -> value(elements.get(i)));
    } else {
      out.append('{');
      taggedValue(value);
      out.append('}');
    }
  }

  private void taggedValue(Value value) {
    if (value instanceof DefRecord def) {
      key("def").string(def.name());
      member("kind").string("def");
      printable(value);
    } else if (value instanceof Value.Dag dag) {
      dag(dag);
    } else if (value instanceof Value.Variable variable) {
      key("kind").string("var");
      printable(value);
      member("var").string(variable.name());
    } else if (value instanceof Value.BitOf bit
        && bit.source() instanceof Value.Variable variable) {
      key("index").out.append(bit.index());
      member("kind").string("varbit");
      printable(value);
      member("var").string(variable.name());
    } else {
      key("kind").string("complex");
      printable(value);
    }
  }

  private void dag(Value.Dag dag) {
    List<Value> arguments = dag.arguments();
    key("args").array(arguments.size(), i -> argument(arguments.get(i), dag.argumentName(i)));
    member("kind").string("dag");
    dag.operatorName().ifPresent(name -> member("name").string(name));
    member("operator").value(dag.operator());
    printable(dag);
  }

  private void argument(Value value, Optional<String> name) {
    out.append('[');
    value(value);
    out.append(',');
    name.ifPresentOrElse(this::string, () -> out.append("null"));
    out.append(']');
  }

  private void printable(Value value) {
    member("printable").string(value.toString());
  }

  public <T> void object(Map<String, T> members, Consumer<T> writer) {
    out.append('{');
    String separator = "";
    for (Map.Entry<String, T> member : members.entrySet()) {
      out.append(separator);
      key(member.getKey());
      writer.accept(member.getValue());
      separator = ",";
    }
    out.append('}');
  }

  /** Starts a member of an object other than its first. */
  public JsonValues member(String key) {
    out.append(',');
    return key(key);
  }

  private JsonValues key(String key) {
    string(key);
    out.append(':');
    return this;
  }

  public void strings(List<String> texts) {
    array(texts.size(), i -> string(texts.get(i)));
  }

  private void array(int size, IntConsumer element) {
    out.append('[');
    for (int i = 0; i < size; i++) {
      if (i > 0) {
        out.append(',');
      }
      element.accept(i);
    }
    out.append(']');
  }

  public void string(String text) {
    out.append('"');
    int written = 0;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c < ' ' || c == '"' || c == '\\') {
        out.append(text.substring(written, i)).append(escape(c));
        written = i + 1;
      }
    }
    out.append(text.substring(written)).append('"');
  }

  private static String escape(char c) {
    return switch (c) {
      case '"' -> "\\\"";
      case '\\' -> "\\\\";
      case '\t' -> "\\t";
      case '\n' -> "\\n";
      case '\r' -> "\\r";
      default -> "\\u" + HexFormat.of().toHexDigits(c);
    };
  }
}
