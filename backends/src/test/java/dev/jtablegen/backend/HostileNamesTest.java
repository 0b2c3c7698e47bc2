package dev.jtablegen.backend;

import static com.google.common.truth.Truth.assertThat;
import static java.util.stream.Collectors.joining;

import dev.jtablegen.generate.assembly.AssemblyBackend;
import dev.jtablegen.generate.assembly.TextAssemblerBackend;
import dev.jtablegen.generate.codec.AssemblerBackend;
import dev.jtablegen.generate.codec.CodecBackend;
import dev.jtablegen.generate.combiner.CombinerBackend;
import dev.jtablegen.generate.conventions.ConventionsBackend;
import dev.jtablegen.generate.features.FeaturesBackend;
import dev.jtablegen.generate.intrinsics.IntrinsicEnumsBackend;
import dev.jtablegen.generate.opcodes.OpcodesBackend;
import dev.jtablegen.generate.registers.RegisterBankBackend;
import dev.jtablegen.generate.registers.RegisterInfoBackend;
import dev.jtablegen.generate.selector.SelectorBackend;
import dev.jtablegen.generate.tables.SearchableTablesBackend;
import dev.jtablegen.model.RecordSet;
import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Generated Java compiles whatever users call things. The names that can do harm are those that the
 * generated code itself uses, so each test takes them from a first run, and gives them back as the
 * names of records and of the user's own classes in the package.
 */
final class HostileNamesTest {
  private static final Path INPUTS = Path.of("src/test/resources/dev/jtablegen/golden");
  private static final Pattern COMMENT_OR_TEXT =
      Pattern.compile("(?s)/\\*.*?\\*/|//[^\\n]*|\"(?:\\\\.|[^\"\\\\])*+\"");
  private static final Pattern WORD = Pattern.compile("\\b[A-Za-z_]\\w*");

  private final Random random = new Random(Long.getLong("seed", 15));
  private final Map<String, String> sources = new HashMap<>();

  @TempDir Path folder;

  @Test
  void registers() throws IOException {
    Backend[] backends = {new RegisterInfoBackend(), new RegisterBankBackend()};
    String td = input("Chip.td");
    List<String> words = wordsOf(td, backends);
    generate(
        "classes",
        td + each(words, "def @ : RegisterClass<\"Chip\", [i32], 32, (add V0)>;"),
        backends[0]);
    generate("saved", td + each(words, "def @ : CalleeSavedRegs<(add V0)>;"), backends[0]);
    generate("banks", td + each(words, "def @ : RegisterBank<\"b\", [VReg32]>;"), backends[1]);

    GeneratedJava java = compileAmong(words);

    assertThat(java.constant("classes.ChipRegisterClass", "String").toString()).isEqualTo("String");
    assertThat(java.constant("classes.ChipRegisterClass", "java_2").toString()).isEqualTo("java");
  }

  @Test
  void opcodesFeaturesAndIntrinsics() throws IOException {
    Backend[] backends = {new OpcodesBackend(), new FeaturesBackend(), new IntrinsicEnumsBackend()};
    String td = input("Ember.td");
    List<String> words = wordsOf(td, backends);
    String hostile =
        """
        def @ : Op<(outs), (ins)>;
        def : SubtargetFeature<@, "F", "true", "">;
        def : ProcessorModel<@, NoSchedModel, []>;
        def "int_x" # @ : Intrinsic<[]>;
        """;
    generate("p", td + each(words, hostile), backends);

    GeneratedJava java = compileAmong(words);

    assertThat(java.call("p.EmberOpcodes", "named", "Long"))
        .isEqualTo(java.constant("p.EmberOpcodes", "Long"));
  }

  @Test
  void conventions() throws IOException {
    Backend backend = new ConventionsBackend();
    String td = input("Calls.td");
    List<String> words = wordsOf(td, backend);
    String hostile = "def @ : CallingConv<[CCIf<@, CCCustom<@>>]>;";
    generate("p", td + each(words, hostile), backend, new RegisterInfoBackend());

    assertThat(compileAmong(words).constant("p.CallsConventions$Convention", "Math").toString())
        .isEqualTo("Math");
  }

  @Test
  void conventionsFindTheRegistersOfATargetNamedLikeAClassOfTheJdk() throws IOException {
    String td = input("Calls.td").replace("def Calls : Target", "def Math : Target");
    generate("p", td, new ConventionsBackend(), new RegisterInfoBackend());

    assertThat(compileAmong(List.of()).constant("p.MathRegisters", "UNIT_COUNT")).isNotEqualTo(0);
  }

  @Test
  void assembly() throws IOException {
    Backend backend = new AssemblyBackend();
    String td = input("Quill.td");
    List<String> words = wordsOf(td, backend);
    StringBuilder hostile = new StringBuilder(td);
    for (String word : words) {
      hostile.append(
          """
          def %1$s_ : Operand<i32> { let PrintMethod = "%1$s"; }
          def %1$s__ : Op<9, (ins All:$a, %1$s_:$n), "%1$s $d, $a, $n"> { let isAsmParserOnly = true; }
          """
              .formatted(word));
    }
    generate(
        "p",
        hostile.toString(),
        backend,
        new CodecBackend(),
        new OpcodesBackend(),
        new FeaturesBackend());

    assertThat(compileAmong(words).type("p.QuillPrinterHooks").getMethods().length)
        .isAtLeast(words.size());
  }

