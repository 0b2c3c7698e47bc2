package dev.jtablegen.backend;

import static com.google.common.truth.Truth.assertThat;

import com.google.common.io.Resources;
import dev.jtablegen.generate.codec.AssemblerBackend;
import dev.jtablegen.generate.codec.CodecBackend;
import dev.jtablegen.generate.combiner.CombinerBackend;
import dev.jtablegen.generate.conventions.ConventionsBackend;
import dev.jtablegen.generate.features.FeaturesBackend;
import dev.jtablegen.generate.intrinsics.IntrinsicEnumsBackend;
import dev.jtablegen.generate.opcodes.OpcodesBackend;
import dev.jtablegen.generate.operands.OperandHelpersBackend;
import dev.jtablegen.generate.registers.RegisterBankBackend;
import dev.jtablegen.generate.registers.RegisterInfoBackend;
import dev.jtablegen.generate.selector.SelectorBackend;
import dev.jtablegen.generate.tables.SearchableTablesBackend;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** No name or string changes the meaning of the code that it is put in. */
class UsersTextTest {
  private static final String TEXT = "a\"b\\c*/\\u000a$L$T%s\n</script>../é😀{@link x}\\";
  private static final String LITERAL =
      '"' + TEXT.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n") + '"';

  private static final Map<String, Backend> BACKENDS =
      Map.of(
          "registers", new RegisterInfoBackend(),
          "banks", new RegisterBankBackend(),
          "tables", new SearchableTablesBackend(),
          "intrinsics", new IntrinsicEnumsBackend(),
          "features", new FeaturesBackend(),
          "opcodes", new OpcodesBackend(),
          "combiners", new CombinerBackend());

  /** Each makes something named {@code @}, where {@code ~} is a number of its own. */
  private static final Map<String, String> NAMED =
      Map.of(
          "registers", "def @ : RegisterClass<\"Z\", [i32], 32, (add ZR0)>;",
          "banks", "def @ : RegisterBank<@, [ZC]>;",
          "tables", "def @ : GenericEnum { let FilterClass = \"ZK\"; }",
          "features",
              "def : SubtargetFeature<@, @, \"true\", @>; def : ProcessorModel<@, NoSchedModel, []>;",
          "opcodes", "def @ : ZI;",
          "combiners", "def @ : GICombiner<\"C~\", [zrule]>;");

  @TempDir Path folder;

  private static String target() throws IOException {
    return Resources.toString(UsersTextTest.class.getResource("z.td"), StandardCharsets.UTF_8);
  }

  private static Map<String, String> generate(String javaPackage, String td) {
    Map<String, String> sources = new TreeMap<>();
    BACKENDS.values().forEach(b -> sources.putAll(BackendTester.of(b).java(javaPackage, td)));
    return sources;
  }

  @Test
  void stringsComeBackFromJavaAsTheyWere() throws IOException {
    String defs =
        """
        let RegAltNameIndices = [ZAlt] in def Odd : Register<@, [@]>;
        def : RegisterBank<@, [ZC]>;
        def : SubtargetFeature<@, @, @, @>;
        def : ProcessorModel<@, NoSchedModel, []>;
        def Opaque : Predicate<@>;
        def @ : ZI { let Predicates = [Opaque]; }
        def : ZRow<3, @>;
        let TargetPrefix = "z" in def int_z_b : Intrinsic<[], [], [], "llvm.z." # @>, ClangBuiltin<@>;
        let Predicates = [Opaque] in
          def odd : GICombineRule<(defs root:$d), (match (G_ADD $d, $x, 7), [{ return "*/ \\u00" == ${x}; }]), (apply (COPY $d, $x))>;
        def Odds : GICombiner<@, [odd]>;
        """;
    GeneratedJava java =
        GeneratedJava.compile(folder, generate("p", target() + defs.replace("@", LITERAL)));
    assertThat(java.call("p.ZRegisters", "asmName", java.constant("p.ZReg", "Odd")))
        .isEqualTo(TEXT);
    assertThat(java.call("p.ZOpcodes", "name", java.call("p.ZOpcodes", "named", TEXT)))
        .isEqualTo(TEXT);
    assertThat(String.valueOf(java.call("p.ZRowsTable", "zbyText", TEXT))).contains(TEXT);
    assertThat(
            java.call(
                "p.Intrinsics", "name", java.call("p.Intrinsics", "forClangBuiltin", "z", TEXT)))
        .isEqualTo("llvm.z." + TEXT);
    assertThat(java.call("p.ZFeatures$Feature", "named", TEXT)).isNotNull();
  }

