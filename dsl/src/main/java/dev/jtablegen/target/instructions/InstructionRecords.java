package dev.jtablegen.target.instructions;

import static dev.jtablegen.Td.bit;
import static dev.jtablegen.Td.dag;
import static dev.jtablegen.Td.def;
import static dev.jtablegen.Td.recList;
import static dev.jtablegen.Td.string;

import dev.jtablegen.Dag;
import dev.jtablegen.DefBuilder;
import dev.jtablegen.Expr;
import dev.jtablegen.Expressible;
import dev.jtablegen.Parent;
import dev.jtablegen.Scope;
import dev.jtablegen.Td;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.model.ClassRecord;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.Value;
import dev.jtablegen.target.Kind;
import dev.jtablegen.target.Target;
import dev.jtablegen.target.adoption.TargetDefaults;
import dev.jtablegen.target.writing.Lets;
import dev.jtablegen.target.writing.MadeDefs;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Gathers the parts of one instruction, and writes its def. */
public final class InstructionRecords {

  /** An entry of an operand list, with the names of its parts if it is compound. */
  private record Entry(Location call, Kind kind, String name, List<String> parts) {}

  public final Lets lets;
  public boolean isVariadic;
  public boolean isPseudo;
  public @Nullable EncodingRecords encoding;

  private final Scope td;
  private final TargetDefaults conventions;
  private final String name;
  private final List<Entry> results = new ArrayList<>();
  private final List<Entry> inputs = new ArrayList<>();
  private final Map<String, String> tied = new HashMap<>();
  private final List<String> constraints = new ArrayList<>();
  private final Map<String, List<Expressible>> implicit = new HashMap<>();
  private final List<Parent> parents = new ArrayList<>();
  private @Nullable ClassLayout format;
  private Location formatCall;
  private String assembly = "";
  private Location assemblyCall;

  public InstructionRecords(Target target, String name) {
    this.td = target.scope();
    this.conventions = TargetDefaults.of(td, target.name());
    this.name = name;
    this.lets = new Lets(td);
    this.assemblyCall = td.extension().here();
    this.formatCall = assemblyCall;
  }

  /** Adds a result or an input. */
  public void add(boolean isResult, Kind kind, String operand, List<String> parts) {
    (isResult ? results : inputs).add(new Entry(td.extension().here(), kind, operand, parts));
  }

  public void tie(String result, String input) {
    tied.put(result, input);
    tied.put(input, result);
    constraints.add("$" + result + " = $" + input);
    lets.add(string("Constraints"), String.join(", ", constraints));
  }

  /** Adds registers to {@code Uses} or {@code Defs}. */
  public void addImplicit(String field, List<Expressible> registers) {
    List<Expressible> all = implicit.computeIfAbsent(field, first -> new ArrayList<>());
    all.addAll(registers);
    lets.add(recList("Register", field), List.copyOf(all));
  }

  public void assembly(String text) {
    assembly = text;
    assemblyCall = td.extension().here();
  }

  public void extend(List<Parent> more) {
    parents.addAll(more);
  }

  /** Lays out its bits as a drawing or a class of instructions says. */
  public void encodeIn(Layout layout) {
    if (layout instanceof Drawing drawing) {
      encoding = EncodingRecords.of(name, drawing);
    } else if (layout instanceof ClassLayout type) {
      format = type;
      formatCall = td.extension().here();
    }
  }

  public boolean hasEncoding() {
    return encoding != null || format != null;
  }

