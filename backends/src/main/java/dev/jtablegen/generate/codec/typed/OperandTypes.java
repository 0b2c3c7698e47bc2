package dev.jtablegen.generate.codec.typed;

import static com.palantir.javapoet.TypeName.LONG;
import static java.util.Comparator.comparing;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.jtablegen.emit.java.GeneratedType;
import dev.jtablegen.emit.java.JavaNames;
import dev.jtablegen.emit.java.JavaText;
import dev.jtablegen.generate.codec.typed.StraightValue.OneNumber;
import dev.jtablegen.generate.codec.typed.StraightValue.OneRegister;
import dev.jtablegen.generate.codec.typed.StraightValue.Variable;
import dev.jtablegen.generate.codec.words.Codec;
import dev.jtablegen.machine.assembly.RegisterNames;
import dev.jtablegen.machine.instructions.ImmediateValues;
import dev.jtablegen.machine.instructions.Instruction;
import dev.jtablegen.machine.instructions.Operand;
import dev.jtablegen.machine.instructions.OperandKind;
import dev.jtablegen.machine.registers.Register;
import dev.jtablegen.machine.registers.RegisterClass;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The Java types of operands, which are nested in one class, and the expressions over them. */
final class OperandTypes {
  private final Codec codec;
  private final ClassName name;
  private final Map<RegisterClass, RegisterFile> files;

  /** Kinds with the same names share a type, whatever their defaults are. */
  private final Map<List<?>, NamedValues> named = new LinkedHashMap<>();

  private final Map<OperandKind, TypeName> byKind = new HashMap<>();

  /** Any kind but these is a {@code long}. */
  OperandTypes(Codec codec, Collection<OperandKind> kinds) {
    this.codec = codec;
    name = codec.type("Operands");
    JavaNames types = JavaNames.ofTypes(name.simpleName());
    Set<RegisterClass> classes = new LinkedHashSet<>();
    kinds.forEach(kind -> classOf(kind).ifPresent(classes::add));
    files = RegisterFile.of(classes, name, types);
    for (OperandKind kind : kinds.stream().sorted(comparing(OperandKind::name)).toList()) {
      ImmediateValues values = kind.values().orElse(null);
      if (values != null && !values.names().isEmpty() && !named.containsKey(keyOf(values))) {
        ClassName type = name.nestedClass(types.claim(JavaNames.upperCamel(kind.name())));
        named.put(keyOf(values), new NamedValues(type, values));
      }
    }
  }

  void write() {
    GeneratedType type =
        GeneratedType.utility(name)
            .doc("The registers and the named values that instructions take.");
    RegisterNames names = codec.machine.assembly().registerNames();
    files.values().stream().distinct().forEach(file -> file.addTo(type, names));
    named.values().forEach(values -> values.addTo(type));
    type.write(codec.job);
  }

  /** A scope for variables, none of which may hide a type. */
  JavaNames variables() {
    return new JavaNames("java", "inst", "distance", name.simpleName());
  }

  Variable declare(JavaNames scope, String shown, OperandKind kind) {
    String variable = shown.isEmpty() ? "operand" : TypedMethods.javaName(shown);
    return new Variable(scope.claim(variable), typeOf(kind), kind, shown);
  }

  /** A variable for each flat operand. An input that is tied has that of its result. */
  List<Variable> declareAll(Instruction instruction) {
    JavaNames scope = variables();
    List<Variable> all = new ArrayList<>();
    for (Operand operand : instruction.flatOperands()) {
      int first = instruction.tiedTo(operand).map(Operand::position).orElse(all.size());
      all.add(first < all.size() ? all.get(first) : declare(scope, operand.name(), operand.kind()));
    }
    return all;
  }

  TypeName typeOf(OperandKind kind) {
    return byKind.computeIfAbsent(kind, this::findType);
  }

  private TypeName findType(OperandKind kind) {
    return fileOf(kind)
        .<TypeName>map(RegisterFile::type)
        .or(() -> enumOf(kind).map(NamedValues::type))
        .orElse(LONG);
  }

  /** A value as a holder has it. */
  static String number(StraightValue term) {
    if (term instanceof Variable variable) {
      String getter = variable.kind().registerClass().isPresent() ? ".number()" : ".value()";
      return variable.name() + (variable.isEnum() ? getter : "");
    }
    return JavaText.number(
        term instanceof OneRegister it ? it.register().id() : ((OneNumber) term).value());
  }

  /** A value in the type of a kind. */
  CodeBlock typed(StraightValue term, OperandKind kind) {
    if (term instanceof Variable variable && variable.type().equals(typeOf(kind))) {
      return CodeBlock.of("$L", variable.name());
    } else if (term instanceof OneRegister it && fileOf(kind).isPresent()) {
      return fileOf(kind).get().constant(it.register());
    } else if (term instanceof OneNumber it && enumOf(kind).isPresent()) {
      return enumOf(kind).get().constant(it.value());
    }
    return typed(number(term), kind);
  }

  /** The same, from the expression of a holder's number. */
  CodeBlock typed(String number, OperandKind kind) {
    TypeName type = typeOf(kind);
    return type.isPrimitive()
        ? CodeBlock.of("$L", number)
        : CodeBlock.of("$T.of($L)", type, number);
  }

  CodeBlock areEqual(StraightValue one, StraightValue other) {
    if (one instanceof Variable variable
        && variable.isEnum()
        && !(other instanceof Variable it && !it.type().equals(variable.type()))) {
      return CodeBlock.of("$L == $L", variable.name(), typed(other, variable.kind()));
    }
    return CodeBlock.of("$L == $L", number(one), number(other));
  }

  /** A condition, safe beside {@code &&}, that a register is in a class; none if its type is. */
  Optional<String> isIn(StraightValue term, RegisterClass registers) {
    if (term instanceof Variable variable
        && variable.isEnum()
        && fileOf(variable.kind()).orElseThrow().registers().stream()
            .allMatch(registers::contains)) {
      return Optional.empty();
    }
    BitSet ids = new BitSet();
    registers.members().forEach(member -> ids.set(member.id()));
    String id = number(term);
    List<String> ranges = new ArrayList<>();
    int first = ids.nextSetBit(0);
    while (first >= 0) {
      int last = ids.nextClearBit(first) - 1;
      ranges.add(
          first == last ? id + " == " + first : id + " >= " + first + " && " + id + " <= " + last);
      first = ids.nextSetBit(last + 1);
    }
    String any = ranges.isEmpty() ? "false" : String.join(" || ", ranges);
    return Optional.of(ranges.size() > 1 ? "(" + any + ")" : any);
  }

  /** In any hardware mode; none if it is no register. */
  List<Register> membersOf(OperandKind kind) {
    return kind.registerClass()
        .map(def -> codec.machine.registers().membersOf(def))
        .orElse(List.of());
  }

  /** None if it is no register, or its class differs by hardware mode. */
  Optional<RegisterClass> classOf(OperandKind kind) {
    return kind.registerClass().map(def -> codec.machine.registers().findClass(def));
  }

  private Optional<RegisterFile> fileOf(OperandKind kind) {
    if (!kind.variesByMode()) {
      return classOf(kind).map(files::get);
    }
    List<Register> members = membersOf(kind);
    return files.values().stream().filter(it -> it.registers().containsAll(members)).findFirst();
  }

  private Optional<NamedValues> enumOf(OperandKind kind) {
    return kind.values().filter(NamedValues::isEnum).map(values -> named.get(keyOf(values)));
  }

  private static List<?> keyOf(ImmediateValues values) {
    return List.of(values.spelling(), values.names());
  }
}
