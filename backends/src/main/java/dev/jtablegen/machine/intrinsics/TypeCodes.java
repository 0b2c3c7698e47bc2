package dev.jtablegen.machine.intrinsics;

import dev.jtablegen.backend.DefProblem;
import dev.jtablegen.backend.Job;
import dev.jtablegen.diagnostics.Diagnostics;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Encodes signatures as the bytes that LLVM decodes. Each type lists its own in {@code Sig}, where
 * a number above 255 is a placeholder for something that depends on the other types.
 */
final class TypeCodes {
  private static final int OWN_SLOT_AND_KIND = 1;
  private static final int MATCHED_SLOT_AS_MATCH = 2;
  private static final int MATCHED_SLOT_AND_KIND = 3;
  private static final int OWN_SLOT = 4;
  private static final int MATCHED_SLOT = 5;

  private static final int KIND_BITS = 3;
  private static final int MATCH_KIND = 7;
  private static final int MAX_SLOTS = 1 << (Byte.SIZE - KIND_BITS);

  private final Diagnostics diagnostics;

  /** What a signature starts with, for each number of results. */
  private final List<Value> starts;

  private final Map<DefRecord, List<Long>> templates = new HashMap<>();

  TypeCodes(Job job) {
    diagnostics = job.diagnostics();
    starts =
        job.records().globals().get("IIT_RetNumbers") instanceof Value.ListOf list
            ? list.elements()
            : List.of();
  }

  int[] encode(Intrinsic intrinsic) {
    Signature signature = intrinsic.signature();
    List<Integer> slotsOfOverloads = new ArrayList<>();
    int slots = 0;
    for (IrType type : signature.types()) {
      if (type.isAny()) {
        slotsOfOverloads.add(slots);
      }
      slots += type.isMangled() ? 1 : 0;
    }
    if (!isWithin(intrinsic, "results", signature.resultCount(), starts.size() - 1)
        || !isWithin(intrinsic, "overloaded types", slots, MAX_SLOTS)) {
      return new int[0];
    }
    List<Integer> codes = new ArrayList<>();
    for (Value code : ((Value.ListOf) starts.get(signature.resultCount())).elements()) {
      codes.add((int) code.toLong().orElseThrow());
    }
    int slot = 0;
    for (IrType type : signature.types()) {
      for (long code : templateOf(type)) {
        int low = (int) code & 0xFF;
        codes.add(
            switch ((int) code >> Byte.SIZE) {
              case OWN_SLOT_AND_KIND -> slot << KIND_BITS | low;
              case MATCHED_SLOT_AS_MATCH -> slotsOfOverloads.get(low) << KIND_BITS | MATCH_KIND;
              case MATCHED_SLOT_AND_KIND ->
                  slotsOfOverloads.get(low) << KIND_BITS
                      | signature.overloaded().get(low).def().getInt("ArgCode");
              case OWN_SLOT -> slot;
              case MATCHED_SLOT -> slotsOfOverloads.get(low);
              default -> low;
            });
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
  void checkEncodable(Intrinsic intrinsic) {
    for (IrType type : intrinsic.signature().types()) {
      if (templateOf(type).isEmpty()) {
        boolean isLlvms =
            type.name().equals("exnref") && intrinsic.def().name().startsWith("int_wasm_");
        DefProblem problem =
            isLlvms ? IntrinsicProblem.TYPE_LEFT_OUT : IntrinsicProblem.UNENCODABLE_TYPE;
        diagnostics.report(problem.about(intrinsic.def(), type.name()));
        return;
      }
    }
  }

  private List<Long> templateOf(IrType type) {
    List<Long> template = templates.get(type.def());
    if (template == null) {
      template = type.def().getLongs("Sig");
      templates.put(type.def(), template);
    }
    return template;
  }

  private boolean isWithin(Intrinsic intrinsic, String what, int count, int limit) {
    if (count > limit) {
      diagnostics.report(
          IntrinsicProblem.SIGNATURE_LIMIT.about(intrinsic.def(), count, what, limit));
    }
    return count <= limit;
  }
}