  @Test
  void theCodeAndNamesOfConventionsStayText() throws IOException {
    String td = target() + "def @ : CallingConv<[CCIf<@, CCCustom<@>>]>;".replace("@", LITERAL);
    Map<String, String> sources = new TreeMap<>();
    for (Backend backend : List.of(new ConventionsBackend(), new RegisterInfoBackend())) {
      sources.putAll(BackendTester.of(backend).java("p", td));
    }

    Class<?> conventions = GeneratedJava.compile(folder, sources).type("p.ZConventions$Convention");

    assertThat(conventions.getEnumConstants()).hasLength(1);
  }

  @Test
  void aSelectorKeepsTextAsText() throws IOException {
    String defs =
        """
        def @ : Op<(ins Gpr:$a, small:$n)>;
        def "p" # @ : Predicate<@>;
        def "k" # @ : ImmLeaf<Word, @>;
        def "x" # @ : SDNodeXForm<imm, @>;
        def : Pat<(or Gpr:$a, !cast<ImmLeaf>("k" # @):$n),
                  (!cast<Instruction>(@) $a, (!cast<SDNodeXForm>("x" # @) imm:$n))>,
              Requires<[!cast<Predicate>("p" # @)]>;
        """;
    String td =
        Files.readString(Path.of("src/test/resources/dev/jtablegen/golden/Chisel.td"))
            + defs.replace("@", LITERAL);
    Map<String, String> sources = BackendTester.of(new SelectorBackend()).java("p", td);
    assertThat(GeneratedJava.compile(folder, sources).type("p.ChiselSelector").getConstructors())
        .hasLength(1);
  }

  @Test
  void operandHelpersQuoteTextAndRefuseNames() throws IOException {
    BackendTester tester = BackendTester.of(new OperandHelpersBackend());
    String kind = "def @ : Operand<i32> { string PartsText = \"\"; }".replace("@", LITERAL);

    assertThat(tester.text(target() + "def Odd : Register<" + LITERAL + ">;"))
        .contains("\"a\\\"b\\\\c*/\\\\u000a$L$T%s\\n</script>");
    assertThat(tester.diagnostics(target() + kind).get(0).tag()).isEqualTo("not-cpp-name");
  }

  @Test
  void aCodecKeepsTextAsText() throws IOException {
    String defs =
        """
        def "c" # @ : RegisterClass<"Kiln", [i8], 8, (add R0, R1)>;
        def "k" # @ : Operand<i8> { let DecoderMethod = @; let EncoderMethod = @; }
        def @ : Op<9, (ins !cast<Operand>("k" # @):$a)> {
          string DecoderNamespace = @; string PostEncoderMethod = @;
        }
        def : Op<10, (ins !cast<RegisterClass>("c" # @):$a)> { string DecoderMethod = @; }
        """;
    String td =
        Files.readString(Path.of("src/test/resources/dev/jtablegen/golden/Kiln.td"))
            + defs.replace("@", LITERAL);
    Map<String, String> sources = new TreeMap<>();
    for (Backend backend :
        List.of(new CodecBackend(), new OpcodesBackend(), new FeaturesBackend())) {
      sources.putAll(BackendTester.of(backend).java("p", td));
    }
    assertThat(GeneratedJava.compile(folder, sources).call("p.KilnDecoder", "namespaces"))
        .isEqualTo(List.of("", "Other", TEXT));
  }

