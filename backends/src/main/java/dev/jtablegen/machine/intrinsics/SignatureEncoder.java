package dev.jtablegen.machine.intrinsics;

import dev.jtablegen.backend.DefProblem;
import dev.jtablegen.backend.Job;
import dev.jtablegen.diagnostics.Diagnostics;
import dev.jtablegen.llvm.TypeCodes;
import dev.jtablegen.model.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Encodes signatures as {@link TypeCodes}, and reports those that LLVM could not decode. */
public final class SignatureEncoder {
  private final Diagnostics diagnostics;
  private final List<Value> starts;

  public SignatureEncoder(Job job) {
    diagnostics = job.diagnostics();
    starts = TypeCodes.starts(job.records());
  }

  public int[] encode(Intrinsic intrinsic) {
    IntrinsicSignature signature = intrinsic.signature();
    List<TypeCodes.Overload> overloads = new ArrayList<>();
    int slots = 0;
    for (IrType type : signature.types()) {
      if (type.isAny()) {
        overloads.add(new TypeCodes.Overload(type.def(), slots));
      }
      slots += type.isMangled() ? 1 : 0;
    }
    if (!isWithin(intrinsic, "results", signature.resultCount(), starts.size() - 1)
        || !isWithin(intrinsic, "overloaded types", slots, TypeCodes.MAX_SLOTS)) {
      return new int[0];
    }
    List<Integer> codes = new ArrayList<>();
    for (Value code : ((Value.ListOf) starts.get(signature.resultCount())).elements()) {
      codes.add((int) code.toLong().orElseThrow());
    }
    int slot = 0;
    for (IrType type : signature.types()) {
      for (long code : type.codes()) {
        codes.add(TypeCodes.fill(code, slot, overloads));
      }
      slot += type.isMangled() ? 1 : 0;
    }
    int[] bytes = new int[codes.size()];
    Arrays.setAll(bytes, codes::get);
    return bytes;
  }

  /**
   * LLVM would give the intrinsic a signature without such a type. Its own header does that to
   * WebAssembly's {@code exnref}, which no user can mend, so there it is only a warning.
   */
  public void checkEncodable(Intrinsic intrinsic) {
    for (IrType type : intrinsic.signature().types()) {
      if (type.codes().isEmpty()) {
        boolean isLlvms =
            type.name().equals("exnref") && intrinsic.def().name().startsWith("int_wasm_");
        DefProblem problem =
            isLlvms ? IntrinsicProblem.TYPE_LEFT_OUT : IntrinsicProblem.UNENCODABLE_TYPE;
        diagnostics.report(problem.about(intrinsic.def(), type.name()));
        return;
      }
    }
  }

  private boolean isWithin(Intrinsic intrinsic, String what, int count, int limit) {
    if (count > limit) {
      diagnostics.report(
          IntrinsicProblem.SIGNATURE_LIMIT.about(intrinsic.def(), count, what, limit));
    }
    return count <= limit;
  }
}
