package dev.jtablegen.generate.codec.typed;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import dev.jtablegen.backend.DefProblem;
import dev.jtablegen.emit.java.JavaNames;
import dev.jtablegen.generate.ChosenFeatures;
import dev.jtablegen.generate.MachineCode;
import dev.jtablegen.generate.codec.typed.StraightValue.OneNumber;
import dev.jtablegen.generate.codec.typed.StraightValue.OneRegister;
import dev.jtablegen.generate.codec.typed.StraightValue.Variable;
import dev.jtablegen.generate.codec.words.Codec;
import dev.jtablegen.machine.assembly.Form;
import dev.jtablegen.machine.assembly.OperandSource;
import dev.jtablegen.machine.assembly.Parameter;
import dev.jtablegen.machine.assembly.Syntax;
import dev.jtablegen.machine.encoding.Encoding;
import dev.jtablegen.machine.instructions.ImmediateValues;
import dev.jtablegen.machine.instructions.Instruction;
import dev.jtablegen.machine.instructions.Operand;
import dev.jtablegen.machine.instructions.OperandKind;
import dev.jtablegen.machine.instructions.Trait;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Gives each instruction and alias a method, named after its mnemonic, with the operands of its
 * text. Where two instructions would get one signature, both are named after their defs. An alias
 * gives way to what came before it, and adds the name of its instruction to its own.
 */
public final class TypedMethods {
  /** Far above any real name, and within what a class file holds. */
  private static final int MAX_NAME = 200;

  /** The other methods of the assembler, the visitor and their superclasses. */
  private static final Set<String> RESERVED =
      Set.of(
          ("accept address align before bind bytes distanceTo emit finish int16 int32 int64 int8 "
                  + "isAmong label lacks misfit newEncoder origin otherwise position put put2 put4 "
                  + "refer shrink shrinking visit zeros zeroOf")
              .split(" "));

  private static final Pattern LAST_SIGNS = Pattern.compile("[\\w.]*\\w([.+-]++)(?!\\S)");

  private static final DefProblem TOO_MANY =
      DefProblem.error(
          "too-many-methods",
          "'%s' has %s instructions and aliases, but a typed assembler can have only %s; choose"
              + " fewer with the option features=, or use the encoder");

  final OperandTypes types;
  private final Codec codec;
  private final Map<List<?>, TypedMethod> bySignature = new LinkedHashMap<>();
  private final Map<Instruction, TypedMethod> own = new LinkedHashMap<>();

  public TypedMethods(Codec codec) {
    this.codec = codec;
    List<Form> forms = formsOf(codec);
    if (forms.size() > MachineCode.MAX_METHODS) {
      throw TOO_MANY.thrownAbout(
          codec.machine.target().def(), forms.size(), MachineCode.MAX_METHODS);
    }
    Set<OperandKind> kinds = new LinkedHashSet<>();
    for (Form form : forms) {
      form.instruction().flatOperands().forEach(operand -> kinds.add(operand.kind()));
      form.parameters().forEach(parameter -> kinds.add(parameter.kind()));
    }
    types = new OperandTypes(codec, kinds);

    List<TypedMethod> all = forms.stream().map(this::read).flatMap(Optional::stream).toList();
    Map<List<?>, Long> rivals =
        all.stream()
            .filter(it -> !it.form().isAlias())
            .collect(groupingBy(TypedMethod::signature, counting()));
    for (TypedMethod method : all) {
      String def = method.instruction().name();
      if (!method.form().isAlias()) {
        boolean isAlone = rivals.getOrDefault(method.signature(), 1L) == 1;
        own.put(method.instruction(), add(isAlone ? method : method.named(methodName(def))));
        continue;
      }
      TypedMethod rival = bySignature.get(method.signature());
      if (rival == null || !rival.means(method)) {
        add(rival == null ? method : method.named(methodName(method.name(), def)));
      }
    }
    List.copyOf(bySignature.values()).forEach(this::addWithoutOptionals);
  }

  /** Writes the class of the types that the methods take. */
  public void writeOperandTypes() {
    types.write();
  }

  /** Instructions, then aliases, and then the overloads that leave out optional operands. */
  Collection<TypedMethod> all() {
    return bySignature.values();
  }

  /** The method for each instruction's own text. */
  Map<Instruction, TypedMethod> ofInstructions() {
    return own;
  }

  /** A scope for further methods. */
  JavaNames otherNames() {
    JavaNames scope = new JavaNames(RESERVED.toArray(String[]::new));
    all().forEach(method -> scope.reserve(method.name()));
    return scope;
  }

  /** Joins names in lower camel case. One that is all in capitals is taken as words. */
  static String javaName(String... names) {
    StringJoiner joined = new StringJoiner(" ");
    for (String name : names) {
      joined.add(hasLowerCase(name) ? name : name.toLowerCase(Locale.ROOT));
    }
    String words = joined.toString();
    return JavaNames.lowerCamel(words.substring(0, Math.min(words.length(), MAX_NAME)));
  }

  private static boolean hasLowerCase(String name) {
    for (int i = 0; i < name.length(); i++) {
      if (Character.isLowerCase(name.charAt(i))) {
        return true;
      }
    }
    return false;
  }