  @Test
  void aTypedAssemblerKeepsTextAsText() throws IOException {
    String defs =
        """
        def "r" # @ : Register<@, [@ # 2]>;
        def "c" # @ : RegisterClass<"Pico", [i8], 8, (add !cast<Register>("r" # @))>;
        def "k" # @ : OperandValues<1, false, [@, "_"]>;
        def "f" # @ : SubtargetFeature<@, "F", "true", "">;
        def "p" # @ : Predicate<"">, AssemblerPredicate<(all_of !cast<SubtargetFeature>("f" # @))>;
        defvar results = !dag(outs, [!cast<RegisterClass>("c" # @)], [@]);
        defvar inputs = (ins !cast<Operand>("k" # @):$k);
        let Predicates = [!cast<Predicate>("p" # @)] in {
          def @ : Op<"", results, inputs> { bits<1> k; field bits<16> Inst = {0b110000000000000, k}; }
          def "s" # @ : Op<"x */ \\\\u000a $$L", (outs), (ins)> { let Size = 1; field bits<8> Inst = 255; }
        }
        def : CompressPat<(ADD R2, R2, 2), (!cast<Instruction>("s" # @))>;
        """;
    String td =
        Files.readString(Path.of("src/test/resources/dev/jtablegen/golden/Pico.td"))
            + defs.replace("@", LITERAL);
    Map<String, String> sources = new TreeMap<>();
    for (Backend backend :
        List.of(
            new AssemblerBackend(),
            new CodecBackend(),
            new OpcodesBackend(),
            new FeaturesBackend())) {
      sources.putAll(BackendTester.of(backend).java("p", td));
    }
    assertThat(GeneratedJava.compile(folder, sources).type("p.PicoOperands").getClasses())
        .hasLength(4);
  }

  @ParameterizedTest
  @CsvSource({"registers", "banks", "tables", "features", "opcodes", "combiners"})
  void namesThatJavaForbidsCanBeTheUsers(String kind) throws IOException {
    Backend backend = BACKENDS.get(kind);
    String target = target();
    Map<String, String> sources = new TreeMap<>(generate("p", target));
    List<String> words = List.of("java", "goto", "_", "toString", "values");
    List<String> defs =
        new ArrayList<>(List.of(NAMED.get(kind).replace("@", LITERAL).replace("~", "")));
    for (String word : words) {
      defs.add(NAMED.get(kind).replace("@", '"' + word + '"').replace("~", "" + defs.size()));
    }
    sources.putAll(BackendTester.of(backend).java("p", target + String.join("\n", defs)));
    assertThat(
            sources.keySet().stream().filter(path -> !path.matches("p/(?U)\\w+\\.java")).toList())
        .isEmpty();
    GeneratedJava.compile(folder, sources);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      registers | not-cpp-name | def @ : Register<"x">;
      banks | not-cpp-name | def @ : RegisterBank<"x", [ZC]>;
      tables | not-cpp-name | def @ : GenericEnum { let FilterClass = "ZK"; }
      tables | not-cpp-name | def @ : ZI; def : ZRow<4, "q"> { let zi = !cast<Instruction>(@); }
      tables | not-cpp-name | def "int_" # @ : Intrinsic<[]>; def : ZRow<4, "q"> { let zt = !cast<Intrinsic>("int_" # @); }
      combiners | not-cpp-name | def C : GICombiner<@, [zrule]>;
      combiners | not-cpp-name | def F : MIFlagEnum<@>; def C : GICombiner<"C", [ZCopies<(G_ADD $d, $x, $y, (MIFlags F))>]>;
      combiners | not-cpp-name | let Namespace = @ in def I : ZI; def C : GICombiner<"C", [ZCopies<(I $d, $x)>]>;
      """)
  void whatCppCannotSpellIsRefused(String kind, String tag, String defs) throws IOException {
    BackendTester tester = BackendTester.of(BACKENDS.get(kind)).option("combiners", "C");
    assertThat(
            tester.diagnostics(target() + defs.replace("@", LITERAL)).stream()
                .map(d -> d.tag())
                .toList())
        .contains(tag);
  }
}
