package dev.jtablegen.eval;

import dev.jtablegen.eval.RandomTerms.Sort;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;

/** Writes a random description that uses most statements, nested in most ways. */
final class RandomProgram {
  private record Slot(Sort sort, String name, boolean hasDefault) {}

  private record Template(String name, List<Slot> parameters, List<Slot> fields) {}

  private final RandomTerms terms;
  private final Random random;
  private final List<Template> classes = new ArrayList<>();
  private final List<Template> multiclasses = new ArrayList<>();
  private String loopSuffix = "";
  private int depth;

  private RandomProgram(long seed) {
    this.random = new Random(seed);
    this.terms = new RandomTerms(random);
  }

  static String of(long seed) {
    RandomProgram program = new RandomProgram(seed);
    RandomTerms terms = program.terms;
    return RandomTerms.PREAMBLE
        + "class Tagged { int Tag = 0; }\nclass Extra<int x> { int X = x; }\n"
        + terms.several(4, program::recordClass)
        + terms.several(3, program::multiclass)
        + terms.several(4, program::statement);
  }

  private String recordClass() {
    Template made = new Template(terms.fresh("C"), new ArrayList<>(), new ArrayList<>());
    String text = terms.scoped(() -> "class " + made.name + parameters(made) + body(made.fields));
    classes.add(made);
    Slot field = made.fields.get(random.nextInt(made.fields.size()));
    terms.sources.add(new RandomTerms.Source(field.sort, () -> use(made) + "." + field.name));
    return text;
  }

  private String parameters(Template owner) {
    List<String> written = new ArrayList<>();
    for (int i = random.nextInt(3); i >= 0; i--) {
      Slot slot = new Slot(terms.anySort(), terms.fresh("p"), i == 0 && random.nextBoolean());
      written.add(
          slot.sort.spelling
              + " "
              + slot.name
              + (slot.hasDefault ? " = " + terms.of(slot.sort) : ""));
      terms.declare(slot.sort, slot.name);
      owner.parameters.add(slot);
    }
    return "<" + String.join(", ", written) + ">";
  }

  private String use(Template template) {
    List<Slot> given =
        template.parameters.stream()
            .filter(slot -> !slot.hasDefault || random.nextBoolean())
            .toList();
    return template.name + "<" + RandomTerms.commas(given, slot -> terms.of(slot.sort)) + ">";
  }

  /** Lets come before the record's own fields are in scope, so that no field depends on itself. */
  private String body(List<Slot> fields) {
    StringBuilder text = new StringBuilder(" : ");
    if (classes.isEmpty() || random.nextInt(4) == 0) {
      text.append("Tagged");
    } else {
      Template parent = classes.get(random.nextInt(classes.size()));
      text.append(use(parent));
      fields.addAll(parent.fields);
    }
    text.append(" {\n");
    for (Slot field : fields) {
      if (random.nextInt(3) == 0) {
        boolean inPart = field.sort == Sort.NIBBLE && random.nextBoolean();
        text.append(
            "  let "
                + field.name
                + (inPart ? "{2} = " + terms.of(Sort.BIT) : " = " + terms.of(field.sort))
                + ";\n");
      }
    }
    fields.forEach(field -> terms.declare(field.sort, field.name));
    text.append(
        terms.several(
            3,
            () -> {
              Slot field = new Slot(terms.anySort(), terms.fresh("F"), false);
              String line =
                  "  "
                      + field.sort.spelling
                      + " "
                      + field.name
                      + " = "
                      + terms.of(field.sort)
                      + ";\n";
              terms.declare(field.sort, field.name);
              fields.add(field);
              return line;
            }));
    return text + "}\n";
  }

  private String multiclass() {
    Template made = new Template(terms.fresh("M"), new ArrayList<>(), List.of());
    String text = terms.scoped(() -> "multiclass " + made.name + parameters(made) + block());
    multiclasses.add(made);
    return text;
  }

  private String block() {
    depth++;
    String text = terms.scoped(() -> " {\n" + terms.several(2, this::statement) + "}\n");
    depth--;
    return text;
  }

  private String statement() {
    return switch (random.nextInt(depth > 2 ? 4 : 8)) {
      case 0 ->
          terms.scoped(
              () -> "def " + terms.fresh("d") + "_" + loopSuffix + body(new ArrayList<>()));
      case 1 -> terms.scoped(() -> "def" + body(new ArrayList<>()));
      case 2, 3 -> defm();
      case 4 -> loop(() -> terms.pick("0...1", "!range(" + terms.of(Sort.INTS) + ")"));
      case 5 -> "if " + terms.of(Sort.BIT) + " then" + block() + "else" + block();
      case 6 -> "let Tag = " + terms.of(Sort.INT) + " in" + block();
      default -> defvar();
    };
  }

  private String defm() {
    if (multiclasses.isEmpty()) {
      return "def : Tagged;\n";
    }
    String parent = use(multiclasses.get(random.nextInt(multiclasses.size())));
    String extra = terms.fresh("m");
    boolean isOutermost = depth == 0 && random.nextBoolean();
    return "defm "
        + extra
        + "_"
        + loopSuffix
        + " : "
        + parent
        + (isOutermost ? ", Extra<" + terms.of(Sort.INT) + ">;\n" : ";\n");
  }

  private String loop(Supplier<String> values) {
    String name = terms.fresh("i");
    String outer = loopSuffix;
    String head = "foreach " + name + " = " + values.get() + " in";
    loopSuffix += "#" + name;
    String body =
        terms.scoped(
            () -> {
              terms.declare(Sort.INT, name);
              return block();
            });
    loopSuffix = outer;
    return head + body;
  }

  private String defvar() {
    Sort sort = terms.anySort();
    String name = terms.fresh("v");
    String text = "defvar " + name + " = " + terms.of(sort) + ";\n";
    terms.declare(sort, name);
    return text + "def : Tagged;\n";
  }
}