  @Test
  void codecs() throws IOException {
    Backend backend = new CodecBackend();
    String td = input("Kiln.td");
    List<String> words = wordsOf(td, backend);
    String hostile =
        """
        def @ # "_" : Operand<i8> { let DecoderMethod = @; let EncoderMethod = @; }
        def @ : Op<9, (ins !cast<Operand>(@ # "_"):$a)> {
          string PostEncoderMethod = @; string DecoderNamespace = @;
        }
        """;
    generate("p", td + each(words, hostile), backend, new OpcodesBackend(), new FeaturesBackend());

    assertThat(compileAmong(words).type("p.KilnDecoderHooks").getMethods().length)
        .isAtLeast(words.size());
  }

  @Test
  void typedAssemblers() throws IOException {
    Backend[] backends = {
      new AssemblerBackend(),
      new AssemblyBackend(),
      new TextAssemblerBackend(),
      new CodecBackend(),
      new OpcodesBackend(),
      new FeaturesBackend()
    };
    String td = input("Pico.td");
    List<String> words = wordsOf(td, backends);
    StringBuilder hostile = new StringBuilder(td);
    hostile.append("def AllWords : OperandValues<16, false, [" + each(words, "@,") + "]>;\n");
    hostile.append(each(words, "def @ : Register<\"\"> { let HWEncoding = 0; }"));
    hostile.append(
        "def Named : RegisterClass<\"Pico\", [i8], 8, (add "
            + each(words, "!cast<Register>(@),")
            + " R0)>;");
    hostile.append("def : InstAlias<\"word $r\", (INC Named:$r)>;\n");
    hostile.append(
        "def WORD : Op<\"word $w\", (outs), (ins AllWords:$w)> { bits<16> w; let Size = 3; field bits<24> Inst = {0b11000000, w}; }\n");
    for (String word : words.stream().filter(it -> it.matches("[a-z]\\w*")).toList()) {
      hostile.append(
          """
          def %1$s_ : Predicate<"">, AssemblerPredicate<(all_of FeatureShort)>;
          let Predicates = [%1$s_] in def : InstAlias<"%1$s $%1$s", (JUMP 0, Offset:$%1$s)>;
          def : InstAlias<"%1$s", (JUMP 1, 0)>;
          """
              .formatted(word));
    }
    generate("p", hostile.toString(), backends);

    assertThat(
            Stream.of(compileAmong(words).type("p.PicoAssembler").getMethods())
                .map(Method::getName))
        .containsAtLeast("label", "label_", "buffer");
  }

  @Test
  void combiners() throws IOException {
    Backend backend = new CombinerBackend();
    String td = input("Ember.td");
    List<String> words = wordsOf(td, backend);
    List<String> types = words.stream().filter(word -> word.matches("[A-Z]([a-z].*)?")).toList();
    StringBuilder rules = new StringBuilder();
    List<String> names = new ArrayList<>();
    for (String word : words) {
      names.add(word + "_");
      rules.append(
          """
          def %1$s_p : Predicate<"%1$s()">;
          let Predicates = [%1$s_p] in def %1$s_ : GICombineRule<(defs root:$d_),
            (match (G_MUL $d_, $%1$s, %2$d), [{ return %1$s(${%1$s}); }]),
            (apply (G_ADD $d_, $%1$s, $%1$s))>;
          """
              .formatted(word, names.size()));
    }
    generate("rules", td + rules + "def All : GICombiner<\"All\", " + names + ">;", backend);
    generate(
        "types", td + each(types, "def @ : GICombiner<@, [add_zero, fuse, by_hand]>;"), backend);

    assertThat(compileAmong(words).type("types.Map").getSuperclass().getSimpleName())
        .isEqualTo("EmberCombinerDriver");
  }

  @Test
  void selectors() throws IOException {
    Backend backend = new SelectorBackend();
    String td = input("Chisel.td");
    List<String> words = wordsOf(td, backend);
    StringBuilder rules = new StringBuilder(td);
    for (String word : words) {
      rules.append(
          """
          def "%1$s" : Op<(ins Gpr:$a, small:$n)>;
          def _%1$s : Predicate<"%1$s()">;
          def __%1$s : Predicate<"Subtarget->isWide()">, AssemblerPredicate<(all_of FeatureWide)>;
          def %1$s_ : ImmLeaf<Word, "return true;">;
          def : Pat<(sub Gpr:$a, %1$s_:$n), (!cast<Instruction>("%1$s") $a, imm:$n)>, Requires<[_%1$s, __%1$s]>;
          """
              .formatted(word));
    }
    generate("p", rules.toString(), backend);
    assertThat(compileAmong(words).type("p.ChiselSelector").getDeclaredMethods().length)
        .isAtLeast(2 * words.size());
  }