  /** Defines the kinds of operand that are new, and then the instruction. */
  public void define() {
    Map<String, Optional<DefRecord>> kinds = new LinkedHashMap<>();
    Dag outs = def("outs").of(arguments(results, kinds).toArray());
    List<Object> arguments = arguments(inputs, kinds);
    if (isVariadic) {
      arguments.add(def("variable_ops"));
    }
    Dag ins = def("ins").of(arguments.toArray());
    List<Parent> all = new ArrayList<>();
    ClassLayout type = format;
    if (type != null) {
      td.extension().at(formatCall, () -> all.add(type.parent(outs, ins)));
    }
    all.addAll(parents);
    Optional<ClassRecord> base =
        all.stream()
            .flatMap(parent -> td.records().findClass(parent.name()).stream())
            .filter(parent -> parent.isSubclassOf("Instruction"))
            .findFirst();
    if (base.isEmpty()) {
      all.add(0, conventions.instructionClass());
    }

    DefBuilder def = td.def(name, all.toArray(Parent[]::new)).field(MadeDefs.FROM_VOCABULARY, true);
    firstLets(base, outs, ins).applyTo(def);
    if (encoding != null) {
      EncodingRecords bits = encoding;
      def.body(body -> bits.define(body, kinds, tied));
    } else if (type != null) {
      def.body(type::fill);
    }
    lets.applyTo(def);
  }

  /** What the calls say, and defaults for what neither they nor a class of instructions do. */
  private Lets firstLets(Optional<ClassRecord> base, Dag outs, Dag ins) {
    Predicate<String> isOpen = field -> base.isEmpty() || base.get().isUnset(field);
    Lets first = new Lets(td);
    first.add(string("Namespace"), conventions.instructionNamespace());
    // A format is given the operands, and may add some of its own.
    if (isOpen.test("OutOperandList") || (format == null && !results.isEmpty())) {
      first.add(lastCall(results), dag("OutOperandList"), outs);
    }
    if (isOpen.test("InOperandList") || (format == null && (isVariadic || !inputs.isEmpty()))) {
      first.add(lastCall(inputs), dag("InOperandList"), ins);
    }
    if (base.isEmpty() || !assembly.isEmpty()) {
      first.add(assemblyCall, string("AsmString"), AssemblyText.braced(assembly));
    }
    for (String flag : List.of("hasSideEffects", "mayLoad", "mayStore")) {
      if (isOpen.test(flag)) {
        first.add(bit(flag), false);
      }
    }
    if (isPseudo || (base.isEmpty() && assembly.isEmpty() && encoding == null)) {
      first.add(bit("isCodeGenOnly"), true);
    }
    return first;
  }

  private Location lastCall(List<Entry> list) {
    return list.isEmpty() ? td.extension().here() : list.get(list.size() - 1).call();
  }

  /** Spells an operand list, and notes the kind of all in it that an encoding can place. */
  private List<Object> arguments(List<Entry> list, Map<String, Optional<DefRecord>> kinds) {
    List<Object> arguments = new ArrayList<>();
    for (Entry entry : list) {
      td.extension().at(entry.call(), () -> arguments.add(argument(entry, kinds)));
    }
    return arguments;
  }

  private Object argument(Entry entry, Map<String, Optional<DefRecord>> kinds) {
    Expr kind = entry.kind().toKind();
    Optional<DefRecord> record = td.records().findDef(kind.toString());
    if (kind instanceof Dag || record.filter(def -> def.isSubclassOf("Register")).isPresent()) {
      throw KindDefs.BAD_OPERAND_KIND.failure(
          entry.call(), "'" + entry.name() + "' needs a class; make one with registerClass(...)");
    }
    record.ifPresent(def -> KindDefs.require(def, entry.call()));
    if (entry.parts().isEmpty()) {
      kinds.put(entry.name(), record);
      return td.extension().valueAt(entry.call(), kind).as(entry.name());
    }
    List<Value> parts = record.orElseThrow().getDag("MIOperandInfo").arguments();
    for (int i = 0; i < parts.size(); i++) {
      kinds.put(
          entry.parts().get(i),
          parts.get(i) instanceof DefRecord part ? Optional.of(part) : Optional.empty());
    }
    return kind.asRec().of(entry.parts().stream().map(Td::arg).toArray()).as(entry.name());
  }
}
