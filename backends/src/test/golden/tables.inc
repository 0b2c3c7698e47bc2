#ifdef GET_Ports_DECL
enum Ports {
  FAR = 8,
  NEAR = 1,
};
#endif

#ifdef GET_BARRIER_DECL
enum BarrierValues {
  inner = 3,
  outer = 12,
};
#endif

#ifdef GET_Accesses_DECL
const Access *findByAddress(uint16_t Address);
const Access *findByCall(unsigned Call);
const Access *findByOpcode(unsigned Opcode);
const Access *findByPortAndAddress(unsigned Via, uint16_t Address);
const Access *findByText(StringRef Text);
#endif

#ifdef GET_Accesses_IMPL
constexpr Access Accesses[] = {
  { LOAD, Intrinsic::ember_load, "load", 0x10, NEAR, false, { 1 }, -1 }, // 0
  { SWAP, Intrinsic::ember_swap, "swap", 0x11, FAR, true, { 1, 2, 3 }, 1 }, // 1
  { STORE, Intrinsic::ember_store, "store", 0x7C0, FAR, true, { 1, 2 }, 0 }, // 2
 };

const Access *findByAddress(uint16_t Address) {
  if ((uint16_t)Address != std::clamp((uint16_t)Address, (uint16_t)0x10, (uint16_t)0x7C0))
    return nullptr;

  struct KeyType {
    uint16_t Address;
  };
  KeyType Key = {Address};
  struct Comp {
    bool operator()(const Access &LHS, const KeyType &RHS) const {
      if (LHS.Address < RHS.Address)
        return true;
      if (LHS.Address > RHS.Address)
        return false;
      return false;
    }
  };
  auto Table = ArrayRef(Accesses);
  auto Idx = std::lower_bound(Table.begin(), Table.end(), Key, Comp());
  if (Idx == Table.end() ||
      Key.Address != Idx->Address)
    return nullptr;

  return &*Idx;
}

const Access *findByCall(unsigned Call) {
  struct IndexType {
    unsigned Call;
    unsigned _index;
  };
  static const struct IndexType Index[] = {
    { Intrinsic::ember_load, 0 },
    { Intrinsic::ember_store, 2 },
    { Intrinsic::ember_swap, 1 },
  };

  if ((unsigned)Call != std::clamp((unsigned)Call, (unsigned)Intrinsic::ember_load, (unsigned)Intrinsic::ember_swap))
    return nullptr;

  struct KeyType {
    unsigned Call;
  };
  KeyType Key = {Call};
  struct Comp {
    bool operator()(const IndexType &LHS, const KeyType &RHS) const {
      if (LHS.Call < RHS.Call)
        return true;
      if (LHS.Call > RHS.Call)
        return false;
      return false;
    }
  };
  auto Table = ArrayRef(Index);
  auto Idx = std::lower_bound(Table.begin(), Table.end(), Key, Comp());
  if (Idx == Table.end() ||
      Key.Call != Idx->Call)
    return nullptr;

  return &Accesses[Idx->_index];
}

const Access *findByOpcode(unsigned Opcode) {
  struct IndexType {
    unsigned Opcode;
    unsigned _index;
  };
  static const struct IndexType Index[] = {
    { LOAD, 0 },
    { STORE, 2 },
    { SWAP, 1 },
  };

  if ((unsigned)Opcode != std::clamp((unsigned)Opcode, (unsigned)LOAD, (unsigned)SWAP))
    return nullptr;

  auto Table = ArrayRef(Index);
  size_t Idx = Opcode - LOAD;
  return &Accesses[Table[Idx]._index];
}

const Access *findByPortAndAddress(unsigned Via, uint16_t Address) {
  struct IndexType {
    unsigned Via;
    uint16_t Address;
    unsigned _index;
  };
  static const struct IndexType Index[] = {
    { NEAR, 0x10, 0 },
    { FAR, 0x11, 1 },
    { FAR, 0x7C0, 2 },
  };

  struct KeyType {
    unsigned Via;
    uint16_t Address;
  };
  KeyType Key = {Via, Address};
  struct Comp {
    bool operator()(const IndexType &LHS, const KeyType &RHS) const {
      if ((unsigned)LHS.Via < (unsigned)RHS.Via)
        return true;
      if ((unsigned)LHS.Via > (unsigned)RHS.Via)
        return false;
      if (LHS.Address < RHS.Address)
        return true;
      if (LHS.Address > RHS.Address)
        return false;
      return false;
    }
  };
  auto Table = ArrayRef(Index);
  auto Idx = std::lower_bound(Table.begin(), Table.end(), Key, Comp());
  if (Idx == Table.end() ||
      Key.Via != Idx->Via ||
      Key.Address != Idx->Address)
    return nullptr;

  return &Accesses[Idx->_index];
}