  @Test
  void tables() {
    Backend backend = new SearchableTablesBackend();
    String include = "include \"llvm/TableGen/SearchableTable.td\"\n";
    List<String> words =
        wordsOf(include + table(0, "Kinds", "a", "b", "c", "f", "g", "h"), backend);
    List<String> types = words.stream().filter(word -> word.matches("[A-Z].*")).toList();
    List<String> others = words.stream().filter(word -> !types.contains(word)).toList();
    StringBuilder td = new StringBuilder(include);
    td.append("class Word { string Name; }\n");
    td.append(each(words, "def : Word { let Name = @; }"));
    td.append(
        "def Words : GenericEnum { let FilterClass = \"Word\"; let NameField = \"Name\"; }\n");
    for (int i = 0; i < types.size(); i++) {
      List<String> columns = new ArrayList<>(others);
      Collections.shuffle(columns, random);
      // A column's name loses the underscore in Java, and with it is no keyword of TableGen.
      td.append(
          table(
              i + 1,
              types.get(i),
              "java_",
              columns.get(0) + "__",
              columns.get(1) + "__",
              others.get(3 * i % others.size()) + (3 * i < others.size() ? "" : "_" + i),
              others.get((3 * i + 1) % others.size()) + (3 * i + 1 < others.size() ? "" : "_" + i),
              others.get((3 * i + 2) % others.size())
                  + (3 * i + 2 < others.size() ? "" : "_" + i)));
    }
    generate("", td.toString(), backend);

    GeneratedJava java = compileAmong(words);

    assertThat(java.constant("Words", "java").toString()).isEqualTo("java");
    assertThat(java.constant("LIST", "K").toString()).isEqualTo("K");
  }

  /** A table with a column of an enum, of text and of numbers, and a lookup by each. */
  private static String table(int number, String... names) {
    String td =
        """
        class Kind~ { string Name = "K"; } def K~ : Kind~;
        def "%1$s" : GenericEnum { let FilterClass = "Kind~"; let NameField = "Name"; }
        class Op~<int n> {
          Kind~ %2$s = K~; string %3$s = !if(!and(n, 1), "op", "OP") # !srl(n, 1);
          bits<32> %4$s = !mul(n, 99999); list<Kind~> More~ = [K~];
        }
        foreach n = 0...19 in def : Op~<n>;
        def Ops~ : GenericTable {
          let FilterClass = "Op~"; let Fields = ["%2$s", "%3$s", "%4$s", "More~"];
          string TypeOf_%2$s = "%1$s"; string TypeOf_More~ = "%1$s";
        }
        let Table = Ops~ in {
          def "%5$s" : SearchIndex { let Key = ["%2$s"]; bit ReturnRange = true; }
          def "%6$s" : SearchIndex { let Key = ["%3$s"]; }
          def "%7$s" : SearchIndex { let Key = ["%4$s", "%2$s"]; }
        }
        """;
    return td.replace("~", "_" + number).formatted((Object[]) names);
  }

  private static String input(String file) throws IOException {
    return Files.readString(INPUTS.resolve(file));
  }

  /** The words of the code generated for {@code td} that are free to name a def, shuffled. */
  private List<String> wordsOf(String td, Backend... backends) {
    Set<String> words = new TreeSet<>();
    for (Backend backend : backends) {
      for (String source : BackendTester.of(backend).java("p", td).values()) {
        String code = COMMENT_OR_TEXT.matcher(source).replaceAll(" ");
        WORD.matcher(code).results().map(MatchResult::group).forEach(words::add);
      }
    }
    RecordSet records = BackendTester.records(td);
    words.removeIf(word -> records.findDef(word).isPresent());
    List<String> shuffled = new ArrayList<>(words);
    Collections.shuffle(shuffled, random);
    return shuffled;
  }

  /** The statements once for each word, which in quotes stands for {@code @}. */
  private static String each(List<String> words, String statements) {
    return words.stream()
        .map(word -> statements.replace("@", '"' + word + '"') + "\n")
        .collect(joining());
  }

  private void generate(String javaPackage, String td, Backend... backends) {
    for (Backend backend : backends) {
      sources.putAll(BackendTester.of(backend).java(javaPackage, td));
    }
  }

  /** Compiles the sources beside a class of the user's for each word that is not yet a type. */
  private GeneratedJava compileAmong(List<String> words) {
    Set<String> packages = new TreeSet<>();
    sources.keySet().forEach(file -> packages.add(file.substring(0, file.indexOf('/') + 1)));
    for (String prefix : packages) {
      StringBuilder users = new StringBuilder();
      users.append(prefix.isEmpty() ? "" : "package " + prefix.replace('/', ';'));
      for (String word : words) {
        if (word.matches("[A-Z][a-z].*")
            && SourceVersion.isName(word)
            && !sources.containsKey(prefix + word + ".java")) {
          users.append("final class " + word + " {}\n");
        }
      }
      sources.put(prefix + "UsersOwn.java", users.toString());
    }
    return GeneratedJava.compile(folder, sources);
  }
}
