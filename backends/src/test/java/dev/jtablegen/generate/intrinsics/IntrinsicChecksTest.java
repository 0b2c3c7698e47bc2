package dev.jtablegen.generate.intrinsics;

import static com.google.common.truth.Truth.assertThat;

import dev.jtablegen.backend.BackendTester;
import dev.jtablegen.diagnostics.Diagnostic;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class IntrinsicChecksTest {
  private static final String PREAMBLE =
      """
      include "llvm/IR/Intrinsics.td"
      defvar I = llvm_i32_ty; defvar P = llvm_ptr_ty; defvar A = llvm_anyint_ty; defvar V = llvm_vararg_ty;
      let TargetPrefix = "warp" in def int_warp_abs : ClangBuiltin<"abs">, Intrinsic<[A]>;
      let TargetPrefix = "warp" in def int_warp_abs_fast : Intrinsic<[A]>;
      class W<list<LLVMType> r, list<LLVMType> p = [], list<IntrinsicProperty> x = [], string n = "">
          : Intrinsic<r, p, x, n> { let TargetPrefix = "warp"; }
      def Odd : IntrinsicProperty;
      """;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          int_warp_x : W<[A], [LLVMMatchType<1>]>                    | no-such-overload | only 1
          int_warp_x : W<[A], [LLVMMatchType<-1>]>                   | no-such-overload | -1
          int_warp_x : W<[I], [LLVMVectorElementType<0>]>            | no-such-overload | none
          int_warp_x : W<[A], [LLVMScalarOrSameVectorWidth<0, LLVMMatchType<2>>]> | no-such-overload | 2
          int_warp_x : W<[A], [LLVMScalarOrSameVectorWidth<0, A>]>   | overloaded-element | llvm_anyint_ty
          int_warp_x : W<[], [V, I]>                                 | misplaced-vararg | parameter 0
          int_warp_x : W<[V]>                                        | misplaced-vararg | result
          int_warp_x : W<[], [I, V], [ImmArg<ArgIndex<1>>]>          | no-such-argument | 1 parameter
          int_warp_x : W<[], [I], [NoUndef<RetIndex>]>               | no-such-argument | the result
          int_warp_x : W<[], [I], [NoCapture<ArgIndex<0>>]>          | attribute-type   | a pointer
          int_warp_x : W<[A], [LLVMMatchType<0>], [NonNull<ArgIndex<0>>]> | attribute-type | a pointer
          int_warp_x : W<[P], [], [Range<RetIndex, 0, 4>]>           | attribute-type   | an integer
          int_warp_x : W<[I], [P], [Returned<ArgIndex<0>>]>          | attribute-type   | result's type
          int_warp_x : W<[], [P], [ImmArg<ArgIndex<0>>]>             | attribute-type   | a number
          int_warp_x : W<[P], [], [Align<RetIndex, 3>]>              | attribute-value  | power of two
          int_warp_x : W<[I], [], [Range<RetIndex, 4, 4>]>           | attribute-value  | empty
          int_warp_x : W<[], [], [IntrReadMem, IntrNoMem]>           | contradictory-properties | IntrNoMem
          int_warp_x : W<[], [], [IntrWillReturn, IntrNoReturn]>     | contradictory-properties | IntrNoReturn
          int_warp_x : W<[], [P], [ReadOnly<ArgIndex<0>>, WriteOnly<ArgIndex<0>>]> | contradictory-properties | WriteOnly
          int_warp_x : W<[], [], [Odd]>                              | unknown-property | Odd
          warp_x : W<[]>                                             | intrinsic-name   | 'int_'
          int_x : W<[]>                                              | intrinsic-name   | 'llvm.warp.'
          int_warp_x : Intrinsic<[]>                                 | intrinsic-name   | no TargetPrefix
          int_warp_x : W<[], [], [], "llvm.warp.abs">                | duplicate-intrinsic | llvm.warp.abs
          int_warp_abs_i32 : W<[]>                                   | ambiguous-intrinsic | llvm.warp.abs.i32
          int_warp_abs_fast_v2i8_x : W<[]>                           | ambiguous-intrinsic | llvm.warp.abs.fast
          int_warp_x : ClangBuiltin<"abs">, W<[]>                    | duplicate-builtin | 'abs'
          int_warp_x : W<!listsplat(I, 10)>                          | signature-limit  | 10 results
          int_warp_x : W<[], !listsplat(A, 33)>                      | signature-limit  | 33 overloaded
          int_warp_x : W<[llvm_v5i32_ty]>                            | unencodable-type | v5i32
          """)
  void reportsOneMistakeAtItsDefinition(String def, String tag, String words) {
    List<Diagnostic> reported =
        BackendTester.of(new IntrinsicImplBackend()).diagnostics(PREAMBLE + "def " + def + ";");

    assertThat(reported.stream().map(Diagnostic::tag).toList()).containsExactly(tag);
    assertThat(reported.get(0).location().line()).isEqualTo(8);
    assertThat(reported.get(0).message()).contains(words);
  }

  @Test
  void blamesTheIntrinsicThatOverfillsATable() {
    String family =
        "foreach n = 1001...1256 in def int_warp_x#n : W<[P], [], [Dereferenceable<RetIndex, n>]>;";

    List<Diagnostic> reported =
        BackendTester.of(new IntrinsicImplBackend()).diagnostics(PREAMBLE + family);

    assertThat(reported.stream().map(Diagnostic::tag).toList())
        .containsExactly("intrinsic-table-limit");
    assertThat(reported.get(0).location().line()).isEqualTo(8);
    assertThat(reported.get(0).message()).contains("'int_warp_x1256'");
  }

  @Test
  void anUnknownPrefixListsTheKnownOnes() {
    List<Diagnostic> reported =
        BackendTester.of(new IntrinsicEnumsBackend())
            .option("intrinsic-prefix", "wrap")
            .diagnostics(PREAMBLE);

    assertThat(reported.get(0).message()).contains("did you mean 'warp'");
  }

  @Test
  void anEnumeratorMayNotBeAKeywordOfCpp() {
    List<Diagnostic> reported =
        BackendTester.of(new IntrinsicEnumsBackend())
            .diagnostics(PREAMBLE + "def int_xor : Intrinsic<[]>;");

    assertThat(reported.get(0).message()).contains("'xor'");
  }
}
