package dev.jtablegen.machine.intrinsics;

import dev.jtablegen.llvm.Differences;
import dev.jtablegen.machine.intrinsics.IrType.Kind;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.RecordSet;
import dev.jtablegen.model.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads and checks signatures. Intrinsics with the same types share one. */
final class SignatureReader {
  private static final Map<String, Kind> ANY_KINDS =
      Map.of(
          "iAny", Kind.ANY_INTEGER,
          "fAny", Kind.ANY_FLOAT,
          "vAny", Kind.ANY_VECTOR);

  private final RecordSet records;
  private final Map<DefRecord, IrType> types = new HashMap<>();
  private final Map<List<Value>, IntrinsicSignature> signatures = new HashMap<>();

  SignatureReader(RecordSet records) {
    this.records = records;
  }

  IntrinsicSignature read(DefRecord intrinsic) {
    List<Value> key = List.of(intrinsic.get("RetTypes"), intrinsic.get("ParamTypes"));
    IntrinsicSignature signature = signatures.get(key);
    if (signature == null) {
      signature = readNew(intrinsic);
      signatures.put(key, signature);
    }
    return signature;
  }

  private IntrinsicSignature readNew(DefRecord intrinsic) {
    List<DefRecord> defs = new ArrayList<>(intrinsic.getDefs("RetTypes"));
    int resultCount = defs.size();
    defs.addAll(intrinsic.getDefs("ParamTypes"));
    List<IrType> all = new ArrayList<>();
    List<IrType> overloaded = new ArrayList<>();
    for (DefRecord def : defs) {
      IrType type = typeOf(def);
      all.add(type);
      if (type.isAny()) {
        overloaded.add(type);
      }
    }
    for (int i = 0; i < all.size(); i++) {
      IrType type = all.get(i);
      checkMatch(intrinsic, type, overloaded.size());
      boolean isVoidResult = resultCount == 1 && !type.def().name().equals("llvm_vararg_ty");
      if (type.isVoid() && (i < resultCount ? !isVoidResult : i < all.size() - 1)) {
        String place = i < resultCount ? "a result" : "parameter " + (i - resultCount);
        throw IntrinsicProblem.MISPLACED_VARARG.thrownAbout(intrinsic, type.def().name(), place);
      }
    }
    return new IntrinsicSignature(List.copyOf(all), resultCount, List.copyOf(overloaded));
  }

  private static void checkMatch(DefRecord intrinsic, IrType type, int overloads) {
    if (type.matched() < 0) {
      return;
    }
    int matched = type.def().getInt("Number");
    if (matched < 0 || matched >= overloads) {
      String has = overloads == 0 ? "none" : "only " + overloads;
      throw IntrinsicProblem.NO_SUCH_OVERLOAD.thrownAbout(intrinsic, matched, has);
    }
    IrType element = type.element();
    if (element != null && element.isMangled()) {
      throw IntrinsicProblem.OVERLOADED_ELEMENT.thrownAbout(intrinsic, element.def().name());
    }
    if (element != null) {
      checkMatch(intrinsic, element, overloads);
    }
  }

  private IrType typeOf(DefRecord def) {
    IrType type = types.get(def);
    if (type == null) {
      List<Long> codes = def.getLongs("Sig");
      type = def.isSubclassOf(Kind.SAME.className) ? derived(def, codes) : plain(def, codes);
      types.put(def, type);
    }
    return type;
  }

  private static IrType plain(DefRecord def, List<Long> codes) {
    String valueType = def.getDef("VT").name();
    if (def.isSubclassOf("LLVMAnyType")) {
      Kind kind =
          Differences.isAnyPointer(def.getDef("VT"))
              ? Kind.ANY_POINTER
              : ANY_KINDS.getOrDefault(valueType, Kind.ANY);
      return new IrType(def, codes, kind, "", -1, 0, null);
    }
    if (def.isSubclassOf("LLVMQualPointerType")) {
      int space = codes.size() > 1 ? codes.get(1).intValue() : 0;
      return new IrType(def, codes, Kind.FIXED, IrType.POINTER, -1, space, null);
    }
    return new IrType(def, codes, Kind.FIXED, valueType, -1, 0, null);
  }

  private IrType derived(DefRecord def, List<Long> codes) {
    int matched = Math.max(0, def.getInt("Number"));
    if (Differences.isHalfVector(def)) {
      return new IrType(def, codes, Kind.ONE_NTH, "", matched, 2, null);
    }
    Kind kind = Kind.SAME;
    for (Kind candidate : Kind.values()) {
      if (kind == Kind.SAME && def.isSubclassOf(candidate.className)) {
        kind = candidate;
      }
    }
    int divisor = kind == Kind.ONE_NTH ? codes.get(codes.size() - 1).intValue() : 0;
    IrType element = kind == Kind.SAME_WIDTH ? withCodes(codes.subList(2, codes.size())) : null;
    return new IrType(def, codes, kind, "", matched, divisor, element);
  }

  /** LLVM's header keeps no element type, only its codes, so find a type that has them. */
  private @Nullable IrType withCodes(List<Long> codes) {
    for (DefRecord def : records.instancesOf("LLVMType")) {
      if (def.getLongs("Sig").equals(codes)) {
        return typeOf(def);
      }
    }
    return null;
  }
}