  private static String methodName(String... names) {
    String name = javaName(names);
    return RESERVED.contains(name) ? name + "_" : name;
  }

  private static List<Form> formsOf(Codec codec) {
    Syntax syntax = codec.machine.assembly().syntax();
    Map<Instruction, Form> own = new LinkedHashMap<>();
    for (Encoding encoding : codec.encodings) {
      if (!encoding.instruction().is(Trait.CODEGEN_ONLY)) {
        own.computeIfAbsent(encoding.instruction(), syntax::formOf);
      }
    }
    ChosenFeatures chosen = new ChosenFeatures(codec.job);
    List<Form> forms = new ArrayList<>(own.values());
    for (Form alias : syntax.aliases()) {
      if (own.containsKey(alias.instruction()) && chosen.keeps(alias.def())) {
        forms.add(alias);
      }
    }
    return forms;
  }

  private TypedMethod add(TypedMethod wanted) {
    TypedMethod method = wanted;
    for (int n = 2; bySignature.putIfAbsent(method.signature(), method) != null; n++) {
      method = wanted.named(wanted.name() + "_" + n);
    }
    return method;
  }

  private void addWithoutOptionals(TypedMethod whole) {
    TypedMethod shorter = whole;
    for (int i = whole.parameters().size() - 1; i >= 0; i--) {
      Variable parameter = whole.parameters().get(i);
      OptionalLong value =
          parameter.kind().values().map(ImmediateValues::defaultValue).orElse(OptionalLong.empty());
      if (value.isPresent()) {
        shorter = shorter.without(parameter, value.getAsLong());
        bySignature.putIfAbsent(shorter.signature(), shorter);
      }
    }
  }

  /** None for an alias whose operands only C++ can turn into its instruction's. */
  private Optional<TypedMethod> read(Form form) {
    JavaNames scope = types.variables();
    Map<OperandSource, Variable> given = new LinkedHashMap<>();
    for (Parameter parameter : form.parameters()) {
      List<OperandKind.Part> parts = parameter.kind().parts();
      for (int i = 0; i < Math.max(1, parts.size()); i++) {
        String name = parameter.name() + (parts.size() > 1 ? "." + parts.get(i).name() : "");
        OperandKind kind = parts.isEmpty() ? parameter.kind() : parts.get(i).kind();
        given.put(new OperandSource.Given(parameter, i), types.declare(scope, name, kind));
      }
    }
    List<Variable> parameters = new ArrayList<>(given.values());
    List<StraightValue> operands = new ArrayList<>();
    for (Operand operand : form.instruction().flatOperands()) {
      OperandSource source = form.sources().get(operands.size());
      StraightValue term;
      if (source instanceof OperandSource.FixedNumber number) {
        term = new OneNumber(number.value());
      } else if (source instanceof OperandSource.FixedRegister register) {
        term = new OneRegister(requireNonNull(codec.machine.registers().find(register.register())));
      } else if (source instanceof OperandSource.Given) {
        Variable variable = given.get(source);
        if (variable == null || !canFill(variable.kind(), operand.kind())) {
          return Optional.empty();
        }
        term = variable;
      } else {
        term = unwritten(form.instruction(), operand, operands, scope);
        if (term instanceof Variable variable && !parameters.contains(variable)) {
          parameters.add(variable);
        }
      }
      operands.add(term);
    }
    parameters.retainAll(operands);
    String name = form.mnemonic().isEmpty() ? form.instruction().name() : form.mnemonic();
    return Optional.of(
        new TypedMethod(methodName(name, lastSigns(form)), form, parameters, operands));
  }

  /** Words for the signs that end a mnemonic, as only they tell {@code bt+} from {@code bt-}. */
  private static String lastSigns(Form form) {
    Matcher signs = LAST_SIGNS.matcher(form.toString());
    return signs.lookingAt()
        ? signs.group(1).replace(".", " dot").replace("+", " plus").replace("-", " minus")
        : "";
  }

  private boolean canFill(OperandKind given, OperandKind wanted) {
    if (wanted.registerClass().isPresent()) {
      return !Collections.disjoint(types.membersOf(given), types.membersOf(wanted));
    }
    return given.equals(wanted) || (given.values().isPresent() && wanted.values().isPresent());
  }

  /** An operand that the text lacks is a further parameter, if it matters to the word. */
  private StraightValue unwritten(
      Instruction instruction, Operand operand, List<StraightValue> before, JavaNames scope) {
    int first = instruction.tiedTo(operand).map(Operand::position).orElse(before.size());
    if (first < before.size()) {
      return before.get(first);
    }
    for (Encoding encoding : codec.machine.encodings().of(instruction)) {
      if (encoding
          .fieldOf(operand)
          .filter(it -> it.placedMask() != 0 || it.impliedMask() != 0)
          .isPresent()) {
        return types.declare(scope, operand.name(), operand.kind());
      }
    }
    return types.membersOf(operand.kind()).stream()
        .findFirst()
        .<StraightValue>map(OneRegister::new)
        .orElse(new OneNumber(0));
  }
}
