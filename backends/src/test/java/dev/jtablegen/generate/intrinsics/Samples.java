package dev.jtablegen.generate.intrinsics;

/** Intrinsics that use every sort of type and property, in terms that LLVM's header shares. */
final class Samples {
  static final String TD =
      """
      include "llvm/IR/Intrinsics.td"
      def int_copy : DefaultAttrsIntrinsic<[], [llvm_anyptr_ty, LLVMQualPointerType<3>, llvm_anyint_ty],
          [IntrArgMemOnly, NoCapture<ArgIndex<0>>, WriteOnly<ArgIndex<0>>, Align<ArgIndex<1>, 16>]>;
      def int_copy_inline : Intrinsic<[], [llvm_anyptr_ty], [Throws]>;
      def int_trap : ClangBuiltin<"__builtin_trap">, DefaultAttrsIntrinsic<[], [], [IntrNoReturn, IntrCold]>;
      let TargetPrefix = "warp" in {
        def int_warp_lane_id : ClangBuiltin<"__builtin_lane">, MSBuiltin<"__lane">,
            Intrinsic<[llvm_i32_ty], [], [IntrNoMem, Range<RetIndex, 0, 64>], "llvm.warp.lane_id">;
        def int_warp_gather : Intrinsic<[llvm_anyvector_ty, llvm_i1_ty],
            [LLVMVectorOfAnyPointersToElt<0>, llvm_anyfloat_ty, LLVMMatchType<1>,
             LLVMScalarOrSameVectorWidth<0, llvm_i1_ty>, LLVMOneNthElementsVectorType<0, 3>,
             llvm_vararg_ty],
            [IntrReadMem, IntrConvergent, Commutative]>;
        def int_warp_zoo : Intrinsic<[llvm_any_ty],
            [LLVMExtendedType<0>, LLVMTruncatedType<0>, LLVMVectorElementType<0>,
             LLVMSubdivide2VectorType<0>, LLVMSubdivide4VectorType<0>, LLVMVectorOfBitcastsToInt<0>,
             LLVMType<nxv4f32>, llvm_v3i32_ty, llvm_v8bf16_ty, llvm_half_ty, llvm_i128_ty,
             llvm_token_ty, llvm_metadata_ty, llvm_ptr_ty],
            [IntrNoMem, IntrHasSideEffects, Dereferenceable<ArgIndex<13>, 8>]>;
      }
      let TargetPrefix = "weft" in
      def int_weft_lane : ClangBuiltin<"__builtin_lane">, Intrinsic<[llvm_i32_ty]>;
      """;

  private Samples() {}
}