const Access *findByText(StringRef Text) {
  struct IndexType {
    const char * Text;
    unsigned _index;
  };
  static const struct IndexType Index[] = {
    { "LOAD", 0 },
    { "STORE", 2 },
    { "SWAP", 1 },
  };

  struct KeyType {
    std::string Text;
  };
  KeyType Key = {Text.upper()};
  struct Comp {
    bool operator()(const IndexType &LHS, const KeyType &RHS) const {
      int CmpText = StringRef(LHS.Text).compare(RHS.Text);
      if (CmpText < 0) return true;
      if (CmpText > 0) return false;
      return false;
    }
  };
  auto Table = ArrayRef(Index);
  auto Idx = std::lower_bound(Table.begin(), Table.end(), Key, Comp());
  if (Idx == Table.end() ||
      Key.Text != Idx->Text)
    return nullptr;

  return &Accesses[Idx->_index];
}
#endif

#ifdef GET_SlotGroups_DECL
llvm::iterator_range<const Slot *> findGroup(uint8_t Group);
#endif

#ifdef GET_SlotGroups_IMPL
constexpr Slot SlotGroups[] = {
  { 0x0, 0x0 }, // 0
  { 0x0, 0x1 }, // 1
  { 0x1, 0x2 }, // 2
  { 0x1, 0x3 }, // 3
  { 0x2, 0x4 }, // 4
  { 0x2, 0x5 }, // 5
 };

llvm::iterator_range<const Slot *> findGroup(uint8_t Group) {
  struct KeyType {
    uint8_t Group;
  };
  KeyType Key = {Group};
  struct Comp {
    bool operator()(const Slot &LHS, const KeyType &RHS) const {
      if (LHS.Group < RHS.Group)
        return true;
      if (LHS.Group > RHS.Group)
        return false;
      return false;
    }
    bool operator()(const KeyType &LHS, const Slot &RHS) const {
      if (LHS.Group < RHS.Group)
        return true;
      if (LHS.Group > RHS.Group)
        return false;
      return false;
    }
  };
  auto Table = ArrayRef(SlotGroups);
  auto It = std::equal_range(Table.begin(), Table.end(), Key, Comp());
  return llvm::make_range(It.first, It.second);
}
#endif

#ifdef GET_Slots_DECL
const Slot *findSlot(uint8_t Number);
#endif

#ifdef GET_Slots_IMPL
constexpr Slot Slots[] = {
  { 0x0,  idle  }, // 0
  { 0x1,  idle  }, // 1
  { 0x2,  idle  }, // 2
  { 0x3,  idle  }, // 3
  { 0x4,  idle  }, // 4
  { 0x5,  idle  }, // 5
 };

const Slot *findSlot(uint8_t Number) {
  if ((uint8_t)Number != std::clamp((uint8_t)Number, (uint8_t)0x0, (uint8_t)0x5))
    return nullptr;

  auto Table = ArrayRef(Slots);
  size_t Idx = Number - 0x0;
  return &Table[Idx];
}
#endif

#ifdef GET_BARRIER_DECL
const Barrier *lookupBarrierByName(StringRef Name);
const Barrier *lookupBarrierByEncoding(uint8_t Encoding);
#endif

#ifdef GET_BARRIER_IMPL
constexpr Barrier BarriersList[] = {
  { "inner", 0x3 }, // 0
  { "outer", 0xC }, // 1
 };

const Barrier *lookupBarrierByName(StringRef Name) {
  struct IndexType {
    const char * Name;
    unsigned _index;
  };
  static const struct IndexType Index[] = {
    { "INNER", 0 },
    { "OUTER", 1 },
  };

  struct KeyType {
    std::string Name;
  };
  KeyType Key = {Name.upper()};
  struct Comp {
    bool operator()(const IndexType &LHS, const KeyType &RHS) const {
      int CmpName = StringRef(LHS.Name).compare(RHS.Name);
      if (CmpName < 0) return true;
      if (CmpName > 0) return false;
      return false;
    }
  };
  auto Table = ArrayRef(Index);
  auto Idx = std::lower_bound(Table.begin(), Table.end(), Key, Comp());
  if (Idx == Table.end() ||
      Key.Name != Idx->Name)
    return nullptr;

  return &BarriersList[Idx->_index];
}

const Barrier *lookupBarrierByEncoding(uint8_t Encoding) {
  struct IndexType {
    uint8_t Encoding;
    unsigned _index;
  };
  static const struct IndexType Index[] = {
    { 0x3, 0 },
    { 0xC, 1 },
  };

  struct KeyType {
    uint8_t Encoding;
  };
  KeyType Key = {Encoding};
  struct Comp {
    bool operator()(const IndexType &LHS, const KeyType &RHS) const {
      if (LHS.Encoding < RHS.Encoding)
        return true;
      if (LHS.Encoding > RHS.Encoding)
        return false;
      return false;
    }
  };
  auto Table = ArrayRef(Index);
  auto Idx = std::lower_bound(Table.begin(), Table.end(), Key, Comp());
  if (Idx == Table.end() ||
      Key.Encoding != Idx->Encoding)
    return nullptr;

  return &BarriersList[Idx->_index];
}
#endif

#undef GET_Accesses_DECL
#undef GET_Accesses_IMPL
#undef GET_BARRIER_DECL
#undef GET_BARRIER_IMPL
#undef GET_Ports_DECL
#undef GET_SlotGroups_DECL
#undef GET_SlotGroups_IMPL
#undef GET_Slots_DECL
#undef GET_Slots_IMPL
